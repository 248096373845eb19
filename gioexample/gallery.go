package main

// galleryPage opens the showcase.
type galleryPage struct{}

func newGalleryPage() *galleryPage { return new(galleryPage) }

func (p *galleryPage) layout(gtx C) D {
	return margins(body.text("brio animates Gio programs in seconds, not frames."))(gtx)
}
