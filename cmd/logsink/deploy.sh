#!/usr/bin/env bash
# Deploys, updates or removes the log sink function. See docs/function.md.
set -euo pipefail

usage() {
	cat <<'EOF'
usage: deploy.sh --project PROJECT --region REGION [OPTION]...

Creates the function and all that it needs, or brings them up to date. A bucket,
webhook or rule file that is not given again stays; other options are reset.

  --name NAME          what to call each resource (default: logclassify)
  --bucket BUCKET      keep reports and state there; created if need be
  --rules FILE         a team's rule file, of at most 64 KiB
  --filter FILTER      the sink's filter (default: errors among job messages)
  --max-instances N    more than 1, the default, needs --bucket
  --dry-run            print the commands; gcloud is not run at all
  --remove             remove everything but the bucket and the enabled APIs

LOGCLASSIFY_WEBHOOK_URL, if set, is stored in Secret Manager and never printed.
EOF
}

misuse() {
	echo "deploy.sh: $1; see --help" >&2
	exit 2
}

project='' region='' name=logclassify bucket='' rules='' instances=1 dry_run=false action=deploy
filter='resource.type="dataflow_step" AND log_id("dataflow.googleapis.com/job-message") AND severity>=ERROR'
webhook=${LOGCLASSIFY_WEBHOOK_URL:-}
unset LOGCLASSIFY_WEBHOOK_URL

while (($#)); do
	case $1 in
	--*=*) set -- "${1%%=*}" "${1#*=}" "${@:2}" && continue ;;
	--dry-run) dry_run=true ;;
	--remove) action=remove ;;
	-h | --help) usage && exit ;;
	--project | --region | --name | --bucket | --rules | --filter | --max-instances)
		[[ -n ${2:-} && $2 != --* ]] || misuse "$1 needs a value"
		case $1 in
		--project) project=$2 ;;
		--region) region=$2 ;;
		--name) name=$2 ;;
		--bucket) bucket=${2#gs://} ;;
		--rules) rules=$2 ;;
		--filter) filter=$2 ;;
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
[[ $name =~ ^[a-z][a-z0-9-]{1,22}[a-z0-9]$ ]] || misuse "--name needs 3 to 24 lower-case letters, digits and hyphens"
[[ $bucket =~ ^[a-z0-9._-]*$ ]] || misuse "--bucket needs a bucket's name"
[[ $instances =~ ^[1-9][0-9]*$ ]] || misuse "--max-instances needs a number above 0"
[[ $instances == 1 || -n $bucket ]] || misuse "several instances need --bucket, or each would send its own alerts"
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

# The roles in the project, as ACCOUNT:ROLE.
project_roles=(run:logging.viewer run:dataflow.viewer build:cloudbuild.builds.builder)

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

# grant runs a command that names an account, which may take a minute to become known.
grant() {
	local pause
	for pause in 5 10 20 40; do
		run "$@" && return
		sleep "$pause"
	done
	run "$@"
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
		run "$1" "$2" update "$3" "${@:5}"
	else
		run "$1" "$2" create "${@:3}"
	fi
}

# put_secret stores a file, or standard input for -, where the function can read it.
put_secret() {
	local secret=$name-$1
	exists secrets describe "$secret" </dev/null || run secrets create "$secret" --replication-policy=user-managed --locations="$region" </dev/null
	run secrets versions add "$secret" --data-file="$2"
	grant secrets add-iam-policy-binding "$secret" --member="serviceAccount:$(account run)" --role=roles/secretmanager.secretAccessor
}

deploy() {
	local role pair url writer secrets='' settings=()
	run services enable {artifactregistry,cloudbuild,cloudfunctions,cloudresourcemanager,dataflow,iam,logging,pubsub,run,secretmanager,storage}.googleapis.com

	for role in run push build; do
		account_exists "$role" || run iam service-accounts create "$name-$role" --display-name="$name $role"
	done
	for pair in "${project_roles[@]}"; do
		grant projects add-iam-policy-binding "$project" --member="serviceAccount:$(account "${pair%:*}")" --role="roles/${pair#*:}" --condition=None
	done

	if [[ -n $bucket ]]; then
		exists storage buckets describe "gs://$bucket" ||
			run storage buckets create "gs://$bucket" --location="$region" --uniform-bucket-level-access --public-access-prevention \
				--soft-delete-duration=0 --lifecycle-file="$here/lifecycle.json"
		grant storage buckets add-iam-policy-binding "gs://$bucket" --member="serviceAccount:$(account run)" --role=roles/storage.objectUser
		settings+=("LOGCLASSIFY_BUCKET=$bucket")
	fi
	if [[ -n $webhook ]]; then
		put_secret webhook - < <(printf %s "$webhook")
		secrets+=",LOGCLASSIFY_WEBHOOK_URL=$name-webhook:latest"
	fi
	if [[ -n $rules ]]; then
		put_secret rules "$rules"
		secrets+=",/etc/logclassify/rules.yaml=$name-rules:latest"
		settings+=(LOGCLASSIFY_RULES=/etc/logclassify/rules.yaml)
	fi
	settings+=(GOMEMLIMIT=768MiB)

	run functions deploy "$name" --gen2 --region="$region" --runtime=go126 --source="$source_dir" --entry-point=ClassifyLog \
		--trigger-http --no-allow-unauthenticated --service-account="$(account run)" \
		--build-service-account="projects/$project/serviceAccounts/$(account build)" \
		--cpu=1 --memory=1Gi --concurrency=1000 --max-instances="$instances" --timeout=540s \
		--update-env-vars="$(IFS=, && echo "${settings[*]}")" ${secrets:+"--update-secrets=${secrets#,}"}
	grant run services add-iam-policy-binding "$name" --region="$region" --member="serviceAccount:$(account push)" --role=roles/run.invoker

	# The sink comes last, so that no entry is published before it can be delivered.
	url=$(lookup FUNCTION_URL serviceConfig.uri functions describe "$name" --region="$region")
	exists pubsub topics describe "$name" || run pubsub topics create "$name"
	put pubsub subscriptions "$name" --topic="$name" --push-endpoint="$url" --push-auth-service-account="$(account push)" \
		--ack-deadline=600 --min-retry-delay=10s --max-retry-delay=60s --message-retention-duration=7d --expiration-period=never
	put logging sinks "$name" "pubsub.googleapis.com/projects/$project/topics/$name" --log-filter="$filter"
	writer=$(lookup SINK_WRITER_IDENTITY writerIdentity logging sinks describe "$name")
	grant pubsub topics add-iam-policy-binding "$name" --member="$writer" --role=roles/pubsub.publisher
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
	local role pair
	drop "logging sinks" "$name"
	drop "pubsub subscriptions" "$name"
	drop "pubsub topics" "$name"
	drop functions "$name" --region="$region"
	drop secrets "$name-webhook"
	drop secrets "$name-rules"
	[[ -z $bucket ]] || revoke run storage.objectUser storage buckets remove-iam-policy-binding "gs://$bucket"
	for pair in "${project_roles[@]}"; do
		revoke "${pair%:*}" "${pair#*:}" projects remove-iam-policy-binding "$project" --condition=None
	done
	for role in run push build; do
		if account_exists "$role"; then run iam service-accounts delete "$(account "$role")"; fi
	done
}

if [[ $action == deploy ]]; then deploy; else remove; fi
