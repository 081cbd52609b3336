package logparse

import "github.com/logclassify/logclassify/internal/jsonwalk"

// A meaning is what [record.slot] makes of a key.
type meaning struct {
	slot  *string
	inner section
}

type layout = jsonwalk.Layout[meaning]

// layouts holds the runs of keys that one record has met in each section.
type layouts struct {
	starts  [ended]layout
	members int
}

const maxLayoutMembers = 1024

// expect tells r that so many bytes are to be parsed. A long input gets
// layouts, and new ones now and then in case the old have filled with other keys.
func (r *record) expect(bytes int) {
	const worthwhile, renewed = 128 << 10, 32 << 20
	if r.parsed += bytes; r.parsed > renewed || r.parsed > worthwhile && r.layouts == nil {
		r.layouts, r.parsed = new(layouts), 0
	}
}

// start returns the layout of a section, or nil. l may be nil.
func (l *layouts) start(in section) *layout {
	if l == nil || in == inCall { // there, a key's meaning depends on what came before
		return nil
	}
	return &l.starts[in]
}

// readKey moves to the next member's value, and remembers that the member came after last.
func (r *record) readKey(c *jsonwalk.Cursor, in section, last *layout) (*layout, meaning) {
	start := c.Pos
	key, ok := c.Next()
	if !ok {
		return nil, meaning{inner: ended}
	}
	var m meaning
	if m.slot, m.inner = r.slot(in, key); last == nil || r.layouts.members == maxLayoutMembers {
		return nil, m
	}
	if last = last.Learn(c, start, m); last != nil {
		r.layouts.members++
	}
	return last, m
}
