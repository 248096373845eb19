package bench

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/charmbracelet/harmonica"

	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/spring"
)

const (
	ms = time.Millisecond
	// One spring for every pair: about 400 ms, with a bounce of 0.2.
	omega, ratio = 16.0, 0.8
)

var spec = spring.Physical(1, omega*omega, 2*ratio*omega)

// sink keeps the compiler from removing the work.
var sink float64

// deltas are frame times from 4 to 17 ms.
var deltas = func() (deltas [1024]time.Duration) {
	random := rand.New(rand.NewPCG(1, 1))
	for i := range deltas {
		deltas[i] = 4*ms + time.Duration(random.Int64N(int64(13*ms)))
	}
	return deltas
}()

// flip is a target that changes before any spring can rest.
func flip(frame int) float64 { return float64(frame >> 4 & 1 * 100) }

// pair runs both sides. Each does the work n times and returns its result.
func pair(b *testing.B, peer, brio func(n int) float64) {
	for i, side := range []func(int) float64{peer, brio} {
		b.Run("impl="+[]string{"peer", "brio"}[i], func(b *testing.B) {
			b.ReportAllocs()
			sink = side(b.N)
		})
	}
}

func harmonicaSteps(n int) float64 {
	var pos, vel float64
	for i := range n {
		pos, vel = harmonica.NewSpring(deltas[i%len(deltas)].Seconds(), omega, ratio).Update(pos, vel, flip(i))
	}
	return pos
}

func brioSteps(n int) float64 {
	s := spring.Spring{Spec: spec}
	for i := range n {
		s.Target = flip(i)
		s.Step(deltas[i%len(deltas)])
	}
	return s.Pos
}

func BenchmarkStep(b *testing.B) { pair(b, harmonicaSteps, brioSteps) }

// With a delta that never changes, harmonica solves the spring once.
func harmonicaFixedSteps(n int) float64 {
	var pos, vel float64
	h := harmonica.NewSpring(deltas[0].Seconds(), omega, ratio)
	for i := range n {
		pos, vel = h.Update(pos, vel, flip(i))
	}
	return pos
}

func brioFixedSteps(n int) float64 {
	var pos, vel float64
	fixed := spec.Fixed(deltas[0])
	for i := range n {
		pos, vel = fixed.Step(pos, vel, flip(i))
	}
	return pos
}

func BenchmarkFixedDelta(b *testing.B) { pair(b, harmonicaFixedSteps, brioFixedSteps) }

// swarm is many springs, with two sets of targets to go between.
type swarm struct {
	pos, vel []float64
	targets  [2][]float64
	frame    int
}

func newSwarm(size int) *swarm {
	s := &swarm{pos: make([]float64, size), vel: make([]float64, size), targets: [2][]float64{make([]float64, size), make([]float64, size)}}
	for i := range size {
		s.pos[i], s.vel[i], s.targets[0][i], s.targets[1][i] = 0, 1, float64(i+1), -float64(i+1)
	}
	return s
}

func (s *swarm) harmonica(n int) float64 {
	for range n {
		s.frame++
		h := harmonica.NewSpring(deltas[s.frame%len(deltas)].Seconds(), omega, ratio)
		pos := s.pos
		vel, target := s.vel[:len(pos)], s.targets[s.frame>>4&1][:len(pos)]
		for i := range pos {
			pos[i], vel[i] = h.Update(pos[i], vel[i], target[i])
		}
	}
	return s.pos[len(s.pos)-1]
}

func (s *swarm) brio(n int) float64 {
	for range n {
		s.frame++
		spec.StepAll(s.pos, s.vel, s.targets[s.frame>>4&1], deltas[s.frame%len(deltas)])
	}
	return s.pos[len(s.pos)-1]
}

func BenchmarkStepAll(b *testing.B) {
	for _, size := range []int{1000, 100_000, 1_000_000} {
		b.Run(fmt.Sprint("n=", size), func(b *testing.B) {
			pair(b, newSwarm(size).harmonica, newSwarm(size).brio)
			// A step reads 24 bytes of each spring and writes 16; copying 20 moves as many.
			from, to := make([]byte, 20*size), make([]byte, 20*size)
			for i := range from {
				from[i], to[i] = 1, 2
			}
			b.Run("impl=copy", func(b *testing.B) {
				for b.Loop() {
					copy(to, from)
				}
			})
		})
	}
}

// BenchmarkLeftRunning steps springs that came to rest an hour ago.
func BenchmarkLeftRunning(b *testing.B) {
	const hour = 60 * 60 * 60
	h := harmonica.NewSpring(harmonica.FPS(60), omega, ratio)
	pos, vel, s := 1.0, 0.0, spring.Spring{Spec: spec, Pos: 1}
	peer := func(n int) float64 {
		for range n {
			pos, vel = h.Update(pos, vel, 0)
		}
		return pos
	}
	brio := func(n int) float64 {
		for range n {
			s.Step(time.Second / 60)
		}
		return s.Pos
	}
	peer(hour)
	brio(hour)
	pair(b, peer, brio)
}

func TestSpringPairsAgree(t *testing.T) {
	for _, n := range []int{5, 21, 1000} {
		tu.Near(t, "Step", brioSteps(n+16), harmonicaSteps(n+16), 1e-8)
		tu.Near(t, "a fixed delta", brioFixedSteps(n+16), harmonicaFixedSteps(n+16), 1e-8)
		tu.Near(t, "StepAll", newSwarm(10).brio(n), newSwarm(10).harmonica(n), 1e-8)
	}
}
