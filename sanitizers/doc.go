// Package sanitizers holds the catalogue of built-in checks and confirmations,
// and the proofs of what a check establishes (G4).
//
// A proof looks at a check's constant operand, a pattern or a prefix, and
// returns the hazards that no string which passes can have. Where it cannot
// tell, it returns none.
package sanitizers
