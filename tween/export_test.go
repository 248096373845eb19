package tween

// MarkerSeeks counts the searches made so far in a timeline's sets of markers.
func MarkerSeeks(t Timeline) int { return seeksIn(t.arranged.markers.set) }

func seeksIn(s *markerSet) int {
	seeks := s.seeks
	for _, l := range s.loops {
		seeks += seeksIn(l.markers)
	}
	return seeks
}
