package live_test

import (
	"strings"
	"testing"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/logclassify/logclassify/classify/live"
)

const centralView = "projects/acme-logs/locations/eu/buckets/central/views/_AllLogs"

func TestLogViewIsReadInPlaceOfTheProject(t *testing.T) {
	w := newWorld(t, func(o *live.Options) { o.LogViews = []string{centralView} })
	w.Logging.Route(w.job.Project, centralView)
	w.log(60, "worker", "ERROR", noModule)
	w.fail(workflowFailed)
	w.wantCause(w.diagnose(), noModuleRule)
	w.wantCause(w.only(w.client.Jobs(t.Context(), w.scope(), lateEvening)), noModuleRule)

	w.Logging.Fail(status.Error(codes.PermissionDenied, "no"))
	const grant = "gcloud logging views add-iam-policy-binding _AllLogs --bucket=central --location=eu --project=acme-logs"
	if _, err := w.client.Job(t.Context(), w.ref(), nil); err == nil || !strings.Contains(err.Error(), grant) {
		t.Errorf("a denial gave %v", err)
	}
}
