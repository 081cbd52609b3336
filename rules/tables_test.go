package rules

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestRolesHoldTheirPermissions(t *testing.T) {
	checkout := os.Getenv("IAM_DATASET")
	if checkout == "" {
		t.Skip("set IAM_DATASET to a checkout of github.com/iann0036/iam-dataset")
	}
	for name, p := range Builtin().tables.Permissions {
		data, err := os.ReadFile(filepath.Join(checkout, "gcp", p.Role+".json"))
		if err != nil {
			t.Fatal(err)
		}
		var role struct{ IncludedPermissions []string }
		if err := json.Unmarshal(data, &role); err != nil {
			t.Fatal(err)
		}
		if !slices.Contains(role.IncludedPermissions, name) {
			t.Errorf("%s lacks %s", p.Role, name)
		}
	}
}

func TestADeniedReadGetsNoRoleThatWrites(t *testing.T) {
	reads, writes := regexp.MustCompile(`\.(get|list|read|readRows|select|export|access|downloadArtifacts)$|tables\.getData`), regexp.MustCompile(`(?i)admin|editor|owner|writer|creator`)
	for name, p := range Builtin().tables.Permissions {
		if reads.MatchString(name) && writes.MatchString(p.Role) && name != "healthcare.fhirStores.export" {
			t.Errorf("%s gets %s", name, p.Role)
		}
	}
}

func TestEveryAssumedPermissionIsInTheTable(t *testing.T) {
	for _, r := range Builtin().Rules() {
		for _, f := range r.Fixes {
			if _, known := Builtin().tables.Permissions[f.Grant]; strings.Contains(f.Grant, ".") && !known {
				t.Errorf("rule %q assumes %s", r.ID, f.Grant)
			}
		}
	}
}
