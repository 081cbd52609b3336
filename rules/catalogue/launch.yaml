# Flex Template launches: what the launcher and the API say, and the silent causes of a polling timeout.
version: 1
rules:
  - id: launch/failed
    role: symptom
    category: code
    action: investigate
    title: The template launch failed
    about: The launcher cannot tell the severity of plain output, so the real cause is logged before this message, as INFO.
    marks: [launch-failed]
    keywords: ['Error occurred in the launcher container']
    fixes:
      - text: The cause is in the launcher's INFO entries just before this message.
      - text: 'To have the launcher log true severities, print one JSON object a line: {"message": "...", "severity": "ERROR"}. In Java, a Logback JSON appender does that.'
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-templates
    wording: seen
    examples: ['Error occurred in the launcher container: Template launch failed. See console logs.']

  - id: launch/console-logs
    role: symptom
    layer: fallback
    category: code
    action: investigate
    title: The launcher points to its console log
    marks: [launch-failed]
    keywords: ['Template launch failed. See console logs']
    unless: ['Error occurred in the launcher container']
    fixes:
      - text: The cause is in the launcher's INFO entries. Print logs as JSON, with "message" and "severity", to have them logged at their true severity.
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-templates
    wording: seen
    examples: ['Template launch failed. See console logs.']

  - id: launch/program-exit
    role: symptom
    layer: fallback
    category: code
    action: investigate
    title: The pipeline program exited with an error
    marks: [launch-failed, exited]
    keywords: ['Template launch failed: exit status', 'Template launch failed: signal', 'failed with exit status']
    stream: [launcher, serial, job-message]
    match: '(?i)Template launch failed|(?:python[\d.]*|java|pip|/\S+) failed with exit status'
    fixes:
      - text: Read the program's last output before this line. Running it in the template's image with the same options shows the same error.
      - text: Print logs as JSON, with "message" and "severity", to have the launcher log them at their true severity.
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-templates
    wording: seen
    examples: ['python failed with exit status 1', 'Error: Template launch failed: exit status 2']
    counter_examples:
      - {text: "error: command 'gcc' failed with exit status 1", why: a compiler that pip ran}

  - id: launch/killed
    role: cause
    layer: fallback
    category: resource
    action: fix-pipeline
    title: The pipeline program was killed, probably for lack of memory
    keywords: ['Template launch failed: signal: killed', 'Template launch failed: exit status 137', 'failed with signal: killed', 'failed with exit status 137']
    fixes:
      - text: Load less data while building the pipeline, or launch with a larger --launcher-machine-type.
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-templates
    wording: recalled
    examples: ['Error: Template launch failed: signal: killed']

  - id: launch/exception-header
    role: symptom
    layer: fallback
    category: code
    action: investigate
    title: The Java program threw an exception
    keywords: ['see consecutive INFO logs for details']
    fixes:
      - text: The exception is in the launcher's INFO entries that follow this one.
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-templates
    wording: seen
    examples: ['Exception in thread "main" ; see consecutive INFO logs for details.']

  - id: launch/service-unit-failed
    role: symptom
    layer: fallback
    category: platform
    action: investigate
    title: The launcher's container stopped with an error
    keywords: ['cloudservice.service: Main process exited', 'cloudservice.service: Failed with result', 'cloudservice.service: Control process exited']
    fixes:
      - text: Look at the launcher's entries before this one, for an error from Docker or from the program.
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-templates
    wording: seen
    examples: ["cloudservice.service: Failed with result 'exit-code'."]

  - id: launch/vm-start-failed
    role: symptom
    category: platform
    action: investigate
    title: The launcher VM could not be started
    marks: [launch-failed, no-launcher]
    keywords: ['Failed to start the VM, launcher-', 'Failed to start the launcher VM']
    fixes:
      - text: The text after "reason:" is Compute Engine's answer. No launcher or serial log exists for this launch.
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-templates
    wording: seen
    examples: ['Failed to start the VM, launcher-202603040100071, used for launching because of status code: UNKNOWN, reason: Unknown error.']

  - id: launch/stockout
    role: cause
    category: quota
    action: retry
    title: The zone has no room for the launcher VM
    explains: [pool/stockout]
    keywords: ['ZONE_RESOURCE_POOL_EXHAUSTED', 'does not have enough resources available']
    with: ['Failed to start the VM, launcher-', 'Failed to start the launcher VM']
    fixes:
      - text: Launch again later, or now with another --launcher-machine-type. Do not fix the zone, so that the service can pick one with room.
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-templates
    wording: seen
    examples:
      - 'Failed to start the VM, launcher-202603040100071, used for launching because of status code: UNAVAILABLE, reason: ZONE_RESOURCE_POOL_EXHAUSTED.'

  - id: launch/polling-timeout
    role: symptom
    category: stall
    action: investigate
    title: The launcher wrote no result in time
    about: The service waits about 12 minutes for the launcher's result file. Many causes look the same here, so the report ranks suspects by how far the launch got.
    marks: [launch-failed]
    keywords: ['Timeout in polling']
    extract: ['result file:? (?P<result_file>gs://\S*[^\s.])', 'Image URL: (?P<image>\S*[^\s.])']
    fixes:
      - text: Check the template's own files for the silent causes.
        command: docker inspect {image} | logclassify check - requirements.txt metadata.json
      - text: Make sure that {account} can read and write {result_file} and read the image.
      - text: If this template has launched before, launch it again, since the fault may have passed.
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors#timeout-polling
    wording: seen
    examples:
      - text: "Timeout in polling result file: gs://acme-staging/template_launches/x/operation_result.\nService account: etl@acme.iam.gserviceaccount.com\nImage URL: gcr.io/acme/orders:7"
        values: {result_file: 'gs://acme-staging/template_launches/x/operation_result', account: etl@acme.iam.gserviceaccount.com, image: 'gcr.io/acme/orders:7'}

  - id: launch/job-file-unreadable
    role: cause
    layer: fallback
    category: config
    action: fix-pipeline
    title: The program wrote no job file, so an option was overridden
    about: The launcher tells the program where to write the job graph. If the code or the metadata replaces the launcher's options, the file never appears, and a job that is not from the template may start.
    marks: [launch-failed]
    keywords: ['Failed to read the job file']
    fixes: &keep-options
      - &keep-java-options
        text: 'Do not set these in the code or in metadata.json: runner, project, jobName, templateLocation, region.'
        sdk: java
      - &keep-other-options
        text: 'Do not set these in the code or in metadata.json: runner, project, job_name, template_location, region.'
        sdk: [python, go]
      - &check-metadata
        text: Pass the program's unknown arguments on to the pipeline options, make sure that it runs the pipeline, and check the metadata.
        command: logclassify check metadata.json
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-templates#read-job-file
    wording: seen
    examples:
      - 'Failed to read the job file : gs://acme-staging/template_launches/x/job_object with error message: (1f2e): Unable to open template file: gs://acme-staging/template_launches/x/job_object..'

  - id: launch/result-file-missing
    role: cause
    layer: fallback
    category: config
    action: fix-pipeline
    title: The launch left no result file, so an option was probably overridden
    about: As with the job file, the usual reason is that the code or the metadata replaces the launcher's options. A launcher that may not write to the bucket, or is not root, leaves no file either.
    marks: [launch-failed]
    keywords: ['Failed to read the result file']
    with: ['Unable to open template file']
    fixes:
      - *keep-java-options
      - *keep-other-options
      - *check-metadata
      - text: If those are untouched, check that the image runs as root and that the launcher can write to the staging bucket.
        grant: storage.objects.delete
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-templates#read-job-file
    wording: seen
    examples:
      - text: 'Failed to read the result file : gs://acme-staging/template_launches/x/operation_result with error message: (1f2e): Unable to open template file: gs://acme-staging/template_launches/x/operation_result..'
        values: {bucket: acme-staging}

  - id: launch/result-file-unreadable
    role: symptom
    category: permission
    action: investigate
    title: The launcher's result file could not be read
    marks: [launch-failed]
    keywords: ['Failed to read the result file']
    unless: ['Unable to open template file']
    fixes:
      - text: The launcher must write to the staging bucket.
        grant: storage.objects.delete
      - text: Run the image as root, and do not set runner, project, jobName, templateLocation or region in the code or the metadata.
        sdk: java
      - text: Run the image as root, and do not set runner, project, job_name, template_location or region in the code or the metadata.
        sdk: [python, go]
      - text: If it fails only now and then, launch again.
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-templates
    wording: seen
    examples:
      - text: 'Failed to read the result file : gs://acme-staging/template_launches/x/operation_result with error message: (1f2e): The request timed out.'
        values: {bucket: acme-staging}

  - id: launch/template-file-denied
    role: cause
    category: permission
    action: fix-environment
    title: The template file may not be read
    keywords: ['Template file failed to load…Permissions denied', 'Template file failed to load…Permission denied', 'Principal Access Boundary Policy', 'Error retrieving templates']
    fixes:
      - grant: storage.objects.get
      - text: Under a principal access boundary, admit the template's bucket too.
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-templates
    wording: seen
    examples: ['Template file failed to load: gs://acme-templates/orders.json. Permissions denied.']

  - id: launch/spec-without-image
    role: cause
    category: config
    action: fix-pipeline
    title: The template spec names no image
    keywords: ['Docker image not specified']
    fixes:
      - text: A classic template is run with "gcloud dataflow jobs run". For a Flex Template, build the spec again with "gcloud dataflow flex-template build --image".
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/using-flex-templates
    wording: seen
    examples: ['INVALID_ARGUMENT: Docker image not specified in the template file.']

  - id: launch/invalid-parameters
    role: cause
    category: config
    action: fix-pipeline
    title: The template's parameters are invalid
    explains: [options/*]
    keywords:
      - 'The template parameters are invalid'
      - 'Unrecognized parameter'
      - 'Found unexpected parameters'
      - 'Missing required parameter'
      - "Parameter didn't match regex"
    match: '(?i)template parameters are invalid|Found unexpected parameters|match regex|\w: (?:Unrecognized|Missing required) parameter(?: ?$|[.,"]| [\w-]+:)'
    extract:
      - '(?P<parameter>[\w-]+): Unrecognized parameter'
      - "Found unexpected parameters: \\[?'(?P<parameter>[\\w-]+)"
      - '(?P<required>[\w-]+): Missing required parameter'
      - "(?P<mismatched>[\\w-]+): Parameter didn't match regex '(?P<pattern>[^']*)"
    fixes:
      - text: Pass a value for {required}.
        if: required
        each: required
      - text: Give {mismatched} a value that matches {pattern}.
        if: mismatched
      - text: 'Correct the name {parameter}, or add this to "parameters" in the metadata of a copy of the template spec: {"name": "{parameter}", "isOptional": true, "paramType": "TEXT"}'
        if: parameter
        each: parameter
      - text: Launch the copy with --template-file-gcs-location. A pipeline option needs no copy if you pass it in --additional-pipeline-options.
        if: parameter
      - text: Compare the launch's parameters with those in the template's spec.
        unless: required mismatched parameter
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-templates
    wording: seen
    examples:
      - text: "INVALID_ARGUMENT: The template parameters are invalid. Details:\nlogLevel: Unrecognized parameter\nsource: Missing required parameter"
        values: {parameter: logLevel, required: source}
    counter_examples:
      - {text: 'TypeError: Missing required parameter "datasetId"', why: a client library's own check}

  - id: launch/parameter-given-twice
    role: cause
    category: config
    action: fix-pipeline
    title: A setting is given both as a parameter and in the environment
    keywords: ['should not be specified in both parameters field and environment field']
    extract: ['(?P<twice>\w+) should not be specified in both']
    explains: ['launch/invalid-parameters']
    fixes:
      - text: 'Take {twice} out of the parameters, and set it only in the environment field: with its own gcloud flag, Terraform argument or key under environment.'
      - text: If you set it only once and use Terraform, the provider sends it twice. Upgrade the provider, or pin the last one that worked.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/configuring-flex-templates
    wording: seen
    examples:
      - 'The template parameters are invalid. Details: tempLocation: Runtime parameter tempLocation should not be specified in both parameters field and environment field.'

  - id: launch/parameter-comma
    role: cause
    category: config
    action: fix-pipeline
    title: A comma in a parameter's value split the list
    keywords: ['Bad syntax for dict arg']
    fixes:
      - text: Choose another separator for the list, as in --parameters='^~^a=1,2~b=3'.
    link: https://cloud.google.com/sdk/gcloud/reference/topic/escaping
    wording: seen
    examples: ['argument --parameters: Bad syntax for dict arg: [eu].']

  - id: launch/go-machine-type
    role: cause
    category: config
    action: fix-pipeline
    title: This Go SDK does not know the machine type flag
    explains: [launch/go-flag-undefined]
    keywords: ['flag provided but not defined: -machine_type']
    fixes:
      - text: Upgrade the Beam Go SDK to 2.48.0 or later, and build the template again.
        command: go get github.com/apache/beam/sdks/v2@latest
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-templates
    wording: seen
    examples: ['flag provided but not defined: -machine_type']

  - id: launch/go-flag-undefined
    role: cause
    category: config
    action: fix-pipeline
    title: The launch passed a flag that the program does not define
    keywords: ['flag provided but not defined']
    extract: ['not defined: -+(?P<flag>[\w.-]+)']
    fixes:
      - text: Correct the parameter {flag} in the launch, or define the flag before the program calls flag.Parse.
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-templates
    wording: seen
    examples: [{text: 'flag provided but not defined: -sourceTable', values: {flag: sourceTable}}]

  - id: launch/bad-argument
    role: cause
    category: config
    action: fix-pipeline
    title: The program rejected its arguments
    keywords:
      - 'the following arguments are required'
      - 'error: unrecognized arguments'
      - 'error: argument -'
      - 'error: ambiguous option'
      - 'error: one of the arguments'
      - 'invalid value "…" for flag'
      - 'invalid boolean value "…" for -'
      - 'flag needs an argument'
      - 'Error: Missing option'
      - 'Error: No such option'
      - 'FATAL Flags parsing error'
    unless: ['sdk_worker_main.py']
    extract: ['arguments are required: (?P<required>-[\w, -]*\w)', 'unrecognized arguments: (?P<unknown>-[\w-]+)']
    fixes:
      - text: Pass {required} in the launch's parameters, and declare it in the template's metadata.
        if: required
      - text: Use parse_known_args and hand the rest to PipelineOptions; the launcher adds options of its own, and {unknown} was refused.
        if: unknown
      - text: Compare the launch's parameters with the names and types that the program declares.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/configuring-flex-templates
    wording: seen
    examples:
      - {text: 'run.py: error: the following arguments are required: --source', values: {required: --source}}
      - "run.py: error: argument --days: invalid int value: 'seven'"
      - 'invalid value "x" for flag -days: parse error'

  - id: launch/launcher-binary-missing
    role: cause
    category: image
    action: fix-pipeline
    title: The image lacks the template launcher
    keywords: ['_template_launcher…no such file or directory', '_template_launcher…executable file not found']
    fixes:
      - text: Base the image on Google's launcher image, or copy the launcher from it into /opt/google/dataflow/.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/configuring-flex-templates
    wording: seen
    examples: ['exec: "/opt/google/dataflow/python_template_launcher": stat /opt/google/dataflow/python_template_launcher: no such file or directory']

  - id: launch/program-missing
    role: cause
    category: image
    action: fix-pipeline
    title: The launcher cannot find the program in the image
    explains: [deps/java-class]
    keywords:
      - 'Could not find or load main class'
      - "can't open file…No such file or directory"
      - 'could not determine py file from env'
      - "can't find '__main__' module"
      - 'Unable to access jarfile'
      - 'Main method not found in class'
      - 'fork/exec /…no such file or directory'
      - 'fork/exec /…permission denied'
      - 'FLEX_TEMPLATE_…variable is not set'
    extract: ['main class (?P<program>[\w.$]+)', "can't open file '(?P<program>[^']+)"]
    unless: ['while executing Process', 'Error message from worker']
    fixes:
      - text: Make FLEX_TEMPLATE_JAVA_MAIN_CLASS and FLEX_TEMPLATE_JAVA_CLASSPATH name a class and jars that are in the image.
        sdk: java
      - text: Make FLEX_TEMPLATE_PYTHON_PY_FILE name a file that is in the image.
        sdk: python
      - text: Make FLEX_TEMPLATE_GO_BINARY name an executable Linux binary that is in the image.
        sdk: go
      - text: See what the image sets.
        command: docker inspect {image} | logclassify check -
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/configuring-flex-templates
    wording: seen
    examples:
      - text: "Error: Could not find or load main class com.acme.Main\nCaused by: java.lang.ClassNotFoundException: com.acme.Main"
        values: {program: com.acme.Main}
      - "python: can't open file '/template/run.py': [Errno 2] No such file or directory"
    counter_examples:
      - {text: 'Error message from worker: fork/exec /usr/bin/ffmpeg: no such file or directory', why: a program that a DoFn starts}

  - id: launch/bad-jar
    role: cause
    category: dependency
    action: fix-pipeline
    title: The pipeline's jar cannot be run
    keywords: ['no main manifest attribute', 'Invalid or corrupt jarfile']
    fixes:
      - text: Build the bundled jar again, with a Main-Class in its manifest, and check that it was copied whole.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/configuring-flex-templates
    wording: recalled
    examples: ['no main manifest attribute, in /template/orders.jar']

  - id: launch/metrics-in-launcher
    role: cause
    category: code
    action: fix-pipeline
    title: The program asks about a job that does not exist yet
    keywords: ['Can not query metrics. Job id is unknown', 'The result of template creation should not be used', 'Failed to get the Dataflow job id']
    marks: [own-advice]
    fixes:
      - text: A template's program only builds the graph. Remove the calls that wait for the job or read its metrics, and make them from whatever starts the launch.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/configuring-flex-templates
    wording: seen
    examples: ['ValueError: Can not query metrics. Job id is unknown.']

  - id: launch/setuptools-packaging
    role: cause
    category: dependency
    action: fix-pipeline
    title: setuptools needs a newer packaging library
    explains: [deps/*]
    keywords: ["unexpected keyword argument 'strip_trailing_zero'"]
    fixes:
      - text: With setuptools 71 or later, install packaging 25.0 or later in the image.
        command: pip install 'packaging>=25.0'
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors
    wording: seen
    examples: ["TypeError: canonicalize_version() got an unexpected keyword argument 'strip_trailing_zero'"]

  - id: launch/jar-download
    role: cause
    category: network
    action: fix-environment
    title: The expansion service's jar could not be downloaded
    keywords: ['Unable to fetch remote job server jar']
    unless: ['HTTP Error 403', 'HTTP Error 404']
    fixes:
      - text: Give the launcher a route to Maven Central, such as Cloud NAT, or put the jar in the image under /root/.apache_beam/cache/jars.
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-templates
    wording: seen
    examples: ['RuntimeError: Unable to fetch remote job server jar at https://example.com/expansion.jar: <urlopen error timed out>']

  - id: launch/jar-download-refused
    role: cause
    category: dependency
    action: fix-pipeline
    title: The repository refused the expansion service's jar
    keywords: ['HTTP Error 403', 'HTTP Error 404']
    with: ['job server jar', 'expansion-service', '.jar:']
    fixes:
      - text: Use a released Beam, 2.69.0 or later, or put the jar in the image under /root/.apache_beam/cache/jars.
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors
    wording: seen
    examples: ['RuntimeError: Unable to fetch remote job server jar at https://example.com/expansion.jar: HTTP Error 403: Forbidden']
    counter_examples:
      - {text: 'urllib.error.HTTPError: HTTP Error 403: Forbidden', why: any server can say that}

  - id: launch/java-missing
    role: cause
    category: dependency
    action: fix-pipeline
    title: A cross-language transform needs Java, and the image has none
    keywords: ['Java must be installed on this system', 'Java is not correctly installed in JAVA_HOME', "No such file or directory: 'java'"]
    fixes:
      - text: Install a Java runtime in the launcher's image.
        command: apt-get install -y default-jre-headless
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-templates
    wording: seen
    examples: ['RuntimeError: Java must be installed on this system to use this transform/runner.']

  - id: launch/expansion-service
    role: symptom
    category: dependency
    action: investigate
    title: The expansion service for a cross-language transform failed
    keywords: ['Service failed to start up with error', 'expansion service error:']
    fixes:
      - text: Read the Java output just above. Most often the image's Java is too old for this Beam, or the jar is damaged.
    link: https://beam.apache.org/documentation/sdks/python-multi-language-pipelines/
    wording: seen
    examples: ['RuntimeError: Service failed to start up with error 1']

  - id: launch/queue-delay
    role: symptom
    category: platform
    action: retry
    inferred: true
    title: The launch waited long in the queue
    about: Launch requests wait in a regional queue, which can have a backlog.
    fixes:
      - text: The wait was {wait}. If that keeps happening, launch from another region than {region}.
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-templates

  # The silent causes. `check` raises some of them too.

  - id: launch/slow-requirements
    role: cause
    category: dependency
    action: fix-pipeline
    title: pip spends the launch's time on requirements.txt
    about: The launcher downloads, and often compiles, everything in requirements.txt and all that it depends on. Apache Beam brings in PyArrow, which can take longer to build than the launch is allowed.
    suspect:
      of: [launch/polling-timeout]
      confirm: logclassify check requirements.txt
      ruled_out_by: [progress/java-running]
      cases:
        - {stage: [dependencies-staging], proof: [progress/dependencies-staging], last_output: true, weight: 95, why: 'pip was still downloading or building when the time ran out.'}
        - {stage: [dependencies-staging], proof: [progress/pip-started], last_output: true, weight: 95, why: 'pip was started, and the program logged nothing more.'}
        - {stage: [dependencies-staging], weight: 62, why: 'pip was started, and nothing says when it finished.'}
        - {longest: [dependencies-staging], weight: 85, why: 'pip took more of the time than any other stage.'}
        - {stage: [launcher-started, program-running], sdk: python, weight: 55, why: 'Beam runs pip silently while it stages requirements.txt, which is slow if apache-beam or pyarrow is listed.'}
        - {stage: [dependencies-staged], weight: 15, why: 'pip finished, but Beam may run it again, silently, to stage the same packages.'}
        - {stage: [image-pulling, image-pulled], sdk: python, weight: 21, why: 'If the launcher did start, staging requirements.txt may have taken the rest of the time.'}
        - {seen: [progress/graph-written], weight: 12, why: 'Staging requirements.txt may have used up much of the time.'}
        - {sdk: python, weight: 30, why: 'In Python, a requirements.txt that lists apache-beam or pyarrow often takes too long to stage.'}
    fixes:
      - text: Take apache-beam out of requirements.txt, and install it in the Dockerfile by itself.
        command: pip install 'apache-beam[gcp]' && pip install -r requirements.txt
      - text: Better, use the same image for the workers with {option:sdk_container_image}, and unset FLEX_TEMPLATE_PYTHON_REQUIREMENTS_FILE, so that nothing is staged.
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-templates

  - id: launch/options-overwritten
    role: cause
    category: config
    action: fix-pipeline
    title: An option that the launcher sets is overwritten
    suspect:
      of: [launch/polling-timeout, launch/result-file-unreadable]
      confirm: logclassify check metadata.json
      ruled_out_by: [progress/graph-written]
      cases:
        - {seen: [progress/launcher-started, progress/python-running, progress/java-running, progress/binary-running], proof: [progress/job-submitted, progress/local-runner], weight: 100, why: "The program ran the pipeline itself, so it lost the launcher's runner or template location."}
        - {stage: [program-running, dependencies-staged], weight: 45, why: "If the program drops the launcher's options, it runs the pipeline instead of writing the job file."}
        - {weight: 20, why: 'The code or the metadata may replace runner, project, job name, template location or region.'}
    fixes: *keep-options
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-templates#read-job-file

  - id: launch/program-never-exits
    role: cause
    category: stall
    action: fix-pipeline
    title: The program built the graph but never exited
    suspect:
      of: [launch/polling-timeout]
      confirm: grep -rnE 'wait_until_finish|waitUntilFinish|Thread\(|Executors\.' .
      cases:
        - {proof: [progress/graph-written], lasted: 60, weight: 90, why: 'The graph was written, yet the launcher, which waits for the program to exit, never reported.'}
        - {stage: [program-running, dependencies-staged], weight: 60, why: 'The program started and did not exit; a wait for the job or a thread left running does that.'}
        - {weight: 24, why: 'A wait for the job, or a thread left running, keeps the program from exiting.'}
    fixes:
      - text: Remove any wait for the job to finish; a template's program must exit once it has run the pipeline.
      - text: Close the clients that it opened while building the pipeline, since their threads keep it alive.
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-templates

  - id: launch/slow-graph-construction
    role: cause
    category: stall
    action: fix-pipeline
    title: Building the pipeline takes too long
    suspect:
      of: [launch/polling-timeout]
      confirm: logclassify logs --job {job} --project {project} | tail -n 30
      cases:
        - {seen: [progress/graph-written], longest: [program-running, dependencies-staged], weight: 92, why: 'The graph was written, but only after most of the time had gone.'}
        - {seen: [progress/graph-written], weight: 11, why: 'Building the graph took some of the time.'}
        - {stage: [program-running, dependencies-staging, dependencies-staged], weight: 70, why: 'The program started, and nothing shows that it finished the graph. Its last line says what it was doing.'}
        - {weight: 26, why: 'Queries and file listings made while building the pipeline count against the limit.'}
    fixes:
      - text: Move queries, downloads and file listings out of the main program and into transforms.
      - text: If it needs the time, raise --launcher-vm-timeout-secs.
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-templates

  - id: launch/entrypoint-overridden
    role: cause
    category: image
    action: fix-pipeline
    title: The image's entrypoint is not the template launcher
    explains: ['launch/slow-requirements']
    suspect:
      of: [launch/polling-timeout]
      confirm: docker inspect {image} | logclassify check -
      ruled_out_by: &launcher-ran [progress/launcher-started, progress/python-running, progress/java-running, progress/binary-running, progress/graph-written, progress/pip-started]
      cases:
        - {stage: [image-pulled], weight: 80, why: 'The image was pulled, but "Started template launcher" never appears.'}
        - {stage: [vm-started, none], weight: 60, why: '"Started template launcher" is not in these entries.'}
        - {weight: 40, why: 'A Dockerfile that sets its own ENTRYPOINT never starts the launcher.'}
    fixes:
      - text: End the Dockerfile with ENTRYPOINT ["/opt/google/dataflow/python_template_launcher"].
        sdk: python
      - text: End the Dockerfile with ENTRYPOINT ["/opt/google/dataflow/java_template_launcher"].
        sdk: java
      - text: End the Dockerfile with ENTRYPOINT ["/opt/google/dataflow/go_template_launcher"].
        sdk: go
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-templates

  - id: launch/no-google-access
    role: cause
    category: network
    action: fix-environment
    title: The launcher VM cannot reach Google APIs
    suspect:
      of: [launch/polling-timeout]
      confirm: gcloud compute networks subnets list --project={host_project} --filter=region:{region} --format='table(name,privateIpGoogleAccess)'
      ruled_out_by: [progress/launcher-started, progress/python-running, progress/java-running, progress/binary-running, progress/graph-written, progress/pip-started, progress/image-pulled]
      cases:
        - {stage: [vm-started, none], weight: 70, why: 'These entries hold nothing from the launcher, as when a VM without an external IP lacks Private Google Access.'}
        - {weight: 38, why: 'Without an external IP, the subnet needs Private Google Access.'}
    fixes:
      - text: Turn on Private Google Access for the launcher's subnet. The subnet is in the job's project or, on a Shared VPC, in the host project.
        command: gcloud compute networks subnets update {subnet} --project={host_project} --region={region} --enable-private-ip-google-access
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-templates

  - id: launch/account-access
    role: cause
    category: permission
    action: fix-environment
    title: The service account cannot use the result file or the image
    suspect:
      of: [launch/polling-timeout, launch/result-file-unreadable]
      confirm: gcloud projects get-iam-policy {project} --flatten=bindings --filter=bindings.members:{account} --format='value(bindings.role)'
      cases:
        - {seen: [launch/result-file-unreadable], weight: 70, why: '{account} must be able to write to gs://{bucket}.'}
        - {stage: [result-written], weight: 96, why: 'The launcher finished, but its result never arrived in gs://{bucket}.'}
        - {stage: [vm-started, none], weight: 65, why: 'Nothing shows that {account} could pull the image or write to gs://{bucket}.'}
        - {stage: [image-pulling, image-pulled, launcher-started], weight: 58, why: '{account} must be able to read the image and write to gs://{bucket}.'}
        - {weight: 42, why: '{account} must be able to read the image and write to gs://{bucket}.'}
    fixes:
      - text: The launcher must read and write the staging bucket.
        grant: storage.objects.delete
        unless: staging_bucket_ruled_out
      - text: The launcher VM must read the image.
        grant: artifactregistry.repositories.downloadArtifacts
        unless: image_access_ruled_out
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/configuring-flex-templates#permissions

  - id: launch/image-too-large
    role: cause
    category: image
    action: fix-pipeline
    title: The image takes too long to pull
    suspect:
      of: [launch/polling-timeout]
      confirm: docker manifest inspect {image} | grep '"size"'
      cases:
        - {stage: [image-pulling], weight: 88, why: 'The pull had begun, and the launcher never started.'}
        - {longest: [image-pulling], weight: 86, why: 'The pull took more of the time than any other stage.'}
        - {unseen: *launcher-ran, weight: 22, why: 'An image of many gigabytes can use up the time before the launcher starts.'}
    fixes:
      - text: Slim the image, for example by keeping models and GPU libraries in a separate worker image.
      - text: Or launch with a larger --launcher-machine-type or a longer --launcher-vm-timeout-secs.
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-templates

  - id: launch/non-root
    role: cause
    category: image
    action: fix-pipeline
    title: The image does not run as root
    explains: ['launch/slow-requirements']
    suspect:
      of: [launch/result-file-unreadable]
      confirm: docker inspect {image} | logclassify check -
      cases:
        - {weight: 60, why: 'A launcher that is not root cannot write its result.'}
    fixes:
      - text: Remove the USER line from the Dockerfile; the launcher needs root.
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-custom-container#non-root-not-supported

  - id: launch/transient
    role: cause
    category: platform
    action: retry
    title: A passing fault in the service
    suspect:
      of: [launch/polling-timeout, launch/result-file-unreadable]
      confirm: gcloud dataflow jobs list --project={project} --region={region} --status=terminated --limit=10
      cases:
        - {weight: 10, why: 'If the same template launched well before and after, launch it again.'}
    fixes:
      - text: Launch again.
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-templates

  - id: check/entrypoint-is-boot
    role: cause
    layer: fallback
    category: image
    action: fix-pipeline
    inferred: true
    title: The entrypoint is the workers' boot program, not the launcher
    about: That is right for the workers' image. It can be the template's image too, if it also holds the launcher and sets the FLEX_TEMPLATE_* variables.
    fixes:
      - text: The template's image. {file} builds one for the workers only, which cannot launch a template. Check the template's own Dockerfile, or add the launcher and its FLEX_TEMPLATE_* variables to this one.
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-templates

  - id: check/architecture
    role: cause
    category: image
    action: fix-pipeline
    inferred: true
    title: The image is not built for the launcher's x86-64 CPU
    explains: ['launch/slow-requirements']
    fixes:
      - text: The image is for {architecture}. Unless you launch on an Arm machine type, build it again for amd64.
        command: docker build --platform=linux/amd64 -t {image} .
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-custom-container

  - id: check/variable-unset
    role: cause
    category: image
    action: fix-pipeline
    inferred: true
    title: The image does not tell the launcher what to run
    explains: ['launch/slow-requirements']
    fixes:
      - text: Set {variable} with ENV in the Dockerfile.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/configuring-flex-templates

  - id: check/heavy-requirement
    role: cause
    layer: fallback
    category: dependency
    action: fix-pipeline
    inferred: true
    title: A requirement may be compiled during the launch
    fixes:
      - text: Building {package} can take longer than a launch is allowed. Install it in the Dockerfile, and take it out of the file that the launcher stages.
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-templates
