package gioanim_test

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/widget"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

// cards is a board of two lists, 200 by 400. A card is a button 40 high, with a handle of some width.
type cards struct {
	gioanim.Board[int, int]
	*stage
	columns [2][]int
	buttons [30]widget.Clickable
	clicks  int
}

func newCards(rate float64, count, handle int, longPress bool) *cards {
	c := &cards{stage: sceneAt(rate)}
	for i := range count {
		c.columns[0] = append(c.columns[0], i)
	}
	card := func(gtx layout.Context, id int) layout.Dimensions {
		if c.buttons[id].Clicked(gtx) {
			c.clicks++
		}
		c.buttons[id].Layout(gtx, func(gtx layout.Context) layout.Dimensions { return labelled(gtx, strconv.Itoa(id), 200, 40) })
		c.Handle(gtx, func(layout.Context, bool) layout.Dimensions { return layout.Dimensions{Size: image.Pt(handle, 40)} })
		return layout.Dimensions{Size: image.Pt(200, 40)}
	}
	c.show(func(gtx layout.Context) {
		if m, ok := c.Moved(gtx); ok {
			id := c.columns[m.FromList][m.From]
			c.columns[m.FromList] = slices.Delete(c.columns[m.FromList], m.From, m.From+1)
			c.columns[m.ToList] = slices.Insert(c.columns[m.ToList], m.To, id)
		}
		c.Layout(gtx, func(gtx layout.Context) layout.Dimensions {
			gtx.Constraints = layout.Exact(image.Pt(200, 400))
			for i := range c.columns {
				c.List(i).LongPress = longPress
				placeAt(gtx, image.Pt(200*i, 0), func(gtx layout.Context) layout.Dimensions {
					return c.List(i).Layout(gtx, c.columns[i], itself, card)
				})
			}
			return layout.Dimensions{Size: image.Pt(400, 400)}
		}, card)
	})
	return c
}

func TestWithLongPressASwipeOnAWholeCardScrolls(t *testing.T) {
	for _, c := range []struct {
		handle             int
		longPress, scrolls bool
	}{{200, true, true}, {120, true, true}, {80, true, false}, {200, false, false}} {
		for _, rate := range []float64{30, 120} {
			k := newCards(rate, 30, c.handle, c.longPress)
			k.Touch(f32.Pt(40, 300)).MoveBy(f32.Pt(0, -160), 150*ms).Hold(200 * ms).Lift().Wait()
			k.RunUntilIdle(t)
			tu.Equal(t, fmt.Sprint(c, ": scrolled, and reordered"), [2]bool{k.List(0).Position.First > 0, k.columns[0][3] != 3}, [2]bool{c.scrolls, !c.scrolls})
		}
	}
	k := newCards(60, 2, 200, true)
	k.Drag(f32.Pt(40, 20), f32.Pt(240, 20), 150*ms)
	k.RunUntilIdle(t)
	k.Touch(f32.Pt(40, 20)).Hold(600*ms).MoveBy(f32.Pt(200, 50), 150*ms).Lift().Wait()
	k.RunUntilIdle(t)
	tu.Equal(t, "a mouse, and a finger that waits, move cards", fmt.Sprint(k.columns), "[[] [0 1]]")
}

func TestACardIsPickedUpAgainAsItLands(t *testing.T) {
	for _, rate := range []float64{30, 120} {
		for _, wait := range []time.Duration{100 * ms, 200 * ms, 350 * ms} {
			k := newCards(rate, 1, 200, false)
			k.Drag(f32.Pt(100, 20), f32.Pt(260, 30), 200*ms)
			k.Run(wait)
			tu.Equal(t, "it is landing in the second list", k.Moving() && len(k.columns[1]) == 1, true)
			before := k.area("0").Min.X
			k.Press(f32.Pt(300, 25))
			k.Move(f32.Pt(290, 25), 34*ms)
			k.Run(100 * ms)
			if wait == 100*ms {
				tu.Equal(t, "it goes on from the air, and not from its place", k.area("0").Min.X > before-11 && k.area("0").Min.X < 189, true)
			}
			k.Move(f32.Pt(90, 25), 200*ms)
			k.Release()
			k.RunUntilIdle(t)
			tu.Equal(t, fmt.Sprint(rate, " Hz, after ", wait), fmt.Sprint(k.columns, k.clicks), "[[0] []] 0")
		}
	}
}

func TestASwipeBesideTheHandleOfALandingCardLeavesIt(t *testing.T) {
	k := newCards(60, 1, 40, false)
	k.Drag(f32.Pt(20, 20), f32.Pt(180, 30), 200*ms)
	k.Run(200 * ms)
	k.Touch(f32.Pt(350, 20)).MoveBy(f32.Pt(-250, 0), 200*ms).Lift().Wait()
	k.RunUntilIdle(t)
	tu.Equal(t, "the columns", fmt.Sprint(k.columns), "[[] [0]]")
}

func pressInTurn(t *testing.T, s *stage, name key.Name, times int) {
	t.Helper()
	for range times {
		s.Key(name, 0)
		s.RunUntilIdle(t)
	}
}

func TestEscapeScrollsABoardBackToItsCard(t *testing.T) {
	k := newKanban(60, 20, 1, 1, 1, 1, 1)
	pressInTurn(t, k.stage, key.NameTab, 1)
	pressInTurn(t, k.stage, key.NameSpace, 1)
	pressInTurn(t, k.stage, key.NameDownArrow, 15)
	pressInTurn(t, k.stage, key.NameRightArrow, 5)
	tu.Equal(t, "it is in the last list, which is in view", k.corner(0).X, 300)
	pressInTurn(t, k.stage, key.NameEscape, 1)
	tu.Equal(t, "the card and the second list", [2]image.Point{k.corner(0), k.corner(100)}, [2]image.Point{{}, {200, 0}})
	for _, name := range []key.Name{key.NameSpace, key.NameRightArrow, key.NameSpace} {
		pressInTurn(t, k.stage, name, 1)
	}
	tu.Equal(t, "it has kept the focus", len(k.moves), 1)
}

func TestEscapeScrollsAListBackToItsRow(t *testing.T) {
	s, list, items := sceneAt(60), gioanim.List[int, item]{List: layout.List{Axis: layout.Vertical}}, numbered(40)
	s.show(func(gtx layout.Context) {
		gtx.Constraints.Max.Y = 200
		list.Layout(gtx, items, itemID, func(gtx layout.Context, it item) layout.Dimensions {
			return list.Handle(gtx, func(gtx layout.Context, focused bool) layout.Dimensions {
				return labelled(gtx, fmt.Sprint(it.id, focused), 100, 40)
			})
		})
	})
	pressInTurn(t, s, key.NameTab, 2)
	pressInTurn(t, s, key.NameSpace, 1)
	pressInTurn(t, s, key.NameDownArrow, 20)
	tu.Equal(t, "it has scrolled", list.Position.First > 10, true)
	pressInTurn(t, s, key.NameEscape, 1)
	tu.Equal(t, "the focused row", s.area("1 true"), image.Rect(0, 40, 100, 80))
}

func TestACardIsLiftedFromItsOwnPlaceWhileAnotherLands(t *testing.T) {
	k := newCards(60, 3, 200, false)
	k.Drag(f32.Pt(100, 100), f32.Pt(260, 200), 200*ms)
	k.Run(100 * ms)
	k.Press(f32.Pt(100, 20))
	k.Move(f32.Pt(110, 25), 100*ms)
	k.Run(100 * ms)
	tu.Equal(t, "its corner", k.area("0").Min, image.Pt(10, 5))
}

// pagedBoard has one card in each of three columns, which are the pages of a pager of 300 by 400.
type pagedBoard struct {
	*stage
	board gioanim.Board[int, int]
	pager gioanim.Pager
	moves []gioanim.Move
}

func newPagedBoard(rate float64) *pagedBoard {
	s, columns := &pagedBoard{stage: sceneAt(rate)}, [][]int{{0}, {1}, {2}}
	card := func(gtx layout.Context, id int) layout.Dimensions {
		return s.board.Handle(gtx, func(gtx layout.Context, _ bool) layout.Dimensions { return labelled(gtx, strconv.Itoa(id), 300, 40) })
	}
	s.show(func(gtx layout.Context) {
		if m, ok := s.board.Moved(gtx); ok {
			s.moves = append(s.moves, m)
		}
		gtx.Constraints = layout.Exact(image.Pt(300, 400))
		s.board.Layout(gtx, func(gtx layout.Context) layout.Dimensions {
			return s.pager.Layout(gtx, 3, func(gtx layout.Context, i int) layout.Dimensions {
				return s.board.List(i).Layout(gtx, columns[i], itself, card)
			})
		}, card)
	})
	return s
}

func TestKeysCarryACardOverPagesAndEscapeTurnsThemBack(t *testing.T) {
	for _, rate := range []float64{30, 120} {
		for _, reduced := range []bool{false, true} {
			s := newPagedBoard(rate)
			s.scene.ReducedMotion = reduced
			pressInTurn(t, s.stage, key.NameTab, 1)
			pressInTurn(t, s.stage, key.NameSpace, 1)
			pressInTurn(t, s.stage, key.NameRightArrow, 3)
			tu.Equal(t, "the page, and the card's place", [2]int{s.pager.Page(), s.area("0").Min.X}, [2]int{2, 0})
			pressInTurn(t, s.stage, key.NameEscape, 1)
			tu.Equal(t, "the same after Escape", [2]int{s.pager.Page(), s.area("0").Max.X}, [2]int{0, 300})
			pressInTurn(t, s.stage, key.NameSpace, 1)
			for _, name := range []key.Name{key.NameRightArrow, key.NameRightArrow, key.NameSpace} {
				s.Key(name, 0)
			}
			s.RunUntilIdle(t)
			tu.Equal(t, "keys in quick succession", fmt.Sprint(s.moves), "[{0 0 2 0}]")
		}
	}
}

func TestAPagerOfColumnsTurnsWhenACardIsHeldOverItsEdge(t *testing.T) {
	for _, rate := range []float64{30, 120} {
		s := newPagedBoard(rate)
		finger := s.Touch(f32.Pt(150, 20))
		for _, c := range []struct {
			by   float32
			hold time.Duration
			page int
		}{{60, 2 * sec, 0}, {40, 300 * ms, 0}, {-40, 100 * ms, 0}, {40, 300 * ms, 0}, {0, 600 * ms, 1}, {0, 3 * sec, 2}, {-200, 700 * ms, 1}, {100, sec, 1}} {
			finger.MoveBy(f32.Pt(c.by, 0), 50*ms).Hold(c.hold).Wait()
			tu.Equal(t, fmt.Sprint("the page after ", c), s.pager.Page(), c.page)
		}
		finger.Lift().Wait()
		s.RunUntilIdle(t)
		tu.Equal(t, "the move", len(s.moves) == 1 && s.moves[0].ToList == 1, true)
	}
}
