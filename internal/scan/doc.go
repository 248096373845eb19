// Package scan reads the tokens of curves, motions and paths written as text,
// and words their errors.
//
// A [Scanner] reads CSS's tokens, and what people paste in their place. A word
// is a name such as ease-in or power2.out. A blank is any Unicode space, or a
// byte-order mark. A position is an offset in bytes; an [Error] prints it as a
// line and column.
//
// A numeral is the text of a number, without a unit. CSS and SVG write numerals
// almost alike, so [ParseNumeral] reads both, and package path shares it.
//
// A declaration is a line of a stylesheet: a property, a colon and a value.
//
// An error's cause says what is wrong. A hint may follow, after a semicolon, and
// says what to write instead. A typo is one letter added, dropped, changed or
// swapped with its neighbour; [Hint] offers the names that are a typo away.
package scan
