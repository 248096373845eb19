package gioanim_test

import (
	"fmt"
	"testing"

	"gioui.org/f32"
	"gioui.org/io/key"
	"gioui.org/io/system"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

// keyEachSecond presses keys, with time for each to take effect.
func (s *stage) keyEachSecond(names ...key.Name) {
	for _, name := range names {
		s.Key(name, 0)
		s.Run(sec)
	}
}

func TestACardDroppedInItsOwnPlaceIsNoMove(t *testing.T) {
	k := newKanban(60, 3, 3)
	k.Touch(f32.Pt(100, 60)).MoveBy(f32.Pt(200, 0), 200*ms).MoveBy(f32.Pt(-190, 0), 200*ms).Hold(sec).Lift()
	k.restsAs(t, "[[0 1 2] [100 101 102]]")
	tu.Equal(t, "moves", len(k.moves), 0)
}

func TestACardDroppedOnARefusedListGoesHomeNotToTheLastThatAllowedIt(t *testing.T) {
	k := newKanban(60, 2, 1, 1)
	k.Allows = func(_ int, m gioanim.Move) bool { return m.ToList != 2 }
	k.Touch(f32.Pt(50, 20)).MoveBy(f32.Pt(200, 0), 200*ms).Hold(sec).MoveBy(f32.Pt(200, 0), 200*ms).Hold(sec).Lift()
	k.restsAs(t, "[[0 1] [100] [200]]")
}

func TestACardDroppedFarBelowAShortListJoinsIt(t *testing.T) {
	k := newKanban(60, 1, 9)
	k.Touch(f32.Pt(300, 300)).MoveBy(f32.Pt(-200, 0), 200*ms).Hold(sec).Lift()
	k.RunUntilIdle(t)
	tu.Equal(t, "the move", fmt.Sprint(k.moves), "[{1 7 0 1}]")
}

func TestACardCarriedAlongAnEdgeDoesNotScroll(t *testing.T) {
	k := newKanban(60, 30, 30)
	k.Touch(f32.Pt(100, 380)).MoveBy(f32.Pt(200, 0), 200*ms).Hold(sec).Wait()
	tu.Equal(t, "the card is carried", k.corner(9).X, 200)
	for c := range k.columns {
		at := k.List(c).Position
		tu.Equal(t, "the list's position", [2]int{at.First, at.Offset}, [2]int{})
	}
}

func TestKeysPassOverARefusedPlaceInAList(t *testing.T) {
	k := newKanban(60, 4)
	k.Allows = func(_ int, m gioanim.Move) bool { return m.To != 1 }
	k.keyEachSecond(key.NameTab, key.NameSpace, key.NameDownArrow, key.NameSpace)
	k.restsAs(t, "[[1 2 0 3]]")
}

func TestTheLeftArrowLiftsOneCardToTheNextListFromRightToLeft(t *testing.T) {
	var (
		board  gioanim.Board[int, int]
		lifted []int
	)
	columns := [2][]int{{0, 1}, {2}}
	card := func(gtx layout.Context, id int) layout.Dimensions {
		if board.Lifted() {
			lifted = append(lifted, id)
		}
		return board.Handle(gtx, func(gtx layout.Context, _ bool) layout.Dimensions { return sized(200, 40)(gtx) })
	}
	column := func(c int) layout.FlexChild {
		return layout.Flexed(1, func(gtx layout.Context) layout.Dimensions { return board.List(c).Layout(gtx, columns[c], itself, card) })
	}
	s, move := phone(60, 1), gioanim.Move{}
	s.show(func(gtx layout.Context) {
		gtx.Locale.Direction, lifted = system.RTL, nil
		if m, ok := board.Moved(gtx); ok {
			move = m
		}
		board.Layout(gtx, func(gtx layout.Context) layout.Dimensions { return layout.Flex{}.Layout(gtx, column(1), column(0)) }, card)
	})
	s.keyEachSecond(key.NameTab, key.NameTab, key.NameSpace, key.NameLeftArrow)
	tu.Equal(t, "the cards that look raised", fmt.Sprint(lifted), "[0]")
	s.keyEachSecond(key.NameSpace)
	tu.Equal(t, "the move", move, gioanim.Move{ToList: 1})
}
