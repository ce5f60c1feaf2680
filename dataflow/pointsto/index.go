package pointsto

// A cellIndex is a hash set of cells, with open addressing. Testing for a member
// is most of the analysis, and a map takes three times as long. Its length is a
// power of two.
type cellIndex []Cell

// indexOf returns an index that has room for as many cells again.
func indexOf(cells []Cell) cellIndex {
	size := 1
	for size < 4*len(cells) {
		size *= 2
	}
	x := make(cellIndex, size)
	for _, c := range cells {
		*x.slot(c) = c
	}
	return x
}

// slot returns where a cell is, or else the empty place where it belongs.
func (x cellIndex) slot(c Cell) *Cell {
	for i := uint32(c) * 0x9e3779b1 >> 8; ; i++ {
		if slot := &x[i&uint32(len(x)-1)]; *slot == c || *slot == 0 {
			return slot
		}
	}
}
