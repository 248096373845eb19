// Package e2e tests the showcase as a running program in an X11 window, with
// the build tag e2e. The module in the folder browser does so in Chromium.
package e2e
