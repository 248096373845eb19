package motiontext

import (
	"slices"
	"strings"
	"time"

	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/internal/scan"
	"github.com/brio-anim/brio/spring"
)

// springSettings names the arguments of spring(). The first two need no name.
var springSettings = []string{"duration", "bounce", "stiffness", "damping", "ratio", "mass"}

// startsWithConstants reports whether a text starts with two numbers that cannot
// be a duration and a bounce, which is at most 1.
func startsWithConstants(text string) bool {
	first := strings.TrimLeft(text, scan.Spaces)
	rest := strings.TrimLeft(first, scan.Digits+".")
	gap := rest
	if afterComma, found := strings.CutPrefix(strings.TrimLeft(rest, scan.Spaces), ","); found {
		gap = afterComma
	}
	second := strings.TrimLeft(gap, scan.Spaces)
	whole := second[:len(second)-len(strings.TrimLeft(second, scan.Digits))]
	// A comma with no space after it may be a decimal one.
	return rest != first && second != gap && whole > "1"
}

// springArguments holds what is between the brackets of spring().
type springArguments struct {
	given    []string
	duration time.Duration
	numbers  map[string]float64
}

func readSpring(s *scan.Scanner) spring.Spec {
	start := s.Start()
	s.Word()
	if !s.Punctuation("(") {
		s.Fail(start, `a spring needs settings, as in "spring(350ms, 0.25)"`)
	}
	if startsWithConstants(s.Text[s.Pos:]) {
		s.Fail(s.Start(), `these numbers need names, as in "spring(stiffness: 400, damping: 30)"`)
	}
	arguments := springArguments{numbers: map[string]float64{"mass": 1}}
	arguments.read(s)
	for s.Punctuation(",") {
		arguments.read(s)
	}
	s.CloseCall()
	if cause := arguments.conflict(); cause != "" {
		s.Fail(start, cause)
	}
	spec := arguments.spec()
	m := engine.Spring(spec)
	if err := m.Validate(); err != nil {
		s.Fail(start, err.Error())
	}
	return spec
}

func (a *springArguments) read(s *scan.Scanner) {
	start, name := s.Start(), a.readName(s)
	if a.has(name) {
		s.Fail(start, name+" is given twice")
	}
	a.given = append(a.given, name)
	if name == "duration" {
		a.duration = s.Time()
		return
	}
	a.numbers[name] = s.PlainNumber().Value
}

func (a *springArguments) readName(s *scan.Scanner) string {
	start, word := s.Start(), s.PeekWord()
	if word == "" || scan.NeedsStylesheet(word) {
		switch {
		case len(a.given) == 0:
			return "duration"
		case slices.Equal(a.given, []string{"duration"}):
			return "bounce"
		}
		s.Expected(`a name, as in "damping: 30"`)
	}
	name := strings.ToLower(s.Word())
	if scan.Letters(name) == "dampingratio" {
		name = "ratio"
	}
	if !slices.Contains(springSettings, name) {
		s.Fail(start, "unknown setting "+scan.Quote(word)+"; a spring has "+strings.Join(springSettings, ", "))
	}
	if !s.Punctuation(":=") {
		s.Expected(`":"`)
	}
	return name
}

func (a *springArguments) has(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return slices.Contains(a.given, name) })
}

// conflict says why the arguments don't describe one spring, if they don't.
func (a *springArguments) conflict() string {
	timed, physical := a.has("duration", "bounce"), a.has("stiffness", "damping", "ratio", "mass")
	switch {
	case timed && physical:
		return "duration and bounce don't mix with stiffness, damping, ratio and mass"
	case timed && !a.has("duration"):
		return "the spring's duration is missing"
	case timed:
		return ""
	case !a.has("stiffness"):
		return "the spring's stiffness is missing"
	case !a.has("damping", "ratio"):
		return "the spring's damping or ratio is missing"
	case a.has("damping") && a.has("ratio"):
		return "give damping or ratio, not both"
	}
	return ""
}

func (a *springArguments) spec() spring.Spec {
	if a.has("duration") {
		return spring.New(a.duration, a.numbers["bounce"])
	}
	spec := spring.Physical(a.numbers["mass"], a.numbers["stiffness"], a.numbers["damping"])
	if !a.has("ratio") || spec.Validate() != nil {
		return spec
	}
	stiffness, _ := spec.Constants()
	return spring.FromRatio(a.numbers["ratio"], stiffness)
}
