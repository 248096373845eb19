package lottie

import "reflect"

// Drawn returns the numbers in the last frame's figures, colours and transforms.
func (p *Player) Drawn() []float64 {
	renderer := reflect.ValueOf(&p.renderer).Elem()
	return numbers(numbers(nil, renderer.FieldByName("steps")), renderer.FieldByName("nodes"))
}

func numbers(all []float64, v reflect.Value) []float64 {
	switch v.Kind() {
	case reflect.Float32, reflect.Float64:
		return append(all, v.Float())
	case reflect.Uint8:
		return append(all, float64(v.Uint()))
	case reflect.Slice:
		for i := range v.Len() {
			all = numbers(all, v.Index(i))
		}
	case reflect.Struct:
		for i := range v.NumField() {
			all = numbers(all, v.Field(i))
		}
	}
	return all
}

// Textures returns how many gradients the player keeps.
func (p *Player) Textures() int {
	return reflect.ValueOf(&p.renderer).Elem().FieldByName("gradients").FieldByName("textures").Len()
}
