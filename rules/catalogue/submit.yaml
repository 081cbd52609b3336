# The service refuses to create the job, or the SDK refuses to submit it.
version: 1
rules:
  - id: submit/not-created
    role: symptom
    category: config
    action: investigate
    title: Dataflow refused to create the job
    keywords:
      - 'The workflow could not be created'
      - 'Failed to create a workflow job'
      - 'The workflow was automatically rejected'
    fixes:
      - text: Read the text after "Causes:" in the full reply. No job exists, so the reason is only in the output of whatever submitted it.
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors
    wording: seen
    examples:
      - 'java.lang.RuntimeException: Failed to create a workflow job: (1a2b3c4d5e6f7a8b): The workflow could not be created.'

  - id: submit/apis-disabled
    role: cause
    category: permission
    action: fix-environment
    title: A Google Cloud API is not enabled in the project
    keywords:
      - 'Some Cloud APIs need to be enabled'
      - 'has not been used in project'
      - 'before or it is disabled'
      - 'SERVICE_DISABLED'
      - 'accessNotConfigured'
      - 'Access Not Configured'
      - 'API is not enabled'
      - 'API has not been enabled'
      - 'googleapis.com] not enabled on project'
      - 'has not enabled BigQuery'
      - 'API is disabled for'
    unless:
      - 'Would you like to enable and retry'
      - 'LookupEffectiveGuestPolicies'
      - 'OS Config API'
      - 'Cloud Debugger API'
      - 'Stackdriver Debugger API'
      - 'soft delete policy'
    extract:
      - 'API \[(?P<api>[a-z0-9]+\.googleapis\.com)\]'
      - 'in project (?P<consumer>[\w-]+) before'
      - 'not enabled on project \[(?P<consumer>[\w-]+)\]'
    marks: [own-advice]
    fixes:
      - text: Enable {api} in project {consumer}, to which the call was charged, and wait a few minutes. If that is not your project, change the quota project of the credentials instead.
        command: gcloud services enable {api} --project={consumer}
        if: consumer
      - text: Enable {api}, wait a few minutes, then run the job again.
        command: gcloud services enable {api} --project={project}
        if: api
        unless: consumer
      - text: Check that the APIs every job needs are on.
        command: gcloud services enable dataflow.googleapis.com compute.googleapis.com logging.googleapis.com storage.googleapis.com cloudresourcemanager.googleapis.com --project={project}
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors
    wording: seen
    examples:
      - text: '403 Dataflow API has not been used in project 482910375512 before or it is disabled. Enable it by visiting https://console.developers.google.com/apis/api/dataflow.googleapis.com/overview?project=482910375512 then retry.'
        values: {api: dataflow.googleapis.com, consumer: '482910375512'}
      - 'Workflow failed. Causes: Some Cloud APIs need to be enabled for your project in order for Cloud Dataflow to run this job.'
    counter_examples:
      - text: 'Checking required Cloud APIs are enabled.'
        why: routine check at the start of a job

  - id: submit/billing-disabled
    role: cause
    category: config
    action: fix-environment
    title: Billing is off for the project
    keywords:
      - 'BILLING_DISABLED'
      - 'billing account for the owning project is disabled'
      - 'requires billing to be enabled'
      - 'Billing has not been enabled for this project'
      - 'Billing must be enabled'
      - 'billingNotEnabled'
      - 'project to be billed is associated with'
      - 'Billing account for project…is not found'
      - 'billing is disabled for project'
      - 'check billing account associated'
    fixes:
      - text: See which billing account the project uses and whether it is open.
        command: gcloud billing projects describe {project}
      - text: Link an open account, then run the job again.
        command: gcloud billing projects link {project} --billing-account=BILLING_ACCOUNT_ID
    link: https://docs.cloud.google.com/billing/docs/how-to/modify-project
    wording: recalled
    examples:
      - '403 The billing account for the owning project is disabled in state closed'

  - id: submit/project-unusable
    role: cause
    category: config
    action: fix-environment
    title: The project does not exist, or is deleted or suspended
    keywords:
      - 'has been deleted.…USER_PROJECT_DENIED'
      - 'Project…has been scheduled for deletion'
      - 'CONSUMER_SUSPENDED'
      - 'Unknown project id'
      - 'Invalid project ID specified'
      - 'Project not found or deleted'
      - "Project 'projects/…' not found or deleted"
      - "Consumer 'project…has been suspended"
    fixes:
      - text: Check the spelling of the project id, and that the project is ACTIVE.
        command: gcloud projects describe {project}
    link: https://docs.cloud.google.com/resource-manager/docs/creating-managing-projects
    wording: recalled
    examples:
      - "400 Project 'projects/acme-prd' not found or deleted."
    counter_examples:
      - {text: 'javax.jms.IllegalStateException: Consumer orders-1 has been suspended', why: a message consumer}

  - id: submit/name-in-use
    role: cause
    category: config
    action: fix-pipeline
    title: A job with this name is already running
    keywords:
      - 'There is already an active job named'
      - 'There is already active job named'
      - 'DataflowJobAlreadyExistsException'
      - 'DataflowJobAlreadyExistsError'
      - 'A job with the same name is already running'
    extract: ['active job named (?P<name>[\w-]+)']
    marks: [own-advice]
    fixes:
      - text: See whether the running job is the one you meant to start; a scheduler that retries often submits twice.
        command: gcloud dataflow jobs list --project={project} --region={region} --status=active --filter=name={name}
      - text: To run both, give this one a unique name (in Airflow, append_job_name=True). To replace a streaming job, launch with --update, or drain the old one and wait until it has ended.
    link: https://docs.cloud.google.com/dataflow/docs/guides/updating-a-pipeline
    wording: seen
    examples:
      - text: 'ALREADY_EXISTS: (5c1d): There is already an active job named acme-orders. If you want to submit a second job, try again by setting a different name.'
        values: {name: acme-orders}

  - id: submit/graph-too-large
    role: cause
    category: code
    action: fix-pipeline
    title: The job graph is too large to submit
    about: The graph holds every transform with its serialised state, and all data passed to Create. It may be 10 MB, and the whole request 20 MB.
    keywords:
      - 'The job graph is too large'
      - 'size of serialized JSON representation of the pipeline exceeds'
      - 'size of the serialized JSON representation of the pipeline exceeds'
      - 'Request payload exceeds the allowable limit'
      - 'Failed to create a workflow job…Request Entity Too Large'
      - 'Failed to create a workflow job…Request payload size exceeds'
      - 'Failed to create a workflow job…Invalid JSON payload received'
      - 'dataflow.googleapis.com/v1b3…Request Entity Too Large'
      - 'Request Entity Too Large…dataflow.googleapis.com/v1b3'
      - '/jobs?alt=json…Request payload size exceeds'
      - '/jobs?alt=json…Invalid JSON payload received'
      - '/jobs?alt=json…Error 413'
    unless: ['workItems']
    marks: [own-advice]
    fixes:
      - text: Launch with --experiments=upload_graph, which sends the graph through Cloud Storage.
      - text: 'Keep large lists and objects out of Create and out of DoFn fields: read them from a file in the pipeline. Replace transforms built in a loop with one that reads a list of inputs.'
      - text: This may be Beam's issue 32159, which breaks upload_graph and large graphs on Runner v2. Upgrade to 2.59 or later.
        sdk: java
        from: '2.56'
        fixed: '2.59'
        if: sdk_version
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors#job-graph-too-large
    wording: seen
    examples:
      - '(9f3a): The job graph is too large. Please try again with a smaller job graph, or split your job into two or more smaller jobs.'
      - 'java.lang.RuntimeException: Failed to create a workflow job: 413 Request Entity Too Large'

  - id: submit/options-too-large
    role: cause
    category: config
    action: fix-pipeline
    title: The pipeline options or staged file list are too large
    keywords:
      - 'SDK pipeline options or staging file list exceeds size limit'
      - "resource.properties.metadata' is too large"
      - 'resource.metadata.items…is too large'
      - 'resource.properties.metadata.items…is too large'
    fixes:
      - text: They travel in each VM's metadata, where a value may be 256 KB. Move long option values, such as schemas and queries, into a file in Cloud Storage and pass its path.
      - text: 'Stage fewer files: build one fat jar and name it in --filesToStage.'
        sdk: java
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors
    wording: seen
    examples:
      - 'Workflow failed. Causes: SDK pipeline options or staging file list exceeds size limit. Please keep their length under 256K Bytes each and 512K Bytes in total.'

  - id: submit/sharding-spec
    role: cause
    category: config
    action: fix-pipeline
    title: The temp path holds a reserved @ pattern
    keywords: ['are reserved sharding specs']
    fixes:
      - text: Remove "@" followed by a digit or "*" from {option:temp_location} and the staging path.
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors
    wording: seen
    examples:
      - 'Workflow failed. Causes: @* and @N are reserved sharding specs. Filepattern must not contain any of them.'

  - id: submit/bad-machine-type
    role: cause
    category: config
    action: fix-pipeline
    title: The machine type is not available or not valid here
    keywords:
      - 'Unable to get machine type information'
      - 'Machine type with name…does not exist'
      - "Invalid value for field 'resource.machineType'"
      - "Invalid value for field 'resource.properties.machineType'"
      - 'Invalid machine type'
      - 'Unsupported machine type'
      - 'Unknown machine type'
      - "machineTypes/…' was not found"
      - 'Memory should be a multiple of 256MiB'
      - 'Shared core machine types…not supported'
      - 'Number of vCPUs should be multiple of'
    extract:
      - '(?i)(?:for machine type|machine type with name|machineTypes/) ?''?(?P<machine_type>[a-z][a-z0-9]*-[\w-]+)'
    fixes:
      - text: See which zones offer {machine_type}.
        command: gcloud compute machine-types list --project={project} --filter=name={machine_type}
      - text: Set {option:worker_machine_type} to a type that the job's zone offers, or pin a zone that has it with {option:worker_zone}.
    link: https://docs.cloud.google.com/dataflow/docs/guides/configure-worker-vm
    wording: seen
    examples:
      - text: 'Workflow failed. Causes: Unable to get machine type information for machine type n2-standart-4 in zone europe-west1-b.'
        values: {machine_type: n2-standart-4}

  - id: submit/disk-type
    role: cause
    category: config
    action: fix-pipeline
    title: The disk type does not suit the worker VM
    keywords:
      - 'features are not compatible for creating instance'
      - 'disk type cannot be used by'
      - "Invalid value for field 'resource.disks"
      - "Invalid value for field 'resource.properties.disks"
      - "diskTypes/…' was not found"
      - 'Invalid disk type'
    fixes:
      - text: Set {option:worker_disk_type} to a type that the machine family accepts (pd-ssd for C3, hyperdisk-balanced for N4 and C4), or use an N1, N2 or E2 machine.
      - text: 'Write the type in full: compute.googleapis.com/projects/PROJECT/zones/ZONE/diskTypes/TYPE.'
    link: https://docs.cloud.google.com/dataflow/docs/guides/configure-worker-vm
    wording: seen
    examples:
      - "Instance 'acme-etl-harness-x1' creation failed: [pd-standard, c3-standard-4] features are not compatible for creating instance."

  - id: submit/disk-size
    role: cause
    category: config
    action: fix-pipeline
    title: The disk is smaller than the worker image
    keywords: ['Requested disk size cannot be smaller than the image size', 'Disk size cannot be smaller than']
    explains: ['submit/disk-type']
    fixes:
      - text: Leave {option:disk_size_gb} unset, or give at least 30.
    link: https://docs.cloud.google.com/dataflow/docs/guides/configure-worker-vm
    wording: recalled
    examples:
      - "Invalid value for field 'resource.disks[0].initializeParams.diskSizeGb': '10'. Requested disk size cannot be smaller than the image size (25 GB)"

  - id: submit/accelerator
    role: cause
    category: config
    action: fix-pipeline
    title: The GPU request is not valid for this zone or machine
    keywords:
      - "acceleratorTypes/…' was not found"
      - 'Invalid accelerator specs'
      - "Invalid value for field 'resource.guestAccelerators"
      - "Invalid value for field 'resource.properties.guestAccelerators"
      - 'Invalid worker_accelerator'
      - 'Unsupported accelerator type'
      - 'Accelerator type…is not available in'
    fixes:
      - text: See which zones have the GPU, and pin one with {option:worker_zone}.
        command: gcloud compute accelerator-types list --project={project}
      - text: 'Check the worker_accelerator service option: it needs a type, a count that the machine type allows, and install-nvidia-driver.'
    link: https://docs.cloud.google.com/dataflow/docs/gpu/troubleshoot-gpus
    wording: recalled
    examples:
      - "The resource 'projects/acme-prod/zones/europe-west1-d/acceleratorTypes/nvidia-l4' was not found"

  - id: submit/runner-v2-conflict
    role: cause
    category: config
    action: fix-pipeline
    title: The options conflict over Runner v2
    keywords:
      - 'Unified worker misconfigured by user'
      - 'must use Dataflow Runner V2'
      - 'Dataflow Runner V2 is disabled'
      - 'Disabling Dataflow Portable Runner no longer supported'
      - 'Disabling Runner V2 no longer supported'
      - 'Runner V2 both disabled and enabled'
      - 'requires Dataflow Runner v2'
      - 'only supported for Dataflow Runner v2'
      - 'only supported on Dataflow Runner v2'
      - 'Dataflow Runner v2 requires a valid FnApi job'
      - 'requires the use_runner_v2'
      - 'Dataflow Prime requires Runner'
    marks: [own-advice]
    fixes:
      - text: Remove disable_runner_v2, disable_prime_runner_v2 and the like from the experiments, including those set by Terraform or a template. If none is set, add --experiments=use_runner_v2; a classic template must be built again with it.
    link: https://docs.cloud.google.com/dataflow/docs/runner-v2
    wording: seen
    examples:
      - 'The workflow could not be created because portable pipelines using Apache Beam 2.66.0 must use Dataflow Runner V2, but Dataflow Runner V2 is disabled by one or more of the following experiments [disable_runner_v2].'

  - id: submit/sdk-too-old
    role: cause
    category: dependency
    action: fix-pipeline
    title: Dataflow no longer accepts this Beam version
    keywords:
      - 'uses an unsupported SDK'
      - 'Please upgrade your SDK'
      - 'unsupported_sdk_temporary_override_token'
      - 'requires the Apache Beam…or higher'
      - 'requires the Apache Beam…or later'
      - 'SDK version…has been decommissioned'
      - 'Python 2…is no longer supported by Dataflow'
      - 'rejected by the service because it may trigger an identified bug in the SDK'
    marks: [own-advice]
    fixes:
      - text: Move the pipeline to a supported Beam release and launch again. A template must be rebuilt; for a Google template, use the "latest" path.
      - text: If the message offers an override token, passing it as an experiment buys time until the date in the token.
    link: https://docs.cloud.google.com/dataflow/docs/support/sdk-version-support-status
    wording: seen
    examples:
      - 'The workflow was automatically rejected by the service because it uses an unsupported SDK Apache Beam Python 3.7 SDK 2.20.0. Please upgrade to the latest SDK version.'
    counter_examples:
      - text: 'Your job is using a deprecated SDK version. Consider moving to a newer release.'
        why: the job still runs

  - id: submit/environment-version
    role: cause
    category: dependency
    action: fix-pipeline
    title: The service does not know this SDK's job environment
    keywords: ['There is no support for job type']
    marks: ['own-advice']
    fixes:
      - text: Launch with a released, supported Beam version, not a snapshot or a very old one.
      - text: Give every Beam artifact the same version. Shading must keep the runner's dataflow.properties.
        sdk: java
    link: https://docs.cloud.google.com/dataflow/docs/support/sdk-version-support-status
    wording: seen
    examples:
      - 'Failed to create a workflow job: (7c1e): There is no support for job type BATCH with environment version 5.'

  - id: submit/thread-scaling-conflict
    role: cause
    category: config
    action: fix-pipeline
    title: Thread scaling conflicts with a fixed thread count
    keywords: ['Thread vertical scaling feature can not be enabled']
    fixes:
      - text: Remove {option:number_of_worker_harness_threads}, or turn off dynamic thread scaling.
    link: https://docs.cloud.google.com/dataflow/docs/guides/thread-scaling
    wording: seen
    examples:
      - 'The workflow could not be created. Causes: (77ab): Thread vertical scaling feature can not be enabled while number_of_worker_harness_threads is specified.'

  - id: submit/dev-sdk
    role: cause
    category: dependency
    action: fix-pipeline
    title: The pipeline was built with an unreleased Beam SDK
    keywords: ['with an unreleased (dev) SDK']
    fixes:
      - text: Install a released Beam version, or pass your build with --sdk_location and a matching --sdk_container_image.
    link: https://docs.cloud.google.com/dataflow/docs/support/sdk-version-support-status
    wording: seen
    examples:
      - 'ValueError: You are submitting a pipeline with an unreleased (dev) SDK.'

  - id: submit/python-version
    role: cause
    category: dependency
    action: fix-pipeline
    title: Dataflow does not support this Python version
    keywords:
      - 'Dataflow runner currently supports Python versions'
      - 'Dataflow only supports Python versions'
      - 'The Apache Beam SDK for Python is supported only on Python'
    fixes:
      - text: Launch from a Python version that the message lists, or upgrade Beam to a release that supports yours.
    link: https://docs.cloud.google.com/dataflow/docs/support/sdk-version-support-status
    wording: seen
    examples:
      - "Exception: Dataflow runner currently supports Python versions ['3.9', '3.10', '3.11'], got 3.13.1."

  - id: submit/managed-io-upgrade
    role: cause
    category: platform
    action: investigate
    title: Dataflow could not prepare a Managed I/O transform
    keywords: ['unable to process managed transform']
    fixes:
      - text: Read the log of the worker that upgrades managed transforms; a wrong configuration shows there.
        command: gcloud logging read 'resource.labels.job_id="{job}" AND logName:"managed-transforms-worker"' --project={project} --freshness=30d --limit=300
      - text: If it shows nothing of yours, run the job again, then contact Google Cloud support.
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors
    wording: seen
    examples:
      - 'Dataflow is unable to process managed transform(s) for job acme-iceberg-load.'

  - id: submit/data-catalog
    role: cause
    category: permission
    action: fix-environment
    title: The job cannot look its table up in Data Catalog
    keywords: ['Invalid table specification in Data Catalog']
    fixes:
      - text: Enable the API, and give the worker service account roles/datacatalog.viewer.
        command: gcloud services enable datacatalog.googleapis.com --project={project}
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors
    wording: seen
    examples:
      - 'Invalid table specification in Data Catalog: bigquery.table.acme-prod.sales.orders'

  - id: submit/staging-upload
    role: cause
    category: permission
    action: fix-environment
    title: The pipeline's files could not be staged
    keywords:
      - 'Could not upload to GCS path'
      - 'Uploaded failed with permissions error'
      - 'Upload failed with permissions error'
    unless: ['bucket not found', 'bucket does not exist']
    marks: [own-advice]
    fixes:
      - text: Check that the bucket exists and is yours.
        command: gcloud storage buckets describe gs://{bucket}
      - text: Whoever launches the job must write to it.
        grant: storage.objects.delete
    link: https://docs.cloud.google.com/dataflow/docs/concepts/security-and-permissions
    wording: seen
    examples:
      - text: 'OSError: Could not upload to GCS path gs://acme-stage/staging/job.1: access denied. Please verify that credentials are valid and that you have write access to the specified path.'
        values: {bucket: acme-stage}

  - id: submit/staging-bucket-missing
    role: cause
    category: config
    action: fix-pipeline
    title: The staging bucket does not exist
    keywords: ['Could not upload to GCS path…bucket does not exist', 'Could not upload to GCS path…bucket not found']
    explains: [gcs/no-bucket]
    fixes:
      - text: Correct {option:staging_location}, or create the bucket.
        command: gcloud storage buckets create gs://{bucket} --project={project} --location={region}
    link: https://docs.cloud.google.com/dataflow/docs/reference/pipeline-options
    wording: seen
    examples:
      - 'OSError: Could not upload to GCS path gs://acme-stge/staging/job.1: The specified bucket does not exist.. Please verify that credentials are valid, that the specified path exists, and that you have write access to it.'
      - 'OSError: Could not upload to GCS path gs://acme-stge/staging/job.1: bucket not found. Please verify that credentials are valid and that you have write access to the specified path.'

  - id: submit/staging-failed
    role: symptom
    category: config
    action: investigate
    title: Staging the pipeline's files failed
    keywords:
      - 'Error while staging packages'
      - 'Could not stage…to gs://'
      - 'Upload failed, will NOT retry staging'
    fixes:
      - text: Read the last "Caused by" of the trace, and check that the launching account can write to {option:staging_location}.
    link: https://docs.cloud.google.com/dataflow/docs/concepts/security-and-permissions
    wording: recalled
    examples:
      - 'java.lang.RuntimeException: Error while staging packages'

  - id: submit/bad-region
    role: cause
    category: config
    action: fix-pipeline
    title: The region or zone is wrong for this request
    keywords:
      - 'was sent to an invalid regional endpoint'
      - 'invalid or unreleased region'
      - 'is not a valid regional endpoint'
      - 'not a supported Dataflow region'
      - 'Invalid regional endpoint'
      - 'Unknown zone'
      - "Invalid value for field 'zone'"
      - "Invalid value for field 'region'"
      - 'The workflow could not be created…Invalid zone'
      - 'The workflow could not be created…Invalid region'
      - 'Invalid worker zone'
      - 'Invalid worker region'
      - 'since it was sent to an invalid'
      - 'The template parameters are invalid…not a valid region'
      - 'does not belong to region'
    unless: ['time zone', 'time-zone', 'timezone', 'zone id', 'ZoneId', 'java.time.']
    fixes:
      - text: Give --region a region such as europe-west1, not a zone or a multi-region, and keep {option:worker_zone} inside it.
      - text: From a client library, use the projects.locations methods and send the request to the job's own region.
    link: https://docs.cloud.google.com/dataflow/docs/resources/locations
    wording: recalled
    examples:
      - '(3e7b): The workflow could not be created, since it was sent to an invalid regional endpoint (europe-west1-b). Please resubmit to a valid Cloud Dataflow regional endpoint.'
    counter_examples:
      - {text: 'java.time.DateTimeException: Unknown zone Mars/Olympus', why: a time zone}

  - id: submit/bad-label
    role: cause
    category: config
    action: fix-pipeline
    title: A job label is not valid
    keywords:
      - "Invalid value for field 'resource.labels'"
      - "Invalid value for field 'resource.properties.labels'"
      - 'Label value…violates format constraints'
      - 'Label key…violates format constraints'
      - 'The workflow could not be created…invalid label'
      - 'Invalid user label'
      - 'Invalid label key'
    fixes:
      - text: Use only lower-case letters, digits, "_" and "-" in labels, at most 63 characters, and start each key with a letter.
    link: https://docs.cloud.google.com/resource-manager/docs/labels-overview
    wording: recalled
    examples:
      - "Invalid value for field 'resource.labels': ''. Label value 'Sales EU' violates format constraints."

  - id: submit/template-unreadable
    role: cause
    category: config
    action: fix-pipeline
    title: The template file is missing or is not a template
    keywords:
      - 'Unable to open template file'
      - 'Unable to read template file'
      - 'Invalid template path'
      - 'Template metadata…is invalid'
      - 'Unable to parse template metadata'
      - 'Unable to open spec file'
    unless: ['Permissions denied', 'Permission denied', 'does not have storage.objects', 'Failed to read the job file', 'Failed to read the result file']
    fixes:
      - text: Check that the path names the template file itself, and that the caller can read it.
        command: gcloud storage cat {gcs_path}
      - text: If it is missing, build the template again. A classic one is written only when its program is given a template location.
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-templates
    wording: recalled
    examples:
      - text: 'ERROR: (gcloud.dataflow.jobs.run) FAILED_PRECONDITION: Unable to open template file: gs://acme-templates/orders.'
        values: {gcs_path: 'gs://acme-templates/orders'}

  - id: submit/template-kind
    role: cause
    category: config
    action: fix-pipeline
    title: The file is not a template of the kind that was launched
    keywords: ['Unable to parse template file', 'Template file is not a valid', 'Invalid container spec file']
    fixes:
      - text: Start a Flex Template with "gcloud dataflow flex-template run" (flexTemplates:launch, google_dataflow_flex_template_job), and a classic one with "gcloud dataflow jobs run" (templates:launch, google_dataflow_job).
      - text: Check that the path names the template itself, and not its metadata file, its source or a folder.
        command: gcloud storage cat {gcs_path}
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/running-templates#using-gcloud
    wording: recalled
    examples:
      - "FAILED_PRECONDITION: Unable to parse template file 'gs://acme-templates/orders.json'."

  - id: submit/feature-unsupported
    role: cause
    category: config
    action: fix-pipeline
    title: The job asks for features that do not go together
    keywords:
      - 'FlexRS is not supported'
      - 'Flexible Resource Scheduling is not supported'
      - 'FlexRS…only supported for batch'
      - 'is not supported by Dataflow Prime'
      - 'is not supported with Dataflow Prime'
      - 'Dataflow Prime does not support'
      - 'Streaming Engine is not supported'
      - 'Dataflow Shuffle is not supported'
      - 'Dataflow Shuffle is not available in'
      - 'requires Streaming Engine'
      - 'only supported for Streaming Engine'
      - 'Streaming Engine must be enabled'
      - 'Streaming engine both disabled and enabled'
      - 'Invalid dataflow service option'
      - 'Unknown service option'
    unless: ['Parallel replace job']
    fixes:
      - text: Remove the option that the message names, or turn on the feature that it needs, and launch again.
    link: https://docs.cloud.google.com/dataflow/docs/reference/service-options
    wording: recalled
    examples:
      - 'The workflow could not be created. Causes: (41cc): At-least-once streaming mode requires Streaming Engine.'

  - id: submit/needs-streaming
    role: cause
    category: config
    action: fix-pipeline
    title: An unbounded source is used in a batch job
    keywords:
      - 'only available for use in streaming pipelines'
      - 'available for use only in streaming pipelines'
      - 'only available in streaming mode'
      - 'Cloud Pub/Sub is currently available for use only'
      - 'Unbounded sources are not supported in batch'
      - 'PubSub I/O is only available in streaming'
    fixes:
      - text: Launch with --streaming (for a Flex Template, streaming=true among its parameters or set in the code).
        sdk: [python, java]
      - text: Or read from a bounded source, such as files or a table.
    link: https://docs.cloud.google.com/dataflow/docs/concepts/streaming-pipelines
    wording: seen
    examples:
      - 'ValueError: Cloud Pub/Sub is currently available for use only in streaming pipelines.'

  - id: submit/transform-unsupported
    role: cause
    category: code
    action: fix-pipeline
    title: Dataflow cannot run a transform in this pipeline
    keywords:
      - 'DataflowRunner does not currently support'
      - 'DataflowRunner does not support'
      - 'DataflowRunner in streaming mode does not support'
      - 'DataflowRunner in batch mode does not support'
      - 'Dataflow runner does not support'
      - 'is not supported by the Dataflow runner'
      - 'Unable to run pipeline with requirement'
      - 'Unsupported requirement…beam:requirement'
    fixes:
      - text: Rewrite the step that the message names without that feature. Runner v2 (--experiments=use_runner_v2) or a newer Beam may support it.
    link: https://beam.apache.org/documentation/runners/capability-matrix/
    wording: seen
    examples:
      - 'java.lang.UnsupportedOperationException: DataflowRunner does not currently support state or timers with merging windows'

  - id: submit/empty-pipeline
    role: cause
    category: code
    action: fix-pipeline
    title: The pipeline has no steps
    keywords:
      - 'Runnable workflow has no steps specified'
      - 'The pipeline has no steps'
      - 'Pipeline contains no transforms'
    fixes:
      - text: Apply the transforms to the same pipeline object that you run, before it is run. In Python, check that they are inside the "with" block.
    link: https://beam.apache.org/documentation/programming-guide/#transforms
    wording: recalled
    examples:
      - '(0b11): The workflow could not be created. Causes: (c2d4): Runnable workflow has no steps specified.'
