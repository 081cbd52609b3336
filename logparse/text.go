package logparse

import (
	"strings"

	"github.com/logclassify/logclassify/internal/mask"
)

// textFormat reads anything else: console pastes, terminal output, bare
// messages. An entry is a line and the lines that continue it.
type textFormat struct{}

// cut looks for a line that surely starts an entry, and settles for any line in a long stretch without one.
func (textFormat) cut(text string) int {
	const searched, patience = 64 << 10, 1 << 20
	lastBreak := strings.LastIndexByte(text, '\n')
	unindented := 0
	for end := lastBreak; end > 0 && lastBreak-end < searched; {
		start := strings.LastIndexByte(text[:end], '\n') + 1
		line := text[start:end]
		v, rest := parseEnvelope(line)
		_, stated := statedLevel(rest)
		above := text[strings.LastIndexByte(text[:max(0, start-1)], '\n')+1 : max(0, start-1)]
		if start > 0 && (v.present || stated) && !isBareStamp(above) {
			return start
		}
		if unindented == 0 && line != "" && !isSpace(line[0]) && !isTracePart(line) && !isTracePart(above) && !isBareStamp(above) {
			unindented = start
		}
		end = start - 1
	}
	if unindented == 0 && len(text) >= patience {
		return lastBreak + 1
	}
	return unindented
}

func (textFormat) resume(text string) int { return strings.IndexByte(text, '\n') + 1 }

func isBareStamp(line string) bool {
	v, rest := parseEnvelope(line)
	return v.present && strings.TrimSpace(rest) == "" || isJavaLogHeader(line)
}

// lastStamp returns the stamp that the lines after text inherit.
func lastStamp(text string) stamp {
	const searched = 200
	for i := 0; i < searched && text != ""; i++ {
		start := strings.LastIndexByte(text, '\n') + 1
		if v, _ := parseEnvelope(text[start:]); v.length > 0 {
			return v.stamp
		}
		text = text[:max(0, start-1)]
	}
	return stamp{}
}

const noBreakSpace = "\u00a0"

// plainSpaces undoes what copying from a web page or a chat does to spaces.
func plainSpaces(s string) string { return strings.ReplaceAll(s, noBreakSpace, " ") }

// A textParser gathers a chunk's lines into entries.
type textParser struct {
	*Chunk
	current, held, spare *block // held is finished, but may yet take current as its trace; spare is for the next line
	lineNumber           int64
	joiner               joiner
	taken                int      // how much of current the joiner has seen
	waiting              envelope // a stamp on a line of its own, for the next line
}

// A block is an entry in the making.
type block struct {
	Entry
	at     int
	lines  []byte // its text, if that is more than one line
	blanks int    // empty lines that count only if more text follows
	open   bool
	headed bool
}

func (textFormat) parse(c *Chunk) {
	if c.blocks == nil {
		c.blocks = new([3]block)
	}
	for i, b := range c.blocks {
		c.blocks[i] = block{lines: b.lines[:0]}
	}
	p := textParser{Chunk: c, lineNumber: c.line, current: &c.blocks[0], held: &c.blocks[1], spare: &c.blocks[2]}
	returns := strings.IndexByte(c.text, '\r') >= 0
	dirty := strings.IndexByte(c.text, 0x1b) >= 0 || strings.IndexByte(c.text, 0) >= 0 || containsAny(c.text, noBreakSpace, byteOrderMark)
	for at := 0; at < len(c.text) && !c.stopped; {
		if n := p.record(at); n > 0 {
			p.lineNumber += int64(strings.Count(c.text[at:at+n], "\n"))
			at += n
			continue
		}
		line := firstLine(c.text[at:])
		// A lone carriage return ends a line too, as in a progress bar.
		if returns {
			if i := strings.IndexByte(line, '\r'); i >= 0 && i < len(line)-1 {
				line = line[:i]
			}
		}
		next := at + len(line) + 1
		if dirty {
			line = plainSpaces(mask.Printable(strings.TrimPrefix(line, byteOrderMark)))
		}
		for line != "" && isSpace(line[len(line)-1]) {
			line = line[:len(line)-1]
		}
		p.line(at, line)
		if at = next; at <= len(c.text) && c.text[at-1] == '\n' {
			p.lineNumber++
		}
	}
	p.flush()
}

// record reads a structured record pasted at text[at], and returns its length or 0.
func (p *textParser) record(at int) int {
	text := p.text[at:]
	s, r := trimBlanks(text), p.Chunk.record
	if s == "" || s[0] != '{' && s[0] != '"' && !isLower(s[0]) {
		return 0
	}
	length := 0
	if s[0] == '{' {
		const longestPaste = 256 << 10
		end, err := r.readAt(text[:min(len(text), longestPaste)], 0)
		if err == nil && !r.list && r.isEntry() && (r.insertID+r.logName+r.payload != "" || !p.caughtUp().isOpen()) && r.entryFromJSON(&p.entry, text[:end]) == nil {
			length = end
		}
	}
	if length == 0 {
		if length = r.readPaste(text); length == 0 {
			return 0
		}
		r.entry(&p.entry)
	}
	p.flush()
	if p.entry.Time.IsZero() {
		p.entry.Time, p.entry.LocalTime = p.stamp.time, p.stamp.local
	}
	if p.entry.Job == nil {
		p.entry.Unlabelled = true
	}
	p.emitRecord(at)
	return length
}

func (p *textParser) line(at int, line string) {
	var v envelope
	rest := v.read(line, &p.Chunk.record.clock)
	if v.length > 0 {
		p.stamp = v.stamp
	}
	switch {
	case rest == "" && v.present, !v.present && isJavaLogHeader(rest):
		p.waiting = v
		p.waiting.present = true
		return
	case rest == "":
		p.current.blanks++
		return
	case p.waiting.present && !v.present:
		v = p.waiting
	}
	p.waiting.present = false
	next := p.spare
	next.Entry = Entry{} // and then field by field, which spares a copy
	next.Text, next.Time, next.LocalTime, next.Logged = rest, p.stamp.time, p.stamp.local, v.severity
	next.Stream, next.JobID, next.Unlabelled, next.Verbatim = v.stream, v.jobID, v.jobID == "", true
	next.Source, next.Line = p.reader.options.Name, p.lineNumber
	next.at, next.lines, next.blanks, next.open, next.headed = at, next.lines[:0], 0, true, v.present
	if next.RestoreSeverity(); !v.present && isPrompt(rest) {
		if rest[0] == '`' {
			return
		}
		next.Severity, next.Stated = Debug, true // it may name the job
	}
	if !v.present && p.continues(&next.Entry) {
		p.current.append(rest)
	} else if !v.present && strings.Trim(rest, "{}[], ") == "" && !strings.HasSuffix(rest, "{") {
		return // the end of a pasted record
	} else {
		p.finish()
		p.current, p.spare, p.taken = next, p.current, 0
		p.joiner = joiner{} // on its own, since above it would be copied
	}
}

// continues reports whether a line with no envelope belongs to the current block.
func (p *textParser) continues(line *Entry) bool {
	b := p.current
	if !b.open || !b.Unlabelled { // where every entry has columns, a line without them starts none
		return b.open
	}
	j := p.caughtUp()
	return j.continues(line, &b.Entry) || b.blanks == 0 && !line.Stated && j.wraps(line.Text, &b.Entry)
}

// caughtUp returns the joiner, once it has seen all of the current block. Most blocks never need it.
func (p *textParser) caughtUp() *joiner {
	if p.current.open {
		p.joiner.take(p.current.Text[p.taken:])
		p.taken = len(p.current.Text)
	}
	return &p.joiner
}

func (b *block) append(text string) {
	if len(b.lines) == 0 {
		b.lines = append(b.lines, b.Text...)
	}
	for ; b.blanks >= 0; b.blanks-- {
		b.lines = append(b.lines, '\n')
	}
	b.lines = append(b.lines, text...)
	b.Text, b.blanks = view(b.lines), 0
}

// finish closes the current block.
func (p *textParser) finish() {
	if !p.current.open {
		return
	}
	if p.held.open && !p.current.headed && isTraceOf(&p.held.Entry, &p.current.Entry) {
		p.held.append(p.current.Text)
		p.current.open = false
		return
	}
	p.release()
	p.held, p.current = p.current, p.held
}

func (p *textParser) release() {
	if b := p.held; b.open && b.Text != "{" {
		if b.JobID == "" {
			b.JobID = FindJobID(b.Text)
		}
		if len(b.lines) > 0 {
			b.RestoreSeverity()
		}
		p.emit(b.at, &b.Entry)
	}
	p.held.open = false
}

func (p *textParser) flush() {
	p.finish()
	p.release()
	p.joiner = joiner{}
}
