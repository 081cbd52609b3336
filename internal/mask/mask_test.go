package mask

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
)

// made stands for § in testdata/secrets.txt.
const made = "Xk4mTq81vRw2"

var marked = regexp.MustCompile(`(?s)«.*?»|§`)

// texts returns the texts of a file in testdata.
func texts(t testing.TB, file string) (list []string) {
	data, err := os.ReadFile(filepath.Join("testdata", file))
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		if line = strings.TrimRight(line, "\r\n"); line != "" && line[0] != '#' {
			list = append(list, strings.ReplaceAll(line, "⏎", "\n"))
		}
	}
	return list
}

var unmark = strings.NewReplacer("«", "", "»", "", "§", made).Replace

func TestSecretsAreMasked(t *testing.T) {
	for _, form := range texts(t, "secrets.txt") {
		want := marked.ReplaceAllStringFunc(form, func(secret string) string {
			return Placeholder + strings.Repeat("\n", strings.Count(secret, "\n"))
		})
		if got := Text(unmark(form)); got != want {
			t.Errorf("%q\n got %q", form, got)
		} else if again := Text(got); again != got {
			t.Errorf("%q\nmasked twice is %q", got, again)
		}
	}
}

func TestEvidenceStaysReadable(t *testing.T) {
	for _, text := range texts(t, "plain.txt") {
		if got := Text(text); got != text {
			t.Errorf("%q\n got %q", text, got)
		}
	}
}

// A rule is located in its evidence after masking, so masking must spare what rules match.
func TestCatalogueExamplesStayReadable(t *testing.T) {
	checked := 0
	var check func(node *yaml.Node, isExample bool)
	check = func(node *yaml.Node, isExample bool) {
		for i, child := range node.Content {
			check(child, isExample || node.Kind == yaml.MappingNode && i%2 == 1 && node.Content[i-1].Value == "examples")
		}
		if !isExample || node.Kind != yaml.ScalarNode {
			return
		}
		checked++
		for _, secret := range secrets(node.Value, deepestEncoding) {
			if !strings.Contains(secret.of(node.Value), "hunter2") { // the secret for an example that needs one
				t.Errorf("%q is masked in %q", secret.of(node.Value), node.Value)
			}
		}
	}
	err := filepath.WalkDir("../../rules/catalogue", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".yaml" {
			return err
		}
		data, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		var file yaml.Node
		err = yaml.Unmarshal(data, &file)
		check(&file, false)
		return err
	})
	if err != nil || checked == 0 {
		t.Fatalf("%d examples were read: %v", checked, err)
	}
}

func TestTerminalEscapeHidesNoName(t *testing.T) {
	if got := Text("pass\x1b[0mword=hunter2"); got != "password="+Placeholder {
		t.Errorf("got %q", got)
	}
}

func TestLinesShareTheirContext(t *testing.T) {
	got := []string{`"name": "DB_PASSWORD",`, `"value": "hunter"`, "-----BEGIN PRIVATE" + " KEY-----", made, "", "abc=", "-----END PRIVATE KEY-----", "done"}
	want := slices.Clone(got)
	want[1], want[3], want[5] = `"value": "[masked]"`, Placeholder, Placeholder
	if Lines(got); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func FuzzText(f *testing.F) {
	f.Add("a\x1b]0;title\x07b\x1b[31mc\u202ed\x00\r\x9b\xff password=x ://a:b@c")
	for _, form := range texts(f, "secrets.txt") {
		f.Add(unmark(form))
	}
	f.Fuzz(func(t *testing.T, text string) {
		got := Text(text)
		if !utf8.ValidString(got) || strings.ContainsFunc(got, func(r rune) bool {
			return r != '\n' && r != '\t' && unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)
		}) || strings.Count(got, "\n") != strings.Count(Printable(text), "\n") {
			t.Errorf("Text(%q) = %q", text, got)
		}
	})
}

func TestLineMasksATextEveryTime(t *testing.T) {
	for range 3 {
		for text, want := range map[string]string{"orders-7": "orders-7", "a\tb\nc": "a b c", "password=x": "password=" + Placeholder} {
			if got := Line(text); got != want {
				t.Errorf("Line(%q) = %q", text, got)
			}
		}
	}
}
