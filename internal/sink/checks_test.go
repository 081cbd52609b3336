package sink

import (
	"testing"

	"github.com/logclassify/logclassify/internal/testkit/fakecloud"
)

func TestAlertCarriesTheChecks(t *testing.T) {
	r := newRig(t)
	timeout := r.TimeOut(r.job)
	r.Logging.Add(r.job.LauncherCreated("e2-standard-2", false))
	r.APIs.PutSubnet(fakecloud.LaunchSubnet, false)
	r.APIs.Refuse("policytroubleshooter")
	r.deliver(timeout)
	r.deliver(timeout)
	if texts := r.chat.Texts(); len(texts) != 1 {
		t.Fatalf("got the messages %q, want one", texts)
	}
	t.Log(r.chat.Texts()[0])
	wantText(t, r.chat.Texts()[0], "Likely cause: The launcher VM cannot reach Google APIs", "off for the subnet etl", "subnets update etl --project=acme-net",
		"Checked now, confirmed: Private Google Access", "Checked now, ruled-out: the image's entrypoint", "Checked now, unknown: the account's access")
	wantText(t, r.out.String(), `"checks":[{"what":"Private Google Access","result":"confirmed"`, "roles/iam.securityReviewer")
}
