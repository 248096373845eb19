package lottie

import (
	"math"
	"reflect"
)

// DrawsFinitely reports whether every number that the last frame gave to Gio is finite.
func (p *Player) DrawsFinitely() bool {
	renderer := reflect.ValueOf(&p.renderer).Elem()
	return finite(renderer.FieldByName("steps")) && finite(renderer.FieldByName("nodes"))
}

func finite(v reflect.Value) bool {
	all := true
	switch v.Kind() {
	case reflect.Float32, reflect.Float64:
		return math.Abs(v.Float()) <= math.MaxFloat32
	case reflect.Slice:
		for i := range v.Len() {
			all = all && finite(v.Index(i))
		}
	case reflect.Struct:
		for i := range v.NumField() {
			all = all && finite(v.Field(i))
		}
	}
	return all
}
