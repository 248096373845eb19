package damped

// Spec is the two numbers behind a spring.Spec. It is declared here so that
// other packages of the module can pack them, while programs cannot see them.
type Spec struct{ stiffness, damping float64 }

// Pack returns the Spec that holds two numbers.
func Pack(stiffness, damping float64) Spec { return Spec{stiffness, damping} }

// Unpack returns the numbers that Pack was given.
func (s Spec) Unpack() (stiffness, damping float64) { return s.stiffness, s.damping }
