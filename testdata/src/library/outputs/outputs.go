// Package outputs covers which of a function's arguments it fills, and which it only reads (P1, P3).
package outputs

import (
	"crypto/mldsa"
	"database/sql"
	"database/sql/driver"
	"fmt"
	"hash/maphash"
	"math/big"
	"os"
)

//taintvet:source llm
func model() string { return "" }

func Assigned() {
	var name string
	var null sql.NullString
	sql.ConvertAssign(driver.ScanContext{}, &name, model())
	sql.ConvertAssign(driver.ScanContext{}, &null, model())
	os.Remove(name)        // want "file-write"
	os.Remove(null.String) // want "file-write"
	fixed := []byte("notes.txt")
	sql.ConvertAssign(driver.ScanContext{}, &name, fixed)
	os.Remove(string(fixed)) // ok
}

func Divided() {
	x, _ := new(big.Int).SetString(model(), 10)
	var q, r, m big.Int
	y := big.NewInt(7)
	_, rest := q.Divide(x, y, &r, big.Floor)
	new(big.Int).DivMod(x, y, &m)
	os.Remove(q.String())    // want "file-write"
	os.Remove(r.String())    // want "file-write"
	os.Remove(rest.String()) // want "file-write"
	os.Remove(m.String())    // want "file-write"
	os.Remove(y.String())    // ok
}

func Hashed() {
	var h maphash.Hash
	maphash.ComparableHasher[string]{}.Hash(&h, model())
	os.Remove(fmt.Sprint(h.Sum64()))                                   // ok
	os.Remove(fmt.Sprint(maphash.String(maphash.MakeSeed(), model()))) // ok
	os.Remove(string(h.Sum(nil)))                                      // ok
	os.Remove(string(h.Sum([]byte(model()))))                          // want "file-write"
}

func Verified(key *mldsa.PublicKey) {
	message, opts := model(), &mldsa.Options{Context: "release"}
	if mldsa.Verify(key, []byte(message), nil, opts) == nil {
		os.Remove(message)      // want "file-write"
		os.Remove(opts.Context) // ok
	}
}
