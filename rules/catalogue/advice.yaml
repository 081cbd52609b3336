# What the report says about evidence that is missing, and about pause_on_failure.
version: 1
rules:
  - id: missing/launcher-log
    role: marker
    inferred: true
    title: The launcher's output is not in the input
    fixes:
      - text: The launcher's INFO entries, where the cause is logged. Fetch them and scan again.
        command: gcloud logging read 'resource.labels.job_id="{job}" AND log_id("dataflow.googleapis.com/launcher")' --project={project} --freshness=30d --format=json > {job}-launcher.json
      - text: If a Logging exclusion dropped them, the same output is in Cloud Storage.
        command: gcloud storage cat {console_logs} | logclassify scan
        if: console_logs

  - id: missing/serial-log
    role: marker
    inferred: true
    title: The launcher VM's serial output is not in the input
    fixes:
      - text: The launcher VM's serial output, which shows a failure before the launcher starts. It is logged only if the launch request's environment sets enable_launcher_vm_serial_port_logging (enableLauncherVmSerialPortLogging in Java and REST; in the console, under Optional parameters). gcloud has no flag for it, and an organisation policy may forbid it.
        command: gcloud logging read 'resource.type="gce_instance" AND "{launcher}"' --project={project} --freshness=30d --format=json > {job}-serial.json
        unless: serial_port_policy_confirmed
      - text: The launcher VM's serial output, which shows a failure before the launcher starts. An organisation policy forbids logging it, so read it from the VM while the next launch waits.
        command: gcloud compute instances get-serial-port-output LAUNCHER_VM --project={project} --zone=ZONE
        if: serial_port_policy_confirmed

  - id: missing/worker-log
    role: marker
    inferred: true
    title: The workers' logs are not in the input
    fixes:
      - text: The rest of the job's log, with the workers' entries. Fetch it and scan again.
        command: gcloud logging read 'resource.type="dataflow_step" AND resource.labels.job_id="{job}"' --project={project} --freshness=30d --limit=20000 --format=json > {job}-log.json

  - id: missing/routine-entries
    role: marker
    inferred: true
    title: The input holds only warnings and errors
    fixes:
      - text: Entries below WARNING. This looks like an export filtered by severity, and launcher and start-up failures are logged as INFO.
        command: logclassify job {job} --project {project}

  - id: missing/all-entries
    role: marker
    inferred: true
    title: The input describes the job but holds none of its entries
    fixes:
      - text: The job's log. The input only describes the job.
        command: logclassify job {job} --project {project}

  - id: missing/dropped-entries
    role: marker
    inferred: true
    title: Workers dropped log entries
    fixes:
      - text: Entries that a worker dropped because its logging was throttled. They cannot be fetched; log less, or raise the workers' log level.

  - id: missing/unjoined-lines
    role: marker
    inferred: true
    title: Some output was too long to join into traces
    fixes:
      - text: The middle of this job's output was matched line by line, because there was too much to keep and join into traces. Scan this job's last entries alone, or read them joined.
        command: logclassify logs FILE --min-severity error

  - id: missing/item-failures
    role: marker
    inferred: true
    title: Too many work items failed to count them all
    fixes:
      - text: Only the latest 4,096 failed attempts were counted, so an item may have failed more often than shown.

  - id: pause/would-pause
    role: marker
    inferred: true
    title: pause_on_failure would have kept the job's progress
    fixes:
      - text: With {option:dataflow_service_options}=pause_on_failure, a batch job on Dataflow Shuffle pauses here and keeps its progress.

  - id: pause/would-pause-in-vain
    role: marker
    inferred: true
    title: pause_on_failure would have paused the job, to no avail
    about: It has no fixes, since the job's code and machine type could not have changed before it resumed.

  - id: pause/did-not-pause
    role: marker
    inferred: true
    title: The job failed although it had pause_on_failure
    fixes:
      - text: The job had pause_on_failure, yet it failed. In rare cases the service cannot pause a job, and its progress is lost.

  - id: pause/capacity
    role: marker
    inferred: true
    title: Quota and stock-outs do not pause a job
    fixes:
      - text: The job did not pause, because pause_on_failure does not act on quota errors or stock-outs.

  - id: pause/streaming
    role: marker
    inferred: true
    title: Streaming jobs cannot pause
    fixes:
      - text: The job did not pause, because pause_on_failure is for batch jobs only.

  - id: pause/no-shuffle
    role: marker
    inferred: true
    title: Only jobs on Dataflow Shuffle can pause
    fixes:
      - text: The job did not pause, because pause_on_failure needs Dataflow Shuffle, which this job turned off.

  - id: pause/resume
    role: marker
    inferred: true
    title: Resuming can help
    fixes:
      - text: The cause is outside the job. Fix it, then resume; finished work is kept, and each item gets four more attempts. This needs gcloud 580 or later.
        command: &resume gcloud dataflow jobs resume {job} --region={region} --project={project}

  - id: pause/relaunch
    role: marker
    inferred: true
    title: Resuming cannot help
    fixes:
      - text: "This cannot be undone: cancel the job, then make the fix and relaunch. A paused job's code and machine type are frozen, so it would fail again."
        command: gcloud dataflow jobs cancel {job} --region={region} --project={project}

  - id: pause/still-pausing
    role: marker
    inferred: true
    title: The job is still pausing
    fixes:
      - text: The job is still pausing, and cannot be resumed until its state is JOB_STATE_PAUSED. Check the state, then diagnose it again.
        command: gcloud dataflow jobs describe {job} --region={region} --project={project} --format='value(currentState)'

  - id: pause/by-hand
    role: marker
    inferred: true
    title: The job is paused, and these entries show no failure
    fixes:
      - text: Nothing here made the job pause, so it was probably paused by hand. Resume it when you are ready. This needs gcloud 580 or later.
        command: *resume

  - id: pause/cause-unknown
    role: marker
    inferred: true
    title: It is not known whether resuming can help
    fixes:
      - text: Resuming helps only if the cause is outside the job, such as a permission or a service that was down. If so, fix it and resume. This needs gcloud 580 or later.
        command: *resume

  - id: pause/expiry
    role: marker
    inferred: true
    title: A paused job is cancelled when its time is up
    fixes:
      - text: Unless it is resumed, the job is due to be cancelled at {expires}.
      - &assumed
        text: That assumes the default of 7 days. The job's pause_duration shows only in its full description (--full).
        if: assumed

  - id: pause/expired
    role: marker
    inferred: true
    title: A paused job's time is up
    fixes:
      - text: The pause was due to expire at {expires}, so the job may have been cancelled. Check its state first; a cancelled job can only be relaunched.
        command: gcloud dataflow jobs describe {job} --region={region} --project={project} --format='value(currentState)'
      - *assumed

  - id: pause/pause-now
    role: marker
    inferred: true
    title: Pausing would save the remaining attempts
    fixes:
      - text: A fault outside the job is using up its attempts. Pause it while you fix that; resuming resets the counts. This needs gcloud 580 or later.
        command: gcloud dataflow jobs pause {job} --region={region} --project={project}

  - id: advice/last
    role: marker
    inferred: true
    title: What goes after the fixes of every cause
    about: Its expressions are applied to the whole message, with its stack. They find the Beam version in a frame's jar or path, and the known issues that only a stack shows.
    extract:
      - '(?:\[beam-(?:sdks|runners)-[a-z-]+-|packages/apache_beam-|apache/beam/sdks/v2@v)(?P<sdk_version>2\.\d+\.\d+)'
      - 'Operation ongoing(?s:.*)(?P<jdbc_connection>io\.jdbc\.JdbcIO\S*getConnection)'
      - 'Operation ongoing(?s:.*)(?P<change_stream>io\.gcp\.spanner\.changestreams)'
      - 'NoClassDefFoundError(?s:.*)(?P<spanner_class>com[./]google[./](?:cloud[./])?spanner)'
      - '(?P<bucket_lookup>storage\.buckets\.get\b)'
      - '(?P<batching>GroupIntoBatches)'
      - '(?P<build_isolation>[Ii]nstall(?:ing)? build dependencies)'
      - 'No module named .(?P<beam_extra>hdfs|redis|crcmod)\b'
      - '(?P<stalled_step>Operation ongoing)'
      - 'Error applying UDF(?s:.*)python_callable\.py(?s:.*)File "<string>", line (?P<udf_line>\d+)'
    fixes:
      - {text: 'The error came from line {udf_line} of the UDF.', if: udf_line}
      - {text: "This may be Beam's issue 30679, in which long jobs stall on a lock. Upgrade to 2.56 or later.", sdk: python, if: stalled_step sdk_version, from: '2.53', fixed: '2.56'}
      - {text: "This may be Beam's issue 34058, in which JdbcIO hangs getting a connection. Upgrade to 2.64 or later.", if: jdbc_connection, fixed: '2.64'}
      - {text: "This may be Beam's issue 36470, in which change stream reads stick. Upgrade to 2.69 or later.", if: change_stream, from: '2.67', fixed: '2.69'}
      - {text: "This may be Beam's issue 34452, a clash of SpannerIO with Protobuf 4. Upgrade to 2.65 or later.", if: spanner_class, from: '2.63', fixed: '2.65'}
      - {text: "This may be Beam's issue 28398, in which reads and writes also look up the bucket. Upgrade to 2.55 or later.", sdk: python, if: bucket_lookup sdk_version, from: '2.53', fixed: '2.55'}
      - {text: "This may be Beam's issue 35062, which breaks GroupIntoBatches in streaming. Upgrade to 2.66 or later, or set --pickle_library=dill.", sdk: python, if: batching sdk_version, from: '2.65', fixed: '2.66'}
      - {text: "pip downloads build tools to build a source package, so workers with no internet fail. Add --experiments=pip_no_build_isolation (Beam 2.72 or later).", sdk: python, if: build_isolation sdk_version, from: '2.69'}
      - {text: "Beam no longer installs {beam_extra} by default. Ask for the extra that you use: apache-beam[hadoop], [redis] or [tfrecord].", if: beam_extra, from: '2.70'}
