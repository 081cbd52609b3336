package mask

import (
	"encoding/base64"
	"encoding/json"
	"html"
	"math/rand/v2"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	_ "github.com/logclassify/logclassify/internal/testkit/seeded"
)

// In these, § is the secret and NAME is one of the names.
var (
	secretNames = strings.Fields(`password db_pw dbPass PGPASSWORD sasl.password keyPassphrase rawPrivateKey PRIVATE_KEY apiKey x-api-key
		client_secret auth_token accessToken aws_secret_access_key AccountKey credentials Authorization cookie`)
	placements = []string{
		"NAME=§", "--NAME=§ --x=1", "--NAME § --x 1", "-NAME § -x 1", "['--NAME', '§']", "NAME: §", "NAME = '§'", "NAME:\n  §\nx: 1", "?a=1&NAME=§&b=2", ";NAME=§;",
		`{"NAME":"§"}`, "{'NAME': b'§'}", "[('NAME', '§')]", "Map(NAME -> §)", "<NAME>§</NAME>", `{"name":"NAME","value":"§"}`, `{"value":"§","key":"NAME"}`,
		`key: "beam:option:NAME:v1" value { string_value: "§" }`, "NAME=StaticValueProvider{value=§}", "NAME=Some(§)",
	}
	// shapes are secrets under any name or none.
	shapes = []string{
		"-----BEGIN PRIVATE" + " KEY-----\nMIIEvQ§\n§\n-----END PRIVATE KEY-----", "-----BEGIN EC PRIVATE" + " KEY----- § § -----END EC PRIVATE KEY-----",
		"-----BEGIN PRIVATE" + " KEY-----\n§\n§", "MIIEvQIBADANBgkqhkiG9w0BAQEFAASC § §", "Bearer §", "ya29.§", "AIza§§§", "ghp_§", "eyJhbGciOiJIUzI1NiJ9.§.§",
		"postgres://etl:§@db/x", "etl:§@tcp(db)/x", "jdbc:oracle:thin:etl/§@db", "https://hooks.slack.com/services/T01/B02/§", "curl -u etl:§ example.com",
	}
	encodings = []func(string) string{
		func(s string) string { return s }, url.QueryEscape, url.PathEscape, html.EscapeString, strconv.Quote,
		func(s string) string { data, _ := json.Marshal(s); return string(data) },
		func(s string) string { return base64.StdEncoding.EncodeToString([]byte(s)) },
		func(s string) string { return base64.RawURLEncoding.EncodeToString([]byte(s)) },
	}
)

// shows reports whether secret can be read from s, by a reader who decodes base64 wherever it starts.
func shows(s, secret string) bool {
	for shift := range 3 {
		encoded := base64.RawStdEncoding.EncodeToString([]byte("   "[:shift] + secret))
		if strings.Contains(s, encoded[4:len(encoded)-2]) {
			return true
		}
	}
	return strings.Contains(s, secret)
}

func TestEachShapeUnderEachNameInEachEncoding(t *testing.T) {
	failures := 0
	for _, shape := range append([]string{"§"}, shapes...) {
		for _, name := range secretNames {
			for _, placement := range placements {
				plain := unmark(strings.NewReplacer("NAME", name, "§", shape).Replace(placement))
				for _, encode := range encodings {
					if got := Text("failed with " + encode(plain)); shows(got, made) {
						t.Errorf("%q\n got %q", encode(plain), got)
						if failures++; failures > 20 {
							t.FailNow()
						}
					}
				}
			}
		}
	}
}

func TestAnySecretUnderNestedEncodings(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		secret := rapid.StringMatching(`[A-Z][a-z][0-9][a-z]{2}[0-9][A-Za-z0-9]{10,40}`).Draw(t, "secret")
		long := strings.Repeat(secret, rapid.SampledFrom([]int{1, 1, 30, 3000}).Draw(t, "length"))
		shape := rapid.SampledFrom(append([]string{"§"}, shapes...)).Draw(t, "shape")
		placement := rapid.SampledFrom(placements).Draw(t, "placement")
		if strings.Index(placement, "§") < strings.Index(placement, "NAME") {
			long = secret // a name that follows its value is looked for only nearby
		}
		text := strings.NewReplacer("NAME", rapid.SampledFrom(secretNames).Draw(t, "name"), "§", strings.ReplaceAll(shape, "§", long)).Replace(placement)
		for _, i := range rapid.SliceOfN(rapid.IntRange(0, len(encodings)-2), 0, 3).Draw(t, "encodings") {
			text = encodings[i](text)
		}
		if got := Text("failed with " + text + "\nnext line"); shows(got, secret) || !strings.HasSuffix(got, "\nnext line") {
			t.Fatalf("got %.300q", got)
		}
	})
}

func TestNoSecretHidesAnother(t *testing.T) {
	var forms []string
	for _, form := range texts(t, "secrets.txt") {
		if strings.Contains(form, "§") {
			forms = append(forms, unmark(form))
		}
	}
	for _, first := range forms {
		for _, second := range forms {
			if got := Text(first + "\n" + second); strings.Contains(got, made) {
				t.Fatalf("got %q", got)
			}
		}
	}
}

func TestLinesOfASecretMayContinue(t *testing.T) {
	for _, form := range texts(t, "secrets.txt") {
		together := strings.Split(unmark(form), "\n")
		apart := slices.Clone(together)
		Lines(together)
		for i, line := range apart {
			if Text(line) != together[i] && !slices.ContainsFunc(apart, MayContinue) {
				t.Errorf("%q needs the other lines of %q", line, form)
			}
		}
	}
}

func TestSplicedTextsKeepTheirLines(t *testing.T) {
	all := unmark(strings.Join(append(texts(t, "secrets.txt"), texts(t, "plain.txt")...), "\n"))
	random := rand.New(rand.NewPCG(1, 2))
	for range 20000 {
		var b strings.Builder
		for range 1 + random.IntN(8) {
			start := random.IntN(len(all) - 30)
			b.WriteString(all[start : start+1+random.IntN(30)])
		}
		if got := Text(b.String()); strings.Count(got, "\n") != strings.Count(b.String(), "\n") || !utf8.ValidString(got) {
			t.Fatalf("Text(%q) = %q", &b, got)
		}
	}
}

// A finder must cope with a text that ends anywhere, since logs and windows are cut.
func TestTextCutAnywhere(t *testing.T) {
	for _, form := range append(texts(t, "secrets.txt"), texts(t, "plain.txt")...) {
		text := unmark(form)
		for i := range text {
			for _, part := range []string{text[:i], text[i:]} {
				if got := Text(part); strings.Count(got, "\n") != strings.Count(part, "\n") {
					t.Errorf("Text(%q) = %q, with other lines", part, got)
				}
			}
		}
	}
}

// Some random texts read as words by chance, and more of the short ones.
func TestRandomSecretsNeedNoName(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	const tries = 2000
	for _, c := range []struct{ bytes, mostPercent int }{{16, 6}, {24, 2}, {32, 1}} {
		shown := 0
		for range tries {
			data := make([]byte, c.bytes)
			for i := range data {
				data[i] = byte(random.Uint32())
			}
			if Text("got "+base64.StdEncoding.EncodeToString(data)) != "got "+Placeholder {
				shown++
			}
		}
		if shown*100 > tries*c.mostPercent {
			t.Errorf("%d of %d secrets of %d bytes are shown", shown, tries, c.bytes)
		}
	}
}

func TestRememberedNamesChangeNoLine(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	starts := []string{"orders-", "password=", "a\tb ", strings.Repeat("step/", 60)}
	for range 8 * len(safeNames) { // so that texts repeat, and share places
		text := starts[r.IntN(len(starts))] + strconv.Itoa(r.IntN(len(safeNames)))
		if got, want := Line(text), oneLine(text); got != want {
			t.Fatalf("Line(%q) = %q, want %q", text, got, want)
		}
	}
}
