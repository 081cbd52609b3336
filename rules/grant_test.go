package rules_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/rules"
)

const (
	etl     = "etl@acme-prod.iam.gserviceaccount.com"
	someone = "--member=serviceAccount:EMAIL"
	agent   = "--member=serviceAccount:service-PROJECT_NUMBER@dataflow-service-producer-prod.iam.gserviceaccount.com"
)

// advice returns the fixes for a message, a line for each text and each command.
func advice(t *testing.T, message string, opts *classify.Options) []string {
	t.Helper()
	finding := classify.Message(message, opts)
	if finding == nil {
		t.Fatalf("no finding for %q", message)
	}
	var lines []string
	for _, f := range finding.Fixes {
		lines = append(lines, f.Text, f.Command)
	}
	return lines
}

func grantsIn(lines []string) []string {
	return slices.DeleteFunc(slices.Clone(lines), func(s string) bool {
		return !strings.Contains(s, "add-iam-policy-binding") && !strings.Contains(s, "'GRANT ")
	})
}

func denied(permission, resource string) string {
	return "403 Permission '" + permission + "' denied on resource '" + resource + "' (or it may not exist)."
}

func TestGrants(t *testing.T) {
	const (
		bucket   = "gcloud storage buckets add-iam-policy-binding gs://raw-in "
		project  = "gcloud projects add-iam-policy-binding "
		object   = "403 GET https://storage.googleapis.com/storage/v1/b/raw-in/o/a.csv: "
		key      = "projects/sec/locations/eu/keyRings/r/cryptoKeys/k"
		database = "projects/db-prod/instances/main/databases/ledger"
		table    = "projects/db-prod/instances/main/tables/events"
		sub      = "projects/bus/subscriptions/orders"
		topic    = "projects/bus/topics/orders"
	)
	onTable := func(role string) string {
		return "bq add-iam-policy-binding " + someone + " --role=roles/bigquery." + role + " dw-prod:sales.orders"
	}
	onDataset := func(role string) string {
		return "bq query --project_id=dw-prod --use_legacy_sql=false 'GRANT `roles/bigquery." + role + "` ON SCHEMA `dw-prod`.`sales` TO \"serviceAccount:EMAIL\"'"
	}
	for message, want := range map[string]string{
		object + etl + " does not have storage.objects.get access to the object.":      bucket + "--member=serviceAccount:" + etl + " --role=roles/storage.objectViewer",
		object + "jo@acme.com does not have storage.objects.get access to the object.": bucket + "--member=user:jo@acme.com --role=roles/storage.objectViewer",
		object + "jo@acme.com does not have storage.buckets.get access to the bucket.": bucket + "--member=user:jo@acme.com --role=roles/storage.bucketViewer",
		denied("storage.objects.create", "projects/_/buckets/raw-in/objects/a"):        bucket + someone + " --role=roles/storage.objectCreator",
		denied("storage.objects.delete", "projects/_/buckets/raw-in/objects/a"):        bucket + someone + " --role=roles/storage.objectUser",
		denied("storage.buckets.list", "projects/lake"):                                project + "lake " + someone + " --role=roles/storage.bucketViewer",
		denied("storage.buckets.create", "projects/lake"):                              project + "lake " + someone + " --role=roles/storage.editor",

		"Access Denied: Table dw-prod:sales.orders: Permission bigquery.tables.getData denied on table dw-prod:sales.orders (or it may not exist).": onTable("dataViewer"),
		"Access Denied: Table dw-prod:sales.orders: User does not have permission to query table dw-prod:sales.orders.":                             onTable("dataViewer"),
		"Access Denied: Table dw-prod:sales.orders_*: User does not have permission to query table dw-prod:sales.orders_*":                          onDataset("dataViewer"),
		"Access Denied: Table dw-prod:sales.orders$20260304: Permission bigquery.tables.updateData denied":                                          onTable("dataEditor"),
		denied("TABLES_UPDATE_DATA", "projects/dw-prod/datasets/sales/tables/orders"):                                                               onTable("dataEditor"),
		"Writing table stage:tmp.t failed: Access Denied: Dataset dw-prod:sales: Permission bigquery.tables.create denied on dataset dw-prod:sales": onDataset("dataEditor"),
		"Access Denied: Dataset dw-prod:sales: Permission bigquery.datasets.delete denied on dataset dw-prod:sales":                                 onDataset("dataOwner"),
		"Access Denied: Project dw-prod: User does not have bigquery.jobs.create permission in project dw-prod.":                                    project + "dw-prod " + someone + " --role=roles/bigquery.jobUser",
		"Permission bigquery.jobs.get denied on resource projects/dw-prod/jobs/j1":                                                                  project + "dw-prod " + someone + " --role=roles/bigquery.resourceViewer",
		"the user does not have 'bigquery.readsessions.create' permission for 'projects/dw-prod'":                                                   project + "dw-prod " + someone + " --role=roles/bigquery.readSessionUser",
		denied("bigquery.connections.use", "projects/dw-prod/locations/us/connections/lake"):                                                        "bq add-iam-policy-binding " + someone + " --role=roles/bigquery.connectionUser --connection dw-prod.us.lake",

		denied("pubsub.topics.get", topic):                                         "gcloud pubsub topics add-iam-policy-binding " + topic + " " + someone + " --role=roles/pubsub.viewer",
		denied("pubsub.subscriptions.create", "projects/bus"):                      project + "bus " + someone + " --role=roles/pubsub.editor",
		"Publishing to " + topic + ": User not authorized to perform this action.": "gcloud pubsub topics add-iam-policy-binding " + topic + " " + someone + " --role=roles/pubsub.publisher",
		"Missing permissions pubsub.subscriptions.consume, pubsub.subscriptions.get when accessing " + sub + " as Dataflow worker service account " + etl + ".": "" +
			"gcloud pubsub subscriptions add-iam-policy-binding " + sub + " --member=serviceAccount:" + etl + " --role=roles/pubsub.subscriber\n" +
			"gcloud pubsub subscriptions add-iam-policy-binding " + sub + " --member=serviceAccount:" + etl + " --role=roles/pubsub.viewer",

		denied("spanner.databases.select", database):                           "gcloud spanner databases add-iam-policy-binding ledger --instance=main --project=db-prod " + someone + " --role=roles/spanner.databaseReader",
		denied("spanner.databases.create", "projects/db-prod/instances/main"):  "gcloud spanner instances add-iam-policy-binding main --project=db-prod " + someone + " --role=roles/spanner.databaseAdmin",
		denied("bigtable.tables.readRows", table):                              "gcloud bigtable instances tables add-iam-policy-binding events --instance=main --project=db-prod " + someone + " --role=roles/bigtable.reader",
		denied("bigtable.tables.create", table):                                "gcloud bigtable instances add-iam-policy-binding main --project=db-prod " + someone + " --role=roles/bigtable.admin",
		"[db-prod:europe-west1:orders] The Cloud SQL instance does not exist.": project + "db-prod " + someone + " --role=roles/cloudsql.client",

		denied("cloudkms.cryptoKeys.get", key):                                      "gcloud kms keys add-iam-policy-binding " + key + " " + someone + " --role=roles/cloudkms.viewer",
		denied("cloudkms.cryptoKeyVersions.useToDecrypt", key):                      "gcloud kms keys add-iam-policy-binding " + key + " " + someone + " --role=roles/cloudkms.cryptoKeyDecrypter",
		denied("secretmanager.secrets.get", "projects/sec/secrets/db"):              "gcloud secrets add-iam-policy-binding db --project=sec " + someone + " --role=roles/secretmanager.viewer",
		denied("secretmanager.versions.get", "projects/sec/secrets/db/versions/1"):  "gcloud secrets add-iam-policy-binding db --project=sec " + someone + " --role=roles/secretmanager.viewer",
		denied("monitoring.metricDescriptors.create", "projects/ops"):               project + "ops " + someone + " --role=roles/monitoring.metricWriter",
		denied("datapipelines.pipelines.run", "projects/ops/locations/eu"):          project + "ops " + someone + " --role=roles/datapipelines.invoker",
		denied("aiplatform.endpoints.predict", "projects/ml/locations/eu"):          project + "ml " + someone + " --role=roles/aiplatform.user",
		denied("cloudtrace.traces.patch", "projects/ops"):                           project + "ops " + someone + " --role=roles/cloudtrace.agent",
		denied("artifactregistry.repositories.createOnPush", "projects/acme-build"): project + "acme-build " + someone + " --role=roles/artifactregistry.createOnPushWriter",
		"pull access denied for europe-docker.pkg.dev/acme-build/images/etl:4":      "gcloud artifacts repositories add-iam-policy-binding images --project=acme-build --location=europe " + someone + " --role=roles/artifactregistry.reader",

		"Required 'compute.subnetworks.use' permission for 'projects/net-host/regions/us-east1/subnetworks/etl'": "gcloud compute networks subnets add-iam-policy-binding etl --project=net-host --region=us-east1 " + agent + " --role=roles/compute.networkUser",
		"Required 'compute.networks.get' permission for 'projects/net-host/global/networks/main'":                project + "net-host " + agent + " --role=roles/compute.networkUser",

		// The account in these is the resource, and must not get the role on itself.
		"Current user cannot act as service account " + etl:                                        "gcloud iam service-accounts add-iam-policy-binding " + etl + " " + someone + " --role=roles/iam.serviceAccountUser",
		"The user does not have access to service account '" + etl + "'. User: 'jo@acme.com'.":     "gcloud iam service-accounts add-iam-policy-binding " + etl + " --member=user:jo@acme.com --role=roles/iam.serviceAccountUser",
		"ci@b.iam.gserviceaccount.com does not have iam.serviceAccounts.signBlob access to " + etl: "gcloud iam service-accounts add-iam-policy-binding " + etl + " --member=serviceAccount:ci@b.iam.gserviceaccount.com --role=roles/iam.serviceAccountTokenCreator",

		denied("redis.instances.get", "projects/ops"):                                          "",
		denied("storage.buckets.setIamPolicy", "projects/_/buckets/raw-in"):                    "",
		"Required 'compute.firewalls.delete' permission for 'projects/ops/global/firewalls/f'": "",
		"SocketTimeoutException: Upload failed, will NOT retry staging of classpath: /a.jar":   "",
	} {
		if got := strings.Join(grantsIn(advice(t, message, nil)), "\n"); got != want {
			t.Errorf("%s\n got %s\nwant %s", message, got, want)
		}
	}
}

func TestGrantsSayWhatTheMessageLeavesOpen(t *testing.T) {
	for message, want := range map[string][]string{
		denied("redis.instances.get", "projects/ops"):                                          {"Look up redis.instances.get", "--filter=name:roles/redis "},
		denied("bigtable.tables.readRows", "projects/db-prod/instances/main"):                  {"does not name the Bigtable table", "instances add-iam-policy-binding main "},
		denied("storage.objects.get", "an object"):                                             {"gs://BUCKET ", "for a person, write user:"},
		"Copying gs://from/a to gs://into/a: " + etl + " does not have storage.objects.create": {"names from and into", "gs://BUCKET "},
	} {
		got := strings.Join(advice(t, message, nil), "\n")
		for _, part := range want {
			if !strings.Contains(got, part) {
				t.Errorf("%s: the advice lacks %q:\n%s", message, part, got)
			}
		}
	}
	fix := rules.Builtin().Advise([]rules.Fix{{Grant: "logging.logEntries.create"}}, rules.Values{"project": {"acme-prod"}}, "")[0]
	if !strings.Contains(fix.Text, "does not name the project") || !strings.Contains(fix.Command, "binding acme-prod ") {
		t.Errorf("the job's project stands in unannounced, or not at all: %+v", fix)
	}
}

func TestATeamExtendsTheTables(t *testing.T) {
	catalogue, err := rules.Parse(rules.File{Name: "team.yaml", Data: []byte(`
version: 1
permissions:
  storage.objects.get: {role: projects/acme/roles/reader, resource: bucket}
  ledger.books.read: {role: roles/ledger.reader, resource: book, words: [may not open], note: Tell finance.}
resources:
  book: {name: 'the book {book}', command: 'ledgerctl grant {book} {role} {member}', wider: book}
values:
  book: ['book (?P<book>\S+)']
options:
  ledger_url: {java: --ledger}
rules:
  - id: acme/ledger
    role: cause
    category: permission
    action: fix-environment
    title: The ledger refused
    keywords: [may not open book]
    fixes: [{grant: true}, {text: 'See {option:ledger_url}.'}]
`)})
	if err != nil {
		t.Fatal(err)
	}
	opts := &classify.Options{Rules: catalogue}
	got := advice(t, "Error: User: jo@acme.com may not open book $(id)", opts)
	want := []string{"ledger.books.read is missing. Grant roles/ledger.reader on the book $(id) to jo@acme.com. Tell finance.",
		"ledgerctl grant '$(id)' roles/ledger.reader user:jo@acme.com", "See --ledger_url (Java: --ledger).", ""}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	message := denied("storage.objects.get", "projects/_/buckets/raw-in")
	if got := advice(t, message, opts)[1]; !strings.HasSuffix(got, "--role=projects/acme/roles/reader") {
		t.Errorf("the team's row is not used: %s", got)
	}
	if got := advice(t, message, nil)[1]; !strings.HasSuffix(got, "--role=roles/storage.objectViewer") {
		t.Errorf("the team's row reached the built-in catalogue: %s", got)
	}
}

func TestMistakesInTables(t *testing.T) {
	const rule = "rules: [{id: a/b, role: noise, title: t, keywords: [k], fixes: "
	for data, want := range map[string]string{
		"permissions: {a.b.c: {role: roles/x, resource: buckets}}":             `f:2:48: permission "a.b.c": there is no resource "buckets"; did you mean "bucket"?`,
		"permissions: {a.b.c: {role: viewer, resource: bucket}}":               "a role is roles/NAME",
		"permissions: {a.b: {role: roles/x, resource: bucket}}":                "a permission has three parts",
		"permissions: {a.b.c: {rol: roles/x}}":                                 `unknown field "rol"; did you mean "role"?`,
		"permissions: {a.b.c: {role: roles/x, resource: bucket, words: ['']}}": "a phrase is empty",
		"permissions: {a.b.c: }":                                               `there is no resource ""`,
		"resources: {r: {name: r, command: x}}":                                "must use {role} and {member}",
		"resources: {r: {name: r, command: '{role} {member}', wider: q}}":      `there is no resource "q"`,
		"options: {o: {rust: --o}}":                                            `"rust" is not one of`,
		"options: {o: {go: o}}":                                                "a flag starts with --",
		rule + "[{grant: roles/x}]}]":                                          `"grant" is true, or a permission`,
		rule + "[{grant: true, command: x}]}]":                                 `has no "command"`,
		rule + "[{text: x, to: y}]}]":                                          `"to" needs "grant"`,
	} {
		_, err := rules.Parse(rules.File{Name: "f", Data: []byte("version: 1\n" + data)})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", data, err, want)
		}
	}
}
