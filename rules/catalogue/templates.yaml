# Google-provided templates: which one a job runs, and their errors by shape.
# Their user has no code but a UDF, so every fix here changes a parameter, the data or the release.
version: 1
rules:
  - id: template/launched
    role: marker
    title: The launcher's command line names a Google-provided template
    marks: [describes]
    keywords: ['Executing: java', 'Executing: python', 'Using launch args', 'template-container-args', 'started with pipeline_options']
    match: 'goog-dataflow-provided-template-|com\.google\.cloud\.teleport\.'
    extract: &labels
      - 'provided-template-name\W{1,6}(?P<template_name>\w[\w-]*)'
      - 'provided-template-version\W{1,6}(?P<template_version>\d[\w-]*)'
      - ' com\.google\.cloud\.teleport\.[a-z0-9.]+\.(?P<template_name>[A-Z]\w+) '
    wording: seen
    examples:
      - text: 'Executing: java -cp /template/kafka-to-kafka/libs/* com.google.cloud.teleport.v2.templates.KafkaToKafka --runner=DataflowRunner'
        values: {template_name: KafkaToKafka}
      - text: 'Executing: python /template/main.py --labels={"goog-dataflow-provided-template-name":"yaml_template","goog-dataflow-provided-template-version":"2026-02-03-00_rc00"}'
        values: {template_name: yaml_template, template_version: 2026-02-03-00_rc00}
    counter_examples:
      - {text: 'Executing: java -cp /template/* com.acme.Orders --runner=DataflowRunner', why: the user's own template}

  - id: template/labelled
    role: marker
    title: A message quotes the labels of a Google-provided template
    marks: [describes]
    keywords: ['goog-dataflow-provided-template-name']
    extract: *labels
    wording: seen
    examples:
      - {text: 'labels: goog-dataflow-provided-template-name=word_count', values: {template_name: word_count}}

  - id: template/located
    role: marker
    title: The path or the image of a Google-provided template
    marks: [describes]
    keywords: ['gs://dataflow-templates', 'gcr.io/dataflow-templates/']
    match: '(?:gs://dataflow-templates(?:-[a-z]+-[a-z]+\d+)?|gcr\.io/dataflow-templates)/(?:latest|(?P<template_version>20\d\d-[\w-]+))/(?:flex/)?(?P<template_name>[A-Za-z][\w-]*)'
    wording: seen
    examples:
      - text: 'Launching gs://dataflow-templates-europe-west1/latest/flex/Kafka_to_BigQuery_Flex'
        values: {template_name: Kafka_to_BigQuery_Flex}
      - text: 'Status: Downloaded newer image for gcr.io/dataflow-templates/2026-02-03-00_rc00/pubsub-to-bigquery:latest'
        values: {template_name: pubsub-to-bigquery, template_version: 2026-02-03-00_rc00}
    counter_examples:
      - {text: 'Launching gs://dataflow-templates-acme/latest/orders', why: a bucket of the user's}
      - {text: 'Pulling gcr.io/dataflow-templates-base/java17-template-launcher-base', why: the base of anyone's template}

  - id: template/main-class
    role: marker
    inferred: true
    title: The stack names the template
    about: Its expressions are applied to whole errors, with their stacks, when nothing else names the template.
    extract:
      - 'com\.google\.cloud\.teleport\.[a-z0-9.]+\.(?P<template_name>[A-Z]\w+)\.main\('
      - 'com\.google\.cloud\.teleport\.(?:v2\.(?:\w+\.)?)?templates\.(?P<template_name>[A-Z]\w+To(?:[A-Z][a-z]*){1,3}[a-mo-z])[.$]'

  - id: template/no-code
    role: marker
    inferred: true
    title: What replaces advice to change a template's code
    about: Its fixes replace those of the rules that it explains, when the job is a template and no frame is the user's.
    explains: [code/encode, code/portable-coder, code/unknown-tag, code/windows, code/key-coder, code/no-coder, code/restriction, code/transform-setting, code/mutation, code/dofn-signature, code/shared-state,
      code/window-type, code/side-input-window, code/merging-windows, code/no-timestamp, code/combine-defaults, code/generic-record-coder,
      avro/wrong-class, files/sink-settings, options/value-provider, options/unknown-runner, submit/graph-too-large, deps/java-filesystem, deps/java-modules, deps/java-native, deps/java-services,
      java/bigquery-auto-schema, java/bigquery-avro, java/bigquery-biglake, java/bigquery-direct-protos, java/bigquery-dynamic-*, java/bigquery-failed-rows, java/bigquery-needs-storage-api,
      java/bigquery-no-destination, java/bigquery-row-format, java/bigquery-runtime-query, java/bigquery-temp-table-gone, java/bigquery-upserts, java/change-stream-setting, java/client-closed,
      java/destination-coder, java/kafka-no-topic, java/kafka-sink-*, java/pubsub-ordering, java/spanner-null-column, java/spanner-transaction]
    fixes:
      - text: This is in Google's template, which you cannot edit. If the message is about something that a parameter sets, or about your data, change that.
      - text: Otherwise run the latest version of the template, or the one before if this began with a new release. This lists them.
        command: &releases gcloud storage ls gs://dataflow-templates-{region}/

  # At launch, whatever a template's own code refuses is a parameter or a file that one names.

  - id: template/parameter
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: The template refused its parameters
    exception: ['*']
    called_from: [template]
    phase: launch
    explains: [family/rejected-option, family/named-option, family/programming-error, family/null-at-launch, family/java-*]
    extract: &parameter
      - '\s--(?P<parameter>[a-z]\w+)'
      - '\((?P<parameter>[a-z]\w+)\) called with'
      - 'return value of "[\w.$]*Options\.get(?P<parameter>\w+)\(\)" is null'
      - '(?:Exception:|Either|Both|\.|,) (?P<parameter>[a-z]\w{2,}|[A-Z][a-z]+[A-Z]\w+) (?:is required|required|can ?not be|can''t be|must |needs to|should |has invalid|parameter|(?:and|or) [a-z]+[A-Z])'
      - '(?:[''"`](?P<parameter>\w+)[''"`]|\s(?P<parameter>[a-z]+[A-Z]\w+)) (?:param|option|value)'
      - '\s(?P<parameter>[a-z]\w+) param(?:eter)? [''"]'
      - '\s(?P<parameter>[a-z][a-zA-Z]*(?:Path|Url|Directory|Location|Spec|Topic|Subscription|Format|Bound|ToStage|Options|Timestamp|Duration|Mode))(?:[\s,:]|\.?$|\.\s)'
      - '(?:Invalid|Unsupported|Unknown|Unrecogni[sz]ed|Illegal) (?P<subject>(?:[a-z]+ ){1,3}(?:format|mode|method|path|URL|pattern|duration|encoding))\b'
      - 'Exception: (?:An? |The )?(?P<subject>(?:\w+ ){0,2}\w+) (?:is required|(?:needs to|must|should) be (?:provided|specified|set))'
      - '\b(?P<list>list|comma)\b'
      - '(?:[Ss]upported values(?: are)?|[Ee]xpected one of|must be one of):? (?P<allowed>[^\n]{1,100}?)(?: - found|, but found|\.?$|\.\s)'
    fixes:
      - &pass-parameter {text: 'Launch again with the template parameter for {parameter} added or corrected.', if: parameter}
      - &pass-subject {text: 'Add or correct the {subject} parameter, and launch again.', if: subject, unless: parameter}
      - &find-parameter {text: 'A parameter, or a file that one names, is missing, has a value that the template does not support, or conflicts with another. Correct the one that the message describes, and launch again.', unless: parameter subject}
      - &allowed {text: 'The template accepts {allowed}.', if: allowed}
      - {text: 'Write a list comma-separated. gcloud splits --parameters at commas too, so start that flag with ^~^ and separate the parameters with ~.', if: list}
    link: &provided https://docs.cloud.google.com/dataflow/docs/guides/templates/provided-templates
    examples:
      - text: "java.lang.IllegalArgumentException: Invalid ledger file format, got: XLS\n\tat com.google.cloud.teleport.v2.templates.LedgerToText.main(LedgerToText.java:9)"
        values: {subject: ledger file format}
      - text: "java.lang.IllegalArgumentException: dlqMaxRetries cannot be negative.\n\tat com.google.cloud.teleport.v2.templates.LedgerToPubSub.main(LedgerToPubSub.java:9)"
        values: {parameter: dlqMaxRetries}
      - text: "java.lang.NullPointerException: Cannot invoke \"String.isEmpty()\" because the return value of \"com.google.cloud.teleport.v2.LedgerOptions.getInputTopic()\" is null\n\tat com.google.cloud.teleport.v2.templates.LedgerToText.main(LedgerToText.java:9)"
        values: {parameter: InputTopic}
      - text: "java.lang.IllegalArgumentException: Input file format must be one of: avro or json - found csv\n\tat com.google.cloud.teleport.v2.templates.LedgerToText.main(LedgerToText.java:9)"
        values: {allowed: avro or json}
    counter_examples:
      - {text: "java.lang.IllegalArgumentException: shop cannot be negative.\n\tat com.acme.Orders.main(Orders.java:9)", why: the user's own program}

  - id: template/unset-argument
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: A parameter that the template hands to a connector is missing
    keywords: ['called with null', 'called with empty', '() is required', '() are required', 'to be set via', 'to be set with']
    called_from: [template]
    phase: launch
    marks: [own-advice]
    explains: [family/java-*]
    extract: ['\((?P<parameter>[a-z]\w+)\)', '\b[wW]ith(?P<parameter>[A-Z]\w+)']
    fixes:
      - {text: 'The template needs a value for {parameter}. Pass the parameter of that name or a like one, even if it is listed as optional.', if: parameter}
      - {text: 'Pass the parameter that the message describes, even if it is listed as optional.', unless: parameter}
      - text: If the template has no such parameter, it is at fault. Try its latest version.
    link: *provided
    wording: seen
    examples:
      - text: "java.lang.IllegalArgumentException: withOutputDirectory(outputDirectory) called with null input.\n\tat com.google.cloud.teleport.io.Policy.withOutputDirectory(Policy.java:9)\n\tat com.google.cloud.teleport.templates.LedgerToText.main(LedgerToText.java:9)"
        values: {parameter: outputDirectory}
    counter_examples:
      - {text: "java.lang.IllegalArgumentException: withShop(shop) called with null\n\tat com.acme.Orders.main(Orders.java:9)", why: the user's own program}

  - id: template/null-at-launch
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: The template needs a parameter that was left out
    exception: [NullPointerException]
    bare: true
    called_from: [template]
    phase: launch
    fixes:
      - text: The template met a null at {template_frame}. Some parameters that it lists as optional are needed together with others; pass the one that this code is about.
      - text: If that does not help, run the latest version of the template, or the one before if this began with a new release. This lists them.
        command: *releases
    link: *provided
    examples: ["java.lang.NullPointerException\n\tat com.google.cloud.teleport.v2.templates.LedgerToText.main(LedgerToText.java:9)"]
    counter_examples:
      - {text: "java.lang.NullPointerException\n\tat com.acme.Orders.main(Orders.java:9)", why: the user's own program}

  # On a worker it is a record, unless the words or the place say otherwise.

  - id: template/record
    role: cause
    layer: family
    category: data
    action: fix-pipeline
    title: The template could not process a record
    exception: ['*']
    called_from: [template]
    phase: run
    fixes:
      - text: Find the record, column or file that the message describes, and correct it at its source, or change the destination's schema to fit it.
      - &dead-letter {text: "If the template set the record aside, it is in the dead-letter output (outputDeadletterTable, outputDeadletterTopic or deadLetterQueueDirectory), with its error."}
      - text: If the data is sound, the fault is in the template. Try its latest version.
    link: *provided
    examples:
      - "java.lang.RuntimeException: two rows share a position\n\tat com.google.cloud.teleport.v2.transforms.Ledger.processElement(Ledger.java:9)"
      - "java.lang.IllegalArgumentException: the row has 3 values\n\tat org.apache.beam.sdk.values.Row.build(Row.java:9)\n\tat com.google.cloud.teleport.v2.transforms.Ledger.processElement(Ledger.java:9)"
    counter_examples:
      - {text: "java.lang.RuntimeException: two rows share a position\n\tat com.acme.Ledger.processElement(Ledger.java:9)", why: the user's own code}
      - {text: "java.lang.RuntimeException: two rows share a position\n\tat com.google.cloud.teleport.v2.transforms.Ledger.setup(Ledger.java:9)", why: no record is being processed}

  - id: template/start-up
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: The template failed on a worker before it had read a record
    about: What runs as a worker or a step starts has only the parameters to go by.
    exception: ['*']
    frames: [.invokeSetup(, .setup(, .invokeStartBundle(, .beforeProcessing(, .onStartup(, FnHarness.main(, .invokeGetInitialRestriction(]
    called_from: [template]
    phase: run
    explains: [template/record, template/value, template/missing-value, family/bad-record, family/record-wording, family/record-format]
    extract: *parameter
    fixes:
      - *pass-parameter
      - *pass-subject
      - *find-parameter
      - *allowed
      - &or-latest {text: 'If the parameters are right, run the latest version of the template.'}
    link: *provided
    examples:
      - text: "java.lang.RuntimeException: Invalid ledger format: XLS\n\tat com.google.cloud.teleport.v2.common.LedgerInitializer.beforeProcessing(LedgerInitializer.java:9)\n\tat org.apache.beam.fn.harness.FnHarness.main(FnHarness.java:9)"
        values: {subject: ledger format}
    counter_examples:
      - {text: "java.lang.RuntimeException: two rows share a position\n\tat com.google.cloud.teleport.v2.transforms.Ledger.processElement(Ledger.java:9)", why: a record is being processed}

  - id: template/named-parameter
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: A worker could not use one of the template's parameters
    exception: ['*']
    match: 'Exception: [^\n{\["=]*\b[a-z][a-zA-Z]*(?:Path|Url|Directory|Location|Spec|Topic|Subscription|Format|Bound|ToStage|Options)(?:[\s,:]|\.?$|\.\s)'
    called_from: [template]
    origin: [template]
    phase: run
    explains: [template/record, template/start-up]
    extract: *parameter
    fixes: [*pass-parameter, *allowed, *or-latest]
    link: *provided
    examples:
      - text: "java.lang.RuntimeException: nothing is kept under archiveDirectory\n\tat com.google.cloud.teleport.v2.transforms.Ledger.processElement(Ledger.java:9)"
        values: {parameter: archiveDirectory}
    counter_examples:
      - {text: "java.lang.RuntimeException: odd row {homeUrl: 7}\n\tat com.google.cloud.teleport.v2.transforms.Ledger.processElement(Ledger.java:9)", why: a field of a record}

  - id: template/null-in-setup
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: A step of the template met a null as it started
    exception: [NullPointerException]
    bare: true
    frames: [.invokeSetup(, .beforeProcessing(]
    called_from: [template]
    phase: run
    fixes:
      - text: No record had been read yet, so a parameter is probably unset. Pass the one that {template_frame} is about, even if it is listed as optional.
      - *or-latest
    link: *provided
    examples: ["java.lang.NullPointerException\n\tat com.google.cloud.teleport.v2.transforms.Ledger.setup(Ledger.java:9)\n\tat com.google.cloud.teleport.v2.transforms.Ledger$DoFnInvoker.invokeSetup(Unknown Source)"]
    counter_examples:
      - {text: "java.lang.NullPointerException\n\tat com.google.cloud.teleport.v2.transforms.Ledger.processElement(Ledger.java:9)", why: a record is being processed}

  - id: template/no-connection
    role: cause
    layer: family
    broad: true
    category: config
    action: fix-pipeline
    title: The template has no connection to the database that it needs
    keywords: ['No …connection found', 'No …connection available', 'No connection', 'Invalid shard', 'connection pool', 'connection string', 'Driver Option']
    called_from: [template]
    origin: [template]
    phase: run
    fixes:
      - text: Check that the connection parameters, or the shard file of a migration, name this database with the right address and user.
      - text: If they do, look for an earlier error from when the worker opened its connections.
    link: *provided
    wording: seen
    examples: ["java.lang.RuntimeException: No ledger connection available for shard north\n\tat com.google.cloud.teleport.v2.transforms.Ledger.processElement(Ledger.java:9)"]
    counter_examples:
      - {text: "java.lang.RuntimeException: No connection to the ledger\n\tat com.acme.Ledger.process(Ledger.java:9)", why: the user's own code}

  - id: template/missing-resource-file
    role: cause
    layer: family
    category: dependency
    action: fix-pipeline
    title: A file that belongs in the template's jar is missing
    keywords: ['resource … not found', 'resource not found', 'not find resource', 'load resource', 'read resource', 'classpath']
    match: '(?i)classpath|resource.*\.(?:sql|json|conf|properties|js|ya?ml|xml|txt|avsc)\b'
    unless: ['gs://']
    called_from: [template]
    origin: [template]
    explains: [template/missing-table, family/missing-resource, family/not-found]
    fixes:
      - text: If you built the template, rebuild it with its resources in the jar. Otherwise run another template version. This lists them.
        command: *releases
    link: *provided
    wording: seen
    examples: ["java.lang.IllegalArgumentException: resource queries/ledger.sql not found.\n\tat com.google.cloud.teleport.v2.transforms.Ledger.processElement(Ledger.java:9)"]
    counter_examples:
      - {text: "java.lang.IllegalArgumentException: resource projects/acme/lakes/north not found.\n\tat com.google.cloud.teleport.v2.transforms.Ledger.processElement(Ledger.java:9)", why: a cloud resource and not a file}

  - id: template/machine-type
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: The template refused the workers' machine type
    keywords: ['machine type', 'workerMachineType', 'vCPU']
    called_from: [template]
    origin: [template]
    fixes:
      - text: Launch with a --worker-machine-type that has as many vCPUs as the template asks for. Write it as n2-standard-8, or for a custom type as n2-custom-VCPUS-MEGABYTES.
    link: https://docs.cloud.google.com/dataflow/docs/guides/configure-worker-vm
    wording: seen
    examples: ["java.lang.IllegalArgumentException: the machine type e2-small is too small\n\tat com.google.cloud.teleport.v2.templates.LedgerToText.main(LedgerToText.java:9)"]
    counter_examples:
      - {text: "java.lang.IllegalArgumentException: the machine type e2-small is too small\n\tat com.acme.Orders.main(Orders.java:9)", why: the user's own check}

  - id: template/setting
    role: cause
    layer: family
    broad: true
    category: config
    action: fix-pipeline
    title: A parameter of the template is missing or wrong
    about: A classic template reads its parameters only on the workers, so it fails there and not at launch.
    keywords: ['is required', 'are required', 'required to', 'required for', 'be provided', 'not provided', 'was provided', 'file provided', 'be specified', 'must be set', 'need to be set', 'Please provide', 'Please specify', 'Provide a', 'Provide output',
      'called with null', 'called with empty', 'called with invalid', 'is needed', 'must be one of', 'expected one of', 'can be either', 'must be greater', 'must be less', 'must be >', 'must add up', 'mutually exclusive', 'but not both', 'parameter',
      'config', 'configuration', 'Missing required', "can't be empty", 'cannot be empty', 'can not be empty', 'can not be null', 'should be in the form', 'must be in the form', 'DateTime pattern', 'regex',
      'Unsupported source', 'Invalid source type', 'Unsupported sink', 'Unsupported DBMS', 'Database Type', 'Database Driver', 'Profile Type', 'file format', 'output format', 'message format', 'message encoding', 'output type', 'writeDisposition', 'Authentication method', 'SASL mechanism', 'Expected exactly 1 file',
      'should be in the format', 'format is wrong', 'is not in …format', 'Supported values', 'can only be used', 'param', 'cannot be disabled', 'override', 'Faker expression', 'qualifier', 'resume mode', 'keystore', 'namespace',
      'must begin with', 'compression', 'Query has', 'credentials type', 'not configured']
    called_from: [template]
    origin: [template]
    phase: run
    explains: [template/bug, family/named-option]
    extract: *parameter
    fixes: [*pass-parameter, *pass-subject, *find-parameter, *allowed]
    link: *provided
    wording: seen
    examples:
      - text: "java.lang.IllegalArgumentException: batchCount must be greater than or equal to 10\n\tat com.google.cloud.teleport.datadog.Writer.setup(Writer.java:9)"
        values: {parameter: batchCount}
    counter_examples:
      - {text: "java.lang.IllegalArgumentException: a due date is required\n\tat com.acme.Ledger.process(Ledger.java:9)", why: the user's own check}

  - id: template/unsupported-type
    role: cause
    layer: family
    category: data
    action: fix-pipeline
    title: The template does not support the type of a column or a field
    keywords: ['Unsupported', 'not supported', 'not support', 'only supports', 'Unknown', 'Unrecognized', 'Unexpected', 'Unable to map', 'Unable to translate', "Couldn't infer", 'No parser for', 'Invalid data type', 'Invalid ARRAY type', 'not implemented', 'cannot be set as Entity']
    match: '(?i)(?:field|column|data|spanner|beam|array|iterable|logical|property|postgresql|pg|mysql|cassandra|bigquery|key|element|_id|avro|schema|map|sql)[ -](?:schema )?(?:types?|mode)\b|(?:unsupported|unrecognized|unexpected|not support|infer) (?:type|class)|of type \[|\b(?:Structs|Arrays) are|primitives|No parser for|implemented for class'
    unless: ['Topic schema', 'for label', 'for mapping', 'unexpected type…Expected']
    origin: [template]
    explains: [template/bug]
    extract:
      - '(?i:type|class|mode)(?::\s*|\s*[''\[(]|\s+)(?P<type>[A-Z][A-Z0-9_]{2,}(?:<[\w<>]+>)?)\b'
    fixes:
      - {text: 'Find the column of type {type}. Leave it out, or cast it to a type that the template supports, such as a string, in the query or in a view.', if: type}
      - {text: 'Leave out the column that has this type, or cast it to one that the template supports, such as a string, in the query or in a view. If a schema file gives the type, check its spelling.', unless: type}
      - {text: 'A newer template version may support the type. This lists them.', command: *releases}
    link: *provided
    wording: seen
    examples:
      - text: "java.lang.IllegalArgumentException: Unsupported Spanner type: INTERVAL\n\tat com.google.cloud.teleport.v2.utils.Types.convert(Types.java:9)"
        values: {type: INTERVAL}
    counter_examples:
      - {text: "java.lang.IllegalArgumentException: Unsupported sink type: FTP\n\tat com.google.cloud.teleport.v2.templates.Generator.main(Generator.java:9)", why: a parameter and not a column}

  - id: template/spanner-import-schema
    role: cause
    layer: family
    category: data
    action: fix-pipeline
    title: The Avro files' schema does not describe a valid Spanner table
    exception: [IllegalArgumentException, NullPointerException]
    frames: [AvroSchemaToDdlConverter., ImportTransform$CreateTables]
    origin: [template]
    explains: [template/unsupported-type, template/value, template/bug, template/internal-check, template/setting, template/spanner-schema-feature]
    fixes:
      - text: The import builds each table from properties in the Avro schema, such as a field's sqlType. Correct the one that the message names, in the dialect of the target database.
      - text: If Spanner exported the files, export again with the same template version. If another tool wrote them, create the tables first.
    link: https://docs.cloud.google.com/spanner/docs/import-non-spanner
    examples:
      - "java.lang.IllegalArgumentException: no parent is named\n\tat com.google.cloud.teleport.spanner.AvroSchemaToDdlConverter.toTable(AvroSchemaToDdlConverter.java:9)"
      - "java.lang.IllegalArgumentException: Foreign Key action not supported: SKIP\n\tat com.google.cloud.teleport.spanner.ddl.Ledger.print(Ledger.java:9)\n\tat com.google.cloud.teleport.spanner.ImportTransform$CreateTables$1.processElement(ImportTransform.java:9)"
    counter_examples:
      - {text: "java.lang.IllegalArgumentException: no parent is named\n\tat com.google.cloud.teleport.spanner.Ledger.add(Ledger.java:9)", why: no schema is being read}

  - id: template/value
    role: cause
    layer: family
    broad: true
    category: data
    action: fix-pipeline
    title: A value in a record does not fit the type that the template needs
    keywords: ['Unable to convert', 'Cannot convert', 'Error converting', 'Failed converting', 'Failed to convert', 'Unable to parse', 'Cannot parse', 'Failed to parse', 'Error parsing', 'During parsing', 'Error handling type', 'Invalid…value', 'Invalid…format', 'Invalid Base64', 'Invalid ByteStream',
      'Expected…, got', 'unexpected type…Expected', 'Expected…logical type', 'Expected Avro schema', 'Error getting column value', 'check its return types', 'Expected…but received', 'should be Avro', 'should be an Avro', 'match Avro type', 'not recognizable', 'not a boolean', 'incompatible class', 'time string', 'cannot be cast to', 'is smaller than 0']
    called_from: [template]
    origin: [template]
    phase: run
    explains: [template/bug, family/record-wording]
    extract: ['(?:\b[Ff]ield|\b[Cc]olumn|\bcol)(?::? [''`\[]|: )(?P<field>[A-Za-z_][\w.]*)', '(?P<custom>InvalidTransformationException)']
    fixes:
      - {text: 'If your custom transformation set this value, have it return a type that the column takes.', if: custom}
      - {text: 'Compare the values of {field} with its type in the schema. Correct them at the source, or give the destination column a type that holds them, such as a string.', if: field}
      - {text: 'Compare the value with the type and format in the schema: a numeric value or decimal in plain digits, a date or timestamp in ISO 8601. Correct it at the source, or give the destination column a type that holds it.', unless: field custom}
      - *dead-letter
    link: *provided
    wording: seen
    examples:
      - "java.lang.IllegalArgumentException: Column 'due' is of unexpected type Utf8. Expected Long.\n\tat com.google.cloud.teleport.v2.templates.Types.handle(Types.java:9)"
      - "java.lang.IllegalArgumentException: Invalid IP address format for: 10.0.0\n\tat com.google.cloud.teleport.v2.templates.Types.handle(Types.java:9)"
      - "java.lang.ClassCastException: class java.lang.Long cannot be cast to class java.lang.String\n\tat com.google.cloud.teleport.v2.templates.Types.handle(Types.java:9)"
    counter_examples:
      - {text: "java.lang.IllegalArgumentException: Unable to convert the rate\n\tat com.acme.Rates.process(Rates.java:9)", why: the user's own code}

  - id: template/missing-value
    role: cause
    layer: family
    broad: true
    category: data
    action: fix-pipeline
    title: A record lacks a value that the template needs
    keywords: ['null value', 'not nullable', 'REQUIRED field', 'value is missing', 'value missing', 'event is missing', 'Cannot find value', 'Null decimal', 'Missing data field', 'payload is empty', 'value cannot be null', 'value for…is null', "record can't be null", 'Unable to find "', 'Event information is required', 'missing from row']
    origin: [template]
    called_from: [template]
    phase: run
    explains: [template/bug, template/setting, family/record-wording]
    fixes:
      - text: Fill in the field at the source or in a UDF, or leave out the records that lack it. If it may be null, make it nullable in the schema.
      - *dead-letter
    link: *provided
    wording: seen
    examples: ["java.lang.NullPointerException: REQUIRED field shop should not be null\n\tat com.google.cloud.teleport.v2.utils.Avro.convert(Avro.java:9)"]
    counter_examples:
      - {text: "java.lang.IllegalStateException: a null value for shop\n\tat com.acme.Rates.process(Rates.java:9)", why: the user's own code}

  - id: template/missing-table
    role: cause
    layer: family
    category: config
    action: fix-environment
    title: A table or a column that the template needs is not in the database
    keywords: ['not found', 'does not exist', 'Could not find', 'Could not get the', 'Unable to retrieve schema', 'Cannot find entry for', 'column found for', 'have an equivalent']
    match: '(?i)\b(?:table|column|field)\b'
    unless: ['session file', 'change event', 'in record', 'in manifest', 'Not found: ', 'NOT_FOUND', 'Table(s)']
    origin: [template]
    explains: [template/bug, family/missing-resource]
    fixes:
      - text: The template works with the schema that is there. Create the table or the column that the message names, or correct the parameter that names it. Case matters.
      - text: If its name differs between source and destination, map it. The Spanner migration templates take sessionFilePath, or tableOverrides and columnOverrides.
    link: *provided
    wording: seen
    examples: ["java.util.NoSuchElementException: Spanner column 'due' not found for table 'orders'\n\tat com.google.cloud.teleport.v2.spanner.migrations.schema.Mapper.get(Mapper.java:9)"]
    counter_examples:
      - {text: "java.lang.IllegalStateException: table orders not found\n\tat com.acme.Rates.process(Rates.java:9)", why: the user's own code}

  - id: template/cannot-read
    role: cause
    layer: family
    broad: true
    category: config
    action: fix-environment
    title: The template could not read a file, a table or a schema
    about: These messages mostly wrap an exception that says why, which is then the answer.
    keywords: ['Error when reading', 'while reading from file', 'Unable to read', 'Failed to read', 'Could not read', 'could not be read', 'Unable to get data', 'Failed to fetch', 'could not be fetched', 'retrieve schema', 'Error scanning', 'Failed to scan',
      'Error loading table', 'Error when finding', 'Failed to match any files', 'Could not get result', 'Unable to create a', 'Error resolving']
    origin: [template]
    called_from: [template]
    phase: run
    explains: [template/bug]
    fixes:
      - text: Check that the parameter names one that exists, that the job's service account or database user may read it, and that a file is in the format that the template expects.
    link: *provided
    wording: seen
    examples: ["java.lang.RuntimeException: Error when reading: gs://acme/orders.avsc\n\tat com.google.cloud.teleport.util.Files.read(Files.java:9)"]
    counter_examples:
      - {text: "java.lang.RuntimeException: Error when reading the rates\n\tat com.acme.Rates.process(Rates.java:9)", why: the user's own code}

  - id: template/bug
    role: cause
    layer: family
    broad: true
    category: platform
    action: fix-pipeline
    title: The template failed in its own code
    marks: [own-advice]
    about: None of the frames is the user's, and the exception is of a kind that is not raised to say how a template should be used.
    exception: [NullPointerException, '*IndexOutOfBoundsException', ConcurrentModificationException, IllegalStateException, NoSuchElementException, ArithmeticException, AssertionError, NonDeterministicException, CoderException]
    unless: ['not supported', 'does not support', 'only supports', 'Make sure', 'Please ', 'column ', 'input message', 'Unrecognized', 'Unsupported']
    origin: [template, sdk]
    called_from: [template]
    phase: run
    explains: &beam-bugs [family/beam-bug, family/beam-silent-check, family/runner-crash]
    fixes: &bug-fixes
      - text: This is most likely a bug in Google's template, at {raised_at}. An unusual record, such as one with a null, can set it off.
      - {text: 'Run a newer template version than {template_version}, or the one before if this began with it. This lists them.', command: *releases, if: template_version}
      - {text: 'Run the latest version of the template, or the one before if this began with a new release. This lists them.', command: *releases, unless: template_version}
      - text: If it recurs, search the template's issues for this exception and frame, or report it there or to Google Cloud support.
    link: &issues https://github.com/GoogleCloudPlatform/DataflowTemplates/issues
    examples:
      - "java.lang.IllegalStateException: Can't happen\n\tat com.google.cloud.teleport.v2.transforms.Ledger.processElement(Ledger.java:9)"
      - "java.lang.NullPointerException\n\tat org.apache.beam.sdk.io.Ledger.add(Ledger.java:9)\n\tat com.google.cloud.teleport.v2.transforms.Ledger.processElement(Ledger.java:9)"
    counter_examples:
      - {text: "java.lang.IllegalStateException: Cycle!\n\tat com.acme.Ledger.process(Ledger.java:9)", why: the user's own check}
      - {text: "java.lang.IllegalStateException: Unrecognized ledger action VOID\n\tat com.google.cloud.teleport.v2.transforms.Ledger.processElement(Ledger.java:9)", why: the value came from the source}

  - id: template/internal-check
    role: cause
    layer: family
    category: platform
    action: fix-pipeline
    title: One of the template's internal checks failed
    marks: [own-advice]
    about: It was raised in code that splits, tracks or encodes work, or that reads a database's own description of itself. No parameter or record reaches that directly.
    exception: [IllegalArgumentException, IllegalStateException, NullPointerException, UnsupportedOperationException, java.lang.RuntimeException]
    origin: [template]
    raised_in: [template]
    raised_at: [.uniformsplitter., .changestreams.restriction., .changestreams.model., .changestreams.mapper., .changestreams.action., .changestreams.dao.Partition, .spannerio.OrderedCode., .spannerio.MutationKeyEncoder.,
      .spanner.ddl., .spanner.common.Type., .spanner.type.Type., .reader.io.schema., Coder.]
    unless: ['not supported', 'does not support', 'only supports', 'Make sure', 'Please ', 'not implemented for class', 'does not exist', 'Cyclic dependency', 'Unknown…type']
    explains: *beam-bugs
    fixes: *bug-fixes
    link: *issues
    examples: ["java.lang.IllegalArgumentException: Trying to merge non-mergable ranges.\n\tat com.google.cloud.teleport.v2.reader.io.jdbc.uniformsplitter.range.Range.mergeRange(Range.java:9)"]
    counter_examples:
      - {text: "java.lang.IllegalArgumentException: Views are not supported here\n\tat com.google.cloud.teleport.spanner.ddl.Ledger.print(Ledger.java:9)", why: it says what is refused}
      - {text: "java.lang.IllegalArgumentException: two rows share a position\n\tat com.google.cloud.teleport.v2.transforms.Ledger.processElement(Ledger.java:9)", why: this code handles records}

  - id: template/broken-state
    role: cause
    layer: family
    broad: true
    category: platform
    action: fix-pipeline
    title: One part of the template did not get what it needs from another
    marks: [own-advice]
    keywords: ['cannot be null', 'must not be null', 'must be not null', 'is null', 'not initialized', 'has not been loaded', 'should never', 'should not happen', 'impossible', 'Expected…Received', 'more than one row', 'record type', 'DML statement is empty']
    origin: [template]
    phase: run
    fixes: *bug-fixes
    link: *issues
    wording: seen
    examples: ["java.lang.IllegalArgumentException: SchemaMapper must not be null.\n\tat com.google.cloud.teleport.v2.templates.Statements.build(Statements.java:9)"]
    counter_examples:
      - {text: "java.lang.IllegalArgumentException: the shop must not be null\n\tat com.acme.Ledger.process(Ledger.java:9)", why: the user's own check}
