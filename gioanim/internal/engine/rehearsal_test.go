package engine_test

import (
	"strings"
	"testing"
	"time"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/engine"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestRehearsalKeepsOnlyTheLayoutThatIsDrawn(t *testing.T) {
	// Each letter of a script is a layout that adds itself to the state, and is disabled if it is a capital.
	// A dot is a layout that alters nothing, ! is Keep, and a space starts a frame.
	for script, want := range map[string]string{
		"a b c":  "abc",
		"abc":    "c",
		"ab cd":  "bd",
		"Ab":     "b",
		"AB":     "B",
		"aB":     "a",
		"aBCd":   "d",
		"aB c":   "ac",
		"a B":    "aB",
		"a.":     "",
		".ab":    "b",
		"a ..":   "a",
		"a!b":    "ab",
		"a!bc d": "acd",
	} {
		var (
			s     scene
			r     engine.Rehearsal[string]
			state string
		)
		plain := engine.Plain[string]{Of: &state}
		for _, layouts := range strings.Fields(script) {
			s.frame(10*ms, func(enabled *layout.Context) {
				for i, letter := range layouts {
					gtx := *enabled
					if letter == '!' {
						r.Keep(plain)
						continue
					}
					if letter >= 'A' && letter <= 'Z' {
						gtx = gtx.Disabled()
					}
					take := r.Begin(&gtx, plain, letter != '.')
					tu.Equal(t, script+": again", take.Again, i > 0)
					state += strings.Trim(string(letter), ".")
					r.End(plain, take)
				}
			})
		}
		tu.Equal(t, script, state, want)
	}
}

// forgetful counts the snapshots that it is told to forget.
type forgetful struct {
	engine.Plain[int]
	forgotten int
}

func (f *forgetful) Forget(*int) { f.forgotten++ }

func TestRehearsalLetsGoOfItsSnapshots(t *testing.T) {
	var s scene
	var r engine.Rehearsal[int]
	state := &forgetful{Plain: engine.Plain[int]{Of: new(int)}}
	lay := func(gtx layout.Context, alters bool) { r.End(state, r.Begin(&gtx, state, alters)) }
	s.frame(10*ms, func(gtx *layout.Context) {
		lay(*gtx, true)
		lay(gtx.Disabled(), true)
		tu.Equal(t, "after a late measurement", state.forgotten, 1)
	})
	s.frame(10*ms, func(gtx *layout.Context) {
		lay(*gtx, false)
		tu.Equal(t, "in a frame at rest", state.forgotten, 2)
		tu.Equal(t, "initial state at rest", r.Initial(), nil)
		lay(*gtx, true)
		r.Keep(state)
		tu.Equal(t, "after Keep", state.forgotten, 3)
	})
}

func TestTheLayoutThatIsDrawnDecidesTheRequest(t *testing.T) {
	type take struct {
		enabled bool
		wait    time.Duration
	}
	for name, c := range map[string]struct {
		takes []take
		want  time.Duration
	}{
		"a measurement's is withdrawn":   {[]take{{false, 0}, {true, engine.Never}}, engine.Never},
		"a measurement's is put off":     {[]take{{false, 0}, {true, sec}}, sec},
		"a late measurement has no say":  {[]take{{true, sec}, {false, 0}}, sec},
		"a widget that is only disabled": {[]take{{false, sec}}, sec},
		"a retake's replaces the first":  {[]take{{true, 0}, {true, sec}}, sec},
	} {
		var s scene
		var r engine.Rehearsal[struct{}]
		body := func(enabled *layout.Context) {
			for _, take := range c.takes {
				gtx := *enabled
				if !take.enabled {
					gtx = gtx.Disabled()
				}
				r.Begin(&gtx, nil, false)
				r.Request(&gtx, take.wait)
			}
		}
		s.frame(10*ms, body) // The first frame cannot foresee a retake.
		tu.Equal(t, name, s.frame(10*ms, body), c.want)
	}
}

func TestAnOldReservationIsNotTakenForAnothers(t *testing.T) {
	var s scene
	var a, b engine.Rehearsal[struct{}]
	reserve := func(gtx layout.Context, r *engine.Rehearsal[struct{}], wait time.Duration) {
		r.Begin(&gtx, nil, false)
		r.Request(&gtx, wait)
	}
	s.frame(10*ms, func(gtx *layout.Context) { reserve(gtx.Disabled(), &a, 0) })
	tu.Equal(t, "wait", s.frame(10*ms, func(gtx *layout.Context) {
		reserve(gtx.Disabled(), &b, sec)
		reserve(gtx.Disabled(), &a, engine.Never)
	}), sec)
}
