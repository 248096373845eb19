package path_test

import (
	"strings"
	"testing"

	"github.com/brio-anim/brio/internal/path"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestPathDataIsFoundAmongOtherQuotes(t *testing.T) {
	for _, text := range []string{
		`<path id="CI" title="Côte d'Ivoire" d="M0 0L3 4"/>`,
		`<path d="M0 0L3 4"><title>Côte d'Ivoire</title></path>`,
		`<!-- don't edit --><path d="M0 0L3 4"/>`,
		`{d:"M0 0L3 4"}`, `{"fill": "red", "d": "M0 0L3 4"}`, `'<path d="M0 0L3 4"/>'`,
	} {
		p, err := path.Parse(text)
		tu.NoError(t, err)
		tu.Equal(t, text, p.Length(), 5)
	}
}

func TestWhatWouldChangeAPastedPathIsRefused(t *testing.T) {
	for text, cause := range map[string]string{
		"\"M0 0h3\" +\n\"v4\"": "goes on after",
		`d="M0 0h3" v4`:        "goes on after",
		`<group android:scaleX="2"><path android:pathData="M0,0L3,4"/></group>`: "scaleX",
		`<Circle r="10"/><Path d="M0 0L3 4"/>`:                                  "<Circle",
		`<motion.path d="M0 0L3 4"/><motion.circle r="10"/>`:                    "motion.circle",
		`<path style="transform: scale(2)" d="M0 0L3 4"/>`:                      "transform",
	} {
		if _, err := path.Parse(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: the error is %v, want %q", text, err, cause)
		}
	}
}
