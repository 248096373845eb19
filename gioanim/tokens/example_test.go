package tokens_test

import (
	"fmt"
	"log"
	"time"

	"github.com/brio-anim/brio/gioanim/tokens"
)

func Example() {
	system := []byte(`{
		"duration": {"$type": "duration", "short": {"$value": {"value": 200, "unit": "ms"}}},
		"easing": {"$type": "cubicBezier", "enter": {"$value": [0, 0, 0.2, 1]}},
		"menu": {"$type": "transition", "$value": {"duration": "{duration.short}", "timingFunction": "{easing.enter}"}}
	}`)
	brand := []byte(`{"duration": {"short": {"$value": "150ms"}}}`)
	set, err := tokens.Parse(system, brand)
	if err != nil {
		log.Fatal(err)
	}
	menu, err := set.Motion("menu") // Give it to a value's To, or to a Presence.
	fmt.Println(menu.Validate(), err)
	fmt.Println(set.Duration("duration.short"))
	_, err = set.Curve("menu")
	fmt.Println(err)
	// Output:
	// <nil> <nil>
	// 150ms <nil>
	// tokens: "menu": its type is "transition", not cubicBezier
}

func ExampleSet_Mode() {
	set, err := tokens.Parse([]byte(`{"pace": {"$value": {"full": "200ms", "reduced": "0ms"}}}`))
	if err != nil {
		log.Fatal(err)
	}
	_, err = set.Duration("pace")
	fmt.Println(err)
	fmt.Println(set.Mode("full").Duration("pace"))
	// Output:
	// tokens: "pace": it has a value for each of the modes "full", "reduced"; choose one with Set.Mode
	// 200ms <nil>
}

func ExampleSet_Number() {
	set, err := tokens.Parse([]byte(`{"pace": {"$type": "number", "$value": 150}}`))
	if err != nil {
		log.Fatal(err)
	}
	milliseconds, err := set.Number("pace")
	fmt.Println(time.Duration(milliseconds*float64(time.Millisecond)), err)
	// Output: 150ms <nil>
}
