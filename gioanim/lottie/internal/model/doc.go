// Package model reads a Lottie file into a tree that never changes, and evaluates its properties.
//
// A composition is a stack of layers, topmost first. The file has one, and a precomposition
// layer shows another. A shape layer holds items: shapes, styles that paint the shapes before
// them, modifiers that change those shapes, and groups. A matte is a layer whose alpha is
// given to another. A [Property] is any value that keyframes can change.
//
// Time is in frames, and need not be whole. Each composition has its own.
//
// Reading notes each feature that cannot be played on the layer that has it. A survey then
// visits the layers that can be seen, and reports only their notes, as causes.
package model
