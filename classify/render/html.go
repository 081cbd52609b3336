package render

import (
	"errors"
	"io"

	"github.com/logclassify/logclassify/classify"
)

// HTML is not written yet.
func HTML(io.Writer, *classify.Report) error { return errors.ErrUnsupported }
