package jwt

import (
	"os"

	"github.com/golang-jwt/jwt/v5"

	"example.com/sdk/untrusted"
)

func Parse() {
	var fed, own jwt.RegisteredClaims
	jwt.ParseWithClaims(untrusted.Text(), &fed, nil)
	jwt.ParseWithClaims(os.Getenv("TOKEN"), &own, nil)
	os.Remove(fed.Subject) // want "file-write"
	os.Remove(own.Subject) // ok the environment
}
