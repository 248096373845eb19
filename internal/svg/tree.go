package svg

import (
	"encoding/binary"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/brio-anim/brio/internal/scan"
)

// element is a node of the markup. Names are folded, so that JSX's strokeWidth is SVG's stroke-width.
type element struct {
	// name is empty for an editor's own element. written is the name as in the text.
	name, written string
	line          int
	// attributes includes the declarations of the style attribute, and size is their bytes.
	attributes map[string]string
	size       int
	children   []*element
	// alone is set if the element is all that the text has.
	alone bool
}

func (e *element) has(name string) bool {
	return e.name == name || slices.ContainsFunc(e.children, func(child *element) bool { return child.has(name) })
}

func fold(name string) string { return strings.ToLower(strings.ReplaceAll(name, "-", "")) }

var (
	attributeList = scan.Pattern{Expr: `^\s*([\w:-]+\s*=\s*("[^"]*"|'[^']*')\s*){2,}$`}
	rootTag       = scan.Pattern{Expr: `(?i)<(\w+[.:])?(svg|vector)\s`}
	// The rest are JSX: a literal in braces, an object of styles, any other expression, and what adds nothing.
	jsxLiteral    = scan.Pattern{Expr: "=\\{\\s*(?:[\"'`]([^\"'`]*)[\"'`]|([-+.\\d]+))\\s*\\}"}
	jsxStyle      = scan.Pattern{Expr: `=\{\{[^{}]*\}\}`}
	jsxExpression = scan.Pattern{Expr: `=(\{[^{}"<]*\})`}
	jsxNothing    = scan.Pattern{Expr: `\{\s*\.\.\.\w+\s*\}|</?>`}
	cssComment    = scan.Pattern{Expr: `(?s)/\*.*?\*/|!\s*important`}
)

// IsMarkup reports whether a text is for [Parse], and is not path data.
func IsMarkup(text string) bool {
	return strings.Contains(text, "<") || strings.Contains(text, "=") && len(text) <= mostBytes && attributeList.Regexp().MatchString(text)
}

// asXML undoes what saving, pasting and JSX do to markup.
func asXML(text string) string {
	text = strings.TrimSpace(strings.TrimPrefix(strings.ToValidUTF8(fromUTF16(text), "?"), "\uFEFF"))
	switch start := strings.IndexByte(text, '<'); {
	case start < 0:
		text = "<path " + text + "/>"
	case start > 0: // It is amid a program.
		if root := rootTag.Regexp().FindStringIndex(text); root != nil {
			start = root[0]
		}
		text = strings.Repeat("\n", strings.Count(text[:start], "\n")) + text[start:]
	}
	if !strings.Contains(text, `="`) {
		text = strings.NewReplacer("“", `"`, "”", `"`, "‘", "'", "’", "'", `\"`, `"`, `\n`, " ").Replace(text)
	}
	if strings.ContainsAny(text, "{") || strings.Contains(text, "<>") {
		text = jsxStyle.Regexp().ReplaceAllStringFunc(text, func(style string) string {
			return `="` + strings.NewReplacer(`",`, ";", `',`, ";", `"`, "", `'`, "", ", ", ";").Replace(style[3:len(style)-2]) + `"`
		})
		text = jsxLiteral.Regexp().ReplaceAllString(text, `="$1$2"`)
		text = jsxExpression.Regexp().ReplaceAllString(text, `="$1"`)
		text = jsxNothing.Regexp().ReplaceAllString(text, "")
	}
	return strings.ReplaceAll(text, "\u00A0", " ")
}

func fromUTF16(text string) string {
	var order binary.ByteOrder = binary.LittleEndian
	if strings.HasPrefix(text, "\xFE\xFF") {
		order = binary.BigEndian
	} else if !strings.HasPrefix(text, "\xFF\xFE") {
		return text
	}
	units := make([]uint16, len(text)/2)
	_, _ = binary.Decode([]byte(text), order, units) // There are enough bytes.
	return string(utf16.Decode(units))
}

// parseTree returns an element that holds the text's outermost ones, and the elements that have ids.
func parseTree(text string) (top *element, ids map[string]*element, err error) {
	if len(text) > mostBytes {
		return nil, nil, fmt.Errorf("markup of %d bytes is over the limit of %d MiB", len(text), mostBytes>>20)
	}
	decoder := xml.NewDecoder(strings.NewReader(asXML(text)))
	// Icons are copied from HTML too, and nothing that is drawn depends on the character set.
	decoder.Strict = false
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	top, ids = new(element), map[string]*element{}
	open, count := []*element{top}, 0
	for {
		line, _ := decoder.InputPos()
		token, err := decoder.Token()
		parent := open[len(open)-1]
		switch {
		case errors.Is(err, io.EOF) && len(top.children) == 0:
			return nil, nil, errors.New("the markup has no element")
		case errors.Is(err, io.EOF):
			top.children[0].alone = len(top.children) == 1
			return top, ids, nil
		case err != nil:
			return nil, nil, fmt.Errorf("%.200w", err)
		}
		switch token := token.(type) {
		case xml.StartElement:
			e := newElement(token, line)
			parent.children, open = append(parent.children, e), append(open, e)
			if id := e.attributes["id"]; ids[id] == nil && id != "" {
				ids[id] = e
			}
			if count++; count > mostElements {
				return nil, nil, fmt.Errorf("the markup is over the limit of %d elements", mostElements)
			}
			if len(open) > mostDepth+1 {
				return nil, nil, fmt.Errorf("line %d: elements are nested over the limit of %d deep", line, mostDepth)
			}
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.CharData:
			if parent.name == "style" && strings.Contains(string(token), ":") {
				return nil, nil, fmt.Errorf("line %d, <style>: style sheets are not supported; export the icon with attributes", parent.line)
			}
		case xml.ProcInst:
			if token.Target == "xml-stylesheet" {
				return nil, nil, fmt.Errorf("line %d: style sheets are not supported", line)
			}
		}
	}
}

// ours reports whether a namespace, or a prefix that was never declared, is one that draws.
func ours(space string) bool {
	switch space {
	case "", "svg", "xlink", "android", "aapt", "&ns_svg;", "&ns_xlink;", "http://www.w3.org/2000/svg", "https://www.w3.org/2000/svg",
		"http://www.w3.org/1999/xlink", "http://schemas.android.com/apk/res/android", "http://schemas.android.com/aapt":
		return true
	}
	return false
}

func newElement(token xml.StartElement, line int) *element {
	e := &element{written: token.Name.Local, line: line, attributes: map[string]string{}}
	if ours(token.Name.Space) || e.written == "svg" {
		// The dot is that of JSX's motion.path.
		e.name = fold(e.written[strings.LastIndexByte(e.written, '.')+1:])
	}
	for _, a := range token.Attr {
		if ours(a.Name.Space) {
			e.set(a.Name.Local, a.Value)
		}
	}
	if style := e.attributes["style"]; style != "" {
		for declaration := range strings.SplitSeq(cssComment.Regexp().ReplaceAllString(style, ""), ";") {
			name, value, found := strings.Cut(declaration, ":")
			name = strings.TrimSpace(name)
			switch {
			case !found && name != "":
				e.set("unread", name)
			case strings.HasPrefix(name, "--"):
				e.set("variable", name)
			case strings.HasPrefix(strings.TrimSpace(value), "color(") && e.attributes[fold(name)] != "":
				// A wide-gamut colour follows its plain fallback, as Figma writes them.
			case !strings.HasPrefix(name, "-"):
				e.set(name, value)
			}
		}
	}
	return e
}

func (e *element) set(name, value string) {
	e.size += len(value)
	if value = strings.TrimSpace(value); value != "" {
		e.attributes[fold(name)] = value
	}
}
