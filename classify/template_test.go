package classify

import (
	"regexp"
	"strings"
	"testing"
)

func TestTheTemplateIsNamed(t *testing.T) {
	const frame = "java.lang.RuntimeException: odd\n\tat com.google.cloud.teleport."
	for _, c := range []struct{ row, name, version string }{
		{`5 launcher INFO Executing: java -cp /template/* com.google.cloud.teleport.v2.templates.KafkaToKafka --labels={"goog-dataflow-provided-template-name":"kafka_to_kafka","goog-dataflow-provided-template-version":"2026-02-03-00_rc00"}`,
			"kafka_to_kafka", "2026-02-03-00_rc00"},
		{"5 launcher INFO Executing: java -cp /template/* com.google.cloud.teleport.v2.templates.KafkaToKafka --runner=DataflowRunner", "KafkaToKafka", ""},
		{"5 launcher INFO Status: Downloaded newer image for gcr.io/dataflow-templates/2026-02-03-00_rc00/kafka-to-kafka:latest", "kafka-to-kafka", "2026-02-03-00_rc00"},
		{"5 worker ERROR " + frame + "spanner.ExportPipeline.main(ExportPipeline.java:9)", "ExportPipeline", ""},
		{"5 worker ERROR " + frame + "v2.templates.JdbcToBigQuery$1.processElement(JdbcToBigQuery.java:9)", "JdbcToBigQuery", ""},
		{"5 worker ERROR " + frame + "v2.templates.RowToJsonFn.processElement(RowToJsonFn.java:9)", "", ""},
		{"5 launcher INFO Executing: java -cp /template/* com.acme.Orders --input=gs://dataflow-templates-acme/latest/in", "", ""},
	} {
		job := analyze(t, entries(c.row, fourFailures)).Report().Jobs[0]
		if job.Template != c.name || job.TemplateVersion != c.version {
			t.Errorf("%s: template %q %q, want %q %q", c.row, job.Template, job.TemplateVersion, c.name, c.version)
		}
	}
}

func TestATemplatesUserIsNotToldToChangeCode(t *testing.T) {
	const launched = "5 launcher INFO Executing: java -cp /template/* com.google.cloud.teleport.v2.templates.KafkaToKafka"
	code := regexp.MustCompile(`direct runner|DoFn|the code|[Cc]atch |with[A-Z]|Reshuffle|mvn |Upgrade`)
	for _, text := range []string{
		"java.lang.IllegalStateException: the ledger is odd",
		"java.lang.NullPointerException\n\tat org.apache.beam.sdk.io.Ledger.add(Ledger.java:9)",
		"java.lang.IllegalStateException: Unable to return a default Coder for Parse.output",
		"java.lang.IllegalStateException: the key is odd\n\tat com.google.cloud.teleport.v2.transforms.A.process(A.java:9)",
		"com.fasterxml.jackson.core.JsonParseException: Unexpected character",
		"java.net.SocketTimeoutException: no answer",
		"java.lang.OutOfMemoryError: Java heap space",
		"java.lang.NoClassDefFoundError: oracle/i18n/Charsets",
	} {
		cause := analyze(t, entries(launched, "2990 worker ERROR "+text, fourFailures)).Report().Jobs[0].RootCause
		if advice := joinTexts(cause.Fixes); advice == "" || code.MatchString(advice) {
			t.Errorf("%s: %s advises %q", text, cause.Rule, advice)
		}
	}
}

func TestTheLineOfAUDFIsNamed(t *testing.T) {
	for _, text := range []string{
		"javax.script.ScriptException: Error: no id in <eval> at line number 4 at column number 0",
		"java.lang.RuntimeException: Error applying UDF to the source record [{}], error message: ['shop'], stack trace: [Traceback (most recent call last):\n" +
			"  File \"<string>\", line 34, in process\n" +
			"  File \"/usr/lib/python3.11/site-packages/apache_beam/utils/python_callable.py\", line 115, in __call__\n    return self._callable(*args)\n" +
			"  File \"<string>\", line 4, in transform\nKeyError: 'shop'\n]\n\tat com.google.cloud.teleport.v2.transforms.Python.processElement(Python.java:9)",
	} {
		cause := analyze(t, entries("2990 worker ERROR "+text, fourFailures)).Report().Jobs[0].RootCause
		if advice := joinTexts(cause.Fixes); !strings.Contains(advice, "line 4 of the UDF") {
			t.Errorf("%s: %s advises %q", text, cause.Rule, advice)
		}
	}
}
