package gioanim_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/io/event"
	"gioui.org/io/key"
	"gioui.org/io/pointer"
	"gioui.org/layout"
	"gioui.org/op/clip"
	"gioui.org/widget"
	"gioui.org/widget/material"
	"pgregory.net/rapid"

	tu "github.com/brio-anim/brio/internal/testutil"
)

// onceAFrame reads its events once for each gtx.Now, as the widgets of gioui.org/x/component do.
type onceAFrame struct {
	readAt                  time.Time
	keys, presses, releases int
}

func (o *onceAFrame) layout(gtx layout.Context, size image.Point) layout.Dimensions {
	for more := !gtx.Now.Equal(o.readAt); more; {
		var ev event.Event
		ev, more = gtx.Event(key.FocusFilter{Target: o}, key.Filter{Focus: o, Name: key.NameSpace}, pointer.Filter{Target: o, Kinds: pointer.Press | pointer.Release})
		switch e := ev.(type) {
		case key.Event:
			o.keys++
		case pointer.Event:
			if e.Kind == pointer.Press {
				o.presses++
			} else {
				o.releases++
			}
		}
	}
	o.readAt = gtx.Now
	defer clip.Rect{Max: size}.Push(gtx.Ops).Pop()
	event.Op(gtx.Ops, o)
	return layout.Dimensions{Size: size}
}

type controlKind int

const (
	editorControl controlKind = iota
	buttonControl
	radioControl
	sliderControl
	selectableControl
	listControl
	onceControl
	controlKinds
)

// control is one of Gio's stateful widgets, in 120 by 30 pixels.
type control struct {
	name  string
	kind  controlKind
	theme *material.Theme
	// commands are run once each, by whichever layout comes next.
	commands []func(layout.Context)
	clicks   int
	focused  bool

	editor widget.Editor
	button widget.Clickable
	radio  widget.Enum
	slider widget.Float
	text   widget.Selectable
	list   layout.List
	once   onceAFrame
}

// tag returns what takes the focus, or nil if the program cannot name that.
func (c *control) tag() event.Tag {
	return map[controlKind]event.Tag{editorControl: &c.editor, buttonControl: &c.button, selectableControl: &c.text, onceControl: &c.once}[c.kind]
}

func (c *control) layout(gtx layout.Context) layout.Dimensions {
	for _, command := range c.commands {
		command(gtx)
	}
	c.commands = nil
	size := image.Pt(120, 30)
	gtx.Constraints = layout.Exact(size)
	labelled(gtx, c.name, size.X, size.Y)
	switch c.kind {
	case editorControl:
		material.Editor(c.theme, &c.editor, "").Layout(gtx)
	case buttonControl:
		for c.button.Clicked(gtx) {
			c.clicks++
		}
		c.button.Layout(gtx, filling)
	case radioControl:
		if c.radio.Update(gtx) {
			c.clicks++
		}
		c.radio.Layout(gtx, "on", filling)
	case sliderControl:
		c.slider.Layout(gtx, layout.Horizontal, 0)
	case selectableControl:
		label := material.Body1(c.theme, "some words")
		label.State = &c.text
		label.Layout(gtx)
	case listControl:
		c.list.Layout(gtx, 50, func(gtx layout.Context, _ int) layout.Dimensions { return sized(20, 30)(gtx) })
	default:
		c.once.layout(gtx, size)
	}
	return layout.Dimensions{Size: size}
}

// command returns something that a program might do to the control.
func (c *control) command(choice int) func(layout.Context) {
	return func(gtx layout.Context) {
		switch {
		case choice%3 == 0 && c.tag() != nil:
			gtx.Execute(key.FocusCmd{Tag: c.tag()})
		case choice%3 == 1:
			c.editor.Insert("llo")
			c.button.Click()
			c.radio.Value, c.slider.Value = "", float32(choice)/100
			c.list.ScrollTo(choice % 40)
		default:
			c.editor.SetCaret(choice%5, choice%4)
			c.text.SetCaret(choice%5, choice%7)
		}
	}
}

func (c *control) String() string {
	caret, anchor := c.editor.Selection()
	return fmt.Sprintf("%s: focus %v, text %q %d-%d, selected %q, clicks %d, radio %q, slider %.2f, list %d+%d, once %d/%d/%d", c.name, c.focused,
		c.editor.Text(), caret, anchor, c.text.SelectedText(), c.clicks, c.radio.Value, c.slider.Value,
		c.list.Position.First, c.list.Position.Offset, c.once.keys, c.once.presses, c.once.releases)
}

// nest is a random tree of containers around controls. Two nests of one seed differ only in whether they are brio's.
type nest struct {
	*stage
	root     layout.Widget
	controls []*control
	// stirs each set a container in motion.
	stirs []func(choice int)
	// tree names the containers and controls.
	tree string
}

func newNest(seed uint64, animated bool, theme *material.Theme) *nest {
	random := rand.New(rand.NewPCG(seed, 0))
	n := &nest{stage: sceneAt(float64(24 + random.IntN(120)))}
	n.Size = image.Pt(4000, 4000)
	var grow func(depth int, inTwoPages bool) layout.Widget
	grow = func(depth int, inTwoPages bool) layout.Widget {
		if depth == 0 {
			c := &control{name: fmt.Sprint("control ", len(n.controls)), kind: controlKind(random.IntN(int(controlKinds))), theme: theme}
			// The leaving page is told that it has no focus, and a Selectable then ignores keys in the other too.
			if inTwoPages && c.kind == selectableControl {
				c.kind = editorControl
			}
			n.controls, n.tree = append(n.controls, c), fmt.Sprint(n.tree, " ", c.kind)
			return c.layout
		}
		kind, children := containers[random.IntN(len(containers))], make([]layout.Widget, 1+random.IntN(2))
		n.tree += " " + kind.name + "("
		for i := range children {
			children[i] = grow(depth-1, inTwoPages || strings.HasPrefix(kind.name, "Switch"))
		}
		n.tree += " )"
		if !animated {
			n.stirs = append(n.stirs, func(int) {})
			return column(children)
		}
		w, stir := kind.make(children)
		n.stirs = append(n.stirs, stir)
		return w
	}
	n.root = grow(1+random.IntN(3), false)
	n.show(func(gtx layout.Context) {
		n.root(gtx)
		for _, c := range n.controls {
			c.focused = c.tag() != nil && gtx.Focused(c.tag())
		}
	})
	return n
}

// rest runs until nothing moves. An editor's caret blinks for ten seconds.
func (n *nest) rest(t tu.Failer) { n.RunUntilIdle(t) }

// act does one thing, the same for any nest of a seed.
func (n *nest) act(t tu.Failer, random *rand.Rand) string {
	c, choice := n.controls[random.IntN(len(n.controls))], random.IntN(99)
	stir, action := n.stirs[random.IntN(len(n.stirs))], random.IntN(12)
	if random.IntN(2) == 0 { // The change comes in the very frame of the input.
		stir(choice)
	}
	switch action {
	case 0, 1, 2, 3:
		c.commands = append(c.commands, c.command(choice))
	case 4, 5, 6:
		n.Type("he")
	case 7, 8:
		n.Key([]key.Name{key.NameSpace, key.NameLeftArrow, key.NameDeleteBackward, key.NameReturn}[choice%4], 0)
	case 9:
		n.Key(key.NameLeftArrow, key.ModShift)
	case 10:
		if strings.Contains(n.tree, "flight") { // A flight comes last in the Tab order.
			n.Frame()
			n.rest(t)
		}
		n.Key(key.NameTab, key.ModShift*key.Modifiers(choice%2))
	default:
		n.Frame()
		n.rest(t)
		n.Run(sec) // It must not be the second click of a pair.
		n.Click(layout.FPt(n.area(c.name).Min).Add(f32.Pt(float32(10+choice), 10)))
	}
	for range 3 { // Gio puts some commands off for a frame.
		n.Frame()
	}
	n.Run(time.Duration(random.IntN(80)) * ms)
	return fmt.Sprint("action ", action, " with ", choice, " on ", c.name)
}

func (n *nest) state() string {
	var lines []string
	for _, c := range n.controls {
		lines = append(lines, c.String())
	}
	return strings.Join(lines, "\n")
}

func TestGiosWidgetsNoticeNothing(t *testing.T) {
	theme := testTheme()
	rapid.Check(t, func(rt *rapid.T) {
		seed := rapid.Uint64().Draw(rt, "seed")
		plain, animated := newNest(seed, false, theme), newNest(seed, true, theme)
		scripts := [2]*rand.Rand{rand.New(rand.NewPCG(seed, 1)), rand.New(rand.NewPCG(seed, 1))}
		for step := range 25 {
			what := plain.act(rt, scripts[0])
			animated.act(rt, scripts[1])
			if got, want := animated.state(), plain.state(); got != want {
				rt.Fatalf("in%s, after step %d, %s:\n%s\nbut in plain containers:\n%s", animated.tree, step, what, got, want)
			}
		}
		animated.rest(rt)
		tu.Equal(rt, "at rest", animated.state(), plain.state())
	})
}
