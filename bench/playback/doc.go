// Package playback measures the Lottie player. It is apart from the other benchmarks because it renders, and so needs cgo.
package playback
