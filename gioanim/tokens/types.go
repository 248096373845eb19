package tokens

import (
	"fmt"
	"slices"

	"github.com/brio-anim/brio/internal/scan"
)

// valueType is a type of the format that can be asked for.
type valueType uint8

const (
	anyType valueType = iota
	durationType
	curveType
	transitionType
	numberType
)

var valueTypes = [...]struct {
	name string
	// spellings holds what tools call the type, as scan.Letters gives it.
	spellings []string
	// parts holds the keys by which an object is known as a value of the type.
	parts []string
}{
	durationType:   {"duration", []string{"duration", "time"}, []string{"value", "unit"}},
	curveType:      {"cubicBezier", []string{"cubicbezier"}, []string{"x1"}},
	transitionType: {"transition", []string{"transition", "customtransition"}, []string{"duration", "timingFunction", "stiffness"}},
	numberType:     {name: "number"},
}

// otherTypes holds the format's types that are no part of a motion.
var otherTypes = []string{"color", "dimension", "fontfamily", "fontweight", "strokestyle", "border", "shadow", "gradient", "typography"}

// check refuses a type that is known to be another. One such as "string" or "other" leaves it to the value.
func (t valueType) check(written string) error {
	spelling := scan.Letters(written)
	isOther := slices.Contains(otherTypes, spelling)
	for other := durationType; other <= transitionType && t != numberType; other++ {
		isOther = isOther || other != t && slices.Contains(valueTypes[other].spellings, spelling)
	}
	if isOther && t != anyType {
		return fmt.Errorf("its type is %s, not %s", scan.Quote(written), valueTypes[t].name)
	}
	return nil
}

// fits reports whether an object is a value of the type.
func (t valueType) fits(o object) bool {
	if t == anyType {
		return durationType.fits(o) || curveType.fits(o) || transitionType.fits(o)
	}
	return has(o, valueTypes[t].parts...)
}
