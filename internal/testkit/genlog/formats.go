package genlog

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"maps"
	"math/rand"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

// Formats returns the names of the formats that [Write] knows.
func Formats() []string { return slices.Sorted(maps.Keys(formats)) }

// Maps of strings always encode, so the encoders' errors are dropped.
var formats = map[string]struct {
	start, between, end string
	encode              func(entry any, text string) []byte
}{
	"jsonl": {"", "\n", "\n", func(e any, _ string) []byte { data, _ := json.Marshal(e); return data }},
	"array": {"[\n  ", ",\n  ", "\n]\n", func(e any, _ string) []byte { data, _ := json.MarshalIndent(e, "  ", "  "); return data }},
	"yaml":  {"---\n", "---\n", "", func(e any, _ string) []byte { data, _ := yaml.Dump(e); return data }},
	"csv":   {strings.Join(csvColumns, ",") + "\n", "", "", csvRow},
	"text":  {"", "\n", "\n", func(_ any, text string) []byte { return []byte(text) }},
}

var csvColumns = []string{"insertId", "jsonPayload.exception", "jsonPayload.logger", "jsonPayload.message", "jsonPayload.worker", "logName",
	"receiveTimestamp", "resource.labels.job_id", "resource.labels.job_name", "resource.labels.project_id", "resource.labels.region",
	"resource.labels.step_id", "resource.type", "severity", "textPayload", "timestamp"}

func csvRow(entry any, _ string) []byte {
	row := make([]string, len(csvColumns))
	for i, column := range csvColumns {
		value := entry
		for key := range strings.SplitSeq(column, ".") {
			parent, _ := value.(object)
			value = parent[key]
		}
		row[i], _ = value.(string)
	}
	var b bytes.Buffer
	_ = csv.NewWriter(&b).WriteAll([][]string{row})
	return b.Bytes()
}

// shuffled is an object that marshals its members in random order.
type shuffled struct {
	members object
	rand    *rand.Rand
}

func (s shuffled) MarshalJSON() ([]byte, error) {
	keys := slices.Sorted(maps.Keys(s.members))
	s.rand.Shuffle(len(keys), func(i, j int) { keys[i], keys[j] = keys[j], keys[i] })
	var members [][]byte
	for _, key := range keys {
		value := s.members[key]
		if inner, ok := value.(object); ok {
			value = shuffled{inner, s.rand}
		}
		data, _ := json.Marshal(object{key: value})
		members = append(members, data[1:len(data)-1])
	}
	return slices.Concat([]byte("{"), bytes.Join(members, []byte(",")), []byte("}")), nil
}
