// Package motiontext reads motions from text. gioanim.ParseMotion lists the forms.
//
// The shorthand is CSS's transition shorthand, with springs added. Its parts come
// in any order: up to two times, a curve or a spring, a property and a behaviour.
//
// The times are the duration and then the delay; a spring has only a delay. The
// curve is handed to package ease. A spring's settings are the arguments of
// spring(), either a duration and a bounce or the physical constants. A property,
// such as opacity, and a behaviour, such as allow-discrete, are checked and ignored.
//
// Commas part the transitions of a list, which is one motion if they all agree.
package motiontext
