# The role table: for each permission, the least predefined role that holds it and the
# narrowest resource that takes the binding. Roles made for another purpose (service
# agents, migrations, routines, legacy ACLs) are passed over even where they are smaller.
version: 1

resources:
  project:
    name: the project {resource_project}
    full_name: //cloudresourcemanager.googleapis.com/projects/{resource_project}
    command: gcloud projects add-iam-policy-binding {resource_project} --member={member} --role={role}
    wider: job's project
  job's project:
    name: the job's project {project}
    full_name: //cloudresourcemanager.googleapis.com/projects/{project}
    command: gcloud projects add-iam-policy-binding {project} --member={member} --role={role}
  service account:
    name: the service account {account}
    full_name: //iam.googleapis.com/projects/-/serviceAccounts/{account}
    command: gcloud iam service-accounts add-iam-policy-binding {account} --member={member} --role={role}
  subnet:
    name: the subnet {subnet}
    full_name: //compute.googleapis.com/projects/{host_project}/regions/{region}/subnetworks/{subnet}
    command: gcloud compute networks subnets add-iam-policy-binding {subnet} --project={host_project} --region={region} --member={member} --role={role}
  # A network takes no binding of its own, and on a Shared VPC it is not in the job's project.
  network's project:
    name: the network's project {host_project}
    full_name: //cloudresourcemanager.googleapis.com/projects/{host_project}
    command: gcloud projects add-iam-policy-binding {host_project} --member={member} --role={role}
  bucket:
    name: the bucket {bucket}
    full_name: //storage.googleapis.com/projects/_/buckets/{bucket}
    command: gcloud storage buckets add-iam-policy-binding gs://{bucket} --member={member} --role={role}
  table:
    name: the table {dataset_project}:{dataset_id}.{table_id}
    full_name: //bigquery.googleapis.com/projects/{dataset_project}/datasets/{dataset_id}/tables/{table_id}
    command: bq add-iam-policy-binding --member={member} --role={role} {dataset_project}:{dataset_id}.{table_id}
    wider: dataset
  # bq add-iam-policy-binding fully supports only tables and views.
  dataset:
    name: the dataset {dataset_project}:{dataset_id}
    full_name: //bigquery.googleapis.com/projects/{dataset_project}/datasets/{dataset_id}
    command: bq query --project_id={dataset_project} --use_legacy_sql=false 'GRANT `{role}` ON SCHEMA `{dataset_project}`.`{dataset_id}` TO "{member}"'
  connection:
    name: the connection {connection_project}.{connection_location}.{connection}
    command: bq add-iam-policy-binding --member={member} --role={role} --connection {connection_project}.{connection_location}.{connection}
  topic:
    name: the topic {topic}
    full_name: //pubsub.googleapis.com/{topic}
    command: gcloud pubsub topics add-iam-policy-binding {topic} --member={member} --role={role}
  subscription:
    name: the subscription {subscription}
    full_name: //pubsub.googleapis.com/{subscription}
    command: gcloud pubsub subscriptions add-iam-policy-binding {subscription} --member={member} --role={role}
  Spanner database:
    name: the database {database}
    full_name: //spanner.googleapis.com/projects/{instance_project}/instances/{instance}/databases/{database}
    command: gcloud spanner databases add-iam-policy-binding {database} --instance={instance} --project={instance_project} --member={member} --role={role}
    wider: Spanner instance
  Spanner instance:
    name: the instance {instance}
    full_name: //spanner.googleapis.com/projects/{instance_project}/instances/{instance}
    command: gcloud spanner instances add-iam-policy-binding {instance} --project={instance_project} --member={member} --role={role}
  Bigtable table:
    name: the table {bigtable_table}
    full_name: //bigtable.googleapis.com/projects/{instance_project}/instances/{instance}/tables/{bigtable_table}
    command: gcloud bigtable instances tables add-iam-policy-binding {bigtable_table} --instance={instance} --project={instance_project} --member={member} --role={role}
    wider: Bigtable instance
  Bigtable instance:
    name: the instance {instance}
    full_name: //bigtable.googleapis.com/projects/{instance_project}/instances/{instance}
    command: gcloud bigtable instances add-iam-policy-binding {instance} --project={instance_project} --member={member} --role={role}
  key:
    name: the key {key}
    full_name: //cloudkms.googleapis.com/{key}
    command: gcloud kms keys add-iam-policy-binding {key} --member={member} --role={role}
  secret:
    name: the secret {secret}
    full_name: //secretmanager.googleapis.com/projects/{secret_project}/secrets/{secret}
    command: gcloud secrets add-iam-policy-binding {secret} --project={secret_project} --member={member} --role={role}
  repository:
    name: the repository {repo_project}/{repository}
    full_name: //artifactregistry.googleapis.com/projects/{repo_project}/locations/{location}/repositories/{repository}
    command: gcloud artifacts repositories add-iam-policy-binding {repository} --project={repo_project} --location={location} --member={member} --role={role}
  FHIR store:
    name: the store {store}
    command: gcloud healthcare fhir-stores add-iam-policy-binding {store} --member={member} --role={role}
  HL7v2 store:
    name: the store {store}
    command: gcloud healthcare hl7v2-stores add-iam-policy-binding {store} --member={member} --role={role}
  function:
    name: the function {function}
    command: gcloud functions add-iam-policy-binding {function} --member={member} --role={role}
  queue:
    name: the queue {queue}
    command: gcloud tasks queues add-iam-policy-binding {queue} --member={member} --role={role}

permissions:
  # Dataflow
  dataflow.jobs.create:
    role: roles/dataflow.developer
    resource: project
    words: ['Could not create workflow; user does not have']
  dataflow.jobs.cancel:
    role: roles/dataflow.developer
    resource: project
    words: ['Could not cancel workflow; user does not have']
  dataflow.jobs.snapshot: {role: roles/dataflow.developer, resource: project}
  dataflow.jobs.updateContents:
    role: roles/dataflow.developer
    resource: project
    words: ['Could not drain workflow; user does not have']
  dataflow.snapshots.delete: {role: roles/dataflow.developer, resource: project}
  dataflow.jobs.get:
    role: roles/dataflow.viewer
    resource: project
    words: ['does not have read access to project']
  dataflow.jobs.list: {role: roles/dataflow.viewer, resource: project}
  dataflow.messages.list: {role: roles/dataflow.viewer, resource: project}
  dataflow.metrics.get: {role: roles/dataflow.viewer, resource: project}
  dataflow.snapshots.get: {role: roles/dataflow.viewer, resource: project}
  dataflow.snapshots.list: {role: roles/dataflow.viewer, resource: project}
  dataflow.workItems.lease:
    role: roles/dataflow.worker
    resource: project
    words: ['Could not lease work; user does not have']
  dataflow.workItems.update: {role: roles/dataflow.worker, resource: project}
  dataflow.workItems.sendMessage: {role: roles/dataflow.worker, resource: project}
  dataflow.streamingWorkItems.getWork: {role: roles/dataflow.worker, resource: project}
  dataflow.streamingWorkItems.getData: {role: roles/dataflow.worker, resource: project}
  dataflow.streamingWorkItems.commitWork: {role: roles/dataflow.worker, resource: project}
  dataflow.streamingWorkItems.getWorkerMetadata: {role: roles/dataflow.worker, resource: project}
  dataflow.streamingWorkItems.ImportState: {role: roles/dataflow.worker, resource: project}
  dataflow.shuffle.read: {role: roles/dataflow.worker, resource: project}
  dataflow.shuffle.write: {role: roles/dataflow.worker, resource: project}
  autoscaling.sites.readRecommendations: {role: roles/autoscaling.recommendationsReader, resource: project}
  autoscaling.sites.writeMetrics: {role: roles/autoscaling.metricsWriter, resource: project}
  autoscaling.sites.writeState: {role: roles/autoscaling.stateWriter, resource: project}
  datapipelines.pipelines.run: {role: roles/datapipelines.invoker, resource: project}
  datapipelines.pipelines.get: {role: roles/datapipelines.viewer, resource: project}
  datapipelines.pipelines.list: {role: roles/datapipelines.viewer, resource: project}
  datapipelines.jobs.list: {role: roles/datapipelines.viewer, resource: project}
  datapipelines.pipelines.create: {role: roles/datapipelines.admin, resource: project}
  datapipelines.pipelines.update: {role: roles/datapipelines.admin, resource: project}
  datapipelines.pipelines.stop: {role: roles/datapipelines.admin, resource: project}
  datapipelines.pipelines.delete: {role: roles/datapipelines.admin, resource: project}

  # Compute Engine
  compute.subnetworks.get: {role: roles/compute.networkUser, resource: subnet}
  compute.subnetworks.use: {role: roles/compute.networkUser, resource: subnet}
  compute.subnetworks.useExternalIp: {role: roles/compute.networkUser, resource: subnet}
  compute.networks.get: {role: roles/compute.networkUser, resource: network's project}
  compute.networks.use: {role: roles/compute.networkUser, resource: network's project}
  compute.networks.list: {role: roles/compute.networkUser, resource: network's project}
  compute.subnetworks.list: {role: roles/compute.networkUser, resource: network's project}
  compute.machineTypes.get: {role: roles/compute.networkViewer, resource: project}
  compute.regions.get: {role: roles/compute.networkViewer, resource: project}
  compute.zones.get: {role: roles/compute.networkViewer, resource: project}
  compute.projects.get: {role: roles/compute.networkViewer, resource: project}
  compute.instances.get: {role: roles/compute.networkViewer, resource: project}
  compute.instances.list: {role: roles/compute.networkViewer, resource: project}
  compute.reservations.list: {role: roles/compute.viewer, resource: project}
  compute.images.useReadOnly: {role: roles/compute.imageUser, resource: project}
  compute.instanceGroupManagers.update: {role: roles/dataflow.worker, resource: project}
  compute.instances.delete: {role: roles/dataflow.worker, resource: project}
  compute.instances.setDiskAutoDelete: {role: roles/dataflow.worker, resource: project}

  # IAM, projects and API use
  iam.serviceAccounts.actAs:
    role: roles/iam.serviceAccountUser
    resource: service account
    words: ['cannot act as service account', 'does not have access to service account']
  iam.serviceAccounts.get: {role: roles/iam.serviceAccountViewer, resource: service account}
  iam.serviceAccounts.getAccessToken:
    role: roles/iam.serviceAccountTokenCreator
    resource: service account
    words: ['Unable to acquire impersonated credentials']
  iam.serviceAccounts.signBlob: {role: roles/iam.serviceAccountTokenCreator, resource: service account}
  iam.serviceAccounts.signJwt: {role: roles/iam.serviceAccountTokenCreator, resource: service account}
  iam.serviceAccounts.implicitDelegation: {role: roles/iam.serviceAccountTokenCreator, resource: service account}
  iam.serviceAccounts.getOpenIdToken: {role: roles/iam.serviceAccountOpenIdTokenCreator, resource: service account}
  resourcemanager.projects.get: {role: roles/browser, resource: project}
  serviceusage.services.use:
    role: roles/serviceusage.serviceUsageConsumer
    resource: project
    words: ['does not have required permission to use project']
  serviceusage.services.get: {role: roles/serviceusage.serviceUsageViewer, resource: project}
  serviceusage.services.list: {role: roles/serviceusage.serviceUsageViewer, resource: project}

  # Cloud Storage
  storage.objects.get: {role: roles/storage.objectViewer, resource: bucket}
  storage.objects.list: {role: roles/storage.objectViewer, resource: bucket}
  storage.managedFolders.get: {role: roles/storage.objectViewer, resource: bucket}
  storage.managedFolders.list: {role: roles/storage.objectViewer, resource: bucket}
  storage.folders.get: {role: roles/storage.objectViewer, resource: bucket}
  storage.folders.list: {role: roles/storage.objectViewer, resource: bucket}
  storage.objects.create:
    role: roles/storage.objectCreator
    resource: bucket
    note: Beam's file sinks and temp folders also read and delete their files; for those, grant roles/storage.objectUser.
  storage.multipartUploads.create: {role: roles/storage.objectCreator, resource: bucket}
  storage.managedFolders.create: {role: roles/storage.objectCreator, resource: bucket}
  storage.folders.create: {role: roles/storage.objectCreator, resource: bucket}
  storage.objects.delete: {role: roles/storage.objectUser, resource: bucket}
  storage.objects.update: {role: roles/storage.objectUser, resource: bucket}
  storage.objects.move: {role: roles/storage.objectUser, resource: bucket}
  storage.folders.delete: {role: roles/storage.objectUser, resource: bucket}
  storage.folders.rename: {role: roles/storage.objectUser, resource: bucket}
  storage.buckets.get:
    role: roles/storage.bucketViewer
    resource: bucket
    words: ['does not have permission to access b instance']
  storage.buckets.list: {role: roles/storage.bucketViewer, resource: project}
  storage.buckets.create:
    role: roles/storage.editor
    resource: project
    note: Better, name a bucket that exists. This role, like roles/storage.admin, can also delete buckets.

  # BigQuery
  bigquery.tables.getData:
    role: roles/bigquery.dataViewer
    resource: table
    words: ['permission to query table', "'TABLES_GET_DATA' denied"]
  bigquery.tables.export: {role: roles/bigquery.dataViewer, resource: table}
  bigquery.tables.createSnapshot: {role: roles/bigquery.dataViewer, resource: table}
  bigquery.tables.get:
    role: roles/bigquery.metadataViewer
    resource: table
    words: ["'TABLES_GET' denied"]
    note: To read its rows too, grant roles/bigquery.dataViewer; to write them, roles/bigquery.dataEditor.
  bigquery.tables.updateData:
    role: roles/bigquery.dataEditor
    resource: table
    words: ["'TABLES_UPDATE_DATA' denied"]
  bigquery.tables.update: {role: roles/bigquery.dataEditor, resource: table}
  bigquery.datasets.get:
    role: roles/bigquery.metadataViewer
    resource: dataset
    note: To read its rows too, grant roles/bigquery.dataViewer; to write them, roles/bigquery.dataEditor.
  bigquery.tables.list: {role: roles/bigquery.metadataViewer, resource: dataset}
  bigquery.routines.get: {role: roles/bigquery.metadataViewer, resource: dataset}
  bigquery.routines.list: {role: roles/bigquery.metadataViewer, resource: dataset}
  bigquery.models.getMetadata: {role: roles/bigquery.metadataViewer, resource: dataset}
  bigquery.models.getData: {role: roles/bigquery.dataViewer, resource: dataset}
  bigquery.tables.create:
    role: roles/bigquery.dataEditor
    resource: dataset
    words: ["'TABLES_CREATE' denied"]
  bigquery.tables.delete: {role: roles/bigquery.dataEditor, resource: dataset}
  bigquery.datasets.update: {role: roles/bigquery.dataOwner, resource: dataset}
  bigquery.datasets.delete: {role: roles/bigquery.dataOwner, resource: dataset}
  bigquery.datasets.create: {role: roles/bigquery.user, resource: project}
  bigquery.jobs.create:
    role: roles/bigquery.jobUser
    resource: project
    note: To read with a query, Beam also creates a temporary dataset, which takes roles/bigquery.user.
  bigquery.jobs.get:
    role: roles/bigquery.resourceViewer
    resource: project
    note: Or ask as the account that created the BigQuery job, which needs no role for it.
  bigquery.jobs.list: {role: roles/bigquery.resourceViewer, resource: project}
  bigquery.readsessions.create: {role: roles/bigquery.readSessionUser, resource: project}
  bigquery.readsessions.getData: {role: roles/bigquery.readSessionUser, resource: project}
  bigquery.readsessions.update: {role: roles/bigquery.readSessionUser, resource: project}
  bigquery.connections.use: {role: roles/bigquery.connectionUser, resource: connection}
  bigquery.connections.get: {role: roles/bigquery.connectionUser, resource: connection}
  biglake.tables.getData: {role: roles/biglake.viewer, resource: project}
  biglake.tables.get: {role: roles/biglake.metadataViewer, resource: project}
  biglake.catalogs.get: {role: roles/biglake.metadataViewer, resource: project}
  biglake.tables.create: {role: roles/biglake.editor, resource: project}
  biglake.tables.update: {role: roles/biglake.editor, resource: project}
  biglake.tables.updateData: {role: roles/biglake.editor, resource: project}
  datacatalog.entries.get: {role: roles/datacatalog.entryViewer, resource: project}
  datalineage.events.create: {role: roles/datalineage.producer, resource: project}

  # Pub/Sub and Kafka
  pubsub.subscriptions.consume:
    role: roles/pubsub.subscriber
    resource: subscription
    words: ['v1.Subscriber/Pull', 'v1.Subscriber/StreamingPull']
  pubsub.subscriptions.get: {role: roles/pubsub.viewer, resource: subscription}
  pubsub.subscriptions.update: {role: roles/pubsub.editor, resource: subscription}
  pubsub.subscriptions.delete: {role: roles/pubsub.editor, resource: subscription}
  pubsub.topics.publish:
    role: roles/pubsub.publisher
    resource: topic
    words: ['v1.Publisher/Publish']
  pubsub.topics.attachSubscription: {role: roles/pubsub.subscriber, resource: topic}
  pubsub.topics.get: {role: roles/pubsub.viewer, resource: topic}
  pubsub.topics.list: {role: roles/pubsub.viewer, resource: project}
  pubsub.subscriptions.list: {role: roles/pubsub.viewer, resource: project}
  pubsub.schemas.get: {role: roles/pubsub.viewer, resource: project}
  pubsub.subscriptions.create:
    role: roles/pubsub.editor
    resource: project
    note: Or create a subscription yourself and read from that; with a timestamp attribute, Dataflow still makes one.
  pubsub.topics.create: {role: roles/pubsub.editor, resource: project}
  pubsublite.topics.publish: {role: roles/pubsublite.publisher, resource: project}
  pubsublite.subscriptions.subscribe: {role: roles/pubsublite.subscriber, resource: project}
  managedkafka.clusters.connect: {role: roles/managedkafka.client, resource: project}
  managedkafka.clusters.get: {role: roles/managedkafka.viewer, resource: project}
  managedkafka.topics.get: {role: roles/managedkafka.viewer, resource: project}
  managedkafka.topics.list: {role: roles/managedkafka.viewer, resource: project}
  managedkafka.topics.create: {role: roles/managedkafka.topicEditor, resource: project}
  managedkafka.schemas.get: {role: roles/managedkafka.schemaRegistryViewer, resource: project}
  managedkafka.versions.get: {role: roles/managedkafka.schemaRegistryViewer, resource: project}

  # Spanner
  spanner.sessions.create:
    role: roles/spanner.databaseReader
    resource: Spanner database
    note: To write, or to keep a change stream's metadata, grant roles/spanner.databaseUser.
  spanner.sessions.get: {role: roles/spanner.databaseReader, resource: Spanner database}
  spanner.sessions.delete: {role: roles/spanner.databaseReader, resource: Spanner database}
  spanner.databases.read: {role: roles/spanner.databaseReader, resource: Spanner database}
  spanner.databases.select: {role: roles/spanner.databaseReader, resource: Spanner database}
  spanner.databases.beginReadOnlyTransaction: {role: roles/spanner.databaseReader, resource: Spanner database}
  spanner.databases.partitionQuery: {role: roles/spanner.databaseReader, resource: Spanner database}
  spanner.databases.partitionRead: {role: roles/spanner.databaseReader, resource: Spanner database}
  spanner.databases.getDdl: {role: roles/spanner.databaseReader, resource: Spanner database}
  spanner.databases.get: {role: roles/spanner.databaseReader, resource: Spanner database}
  spanner.databases.useDataBoost: {role: roles/spanner.databaseReaderWithDataBoost, resource: Spanner database}
  spanner.databases.write: {role: roles/spanner.databaseUser, resource: Spanner database}
  spanner.databases.beginOrRollbackReadWriteTransaction: {role: roles/spanner.databaseUser, resource: Spanner database}
  spanner.databases.beginPartitionedDmlTransaction: {role: roles/spanner.databaseUser, resource: Spanner database}
  spanner.databases.updateDdl: {role: roles/spanner.databaseUser, resource: Spanner database}
  spanner.databaseOperations.get: {role: roles/spanner.databaseUser, resource: Spanner database}
  spanner.databases.useRoleBasedAccess: {role: roles/spanner.fineGrainedAccessUser, resource: Spanner database}
  spanner.instances.get: {role: roles/spanner.viewer, resource: Spanner instance}
  spanner.databases.list: {role: roles/spanner.viewer, resource: Spanner instance}
  spanner.databases.create: {role: roles/spanner.databaseAdmin, resource: Spanner instance}

  # Bigtable
  bigtable.tables.readRows: {role: roles/bigtable.reader, resource: Bigtable table}
  bigtable.tables.sampleRowKeys: {role: roles/bigtable.reader, resource: Bigtable table}
  bigtable.tables.mutateRows: {role: roles/bigtable.user, resource: Bigtable table}
  bigtable.tables.get: {role: roles/bigtable.viewer, resource: Bigtable table}
  bigtable.tables.list: {role: roles/bigtable.viewer, resource: Bigtable instance}
  bigtable.instances.get: {role: roles/bigtable.viewer, resource: Bigtable instance}
  bigtable.clusters.get: {role: roles/bigtable.viewer, resource: Bigtable instance}
  bigtable.clusters.list: {role: roles/bigtable.viewer, resource: Bigtable instance}
  bigtable.appProfiles.get: {role: roles/bigtable.viewer, resource: Bigtable instance}
  bigtable.instances.ping: {role: roles/bigtable.reader, resource: Bigtable instance}
  bigtable.tables.create: {role: roles/bigtable.admin, resource: Bigtable instance}
  bigtable.tables.update: {role: roles/bigtable.admin, resource: Bigtable instance}

  # Other databases
  datastore.entities.get: {role: roles/datastore.viewer, resource: project}
  datastore.entities.list: {role: roles/datastore.viewer, resource: project}
  datastore.databases.get: {role: roles/datastore.viewer, resource: project}
  datastore.namespaces.list: {role: roles/datastore.viewer, resource: project}
  datastore.statistics.get: {role: roles/datastore.viewer, resource: project}
  datastore.entities.create: {role: roles/datastore.user, resource: project}
  datastore.entities.update: {role: roles/datastore.user, resource: project}
  datastore.entities.delete: {role: roles/datastore.user, resource: project}
  datastore.entities.allocateIds: {role: roles/datastore.user, resource: project}
  cloudsql.instances.connect: {role: roles/cloudsql.client, resource: project}
  cloudsql.instances.get: {role: roles/cloudsql.client, resource: project}
  cloudsql.instances.login: {role: roles/cloudsql.instanceUser, resource: project}
  alloydb.instances.connect: {role: roles/alloydb.client, resource: project}
  alloydb.clusters.generateClientCertificate: {role: roles/alloydb.client, resource: project}
  alloydb.users.login: {role: roles/alloydb.databaseUser, resource: project}
  datastream.streams.get: {role: roles/datastream.viewer, resource: project}

  # Keys and secrets. A job must read back what it encrypts, so useToEncrypt gets both directions.
  cloudkms.cryptoKeyVersions.useToEncrypt: {role: roles/cloudkms.cryptoKeyEncrypterDecrypter, resource: key}
  cloudkms.cryptoKeyVersions.useToDecrypt:
    role: roles/cloudkms.cryptoKeyDecrypter
    resource: key
    note: For the key that protects a job or a table, grant roles/cloudkms.cryptoKeyEncrypterDecrypter.
  cloudkms.cryptoKeyVersions.useToSign: {role: roles/cloudkms.signer, resource: key}
  cloudkms.cryptoKeyVersions.viewPublicKey: {role: roles/cloudkms.publicKeyViewer, resource: key}
  cloudkms.cryptoKeys.get: {role: roles/cloudkms.viewer, resource: key}
  cloudkms.cryptoKeyVersions.get: {role: roles/cloudkms.viewer, resource: key}
  secretmanager.versions.access: {role: roles/secretmanager.secretAccessor, resource: secret}
  secretmanager.secrets.get: {role: roles/secretmanager.viewer, resource: secret}
  secretmanager.versions.get: {role: roles/secretmanager.viewer, resource: secret}
  secretmanager.versions.list: {role: roles/secretmanager.viewer, resource: secret}

  # Images and builds
  artifactregistry.repositories.downloadArtifacts: {role: roles/artifactregistry.reader, resource: repository}
  artifactregistry.repositories.get: {role: roles/artifactregistry.reader, resource: repository}
  artifactregistry.dockerimages.get: {role: roles/artifactregistry.reader, resource: repository}
  artifactregistry.tags.list: {role: roles/artifactregistry.reader, resource: repository}
  artifactregistry.repositories.uploadArtifacts: {role: roles/artifactregistry.writer, resource: repository}
  artifactregistry.repositories.createOnPush: {role: roles/artifactregistry.createOnPushWriter, resource: project}
  cloudbuild.builds.create: {role: roles/cloudbuild.builds.editor, resource: project}
  cloudbuild.builds.get: {role: roles/cloudbuild.builds.viewer, resource: project}

  # Logs, metrics, traces and profiles
  logging.logEntries.create: {role: roles/logging.logWriter, resource: project}
  logging.logEntries.list: {role: roles/logging.viewer, resource: project}
  monitoring.timeSeries.create: {role: roles/monitoring.metricWriter, resource: project}
  monitoring.metricDescriptors.create: {role: roles/monitoring.metricWriter, resource: project}
  monitoring.timeSeries.list: {role: roles/monitoring.viewer, resource: project}
  cloudtrace.traces.patch: {role: roles/cloudtrace.agent, resource: project}
  cloudprofiler.profiles.create: {role: roles/cloudprofiler.agent, resource: project}
  cloudprofiler.profiles.update: {role: roles/cloudprofiler.agent, resource: project}

  # APIs that pipelines call
  dlp.kms.encrypt: {role: roles/dlp.user, resource: project}
  dlp.inspectTemplates.get: {role: roles/dlp.inspectTemplatesReader, resource: project}
  dlp.deidentifyTemplates.get: {role: roles/dlp.deidentifyTemplatesReader, resource: project}
  dlp.jobs.create: {role: roles/dlp.jobsEditor, resource: project}
  dlp.jobs.get: {role: roles/dlp.jobsReader, resource: project}
  aiplatform.endpoints.predict: {role: roles/aiplatform.user, resource: project}
  aiplatform.endpoints.explain: {role: roles/aiplatform.user, resource: project}
  aiplatform.indexes.update: {role: roles/aiplatform.user, resource: project}
  aiplatform.endpoints.get: {role: roles/aiplatform.viewer, resource: project}
  aiplatform.models.get: {role: roles/aiplatform.viewer, resource: project}
  aiplatform.indexEndpoints.queryVectors: {role: roles/aiplatform.viewer, resource: project}
  aiplatform.entityTypes.readFeatureValues: {role: roles/aiplatform.featurestoreDataViewer, resource: project}
  aiplatform.featureViews.fetchFeatureValues: {role: roles/aiplatform.featurestoreDataViewer, resource: project}
  aiplatform.entityTypes.writeFeatureValues: {role: roles/aiplatform.featurestoreDataWriter, resource: project}
  documentai.processors.processOnline: {role: roles/documentai.apiUser, resource: project}
  documentai.processors.processBatch: {role: roles/documentai.apiUser, resource: project}
  healthcare.fhirResources.get: {role: roles/healthcare.fhirResourceReader, resource: FHIR store}
  healthcare.fhirStores.searchResources: {role: roles/healthcare.fhirResourceReader, resource: FHIR store}
  healthcare.fhirStores.executeBundle: {role: roles/healthcare.fhirResourceReader, resource: FHIR store}
  healthcare.fhirResources.create: {role: roles/healthcare.fhirResourceEditor, resource: FHIR store}
  healthcare.fhirResources.update: {role: roles/healthcare.fhirResourceEditor, resource: FHIR store}
  healthcare.fhirStores.import: {role: roles/healthcare.fhirStoreAdmin, resource: FHIR store}
  healthcare.fhirStores.export: {role: roles/healthcare.fhirStoreAdmin, resource: FHIR store}
  healthcare.hl7V2Messages.get: {role: roles/healthcare.hl7V2Consumer, resource: HL7v2 store}
  healthcare.hl7V2Messages.list: {role: roles/healthcare.hl7V2Consumer, resource: HL7v2 store}
  healthcare.hl7V2Messages.ingest: {role: roles/healthcare.hl7V2Ingest, resource: HL7v2 store}
  cloudfunctions.functions.invoke: {role: roles/cloudfunctions.invoker, resource: function}
  cloudtasks.tasks.create: {role: roles/cloudtasks.enqueuer, resource: queue}
