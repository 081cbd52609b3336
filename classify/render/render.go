// Package render writes a [classify.Report] as text, JSON, Markdown or HTML.
//
// Text from logs stays text in each of them: it cannot become mark-up.
package render

import (
	"encoding/json"
	"io"

	"github.com/logclassify/logclassify/classify"
)

// JSON writes the report in the versioned form that docs/report.md describes.
func JSON(w io.Writer, r *classify.Report) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(r)
}
