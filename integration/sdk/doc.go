// Package sdk tests the catalogue against the libraries that it models.
//
// The module in testdata requires the real libraries, and has a small package
// of cases for each; testdata/older does the same for releases with another
// API. They are analysed under the strict profile. testdata/programs holds
// longer cases and whole agents, which are analysed under the default one. A case
// is never compiled or run, and has the marks of package marks.
//
// The packages that the cases import, with the standard library, are also the
// declarations against which every entry is resolved. A blank import adds a
// package for that purpose alone.
//
// docs/libraries.md is generated here: go test -run TestDocs -update.
package sdk
