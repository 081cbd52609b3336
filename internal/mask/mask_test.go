package mask

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

// The secrets are put together here so that no scanner takes this file for a leak.
var (
	apiKey  = "AIza" + "SyB7qLm2Xc9VdRt4Kp0Wn8Hs3Jf6Zy1Ua5E"
	token   = "ya29" + ".a0Af7Qx2LmVc9RtKp0Wn8Hs3"
	jwt     = "eyJ" + strings.Repeat("hbGciOiJ", 30) + ".eyJzdWIiOiIxMjM0NTY3.SflKxwRJSMeKKF2QT4"
	keyLine = "MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7VJTUt9Us8cKj"
	begin   = "-----BEGIN PRIVATE" + " KEY-----"
)

func TestSecretsAreMasked(t *testing.T) {
	for text, want := range map[string]string{
		"--db_password=hunter2 --region=eu":                                "--db_password=[masked] --region=eu",
		"--password hunter --region eu":                                    "--password [masked] --region eu",
		"['--apiKey', 'k3y', '--x']":                                       "['--apiKey', '[masked]', '--x']",
		`--jdbcPassword="two words" next`:                                  `--jdbcPassword="[masked]" next`,
		`{'client_secret': 'a b', 'user': 'etl'}`:                          `{'client_secret': '[masked]', 'user': 'etl'}`,
		`{\"password\":\"hunter\",\"user\":\"etl\"}`:                       `{\"password\":\"[masked]\",\"user\":\"etl\"}`,
		"jdbc:mysql://db/x?user=etl&password=p;w&ssl=true":                 "jdbc:mysql://db/x?user=etl&password=[masked]&ssl=true",
		"postgres://etl:p@ss@db:5432/x refused":                            "postgres://etl:[masked]@db:5432/x refused",
		"jdbc:oracle:thin:etl/tiger@db:1521":                               "jdbc:oracle:thin:etl/[masked]@db:1521",
		"Authorization: Basic ZXRsOnB3":                                    "Authorization: Basic [masked]",
		"sasl.password = hunter\nacks = all":                               "sasl.password = [masked]\nacks = all",
		"password: hunter\nuser: etl":                                      "password: [masked]\nuser: etl",
		"AWS_SECRET_ACCESS_KEY=abc/def ok":                                 "AWS_SECRET_ACCESS_KEY=[masked] ok",
		"https://x/o?X-Goog-Signature=0a1b&alt=json":                       "https://x/o?X-Goog-Signature=[masked]&alt=json",
		"key " + apiKey + " and " + token + " and " + jwt:                  "key [masked] and [masked] and [masked]",
		"token=" + strings.Repeat("x", 5000) + " end":                      "token=[masked] end",
		begin + "\n" + keyLine + "\nQ==\n-----END PRIVATE KEY":             begin + "[masked]\n\n\n-----END PRIVATE KEY",
		`"` + begin + `\n` + keyLine:                                       `"` + begin + "[masked]",
		keyLine:                                                            "[masked]",
		"--password=a&b'c\"d --dbPass=x1 --password1=x DB_PASSWORD_PROD=x": "--password=[masked] --dbPass=[masked] --password1=[masked] DB_PASSWORD_PROD=[masked]",
		"--api_keys=x --masterKey=x basic.auth.user.info=k:s":              "--api_keys=[masked] --masterKey=[masked] basic.auth.user.info=[masked]",
		"db;user=etl;password={a b};encrypt=true":                          "db;user=etl;password={[masked]};encrypt=true",
		`Password : x9, "password":  "x", password%3Dx <password>x</password> ('password', 'x') [--password, x]`: `Password : [masked], "password":  "[masked]", password%3D[masked] <password>[masked]</password> ('password', '[masked]') [--password, [masked]]`,
		"https://Zq8hunter2Xy00@github.com/a etl:pw@tcp(db)/x postgresql://u:12/x@db":                            "https://[masked]@github.com/a etl:[masked]@tcp(db)/x postgresql://u:[masked]@db",
		"curl -u admin:pw -H 'Authorization: Zq8hunter2Xy'":                                                      "curl -u admin:[masked] -H 'Authorization: [masked]'",
		`IDENTIFIED BY 'x', with password 'x', "password": ["x"], --auth=x`:                                      `IDENTIFIED BY '[masked]', with password '[masked]', "password": ["[masked]"], --auth=[masked]`,
		"mysql -uroot -phunter2 -P3306 orders":                                                                   "mysql -uroot -p[masked] -P3306 orders",
		"Client(auth=('etl', 'hunter2'), timeout=3)":                                                             "Client(auth=([masked]), timeout=3)",
		"password:\n  hunter2\nuser: etl":                                                                        "password:\n  [masked]\nuser: etl",
		"pass\x1b[0mword=hunter2":                                                                                "password=[masked]",
	} {
		if got := Text(text); got != want {
			t.Errorf("Text(%.90q)\n got %.90q\nwant %.90q", text, got, want)
		}
	}
}

func TestEvidenceStaysReadable(t *testing.T) {
	for _, text := range []string{
		`FATAL: password authentication failed for user "etl"`,
		"Access denied for user 'etl'@'10.0.0.2' (using password: YES)",
		"Permission 'secretmanager.versions.access' denied for projects/p/secrets/db/versions/1",
		"--password_secret=projects/p/secrets/db/versions/1",
		"Unable to fetch data due to token mismatch for key orders",
		"KeyError: 'password'",
		"mkdir -pv /tmp/x; password:\n  rotated: daily",
		"dbPassword: Unrecognized parameter; db_password: Missing required parameter",
		"Error refreshing credentials: 403 Forbidden. Invalid token: 401. Unexpected token: 'x'",
		"GOOGLE_APPLICATION_CREDENTIALS=/etc/key.json not found; failed to access secret: db-login",
		"missing option --db_password for this template; {\"key\": \"k1\"} in asia-east1",
		"com.acme.InvalidTokenException: it has expired",
		"Unexpected token: expected a value",
		"token_uri=https://oauth2.googleapis.com/token",
		"https://db:5432/path@v2 and pkg/mod/x@v1.2.0",
		"sha256:" + strings.Repeat("0a1b", 16),
		"Could not automatically determine credentials: set GOOGLE_APPLICATION_CREDENTIALS",
		"Ольга 山田 🚀\ttab\nline",
	} {
		if got := Text(text); got != text {
			t.Errorf("Text(%q) = %q", text, got)
		}
	}
}

func FuzzText(f *testing.F) {
	f.Add("a\x1b]0;title\x07b\x1b[31mc\u202ed\x00\r\x9b\xff password=x ://a:b@c " + begin)
	f.Fuzz(func(t *testing.T, text string) {
		got := Text(text)
		if !utf8.ValidString(got) || strings.ContainsFunc(got, func(r rune) bool {
			return r != '\n' && r != '\t' && unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)
		}) {
			t.Errorf("Text(%q) = %q", text, got)
		}
	})
}
