// Package always makes every frame a virtual one. A test that lays out a Scene imports it.
package always

import "github.com/brio-anim/brio/internal/virtual"

func init() { virtual.Enter() }
