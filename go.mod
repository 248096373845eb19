module github.com/brio-anim/brio

go 1.24.0

require (
	eliasnaur.com/font v0.0.0-20230308162249-dd43949cb42d
	gioui.org v0.10.3
	github.com/charmbracelet/harmonica v0.2.0
	github.com/godbus/dbus/v5 v5.2.2
	github.com/lucasb-eyer/go-colorful v1.4.1
	github.com/yuin/goldmark v1.8.7
	golang.org/x/exp/shiny v0.0.0-20250408133849-7e4ce0ab07d0
	golang.org/x/image v0.26.0
	golang.org/x/sys v0.39.0
	golang.org/x/text v0.32.0
	pgregory.net/rapid v1.3.0
)

require (
	gioui.org/shader v1.0.9 // indirect
	github.com/go-text/typesetting v0.3.5 // indirect
	golang.org/x/net v0.48.0 // indirect
)
