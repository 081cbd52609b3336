# Messages that wrap or follow the cause of a running job's failure.
version: 1
rules:
  - id: job/failed
    role: symptom
    layer: fallback
    category: platform
    action: investigate
    title: The job failed
    stream: ['job-message']
    marks: [failed]
    keywords:
      - 'Workflow failed'
      - 'Dataflow pipeline failed. State: FAILED'
      - 'Executing failure step'
      - 'is in state JOB_STATE_FAILED'
      - 'terminal state: JOB_STATE_FAILED'
      - 'state: JOB_STATE_FAILED'
      - 'status JOB_STATE_FAILED'
      - 'ended in JOB_STATE_FAILED'
      - 'finished in JOB_STATE_FAILED'
      - 'failed with status FAILED'
      - 'finished with status FAILED'
      - 'terminated in state FAILED'
      - 'with state FAILED'
      - 'in state: FAILED'
      - 'Failed to execute job: job…failed'
      - 'job finished with state FAILED'
      - 'Job state: FAILED'
    extract: ['Causes: (?:\(\w+\): )?S\d+:(?P<stage>.+?) failed\.']
    fixes:
      - text: Look at the job's errors before this message, in the job messages and the worker logs.
      - text: If there are none and the job uses a customer-managed key, check that the key exists and is enabled.
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors
    wording: seen
    examples: ['Workflow failed.', 'Job 2026-03-04_01_00_07-1 is in state JOB_STATE_FAILED']

  - id: job/failure-relayed
    role: symptom
    layer: fallback
    category: platform
    action: investigate
    title: The launcher saw the job fail
    stream: [launcher]
    marks: [failed]
    any_level: true
    keywords: ['Workflow failed. Causes:']
    fixes:
      - text: The service's reason follows "Causes". Look at the job's errors before it, in the job messages and the worker logs.
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors
    wording: seen
    examples: [{text: 'Workflow failed. Causes: the ledger closed.', stream: launcher}]

  - id: job/not-executed
    role: symptom
    layer: fallback
    category: code
    action: investigate
    title: The Go program could not run the job
    marks: [failed]
    any_level: true
    keywords: ['Failed to execute job: ']
    unless: ['job…failed']
    fixes:
      - text: The reason follows "Failed to execute job". If there are lines with "caused by", read the last one first.
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors
    wording: seen
    examples: ['Failed to execute job: the ledger is out of balance']

  - id: job/work-item-failed
    role: symptom
    category: code
    action: investigate
    title: A work item failed 4 times, so the job stopped
    marks: [failed, item-exhausted]
    keywords: ['work item has failed 4 times', 'attempted 4 times without success', 'work item failed 4 times']
    fixes:
      - text: Find the error that the workers logged four times before this message.
      - text: If they logged none, they died; look for an out-of-memory kill in the system log.
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors
    wording: seen
    examples:
      - 'Workflow failed. Causes: S02:Read+Parse failed., The job failed because a work item has failed 4 times.'

  - id: job/work-item-unsuccessful
    role: symptom
    layer: fallback
    category: code
    action: investigate
    title: An attempt at a work item failed
    any_level: true
    marks: [item-failed, 'attempt-failed']
    keywords: ['Completed work item…UNSUCCESSFULLY']
    unless: ['UNSUCCESSFULLY: CANCELLED', 'UNSUCCESSFULLY CANCELLED', 'UNSUCCESSFULLY: generic::cancelled', 'UNSUCCESSFULLY (CANCELLED', 'UNSUCCESSFULLY. CANCELLED']
    extract: ['(?i)Completed work item:? (?P<item>[\w-]{1,64})']
    fixes:
      - text: The job message "Error message from worker" of the same time holds the cause. Four failures of one item fail or pause a batch job.
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors
    wording: seen
    examples:
      - text: 'Completed work item 8841120093321450077 UNSUCCESSFULLY: UNKNOWN: see the job log'
        values: {item: '8841120093321450077'}
    counter_examples:
      - {text: 'Completed work item 17 UNSUCCESSFULLY: CANCELLED: a backup attempt finished first', why: no attempt was lost}

  - id: noise/work-item-cancelled
    role: noise
    title: A work item was cancelled
    about: The service cancels an attempt when another finishes first or the job stops. It does not count towards the four failures.
    keywords: ['UNSUCCESSFULLY: CANCELLED', 'UNSUCCESSFULLY CANCELLED', 'UNSUCCESSFULLY: generic::cancelled', 'UNSUCCESSFULLY (CANCELLED', 'UNSUCCESSFULLY. CANCELLED']
    wording: recalled
    examples: ['Completed work item 17 UNSUCCESSFULLY: CANCELLED: a backup attempt finished first']

  - id: job/worker-error
    role: symptom
    layer: fallback
    category: code
    action: investigate
    title: A worker reported an error
    marks: ['attempt-failed']
    keywords:
      - 'Error message from worker'
      - 'An exception was raised when trying to execute the workitem'
      - 'Error processing instruction'
      - 'Error received from SDK harness for instruction'
      - 'Failed to process element for bundle'
      - 'Exception while trying to handle'
      - 'process bundle failed for instruction'
      - 'Uncaught exception occurred during work unit execution'
      - 'Failure processing work item'
      - 'Execution of work for…failed with uncaught exception'
      - 'Python sdk harness failed'
      - 'Check prior failing response'
    fixes:
      - text: Read the rest of this message, and the same worker's log just before it. A batch job tries each item four times; a streaming job tries for ever.
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshooting-your-pipeline
    wording: seen
    examples: ['Error message from worker: the ledger said no']

  - id: job/no-activity
    role: symptom
    category: stall
    action: investigate
    title: No worker did anything for an hour, so the job was stopped
    keywords: ['appears to be stuck because no worker activity', 'Job appears to be stuck']
    fixes:
      - text: If the kubelet and worker-startup logs have errors, the workers' containers never started; they name the package or image at fault.
      - text: If the workers logged nothing at all, they cannot reach Google APIs. Check Private Google Access and the default route.
        command: gcloud compute networks subnets describe {subnet} --project={host_project} --region={region} --format='value(privateIpGoogleAccess)'
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors#error-syncing-pod
    wording: seen
    examples: ['Workflow failed. Causes: The Dataflow job appears to be stuck because no worker activity has been seen in the last 1h.']

  - id: job/worker-lost
    role: symptom
    category: resource
    action: investigate
    title: A worker lost contact with the service
    explains: [job/work-item-failed]
    keywords: ['lost contact with the service', 'Timed out waiting for an update from the worker', 'The worker has been reported dead']
    fixes:
      - text: Most often the worker ran out of memory. Look in its system log for a killed process, or relaunch with a high-memory {option:worker_machine_type}.
      - text: A call that holds the GIL, or a slow DoFn setup, also stops a worker from reporting.
        sdk: python
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors#worker-lost-contact
    wording: seen
    examples: ['Root cause: The worker lost contact with the service.']

  - id: job/max-runtime
    role: cause
    layer: fallback
    category: stall
    action: investigate
    title: The job ran longer than its own time limit
    keywords: ['exceeded…max_workflow_runtime_walltime_seconds', 'reached…max_workflow_runtime_walltime_seconds', 'max_workflow_runtime_walltime_seconds…exceeded']
    fixes:
      - text: Find the stage that was slow, or raise the service option max_workflow_runtime_walltime_seconds.
    link: https://docs.cloud.google.com/dataflow/docs/reference/service-options
    wording: recalled
    examples: ['The job has exceeded the limit set by max_workflow_runtime_walltime_seconds.']

  - id: job/internal-issue
    role: symptom
    category: platform
    action: investigate
    title: The service reported an internal issue
    keywords: ['Internal Issue (', 'Error processing pipeline.']
    fixes:
      - text: Look for an earlier error, and check that the worker service account still exists.
      - text: If there is neither, run the job again; if it recurs, give Google support the job id {job}.
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors
    wording: seen
    examples: ['Workflow failed. Causes: Internal Issue (0f3a9c51d2e47b68): 63963027:24514']

  - id: worker/sdk-disconnected
    role: symptom
    category: resource
    action: investigate
    title: The SDK process on a worker died
    explains: [job/work-item-failed]
    keywords:
      - 'SDK harness sdk-…disconnected'
      - 'Data channel closed, unable to'
      - 'SDK disconnect'
      - 'Failed to read inputs in the data plane'
      - 'Channel closed prematurely'
      - 'Logging stream terminated unexpectedly'
      - 'Socket closed…peer ipv4:127.0.0.1'
      - 'Socket closed…peer ipv6:%5B::1%5D'
      - 'SDK harness process exited'
    fixes:
      - text: Look in that worker's system log for an out-of-memory kill, and in its worker log for a segmentation fault.
      - text: If memory was short, relaunch with a high-memory {option:worker_machine_type} or fewer {option:number_of_worker_harness_threads}.
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-oom
    wording: seen
    examples: ['SDK harness sdk-0-0 disconnected.']

  - id: worker/stream-closed
    role: symptom
    category: platform
    action: investigate
    title: A Go worker's stream to the runner had already closed
    keywords: ['encoding element…io: read/write on closed pipe', 'io: read/write on closed pipe']
    with: ['DataSink[', 'DataSource[', 'with coder']
    fixes:
      - text: The stream closes when the bundle fails or the worker stops. Look for an earlier error on the same worker.
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors
    wording: seen
    examples: ["encoding element 7 with coder varint\nio: read/write on closed pipe"]

  - id: worker/stream-ended
    role: symptom
    category: platform
    action: investigate
    title: A Go worker's stream to the runner ended early
    keywords: ['source decode failed…EOF', 'value decode failed…EOF', 'size decoding failed…EOF', 'encoding element…EOF', 'broken stream…EOF']
    match: '(?:[:,]|failed) EOF\b'
    sdk: go
    explains: [job/worker-error]
    fixes:
      - text: The stream ends when the bundle fails or the worker stops. Look for an earlier error on the same worker.
      - text: If there is none, check that each custom coder reads exactly what it wrote.
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors
    wording: seen
    examples: ["source decode failed\n\tcaused by:\nreading the length: EOF"]
    counter_examples:
      - {text: "source decode failed\n\tcaused by:\nunexpected EOF", why: an element was shorter than its coder expects}

  - id: worker/close-failed
    role: symptom
    layer: fallback
    category: platform
    action: investigate
    title: A connector failed while it was closing
    keywords: ['error disconnecting', 'failed to disconnect', 'error closing', 'error while closing', 'failed to close', 'unable to close', 'could not close', 'error shutting down', 'failed to shut down', 'teardown failed']
    match: '(?i)disconnect|teardown failed|(?:clos(?:e|ing)|down) (?:[\w/]+ ){0,3}(?:client|connection|reader|session|consumer|cursor|channel|pool|file ?system)'
    called_from: [none, template, unknown]
    stream: [worker, job-message]
    explains: [job/worker-error]
    fixes:
      - text: It closes when its work is done or has already failed. Look for an earlier error on the same worker.
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshooting-your-pipeline
    wording: seen
    examples:
      - "DoFn[UID:4, PID:e2, Name: github.com/apache/beam/sdks/v2/go/pkg/beam/io/natsio.readFn] failed:\nerror closing the connection"
    counter_examples:
      - {text: 'failed to close account 7', why: it is about the user's data}

  - id: unknown/error
    role: symptom
    action: investigate
    inferred: true
    title: An error that no rule recognises
    about: Errors that no rule or family matches are grouped by their text, with ids and numbers masked.
    fixes:
      - text: Read the log around this entry. If your team knows this error, write a rule for it and pass it with --rules.
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshooting-your-pipeline

  - id: job/read-failed
    role: symptom
    category: data
    action: investigate
    title: A source could not be read
    keywords:
      - 'Failed to advance reader of source'
      - 'Failed to start reading from source'
      - 'Failed to advance source'
    explains: [job/worker-error, job/work-item-failed]
    fixes:
      - &whole-trace
        text: The reason is in the "Caused by" lines of the whole trace. Find it in the worker log.
        command: gcloud logging read 'resource.labels.job_id="{job}" AND severity>=ERROR' --project={project} --freshness=30d --limit=20
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshooting-your-pipeline
    wording: seen
    examples:
      - "java.io.IOException: Failed to advance reader of source: gs://acme/orders.csv\n\tat org.apache.beam.runners.dataflow.worker.WorkerCustomSources.advance(WorkerCustomSources.java:9)"

  - id: job/runner-wrapper
    role: symptom
    layer: fallback
    category: platform
    action: investigate
    title: The runner passed on an error without its reason
    keywords:
      - 'Exception while fetching side input'
      - 'Unable to read value from state'
      - 'Unable to read state'
      - 'Unable to persist state'
      - 'Failed to flush state'
      - 'Failed to finish remote bundle'
      - 'Failed to start remote bundle'
      - 'Bundle processing has failed'
      - 'Failed to close some writers'
      - 'Error while running bundle finalization'
    origin: [sdk, unknown]
    explains: [job/worker-error]
    fixes:
      - *whole-trace
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshooting-your-pipeline
    wording: recalled
    examples:
      - "java.lang.RuntimeException: Exception while fetching side input:\n\tat org.apache.beam.runners.dataflow.worker.StateFetcher.fetchSideInput(StateFetcher.java:9)"

  - id: job/no-reason
    role: symptom
    layer: fallback
    category: platform
    action: investigate
    title: The job failed, and the client was not told why
    keywords:
      - 'did not return a failure reason'
      - 'Pipeline failed for unknown reason'
      - 'failed in state FAILED: unknown error'
    fixes:
      - text: The reason is in the job's own log, not in the client's output.
        command: logclassify job {job} --project {project}
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshooting-your-pipeline
    wording: recalled
    examples:
      - 'java.lang.RuntimeException: Dataflow job 2026-03-04_01_00_07-1 terminated in state UNKNOWN but did not return a failure reason.'

  - id: job/cause-cut-off
    role: symptom
    layer: fallback
    category: code
    action: investigate
    title: An exception wraps another that is not in this text
    exception: [UserCodeException, PipelineExecutionException, InvocationTargetException, '*ExecutionException', CompletionException, UndeclaredThrowableException,
      ExceptionInInitializerError]
    bare: true
    match: '(UserCode|Execution|InvocationTarget|Completion|UndeclaredThrowable)Exception(: null)?:?\s*$|InInitializerError(: null)?\s*$'
    explains: [job/worker-error]
    fixes:
      - *whole-trace
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshooting-your-pipeline
    examples:
      - "java.lang.reflect.InvocationTargetException\n\tat com.acme.Orders.main(Orders.java:9)"
      - 'org.apache.beam.sdk.util.UserCodeException'
    counter_examples:
      - {text: "java.lang.reflect.InvocationTargetException\nCaused by: java.lang.NullPointerException", why: the cause is there}

  - id: client/interrupted
    role: symptom
    layer: fallback
    category: platform
    action: investigate
    title: Someone stopped the client, which does not stop the job
    keywords:
      - 'KeyboardInterrupt'
      - 'Command killed by keyboard interrupt'
      - 'Job is already running in Google Cloud Platform, Ctrl-C will not cancel it'
    fixes:
      - text: The program got Ctrl-C or SIGINT. If it had submitted the job, that may still be running; diagnose the job itself.
        command: logclassify job {job} --project {project}
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshooting-your-pipeline
    wording: recalled
    examples:
      - "Traceback (most recent call last):\n  File \"/src/main.py\", line 9, in run\nKeyboardInterrupt"

  - id: worker/interrupted
    role: symptom
    layer: fallback
    category: platform
    action: investigate
    title: A thread was told to stop
    exception: [InterruptedException, ClosedByInterruptException, CancellationException, CancelledError, FutureCancelledError]
    explains: [job/worker-error]
    fixes: &stopped-fixes
      - text: This follows a cancelled job, a worker that is shutting down, or a failure elsewhere in the same bundle. Look for an earlier error on that worker.
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshooting-your-pipeline
    examples:
      - "java.lang.InterruptedException: sleep interrupted\n\tat java.lang.Thread.sleep(Thread.java:9)\n\tat com.acme.Poll.process(Poll.java:9)"

  - id: worker/call-cancelled
    role: symptom
    layer: fallback
    category: platform
    action: investigate
    title: A call was cancelled by its caller
    keywords:
      - 'CANCELLED: call already cancelled'
      - 'CANCELLED: client cancelled'
      - 'CANCELLED: cancelled before receiving half close'
      - 'CANCELLED: Thread interrupted'
      - 'CANCELLED: io.grpc.Context was cancelled'
      - 'CANCELLED: Cancelled by client'
      - 'Multiplexer hanging up'
      - 'Locally cancelled by application'
      - 'context canceled'
      - 'cannot schedule new futures after'
    stream: [worker, job-message]
    unless: ['Error watching metadata']
    explains: [job/worker-error]
    fixes: *stopped-fixes
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshooting-your-pipeline
    wording: recalled
    examples:
      - 'io.grpc.StatusRuntimeException: CANCELLED: call already cancelled'
      - 'rpc error: code = Canceled desc = context canceled'
    counter_examples:
      - {text: 'Failed to watch the pod: context canceled', stream: kubelet, why: routine on a VM that stops}
