package lottie_test

import (
	"testing"

	"github.com/brio-anim/brio/gioanim/lottie"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestAnImageWithNoAssetIsNamed(t *testing.T) {
	_, err := lottie.Parse([]byte(`{"v":"5.7.0","fr":50,"ip":0,"op":9,"w":9,"h":9,"layers":[{"ty":2,"ip":0,"op":9,"ks":{},"refId":"logo"}]}`))
	tu.ErrorHas(t, err, `"logo"`)
}
