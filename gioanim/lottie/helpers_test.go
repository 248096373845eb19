package lottie_test

import (
	"fmt"
	"image"
	"image/color"
	"os"
	"strings"
	"testing"
	"time"

	"gioui.org/layout"
	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/animtest"
	"github.com/brio-anim/brio/gioanim/animtest/film"
	"github.com/brio-anim/brio/gioanim/lottie"
	tu "github.com/brio-anim/brio/internal/testutil"
)

type (
	C = layout.Context
	D = layout.Dimensions
)

const ms = time.Millisecond

// row gives the colours at some values of x.
type row map[int]color.NRGBA

var (
	red   = color.NRGBA{R: 255, A: 255}
	green = color.NRGBA{G: 255, A: 255}
	blue  = color.NRGBA{B: 255, A: 255}
	white = color.NRGBA{R: 255, G: 255, B: 255, A: 255}
)

// Parts of files.
const (
	square   = `{"ty":"rc","p":{"k":[5,50]},"s":{"k":[10,100]}}`
	cover    = `{"ty":"rc","p":{"k":[50,50]},"s":{"k":[100,100]}}`
	redFill  = `{"ty":"fl","c":{"k":[1,0,0]}}`
	redShape = `"ty":4,"shapes":[` + square + `,` + redFill + `]`
	redCover = `"ty":4,"shapes":[` + cover + `,` + redFill + `]`
	// slider is a red bar, 10 wide, whose left edge is at its frame's number.
	slider = `{` + redShape + `,"ks":{"p":{"k":[{"t":0,"s":[0,0]},{"t":100,"s":[100,0]}]}}}`
)

// file is an animation of 100 by 100 with a frame every 10 ms, for a second. more is further keys, each followed by a comma.
func file(more string, layers ...string) string {
	return fmt.Sprintf(`{"fr":100,"ip":0,"op":100,"w":100,"h":100,%s"layers":[%s]}`, more, strings.Join(layers, ","))
}

func parse(t testing.TB, text string) *lottie.Animation {
	t.Helper()
	a, err := lottie.Parse([]byte(text))
	tu.NoError(t, err)
	return a
}

func read(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	tu.NoError(t, err)
	return string(data)
}

func contextOf(ops *op.Ops, side int) C {
	ops.Reset()
	return C{Ops: ops, Constraints: layout.Exact(image.Pt(side, side)), Now: time.Unix(1, 0)}
}

// stage shows a player in a Scene, at 100 Hz.
type stage struct {
	animtest.Window
	scene  gioanim.Scene
	player lottie.Player
	// events is what the player has reported, as in "a@200ms" and "done@1s".
	events []string
	act    func(gtx C)
}

func newStage(t testing.TB, text string) *stage {
	return &stage{Window: animtest.Window{Size: image.Pt(100, 100), Rate: 100}, player: lottie.Player{Animation: parse(t, text)}}
}

func (s *stage) show() *stage {
	s.Show(func(gtx C) D {
		return s.scene.Layout(gtx, func(gtx C) D {
			if act := s.act; act != nil {
				s.act = nil
				act(gtx)
			}
			for e, ok := s.player.Event(gtx); ok; e, ok = s.player.Event(gtx) {
				if e.Done {
					e.Marker = "done"
				}
				s.events = append(s.events, fmt.Sprint(e.Marker, "@", e.At))
			}
			return s.player.Layout(gtx)
		})
	})
	return s
}

// do acts in a frame of its own.
func (s *stage) do(act func(gtx C)) {
	s.act = act
	s.Frame()
}

func (s *stage) holdAt(at time.Duration) *stage {
	s.do(func(gtx C) {
		s.player.Pause(gtx)
		s.player.Seek(gtx, at)
	})
	return s
}

func (s *stage) wantElapsed(t *testing.T, want time.Duration) {
	t.Helper()
	tu.Near(t, "the elapsed time", s.player.Elapsed().Seconds(), want.Seconds(), 1e-4)
}

func (s *stage) wantEvents(t *testing.T, want string) {
	t.Helper()
	tu.Equal(t, "the events", strings.Join(s.events, " "), want)
	s.events = nil
}

func (s *stage) picture(t testing.TB) *image.RGBA {
	t.Helper()
	picture, err := film.Image(&s.Window)
	tu.NoError(t, err)
	return picture
}

// wantRow checks colours along the middle of the window.
func (s *stage) wantRow(t *testing.T, want row) {
	t.Helper()
	picture := s.picture(t)
	for x, c := range want {
		got := picture.RGBAAt(x, 50)
		if max(distance(got.R, c.R), distance(got.G, c.G), distance(got.B, c.B)) > 4 {
			t.Fatalf("at x = %d the colour is %v, want %v", x, got, c)
		}
	}
}

// wantBar checks where the slider is drawn.
func (s *stage) wantBar(t *testing.T, left int) {
	t.Helper()
	want := row{left: red}
	if left > 0 {
		want[left-1] = white
	}
	if left < 90 {
		want[left+9], want[left+10] = red, white
	}
	s.wantRow(t, want)
}

func distance(a, b uint8) int { return int(max(a, b) - min(a, b)) }
