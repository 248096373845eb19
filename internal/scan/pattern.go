package scan

import (
	"regexp"
	"sync"
)

// Pattern is a regular expression that is compiled at its first use, so that a
// program which reads no text links no compiler for it.
type Pattern struct {
	Expr     string
	once     sync.Once
	compiled *regexp.Regexp
}

// Regexp returns the compiled expression.
func (p *Pattern) Regexp() *regexp.Regexp {
	p.once.Do(func() { p.compiled = regexp.MustCompile(p.Expr) })
	return p.compiled
}
