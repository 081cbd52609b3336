package main

import (
	"reflect"
	"strings"
	"time"

	"github.com/logclassify/logclassify/classify"
)

// A column is a field of a BigQuery schema file.
type column struct {
	Name   string   `json:"name"`
	Type   string   `json:"type"`
	Mode   string   `json:"mode,omitempty"`
	Fields []column `json:"fields,omitempty"`
}

// jobColumns is the schema of the jobs files. It is derived from the type that they encode, so it cannot fall behind.
func jobColumns() []column { return columnsOf(reflect.TypeFor[classify.Job]()) }

func columnsOf(record reflect.Type) (columns []column) {
	for field := range record.Fields() {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" && name != "-" {
			columns = append(columns, columnOf(name, field.Type))
		}
	}
	return columns
}

func columnOf(name string, t reflect.Type) column {
	switch zero := reflect.Zero(t); {
	case t.Kind() == reflect.Pointer:
		return columnOf(name, t.Elem())
	case t.Kind() == reflect.Slice:
		c := columnOf(name, t.Elem())
		c.Mode = "REPEATED"
		return c
	case t.Kind() == reflect.String, t == reflect.TypeFor[time.Time](): // logs have nanoseconds, and TIMESTAMP has not
		return column{Name: name, Type: "STRING"}
	case t.Kind() == reflect.Struct:
		return column{Name: name, Type: "RECORD", Fields: columnsOf(t)}
	case t.Kind() == reflect.Bool:
		return column{Name: name, Type: "BOOLEAN"}
	case zero.CanInt(), zero.CanUint():
		return column{Name: name, Type: "INTEGER"}
	case zero.CanFloat():
		return column{Name: name, Type: "FLOAT"}
	}
	return column{Name: name, Type: "JSON"} // a map, whose keys are open
}
