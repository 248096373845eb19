// Package keyed animates the rows of a List and the cells of a Grid, which are both rows here.
//
//   - A [View] is the one pipeline for both. The viewport lays out lines, at full size and
//     as the slice is now. A line is one row of a list, or several of a grid.
//   - An edit is a change to the length of the slice, or to a key on screen. The diff, in
//     diff.go, finds each row's new index.
//   - place.go keeps what the user was looking at in place across an edit.
//   - arrange.go gives each row its [Box]. A row that an edit has moved is drawn away from
//     its box, and glides there.
//   - A leaver is a row whose item is gone. A stray is one that an edit has put out of view.
//   - A row that the user is moving is lifted. reorder.go shows it at its new index until it is dropped.
package keyed
