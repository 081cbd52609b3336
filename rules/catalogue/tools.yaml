# Tools that people launch or build pipelines with: Airflow, Terraform, gcloud, API clients, TFX and Scio.
version: 1
rules:
  - id: airflow/job-stopped
    role: symptom
    category: config
    action: investigate
    title: The job that the client waited for was cancelled or drained
    keywords:
      - 'Google Cloud Dataflow job…was cancelled'
      - 'Google Cloud Dataflow job…was drained'
      - 'Dataflow pipeline failed. State: CANCELLED'
      - 'Dataflow pipeline failed. State: DRAINED'
    fixes:
      - text: See who or what stopped it. Airflow cancels the job when its task is killed, cleared or times out.
        command: gcloud logging read 'protoPayload.methodName:"dataflow.jobs" AND "{job}"' --project={project} --freshness=30d --limit=10
    link: https://airflow.apache.org/docs/apache-airflow-providers-google/stable/operators/cloud/dataflow.html
    wording: recalled
    examples:
      - 'airflow.exceptions.AirflowException: Google Cloud Dataflow job orders-7f was cancelled.'

  - id: airflow/expected-state
    role: cause
    category: config
    action: fix-pipeline
    title: The job ended in another state than the operator expects
    keywords:
      - 'is in an unexpected terminal state: JOB_STATE_DONE'
      - 'is in an unexpected terminal state: JOB_STATE_UPDATED'
    fixes:
      - text: 'Set expected_terminal_state to what this job really reaches: JOB_STATE_DONE for batch, JOB_STATE_RUNNING for streaming.'
    link: https://airflow.apache.org/docs/apache-airflow-providers-google/stable/operators/cloud/dataflow.html
    wording: recalled
    examples:
      - 'airflow.exceptions.AirflowException: Google Cloud Dataflow job orders is in an unexpected terminal state: JOB_STATE_DONE, expected terminal state: JOB_STATE_RUNNING'

  - id: airflow/provider
    role: cause
    category: dependency
    action: fix-environment
    title: The operator is not in the installed Airflow providers
    keywords: ["No module named 'airflow.providers", "No module named 'airflow.contrib", "' from 'airflow.providers"]
    explains: ['deps/airflow-module', 'deps/python-module', 'deps/python-import']
    fixes:
      - text: Install apache-airflow-providers-apache-beam and apache-airflow-providers-google, in releases that suit your Airflow.
      - text: 'The DataflowCreate…JobOperator classes have been removed: use BeamRunPythonPipelineOperator or BeamRunJavaPipelineOperator with a DataflowConfiguration.'
    link: https://airflow.apache.org/docs/apache-airflow-providers-google/stable/operators/cloud/dataflow.html
    wording: recalled
    examples:
      - "ImportError: cannot import name 'DataflowCreateJavaJobOperator' from 'airflow.providers.google.cloud.operators.dataflow'"

  - id: airflow/interpreter
    role: cause
    category: dependency
    action: fix-pipeline
    title: The Python or virtualenv that starts the pipeline is not installed
    keywords: ["No such file or directory: 'python", "No such file or directory: 'virtualenv'"]
    match: 'directory: ''(?:python[\d.]*|virtualenv)'''
    fixes:
      - text: In Airflow, set the operator's py_interpreter to python3; py_requirements also needs the virtualenv package. Elsewhere, start the pipeline with sys.executable.
    link: https://airflow.apache.org/docs/apache-airflow-providers-google/stable/operators/cloud/dataflow.html
    wording: recalled
    examples:
      - "FileNotFoundError: [Errno 2] No such file or directory: 'python2'"
    counter_examples:
      - {text: "FileNotFoundError: [Errno 2] No such file or directory: 'python_rates.csv'", why: a data file}

  - id: airflow/empty-environment
    role: cause
    category: config
    action: fix-pipeline
    title: The operator's virtual environment would have no Beam
    keywords: ['You have disabled inclusion of system packages']
    explains: ['client/airflow-operator']
    fixes:
      - text: List apache-beam[gcp] in py_requirements, or set py_system_site_packages=True.
    link: https://airflow.apache.org/docs/apache-airflow-providers-google/stable/operators/cloud/dataflow.html
    wording: recalled
    examples:
      - 'airflow.exceptions.AirflowException: Invalid method invocation. You have disabled inclusion of system packages and empty list required for installation'

  - id: terraform/batch-update
    role: cause
    category: config
    action: fix-pipeline
    title: Terraform tried to update a batch job in place
    keywords: ['Batch jobs cannot be updated']
    fixes:
      - text: 'Replace the job: give it a new name, or apply with -replace. To run batch jobs on a schedule, use Cloud Scheduler, Workflows or Airflow.'
    link: https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/dataflow_flex_template_job
    wording: recalled
    examples:
      - 'Error: Batch jobs cannot be updated.'

  - id: terraform/still-starting
    role: cause
    category: config
    action: retry
    title: The job cannot be stopped or updated while it is queued or starting
    keywords:
      - 'not allowed for JOB_STATE_QUEUED'
      - 'not allowed for JOB_STATE_PENDING'
      - 'Job is not yet ready for draining'
      - 'Job is not yet ready for cancel'
    fixes:
      - text: Wait until it is running, then try again.
        command: gcloud dataflow jobs describe {job} --project={project} --region={region} --format='value(currentState)'
    link: https://docs.cloud.google.com/dataflow/docs/guides/stopping-a-pipeline#drain
    wording: recalled
    examples:
      - 'Error: googleapi: Error 400: Workflow modification failed. Causes: Operation drain not allowed for JOB_STATE_QUEUED.'

  - id: gcloud/template-metadata
    role: cause
    category: config
    action: fix-pipeline
    title: The template's metadata file is not valid
    keywords:
      - 'Invalid template metadata'
      - 'Invalid template parameter metadata'
      - 'The metadata file is malformed'
      - 'flex-template.build) Invalid Json'
    fixes:
      - text: Make it plain JSON with a name, and give each parameter a name, a label and a helpText.
        command: logclassify check metadata.json
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/configuring-flex-templates
    wording: recalled
    examples:
      - 'ERROR: (gcloud.dataflow.flex-template.build) Invalid template metadata. Name field is empty.'

  - id: gcloud/not-a-string
    role: cause
    category: config
    action: fix-pipeline
    title: A parameter or label is not a string
    keywords: ["Expected type <class 'str'> for field value"]
    fixes:
      - text: 'Quote numbers and booleans in the flags file or the request: every parameter and label is a string.'
    link: https://docs.cloud.google.com/sdk/gcloud/reference/dataflow
    wording: recalled
    examples:
      - "ERROR: gcloud crashed (ValidationError): Expected type <class 'str'> for field value, found 3 (type <class 'int'>)"

  - id: client/discovery-argument
    role: cause
    category: config
    action: fix-pipeline
    title: A call to a Google API has a missing or unknown argument
    keywords: ['TypeError: Missing required parameter "', 'TypeError: Got an unexpected keyword argument']
    fixes:
      - text: Use the method's own names, in camelCase, and put the rest in body. For Dataflow, call projects().locations() with projectId and location; templates().launch takes gcsPath, and flexTemplates().launch takes only a body.
    link: https://docs.cloud.google.com/dataflow/docs/reference/rest
    wording: recalled
    examples:
      - 'TypeError: Missing required parameter "location"'

  - id: client/wait-ended
    role: symptom
    category: stall
    action: investigate
    title: The client stopped waiting for the job
    keywords: ['Job did not reach to a terminal state after waiting indefinitely']
    fixes:
      - text: The client lost track of the job, which may still be running. Diagnose the job itself.
        command: logclassify job {job} --project={project}
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshooting-your-pipeline
    wording: seen
    examples:
      - 'AssertionError: Job did not reach to a terminal state after waiting indefinitely.'

  - id: client/command-too-long
    role: cause
    category: config
    action: fix-pipeline
    title: The command line is too long for the operating system
    keywords: ['CreateProcess error=206', 'error=7, Argument list too long', '[Errno 7] Argument list too long']
    fixes:
      - text: Shorten the class path with one fat jar or an @argfile, and pass long option values as files.
      - {text: "If a worker logged this as it started, it is Beam's issue 25582. Upgrade to 2.48 or later.", sdk: java, if: sdk_version, fixed: '2.48'}
    link: https://docs.cloud.google.com/dataflow/docs/guides/setting-pipeline-options
    wording: recalled
    examples:
      - 'java.io.IOException: Cannot run program "java": error=7, Argument list too long'

  - id: client/windows-path
    role: cause
    category: config
    action: fix-pipeline
    title: A Cloud Storage path or a pattern was read as a Windows path
    keywords: ['InvalidPathException: Illegal char <']
    explains: ['gcs/bad-path']
    fixes:
      - text: Do not hand gs:// paths to Paths.get or File; use FileSystems, after FileSystems.setDefaultPipelineOptions(options). If a local pattern with * fails, upgrade Beam or run from WSL.
    link: https://docs.cloud.google.com/dataflow/docs/guides/read-from-cloud-storage
    wording: recalled
    examples:
      - 'java.nio.file.InvalidPathException: Illegal char <:> at index 2: gs://acme-in/a.csv'

  - id: tfx/op-missing
    role: cause
    category: dependency
    action: fix-pipeline
    title: The model uses a TensorFlow op that the workers have not loaded
    keywords: ['Op type not registered']
    marks: ['own-advice']
    fixes:
      - text: Import the package that defines the op, such as tensorflow_text, in the code that runs on the workers, and install it there. Use the TensorFlow version that saved the model, or a newer one.
    link: https://www.tensorflow.org/tfx/guide/beam
    wording: recalled
    examples:
      - "tensorflow.python.framework.errors_impl.NotFoundError: Op type not registered 'RegexSplit' in binary running on w1"

  - id: tfx/file-system
    role: cause
    category: dependency
    action: fix-pipeline
    title: TensorFlow has no file system for the path
    keywords: ["File system scheme '…' not implemented"]
    fixes:
      - text: Install tensorflow-io-gcs-filesystem, or tensorflow-io for other schemes, in the release that matches TensorFlow. On Windows, run in WSL or a container.
    link: https://www.tensorflow.org/tfx/guide/beam
    wording: recalled
    examples:
      - "tensorflow.python.framework.errors_impl.UnimplementedError: File system scheme 'gs' not implemented"

  - id: tfx/feature-mismatch
    role: cause
    category: data
    action: fix-pipeline
    title: An example does not fit its feature spec
    keywords:
      - 'Feature: …is required but could not be found'
      - "Data types don't match. Data type:"
      - "Can't parse serialized Example"
      - 'Could not parse example input'
    fixes:
      - text: Give the feature a default_value or declare it as VarLenFeature if some examples lack it, and make its type and shape match the data.
    link: https://www.tensorflow.org/tfx/guide/beam
    wording: recalled
    examples:
      - 'tensorflow.python.framework.errors_impl.InvalidArgumentError: Feature: age (data type: int64) is required but could not be found.'

  - id: tfx/no-input
    role: cause
    category: config
    action: fix-pipeline
    title: ExampleGen's pattern matches no file
    keywords: ['Split pattern…does not match any files', 'Cannot find matching for split']
    fixes:
      - text: Give input_base the folder and not a file, and write each split's pattern relative to it.
    link: https://www.tensorflow.org/tfx/guide/beam
    wording: recalled
    examples:
      - 'RuntimeError: Split pattern gs://acme-in/rows.csv/* does not match any files.'

  - id: tfx/no-saved-model
    role: cause
    category: config
    action: fix-pipeline
    title: There is no saved model at the path
    keywords: ['SavedModel file does not exist at']
    fixes:
      - text: Name the folder that holds saved_model.pb, in Cloud Storage; workers do not see local folders. With tf.Transform, make temp_dir in tft_beam.Context a gs:// path too.
    link: https://www.tensorflow.org/tfx/guide/beam
    wording: recalled
    examples:
      - 'OSError: SavedModel file does not exist at: /tmp/tft/1/{saved_model.pbtxt|saved_model.pb}'

  - id: scio/inner-class
    role: cause
    category: code
    action: fix-pipeline
    title: Scio cannot derive a coder for an inner class
    keywords: ['Found an $outer field in']
    fixes:
      - text: Move the case class to the top level or into an object, or give it a Coder of its own.
    link: https://spotify.github.io/scio/FAQ.html
    wording: seen
    examples:
      - 'java.lang.Throwable: Found an $outer field in class com.acme.Job$$anon$1.'

  - id: scio/config-lost
    role: cause
    category: config
    action: fix-pipeline
    title: A Typesafe Config setting is missing
    keywords: ['No configuration setting found for key']
    any_level: true
    fixes:
      - text: In a fat jar, concatenate the reference.conf files (MergeStrategy.concat, AppendingTransformer). Workers do not get -D properties or local files, so pass such values as options.
    link: https://spotify.github.io/scio/FAQ.html
    wording: recalled
    examples:
      - "com.typesafe.config.ConfigException$Missing: No configuration setting found for key 'ledger'"
