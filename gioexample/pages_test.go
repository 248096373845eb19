package main

import (
	"image"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/op"

	tu "github.com/brio-anim/brio/internal/testutil"
)

func openPage(name string, size image.Point) (*showcase, *tour) {
	return open(slices.Index(pageNames, name), size)
}

func (t *tour) sees(name string) bool {
	_, found := t.Find(name)
	return found
}

func (t *tour) retypeCurve(text string) {
	t.Click(t.find("Curve"))
	t.Key("A", key.ModShortcut)
	t.Key(key.NameDeleteBackward, 0)
	t.Type(text)
	t.Run(time.Second)
}

func TestPastedCurveIsPlottedWhole(t *testing.T) {
	ui, visitor := openPage("Curves", desktop)
	visitor.retypeCurve("cubic-bezier(.4, 5, .2, -4)")
	picture := screen(t, visitor, image.Rect(460, 60, 840, 330))
	line := extentOf(picture, indigo)
	tu.Equal(t, "the plot is large", line.Dx() > 300 && line.Dy() > 200, true)
	top := image.Rect(line.Min.X, line.Min.Y, line.Max.X, line.Min.Y+1)
	tu.Equal(t, "the top is a peak", extentOf(screen(t, visitor, top), indigo).Dx() < 20, true)
	tu.Equal(t, "the range holds the peak", ui.curves.pasted.high > 1.55, true)
}

func TestCurveFieldTakesClicksOnItsPaddingAndMayBeEmpty(t *testing.T) {
	ui, visitor := openPage("Curves", desktop)
	field, _ := visitor.Bounds("Curve")
	visitor.Click(layout.FPt(field.Min).Add(f32.Pt(5, 5)))
	visitor.Key("A", key.ModShortcut)
	visitor.Type("nonsense")
	tu.ErrorHas(t, ui.curves.err, "nonsense")
	for _, blank := range []string{"", "  "} {
		visitor.retypeCurve(blank)
		tu.Equal(t, "text", ui.curves.editor.Text(), blank)
		tu.NoError(t, ui.curves.err)
	}
}

func TestClickingATileShowsItsCurve(t *testing.T) {
	ui, visitor := openPage("Curves", tallPhone)
	visitor.Key(key.NameEnd, 0)
	visitor.Run(time.Second)
	visitor.click("EmphasizedDecelerate", 2*time.Second)
	tu.Equal(t, "curve", ui.curves.pasted.curve.String(), "EmphasizedDecelerate")
	tu.Equal(t, "the plot is in view", ui.curves.page.list.Position.First, 0)
}

func width(s style, text string) int {
	return s.text(text)(C{Ops: new(op.Ops), Constraints: layout.Constraints{Max: image.Pt(2000, 100)}}).Size.X
}

func TestNothingIsCutOffOnAPhone(t *testing.T) {
	for _, size := range []image.Point{phone, tallPhone, {495, 700}} {
		ui, visitor := openPage("Curves", size)
		last, _ := visitor.Bounds("Timeline")
		tu.Equal(t, "the last tab fits", last.Min.X+width(strong, "Timeline") <= size.X, true)
		field, _ := visitor.Bounds("Curve")
		tu.Equal(t, "the default curve fits", field.Dx()-20 >= width(code, ui.curves.editor.Text()), true)
		visitor.Key(key.NameEnd, 0)
		visitor.Run(time.Second)
		name, _ := visitor.Bounds("EmphasizedDecelerate")
		tu.Equal(t, "the longest name fits", name.Dx() >= width(caption, "EmphasizedDecelerate"), true)
	}
}

func TestBounceNearZeroHasNoSign(t *testing.T) {
	ui, visitor := openPage("Springs", desktop)
	ui.springs.bounce.Value = 49.8 / 130
	visitor.Frame()
	tu.Equal(t, "the number", visitor.sees("0.00"), true)
	tu.Equal(t, "the code", visitor.sees("gioanim.Spring(500*time.Millisecond, 0)"), true)
}

func TestMovingASliderReplaysTheSpring(t *testing.T) {
	for _, name := range []string{"Duration", "Bounce"} {
		ui, visitor := openPage("Springs", desktop)
		visitor.Click(visitor.find(name).Add(f32.Pt(250, 24)))
		visitor.Run(120 * ms)
		tu.Equal(t, name+" moves the card", ui.springs.card.Moving(), true)
		tu.Near(t, name+" restarts the dot", ui.springs.sample.Value(), 0.06, 0.03)
		visitor.RunUntilIdle(t)
	}
}

func TestThrownCardStaysAboveThePanel(t *testing.T) {
	_, visitor := openPage("Springs", desktop)
	from := visitor.find("Throw me")
	visitor.Press(from)
	visitor.Move(from.Add(f32.Pt(0, 420)), 200*ms)
	label, _ := visitor.Bounds("Throw me")
	strip := image.Rect(label.Min.X-20, 150, label.Min.X-10, 420)
	card := extentOf(screen(t, visitor, strip), indigo)
	tu.Equal(t, "it reaches the panel", card.Max.Y > 345, true)
	tu.Near(t, "its height on screen", float64(card.Dy()), 80, 2)
}

func TestPlayAlwaysGoesForward(t *testing.T) {
	for _, reversedFor := range []time.Duration{400 * ms, 5 * time.Second} {
		ui, visitor := openPage("Timeline", desktop)
		player := &ui.timeline.player
		visitor.Run(time.Second)
		visitor.click("Reverse", reversedFor)
		if player.Playing() {
			visitor.click("Pause", 0)
		}
		from := player.Elapsed()
		visitor.click("Play", 400*ms)
		tu.Near(t, "seconds played", (player.Elapsed() - from).Seconds(), 0.4, 0.05)
	}
}

func TestMarkersFollowTheScrubber(t *testing.T) {
	ui, visitor := openPage("Timeline", desktop)
	for _, name := range []string{"landing", "take-off"} {
		label, found := visitor.Bounds(name)
		tu.Equal(t, name+" is drawn", found, true)
		tick := f32.Pt(float32(label.Min.X+width(small, name)/2), float32(label.Min.Y-21))
		visitor.Click(tick.Add(f32.Pt(6, 0)))
		tu.Equal(t, "just after "+name, strings.HasSuffix(ui.timeline.status(), name), true)
		visitor.Click(tick.Sub(f32.Pt(6, 0)))
		tu.Equal(t, "just before "+name, strings.HasSuffix(ui.timeline.status(), name), false)
	}
}

func TestDotsStayTogetherUntilAStall(t *testing.T) {
	for _, rate := range []float64{12, 60, 144} {
		ui, visitor := openPage("Time", desktop)
		visitor.Rate, visitor.Jitter = rate, 0.5
		visitor.Run(7 * time.Second)
		visitor.click("Springs", 3*time.Second)
		visitor.click("Time", 4*time.Second)
		places := ui.time.stall.places()
		tu.Equal(t, "they have moved", ui.time.stall.elapsed > 5*time.Second, true)
		tu.Near(t, "raw", places[0], places[2], 1e-9)
		tu.Near(t, "clamped", places[1], places[2], 1e-9)
	}
}

func TestEachTryOfAStallTeachesTheSame(t *testing.T) {
	for _, slow := range []bool{false, true} {
		ui, visitor := openPage("Time", tallPhone)
		lesson, speed := &ui.time.stall, 1.0
		if slow {
			visitor.click("Slow motion", 0)
			speed = 0.2
		}
		for _, rate := range []float64{20, 60, 144} {
			visitor.Rate = rate
			visitor.click("Try a stall", 0)
			tu.Near(t, "it starts afresh", lesson.places()[0], lesson.places()[1], 1e-9)
			visitor.sitOutStall()
			tu.NoError(t, visitor.err)

			places := lesson.places()
			tu.Near(t, "the raw delta", lesson.last.raw.Seconds(), 2*speed, 0.06)
			tu.Near(t, "the clamped delta", lesson.last.clamped.Seconds(), 0.05*speed, 1e-6)
			tu.Near(t, "the clamped dot resumes", places[1], lesson.last.from, 0.021)
			tu.Near(t, "catch-up is on time", places[2], 2-lesson.last.from-2*speed/crossing.Seconds(), 0.03)
			for _, outcome := range lesson.outcomes() {
				tu.Equal(t, outcome, visitor.sees(outcome), true)
			}

			label, _ := visitor.Bounds(lesson.outcomes()[0])
			track := screen(t, visitor, image.Rect(30, label.Min.Y+30, tallPhone.X-20, label.Min.Y+33))
			walls, raw := extentOf(track, ink), extentOf(track, coral)
			tu.Equal(t, "the raw dot is drawn beyond the wall", !walls.Empty() && raw.Min.X >= walls.Max.X, true)

			visitor.Run(time.Duration(float64(1500*ms) / math.Sqrt(speed)))
			tu.Equal(t, "the late dot is further from home", lesson.places()[1] > lesson.places()[2], true)
		}
	}
}

func TestStillPagesSayWhy(t *testing.T) {
	for _, name := range []string{"Gallery", "Curves", "Springs", "Time", "Timeline"} {
		_, visitor := openPage(name, desktop)
		tu.Equal(t, name+" in full motion", visitor.sees("Why it is still"), false)
		visitor.click("Reduce motion", 0)
		tu.Equal(t, name+" with reduced motion", visitor.sees("Why it is still"), true)
	}
}

func TestStallWithReducedMotionShowsItsOutcome(t *testing.T) {
	_, visitor := openPage("Time", desktop)
	visitor.click("Reduce motion", 0)
	visitor.click("Try a stall", 0)
	tu.Equal(t, "raw", visitor.sees("Given 2000 ms: went through the wall"), true)
	tu.Equal(t, "clamped", visitor.sees("Given 50 ms: resumed, 1950 ms late"), true)
	visitor.RunUntilIdle(t)
}
