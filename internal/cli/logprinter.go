package cli

import (
	"bytes"
	"io"
	"runtime"
	"slices"

	"github.com/logclassify/logclassify/classify/render"
	"github.com/logclassify/logclassify/internal/inorder"
	"github.com/logclassify/logclassify/logparse"
)

// A logPrinter writes messages in batches, so that they are masked on all cores.
type logPrinter struct {
	out    io.Writer
	asJSON bool
	held   []logparse.Message
	size   int // of their texts
	writer inorder.Writer
}

// print takes a message whose Parts may change afterwards.
func (p *logPrinter) print(m logparse.Message) error {
	const mostMessages, mostText = 1024, 512 << 10
	if p.asJSON {
		m.Parts = slices.Clone(m.Parts)
	}
	if p.held, p.size = append(p.held, m), p.size+len(m.Text); len(p.held) < mostMessages && p.size < mostText {
		return nil
	}
	return p.flush()
}

func (p *logPrinter) flush() error {
	held := p.held
	p.held, p.size = held[:0], 0
	return p.writer.Write(p.out, len(held), 1+len(held)/runtime.GOMAXPROCS(0), func(b *bytes.Buffer, i int) error {
		if p.asJSON {
			b.Write(render.AppendMessageJSON(b.AvailableBuffer(), &held[i]))
		} else {
			b.Write(render.AppendEntryText(b.AvailableBuffer(), &held[i].Entry))
		}
		return nil
	})
}
