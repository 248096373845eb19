package pages

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/io/event"
	"gioui.org/io/input"
	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/op"

	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestListingIsTheFileAfterItsImports(t *testing.T) {
	for _, demo := range allDemos() {
		pane := newSourcePane(demo)
		file, err := os.ReadFile(filepath.Join("..", "demos", demo.File))
		tu.NoError(t, err)
		var drawn []string
		for _, spans := range pane.listing.lines {
			var line string
			for _, s := range spans {
				line += strings.Repeat(" ", s.column-len(line)) + s.text
			}
			drawn = append(drawn, line)
		}
		before, isEnd := strings.CutSuffix(strings.ReplaceAll(string(file), "\t", "  "), strings.Join(drawn, "\n")+"\n")
		tu.Equal(t, demo.File+" ends with what is drawn", isEnd, true)
		tu.Equal(t, demo.File+" hides only its imports", strings.Count(before, ")"), 1)
		tu.Equal(t, demo.File+" fits the default window", pane.listing.columns <= 70, true)
	}
}

func TestCopyPutsTheWholeProgramOnTheClipboard(t *testing.T) {
	var router input.Router
	demo := demoNamed("Springs")
	pane := newSourcePane(demo)
	pane.copy.Click()
	pane.widget(300, func(C, event.Tag) {})(layout.Context{Ops: new(op.Ops), Source: router.Source(), Constraints: layout.Exact(desktop)})
	_, copied, _ := router.WriteClipboard()
	tu.Equal(t, "clipboard", string(copied), demo.Program())
}

func TestCopyWaitsForTheSystemsAnswer(t *testing.T) {
	for copied, want := range map[bool]string{true: "Copied", false: "Refused"} {
		answer := make(chan bool, 1)
		button, u := copyButton{answer: answer}, newUser(t, desktop)
		u.show(button.widget("it", nil))
		u.Run(time.Second)
		tu.Equal(t, "before the answer", u.sees("Copy"), true)
		answer <- copied
		u.Run(200 * ms)
		tu.Equal(t, want, u.sees(want), true)
		u.RunUntilIdle(t)
	}
}

func TestCopySaysSoForAMoment(t *testing.T) {
	_, u, _ := atDemo(t, "Tweens", desktop)
	u.click("Copy tween.go", time.Second)
	tu.Equal(t, "at first", u.sees("Copied"), true)
	u.Run(time.Second)
	tu.Equal(t, "later", u.sees("Copied"), false)
}

func TestSourceUnfoldsToItsLastLine(t *testing.T) {
	_, u, _ := atDemo(t, "Pull to refresh", image.Pt(900, 1400))
	overlap := func() int {
		text, _ := u.Bounds(newListing(demoNamed("Pull to refresh").Source()).text)
		next, _ := u.Bounds("Time and physics heading")
		return text.Max.Y - next.Min.Y
	}
	tu.Equal(t, "folded, the text is cut short", overlap() > 0, true)
	u.click("Unfold refresh.go", time.Second)
	tu.Equal(t, "unfolded, it ends before the next card", overlap() < 0, true)
}

func TestCutOffCodeScrollsByKeysAndByTheMouse(t *testing.T) {
	pane, u := newSourcePane(demoNamed("Springs")), newUser(t, smallPhone)
	u.show(pane.widget(400, func(C, event.Tag) {}))
	text := func() image.Rectangle {
		u.Run(time.Second)
		bounds, _ := u.Bounds(pane.listing.text)
		return bounds
	}
	start := text()
	tu.Equal(t, "it is cut off", start.Max.X > smallPhone.X, true)
	u.tabTo(pane)
	for range 8 {
		u.Key(key.NameRightArrow, 0)
	}
	end := text()
	tu.Equal(t, "the longest line's end", end.Max.X, smallPhone.X-int(codeMargin))
	u.Key(key.NameLeftArrow, 0)
	tu.Equal(t, "a step back", text(), end.Add(image.Pt(40, 0)))
	u.Drag(f32.Pt(20, 200), f32.Pt(300, 200), 300*ms)
	tu.Equal(t, "dragged back", text(), start)

	u.Size = desktop
	u.Frame()
	u.Frame()
	tu.Equal(t, "code that fits is a Tab stop", u.hasFocus(pane), false)
}
