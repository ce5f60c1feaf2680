package ir

import (
	"encoding/binary"
	"errors"
	"slices"

	"github.com/taintvet/taintvet/dataflow/internal/roomy"
)

// ErrDamaged reports bytes that [Encode] did not write.
var ErrDamaged = errors.New("damaged flow graph")

// Encode returns the package as bytes, which are the same for the same graph.
func Encode(p *Package) []byte {
	c := &codec{index: map[string]int32{}, places: p.places()}
	c.pkg(p)
	head := &codec{places: c.places}
	head.placeList()
	head.uint(uint64(len(c.strings)))
	for _, s := range c.strings {
		head.uint(uint64(len(s)))
	}
	for _, s := range c.strings {
		head.data = append(head.data, s...)
	}
	return append(head.data, c.data...)
}

// Decode reads what [Encode] wrote. It keeps data, and leaves each body there
// until it is asked for.
func Decode(data []byte) (*Package, error) {
	c := &codec{reading: true, data: data}
	c.placeList()
	code := c.data
	lengths := make([]int, c.count(0))
	total := 0
	for i := range lengths {
		lengths[i] = c.count(0)
		total += lengths[i]
	}
	if c.damaged || total > len(c.data) {
		return nil, ErrDamaged
	}
	text := string(c.data[:total])
	c.data, c.strings = c.data[total:], make([]string, len(lengths))
	for i, n := range lengths {
		c.strings[i], text = text[:n], text[n:]
	}
	p := &Package{Places: c.places, Code: code, strings: c.strings}
	if c.pkg(p); c.damaged || len(c.data) > 0 {
		return nil, ErrDamaged
	}
	return p, nil
}

// SetBody gives the function its code.
func (f *Func) SetBody(b *Body) { f.body = b }

// Body returns the code of one of the package's functions, which must not be changed.
func (p *Package) Body(f *Func) (*Body, error) {
	if f.body != nil {
		return f.body, nil
	}
	return new(Reader).Body(p, f)
}

// A Reader decodes bodies, each into the memory of the last.
type Reader struct {
	codec codec
	body  Body
}

// Body is [Package.Body]. Of the result, only strings and each Call.Also outlast the next one.
func (r *Reader) Body(p *Package, f *Func) (*Body, error) {
	if f.body != nil {
		return f.body, nil
	}
	c := &r.codec
	*c = codec{reading: true, data: f.encoded, strings: p.strings, places: p.Places, values: c.values[:0], blocks: c.blocks[:0], calls: c.calls[:0]}
	if c.body(&r.body); c.damaged {
		return nil, ErrDamaged
	}
	return &r.body, nil
}

// A codec reads or writes, so that the format is stated once.
type codec struct {
	reading, damaged bool
	data             []byte
	strings          []string
	index            map[string]int32
	places           []Pos
	place            int32 // each is stored by its distance from the last
	// These back the short lists of a body, and its calls.
	values []Value
	blocks []int32
	calls  []Call
}

func (c *codec) uint(n uint64) uint64 {
	if !c.reading {
		c.data = binary.AppendUvarint(c.data, n)
		return n
	}
	if len(c.data) > 0 && c.data[0] < 0x80 {
		n, c.data = uint64(c.data[0]), c.data[1:]
		return n
	}
	n, size := binary.Uvarint(c.data)
	if size <= 0 {
		c.damaged, c.data = true, nil
		return 0
	}
	c.data = c.data[size:]
	return n
}

// count codes a length, which cannot exceed the bytes that are left.
func (c *codec) count(n int) int {
	got := c.uint(uint64(n))
	if c.reading && got > uint64(len(c.data)) {
		c.damaged = true
		return 0
	}
	return int(got)
}

func number[T ~uint8 | ~uint32 | ~int32](c *codec, n *T) {
	if got := c.uint(uint64(uint32(*n))); c.reading {
		*n = T(got)
	}
}

// offset codes n by its distance from base.
func offset[T ~int32](c *codec, n *T, base T) {
	d := int32(*n - base)
	if got := uint32(c.uint(uint64(uint32(d<<1 ^ d>>31)))); c.reading {
		*n = base + T(int32(got>>1)^-int32(got&1))
	}
}

func list[T any](c *codec, s *[]T, each func(*codec, *T)) {
	if n := c.count(len(*s)); c.reading {
		*s = roomy.Zeroed(*s, n)
	}
	for i := range *s {
		each(c, &(*s)[i])
	}
}

// cut takes n zero elements from the room behind a list. What was taken before stays where it is.
func cut[T any](from *[]T, n int) []T {
	if cap(*from)-len(*from) < n {
		*from = make([]T, 0, 2*cap(*from)+n)
	}
	part := roomy.Zeroed((*from)[len(*from):], n)
	*from = (*from)[:len(*from)+n]
	return part[:n:n]
}

// flags codes up to eight bools as one number.
func (c *codec) flags(bools ...*bool) {
	var bits uint8
	for i, b := range bools {
		bits |= bit(*b, i)
	}
	if number(c, &bits); c.reading {
		for i, b := range bools {
			*b = bits&(1<<i) != 0
		}
	}
}

func (c *codec) string(s *string) {
	if c.reading {
		if i := c.uint(0); i < uint64(len(c.strings)) {
			*s = c.strings[i]
		} else {
			c.damaged = true
		}
		return
	}
	i, ok := c.index[*s]
	if !ok {
		i = int32(len(c.strings))
		c.index[*s], c.strings = i, append(c.strings, *s)
	}
	c.uint(uint64(i))
}

func (c *codec) placeList() {
	line := int32(0)
	list(c, &c.places, func(c *codec, p *Pos) {
		number(c, &p.File)
		offset(c, &p.Line, line)
		number(c, &p.Column)
		line = p.Line
	})
}

// pos codes a position by its index among the places, from 1.
func (c *codec) pos(p *Pos) {
	index := int32(0)
	if !c.reading && p.File != 0 {
		i, _ := slices.BinarySearchFunc(c.places, *p, Pos.Compare)
		index = int32(i) + 1
	}
	offset(c, &index, c.place)
	switch {
	case index == 0:
	case index < 0 || int(index) > len(c.places):
		c.damaged = true
	case c.reading:
		*p, c.place = c.places[index-1], index
	default:
		c.place = index
	}
}

func (c *codec) pkg(p *Package) {
	c.string(&p.Path)
	c.flags(&p.Main)
	list(c, &p.Files, (*codec).string)
	list(c, &p.Dotted, (*codec).string)
	list(c, &p.Types, (*codec).typ)
	list(c, &p.Names, (*codec).string)
	list(c, &p.Directives, (*codec).directive)
	list(c, &p.Records, func(c *codec, r *Record) {
		c.string(&r.Name)
		list(c, &r.Slots, func(c *codec, s *Slot) { c.string(&s.Name); number(c, &s.Type) })
	})
	list(c, &p.Omissions, func(c *codec, o *Omission) { c.string(&o.Type); c.string(&o.Field); c.string(&o.Key) })
	list(c, &p.Aliases, func(c *codec, a *Alias) { c.string(&a.Name); c.string(&a.Type) })
	list(c, &p.Implements, func(c *codec, i *Implementation) { c.string(&i.Method); c.string(&i.Interface) })
	list(c, &p.Promoted, func(c *codec, m *Promotion) {
		c.string(&m.Type)
		c.string(&m.Method)
		list(c, &m.Path, func(c *codec, e *Embedding) { c.string(&e.Field); number(c, &e.Type) })
	})
	list(c, &p.Funcs, func(c *codec, f **Func) {
		if c.reading {
			*f = new(Func)
		}
		c.fn(p, *f)
	})
}

func (c *codec) typ(t *Type) {
	number(c, &t.Kind)
	number(c, &t.Flags)
	c.string(&t.Name)
	number(c, &t.Elem)
	number(c, &t.Key)
	number(c, &t.N)
	list(c, &t.Args, number)
	list(c, &t.Params, number)
	list(c, &t.Results, number)
}

func (c *codec) directive(d *Directive) {
	c.pos(&d.Pos)
	c.string(&d.Text)
	number(c, &d.On)
	c.string(&d.Name)
	list(c, &d.Params, (*codec).string)
	line := d.line()
	if c.pos(&line); c.reading {
		d.Line = line.Line
	}
	number(c, &d.Results)
	c.flags(&d.Assigns, &d.Bool)
}

func (c *codec) fn(p *Package, f *Func) {
	c.string(&f.Name)
	c.pos(&f.Pos)
	number(c, &f.Recv)
	number(c, &f.Generic)
	c.flags(&f.Closure, &f.BySystem)
	list(c, &f.Named, (*codec).string)
	list(c, &f.Invoked, (*codec).string)
	if c.reading {
		n := c.count(0)
		f.encoded, c.data = c.data[:n], c.data[n:]
		return
	}
	outer, place := c.data, c.place
	c.data, c.place = nil, 0
	if b, err := p.Body(f); err == nil { // otherwise the empty body reads as damaged again
		c.body(b)
	}
	inner := c.data
	c.data, c.place = outer, place
	c.count(len(inner))
	c.data = append(c.data, inner...)
}

func (c *codec) body(b *Body) {
	number(c, &b.Params)
	list(c, &b.Results, number)
	self := Value(0)
	list(c, &b.Instrs, func(c *codec, in *Instr) { c.instr(in, self); self++ })
	list(c, &b.Blocks, func(c *codec, b *Block) {
		number(c, &b.End)
		offset(c, &b.Cond, None)
		offset(c, &b.Over, None)
		offset(c, &b.Each, None)
		c.neighbours(&b.Preds)
		c.neighbours(&b.Succs)
	})
}

func (c *codec) neighbours(blocks *[]int32) {
	if n := c.count(len(*blocks)); c.reading && n > 0 {
		*blocks = cut(&c.blocks, n)
	}
	for i := range *blocks {
		number(c, &(*blocks)[i])
	}
}

// bit returns 1 << i if b is set.
func bit(b bool, i int) (bits uint8) {
	if b {
		bits = 1 << i
	}
	return bits
}

func (c *codec) instr(in *Instr, self Value) {
	number(c, &in.Op)
	number(c, &in.Type)
	has := bit(in.Flags != 0, 0) | bit(in.N != 0, 1) | bit(in.Name != "", 2) | bit(in.Call != nil, 3)
	if number(c, &has); has&1 != 0 {
		number(c, &in.Flags)
	}
	if has&2 != 0 {
		number(c, &in.N)
	}
	if has&4 != 0 {
		c.string(&in.Name)
	}
	c.pos(&in.Pos)
	if n := c.count(len(in.Args)); c.reading && n > 0 {
		in.Args = cut(&c.values, n)
	}
	for i := range in.Args {
		offset(c, &in.Args[i], self)
	}
	if has&8 == 0 {
		return
	}
	if c.reading {
		in.Call = &cut(&c.calls, 1)[0]
	}
	number(c, &in.Call.Mode)
	c.string(&in.Call.Name)
	list(c, &in.Call.Also, (*codec).string)
	number(c, &in.Call.Sig)
	list(c, &in.Call.TypeArgs, number)
	c.flags(&in.Call.Method, &in.Call.Spread)
}
