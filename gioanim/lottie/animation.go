package lottie

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/brio-anim/brio/gioanim/lottie/internal/model"
)

// Animation is a Lottie file. It never changes, so any number of players, windows and
// goroutines can share one. The zero Animation is empty.
type Animation struct{ file model.File }

// Parse reads a Lottie file: JSON, or a .lottie archive, of which it takes the first animation
// unless the manifest names another. It opens no file and fetches no URL.
//
// If the file has features that cannot be played and would change its picture, the error is an [*UnsupportedError].
func Parse(data []byte) (*Animation, error) {
	file, err := model.Read(data)
	if err != nil {
		return nil, fmt.Errorf("lottie: %w", err)
	}
	a := &Animation{*file}
	if len(file.Causes) == 0 {
		return a, nil
	}
	refusal := &UnsupportedError{Animation: a}
	for _, cause := range file.Causes {
		refusal.Causes = append(refusal.Causes, Cause(cause))
	}
	return nil, refusal
}

// Duration returns how long the animation lasts.
func (a *Animation) Duration() time.Duration { return a.elapsed(a.file.Out) }

// Size returns the size at which it was designed, in the file's own units.
func (a *Animation) Size() image.Point {
	return image.Pt(int(math.Round(a.file.Size.X)), int(math.Round(a.file.Size.Y)))
}

// Colors returns the colours of its fills, strokes, gradients and solids, which [Player.Colors] can replace.
func (a *Animation) Colors() []color.NRGBA { return slices.Clone(a.file.Colors) }

// Marker is a moment that the designer named, or a stretch of time.
type Marker struct {
	Name string
	// At is its elapsed time. Duration is zero for a moment.
	At, Duration time.Duration
}

// Markers returns the markers, in order of time.
func (a *Animation) Markers() []Marker {
	var all []Marker
	for _, m := range a.file.Markers {
		all = append(all, a.timed(m))
	}
	return all
}

func (a *Animation) timed(m model.Marker) Marker {
	return Marker{m.Name, a.elapsed(m.Start), a.elapsed(m.End) - a.elapsed(m.Start)}
}

// marker returns the first marker of that name.
func (a *Animation) marker(name string) (Marker, bool) {
	for _, m := range a.file.Markers {
		if m.Name == name {
			return a.timed(m), true
		}
	}
	return Marker{}, false
}

func (a *Animation) elapsed(frame float64) time.Duration {
	if frame == a.file.In {
		return 0
	}
	return time.Duration(math.Round((frame - a.file.In) / a.file.Rate * float64(time.Second)))
}

// frame returns the frame to draw at an elapsed time. The end shows the last moment before it, since
// layers that last to the end are gone there.
func (a *Animation) frame(elapsed time.Duration) float64 {
	const moment = 0.001
	return max(a.file.In, min(a.file.In+elapsed.Seconds()*a.file.Rate, a.file.Out-moment))
}

// UnsupportedError is the refusal of a file whose picture would be wrong.
type UnsupportedError struct {
	// Causes is every reason, each once.
	Causes []Cause
	// Animation is the file without those features, for a program that wants to play it anyway.
	Animation *Animation
}

// Cause is a feature that cannot be played.
type Cause struct {
	// Feature is for people to read, such as "text" or "a luma matte".
	Feature string
	// Layer is the name of the layer that has it or, for one with no name, its number, as in "#3".
	Layer string
}

// Error lists the features, each with its layers.
func (e *UnsupportedError) Error() string {
	var features []string
	layers := map[string][]string{}
	for _, c := range e.Causes {
		if layers[c.Feature] == nil {
			features = append(features, c.Feature)
		}
		layers[c.Feature] = append(layers[c.Feature], fmt.Sprintf("%.80q", c.Layer))
	}
	for i, feature := range features {
		noun := " in layer "
		if len(layers[feature]) > 1 {
			noun = " in layers "
		}
		features[i] += noun + strings.Join(layers[feature], ", ")
	}
	return "lottie: cannot play " + strings.Join(features, "; ")
}
