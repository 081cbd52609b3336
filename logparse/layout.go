package logparse

import "github.com/logclassify/logclassify/internal/jsonwalk"

// A meaning is what [record.slot] makes of a key.
type meaning struct {
	slot  *string
	inner section
}

// skips reports whether a string with that meaning is of no use.
func (r *record) skips(m meaning) bool {
	return m.slot == &r.ignored || m.slot == nil && m.inner == unknown
}

type layout = jsonwalk.Layout[meaning]

// layouts holds what one record has met before: the runs of keys in each section, and members of YAML.
type layouts struct {
	starts  [ended]layout
	members int
	skipped string // takes the strings that no field does
	yaml    yamlRepeats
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
	if l == nil {
		return nil
	}
	return &l.starts[in]
}

// nextMember moves to the next value after last that the caller must read, and returns its member with its meaning.
// Plain strings on the way are stored in their slots.
func (r *record) nextMember(c *jsonwalk.Cursor, in section, last *layout) (*layout, meaning) {
	last, known := last.Follow(c)
	if known {
		return last, last.Meaning
	}
	start, m := c.Pos, meaning{inner: ended}
	if key, ok := c.Next(); ok {
		m.slot, m.inner = r.slot(in, key)
	}
	switch {
	case last == nil || r.layouts.members == maxLayoutMembers:
		return nil, m
	case m.inner == ended:
		last = last.LearnEnd(c, start, m)
	case in == inLateLabels: // these fill only what is empty
		last = last.Learn(c, start, m, nil)
	case r.skips(m):
		last = last.Learn(c, start, m, &r.layouts.skipped)
	default:
		last = last.Learn(c, start, m, m.slot)
	}
	if last != nil {
		r.layouts.members++
	}
	return last, m
}
