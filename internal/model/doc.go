// Package model is the rule language, in which the catalogue, the config and
// the directives say what a call means.
//
// An entry has a subject (a [Name] that matches functions, fields or types)
// and uses [Path]s to point at the data around it. The engine compiles the
// entries that match a call into the instructions it uses for Go code.
//
// # Bodies and defaults
//
// A function of a modelled package is never read. Nor is any function that has
// a [Flow], or the trait clean. Unless it has one of those or is a [Source], it
// gets the default:
//
//   - Its receiver and arguments reach its results. A bool result is clean,
//     like a comparison's, but can decide a side effect.
//   - A pointer, interface or map result may also be the receiver or the
//     argument that has the same type.
//   - They also reach its writers and, unless it is pure, its pointers and
//     what is passed as any. A function that returns more than an error, a
//     bool or a count fills no struct pointer, and no any unless it can fail.
//   - Nothing reaches the receiver.
//   - Values of an inert type neither give nor take taint.
//
// Whatever its entries, a function with no body calls each func argument that
// no path mentions, with data made from the other arguments and the receiver.
// A callback runs at any later time, like a goroutine, unless the function is
// pure or has the trait sync.
//
// A pointer, slice, map, func or interface that a model returns is opaque:
// whatever is read from it, at any depth, is as tainted as what made it, except
// below a metadata field. An opaque iterator yields such values, and the
// methods of an opaque interface value follow the entries for the interface's
// own methods.
package model
