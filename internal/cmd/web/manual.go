package main

import (
	"bytes"
	"html/template"
	"io/fs"
	"net/http"
	"net/url"
	"path"
	"strings"
	"time"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// manual holds the README, and each file that its links lead to, by their paths in the repository. Markdown has become HTML.
type manual map[string][]byte

var markdown = goldmark.New(goldmark.WithExtensions(extension.Table), goldmark.WithParserOptions(parser.WithAutoHeadingID()))

var manualPage = template.Must(template.New("").Parse(`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{{.Name}} · brio</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/manual.css">
<nav><a href="/">Showcase</a> <a href="/manual/README.md">Manual</a></nav>
<main>{{.Body}}</main>
`))

// add reads a file and, if it is Markdown, all that it links to.
func (m manual) add(repository fs.FS, name string) error {
	if _, known := m[name]; known {
		return nil
	}
	content, err := fs.ReadFile(repository, name)
	if err != nil {
		return err
	}
	if m[name] = content; path.Ext(name) != ".md" {
		return nil
	}
	document := markdown.Parser().Parse(text.NewReader(content))
	var body, page bytes.Buffer
	if err := markdown.Renderer().Render(&body, content, document); err != nil {
		return err
	}
	if err := manualPage.Execute(&page, struct {
		Name string
		Body template.HTML
	}{strings.TrimSuffix(path.Base(name), ".md"), template.HTML(body.String())}); err != nil {
		return err
	}
	m[name] = page.Bytes()
	return ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if file := linkedFile(node); entering && file != "" {
			return ast.WalkContinue, m.add(repository, path.Join(path.Dir(name), file))
		}
		return ast.WalkContinue, nil
	})
}

// linkedFile returns the relative path that a link or an image has, if any.
func linkedFile(node ast.Node) string {
	var destination []byte
	switch node := node.(type) {
	case *ast.Link:
		destination = node.Destination
	case *ast.Image:
		destination = node.Destination
	}
	address, err := url.Parse(string(destination))
	if err != nil || address.Host != "" {
		return ""
	}
	return address.Path
}

// ServeHTTP serves the file at the request's path. Source files are shown as text.
func (m manual) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	content, found := m[r.URL.Path]
	if !found {
		http.NotFound(w, r)
		return
	}
	switch path.Ext(r.URL.Path) {
	case ".md":
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
	case ".gif", ".png", ".svg":
	default:
		w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	}
	http.ServeContent(w, r, r.URL.Path, time.Time{}, bytes.NewReader(content))
}
