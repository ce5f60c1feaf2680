// Package guard puts a deliberate step between untrusted data and a privileged
// operation. The taintvet analyzer proves that such a step is on every path;
// this package is one way to write it.
//
// A [Gate] asks a person to confirm an operation, through a [Prompter], and
// keeps the audit log. The sanitizers ([ConfinePath], [AllowURL], [QuoteShell],
// [OneOf], [Gate.PublicClient]) make a value safe for one kind of use without
// asking. Both take plain values, or a [Tainted] value, which remembers where
// it came from and hides itself from logs.
//
// A [RunGuard] covers what static analysis cannot know: whether this run of an
// agent has read untrusted content before it calls a tool with side effects.
//
// Everything fails closed: when an answer, an audit record or a journal entry
// cannot be had, the operation is denied. The text of errors, audit records and
// events never holds the untrusted data, the payload. It does hold the names
// that the program gives to operations, origins and reasons, so keep the
// payload out of those.
//
// All types are safe for concurrent use. Set their fields before first use.
package guard
