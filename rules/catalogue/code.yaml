# Mistakes in the pipeline's own code: serialisation, coders, types and the shape of the graph.
version: 1
rules:
  - id: code/name-error
    role: cause
    category: code
    action: fix-pipeline
    title: A name is not defined where the code runs
    keywords:
      - 'NameError: name'
      - 'NameError: global name'
      - 'NameError: free variable'
      - 'NameError("name'
      - 'NameError("global name'
    extract: ['name ''(?P<name>\w+)'' is not defined']
    fixes:
      - text: If it works locally, {name} is a global of the main file, which workers do not get. Import or define it inside the function, or pass --save_main_session.
      - text: For a pipeline of several files, make a package and pass --setup_file. If it fails locally too, the import is missing or the name misspelt.
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors
    wording: seen
    examples:
      - text: "NameError: name 'pd' is not defined [while running 'ParseOrders']"
        values: {name: 'pd'}

  - id: code/main-attribute
    role: cause
    category: code
    action: fix-pipeline
    title: Workers cannot find a class defined in the main file
    keywords:
      - "Can't get attribute…on <module '__main__'"
      - "Can't get attribute…on <module 'dataflow_worker.start'"
      - "Can't get attribute…on <module 'apache_beam.runners.worker.sdk_worker_main'"
      - "module '__main__' has no attribute"
      - 'attribute lookup…on __main__ failed'
    extract: ['get attribute ''(?P<name>[\w.]+)''']
    fixes:
      - text: Move {name} out of the main file into a module, and ship that with --setup_file.
      - text: Or pass --save_main_session. If it is already on, remove super() calls from the main file's classes, or use --pickle_library=cloudpickle.
    link: https://beam.apache.org/documentation/sdks/python-pipeline-dependencies/
    wording: seen
    examples:
      - text: "AttributeError: Can't get attribute 'ParseOrder' on <module '__main__' (built-in)>"
        values: {name: 'ParseOrder'}

  - id: code/pickled-scope
    role: cause
    category: code
    action: fix-pipeline
    title: A function or class did not survive pickling
    keywords:
      - '__import__ not found'
      - '__build_class__ not found'
      - 'super(type, obj): obj must be an instance or subtype of type'
      - 'super(): __class__ cell not found'
      - 'super(): empty __class__ cell'
      - "it's not the same object as"
    explains: ['code/not-picklable']
    fixes:
      - text: Define it in an ordinary module that is installed on the workers, not in the main file, a notebook or exec. Ship that with --setup_file.
      - text: Try --pickle_library=cloudpickle.
    link: https://beam.apache.org/documentation/sdks/python-pipeline-dependencies/
    wording: seen
    examples:
      - "ImportError: __import__ not found [while running 'Enrich']"

  - id: code/bad-import
    role: cause
    category: code
    action: fix-pipeline
    title: The pipeline's modules import each other wrongly
    keywords:
      - 'most likely due to a circular import'
      - 'attempted relative import with no known parent package'
      - 'attempted relative import beyond top-level package'
      - 'Attempted relative import in non-package'
    explains: ['deps/module-attribute']
    fixes:
      - text: Use absolute imports, break the import cycle, and rename any file of yours that has the name of a library.
    link: https://beam.apache.org/documentation/sdks/python-pipeline-dependencies/
    wording: recalled
    examples:
      - 'ImportError: attempted relative import with no known parent package'

  - id: code/not-picklable
    role: cause
    category: code
    action: fix-pipeline
    title: Part of the pipeline cannot be pickled
    keywords:
      - 'Unable to pickle fn'
      - 'cannot pickle'
      - "can't pickle"
      - 'Pickling client objects is explicitly not supported'
      - 'PicklingError'
      - 'no default __reduce__ due to non-trivial __cinit__'
      - 'cannot be converted to a Python object for pickling'
      - 'objects containing pointers cannot be pickled'
      - 'maximum recursion depth exceeded while pickling'
      - 'objects should only be shared between processes through inheritance'
      - "cannot serialize '_io."
    extract: ['(?i)can(?:not|''t) pickle ''?(?P<type>[\w.]+)''? object']
    fixes:
      - text: Find what holds the {type}. It is usually a client, a logger or a connection.
        if: type
      - text: Create clients, connections, locks and open files in the DoFn's setup method, not in __init__ or as globals, and never emit them as elements.
      - text: With --save_main_session every global of the main file is pickled, so move such objects into functions, or turn it off.
    link: https://beam.apache.org/documentation/sdks/python-pipeline-dependencies/
    wording: seen
    examples:
      - "TypeError: cannot pickle '_thread.lock' object"

  - id: code/generator-element
    role: cause
    category: code
    action: fix-pipeline
    title: A step emits a generator or a view as one element
    keywords:
      - "cannot pickle 'generator' object"
      - "can't pickle generator objects"
      - "cannot pickle 'dict_"
      - "can't pickle dict_"
    explains: ['code/not-picklable']
    fixes:
      - text: Use FlatMap or ParDo, not Map, with a function that yields. To emit it whole, wrap it in list().
    link: https://beam.apache.org/documentation/programming-guide/#pardo
    wording: recalled
    examples:
      - "TypeError: cannot pickle 'generator' object"

  - id: code/local-object
    role: cause
    category: code
    action: fix-pipeline
    title: A class or function defined inside another cannot be pickled
    keywords: ["Can't get local object", "Can't pickle local object", "Can't pickle <function <lambda>"]
    explains: ['code/not-picklable']
    fixes:
      - text: Define it at the top level of a module. If it is in an element, such as a defaultdict with a lambda, emit plain values instead.
    link: https://beam.apache.org/documentation/sdks/python-pipeline-dependencies/
    wording: seen
    examples:
      - "AttributeError: Can't pickle local object 'run.<locals>.Order'"

  - id: code/not-serializable
    role: cause
    category: code
    action: fix-pipeline
    title: A function or its fields cannot be serialised
    keywords:
      - 'NotSerializableException'
      - 'unable to serialize DoFn'
      - 'IllegalArgumentException: unable to serialize'
      - 'Failed to serialize and deserialize property'
      - 'InvalidClassException…no valid constructor'
    extract: ['NotSerializableException: (?P<class>[\w$]+(?:\.[\w$]+)+)']
    fixes:
      - text: Make the field that holds {class} transient and create it in @Setup, or make the class Serializable.
        if: class
      - text: An anonymous class or lambda captures the object around it. Use a static nested class, and pass it only the plain values that it needs.
    link: https://beam.apache.org/documentation/programming-guide/#pardo
    wording: seen
    examples:
      - text: "java.lang.IllegalArgumentException: unable to serialize DoFnWithExecutionInformation\nCaused by: java.io.NotSerializableException: com.acme.RatesClient"
        values: {class: 'com.acme.RatesClient'}

  - id: code/pipeline-captured
    role: cause
    category: code
    action: fix-pipeline
    title: A function holds the pipeline or a collection
    keywords:
      - 'NotSerializableException: org.apache.beam.sdk.Pipeline'
      - 'NotSerializableException: org.apache.beam.sdk.values.PCollection'
      - 'NotSerializableException: com.spotify.scio.ScioContext'
      - 'NotSerializableException: com.spotify.scio.values.SCollection'
    explains: ['code/not-serializable']
    fixes:
      - text: Transforms cannot be applied, nor collections read, inside a function. Pass the other collection as a side input, or join the two.
    link: https://beam.apache.org/documentation/programming-guide/#side-inputs
    wording: recalled
    examples:
      - 'java.io.NotSerializableException: com.spotify.scio.ScioContext'

  - id: code/schema-captured
    role: cause
    category: code
    action: fix-pipeline
    title: A function holds an Avro or BigQuery schema
    keywords:
      - 'NotSerializableException: org.apache.avro.Schema'
      - 'NotSerializableException: com.google.api.services.bigquery.model.TableSchema'
    explains: ['code/not-serializable']
    fixes:
      - text: Keep the schema's JSON in a String field, and parse it in @Setup into a transient one.
    link: https://beam.apache.org/documentation/programming-guide/#pardo
    wording: recalled
    examples:
      - 'java.io.NotSerializableException: org.apache.avro.Schema$RecordSchema'

  - id: code/options-captured
    role: cause
    category: code
    action: fix-pipeline
    title: A function holds the pipeline options
    keywords: ['PipelineOptions objects are not serializable']
    explains: ['code/not-serializable']
    marks: ['own-advice']
    fixes:
      - text: Copy the values that it needs into plain fields when you build it, or read the options at run time with context.getPipelineOptions().
    link: https://beam.apache.org/documentation/programming-guide/#pardo
    wording: seen
    examples:
      - 'java.io.NotSerializableException: PipelineOptions objects are not serializable and should not be embedded into transforms'

  - id: code/not-deserializable
    role: cause
    category: code
    action: investigate
    title: A worker could not rebuild a serialised function
    layer: fallback
    keywords:
      - 'unable to deserialize Serialized DoFnInfo'
      - 'unable to deserialize Custom DoFn'
      - 'unable to deserialize serialized'
      - 'Invalid lambda deserialization'
    fixes:
      - text: Read the last "Caused by". Make sure that the workers run the same build as the launcher, and that shading has not renamed classes used in lambdas.
    link: https://beam.apache.org/documentation/programming-guide/
    wording: recalled
    examples:
      - 'unable to deserialize Serialized DoFnInfo'

  - id: code/no-coder
    role: cause
    category: code
    action: fix-pipeline
    title: Beam cannot work out a coder for a collection
    called_from: [user, none, unknown]
    keywords:
      - 'Unable to return a default Coder for'
      - 'Cannot provide a coder for'
      - 'Cannot provide coder for'
      - 'Unable to provide a Coder for'
      - 'CannotProvideCoderException'
      - 'Unable to infer a coder'
      - 'Cannot infer a coder'
      - 'No Coder has been manually specified'
      - 'Unable to infer a default Coder'
      - "Can not determine a default Coder for a 'Create'"
      - 'Cannot find an implicit Coder instance for type'
      - 'Unable to automatically infer a Coder'
    marks: [own-advice]
    fixes:
      - text: Call setCoder on the collection that the message names (setRowSchema for rows), or annotate its class with @DefaultSchema or @DefaultCoder.
      - text: With lambdas and generics, state the output type with into(TypeDescriptor), and write new TupleTag<T>() {} with its braces.
    link: https://beam.apache.org/documentation/programming-guide/#specifying-coders
    wording: seen
    examples:
      - 'java.lang.IllegalStateException: Unable to return a default Coder for ParseOrders.out0 [PCollection]. Correct one of the following root causes:'

  - id: code/generic-record-coder
    role: cause
    category: code
    action: fix-pipeline
    title: Avro generic records have no default coder
    keywords: ['Unable to provide a Coder for org.apache.avro.generic.GenericRecord']
    explains: ['code/no-coder']
    marks: ['own-advice']
    fixes:
      - text: Call setCoder(AvroCoder.of(schema)) on the step's output. If the schema is known only at run time, carry the records as bytes or JSON.
    link: https://beam.apache.org/documentation/programming-guide/#specifying-coders
    wording: recalled
    examples:
      - 'java.lang.IllegalStateException: Unable to return a default Coder for Parse.out0 [PCollection]. Unable to provide a Coder for org.apache.avro.generic.GenericRecord.'

  - id: code/no-schema
    role: cause
    category: code
    action: fix-pipeline
    title: A transform needs a Beam schema that its input lacks
    keywords:
      - 'Cannot call getSchema when there is no schema'
      - 'NoSuchSchemaException'
      - 'Cannot call getToRowFunction when there is no schema'
      - 'Cannot call getFromRowFunction when there is no schema'
      - 'Could not determine schema for type hint'
      - 'Attempted to derive a schema from'
      - 'Input does not have a schema'
      - 'without a schema. Did you mean to create a schema-aware'
      - 'Cannot infer schema with a circular reference'
      - 'Cannot provide a coder for a Beam Row'
      - "Cannot convert between types that don't have equivalent schemas"
      - 'No logical type registered for'
      - 'PCollection must have a schema'
      - 'input must have a schema'
      - 'collection must have a schema'
    explains: ['code/no-coder']
    fixes:
      - text: Call setRowSchema on a collection of rows, or annotate the element class with @DefaultSchema.
        sdk: java
      - text: Emit beam.Row or a typed NamedTuple, and declare it with with_output_types.
        sdk: python
    link: https://beam.apache.org/documentation/programming-guide/#inferring-schemas
    wording: seen
    examples:
      - 'java.lang.IllegalStateException: Cannot call getSchema when there is no schema'
    counter_examples:
      - {text: 'ValueError: every ledger file must have a schema version', why: the pipeline's own check}

  - id: code/key-coder
    role: cause
    category: code
    action: fix-pipeline
    title: A key's encoding is not deterministic
    called_from: [user, none, unknown]
    keywords:
      - 'Unable to deterministically encode'
      - 'must be deterministic'
      - 'NonDeterministicException'
      - 'is not deterministic because'
      - 'cannot be made deterministic'
      - 'requires a deterministic key coder'
      - 'Unable to deterministically order'
    with: ['coder', 'encod', 'key', 'order']
    fixes:
      - text: Group by a string, an integer or a tuple of them. Maps, sets, floats and serialised or pickled objects can encode equal values differently.
    link: https://beam.apache.org/documentation/programming-guide/#specifying-coders
    wording: seen
    examples:
      - 'java.lang.IllegalStateException: the keyCoder of a GroupByKey must be deterministic'
    counter_examples:
      - text: 'Key coder FastPrimitivesCoder for transform Dedup with stateful DoFn may not be deterministic.'
        why: advice only
      - {text: 'java.lang.IllegalStateException: the sampler must be deterministic', why: no key or coder}

  - id: code/not-pairs
    role: cause
    category: code
    action: fix-pipeline
    title: A transform needs key-value pairs and got something else
    keywords:
      - 'is not a key-value coder'
      - 'requires its input to use KvCoder'
      - 'requires its input to use a KvCoder'
      - 'must be compatible with KV['
      - 'Input to GroupByKey must be'
      - 'Input elements to the transform…with stateful DoFn must be key-value pairs'
      - 'Input value to a stateful DoFn or KeyParam must be a KV tuple'
      - 'pcollection must be of KV type'
      - 'Number of components does not match number of coders'
      - 'elements must be key-value pairs'
    fixes:
      - text: Map each element to a (key, value) pair before grouping or using state, and declare that type on the step.
    link: https://beam.apache.org/documentation/programming-guide/#groupbykey
    wording: seen
    examples:
      - 'ValueError: Coder for the GroupByKey operation "GroupByShop" is not a key-value coder: StrUtf8Coder.'

  - id: code/type-hint
    role: cause
    category: code
    action: fix-pipeline
    title: A step's type hints do not fit its input or output
    keywords:
      - 'Type hint violation'
      - 'Runtime type violation detected within'
      - 'Type-hint for argument'
      - 'According to type-hint expected'
      - 'TypeCheckError'
      - 'type-constraint violated'
      - 'Pipeline type checking is enabled, however no output type-hint'
      - 'Bad tuple arguments for'
      - 'is not iterable. Consider using'
      - 'Unexpected VAR_POSITIONAL value'
    fixes:
      - text: Compare the expected and actual types in the message, and correct the annotation or convert the value. A DoFn's process method returns an iterable of its output type.
    link: https://beam.apache.org/documentation/sdks/python-type-safety/
    wording: seen
    examples:
      - "apache_beam.typehints.decorators.TypeCheckError: Type hint violation for 'Total': requires <class 'int'> but got <class 'str'> for amount"

  - id: code/bad-return
    role: cause
    category: code
    action: fix-pipeline
    title: A DoFn returned a value where Beam expects an iterable
    keywords: ['from a ParDo or FlatMap is discouraged', 'from a ParDo or FlatMap is not allowed', 'FlatMap and ParDo must return an iterable']
    explains: ['code/type-hint']
    fixes:
      - text: Use yield, or return a list, in process and FlatMap. To emit one value for each input, use Map.
      - {text: 'Returning a str, bytes or dict became an error in Beam 2.76, so code that ran before can fail now.', if: sdk_version, from: '2.76'}
    link: https://beam.apache.org/documentation/programming-guide/#pardo
    wording: seen
    examples:
      - 'TypeCheckError: Returning a dict from a ParDo or FlatMap is discouraged.'

  - id: code/side-input-unwrapped
    role: cause
    category: code
    action: fix-pipeline
    title: A side input is used before Beam has filled it in
    keywords:
      - "'AsList' object is not"
      - "'AsList' object has no"
      - "'AsDict' object is not"
      - "'AsDict' object has no"
      - "'AsIter' object is not"
      - "'AsIter' object has no"
      - "'AsSingleton' object is not"
      - "'AsSingleton' object has no"
    fixes:
      - text: Pass it as an extra argument of Map or ParDo, not to the DoFn's constructor or in a closure, and take it as a parameter of the function or of process.
    link: https://beam.apache.org/documentation/programming-guide/#side-inputs
    wording: recalled
    examples:
      - "TypeError: 'AsList' object is not iterable"
    counter_examples:
      - {text: "TypeError: 'list' object is not callable", why: no side input}

  - id: code/grouped-values
    role: cause
    category: code
    action: fix-pipeline
    title: Grouped values are used as a list
    keywords:
      - "'_UnwindowedValues' object"
      - "object of type '_UnwindowedValues'"
      - "'_ConcatSequence' object"
      - "object of type '_ConcatSequence'"
      - "'_StateBackedIterable' object"
      - "object of type '_StateBackedIterable'"
      - "object of type '_ReiterableChainedValues'"
    fixes:
      - text: On Dataflow, grouped values and iterable side inputs are read lazily. Loop over them, or call list() on them first if they fit in memory.
    link: https://beam.apache.org/documentation/programming-guide/#groupbykey
    wording: recalled
    examples:
      - "TypeError: object of type '_UnwindowedValues' has no len()"

  - id: code/encode
    role: cause
    category: code
    action: fix-pipeline
    title: An element does not fit its collection's coder
    keywords:
      - 'Unable to encode element'
      - 'Unable to encode key'
      - 'Unable to encode value'
      - 'Forbidden IOException when writing to OutputStream'
      - 'Failed to encode element'
      - 'unable to encode elements'
      - "Unable to encode '"
    fixes:
      - text: Make the step emit only the type that its coder handles, or give the collection a coder that fits. The last "Caused by" names the field.
      - text: Do not carry exceptions or clients in elements; keep their text instead.
    link: https://beam.apache.org/documentation/programming-guide/#specifying-coders
    wording: seen
    examples:
      - "java.lang.IllegalArgumentException: Unable to encode element 'com.acme.Order@1f2e' with coder 'SerializableCoder(com.acme.Order)'."

  - id: code/null-encode
    role: cause
    category: code
    action: fix-pipeline
    title: A step emitted a null that its coder cannot encode
    called_from: [user, none, unknown]
    keywords: ['cannot encode a null', 'cannot encode null']
    explains: ['code/encode']
    fixes:
      - text: Filter out the nulls or replace them before the step emits them, or wrap the coder in NullableCoder.of(...).
        unless: template
      - text: Fill in or leave out the records with nulls, at the source or in a UDF. If that is not possible, try the latest version of the template.
        if: template
    link: https://beam.apache.org/documentation/programming-guide/#specifying-coders
    wording: seen
    examples:
      - 'org.apache.beam.sdk.coders.CoderException: cannot encode a null String'

  - id: code/decode
    role: cause
    category: code
    action: fix-pipeline
    title: An element could not be decoded by its coder
    keywords:
      - 'Error decoding input stream with coder'
      - 'Unable to decode element'
      - 'Forbidden IOException when reading from InputStream'
      - 'unexpected extra bytes after decoding'
      - 'Unknown type tag'
      - 'varint overflow'
      - 'varint too long'
      - 'VarLong too long'
      - 'CoderException: java.io.EOFException'
      - 'CoderException: Invalid UTF-8'
    extract: ['Unknown (?P<type_tag>type tag)']
    fixes:
      - text: Make sure that the coder reads exactly what it writes, and that the step's declared output type is what it really emits. Plain values and schema rows are safest.
      - text: 'If this follows an update of a streaming job, the encoding has changed: drain it and start afresh.'
      - text: This may be Beam's issue 40374, if the step has both timers and side inputs. Upgrade to 2.78 or later.
        sdk: python
        fixed: '2.78'
        if: type_tag
    link: https://beam.apache.org/documentation/programming-guide/#specifying-coders
    wording: seen
    examples:
      - 'ValueError: Error decoding input stream with coder WindowedValueCoder[TupleCoder[StrUtf8Coder, VarIntCoder]]'

  - id: code/kryo
    role: cause
    category: code
    action: fix-pipeline
    title: Kryo cannot serialise an element's class
    keywords:
      - 'KryoException'
      - 'Class cannot be created (missing no-arg constructor)'
      - 'Encountered unregistered class ID'
      - 'Class is not registered:'
    fixes:
      - text: Give the class a real coder (an implicit Coder in Scio) instead of the Kryo fallback, or register a serialiser for it. The "Serialization trace" names the field.
    link: https://spotify.github.io/scio/internals/Coders.html
    wording: seen
    examples:
      - 'com.esotericsoftware.kryo.KryoException: Class cannot be created (missing no-arg constructor): com.acme.Basket'

  - id: code/portable-coder
    role: cause
    category: code
    action: fix-pipeline
    title: A cross-language step was given a coder it cannot read
    keywords:
      - 'was used to perform an actual decoding in the Java SDK'
      - 'was used to perform an actual encoding in the Java SDK'
      - 'UnknownCoderWrapper'
      - 'Unknown Coder URN beam:coder:pickled_python'
      - 'beam:coder:pickled_python:v1. Known URNs'
      - 'LengthPrefixCoder cannot be cast to'
      - 'ByteArrayCoder cannot be cast to…KvCoder'
      - 'beam:logical:pythonsdk_any:v1'
    unless: ['coder_id', 'spec {']
    explains: ['deps/unknown-transform']
    marks: [own-advice]
    fixes:
      - text: Declare a portable type on the step before the boundary, such as with_output_types(Tuple[bytes, bytes]), or a NamedTuple registered with RowCoder.
    link: https://beam.apache.org/documentation/sdks/python-multi-language-pipelines/
    wording: seen
    examples:
      - 'java.lang.IllegalArgumentException: Unknown Coder URN beam:coder:pickled_python:v1. Known URNs: [beam:coder:bytes:v1]'

  - id: code/mutation
    role: cause
    category: code
    action: fix-pipeline
    title: A step changed an element after receiving or emitting it
    keywords:
      - 'IllegalMutationException'
      - 'illegaly mutated value'
      - 'illegally mutated value'
      - 'must not be mutated in any way'
    fixes:
      - text: Copy the element and change the copy. Beam may hand the same object to several steps.
    link: https://beam.apache.org/documentation/programming-guide/#pardo
    wording: recalled
    examples:
      - 'org.apache.beam.sdk.util.IllegalMutationException: PTransform Enrich mutated value after it was output. Values must not be mutated in any way after being output.'

  - id: code/duplicate-label
    role: cause
    category: code
    action: fix-pipeline
    title: Two steps have the same name
    keywords: ['already exists in the pipeline', 'does not have a stable unique label']
    fixes:
      - text: Give each step its own name, as in 'Read orders' >> ReadFromText(...). In a loop, put the loop's variable in the name.
    link: https://beam.apache.org/documentation/programming-guide/#transforms
    wording: seen
    examples:
      - 'RuntimeError: A transform with label "Parse" already exists in the pipeline.'

  - id: code/unbounded-group
    role: cause
    category: code
    action: fix-pipeline
    title: An unbounded collection is grouped without a window
    keywords:
      - 'GroupByKey cannot be applied to non-bounded PCollection'
      - 'GroupByKey cannot be applied to an unbounded'
    fixes:
      - text: Before grouping, put the stream into windows (Window.into or WindowInto, with FixedWindows), or give it a repeating trigger.
      - text: Sinks group too. For files, use a windowed write (withWindowedWrites, or fileio.WriteToFiles); for BigQuery file loads, set a triggering frequency.
    link: https://beam.apache.org/documentation/programming-guide/#windowing
    wording: seen
    examples:
      - 'java.lang.IllegalStateException: GroupByKey cannot be applied to non-bounded PCollection in the GlobalWindow without a trigger.'

  - id: code/trigger
    role: cause
    category: code
    action: fix-pipeline
    title: A trigger is incomplete, or may lose data
    keywords:
      - 'Unsafe trigger'
      - 'may lose data, did you mean to wrap it in'
      - 'Except when using GlobalWindows, calling .triggering() to specify a trigger requires'
      - 'Calling .triggering() to specify a trigger or calling .withAllowedLateness'
      - 'accumulation_mode must be provided for non-trivial triggers'
    unless: ['This is being allowed because']
    fixes:
      - text: Wrap a trigger that can finish in Repeatedly (Repeatedly.forever in Java), and give the window an accumulation mode (discarding or accumulating) and an allowed lateness.
    link: https://beam.apache.org/documentation/programming-guide/#triggers
    wording: seen
    examples:
      - 'ValueError: accumulation_mode must be provided for non-trivial triggers'
    counter_examples:
      - {text: 'GroupByKey: Unsafe trigger detected. This is being allowed because --allow_unsafe_triggers is set.', why: only a warning}

  - id: code/windows
    role: cause
    category: code
    action: fix-pipeline
    title: The windowing does not suit a transform
    keywords: ['had incompatible window windowFns', 'had incompatible triggers', 'Inputs have incompatible windows']
    fixes:
      - text: 'Give collections that meet in a Flatten or a join the same windows and triggers: apply one Window.into (WindowInto) to each just before they meet.'
    link: https://beam.apache.org/documentation/programming-guide/#windowing
    wording: seen
    examples:
      - 'java.lang.IllegalStateException: Inputs to Flatten had incompatible window windowFns: FixedWindows, GlobalWindows'

  - id: code/no-timestamp
    role: cause
    category: code
    action: fix-pipeline
    title: A step outputs an element that has no time stamp
    keywords: ['WindowFn attempted to access input timestamp when none was available']
    fixes:
      - text: Output it with a time stamp and a window of its own (outputWithTimestamp, or a WindowedValue), above all from the method that finishes a bundle.
    link: https://beam.apache.org/documentation/programming-guide/#windowing
    wording: seen
    examples:
      - 'java.lang.UnsupportedOperationException: WindowFn attempted to access input timestamp when none was available'

  - id: code/merging-windows
    role: cause
    category: code
    action: fix-pipeline
    title: State or a second grouping follows session windows
    keywords:
      - 'must have a valid Window merge function'
      - 'is not supported for merging WindowFns'
      - 'windows is not supported for stateful'
      - 'MergingWindowFn is not supported for stateful DoFns'
    fixes:
      - text: Put the collection into the global window or fixed windows before this step. For sessions with state, keep the global window and end each session with a timer.
    link: https://beam.apache.org/documentation/programming-guide/#session-windows
    wording: seen
    examples:
      - 'java.lang.UnsupportedOperationException: MergingWindowFn is not supported for stateful DoFns'

  - id: code/window-type
    role: cause
    category: code
    action: fix-pipeline
    title: A step expects another kind of window
    keywords: ['GlobalWindow cannot be cast to', 'IntervalWindow cannot be cast to', 'Cannot convert GlobalWindow to']
    fixes:
      - text: Apply the windows that the step expects just before it, or have it take any BoundedWindow. Windowed file writes need fixed windows; a sink that regroups may need the global window.
      - text: If no code of yours reads the window, upgrade Beam.
    link: https://beam.apache.org/documentation/programming-guide/#windowing
    wording: seen
    examples:
      - 'java.lang.ClassCastException: org.apache.beam.sdk.transforms.windowing.GlobalWindow cannot be cast to org.apache.beam.sdk.transforms.windowing.IntervalWindow'

  - id: code/side-input-window
    role: cause
    category: code
    action: fix-pipeline
    title: A side input's windows do not fit the main input's
    keywords:
      - 'Attempted to get side input window for GlobalWindow from non-global WindowFn'
      - 'Sessions is not allowed in side inputs'
      - 'Sessions windows are not allowed in side inputs'
    fixes:
      - text: Put the side input into the global window, with a repeating trigger if it is a stream, or give the main input the same fixed windows.
    link: https://beam.apache.org/documentation/programming-guide/#side-inputs
    wording: seen
    examples:
      - 'java.lang.IllegalArgumentException: Attempted to get side input window for GlobalWindow from non-global WindowFn'

  - id: code/combine-defaults
    role: cause
    category: code
    action: fix-pipeline
    title: A global combine in windows has no default value
    keywords:
      - 'Default values are not supported in Combine.globally()'
      - 'Default values are not yet supported in CombineGlobally'
    marks: ['own-advice']
    fixes:
      - text: Add withoutDefaults() to the combine; for a count, Combine.globally(Count.combineFn()).withoutDefaults(). For a side input, use asSingletonView().
        sdk: java
      - text: Add without_defaults() to the combine, or as_singleton_view() for a side input.
        sdk: python
    link: https://beam.apache.org/documentation/programming-guide/#combine
    wording: seen
    examples:
      - 'java.lang.IllegalStateException: Default values are not supported in Combine.globally() if the input PCollection is not windowed by GlobalWindows.'

  - id: code/timestamp-skew
    role: cause
    category: code
    action: fix-pipeline
    title: A step gave an element a time stamp that is not allowed
    keywords:
      - 'Cannot output with timestamp'
      - 'Cannot output timer with'
      - 'Output timestamps must be no earlier than'
      - 'Attempted to set an event-time timer…after the expiration of window'
      - 'Attempted to set event time timer…after the expiration of window'
      - 'must be within bounds [-290308'
    marks: [own-advice]
    fixes:
      - text: Take the event time at the source (a Pub/Sub time stamp attribute, a Kafka time stamp policy) instead of moving it back later.
      - text: Check that the value is in the unit that the SDK expects, and that timers fire before their window expires.
    link: https://beam.apache.org/documentation/programming-guide/#watermarks-and-late-data
    wording: seen
    examples:
      - 'java.lang.IllegalArgumentException: Cannot output with timestamp 2026-01-05T10:00:00.000Z. Output timestamps must be no earlier than the timestamp of the current input (2026-01-05T10:00:04.000Z) minus the allowed skew (0 milliseconds).'

  - id: code/unknown-tag
    role: cause
    category: code
    action: fix-pipeline
    title: A step used an output or side input it did not declare
    keywords:
      - 'Unknown output tag'
      - 'calling sideInput() with unknown view'
      - 'Attempting to access unknown side input'
      - 'is neither the main tag'
      - 'TupleTag not found in this PCollectionTuple'
      - 'Attempting to emit to unknown tag'
      - 'not found in this CoGbkResult'
      - 'is not in the schema of this CoGbkResult'
    fixes:
      - text: Declare every output (withOutputTags, with_outputs) and side input (withSideInputs) on the ParDo. In Java, give tags explicit ids and use the same objects in the DoFn.
    link: https://beam.apache.org/documentation/programming-guide/#pardo
    wording: seen
    examples:
      - 'java.lang.IllegalArgumentException: Unknown output tag Tag<rejected>'

  - id: code/singleton-view
    role: cause
    category: code
    action: fix-pipeline
    title: A side input does not have exactly one value
    keywords: ['more than one element accessed as a singleton view', 'with more than one element accessed as']
    fixes:
      - text: Combine the collection to one value (Combine.globally, Latest), or read it as a list or an iterable (View.asIterable, AsIter). A trigger that fires more than once also gives several values.
    link: https://beam.apache.org/documentation/programming-guide/#side-inputs
    wording: seen
    examples:
      - 'java.lang.IllegalArgumentException: PCollection with more than one element accessed as a singleton view.'

  - id: code/empty-singleton
    role: cause
    category: code
    action: fix-pipeline
    title: A singleton side input is empty
    keywords: ['Empty PCollection accessed as a singleton view']
    fixes:
      - text: Give the view a default (withDefaultValue, or default_value in AsSingleton), or find out why its collection has no element in this window.
    link: https://beam.apache.org/documentation/programming-guide/#side-inputs
    wording: seen
    examples:
      - 'java.util.NoSuchElementException: Empty PCollection accessed as a singleton view.'

  - id: code/duplicate-map-keys
    role: cause
    category: code
    action: fix-pipeline
    title: A map side input has several values for one key
    keywords: ['IllegalArgumentException: Duplicate values for']
    fixes:
      - text: 'Keep one value for each key first (Combine.perKey, Latest), or use View.asMultimap. A trigger that fires again repeats every key: then emit the whole map as one element, and view that.'
    link: https://beam.apache.org/documentation/programming-guide/#side-inputs
    wording: seen
    examples:
      - 'java.lang.IllegalArgumentException: Duplicate values for eu-1'

  - id: code/dofn-signature
    role: cause
    category: code
    action: fix-pipeline
    title: A DoFn is not declared as Beam requires
    keywords:
      - 'No method annotated with @ProcessElement found'
      - 'Found multiple methods annotated with @ProcessElement'
      - 'Type of @Element must match the DoFn type'
      - '@ProcessElement processElement(…):'
      - 'is not a valid context parameter'
      - 'Illegal parameter type'
      - 'references undeclared StateId'
      - 'reference to undeclared StateId'
      - 'reference to undeclared TimerId'
      - 'No callbacks registered via OnTimer'
      - 'Duplicate StateId'
      - 'Non-final field…annotated with StateId'
      - 'Splittable, but does not define the following required methods'
      - 'ParDo must be called with a DoFn instance'
      - 'FlatMap can be used only with callable objects'
      - 'Map can be used only with callable objects'
      - 'Filter can be used only with callable objects'
      - 'without an associated on_timer callback'
    fixes:
      - text: Correct the method that the message names; the programming guide lists the parameters and outputs that each DoFn method may have.
      - text: Pass ParDo an instance, as in ParDo(MyFn()), and pass Map a function.
        sdk: python
    link: https://beam.apache.org/documentation/programming-guide/#pardo
    wording: seen
    examples:
      - 'TypeError: ParDo must be called with a DoFn instance.'

  - id: code/bundle-output
    role: cause
    category: code
    action: fix-pipeline
    title: A DoFn outputs from start_bundle or finish_bundle wrongly
    keywords: ['Start Bundle should not output any elements', 'Finish Bundle should only output WindowedValue']
    fixes:
      - text: Yield nothing from start_bundle. From finish_bundle, yield WindowedValue(value, timestamp, [window]), or GlobalWindows.windowed_value(value).
    link: https://beam.apache.org/documentation/programming-guide/#pardo
    wording: seen
    examples:
      - "RuntimeError: Finish Bundle should only output WindowedValue type but got <class 'dict'>"

  - id: code/graph
    role: cause
    category: code
    action: fix-pipeline
    title: The pipeline's steps are not joined up correctly
    keywords:
      - 'Expected a PTransform object, got'
      - "'_ChainedPTransform' object"
      - "unsupported operand type(s) for >>: 'str' and"
      - 'must be a PCollection'
      - 'Input to Impulse transform must be a PBegin'
      - 'was applied to the output of…but it is not a PCollection'
      - 'Unable to extract PValue inputs from'
      - 'Transform node…was not replaced as expected'
      - 'must either have a non-empty list of PCollections'
    fixes:
      - text: Look at {frame}.
        if: frame
      - text: "Each step must be a transform instance applied to a collection: wrap a function in Map and a DoFn in ParDo, call the transform's constructor, and write a label as 'Name' >> transform."
    link: https://beam.apache.org/documentation/programming-guide/#transforms
    wording: seen
    examples:
      - 'TypeError: Expected a PTransform object, got <function parse at 0x7f3a>'

  - id: code/scio-closed
    role: cause
    category: code
    action: fix-pipeline
    title: A Scio pipeline is changed after it has run
    keywords: ['ScioContext already closed', 'Pipeline cannot be modified once ScioContext has been executed']
    fixes:
      - text: Apply every transform before sc.run(). To go on from its results, open their taps in a new ScioContext.
    link: https://spotify.github.io/scio/FAQ.html
    wording: seen
    examples:
      - 'java.lang.IllegalArgumentException: requirement failed: Pipeline cannot be modified once ScioContext has been executed'

  - id: code/partition-index
    role: cause
    category: code
    action: fix-pipeline
    title: A partition function returned an index out of range
    keywords:
      - 'partition function returned out of bounds index'
      - 'PartitionFn specified out-of-bounds partition index'
    fixes:
      - text: Return a number from 0 to one less than the number of partitions for every element, for example with a modulo.
    link: https://beam.apache.org/documentation/programming-guide/#partition
    wording: seen
    examples:
      - 'ValueError: PartitionFn specified out-of-bounds partition index: 4 not in [0, 4)'

  - id: code/create-string
    role: cause
    category: code
    action: fix-pipeline
    title: Create was given a string instead of a list
    keywords: ['Refusing to treat string as an iterable']
    fixes:
      - text: 'Put the string in a list: beam.Create([value]).'
    link: https://beam.apache.org/documentation/programming-guide/#transforms
    wording: seen
    examples:
      - "TypeError: PTransform Create: Refusing to treat string as an iterable. (string='a.csv')"

  - id: code/two-pipelines
    role: cause
    category: code
    action: fix-pipeline
    title: Collections of two pipelines are combined
    keywords:
      - 'Mixing value from different pipelines not allowed'
      - 'Mixing values in different pipelines is not allowed'
      - 'PCollections come from different Pipelines'
    fixes:
      - text: Create one pipeline object, and apply every source to it. In a notebook, run all the cells again after you recreate it.
    link: https://beam.apache.org/documentation/programming-guide/#flatten
    wording: seen
    examples:
      - 'ValueError: Mixing values in different pipelines is not allowed.'

  - id: code/several-outputs
    role: cause
    category: code
    action: fix-pipeline
    title: A step with several outputs is used as one collection
    keywords: ["'DoOutputsTuple' object has no attribute"]
    fixes:
      - text: Pick one output by its tag, as in results['errors'], and apply the next step to that.
    link: https://beam.apache.org/documentation/programming-guide/#pardo
    wording: recalled
    examples:
      - "AttributeError: 'DoOutputsTuple' object has no attribute 'windowing'"

  - id: code/collection-as-value
    role: cause
    category: code
    action: fix-pipeline
    title: A collection is used as if it held its values
    keywords:
      - "'PCollection' object is not"
      - "'PCollection' object has no attribute"
      - "object of type 'PCollection' has no len"
      - "'_InvalidUnpickledPCollection' object"
      - "'_InvalidUnpickledPipeline' object"
      - 'used directly as side input argument'
    fixes:
      - text: A PCollection has no values while the pipeline is built, and cannot be used inside a function. Pass it to the step as a side input (beam.pvalue.AsList, AsDict or AsSingleton), or process it with Map.
    link: https://beam.apache.org/documentation/programming-guide/#side-inputs
    wording: seen
    examples:
      - "TypeError: 'PCollection' object is not iterable"

  - id: code/after-a-sink
    role: cause
    category: code
    action: fix-pipeline
    title: A step is applied to the result of a write
    keywords: ["'PDone' object has no attribute"]
    fixes:
      - text: A write ends its branch. Keep the collection in a variable, and apply both the write and the next step to that.
    link: https://beam.apache.org/documentation/programming-guide/#transforms
    wording: recalled
    examples:
      - "AttributeError: 'PDone' object has no attribute 'windowing'"

  - id: code/no-source
    role: cause
    category: code
    action: fix-pipeline
    title: A step is applied to the pipeline instead of a collection
    keywords: ["'PBegin' object has no attribute"]
    fixes:
      - text: Start with a source, such as beam.Create([...]) or a read, and apply the step to its result.
    link: https://beam.apache.org/documentation/programming-guide/#transforms
    wording: seen
    examples:
      - "AttributeError: 'PBegin' object has no attribute 'windowing'"

  - id: code/transform-setting
    role: cause
    category: code
    action: fix-pipeline
    title: A transform was built without a setting that it needs
    called_from: [user, none, unknown]
    keywords:
      - 'withCoder() is required'
      - 'withRowMapper() is required'
      - 'withQuery() is required'
      - 'withKeyDeserializer() is required'
      - 'withValueDeserializer() is required'
      - 'withValueSerializer() is required'
      - 'withTopic() is required'
      - 'withBootstrapServers() is required'
      - 'withStatement() is required'
      - 'withPreparedStatementSetter() is required'
      - 'withDataSourceProviderFn() is required'
      - 'withConnectionConfiguration() is required'
      - 'SpannerIO.read() requires'
      - 'SpannerIO.write() requires'
      - 'Need to set either the topic or the subscription'
      - 'need to set the filepattern of a'
      - 'Need to set either the filename prefix'
      - 'need to set the filename prefix of a'
    fixes:
      - text: Add the call that the message names where the transform is built, and check that the option that feeds it is not null.
    link: https://beam.apache.org/documentation/programming-guide/
    wording: seen
    examples:
      - 'java.lang.IllegalArgumentException: withValueDeserializer() is required'

  - id: code/dataframe
    role: cause
    category: code
    action: fix-pipeline
    title: A DataFrame operation is not available in Beam
    keywords: ['WontImplementError', 'NonParallelOperation']
    fixes:
      - text: Use an operation that does not depend on row order, or, for small data, wrap it in allow_non_parallel_operations().
    link: https://beam.apache.org/documentation/dsls/dataframes/differences-from-pandas/
    wording: seen
    examples:
      - 'apache_beam.dataframe.frame_base.WontImplementError: head() is not supported because it is order-sensitive.'

  - id: code/beam-sql
    role: cause
    category: code
    action: fix-pipeline
    title: A Beam SQL query is not valid
    keywords:
      - 'SqlConversionException'
      - 'SqlParseException'
      - 'SqlValidatorException'
      - 'CalciteContextException'
      - 'CannotPlanException'
      - 'sql.impl.ParseException: Unable to parse query'
    fixes:
      - text: Correct the query at the position in the message. Quote reserved words with backticks; a single input is called PCOLLECTION.
    link: https://beam.apache.org/documentation/dsls/sql/overview/
    wording: recalled
    examples:
      - 'org.apache.beam.sdk.extensions.sql.impl.ParseException: Unable to parse query SELECT value FROM PCOLLECTION'
    counter_examples:
      - {text: 'com.acme.SearchException: Unable to parse query status:[open', why: not Beam SQL}

  - id: code/go-unregistered
    role: cause
    category: code
    action: fix-pipeline
    title: A Go function or type is not registered
    keywords:
      - 'Register DoFns and functions with the beam/register package'
      - 'not found. Register DoFns'
      - 'failed to find symbol'
      - 'failed to resolve symbol'
      - 'external key not found'
      - 'symbol…not found. Use runtime.RegisterFunction'
      - 'must be registered with beam.RegisterType'
      - 'pipeline is not performant, see diagnostic summary'
      - 'Init hooks have already run. Register'
    fixes:
      - text: Register every DoFn, function and element type in an init function (register.DoFn2x0, register.Function1x1, beam.RegisterType). Closures cannot be registered.
      - text: Call beam.Init() at the start of main, after flag.Parse().
    link: https://beam.apache.org/documentation/sdks/go/
    wording: seen
    examples:
      - 'main.parseOrder not found. Register DoFns and functions with the beam/register package.'

  - id: code/go-signature
    role: cause
    category: code
    action: fix-pipeline
    title: A Go DoFn does not fit its input or Beam's rules
    keywords:
      - 'is not assignable to'
      - 'binding params […] to input'
      - 'is missing all inputs. A main input is required'
      - 'failed to find ProcessElement method'
      - 'bad parameter type for'
      - 'bad return type for'
      - 'too few inputs: forgot an input'
      - 'outputs, but ParDo requires'
      - 'value…must be function or (ptr to) struct'
      - 'invalid side pcollection'
      - 'unencodable type'
      - 'has unexported field'
    unless: ['java.lang.', 'TypeError']
    fixes:
      - text: Make the parameters of ProcessElement match the input collection, in the order context, event time, key, value, side inputs, emitters.
      - text: Use the ParDo variant for the number of outputs (ParDo0, ParDo, ParDo2), and export the fields of element types.
    link: https://beam.apache.org/documentation/sdks/go/
    wording: seen
    examples:
      - 'float64 is not assignable to string'
      - 'ProcessElement is missing all inputs. A main input is required.'

  - id: code/yaml-spec
    role: cause
    category: config
    action: fix-pipeline
    title: The YAML pipeline is not valid
    layer: fallback
    keywords:
      - 'Invalid transform specification at'
      - 'Missing type parameter for transform at'
      - 'Exactly one of yaml_pipeline or yaml_pipeline_file must be set'
    fixes:
      - text: Correct the transform at the line that the message names; check its type, its inputs and the names under config.
    link: https://beam.apache.org/documentation/sdks/yaml/
    wording: seen
    examples:
      - 'ValueError: Invalid transform specification at "ReadOrders" at line 7: Unknown parameters: tabel'

  - id: code/jvm-crash
    role: cause
    category: code
    action: investigate
    title: The JVM crashed in native code
    any_level: true
    keywords:
      - 'A fatal error has been detected by the Java Runtime Environment'
      - 'SIGSEGV (0xb) at pc='
      - 'SIGBUS (0x7) at pc='
    fixes:
      - text: The "Problematic frame" in the lines that follow names the native library. Upgrade or replace it, and check that it is safe to call from many threads.
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors
    wording: seen
    examples:
      - '# A fatal error has been detected by the Java Runtime Environment:'

  - id: code/segfault
    role: cause
    category: code
    action: investigate
    title: A process crashed in native code
    any_level: true
    keywords:
      - 'Fatal Python error: Segmentation fault'
      - 'Fatal Python error: Aborted'
      - 'Fatal Python error: Bus error'
      - 'signal: segmentation fault'
      - 'Segmentation fault (core dumped)'
      - 'signal: aborted (core dumped)'
      - 'double free or corruption'
      - 'free(): invalid pointer'
      - 'malloc(): corrupted'
      - 'corrupted size vs. prev_size'
    explains: ['stall/sdk-unresponsive']
    fixes:
      - text: Find the native library in the stack printed with the crash, and try another version of it.
      - text: If it is not safe for threads, relaunch with {option:number_of_worker_harness_threads}=1.
      - text: This may be Beam's issue 28318, a crash with BigQuery or orjson. Upgrade Beam.
        sdk: python
        from: '2.50'
        fixed: '2.51'
        if: sdk_version
      - {text: "This may be Beam's issue 27330, in which streaming jobs crash now and then. Upgrade to 2.53 or later.", sdk: python, if: sdk_version streaming, from: '2.47', fixed: '2.53'}
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors
    wording: recalled
    examples:
      - 'Fatal Python error: Segmentation fault'

  - id: code/shared-state
    role: cause
    category: code
    action: fix-pipeline
    title: Threads are sharing an object that is not safe to share
    keywords:
      - 'fatal error: concurrent map'
      - 'KafkaConsumer is not safe for multi-threaded access'
      - 'SQLite objects created in a thread can only be used in that same thread'
    fixes:
      - text: A worker runs many copies of a DoFn, none on the main thread. Give each its own object in setup, or guard the shared one with a lock.
    link: https://beam.apache.org/documentation/programming-guide/#pardo
    wording: seen
    examples:
      - 'fatal error: concurrent map writes'

  - id: code/not-main-thread
    role: cause
    category: code
    action: fix-pipeline
    title: The code needs the main thread or its event loop
    keywords: ['signal only works in main thread', 'There is no current event loop in thread']
    fixes:
      - text: A DoFn never runs on the main thread. Run coroutines with asyncio.run() or a new event loop, and replace signal-based timeouts with the timeout of the call itself.
    link: https://beam.apache.org/documentation/programming-guide/#pardo
    wording: seen
    examples:
      - "RuntimeError: There is no current event loop in thread 'Thread-7'."

  - id: code/restriction
    role: cause
    category: code
    action: fix-pipeline
    title: A splittable DoFn broke its restriction's rules
    called_from: [user, none, unknown]
    keywords:
      - 'Last attempted offset was…claiming work in'
      - 'Last attempted offset should not be null'
      - 'Trying to claim offset…while last attempted was'
      - 'Trying to claim offset…before start of the range'
      - 'is not done. Unclaimed'
      - 'Last attempted key was…claiming work in'
      - 'Watermark must be monotonically increasing'
      - 'Positions claimed should strictly increase'
    fixes:
      - text: In your own DoFn, claim positions in rising order, stop when a claim fails, and otherwise claim up to the end of the range.
      - text: If the DoFn is one of Beam's connectors, upgrade Beam.
    link: https://beam.apache.org/documentation/programming-guide/
    wording: seen
    examples:
      - 'java.lang.IllegalStateException: Last attempted offset was 41 in range [0, 100), claiming work in [42, 100) was not attempted'
