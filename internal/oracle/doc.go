// Package oracle tests the analysis against what programs really do. It has only tests.
//
// A seed gives a program: constructs from testdata, chained and nested at random
// over a small pool of typed variables, so that tainted and clean values meet in
// the same helpers, objects and closures. Its functions lie in an entry package,
// in two siblings that do not import each other, and in a kit that all three use.
//
// The source is a stub that returns a new marker at each call, and the sink is a
// stub that notes the markers that reach it. A check or a prompt answers at
// random, and approves the markers that it was given when it says yes. Nothing
// labels a construct as right or wrong: the runs decide.
//
//   - A miss is a sink that an unapproved marker reached, with no finding. It fails the test.
//   - An unconfirmed report is a finding at a sink that no such marker reached. It
//     is only counted: the runs sample the paths, so the share is an upper bound
//     on the false reports.
//
// The long mode, and one program on its own with its files kept:
//
//	go test ./internal/oracle -v -timeout 0 -programs 5000 -seed 1
//	go test ./internal/oracle -v -programs 1 -seed 4711 -keep /tmp/oracle
package oracle
