# Faults in Beam's own code. A claim about some releases only is a fix with `from` and `fixed`, never a title.
version: 1
computed:
  issue_search: {as: search, from: [sdk_frame, exception]}
  component:
    as: part
    from: sdk_frame
    table:
      apache.beam.: Beam's Java SDK
      beam.sdk.io.: a Beam connector
      sdk.io.gcp.bigquery.: BigQueryIO
      sdk.io.gcp.bigquery.StorageApi: BigQueryIO's Storage Write API sink
      sdk.io.gcp.bigquery.BigQueryStorage: BigQueryIO's direct read
      sdk.io.gcp.bigtable.: BigtableIO
      sdk.io.gcp.bigtable.changestreams.: BigtableIO's change stream reader
      sdk.io.gcp.datastore.: DatastoreIO
      sdk.io.gcp.firestore.: FirestoreIO
      sdk.io.gcp.healthcare.: the Healthcare API connector
      sdk.io.gcp.pubsub.: PubsubIO
      sdk.io.gcp.pubsublite.: PubsubLiteIO
      sdk.io.gcp.spanner.: SpannerIO
      sdk.io.gcp.spanner.changestreams.: SpannerIO's change stream reader
      beam.sdk.io.aws: the AWS connectors
      beam.sdk.io.cassandra.: CassandraIO
      beam.sdk.io.clickhouse.: ClickHouseIO
      beam.sdk.io.elasticsearch.: ElasticsearchIO
      beam.sdk.io.hadoop.: HadoopFormatIO
      beam.sdk.io.hbase.: HBaseIO
      beam.sdk.io.iceberg.: IcebergIO
      beam.sdk.io.jdbc.: JdbcIO
      beam.sdk.io.jms.: JmsIO
      beam.sdk.io.kafka.: KafkaIO
      beam.sdk.io.kinesis.: KinesisIO
      beam.sdk.io.mongodb.: MongoDbIO
      beam.sdk.io.mqtt.: MqttIO
      beam.sdk.io.parquet.: ParquetIO
      beam.sdk.io.rabbitmq.: RabbitMqIO
      beam.sdk.io.redis.: RedisIO
      beam.sdk.io.snowflake.: SnowflakeIO
      beam.sdk.io.solace.: SolaceIO
      beam.sdk.io.splunk.: SplunkIO
      beam.sdk.io.Text: TextIO
      beam.sdk.io.File: Beam's file I/O
      beam.sdk.io.WriteFiles: Beam's file I/O
      apache.beam.io.debezium.: DebeziumIO
      sdk.extensions.avro.: Beam's Avro support
      sdk.extensions.gcp.: Beam's Google Cloud support
      sdk.extensions.sql.: Beam SQL
      sdk.extensions.smb.: Scio's sort-merge buckets
      beam.sdk.coders.: Beam's coders
      beam.sdk.schemas.: Beam's schemas
      beam.runners.core.: the runner's windowing, state and timers
      beam.runners.dataflow.: the Dataflow runner
      beam.runners.dataflow.worker.: Dataflow's Java worker
      cloud.dataflow.: the Dataflow SDK
      beam.fn.harness.: the Java SDK harness of Runner v2
      beam.sdk.fn.: the Java SDK harness of Runner v2
      apache_beam: Beam's Python SDK
      apache_beam/io/: a Beam connector
      apache_beam/io/gcp/bigquery: Beam's BigQuery connector
      apache_beam/io/gcp/bigtable: Beam's Bigtable connector
      apache_beam/io/gcp/datastore: Beam's Datastore connector
      apache_beam/io/gcp/experimental/spanner: Beam's experimental Spanner connector
      apache_beam/io/gcp/gcs: Beam's Cloud Storage client
      apache_beam/io/gcp/pubsub: Beam's Pub/Sub connector
      apache_beam/io/file: Beam's file I/O
      apache_beam/coders/: Beam's coders
      apache_beam/dataframe/: Beam's DataFrame API
      apache_beam/metrics/: Beam's metrics
      apache_beam/ml/: Beam's ML transforms
      apache_beam/runners/dataflow/: the Dataflow runner
      apache_beam/runners/worker/: the Python SDK harness
      dataflow_worker/: Dataflow's Python worker
      pkg/beam/: Beam's Go SDK
      pkg/beam/io/: a Beam connector
      pkg/beam/core/runtime/: the Go SDK harness
  workaround:
    as: part
    from: sdk_frame
    table:
      bigquery.StorageApiWriteRecordsInconsistent: write with STREAMING_INSERTS or FILE_LOADS
      bigquery.StorageApiWritesSharded: write with STORAGE_API_AT_LEAST_ONCE, if duplicates are acceptable, or with FILE_LOADS
      bigquery.StorageApi: write with another method, such as FILE_LOADS
      bigquery.BigQueryStorage: read with the EXPORT method
      bigquery.BigQuerySourceBase: read with the DIRECT_READ method
      bigquery.BatchedStreamingWrite: write with the Storage Write API
      bigquery.BigQueryServicesImpl$DatasetServiceImpl.insertAll: write with the Storage Write API
      bigquery.WriteTables: write with the Storage Write API
      bigquery.WriteRename: write with the Storage Write API
      kafka.ReadFromKafkaDoFn: launch with --experiments=use_deprecated_read, which selects the older Kafka reader
      beam.runners.dataflow.worker.: launch with --experiments=use_runner_v2, which does not use this worker
      beam.fn.harness.: launch with --experiments=disable_runner_v2, unless the pipeline needs Runner v2
rules:
  - id: family/connector-failed
    role: cause
    layer: family
    category: platform
    action: fix-pipeline
    title: One of Beam's connectors failed
    about: None of the frames on the stack is the user's, and the exception is not of the kind that rejects an argument.
    exception: ['*']
    raised_at: [beam.sdk.io., beam.io.debezium.]
    called_from: [none]
    phase: run
    explains: [family/beam-check]
    fixes:
      - &not-yours
        text: None of your code is on the stack. This was raised in {component}.
        if: component
        unless: frame
      - text: If the message is about the other system, check that system first.
      - &upgrade
        text: Upgrade to the latest Beam version. If this began with an upgrade, go back to the last version that worked.
        unless: template
      - &newer-template
        text: Launch the template's latest version, which has a newer Beam. If this began with a new version, pin the last one that worked.
        if: template
      - &search
        text: 'Look for a known issue, or report it with this stack: https://github.com/apache/beam/issues?q={issue_search}'
        if: issue_search
    link: &issues https://github.com/apache/beam/issues
    examples:
      - "java.lang.RuntimeException: the session went stale\n\tat org.apache.beam.sdk.io.jms.JmsIO$Reader.advance(JmsIO.java:9)\n\tat org.apache.beam.fn.harness.FnApiDoFnRunner.processElement(FnApiDoFnRunner.java:9)"
    counter_examples:
      - {text: "java.lang.RuntimeException: the session went stale\n\tat org.apache.beam.sdk.io.FileSystems.open(FileSystems.java:9)\n\tat com.acme.Load.process(Load.java:9)\n\tat org.apache.beam.fn.harness.FnApiDoFnRunner.processElement(FnApiDoFnRunner.java:9)", why: the user's code made the call}

  - id: platform/connector-progress
    role: cause
    layer: fallback
    category: platform
    action: fix-pipeline
    title: One of Beam's connectors lost track of its position or its time
    keywords:
      - 'Last attempted offset was'
      - 'Last attempted offset should not be null'
      - 'Last attempted key was'
      - 'Trying to claim offset'
      - 'Watermark must be monotonically increasing'
      - 'Cannot output with timestamp'
      - 'Cannot output timer with'
    frames: [bigquery.StorageApi, bigquery.BatchedStreamingWrite, '.changestreams.', kafka.ReadFromKafkaDoFn, gcp.pubsublite.]
    called_from: [none, template]
    explains: [code/restriction, code/timestamp-skew]
    fixes: &bug-fixes
      - *not-yours
      - *upgrade
      - *newer-template
      - &workaround
        text: To avoid that code, {workaround}.
        if: workaround
        unless: template
      - *search
    link: *issues
    wording: recalled
    examples:
      - "java.lang.IllegalStateException: Last attempted offset was 7 in range [0, 9), claiming work in [8, 9) was not attempted\n\tat org.apache.beam.sdk.transforms.splittabledofn.OffsetRangeTracker.checkDone(OffsetRangeTracker.java:9)\n\tat org.apache.beam.sdk.io.kafka.ReadFromKafkaDoFn.processElement(ReadFromKafkaDoFn.java:9)\n\tat org.apache.beam.fn.harness.FnApiDoFnRunner.processElement(FnApiDoFnRunner.java:9)"
    counter_examples:
      - {text: "java.lang.IllegalStateException: Last attempted offset was 7 in range [0, 9), claiming work in [8, 9) was not attempted\n\tat com.acme.ReadLedger.process(ReadLedger.java:9)\n\tat org.apache.beam.fn.harness.FnApiDoFnRunner.processElement(FnApiDoFnRunner.java:9)", why: the user's own splittable DoFn}

  - id: platform/zero-bundle-size
    role: cause
    category: platform
    action: fix-pipeline
    title: A source was asked to split into bundles of no size
    keywords: ['Desired bundle size 0 bytes must be greater than 0']
    fixes:
      - text: With BigtableIO, this is Beam's issue 28793. Upgrade to 2.52 or later.
        fixed: '2.52'
      - text: Upgrade to the latest Beam version.
        from: '2.52'
        if: sdk_version
        unless: template
      - *newer-template
      - *search
    link: *issues
    wording: seen
    examples:
      - 'java.lang.IllegalArgumentException: Desired bundle size 0 bytes must be greater than 0.'

  - id: platform/state-sampler
    role: cause
    layer: fallback
    category: platform
    action: fix-pipeline
    title: The Dataflow worker's state sampler failed
    exception: [NullPointerException]
    raised_at: [DataflowExecutionStateSampler]
    explains: [family/beam-bug]
    fixes:
      - *not-yours
      - text: This is Beam's issue 29987. Upgrade to 2.54 or later.
        from: '2.53'
        fixed: '2.54'
      - text: Upgrade to the latest Beam version.
        from: '2.54'
        if: sdk_version
        unless: template
      - *newer-template
      - *search
    link: *issues
    examples:
      - "java.lang.NullPointerException\n\tat org.apache.beam.runners.dataflow.worker.DataflowExecutionStateSampler.doSampling(DataflowExecutionStateSampler.java:9)"

  - id: platform/spanner-empty-host
    role: cause
    category: platform
    action: fix-pipeline
    title: SpannerIO failed on an empty host name
    keywords: ['because "this.text" is null']
    frames: [SpannerOptions, SpannerAccessor]
    fixes:
      - text: Give SpannerIO a host, with withHost("https://batch-spanner.googleapis.com") or the template's spannerHost parameter, and do not pass an empty one.
      - text: This may be Beam's issue 34489; try the latest Beam version.
        from: '2.64'
      - *search
    link: *issues
    wording: seen
    examples:
      - "java.lang.NullPointerException: Cannot invoke \"java.lang.CharSequence.length()\" because \"this.text\" is null\n\tat com.google.cloud.spanner.SpannerOptions$Builder.setHost(SpannerOptions.java:9)\n\tat org.apache.beam.sdk.io.gcp.spanner.SpannerAccessor.connect(SpannerAccessor.java:9)"

  - id: platform/iceberg-logical-type
    role: cause
    category: platform
    action: fix-pipeline
    title: IcebergIO does not support a field's logical type
    keywords: ['Unsupported Beam logical type']
    extract: ['logical type (?P<enum>Enum)']
    fixes:
      - text: Convert the field to a plain type, such as a string, before the write.
      - text: This is Beam's issue 40299. Upgrade to 2.78 or later, which writes enums.
        if: enum
        fixed: '2.78'
    link: *issues
    wording: seen
    examples:
      - 'java.lang.RuntimeException: Unsupported Beam logical type Enum'

  - id: platform/temp-table-deletion
    role: cause
    category: platform
    action: fix-pipeline
    title: BigQueryIO keeps trying to delete a temporary table that is gone
    keywords: ['Not found: Table…beam_bq_job']
    frames: ['.deleteTable', '.removeTemporaryTables']
    called_from: [none, template]
    explains: [bigquery/not-found]
    fixes:
      - text: This is Beam's issue 24997. Upgrade to 2.78 or later.
        fixed: '2.78'
      - text: Check that nothing else deletes the temporary tables. Writing with the Storage Write API needs none.
      - *newer-template
    link: *issues
    wording: recalled
    examples:
      - "java.io.IOException: 404 Not found: Table acme:shop.beam_bq_job_LOAD_1\n\tat org.apache.beam.sdk.io.gcp.bigquery.BigQueryServicesImpl$DatasetServiceImpl.deleteTable(BigQueryServicesImpl.java:9)\n\tat org.apache.beam.fn.harness.FnApiDoFnRunner.processElement(FnApiDoFnRunner.java:9)"

  - id: platform/write-api-connection
    role: cause
    layer: fallback
    category: platform
    action: investigate
    title: A connection of the Storage Write API stalled or was closed
    keywords:
      - 'Request has waited in inflight queue for'
      - 'Interrupted while waiting for quota due to long waiting time'
      - 'Exceeds client side inflight buffer'
      - 'Connection is already closed during append'
      - 'Connection is already closed, cleanup inflight request'
      - 'Connection is aborted due to an unrecoverable failure'
      - 'Request callback called on an empty inflight queue'
    fixes:
      - text: The client normally reconnects. If it keeps happening, use fewer streams or a longer triggering frequency, and check the Storage Write API quotas of project {project}.
      - *upgrade
      - *newer-template
    link: https://cloud.google.com/bigquery/docs/write-api-best-practices
    wording: seen
    examples:
      - 'java.lang.RuntimeException: Request has waited in inflight queue for 912000ms for writer 7, which is over maximum wait time PT15M'

  - id: platform/bad-split
    role: cause
    category: platform
    action: fix-pipeline
    title: The SDK and the runner disagree about a bundle's progress
    keywords: ['First residual index', 'SDK claims to have processed']
    fixes:
      - *upgrade
      - *newer-template
      - text: If the step is a splittable DoFn of your own, check its restriction tracker's TrySplit.
        unless: template
    link: *issues
    wording: seen
    examples:
      - 'generic::invalid_argument: First residual index 9 cannot be greater than the number of input elements to the bundle 4'

  - id: platform/bad-plan
    role: cause
    layer: fallback
    category: platform
    action: fix-pipeline
    title: The SDK cannot run the plan that Dataflow sent
    keywords:
      - 'Invalid bundle desc'
      - 'no root units'
      - 'invalid plan for process_bundle'
      - 'Unable to find process bundle descriptor'
    unless:
      - 'Register DoFns'
      - 'failed to find symbol'
      - 'external key not found'
      - 'failed to resolve symbol'
      - 'failed to decode'
    fixes:
      - *upgrade
      - *newer-template
      - text: 'If it persists, report it with the job''s id, {job}: this release may not support one of the pipeline''s transforms on Dataflow.'
    link: *issues
    wording: seen
    examples:
      - 'Invalid bundle desc: unexpected payload'

  - id: platform/watermark-hold
    role: cause
    category: platform
    action: fix-pipeline
    title: Beam computed an impossible time stamp or hold
    keywords:
      - 'TimestampCombiner moved element'
      - 'is beyond end-of-time'
      - 'SDK reported a smaller watermark'
      - 'Watermark hold…is after garbage collection time'
      - 'Element hold…is beyond'
      - 'Cannot move input watermark time backwards'
      - 'Cannot move output watermark time backwards'
    extract: ['moved element from (?P<end_of_time>294247)']
    fixes:
      - *upgrade
      - *newer-template
      - text: If the step is your own stateful DoFn, keep its timers' output time stamps inside the window.
      - text: A drain cannot finish while this recurs. Cancelling ends the job, but can lose the data in flight.
        if: end_of_time
      - *search
    link: *issues
    wording: seen
    examples:
      - 'java.lang.IllegalStateException: TimestampCombiner moved element from 2026-04-01T10:05:00.000Z to earlier time 2026-04-01T10:04:59.999Z for window [2026-04-01T10:00:00.000Z..2026-04-01T10:05:00.000Z)'

  - id: platform/broken-invariant
    role: cause
    layer: fallback
    category: platform
    action: fix-pipeline
    title: One of Beam's own checks failed
    keywords:
      - 'Trying to return record…before the last-returned record'
      - 'Trying to return record…out of range'
      - 'Found nodes that matched overrides'
      - 'Inconsistent number of records'
      - 'This is a bug in the runner'
      - 'indicates a bug in the'
      - 'this is a bug in Beam'
      - 'IllegalArgumentException: Malformed range ['
      - 'Bug in code! At least one connection worker'
    fixes: *bug-fixes
    link: *issues
    wording: seen
    examples: ['java.lang.IllegalStateException: Found nodes that matched overrides. Matches: {}']

  - id: platform/harness-state
    role: cause
    category: platform
    action: fix-pipeline
    title: The SDK harness lost track of a bundle
    layer: fallback
    keywords:
      - 'Unknown process bundle instruction id'
      - 'Unknown process bundle id'
      - 'No client connected within timeout'
      - 'Instruction id was poisoned'
      - "couldn't find plan in finalizing map"
    fixes:
      - text: Look for an earlier error or a restart on the same worker, which this may only follow.
      - *upgrade
      - *newer-template
    link: *issues
    wording: seen
    examples:
      - 'RuntimeError: Unknown process bundle id process_bundle-4417-12.'
      - 'Unknown process bundle instruction id process_bundle-812'

  - id: family/sdk-panic
    role: cause
    layer: family
    category: platform
    action: fix-pipeline
    title: The Go SDK crashed in its own code
    keywords: ['panic: runtime error', 'panic({', 'panic(0x', 'fatal error: concurrent map']
    origin: [sdk]
    called_from: [none]
    fixes: *bug-fixes
    link: *issues
    wording: recalled
    examples:
      - "panic: runtime error: invalid memory address\ngoroutine 9 [running]:\nexec.(*Plan).Split(0x0)\n\t/go/pkg/mod/github.com/apache/beam/sdks/v2/go/pkg/beam/core/runtime/exec/plan.go:12 +0x1"
    counter_examples:
      - {text: "panic: runtime error: index out of range\ngoroutine 9 [running]:\nmain.parse()\n\t/src/main.go:12 +0x1", why: the user's function}

  - id: family/element-type
    role: cause
    layer: family
    category: code
    action: fix-pipeline
    title: A step got an element or a function that it cannot use
    about: Beam raised the exception, but over what the pipeline's code handed to it, such as a null, a wrong type or a function with other parameters.
    exception: ['*']
    origin: [sdk]
    phase: run
    raised_at: [apache_beam/coders/, apache_beam/typehints/, apache_beam/transforms/core.py, apache_beam/transforms/combiners.py, apache_beam/transforms/util.py,
      apache_beam/transforms/window.py, apache_beam/transforms/ptransform.py, apache_beam/pvalue.py, apache_beam/utils/timestamp.py, apache_beam/runners/common.py, apache_beam/runners/worker/opcounters.py,
      apache_beam/runners/worker/operations.py, apache_beam/internal/dill_pickler.py, apache_beam/internal/pickler.py, apache_beam/io/filebasedsink.py, apache_beam/io/textio.py, apache_beam/io/avroio.py,
      apache_beam/io/parquetio.py, dataflow_worker/operations.py, dataflow_worker/shuffle_operations.py, sdk.coders., sdk.values., sdk.schemas., sdk.transforms., sdk.util.CoderUtils]
    called_from: [user, none]
    explains: [family/beam-bug, family/beam-call-failed, family/beam-silent-check, family/runner-crash]
    fixes:
      - text: Look at what the step before {step} emits. A null, or a type other than the one declared, is the usual reason.
        if: step
      - text: Look at what {frame} passes to Beam.
        if: frame
      - text: Check the types of the elements against the type hints or the coder, and the parameters of the function against what Beam passes.
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshooting-your-pipeline
    examples:
      - "  File \"apache_beam/coders/coder_impl.py\", line 9, in encode_to_stream\nAttributeError: 'int' object has no attribute 'encode'"
    counter_examples:
      - {text: "  File \"apache_beam/runners/worker/data_plane.py\", line 9, in get\nAttributeError: 'NoneType' object has no attribute 'put'", why: the runner's own code}

  - id: family/beam-check
    role: cause
    layer: family
    category: code
    action: fix-pipeline
    title: Beam refused the way in which it was used
    about: Beam raised the exception on purpose, so its message says what is wrong.
    exception: ['*']
    origin: [sdk]
    called_from: [user, none]
    fixes:
      - text: Change the call at {frame} as the message asks.
        if: frame
      - text: The check is in {component}. Change how the pipeline sets up that transform, or what it sends to it.
        unless: frame template
      - text: The check is in {component}. Correct the template's parameter, or the input, that the message is about.
        if: template
      - text: 'If you use it as documented, upgrade Beam, and look for a known issue: https://github.com/apache/beam/issues?q={issue_search}'
        if: issue_search
        unless: frame template
      - text: Launch the latest version of the template, which brings a newer Beam.
        if: template
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshooting-your-pipeline
    examples:
      - "java.lang.IllegalArgumentException: two windows cannot share a trigger\n\tat org.apache.beam.sdk.extensions.Ledger.expand(Ledger.java:9)\n\tat com.acme.Orders.main(Orders.java:3)"
    counter_examples:
      - {text: "java.lang.IllegalArgumentException: no such shop\n\tat com.acme.Orders.main(Orders.java:3)", why: the user's own check}

  - id: family/beam-bug
    role: cause
    layer: family
    broad: true
    category: platform
    action: fix-pipeline
    title: Beam failed in its own code
    about: None of the frames on the stack is the user's, and the exception is of a kind that no one raises to say how Beam should be used.
    exception: [NullPointerException, '*IndexOutOfBoundsException', ConcurrentModificationException, NoSuchElementException, ArithmeticException, IllegalStateException,
      IllegalMonitorStateException, NegativeArraySizeException, VerifyException, AssertionError, KeyError, IndexError, UnboundLocalError, ZeroDivisionError, NameError, StopIteration]
    origin: [sdk]
    called_from: [none, template]
    phase: run
    unless: ['not supported', 'Unsupported ', 'does not support', 'only supports', 'Make sure', 'Ensure that', 'Did you', 'Please use', 'Please set', 'Please provide', 'Please specify', 'Please register']
    fixes: *bug-fixes
    link: *issues
    examples:
      - "java.lang.NullPointerException\n\tat org.apache.beam.runners.dataflow.worker.Ledger.commit(Ledger.java:9)\n\tat java.base/java.lang.Thread.run(Thread.java:840)"
    counter_examples:
      - {text: "java.lang.IllegalStateException: merging is not supported here\n\tat org.apache.beam.sdk.io.Ledger.add(Ledger.java:9)", why: it says what is refused}
      - {text: "java.lang.NullPointerException\n\tat org.apache.beam.sdk.io.Ledger.add(Ledger.java:9)\n\tat com.acme.Fn.process(Fn.java:3)", why: the user's code made the call}
      - {text: "org.apache.beam.sdk.util.UserCodeException: java.lang.NullPointerException\n\tat org.apache.beam.sdk.util.UserCodeException.wrap(UserCodeException.java:39)", why: these are only the wrapper's frames}

  - id: family/beam-call-failed
    role: cause
    layer: family
    category: platform
    action: fix-pipeline
    title: A library that Beam calls raised an exception
    about: None of the frames on the stack is the user's, and the exception is no check of Beam's own.
    exception: ['*']
    origin: [sdk]
    raised_in: [library]
    called_from: [none]
    phase: run
    sdk: java
    fixes: *bug-fixes
    link: *issues
    examples:
      - "java.lang.IllegalArgumentException: capacity < 0\n\tat java.nio.ByteBuffer.allocate(ByteBuffer.java:9)\n\tat org.apache.beam.sdk.io.Ledger.read(Ledger.java:9)"
    counter_examples:
      - {text: "java.lang.IllegalArgumentException: capacity < 0\n\tat java.nio.ByteBuffer.allocate(ByteBuffer.java:9)\n\tat com.acme.Fn.process(Fn.java:3)", why: the user's code made the call}

  - id: family/library-refused
    role: cause
    layer: family
    category: data
    action: fix-pipeline
    title: A library that Beam calls could not handle an element
    about: None of the frames on the stack is the user's. In Python, that is mostly a library that Beam hands elements to, in order to encode or write them.
    exception: ['*']
    origin: [sdk]
    raised_in: [library]
    called_from: [none]
    sdk: python
    phase: run
    fixes:
      - text: None of your code is on the stack. The exception was raised at {raised_at}, which {component} called. Check the elements that reach that step.
      - text: If they are sound, upgrade Beam and that library.
      - *search
    link: *issues
    examples:
      - "  File \"apache_beam/io/ledger.py\", line 9, in write\n  File \"/usr/lib/python3.11/site-packages/pyarrow/table.py\", line 9, in add\nRuntimeError: ragged batch"
    counter_examples:
      - {text: "  File \"/template/main.py\", line 9, in write\n  File \"/usr/lib/python3.11/site-packages/pyarrow/table.py\", line 9, in add\nRuntimeError: ragged batch", why: the user's code made the call}

  - id: family/beam-silent-check
    role: cause
    layer: family
    category: platform
    action: fix-pipeline
    title: One of Beam's internal checks failed
    exception: ['*']
    bare: true
    origin: [sdk]
    called_from: [none, template]
    phase: run
    explains: [family/connector-failed]
    fixes: *bug-fixes
    link: *issues
    examples: ["java.lang.IllegalArgumentException\n\tat org.apache.beam.sdk.io.Ledger.split(Ledger.java:9)"]
    counter_examples:
      - {text: "java.lang.IllegalArgumentException: the ledger needs a name\n\tat org.apache.beam.sdk.io.Ledger.split(Ledger.java:9)", why: it says what to change}

  - id: family/runner-crash
    role: cause
    layer: family
    category: platform
    action: fix-pipeline
    title: The runner failed in its own code
    exception: ['*']
    origin: [sdk]
    raised_at: [runners.dataflow.worker., cloud.dataflow.worker., beam.fn.harness., beam.sdk.fn., beam.runners.core., apache_beam/runners/worker/sdk_worker, apache_beam/runners/worker/data_plane.py,
      apache_beam/runners/worker/bundle_processor.py, apache_beam/runners/worker/statecache.py, apache_beam/metrics/, runtime/harness/]
    called_from: [none, template]
    explains: [family/library-refused]
    fixes: *bug-fixes
    link: *issues
    examples: ["java.lang.RuntimeException: the cache lost a token\n\tat org.apache.beam.fn.harness.Caches.get(Caches.java:9)"]
    counter_examples:
      - {text: "java.lang.RuntimeException: the cache lost a token\n\tat com.acme.Cache.get(Cache.java:9)\n\tat org.apache.beam.fn.harness.FnApiDoFnRunner.run(FnApiDoFnRunner.java:9)", why: the user's code raised it}
