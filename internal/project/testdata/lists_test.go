package docs

import (
	"fmt"
	"image"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/widget/material"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func counted(from, to int) (items []task) {
	for id := from; id < to; id++ {
		items = append(items, task{id: id})
	}
	return items
}

func taskRow(gtx C, item task) D { return numbered(gtx, item.id) }

func TestAdding(t *testing.T) {
	all, adding := tasks{items: counted(0, 50)}, true
	w := screen(func(gtx C) {
		if adding {
			all.add(gtx, task{id: 50})
		}
		adding = false
		all.layout(gtx, taskRow)
	})
	w.RunUntilIdle(t)
	tu.Equal(t, "the new row", boundsOf(w, "50").Max.Y, 600)
}

func TestChat(t *testing.T) {
	all := tasks{items: counted(100, 120)}
	older := func() []task { return counted(all.items[0].id-10, all.items[0].id) }
	w := screen(func(gtx C) { all.chat(gtx, older, taskRow) })
	all.items = append(all.items, task{id: 120})
	w.Frame()
	w.RunUntilIdle(t)
	tu.Equal(t, "the newest", boundsOf(w, "120").Max.Y, 600)
	w.Scroll(f32.Pt(9, 9), f32.Pt(0, -900))
	w.Frame()
	w.RunUntilIdle(t)
	tu.Equal(t, "with history", [2]int{boundsOf(w, "100").Min.Y, all.items[0].id}, [2]int{0, 90})
}

func TestReordering(t *testing.T) {
	all := tasks{items: counted(0, 4)}
	w := screen(func(gtx C) { all.sortable(gtx, func(gtx C, _ bool) D { return named("grip", 40, 40)(gtx) }, taskRow) })
	swipe(w, 20, 20, 0, 85)
	w.RunUntilIdle(t)
	tu.Equal(t, "order", fmt.Sprint(all.items), "[{1 } {2 } {0 } {3 }]")
}

func TestRefreshing(t *testing.T) {
	all, loads, loading := tasks{items: counted(0, 50)}, 0, false
	load := func() { loads, loading = loads+1, true }
	w := screen(func(gtx C) {
		all.refreshable(gtx, load, func() bool { return loading }, named("spinner", 20, 20), taskRow)
	})
	swipe(w, 200, 100, 0, 250)
	w.RunUntilIdle(t)
	tu.Equal(t, "loading", [3]int{loads, boundsOf(w, "0").Min.Y, boundsOf(w, "spinner").Min.Y}, [3]int{1, 64, 22})
	loading = false
	w.Frame()
	w.RunUntilIdle(t)
	tu.Equal(t, "done", boundsOf(w, "0").Min.Y == 0 && boundsOf(w, "spinner").Empty(), true)
}

func TestGrid(t *testing.T) {
	var grid gioanim.Grid[int, task]
	w := screen(func(gtx C) { tiles(gtx, &grid, counted(0, 9), taskRow) })
	tu.Equal(t, "the fifth", boundsOf(w, "4"), image.Rect(136, 48, 264, 88))
}

func TestTheScrollbar(t *testing.T) {
	all := newTasks(material.NewTheme())
	for i := range 100 {
		all.items = append(all.items, task{id: i})
	}
	w := screen(func(gtx C) { all.layout(gtx, func(gtx C, item task) D { return numbered(gtx, item.id) }) })
	w.Drag(f32.Pt(395, 30), f32.Pt(395, 330), time.Second)
	w.RunUntilIdle(t)
	tu.Near(t, "the first row", float64(all.list.Position.First), 50, 2)
}

func TestTheBoard(t *testing.T) {
	k := kanban{columns: [][]task{{{id: 1}, {id: 2}}, {}}}
	w := screen(func(gtx C) { k.layout(gtx, func(gtx C, item task) D { return numbered(gtx, item.id) }) })
	w.Touch(f32.Pt(100, 20)).Hold(600*ms).MoveBy(f32.Pt(200, 100), 200*ms).Lift().Wait()
	w.RunUntilIdle(t)
	tu.Equal(t, "the card", boundsOf(w, "1") == image.Rect(200, 0, 400, 40) && len(k.columns[1]) == 1, true)
}

func TestSections(t *testing.T) {
	all := tasks{items: []task{{title: "Today:"}}}
	for i := range 99 {
		all.items = append(all.items, task{id: i + 1})
	}
	w := screen(func(gtx C) { all.sections(gtx, func(gtx C, item task) D { return numbered(gtx, item.id) }) })
	w.Scroll(f32.Pt(9, 9), f32.Pt(0, 1000))
	tu.Equal(t, "the header", boundsOf(w, "0"), image.Rect(0, 0, 400, 40))
}
