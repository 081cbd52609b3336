// Package render writes a [classify.Report] as text, JSON, JSON Lines, Markdown or HTML.
//
// Text from logs stays text in each of them: it cannot become mark-up.
package render

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"

	"github.com/logclassify/logclassify/classify"
)

// JSON writes the report in the versioned form that docs/report.md describes.
// It encodes one job at a time, so that a large report is not held twice.
func JSON(w io.Writer, r *classify.Report) error {
	var encoded bytes.Buffer
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	encode := func(v any, prefix string) ([]byte, error) {
		encoded.Reset()
		encoder.SetIndent(prefix, "  ")
		err := encoder.Encode(v)
		return bytes.TrimSpace(encoded.Bytes()), err
	}

	frame := *r
	frame.Jobs = []classify.Job{}
	data, err := encode(frame, "")
	if err != nil {
		return err
	}
	const opening = `"jobs": [`
	before, after, _ := bytes.Cut(bytes.Clone(data), []byte(opening))
	out := bufio.NewWriterSize(w, 64<<10) // Flush reports any write error
	out.Write(before)
	out.WriteString(opening)
	for i := range r.Jobs {
		if data, err = encode(&r.Jobs[i], "    "); err != nil {
			return err
		}
		out.WriteString("\n    ")
		out.Write(data)
		if i < len(r.Jobs)-1 {
			out.WriteByte(',')
		} else {
			out.WriteString("\n  ")
		}
	}
	out.Write(after)
	out.WriteByte('\n')
	return out.Flush()
}

// JSONLines writes each of the report's jobs as one line of JSON, which
// [BigQuerySchema] describes. It leaves out the report's Stats and Problems.
func JSONLines(w io.Writer, r *classify.Report) error {
	out := bufio.NewWriter(w)
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	for i := range r.Jobs {
		if err := encoder.Encode(&r.Jobs[i]); err != nil {
			return err
		}
	}
	return out.Flush()
}
