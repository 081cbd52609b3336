# IAM, credentials, organisation policy, VPC Service Controls and Cloud KMS.
version: 1
rules:
  - id: iam/cannot-create-job
    role: cause
    category: permission
    action: fix-environment
    title: The caller may not create or manage Dataflow jobs
    keywords:
      - 'user does not have write access to project'
      - 'Could not create workflow; user does not have'
      - 'Could not cancel workflow; user does not have'
      - 'Could not drain workflow; user does not have'
      - 'user does not have sufficient permissions on project'
      - 'user does not have read access to project'
      - "Permission 'dataflow.jobs."
      - "Permission 'dataflow.messages."
      - "Permission 'dataflow.metrics."
      - "Permission 'dataflow.snapshots."
      - 'missing permission dataflow.jobs'
    extract: ['\b(?P<permission>dataflow\.(?:jobs|messages|metrics|snapshots)\.\w+)']
    fixes:
      - text: Check that {project} is the project you meant, and which account made the call.
        command: gcloud auth list
      - grant: dataflow.jobs.create
      - text: A Flex Template's launcher creates the job as the worker service account, so that account needs the role too.
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-permissions
    wording: seen
    examples:
      - text: "(7d2e): Could not create workflow; user does not have write access to project: acme-prod Causes: (88af): Permission 'dataflow.jobs.create' denied on project: 'acme-prod'"
        values: {permission: dataflow.jobs.create}

  - id: iam/act-as
    role: cause
    category: permission
    action: fix-environment
    title: The caller may not act as the worker service account
    keywords:
      - 'cannot act as service account'
      - 'iam.serviceAccounts.actAs'
      - 'does not have access to service account'
      - 'SERVICE_ACCOUNT_ACCESS_DENIED'
      - 'grant you the iam.serviceAccountUser role'
    explains: [iam/org-policy]
    marks: [own-advice]
    fixes:
      - grant: iam.serviceAccounts.actAs
      - text: 'The role is for whoever launches the job. If it is there, check the spelling of the account: one that does not exist gives the same message.'
    link: https://docs.cloud.google.com/dataflow/docs/concepts/security-and-permissions#user-managed
    wording: seen
    examples:
      - text: 'PERMISSION_DENIED: (4be1): Current user cannot act as service account etl@acme-prod.iam.gserviceaccount.com. Enforced by Org Policy constraint constraints/dataflow.enforceComputeDefaultServiceAccountCheck.'
        values: {account: 'etl@acme-prod.iam.gserviceaccount.com'}

  - id: iam/impersonation
    role: cause
    category: permission
    action: fix-environment
    title: The caller may not impersonate the service account
    keywords:
      - 'iam.serviceAccounts.getAccessToken'
      - 'iam.serviceAccounts.signBlob'
      - 'iam.serviceAccounts.signJwt'
      - 'iam.serviceAccounts.getOpenIdToken'
      - 'Unable to acquire impersonated credentials'
      - 'Failed to impersonate'
    extract: ['\b(?P<permission>iam\.serviceAccounts\.\w+)']
    fixes:
      - grant: iam.serviceAccounts.getAccessToken
      - text: This may be Beam's issue 32030, in which BigQuery fails under --impersonate_service_account. Upgrade to 2.59 or later.
        sdk: python
        from: '2.49'
        fixed: '2.59'
        if: sdk_version
    link: https://docs.cloud.google.com/iam/docs/service-account-impersonation
    wording: recalled
    examples:
      - 'google.auth.exceptions.RefreshError: (''Unable to acquire impersonated credentials'', "Permission ''iam.serviceAccounts.getAccessToken'' denied on resource (or it may not exist).")'

  - id: iam/worker-role
    role: cause
    category: permission
    action: fix-environment
    title: The worker service account lacks the Dataflow Worker role
    keywords:
      - 'Permissions verification for controller service account failed'
      - 'IAM role roles/dataflow.worker should be granted'
      - 'roles/dataflow.worker should be granted'
      - 'dataflow.workItems.lease'
      - 'dataflow.workItems.update'
      - 'dataflow.workItems.sendMessage'
      - 'dataflow.streamingWorkItems.'
      - 'dataflow.shuffle.read'
      - 'dataflow.shuffle.write'
      - 'Could not lease work; user does not have'
    fixes:
      - grant: dataflow.workItems.lease
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-permissions
    wording: seen
    examples:
      - text: 'Workflow failed. Causes: Permissions verification for controller service account failed. All permissions in IAM role roles/dataflow.worker should be granted to controller service account etl@acme-prod.iam.gserviceaccount.com.'
        values: {account: 'etl@acme-prod.iam.gserviceaccount.com'}
    counter_examples:
      - text: 'Checking permissions granted to controller Service Account.'
        why: routine check at the start of a job

  - id: iam/preflight
    role: cause
    category: permission
    action: fix-environment
    title: The worker service account failed the permission check
    keywords:
      - 'Missing permissions…as Dataflow worker service account'
      - 'preflight pipeline validation failed…Missing permission'
    extract: ['(?:Missing permissions? \[?|, )(?P<permission>[a-z]+\.[a-z]\w*\.[a-z]\w*)\b']
    fixes:
      - grant: true
      - text: If the check is wrong, skip it with the service option enable_preflight_validation=false.
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-permissions
    wording: seen
    examples:
      - text: '[The preflight pipeline validation failed for job 2026-01-05_03_10_11-42.] Missing permissions pubsub.subscriptions.consume when accessing projects/acme-prod/subscriptions/orders as Dataflow worker service account etl@acme-prod.iam.gserviceaccount.com.'
        values: {permission: pubsub.subscriptions.consume}

  - id: iam/preflight-failed
    role: symptom
    category: permission
    action: investigate
    title: The job failed Dataflow's checks before it started
    keywords: ['preflight pipeline validation failed']
    fixes:
      - text: 'Read the rest of this message and the job messages beside it: they name the permission or resource at fault.'
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-permissions
    wording: seen
    examples:
      - 'Workflow failed. Causes: The preflight pipeline validation failed for job 2026-01-05_03_10_11-42.'

  - id: iam/credentials-refresh
    role: cause
    category: permission
    action: fix-environment
    title: Dataflow cannot use its service accounts
    keywords:
      - 'There was a problem refreshing your credentials'
      - 'There is no cloudservices robot account'
      - 'Dataflow service account…cannot access the worker service account'
      - 'Dataflow service agent…cannot access the worker service account'
      - 'robot account has insufficient'
      - 'The Dataflow service agent cannot access'
      - 'service account was deleted or disabled'
    marks: [own-advice]
    fixes:
      - text: Check that the worker service account exists and is not disabled, and that it has roles/dataflow.worker.
        command: gcloud iam service-accounts list --project={project}
      - text: Enable the Dataflow API. If you have only just done so, wait a few minutes and run the job again.
        command: gcloud services enable dataflow.googleapis.com --project={project}
      - text: Restore the service agent's role if it was removed.
        command: gcloud projects add-iam-policy-binding {project} --member=serviceAccount:service-PROJECT_NUMBER@dataflow-service-producer-prod.iam.gserviceaccount.com --role=roles/dataflow.serviceAgent
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-permissions#refresh
    wording: seen
    examples:
      - 'Workflow failed. Causes: There was a problem refreshing your credentials.'

  - id: iam/subnet-use
    role: cause
    category: permission
    action: fix-environment
    title: Dataflow may not use the subnetwork
    keywords:
      - "Required 'compute.subnetworks.get' permission"
      - "Required 'compute.subnetworks.use' permission"
      - "Required 'compute.subnetworks.useExternalIp' permission"
      - "Required 'compute.networks.get' permission"
      - "Required 'compute.networks.use' permission"
    explains: [net/not-accessible]
    fixes:
      - grant: compute.subnetworks.use
        to: service-PROJECT_NUMBER@dataflow-service-producer-prod.iam.gserviceaccount.com
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-permissions
    wording: seen
    examples:
      - text: "Workflow failed. Causes: Error: Message: Required 'compute.subnetworks.get' permission for 'projects/acme-host/regions/europe-west1/subnetworks/etl' HTTP Code: 403"
        values: {host_project: acme-host, subnet: etl}

  - id: iam/compute-other
    role: cause
    category: permission
    action: fix-environment
    title: A Compute Engine permission is missing
    keywords: ["Required 'compute.…' permission"]
    unless:
      - "Required 'compute.subnetworks."
      - "Required 'compute.networks.get'"
      - "Required 'compute.networks.use'"
    extract:
      - 'Required ''(?P<permission>compute\.[\w.]+)'''
      - 'Required ''compute\.(?P<pool_resource>instanceTemplates|instanceGroupManagers|instanceGroups|instances|disks|autoscalers)\.'
    fixes:
      - text: Dataflow's service agent makes the workers, and its role holds {permission}. Restore that role if it was removed.
        command: gcloud projects add-iam-policy-binding {project} --member=serviceAccount:service-PROJECT_NUMBER@dataflow-service-producer-prod.iam.gserviceaccount.com --role=roles/dataflow.serviceAgent
        if: pool_resource
      - text: Check also that the worker account has roles/dataflow.worker, and that PROJECT_NUMBER@cloudservices.gserviceaccount.com still has its role.
        if: pool_resource
      - grant: true
        unless: pool_resource
    link: https://docs.cloud.google.com/dataflow/docs/concepts/security-and-permissions#df-service-account
    wording: seen
    examples:
      - text: "Workflow failed. Causes: Error: Message: Required 'compute.instanceTemplates.create' permission for 'projects/acme-prod/global/instanceTemplates/dataflow-etl' HTTP Code: 403"
        values: {permission: compute.instanceTemplates.create}

  - id: iam/storage
    role: cause
    category: permission
    action: fix-environment
    title: Access to a Cloud Storage bucket is denied
    marks: [blocks-work]
    keywords:
      - 'does not have storage.objects.'
      - 'does not have storage.buckets.'
      - 'does not have storage.managedFolders.'
      - "Permission 'storage.objects."
      - "Permission 'storage.buckets."
      - 'storage.objects.list permission'
      - 'storage.objects.get permission'
      - 'storage.objects.create permission'
      - 'missing storage.objects.'
      - 'does not have permission to access b instance'
    unless: ['soft delete policy', 'soft-delete policy']
    extract:
      - '\b(?P<permission>storage\.(?:objects|buckets|folders|managedFolders|multipartUploads)\.\w+)'
      - 'access to (?:bucket )?(?P<bucket>[a-z0-9][\w.-]*[-_.][\w.-]*[a-z0-9])'
      - 'access b instance \[(?P<bucket>[a-z0-9][\w.-]*[a-z0-9])'
    fixes:
      - grant: storage.objects.get
      - text: "Check the bucket's name too: a typo can name someone else's bucket."
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-permissions
    wording: seen
    examples:
      - text: '403 GET https://storage.googleapis.com/storage/v1/b/acme-raw/o/in.csv: etl@acme-prod.iam.gserviceaccount.com does not have storage.objects.get access to the Google Cloud Storage object.'
        values: {bucket: acme-raw, permission: storage.objects.get, account: 'etl@acme-prod.iam.gserviceaccount.com'}

  - id: iam/temp-bucket
    role: cause
    category: permission
    action: fix-environment
    title: Dataflow cannot write to the temp or staging bucket
    keywords:
      - 'Failed to write a file to temp location'
      - 'cannot be created due to error PERMISSION_DENIED'
      - 'Unable to create directory…PERMISSION_DENIED'
    extract: ['Default temp bucket (?P<bucket>[\w.-]+)']
    fixes:
      - text: Check that the bucket exists. If Dataflow tried to create a default one, name your own with --staging-location and --temp-location.
        command: gcloud storage buckets describe gs://{bucket}
      - text: Both the worker service account and whoever launches the job write there.
        grant: storage.objects.delete
    link: https://docs.cloud.google.com/dataflow/docs/concepts/security-and-permissions
    wording: seen
    examples:
      - text: "Workflow failed. Causes: Failed to write a file to temp location 'gs://acme-temp/tmp'."
        values: {bucket: acme-temp}
      - text: 'FAILED_PRECONDITION: Default temp bucket dataflow-staging-europe-west1-482910375512 cannot be created due to error PERMISSION_DENIED.'
        values: {bucket: dataflow-staging-europe-west1-482910375512}

  - id: iam/registry
    role: cause
    category: permission
    action: fix-environment
    title: The image cannot be read from Artifact Registry
    any_level: true
    keywords:
      - 'denied on resource "projects/…/repositories/'
      - "denied on resource 'projects/…/repositories/"
      - 'artifactregistry.repositories.downloadArtifacts'
    unless: ['uploadArtifacts']
    explains: [container/pull-denied]
    fixes:
      - text: The launcher VM and the workers use the same account.
        grant: artifactregistry.repositories.downloadArtifacts
      - text: "Check the repository's name too: one that does not exist gives the same message."
    link: https://docs.cloud.google.com/artifact-registry/docs/access-control
    wording: seen
    examples:
      - text: 'docker: Error response from daemon: Head "https://europe-docker.pkg.dev/v2/acme-ci/images/etl/manifests/1.4": denied: Permission "artifactregistry.repositories.downloadArtifacts" denied on resource "projects/acme-ci/locations/europe/repositories/images" (or it may not exist).'
        values: {repo_project: acme-ci, location: europe, repository: images}

  - id: iam/kms
    role: cause
    category: permission
    action: fix-environment
    title: The job may not use its Cloud KMS key
    marks: [blocks-work]
    keywords:
      - 'Cloud KMS key permission…denied'
      - 'cloudkms.cryptoKeyVersions.useTo'
      - 'Permission denied on Cloud KMS key'
      - "Permission 'cloudkms."
      - 'grant Cloud KMS CryptoKey Encrypter/Decrypter'
      - 'KMS_PERMISSION_DENIED'
    extract: ['\b(?P<permission>cloudkms\.cryptoKey\w+\.\w+)']
    fixes:
      - grant: cloudkms.cryptoKeyVersions.useToEncrypt
      - text: For a job's own key, both the Dataflow and the Compute Engine service agents need the role.
    link: https://docs.cloud.google.com/dataflow/docs/guides/customer-managed-encryption-keys
    wording: seen
    examples:
      - text: "Cloud KMS key permission 'cloudkms.cryptoKeyVersions.useToEncrypt' denied on resource 'projects/acme-sec/locations/europe-west1/keyRings/etl/cryptoKeys/state' (or it may not exist)."
        values: {key: projects/acme-sec/locations/europe-west1/keyRings/etl/cryptoKeys/state}

  - id: iam/kms-disabled
    role: cause
    category: permission
    action: fix-environment
    title: The Cloud KMS key is disabled or destroyed
    keywords:
      - 'is not enabled, current state is:'
      - 'KEY_DISABLED'
      - 'KEY_DESTROYED'
      - 'Cloud KMS key is disabled'
      - 'Cloud KMS key…scheduled to be destroyed'
    unless: ['API_KEY_DISABLED', 'ACCOUNT_KEY_DISABLED']
    fixes:
      - text: Find the key version's state, and have its owner enable or restore it.
        command: gcloud kms keys versions list --key={key}
    link: https://docs.cloud.google.com/kms/docs/enable-disable
    wording: recalled
    examples:
      - 'FAILED_PRECONDITION: projects/acme-sec/locations/europe-west1/keyRings/etl/cryptoKeys/state/cryptoKeyVersions/3 is not enabled, current state is: DISABLED.'
    counter_examples:
      - {text: 'com.acme.GeoException: API_KEY_DISABLED', why: no Cloud KMS key}

  - id: iam/kms-region
    role: cause
    category: config
    action: fix-pipeline
    title: The Cloud KMS key is in the wrong location
    keywords: ["can't protect resources for this job", 'cannot protect resources for this job']
    fixes:
      - text: Use a key in {region}, the job's own region. Global and multi-region keys are refused.
    link: https://docs.cloud.google.com/dataflow/docs/guides/customer-managed-encryption-keys
    wording: seen
    examples:
      - "Cloud KMS key can't protect resources for this job. Please make sure the KMS key's region matches the Dataflow region."

  - id: iam/data-pipelines
    role: cause
    category: permission
    action: fix-environment
    title: A Data Pipelines permission is missing
    keywords: ["Permission 'datapipelines."]
    fixes:
      - grant: true
      - text: The account that the pipeline runs as needs roles/dataflow.worker too.
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-permissions
    wording: seen
    examples:
      - "Permission 'datapipelines.pipelines.create' denied on resource '//datapipelines.googleapis.com/projects/acme-prod/locations/europe-west1' (or it may not exist)."

  - id: iam/vertical-autoscaling
    role: cause
    category: permission
    action: fix-environment
    title: Vertical autoscaling lacks its permissions
    about: The job keeps running, but its workers' memory is not adjusted.
    keywords: ['failed to get response from UAS…PermissionDenied', 'autoscaling.sites.']
    fixes:
      - text: With a custom role, add the autoscaling.sites permissions to it instead.
        grant: dataflow.workItems.lease
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-permissions
    wording: seen
    examples:
      - 'failed to get response from UAS: rpc error: code = PermissionDenied desc = The caller does not have permission'

  - id: iam/pubsub-tracking
    role: cause
    category: permission
    action: fix-environment
    title: Dataflow may not create its Pub/Sub subscription
    about: Reading from a topic, or with a timestamp attribute, makes Dataflow create a subscription of its own.
    keywords:
      - 'Creating watermark tracking pubsub subscription…not authorized'
      - 'Creating pubsub subscription…not authorized'
      - 'Failed to create subscription to topic…not authorized'
    extract: ['projects/(?P<resource_project>[\w.:-]+)/subscriptions/']
    fixes:
      - grant: pubsub.subscriptions.create
      - text: This is needed only if the topic is in another project.
        grant: pubsub.topics.attachSubscription
    link: https://docs.cloud.google.com/dataflow/docs/concepts/security-and-permissions#accessing_pubsub
    wording: seen
    examples:
      - 'Workflow failed. Causes: Creating watermark tracking pubsub subscription projects/acme-prod/subscriptions/orders__df_internal1 to topic projects/acme-prod/topics/orders failed with error: User not authorized to perform this action.'

  - id: iam/pubsub-get
    role: cause
    category: permission
    action: fix-environment
    title: Dataflow may not read the subscription's settings
    about: The job keeps running; Dataflow only cannot check the subscription for settings that it does not support.
    layer: fallback
    keywords:
      - 'GETTING_PUBSUB_SUBSCRIPTION_FAILED'
      - 'Querying the configuration of Pub/Sub subscription…failed'
    fixes:
      - grant: pubsub.subscriptions.get
    link: https://docs.cloud.google.com/dataflow/docs/concepts/streaming-with-cloud-pubsub
    wording: seen
    examples:
      - 'GETTING_PUBSUB_SUBSCRIPTION_FAILED: Querying the configuration of Pub/Sub subscription projects/acme-prod/subscriptions/orders failed.'

  - id: iam/pubsub
    role: cause
    category: permission
    action: fix-environment
    title: Access to a Pub/Sub topic or subscription is denied
    marks: [blocks-work]
    keywords:
      - 'User not authorized to perform this action'
      - "Permission 'pubsub."
      - 'permission pubsub.topics.'
      - 'permission pubsub.subscriptions.'
    unless:
      - 'GETTING_PUBSUB_SUBSCRIPTION_FAILED'
      - 'Querying the configuration of'
      - 'Creating watermark tracking'
      - 'Creating pubsub subscription'
    fixes:
      - text: This is for a step that reads.
        grant: pubsub.subscriptions.consume
        unless: topic
      - text: This is for a step that writes.
        grant: pubsub.topics.publish
        unless: subscription
      - grant: pubsub.subscriptions.consume
        if: subscription
    link: https://docs.cloud.google.com/pubsub/docs/access-control
    wording: seen
    examples:
      - 'google.api_core.exceptions.PermissionDenied: 403 User not authorized to perform this action.'

  - id: iam/bigquery-jobs
    role: cause
    category: permission
    action: fix-environment
    title: The account may not run BigQuery jobs or read sessions
    marks: [blocks-work]
    keywords:
      - 'does not have bigquery.jobs.create permission'
      - 'bigquery.jobs.create permission in project'
      - 'does not have bigquery.datasets.create permission'
      - 'bigquery.readsessions.create'
      - 'bigquery.readsessions.getData'
      - 'Permission bigquery.jobs.get denied'
    extract: ['\b(?P<permission>bigquery\.(?:jobs|datasets|readsessions)\.\w+)']
    fixes:
      - grant: bigquery.jobs.create
    link: https://docs.cloud.google.com/bigquery/docs/access-control
    wording: recalled
    examples:
      - text: '403 Access Denied: Project acme-prod: User does not have bigquery.jobs.create permission in project acme-prod.'
        values: {permission: bigquery.jobs.create}

  - id: iam/bigquery
    role: cause
    category: permission
    action: fix-environment
    title: Access to a BigQuery table or dataset is denied
    marks: [blocks-work]
    keywords:
      - 'Permission bigquery.…denied'
      - "Permission 'bigquery."
      - 'Access Denied: Table'
      - 'Access Denied: Dataset'
      - 'Access Denied: BigQuery'
      - 'Access Denied: Project'
      - 'Access Denied: Connection'
      - 'User does not have permission to query table'
      - "Permission 'TABLES_…' denied"
      - 'does not have bigquery.tables.'
      - 'does not have bigquery.datasets.get'
    unless:
      - 'bigquery.jobs.create'
      - 'bigquery.readsessions.'
      - 'bigquery.jobs.get'
      - 'does not have bigquery.datasets.create'
      - 'Drive credentials'
      - 'policy tag'
      - 'VPC Service Controls'
      - 'Permission denied to delete temporary'
      - 'Streaming insert is not allowed in the free tier'
      - 'Permission denied while globbing'
      - 'does not have storage.'
    extract:
      - '\b(?P<permission>bigquery\.(?:tables|datasets|connections|routines|models)\.[a-z]\w*)'
      - '(?i)(?:dataset|table) (?P<dataset>[a-z][a-z0-9-]+:\w+)'
    fixes:
      - text: This is for a step that reads.
        grant: bigquery.tables.getData
      - text: This is for a step that writes.
        grant: bigquery.tables.updateData
      - text: "Check the table's name too: BigQuery gives the same answer for one that does not exist in a dataset that you cannot list."
    link: https://docs.cloud.google.com/bigquery/docs/access-control
    wording: seen
    examples:
      - text: 'Access Denied: Table acme-prod:sales.orders: Permission bigquery.tables.updateData denied on table acme-prod:sales.orders (or it may not exist).'
        values: {dataset: 'acme-prod:sales'}

  - id: iam/bigquery-protected
    role: cause
    category: permission
    action: fix-environment
    title: BigQuery may not read a column that has a policy tag
    keywords:
      - 'does not have permission to access policy tag'
      - 'neither fine-grained reader nor masked get permission'
    fixes:
      - text: Give the worker service account roles/datacatalog.categoryFineGrainedReader on the policy tag, or leave that column out of the read.
    link: https://docs.cloud.google.com/bigquery/docs/access-control
    wording: recalled
    examples:
      - 'Access Denied: BigQuery BigQuery: User has neither fine-grained reader nor masked get permission to get data protected by policy tag "pii" on column acme.crm.people.mail.'

  - id: iam/bigquery-external
    role: cause
    category: permission
    action: fix-environment
    title: The job may not read an external table's files
    keywords: ['Permission denied while globbing file pattern']
    fixes:
      - text: Give the worker service account, or a BigLake table's connection, roles/storage.objectViewer on the bucket that holds the files.
    link: https://docs.cloud.google.com/bigquery/docs/access-control
    wording: recalled
    examples:
      - 'Access Denied: BigQuery BigQuery: Permission denied while globbing file pattern.'

  - id: iam/bigquery-drive
    role: cause
    category: permission
    action: fix-environment
    title: The job may not read a table that is backed by Google Drive
    keywords: ['Permission denied while getting Drive credentials', 'No OAuth token with Google Drive scope']
    fixes:
      - text: Share the sheet with the worker service account, and give the job the Drive scope (https://www.googleapis.com/auth/drive). Or copy the data to a native table first, and read that.
    link: https://docs.cloud.google.com/bigquery/docs/access-control
    wording: recalled
    examples:
      - 'Access Denied: BigQuery BigQuery: Permission denied while getting Drive credentials.'

  - id: iam/secret
    role: cause
    category: permission
    action: fix-environment
    title: Access to a Secret Manager secret is denied
    marks: [blocks-work]
    keywords: ['secretmanager.versions.access', "Permission 'secretmanager."]
    fixes:
      - grant: secretmanager.versions.access
      - text: "Check the secret's name too: one that does not exist gives the same message."
    link: https://docs.cloud.google.com/secret-manager/docs/access-control
    wording: recalled
    examples:
      - text: "403 Permission 'secretmanager.versions.access' denied for resource 'projects/acme-prod/secrets/db-login/versions/latest' (or it may not exist)."
        values: {secret: db-login, secret_project: acme-prod}

  - id: iam/spanner
    role: cause
    category: permission
    action: fix-environment
    title: Access to a Spanner database is denied
    marks: [blocks-work]
    keywords:
      - "IAM permission 'spanner."
      - 'missing IAM permission spanner.'
      - "Permission 'spanner."
      - 'SpannerException: PERMISSION_DENIED'
      - 'Operation denied by [IAM permission…spanner.googleapis.com'
    unless: ['has not been used in project', 'VPC Service Controls', "organization's policy"]
    fixes:
      - text: This is for a step that reads.
        grant: spanner.databases.read
      - text: This is for a step that writes, or keeps a change stream's metadata.
        grant: spanner.databases.write
    link: https://docs.cloud.google.com/spanner/docs/iam
    wording: seen
    examples:
      - text: 'PERMISSION_DENIED: Caller is missing IAM permission spanner.sessions.create on resource projects/acme-prod/instances/main/databases/ledger.'
        values: {instance: main, database: ledger}

  - id: iam/bigtable
    role: cause
    category: permission
    action: fix-environment
    title: Access to a Bigtable table is denied
    marks: [blocks-work]
    keywords: ['Missing IAM permission: bigtable.', "Permission 'bigtable.", 'permission bigtable.tables.']
    fixes:
      - grant: true
    link: https://docs.cloud.google.com/bigtable/docs/access-control
    wording: recalled
    examples:
      - 'PERMISSION_DENIED: Access denied. Missing IAM permission: bigtable.tables.mutateRows.'

  - id: iam/datastore
    role: cause
    category: permission
    action: fix-environment
    title: Access to Firestore or Datastore is denied
    marks: [blocks-work]
    keywords: ['Missing or insufficient permissions']
    fixes:
      - text: This is for a step that only reads.
        grant: datastore.entities.get
      - text: This is for a step that writes.
        grant: datastore.entities.create
    link: https://docs.cloud.google.com/datastore/docs/access/iam
    wording: recalled
    examples:
      - 'com.google.datastore.v1.client.DatastoreException: Missing or insufficient permissions., code=PERMISSION_DENIED'

  - id: iam/cloud-sql
    role: cause
    category: permission
    action: fix-environment
    title: The account may not connect to Cloud SQL
    marks: [blocks-work]
    keywords:
      - 'cloudsql.instances.connect'
      - 'cloudsql.instances.get'
      - 'The client is not authorized to make this request'
      - 'Cloud SQL Instance does not exist or your account is not authorized'
      - 'The Cloud SQL instance does not exist'
      - 'boss::NOT_AUTHORIZED'
    extract: ['\b(?P<resource_project>[a-z][a-z0-9-]+):[a-z]+-[a-z]+\d+:[a-z]']
    fixes:
      - grant: cloudsql.instances.connect
      - text: 'Check the connection name (PROJECT:REGION:INSTANCE) too: an instance that does not exist gives the same message.'
    link: https://docs.cloud.google.com/sql/docs/postgres/iam-roles
    wording: recalled
    examples:
      - 'java.lang.RuntimeException: [acme-prod:europe-west1:orders] The Cloud SQL Instance does not exist or your account is not authorized to access it.'

  - id: iam/service-usage
    role: cause
    category: permission
    action: fix-environment
    title: The caller may not charge API use to the project
    keywords:
      - 'serviceusage.services.use'
      - 'USER_PROJECT_DENIED'
      - 'does not have required permission to use project'
      - 'API requires a quota project'
    fixes:
      - grant: serviceusage.services.use
      - text: With your own login, set the quota project.
        command: gcloud auth application-default set-quota-project {project}
    link: https://docs.cloud.google.com/docs/authentication/troubleshoot-adc
    wording: recalled
    examples:
      - '403 etl@acme-prod.iam.gserviceaccount.com does not have serviceusage.services.use access to the Google Cloud project.'

  - id: iam/other-api
    role: cause
    category: permission
    action: fix-environment
    title: An IAM permission for a Google API is missing
    keywords:
      - "Permission 'aiplatform."
      - "Permission 'dlp."
      - "Permission 'healthcare."
      - 'permission healthcare.'
      - "Permission 'resourcemanager."
      - "Permission 'datastream."
      - "Permission 'managedkafka."
      - "Permission 'cloudfunctions."
      - "Permission 'biglake."
      - "Permission 'datacatalog."
      - "Permission 'dataplex."
      - "Permission 'cloudtasks."
      - "Permission 'cloudbuild."
      - "Permission 'documentai."
      - "Permission 'alloydb."
      - "Permission 'pubsublite."
    with: ['denied', 'missing', 'required', 'does not have']
    fixes:
      - grant: true
    link: https://docs.cloud.google.com/iam/docs/troubleshoot-access
    wording: recalled
    examples:
      - text: "403 Permission 'aiplatform.endpoints.predict' denied on resource '//aiplatform.googleapis.com/projects/acme-prod/locations/europe-west4/endpoints/81' (or it may not exist)."
        values: {permission: aiplatform.endpoints.predict}

  - id: iam/telemetry
    role: cause
    category: permission
    action: fix-environment
    title: The workers may not write logs or metrics
    about: This seldom stops a job, but it can hide the reason when one stops.
    layer: fallback
    keywords:
      - 'logging.logEntries.create'
      - 'monitoring.timeSeries.create'
      - 'monitoring.metricDescriptors.create'
      - 'cloudprofiler.profiles.create'
    extract: ['\b(?P<permission>logging\.logEntries\.create|monitoring\.(?:timeSeries|metricDescriptors)\.create|cloudprofiler\.profiles\.create)']
    fixes:
      - grant: true
    link: https://docs.cloud.google.com/dataflow/docs/concepts/security-and-permissions
    wording: recalled
    examples:
      - 'Failed to flush entries, will drop them: logging.logEntries.create is required'

  - id: iam/vpc-service-controls
    role: cause
    category: permission
    action: fix-environment
    title: VPC Service Controls blocked a request
    keywords:
      - "Request is prohibited by organization's policy"
      - 'prohibited by organization'
      - 'vpcServiceControlsUniqueIdentifier'
      - 'VPC_SERVICE_CONTROLS'
      - 'SECURITY_POLICY_VIOLATED'
      - 'Request violates VPC Service Controls'
      - 'vpcServiceControls"'
    extract: ['vpcServiceControlsUniqueIdentifier"?: "?(?P<violation>[\w-]+)']
    explains: [iam/storage, iam/bigquery, iam/temp-bucket, iam/registry, container/pull-denied, submit/staging-upload]
    fixes:
      - text: Find the violation in the audit log; it names the perimeter, the service and the direction.
        command: gcloud logging read protoPayload.metadata.vpcServiceControlsUniqueId={violation} --project={project} --freshness=30d
      - text: Ask the perimeter's owner for an ingress or egress rule for that account and service. More IAM roles will not help.
    link: https://docs.cloud.google.com/vpc-service-controls/docs/troubleshooting
    wording: seen
    examples:
      - text: "403 Request is prohibited by organization's policy. vpcServiceControlsUniqueIdentifier: Zk3-q9TbW1"
        values: {violation: Zk3-q9TbW1}

  - id: iam/external-ip-policy
    role: cause
    category: permission
    action: fix-pipeline
    title: Organisation policy forbids public IPs on workers
    keywords: ['compute.vmExternalIpAccess']
    explains: [iam/org-policy]
    fixes:
      - text: 'Launch without public IPs: {option:no_use_public_ips}, or --disable-public-ips in gcloud.'
      - text: The subnetwork then needs Private Google Access. The subnet is in the job's project or, on a Shared VPC, in the host project.
        command: gcloud compute networks subnets update {subnet} --project={host_project} --region={region} --enable-private-ip-google-access
    link: https://docs.cloud.google.com/dataflow/docs/guides/routes-firewall#internet_access_for
    wording: recalled
    examples:
      - "Instance 'acme-etl-harness-x1' creation failed: Constraint constraints/compute.vmExternalIpAccess violated for project 482910375512. Add instance projects/acme-prod/zones/europe-west1-b/instances/acme-etl-harness-x1 to the constraint to use external IP with it."

  - id: iam/org-policy
    role: cause
    category: permission
    action: fix-environment
    title: An organisation policy forbids what the job needs
    keywords:
      - 'Constraint constraints/…violated'
      - "Constraint 'constraints/…' violated"
      - 'violates constraint'
      - 'Operation denied by org policy'
      - 'Operation denied by custom org polic'
      - 'orgpolicy:projects/'
      - 'violates the resource locations'
      - 'blocked by organization policy'
    with:
      - 'constraints/'
      - 'customConstraints/'
      - 'org polic'
      - 'orgpolicy'
      - 'organization policy'
      - 'resource locations'
    unless: ['compute.vmExternalIpAccess']
    extract: ['constraints/(?P<constraint>[a-z]+\.\w+)']
    fixes:
      - text: To comply with {constraint}, {policy_remedy}.
        if: policy_remedy
      - text: Read the policy, then change the job to comply or ask the organisation's administrator for an exception.
        command: gcloud resource-manager org-policies describe {constraint} --project={project} --effective
    link: https://docs.cloud.google.com/resource-manager/docs/organization-policy/overview
    wording: seen
    examples:
      - text: "Constraint constraints/compute.requireShieldedVm violated for project projects/acme-prod. Secure Boot is not enabled in the 'shielded_instance_config' field."
        values: {constraint: compute.requireShieldedVm}

  - id: iam/no-credentials
    role: cause
    category: permission
    action: fix-environment
    title: No Google credentials were found
    keywords:
      - 'Unable to get application default credentials'
      - 'Unable to obtain credential'
      - 'DefaultCredentialsError'
      - 'Application Default Credentials are not available'
      - 'Your default credentials were not found'
      - 'Could not automatically determine credentials'
      - 'could not find default credentials'
      - 'Error reading credential file from environment variable'
      - 'Anonymous caller does not have'
      - 'Anonymous users does not have'
      - 'You do not currently have an active account selected'
      - 'No credentials loaded'
      - 'CREDENTIALS_MISSING'
      - 'Request is missing required authentication credential'
      - 'The request does not have valid authentication credentials'
    unless: ['Connecting anonymously']
    explains: [iam/storage, options/temp-location, submit/staging-upload]
    marks: [own-advice]
    fixes:
      - text: On your own machine, log in for client libraries.
        command: gcloud auth application-default login
      - text: "On workers and in templates, remove GOOGLE_APPLICATION_CREDENTIALS and key file paths: the VM's service account is used by itself."
    link: https://docs.cloud.google.com/docs/authentication/provide-credentials-adc
    wording: seen
    examples:
      - 'google.auth.exceptions.DefaultCredentialsError: File /home/ana/key.json was not found.'
      - '401 Anonymous caller does not have storage.objects.get access to the Google Cloud Storage object.'

  - id: iam/token-rejected
    role: cause
    category: permission
    action: fix-environment
    title: The credentials are expired, revoked or invalid
    keywords:
      - 'invalid_grant'
      - 'Invalid JWT Signature'
      - 'Invalid JWT: Token must be a short-lived token'
      - 'Token has been expired or revoked'
      - 'Reauthentication is needed'
      - 'Reauthentication required'
      - 'Reauthentication failed'
      - 'invalid_rapt'
      - 'Request had invalid authentication credentials'
      - 'ACCESS_TOKEN_EXPIRED'
      - 'ACCOUNT_STATE_INVALID'
      - 'problem refreshing your current auth tokens'
      - 'disabled_client'
      - 'unauthorized_client'
    explains: [options/temp-location, submit/staging-upload]
    fixes:
      - text: On your own machine, log in again.
        command: gcloud auth login --update-adc
      - text: If a key file is in use, check that the key and its account still exist and are enabled, and that the machine's clock is right. On workers, drop the key and use the worker service account.
    link: https://docs.cloud.google.com/docs/authentication/troubleshoot-adc
    wording: recalled
    examples:
      - "google.auth.exceptions.RefreshError: ('invalid_grant: Invalid JWT Signature.', {'error': 'invalid_grant'})"

  - id: iam/scopes
    role: cause
    category: permission
    action: fix-environment
    title: The access token lacks the scope for this API
    keywords:
      - 'ACCESS_TOKEN_SCOPE_INSUFFICIENT'
      - 'insufficient authentication scopes'
      - 'Provided scope(s) are not authorized'
      - 'invalid_scope'
      - 'insufficient_scope'
    fixes:
      - text: Give the credentials the https://www.googleapis.com/auth/cloud-platform scope. If you launch from a VM or a GKE node, that is the VM's access scope.
      - text: On workers, see {option:gcp_oauth_scopes}.
        sdk: [python, java]
    link: https://docs.cloud.google.com/compute/docs/access/service-accounts
    wording: recalled
    examples:
      - '403 Request had insufficient authentication scopes.'

  - id: iam/metadata-token
    role: cause
    category: permission
    action: fix-environment
    title: The VM could not get a token for its service account
    layer: fallback
    keywords:
      - 'Failed to retrieve http://metadata.google.internal'
      - 'trying to get security access token from Compute Engine metadata'
      - 'ComputeEngineCredentials cannot find the metadata server'
    fixes:
      - text: Check that the worker service account exists and is not disabled.
        command: gcloud iam service-accounts describe {account}
      - text: 'If it is fine and the error comes and goes, create clients once in DoFn setup, not for each element: each new client asks for a token.'
        unless: template
    link: https://docs.cloud.google.com/dataflow/docs/concepts/security-and-permissions
    wording: recalled
    examples:
      - 'ComputeEngineCredentials cannot find the metadata server.'

  - id: iam/other-cloud
    role: cause
    category: permission
    action: fix-environment
    title: AWS or Azure rejected the job's credentials
    keywords:
      - 'InvalidAccessKeyId'
      - 'The AWS Access Key Id you provided does not exist'
      - 'SignatureDoesNotMatch…AWS'
      - 'Unable to load AWS credentials'
      - 'Unable to load credentials from any of the providers'
      - 'NoCredentialsError'
      - 'Unable to locate credentials'
      - 'security token included in the request is'
      - 'An error occurred (AccessDenied)'
      - 'Service: Amazon S3; Status Code: 403'
      - 'Service: S3, Status Code: 403'
      - 'AuthorizationPermissionMismatch'
    fixes:
      - text: Pass valid credentials in the pipeline options, or read them from Secret Manager on the worker. Variables and files on the launching machine do not reach workers.
      - text: Check that those credentials may use the bucket or stream.
    link: https://beam.apache.org/documentation/io/connectors/
    wording: recalled
    examples:
      - 'botocore.exceptions.NoCredentialsError: Unable to locate credentials'
