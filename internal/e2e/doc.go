// Package e2e tests the showcase as a running program: in an X11 window with
// the build tag e2e, and in Chromium with the build tag browser.
package e2e
