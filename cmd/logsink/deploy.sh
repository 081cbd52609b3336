#!/usr/bin/env bash
# Deploys, updates or removes the log sink function. See docs/function.md.
set -euo pipefail

usage() {
	cat <<'EOF'
usage: deploy.sh --project PROJECT --region REGION [OPTION]...

Creates the function and all that it needs, or brings them up to date. A bucket,
webhook, rule file, log view or --checks that is not given again stays; other
options are reset.

  --name NAME            what to call each resource (default: logclassify)
  --bucket BUCKET        where to keep reports and state (default: PROJECT-NAME)
  --rules FILE           a team's rule file, of at most 64 KiB
  --filter FILTER        the sink's filter (default: errors among job messages)
  --log-view RESOURCE    read logs from this view; may be repeated
  --checks               let the function read the project's images, networks and
                         policies, to test suspects and permissions
  --sweep-region REGION  where Cloud Scheduler runs (default: --region)
  --max-instances N      (default: 1)
  --dry-run              print the commands; gcloud is not run at all
  --remove               remove everything but the bucket and the enabled APIs

LOGCLASSIFY_WEBHOOK_URL, if set, is stored in Secret Manager and never printed.
EOF
}

misuse() {
	echo "deploy.sh: $1; see --help" >&2
	exit 2
}

project='' region='' sweep_region='' name=logclassify bucket='' rules='' views='' instances=1 checks=false dry_run=false action=deploy
filter='resource.type="dataflow_step" AND log_id("dataflow.googleapis.com/job-message") AND severity>=ERROR'
webhook=${LOGCLASSIFY_WEBHOOK_URL:-}
unset LOGCLASSIFY_WEBHOOK_URL

while (($#)); do
	case $1 in
	--*=*) set -- "${1%%=*}" "${1#*=}" "${@:2}" && continue ;;
	--checks) checks=true ;;
	--dry-run) dry_run=true ;;
	--remove) action=remove ;;
	-h | --help) usage && exit ;;
	--project | --region | --name | --bucket | --rules | --filter | --log-view | --sweep-region | --max-instances)
		[[ -n ${2:-} && $2 != --* ]] || misuse "$1 needs a value"
		case $1 in
		--project) project=$2 ;;
		--region) region=$2 ;;
		--name) name=$2 ;;
		--bucket) bucket=${2#gs://} ;;
		--rules) rules=$2 ;;
		--filter) filter=$2 ;;
		--log-view)
			[[ $2 =~ ^[[:alnum:]_./:-]+/buckets/[[:alnum:]_.-]+/views/[[:alnum:]_.-]+$ ]] ||
				misuse "--log-view needs projects/PROJECT/locations/LOCATION/buckets/BUCKET/views/VIEW"
			views+=${views:+ }$2
			;;
		--sweep-region) sweep_region=$2 ;;
		--max-instances) instances=$2 ;;
		esac
		shift
		;;
	*) misuse "unknown option $1" ;;
	esac
	shift
done

[[ $project =~ ^([a-z0-9.-]+:)?[a-z][a-z0-9-]+$ ]] || misuse "--project needs a project id"
[[ $region =~ ^[a-z]+-[a-z]+[0-9]+$ ]] || misuse "--region needs a region, such as europe-west1"
[[ ${sweep_region:=$region} =~ ^[a-z]+-[a-z]+[0-9]+$ ]] || misuse "--sweep-region needs a region, such as europe-west1"
[[ $name =~ ^[a-z][a-z0-9-]{1,22}[a-z0-9]$ ]] || misuse "--name needs 3 to 24 lower-case letters, digits and hyphens"
[[ $bucket =~ ^[a-z0-9._-]*$ ]] || misuse "--bucket needs a bucket's name"
[[ $instances =~ ^[1-9][0-9]*$ ]] || misuse "--max-instances needs a number above 0"
[[ -z $rules || -f $rules ]] || misuse "there is no file $rules"
[[ -z $rules ]] || (($(wc -c <"$rules") <= 65536)) || misuse "$rules is over the 64 KiB that a secret holds"
[[ -z $webhook || $webhook == https://* ]] || misuse "LOGCLASSIFY_WEBHOOK_URL must start with https://"
$dry_run || command -v gcloud >/dev/null || misuse "gcloud is not on the PATH"

here=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")" && pwd)
source_dir=${here%/cmd/logsink}

# The accounts of project example.com:p are at p.example.com.
account_domain=$project
[[ $project != *:* ]] || account_domain=${project#*:}.${project%:*}
account() { echo "$name-$1@$account_domain.iam.gserviceaccount.com"; }

# A build reads its source from buckets that Cloud Functions makes at the first
# deployment. They cannot be given a grant before that, so a condition names them.
sources='resource.name.startsWith("projects/_/buckets/gcf-v2-sources-") || resource.name.startsWith("projects/_/buckets/gcf-v2-uploads-")'

# The roles in the project, as "ACCOUNT ROLE CONDITION".
project_roles=(
	"run logging.viewer None"
	"run dataflow.viewer None"
	"build logging.logWriter None"
	"build storage.objectViewer title=function-sources,expression=$sources"
)

# The roles for the function's checks. Without them, a check's result is "unknown".
check_roles=(artifactregistry.reader compute.networkViewer iam.securityReviewer orgpolicy.policyViewer serviceusage.serviceUsageViewer storage.bucketViewer)

call() { gcloud "$@" --project="$project" --quiet; }

# show prints a command so that it can be pasted into a shell.
show() {
	local word line=gcloud escaped_quote="'\\''"
	for word in "$@" "--project=$project"; do
		[[ $word =~ ^[[:alnum:]_./:=@,-]+$ ]] || word="'${word//\'/$escaped_quote}'"
		line+=" $word"
	done
	echo "$line"
}

run() {
	show "$@"
	$dry_run || call "$@" >/dev/null
}

# patiently runs a command that needs a new account, grant or API. Those can take
# seven minutes to take effect, so it is repeated while its error may mean that.
patiently() {
	local pause errors
	show "$@"
	$dry_run && return
	for pause in 5 10 20 40 60 120 180 ''; do
		errors=$(call "$@" 2>&1 >/dev/null) && return
		echo "$errors" >&2
		[[ -n $pause ]] && grep -qiE 'permission|denied|service.?account|does not exist|not[ _]found|SERVICE_DISABLED|concurrent' <<<"$errors" || return 1
		echo "deploy.sh: a new account or grant may not have taken effect; trying again in $pause s" >&2
		sleep "$pause"
	done
}

# exists takes a describe command. A dry run assumes that there is all to do. Any
# failure but "not found" ends the script, lest a removal skip what it cannot see.
exists() {
	local error
	if $dry_run; then
		[[ $action == remove ]]
		return
	fi
	error=$(call "$@" 2>&1 >/dev/null) && return
	grep -qiE 'not[ _]found|does not exist|\b404\b|SERVICE_DISABLED' <<<"$error" && return 1
	echo "$error" >&2
	exit 1
}

# Describing an account that does not exist can be answered with "permission denied".
account_exists() {
	local found
	if $dry_run; then
		exists
		return
	fi
	found=$(call iam service-accounts list --filter="email=$(account "$1")" --format='value(email)') || exit
	[[ -n $found ]]
}

# lookup prints a field of a resource, or in a dry run the placeholder.
lookup() {
	local placeholder=$1 field=$2
	shift 2
	if $dry_run; then echo "$placeholder"; else call "$@" --format="value($field)"; fi
}

# put creates or updates: put GROUP KIND NAME ONLY_ON_CREATION FLAG...
put() {
	if exists "$1" "$2" describe "$3"; then
		patiently "$1" "$2" update "$3" "${@:5}"
	else
		patiently "$1" "$2" create "${@:3}"
	fi
}

# put_secret stores a file, or standard input for -, where the function can read it.
put_secret() {
	local secret=$name-$1
	exists secrets describe "$secret" </dev/null || run secrets create "$secret" --replication-policy=user-managed --locations="$region" </dev/null
	run secrets versions add "$secret" --data-file="$2"
	patiently secrets add-iam-policy-binding "$secret" --member="serviceAccount:$(account run)" --role=roles/secretmanager.secretAccessor
}

# choose_bucket sets bucket to the one given, or else the deployed function's, or else the default.
default_bucket=${project//[.:]/-}-$name
choose_bucket() {
	if [[ -z $bucket ]] && ! $dry_run && exists functions describe "$name" --region="$region"; then
		bucket=$(lookup '' serviceConfig.environmentVariables.LOGCLASSIFY_BUCKET functions describe "$name" --region="$region")
	fi
	bucket=${bucket:-$default_bucket} bucket=${bucket#gs://}
	bucket_url=gs://${bucket%%/*}
}

# Anyone can take a bucket's name, so the default one counts only in this project.
bucket_exists() {
	local found
	if [[ $bucket != "$default_bucket" ]] || $dry_run; then
		exists storage buckets describe "$bucket_url"
		return
	fi
	found=$(call storage buckets list --filter="name=$bucket" --format='value(name)') || exit
	grep -qxF "$bucket" <<<"$found"
}

# Earlier versions gave the build account this role, which can delete every bucket's objects.
old_build_role=cloudbuild.builds.builder

# revoke_if_granted removes a role in the project: revoke_if_granted ACCOUNT ROLE
revoke_if_granted() {
	local found
	found=$(lookup '' bindings.role projects get-iam-policy "$project" --flatten=bindings \
		--filter="bindings.role=roles/$2 AND bindings.members:$(account "$1")")
	[[ -z $found ]] || run projects remove-iam-policy-binding "$project" --condition=None \
		--member="serviceAccount:$(account "$1")" --role="roles/$2"
}

deploy() {
	local who role condition grant url writer verb=create secrets='' settings=()
	run services enable {artifactregistry,cloudbuild,cloudfunctions,cloudresourcemanager,cloudscheduler,dataflow,iam,logging,pubsub,run,secretmanager,storage}.googleapis.com

	for who in run push build; do
		account_exists "$who" || run iam service-accounts create "$name-$who" --display-name="$name $who"
	done
	for grant in "${project_roles[@]}"; do
		read -r who role condition <<<"$grant"
		patiently projects add-iam-policy-binding "$project" --member="serviceAccount:$(account "$who")" --role="roles/$role" --condition="$condition"
	done
	if $checks; then
		run services enable {orgpolicy,policytroubleshooter,serviceusage}.googleapis.com
		for role in "${check_roles[@]}"; do
			patiently projects add-iam-policy-binding "$project" --member="serviceAccount:$(account run)" --role="roles/$role" --condition=None
		done
	fi
	# With a repository of its own, the build cannot overwrite the project's other images.
	exists artifacts repositories describe "$name-function" --location="$region" ||
		patiently artifacts repositories create "$name-function" --location="$region" --repository-format=docker
	patiently artifacts repositories add-iam-policy-binding "$name-function" --location="$region" --member="serviceAccount:$(account build)" --role=roles/artifactregistry.writer

	# The lifecycle deletes old reports but not state.json, lest a long-running job's alerts repeat.
	choose_bucket
	bucket_exists ||
		run storage buckets create "$bucket_url" --location="$region" --uniform-bucket-level-access --public-access-prevention \
			--soft-delete-duration=0 --lifecycle-file="$here/lifecycle.json"
	patiently storage buckets add-iam-policy-binding "$bucket_url" --member="serviceAccount:$(account run)" --role=roles/storage.objectUser
	settings+=("LOGCLASSIFY_BUCKET=$bucket")
	if [[ -n $webhook ]]; then
		put_secret webhook - < <(printf %s "$webhook")
		secrets+=",LOGCLASSIFY_WEBHOOK_URL=$name-webhook:latest"
	fi
	if [[ -n $rules ]]; then
		put_secret rules "$rules"
		secrets+=",/etc/logclassify/rules.yaml=$name-rules:latest"
		settings+=(LOGCLASSIFY_RULES=/etc/logclassify/rules.yaml)
	fi
	[[ -z $views ]] || settings+=("LOGCLASSIFY_LOG_VIEWS=$views")
	settings+=(GOMEMLIMIT=768MiB)

	patiently functions deploy "$name" --gen2 --region="$region" --runtime=go126 --source="$source_dir" --entry-point=ClassifyLog \
		--trigger-http --no-allow-unauthenticated --service-account="$(account run)" \
		--build-service-account="projects/$project/serviceAccounts/$(account build)" \
		--docker-repository="projects/$project/locations/$region/repositories/$name-function" \
		--cpu=1 --memory=1Gi --concurrency=1000 --max-instances="$instances" --timeout=540s \
		--update-env-vars="$(IFS=, && echo "${settings[*]}")" ${secrets:+"--update-secrets=${secrets#,}"}
	patiently run services add-iam-policy-binding "$name" --region="$region" --member="serviceAccount:$(account push)" --role=roles/run.invoker

	# The sink and the sweep come last, so that nothing is published before it can be delivered.
	url=$(lookup FUNCTION_URL serviceConfig.uri functions describe "$name" --region="$region")
	exists pubsub topics describe "$name" || run pubsub topics create "$name"
	put pubsub subscriptions "$name" --topic="$name" --push-endpoint="$url" --push-auth-service-account="$(account push)" \
		--ack-deadline=600 --min-retry-delay=10s --max-retry-delay=60s --message-retention-duration=7d --expiration-period=never
	put logging sinks "$name" "pubsub.googleapis.com/projects/$project/topics/$name" --log-filter="$filter"
	writer=$(lookup SINK_WRITER_IDENTITY writerIdentity logging sinks describe "$name")
	patiently pubsub topics add-iam-policy-binding "$name" --member="$writer" --role=roles/pubsub.publisher
	if exists scheduler jobs describe "$name" --location="$sweep_region"; then verb=update; fi
	patiently scheduler jobs "$verb" pubsub "$name" --location="$sweep_region" --schedule='*/5 * * * *' --topic="$name" \
		--message-body="{\"sweep\": \"$project\"}"

	revoke_if_granted build "$old_build_role"
	[[ -z $views ]] || echo "deploy.sh: grant roles/logging.viewAccessor on each log view to $(account run)" >&2
}

# drop deletes a resource if it exists: drop "GROUP" NAME FLAG...
drop() {
	local group
	read -ra group <<<"$1"
	if exists "${group[@]}" describe "${@:2}"; then run "${group[@]}" delete "${@:2}"; fi
}

# revoke removes a role from an account, if that exists: revoke ACCOUNT ROLE COMMAND...
revoke() {
	if account_exists "$1"; then
		run "${@:3}" --member="serviceAccount:$(account "$1")" --role="roles/$2" ||
			echo "deploy.sh: roles/$2 was not removed; it lapses with the account" >&2
	fi
}

remove() {
	local who role condition grant
	choose_bucket
	drop "scheduler jobs" "$name" --location="$sweep_region"
	drop "logging sinks" "$name"
	drop "pubsub subscriptions" "$name"
	drop "pubsub topics" "$name"
	drop functions "$name" --region="$region"
	drop "artifacts repositories" "$name-function" --location="$region"
	drop secrets "$name-webhook"
	drop secrets "$name-rules"
	revoke run storage.objectUser storage buckets remove-iam-policy-binding "$bucket_url"
	for grant in "${project_roles[@]}"; do
		read -r who role condition <<<"$grant"
		revoke "$who" "$role" projects remove-iam-policy-binding "$project" --condition="$condition"
	done
	revoke_if_granted build "$old_build_role"
	for role in "${check_roles[@]}"; do revoke_if_granted run "$role"; done
	for who in run push build; do
		if account_exists "$who"; then run iam service-accounts delete "$(account "$who")"; fi
	done
}

if [[ $action == deploy ]]; then deploy; else remove; fi
