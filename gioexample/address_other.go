//go:build !js

package main

// addressBar does nothing outside a browser.
type addressBar struct{}

func watchAddress(*showcase, func()) addressBar { return addressBar{} }

func (addressBar) read()  {}
func (addressBar) write() {}

// manualOpener returns nil, since only a browser can follow a link.
func manualOpener() func() { return nil }
