package genlog

// Tables hold one template a line: stream|severity|logger|message. See expand
// for the {placeholders}. No healthy message holds a failure phrase or marks a
// recovery.
const healthyTable = `job-message|INFO||Autoscaling is enabled for job {job}. The number of workers will be between 1 and {n}.
job-message|INFO||Autoscaling: Raised the number of workers to {d} based on the rate of progress in the currently running stage(s).
job-message|INFO||Autoscaling: Resized worker pool from {d} to {d}.
job-message|INFO||Executing operation {step}+{step}+{step}
job-message|INFO||Finished operation {step}+{step}
job-message|DEBUG||Fusing consumer {step} into {step}
job-message|DEBUG||Value "{step}.out" materialized.
job-message|INFO||Expanding GroupByKey operations into optimizable parts.
worker|INFO|org.apache.beam.runners.dataflow.worker.DataflowWorker|Starting MapTask stage s{d}
worker|INFO|org.apache.beam.runners.dataflow.worker.DataflowWorker|Finished processing stage s{d} with 0 errors in {d}.{n} seconds
worker|INFO|org.apache.beam.runners.dataflow.worker.util.MemoryMonitor|Memory is used/total/max = {n}/{n}/12288 MB, GC last/max = 0.{d}/1.{d} %, #pushbacks=0, gc thrashing=false
worker|INFO|org.apache.beam.runners.dataflow.worker.WorkerCustomSources|Splitting source {gcs} produced {d} bundles with total serialized response size {n}
worker|INFO|org.apache.beam.runners.dataflow.worker.DataflowWorkProgressUpdater|Proposing dynamic split of work unit {job};{id} at {"fractionConsumed":0.{n}}
worker|INFO|org.apache.beam.sdk.io.FileBasedSource|Filepattern {gcs} matched {n} files with total size {id}
worker|INFO|org.apache.beam.sdk.io.FileBasedSink|Will copy temporary file FileResult{tempFilename={gcs}, shard={d}, window=GlobalWindow@{hex}, paneInfo=PaneInfo.NO_FIRING} to final location {gcs}
worker|INFO|org.apache.beam.sdk.io.FileBasedSink|Will remove known temporary file {gcs}
worker|INFO|org.apache.beam.sdk.io.WriteFiles|Opening writer {uuid} for window GlobalWindow@{hex} pane PaneInfo{isFirst=true, isLast=true, timing=ON_TIME, index=0, onTimeIndex=0} destination null
worker|INFO|org.apache.beam.sdk.io.WriteFiles|Successfully wrote temporary file {gcs}
worker|INFO|org.apache.beam.sdk.io.gcp.bigquery.BigQueryServicesImpl|Started BigQuery job: {jobId=beam_bq_job_LOAD_{hex}_{n}, location=US, projectId=acme-data-prod}.\nbq show -j --format=prettyjson beam_bq_job_LOAD_{hex}
worker|INFO|org.apache.beam.sdk.io.gcp.bigquery.TableRowWriter|Opening TableRowWriter to {gcs}.
worker|INFO|com.google.cloud.bigquery.storage.v1.ConnectionWorker|Start shutting down connection for stream projects/acme-data-prod/datasets/sales/tables/orders/streams/_default, writer id {uuid}
worker|INFO|org.apache.beam.sdk.io.kafka.KafkaUnboundedSource|Reader-{d}: reading from orders-{d} starting at offset {id}
worker|INFO|org.apache.kafka.clients.consumer.internals.SubscriptionState|[Consumer clientId=consumer-{n}, groupId=orders] Resetting offset for partition orders-{d} to position FetchPosition{offset={id}, currentLeader={ip}:9092}.
worker|INFO|com.zaxxer.hikari.HikariDataSource|HikariPool-{d} - Start completed.
worker|INFO|com.acme.pipeline.EnrichFn|Enriched order {uuid} for customer "{name}" in {n} ms
worker|DEBUG|com.acme.pipeline.ParseFn|Parsed record {"id":"{uuid}","name":"{name}","items":[{"sku":"{hex}","qty":{d}}],"path":"C:\in\"}
worker|WARNING|com.acme.pipeline.GeoFn|Lookup was slow ({n} ms > 250 ms), using the cached value for <{name}>
worker|WARNING|com.acme.pipeline.HttpFn|Attempt 1 of 5 got no answer, will try again\njava.io.EOFException: stream ended early{java}
worker|INFO|sdk_worker.py:281|Creating insecure state channel for localhost:{n}.
worker|INFO|sdk_worker.py:288|State channel established.
worker|INFO|data_plane.py:770|Creating client data channel for localhost:{n}
worker|INFO|sdk_worker_main.py:184|Python sdk harness started with pipeline_options: {'runner': 'DataflowRunner', 'project': 'acme-data-prod', 'staging_location': '{gcs}', 'temp_location': '{gcs}', 'experiments': ['use_runner_v2', 'beam_fn_api'], 'save_main_session': True}
worker|INFO|gcsio.py:578|Finished listing {n} files in 0.{id} seconds.
worker|INFO|filebasedsink.py:303|Starting finalize_write threads with num_shards: {d} (skipped: 0), batches: {d}, num_threads: {d}
worker|INFO|filebasedsink.py:348|Renamed {d} shards in 0.{d} seconds.
worker|INFO|bigquery_tools.py:637|Job acme-data-prod:US.beam_bq_job_LOAD_{hex} status: RUNNING
worker|INFO|transforms.py:88|✓ Validated batch {n} → {d} rows for {name}
worker|WARNING|transforms.py:131|Skipping an optional field of row {n}\nTraceback (most recent call last):{python}\nLookupError: 'nickname'
harness|INFO||Work item {id} of stage S{d} is complete, {n} elements read
harness|INFO||Reporting progress for work item {id}: position { shuffle_position: "{hex}" }
harness|INFO||Opened a GetWork stream to {ip}:443 with a budget of {n} items
harness|INFO||SDK harness sdk-0-{d} registered with the control service
harness-startup|INFO||Preparing SDK Harness: Java with args: --id=sdk-0-{d} --logging_endpoint=localhost:12370 --control_endpoint=localhost:12371
worker-startup|INFO||Collecting pandas==2.{d}.0 (from -r /var/opt/google/staged/requirements.txt (line {d}))
worker-startup|INFO||Requirement already satisfied: numpy<2.0.0,>=1.14.3 in /usr/local/lib/python3.11/site-packages (from apache-beam) (1.26.{d})
worker-startup|INFO||Processing /var/opt/google/staged/acme-pipeline-0.{d}.{d}.tar.gz
worker-startup|INFO||Downloaded: {gcs} (sha256: {hex}{hex}{hex}{hex}, size: {n})
kubelet|INFO||"SyncLoop (PLEG): event for pod" pod="default/df-{hex}" event={"ID":"{hex}","Type":"ContainerStarted","Data":"{hex}{hex}"}
kubelet|INFO||"operationExecutor.VerifyControllerAttachedVolume started for volume \"persist\" (UniqueName: \"kubernetes.io/host-path/{uuid}\")" pod="default/df-{hex}"
kubelet|INFO||"Setting node annotation to enable volume controller attach/detach"
docker|INFO||time="2024-06-19T16:45:{d}Z" level=info msg="loading plugin \"io.containerd.event.v1.publisher\"..." runtime=io.containerd.runc.v2
docker|INFO||level=info msg="StartContainer for \"{hex}{hex}{hex}{hex}\" returns successfully"
system|INFO||Started libcontainer container {hex}{hex}{hex}{hex}.
system|INFO||eth0: DHCPv4 address {ip}/32 via 10.128.0.1
system|NOTICE||audit: type=1400 audit({id}:{d}): apparmor="STATUS" operation="profile_load" name="docker-default" pid={n}
vm-health|INFO||Health check of container sdk-0-{d} passed in {n}µs
shuffler|INFO||Wrote {n} records ({id} bytes) to shuffle dataset {hex}
jvm-gc|INFO||[{n}.{d}s][info][gc] GC({n}) Pause Young (Allocation Failure) {n}M->{d}M(12288M) {d}.{d}ms
launcher|INFO||Executing: java -cp /template/* com.acme.pipeline.Main --runner=DataflowRunner --templateLocation={gcs}
launcher|INFO||Uploading {n} files from PipelineOptions.filesToStage to staging location to prepare for execution.
launcher|INFO||Adding {step} as step s{d}`

// The text between « and » is the planted phrase that a [Truth] reports.
const failureTable = `job-message|ERROR||«Timeout in polling result file»: {gcs}.\nService account: {n}-compute@developer.gserviceaccount.com
job-message|ERROR||Startup of the worker pool in zone us-central1-f failed to bring up any of the desired {d} workers. «QUOTA_EXCEEDED»: Quota 'CPUS' exceeded. Limit: {n}.0 in region us-central1.
job-message|ERROR||«ZONE_RESOURCE_POOL_EXHAUSTED»: Instance 'df-{hex}-harness' creation failed: The zone 'us-central1-f' does not have enough resources available to fulfill the request.
job-message|ERROR||Workflow failed. Causes: S{d}:{step} failed., The worker df-{hex} «lost contact with the service».
launcher|INFO||«flag provided but not defined»: -input_{hex}
launcher|INFO||Error: «Could not find or load main class» com.acme.pipeline.Main{d}
worker-startup|INFO||ERROR: «No matching distribution found for» acme-utils=={d}.0
worker|ERROR|sdk_worker.py:313|Error processing instruction process_bundle-{id}. Original traceback is\nTraceback (most recent call last):{python}\n«ModuleNotFoundError: No module named» 'acme_{hex}'
worker|ERROR|sdk_worker.py:313|Traceback (most recent call last):{python}\nOSError: [Errno 28] «No space left on device» [while running '{step}']
worker|ERROR|org.apache.beam.fn.harness.control.BeamFnControlClient|Exception while trying to handle InstructionRequest {id}{exception}org.apache.beam.sdk.util.UserCodeException{java}\nCaused by: «java.lang.OutOfMemoryError: Java heap space»{java}
worker|ERROR|org.apache.beam.runners.dataflow.worker.WorkItemStatusClient|Uncaught exception occurred during work unit execution. This will be retried.{exception}«java.lang.NoSuchMethodError»: 'void com.google.common.base.Preconditions.checkState(boolean)'{java}
kubelet|ERROR||"Error syncing pod, skipping" err="failed to \"StartContainer\" for \"sdk-0-{d}\" with «ImagePullBackOff»" pod="default/df-{hex}"`

var (
	steps  = []string{"ReadOrders/Read", "ParseJson/ParMultiDo(Parse)", "Enrich/ParDo(Enrich)", "GroupByKey/Write", "WriteToBigQuery/BatchLoads/WriteRename"}
	names  = []string{"Ann Lee", "José Muñoz", "Zoë Müller", "山田太郎", "Ольга", "O'Neil & Co", "Café 🚀"}
	frames = []string{"org.apache.beam.fn.harness.FnApiDoFnRunner.processElementForParDo(FnApiDoFnRunner", "org.apache.beam.fn.harness.data.PCollectionConsumerRegistry$MetricTrackingConsumer.accept(PCollectionConsumerRegistry", "com.acme.pipeline.EnrichFn.<init>(EnrichFn", "java.base/java.util.concurrent.ThreadPoolExecutor.runWorker(ThreadPoolExecutor"}
)
