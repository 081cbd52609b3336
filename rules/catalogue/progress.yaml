# Markers: how far a launch or a job got, how it ended, and what kind of job it is.
version: 1
rules:
  - id: progress/launcher-announced
    role: marker
    title: The service picked up the launch and is starting its VM
    marks: [vm-started]
    keywords: ['Console log from launcher will be available at']
    extract: ['(?P<console_logs>gs://\S+/console_logs)']
    wording: seen
    examples:
      - text: 'Console log from launcher will be available at gs://acme-staging/template_launches/x/console_logs.'
        values: {console_logs: 'gs://acme-staging/template_launches/x/console_logs'}

  - id: progress/image-pulling
    role: marker
    title: The launcher VM is pulling an image
    marks: [image-pulling]
    stream: [launcher, serial]
    keywords: ['Pulling from ', 'Pulling fs layer', 'Pulling image', 'Unable to find image…locally']
    wording: recalled
    examples: ['latest: Pulling from acme/templates/orders']

  - id: progress/image-pulled
    role: marker
    title: The launcher VM pulled an image
    marks: [image-pulled]
    stream: [launcher, serial]
    keywords: ['Downloaded newer image for', 'Image is up to date for']
    wording: recalled
    examples: ['Status: Downloaded newer image for europe-docker.pkg.dev/acme/templates/orders:7']

  - id: progress/launcher-started
    role: marker
    title: The template launcher started
    marks: [launcher-started]
    keywords: ['Started template launcher']
    clears: [container/pull-failed, container/registry-down]
    wording: seen
    examples: ['Started template launcher.']

  - id: progress/dependencies-staging
    role: marker
    title: pip is downloading or building packages
    marks: [dependencies-staging, python]
    stream: [launcher, serial]
    keywords:
      - 'Building wheel for'
      - 'Building wheels for collected packages'
      - 'Installing build dependencies'
      - 'Getting requirements to build wheel'
      - 'Preparing metadata ('
      - 'Preparing wheel metadata'
      - 'Collecting apache-beam'
      - 'Collecting apache_beam'
      - 'Collecting pyarrow'
      - 'Collecting …(from -r'
      - 'Downloading ….tar.gz'
      - 'Downloading ….whl'
      - 'pip is looking at multiple versions of'
    unless: ["finished with status 'error'", 'did not run successfully']
    wording: seen
    examples: ['  Building wheel for pyarrow (pyproject.toml): started']

  - id: progress/pip-started
    role: marker
    title: The launch ran pip
    marks: [dependencies-staging, python]
    stream: [launcher, serial]
    keywords: ['Executing command: [', 'Executing: pip']
    match: "(?i)pip3?'?,? '?(?:download|install)"
    wording: seen
    examples: ["INFO:root:Executing command: ['/usr/bin/python', '-m', 'pip', 'download', '-r', '/template/requirements.txt']"]
    counter_examples:
      - {text: "Executing command: ['/usr/bin/python', 'setup.py', 'sdist']", why: not pip}

  - id: progress/dependencies-staged
    role: marker
    title: pip finished
    marks: [dependencies-staged]
    stream: [launcher, serial]
    keywords: ['Successfully installed ', 'Successfully downloaded ', 'Completed GCS upload to']
    clears: [deps/build-failed, deps/no-distribution]
    wording: seen
    examples: ['Successfully installed acme-utils-1.2.0']

  - id: progress/python-running
    role: marker
    title: The launcher ran the Python program
    marks: [program-running, python]
    keywords: ['Executing: python']
    wording: seen
    examples: ['Executing: python /template/main.py --runner=DataflowRunner']

  - id: progress/java-running
    role: marker
    title: The launcher ran the Java program
    marks: [program-running, java]
    keywords: ['Executing: java']
    wording: seen
    examples: ['Executing: java -cp /template/* com.acme.Main']

  - id: progress/binary-running
    role: marker
    title: The launcher ran the program
    marks: [program-running]
    stream: [launcher, serial]
    keywords: ['Executing: /']
    wording: recalled
    examples: ['Executing: /template/pipeline --runner=dataflow']

  - id: progress/graph-written
    role: marker
    title: The program built the job graph
    marks: [graph-written]
    keywords: ['Template successfully created', 'A template was just created at location']
    wording: seen
    examples: ['[main] INFO org.apache.beam.runners.dataflow.DataflowRunner - Template successfully created.']

  - id: progress/job-submitted
    role: marker
    title: The program submitted a job itself
    keywords: ['Created job with id', 'Submitted job: ', 'To access the Dataflow monitoring console']
    wording: seen
    examples: ['INFO:apache_beam.runners.dataflow.internal.apiclient:Created job with id: [2026-03-04_01_00_07-1]']

  - id: progress/local-runner
    role: marker
    title: The program ran the pipeline on a local runner
    stream: [launcher, serial]
    keywords: ['Executing pipeline using the default runner: DirectRunner', 'Running pipeline with DirectRunner', 'fn_api_runner.translations:====']
    wording: seen
    examples: ['INFO:root:Missing pipeline option (runner). Executing pipeline using the default runner: DirectRunner.']

  - id: progress/launched
    role: marker
    title: The launch succeeded
    stream: ['launcher', 'serial', 'job-message']
    marks: [launched, result-written]
    keywords: ['Template launch successful']
    wording: recalled
    examples: ['Template launch successful.']

  - id: progress/job-created
    role: marker
    title: The job exists, so its launch succeeded
    stream: ['job-message']
    marks: [launched]
    keywords: ['Worker configuration: ']
    wording: seen
    examples: ['Worker configuration: n1-standard-1 in europe-west1-b.']

  - id: progress/workers-started
    role: marker
    title: Workers started
    stream: ['job-message']
    marks: [launched]
    keywords: ['Workers have started successfully', 'All workers have finished the startup processes']
    clears: [pool/*, quota/compute, quota/external-ips, quota/compute-api-warming, net/ip-space, gpu/quota]
    wording: seen
    examples: ['Workers have started successfully.']

  - id: progress/workers-ready
    role: marker
    title: All workers began to receive work
    stream: ['job-message']
    keywords: ['began to receive work requests']
    clears: [container/pull-failed, container/registry-down, container/pull-rate-limit, container/crash-loop]
    wording: seen
    examples: ['All workers have finished the startup processes and began to receive work requests.']

  - id: progress/done
    role: marker
    title: The job succeeded
    stream: ['job-message']
    marks: [done]
    keywords: ['Executing success step', 'is in state JOB_STATE_DONE', 'finished with status DONE', 'currentState: JOB_STATE_DONE', 'state: JOB_STATE_DONE']
    wording: seen
    examples: ['Executing success step success12']

  - id: progress/cancelled
    role: marker
    title: The job was cancelled
    stream: ['job-message']
    marks: [cancelled]
    keywords: ['Cancel request is committed for workflow job', 'is in state JOB_STATE_CANCELLED', 'finished with status CANCELLED']
    wording: seen
    examples: ['Cancel request is committed for workflow job: 2026-03-04_01_00_07-1.']

  - id: progress/draining
    role: marker
    title: A drain has begun
    stream: ['job-message']
    marks: [draining, streaming]
    keywords: ['Drain request is committed for workflow job', 'is in state JOB_STATE_DRAINING']
    wording: recalled
    examples: ['Drain request is committed for workflow job: 2026-03-04_01_00_07-1.']

  - id: progress/workers-stopped
    role: marker
    title: The workers have stopped
    stream: ['job-message']
    marks: [workers-stopped]
    keywords: ['Worker pool stopped']
    wording: seen
    examples: ['Worker pool stopped.']

  - id: progress/drained
    role: marker
    title: The job was drained
    stream: ['job-message']
    marks: [drained, streaming]
    keywords: ['is in state JOB_STATE_DRAINED', 'finished with status DRAINED']
    wording: seen
    examples: ['Job 2026-03-04_01_00_07-1 is in state JOB_STATE_DRAINED']

  - id: progress/updated
    role: marker
    title: An update replaced the job
    stream: ['job-message']
    marks: [updated, streaming]
    keywords: ['is in state JOB_STATE_UPDATED', 'finished with status UPDATED', 'has been updated and is running as the new job with id']
    wording: seen
    examples: ['Job 2026-03-04_01_00_07-1 is in state JOB_STATE_UPDATED']

  - id: progress/stage-finished
    role: marker
    title: A stage is no longer running
    stream: ['job-message']
    marks: [stage-finished]
    keywords: ['Finished operation']
    extract: ['Finished operation (?P<stage>.+)']
    wording: seen
    examples:
      - {text: 'Finished operation Read+Parse', values: {stage: Read+Parse}}

  - id: progress/sdk-version
    role: marker
    title: The job's Beam version
    marks: [describes]
    keywords: ['Dataflow SDK version: ', 'Apache Beam SDK version', 'cloud-dataflow/v1beta3/beam']
    extract: ['(?:SDK version:? |cloud-dataflow/v1beta3/beam[\w.-]*:)(?P<sdk_version>2\.\d+\.\d+)']
    wording: seen
    examples:
      - {text: 'INFO: Dataflow SDK version: 2.61.0', values: {sdk_version: 2.61.0}}

  - id: progress/streaming
    role: marker
    title: The job is a streaming job
    marks: [streaming]
    keywords: ['Running job using Streaming Engine', 'Streaming Engine auto-enabled', 'Executing as part of a streaming', 'into streaming Read/Write steps', 'Expanding GroupByKey operations into streaming']
    wording: recalled
    examples: ['Running job using Streaming Engine']

  - id: progress/python-sdk
    role: marker
    title: The job uses the Python SDK
    marks: [python]
    keywords: ['Python sdk harness starting', 'Launching Python template', 'Initialize Python template', 'python failed with exit status', 'INFO:apache_beam.']
    wording: seen
    examples: ['Python sdk harness starting.']

  - id: progress/java-sdk
    role: marker
    title: The job uses the Java SDK
    marks: [java]
    keywords: ['Launching Java template', 'Initialize Java template', 'java failed with exit status']
    wording: seen
    examples: ['java failed with exit status 1']

  - id: progress/go-sdk
    role: marker
    title: The job uses the Go SDK
    marks: [go]
    keywords: ['Launching Go template', 'Initialize Go template', 'flag provided but not defined']
    wording: recalled
    examples: ['Launching Go template.']
