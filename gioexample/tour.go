package main

import (
	"errors"
	"fmt"
	"time"

	"gioui.org/f32"
	"gioui.org/io/key"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/animtest"
)

// tour uses the showcase as a visitor would.
type tour struct {
	*animtest.Window
	// brief leaves out the fades of the whole window, which would double the GIF.
	brief    bool
	showcase *showcase
	err      error
	// pendingStall is a stall that the showcase has asked for, and that has yet to pass in virtual time.
	pendingStall time.Duration
}

// start shows the showcase, whose stalls then pass in virtual time.
func (t *tour) start(s *showcase) {
	t.showcase = s
	s.sleep = func(stall time.Duration) { t.pendingStall = stall }
	t.Show(s.Layout)
}

// waitForStall runs until the showcase blocks, and then to the frame after that.
func (t *tour) waitForStall() {
	for deadline := t.Elapsed() + time.Minute; t.pendingStall == 0; t.Run(ms) {
		if t.Elapsed() > deadline {
			t.err = errors.Join(t.err, errors.New("the tour waited in vain for a stall"))
			return
		}
	}
	t.Stall(t.pendingStall)
	t.pendingStall = 0
}

func (t *tour) find(name string) f32.Point {
	at, ok := t.Find(name)
	if !ok {
		t.err = errors.Join(t.err, fmt.Errorf("the tour found no %q on screen", name))
	}
	return at
}

func (t *tour) click(name string, then time.Duration) {
	t.Press(t.find(name))
	t.Run(80 * ms)
	t.Release()
	t.Run(then)
}

func (t *tour) fling(name string, by f32.Point, then time.Duration) {
	from := t.find(name)
	t.Drag(from, from.Add(by), 160*ms)
	t.Run(then)
}

// cutTo shows a demo without scrolling to it, which would fill the GIF with whole frames.
func (t *tour) cutTo(title string) {
	t.showcase.gallery.JumpTo(title)
	t.Frame()
	t.Run(360 * ms)
}

func (t *tour) visit(page int) {
	t.click(pageNames[page], 0)
	if t.brief {
		t.showcase.pageSwitch = gioanim.Switch[int]{} // A new Switch shows its page at once.
		t.Frame()
	}
	t.Run(600 * ms)
	switch pageNames[page] {
	case "Gallery":
		t.Run(400 * ms)
		t.fling("Emblem", f32.Pt(-70, 30), 900*ms)
		t.cutTo("Shared elements")
		t.click("Earth", 800*ms)
		t.cutTo("Morph")
		t.click("Next shape", 480*ms)
		t.click("Next shape", 700*ms)
	case "Inbox":
		t.visitInbox()
	case "Curves":
		t.Run(1400 * ms)
	case "Springs":
		t.fling("Throw me", f32.Pt(float32(t.Size.X)/6, -30), 1100*ms)
	case "Time":
		t.click("Try a stall", 0)
		t.waitForStall()
		t.Run(1600 * ms)
	case "Timeline":
		t.Run(3600 * ms)
	}
}

func (t *tour) visitInbox() {
	if !t.brief {
		t.click("Menu", 560*ms)
		t.Key(key.NameEscape, 0)
		t.Run(360 * ms)
	}
	t.fling("Orchard Books", f32.Pt(float32(t.Size.X)/4, 0), 700*ms)
	t.click("Undo", 560*ms)
	t.click("Harbour Ferries", 800*ms)
	if !t.brief {
		t.click("Reply", 600*ms)
		t.fling("Quick reply", f32.Pt(0, 120), 400*ms)
	}
	t.click("Back", 560*ms)
	t.click("Sort", 400*ms)
	t.click("By sender", 800*ms)
}
