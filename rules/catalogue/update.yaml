# Updating, replacing, stopping and archiving jobs.
version: 1
rules:
  - id: update/incompatible
    role: cause
    category: config
    action: fix-pipeline
    title: The new job is not compatible with the running one
    about: The update is refused and the old job keeps running.
    keywords:
      - 'The new job is not compatible with'
      - 'The original job has not been aborted'
      - 'failed the compatibility check'
      - 'job compatibility check failed'
    unless: ['The Coder or type for step', 'is missing steps']
    fixes:
      - text: The old job is still running. Undo the change that the message names, if you can.
      - text: If only the Beam version changed, set {option:update_compatibility_version} to the old version.
        sdk: [python, java]
      - text: 'This cannot be undone: as a last resort, drain the old job, which closes its open windows early, and start the new one without --update.'
        command: gcloud dataflow jobs drain OLD_JOB_ID --project={project} --region={region}
    link: https://docs.cloud.google.com/dataflow/docs/guides/updating-a-pipeline
    wording: seen
    examples:
      - 'Workflow failed. Causes: The new job is not compatible with 2026-01-05_03_10_11-42. The original job has not been aborted., The stage that used to contain the steps Window, Sum has changed.'

  - id: update/coder-changed
    role: cause
    category: config
    action: fix-pipeline
    title: The update changes a step's coder or type
    keywords: ['The Coder or type for step…has changed']
    extract: ['The Coder or type for step (?P<name>.+?) has changed']
    explains: [update/incompatible]
    fixes:
      - text: The old job is still running. Restore the element type of {name}, if you can.
      - text: If only the Beam version changed, set {option:update_compatibility_version} to the old version.
        sdk: [python, java]
      - text: 'This cannot be undone: as a last resort, drain the old job, which closes its open windows early, and start the new one without --update.'
        command: gcloud dataflow jobs drain OLD_JOB_ID --project={project} --region={region}
    link: https://docs.cloud.google.com/dataflow/docs/guides/updating-a-pipeline
    wording: seen
    examples:
      - text: 'The new job is not compatible with 2026-01-05_03_10_11-42. The original job has not been aborted., The Coder or type for step SumByShop/GroupByKey has changed.'
        values: {name: SumByShop/GroupByKey}

  - id: update/missing-steps
    role: cause
    category: config
    action: fix-pipeline
    title: The update renames or removes steps
    keywords:
      - 'The new job is missing steps'
      - 'job is not compatible…is missing steps'
      - 'please specify them with the update command'
      - 'Invalid transform name mapping'
    explains: [update/incompatible]
    marks: [own-advice]
    fixes:
      - text: Map each old step name to its new one with {option:transform_name_mapping}, or to an empty string if the step is gone. The old job is still running.
    link: https://docs.cloud.google.com/dataflow/docs/guides/updating-a-pipeline
    wording: seen
    examples:
      - 'The new job is not compatible with 2026-01-05_03_10_11-42. The original job has not been aborted., The new job is missing steps Enrich/GroupByKey. If these steps have been renamed or deleted, please specify them with the update command.'

  - id: update/unstable-names
    role: cause
    category: code
    action: fix-pipeline
    title: Some steps have no unique names
    keywords:
      - 'Pipeline update will not be possible because the following transforms do not have stable unique names'
    fixes:
      - text: 'Give each listed step a name of its own: apply("Name", transform).'
    link: https://docs.cloud.google.com/dataflow/docs/guides/updating-a-pipeline
    wording: seen
    examples:
      - 'java.lang.IllegalStateException: Pipeline update will not be possible because the following transforms do not have stable unique names: ParDo(Anonymous)2.'

  - id: update/not-updatable
    role: cause
    category: platform
    action: fix-pipeline
    title: The running job cannot be updated in place
    keywords: ['produced a job graph that is not updatable']
    fixes:
      - text: 'This cannot be undone: drain the old job, which closes its open windows early, and start the new one without --update.'
        command: gcloud dataflow jobs drain OLD_JOB_ID --project={project} --region={region}
    link: https://docs.cloud.google.com/dataflow/docs/guides/updating-a-pipeline
    wording: seen
    examples:
      - 'The update of acme-orders produced a job graph that is not updatable.'

  - id: update/no-target
    role: cause
    category: config
    action: fix-pipeline
    title: There is no running job to update
    keywords:
      - 'No running job found with name'
      - 'has already been updated into job id'
      - 'Could not find running job named'
      - 'DataflowJobAlreadyUpdatedException'
      - 'Could not find an active job with name'
      - 'No active job with name'
      - 'job to be updated…is not running'
    fixes:
      - text: Check the name, project and region of the running job. If none is running, launch without --update.
        command: gcloud dataflow jobs list --project={project} --region={region} --status=active
    link: https://docs.cloud.google.com/dataflow/docs/guides/updating-a-pipeline
    wording: seen
    examples:
      - "ValueError: No running job found with name 'acme-orders'"
      - 'java.lang.IllegalArgumentException: Could not find running job named acme-orders'

  - id: update/batch-job
    role: cause
    category: config
    action: fix-pipeline
    title: A batch job cannot be updated or drained
    keywords:
      - 'Job has type BATCH'
      - 'Only streaming jobs can be updated'
      - 'Batch jobs cannot be drained'
      - 'Drain is not supported for batch'
      - 'Cannot update a batch job'
    fixes:
      - text: Start a new job instead of updating this one, and cancel rather than drain it. In Terraform, replace the resource and set on_delete to "cancel".
    link: https://docs.cloud.google.com/dataflow/docs/guides/updating-a-pipeline
    wording: seen
    examples:
      - "The workflow could not be created. Causes: (c01d): Cannot perform operation 'reload' on Job: 2026-01-05_03_10_11-42. Job has type BATCH."

  - id: update/setting-changed
    role: cause
    category: config
    action: fix-pipeline
    title: The update changes a setting that is fixed for the job
    keywords:
      - 'Updating a pipeline to use Streaming Engine'
      - 'Cannot update a job to a different'
      - 'update is not allowed to change'
      - 'Changing the zone…is not supported'
      - 'Cannot change the worker zone'
      - 'Cannot enable or disable Streaming Engine'
    fixes:
      - text: Keep the old job's zone, Streaming Engine and runner settings, or drain it and start the new job without --update.
    link: https://docs.cloud.google.com/dataflow/docs/guides/updating-a-pipeline
    wording: recalled
    examples:
      - 'The workflow could not be created. Causes: (c01d): Cannot update a job to a different zone.'

  - id: update/wrong-state
    role: cause
    category: config
    action: investigate
    title: The job's state does not allow this request
    layer: fallback
    keywords: ['Workflow modification failed', 'Job has terminated in state']
    unless: ['Job has type BATCH']
    fixes:
      - text: Check the job's state. A job that is starting must be running before you drain or update it, one that has ended cannot be stopped, and only one that has ended can be archived.
        command: gcloud dataflow jobs describe {job} --project={project} --region={region} --format='value(currentState)'
    link: https://docs.cloud.google.com/dataflow/docs/guides/stopping-a-pipeline
    wording: seen
    examples:
      - '(51b0): Workflow modification failed. Causes: (51b1): Operation cancel not allowed for job 2026-01-05_03_10_11-42. Job has terminated in state SUCCESS.'

  - id: update/job-ended
    role: cause
    category: config
    action: investigate
    title: The job has ended, or is already stopping
    keywords: ["Cannot perform operation '…' on Job"]
    unless: ['Job has type BATCH']
    fixes:
      - text: Check its state. A job that has ended needs no cancel or drain; in Terraform, refresh the state or remove the job from it.
        command: gcloud dataflow jobs describe {job} --project={project} --region={region} --format='value(currentState)'
    link: https://docs.cloud.google.com/dataflow/docs/guides/stopping-a-pipeline#cancel
    wording: recalled
    examples:
      - "Error 400: Workflow modification failed. Causes: Cannot perform operation 'drain' on Job: 2026-01-05_02_00_00-77, failedPrecondition"

  - id: update/job-not-found
    role: cause
    category: config
    action: fix-pipeline
    title: Dataflow has no such job in this project and region
    keywords:
      - 'Information about job…could not be found in our system'
      - 'Please double check the id is correct'
    fixes:
      - text: "Pass the job's own region: gcloud, Airflow and the client libraries look in us-central1 unless told otherwise."
        command: gcloud dataflow jobs list --project={project} --filter=id={job}
    link: https://docs.cloud.google.com/dataflow/docs/guides/using-command-line-intf
    wording: recalled
    examples:
      - '(2f6c): Information about job 2026-01-05_03_10_11-42 could not be found in our system. Please double check the id is correct.'

  - id: replace/duration-missing
    role: cause
    category: config
    action: fix-pipeline
    title: A parallel replacement lacks a valid duration
    keywords:
      - 'requires you to set the parallel_replace_job_min_parallel_pipelines_duration'
      - 'requires you to set the parallel_replace_job_max_stop_duration'
      - 'An invalid duration string…is set for'
    extract: ['(?P<name>parallel_replace_job_\w+_duration)']
    fixes:
      - text: Set the service option {name} to a duration such as 10m, of at most 31 days.
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-streaming-upgrade
    wording: seen
    examples:
      - text: 'The parallel replace job feature requires you to set the parallel_replace_job_max_stop_duration service option.'
        values: {name: parallel_replace_job_max_stop_duration}

  - id: replace/target-missing
    role: cause
    category: config
    action: fix-pipeline
    title: A parallel replacement does not name a running job
    keywords:
      - 'requires you to set either the parallel_replace_job_id'
      - 'The parallel replace job id…was not found'
      - 'The parallel replace job name…was not found'
      - 'parallel replace job…is not in a active state'
      - 'parallel replace job…is not in an active state'
      - 'The parallel replace job must be a streaming job'
      - 'must point to a job with name'
    fixes:
      - text: Set either parallel_replace_job_id or parallel_replace_job_name to a running streaming job. If there is none, launch without them.
        command: gcloud dataflow jobs list --project={project} --region={region} --status=active
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-streaming-upgrade
    wording: seen
    examples:
      - 'The parallel replace job name acme-orders was not found.'

  - id: replace/needs-engine
    role: cause
    category: config
    action: fix-pipeline
    title: A parallel replacement needs Streaming Engine
    keywords: ['Parallel replace job is only supported for Streaming Engine']
    fixes:
      - text: Launch with {option:enable_streaming_engine}.
        sdk: [python, java]
      - text: Check that the job which it replaces is a streaming job on Streaming Engine too.
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-streaming-upgrade
    wording: seen
    examples:
      - 'Parallel replace job is only supported for Streaming Engine.'

  - id: replace/too-soon
    role: cause
    category: config
    action: retry
    title: The replacement came too soon after the last job
    keywords: ['The new parallel replace job must start after']
    fixes:
      - text: Wait two minutes and launch again.
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-streaming-upgrade
    wording: seen
    examples:
      - 'The new parallel replace job must start after 2026-01-05T03:12:11Z.'

  - id: archive/bad-value
    role: cause
    category: config
    action: fix-pipeline
    title: The request to archive the job is malformed
    keywords:
      - 'user_display_properties.archived…no value is provided'
      - 'Archived display property can only be set to'
      - 'Cannot update both state and mask'
    fixes:
      - text: Send "true" or "false" for archived together with its update mask, and change the job's state in a separate request.
      - text: 'This cannot be undone: gcloud archives a job with the right request.'
        command: gcloud dataflow jobs archive {job} --project={project} --region={region}
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors
    wording: seen
    examples:
      - 'INVALID_ARGUMENT: Cannot update both state and mask.'

  - id: archive/pipeline-file-gone
    role: cause
    category: config
    action: fix-environment
    title: The job's staged pipeline file was deleted
    keywords: ['No such object:…pipeline.pb']
    fixes:
      - text: Keep the staging folder for as long as its jobs and classic templates are in use; check the bucket's life-cycle rules. To run the job, stage it again.
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors
    wording: seen
    examples:
      - 'No such object: acme-stage/staging/acme-etl.1767582611/pipeline.pb'
