# Jobs that run on, and ends that are not failures.
version: 1
rules:
  - id: streaming/key-failed
    role: marker
    title: The legacy Java worker failed the work for one key
    marks: [key-failed, streaming]
    keywords: ['Execution of work for computation']
    extract: ["for computation '(?P<computation>[^' ]+)' (?:on|for) (?:sharding )?key '(?P<work_key>.*?)' failed"]
    wording: seen
    examples:
      - text: "Execution of work for computation 'P4' on sharding key '-8812' failed with uncaught exception. Work will be retried locally."
        values: {computation: P4, work_key: '-8812'}

  - id: streaming/poison
    role: marker
    inferred: true
    title: The same work fails again and again
    fixes:
      - text: The work for key {work_key} in computation {computation} fails every time.
        if: work_key
      - text: Work fails for {keys} keys or more, so it is not one bad record.
        if: keys
      - text: A streaming job retries failed work for ever. It will not fail or recover by itself, and a drain cannot finish while this goes on.
      - text: 'To lose nothing, update the job: launch it again under the same name with --update, and with a fix or a dead-letter output for such records.'
      - text: 'This cannot be undone: cancel the job instead. That loses its state and the records in flight; unacknowledged messages stay in a subscription that you made.'
        command: gcloud dataflow jobs cancel {job} --project={project} --region={region}

  - id: streaming/waiting
    role: marker
    inferred: true
    title: Work fails again and again for a reason outside the job
    fixes:
      - text: The work for key {work_key} in computation {computation} fails every time.
        if: work_key
      - text: A streaming job retries failed work for ever, so it catches up by itself once the cause is gone. Until then it falls behind, and a drain cannot finish.
      - text: If the cause cannot be removed, update the job with a fix or a dead-letter output, which loses nothing. To cancel it loses its state and the records in flight.

  - id: ending/cancelled
    role: marker
    inferred: true
    title: The job was cancelled
    fixes:
      - {text: 'The job was cancelled by {stopped_by}. That is not a failure.', if: stopped_by}
      - {text: 'The job was cancelled. That is not a failure.', unless: stopped_by}

  - id: ending/drained
    role: marker
    inferred: true
    title: The job was drained
    fixes:
      - {text: 'The job was drained by {stopped_by}. That is not a failure.', if: stopped_by}
      - {text: 'The job was drained. That is not a failure.', unless: stopped_by}

  - id: ending/updated
    role: marker
    inferred: true
    title: The job was replaced
    fixes:
      - {text: 'An update replaced the job with {replaced_by}. That is not a failure.', if: replaced_by}
      - {text: 'An update replaced the job. That is not a failure.', unless: replaced_by}
      - {text: 'It was asked for by {stopped_by}.', if: stopped_by}

  - id: ending/stopped-by
    role: marker
    title: The audit log says who asked for the job to stop
    marks: [describes]
    keywords: ['dataflow.jobs.cancel called by', 'dataflow.jobs.updateContents called by', 'For the job that replaced it: dataflow.jobs.create called by']
    extract: ['called by (?P<stopped_by>\S+)']
    wording: recalled
    examples:
      - {text: 'dataflow.jobs.cancel called by ops@example.com', values: {stopped_by: ops@example.com}}
