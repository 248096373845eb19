package ease

// Linear moves at a constant speed.
func Linear(t float64) float64 { return pinned(t, func(t float64) float64 { return t }) }

// InQuad speeds up along t².
func InQuad(t float64) float64 { return pinned(t, quad) }

// OutQuad slows down along t².
func OutQuad(t float64) float64 { return reversed(t, quad) }

// InOutQuad speeds up, then slows down, along t².
func InOutQuad(t float64) float64 { return mirrored(t, quad) }

// InCubic speeds up along t³.
func InCubic(t float64) float64 { return pinned(t, cubic) }

// OutCubic slows down along t³.
func OutCubic(t float64) float64 { return reversed(t, cubic) }

// InOutCubic speeds up, then slows down, along t³.
func InOutCubic(t float64) float64 { return mirrored(t, cubic) }

// InQuart speeds up along t⁴.
func InQuart(t float64) float64 { return pinned(t, quart) }

// OutQuart slows down along t⁴.
func OutQuart(t float64) float64 { return reversed(t, quart) }

// InOutQuart speeds up, then slows down, along t⁴.
func InOutQuart(t float64) float64 { return mirrored(t, quart) }

// InQuint speeds up along t⁵.
func InQuint(t float64) float64 { return pinned(t, quint) }

// OutQuint slows down along t⁵.
func OutQuint(t float64) float64 { return reversed(t, quint) }

// InOutQuint speeds up, then slows down, along t⁵.
func InOutQuint(t float64) float64 { return mirrored(t, quint) }

// InSine speeds up along a quarter of a sine wave.
func InSine(t float64) float64 { return pinned(t, sine) }

// OutSine slows down along a quarter of a sine wave.
func OutSine(t float64) float64 { return reversed(t, sine) }

// InOutSine speeds up, then slows down, along a quarter of a sine wave.
func InOutSine(t float64) float64 { return mirrored(t, sine) }

// InExpo speeds up along an exponential.
func InExpo(t float64) float64 { return pinned(t, expo) }

// OutExpo slows down along an exponential.
func OutExpo(t float64) float64 { return reversed(t, expo) }

// InOutExpo speeds up, then slows down, along an exponential.
func InOutExpo(t float64) float64 { return mirrored(t, expo) }

// InCirc speeds up along a quarter circle.
func InCirc(t float64) float64 { return pinned(t, circ) }

// OutCirc slows down along a quarter circle.
func OutCirc(t float64) float64 { return reversed(t, circ) }

// InOutCirc speeds up, then slows down, along a quarter circle.
func InOutCirc(t float64) float64 { return mirrored(t, circ) }

// InElastic swings ever wider before it leaves.
func InElastic(t float64) float64 { return pinned(t, elastic) }

// OutElastic overshoots and swings to rest.
func OutElastic(t float64) float64 { return reversed(t, elastic) }

// InOutElastic swings at both ends.
func InOutElastic(t float64) float64 { return mirrored(t, elastic) }

// InBack pulls back by 10 % before it leaves.
func InBack(t float64) float64 { return pinned(t, back) }

// OutBack overshoots by 10 % and returns.
func OutBack(t float64) float64 { return reversed(t, back) }

// InOutBack pulls back, then overshoots, by 10 % each.
func InOutBack(t float64) float64 { return mirrored(t, wideBack) }

// InBounce bounces ever higher off the start.
func InBounce(t float64) float64 { return reversed(t, landing) }

// OutBounce lands and bounces to rest.
func OutBounce(t float64) float64 { return pinned(t, landing) }

// InOutBounce bounces at both ends.
func InOutBounce(t float64) float64 { return mirrored(t, bounce) }

// InSquare jumps at the end.
func InSquare(t float64) float64 { return pinned(t, func(float64) float64 { return 0 }) }

// OutSquare jumps just after the start.
func OutSquare(t float64) float64 { return pinned(t, func(float64) float64 { return 1 }) }

// InOutSquare jumps halfway.
func InOutSquare(t float64) float64 { return InSquare(2 * t) }
