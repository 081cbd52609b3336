package live_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	dataflow "google.golang.org/api/dataflow/v1b3"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/classify/live"
	"github.com/logclassify/logclassify/internal/testkit/fakecloud"
)

const (
	entrypointRule, subnetRule, accountRule = "launch/entrypoint-overridden", "launch/no-google-access", "launch/account-access"

	pull = "artifactregistry.repositories.downloadArtifacts"
)

// timeOut fails a launch, whose VM had no external address, in a project where nothing is wrong.
func (w *world) timeOut() {
	w.TimeOut(w.job)
	w.Logging.Add(w.job.LauncherCreated("e2-standard-2", false))
}

func (w *world) changeImage(change func(*fakecloud.Image)) {
	image := fakecloud.TemplateImage()
	change(&image)
	w.APIs.PutImage(fakecloud.LaunchImage, image)
}

func overrideEntrypoint(w *world) {
	w.changeImage(func(i *fakecloud.Image) { i.Entrypoint = []string{"python", "main.py"} })
}

func closeSubnet(w *world) { w.APIs.PutSubnet(fakecloud.LaunchSubnet, false) }

func closeBucket(w *world) {
	w.APIs.SetAccess("CANNOT_ACCESS", fakecloud.LaunchAccount, fakecloud.LaunchBucket, "storage.objects.create")
}

// wantChecks checks that one of the rule's checks has the result and the detail.
func (w *world) wantChecks(job classify.Job, rule string, result classify.CheckResult, detail string) {
	w.Helper()
	checks := slices.DeleteFunc(slices.Clone(job.Checks), func(c classify.Check) bool { return c.Rule != rule })
	if !slices.ContainsFunc(checks, func(c classify.Check) bool { return c.Result == result && strings.Contains(c.Detail, detail) }) {
		w.Errorf("no check of %s is %s with %q: %+v", rule, result, detail, checks)
	}
	for _, c := range checks {
		if (c.Command != "") != (c.Result == classify.Unknown) {
			w.Errorf("a check has a command if, and only if, it is unknown: %+v", c)
		}
	}
}

func suspect(job classify.Job, rule string) (classify.Suspect, bool) {
	if i := slices.IndexFunc(job.Launch.Suspects, func(s classify.Suspect) bool { return s.Rule == rule }); i >= 0 {
		return job.Launch.Suspects[i], true
	}
	return classify.Suspect{}, false
}

func adviceOf(job classify.Job) string {
	var text string
	for _, fix := range job.RootCause.Fixes {
		text += fix.Text + "\n" + fix.Command + "\n"
	}
	return text
}

func TestSilentTimeoutIsSettled(t *testing.T) {
	for name, c := range map[string]struct {
		rule             string
		spoil            func(*world)
		fact, fix, never string
		// The services that the check calls, and what it says when they refuse.
		services []string
		needs    string
	}{
		"entrypoint": {entrypointRule, overrideEntrypoint, `orders:41 has the entrypoint ["python","main.py"]`,
			`ENTRYPOINT ["/opt/google/dataflow/python_template_launcher"]`, "java", []string{"europe-docker"}, pull},
		"Private Google Access": {subnetRule, closeSubnet, "off for the subnet etl (project acme-net, region europe-west1)",
			"subnets update etl --project=acme-net --region=europe-west1 --enable-private-ip-google-access", "acme-prod", []string{"compute"}, "compute.subnetworks.get in the project acme-net"},
		"the account and the bucket": {accountRule, closeBucket, fakecloud.LaunchAccount + " lacks storage.objects.create on gs://acme-staging",
			"gs://acme-staging --member=serviceAccount:" + fakecloud.LaunchAccount + " --role=roles/storage.objectUser", "artifacts", []string{"policytroubleshooter"}, "roles/iam.securityReviewer"},
		"the account and the image": {accountRule, func(w *world) {
			w.APIs.SetAccess("CANNOT_ACCESS", fakecloud.LaunchAccount, fakecloud.LaunchRepository, pull)
		}, "lacks " + pull, "add-iam-policy-binding templates --project=acme-build --location=europe", "gs://", []string{"policytroubleshooter"}, "roles/iam.securityReviewer"},
	} {
		t.Run(name+" is confirmed", func(t *testing.T) {
			w := newWorld(t)
			w.timeOut()
			c.spoil(w)
			job := w.diagnose()
			w.wantCause(job, c.rule)
			w.wantChecks(job, c.rule, classify.Confirmed, c.fact)
			if e := job.RootCause.Evidence; len(e) != 2 || !strings.Contains(e[0].Text, c.fact) || !strings.Contains(e[0].Source, "checked now") || !strings.Contains(e[1].Text, "Timeout in polling") {
				t.Errorf("evidence %+v; want the fact, then the timeout", e)
			}
			if advice := adviceOf(job); !strings.Contains(advice, c.fix) || strings.Contains(advice, c.never) {
				t.Errorf("want %q and not %q in:\n%s", c.fix, c.never, advice)
			}
			if job.RootCause.Confidence != classify.Medium || mentions(job, "serial") || mentions(job, "exclusion") {
				t.Errorf("confidence %s, missing %+v", job.RootCause.Confidence, job.Missing)
			}
			w.wantCallsAtMost(4)
		})
		t.Run(name+" is ruled out", func(t *testing.T) {
			w := newWorld(t)
			w.timeOut()
			job := w.diagnose()
			w.wantChecks(job, c.rule, classify.RuledOut, "")
			if _, listed := suspect(job, c.rule); listed || job.Verdict != classify.VerdictSymptom || len(job.Launch.Suspects) == 0 {
				t.Errorf("verdict %s, suspects %+v", job.Verdict, job.Launch.Suspects)
			}
		})
		t.Run(name+" is refused", func(t *testing.T) {
			w := newWorld(t)
			w.timeOut()
			c.spoil(w)
			w.APIs.Refuse(c.services...)
			report, err := w.client.Job(w.Context(), w.ref(), nil)
			job := w.only(report, err)
			w.wantChecks(job, c.rule, classify.Unknown, c.needs)
			if s, _ := suspect(job, c.rule); s.Command == "" || job.Verdict != classify.VerdictSymptom || report.Stats.Unreadable > 0 {
				t.Errorf("verdict %s, suspect %+v, stats %+v", job.Verdict, s, report.Stats)
			}
		})
	}
}

func TestChecksOfALaunch(t *testing.T) {
	const sizeRule = "launch/image-too-large"
	large := func(w *world) { w.changeImage(func(i *fakecloud.Image) { i.Size = 9 << 30 }) }
	arm := func(w *world) { w.changeImage(func(i *fakecloud.Image) { i.Architecture = "arm64" }) }
	describe := func(pool dataflow.WorkerPool) func(*world) {
		return func(w *world) {
			resource := w.job.Resource(12*time.Minute, "FAILED")
			resource.Environment.WorkerPools = []*dataflow.WorkerPool{&pool}
			w.Dataflow.Put(resource)
		}
	}
	created := func(machineType string, externalAddress bool) func(*world) {
		return func(w *world) { w.Logging.Add(w.job.LauncherCreated(machineType, externalAddress)) }
	}
	private := created("e2-standard-2", false)
	nat := func(kind, subnet string) func(*world) {
		return func(w *world) {
			w.APIs.Reply("/compute/v1/projects/acme-net/regions/europe-west1/routers", map[string]any{"items": []any{map[string]any{"network": "global/networks/main", "nats": []any{map[string]any{
				"name": "out", "type": kind, "sourceSubnetworkIpRangesToNat": "LIST_OF_SUBNETWORKS", "subnetworks": []any{map[string]any{"name": "subnetworks/" + subnet}}}}}}})
		}
	}
	access := func(state string) func(*world) {
		return func(w *world) {
			w.APIs.SetAccess(state, fakecloud.LaunchAccount, fakecloud.LaunchBucket, "storage.objects.create")
		}
	}
	type steps = []func(*world)
	for name, c := range map[string]struct {
		steps  steps
		rule   string
		result classify.CheckResult
		detail string
	}{
		"a user other than root": {steps{func(w *world) { w.changeImage(func(i *fakecloud.Image) { i.User = "app" }) }}, "launch/non-root", classify.Confirmed, "runs as app"},
		"no program to run":      {steps{func(w *world) { w.changeImage(func(i *fakecloud.Image) { i.Env = nil }) }}, "check/variable-unset", classify.Confirmed, "FLEX_TEMPLATE_PYTHON_PY_FILE"},
		"an Arm image":           {steps{arm, private}, "check/architecture", classify.Confirmed, "arm64"},
		"on an Arm launcher":     {steps{arm, created("t2a-standard-2", false)}, "check/architecture", classify.Unknown, "machine type"},
		"an image for two platforms": {steps{func(w *world) {
			w.APIs.PutImage(fakecloud.LaunchImage, fakecloud.Image{Architecture: "arm64"}, fakecloud.TemplateImage())
		}}, "check/architecture", classify.RuledOut, "amd64"},
		"the workers' entrypoint": {steps{func(w *world) {
			w.changeImage(func(i *fakecloud.Image) { i.Entrypoint = []string{"/opt/apache/beam/boot"} })
		}}, entrypointRule, classify.Unknown, "holds the launcher"},
		"an image rebuilt since": {steps{func(w *world) {
			w.changeImage(func(i *fakecloud.Image) { i.Built = w.job.Created.Add(time.Hour) })
		}}, entrypointRule, classify.Unknown, "built after this launch"},
		"a large image": {steps{large}, sizeRule, classify.Unknown, "9.0 GiB"},
		"whose pull never finished": {steps{large, func(w *world) {
			w.Logging.Add(w.job.Serial(time.Minute, "41: Pulling from acme-build/templates/orders"))
		}}, sizeRule, classify.Confirmed, "9.0 GiB"},

		"an external address":    {steps{closeSubnet, created("e2-standard-2", true)}, subnetRule, classify.RuledOut, "external address"},
		"no record of the VM":    {steps{closeSubnet}, subnetRule, classify.Unknown, "audit log"},
		"Cloud NAT":              {steps{closeSubnet, private, nat("PUBLIC", "etl")}, subnetRule, classify.Unknown, "gateway out"},
		"another subnet's NAT":   {steps{closeSubnet, private, nat("PUBLIC", "web")}, subnetRule, classify.Confirmed, "no Cloud NAT"},
		"a private NAT":          {steps{closeSubnet, private, nat("PRIVATE", "etl")}, subnetRule, classify.Confirmed, "no Cloud NAT"},
		"private workers":        {steps{closeSubnet, describe(dataflow.WorkerPool{Subnetwork: "https://www.googleapis.com/compute/v1/" + fakecloud.LaunchSubnet, IpConfiguration: "WORKER_IP_PRIVATE"})}, subnetRule, classify.Confirmed, "acme-net"},
		"public workers":         {steps{closeSubnet, describe(dataflow.WorkerPool{Subnetwork: fakecloud.LaunchSubnet, IpConfiguration: "WORKER_IP_PUBLIC"})}, subnetRule, classify.RuledOut, "external address"},
		"workers of either kind": {steps{closeSubnet, describe(dataflow.WorkerPool{Subnetwork: fakecloud.LaunchSubnet})}, subnetRule, classify.Unknown, "nothing shows"},
		"which a policy makes private": {steps{closeSubnet, describe(dataflow.WorkerPool{Subnetwork: fakecloud.LaunchSubnet}), func(w *world) {
			w.APIs.PutOrgPolicy("acme-prod", "compute.vmExternalIpAccess", `{"denyAll": true}`)
		}}, subnetRule, classify.Confirmed, "no external address"},
		"an automatic subnet": {steps{describe(dataflow.WorkerPool{Network: "default", IpConfiguration: "WORKER_IP_PRIVATE"}), func(w *world) {
			w.APIs.PutSubnet("projects/acme-prod/regions/europe-west1/subnetworks/default", false)
		}}, subnetRule, classify.Confirmed, "subnet default (project acme-prod"},

		"a deny policy":       {steps{access(fakecloud.DeniedByPolicy)}, accountRule, classify.Confirmed, "A deny policy"},
		"a condition":         {steps{access("UNKNOWN_CONDITIONAL")}, accountRule, classify.Unknown, "condition"},
		"a group not in view": {steps{access("UNKNOWN_INFO")}, accountRule, classify.Unknown, "groups"},
		"an outage":           {steps{overrideEntrypoint, func(w *world) { w.APIs.Fail(http.StatusServiceUnavailable) }}, entrypointRule, classify.Unknown, "try again"},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			w.TimeOut(w.job)
			for _, step := range c.steps {
				step(w)
			}
			job := w.diagnose()
			w.wantChecks(job, c.rule, c.result, c.detail)
			if c.result == classify.Confirmed {
				w.wantCause(job, c.rule)
			} else if job.Verdict != classify.VerdictSymptom {
				t.Errorf("the cause is %+v", job.RootCause)
			}
			if strings.Contains(adviceOf(job), "no role outweighs") != (name == "a deny policy") {
				t.Errorf("advice:\n%s", adviceOf(job))
			}
		})
	}
}

func TestOfTwoConfirmedSuspectsTheLikelierLeads(t *testing.T) {
	w := newWorld(t)
	w.timeOut()
	closeSubnet(w)
	overrideEntrypoint(w)
	job := w.diagnose()
	w.wantCause(job, subnetRule)
	if f := job.Findings[0]; f.Rule != entrypointRule || !strings.Contains(f.Evidence[0].Text, "main.py") || len(f.Fixes) != 1 {
		t.Errorf("the second finding is %+v", f)
	}
}

func TestTheLogOutranksThePresent(t *testing.T) {
	w := newWorld(t)
	w.timeOut()
	w.log(30, "launcher", "INFO", "Started template launcher.")
	closeSubnet(w)
	w.changeImage(func(i *fakecloud.Image) { i.Entrypoint, i.Architecture = nil, "arm64" })
	w.APIs.SetAccess("CANNOT_ACCESS", fakecloud.LaunchAccount, fakecloud.LaunchRepository, pull)
	job := w.diagnose()
	if _, listed := suspect(job, accountRule); listed || job.Verdict != classify.VerdictSymptom {
		t.Errorf("the launcher ran, yet: %+v, %+v", job.RootCause, job.Launch.Suspects)
	}
}

func TestSerialPortPolicyChangesTheAdvice(t *testing.T) {
	w := newWorld(t)
	w.timeOut()
	w.wantMissing(w.diagnose(), "enable_launcher_vm_serial_port_logging")
	w.APIs.PutOrgPolicy("acme-prod", "compute.disableSerialPortLogging", `{"enforce": true}`)
	job := w.diagnose()
	w.wantChecks(job, "missing/serial-log", classify.Confirmed, "is enforced")
	if w.wantMissing(job, "get-serial-port-output"); mentions(job, "enable_launcher_vm") || job.Verdict != classify.VerdictSymptom {
		t.Errorf("verdict %s, missing %+v", job.Verdict, job.Missing)
	}
}

func TestMendedCauseSaysRunItAgain(t *testing.T) {
	const account = fakecloud.LaunchAccount
	grant := func(resource string, permissions ...string) func(*world) {
		return func(w *world) { w.APIs.SetAccess("CAN_ACCESS", account, resource, permissions...) }
	}
	for rule, c := range map[string]struct {
		message      string
		spoil, mend  func(*world)
		fact, advice string
	}{
		"iam/storage": {account + " does not have storage.objects.get access to the Google Cloud Storage object gs://acme-in/orders.csv.",
			func(*world) {}, grant("//storage.googleapis.com/projects/_/buckets/acme-in", "storage.objects.get"), "lacks storage.objects.get on gs://acme-in", "Granted now: run it again."},
		"iam/worker-role": {"Permissions verification for controller service account failed. IAM role roles/dataflow.worker should be granted to controller service account " + account + ".",
			func(*world) {}, grant("//cloudresourcemanager.googleapis.com/projects/acme-prod", "dataflow.workItems.lease", "dataflow.workItems.update", "dataflow.workItems.sendMessage",
				"dataflow.shuffle.read", "dataflow.streamingWorkItems.getWork"), "on projects/acme-prod", "Granted now: run it again."},
		"submit/apis-disabled": {"Cloud DLP API has not been used in project 4829 before or it is disabled. See https://console.developers.google.com/apis/api/dlp.googleapis.com/overview",
			func(w *world) { w.APIs.PutService("4829", "dlp.googleapis.com", false) }, func(w *world) { w.APIs.PutService("4829", "dlp.googleapis.com", true) },
			"dlp.googleapis.com is disabled in the project 4829", "Enabled now: run it again."},
		"iam/external-ip-policy": {"Instance 'w' creation failed: Constraint constraints/compute.vmExternalIpAccess violated for project 4829.",
			func(w *world) {
				w.APIs.PutOrgPolicy("acme-prod", "compute.vmExternalIpAccess", `{"values": {"allowedValues": ["projects/acme-prod/zones/z/instances/bastion"]}}`)
			},
			func(w *world) { w.APIs.PutOrgPolicy("acme-prod", "compute.vmExternalIpAccess", `{"allowAll": true}`) }, "only for the VMs that it names", "Allowed now: run it again."},
		"net/no-private-access": {"Subnetwork etl on project acme-net network main in region europe-west1 does not have Private Google Access, which is required.",
			closeSubnet, func(w *world) { w.APIs.PutSubnet(fakecloud.LaunchSubnet, true) }, "off for the subnet etl", "It is on now: run it again."},
	} {
		t.Run(rule, func(t *testing.T) {
			w := newWorld(t)
			w.fail("Workflow failed. Causes: " + c.message)
			unchecked := w.only(w.client.Job(w.Context(), w.ref(), &live.JobOptions{NoChecks: true}))
			if calls := w.APIs.Requests(); len(calls)+len(unchecked.Checks) > 0 {
				t.Errorf("with NoChecks: %q, %+v", calls, unchecked.Checks)
			}
			c.spoil(w)
			job := w.diagnose()
			w.wantCause(job, rule)
			w.wantChecks(job, rule, classify.Confirmed, c.fact)
			if top := job.RootCause; top.Evidence[0] != unchecked.RootCause.Evidence[0] || adviceOf(job) != adviceOf(unchecked) || top.Action == "retry" {
				t.Errorf("a cause that stands has changed: %+v", top)
			}
			c.mend(w)
			job = w.diagnose()
			w.wantCause(job, rule)
			w.wantChecks(job, rule, classify.RuledOut, "")
			if strings.TrimSpace(adviceOf(job)) != c.advice || job.RootCause.Action != "retry" {
				t.Errorf("action %s, advice:\n%s", job.RootCause.Action, adviceOf(job))
			}
			w.APIs.Fail(http.StatusForbidden)
			job = w.diagnose()
			if w.wantChecks(job, rule, classify.Unknown, "refused"); adviceOf(job) != adviceOf(unchecked) || job.RootCause.Action != unchecked.RootCause.Action {
				t.Errorf("a refused check has changed the cause: %+v", job.RootCause)
			}
		})
	}
}

func TestGrantToAnAssumedCallerKeepsTheFix(t *testing.T) {
	w := newWorld(t)
	w.fail("Workflow failed. Causes: Access Denied: Table acme-dw:sales.orders: Permission bigquery.tables.getData denied on table acme-dw:sales.orders (or it may not exist).")
	resource := w.job.Resource(time.Hour, "FAILED")
	resource.Environment.ServiceAccountEmail = fakecloud.LaunchAccount
	w.Dataflow.Put(resource)
	w.APIs.SetAccess("CAN_ACCESS", fakecloud.LaunchAccount, "//bigquery.googleapis.com/projects/acme-dw/datasets/sales/tables/orders", "bigquery.tables.getData")
	job := w.diagnose()
	if advice := adviceOf(job); !strings.HasPrefix(advice, "Granted now") || !strings.Contains(advice, "add-iam-policy-binding") || job.RootCause.Action == "retry" {
		t.Errorf("action %s, advice:\n%s", job.RootCause.Action, advice)
	}
}

func TestEmulatedLogsAreNotCheckedAgainstGoogleCloud(t *testing.T) {
	w := newWorld(t, func(o *live.Options) { o.Endpoints.APIs = "" })
	w.timeOut()
	w.wantChecks(w.diagnose(), entrypointRule, classify.Unknown, "GOOGLE_API_EMULATOR_HOST is not")
	w.wantCallsAtMost(3)
}

func TestGrantedNowFitsAJobThatHasNotEnded(t *testing.T) {
	for state, want := range map[string]string{"PAUSED": "Granted now: resume the job.", "RUNNING": "Granted now, so the next attempt"} {
		t.Run(state, func(t *testing.T) {
			w := newWorld(t)
			w.job = fakecloud.NewJob(time.Now().Add(-time.Hour), 1)
			for second := 3000; second < 3600; second += 30 {
				w.log(second, "job-message", "ERROR", "Error message from worker: "+fakecloud.LaunchAccount+" does not have storage.objects.get access to gs://acme-staging/a.csv.")
			}
			w.Dataflow.Put(w.job.Resource(map[string]time.Duration{"PAUSED": time.Hour}[state], state))
			w.APIs.SetAccess("CAN_ACCESS", fakecloud.LaunchAccount, fakecloud.LaunchBucket, "storage.objects.get")
			job := w.diagnose()
			w.wantCause(job, "iam/storage")
			// While the call is still refused, the grant stays in the advice.
			if advice := adviceOf(job); !strings.HasPrefix(advice, want) || strings.Contains(advice, "add-iam-policy-binding") != (state == "RUNNING") {
				t.Errorf("advice:\n%s", advice)
			}
		})
	}
}
