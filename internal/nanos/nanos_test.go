package nanos_test

import (
	"fmt"
	"math/big"
	"testing"
	"time"

	"github.com/brio-anim/brio/internal/nanos"
	tu "github.com/brio-anim/brio/internal/testutil"
)

const ms = time.Millisecond

func saturated(exact *big.Int) time.Duration {
	switch {
	case exact.IsInt64():
		return time.Duration(exact.Int64())
	case exact.Sign() > 0:
		return nanos.Max
	}
	return nanos.Min
}

func TestArithmeticIsExactUntilItSaturates(t *testing.T) {
	for _, a := range tu.OddDurations() {
		for _, b := range tu.OddDurations() {
			x, y := big.NewInt(int64(a)), big.NewInt(int64(b))
			tu.Equal(t, fmt.Sprint(a, " + ", b), nanos.Add(a, b), saturated(new(big.Int).Add(x, y)))
			tu.Equal(t, fmt.Sprint(a, " - ", b), nanos.Sub(a, b), saturated(new(big.Int).Sub(x, y)))
			if a >= 0 && b >= 0 {
				tu.Equal(t, fmt.Sprint(a, " × ", int64(b)), nanos.Times(a, int64(b)), saturated(new(big.Int).Mul(x, y)))
			}
		}
	}
}

func TestScalingRoundsSoThatNoSleepIsShort(t *testing.T) {
	tu.Equal(t, "to the nearest", nanos.Scale(5, 0.75), 4)
	tu.Equal(t, "back, rounded up", nanos.Unscale(10, 3), 4)
	tu.Equal(t, "a rate of 1", nanos.Scale(nanos.Max-1, 1), nanos.Max-1)
	tu.Equal(t, "too long", nanos.Scale(nanos.Max/2, 3), nanos.Max)
	tu.Equal(t, "never, at any rate", nanos.Unscale(nanos.Max, 1000), nanos.Max)
}

func TestAFractionStaysBelowOne(t *testing.T) {
	tu.Equal(t, "a quarter", nanos.Fraction(ms, 4*ms), 0.25)
	tu.Equal(t, "the last nanosecond is below 1", nanos.Fraction(nanos.Max-1, nanos.Max) < 1, true)
}
