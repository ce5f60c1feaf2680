package flow

import "slices"

// bundleSize is the mean number of edges in a bundle.
const bundleSize = 32

// bundled returns a long list of jumps as bundles. In a program that passes much
// around as any, hundreds of lists differ in a few of their thousands of edges. A
// bundle ends where an edge's own hash says so, and such lists then share most of theirs.
func (g *Graph) bundled(edges []Edge) (bundles []Edge) {
	if len(edges) < 4*bundleSize {
		return edges
	}
	start, hash := 0, uint64(0)
	for i, e := range edges {
		own := hashOf([]Node{e.To})
		if hash += own; own>>32%bundleSize != 0 && i < len(edges)-1 {
			continue
		}
		n, part := g.bundles[hash], edges[start:i+1]
		if n == 0 || !slices.Equal(g.Edges(n), part) {
			n = g.nodes.Add(node{Kind: Bundle, In: noInstance, edges: slices.Clone(part), built: true})
			g.bundles[hash] = n
		}
		bundles, start, hash = append(bundles, jump(n)), i+1, 0
	}
	return bundles
}
