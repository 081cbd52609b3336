# The checks of Beam's Python SDK outside its connectors: known messages, then families by the module that raised the error.
version: 1
rules:
  - id: python/expansion-jar-unreleased
    role: cause
    category: dependency
    action: fix-pipeline
    title: No expansion service jar exists for this Beam version
    keywords:
      - 'Please build the server with'
      - 'cannot pull dev versions of JARs'
      - 'Could not find an expansion service jar'
      - 'could not find a default expansion service'
    sdk: python
    fixes:
      - text: Use a released version of Beam, or build the jar and give its path or address as the expansion service.
    link: https://beam.apache.org/documentation/programming-guide/#multi-language-pipelines
    wording: seen
    examples:
      - 'RuntimeError: /beam/io.jar not found. Please build the server with cd /beam; ./gradlew shadowJar'

  - id: python/no-java-or-docker
    role: cause
    category: dependency
    action: fix-pipeline
    title: A cross-language transform needs Java or Docker to start its service
    keywords: ['neither Java nor Docker executables are available']
    sdk: python
    fixes:
      - text: Install a Java runtime on the machine, or in the Flex Template image, that launches the job, or pass the address of a running expansion service.
    link: https://beam.apache.org/documentation/programming-guide/#multi-language-pipelines
    wording: seen
    examples:
      - 'ValueError: Cannot start an expansion service since neither Java nor Docker executables are available in the system.'

  - id: python/external-fields
    role: cause
    category: config
    action: fix-pipeline
    title: A cross-language transform was given a setting that it does not have
    keywords: ['was configured with unknown fields', 'None values are currently not supported']
    sdk: python
    fixes:
      - text: Use only the fields that the message lists as valid, and leave out any whose value is None.
    link: https://beam.apache.org/documentation/programming-guide/#multi-language-pipelines
    wording: seen
    examples:
      - "ValueError: Transform 'jdbc_read' was configured with unknown fields: ['tabel']. Valid fields: {'table'}"

  - id: python/prebuild
    role: cause
    layer: fallback
    category: image
    action: fix-pipeline
    title: The workers' image could not be prebuilt
    keywords:
      - 'Failed to build sdk container with local docker'
      - 'Failed to push prebuilt sdk container'
      - 'Failed to build python sdk container image'
    sdk: python
    fixes:
      - text: Read the Cloud Build log or Docker's output for the step that failed, usually a pip install. Check that you may push to --docker_registry_push_url.
      - text: Or build the image yourself, pass it as --sdk_container_image, and drop --prebuild_sdk_container_engine.
    link: https://docs.cloud.google.com/dataflow/docs/guides/build-container-image#prebuild
    wording: seen
    examples:
      - 'RuntimeError: Failed to build python sdk container image on google cloud build, please check build log for error.'

  - id: python/dill-needed
    role: cause
    category: dependency
    action: fix-pipeline
    title: The pipeline needs dill, which Beam no longer installs
    keywords: ['DillCoder which requires the dill package', 'This pipeline runs with the pipeline option --update_compatibility_version']
    sdk: python
    fixes:
      - text: Install apache-beam[dill] where the job is launched and on the workers, or drop the option that asks for dill (--pickle_library or --update_compatibility_version).
    link: https://beam.apache.org/documentation/sdks/python-pipeline-dependencies/
    wording: seen
    examples:
      - 'RuntimeError: This pipeline contains a DillCoder which requires the dill package.'

  - id: python/class-not-instance
    role: cause
    category: code
    action: fix-pipeline
    title: A class was passed where Beam needs an instance
    keywords: ['ValueError: Use …() not ']
    raised_at: [apache_beam/transforms/]
    sdk: python
    fixes:
      - text: Add the parentheses, as in beam.ParDo(MyDoFn()).
    link: https://beam.apache.org/documentation/programming-guide/#pardo
    wording: seen
    examples:
      - "  File \"/app/main.py\", line 3, in <module>\n  File \"apache_beam/transforms/ptransform.py\", line 9, in check\nValueError: Use ParseOrder() not ParseOrder."
    counter_examples:
      - {text: 'ValueError: Use open() not file.', why: no transform is being built}

  - id: python/no-input
    role: cause
    category: code
    action: fix-pipeline
    title: A transform was applied to something that is not a PCollection
    keywords:
      - 'expects a PCollection as input. Got a PBegin'
      - 'was applied to the output of an object of type None'
      - 'requires a pipeline to be specified as there are no deferred inputs'
      - 'Expecting a PCollection argument'
      - 'PCollection not part of a pipeline'
    sdk: python
    explains: [code/type-hint]
    fixes:
      - text: 'Start with a source (a read or beam.Create) and apply the transform to its output. Check that the step before returns a PCollection: an expand method with no return gives None, and a write often has no output.'
    link: https://beam.apache.org/documentation/programming-guide/#applying-transforms
    wording: seen
    examples:
      - "TypeCheckError: Transform 'Parse' expects a PCollection as input. Got a PBegin/Pipeline instead."

  - id: python/flatten-input
    role: cause
    category: code
    action: fix-pipeline
    title: Flatten was not given a flat tuple of PCollections
    keywords: ['Input to Flatten must be an iterable', 'Inputs to Flatten cannot include an iterable', 'FlattenWith only takes other PCollections']
    sdk: python
    fixes:
      - text: Write (first, second) | beam.Flatten(). Unpack any list inside the tuple with *.
    link: https://beam.apache.org/documentation/programming-guide/#flatten
    wording: seen
    examples:
      - 'ValueError: Input to Flatten must be an iterable. Got a value of type int instead.'

  - id: python/output-tag
    role: cause
    category: code
    action: fix-pipeline
    title: An output tag is not one that the step declares
    keywords:
      - 'TaggedOutput with non-string tag'
      - 'must be different from side output tags'
      - 'is not a defined output tag of'
      - ', tag … is not a string'
    sdk: python
    fixes:
      - text: Tags are strings. Use the same ones in TaggedOutput and in with_outputs, and give the main output a tag that differs from the rest.
    link: https://beam.apache.org/documentation/programming-guide/#additional-outputs
    wording: seen
    examples:
      - 'TypeError: Attempting to create a TaggedOutput with non-string tag 3'

  - id: python/failure-threshold
    role: cause
    category: data
    action: investigate
    title: More elements failed than with_exception_handling allows
    keywords: ['The number of failing elements…exceeded threshold']
    sdk: python
    fixes:
      - text: Find out why the elements fail, from the errors in the dead-letter output, and fix the input or the function. Raise threshold only if so many failures are acceptable.
    link: https://beam.apache.org/documentation/transforms/python/elementwise/map/
    wording: seen
    examples:
      - 'ValueError: The number of failing elements within the window GlobalWindow exceeded threshold: 9 / 10 = 0.9 > 0.1'

  - id: python/no-element-context
    role: cause
    category: code
    action: fix-pipeline
    title: Code asked for a time stamp or window where there is no element
    keywords: ['not accessible in this context', 'No timestamp in this context', 'No existing_windows in this context']
    sdk: python
    fixes:
      - text: 'In finish_bundle, yield WindowedValue objects with their own time stamp and window. In process, take them as parameters: beam.DoFn.TimestampParam and beam.DoFn.WindowParam.'
    link: https://beam.apache.org/documentation/programming-guide/#other-dofn-parameters
    wording: seen
    examples:
      - 'AttributeError: timestamp not accessible in this context'

  - id: python/naive-datetime
    role: cause
    category: code
    action: fix-pipeline
    title: A datetime is not in UTC
    keywords: ['dt has no timezone info', 'dt not in UTC']
    sdk: python
    fixes:
      - text: Give it a time zone first, with astimezone(timezone.utc), or with replace(tzinfo=timezone.utc) if it already holds UTC.
    link: https://beam.apache.org/documentation/programming-guide/#adding-timestamps-to-a-pcollections-elements
    wording: seen
    examples:
      - 'ValueError: dt not in UTC: 2026-03-01 10:00:00+01:00'

  - id: python/optional-package
    role: cause
    layer: family
    category: dependency
    action: fix-pipeline
    title: A part of Beam needs a package that is not installed
    exception: [ImportError]
    raised_at: [apache_beam/io/, apache_beam/ml/, apache_beam/yaml/, apache_beam/dataframe/, apache_beam/transforms/, apache_beam/runners/]
    origin: [sdk]
    explains: [family/version-wording]
    fixes:
      - text: Install the package or the Beam extra that the message names, such as apache-beam[gcp]. It must be where the job is launched and also on the workers, through --requirements_file or the image.
    link: https://beam.apache.org/documentation/sdks/python-pipeline-dependencies/
    examples:
      - "  File \"apache_beam/io/base.py\", line 9, in check\nImportError: Failed to import redis."
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nImportError: Failed to import redis.", why: the user's own check}

  - id: python/option
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: A pipeline option has a value that Beam refuses
    exception: &checks [ValueError, TypeError, RuntimeError, NotImplementedError, Exception]
    raised_at:
      - apache_beam/options/
      - apache_beam/runners/dataflow/dataflow_runner.py
      - apache_beam/runners/dataflow/internal/apiclient.py
      - apache_beam/runners/runner.py
      - apache_beam/transforms/environments.py
      - apache_beam/transforms/resources.py
      - apache_beam/runners/portability/sdk_container_builder.py
      - apache_beam/internal/pickler.py
    origin: [sdk]
    phase: launch
    # Python's own complaints, and a service's failures, are no check of Beam's.
    unless: &not-a-check ['object is not', 'bytes-like object', 'unsupported operand', 'unexpected keyword argument', 'positional argument', 'values to unpack', backendError, 'Internal error', 'Service Unavailable', 'deadline exceeded', 'Dataflow pipeline failed']
    fixes:
      - text: Correct or remove the option, experiment or resource hint that the message names. In code, give PipelineOptions a list of strings, such as ["--region=us-central1"], or keyword arguments.
    link: https://docs.cloud.google.com/dataflow/docs/reference/pipeline-options
    examples:
      - "  File \"/app/main.py\", line 3, in <module>\n  File \"apache_beam/options/base.py\", line 9, in check\nValueError: Unknown environment type: VM"
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nValueError: Unknown environment type: VM", why: the user's own check}

  - id: python/staging
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: A file or package for the workers could not be staged
    exception: *checks
    raised_at: [apache_beam/runners/portability/stager.py]
    origin: [sdk]
    phase: launch
    unless:
      - 'Full trace'
      - 'returned non-zero'
      - 'object is not'
      - 'bytes-like object'
      - 'unsupported operand'
      - 'unexpected keyword argument'
      - 'positional argument'
      - 'values to unpack'
    fixes:
      - text: 'Check the option that names it: --requirements_file, --setup_file (a file called setup.py), --extra_package (a .tar.gz or .whl) or --sdk_location. The file must exist where the job is launched; for a Flex Template that is inside its image.'
    link: https://beam.apache.org/documentation/sdks/python-pipeline-dependencies/
    examples:
      - "  File \"/app/main.py\", line 3, in <module>\n  File \"apache_beam/runners/portability/stager.py\", line 9, in check\nRuntimeError: the package has an odd name"
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nRuntimeError: the package has an odd name", why: the user's own check}

  - id: python/secret
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: A secret is described wrongly, or could not be read
    exception: *checks
    raised_at: [apache_beam/utils/secret.py]
    origin: [sdk]
    unless: *not-a-check
    fixes:
      - text: Check the secret's type, name, project and version, and that the job's service account has roles/secretmanager.secretAccessor on it.
    link: https://cloud.google.com/secret-manager/docs/access-control
    examples:
      - "  File \"apache_beam/utils/secret.py\", line 9, in check\nValueError: Secret string must contain a valid type parameter"
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nValueError: Secret string must contain a valid type parameter", why: the user's own check}

  - id: python/window
    role: cause
    layer: family
    category: code
    action: fix-pipeline
    title: A window is set up wrongly
    exception: *checks
    raised_at: [apache_beam/transforms/window.py, apache_beam/transforms/periodicsequence.py]
    origin: [sdk]
    called_from: [user]
    fixes:
      - text: 'Check the arguments of the window or periodic sequence: sizes, periods and gaps are seconds above zero, and a start comes before its stop. A custom WindowFn needs assign, merge and get_window_coder.'
    link: https://beam.apache.org/documentation/programming-guide/#windowing
    examples:
      - "  File \"/app/main.py\", line 3, in process\n  File \"apache_beam/transforms/window.py\", line 9, in check\nValueError: The size parameter must be strictly positive."
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nValueError: The size parameter must be strictly positive.", why: the user's own check}

  - id: python/trigger
    role: cause
    layer: family
    category: code
    action: fix-pipeline
    title: A trigger is set up wrongly
    exception: *checks
    raised_at: [apache_beam/transforms/trigger.py]
    origin: [sdk]
    phase: launch
    fixes:
      - text: 'Check the trigger given to WindowInto: counts are positive integers, nested triggers are instances, and any trigger but the default needs an accumulation_mode.'
    link: https://beam.apache.org/documentation/programming-guide/#triggers
    examples:
      - "  File \"/app/main.py\", line 3, in <module>\n  File \"apache_beam/transforms/trigger.py\", line 9, in check\nValueError: the count is zero"
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nValueError: the count is zero", why: the user's own check}

  - id: python/state
    role: cause
    layer: family
    category: code
    action: fix-pipeline
    title: A DoFn's state or timers are declared wrongly
    exception: *checks
    raised_at: [apache_beam/transforms/userstate.py, apache_beam/transforms/timeutil.py]
    origin: [sdk]
    called_from: [user]
    fixes:
      - text: Give each state spec a unique name and a Coder instance, and each TimerSpec a unique name, a TimeDomain and exactly one @on_timer method. Pass the specs to DoFn.StateParam and DoFn.TimerParam.
    link: https://beam.apache.org/documentation/programming-guide/#state-and-timers
    examples:
      - "  File \"/app/main.py\", line 3, in process\n  File \"apache_beam/transforms/userstate.py\", line 9, in check\nTypeError: coder is not of type Coder"
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nTypeError: coder is not of type Coder", why: the user's own check}

  - id: python/side-input
    role: cause
    layer: family
    category: code
    action: fix-pipeline
    title: A side input or tagged output is used wrongly
    exception: *checks
    raised_at: [apache_beam/pvalue.py, apache_beam/transforms/sideinputs.py]
    origin: [sdk]
    fixes:
      - text: 'Wrap a side input in the view that fits its content: AsSingleton for exactly one element, AsDict or AsMultiMap for key-value pairs, AsList or AsIter otherwise. Read only the tags that with_outputs declares.'
    link: https://beam.apache.org/documentation/programming-guide/#side-inputs
    examples:
      - "  File \"apache_beam/pvalue.py\", line 9, in check\nValueError: the view has no keys"
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nValueError: the view has no keys", why: the user's own check}

  - id: python/dofn
    role: cause
    layer: family
    category: code
    action: fix-pipeline
    title: A DoFn's methods do not have the form that Beam expects
    exception: *checks
    raised_at: [apache_beam/runners/common.py]
    origin: [sdk]
    called_from: [user]
    with: [DoFn]
    fixes:
      - text: Check the parameters of the DoFn. Each DoFn.*Param may appear once; element, window, key and state parameters belong in process, and not in setup, start_bundle or finish_bundle.
    link: https://beam.apache.org/documentation/programming-guide/#other-dofn-parameters
    examples:
      - "  File \"/app/main.py\", line 3, in process\n  File \"apache_beam/runners/common.py\", line 9, in check\nValueError: DoFn Parse has duplicate process method parameters: KeyParam."
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nValueError: DoFn Parse has duplicate process method parameters: KeyParam.", why: the user's own check}

  - id: python/transform-argument
    role: cause
    layer: family
    category: code
    action: fix-pipeline
    title: A core transform was given something that it cannot use
    exception: *checks
    raised_at: [apache_beam/transforms/core.py, apache_beam/transforms/ptransform.py, apache_beam/pipeline.py]
    origin: [sdk]
    phase: launch
    fixes:
      - text: Change the argument that the message names. ParDo takes a DoFn instance; Map, FlatMap and Filter a function; Combine a function or a CombineFn; and | joins a PCollection to a transform instance.
    link: https://beam.apache.org/documentation/programming-guide/#core-beam-transforms
    examples:
      - "  File \"/app/main.py\", line 3, in <module>\n  File \"apache_beam/transforms/core.py\", line 9, in check\nTypeError: Expected a CombineFn or callable, got 3"
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nTypeError: Expected a CombineFn or callable, got 3", why: the user's own check}

  - id: python/utility-argument
    role: cause
    layer: family
    category: code
    action: fix-pipeline
    title: A combiner or a utility transform has an argument that Beam refuses
    exception: *checks
    raised_at:
      - apache_beam/transforms/util.py
      - apache_beam/transforms/combiners.py
      - apache_beam/transforms/stats.py
      - apache_beam/transforms/deduplicate.py
      - apache_beam/transforms/async_dofn.py
    origin: [sdk]
    phase: launch
    fixes:
      - text: Correct the argument that the message names. Batch sizes, counts and durations are positive, with each minimum no more than its maximum, and transforms that work by key need key-value pairs as input.
    link: https://beam.apache.org/documentation/transforms/python/overview/
    examples:
      - "  File \"/app/main.py\", line 3, in <module>\n  File \"apache_beam/transforms/util.py\", line 9, in check\nValueError: Expected non-negative n, received -1."
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nValueError: Expected non-negative n, received -1.", why: the user's own check}

  - id: python/type-hint
    role: cause
    layer: family
    broad: true
    category: code
    action: fix-pipeline
    title: A type hint is one that Beam cannot use
    exception: *checks
    raised_at: [apache_beam/typehints/]
    origin: [sdk]
    phase: launch
    fixes:
      - text: Correct the annotation, with_input_types or with_output_types. Give a generic type all its parameters, as in tuple[str, int], and annotate a DoFn's process as returning Iterable[T]. Any turns the check off for that step.
    link: https://beam.apache.org/documentation/sdks/python-type-safety/
    examples:
      - "  File \"/app/main.py\", line 3, in <module>\n  File \"apache_beam/typehints/decorators.py\", line 9, in check\nTypeError: Expected single output type hint for Parse but got: 2"
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nTypeError: Expected single output type hint for Parse but got: 2", why: the user's own check}

  - id: python/batch-type
    role: cause
    layer: family
    category: code
    action: fix-pipeline
    title: The batch type of a batched DoFn does not fit its elements
    exception: *checks
    raised_at:
      - apache_beam/typehints/batch.py
      - apache_beam/typehints/arrow_type
      - apache_beam/typehints/pandas_type
      - apache_beam/typehints/pytorch_type
    origin: [sdk]
    fixes:
      - text: Annotate process_batch with a batch type that Beam knows (list, NumPy array, pandas, pyarrow or torch) and an Iterator return type. Its dtype and shape must fit the element type; tables need elements with a schema.
    link: https://beam.apache.org/documentation/programming-guide/#batched-dofns
    examples:
      - "  File \"apache_beam/typehints/batch.py\", line 9, in check\nTypeError: batch type must be pa.Table or pa.Array"
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nTypeError: batch type must be pa.Table or pa.Array", why: the user's own check}

  - id: python/schema-type
    role: cause
    layer: family
    category: code
    action: fix-pipeline
    title: A type cannot be used in a Beam schema
    exception: *checks
    raised_at: [apache_beam/typehints/schemas.py, apache_beam/typehints/row_type.py, apache_beam/coders/row_coder.py]
    origin: [sdk]
    phase: launch
    fixes:
      - text: Declare the rows as a NamedTuple or beam.Row whose fields are str, int, float, bool, bytes, Timestamp, Decimal, or Optional, Sequence or Mapping of those. Convert other types, or register a LogicalType for them.
    link: https://beam.apache.org/documentation/programming-guide/#schemas
    examples:
      - "  File \"/app/main.py\", line 3, in <module>\n  File \"apache_beam/typehints/schemas.py\", line 9, in check\nTypeError: element types has different number of fields"
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nTypeError: element types has different number of fields", why: the user's own check}

  - id: python/schema-value
    role: cause
    layer: family
    category: data
    action: fix-pipeline
    title: A value does not fit its field in a Beam schema
    exception: [ValueError]
    raised_at: [apache_beam/typehints/schemas.py, apache_beam/coders/row_coder.py]
    origin: [sdk]
    phase: run
    fixes:
      - text: Convert or trim the value to the field's declared type, length and precision before it is emitted, or widen the field; one that can be None must be Optional.
    link: https://beam.apache.org/documentation/programming-guide/#schemas
    examples:
      - "  File \"apache_beam/typehints/schemas.py\", line 9, in check\nValueError: value length 12 > allowed length 8"
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nValueError: value length 12 > allowed length 8", why: the user's own check}

  - id: python/coder
    role: cause
    layer: family
    category: code
    action: fix-pipeline
    title: A coder does not fit its type
    exception: *checks
    raised_at: [apache_beam/coders/coders.py, apache_beam/coders/typecoders.py]
    origin: [sdk]
    called_from: [user]
    fixes:
      - text: "Check the step's type hints, from which Beam picks the coder. A custom coder needs encode and decode, and is registered as a class: coders.registry.register_coder(MyType, MyCoder)."
    link: https://beam.apache.org/documentation/programming-guide/#data-encoding-and-type-safety
    examples:
      - "  File \"/app/main.py\", line 3, in process\n  File \"apache_beam/coders/coders.py\", line 9, in check\nTypeError: Coder registration requires a coder class object. Received 3 instead."
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nTypeError: Coder registration requires a coder class object. Received 3 instead.", why: the user's own check}

  - id: python/timestamp
    role: cause
    layer: family
    category: code
    action: fix-pipeline
    title: A value cannot be used as a time stamp or duration
    exception: *checks
    raised_at: [apache_beam/utils/timestamp.py]
    origin: [sdk]
    fixes:
      - text: Pass seconds since 1970 as an int or float, or a Timestamp. Convert text with Timestamp.from_rfc3339 and a datetime with Timestamp.from_utc_datetime, and round off digits that are finer than the type holds.
    link: https://beam.apache.org/documentation/programming-guide/#adding-timestamps-to-a-pcollections-elements
    examples:
      - "  File \"apache_beam/utils/timestamp.py\", line 9, in check\nTypeError: Cannot interpret 2026-03-01 <class 'str'> as seconds."
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nTypeError: Cannot interpret 2026-03-01 <class 'str'> as seconds.", why: the user's own check}

  - id: python/metric
    role: cause
    layer: family
    category: code
    action: fix-pipeline
    title: A metric or display data is declared wrongly
    exception: *checks
    raised_at: [apache_beam/metrics/metric.py, apache_beam/transforms/display.py]
    origin: [sdk]
    called_from: [user]
    fixes:
      - text: Give a metric a namespace (a class or a string) and a name, neither empty. Values in display_data must be strings, numbers, booleans, times or classes.
    link: https://beam.apache.org/documentation/programming-guide/#metrics
    examples:
      - "  File \"/app/main.py\", line 3, in process\n  File \"apache_beam/metrics/metric.py\", line 9, in check\nValueError: Unknown namespace type"
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nValueError: Unknown namespace type", why: the user's own check}

  - id: python/pickling
    role: cause
    layer: family
    category: code
    action: fix-pipeline
    title: Beam could not pickle a part of the pipeline
    exception: [ValueError, RuntimeError]
    raised_at: [apache_beam/internal/cloudpickle/, apache_beam/internal/cloudpickle_pickler.py, apache_beam/internal/dill_pickler.py]
    origin: [sdk]
    phase: launch
    fixes:
      - text: Define DoFns and functions at the top level of a module that can be imported, and create clients, files and locks in the DoFn's setup method.
    link: https://beam.apache.org/documentation/sdks/python-pipeline-dependencies/#pickling-and-managing-the-main-session
    examples:
      - "  File \"/app/main.py\", line 3, in <module>\n  File \"apache_beam/internal/cloudpickle/base.py\", line 9, in check\nValueError: Input should be a module object, got 3 instead"
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nValueError: Input should be a module object, got 3 instead", why: the user's own check}

  - id: python/dataframe
    role: cause
    layer: family
    category: code
    action: fix-pipeline
    title: Beam's DataFrame API does not take this call
    exception: *checks
    raised_at: [apache_beam/dataframe/]
    origin: [sdk]
    phase: launch
    fixes:
      - text: 'Drop or change the argument that the message names: Beam supports only part of pandas. Otherwise convert with to_pcollection and do that step in a Map or DoFn. For the conversion, columns and indexes need unique names.'
    link: https://beam.apache.org/documentation/dsls/dataframes/differences-from-pandas/
    examples:
      - "  File \"/app/main.py\", line 3, in <module>\n  File \"apache_beam/dataframe/base.py\", line 9, in check\nNotImplementedError: groupby(as_index=False)"
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nNotImplementedError: groupby(as_index=False)", why: the user's own check}

  - id: python/cross-language
    role: cause
    layer: family
    broad: true
    category: config
    action: fix-pipeline
    title: A cross-language transform could not be set up
    exception: *checks
    raised_at: [apache_beam/transforms/external, apache_beam/transforms/sql.py]
    origin: [sdk]
    phase: launch
    unless:
      - java.lang.
      - org.apache.
      - 'object is not'
      - 'bytes-like object'
      - 'unsupported operand'
      - 'unexpected keyword argument'
      - 'positional argument'
      - 'values to unpack'
    fixes:
      - text: Check the transform's identifier and arguments against what its expansion service offers, and that the service's jar is of the same Beam version. Give its input a schema or type hints that Java can read.
    link: https://beam.apache.org/documentation/programming-guide/#multi-language-pipelines
    examples:
      - "  File \"/app/main.py\", line 3, in <module>\n  File \"apache_beam/transforms/external.py\", line 9, in check\nValueError: Class name must not be empty"
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nValueError: Class name must not be empty", why: the user's own check}

  - id: python/graph-invariant
    role: cause
    layer: family
    category: platform
    action: fix-pipeline
    title: Beam's own check of the pipeline graph failed
    exception: *checks
    raised_at:
      - apache_beam/runners/pipeline_context.py
      - apache_beam/runners/portability/fn_api_runner/translations.py
      - apache_beam/runners/portability/artifact_service.py
      - apache_beam/runners/dataflow/dataflow_metrics.py
      - apache_beam/utils/proto_utils.py
      - apache_beam/metrics/monitoring_infos.py
    origin: [sdk]
    unless: *not-a-check
    fixes:
      - text: The check is in {sdk_frame}, and is not about an argument of yours. Upgrade Beam; if it recurs, search Beam's issues for the message, or report it there with the stack.
    link: https://github.com/apache/beam/issues
    examples:
      - "  File \"apache_beam/runners/pipeline_context.py\", line 9, in check\nValueError: Id 'ref_Coder_1' is already taken."
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nValueError: Id 'ref_Coder_1' is already taken.", why: the user's own check}

  - id: python/group-coder
    role: cause
    layer: family
    category: code
    action: fix-pipeline
    title: The coders around a GroupByKey do not fit
    exception: *checks
    raised_at: [apache_beam/runners/pipeline_utils.py]
    origin: [sdk]
    phase: launch
    with: [coder]
    fixes:
      - text: Declare the step before the GroupByKey as emitting pairs, with with_output_types(tuple[K, V]), and remove any type hint on the GroupByKey itself that says otherwise.
    link: https://beam.apache.org/documentation/sdks/python-type-safety/
    examples:
      - "  File \"/app/main.py\", line 3, in <module>\n  File \"apache_beam/runners/pipeline_utils.py\", line 9, in check\nValueError: Bad coder for input of Group: bytes"
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nValueError: Bad coder for input of Group: bytes", why: the user's own check}

  - id: python/worker-invariant
    role: cause
    layer: family
    category: platform
    action: fix-pipeline
    title: One of Beam's internal checks failed on a worker
    exception: *checks
    raised_at:
      - apache_beam/io/range_trackers.py
      - apache_beam/io/concat_source.py
      - apache_beam/io/filesystemio.py
      - apache_beam/io/iobase.py
      - apache_beam/runners/sdf_utils.py
      - apache_beam/utils/multi_process_shared.py
      - apache_beam/utils/thread_pool_executor.py
      - apache_beam/runners/worker/sideinputs.py
    origin: [sdk]
    called_from: [none]
    phase: run
    unless:
      - 'Shared Server Process'
      - 'object is not'
      - 'bytes-like object'
      - 'unsupported operand'
      - 'unexpected keyword argument'
      - 'positional argument'
      - 'values to unpack'
    fixes:
      - text: None of your code is on the stack; the check is in {sdk_frame}. Run the job again, and if it recurs, upgrade Beam or report it in Beam's issues.
      - text: If the step is a custom source, check the ranges that it splits into and the positions that it claims.
    link: https://github.com/apache/beam/issues
    examples:
      - "  File \"apache_beam/io/range_trackers.py\", line 9, in check\nValueError: The first record [starting at 4] must be at a split point"
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nValueError: The first record [starting at 4] must be at a split point", why: the user's own check}

  - id: python/not-implemented
    role: cause
    layer: family
    broad: true
    category: platform
    action: fix-pipeline
    title: Beam called a part of itself that it should not have
    about: None of the frames is the user's, and the message asks nothing of a subclass or an argument.
    exception: [NotImplementedError, UnsupportedOperation]
    origin: [sdk]
    called_from: [none]
    phase: run
    unless: ['override', 'subclass', 'must implement', 'supported', 'support ', 'Please ', 'instead', 'derived class', 'not implemented', 'Unknown', 'Coder']
    fixes:
      - text: None of your code is on the stack; the check is in {sdk_frame}. Upgrade Beam, and if it recurs, report it in Beam's issues.
    link: https://github.com/apache/beam/issues
    examples:
      - "  File \"apache_beam/io/ledgerio.py\", line 9, in read\nNotImplementedError: only the parts of this source can be read"
    counter_examples:
      - {text: "  File \"apache_beam/io/ledgerio.py\", line 9, in read\nNotImplementedError: Ledger must override read()", why: the user's class lacks a method}
