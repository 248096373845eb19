package tokens

import (
	"slices"
	"strings"
)

// otherKind says what a JSON file is if it is one that lies beside token files, or returns "".
func otherKind(file object) string {
	_, isResolver := file["resolutionOrder"].(array)
	switch {
	case isResolver:
		return "a resolver, which is not read: pass the token files that it lists, in order"
	case has(file, "tokenSetOrder") && len(objectsIn(file)) == 0: // A file that was built from sets may keep their list.
		return "Tokens Studio's list of sets: pass the files of those sets, in order"
	case has(file, "platforms") && has(file, "source", "include"):
		return "a Style Dictionary configuration: pass the files that it has as its source"
	case strings.Contains(textOf(file["$schema"]), "json-schema.org"):
		return "a JSON Schema: pass the file that it describes"
	}
	return ""
}

// isThemeList knows the $themes.json of Tokens Studio.
func isThemeList(content node) bool {
	return slices.ContainsFunc(objectsIn(content), func(theme object) bool { return has(theme, "selectedTokenSets") })
}

// otherLanguage names the language of a file that is not JSON from its first line of code, or returns "".
func otherLanguage(text string) string {
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		name, _, hasColon := strings.Cut(line, ":")
		switch {
		case line == "" || strings.ContainsAny(line[:1], "/*#"): // A comment.
		case hasAnyPrefix(line, "export ", "import ", "const ", "module.exports"):
			return "JavaScript"
		case strings.HasPrefix(line, "```"):
			return "Markdown, with ``` around its code"
		case line == "---":
			return "YAML"
		case hasAnyPrefix(line, ":", "@", "$", "--", "."):
			return "a stylesheet"
		case hasColon && !strings.ContainsAny(name, `{["' `):
			return "YAML"
		default:
			return ""
		}
	}
	return ""
}

func hasAnyPrefix(text string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}
