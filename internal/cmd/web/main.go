// Web builds the showcase, or another program, to wasm and serves it on loopback with the manual.
package main

import (
	"bytes"
	"embed"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

//go:embed page
var embedded embed.FS

func main() {
	port := flag.Int("port", 0, "the port to listen on; 0 takes any that is free")
	pkg := flag.String("package", "github.com/brio-anim/brio/gioexample", "the program to build")
	flag.Parse()
	log.SetFlags(0)
	log.Fatal(serve(*pkg, *port))
}

func serve(pkg string, port int) error {
	wasm, err := build(pkg)
	if err != nil {
		return fmt.Errorf("building %s: %w", pkg, err)
	}
	goroot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return fmt.Errorf("finding GOROOT: %w", err)
	}
	loader, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(goroot)), "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return err
	}
	page, err := fs.Sub(embedded, "page")
	if err != nil {
		return err
	}
	docs, err := readManual()
	if err != nil {
		return fmt.Errorf("reading the manual: %w", err)
	}
	mux := http.NewServeMux()
	mux.Handle("/manual/", http.StripPrefix("/manual/", docs))
	mux.Handle("/", http.FileServerFS(page))
	for pattern, content := range map[string][]byte{"/wasm_exec.js": loader, "/main.wasm": wasm} {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			http.ServeContent(w, r, pattern, time.Time{}, bytes.NewReader(content))
		})
	}
	listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port))
	if err != nil {
		return err
	}
	fmt.Printf("http://%s/\n", listener.Addr())
	return http.Serve(listener, mux)
}

func readManual() (manual, error) {
	root, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "github.com/brio-anim/brio").Output()
	if err != nil {
		return nil, err
	}
	docs := manual{}
	return docs, docs.add(os.DirFS(strings.TrimSpace(string(root))), "README.md")
}

func build(pkg string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "brio-web")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	file := filepath.Join(dir, "main.wasm")
	cmd := exec.Command("go", "build", "-o", file, pkg)
	cmd.Env, cmd.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	if err := cmd.Run(); err != nil {
		return nil, err
	}
	return os.ReadFile(file)
}
