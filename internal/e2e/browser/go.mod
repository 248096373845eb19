module github.com/brio-anim/brio/internal/e2e/browser

go 1.25

require (
	github.com/brio-anim/brio v0.0.0
	github.com/chromedp/cdproto v0.160.1
	github.com/chromedp/chromedp v0.24.0
)

require github.com/go-json-experiment/json v0.0.0-20260213210345-44df1a37e875 // indirect

replace github.com/brio-anim/brio => ../../..
