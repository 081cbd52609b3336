package render

import (
	"cmp"
	"encoding"
	"encoding/json"
	"io"
	"reflect"
	"slices"
	"strings"

	"github.com/logclassify/logclassify/classify"
)

// BigQuerySchema writes the schema of the rows of [JSONLines], as a file for
// "bq load". It is derived from [classify.Job], so it has every field.
func BigQuerySchema(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(columnOf(reflect.TypeFor[classify.Job](), nil).Fields)
}

// A column is a field of a BigQuery schema file.
type column struct {
	Name   string   `json:"name"`
	Type   string   `json:"type"`
	Mode   string   `json:"mode,omitempty"`
	Fields []column `json:"fields,omitempty"`
}

// columnOf describes what encoding/json writes for a t that lies within the outer types.
func columnOf(t reflect.Type, outer []reflect.Type) column {
	switch zero := reflect.Zero(t); {
	case t.Kind() == reflect.Pointer:
		return columnOf(t.Elem(), outer)
	case t.Kind() == reflect.String, t.Implements(reflect.TypeFor[encoding.TextMarshaler]()): // times too: TIMESTAMP has no nanoseconds
		return column{Type: "STRING"}
	case t.Kind() == reflect.Slice || t.Kind() == reflect.Array:
		if c := columnOf(t.Elem(), outer); c.Mode == "" {
			c.Mode = "REPEATED"
			return c
		}
	case t.Kind() == reflect.Struct && !slices.Contains(outer, t):
		return column{Type: "RECORD", Fields: columnsOf(t, append(outer, t))}
	case t.Kind() == reflect.Bool:
		return column{Type: "BOOLEAN"}
	case zero.CanInt(), zero.CanUint():
		return column{Type: "INTEGER"}
	case zero.CanFloat():
		return column{Type: "FLOAT"}
	}
	return column{Type: "JSON"} // it has no fixed columns: a map, a list of lists, a type within itself
}

func columnsOf(record reflect.Type, outer []reflect.Type) (columns []column) {
	for field := range record.Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if name == "-" || !field.IsExported() && !field.Anonymous {
			continue
		}
		if c := columnOf(field.Type, outer); field.Anonymous && name == "" && c.Type == "RECORD" {
			columns = append(columns, c.Fields...)
		} else {
			c.Name = cmp.Or(name, field.Name)
			columns = append(columns, c)
		}
	}
	return columns
}
