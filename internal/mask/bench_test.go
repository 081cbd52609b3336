package mask

import (
	"fmt"
	"strings"
	"testing"
)

func BenchmarkText(b *testing.B) {
	for _, c := range []struct{ name, text string }{
		{"column", "2026-03-04_01_00_07-4417200568113904233"},
		{"routine", "Finished processing stage F12 with 0 errors in 1.52 seconds on worker orders-nightly-03040100-x7k2-harness-9fq1"},
		{"path", "Renaming gs://acme-prod-temp/staging/orders/part-00017.avro to gs://acme-prod/orders/2026/03/04/part-00017.avro"},
		{"names", "Commit for key 7f3c09d2 of etl@acme-prod.iam.gserviceaccount.com took 12 ms, work token 8812, 35% of the budget"},
		{"escaped", `Reply: "{\"code\": 404, \"message\": \"Not found: Table acme:sales.orders\", \"url\": \"/b/x/o/a%2Fb\"}"`},
		{"trace", "java.io.IOException: Error getting access token" + strings.Repeat("\n\tat org.apache.beam.runners.dataflow.worker.SimpleParDoFn.processElement(SimpleParDoFn.java:340)", 27) +
			strings.Repeat("\n\tat com.google.auth.oauth2.OAuth2Credentials.refreshAccessToken(OAuth2Credentials.java:182)", 3)},
		{"secret", "Executing: java -cp /template/* com.acme.Main --username=etl --password=hunter2 --runner=DataflowRunner"},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.SetBytes(int64(len(c.text)))
			b.ReportAllocs()
			for b.Loop() {
				Text(c.text)
			}
		})
	}
}

func BenchmarkLine(b *testing.B) {
	for b.Loop() {
		Line("orders-nightly-03040100-x7k2-harness-9fq1")
	}
}

// The rate must not fall as the size grows.
func BenchmarkHostile(b *testing.B) {
	for _, unit := range []string{
		"password=", "password:", "password ", "password=(", `password="`, "password=a,", "--password a ", "<password>", `"key":"token",`, "key", "credentials=/",
		"cookie:a=b;", "Authorization: a ", "password:\n - ", "a:b@", "://a:", "@", "curl -u ", "curl ", "(jdbc:", `"kty"`, "hooks.a.b/", "/hooks/", "eyJ-", "sk-", "AKIA ",
		"bearer ", "-----BEGIN PRIVATE KEY-----", "-----END PRIVATE KEY-----", "MIIE ", `\`, "%25", "&amp;", "&", "+-", "QUFB", "Vm0wd2Qy", `token=\\\\\\\\`,
		"?a=", "&p=b", `("a.com",`, "(jdbc:a,b,", "connect(", `decrypt("`, "AUTH ", "AUTH $1 ", " -u ", "password is ", "password for ", "пароль", "Xk4mTq81vRw2 ", "Xk4mTq81vRw2.", "url: /a/", "echo a|kinit ",
	} {
		for _, size := range []int{64 << 10, 1 << 20} {
			text := strings.Repeat(unit, size/len(unit))
			b.Run(fmt.Sprintf("%q/%dKiB", unit, size>>10), func(b *testing.B) {
				b.SetBytes(int64(len(text)))
				for b.Loop() {
					Text(text)
				}
			})
		}
	}
}
