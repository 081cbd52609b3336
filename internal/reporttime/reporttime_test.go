package reporttime

import (
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	_ "github.com/logclassify/logclassify/internal/testkit/seeded"
	"github.com/logclassify/logclassify/logparse"
)

func TestTimesAreWrittenAndReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		at := time.Unix(rapid.Int64Range(-1e9, 1e10).Draw(t, "seconds"), rapid.Int64Range(0, 1e9-1).Draw(t, "nanoseconds"))
		e := &logparse.Entry{Time: at.In(time.FixedZone("", 3600)), LocalTime: rapid.Bool().Draw(t, "local")}
		if text := Format(e); !Parse(text).Equal(at) || strings.HasSuffix(text, "Z") == e.LocalTime {
			t.Errorf("got %q", text)
		}
		want := at.UTC().Format("at 2006-01-02T15:04:05.000000")
		if !e.LocalTime {
			want += "Z"
		}
		if got := string(AppendColumn([]byte("at "), e)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}

func TestNoTime(t *testing.T) {
	if text := Format(new(logparse.Entry)); text != "" || !Parse(text).IsZero() {
		t.Errorf("got %q", text)
	}
}
