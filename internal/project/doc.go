// Package project tests promises that span the module: what packages import,
// and that the docs compile and match the code.
package project
