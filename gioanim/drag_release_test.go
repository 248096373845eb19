package gioanim_test

import (
	"math"
	"testing"

	"gioui.org/f32"
	"gioui.org/io/pointer"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestAimChoosesWhereAReleaseGoes(t *testing.T) {
	nan := float32(math.NaN())
	for answer, want := range map[float32]float32{123: 123, 900: 800, nan: 400} {
		var seen []gioanim.Throw
		s := sceneStage()
		c := newCard(s, gioanim.Drag{Max: f32.Pt(800, 0), Snaps: along(0, 400), Aim: func(t gioanim.Throw) f32.Point {
			seen = append(seen, t)
			return f32.Pt(answer, 0)
		}})
		flickCard(s, c, 840, 200*ms)
		s.RunUntilIdle(t)
		tu.Equal(t, "at rest", c.Value().X, want)
		tu.Equal(t, "calls", len(seen), 1)
		tu.Equal(t, "the throw", c.Throw(), seen[0])
		tu.Equal(t, "from, and cancelled", seen[0].From == f32.Point{} && !seen[0].Cancelled, true)
		tu.Near(t, "velocity", seen[0].Velocity.X, 840, 1)
		tu.Near(t, "rest", seen[0].Rest.X, 368, 0.5)
	}
}

func TestAThrowTellsOfACancel(t *testing.T) {
	s := sceneStage()
	c := newCard(s, gioanim.Drag{Snaps: along(100, 400)})
	c.Jump(f32.Pt(100, 0))
	s.Frame()
	s.Touch(f32.Pt(150, 50)).MoveBy(f32.Pt(250, 0), 200*ms).Wait()
	s.Queue(pointer.Event{Kind: pointer.Cancel})
	tu.Equal(t, "the throw", c.Throw(), gioanim.Throw{From: f32.Pt(100, 0), Rest: f32.Pt(350, 0), Cancelled: true})
	s.RunUntilIdle(t)
	tu.Equal(t, "at rest", c.Value().X, 100)
}

func TestNoCoastRestsWhereItIsLetGo(t *testing.T) {
	for want, snaps := range map[float32][]f32.Point{168: nil, 100: along(100, 300)} {
		s := sceneStage()
		c := newCard(s, gioanim.Drag{NoCoast: true, Snaps: snaps})
		flickCard(s, c, 840, 200*ms)
		tu.Equal(t, "moving", c.Moving(), snaps != nil)
		tu.Near(t, "the throw's velocity", c.Throw().Velocity.X, 840, 1)
		s.RunUntilIdle(t)
		tu.Equal(t, "at rest, and arrivals", [2]float32{c.Value().X, float32(c.arrivals)}, [2]float32{want, 1})
	}
}
