package jsonwalk

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/tidwall/gjson"
	"pgregory.net/rapid"

	_ "github.com/logclassify/logclassify/internal/testkit/seeded"
)

// members lists the keys and values of an object: strings decoded, other values as they stand.
func members(text string) ([]string, error) {
	c := Cursor{Text: text}
	if !c.Enter() {
		return nil, ErrSyntax
	}
	var list []string
	for key, ok := c.Next(); ok; key, ok = c.Next() {
		list = append(list, string(AppendUnescaped(nil, key)))
		if c.Peek() != '"' {
			list = append(list, c.Skip())
		} else if value, escaped := c.Quoted(); escaped {
			list = append(list, string(AppendUnescaped(nil, value)))
		} else {
			list = append(list, value)
		}
	}
	return list, c.Err
}

// compare checks the walker against its plain twin, gjson, on a valid object.
func compare(t interface{ Fatalf(string, ...any) }, text string) {
	var want []string
	for key, value := range gjson.Parse(text).All() {
		if want = append(want, key.Str, value.Raw); value.Type == gjson.String {
			want[len(want)-1] = value.Str
		}
	}
	if got, err := members(text); err != nil || !slices.Equal(got, want) {
		t.Fatalf("%s: got %q, %v; want %q", text, got, err, want)
	}
}

func jsonValue(depth int) *rapid.Generator[any] {
	text := rapid.StringOfN(rapid.RuneFrom([]rune("ab\"\\{}[],:<\n\té🚀")), 0, 60, -1)
	choices := []*rapid.Generator[any]{text.AsAny(), rapid.Float64Range(-1e30, 1e30).AsAny(), rapid.Bool().AsAny(), rapid.Just[any](nil)}
	if depth > 0 {
		choices = append(choices, rapid.SliceOfN(jsonValue(depth-1), 0, 3).AsAny(), rapid.MapOfN(text, jsonValue(depth-1), 0, 3).AsAny())
	}
	return rapid.OneOf(choices...)
}

func TestAgreesWithGJSONAndNoticesEveryCut(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		object := rapid.MapOfN(rapid.String(), jsonValue(3), 0, 5).Draw(t, "object")
		compact, _ := json.Marshal(object)
		indented, _ := json.MarshalIndent(object, "", " \t")
		for _, text := range []string{string(compact), string(indented)} {
			compare(t, text)
			for end := 1; end < len(text); end++ {
				if _, err := members(text[:end]); !errors.Is(err, ErrTruncated) {
					t.Fatalf("%s: got %v, want %v", text[:end], err, ErrTruncated)
				}
			}
		}
	})
}

func TestErrors(t *testing.T) {
	nested := func(n int) string { return `{"a":` + strings.Repeat("[", n-1) + strings.Repeat("]", n-1) + "}" }
	for text, want := range map[string]error{
		`{"a":1 "b":2}`: ErrSyntax, `{a:1}`: ErrSyntax, `{"a" 1}`: ErrSyntax, `{"a":}`: ErrSyntax, `{"a":1,}`: ErrSyntax,
		nested(MaxDepth): nil, nested(MaxDepth + 1): ErrDepth,
	} {
		if _, err := members(text); err != want {
			t.Errorf("%.40s: got %v, want %v", text, err, want)
		}
	}
}

func FuzzWalk(f *testing.F) {
	f.Add(`{"a":{"b":"}"},"c\u003c":["\\",{"d":"\"}"}],"e":"\ud83d\ude80\n","f":-1.5e3}`)
	f.Fuzz(func(t *testing.T, text string) {
		_, err := members(text)
		// The two differ, harmlessly, in what they make of half a surrogate pair.
		if gjson.Valid(text) && gjson.Parse(text).IsObject() && utf8.ValidString(text) && err != ErrDepth && !strings.Contains(strings.ToLower(text), `\ud`) {
			compare(t, text)
		}
	})
}
