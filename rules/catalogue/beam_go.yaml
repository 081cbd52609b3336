# The checks of Beam's Go SDK, and of the programs that boot each SDK's container.
# Most Go errors have no stack, so they are known by their words. What only wraps another error is a broad family.
version: 1
rules:
  - id: go/not-initialised
    role: cause
    category: code
    action: fix-pipeline
    title: The Go program did not call beam.Init at the right time
    keywords: ['Beam has not been initialized']
    sdk: go
    fixes:
      - text: In main, call flag.Parse and then beam.Init, before you build the pipeline. Register functions and types in an init function.
    link: https://beam.apache.org/documentation/sdks/go/
    wording: seen
    examples:
      - 'panic: Beam has not been initialized. Call beam.Init() before pipeline construction.'

  - id: go/json-flag
    role: cause
    category: config
    action: fix-pipeline
    title: A flag that takes JSON was given something else
    keywords: ['error reading --… flag as JSON']
    sdk: go
    explains: [family/bad-record, family/bad-parameter]
    fixes:
      - text: 'Pass a JSON object of strings, in single quotes so that the shell keeps the double ones: --labels=''{"team":"sales"}''. The same goes for --transform_name_mapping.'
    link: https://docs.cloud.google.com/dataflow/docs/reference/pipeline-options
    wording: seen
    examples:
      - "Failed to execute job: error reading --transform_name_mapping flag as JSON\n\tcaused by:\nunexpected end of JSON input"

  - id: go/flag-value
    role: cause
    category: config
    action: fix-pipeline
    title: A flag of the Go runner has a value that it does not take
    keywords:
      - 'invalid autoscaling algorithm'
      - 'invalid flex resource scheduling goal'
      - 'Invalid value for log_level'
      - 'Invalid value for log_kind'
      - 'sample period should be greater than'
      - 'max time between dumps'
    sdk: go
    fixes:
      - text: Set the flag to one of the values that the message lists, or leave it out.
    link: https://docs.cloud.google.com/dataflow/docs/reference/pipeline-options
    wording: seen
    examples:
      - 'Failed to execute job: invalid autoscaling algorithm. Use --autoscaling_algorithm=(NONE|THROUGHPUT_BASED)'

  - id: go/flag-conflict
    role: cause
    category: config
    action: fix-pipeline
    title: Two flags of the Go runner contradict each other
    keywords:
      - 'exactly one of usePublicIPs and noUsePublicIPs'
      - 'sdk_container_image cannot both be set'
      - 'detected one of the following experiments'
    sdk: go
    fixes:
      - text: 'Keep only one of the flags that the message names: --sdk_container_image for the image, and one of --use_public_ips and --no_use_public_ips. Go jobs always use Runner v2, so remove experiments that disable it.'
    link: https://docs.cloud.google.com/dataflow/docs/reference/pipeline-options
    wording: seen
    examples:
      - 'Failed to execute job: exactly one of usePublicIPs and noUsePublicIPs must be true'

  - id: go/name-mapping
    role: cause
    category: config
    action: fix-pipeline
    title: A transform name mapping was given to a job that is no streaming update
    keywords: ['provided transform_name_mapping']
    sdk: go
    fixes:
      - text: Add --update if this replaces a running streaming job. Otherwise remove --transform_name_mapping.
    link: https://docs.cloud.google.com/dataflow/docs/guides/updating-a-pipeline
    wording: seen
    examples:
      - 'Failed to execute job: provided transform_name_mapping without setting the --update flag'

  - id: go/resource-hint
    role: cause
    category: config
    action: fix-pipeline
    title: A resource hint is not valid
    keywords:
      - 'unparsable resource hint'
      - 'unknown resource hint'
      - 'resource.ParseMinRAM: unable to'
      - 'resource.ParseCPUCount: unable to'
      - 'resource.ParseMaxActiveBundlesPerWorker: unable to'
    sdk: go
    explains: [family/bad-record, family/bad-parameter]
    fixes:
      - text: Write each hint as --resource_hints=NAME=VALUE, as in min_ram=8GB, cpu_count=4 or accelerator=type:nvidia-l4;count:1.
    link: https://beam.apache.org/documentation/runtime/resource-hints/
    wording: seen
    examples:
      - 'panic: unparsable resource hint: "min_ram"'

  - id: go/runner-not-imported
    role: cause
    category: dependency
    action: fix-pipeline
    title: The runner is not compiled into the Go program
    keywords: ['not registered. Forgot to _ import it']
    sdk: go
    fixes:
      - text: Check the spelling of --runner, and run the pipeline with beamx.Run, whose package imports all the runners.
    link: https://pkg.go.dev/github.com/apache/beam/sdks/v2/go/pkg/beam/x/beamx
    wording: seen
    examples:
      - 'Runner dataflw not registered. Forgot to _ import it?'

  - id: go/no-endpoint
    role: cause
    category: config
    action: fix-pipeline
    title: The Go program chose a portable runner and not Dataflow
    keywords: ['no job service endpoint specified']
    sdk: go
    fixes:
      - text: Pass --runner=dataflow, with --project, --region and --staging_location. Only portable runners need --endpoint.
    link: https://docs.cloud.google.com/dataflow/docs/reference/pipeline-options
    wording: seen
    examples:
      - 'Failed to execute job: no job service endpoint specified. Use --endpoint=<endpoint>'

  - id: go/parameter-order
    role: cause
    category: code
    action: fix-pipeline
    title: A Go DoFn's parameters or results are in the wrong order
    keywords:
      - 'may only have a single…parameter and it must'
      - 'parameters must precede emit function parameters'
      - 'beam.EventTime must be first return parameter'
      - 'must be the final return parameter'
      - 'must be the final non-error return parameter'
      - 'first main input parameter must be a value type'
      - 'cannot return event time without a value'
      - 'has > 5 return values'
    sdk: go
    fixes:
      - text: Order the parameters as context, pane, window, event time, trackers and providers, the element, side inputs, then emitters, with each special one at most once. In the results, the event time comes first and error last.
    link: https://beam.apache.org/documentation/programming-guide/#other-dofn-parameters
    wording: seen
    examples:
      - 'panic: error must be the final return parameter'

  - id: go/lifecycle-method
    role: cause
    category: code
    action: fix-pipeline
    title: A Go DoFn's other methods do not fit its ProcessElement
    keywords:
      - 'emit parameters expected in method'
      - 'side inputs expected in method'
      - 'emit parameters in the … method of a DoFn'
      - 'side inputs in the … method of a DoFn'
      - 'in method … does not match method'
      - 'does not match emit parameter in'
      - 'does not match side input in'
      - 'of DoFns should have no parameters other than'
      - 'of DoFns should have no return values other'
      - 'has invalid return values'
      - 'of DoFns should always have the first input'
      - 'Invalid signature for StartBundle'
      - 'Invalid signature for FinishBundle'
      - 'Unable to infer the types of StartBundle'
      - 'Unable to infer the types of FinishBundle'
    sdk: go
    fixes:
      - text: Give StartBundle and FinishBundle the same side inputs and emitters as ProcessElement, in the same order. Setup and Teardown take at most a context, and all four return at most an error.
    link: https://beam.apache.org/documentation/programming-guide/#dofn
    wording: seen
    examples:
      - 'panic: number of emits in method FinishBundle does not match method ProcessElement: got 1, expected 2'

  - id: go/dofn-by-value
    role: cause
    category: code
    action: fix-pipeline
    title: A Go DoFn was passed by value
    keywords: ['structural DoFn passed by value', 'must be ptr to struct']
    sdk: go
    explains: [code/go-signature]
    fixes:
      - text: Pass a pointer to the struct, as in beam.ParDo(s, &myFn{}, col), and check that it has a ProcessElement method.
    link: https://beam.apache.org/documentation/programming-guide/#pardo
    wording: seen
    examples:
      - 'panic: structural DoFn passed by value, ensure that the ProcessElement method has a value receiver'

  - id: go/splittable
    role: cause
    category: code
    action: fix-pipeline
    title: The methods of a splittable Go DoFn do not fit together
    keywords:
      - 'required SplittableDoFn methods'
      - 'has sdf.RTracker as param'
      - 'an sdf.RTracker parameter'
      - 'missing sdf.RTracker'
      - 'is missing an sdf.RTracker'
      - 'mismatched restriction type in method'
      - 'mismatched restriction tracker type'
      - 'mismatched element type in method'
      - 'mismatched output type in method'
      - 'invalid output type in method'
      - 'unexpected number of params in method'
      - 'unexpected number of parameters in method'
      - 'unexpected number of returns in method'
      - 'unexpected number of return values in method'
      - 'has unexpected number of parameters'
      - 'watermark estimation method'
      - 'sdf.WatermarkEstimator as param'
      - 'mismatched watermark state type'
      - 'an sdf.WatermarkEstimator parameter'
      - 'unexpected parameter type in method'
      - 'mismatched event time type in method'
      - 'number of elements returned in method'
      - 'Missing output value in method'
      - 'rangeEndEstimator cannot be nil'
    sdk: go
    fixes:
      - text: Define CreateInitialRestriction, SplitRestriction, RestrictionSize and CreateTracker with the same element and restriction types, and have ProcessElement take that tracker. The message names the method to change.
    link: https://beam.apache.org/documentation/programming-guide/#splittable-dofns
    wording: seen
    examples:
      - 'panic: not all required SplittableDoFn methods are present. Missing methods: [CreateTracker]'
    counter_examples:
      - {text: 'the method returned', why: routine}

  - id: go/claim
    role: cause
    category: code
    action: fix-pipeline
    title: A splittable Go DoFn claims its work wrongly
    keywords:
      - 'terminated without fully processing restriction'
      - 'cannot claim work after restriction tracker returns false'
      - 'position claimed is out of bounds of the restriction'
      - 'cannot claim a position lower than'
      - 'cannot return a nil process continuation'
    sdk: go
    fixes:
      - text: Call TryClaim for each position in rising order, and return only once it gives false. To stop early, return sdf.ResumeProcessingIn; a ProcessContinuation is never nil.
    link: https://beam.apache.org/documentation/programming-guide/#splittable-dofns
    wording: seen
    examples:
      - 'DoFn terminated without fully processing restriction'

  - id: go/state
    role: cause
    category: code
    action: fix-pipeline
    title: A Go DoFn's state or timers are declared wrongly
    keywords:
      - 'ProcessElement uses a StateProvider'
      - 'ProcessElement uses a TimerProvider'
      - 'Duplicate state key'
      - 'Duplicate timer key'
      - 'Duplicate timer family ID'
      - 'Unrecognized state type'
      - "doesn't use a StateProvider"
      - "doesn't use a TimerProvider"
      - 'OnTimer function not defined'
      - 'OnTimer function is defined for'
      - 'OnTimer and ProcessElement functions'
      - 'state provider for an unkeyed input'
    sdk: go
    fixes:
      - text: Give the DoFn a KV input, and each state and timer field a key of its own. ProcessElement must take a state.Provider for state and a timers.Provider for timers, which also need an OnTimer method with the same emitters.
    link: https://beam.apache.org/documentation/programming-guide/#state-and-timers
    wording: seen
    examples:
      - 'panic: ProcessElement uses a StateProvider, but is not keyed'

  - id: go/combine
    role: cause
    category: code
    action: fix-pipeline
    title: A Go CombineFn does not have the form that Beam expects
    keywords:
      - 'combine does not support side inputs'
      - 'sideinput to combine'
      - 'infer CombineFn accumulator coder'
      - 'failed to find required MergeAccumulators'
      - 'Failed to optimize … for combiner'
      - 'MergeAccumulators must be defined'
      - 'Combine requires CoGBK type'
      - 'Combine cannot follow multi-input'
    sdk: go
    fixes:
      - text: Give it MergeAccumulators(A, A) A, and use that accumulator type in CreateAccumulator, AddInput and ExtractOutput, with exported fields. Register it with the matching register.Combiner. A combine takes no side inputs.
    link: https://beam.apache.org/documentation/programming-guide/#combine
    wording: seen
    examples:
      - 'panic: got a sideinput to combine'
      - 'panic: combine does not support side inputs'

  - id: go/inputs-differ
    role: cause
    category: code
    action: fix-pipeline
    title: The inputs of a Flatten or a grouping do not fit
    keywords:
      - 'mismatched Flatten input types'
      - 'mismatched Flatten window types'
      - 'mismatched CoGBK windowing'
      - 'unmatched CoGBK boundedness'
      - 'input type must be KV'
      - 'Flatten needs at least 2'
      - 'input type cannot be CoGBK'
      - 'input PCollection must be KV-typed'
      - 'MultiMap side input must be KV'
      - 'keyed iterable for an unkeyed side input'
    sdk: go
    fixes:
      - text: Flatten needs inputs of one element type, and GroupByKey and CoGroupByKey need KV inputs of one key type. All inputs must have the same windows. Convert them with a ParDo or beam.WindowInto first.
    link: https://beam.apache.org/documentation/programming-guide/#flatten
    wording: seen
    examples:
      - 'panic: mismatched Flatten input types: int, want string'

  - id: go/side-input-window
    role: cause
    category: code
    action: fix-pipeline
    title: A side input's windows do not fit the main input's
    keywords:
      - 'using merging WindowFns are not supported'
      - 'main input is global windowed in DoFn'
      - 'failed to map main input window to side input'
      - 'signal pcollection must not use session'
      - 'signal pcollection must be globally windowed'
    sdk: go
    fixes:
      - text: Put the side input in the global window with beam.WindowInto, or window both inputs alike. Session windows cannot be used for a side input.
    link: https://beam.apache.org/documentation/programming-guide/#side-inputs-windowing
    wording: seen
    examples:
      - 'panic: main input is global windowed in DoFn main.join but side input 0 is not, cannot map windows correctly.'

  - id: go/singleton
    role: cause
    category: data
    action: fix-pipeline
    title: A side input that is read as one value has none, or several
    keywords: ['values, want one value for']
    sdk: go
    fixes:
      - text: Take the side input as an iterator, func(*T) bool, or reduce it to one element with beam.Combine first.
    link: https://beam.apache.org/documentation/programming-guide/#side-inputs
    wording: seen
    examples:
      - 'got 3 values, want one value for Singleton side input of type int'

  - id: go/invalid-pcollection
    role: cause
    category: code
    action: fix-pipeline
    title: A Go transform was given an empty PCollection value or scope
    keywords:
      - 'invalid pcollection'
      - 'invalid input pcollection'
      - 'invalid main pcollection'
      - 'invalid signal pcollection'
      - 'no input pcollections'
      - 'need at least 1 pcollection'
      - 'panic: Invalid scope'
    sdk: go
    fixes:
      - text: Pass the PCollection that an earlier transform returned, and a scope from p.Root(). Look for a variable that is declared but not set on some path, or an empty slice of inputs.
    link: https://beam.apache.org/documentation/programming-guide/#applying-transforms
    wording: seen
    examples:
      - 'panic: invalid pcollection to flatten: index 1'
    counter_examples:
      - {text: 'the pcollection is valid', why: routine}

  - id: go/type-not-encodable
    role: cause
    category: code
    action: fix-pipeline
    title: A Go type cannot be sent between workers
    keywords:
      - "isn't a supported PCollection type"
      - 'interface type … has no coder registered'
      - 'cannot make schema decoder for type'
      - 'unable to decode type:'
      - 'failed to marshal receiver'
      - 'failed to encode receiver type'
      - 'must be a named type (not anonymous)'
      - 'invalid registration type'
      - 'RegisterCoder failed for type'
      - 'must be identical to node type'
      - 'Invalid to nest composite'
    sdk: go
    fixes:
      - text: Use named structs with exported fields for elements and DoFns, and no interface, channel or function fields. Create clients in Setup. For any other type, register a coder with beam.RegisterCoder.
    link: https://beam.apache.org/documentation/programming-guide/#data-encoding-and-type-safety
    wording: seen
    examples:
      - "panic: Type interface{} isn't a supported PCollection type"

  - id: go/type-not-registered
    role: cause
    category: code
    action: fix-pipeline
    title: A Go type is not registered
    keywords: ['receiver type … must be registered', 'is not registered. Ensure that beam.RegisterType', 'No type registered']
    sdk: go
    fixes:
      - text: 'Register it in an init function: a DoFn with register.DoFn1x1 or the like, and an element type with beam.RegisterType(reflect.TypeOf(T{})).'
    link: https://pkg.go.dev/github.com/apache/beam/sdks/v2/go/pkg/beam/register
    wording: seen
    examples:
      - 'receiver type *main.parseFn must be registered'

  - id: go/partition
    role: cause
    category: code
    action: fix-pipeline
    title: A partition function returned a number out of range
    keywords: ['partitionFn(…) = …, want [0,']
    sdk: go
    fixes:
      - text: Return a number from 0 to n-1 for every element. In Go, % of a negative number is negative.
    link: https://beam.apache.org/documentation/programming-guide/#partition
    wording: seen
    examples:
      - 'partitionFn(A17) = 4, want [0,4)'
    counter_examples:
      - {text: 'partitionFn(A17) = 2', why: within range}

  - id: go/metric
    role: cause
    category: code
    action: fix-pipeline
    title: A Go metric is declared wrongly
    keywords: ['being reused for a different metric type', 'namespace and name are required to be non-empty']
    sdk: go
    fixes:
      - text: Give each metric a namespace and a name, neither empty, and do not use one name for two kinds of metric.
    link: https://beam.apache.org/documentation/programming-guide/#metrics
    wording: seen
    examples:
      - 'panic: metric name orders.seen being reused for a different metric type in a single PTransform'

  - id: go/bigquery-type
    role: cause
    category: code
    action: fix-pipeline
    title: A Go type cannot be used as a BigQuery row
    keywords: ['schema type must be struct', 'has no columns to select']
    sdk: go
    fixes:
      - text: Use a named struct with exported fields of types that BigQuery has, tagged `bigquery:"column"`.
    link: https://pkg.go.dev/github.com/apache/beam/sdks/v2/go/pkg/beam/io/bigqueryio
    wording: seen
    examples:
      - 'panic: schema type must be struct: string'

  - id: go/bigquery-table
    role: cause
    category: config
    action: fix-pipeline
    title: The BigQuery table is named wrongly or does not exist
    keywords: ['table name has empty components', 'table does not exist and create disposition is']
    sdk: go
    fixes:
      - text: Name the table as PROJECT:DATASET.TABLE, with a colon after the project. With the create disposition CreateNever, create it before the job runs.
    link: https://pkg.go.dev/github.com/apache/beam/sdks/v2/go/pkg/beam/io/bigqueryio
    wording: seen
    examples:
      - 'panic: table name has empty components: acme:.orders'

  - id: go/sink-element
    role: cause
    category: code
    action: fix-pipeline
    title: A Go connector was given elements of the wrong type
    keywords: ['pubsubio.Write only accepts PCollections of', 'type must be bigtableio.Mutation', 'only normal structs supported for writing']
    sdk: go
    fixes:
      - text: 'Add a ParDo before the write that converts each element to the type that the message names: []byte or *PubsubMessage for Pub/Sub, bigtableio.Mutation for Bigtable, a struct for Spanner.'
    link: https://pkg.go.dev/github.com/apache/beam/sdks/v2/go/pkg/beam/io
    wording: seen
    examples:
      - 'panic: type must be bigtableio.Mutation but is: string'

  - id: go/connector-option
    role: cause
    category: config
    action: fix-pipeline
    title: A Go connector lacks an option or has a wrong one
    keywords:
      - 'Exactly one of Topic or Subscription must be set'
      - '.Read: invalid option'
      - '.Write: invalid option'
      - '.Query: invalid option'
      - 'requires either a Table or Query specified'
      - 'requires at least one topic to read from'
      - 'panic: no database provided'
      - 'empty file glob provided'
      - 'are only supported by Query'
      - 'output type must be specified for sql.Transform'
      - 'at least one of BatchSize or BatchSizeBytes'
    sdk: go
    fixes:
      - text: Set the option that the message names in the call to the connector, and check that the flag it comes from was passed. Sizes and counts must be above zero.
    link: https://pkg.go.dev/github.com/apache/beam/sdks/v2/go/pkg/beam/io
    wording: seen
    examples:
      - 'panic: Exactly one of Topic or Subscription must be set in ReadOptions'

  - id: go/sql-column
    role: cause
    category: code
    action: fix-pipeline
    title: A SQL column has no field in the Go struct
    keywords: ['field for SQL column']
    sdk: go
    fixes:
      - text: Add an exported field for the column, with its name or a `column:"name"` tag, or leave the column out of the query.
    link: https://pkg.go.dev/github.com/apache/beam/sdks/v2/go/pkg/beam/io/databaseio
    wording: seen
    examples:
      - 'failed to matched a main.Order field for SQL column: qty'

  - id: go/graph
    role: cause
    layer: family
    category: code
    action: fix-pipeline
    title: Beam refused a step of the Go pipeline
    keywords:
      - 'inserting ParDo in scope'
      - 'inserting Create in scope'
      - 'inserting CombinePerKey in scope'
      - 'inserting CoGroupByKey in scope'
      - 'creating new DoFn in scope'
      - 'creating new Flatten in scope'
      - 'creating new CoGBK in scope'
      - 'creating new Combine in scope'
      - graph.AsDoFn
      - graph.AsCombineFn
      - 'does not satisfy signature'
      - 'cannot bind to'
      - 'bind conflict for'
      - 'does not have enough main inputs'
      - 'method has too few main inputs'
      - 'method has no main inputs'
      - 'pcollection must be of non-composite type'
      - 'type must be a non-complex number'
      - 'number of main input param'
      - 'unexpected inbound type'
      - 'cannot substitute type'
      - 'not enough required parameters'
      - 'optional generic parameter not bound'
      - 'failed to match optional parameter'
      - 'must be a universal type'
      - 'must be a concrete type'
      - 'illegal emit type'
      - 'illegal iter type'
      - 'illegal re-iter type'
      - 'illegal multimap type'
      - 'result values must be iterable'
    sdk: go
    fixes:
      - text: "The last line of the error says what is wrong, and those above it name the step. Make the function's parameters fit the PCollection: a KV takes two, a grouped value is a func(*V) bool, and ParDo0, ParDo2 and so on must match the number of outputs."
    link: https://beam.apache.org/documentation/programming-guide/#pardo
    wording: seen
    examples:
      - "inserting ParDo in scope root\n\tcaused by:\ntoo many inputs"
    counter_examples:
      - {text: 'the step finished', why: routine}

  - id: go/serialise
    role: cause
    layer: family
    broad: true
    category: code
    action: fix-pipeline
    title: A Go DoFn or type could not be serialised
    keywords:
      - 'encoding structural DoFn'
      - 'decoding structural DoFn'
      - 'encoding userfn'
      - 'decoding userfn'
      - 'encoding custom coder'
      - 'decoding custom coder'
      - 'failed to encode DoFn'
      - 'failed to decode userfn'
      - 'failed to construct userfn'
      - 'encoding full type'
      - 'decoding full type'
      - 'failed to create TypeKey for receiver'
      - 'failed to decode special type'
      - 'bad struct encoding'
      - 'unable to get row encoder'
      - 'unable to do row encoding'
    sdk: go
    fixes:
      - text: Register each DoFn and function in an init function, with the register package, and use no closures. Exported fields of a DoFn must be plain data that JSON can hold.
    link: https://pkg.go.dev/github.com/apache/beam/sdks/v2/go/pkg/beam/register
    wording: seen
    examples:
      - "encoding userfn main.parse\n\tcaused by:\nbad function type"
    counter_examples:
      - {text: 'the step finished', why: routine}

  - id: go/decode
    role: cause
    layer: family
    broad: true
    category: code
    action: fix-pipeline
    title: A Go worker could not encode or decode an element
    keywords:
      - 'source decode failed'
      - 'stream value decode failed'
      - 'decodeStream value decode failed'
      - 'error decoding … field'
      - 'changed: got … fields, want'
      - 'invalid varintz encoding'
      - 'invalid varuintz encoding'
      - 'invalid float encoding'
      - 'received unknown value type'
      - 'encoding element … with coder'
      - 'stream size decoding failed'
      - 'chunk size decoding failed'
      - 'failed to decode union value'
      - 'error decoding bool'
    sdk: go
    fixes:
      - text: Check that each custom coder reads exactly what it wrote, and that the struct matches the rows' schema in field order and type. A struct that changed in an update, or differs from a Java transform's rows, fails like this.
    link: https://beam.apache.org/documentation/programming-guide/#data-encoding-and-type-safety
    wording: seen
    examples:
      - "source decode failed\n\tcaused by:\nunexpected EOF"
    counter_examples:
      - {text: "encoding element 7 with coder varint\nio: read/write on closed pipe", why: the stream to the runner had closed}
      - {text: 'the step finished', why: routine}
      - {text: "source decode failed\n\tcaused by:\nreading the length: EOF", why: the stream ended between elements}

  - id: go/unknown-coder
    role: cause
    layer: family
    category: code
    action: fix-pipeline
    title: The Go SDK does not know a type, a coder or a window in the pipeline
    keywords: ['unknown logical type', 'unexpected URN', 'unknown URN', 'Unexpected window fn', 'bad window kind', 'unsupported window type', 'unmarshal window coder']
    sdk: go
    fixes:
      - text: It usually comes from a cross-language transform. Before the Go step, cast the field to a plain type, or window again into global or fixed windows.
      - text: Upgrade the Go SDK, since newer ones know more of Java's and Python's types.
    link: https://beam.apache.org/documentation/programming-guide/#multi-language-pipelines
    wording: seen
    examples:
      - "invalid bundle desc: 7\n\tcaused by:\nunknown logical type: acme:money:v1"
    counter_examples:
      - {text: 'Invalid bundle desc: unexpected payload', why: it names no coder}

  - id: go/unexported-field
    role: cause
    layer: family
    category: code
    action: fix-pipeline
    title: Beam cannot encode a Go struct that has an unexported part
    keywords: ['unexported']
    sdk: go
    fixes:
      - text: Export the field or the embedded type by giving it a capital letter, or register a coder for the struct with beam.RegisterCoder.
    link: https://beam.apache.org/documentation/programming-guide/#data-encoding-and-type-safety
    wording: seen
    examples:
      - 'panic: cannot encode main.Ledger: the field total is unexported'
    counter_examples:
      - {text: 'panic: cannot encode main.Ledger', why: it names no field}

  - id: go/time-value
    role: cause
    layer: family
    category: data
    action: fix-pipeline
    title: A date or time does not fit its schema type
    keywords:
      - 'has sub microsecond precision'
      - 'has sub millisecond precision'
      - 'out of the supported date range'
      - 'outside the INT64 millisecond range'
      - 'MicrosInstant micros'
    sdk: go
    fixes:
      - text: Truncate the time to the precision that the message names, and set aside dates that are out of range, before you emit the row.
    link: https://beam.apache.org/documentation/programming-guide/#schemas
    wording: seen
    examples:
      - 'MillisInstant 10:00:00.0004 has sub millisecond precision'
    counter_examples:
      - {text: 'the step finished', why: routine}

  - id: go/expansion
    role: cause
    layer: family
    broad: true
    category: config
    action: fix-pipeline
    title: A cross-language transform could not be expanded
    keywords:
      - 'tried cross-language for'
      - 'expanding external transform'
      - 'expanding transform with ExpansionRequest'
      - 'unable to connect to expansion service'
      - 'expansion response error'
      - startAutomatedJavaExpansionService
      - startAutomatedPythonExpansionService
      - 'mismatched number of named outputs'
      - 'mismatched number of unnamed outputs'
      - 'missing named output in expanded transform'
      - 'resolving cross-language artifacts'
      - 'resolving remote artifacts'
      - 'error in starting expansion service'
      - 'error in extractJar'
      - 'error in packJar'
      - 'for python expansion service'
      - 'apache beam installation failed in virtualenv'
      - 'trying to use unregistered namespace'
    sdk: go
    fixes:
      - text: Read the expansion service's own error at the end of the message. Check the transform's arguments and its input and output tags.
      - text: If you gave an address, check that a service of the same Beam version listens there. Without one, Beam starts its own, which needs Java and a route to Maven Central.
    link: https://beam.apache.org/documentation/programming-guide/#multi-language-pipelines
    wording: seen
    examples:
      - 'tried cross-language for beam:transform:acme against localhost:8097 and failed'
    counter_examples:
      - {text: 'the step finished', why: routine}

  - id: go/staging
    role: cause
    layer: family
    broad: true
    category: config
    action: fix-pipeline
    title: The Go program could not stage its worker binary
    keywords:
      - 'invalid staging location'
      - 'staging file to'
      - 'failed to stage Go worker binary'
      - 'failed to stage artifact'
      - 'failed to stage file'
      - 'failed to stage … attempts'
      - 'failed to send chunks for'
      - 'unexpected SHA256 for sent chunks'
    sdk: go
    fixes:
      - text: Check that --staging_location is a gs://BUCKET/FOLDER that exists and that you may write to, and that --worker_binary, if set, names a Linux build that exists.
    link: https://beam.apache.org/documentation/sdks/go-cross-compilation/
    wording: seen
    examples:
      - 'Failed to execute job: invalid staging location out'
    counter_examples:
      - {text: 'the step finished', why: routine}

  - id: go/bigquery-write
    role: cause
    layer: family
    broad: true
    category: data
    action: fix-pipeline
    title: BigQuery refused the rows of a Go write
    keywords: ['bigquery write error', 'row insertion failed', 'row insertions failed']
    sdk: go
    fixes:
      - text: Compare the struct's fields and tags with the table's schema; the error's last part names the row and the reason.
    link: https://pkg.go.dev/github.com/apache/beam/sdks/v2/go/pkg/beam/io/bigqueryio
    wording: seen
    examples:
      - "bigquery write error [len=500, size=81234]\n\tcaused by:\n2 row insertions failed"
    counter_examples:
      - {text: 'the step finished', why: routine}

  - id: go/avro
    role: cause
    layer: family
    broad: true
    category: data
    action: fix-pipeline
    title: A record does not fit its Avro schema or Go type
    keywords:
      - 'error reading avro'
      - 'error unmarshalling avro'
      - 'error unmashalling avro'
      - 'error creating avro'
      - 'error reading native avro'
      - 'error writing avro'
    sdk: go
    fixes:
      - text: Check that the files are Avro and the schema is valid JSON, and that the struct's json tags and types match its fields. A value of a union is wrapped in its type's name.
    link: https://pkg.go.dev/github.com/apache/beam/sdks/v2/go/pkg/beam/io/avroio
    wording: seen
    examples:
      - 'error reading avro row: short buffer'
    counter_examples:
      - {text: 'the step finished', why: routine}

  - id: go/database
    role: cause
    layer: family
    broad: true
    category: config
    action: fix-pipeline
    title: A SQL read or write of a Go pipeline failed
    keywords:
      - 'failed to open database'
      - 'failed to prepare query'
      - 'failed to run query'
      - 'failed to discover column'
      - 'creating rowValues mapper'
      - 'creating row mapper'
      - 'failed to map row'
    sdk: go
    fixes:
      - text: Check the data source name and the query or table, and import the driver's package with _. The struct's fields must match the columns, with pointers or sql.Null types where a column can be NULL.
    link: https://pkg.go.dev/github.com/apache/beam/sdks/v2/go/pkg/beam/io/databaseio
    wording: seen
    examples:
      - 'failed to prepare query: SELECT qty FROM orders'
    counter_examples:
      - {text: 'the step finished', why: routine}

  - id: go/bigtable-write
    role: cause
    layer: family
    broad: true
    category: data
    action: fix-pipeline
    title: Bigtable refused a mutation of a Go write
    keywords: ['could not apply mutation', 'invalid bigtableio.Mutation', 'instance of bigtableio.Mutation must not', 'bulk apply procces failed']
    sdk: go
    fixes:
      - text: Check that each mutation has a row key, uses column families that exist, and has at most 100,000 operations.
    link: https://pkg.go.dev/github.com/apache/beam/sdks/v2/go/pkg/beam/io/bigtableio
    wording: seen
    examples:
      - "could not apply mutation for row key='a17'"
    counter_examples:
      - {text: 'the step finished', why: routine}

  - id: go/mongodb
    role: cause
    layer: family
    broad: true
    category: data
    action: fix-pipeline
    title: A MongoDB document could not be read or written
    keywords:
      - 'error decoding document'
      - 'error bulk writing to MongoDB'
      - 'error finding document ID to split on'
      - 'no names to infer projection from'
    sdk: go
    fixes:
      - text: Check that the struct's bson tags and types match the documents, and that _id is unique and of one type throughout.
    link: https://pkg.go.dev/github.com/apache/beam/sdks/v2/go/pkg/beam/io/mongodbio
    wording: seen
    examples:
      - 'error decoding document: cannot decode string into an integer type'
    counter_examples:
      - {text: 'the step finished', why: routine}

  - id: go/s3
    role: cause
    layer: family
    broad: true
    category: config
    action: fix-pipeline
    title: An S3 path could not be used
    keywords: ['error parsing S3 ', 'error loading AWS config', 'error listing object keys', "scheme must be 's3'"]
    sdk: go
    fixes:
      - text: Write the path as s3://BUCKET/KEY, check that it exists, and give the workers AWS credentials and a region.
    link: https://pkg.go.dev/github.com/apache/beam/sdks/v2/go/pkg/beam/io/filesystem/s3
    wording: seen
    examples:
      - 'error parsing S3 uri s3:/acme: bucket must not be empty'
    counter_examples:
      - {text: 'the step finished', why: routine}

  - id: go/harness
    role: cause
    layer: family
    broad: true
    category: platform
    action: fix-pipeline
    title: One of the Go SDK's internal checks failed
    keywords:
      - 'invalid status for pardo'
      - 'invalid status for plan'
      - 'invalid status for combine'
      - 'invalid status for precombine'
      - 'failed to split DataSource'
      - 'failed to split at requested splits'
      - 'splittable unit was nil'
      - 'received stream with marker size'
      - 'decodeReStream opened twice'
      - 'execution plan for … not found'
      - 'no consumer for state response'
      - 'expected WV coder for'
      - 'library error, unknown'
      - 'unreachable statement: expected'
      - 'custom coders must be length prefixed'
      - 'attempted to add namespace to missing'
      - 'lacks a conforming pipeline'
      - 'in graph has undefined coder'
      - 'failed to find worker id in metadata'
      - 'failed to deduce Step from MonitoringInfo'
      - 'Unexpected side input kind'
      - 'Unexpected coder for hashing'
      - 'not a Window Value, got'
      - 'DoFns that observe windows must be invoked'
      - 'failed to make KV Union coder'
      - 'failed to make GBK Union coder'
      - 'bad windowed value'
      - 'bad length prefix'
      - 'bad coder kind'
      - 'invalid varint in ordered list'
      - 'in graph is unconnected'
      - 'compression must be resolved into a concrete type'
      - 'TextIO restriction lies outside the file'
      - 'error encoding pane'
      - 'error decoding pane'
      - 'invalid chunk size'
      - 'Init() not called'
      - 'no <nil> units'
      - 'unexpected error reading varint'
    sdk: go
    explains: [go/decode]
    fixes:
      - text: The error is in how the SDK and the runner work together, and not in your functions. If an earlier error is in the log, fix that first.
      - text: Upgrade the Go SDK, with a worker image of the same version. If it recurs, search Beam's issues for the message, or report it there.
    link: https://github.com/apache/beam/issues
    wording: seen
    examples:
      - "encoding element 7 with coder varint\nerror encoding pane {1 0}: the index is odd"
      - 'invalid status for pardo 4: Broken, want Up'
    counter_examples:
      - {text: 'the step finished', why: routine}

  - id: go/harness-channel
    role: cause
    layer: fallback
    category: platform
    action: investigate
    title: A Go worker lost its connection to the runner
    keywords:
      - 'failed to create data client on'
      - 'failed to create state client'
      - 'control.Send: Failed to respond'
      - 'on a closed channel. Original error'
      - 'error flushing buffer of length'
      - 'StateChannel[…].write error on send'
      - 'instruction … no longer processing'
    sdk: go
    fixes:
      - text: This usually follows a crash or a shutdown of the worker, so look just before it for a panic or an out-of-memory kill. If there is none, run the job again.
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors
    wording: seen
    examples:
      - 'dataWriter[i7;t2].Close: error flushing buffer of length 4096'
    counter_examples:
      - {text: 'the step finished', why: routine}

  - id: go/gcs-path
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: A Cloud Storage path or pattern is malformed
    keywords: ["must have 'gs' scheme", 'object … must have bucket', 'bucket must be non-empty', 'invalid glob pattern', "unclosed '[' in pattern"]
    sdk: go
    fixes:
      - text: Write it as gs://BUCKET/NAME, with any [ in a pattern closed, and check that the flag it comes from was passed.
    link: https://pkg.go.dev/github.com/apache/beam/sdks/v2/go/pkg/beam/io/filesystem/gcs
    wording: seen
    examples:
      - "object /out/a must have 'gs' scheme"
    counter_examples:
      - {text: 'the step finished', why: routine}

  - id: go/batch-params
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: GroupIntoBatches has a limit that it cannot use
    keywords:
      - 'Params.BatchSize must be'
      - 'Params.BatchSizeBytes must be'
      - 'Params.MaxBufferingDuration must be'
      - 'BatchSizeBytes > 0 requires value type'
    sdk: go
    fixes:
      - text: In batch.Params, set BatchSize or BatchSizeBytes above zero, and nothing below zero. A limit in bytes needs values of a primitive type.
    link: https://pkg.go.dev/github.com/apache/beam/sdks/v2/go/pkg/beam/transforms/batch
    wording: seen
    examples:
      - 'GroupIntoBatches: Params.BatchSize must be >= 0; got -1'
    counter_examples:
      - {text: 'the step finished', why: routine}

  - id: go/connector-failed
    role: cause
    layer: fallback
    category: config
    action: fix-pipeline
    title: One of Beam's Go connectors failed
    keywords: ['Name: github.com/apache/beam/…/pkg/beam/io/']
    unless: ['error disconnecting', 'error closing…client', 'error closing…connection', 'error closing…cursor', 'error closing…reader', 'teardown failed', 'context canceled']
    sdk: go
    fixes:
      - text: The failing DoFn is Beam's own, and the end of the message gives its reason. Check the path, table or address that the connector was given, and that the elements fit it.
    link: https://pkg.go.dev/github.com/apache/beam/sdks/v2/go/pkg/beam/io
    wording: seen
    examples:
      - "DoFn[UID:4, PID:Read-ptransform-9, Name: github.com/apache/beam/sdks/v2/go/pkg/beam/io/natsio.readFn] failed:\nerror creating consumer"
    counter_examples:
      - {text: 'DoFn[UID:4, PID:Parse-ptransform-9, Name: main.parseFn] failed', why: routine}
      - {text: "DoFn[UID:4, PID:e2, Name: github.com/apache/beam/sdks/v2/go/pkg/beam/io/natsio.readFn] failed:\nerror closing the connection", why: it only failed to close}

  - id: go/connector-panic
    role: cause
    layer: family
    broad: true
    category: config
    action: fix-pipeline
    title: A Go connector refused its arguments
    exception: [panic]
    raised_at: ['/pkg/beam/io/']
    origin: [sdk]
    called_from: [user, none]
    sdk: go
    unless: ['has unsupported…type', 'type not registered', 'runtime error']
    fixes:
      - text: Correct the argument that the message names, and check that the flag it comes from was passed. Element types must be named structs with exported fields.
    link: https://pkg.go.dev/github.com/apache/beam/sdks/v2/go/pkg/beam/io
    examples:
      - "panic: unsupported time policy\ngoroutine 1 [running]:\nnatsio.Read(0x0)\n\t/go/pkg/mod/github.com/apache/beam/sdks/v2/go/pkg/beam/io/natsio/read.go:9 +0x1\nmain.main()\n\t/src/main.go:12 +0x1"
    counter_examples:
      - {text: "panic: unsupported time policy\ngoroutine 1 [running]:\nmain.main()\n\t/src/main.go:12 +0x1", why: the user's own panic}

  - id: go/transform-panic
    role: cause
    layer: family
    broad: true
    category: code
    action: fix-pipeline
    title: A Go transform refused its input or arguments
    exception: [panic]
    raised_at:
      - '/pkg/beam/transforms/'
      - '/pkg/beam/core/typex/'
      - '/pkg/beam/core/graph/'
      - '/pkg/beam/core/funcx/'
      - '/pkg/beam/register/'
      - '/pkg/beam/core/runtime/graphx/schema/'
    origin: [sdk]
    called_from: [user]
    sdk: go
    unless: ['runtime error']
    fixes:
      - text: Check the input's element type, the function's signature and the arguments against the transform's documentation; the message names the one that does not fit.
    link: https://pkg.go.dev/github.com/apache/beam/sdks/v2/go/pkg/beam
    examples:
      - "panic: n must be > 0\ngoroutine 1 [running]:\ntop.Largest(0x0)\n\t/go/pkg/mod/github.com/apache/beam/sdks/v2/go/pkg/beam/transforms/top/top.go:9 +0x1\nmain.main()\n\t/src/main.go:12 +0x1"
    counter_examples:
      - {text: "panic: n must be > 0\ngoroutine 1 [running]:\nmain.main()\n\t/src/main.go:12 +0x1", why: the user's own panic}

  # The boot programs.
  - id: boot/install-workflow
    role: cause
    layer: fallback
    category: dependency
    action: fix-pipeline
    title: A worker could not install the pipeline's own package
    keywords: ['required packages: failed to install workflow']
    fixes:
      - text: Read pip's reason, which it logs just before this line.
        command: gcloud logging read 'resource.labels.job_id="{job}" AND logName:"worker-startup"' --project={project} --freshness=30d --limit=300
      - text: Build the package that --setup_file names and install it in a clean environment of the workers' Python. Look for a file that setup.py reads but MANIFEST.in leaves out, and for install_requires that workers cannot download.
        command: python -m build --sdist && pip install dist/*.tar.gz
    link: https://beam.apache.org/documentation/sdks/python-pipeline-dependencies/#multiple-file-dependencies
    wording: seen
    examples:
      - 'Failed to install required packages: failed to install workflow: exit status 1'

  - id: boot/install-extra
    role: cause
    layer: fallback
    category: dependency
    action: fix-pipeline
    title: A worker could not install an extra package
    keywords: ['required packages: failed to install extra packages']
    fixes:
      - text: Read pip's reason, which it logs just before this line.
        command: gcloud logging read 'resource.labels.job_id="{job}" AND logName:"worker-startup"' --project={project} --freshness=30d --limit=300
      - text: Each --extra_package must be a source archive, or a wheel for Linux and the workers' Python, and workers must be able to download what it depends on. Or install it in a custom image.
    link: https://beam.apache.org/documentation/sdks/python-pipeline-dependencies/#local-or-nonpypi
    wording: seen
    examples:
      - 'Failed to install required packages: failed to install extra packages: exit status 1'

  - id: boot/install-sdk
    role: cause
    layer: fallback
    category: dependency
    action: fix-pipeline
    title: A worker could not install the staged Beam SDK
    keywords: ['required packages: failed to install SDK']
    fixes:
      - text: Read pip's reason, which it logs just before this line.
        command: gcloud logging read 'resource.labels.job_id="{job}" AND logName:"worker-startup"' --project={project} --freshness=30d --limit=300
      - text: If the image already holds Beam, pass --sdk_location=container. Otherwise --sdk_location must be a source archive, or a wheel for Linux and the workers' Python.
    link: https://beam.apache.org/documentation/sdks/python-pipeline-dependencies/
    wording: seen
    examples:
      - 'Failed to install required packages: failed to install SDK: exit status 1'

  - id: boot/options
    role: cause
    layer: fallback
    category: platform
    action: retry
    title: The container could not hand the pipeline's options to the SDK
    keywords: ['Failed to convert pipeline options', 'Failed to load pipeline options to worker', 'options string is not JSON formatted']
    fixes:
      - text: Run the job again. If it recurs, check that a custom image has the boot program of the pipeline's Beam version and a writable working directory, and that the disk is not full.
    link: https://docs.cloud.google.com/dataflow/docs/guides/build-container-image
    wording: seen
    examples:
      - 'Failed to convert pipeline options: unexpected type'

  - id: boot/java-files
    role: cause
    layer: fallback
    category: image
    action: fix-pipeline
    title: The Java container could not prepare the JVM's options or class path
    keywords:
      - 'LoadMetaOptions failed'
      - 'makePathingJar failed'
      - 'unable to create pathing.jar'
      - 'unable to write pathing.jar'
      - 'unable to create META-INF/'
    fixes:
      - text: In a custom image, copy all of /opt/apache/beam from the Beam image of the pipeline's version, keep the files in its options folder valid, and let the user write to the working directory and /tmp.
    link: https://docs.cloud.google.com/dataflow/docs/guides/build-container-image
    wording: seen
    examples:
      - 'makePathingJar failed: unable to write pathing.jar'
    counter_examples:
      - {text: 'wrote pathing.jar', why: routine}

  - id: boot/prebuild-artifacts
    role: cause
    category: image
    action: fix-pipeline
    title: The boot program could not read the list of packages to preinstall
    keywords:
      - 'No --artifacts provided along with'
      - 'Unable to open artifacts metadata file'
      - 'Unable to unmarshal artifact information'
      - 'Expect file artifact type in setup only mode'
    fixes:
      - text: With --setup_only it needs --artifacts, the JSON file that Beam's prebuild writes. Use a base image of the pipeline's Beam version, or install the packages with pip in your own Dockerfile.
    link: https://docs.cloud.google.com/dataflow/docs/guides/build-container-image#prebuild
    wording: seen
    examples:
      - 'No --artifacts provided along with --setup_only flag.'

  - id: boot/worker-pool
    role: cause
    layer: fallback
    category: image
    action: fix-pipeline
    title: The container's worker pool did not start or exited
    keywords: ['SDK worker pool exited with error', 'Error starting worker pool', 'Error with worker pool']
    fixes:
      - text: On Dataflow, do not start the container with --worker_pool. Set the image's ENTRYPOINT to /opt/apache/beam/boot, and pass on its arguments unchanged.
    link: https://docs.cloud.google.com/dataflow/docs/guides/build-container-image
    wording: seen
    examples:
      - 'Python SDK worker pool exited with error: exit status 1'
