# Pipeline options that are missing, misspelt or malformed.
version: 1
rules:
  - id: options/missing
    role: cause
    category: config
    action: fix-pipeline
    title: A required pipeline option is missing
    keywords:
      - 'Missing required option'
      - 'Missing required pipeline option'
      - 'Missing required value for ['
      - 'Missing required value for group'
      - 'Missing GCS path option'
      - 'No project specified. Use --project'
      - 'no Google Cloud project specified'
      - 'no GCS staging location specified'
      - 'no Google Cloud region specified'
      - '--project is a required option'
      - 'requires stagingLocation'
      - 'Project must be specified'
      - 'Region must be specified'
      - 'Missing required value: at least one of'
      - 'Missing required value: project'
      - 'Missing required values: project'
      - 'Missing required values: appName'
      - 'Missing required values: region'
    extract:
      - 'Missing (?:required (?:pipeline )?|GCS path )options?: (?P<name>\w+)'
      - 'Missing required value for \[(?:--|[^\]]*\.get)(?P<name>\w+)'
    explains: [options/invalid]
    fixes:
      - text: Pass the option {name} when you launch the job.
        if: name
      - text: Every job needs --project, --region and {option:temp_location}. If you do pass the option, check that the arguments reach the pipeline's options object.
    link: https://docs.cloud.google.com/dataflow/docs/reference/pipeline-options
    wording: seen
    examples:
      - text: 'ValueError: Pipeline has validations errors: Missing required option: region.'
        values: {name: region}
      - text: 'java.lang.IllegalArgumentException: Missing required value for [public abstract java.lang.String com.acme.Options.getInputTopic(), "Topic to read"].'
        values: {name: InputTopic}
    counter_examples:
      - {text: 'com.acme.OrderException: Missing required value: amount', why: a field of a record}

  - id: options/invalid
    role: cause
    category: config
    action: fix-pipeline
    title: The pipeline options failed validation
    keywords: ['has validations errors', 'Pipeline has validation errors']
    fixes:
      - text: Correct each option that the lines after this message name, then launch again.
    link: https://docs.cloud.google.com/dataflow/docs/reference/pipeline-options
    wording: seen
    examples:
      - 'ValueError: Pipeline has validations errors:'
    counter_examples:
      - {text: 'ValueError: order 7 has validation errors', why: a record}

  - id: options/unknown-property
    role: cause
    category: config
    action: fix-pipeline
    title: The program does not know one of its options
    keywords: ['missing a property named']
    extract: ["missing a property named '(?P<name>[^']+)'"]
    fixes:
      - text: 'Check the spelling of {name}: Java options are camelCase.'
      - text: If it is your own option, add a getter and setter to the options interface and parse with .as(YourOptions.class). If it is Dataflow's, put the Dataflow runner on the class path.
    link: https://docs.cloud.google.com/dataflow/docs/guides/setting-pipeline-options
    wording: seen
    examples:
      - text: "java.lang.IllegalArgumentException: Class interface com.acme.Options missing a property named 'input_topic'. Did you mean 'inputTopic'?"
        values: {name: input_topic}

  - id: options/not-in-view
    role: cause
    category: code
    action: fix-pipeline
    title: An option is read from the wrong options class
    keywords:
      - "'PipelineOptions' object has no attribute"
      - "'StandardOptions' object has no attribute"
      - "'GoogleCloudOptions' object has no attribute"
      - "'SetupOptions' object has no attribute"
      - "'WorkerOptions' object has no attribute"
      - "'UserOptions' object has no attribute"
      - "'CustomOptions' object has no attribute"
      - "'TemplateOptions' object has no attribute"
    extract: ['no attribute ''(?P<name>\w+)''']
    fixes:
      - text: Read {name} through options.view_as(TheClassThatDeclaresIt), or from the arguments that argparse returned. Declare your own options in _add_argparse_args.
    link: https://docs.cloud.google.com/dataflow/docs/guides/setting-pipeline-options
    wording: recalled
    examples:
      - "AttributeError: 'PipelineOptions' object has no attribute 'input'"
    counter_examples:
      - {text: "AttributeError: 'ClientOptions' object has no attribute 'scopes'", why: a client library's options}

  - id: options/unknown-runner
    role: cause
    category: dependency
    action: fix-pipeline
    title: The runner is not on the class path
    keywords:
      - "Unknown 'runner' specified"
      - 'No Runner was specified and the DirectRunner was not found'
      - 'runner dataflow not registered'
      - 'Google Cloud Dataflow runner not available'
    fixes:
      - text: Add beam-runners-google-cloud-dataflow-java (in the Beam archetype, -Pdataflow-runner). In a fat jar, merge META-INF/services with the ServicesResourceTransformer.
        sdk: java
      - text: Install apache-beam[gcp].
        sdk: python
      - text: Check that the option reads --runner=DataflowRunner.
    link: https://beam.apache.org/documentation/runners/dataflow/
    wording: seen
    examples:
      - "java.lang.IllegalArgumentException: Unknown 'runner' specified 'DataflowRunner', supported pipeline runners [DirectRunner]"

  - id: options/bad-runner
    role: cause
    category: config
    action: fix-pipeline
    title: The runner's name is wrong
    keywords:
      - 'Unexpected pipeline runner'
      - 'is not a PipelineRunner object'
      - 'does not implement PipelineRunner'
    fixes:
      - text: Pass --runner=DataflowRunner.
    link: https://docs.cloud.google.com/dataflow/docs/reference/pipeline-options
    wording: seen
    examples:
      - 'ValueError: Unexpected pipeline runner: DataflowPipelineRunner. Valid values are DataflowRunner, DirectRunner or the fully qualified name of a PipelineRunner subclass.'

  - id: options/bad-job-name
    role: cause
    category: config
    action: fix-pipeline
    title: The job name is not valid
    keywords:
      - 'Invalid job_name'
      - 'JobName invalid'
      - 'Invalid job name'
      - 'the name must consist of only the characters [-a-z0-9]'
    explains: [options/invalid]
    fixes:
      - text: Use only lower-case letters, digits and hyphens, starting with a letter and ending with a letter or digit. Underscores and time stamps with ":" are the usual slips.
    link: https://docs.cloud.google.com/dataflow/docs/reference/pipeline-options
    wording: seen
    examples:
      - 'Invalid job_name (Acme_Orders); the name must consist of only the characters [-a-z0-9], starting with a letter and ending with a letter or number'
      - 'java.lang.IllegalArgumentException: JobName invalid; the name must consist of only the characters [-a-z0-9], starting with a letter and ending with a letter or number'

  - id: options/bad-project
    role: cause
    category: config
    action: fix-pipeline
    title: The project option is not a project id
    keywords: ['Invalid Project ID (', 'Please make sure you specified the Project ID, not project']
    explains: [options/invalid]
    fixes:
      - text: Pass the project's id, not its number or display name.
        command: gcloud projects list
    link: https://docs.cloud.google.com/dataflow/docs/reference/pipeline-options
    wording: seen
    examples:
      - 'Invalid Project ID (482910375512). Please make sure you specified the Project ID, not project number.'

  - id: options/bad-gcs-path
    role: cause
    category: config
    action: fix-pipeline
    title: A Cloud Storage path is malformed
    keywords:
      - 'Invalid GCS path'
      - 'Invalid GCS bucket'
      - 'Invalid GCS object'
      - 'Invalid GCS URI'
      - "Expected a valid 'gs://' path but was given"
      - 'GCS path must be in the form gs://'
      - 'Missing object or bucket in path'
      - 'GCS URI must'
      - 'is not a valid GCS path'
      - 'is not a valid Cloud Storage path'
      - 'Invalid Cloud Storage path'
      - "Must begin with 'gs://'"
      - 'Invalid bucket name'
    extract: ['given for the option: (?P<name>\w+)']
    explains: ['options/invalid']
    unless: ['is not writeable']
    fixes:
      - text: Correct the option {name}.
        if: name
      - text: Write the path as gs://BUCKET/FOLDER, with a folder, and with no spaces, quotes or unexpanded variables.
    link: https://docs.cloud.google.com/dataflow/docs/reference/pipeline-options
    wording: seen
    examples:
      - text: 'ValueError: Pipeline has validations errors: Invalid GCS path (/tmp/acme), given for the option: temp_location.'
        values: {name: temp_location}
      - "java.lang.IllegalArgumentException: Expected a valid 'gs://' path but was given 'acme-temp/tmp'"

  - id: options/temp-location
    role: cause
    category: config
    action: fix-pipeline
    title: The temp or staging location cannot be used
    keywords:
      - 'DataflowRunner requires gcpTempLocation'
      - 'Error constructing default value for gcpTempLocation'
      - 'Error constructing default value for stagingLocation'
      - 'Output path does not exist or is not writeable'
      - 'Unable to create a default bucket'
      - 'Unable create default bucket'
      - 'Bucket owner does not match the project from --project'
    unless:
      - '403 Forbidden'
      - '401 Unauthorized'
      - 'does not have storage.'
      - 'Unable to get application default credentials'
      - 'No filesystem found for scheme'
      - 'invalid_grant'
      - 'UnknownHostException'
      - 'SSLHandshakeException'
      - 'NoSuchMethodError'
      - 'NoClassDefFoundError'
      - 'timed out'
      - 'Unable to verify that GCS bucket'
    fixes:
      - text: Check that the bucket exists. If not, create it, or set {option:temp_location} to a folder in one that does, such as gs://BUCKET/temp.
        command: gcloud storage buckets describe gs://{bucket}
      - text: If it exists, the program's credentials cannot write to it. On your machine they are separate from gcloud's, so log in for them too.
        command: gcloud auth application-default login
    link: https://docs.cloud.google.com/dataflow/docs/reference/pipeline-options
    wording: seen
    examples:
      - text: 'java.lang.IllegalArgumentException: Output path does not exist or is not writeable: gs://acme-tmp/temp'
        values: {bucket: acme-tmp}

  - id: options/runner-construction
    role: symptom
    category: config
    action: investigate
    title: The Dataflow runner could not be set up
    keywords: ['Failed to construct instance from factory method']
    fixes:
      - text: Read the last "Caused by" of the trace; with Maven, run again with -e to see it. It is usually the temp location, the credentials or a missing option.
    link: https://docs.cloud.google.com/dataflow/docs/reference/pipeline-options
    wording: seen
    examples:
      - 'java.lang.RuntimeException: Failed to construct instance from factory method DataflowRunner#fromOptions(interface org.apache.beam.sdk.options.PipelineOptions)'

  - id: options/staged-file-not-found
    role: cause
    category: config
    action: fix-pipeline
    title: A file named in the options does not exist
    keywords:
      - 'cannot be found. It was specified in the --'
      - 'cannot be found. Its location was specified by the --sdk_location'
    extract: ['The file (?P<file>\S+) cannot be found']
    fixes:
      - text: Correct the path in the option that the message names. A relative path starts at the launcher's working directory, so use an absolute one; in a Flex Template, copy the file into the image.
    link: https://beam.apache.org/documentation/sdks/python-pipeline-dependencies/
    wording: seen
    examples:
      - text: 'RuntimeError: The file ./setup.py cannot be found. It was specified in the --setup_file command line option.'
        values: {file: './setup.py'}

  - id: options/package-name
    role: cause
    category: config
    action: fix-pipeline
    title: A package option names the wrong kind of file
    keywords:
      - 'The --setup_file option expects the full path to a file named setup.py'
      - 'The --extra_package option expects a package file'
      - 'The --extra_packages option expects'
    fixes:
      - text: Give --setup_file a path that ends in setup.py, such as ./setup.py, and --extra_package a built .whl or .tar.gz, not a folder or a .py file.
    link: https://beam.apache.org/documentation/sdks/python-pipeline-dependencies/
    wording: seen
    examples:
      - 'RuntimeError: The --extra_package option expects a package file ending with ".tar", ".tar.gz", ".whl" or ".zip" instead of helpers.py'

  - id: options/files-to-stage
    role: cause
    category: config
    action: fix-pipeline
    title: Beam finds no files to stage
    keywords: ['Non-existing file to stage', 'To-be-staged file does not exist', 'No files to stage has been found']
    fixes:
      - text: Build the jar first, and give --filesToStage its absolute path, or leave the option out to stage the class path. Beam cannot see into a nested jar such as Spring Boot's, so build a shaded one.
    link: https://docs.cloud.google.com/dataflow/docs/reference/pipeline-options
    wording: seen
    examples:
      - 'java.lang.IllegalArgumentException: No files to stage has been found.'

  - id: options/value-provider
    role: cause
    category: code
    action: fix-pipeline
    title: A template parameter is read while the graph is built
    keywords:
      - 'Value only available at runtime, but accessed from a non-runtime context'
      - 'not called from a runtime context'
      - 'RuntimeValueProviderError'
      - "'RuntimeValueProvider' object"
      - 'not RuntimeValueProvider'
      - "not 'RuntimeValueProvider'"
      - "'StaticValueProvider' object"
      - 'type RuntimeValueProvider is not'
      - 'Cannot call validate if table is dynamically set'
    extract: ['(?:propertyName=|RuntimeValueProvider\(option: )(?P<name>\w+)']
    fixes:
      - text: Pass the ValueProvider itself to the transform, and call get() on it only inside a DoFn.
      - text: If the value must shape the graph, or the connector takes no ValueProvider, make the pipeline a Flex Template.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/creating-templates
    wording: seen
    examples:
      - text: 'java.lang.IllegalStateException: Value only available at runtime, but accessed from a non-runtime context: RuntimeValueProvider{propertyName=inputFile, default=null}'
        values: {name: inputFile}
      - "AttributeError: 'RuntimeValueProvider' object has no attribute 'split'"

  - id: options/malformed-argument
    role: cause
    category: config
    action: fix-pipeline
    title: An argument is not in the form --name=value
    keywords:
      - "does not begin with '--'"
      - "Argument…starts with '--='"
      - 'Empty argument value is only allowed for'
      - 'expected one element but was: <…>…PipelineOptionsFactory'
      - 'Failed to parse pipeline options'
    fixes:
      - text: Write each argument as --name=value. Quote values that hold spaces or JSON, and look for an unset shell variable or a space after a line's closing backslash.
    link: https://docs.cloud.google.com/dataflow/docs/guides/setting-pipeline-options
    wording: seen
    examples:
      - "java.lang.IllegalArgumentException: Argument 'europe-west1' does not begin with '--'"

  - id: options/json-value
    role: cause
    category: config
    action: fix-pipeline
    title: An option that takes JSON has another kind of value
    keywords: ['Unable to parse JSON value']
    exception: ['IllegalArgumentException']
    explains: ['family/bad-record', 'family/bad-parameter']
    fixes:
      - text: 'Options of a map or class type, such as labels, take JSON: --labels=''{"team":"etl"}''. Check that the shell, Maven or Airflow has not stripped the quotes.'
    link: https://docs.cloud.google.com/dataflow/docs/guides/setting-pipeline-options
    wording: seen
    examples:
      - 'java.lang.IllegalArgumentException: Unable to parse JSON value team=etl'
    counter_examples:
      - {text: 'com.acme.OrderException: Unable to parse JSON value at offset 3', why: a record}

  - id: options/bad-interface
    role: cause
    category: code
    action: fix-pipeline
    title: The options class is declared wrongly
    keywords:
      - 'Expected getter for property'
      - 'Expected setter for property'
      - 'Missing property methods on'
      - 'do not conform to being bean properties'
      - 'Type mismatch between getter and setter methods'
      - 'Please mark non-public interface'
      - 'All inherited interfaces of…should inherit from the PipelineOptions'
      - 'Failed to serialize and deserialize property'
      - 'Unexpected IOException…Failed to serialize…PipelineOptions'
    fixes:
      - text: Make the interface public, give each option a matching getter and setter, and mark values that are not JSON with @JsonIgnore.
        sdk: java
      - text: Declare each option once, under a name that Beam does not already use.
    link: https://docs.cloud.google.com/dataflow/docs/guides/setting-pipeline-options
    wording: seen
    examples:
      - 'java.lang.IllegalArgumentException: Expected setter for property [inputTopic] of type [java.lang.String] on [com.acme.Options].'

  - id: options/type-clash
    role: cause
    category: code
    action: fix-pipeline
    title: Two options interfaces declare one option differently
    keywords:
      - 'Methods with multiple definitions with different return types'
      - 'has multiple definitions…with different return types'
      - 'Property getters are inconsistently marked'
      - 'is marked with contradictory annotations'
    fixes:
      - text: Rename your option, or give it the same type and annotations as the other declaration. Beam's own, such as project, region and tempLocation, are plain Strings and cannot be ValueProviders.
    link: https://docs.cloud.google.com/dataflow/docs/guides/setting-pipeline-options
    wording: seen
    examples:
      - 'java.lang.IllegalArgumentException: Methods with multiple definitions with different return types: getRegion'

  - id: options/declared-twice
    role: cause
    category: code
    action: fix-pipeline
    title: An option is declared twice
    keywords: ['conflicting option string']
    extract: ['option strings?: (?P<flag>-[\w-]+)']
    fixes:
      - text: 'Rename or remove your own {flag}: Beam or another of your options classes already declares it. Read it through view_as instead.'
      - text: In a notebook, restart the kernel, since each run of a cell declares the class again.
    link: https://docs.cloud.google.com/dataflow/docs/guides/setting-pipeline-options
    wording: seen
    examples:
      - 'argparse.ArgumentError: argument --project: conflicting option string: --project'

  - id: options/conflict
    role: cause
    category: config
    action: fix-pipeline
    title: Two pipeline options contradict each other
    keywords:
      - 'Cannot use deprecated flag --zone along with'
      - 'Cannot use worker_region with'
      - 'worker_region and worker_zone are mutually exclusive'
      - 'workerRegion and workerZone are mutually exclusive'
      - 'Cannot use option zone with'
      - 'Cannot use legacy flag --worker_harness_container_image along with'
      - '--dataflow_job_file and --template_location are mutually exclusive'
      - 'Transform name mapping option is only useful when'
      - 'cannot exceed max_num_workers'
      - 'num_workers…must be positive'
      - 'Invalid value (…) for option:'
      - 'number of workers…exceeds the maximum number of workers'
      - 'Max number of workers must be'
      - 'maxNumWorkers must be specified'
    explains: [options/invalid]
    fixes:
      - text: Remove or correct one of the options that the message names, then launch again.
    link: https://docs.cloud.google.com/dataflow/docs/reference/pipeline-options
    wording: seen
    examples:
      - 'Pipeline has validations errors: num_workers (20) cannot exceed max_num_workers (10)'

  - id: options/bad-service-account
    role: cause
    category: config
    action: fix-pipeline
    title: The service account's name is wrong
    keywords:
      - 'Invalid service account email'
      - 'Invalid service account name'
      - 'Invalid service account ('
      - 'Invalid form of account ID'
      - 'Service account…does not exist'
      - 'Unknown service account'
      - "The resource '…gserviceaccount.com' of type 'serviceAccount' was not found"
      - "Invalid value for field 'resource.serviceAccounts"
    unless: ['not accessible to Dataflow', 'cannot act as', 'refreshing your credentials']
    match: '(?i)invalid|unknown service account|was not found|account \S+ does not exist'
    fixes:
      - text: Give {option:service_account_email} the full address of an account that exists.
        command: gcloud iam service-accounts list --project={project}
    link: https://docs.cloud.google.com/dataflow/docs/concepts/security-and-permissions
    wording: recalled
    examples:
      - 'INVALID_ARGUMENT: Service account etl@acme-prod.iam.gserviceaccount.com does not exist.'
