package svg

import (
	"cmp"
	"math"
	"strings"

	"github.com/brio-anim/brio/internal/outline"
)

// vector reads the outermost element of an Android drawable.
func (r *reader) vector(e *element) {
	r.enter(e)
	defer r.leave()
	s := newState(Box{})
	s.fill = ink{}
	if r.Box == (Box{}) {
		r.Box = Box{Width: r.number(e, "viewportwidth", 0), Height: r.number(e, "viewportheight", 0)}
		if r.Box.Width <= 0 || r.Box.Height <= 0 {
			r.fail("viewportWidth and viewportHeight must be above zero")
		}
		// Android stretches the viewport to the drawable's size.
		size := Box{Width: absolute(e.attributes["width"]), Height: absolute(e.attributes["height"])}
		if size.Width > 0 && size.Height > 0 && !sameProportions(size, r.Box) {
			r.Box, s.matrix = size, outline.Scale(size.Width/r.Box.Width, size.Height/r.Box.Height)
		}
	}
	opacity, tint := r.opacity(cmp.Or(e.attributes["alpha"], "1")), ink{}
	if text := cmp.Or(e.attributes["tint"], "@null"); text != "@null" {
		r.choice("tintMode", cmp.Or(e.attributes["tintmode"], "src_in"), "src_in")
		tint = r.androidInk(text, nil)
		opacity *= tint.alpha
		tint.alpha = 1
		s.tint = &tint
	}
	s.group = s.group.within(opacity)
	r.drawables(e, s)
}

// drawables reads the children of a vector or a group. A clip holds for those after it.
func (r *reader) drawables(e *element, s state) {
	for _, child := range e.children {
		if child.name != "clippath" {
			r.drawable(child, s)
		} else if r.enter(child) {
			r.clipToPath(r.path(child.attributes["pathdata"]), s.matrix, &s)
			r.leave()
		}
	}
}

func (r *reader) drawable(e *element, s state) {
	if e.name == "" || !r.enter(e) {
		return
	}
	defer r.leave()
	switch e.name {
	case "group":
		m := outline.Scale(r.number(e, "scalex", 1), r.number(e, "scaley", 1)).Then(outline.Rotate(r.number(e, "rotation", 0) * math.Pi / 180))
		s.matrix = about(m, r.number(e, "pivotx", 0), r.number(e, "pivoty", 0)).
			Then(outline.Translate(r.number(e, "translatex", 0), r.number(e, "translatey", 0))).Then(s.matrix)
		r.drawables(e, s)
	case "path":
		r.androidPath(e, s)
	default:
		r.fail("the element is not supported")
	}
}

func (r *reader) androidPath(e *element, s state) {
	if e.has("gradient") {
		r.refuse("gradients")
	}
	if e.has("attr") {
		r.refuse("inline resources")
	}
	if r.number(e, "trimpathstart", 0) != 0 || r.number(e, "trimpathend", 1) != 1 {
		r.refuse("trimPathStart and trimPathEnd")
	}
	value := func(name, otherwise string) string { return cmp.Or(e.attributes[fold(name)], otherwise) }
	choice := func(name string, choices ...string) int { return r.choice(name, value(name, choices[0]), choices...) }
	if text := value("fillColor", ""); text != "" {
		s.fill = r.androidInk(text, s.tint)
	}
	s.line = r.androidInk(value("strokeColor", "@null"), s.tint)
	s.fillOpacity, s.lineOpacity = r.opacity(value("fillAlpha", "1")), r.opacity(value("strokeAlpha", "1"))
	s.evenOdd = choice("fillType", "nonzero", "evenodd") == 1
	s.stroke = outline.Style{
		Width:      r.size(value("strokeWidth", "0"), 0),
		MiterLimit: max(r.number(e, "strokemiterlimit", 4), 1),
		Cap:        outline.Cap(choice("strokeLineCap", "butt", "round", "square")),
		Join:       outline.Join(choice("strokeLineJoin", "miter", "round", "bevel")),
	}
	r.paint(r.path(value("pathData", "")), &s)
}

func (r *reader) number(e *element, name string, otherwise float64) float64 {
	if text := e.attributes[name]; text != "" {
		return r.length(text, 0)
	}
	return otherwise
}

// androidInk reads a colour, which has its alpha first. A tint replaces all of it but the alpha.
func (r *reader) androidInk(text string, tint *ink) ink {
	c := ink{alpha: 1}
	switch b, isHex := hexBytes(text[1:]); {
	case text == "@null" || text == "@android:color/transparent":
		return ink{}
	case text == "@android:color/white" || text == "@android:color/black":
		c = r.ink(strings.TrimPrefix(text, "@android:color/"))
	case text[0] == '#' && isHex && len(b) == 4:
		c = inkOf(b[1], b[2], b[3], b[0])
	case strings.HasPrefix(text, "@drawable/"):
		r.refuse("gradients")
	case text[0] != '@' && text[0] != '?':
		c = r.ink(text)
	case tint == nil:
		c = r.appInk(text)
	}
	if tint != nil {
		c.color, c.current = tint.color, tint.current
	}
	return c
}
