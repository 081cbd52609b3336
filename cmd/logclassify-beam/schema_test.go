package main

import (
	"math"
	"slices"
	"testing"
)

// wantLoadable requires that every field of a row has a column of its type.
func wantLoadable(t *testing.T, columns []column, row map[string]any) {
	t.Helper()
	for name, value := range row {
		at := slices.IndexFunc(columns, func(c column) bool { return c.Name == name })
		if at < 0 {
			t.Fatalf("%q has no column", name)
		}
		c := columns[at]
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
				wantLoadable(t, c.Fields, item.(map[string]any))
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

func TestValuesMayHaveAnyKeys(t *testing.T) {
	finding := map[string]any{"values": map[string]any{"a team's own": "x"}}
	wantLoadable(t, jobColumns(), map[string]any{"root_cause": finding, "findings": []any{finding}})
}
