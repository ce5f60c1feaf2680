package roomy

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestListsOfASlabStayApart(t *testing.T) {
	var slab Slab[int]
	random := rand.New(rand.NewPCG(1, 2))
	got, want := make([][]int, 500), make([][]int, 500)
	for v := range 20_000 {
		switch i, k := random.IntN(len(got)), random.IntN(len(got)); random.IntN(50) {
		case 0:
			got[i], want[i] = slab.Clone(got[k]), slices.Clone(want[k])
		case 1:
			got[i], want[i] = slab.Make(k), make([]int, k)
		default:
			got[i], want[i] = slab.Append(got[i], v), append(want[i], v)
		}
	}
	if !slices.EqualFunc(got, want, slices.Equal) {
		t.Error("one list has overwritten another")
	}
}
