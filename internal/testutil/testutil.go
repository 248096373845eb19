// Package testutil holds the assertions and odd inputs that brio's tests share.
package testutil

import (
	"encoding/json"
	"math"
	"os"
	"strings"
	"testing"
	"time"
)

// Failer is the part of a test that a check needs. A property test's T has it too.
type Failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// OddFloats returns the values that every float parameter is tried against.
func OddFloats() []float64 {
	return []float64{
		math.NaN(), math.Inf(1), math.Inf(-1), 0, -1, 0.5, 1, 1e30,
		math.MaxFloat64, -math.MaxFloat64, math.SmallestNonzeroFloat64,
	}
}

// OddDurations returns the values that every duration parameter is tried against.
func OddDurations() []time.Duration {
	return []time.Duration{math.MinInt64, -time.Second, -1, 0, 1, time.Second, math.MaxInt64 - 1, math.MaxInt64}
}

// Near fails unless got is within tolerance of want.
func Near[T ~float32 | ~float64](t Failer, what string, got, want T, tolerance float64) {
	t.Helper()
	if !(math.Abs(float64(got)-float64(want)) <= tolerance) {
		t.Fatalf("%s = %v, want %v within %g", what, got, want, tolerance)
	}
}

// Equal fails unless got is want.
func Equal[T comparable](t Failer, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s = %v, want %v", what, got, want)
	}
}

// Finite fails if a value is NaN or infinite.
func Finite[T ~float32 | ~float64](t testing.TB, what string, values ...T) {
	t.Helper()
	for _, v := range values {
		if math.IsNaN(float64(v)) || math.IsInf(float64(v), 0) {
			t.Fatalf("%s gave %v", what, values)
		}
	}
}

// ErrorHas fails unless err is an error whose text holds each of the parts.
func ErrorHas(t testing.TB, err error, parts ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("no error, want one with %q", parts)
	}
	for _, part := range parts {
		if !strings.Contains(err.Error(), part) {
			t.Fatalf("error %q lacks %q", err, part)
		}
	}
}

// NoError fails if err is not nil.
func NoError(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// NoAllocs fails if f allocates.
func NoAllocs(t testing.TB, what string, f func()) {
	t.Helper()
	if n := testing.AllocsPerRun(20, f); n != 0 {
		t.Fatalf("%s makes %v allocations, want none", what, n)
	}
}

// Cases reads a file of reference values.
func Cases[T any](t testing.TB, path string) []T {
	t.Helper()
	data, err := os.ReadFile(path)
	NoError(t, err)
	var file struct{ Cases []T }
	NoError(t, json.Unmarshal(data, &file))
	if len(file.Cases) == 0 {
		t.Fatalf("%s holds no cases", path)
	}
	return file.Cases
}
