package render

import (
	"errors"
	"io"

	"github.com/logclassify/logclassify/classify"
)

// Markdown is not written yet.
func Markdown(io.Writer, *classify.Report) error { return errors.ErrUnsupported }
