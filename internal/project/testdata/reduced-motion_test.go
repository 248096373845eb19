package docs

import (
	"testing"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestTheUsersChoiceGoesBeforeTheSystems(t *testing.T) {
	for choice, want := range map[string]bool{"system": true, "less": true, "full": false} {
		system, own, reduced := gioanim.Scene{ReducedMotion: choice != "less"}, gioanim.Scene{}, false
		applyChoice(&own, choice)
		screen(func(gtx C) {
			system.Layout(gtx, func(gtx C) D {
				return own.Layout(gtx, func(gtx C) D {
					reduced = gioanim.ReducedMotion(gtx)
					return D{}
				})
			})
		})
		tu.Equal(t, choice, reduced, want)
	}
}
