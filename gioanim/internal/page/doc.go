// Package page brings content in and takes it out.
//
//   - A [Pose] is how content differs from being fully shown.
//   - A [Transition] is the pose and the motion of an entrance, and those of an exit.
//   - A [Page] is one piece of content on its way between poses. Its progress is 0
//     when it is gone, and 1 when it is fully shown.
//   - A hold keeps a page at a progress, as under a finger. To catch a page is to
//     hold it on the way that it is already on.
//   - A [Presence] is one page, and a [Stack] the pages of a Switch.
package page
