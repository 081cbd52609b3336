package render

import (
	"bytes"
	"reflect"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/testkit/bqtest"
)

// setEveryField gives v, and all that it holds, a value that is not left out of JSON.
func setEveryField(v reflect.Value) {
	switch {
	case !v.CanSet():
	case v.Type() == reflect.TypeFor[time.Time]():
		v.Set(reflect.ValueOf(time.Unix(1e9, 1)))
	case v.Kind() == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		setEveryField(v.Elem())
	case v.Kind() == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		setEveryField(v.Index(0))
	case v.Kind() == reflect.Map:
		v.Set(reflect.MakeMap(v.Type()))
		v.SetMapIndex(reflect.ValueOf("any key").Convert(v.Type().Key()), reflect.Zero(v.Type().Elem()))
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			setEveryField(v.Field(i))
		}
	case v.Kind() == reflect.String:
		v.SetString("some text")
	case v.Kind() == reflect.Bool:
		v.SetBool(true)
	case v.CanFloat():
		v.SetFloat(1.5)
	default:
		v.Set(reflect.ValueOf(1).Convert(v.Type()))
	}
}

func TestEveryFieldOfAJobHasAColumn(t *testing.T) {
	report := &classify.Report{Jobs: make([]classify.Job, 2)}
	setEveryField(reflect.ValueOf(&report.Jobs[0]).Elem())
	var schema, rows bytes.Buffer
	if BigQuerySchema(&schema) != nil || JSONLines(&rows, report) != nil || bytes.Count(rows.Bytes(), []byte("\n")) != 2 {
		t.Fatalf("two jobs gave %q", rows.String())
	}
	bqtest.WantLoadable(t, schema.Bytes(), rows.Bytes())
}

func TestColumnsFollowEncodingJSON(t *testing.T) {
	type Embedded struct {
		At time.Time `json:"at"`
	}
	type row struct {
		Embedded
		Untagged *bool
		Hidden   int     `json:"-"`
		Grid     [][]int `json:"grid"`
		Children []row   `json:"children,omitempty"`
	}
	want := []column{{Name: "at", Type: "STRING"}, {Name: "Untagged", Type: "BOOLEAN"}, {Name: "grid", Type: "JSON"}, {Name: "children", Type: "JSON", Mode: "REPEATED"}}
	if diff := cmp.Diff(want, columnOf(reflect.TypeFor[row](), nil).Fields); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
