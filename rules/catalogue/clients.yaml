# Mistakes in the tools that start jobs: gcloud, REST callers, Terraform, Airflow, Maven, Gradle and Cloud Build.
version: 1
rules:
  - id: client/gcloud-usage
    role: cause
    category: config
    action: fix-pipeline
    title: The gcloud command is malformed
    keywords:
      - 'ERROR: (gcloud.…) argument'
      - 'ERROR: (gcloud.…) unrecognized arguments'
      - 'ERROR: (gcloud.…) Invalid choice'
      - 'ERROR: (gcloud) Invalid choice'
      - 'ERROR: (gcloud.…) Invalid value for ['
      - 'ERROR: (gcloud.…) Missing required argument'
      - 'ERROR: (gcloud.…) Exactly one of'
      - 'ERROR: (gcloud.…) At most one of'
      - 'ERROR: (gcloud.…) Command name argument expected'
    unless: ['Bad syntax for dict arg']
    extract: ['argument (?P<flag>--[\w-]+)']
    fixes:
      - text: Correct {flag}.
        if: flag
      - text: Pass the pipeline's own options as --parameters=a=1,b=2, with no spaces. Look for an unset shell variable, or a space after a line's closing backslash.
    link: https://docs.cloud.google.com/sdk/gcloud/reference/dataflow
    wording: seen
    examples:
      - text: 'ERROR: (gcloud.dataflow.flex-template.run) argument --template-file-gcs-location: Must be specified.'
        values: {flag: '--template-file-gcs-location'}
      - 'ERROR: (gcloud.dataflow.jobs.run) unrecognized arguments: outputTable=acme-prod:sales.orders'

  - id: client/no-project
    role: cause
    category: config
    action: fix-pipeline
    title: The client does not know which project to use
    keywords:
      - 'The required property [project] is not currently set'
      - 'project: required field is not set'
      - 'Project was not passed and could not be determined from the environment'
      - 'A project ID is required for this service but could not be determined'
      - 'The project id must be passed either as keyword project_id'
      - 'Cannot determine region: set in this resource'
    fixes:
      - text: Name the project and region in the command, the provider block or the client's constructor, or set a default.
        command: gcloud config set project {project}
    link: https://docs.cloud.google.com/sdk/docs/properties
    wording: recalled
    examples:
      - 'OSError: Project was not passed and could not be determined from the environment.'

  - id: client/request-body
    role: cause
    category: config
    action: fix-pipeline
    title: The launch request has a field that the API does not know
    keywords:
      - 'Invalid JSON payload received. Unknown name'
      - "Invalid value at 'launch_parameter"
      - "Invalid value at 'launch_parameters"
      - "Invalid value at 'environment"
      - "Invalid value at 'parameters"
      - 'Unknown field for LaunchFlexTemplate'
      - 'Unknown field for LaunchTemplate'
      - 'Unknown field for RuntimeEnvironment'
      - 'Unknown field for FlexTemplateRuntimeEnvironment'
      - 'Protocol message RuntimeEnvironment has no'
      - 'Protocol message LaunchFlexTemplateParameter has no'
    with:
      - 'launch_parameter'
      - 'launchParameter'
      - 'environment'
      - 'RuntimeEnvironment'
      - 'dataflow'
      - 'LaunchFlexTemplate'
      - 'LaunchTemplate'
      - 'jobName'
      - "'parameters"
    extract: ['Unknown name "(?P<field>\w+)"']
    fixes:
      - text: Move or rename the field {field}.
        if: field
      - text: A Flex Template's request wraps everything in launchParameter and a classic one's does not. Worker settings go under environment, and each value under parameters must be a string.
    link: https://docs.cloud.google.com/dataflow/docs/reference/rest
    wording: recalled
    examples:
      - text: 'Invalid JSON payload received. Unknown name "maxNumWorkers" at ''launch_parameter.environment'': Cannot find field.'
        values: {field: maxNumWorkers}

  - id: client/terraform-config
    role: cause
    category: config
    action: fix-pipeline
    title: The Terraform configuration is not valid
    keywords:
      - 'Error: Unsupported argument'
      - 'Error: Missing required argument'
      - 'Error: Invalid resource type'
      - 'Error: Unsupported block type'
      - 'Error: Incorrect attribute value type'
      - 'Error: Reference to undeclared'
      - 'Error: Invalid value for input variable'
      - 'Error: Conflicting configuration arguments'
    fixes:
      - text: Correct the line that Terraform names. google_dataflow_flex_template_job needs the google-beta provider, and its newer arguments need a newer provider.
        command: terraform validate
    link: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/dataflow_flex_template_job
    wording: recalled
    examples:
      - 'Error: Unsupported argument on main.tf line 14, in resource "google_dataflow_flex_template_job" "orders"'

  - id: client/terraform-provider-bug
    role: cause
    category: platform
    action: investigate
    title: The Terraform provider hit a bug of its own
    keywords:
      - 'Provider produced inconsistent'
      - 'The terraform-provider-google…plugin crashed'
      - 'Error: Plugin did not respond'
    fixes:
      - text: Check whether the job started anyway, before you apply again.
        command: gcloud dataflow jobs list --project={project} --region={region} --status=active
      - text: Upgrade the provider. For labels or parameters that Dataflow adds by itself, use lifecycle ignore_changes.
    link: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/dataflow_job
    wording: recalled
    examples:
      - 'Error: Provider produced inconsistent final plan'

  - id: client/terraform-wait
    role: symptom
    category: platform
    action: investigate
    title: Terraform gave up waiting for the job
    keywords:
      - 'Error waiting for job with job ID'
      - 'Error updating job with job ID'
      - 'the replacement job with ID…has terminated with state'
      - 'Error waiting for job…to be running'
    fixes:
      - text: Terraform does not see the reason. Diagnose the job itself.
        command: logclassify job {job} --project={project}
    link: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/dataflow_flex_template_job
    wording: recalled
    examples:
      - 'Error: Error waiting for job with job ID "2026-01-05_03_10_11-42" to be running: the job with ID "2026-01-05_03_10_11-42" has terminated with state "JOB_STATE_FAILED" instead of expected state "JOB_STATE_RUNNING"'

  - id: client/airflow-wrapper
    role: symptom
    category: code
    action: investigate
    title: Airflow reports only that the pipeline failed
    keywords:
      - 'Apache Beam process failed with return code'
      - 'DataFlow failed with return code'
      - 'Google Cloud Dataflow job…has failed'
      - 'Dataflow job with id…has failed its execution'
    fixes:
      - text: If a job was created, diagnose it.
        command: logclassify job {job} --project={project}
      - text: If not, the reason is further up in the task's log, where Airflow relays the program's output as INFO or WARNING.
    link: https://airflow.apache.org/docs/apache-airflow-providers-google/stable/operators/cloud/dataflow.html
    wording: recalled
    examples:
      - 'airflow.exceptions.AirflowException: Apache Beam process failed with return code 1'

  - id: client/airflow-operator
    role: cause
    category: config
    action: fix-pipeline
    title: The Airflow task is set up wrongly
    keywords:
      - 'Invalid arguments were passed to Dataflow'
      - 'Invalid arguments were passed to Beam'
      - "The conn_id `…` isn't defined"
      - 'jinja2.exceptions.TemplateNotFound'
      - 'jinja2.exceptions.UndefinedError'
      - 'Invalid method invocation. You have disabled inclusion of system packages'
      - "Google Cloud Dataflow job's expected terminal state"
    fixes:
      - text: Correct the argument, connection or template variable that the message names. The operators' arguments differ between versions of the Google and Beam providers.
    link: https://airflow.apache.org/docs/apache-airflow-providers-google/stable/operators/cloud/dataflow.html
    wording: recalled
    examples:
      - "airflow.exceptions.AirflowNotFoundException: The conn_id `acme_gcp` isn't defined"

  - id: client/airflow-timeout
    role: symptom
    category: stall
    action: investigate
    title: Airflow stopped the task while it waited for the job
    keywords:
      - 'AirflowTaskTimeout'
      - 'AirflowSensorTimeout'
      - 'Detected zombie job'
      - 'Received SIGTERM. Terminating subprocesses'
    fixes:
      - text: The job may still be running. Check before you retry the task, or you will have two.
        command: gcloud dataflow jobs list --project={project} --region={region} --status=active
      - text: Raise execution_timeout, or set deferrable=True so that no Airflow worker has to stay alive for the whole job.
    link: https://airflow.apache.org/docs/apache-airflow-providers-google/stable/operators/cloud/dataflow.html
    wording: recalled
    examples:
      - 'Detected zombie job: {''full_filepath'': ''/home/airflow/gcs/dags/orders.py'', ''msg'': "{''DAG Id'': ''orders'', ''Task Id'': ''run_dataflow''}"}'

  - id: client/build-dependency
    role: cause
    category: dependency
    action: fix-pipeline
    title: Maven or Gradle cannot resolve a dependency
    keywords:
      - 'Could not resolve dependencies for project'
      - 'Could not find artifact'
      - 'Failed to collect dependencies at'
      - 'Could not resolve all files for configuration'
      - 'Could not resolve all dependencies for configuration'
      - 'Non-resolvable parent POM'
      - 'Non-resolvable import POM'
      - 'or one of its dependencies could not be resolved'
      - 'sbt.librarymanagement.ResolveException'
    unless:
      - 'PKIX path'
      - 'UnknownHostException'
      - 'Unknown host'
      - 'Connection timed out'
      - 'Connection refused'
      - 'status code: 401'
      - 'status code: 403'
    extract: ['Could not find artifact (?P<artifact>[\w.:-]*\w)']
    fixes:
      - text: Check that {artifact} exists at that version.
        if: artifact
      - text: Beam's Kafka and Google Cloud modules need Confluent's repository, https://packages.confluent.io/maven/. In a project of several modules, build from the root with -pl MODULE -am.
    link: https://docs.cloud.google.com/dataflow/docs/guides/installing-beam-sdk
    wording: recalled
    examples:
      - text: '[ERROR] Failed to execute goal on project acme-etl: Could not resolve dependencies for project com.acme:acme-etl:jar:1.4: Could not find artifact io.confluent:kafka-avro-serializer:jar:7.6.0 in central'
        values: {artifact: 'io.confluent:kafka-avro-serializer:jar:7.6.0'}

  - id: client/build-jdk
    role: cause
    category: dependency
    action: fix-environment
    title: The build's JDK does not suit the project
    keywords:
      - 'invalid target release'
      - 'invalid source release'
      - 'error: release version…not supported'
      - 'Source option…is no longer supported'
      - 'class file has wrong version'
      - 'No compiler is provided in this environment'
    fixes:
      - text: Point JAVA_HOME at the JDK version that the project targets. See which one the build uses.
        command: mvn --version
    link: https://docs.cloud.google.com/dataflow/docs/guides/installing-beam-sdk
    wording: recalled
    examples:
      - '[ERROR] Failed to execute goal org.apache.maven.plugins:maven-compiler-plugin:3.11.0:compile (default-compile) on project acme-etl: Fatal error compiling: invalid target release: 17'

  - id: client/maven-usage
    role: cause
    category: config
    action: fix-pipeline
    title: The Maven command is malformed
    keywords:
      - 'Unknown lifecycle phase'
      - "The parameters 'mainClass' for goal"
      - 'there is no POM in this directory'
      - 'No plugin found for prefix'
      - 'Could not find the selected project in the reactor'
    marks: [own-advice]
    fixes:
      - text: 'Run Maven in the folder with pom.xml and quote each -D argument whole, above all in PowerShell: "-Dexec.mainClass=..." "-Dexec.args=...".'
    link: https://beam.apache.org/get-started/quickstart-java/
    wording: recalled
    examples:
      - '[ERROR] Unknown lifecycle phase ".mainClass=com.acme.Main". You must specify a valid lifecycle phase or a goal.'

  - id: client/build-wrapper
    role: symptom
    category: code
    action: investigate
    title: The build tool reports only that a step failed
    keywords:
      - 'Failed to execute goal org.codehaus.mojo:exec-maven-plugin'
      - 'An exception occured while executing the Java class'
      - 'An exception occurred while executing the Java class'
      - 'finished with non-zero exit value'
      - 'build step…failed: step exited with non-zero status'
    fixes:
      - text: Read the output above this line for the exception. Maven shows it with -e, Gradle with --stacktrace.
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshooting-your-pipeline
    wording: recalled
    examples:
      - 'ERROR: build step 1 "gcr.io/cloud-builders/gcloud" failed: step exited with non-zero status: 1'

  - id: client/image-push-denied
    role: cause
    category: permission
    action: fix-environment
    title: The build may not push the image
    keywords: ['artifactregistry.repositories.uploadArtifacts', 'artifactregistry.repositories.createOnPush']
    extract: ['\b(?P<permission>artifactregistry\.repositories\.(?:uploadArtifacts|createOnPush))']
    fixes:
      - grant: artifactregistry.repositories.uploadArtifacts
      - text: "Check the repository's name too: one that does not exist gives the same message."
      - text: For a local Docker, set up its login.
        command: gcloud auth configure-docker {location}-docker.pkg.dev
    link: https://docs.cloud.google.com/artifact-registry/docs/access-control
    wording: recalled
    examples:
      - text: 'denied: Permission "artifactregistry.repositories.uploadArtifacts" denied on resource "projects/acme-ci/locations/europe/repositories/images" (or it may not exist)'
        values: {repository: images}

  - id: client/cloud-build-denied
    role: cause
    category: permission
    action: fix-environment
    title: The caller may not use Cloud Build's bucket or logs
    keywords:
      - 'The user is forbidden from accessing the bucket'
      - 'This tool can only stream logs if you are Viewer/Owner'
    fixes:
      - text: Give the caller roles/cloudbuild.builds.editor, roles/serviceusage.serviceUsageConsumer and access to the build's bucket. The build may have run anyway.
        command: gcloud builds list --project={project} --limit=5
    link: https://docs.cloud.google.com/build/docs/troubleshooting
    wording: recalled
    examples:
      - 'ERROR: (gcloud.builds.submit) The user is forbidden from accessing the bucket [acme-prod_cloudbuild].'

  - id: client/dockerfile-copy
    role: cause
    category: image
    action: fix-pipeline
    title: The Dockerfile copies a file that the build does not have
    keywords:
      - 'COPY failed:'
      - 'ADD failed:'
      - 'failed to compute cache key…not found'
      - 'Dockerfile required when specifying --tag'
      - 'unable to evaluate symlinks in Dockerfile path'
    with: ['build context', 'no source files', '/var/lib/docker', 'compute cache key', 'Dockerfile']
    unless: ['no space left on device']
    fixes:
      - text: Run the build from the folder that holds the file, and check that .dockerignore, .gcloudignore and .gitignore do not leave it out.
        command: gcloud meta list-files-for-upload
    link: https://docs.cloud.google.com/dataflow/docs/guides/build-container-image
    wording: recalled
    examples:
      - 'COPY failed: file not found in build context or excluded by .dockerignore: stat requirements.txt: file does not exist'
