package rules_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/logclassify/logclassify/rules"
)

// everyFix yields each built-in rule's fixes, and its command to confirm a suspect.
func everyFix(yield func(string, rules.Fix) bool) {
	for _, r := range rules.Builtin().Rules() {
		fixes := slices.Clone(r.Fixes)
		if r.Suspect != nil {
			fixes = append(fixes, rules.Fix{Command: r.Suspect.Confirm})
		}
		for _, f := range fixes {
			if !yield(r.ID, f) {
				return
			}
		}
	}
}

var (
	destructive = regexp.MustCompile(`(?i)(^|\s)(rm|rmdir|rmi|mv|rsync|prune|purge|destroy|drop|truncate|seek|unlink|dd|delete\S*|remove\S*|setgcpolicy|` +
		`set-iam-policy|cleanup|--delete\S*|--replace|--force|--reset-offsets|--clear-\S+|--lifecycle-file\S*)(\s|=|$)|--tag=\{image\}.*--push|> *[\w.-]+( |$)`)
	irreversible = regexp.MustCompile(`\s(cancel|drain|archive|expand-ip-range|--lock-retention-period)(\s|$)`)
)

func TestNoCommandDestroysData(t *testing.T) {
	for _, command := range []string{"cbt setgcpolicy T F maxversions=1", "bq rm -f t", "gcloud pubsub topics delete t", "bq load --replace t f", "cat x > job.json"} {
		if !destructive.MatchString(command) {
			t.Errorf("%q passes for harmless", command)
		}
	}
	for id, f := range everyFix {
		if destructive.MatchString(f.Command) || strings.Contains(f.Command, " cp ") && !strings.Contains(f.Command, "--no-clobber") {
			t.Errorf("%s: %s may destroy data", id, f.Command)
		}
	}
}

func TestWhatCannotBeUndoneSaysSoFirst(t *testing.T) {
	found := 0
	for id, f := range everyFix {
		if irreversible.MatchString(f.Command) {
			found++
			if !strings.HasPrefix(f.Text, "This cannot be undone") {
				t.Errorf("%s: %q comes before %s", id, f.Text, f.Command)
			}
		}
	}
	if found == 0 {
		t.Error("no such command was recognised")
	}
}

func TestCommandsAvoidKnownTraps(t *testing.T) {
	inNetwork := regexp.MustCompile(`compute (networks subnets|firewall-rules|routers) `)
	for id, f := range everyFix {
		has := func(s string) bool { return strings.Contains(f.Command, s) }
		for trap, caught := range map[string]bool{
			"gcloud ignores --freshness beside --order=asc or a timestamp": has("--freshness") && (has("--order=asc") || has("timestamp>")),
			"without --freshness, gcloud reads only the last day":          has("logging read") && !has("--freshness"),
			"on a Shared VPC, the network is in {host_project}":            inNetwork.MatchString(f.Command) && !has("list-usable") && has("--project={project}"),
			"pause and resume came in gcloud 580":                          (has("jobs pause") || has("jobs resume")) && !strings.Contains(f.Text, "gcloud 580"),
			"roles come from the role table":                               has("add-iam-policy-binding") && !has("roles/dataflow.serviceAgent"),
			"a broker with ACLs wants a login":                             has("kafka-acls") && !has("--command-config"),
		} {
			if caught {
				t.Errorf("%s: %s: %s", id, trap, f.Command)
			}
		}
	}
}

func TestAdviceForMessages(t *testing.T) {
	for _, c := range []struct{ message, want, never string }{
		{"Subnetwork etl on project net-host network main in region us-east1 does not have Private Google Access", "subnets update etl --project=net-host --region=us-east1 ", ""},
		{"IP space of 'projects/net-host/regions/us-east1/subnetworks/etl' is exhausted.", "expand-ip-range etl --project=net-host --region=us-east1 ", ""},
		{"The network main doesn't have rules that open TCP ports 12345-12346", "--project=HOST_PROJECT --network=main ", ""},
		{"Row in projects/db-prod/instances/main/tables/events exceeds the limit of 256MiB", "cbt -project db-prod -instance main ls events", "setgcpolicy"},
		{"NOT_FOUND: Database not found: projects/db-prod/instances/main/databases/orders", "describe orders --instance=main --project=db-prod", ""},
		{"FAILED_PRECONDITION: no matching index found.", "gcloud datastore indexes create index.yaml", "composite list"},
		{"403 Cloud DLP API has not been used in project 4829 before or it is disabled. See https://console.developers.google.com/apis/api/dlp.googleapis.com/overview", "enable dlp.googleapis.com --project=4829", "dlp.googleapis.com --project=PROJECT"},
		{"BigQuery job beam_bq_job_LOAD_a1 failed. Error Result: location: 'europe-west2'", "--location=europe-west2 --job=true beam_bq_job_LOAD_a1", ""},
		{"manifest for europe-docker.pkg.dev/acme-build/images/etl:4 not found", "tags list europe-docker.pkg.dev/acme-build/images/etl\n", ""},
		{"ImportError: /lib/libtorch_cpu.so: undefined symbol: iJIT_NotifyEvent", "built for", "NumPy"},
		{"Project acme has insufficient quota(s) to execute this workflow. Quota summary (required/available): 2/9 instances, 40/8 CPUs, 900/500 disk GB.", "CPUs: 32 short (40 needed, 8 available).\n\nQuota of disk GB: 400 short", "instances"},
		{"Instance 'w' creation failed: Quota 'SSD_TOTAL_GB' exceeded. Limit: 500.0 in region us-east1.", "is 500. To need less of it, set a smaller disk size", ""},
		{"java.lang.UnsupportedClassVersionError: A has been compiled by a more recent version of the Java Runtime (class file version 65.0), this version of the Java Runtime only recognizes class file versions up to 55.0", "built for Java 21 and runs on Java 11", ""},
		{"RESOURCE_EXHAUSTED: Received message larger than max (6291456 vs. 4194304)", "It is 6 MB, and the limit is 4 MB", ""},
		{"RESOURCE_EXHAUSTED: gRPC message exceeds maximum size 4194304: 6291456", "It is 6 MB, and the limit is 4 MB", ""},
		{"KeyCommitTooLargeException: Commit request for stage P1 and key k has size 209715200 which is more than the limit of 188743680.", "It is 200 MB, and the limit is 180 MB", ""},
		{"400 Request payload size exceeds the limit: 10485760 bytes.", "under 10 MB", ""},
		{"Failed to read the result file : gs://b with error message: (7): Unable to open template file: gs://b", "runner, project, job_name, template_location, region", ""},
		{"ModuleNotFoundError: No module named 'PIL'", "Add Pillow,", "your own code"},
		{"ImportError: cannot import name 'secretmanager' from 'google.cloud' (unknown location)", "Add google-cloud-secret-manager", ""},
		{"ImportError: libgomp.so.1: cannot open shared object file", "libgomp1", "apt-file"},
		{"java.lang.NoClassDefFoundError: org/apache/beam/runners/dataflow/DataflowRunner", "beam-runners-google-cloud-dataflow-java", ""},
		{"AttributeError: module 'numpy' has no attribute 'float'.", "numpy<1.24", ""},
		{"AttributeError: module 'pandas' has no attribute 'Panel'", "The installed pandas has no Panel", ""},
		{"Constraint constraints/compute.requireShieldedVm violated for project acme.", "enable_secure_boot", "trusted"},
		{"Failed to install packages: failed to install extra packages: exit status 1", "--extra_package", ""},
		{"TypeError: string indices must be integers", "json.loads", "Correct string"},
		{"KeyError: 'is not JSON serializable'", "lacks that key", "json.dumps"},
		{"ValueError: too many values to unpack (expected 2)", "(key, value)", "direct runner"},
		{"ValueError: numpy.dtype size changed, may indicate binary incompatibility.", "Pin NumPy", "torch"},
	} {
		got := strings.Join(advice(t, c.message, nil), "\n")
		if !strings.Contains(got, c.want) || c.never != "" && strings.Contains(got, c.never) {
			t.Errorf("%s: want %q and not %q in\n%s", c.message, c.want, c.never, got)
		}
	}
}

func TestOptionsAreSpelledForTheSDK(t *testing.T) {
	for _, c := range []struct{ rule, sdk, want, never string }{
		{"stall/hot-key", "python", "with --enable_hot_key_logging.", "hot_key_logging_enabled"},
		{"stall/hot-key", "java", "with --hotKeyLoggingEnabled.", "_"},
		{"stall/hot-key", "go", "Spread the key", "--"},
		{"stall/hot-key", "", "--enable_hot_key_logging (Java: --hotKeyLoggingEnabled)", "Go"},
		{"pool/attach-disk", "go", "--disk_type", "worker_disk_type"},
		{"submit/disk-type", "go", "--disk_type", "worker_disk_type"},
		{"submit/disk-type", "", "--worker_disk_type (Java: --workerDiskType, Go: --disk_type)", "--diskType"},
		{"bigquery/write-api-quota", "python", "fewer streams", "useStorageApiConnectionPool"},
		{"bigquery/write-api-quota", "java", "--useStorageApiConnectionPool", "Java:"},
		{"data/request-too-large", "python", "max_insert_payload_size", "maxStreamingBatchSize"},
		{"quota/external-ips", "java", "--usePublicIps=false", "no_use_public_ips"},
		{"options/bad-service-account", "java", "--serviceAccount ", "Email"},
		{"missing/serial-log", "python", "gcloud has no flag", "--enable"},
	} {
		got := ""
		for _, f := range rules.Builtin().Advise(rules.Builtin().Rule(c.rule).Fixes, nil, c.sdk) {
			got += f.Text + "\n"
		}
		if !strings.Contains(got, c.want) || strings.Contains(got, c.never) {
			t.Errorf("%s for %q: want %q and not %q in\n%s", c.rule, c.sdk, c.want, c.never, got)
		}
	}
}

// The Go SDK has the fewest options, and stops at a flag that it does not know.
func TestGoJobsAreOfferedOnlyGoFlags(t *testing.T) {
	flags := strings.Fields(`--dataflow_service_options --disk_size_gb --disk_type --element_processing_timeout --max_num_workers
		--no_use_public_ips --number_of_worker_harness_threads --sdk_container_image --service_account_email --staging_location
		--temp_location --transform_name_mapping --worker_machine_type --worker_zone`)
	option := regexp.MustCompile(`\{option:\w+\}`)
	for id, f := range everyFix {
		for _, name := range option.FindAllString(f.Text+f.Command, -1) {
			for _, got := range rules.Builtin().Advise([]rules.Fix{{Text: name, SDK: f.SDK}}, nil, "go") {
				if !slices.Contains(flags, got.Text) {
					t.Errorf("%s: Go has no %s", id, got.Text)
				}
			}
		}
	}
}
