//go:build unix

package sanitizers

import (
	"regexp"
	"strconv"
	"testing"
)

func TestNumeralIsOneToken(t *testing.T) {
	token := regexp.MustCompile(`^[+-]?\w+$`)
	inputs := generate("0", "7", "x", "f", "_", "-", "+", " ", "'", ";", "/", ".", "?", "%", "\n")
	for _, base := range []int{0, 10, 36} {
		accepted := func(s string) (string, error) {
			if _, err := strconv.Atoi(s); err == nil {
				return s, nil
			}
			if _, err := strconv.ParseInt(s, base, 64); err == nil {
				return s, nil
			}
			_, err := strconv.ParseUint(s, base, 64)
			return s, err
		}
		for _, s := range passing(t, "strconv", accepted, inputs) {
			if !token.MatchString(s) {
				t.Fatalf("%q passes in base %d", s, base)
			}
		}
	}
}
