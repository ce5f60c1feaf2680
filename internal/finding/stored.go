package finding

import (
	"bytes"
	"encoding/gob"
	"errors"
	"slices"
)

// stored is a result as a cache holds it. In a large program each finding has
// hundreds of sources, the same as the next, so each is written once.
type stored struct {
	Rest    rest
	Sources []Source
	// Lists holds those of each of sourceLists, as indexes.
	Lists [][]uint32
}

type rest Result

func (r *rest) sourceLists() (lists []*[]Source) {
	for _, findings := range [][]Finding{r.Findings, r.Accepted} {
		for i := range findings {
			lists = append(lists, &findings[i].Sources)
		}
	}
	for i := range r.Reviews {
		lists = append(lists, &r.Reviews[i].Sources)
	}
	return lists
}

// GobEncode implements [gob.GobEncoder].
func (r *Result) GobEncode() ([]byte, error) {
	s, indexes := stored{Rest: rest(*r)}, map[Source]uint32{}
	s.Rest.Findings, s.Rest.Accepted, s.Rest.Reviews = slices.Clone(r.Findings), slices.Clone(r.Accepted), slices.Clone(r.Reviews)
	for _, list := range s.Rest.sourceLists() {
		short := make([]uint32, len(*list))
		for i, source := range *list {
			index, known := indexes[source]
			if !known {
				index, s.Sources = uint32(len(s.Sources)), append(s.Sources, source)
				indexes[source] = index
			}
			short[i] = index
		}
		*list, s.Lists = nil, append(s.Lists, short)
	}
	var data bytes.Buffer
	err := gob.NewEncoder(&data).Encode(s)
	return data.Bytes(), err
}

var errDamaged = errors.New("damaged result")

// GobDecode implements [gob.GobDecoder].
func (r *Result) GobDecode(data []byte) error {
	var s stored
	if err := gob.NewDecoder(bytes.NewReader(data)).Decode(&s); err != nil {
		return err
	}
	lists := s.Rest.sourceLists()
	if len(lists) != len(s.Lists) {
		return errDamaged
	}
	for i, list := range lists {
		*list = slices.Grow(*list, len(s.Lists[i]))
		for _, index := range s.Lists[i] {
			if int(index) >= len(s.Sources) {
				return errDamaged
			}
			*list = append(*list, s.Sources[index])
		}
	}
	*r = Result(s.Rest)
	return nil
}
