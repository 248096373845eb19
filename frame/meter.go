package frame

import (
	"time"

	"github.com/brio-anim/brio/internal/nanos"
)

const (
	defaultWindow = 120
	defaultBudget = time.Second / 60
)

// Stats describes one window of frames.
type Stats struct {
	// FPS is the mean rate, in frames per second.
	FPS float64
	// Worst is the longest frame, which is the one people see.
	Worst time.Duration
	// Mean is the mean frame.
	Mean time.Duration
	// Late counts the frames that took over one and a half times the budget.
	Late int
}

// Meter measures frames in consecutive windows.
type Meter struct {
	// Window is the number of frames in a window. Zero or less means 120.
	Window int
	// Budget is the display's refresh interval. Zero or less means 1/60 s.
	Budget time.Duration

	frames, late int
	total, worst time.Duration
}

// Add records one unclamped delta, such as [Clock.RawDelta]. When that completes a
// window it returns the window's statistics and true. A delta of zero or less
// is not a frame, and is ignored.
func (m *Meter) Add(rawDelta time.Duration) (Stats, bool) {
	if rawDelta <= 0 {
		return Stats{}, false
	}
	window, budget := m.Window, m.Budget
	if window <= 0 {
		window = defaultWindow
	}
	if budget <= 0 {
		budget = defaultBudget
	}
	m.frames++
	m.total = nanos.Add(m.total, rawDelta)
	m.worst = max(m.worst, rawDelta)
	// Half a budget of slack tells a missed refresh from jitter.
	if rawDelta-budget > budget/2 {
		m.late++
	}
	if m.frames < window {
		return Stats{}, false
	}
	stats := Stats{
		FPS:   float64(m.frames) / m.total.Seconds(),
		Worst: m.worst,
		Mean:  m.total / time.Duration(m.frames),
		Late:  m.late,
	}
	*m = Meter{Window: m.Window, Budget: m.Budget}
	return stats, true
}
