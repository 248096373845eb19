// Package pixels holds only tests: those of gioanim that look at rendered
// pixels. They need a GPU context, and so cgo, which gioanim's own tests avoid.
package pixels
