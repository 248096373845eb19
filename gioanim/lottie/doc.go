// Package lottie plays Lottie files, in which designers hand over animated icons, loaders and illustrations.
//
// [Parse] reads a file into an [Animation], or refuses it if its picture would be wrong. A [Player]
// draws it as vectors, at the elapsed time and at any size, and follows the [gioanim.Scene] around it.
//
// docs/lottie.md lists what plays, what is refused, and the limits.
package lottie
