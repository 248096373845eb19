package tokens_test

import (
	"encoding/binary"
	"fmt"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"github.com/brio-anim/brio/gioanim/tokens"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func inUTF16(text string, order binary.AppendByteOrder) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune("\uFEFF" + text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func TestHowAFileIsSavedMakesNoDifference(t *testing.T) {
	crlf := strings.ReplaceAll(base, "\n", "\r\n")
	for _, file := range []string{crlf, "\uFEFF" + base, inUTF16(crlf, binary.LittleEndian), inUTF16(base, binary.BigEndian)} {
		checkDurations(t, parse(t, file), map[string]time.Duration{"time.slow.très": 2 * time.Second})
	}
}

func nested(levels int) string {
	return strings.Repeat(`{"a":`, levels-1) + "{}" + strings.Repeat("}", levels-1)
}

func TestAFileIsRefusedWithItsCause(t *testing.T) {
	const tooDeep = "it is nested too deep; the limit is 100 levels"
	for _, c := range []struct{ file, want string }{
		{" \r\n", "it is empty"},
		{"[]", "it holds an array; a token file is a JSON object"},
		{`[{"name": "Calm", "selectedTokenSets": {}}]`, "it is Tokens Studio's list of themes; pass the files of one theme's sets, in order"},
		{"/* Made by a tool */\r\n\r\n:root {\r\n  --quick: 1s;\r\n}", "it looks like a stylesheet; a token file is JSON"},
		{"$quick: 1s;", "it looks like a stylesheet; a token file is JSON"},
		{"// Motion\nexport default {}", "it looks like JavaScript; a token file is JSON"},
		{"# Motion\npace:\n  quick: 1s", "it looks like YAML; a token file is JSON"},
		{"---\na: 1", "it looks like YAML; a token file is JSON"},
		{"```json\n{}\n```", "it looks like Markdown, with ``` around its code; a token file is JSON"},
		{`{"a": NaN}`, "column 7: JSON has no NaN, Infinity or undefined; write a value"},
		{"null", "it holds null; a token file is a JSON object"},
		{"// Motion\n{}", "column 1: JSON has no comments; remove this one"},
		{inUTF16("{\r\n  \"é\": {}, /* old */\r\n}", binary.LittleEndian), "line 2, column 12: JSON has no comments; remove this one"},
		{"{\r\n  \"a\": {},\r\n}", "line 2, column 10: JSON has no trailing commas; remove this one"},
		{`{"a": [1, 2, ]}`, "column 12: JSON has no trailing commas; remove this one"},
		{`{a: 1}`, "column 2: JSON needs straight double quotes around names and text"},
		{`{“a”: 1}`, "column 2: JSON needs straight double quotes around names and text"},
		{`{"a": 'b'}`, "column 7: JSON needs straight double quotes around names and text"},
		{`{"a": [1, 2]`, "column 13: unexpected end of JSON input"},
		{`{"a": "é`, "column 9: unexpected end of JSON input"},
		{`{} {}`, "column 4: invalid character '{' after top-level value"},
		{nested(101), tooDeep},
		{`{"a":` + strings.Repeat("[", 100) + strings.Repeat("]", 100) + "}", tooDeep},
		{strings.Repeat("[", 1<<20), tooDeep},
		{"{}" + strings.Repeat(" ", 16<<20-1), "it is 16777217 bytes long; the limit is 16 MiB"},
	} {
		_, err := tokens.Parse([]byte(base), []byte(c.file))
		tu.Equal(t, "the error", fmt.Sprint(err), "tokens: file 2: "+c.want)
	}
	parse(t, nested(100), `{"$description": "\"`+strings.Repeat("[", 200)+`"}`, "{}"+strings.Repeat(" ", 16<<20-2))
}

func TestASyntaxErrorNamesItsOwnCause(t *testing.T) {
	for text, cause := range map[string]string{
		"{\n\u00a0\"a\": {}}":     `'\u00a0'`,
		`{"a": {"value": 0,3}}`:   "decimal commas",
		"{\n# fast\n\"a\": {}}":   "comments",
		"{\x00}\x00":              "UTF-16",
		`{"a": {"$value": “1s”}}`: "straight double quotes",
	} {
		if _, err := tokens.Parse([]byte(text)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: the error is %v, want %q", text, err, cause)
		}
	}
}
