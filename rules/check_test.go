package rules

import (
	"slices"
	"strings"
	"testing"
)

func TestMistakesInChecks(t *testing.T) {
	_, err := Parse(File{"team.yaml", []byte(`version: 1
checks:
  Ledger: {probe: permissions, settles: [iam/storag], permissions: [ledger.books.get]}
`)})
	for _, want := range []string{"team.yaml:3:", "lower-case", `needs "what"`, `probe "permissions" is not one of`, `did you mean "iam/storage"`, `no permission "ledger.books.get"`} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("no %q in %v", want, err)
		}
	}
}

func TestATeamCanRemoveACheck(t *testing.T) {
	c, err := Parse(File{"team.yaml", []byte("version: 1\nchecks:\n  image_size: {what: the size, probe: image-size, settles: []}\n")})
	if err != nil {
		t.Fatal(err)
	}
	r := c.Rule("launch/image-too-large")
	if before, after := Builtin().Checks(r), c.Checks(r); len(before) != 1 || len(after) != 0 {
		t.Errorf("before %+v, after %+v", before, after)
	}
}

func TestAccessesNeedOneResourceAndAtMostOneCaller(t *testing.T) {
	const caller, other = "ci@p.iam.gserviceaccount.com", "etl@p.iam.gserviceaccount.com"
	for name, c := range map[string]struct {
		values Values
		want   []Access
	}{
		"a bucket": {Values{"permission": {"storage.objects.get"}, "bucket": {"in"}, "principal": {caller}},
			[]Access{{caller, "storage.objects.get", "roles/storage.objectViewer", "//storage.googleapis.com/projects/_/buckets/in"}}},
		"an account": {Values{"permission": {"iam.serviceAccounts.actAs"}, "account": {caller, other}, "principal": {caller}},
			[]Access{{caller, "iam.serviceAccounts.actAs", "roles/iam.serviceAccountUser", "//iam.googleapis.com/projects/-/serviceAccounts/" + other}}},
		"two buckets":           {Values{"permission": {"storage.objects.get"}, "bucket": {"in", "out"}}, nil},
		"two callers":           {Values{"permission": {"storage.objects.get"}, "bucket": {"in"}, "principal": {caller, other}}, nil},
		"only a wider resource": {Values{"permission": {"bigquery.tables.getData"}, "dataset_project": {"p"}, "dataset_id": {"d"}}, nil},
		"no permission":         {Values{"bucket": {"in"}}, nil},
		"an unknown one too":    {Values{"permission": {"storage.objects.get", "ledger.books.get"}, "bucket": {"in"}}, nil},
	} {
		if got := Builtin().Accesses(CloudCheck{}, c.values); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}
