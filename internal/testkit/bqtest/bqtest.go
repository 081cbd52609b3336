// Package bqtest checks rows against a BigQuery schema file, in place of a real load.
package bqtest

import (
	"bytes"
	"encoding/json"
	"math"
	"slices"
	"testing"
)

// A Column is a field of a schema file.
type Column struct {
	Name, Type, Mode string
	Fields           []Column
}

// Columns decodes a schema file.
func Columns(t testing.TB, schema []byte) (columns []Column) {
	t.Helper()
	if err := json.Unmarshal(schema, &columns); err != nil {
		t.Fatalf("the schema: %v", err)
	}
	return columns
}

// WantLoadable requires that there are rows, one a line, and that every field of each has a column of its type.
func WantLoadable(t testing.TB, schema, rows []byte) {
	t.Helper()
	if len(rows) == 0 {
		t.Fatal("there are no rows")
	}
	columns := Columns(t, schema)
	for line := range bytes.Lines(rows) {
		var row map[string]any
		if err := json.Unmarshal(line, &row); err != nil {
			t.Fatalf("%.80q: %v", line, err)
		}
		wantRecord(t, columns, row)
	}
}

func wantRecord(t testing.TB, columns []Column, row map[string]any) {
	t.Helper()
	for name, value := range row {
		at := slices.IndexFunc(columns, func(c Column) bool { return c.Name == name })
		if at < 0 {
			t.Fatalf("%q has no column", name)
		}
		c := columns[at]
		if value == nil || c.Type == "JSON" && c.Mode == "" {
			continue
		}
		items, repeated := value.([]any)
		if !repeated {
			items = []any{value}
		}
		if repeated != (c.Mode == "REPEATED") {
			t.Errorf("%q is %v, but its mode is %q", name, value, c.Mode)
		}
		for _, item := range items {
			if !slices.Contains(typesOf(item), c.Type) {
				t.Errorf("%q holds %v, but its type is %s", name, item, c.Type)
			} else if c.Type == "RECORD" {
				wantRecord(t, c.Fields, item.(map[string]any))
			}
		}
	}
}

func typesOf(value any) []string {
	switch v := value.(type) {
	case string:
		return []string{"STRING"}
	case bool:
		return []string{"BOOLEAN"}
	case map[string]any:
		return []string{"RECORD", "JSON"}
	case float64:
		if v == math.Trunc(v) {
			return []string{"INTEGER", "FLOAT"}
		}
		return []string{"FLOAT"}
	}
	return nil
}
