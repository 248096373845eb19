package spring_test

import (
	"fmt"
	"math"
	"testing"
	"time"

	"pgregory.net/rapid"

	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/spring"
)

const ms = time.Millisecond

// run cuts a span into frames at a rate.
func run(span time.Duration, rate int, step func(time.Duration)) {
	for ; span > 0; span -= time.Second / time.Duration(rate) {
		step(min(span, time.Second/time.Duration(rate)))
	}
}

func TestReference(t *testing.T) {
	type reference struct {
		Mass, Stiffness, Damping, X0, V0, Target float64
		Times                                    []time.Duration `json:"t_ns"`
		X, V                                     []float64
	}
	for _, c := range tu.Cases[reference](t, "testdata/spring.json") {
		spec := spring.Physical(c.Mass, c.Stiffness, c.Damping)
		omega := math.Sqrt(c.Stiffness / c.Mass)
		tolerance := 1e-8 * (math.Abs(c.X0-c.Target) + math.Abs(c.V0)/omega)
		for i, dt := range c.Times {
			what := fmt.Sprintf("%v/%v/%v at %v", c.Mass, c.Stiffness, c.Damping, dt)
			s := spring.Spring{Spec: spec, Pos: c.X0, Vel: c.V0, Target: c.Target}
			s.Step(dt)
			tu.Near(t, what+": Pos", s.Pos, c.X[i], tolerance)
			tu.Near(t, what+": Vel", s.Vel, c.V[i], tolerance*omega)
			pos, vel := []float64{c.X0}, []float64{c.V0}
			spec.StepAll(pos, vel, []float64{c.Target}, dt)
			tu.Near(t, what+": StepAll pos", pos[0], c.X[i], tolerance)
			tu.Near(t, what+": StepAll vel", vel[0], c.V[i], tolerance*omega)
		}
	}
}

func TestSameAtEveryRate(t *testing.T) {
	for _, rate := range []int{24, 60, 120, 240, 1000} {
		s := spring.Spring{Spec: spring.Physical(1, 100, 10), Target: 1}
		run(100*ms, rate, s.Step)
		tu.Near(t, "Pos", s.Pos, 0.340300, 1e-6)
	}
}

func TestOneLongStepDoesNotExplode(t *testing.T) {
	s := spring.Spring{Spec: spring.Physical(1, 100, 10), Target: 1}
	s.Step(5 * time.Second)
	tu.Near(t, "Pos", s.Pos, 1, 1e-9)
}

func TestOverdampedCreepsWithoutSnapping(t *testing.T) {
	for damping, want := range map[float64]float64{130: 0.535982, 2500: 0.039195} {
		s := spring.Spring{Spec: spring.Physical(1, 100, damping), Target: 1}
		run(time.Second, 60, func(dt time.Duration) {
			before := s.Pos
			s.Step(dt)
			if s.Settle(0.001) || !(s.Pos > before) {
				t.Fatalf("damping %v went from %v to %v", damping, before, s.Pos)
			}
		})
		tu.Near(t, "Pos", s.Pos, want, 1e-6)
	}
}

func TestBouncingSpringRestsExactly(t *testing.T) {
	s := spring.Spring{Spec: spring.Bouncy(), Target: 1}
	want := s.SettlingTime(0.001)
	var elapsed time.Duration
	for ; !s.Settle(0.001); elapsed += ms {
		s.Step(ms)
	}
	tu.Equal(t, "state", s, spring.Spring{Spec: spring.Bouncy(), Pos: 1, Target: 1})
	tu.Equal(t, "settled after", elapsed, want.Truncate(ms)+ms)

	passing := spring.Spring{Pos: 1, Vel: 5, Target: 1}
	tu.Equal(t, "rest while passing through the target", passing.Settle(0.001), false)
	undamped := spring.Spring{Spec: spring.New(time.Second, 1), Target: 1}
	tu.Equal(t, "undamped settling time", undamped.SettlingTime(0.001), spring.Never)
}

func TestRetargetingIsContinuous(t *testing.T) {
	s := spring.Spring{Spec: spring.New(500*ms, 0.3), Target: 1}
	s.Step(100 * ms)
	before := s
	s.Target = -1
	s.Step(time.Microsecond)
	tu.Near(t, "Pos", s.Pos, before.Pos, 1e-5)
	tu.Near(t, "Vel", s.Vel, before.Vel, 1e-3)
}

func TestDurationAndBounce(t *testing.T) {
	k, c := spring.New(500*ms, 0.3).Constants()
	tu.Near(t, "stiffness", k, 157.91, 0.005)
	tu.Near(t, "damping", c, 17.59, 0.005)
	k, c = spring.New(500*ms, -0.5).Constants()
	tu.Near(t, "ratio", c/(2*math.Sqrt(k)), 2, 1e-12)
	k, c = spring.Spec{}.Constants()
	wantK, wantC := spring.New(300*ms, 0).Constants()
	tu.Near(t, "zero Spec", k/wantK+c/wantC, 2, 1e-12)
}

func TestCurveFollowsTheSpring(t *testing.T) {
	for _, spec := range []spring.Spec{{}, spring.Gentle(), spring.Snappy(), spring.Bouncy(), spring.Physical(1, 100, 2500)} {
		duration, curve := spec.Curve()
		s := spring.Spring{Spec: spec, Target: 1}
		s.Step(duration / 4)
		tu.Near(t, "a quarter in", curve(0.25), s.Pos, 1e-7)
		tu.Near(t, "before the snap", curve(1-1e-9), 1, 0.001)
		tu.Equal(t, "ends", [2]float64{curve(0), curve(1)}, [2]float64{0, 1})
	}
	duration, _ := spring.New(time.Second, 1).Curve()
	tu.Equal(t, "undamped duration", duration, 0)
}

func TestInvalidSpecsGoStraightToTheTarget(t *testing.T) {
	nan := math.NaN()
	for want, spec := range map[string]spring.Spec{
		"duration is 0s": spring.New(0, 0), "duration is -1s": spring.New(-time.Second, 0),
		"bounce is NaN": spring.New(ms, nan), "bounce is -1;": spring.New(ms, -1), "bounce is 1.5": spring.New(ms, 1.5),
		"mass is -2": spring.Physical(-2, 1, 1), "mass is 0": spring.Physical(0, 1, 1),
		"stiffness is 0": spring.Physical(1, 0, 1), "stiffness is +Inf": spring.Physical(1, math.Inf(1), 1),
		"damping is -3": spring.Physical(1, 1, -3), "damping is NaN": spring.Physical(1, 1, nan),
	} {
		tu.ErrorHas(t, spec.Validate(), want)
		s := spring.Spring{Spec: spec, Vel: 3, Target: 1}
		s.Step(ms)
		tu.Equal(t, want, [2]float64{s.Pos, s.Vel}, [2]float64{1, 0})
	}
	tu.NoError(t, spring.Spec{}.Validate())
}

func TestOddValuesNeverGiveNaN(t *testing.T) {
	odd := tu.OddFloats()
	for _, a := range odd {
		for _, b := range odd {
			for _, c := range odd {
				for _, dt := range tu.OddDurations() {
					what := fmt.Sprint(a, b, c, dt)
					for _, s := range []spring.Spring{
						{Spec: spring.Physical(a, b, c), Vel: 1, Target: 1},
						{Spec: spring.New(dt, a), Pos: b, Target: c},
						{Pos: a, Vel: b, Target: c},
					} {
						pos, vel := []float64{s.Pos}, []float64{s.Vel}
						s.Spec.StepAll(pos, vel, []float64{s.Target}, dt)
						s.Step(dt)
						tu.Finite(t, "Step "+what, s.Pos, s.Vel, pos[0], vel[0])
						s.Settle(a)
						tu.Finite(t, "Settle "+what, s.Pos, s.Vel)
					}
					body, decay := spring.Body{Pos: a, Vel: b, Accel: c}, spring.Decay{Friction: a, Pos: b, Vel: c}
					if decay.TimeTo(a) < 0 {
						t.Fatal("negative TimeTo", what)
					}
					body.Step(dt)
					decay.Step(dt)
					decay.Settle(b)
					tu.Finite(t, what, body.Pos, body.Vel, decay.Pos, decay.Vel, decay.Target(),
						spring.Smooth(a, b, dt, ms), spring.Smooth(a, b, ms, dt), spring.RubberBand(a, b))
				}
				duration, curve := spring.Physical(1, a, b).Curve()
				tu.Finite(t, "Curve", curve(c))
				s := spring.Spring{Pos: a, Vel: b}
				if duration < 0 || s.SettlingTime(c) < 0 {
					t.Fatal("negative time", a, b, c)
				}
			}
		}
	}
}

func TestNothingMovesWithoutTimeOrATarget(t *testing.T) {
	s := spring.Spring{Pos: 0.1, Vel: 2, Target: 1e6}
	for _, dt := range []time.Duration{0, -ms} {
		s.Step(dt)
	}
	s.Target = math.NaN()
	s.Step(ms)
	tu.Equal(t, "state", [2]float64{s.Pos, s.Vel}, [2]float64{0.1, 2})
}

func TestStepAllAgreesWithStep(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		springs := make([]spring.Spring, rapid.IntRange(0, 30).Draw(t, "springs"))
		var pos, vel, target []float64
		for i := range springs {
			s := spring.Spring{Pos: float64(i), Vel: 3, Target: -7}
			if field := rapid.IntRange(0, 20).Draw(t, "odd field"); field >= 18 {
				*[]*float64{&s.Pos, &s.Vel, &s.Target}[field-18] = rapid.SampledFrom(tu.OddFloats()).Draw(t, "odd value")
			}
			springs[i], pos, vel, target = s, append(pos, s.Pos), append(vel, s.Vel), append(target, s.Target)
		}
		spring.Spec{}.StepAll(pos, vel, target, 16*ms)
		for i, s := range springs {
			if s.Step(16 * ms); !(math.Abs(s.Pos-pos[i]) <= 1e-12*math.Abs(s.Pos) && math.Abs(s.Vel-vel[i]) <= 1e-12*math.Abs(s.Vel)) {
				t.Fatalf("spring %d: StepAll gave %v, %v; Step gave %v, %v", i, pos[i], vel[i], s.Pos, s.Vel)
			}
		}
	})
}

func TestStepAllPanicsOnUnequalSlices(t *testing.T) {
	defer func() { tu.ErrorHas(t, fmt.Errorf("%v", recover()), "StepAll", "pos has 2, vel 1") }()
	spring.Spec{}.StepAll(make([]float64, 2), make([]float64, 1), make([]float64, 2), ms)
}

func TestLongRunsStayOutOfSubnormals(t *testing.T) {
	for _, spec := range []spring.Spec{{}, spring.Bouncy(), spring.Physical(1, 100, 130)} {
		s, decay, smooth := spring.Spring{Spec: spec, Pos: 1}, spring.Decay{Vel: 1}, 1.0
		pos, vel, target := []float64{1, 0, 9, 1e9}, make([]float64, 4), []float64{0, 1, 0, 0}
		run(time.Hour, 60, func(dt time.Duration) {
			s.Step(dt)
			decay.Step(dt)
			spec.StepAll(pos, vel, target, dt)
			smooth = spring.Smooth(smooth, 0, 100*ms, dt)
			for _, x := range [...]float64{s.Pos, s.Vel, pos[0], vel[0], vel[1], decay.Vel, smooth} {
				if x != 0 && math.Abs(x) < 1e-300 {
					t.Fatalf("reached %v", x)
				}
			}
		})
	}
}

func drawSpring(t *rapid.T) spring.Spring {
	value := rapid.Float64Range(-1, 1)
	duration := time.Duration(rapid.IntRange(50, 3000).Draw(t, "duration")) * ms
	return spring.Spring{
		Spec: spring.New(duration, rapid.Float64Range(-0.95, 0.95).Draw(t, "bounce")),
		Pos:  value.Draw(t, "pos"), Vel: 10 * value.Draw(t, "vel"), Target: value.Draw(t, "target"),
	}
}

func drawDeltas(t *rapid.T) []time.Duration {
	delta := rapid.Map(rapid.Int64Range(0, int64(80*ms)), func(ns int64) time.Duration { return time.Duration(ns) })
	return rapid.SliceOfN(delta, 1, 200).Draw(t, "deltas")
}

func TestAnySplitGivesTheSameState(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start := drawSpring(t)
		after := func(deltas ...time.Duration) [7]float64 {
			s, smooth := start, start.Pos
			body, decay := spring.Body{Pos: s.Pos, Vel: s.Vel, Accel: s.Target}, spring.Decay{Pos: s.Pos, Vel: s.Vel}
			for _, dt := range deltas {
				s.Step(dt)
				body.Step(dt)
				decay.Step(dt)
				smooth = spring.Smooth(smooth, s.Target, 200*ms, dt)
			}
			return [7]float64{s.Pos, s.Vel, body.Pos, body.Vel, decay.Pos, decay.Vel, smooth}
		}
		deltas := drawDeltas(t)
		var span time.Duration
		for _, dt := range deltas {
			span += dt
		}
		split, whole := after(deltas...), after(span)
		for i := range split {
			if math.Abs(split[i]-whole[i]) > 1e-9 {
				t.Fatalf("split %v, whole %v", split, whole)
			}
		}
	})
}

func TestEnergyNeverGrowsAndEverySpringEnds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := drawSpring(t)
		k, _ := s.Spec.Constants()
		amplitude := func() float64 { return math.Hypot(s.Pos-s.Target, s.Vel/math.Sqrt(k)) }
		for _, dt := range drawDeltas(t) {
			before := amplitude()
			if s.Step(dt); amplitude() > before+1e-12 {
				t.Fatalf("amplitude grew from %v to %v", before, amplitude())
			}
		}
		s.Step(s.SettlingTime(1e-3) + ms)
		if !s.Settle(1e-3+1e-12) || s.Pos != s.Target || s.Vel != 0 {
			t.Fatalf("not at rest: %+v", s)
		}
	})
}

func TestNoAllocations(t *testing.T) {
	s, body, decay := spring.Spring{Target: 1}, spring.Body{Vel: 1}, spring.Decay{Vel: 100}
	pos, vel, target := make([]float64, 8), make([]float64, 8), []float64{1, 2, 3, 4, 5, 6, 7, 8}
	_, curve := spring.Bouncy().Curve()
	var tracker spring.Tracker
	var at time.Duration
	tu.NoAllocs(t, "a frame", func() {
		at += ms
		s.Step(ms)
		s.Settle(1e-3)
		spring.New(time.Second, 0).StepAll(pos, vel, target, ms)
		body.Step(ms)
		decay.Step(ms)
		decay.Settle(0.1)
		tracker.Add(at, spring.RubberBand(spring.Smooth(curve(0.5), decay.Target(), ms, ms), 100))
		tracker.Velocity(at)
	})
}
