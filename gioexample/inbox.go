package main

import (
	"image"
	"image/color"
	"time"

	"gioui.org/f32"
	"gioui.org/gesture"
	"gioui.org/io/event"
	"gioui.org/io/semantic"
	"gioui.org/layout"
	"gioui.org/op/clip"
	"gioui.org/op/paint"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/tween"
)

// inboxPage is a small mail app. Each animation in it is one gioanim field, and
// the app's own state is plain data that knows nothing of motion.
type inboxPage struct {
	folders  [3]folder
	overlay  overlay
	bySender bool
	fetched  int
	notice   string
	undo     func()
	clock    time.Time

	tabs       tabs
	turn       gioanim.Switch[int]
	drawer     gioanim.Dp
	dialog     gioanim.Presence
	sheet      gioanim.Drag
	shade      gioanim.Color
	toast      gioanim.Presence
	toastTimer tween.Stopwatch

	scrim                                                 gesture.Click
	menu, sort, fetch, empty, confirm, cancel, undoButton button
	replies                                               [2]button
}

type overlay int

const (
	noOverlay overlay = iota
	drawerOverlay
	dialogOverlay
	sheetOverlay
)

type folder struct {
	mail []*mail
	list gioanim.List[*mail, *mail]
}

type mail struct {
	message
	open                 bool
	details              gioanim.Presence
	swipe                gioanim.Drag
	head, reply, archive button
}

const (
	drawerWidth unit.Dp = 260
	sheetWidth  unit.Dp = 480
	sheetHeight unit.Dp = 190
)

var glide = gioanim.Spring(380*ms, 0.1)

func newInboxPage() *inboxPage {
	p := &inboxPage{sheet: gioanim.Drag{Axis: gesture.Vertical, Motion: glide}}
	for i, messages := range sampleMail {
		f := &p.folders[i]
		f.list.Axis, f.list.Transition = layout.Vertical, gioanim.Transition{}.With(glide)
		for _, m := range messages {
			f.mail = append(f.mail, &mail{message: m})
		}
	}
	return p
}

func (p *inboxPage) layout(gtx C) D {
	gtx.Constraints.Min = gtx.Constraints.Max
	p.update(gtx)
	defer clip.Rect{Max: gtx.Constraints.Max}.Push(gtx.Ops).Pop()

	// What is behind an overlay is disabled, and the Scene keeps it moving all the same.
	behind := gtx
	if p.overlay != noOverlay {
		behind = gtx.Disabled()
	}
	margins(wide(column(6, rigid(p.toolbar), rigid(p.tabs.of(folderNames)), grow(p.layoutFolders))))(behind)
	p.layoutToast(behind)
	p.layoutScrim(gtx)
	p.layoutDrawer(gtx)
	p.layoutDialog(gtx)
	p.layoutSheet(gtx)
	return D{Size: gtx.Constraints.Max}
}

func (p *inboxPage) toolbar(gtx C) D {
	icon := func(gtx C) D {
		semantic.DescriptionOp("Menu").Add(gtx.Ops)
		for y := unit.Dp(12); y <= 24; y += 6 {
			rule(gtx, ink, px(gtx, 9), px(gtx, 27), px(gtx, y), 2)
		}
		return D{Size: image.Pt(gtx.Dp(36), gtx.Dp(36))}
	}
	return row(8, rigid(p.menu.shaped(color.NRGBA{}, 18, icon)), grow(headline.text("Mail")),
		rigid(p.sort.quiet("Sort")), rigid(p.fetch.primary("Fetch")))(gtx)
}

// Tabs push each other aside, and each list follows its slice.
func (p *inboxPage) layoutFolders(gtx C) D {
	push := gioanim.Slide(p.tabs.direction*1.03, 0).Exit(gioanim.Slide(-p.tabs.direction*1.03, 0)).With(glide)
	return p.turn.Layout(gtx, p.tabs.selected, push, func(gtx C, tab int) D {
		f := &p.folders[tab]
		gtx.Constraints.Min = gtx.Constraints.Max
		if len(f.mail) == 0 && !f.list.Moving() {
			layout.Center.Layout(gtx, body.text("All done."))
		}
		return f.list.Layout(gtx, f.mail, func(m *mail) *mail { return m }, layoutMail)
	})
}

// A card expands when clicked, and can be swiped away to either side.
func layoutMail(gtx C, m *mail) D {
	width := float32(gtx.Constraints.Max.X)
	m.swipe.Snaps = append(m.swipe.Snaps[:0], f32.Pt(-width, 0), f32.Pt(0, 0), f32.Pt(width, 0))

	avatar := func(gtx C) D {
		gtx.Constraints = layout.Exact(image.Pt(gtx.Dp(38), gtx.Dp(38)))
		return surface(m.color, 19, func(gtx C) D { return layout.Center.Layout(gtx, strong.in(white).text(m.from[:1])) })(gtx)
	}
	head := row(12, rigid(avatar), grow(column(2, rigid(strong.text(m.from)), rigid(body.oneLine().text(m.subject)))), rigid(caption.text(ago(m.age))))
	details := func(gtx C) D {
		return m.details.Layout(gtx, m.open, gioanim.Fade().And(gioanim.Expand(layout.Vertical)).With(glide), pad(12, 14,
			column(12, rigid(body.in(ink).text(m.text)), rigid(row(8, rigid(m.reply.primary("Reply")), rigid(m.archive.quiet("Archive")))))))
	}
	return layout.Inset{Bottom: 6}.Layout(gtx, func(gtx C) D {
		return m.swipe.Layout(gtx, outlined(column(0, rigid(m.head.shaped(color.NRGBA{}, 14, pad(10, 14, head))), rigid(details))))
	})
}

// The toast sleeps until its time is up.
func (p *inboxPage) layoutToast(gtx C) {
	const stay = 4 * time.Second
	visible := p.toastTimer.Playing() && gioanim.Remaining(gtx, &p.toastTimer, stay, stay) > 0
	items := []layout.FlexChild{grow(pad(8, 8, body.in(white).text(p.notice)))}
	if p.undo != nil {
		items = append(items, rigid(p.undoButton.pill(ink, lilac, "Undo")))
	}
	rise := gioanim.Slide(0, 1.4).With(gioanim.Spring(400*ms, 0.25)).Exit(gioanim.Fade().With(tint))
	layout.S.Layout(gtx, pad(12, 12, func(gtx C) D {
		return p.toast.Layout(gtx, visible, rise, within(340, surface(ink, 12, pad(6, 8, row(8, items...)))))
	}))
}

func (p *inboxPage) layoutScrim(gtx C) {
	var shade color.NRGBA
	if p.overlay != noOverlay {
		shade = faded(ink, 0.6)
		defer clip.Rect{Max: gtx.Constraints.Max}.Push(gtx.Ops).Pop()
		p.scrim.Add(gtx.Ops)
	}
	if shade = p.shade.To(gtx, shade, gioanim.Motion{}); shade.A > 0 {
		paint.Fill(gtx.Ops, shade)
	}
}

// The drawer is one length on a spring, so it can be turned back at any moment.
func (p *inboxPage) layoutDrawer(gtx C) {
	var target unit.Dp
	if p.overlay == drawerOverlay {
		target = drawerWidth
	} else {
		gtx = gtx.Disabled()
	}
	shown := p.drawer.To(gtx, target, gioanim.Spring(350*ms, 0))
	if shown == 0 {
		return
	}
	p.clock = gioanim.Now(gtx, time.Second)
	at(gtx, f32.Pt(float32(shown-drawerWidth)*px(gtx, 100)/100, 0), within(drawerWidth, p.panel(0, pad(20, 20, column(6,
		rigid(caption.text(p.clock.Format("Monday 2 January"))), rigid(headline.text(p.clock.Format(time.TimeOnly))),
		rigid(body.text("This clock wakes the window once a second, and only while you can see it.")),
		grow(fill), rigid(row(0, rigid(p.empty.quiet("Empty this folder")))))))))
}

func (p *inboxPage) layoutDialog(gtx C) {
	pop := gioanim.Fade().And(gioanim.Scale(0.85)).With(gioanim.Spring(320*ms, 0.3)).Exit(gioanim.Fade().With(tint))
	layout.Center.Layout(gtx, func(gtx C) D {
		return p.dialog.Layout(gtx, p.overlay == dialogOverlay, pop, within(320, p.panel(18, pad(20, 20, column(12,
			rigid(headline.text("Empty this folder?")), rigid(body.text("Its mail will be archived.")),
			rigid(row(8, grow(fill), rigid(p.cancel.quiet("Cancel")), rigid(p.confirm.pill(coral, white, "Empty")))))))))
	})
}

// The sheet rests below the page at offset zero. It resists being pulled past its height.
func (p *inboxPage) layoutSheet(gtx C) {
	raised := f32.Pt(0, -px(gtx, sheetHeight))
	p.sheet.Min, p.sheet.Snaps = raised, append(p.sheet.Snaps[:0], f32.Point{}, raised)
	if p.overlay != sheetOverlay {
		raised = f32.Point{}
	}
	p.sheet.To(gtx, raised, glide)
	if p.overlay != sheetOverlay && !p.sheet.Moving() && !p.sheet.Dragging() {
		return
	}
	handle := canvas(8, func(gtx C, size f32.Point) { rule(gtx, hairline, size.X/2-px(gtx, 20), size.X/2+px(gtx, 20), 2, 4) })
	at(gtx, f32.Pt(float32(max(0, gtx.Constraints.Max.X-gtx.Dp(sheetWidth))/2), float32(gtx.Constraints.Max.Y)), func(gtx C) D {
		return p.sheet.Layout(gtx, within(sheetWidth, p.panel(18, pad(12, 20, column(10, rigid(handle), rigid(headline.text("Quick reply")),
			rigid(p.replies[0].quiet("Thanks, see you then")), rigid(p.replies[1].quiet("Sorry, I can't make it")), grow(fill))))))
	})
}

// panel is a white surface that keeps clicks from the scrim.
func (p *inboxPage) panel(radius unit.Dp, w layout.Widget) layout.Widget {
	return func(gtx C) D {
		return layout.Background{}.Layout(gtx, func(gtx C) D {
			defer clip.Rect{Max: gtx.Constraints.Min}.Push(gtx.Ops).Pop()
			event.Op(gtx.Ops, p)
			return surface(white, radius, fill)(gtx)
		}, w)
	}
}
