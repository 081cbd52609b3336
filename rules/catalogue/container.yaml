# Pulling the SDK container image and starting the worker inside it.
version: 1
rules:
  - id: container/crash-loop
    role: symptom
    category: image
    action: investigate
    title: A container on the worker keeps failing to start
    keywords:
      - 'Error syncing pod…failed to "StartContainer"'
      - 'failed to "StartContainer" for'
      - 'CrashLoopBackOff'
      - 'Failed to start container'
      - 'restarting failed container'
      - 'A worker was unable to start up'
      - 'Error syncing pod'
    extract: ['failed to "StartContainer" for "(?P<container>[\w-]+)"']
    fixes:
      - text: Read what the container printed before it stopped. The reason, often a failed pip install or a missing class, is usually logged at INFO.
        command: gcloud logging read 'resource.labels.job_id="{job}" AND logName:("worker-startup" OR "harness-startup" OR "docker")' --project={project} --freshness=30d --limit=300
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors#error-syncing-pod
    wording: seen
    examples:
      - text: 'Error syncing pod, skipping" err="failed to \"StartContainer\" for \"sdk-0-0\" with CrashLoopBackOff: \"back-off 40s restarting failed container=sdk-0-0 pod=df-acme-etl-harness-x1_default(7c1e)\""'
        values: {container: sdk-0-0}

  - id: container/pull-failed
    role: cause
    category: image
    action: fix-pipeline
    title: The container image could not be pulled
    layer: fallback
    any_level: true
    keywords:
      - 'Unable to pull container image'
      - 'Image pull request failed'
      - 'ErrImagePull'
      - 'ImagePullBackOff'
      - 'Back-off pulling image'
      - 'Failed to pull image'
      - 'PullImage from image service failed'
      - 'failed to pull and unpack image'
    fixes:
      - text: Check that the image and its tag exist.
        command: gcloud artifacts docker images describe {image}
      - text: If they do, check that the worker service account has roles/artifactregistry.reader, and that workers without public IPs have Private Google Access (or Cloud NAT, for a registry outside Google).
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors#error-pulling-container-image
    wording: seen
    examples:
      - text: 'failed to "StartContainer" for "sdk-0-0" with ImagePullBackOff: "Back-off pulling image \"europe-docker.pkg.dev/acme-ci/images/etl:1.4\""'
        values: {image: 'europe-docker.pkg.dev/acme-ci/images/etl:1.4'}
    counter_examples:
      - text: 'Pulling image "europe-docker.pkg.dev/acme-ci/images/etl:1.4"'
        why: routine

  - id: container/not-found
    role: cause
    category: image
    action: fix-pipeline
    title: The container image or its tag does not exist
    any_level: true
    keywords:
      - 'manifest unknown'
      - 'MANIFEST_UNKNOWN'
      - 'failed to resolve reference…: not found'
      - 'name unknown: Repository'
      - 'code = NotFound desc = failed to pull'
      - 'Error response from daemon: repository…not found'
      - 'Container Registry is deprecated and shutting down'
      - 'daemon: manifest for…not found'
      - 'manifest for…pkg.dev/…not found'
      - 'manifest for…gcr.io/…not found'
    fixes:
      - text: List the tags that exist, then push the missing one or correct the name in {option:sdk_container_image} or the template spec. A clean-up policy may have deleted it.
        command: gcloud artifacts docker tags list {image_name}
      - text: The job asked for {image}. Google's own SDK images exist only for released Beam versions.
        if: image
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors#error-pulling-container-image
    wording: seen
    examples:
      - text: 'Error response from daemon: manifest for europe-docker.pkg.dev/acme-ci/images/etl:1.5 not found: manifest unknown: Failed to fetch "1.5"'
        values: {image: 'europe-docker.pkg.dev/acme-ci/images/etl:1.5'}
    counter_examples:
      - {text: 'java.io.IOException: the manifest for table orders was not found', why: an export's manifest}

  - id: container/bad-reference
    role: cause
    category: image
    action: fix-pipeline
    title: The container image's name is malformed
    any_level: true
    keywords:
      - 'invalid reference format'
      - 'InvalidImageName'
      - "couldn't parse image reference"
      - 'repository name must be lowercase'
    fixes:
      - text: Write the image as REGION-docker.pkg.dev/PROJECT/REPOSITORY/IMAGE:TAG, in lower case, with no https:// and no unexpanded variable.
    link: https://docs.cloud.google.com/dataflow/docs/guides/run-custom-container
    wording: recalled
    examples:
      - 'Failed to apply default image tag "europe-docker.pkg.dev/acme-ci/images/etl:": couldn''t parse image reference: invalid reference format'

  - id: container/pull-denied
    role: cause
    category: permission
    action: fix-environment
    title: The registry refused to serve the container image
    any_level: true
    keywords:
      - 'pull access denied'
      - "You don't have the needed permissions to perform this operation"
      - 'denied: Token exchange failed'
      - 'Error response from daemon: unauthorized'
      - 'Error response from daemon:…unauthorized:'
      - 'Error response from daemon:…denied:'
      - 'failed to authorize: failed to fetch'
      - 'failed to resolve reference…403 Forbidden'
      - 'failed to resolve reference…401 Unauthorized'
      - 'denied: Permission denied for "…" from request'
      - 'Unauthenticated requests do not have permission'
    unless: ['artifactregistry.repositories.', 'OCI runtime']
    fixes:
      - text: This is for an image in Google's registry.
        grant: artifactregistry.repositories.downloadArtifacts
      - text: "Check the image's name too: a name without a registry is looked up on Docker Hub, which gives this answer for images that it does not have."
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors#error-pulling-container-image
    wording: seen
    examples:
      - "Error response from daemon: pull access denied for gcr.io/acme-ci/etl, repository does not exist or may require 'docker login'"
    counter_examples:
      - {text: 'io.grpc.StatusRuntimeException: PERMISSION_DENIED: Permission denied for resource projects/acme/queues/mail', why: any gRPC service}

  - id: container/registry-down
    role: cause
    category: network
    action: fix-environment
    title: The container registry cannot be reached
    any_level: true
    keywords:
      - 'Error response from daemon: Get…Service Unavailable'
      - 'Error response from daemon: Get…request canceled while waiting for connection'
      - 'Error response from daemon: Get…i/o timeout'
      - 'Error response from daemon: Get…context deadline exceeded'
      - 'Error response from daemon: Get…TLS handshake timeout'
      - 'Error response from daemon: Head…i/o timeout'
      - 'failed to resolve reference…i/o timeout'
      - '/v2/: Service Unavailable'
      - '/v2/": Service Unavailable'
    fixes:
      - text: VMs without public IPs need Private Google Access for Artifact Registry, and Cloud NAT for any other registry. The subnet is in the job's project or, on a Shared VPC, in the host project.
        command: gcloud compute networks subnets update {subnet} --project={host_project} --region={region} --enable-private-ip-google-access
      - text: 'If the network has not changed, the registry may have been down: run the job again.'
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors#error-pulling-container-image
    wording: seen
    examples:
      - 'Error response from daemon: Get "https://europe-docker.pkg.dev/v2/": net/http: request canceled while waiting for connection (Client.Timeout exceeded while awaiting headers)'

  - id: container/pull-rate-limit
    role: cause
    category: quota
    action: fix-environment
    title: The registry's pull limit is reached
    any_level: true
    keywords:
      - 'toomanyrequests:'
      - 'You have reached your pull rate limit'
      - 'reached your unauthenticated pull rate limit'
    with: ['pull rate limit', 'Error response from daemon', 'pull image', 'pulling image', 'image pull']
    fixes:
      - text: Copy the image to Artifact Registry and use that name in {option:sdk_container_image}. Every worker pulls the image for itself.
    link: https://docs.cloud.google.com/dataflow/docs/guides/run-custom-container
    wording: recalled
    examples:
      - 'Error response from daemon: toomanyrequests: You have reached your pull rate limit.'

  - id: container/wrong-arch
    role: cause
    category: image
    action: fix-pipeline
    title: The image was built for another CPU architecture
    any_level: true
    keywords:
      - 'exec format error'
      - 'no matching manifest for linux/'
      - 'no match for platform in manifest'
      - 'does not match the detected host platform'
      - 'cannot execute binary file'
    fixes:
      - text: Rebuild for the VM's CPU, which is amd64 unless you chose Arm machines; Apple silicon builds arm64 by default. Push it under a new tag, and launch with that.
        command: docker buildx build --platform=linux/amd64 --tag={image_name}:NEW_TAG --push .
      - text: 'If the entrypoint is a script, check that its first line is a #! line.'
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-custom-container
    wording: seen
    examples:
      - 'exec /opt/apache/beam/boot: exec format error'

  - id: container/bad-entrypoint
    role: cause
    category: image
    action: fix-pipeline
    title: The image's entrypoint cannot be run
    any_level: true
    keywords:
      - 'OCI runtime create failed'
      - 'unable to start container process'
      - 'starting container process caused'
      - 'exec user process caused'
      - 'exec /opt/apache/beam/boot:'
      - '/opt/apache/beam/boot: no such file'
      - '/opt/apache/beam/boot: not found'
      - '/opt/apache/beam/boot: permission denied'
      - 'Error response from daemon: No command specified'
    unless:
      - 'exec format error'
      - 'template_launcher'
      - 'no space left on device'
      - 'nvidia-container-cli'
      - 'cannot allocate memory'
    fixes:
      - text: Copy /opt/apache/beam from the Beam SDK image of your version, and set ENTRYPOINT ["/opt/apache/beam/boot"].
      - text: An entrypoint script of your own must be executable and have Unix line endings. Try it locally.
        command: docker run --rm {image}
    link: https://docs.cloud.google.com/dataflow/docs/guides/build-container-image
    wording: recalled
    examples:
      - 'OCI runtime create failed: runc create failed: unable to start container process: exec: "/opt/acme/start.sh": permission denied: unknown'

  - id: container/exits-early
    role: symptom
    category: image
    action: investigate
    title: The SDK container ended without starting Beam
    about: When the entrypoint is not Beam's boot program, the container ends at once and the kubelet removes it again and again. The line is also logged in healthy jobs, so it counts only as an error.
    keywords: ['[topologymanager] RemoveContainer']
    fixes:
      - text: Check that the image's entrypoint is /opt/apache/beam/boot, or a script that ends by running it with all of its arguments.
        command: docker inspect {image}
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-custom-container
    wording: seen
    examples:
      - '[topologymanager] RemoveContainer - Container ID: 5d1f09c2ab34'

  - id: container/boot-args-lost
    role: cause
    category: image
    action: fix-pipeline
    title: Beam's boot program was started without its arguments
    any_level: true
    keywords:
      - 'No id provided.'
      - 'No provision endpoint provided'
      - 'No control endpoint provided'
      - 'No logging endpoint provided'
      - 'No artifact endpoint provided'
    unless: ['ValueError', 'java.lang.', 'Traceback (most recent call last)']
    match: '(?:^|\d\d:\d\d:\d\d )No id provided\.|No \w+ endpoint provided\.|Endpoint not set: no '
    fixes:
      - text: 'End your entrypoint script with: exec /opt/apache/beam/boot "$@". Write ENTRYPOINT in its JSON form, since the shell form drops arguments.'
      - text: If this is a Flex Template's image, its entrypoint must be the template launcher instead.
    link: https://docs.cloud.google.com/dataflow/docs/guides/build-container-image
    wording: seen
    examples:
      - 'Endpoint not set: no logging endpoint provided'
      - '2026/01/05 03:12:40 No id provided.'
    counter_examples:
      - {text: 'Skipping the order. No id provided.', why: the pipeline's own message}

  - id: container/provisioning
    role: symptom
    category: platform
    action: investigate
    title: The SDK container could not reach the worker harness
    any_level: true
    keywords: ['Failed to obtain provisioning information']
    fixes:
      - text: 'Read the harness log of the same VM: the harness stopped or never started.'
        command: gcloud logging read 'resource.labels.job_id="{job}" AND logName:"harness"' --project={project} --freshness=30d --limit=300
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-custom-container
    wording: seen
    examples:
      - '2026/01/05 03:12:40 Failed to obtain provisioning information: failed to dial server at localhost:12371'

  - id: container/beam-absent
    role: cause
    category: image
    action: fix-pipeline
    title: Apache Beam is not installed in the worker image
    any_level: true
    keywords: ['Apache Beam is not installed in the runtime environment']
    fixes:
      - text: Install apache-beam[gcp] in the image, at the version that launches the job, for the Python that comes first on PATH.
    link: https://docs.cloud.google.com/dataflow/docs/guides/build-container-image
    wording: seen
    examples:
      - 'Apache Beam is not installed in the runtime environment. If you use a custom container image, you must install apache-beam package in the custom image using same version of Beam as in the pipeline submission environment.'

  - id: container/python-absent
    role: cause
    category: image
    action: fix-pipeline
    title: The worker image has no Python or Java on its PATH
    any_level: true
    keywords:
      - 'exec: "python": executable file not found'
      - 'exec: "python3": executable file not found'
      - 'exec: "pip": executable file not found'
      - 'exec: "java": executable file not found'
      - 'cannot get Python version'
      - 'python interpreter not found'
      - 'no python installation found'
    fixes:
      - text: Install the runtime in the image and put it on PATH; Beam's boot program looks for "python" or "java".
    link: https://docs.cloud.google.com/dataflow/docs/guides/build-container-image
    wording: seen
    examples:
      - 'Failed to start worker: exec: "python": executable file not found in $PATH'

  - id: container/sdk-mismatch
    role: cause
    category: dependency
    action: fix-pipeline
    title: Beam differs between the launcher and the workers
    any_level: true
    keywords:
      - 'Pipeline construction environment and pipeline runtime environment are not compatible'
      - 'sdk_worker_main.py: error: argument…invalid choice'
      - 'SDK was not accidentally downgraded at runtime'
    extract:
      - 'Submission environment: beam:version:sdk_base:(?P<launched_with>\S+?)\.? Runtime environment: beam:version:sdk_base:(?P<runs_on>\S*\w)'
    marks: [own-advice]
    fixes:
      - text: The job was launched with {launched_with}, but the workers run {runs_on}.
        if: launched_with
      - text: Use the same Beam version and the same Python minor version in both places. Check that requirements.txt and setup.py do not install another Beam.
      - {text: 'An image of Beam 2.73 or later cannot pass the options to an older SDK installed in it.', sdk: python, if: sdk_version, unless: launched_with, fixed: '2.73'}
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-custom-container
    wording: seen
    examples:
      - text: 'RuntimeError: Pipeline construction environment and pipeline runtime environment are not compatible. Submission environment: beam:version:sdk_base:apache/beam_python3.11_sdk:2.61.0. Runtime environment: beam:version:sdk_base:apache/beam_python3.10_sdk:2.58.0.'
        values: {launched_with: 'apache/beam_python3.11_sdk:2.61.0', runs_on: 'apache/beam_python3.10_sdk:2.58.0'}

  - id: container/python-mismatch
    role: cause
    category: dependency
    action: fix-pipeline
    title: Python differs between the launcher and the workers
    any_level: true
    keywords:
      - 'SystemError: unknown opcode'
      - 'bad marshal data'
      - 'code() argument 13 must be'
      - 'unsupported pickle protocol'
      - ': code() takes at'
      - "('code() takes at"
      - 'TypeError: code expected at'
      - "('code expected at"
      - "bad magic number in '"
    fixes:
      - text: 'Launch with the same Python minor version as the worker image has: pickled functions do not load in another one.'
        command: docker run --rm --entrypoint=python {image} --version
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors#custom-container-python-version
    wording: seen
    examples:
      - 'SystemError: unknown opcode'
      - 'TypeError: code() takes at most 16 arguments (18 given)'
    counter_examples:
      - {text: 'ValueError: country code expected at least 2 letters', why: not a code object}
      - {text: 'OSError: bad magic number in the header of rates.bin', why: a data file}

  - id: container/java-mismatch
    role: cause
    category: dependency
    action: fix-pipeline
    title: The code was compiled for a newer Java than runs it
    any_level: true
    keywords:
      - 'UnsupportedClassVersionError'
      - 'compiled by a more recent version of the Java Runtime'
      - 'Unsupported major.minor version'
      - 'Unsupported class file major version'
    extract:
      - '(?:\(class file version|major\.minor version|major version) (?P<class_version>\d+)'
      - 'versions up to (?P<highest_class_version>\d+)'
    fixes:
      - text: The class was built for Java {built_for_java} and runs on Java {runs_on_java}. Compile for {runs_on_java} (maven.compiler.release), or launch with Java {built_for_java} and use its base image.
        if: built_for_java runs_on_java
      - text: The class was built for Java {built_for_java}, which is too new for what reads it. Compile for an older Java (maven.compiler.release), or use a newer base image and Beam.
        if: built_for_java
        unless: runs_on_java
      - text: Compile for the Java that runs the job (maven.compiler.release), or use a newer base image.
        unless: built_for_java
      - text: If the class is a library's, use a release of it that supports the older Java.
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-custom-container
    wording: recalled
    examples:
      - 'java.lang.UnsupportedClassVersionError: com/acme/Main has been compiled by a more recent version of the Java Runtime (class file version 61.0), this version of the Java Runtime only recognizes class file versions up to 55.0'

  - id: container/venv
    role: cause
    category: image
    action: fix-pipeline
    title: The worker image cannot create a virtual environment
    any_level: true
    keywords:
      - 'python venv initialization failed'
      - 'Failed to initialize Python venv'
      - 'ensurepip is not available'
      - 'Failed to create a virtual environment'
    unless: ['no space left on device']
    fixes:
      - text: Install the venv module in the image (python3-venv on Debian), or set ENV RUN_PYTHON_SDK_IN_DEFAULT_ENVIRONMENT=1.
    link: https://docs.cloud.google.com/dataflow/docs/guides/build-container-image
    wording: seen
    examples:
      - 'python venv initialization failed: exit status 1'

  - id: container/staged-files
    role: cause
    category: permission
    action: fix-environment
    title: The worker could not download the staged files
    layer: fallback
    any_level: true
    keywords:
      - 'Failed to retrieve staged files'
      - 'Failed to download staged file'
      - 'Failed to retrieve artifacts'
    fixes:
      - text: Check that the files under {option:staging_location} still exist, and that no other job overwrote them.
      - grant: storage.objects.get
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors
    wording: seen
    examples:
      - '2026/01/05 03:12:40 Failed to retrieve staged files: failed to retrieve /tmp/staged in 3 attempts'

  - id: container/staged-file-changed
    role: cause
    category: config
    action: fix-pipeline
    title: A staged file is not the one that the launch uploaded
    any_level: true
    keywords: ['bad SHA256 for', 'bad MD5 for', 'has invalid SHA256', 'invalid SHA256 for artifact']
    explains: [container/staged-files]
    fixes:
      - text: Another launch probably overwrote it. Launch again, with a {option:staging_location} that no other job or template uses.
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors
    wording: seen
    examples:
      - 'Failed to retrieve staged files: invalid SHA256 for artifact ledger.jar: 0a1b want 2c3d'

  - id: container/staged-package-gone
    role: cause
    category: permission
    action: fix-environment
    title: A staged package is unreadable or was deleted
    any_level: true
    keywords:
      - 'Staged package…is inaccessible'
      - 'One or more access checks for temp location or staged files failed'
    fixes:
      - text: Check that the file is still there. A life-cycle rule or a clean-up of the staging folder breaks classic templates and running jobs; stage them again.
        command: gcloud storage ls {gcs_path}
      - text: If it is there, the workers may not read it.
        grant: storage.objects.get
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors
    wording: seen
    examples:
      - text: "Staged package etl-1.4.jar at location 'gs://acme-stage/staging/etl-1.4.jar' is inaccessible."
        values: {gcs_path: 'gs://acme-stage/staging/etl-1.4.jar'}

  - id: container/python-exited
    role: symptom
    category: code
    action: investigate
    title: The Python process on a worker ended
    any_level: true
    keywords:
      - 'Python (worker…) exited'
      - 'Python exited:'
      - 'restarting SDK process'
      - 'out of retries, failing container'
    unless: ['exited: <nil>', 'signal: terminated']
    match: '(?i)exited:|exited \d|restarting SDK process|failing container'
    fixes:
      - text: 'Read the lines just before this one on the same VM. "signal: killed" points to memory, and "segmentation fault" to a native library.'
        command: gcloud logging read 'resource.labels.job_id="{job}" AND logName:("worker-startup" OR "docker" OR "system")' --project={project} --freshness=30d --limit=300
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-custom-container
    wording: seen
    examples:
      - 'Python (worker sdk-0-0) exited 3 times: exit status 1 out of retries, failing container'
    counter_examples:
      - text: 'Python (worker sdk-0-0) exited.'
        why: a clean exit when the worker stops

  - id: container/process-exited
    role: symptom
    category: code
    action: investigate
    title: The Java or Go process on a worker ended
    any_level: true
    keywords: ['Java exited:', 'User program exited:']
    unless: ['exited: <nil>', 'signal: terminated']
    fixes:
      - text: Read the lines just before this one on the same VM; they are usually logged at INFO.
        command: gcloud logging read 'resource.labels.job_id="{job}" AND logName:("worker-startup" OR "docker" OR "system")' --project={project} --freshness=30d --limit=300
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-custom-container
    wording: seen
    examples:
      - '2026/01/05 03:12:40 Java exited: exit status 1'

  - id: container/go-binary
    role: cause
    category: image
    action: fix-pipeline
    title: The Go worker binary is missing or cannot be run
    any_level: true
    keywords:
      - 'Failed to get Go Worker Artifact Name'
      - 'Failed to copy worker binary'
      - 'No artifacts staged'
    fixes:
      - text: Build the worker for Linux and pass it with --worker_binary.
        command: GOOS=linux GOARCH=amd64 CGO_ENABLED=0 go build -o worker .
    link: https://beam.apache.org/documentation/sdks/go-cross-compilation/
    wording: seen
    examples:
      - '2026/01/05 03:12:40 Failed to get Go Worker Artifact Name: no artifacts found with role beam:artifact:role:go_worker_binary:v1'

  - id: container/scan-denied
    role: noise
    title: Dataflow may not read the image's vulnerability scan
    about: Dataflow only looks the scan up to show it; the job runs without it.
    keywords: ['containeranalysis.occurrences.list']
    wording: seen
    examples:
      - 'permission "containeranalysis.occurrences.list" denied for project "acme-ci", entity ID ""'
