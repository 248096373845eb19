package spring_test

import (
	"fmt"
	"testing"
	"time"

	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/spring"
)

// At 60 reports a second no two share one of Windows' ticks, but every fifteenth skips one.
func TestASkippedTickGivesAFairVelocity(t *testing.T) {
	const tick, speed = 15625 * time.Microsecond, 1000
	var tracker spring.Tracker
	for i := range 60 {
		at := time.Duration(i) * time.Second / 60
		told := at.Truncate(tick).Truncate(time.Millisecond)
		tracker.Add(told, speed*at.Seconds())
		if i >= 8 {
			tu.Near(t, fmt.Sprint("at report ", i), tracker.Velocity(told), speed, 200)
		}
	}
}
