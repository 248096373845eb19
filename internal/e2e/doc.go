// Package e2e tests running programs by a real pointer and by the pixels on an X
// server of their own. With the build tag e2e they run in X11 windows; with the
// tag platforms as well, also on Wayland and in Firefox. The module in the
// folder browser tests them in Chromium.
package e2e
