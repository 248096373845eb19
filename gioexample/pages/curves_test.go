package pages

import (
	"image"
	"strings"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/io/key"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioexample/ui"
	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/tween/ease"
)

func (u *user) retypeCurve(text string) {
	u.Click(u.find("Curve"))
	u.Key("A", key.ModShortcut)
	u.Key(key.NameDeleteBackward, 0)
	u.Type(text)
	u.Run(time.Second)
}

func TestPastedCurveIsPlottedWhole(t *testing.T) {
	p, u := open(t, NewCurves(), desktop)
	u.retypeCurve("cubic-bezier(.4, 5, .2, -4)")
	picture := u.screen(image.Rect(460, 60, 840, 330))
	line := extentOf(picture, ui.Indigo)
	tu.Equal(t, "the plot is large", line.Dx() > 300 && line.Dy() > 200, true)
	top := image.Rect(line.Min.X, line.Min.Y, line.Max.X, line.Min.Y+1)
	tu.Equal(t, "the top is a peak", extentOf(u.screen(top), ui.Indigo).Dx() < 20, true)
	tu.Equal(t, "the range holds the peak", p.pasted.high > 1.55, true)
}

func TestCurveFieldTakesClicksOnItsPaddingAndMayBeEmpty(t *testing.T) {
	p, u := open(t, NewCurves(), desktop)
	field, _ := u.Bounds("Curve")
	u.Click(layout.FPt(field.Min).Add(f32.Pt(5, 5)))
	u.Key("A", key.ModShortcut)
	u.Type("nonsense")
	tu.ErrorHas(t, p.err, "nonsense")
	for _, blank := range []string{"", "  "} {
		u.retypeCurve(blank)
		tu.Equal(t, "text", p.editor.Text(), blank)
		tu.NoError(t, p.err)
	}
}

func TestClickingATileShowsItsCurve(t *testing.T) {
	p, u := open(t, NewCurves(), tallPhone)
	u.Key(key.NameEnd, 0)
	u.Run(time.Second)
	u.click("EmphasizedDecelerate", 2*time.Second)
	tu.Equal(t, "curve", p.pasted.curve.String(), "EmphasizedDecelerate")
	tu.Equal(t, "the plot is in view", p.page.list.Position.First, 0)
}

func TestNothingIsCutOffOnAPhone(t *testing.T) {
	for _, size := range []image.Point{phone, tallPhone, {495, 700}} {
		p, u := open(t, NewCurves(), size)
		field, _ := u.Bounds("Curve")
		tu.Equal(t, "the default curve fits", field.Dx()-20 >= width(ui.Code, p.editor.Text()), true)
		u.Key(key.NameEnd, 0)
		u.Run(time.Second)
		name, _ := u.Bounds("EmphasizedDecelerate")
		tu.Equal(t, "the longest name fits", name.Dx() >= width(ui.Caption, "EmphasizedDecelerate"), true)
	}
}

func TestPastingABadCurveExplains(t *testing.T) {
	_, u := open(t, NewCurves(), desktop)
	u.retypeCurve("OutBonce")
	tu.Equal(t, "the explanation", u.sees(`ease: column 1: unknown curve "OutBonce"; the nearest is "out-bounce"`), true)
}

func TestThePlotAgreesWithTheField(t *testing.T) {
	p, u := open(t, NewCurves(), desktop)
	plotted := func() bool { return !extentOf(u.screen(image.Rect(470, 60, 880, 320)), ui.Indigo).Empty() }
	for _, step := range []struct {
		text  string
		plots bool
	}{{"OutBack", true}, {"OutBac(", false}, {"transition-timing-function: ease-in;", true}, {"", false}, {"0, 0, 1, 1", true}, {" ", false}} {
		u.retypeCurve(step.text)
		tu.Equal(t, "a plot of "+step.text, plotted(), step.plots)
		tu.Equal(t, "no curve for "+step.text, u.sees("No curve"), !step.plots)
	}
	for _, clipboard := range []string{"  transition-timing-function: ease-in;\r\n", ""} {
		u.click("Paste", 0)
		u.paste(clipboard)
		u.Run(100 * ms)
		tu.Equal(t, "a plot after Paste", plotted(), true)
		tu.Near(t, "the pasted curve", p.pasted.curve.Func()(0.3), ease.EaseIn(0.3), 1e-9)
	}
}

func TestATileHandsTheFocusToTheField(t *testing.T) {
	p, u := open(t, NewCurves(), phone)
	u.tabTo(&p.tiles[20].Clickable)
	u.Key(key.NameReturn, 0)
	u.Run(2 * time.Second)
	tu.Equal(t, "the field has the focus", u.hasFocus(&p.editor), true)
}

func TestAFileThatIsPastedForACurveIsCutShortAndRefused(t *testing.T) {
	p, u := open(t, NewCurves(), desktop)
	u.click("Paste", 0)
	u.paste("linear(" + strings.Repeat("0.5, ", 100_000) + "1)")
	u.Run(100 * ms)
	tu.Equal(t, "letters kept", p.editor.Len(), maxCurveText)
	tu.Equal(t, "no curve", u.sees("No curve"), true)
}
