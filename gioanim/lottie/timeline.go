package lottie

import (
	"time"

	"github.com/brio-anim/brio/tween"
)

// part is the stretch of an animation that a player plays.
type part struct{ start, end time.Duration }

func (p part) length() time.Duration { return p.end - p.start }

// timeline returns what times a part: its markers, and a track that moves just while the picture
// changes. Nothing reads the track's value. It tells the player when it can sleep.
func (a *Animation) timeline(p part, loops bool) tween.Timeline {
	keys := []tween.Key[float64]{{}}
	for i, change := range a.file.Changes {
		start, end := max(a.elapsed(change.Start), p.start), min(a.elapsed(change.End), p.end)
		if start <= end && end > p.start && start < p.end {
			before := keys[len(keys)-1].Value
			keys = append(keys, tween.Key[float64]{At: start - p.start, Value: before}, tween.Key[float64]{At: end - p.start, Value: float64(i + 1)})
		}
	}
	clips := []tween.Clip{tween.Hold(p.length())}
	// Keys in order, and clips of no negative length, give no error.
	if len(keys) > 1 {
		changes, _ := tween.NewKeyframes(tween.Lerp[float64], keys...)
		clips = append(clips, changes.Track(new(float64)))
	}
	for _, m := range a.Markers() {
		if m.At >= p.start && m.At <= p.end {
			// A loop's end is the next lap's start, so a marker there is kept just inside its own lap.
			at := m.At - p.start
			if loops {
				at = min(at, p.length()-1)
			}
			clips = append(clips, tween.Marker(m.Name).After(at))
		}
	}
	clip := tween.Together(clips...)
	if loops {
		clip = clip.Repeat(tween.Forever, tween.Normal)
	}
	timeline, _ := tween.NewTimeline(clip)
	return timeline
}
