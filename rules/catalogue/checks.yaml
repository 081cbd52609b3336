# Which look at Google Cloud settles which rule.
version: 1
checks:
  # A launch that failed without a word.
  image_entrypoint:
    what: the image's entrypoint
    probe: image-entrypoint
    settles: [launch/entrypoint-overridden]
    command: &inspect docker inspect {image} | logclassify check -
  image_architecture:
    what: the image's architecture
    probe: image-architecture
    settles: [check/architecture]
    also: [launch/polling-timeout]
    ruled_out_by: &launcher-ran [progress/launcher-started, progress/python-running, progress/java-running, progress/binary-running, progress/graph-written, progress/pip-started]
    command: *inspect
  image_user:
    what: the image's user
    probe: image-user
    settles: [launch/non-root]
    also: [launch/polling-timeout]
    command: *inspect
  image_variables:
    what: the image's variables
    probe: image-variables
    settles: [check/variable-unset]
    also: [launch/polling-timeout]
    ruled_out_by: *launcher-ran
    command: *inspect
  image_size:
    what: the image's size
    probe: image-size
    settles: [launch/image-too-large]
    weak: true
    command: docker manifest inspect {image} | grep '"size"'
  image_access:
    what: the account's access to the image
    probe: image-access
    as_worker: true
    settles: [launch/account-access]
    ruled_out_by: [progress/launcher-started, progress/python-running, progress/java-running, progress/binary-running, progress/graph-written, progress/pip-started, progress/image-pulled]
    command: gcloud artifacts repositories get-iam-policy {repository} --project={repo_project} --location={location}
    confirmed: &deny-policy
      - text: A deny policy refuses this, and no role outweighs one. Ask its owner for an exception.
        if: deny_policy
  staging_bucket:
    what: the account's access to the staging bucket
    probe: permission
    permissions: [storage.objects.create, storage.objects.get]
    as_worker: true
    settles: [launch/account-access]
    command: &troubleshoot gcloud policy-intelligence troubleshoot-policy iam {resource} --principal-email={principal} --permission={permission}
    confirmed: *deny-policy
  private_google_access:
    what: Private Google Access
    probe: google-access
    settles: [launch/no-google-access, container/registry-down]
    command: &subnet gcloud compute networks subnets describe {subnet} --project={host_project} --region={region} --format='value(privateIpGoogleAccess)'
  serial_port_policy:
    what: the organisation policy on serial ports
    probe: serial-port-policy
    settles: [missing/serial-log]
    command: gcloud org-policies describe compute.disableSerialPortLogging --project={project} --effective

  # A cause that the log states, and that may have been mended since.
  denied_to_the_job:
    what: the denied permission
    probe: permission
    as_worker: true
    settles: [iam/preflight, iam/storage, iam/data-pipelines, iam/pubsub, iam/bigquery-jobs, iam/bigquery, iam/secret, iam/spanner, iam/bigtable,
      iam/cloud-sql, iam/service-usage, iam/other-api, iam/telemetry, iam/impersonation, iam/registry]
    command: *troubleshoot
    confirmed: *deny-policy
    mended: &granted
      - {text: 'Granted now: run it again.', if: ended}
      - {text: 'Granted now: resume the job.', if: paused}
      - {text: 'Granted now, so the next attempt should pass. A new grant can take several minutes to apply.', unless: ended paused}
      - {text: 'The message does not say who was denied. If the pipeline calls with credentials other than those of {principal}, the steps below are for those.', if: assumed}
  denied_to_a_named_caller:
    what: the denied permission
    probe: permission
    settles: [iam/cannot-create-job, iam/act-as, iam/subnet-use, iam/compute-other, iam/kms, iam/temp-bucket, family/permission]
    command: *troubleshoot
    confirmed: *deny-policy
    mended: *granted
  worker_role:
    what: the worker role
    probe: permission
    permissions: [dataflow.workItems.lease, dataflow.workItems.update, dataflow.workItems.sendMessage, dataflow.shuffle.read, dataflow.streamingWorkItems.getWork]
    as_worker: true
    settles: [iam/worker-role]
    command: *troubleshoot
    confirmed: *deny-policy
    mended: *granted
  api_enabled:
    what: whether the API is enabled
    probe: api-enabled
    apis: [dataflow.googleapis.com, compute.googleapis.com, logging.googleapis.com, cloudresourcemanager.googleapis.com]
    settles: [submit/apis-disabled]
    command: gcloud services list --enabled --project={consumer}
    mended:
      - {text: 'Enabled now: run it again.', if: ended, unless: assumed}
      - {text: 'Enabled now: resume the job.', if: paused, unless: assumed}
      - {text: 'Enabled now, so the next attempt should pass. That can take a few minutes to apply.', unless: ended paused assumed}
  subnet_mended:
    what: Private Google Access
    probe: google-access
    settles: [net/no-private-access]
    command: *subnet
    mended: [{text: 'It is on now: run it again.'}]
  external_ip_policy:
    what: the organisation policy on external addresses
    probe: external-ip-policy
    settles: [iam/external-ip-policy]
    command: gcloud org-policies describe compute.vmExternalIpAccess --project={project} --effective
    mended: [{text: 'Allowed now: run it again.'}]
