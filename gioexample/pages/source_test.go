package pages

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"gioui.org/io/input"
	"gioui.org/layout"
	"gioui.org/op"

	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestListingIsTheFileAfterItsImports(t *testing.T) {
	gallery := NewGallery()
	panes := []*sourcePane{gallery.kit}
	for _, d := range gallery.demoCards {
		panes = append(panes, d.source)
	}
	for _, pane := range panes {
		file, err := os.ReadFile(filepath.Join("..", "demos", pane.file))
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
		tu.Equal(t, pane.file+" ends with what is drawn", isEnd, true)
		tu.Equal(t, pane.file+" hides only its imports", strings.Count(before, ")"), 1)
		tu.Equal(t, pane.file+" fits the default window", pane.listing.columns <= 70 || pane == gallery.kit, true)
	}
}

func TestCopyPutsTheWholeFileOnTheClipboard(t *testing.T) {
	var router input.Router
	pane := newSourcePane("spring.go")
	pane.copy.Click()
	pane.widget(300)(layout.Context{Ops: new(op.Ops), Source: router.Source(), Constraints: layout.Exact(desktop)})
	_, copied, _ := router.WriteClipboard()
	file, err := os.ReadFile("../demos/spring.go")
	tu.NoError(t, err)
	tu.Equal(t, "clipboard", string(copied), string(file))
}

func TestCopySaysSoForAMoment(t *testing.T) {
	_, u, _ := atDemo(t, "Tweens", desktop)
	u.click("Copy tween.go", time.Second)
	tu.Equal(t, "at first", u.sees("Copied"), true)
	u.Run(time.Second)
	tu.Equal(t, "later", u.sees("Copied"), false)
}

func TestSourceUnfoldsToItsLastLine(t *testing.T) {
	p, u, _ := atDemo(t, "Pull to refresh", image.Pt(900, 1400))
	shown := slices.IndexFunc(p.demoCards, func(d *demoCard) bool { return d.Title == "Pull to refresh" })
	overlap := func() int {
		text, _ := u.Bounds(p.demoCards[shown].source.listing.text)
		next, _ := u.Bounds(p.demoCards[shown+1].Title + " demo")
		return text.Max.Y - (next.Min.Y - 76)
	}
	tu.Equal(t, "folded, the text is cut short", overlap() > 0, true)
	u.click("Unfold refresh.go", time.Second)
	tu.Equal(t, "unfolded, it ends before the next card", overlap() < 0, true)
}
