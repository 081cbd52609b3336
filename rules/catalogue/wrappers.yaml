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

  - id: unknown/error
    role: symptom
    action: investigate
    inferred: true
    title: An error that no rule recognises
    about: Errors that no rule or family matches are grouped by their text, with ids and numbers masked.
    fixes:
      - text: Read the log around this entry. If your team knows this error, write a rule for it and pass it with --rules.
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshooting-your-pipeline
