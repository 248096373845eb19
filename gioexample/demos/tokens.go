package demos

import (
	"errors"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/tokens"
)

// A design system's file, as go:embed would give it.
const tokenFile = `{
  "slow": {"$type": "duration", "$value": "800ms"},
  "calm": {"$type": "transition", "$value": {
    "duration": "{slow}", "timingFunction": [0.2, 0, 0, 1]}},
  "playful": {"$value": "spring(500ms, 0.4)"}
}`

func loadMotions() (calm, playful gioanim.Motion, err error) {
	set, err := tokens.Parse([]byte(tokenFile))
	if err != nil {
		return calm, playful, err
	}
	calm, calmErr := set.Motion("calm")
	playful, playfulErr := set.Motion("playful")
	return calm, playful, errors.Join(calmErr, playfulErr)
}

var calm, playful, tokenErr = loadMotions()

type tokensDemo struct {
	a, b gioanim.Float
	play toggle
}

func (d *tokensDemo) Layout(gtx C) D {
	if tokenErr != nil {
		return label(12, coral, tokenErr.Error())(gtx)
	}
	to := pick[float32](d.play.on(gtx), 1, 0)
	return stage(gtx, pad(32, column(
		lane("calm", teal, d.a.To(gtx, to, calm)),
		lane("playful", coral, d.b.To(gtx, to, playful)),
	)), d.play.text("Compare"))
}
