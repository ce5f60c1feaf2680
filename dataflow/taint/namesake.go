package taint

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/pointsto"
	"github.com/taintvet/taintvet/internal/model"
	"github.com/taintvet/taintvet/internal/shapes"
)

// A namesake is a write of an operator's file, with a hole in its path that may spell the name of another (P9).
// That takes a whole tree of files, or a name that is untrusted: the program keeps its own names apart.
type namesake struct {
	put  pointsto.Point
	hole model.Piece
	fits func(shapes.Pattern) bool
}

func (index *stored) addNamesakes(put pointsto.Point, paths []model.Shape) {
	for _, path := range paths {
		for i, p := range path {
			if (p.Deep || p.ID != 0) && shapes.OperatorFile(path) {
				index.namesakes = append(index.namesakes, namesake{put, p, shapes.Filling(path, i)})
			}
		}
	}
}

// fromNamesakes takes a move from a read to the namesakes of its file, but for the writes that it has taken.
func (s *solver) fromNamesakes(m move, get pointsto.Point, taken []pointsto.Point) {
	fitting, known := s.stored.namesakesOf[get]
	if !known {
		patterns := patternsOf(s.placesRead(get, model.Files))
		for _, n := range s.stored.namesakes {
			if slices.ContainsFunc(patterns, n.fits) && !slices.Contains(taken, n.put) {
				fitting = append(fitting, n)
			}
		}
		s.stored.namesakesOf[get] = fitting
	}
	for _, n := range fitting {
		if n.hole.Deep {
			s.fromPut(m, n.put, true)
		} else {
			s.ifUntrusted([]flow.Node{flow.Node(n.hole.ID)}, s.general, func(reach) { s.fromPut(m, n.put, true) })
		}
	}
}
