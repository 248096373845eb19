// Package browser tests wasm builds in headless Chromium. It is a module of its
// own, so that programs that import brio don't inherit chromedp.
package browser
