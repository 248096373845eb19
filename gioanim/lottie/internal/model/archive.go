package model

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"
)

// archive is a .lottie file: a ZIP with a manifest, animations and images. The zero archive is empty.
type archive struct {
	entries  map[string]*zip.File
	unpacked uint64
}

// open returns the animation in a file, which is JSON or an archive.
func (a *archive) open(data []byte) (object, error) {
	if len(data) > maxBytes {
		return nil, fmt.Errorf("it is %d bytes long; the limit is %d MiB", len(data), maxBytes>>20)
	}
	if !bytes.HasPrefix(data, []byte("PK")) {
		return decode(data)
	}
	// Package zip makes a record for each of these headers, whatever count the archive declares.
	if bytes.Count(data, []byte("PK\x01\x02")) > maxEntries {
		return nil, fmt.Errorf("the archive has more than the limit of %d entries", maxEntries)
	}
	files, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, fmt.Errorf("the archive is damaged: %w", err)
	}
	a.entries = map[string]*zip.File{}
	for _, file := range files.File {
		a.entries[strings.ReplaceAll(file.Name, `\`, "/")] = file
	}
	manifest, err := a.decode("manifest.json")
	if err != nil {
		return nil, err
	}
	id := manifest.object("initial").text("animation")
	if id == "" {
		id = manifest.text("activeAnimationId")
	}
	if listed := manifest.objects("animations"); id == "" && len(listed) > 0 {
		id = listed[0].text("id")
	}
	if id == "" {
		return nil, errors.New("manifest.json lists no animation")
	}
	return a.decode("a/"+id+".json", "animations/"+id+".json", "a/"+id, "animations/"+id)
}

func (a *archive) decode(names ...string) (object, error) {
	data, name, err := a.read(names...)
	if err != nil {
		return nil, err
	}
	if name == "" {
		return nil, fmt.Errorf("the archive has no %s", names[0])
	}
	content, err := decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return content, nil
}

// image returns the entry that an image asset names, or nil.
func (a *archive) image(name string) ([]byte, error) {
	data, _, err := a.read("i/"+path.Base(name), "images/"+path.Base(name))
	return data, err
}

// read unpacks the first of the entries that exists. If none does, the name is empty.
func (a *archive) read(names ...string) (data []byte, name string, err error) {
	for _, name := range names {
		file := a.entries[name]
		if file == nil {
			continue
		}
		// Package zip fails an entry that is longer than it declares.
		if file.UncompressedSize64 > maxBytes-a.unpacked {
			return nil, name, fmt.Errorf("the archive unpacks to more than the limit of %d MiB", maxBytes>>20)
		}
		a.unpacked += file.UncompressedSize64
		content, err := file.Open()
		if err == nil {
			data, err = io.ReadAll(content)
		}
		if err != nil {
			return nil, name, fmt.Errorf("the archive is damaged: %s: %w", name, err)
		}
		return data, name, nil
	}
	return nil, "", nil
}
