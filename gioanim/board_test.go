package gioanim_test

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"testing"

	"gioui.org/f32"
	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/animtest"
	tu "github.com/brio-anim/brio/internal/testutil"
)

// kanban is a board of columns 200 wide, in a scroller of 500 by 400. A card is 40 high, and is its own handle.
type kanban struct {
	gioanim.Board[int, int]
	*stage
	columns  [][]int
	scroller gioanim.Scroller
	moves    []gioanim.Move
	// ignores makes the program leave its slices alone, and longPress makes the cards no handles.
	ignores, longPress bool
	laidOut            map[int]int
	lifted             bool
	liftedIndex        int
}

func newKanban(rate float64, lengths ...int) *kanban {
	k := &kanban{stage: sceneAt(rate), laidOut: map[int]int{}}
	for c, length := range lengths {
		k.columns = append(k.columns, nil)
		for i := range length {
			k.columns[c] = append(k.columns[c], 100*c+i)
		}
	}
	card := func(gtx layout.Context, id int) layout.Dimensions {
		if k.laidOut[id]++; k.Lifted() {
			k.liftedIndex = k.List(id / 100).Index()
		}
		k.lifted = k.lifted || k.Lifted()
		face := func(gtx layout.Context, _ bool) layout.Dimensions { return labelled(gtx, strconv.Itoa(id), 200, 40) }
		if k.longPress {
			return face(gtx, false)
		}
		return k.Handle(gtx, face)
	}
	var row layout.List
	k.Size = image.Pt(500, 400)
	k.show(func(gtx layout.Context) {
		clear(k.laidOut)
		k.lifted = false
		if m, ok := k.Moved(gtx); ok {
			if k.moves = append(k.moves, m); !k.ignores {
				id := k.columns[m.FromList][m.From]
				k.columns[m.FromList] = slices.Delete(k.columns[m.FromList], m.From, m.From+1)
				k.columns[m.ToList] = slices.Insert(k.columns[m.ToList], m.To, id)
			}
		}
		k.Layout(gtx, func(gtx layout.Context) layout.Dimensions {
			gtx.Constraints.Min = gtx.Constraints.Max
			return k.scroller.Layout(gtx, &row, len(k.columns), func(gtx layout.Context, c int) layout.Dimensions {
				gtx.Constraints, k.List(c).LongPress = layout.Constraints{Min: image.Pt(200, 0), Max: image.Pt(200, 400)}, k.longPress
				return k.List(c).Layout(gtx, k.columns[c], itself, card)
			})
		}, card)
	})
	return k
}

func (k *kanban) corner(id int) image.Point { return k.area(strconv.Itoa(id)).Min }

func (k *kanban) restsAs(t *testing.T, want string) {
	t.Helper()
	k.RunUntilIdle(t)
	tu.Equal(t, "the columns", fmt.Sprint(k.columns), want)
	tu.Equal(t, "moving", k.Moving(), false)
}

func TestACardIsDraggedToAnotherList(t *testing.T) {
	for _, rate := range []float64{24, 60, 240} {
		for _, reduced := range []bool{false, true} {
			k := newKanban(rate, 3, 3)
			k.scene.ReducedMotion = reduced
			k.OnFrame = func(*op.Ops) { tu.Equal(t, "layouts of the card", k.laidOut[1], 1) }
			finger := k.Touch(f32.Pt(100, 60))
			finger.MoveBy(f32.Pt(170, 45), 200*ms).Hold(sec).Wait()
			tu.Equal(t, "under the finger, and lifted", k.corner(1) == image.Pt(170, 85) && k.lifted, true)
			tu.Equal(t, "its index in its own list", k.liftedIndex, 1)
			tu.Equal(t, "the lists have made room", [3]int{k.corner(2).Y, k.corner(101).Y, k.corner(102).Y}, [3]int{40, 40, 120})
			finger.Lift().Wait()
			k.Run(80 * ms)
			tu.Equal(t, "it lands smoothly", k.corner(1).X < 200, !reduced)
			k.restsAs(t, "[[0 2] [100 101 1 102]]")
			tu.Equal(t, "its place", k.corner(1), image.Pt(200, 80))

			k.Drag(f32.Pt(300, 100), f32.Pt(300, 10), 150*ms)
			k.restsAs(t, "[[0 2] [1 100 101 102]]")
			tu.Equal(t, "the moves", fmt.Sprint(k.moves), "[{0 1 1 2} {1 2 1 0}]")
		}
	}
}

func TestAQuickDragIntoAnEmptyList(t *testing.T) {
	k := newKanban(60, 2, 0)
	k.Touch(f32.Pt(100, 20)).MoveBy(f32.Pt(200, 300), 60*ms).Lift()
	k.Stall(100 * ms)
	k.restsAs(t, "[[1] [0]]")
}

func TestACardFliesHome(t *testing.T) {
	for name, end := range map[string]func(k *kanban, finger *animtest.Finger){
		"Escape": func(k *kanban, finger *animtest.Finger) {
			k.Key(key.NameEscape, 0)
			finger.MoveBy(f32.Pt(9, 9), 50*ms).Lift()
		},
		"a cancel": func(_ *kanban, finger *animtest.Finger) { finger.Cancel() },
		"ignored":  func(k *kanban, finger *animtest.Finger) { k.ignores = true; finger.Lift() },
		"a refused place": func(k *kanban, finger *animtest.Finger) {
			k.Allows = func(_ int, m gioanim.Move) bool { return m.To != 0 }
			finger.MoveBy(f32.Pt(0, -60), 16*ms).Lift()
		},
	} {
		t.Run(name, func(t *testing.T) {
			k := newKanban(240, 3, 3)
			finger := k.Touch(f32.Pt(100, 60))
			finger.MoveBy(f32.Pt(200, 0), 200*ms).Hold(sec).Wait()
			last := 200
			tu.Equal(t, "held", k.corner(1), image.Pt(200, 40))
			k.OnFrame = func(*op.Ops) {
				tu.Near(t, "its step", float64(k.corner(1).X), float64(last), 10)
				last = k.corner(1).X
			}
			end(k, finger)
			k.restsAs(t, "[[0 1 2] [100 101 102]]")
			tu.Equal(t, "home", [2]image.Point{k.corner(1), k.corner(102)}, [2]image.Point{{0, 40}, {200, 80}})
		})
	}
}

func TestARefusedCardIsNotLifted(t *testing.T) {
	k := newKanban(60, 2, 2)
	k.Allows = func(id int, _ gioanim.Move) bool { return id != 0 }
	k.Touch(f32.Pt(100, 20)).MoveBy(f32.Pt(200, 0), 200*ms).Wait()
	tu.Equal(t, "its place", k.corner(0), image.Point{})
}

func TestACarriedCardScrollsTheBoardAndAListAndOutlivesItsOwn(t *testing.T) {
	k := newKanban(60, 2, 0, 0, 0, 0, 0, 0, 30)
	k.longPress = true
	k.Frame()
	finger := k.Touch(f32.Pt(100, 20))
	finger.Hold(600*ms).MoveBy(f32.Pt(310, 100), 200*ms).Hold(3 * sec).Wait()
	tu.Equal(t, "its own list is laid out", k.laidOut[1], 0)
	tu.Equal(t, "under the finger", k.corner(0), image.Pt(310, 100))
	finger.MoveBy(f32.Pt(0, 270), 200*ms).Hold(3 * sec).Lift()
	k.RunUntilIdle(t)
	tu.Equal(t, "the move", fmt.Sprint(k.moves), "[{0 0 7 30}]")
	tu.Equal(t, "its place", k.corner(0), image.Pt(300, 360))
}

func TestKeysMoveACardBetweenLists(t *testing.T) {
	k := newKanban(60, 2, 2, 0, 1, 2)
	k.Allows = func(_ int, m gioanim.Move) bool { return m.ToList != 3 }
	press := func(names ...key.Name) {
		for _, name := range names {
			k.Key(name, 0)
			k.Run(sec)
		}
	}
	press(key.NameTab, key.NameSpace, key.NameRightArrow, key.NameDownArrow, key.NameDownArrow, key.NameDownArrow, key.NameReturn)
	k.restsAs(t, "[[1] [100 101 0] [] [300] [400 401]]")
	press(key.NameSpace, key.NameRightArrow, key.NameRightArrow)
	tu.Equal(t, "it is kept in view", k.corner(0), image.Pt(300, 0))
	press(key.NameSpace)
	k.restsAs(t, "[[1] [100 101] [] [300] [0 400 401]]")
	press(key.NameSpace, key.NameDownArrow, key.NameEscape)
	k.restsAs(t, "[[1] [100 101] [] [300] [0 400 401]]")
}

func TestACardMovedByKeysStaysInViewUntilAPointerLiftsAnother(t *testing.T) {
	k := newKanban(60, 20, 1)
	k.scene.ReducedMotion = true
	k.Allows = func(_ int, m gioanim.Move) bool { return m.ToList == 0 || m.To == 0 }
	k.Key(key.NameTab, 0)
	k.Key(key.NameSpace, 0)
	for range 12 {
		k.Run(100 * ms)
		k.Queue(key.Event{Name: key.NameDownArrow})
	}
	k.RunUntilIdle(t)
	tu.Equal(t, "at the view's end", k.corner(0), image.Pt(0, 360))
	k.Key(key.NameRightArrow, 0)
	k.RunUntilIdle(t)
	tu.Equal(t, "at the one place that the next list allows", k.corner(0), image.Pt(200, 0))
	k.Drag(f32.Pt(300, 60), f32.Pt(100, 60), 200*ms)
	k.RunUntilIdle(t)
	tu.Equal(t, "the list that the mouse has emptied", len(k.columns[1]), 0)
}

func TestTheProgramMayEditWhileACardIsCarried(t *testing.T) {
	k := newKanban(60, 3, 3)
	finger := k.Touch(f32.Pt(100, 60))
	finger.MoveBy(f32.Pt(200, 80), 200*ms).Wait()
	k.columns = [][]int{{7, 0, 1, 2}, {100}}
	k.Frame()
	finger.Hold(sec).Lift()
	k.restsAs(t, "[[7 0 2] [100 1]]")

	finger = k.Touch(f32.Pt(100, 60))
	finger.MoveBy(f32.Pt(200, 80), 200*ms).Wait()
	k.columns[0] = []int{7, 2}
	k.Frame()
	finger.MoveBy(f32.Pt(9, 9), 50*ms).Lift()
	k.restsAs(t, "[[7 2] [100 1]]")
	tu.Equal(t, "the card that was taken away is drawn", k.shows("0"), false)
}

func TestAGridReorders(t *testing.T) {
	for _, sideways := range []bool{false, true} {
		axis := map[bool]layout.Axis{false: layout.Vertical, true: layout.Horizontal}[sideways]
		grid, items, s := gioanim.Grid[int, int]{Columns: 3, Sideways: sideways}, []int{0, 1, 2, 3, 4, 5, 6}, sceneAt(60)
		s.Size = image.Pt(300, 300)
		s.show(func(gtx layout.Context) {
			if from, to, ok := grid.Reordered(gtx); ok {
				id := items[from]
				items = slices.Insert(slices.Delete(items, from, from+1), to, id)
			}
			grid.Layout(gtx, items, itself, func(gtx layout.Context, id int) layout.Dimensions {
				tu.Equal(t, "the item at the cell's index", items[grid.Index()], id)
				return grid.Handle(gtx, func(gtx layout.Context, _ bool) layout.Dimensions { return labelled(gtx, strconv.Itoa(id), 100, 100) })
			})
		})
		finger := s.Touch(f32.Pt(50, 50))
		finger.MoveBy(axis.FConvert(f32.Pt(90, 170)), 200*ms).Hold(sec).Wait()
		tu.Equal(t, "the lifted cell, and one that has made room", [2]image.Point{s.area("0").Min, s.area("3").Min}, [2]image.Point{axis.Convert(image.Pt(90, 170)), axis.Convert(image.Pt(0, 200))})
		finger.Lift()
		s.RunUntilIdle(t)
		tu.Equal(t, "after a drag", fmt.Sprint(items), "[1 2 3 4 5 0 6]")
		along, across := map[bool]key.Name{false: key.NameDownArrow, true: key.NameRightArrow}[sideways], map[bool]key.Name{true: key.NameDownArrow, false: key.NameRightArrow}[sideways]
		for _, name := range []key.Name{key.NameTab, key.NameSpace, along, across, key.NameSpace} {
			s.Key(name, 0)
			s.RunUntilIdle(t)
		}
		tu.Equal(t, "after keys", fmt.Sprint(items), "[2 3 4 5 1 0 6]")
		bounds, _ := grid.KeyBounds(1)
		tu.Equal(t, "its bounds", bounds, s.area("1"))
	}
}

func TestAGridKeepsItsPlaceOnAPrepend(t *testing.T) {
	for _, first := range []int{0, 5} {
		grid, items, s := gioanim.Grid[int, item]{Columns: 3, KeepPlace: true, Position: layout.Position{First: first}}, numbered(200)[50:], sceneAt(60)
		s.show(func(gtx layout.Context) {
			grid.Layout(gtx, items, itemID, func(gtx layout.Context, it item) layout.Dimensions { return box(strconv.Itoa(it.id))(gtx) })
		})
		for _, from := range []int{49, 48, 47, 46, 39} {
			items = numbered(200)[from:]
			s.Frame()
			s.RunUntilIdle(t)
		}
		area, _ := s.Bounds(strconv.Itoa(50 + 3*first))
		tu.Equal(t, "the line of the item that was first", [2]int{area.Min.Y, area.Max.Y}, [2]int{0, 100})
	}
}

func TestAHeldCardDoesNotAllocate(t *testing.T) {
	var (
		board gioanim.Board[int, int]
		scene gioanim.Scene
	)
	columns := [2][]int{{0, 1}, {2, 3}}
	// A handle is a Tab stop, and Gio allocates to sort those.
	card := func(layout.Context, int) layout.Dimensions { return layout.Dimensions{Size: image.Pt(200, 40)} }
	lists := func(gtx layout.Context) layout.Dimensions {
		for c := range columns {
			board.List(c).LongPress = true
			placeAt(gtx, image.Pt(200*c, 0), func(gtx layout.Context) layout.Dimensions { return board.List(c).Layout(gtx, columns[c], itself, card) })
		}
		return layout.Dimensions{Size: gtx.Constraints.Max}
	}
	w := new(animtest.Window)
	w.Show(func(gtx layout.Context) layout.Dimensions {
		gtx.Constraints.Min = image.Point{}
		return scene.Layout(gtx, func(gtx layout.Context) layout.Dimensions { return board.Layout(gtx, lists, card) })
	})
	tu.NoAllocs(t, "at rest", w.Frame)
	w.Touch(f32.Pt(50, 20)).Hold(sec).MoveBy(f32.Pt(200, 9), 100*ms).Hold(sec).Wait()
	tu.Equal(t, "carrying", board.Moving(), true)
	tu.Equal(t, "allocations while it is held: Gio's for a pointer that is down", testing.AllocsPerRun(20, w.Frame), 1)
}
