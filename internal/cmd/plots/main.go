// Plots prints the chart of easing curves that the docs show, as SVG.
package main

import (
	"fmt"
	"log"
	"strings"

	"github.com/brio-anim/brio/tween/ease"
)

const (
	columns               = 6
	cellWidth, cellHeight = 140, 130
	// The unit square within a cell.
	left, floor, width, height = 15, 92, 110, 62
	samples                    = 110
)

func main() {
	var names []string
	for _, family := range strings.Fields("Quad Cubic Quart Quint Sine Expo Circ Back Elastic Bounce Square") {
		names = append(names, "In"+family, "Out"+family, "InOut"+family)
	}
	names = append(names, strings.Fields(`Linear StepStart StepEnd Standard StandardAccelerate StandardDecelerate
		Emphasized EmphasizedAccelerate EmphasizedDecelerate Ease EaseIn EaseOut EaseInOut`)...)

	fmt.Printf(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="sans-serif" font-size="11" text-anchor="middle">`+"\n",
		columns*cellWidth, (len(names)+columns-1)/columns*cellHeight)
	fmt.Println(`<rect width="100%" height="100%" fill="#fff"/>`)
	for i, name := range names {
		curve, err := ease.Parse(name)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf(`<g transform="translate(%d %d)"><rect x="%d" y="%d" width="%d" height="%d" fill="#f3f2ee"/>`,
			i%columns*cellWidth, i/columns*cellHeight, left, floor-height, width, height)
		fmt.Print(`<polyline fill="none" stroke="#4b47d6" stroke-width="2" stroke-linejoin="round" points="`)
		for s := range samples + 1 {
			t := float64(s) / samples
			fmt.Printf("%.0f,%.1f ", left+width*t, floor-height*curve(t))
		}
		fmt.Printf(`"/><text x="%d" y="%d" fill="#1d1e2c">%s</text></g>`+"\n", cellWidth/2, cellHeight-8, name)
	}
	fmt.Println("</svg>")
}
