// Package render writes a [classify.Report] as text, JSON, JSON Lines, Markdown or HTML.
//
// Text from logs stays text in each of them: it cannot become mark-up.
package render

import (
	"bytes"
	"encoding/json"
	"io"
	"runtime"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/logclassify/logclassify/classify"
)

// JSON writes the report in the versioned form that docs/report.md describes.
func JSON(w io.Writer, r *classify.Report) error {
	frame := *r
	frame.Jobs = []classify.Job{}
	data := newEncoder("", "  ")
	if err := data.Encode(frame); err != nil {
		return err
	}
	const opening, indent = `"jobs": [`, "    "
	before, after, _ := strings.Cut(data.String(), opening)
	if _, err := io.WriteString(w, before+opening); err != nil {
		return err
	}
	err := writeInOrder(w, len(r.Jobs), indent, "  ", func(e *encoder, i int) error {
		e.WriteString("\n" + indent)
		if err := e.Encode(&r.Jobs[i]); err != nil {
			return err
		}
		if i < len(r.Jobs)-1 {
			e.Bytes()[e.Len()-1] = ','
		} else {
			e.WriteString("  ")
		}
		return nil
	})
	if err == nil {
		_, err = io.WriteString(w, after)
	}
	return err
}

// JSONLines writes each of the report's jobs as one line of JSON, which
// [BigQuerySchema] describes. It leaves out the report's Stats and Problems.
func JSONLines(w io.Writer, r *classify.Report) error {
	return writeInOrder(w, len(r.Jobs), "", "", func(e *encoder, i int) error { return e.Encode(&r.Jobs[i]) })
}

// An encoder encodes into its buffer.
type encoder struct {
	*json.Encoder
	bytes.Buffer
}

func newEncoder(prefix, indent string) *encoder {
	e := new(encoder)
	e.Encoder = json.NewEncoder(&e.Buffer)
	e.SetEscapeHTML(false)
	e.SetIndent(prefix, indent)
	return e
}

// writeInOrder encodes n jobs side by side, a few at a time so that a large report is not held twice.
func writeInOrder(w io.Writer, n int, prefix, indent string, encode func(e *encoder, i int) error) error {
	batch := min(1+n/256, 32) // enough to be worth a goroutine, where there are many
	encoders := make([]*encoder, min(runtime.GOMAXPROCS(0), n))
	for i := range encoders {
		encoders[i] = newEncoder(prefix, indent)
	}
	for next := 0; next < n; {
		var group errgroup.Group
		for _, e := range encoders {
			start, end := next, min(next+batch, n)
			next = end
			group.Go(func() (err error) {
				for i := start; i < end && err == nil; i++ {
					err = encode(e, i)
				}
				return err
			})
		}
		if err := group.Wait(); err != nil {
			return err
		}
		for _, e := range encoders {
			if _, err := e.WriteTo(w); err != nil {
				return err
			}
		}
	}
	return nil
}
