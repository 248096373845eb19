package shape_test

import (
	"fmt"
	"testing"

	"github.com/brio-anim/brio/gioanim/shape"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestADataURIIsRefusedByName(t *testing.T) {
	_, err := shape.Parse(`data:image/svg+xml,%3Csvg viewBox='0 0 9 9'%3E%3Cpath fill='none' d='M1 1h7v7z'/%3E%3C/svg%3E`, "")
	tu.ErrorHas(t, err, "data URI")
}

func TestAWideGamutColourGivesWayToItsFallback(t *testing.T) {
	const icon = `<svg viewBox="0 0 9 9"><path d="M0 0h9v9z" style="%sfill:color(display-p3 1 0 0)"/></svg>`
	_, err := shape.Parse(fmt.Sprintf(icon, "fill:#F00;"), "")
	tu.NoError(t, err)
	_, err = shape.Parse(fmt.Sprintf(icon, ""), "")
	tu.ErrorHas(t, err, "display-p3")
}
