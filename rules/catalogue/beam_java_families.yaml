# Beam's Java checks that no known message covers, by the part of Beam that raised them.
# They catch any exception, so `explains` names the vaguer families that they replace.
version: 1
rules:
  - id: family/java-options
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: The Dataflow runner rejected a pipeline option
    exception: ['*']
    phase: launch
    raised_at: [dataflow.DataflowRunner, dataflow.TestDataflowRunner, runners.dataflow.options., beam.sdk.options., extensions.gcp.options., beam.sdk.PipelineRunner.,
      util.construction.Environments]
    called_from: [user, none]
    unless: &slips ['cannot be cast to', 'IndexOutOfBoundsException']
    explains: &vaguer [family/beam-check, family/rejected-option, family/named-option, family/programming-error]
    fixes:
      - text: Set, correct or remove the option that the message names. Java options are written --camelCase=VALUE, and one of your own needs its interface in PipelineOptionsFactory.fromArgs(args).as(...).
    link: https://docs.cloud.google.com/dataflow/docs/reference/pipeline-options
    examples:
      - "java.lang.IllegalArgumentException: the experiment needs a value\n\tat org.apache.beam.runners.dataflow.DataflowRunner.fromOptions(DataflowRunner.java:9)\n\tat com.acme.Orders.main(Orders.java:9)"
    counter_examples:
      - {text: "java.lang.IllegalArgumentException: the experiment needs a value\n\tat com.acme.Orders.main(Orders.java:9)", why: the user's own check}

  - id: family/java-gcs-path
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: A Cloud Storage path given to the pipeline cannot be used
    exception: ['*']
    phase: launch
    raised_at: [GcsPathValidator, gcsfs.GcsPath, extensions.gcp.storage., gcp.util.GcsUtil, dataflow.util.PackageUtil, dataflow.util.GcsStager]
    called_from: [user, none]
    unless: *slips
    explains: *vaguer
    fixes:
      - text: Write the path as gs://BUCKET/FOLDER. Check --tempLocation, --gcpTempLocation and --stagingLocation, that the bucket exists, and that the account which launches may write to it.
    link: https://docs.cloud.google.com/dataflow/docs/reference/pipeline-options
    examples:
      - "java.lang.IllegalArgumentException: a folder is needed\n\tat org.apache.beam.sdk.extensions.gcp.storage.GcsPathValidator.verifyPath(GcsPathValidator.java:9)\n\tat com.acme.Orders.main(Orders.java:9)"
    counter_examples:
      - {text: "java.lang.IllegalArgumentException: a folder is needed\n\tat com.acme.Orders.main(Orders.java:9)", why: the user's own check}

  - id: family/java-connector
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: A connector's settings are incomplete or do not fit together
    exception: ['*']
    phase: launch
    raised_at: [beam.sdk.io.]
    called_from: [user, none]
    unless: *slips
    explains: *vaguer
    fixes:
      - text: Add, correct or remove the with...() call that the message names on {component}. If its value comes from a pipeline option, check that the option is set.
      - &where
        text: The transform is built at {frame}.
        if: frame
    link: https://beam.apache.org/documentation/io/connectors/
    examples:
      - "java.lang.IllegalArgumentException: the port is required\n\tat org.apache.beam.sdk.io.redis.RedisIO.expand(RedisIO.java:9)\n\tat com.acme.Orders.main(Orders.java:9)"
    counter_examples:
      - {text: "java.lang.IllegalArgumentException: the port is required\n\tat com.acme.Orders.main(Orders.java:9)", why: the user's own check}

  - id: family/java-bigquery
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: BigQueryIO's settings are incomplete or do not fit together
    exception: ['*']
    phase: launch
    raised_at: [sdk.io.gcp.bigquery.]
    called_from: [user, none]
    unless: *slips
    explains: [family/beam-check, family/rejected-option, family/named-option, family/programming-error, family/java-connector]
    fixes:
      - text: Add, correct or remove the setting that the message names, or change withMethod, since many settings fit only one method. By default a write uses FILE_LOADS for bounded input and STREAMING_INSERTS for unbounded, and a read uses EXPORT.
      - *where
    link: https://beam.apache.org/documentation/io/built-in/google-bigquery/
    examples:
      - "java.lang.IllegalArgumentException: a row restriction needs another method\n\tat org.apache.beam.sdk.io.gcp.bigquery.BigQueryIO$TypedRead.expand(BigQueryIO.java:9)\n\tat com.acme.Orders.main(Orders.java:9)"
    counter_examples:
      - {text: "java.lang.IllegalArgumentException: a row restriction needs another method\n\tat com.acme.Orders.main(Orders.java:9)", why: the user's own check}

  - id: family/java-pubsub
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: PubsubIO's settings are incomplete or do not fit together
    exception: ['*']
    phase: launch
    raised_at: [sdk.io.gcp.pubsub.]
    called_from: [user, none]
    unless: *slips
    explains: [family/beam-check, family/rejected-option, family/named-option, family/programming-error, family/java-connector]
    fixes:
      - text: Correct the setting that the message names. A read takes either fromTopic or fromSubscription, and a write takes to(); names are projects/PROJECT/topics/NAME or projects/PROJECT/subscriptions/NAME.
      - *where
    link: https://docs.cloud.google.com/dataflow/docs/concepts/streaming-with-cloud-pubsub
    examples:
      - "java.lang.IllegalArgumentException: the batch size is negative\n\tat org.apache.beam.sdk.io.gcp.pubsub.PubsubIO$Write.expand(PubsubIO.java:9)\n\tat com.acme.Orders.main(Orders.java:9)"
    counter_examples:
      - {text: "java.lang.IllegalArgumentException: the batch size is negative\n\tat com.acme.Orders.main(Orders.java:9)", why: the user's own check}

  - id: family/java-spanner
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: SpannerIO's settings are incomplete or do not fit together
    exception: ['*']
    phase: launch
    raised_at: [sdk.io.gcp.spanner.]
    called_from: [user, none]
    unless: *slips
    explains: [family/beam-check, family/rejected-option, family/named-option, family/programming-error, family/java-connector]
    fixes:
      - text: Correct the setting that the message names. SpannerIO needs withInstanceId and withDatabaseId; a read also needs either withQuery, or withTable and withColumns.
      - *where
    link: https://beam.apache.org/releases/javadoc/current/org/apache/beam/sdk/io/gcp/spanner/SpannerIO.html
    examples:
      - "java.lang.IllegalArgumentException: no columns were given\n\tat org.apache.beam.sdk.io.gcp.spanner.SpannerIO$Read.expand(SpannerIO.java:9)\n\tat com.acme.Orders.main(Orders.java:9)"
    counter_examples:
      - {text: "java.lang.IllegalArgumentException: no columns were given\n\tat com.acme.Orders.main(Orders.java:9)", why: the user's own check}

  - id: family/java-bigtable
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: BigtableIO's settings are incomplete or do not fit together
    exception: ['*']
    phase: launch
    raised_at: [sdk.io.gcp.bigtable., cloud.bigtable.beam.]
    called_from: [user, none]
    unless: *slips
    explains: [family/beam-check, family/rejected-option, family/named-option, family/programming-error, family/java-connector]
    fixes:
      - text: Correct the setting that the message names. BigtableIO needs withProjectId, withInstanceId and withTableId; if the table is made later or named at run time, add withoutValidation().
      - *where
    link: https://docs.cloud.google.com/dataflow/docs/guides/write-to-bigtable
    examples:
      - "java.lang.IllegalArgumentException: the key ranges are empty\n\tat org.apache.beam.sdk.io.gcp.bigtable.BigtableIO$Read.expand(BigtableIO.java:9)\n\tat com.acme.Orders.main(Orders.java:9)"
    counter_examples:
      - {text: "java.lang.IllegalArgumentException: the key ranges are empty\n\tat com.acme.Orders.main(Orders.java:9)", why: the user's own check}

  - id: family/java-kafka
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: KafkaIO's settings are incomplete or do not fit together
    exception: ['*']
    phase: launch
    raised_at: [sdk.io.kafka.]
    called_from: [user, none]
    unless: *slips
    explains: [family/beam-check, family/rejected-option, family/named-option, family/programming-error, family/java-connector]
    fixes:
      - text: Correct the setting that the message names. KafkaIO needs withBootstrapServers, a topic, and a key and a value (de)serializer; committing offsets also needs a group.id in withConsumerConfigUpdates.
      - *where
    link: https://beam.apache.org/releases/javadoc/current/org/apache/beam/sdk/io/kafka/KafkaIO.html
    examples:
      - "java.lang.IllegalArgumentException: the start time is after the stop time\n\tat org.apache.beam.sdk.io.kafka.KafkaIO$Read.expand(KafkaIO.java:9)\n\tat com.acme.Orders.main(Orders.java:9)"
    counter_examples:
      - {text: "java.lang.IllegalArgumentException: the start time is after the stop time\n\tat com.acme.Orders.main(Orders.java:9)", why: the user's own check}

  - id: family/java-jdbc
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: JdbcIO's settings are incomplete or do not fit together
    exception: ['*']
    phase: launch
    raised_at: [sdk.io.jdbc.]
    called_from: [user, none]
    unless: *slips
    explains: [family/beam-check, family/rejected-option, family/named-option, family/programming-error, family/java-connector]
    fixes:
      - text: Correct the setting that the message names. JdbcIO needs withDataSourceConfiguration; a read also needs withQuery and withRowMapper, and a write either withTable or withStatement.
      - *where
    link: https://beam.apache.org/releases/javadoc/current/org/apache/beam/sdk/io/jdbc/JdbcIO.html
    examples:
      - "java.lang.IllegalArgumentException: the fetch size is 0\n\tat org.apache.beam.sdk.io.jdbc.JdbcIO$Read.withFetchSize(JdbcIO.java:9)\n\tat com.acme.Orders.main(Orders.java:9)"
    counter_examples:
      - {text: "java.lang.IllegalArgumentException: the fetch size is 0\n\tat com.acme.Orders.main(Orders.java:9)", why: the user's own check}

  - id: family/java-managed
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: The configuration of a managed or Iceberg transform is not valid
    exception: ['*']
    phase: launch
    raised_at: [beam.sdk.managed., sdk.io.iceberg.]
    called_from: [user, none]
    unless: *slips
    explains: [family/beam-check, family/rejected-option, family/named-option, family/programming-error, family/java-connector]
    fixes:
      - text: Correct the key or value that the message names in the transform's config map. Keys are in snake_case, and the connector's own module must be among the dependencies.
      - *where
    link: https://docs.cloud.google.com/dataflow/docs/guides/managed-io
    examples:
      - "java.lang.IllegalArgumentException: the catalog has no type\n\tat org.apache.beam.sdk.managed.Managed$ManagedTransform.expand(Managed.java:9)\n\tat com.acme.Orders.main(Orders.java:9)"
    counter_examples:
      - {text: "java.lang.IllegalArgumentException: the catalog has no type\n\tat com.acme.Orders.main(Orders.java:9)", why: the user's own check}

  - id: family/java-files
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: The settings of a file read or write are incomplete or do not fit
    exception: ['*']
    phase: launch
    raised_at: [sdk.io.Text, sdk.io.File, sdk.io.WriteFiles, sdk.io.DefaultFilenamePolicy, sdk.io.LocalResourceId, sdk.io.Compress, sdk.io.TFRecordIO, sdk.io.fs.,
      sdk.io.Avro, extensions.avro.io., sdk.io.parquet., sdk.io.csv., sdk.io.xml.]
    called_from: [user, none]
    unless: *slips
    explains: [family/beam-check, family/rejected-option, family/named-option, family/programming-error, family/java-connector]
    fixes:
      - text: Correct the setting that the message names. A read needs from() with a file pattern. A write needs to(), and withTempDirectory if it has its own file naming; on unbounded input it also needs windows, withWindowedWrites and withNumShards.
      - *where
    link: https://beam.apache.org/documentation/io/connectors/
    examples:
      - "java.lang.IllegalArgumentException: the delimiter is empty\n\tat org.apache.beam.sdk.io.TextIO$Read.withDelimiter(TextIO.java:9)\n\tat com.acme.Orders.main(Orders.java:9)"
    counter_examples:
      - {text: "java.lang.IllegalArgumentException: the delimiter is empty\n\tat com.acme.Orders.main(Orders.java:9)", why: the user's own check}

  - id: family/java-graph
    role: cause
    layer: family
    category: code
    action: fix-pipeline
    title: The pipeline is put together in a way that Beam does not allow
    exception: ['*']
    phase: launch
    raised_at: [beam.sdk.transforms., beam.sdk.values., beam.sdk.Pipeline., beam.sdk.runners., util.construction.PTransform, util.construction.ParDo, core.construction., dataflow.DataflowPipelineTranslator]
    called_from: [user, none]
    unless: *slips
    explains: *vaguer
    fixes:
      - text: Change how the transform is applied at {frame}, as the message asks.
        if: frame
      - text: Check its arguments, that its inputs belong to this pipeline and have the type and coder that it needs, and that a composite's expand() returns the output of the transforms that it applies.
    link: https://beam.apache.org/documentation/programming-guide/#transforms
    examples:
      - "java.lang.IllegalArgumentException: the sample size is negative\n\tat org.apache.beam.sdk.transforms.Sample.any(Sample.java:9)\n\tat com.acme.Orders.main(Orders.java:9)"
    counter_examples:
      - {text: "java.lang.IllegalArgumentException: the sample size is negative\n\tat com.acme.Orders.main(Orders.java:9)", why: the user's own check}

  - id: family/java-windowing
    role: cause
    layer: family
    category: code
    action: fix-pipeline
    title: The windows or triggers are set up in a way that Beam does not allow
    exception: ['*']
    phase: launch
    raised_at: [sdk.transforms.windowing., sdk.values.WindowingStrategy, sdk.transforms.GroupByKey.applicableTo]
    called_from: [user, none]
    unless: *slips
    explains: [family/beam-check, family/rejected-option, family/named-option, family/programming-error, family/java-graph]
    fixes:
      - text: Correct the Window.into(...) that the message is about. Sizes must be positive and offsets smaller than them. A trigger needs withAllowedLateness and either discardingFiredPanes() or accumulatingFiredPanes(), and must repeat (Repeatedly.forever) or it drops data.
      - *where
    link: https://beam.apache.org/documentation/programming-guide/#windowing
    examples:
      - "java.lang.IllegalArgumentException: the offset is not below the size\n\tat org.apache.beam.sdk.transforms.windowing.FixedWindows.withOffset(FixedWindows.java:9)\n\tat com.acme.Orders.main(Orders.java:9)"
    counter_examples:
      - {text: "java.lang.IllegalArgumentException: the offset is not below the size\n\tat com.acme.Orders.main(Orders.java:9)", why: the user's own check}

  - id: family/java-dofn
    role: cause
    layer: family
    category: code
    action: fix-pipeline
    title: A DoFn's methods, state or timers are declared wrongly
    exception: ['*']
    phase: launch
    raised_at: [sdk.transforms.reflect., sdk.transforms.ParDo, beam.sdk.state.]
    called_from: [user, none]
    unless: *slips
    explains: [family/beam-check, family/rejected-option, family/named-option, family/programming-error, family/java-graph]
    fixes:
      - text: Correct the method, parameter or annotation that the message names in the DoFn. Annotated methods must be public and not static. Each @StateId and @TimerId needs a final spec field with the same id, each timer an @OnTimer method, and the input must then be KV pairs.
      - *where
    link: https://beam.apache.org/documentation/programming-guide/#state-and-timers
    examples:
      - "java.lang.IllegalArgumentException: com.acme.Count, @OnTimer flush(): must return void\n\tat org.apache.beam.sdk.transforms.reflect.DoFnSignatures.parse(DoFnSignatures.java:9)\n\tat com.acme.Orders.main(Orders.java:9)"
    counter_examples:
      - {text: "java.lang.IllegalArgumentException: com.acme.Count, @OnTimer flush(): must return void\n\tat com.acme.Orders.main(Orders.java:9)", why: the user's own check}

  - id: family/java-schema
    role: cause
    layer: family
    category: code
    action: fix-pipeline
    title: A Beam schema does not fit the type or the fields that are used with it
    exception: ['*']
    phase: launch
    raised_at: [beam.sdk.schemas., sdk.values.Row, extensions.avro.schemas., extensions.protobuf.]
    called_from: [user, none]
    unless: *slips
    explains: [family/beam-check, family/rejected-option, family/named-option, family/programming-error, family/java-graph]
    fixes:
      - text: 'Make the field or type that the message names agree with the schema: names are case-sensitive, and a field that may be null must be nullable. A class needs @DefaultSchema, with getters and setters or a @SchemaCreate constructor; a PCollection of Rows needs setRowSchema.'
      - *where
    link: https://beam.apache.org/documentation/programming-guide/#schemas
    examples:
      - "java.lang.IllegalArgumentException: there is no field totl\n\tat org.apache.beam.sdk.schemas.Schema.indexOf(Schema.java:9)\n\tat com.acme.Orders.main(Orders.java:9)"
    counter_examples:
      - {text: "java.lang.IllegalArgumentException: there is no field totl\n\tat com.acme.Orders.main(Orders.java:9)", why: the user's own check}

  - id: family/java-coder
    role: cause
    layer: family
    category: code
    action: fix-pipeline
    title: A coder does not fit the type that it is used for
    exception: ['*']
    phase: launch
    raised_at: [beam.sdk.coders., extensions.avro.coders., com.spotify.scio.coders.]
    called_from: [user, none]
    unless: *slips
    explains: *vaguer
    fixes:
      - text: Give the PCollection a coder for its exact type with setCoder, or annotate the class with @DefaultCoder or @DefaultSchema. The coder of a key must be deterministic.
      - *where
    link: https://beam.apache.org/documentation/programming-guide/#data-encoding-and-type-safety
    examples:
      - "java.lang.IllegalArgumentException: the class has no fields\n\tat org.apache.beam.sdk.coders.CoderRegistry.register(CoderRegistry.java:9)\n\tat com.acme.Orders.main(Orders.java:9)"
    counter_examples:
      - {text: "java.lang.IllegalArgumentException: the class has no fields\n\tat com.acme.Orders.main(Orders.java:9)", why: the user's own check}

  - id: family/java-sql
    role: cause
    layer: family
    category: code
    action: fix-pipeline
    title: Beam SQL cannot plan the query
    exception: ['*']
    phase: launch
    raised_at: [sdk.extensions.sql., beam.vendor.calcite.]
    called_from: [user, none]
    unless: *slips
    explains: *vaguer
    fixes:
      - text: Rewrite the part of the query that the message names, or do that part in a transform; Beam SQL supports only a subset of Calcite. A single input is named PCOLLECTION, and every input needs a schema.
      - *where
    link: https://beam.apache.org/documentation/dsls/sql/overview/
    examples:
      - "java.lang.IllegalArgumentException: a cross join cannot be planned\n\tat org.apache.beam.sdk.extensions.sql.impl.rel.BeamJoinRel.expand(BeamJoinRel.java:9)\n\tat com.acme.Orders.main(Orders.java:9)"
    counter_examples:
      - {text: "java.lang.IllegalArgumentException: a cross join cannot be planned\n\tat com.acme.Orders.main(Orders.java:9)", why: the user's own check}

  - id: family/java-scio
    role: cause
    layer: family
    category: code
    action: fix-pipeline
    title: Scio refused the way in which it was used
    exception: ['*']
    phase: launch
    raised_at: [com.spotify.scio.values., com.spotify.scio.ScioContext, com.spotify.scio.io., com.spotify.scio.util., com.spotify.scio.transforms., sdk.extensions.smb.]
    called_from: [user, none]
    unless: *slips
    explains: *vaguer
    fixes:
      - text: Change the call at {frame} as the message asks.
        if: frame
      - text: Build the whole pipeline before sc.run(), and use the Beam version that your Scio release is built for.
    link: https://spotify.github.io/scio/FAQ.html
    examples:
      - "java.lang.IllegalArgumentException: requirement failed: the fraction is above 1\n\tat com.spotify.scio.values.SCollection.sample(SCollection.java:9)\n\tat com.acme.Orders.main(Orders.java:9)"
    counter_examples:
      - {text: "java.lang.IllegalArgumentException: requirement failed: the fraction is above 1\n\tat com.acme.Orders.main(Orders.java:9)", why: the user's own check}

  - id: family/null-at-launch
    role: cause
    layer: family
    category: code
    action: fix-pipeline
    title: Beam met a null while it built the pipeline
    exception: [NullPointerException]
    match: 'NullPointerException(: null|: Cannot [a-z]+ |\s*$)'
    origin: [sdk]
    called_from: [user, none]
    phase: launch
    explains: ['family/java-*']
    fixes:
      - text: Look for a null in what {frame} passes to {component}. Most often it is a pipeline option that was not given; mark those @Validation.Required.
        if: frame
      - text: 'If every option and argument is set, it is a bug in {component}: upgrade Beam, and keep all its modules at one version.'
        unless: template
      - text: Launch the latest version of the template, which brings a newer Beam.
        if: template
    link: https://docs.cloud.google.com/dataflow/docs/reference/pipeline-options
    examples:
      - "java.lang.NullPointerException\n\tat org.apache.beam.sdk.io.TextIO$Read.from(TextIO.java:9)\n\tat com.acme.Orders.main(Orders.java:9)"
    counter_examples:
      - {text: "java.lang.NullPointerException: the ledger needs a name\n\tat org.apache.beam.sdk.io.Ledger.expand(Ledger.java:9)\n\tat com.acme.Orders.main(Orders.java:9)", why: a check that says what is missing}

  - id: family/row-conversion
    role: cause
    layer: family
    category: data
    action: fix-pipeline
    title: A connector could not convert an element
    exception: ['*']
    raised_at: [ToStorageApiProto, bigquery.BigQueryUtils, bigquery.BigQueryAvroUtils, bigquery.TableRowJsonCoder, spanner.MutationUtils, spanner.StructUtils,
      spanner.MutationKeyEncoder, spanner.MutationSizeEstimator, jdbc.SchemaUtil, jdbc.JdbcUtil, iceberg.IcebergUtils, sdk.io.csv., sdk.util.RowJson,
      pubsub.PreparePubsubWrite, pubsub.PubsubMessageToRow, pubsub.PubsubClient.extractTimestamp, schemas.utils.AvroUtils]
    phase: run
    explains: [family/beam-check, family/beam-bug, family/beam-call-failed, family/connector-failed, family/connector-argument, family/element-type]
    fixes:
      - text: 'Compare the field that the message names with the schema: its type, its format, and whether it may be null or repeated. Convert it before the step, or correct the schema.'
      - text: Send elements that do not fit to a dead-letter output, so that they do not hold up the rest.
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshooting-your-pipeline
    examples:
      - "java.lang.RuntimeException: the amount is a list\n\tat org.apache.beam.sdk.io.gcp.bigquery.TableRowToStorageApiProto.convert(TableRowToStorageApiProto.java:9)\n\tat org.apache.beam.fn.harness.FnApiDoFnRunner.processElement(FnApiDoFnRunner.java:9)"
    counter_examples:
      - {text: "java.lang.RuntimeException: the amount is a list\n\tat com.acme.Convert.process(Convert.java:9)\n\tat org.apache.beam.fn.harness.FnApiDoFnRunner.processElement(FnApiDoFnRunner.java:9)", why: the user's own conversion}

  - id: family/unsupported-type
    role: cause
    layer: family
    category: platform
    action: fix-pipeline
    title: One of Beam's connectors does not support a field's type
    keywords:
      - 'Unsupported…type'
      - 'Unknown…type'
      - 'Unrecognized…type'
      - 'Unhandled…type'
      - 'type…not supported'
      - 'type…not yet supported'
      - 'does not support…type'
      - 'type is unsupported'
    match: '(?i)(un(supported|known|recognized|handled)|not support)( \w+){0,3} ?type|type:? \S* ?(is )?not (yet )?supported|type is unsupported'
    origin: [sdk]
    raised_at: [beam.sdk.io., sdk.extensions., cloud.spanner.]
    phase: run
    fixes:
      - text: Cast the field to a plainer type, such as a string, in the query or before the step, or leave it out.
      - text: Later releases support more types, so upgrade Beam.
        unless: template
      - text: Later releases support more types, so launch the template's latest version.
        if: template
      - text: 'Look for it among the known issues: https://github.com/apache/beam/issues?q={issue_search}'
        if: issue_search
    link: https://github.com/apache/beam/issues
    wording: recalled
    examples:
      - "java.lang.IllegalArgumentException: Unknown spanner type INTERVAL\n\tat org.apache.beam.sdk.io.gcp.spanner.SpannerSchema.parse(SpannerSchema.java:9)\n\tat org.apache.beam.fn.harness.FnApiDoFnRunner.processElement(FnApiDoFnRunner.java:9)"
    counter_examples:
      - {text: "java.lang.IllegalArgumentException: Unknown order type RUSH\n\tat com.acme.Route.process(Route.java:9)\n\tat org.apache.beam.fn.harness.FnApiDoFnRunner.processElement(FnApiDoFnRunner.java:9)", why: the user's own check}

  - id: family/dofn-context
    role: cause
    layer: family
    category: code
    action: fix-pipeline
    title: A DoFn uses state, a timer or its context in a way that is not allowed
    exception: ['*']
    raised_at: [core.SimpleDoFnRunner, harness.FnApiDoFnRunner, sdk.transforms.DoFnOutputReceivers, harness.state.FnApiTimer]
    called_from: [user]
    origin: [sdk]
    phase: run
    explains: [family/beam-check, family/element-type]
    fixes:
      - text: Change the call at {frame} as the message asks.
        if: frame
      - text: State, timers, side inputs and output receivers are valid only during the method call that was given them, and on its thread. Set a timer within its window, and in @FinishBundle give each output a time stamp and a window.
    link: https://beam.apache.org/documentation/programming-guide/#state-and-timers
    examples:
      - "java.lang.IllegalStateException: the timer has no target\n\tat org.apache.beam.runners.core.SimpleDoFnRunner$TimerInternalsTimer.set(SimpleDoFnRunner.java:9)\n\tat com.acme.Count.process(Count.java:9)\n\tat org.apache.beam.fn.harness.FnApiDoFnRunner.processElement(FnApiDoFnRunner.java:9)"
    counter_examples:
      - {text: "java.lang.IllegalStateException: the timer has no target\n\tat org.apache.beam.runners.core.SimpleDoFnRunner.onTimer(SimpleDoFnRunner.java:9)\n\tat org.apache.beam.fn.harness.FnApiDoFnRunner.processElement(FnApiDoFnRunner.java:9)", why: no frame is the user's}

  - id: family/connector-argument
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: A connector was given a value that it cannot use
    exception: ['*']
    match: 'IllegalArgumentException: \S+ \S'
    raised_at: [beam.sdk.io.]
    raised_in: [sdk]
    called_from: [none]
    phase: run
    explains: [family/beam-check, family/connector-failed]
    fixes:
      - text: Correct the value that the message names. It reaches {component} from its settings, a run-time parameter or a function that you gave it.
      - text: 'If you set no such value, upgrade Beam, and look among its known issues: https://github.com/apache/beam/issues?q={issue_search}'
        if: issue_search
        unless: template
      - text: Launch the latest version of the template, which brings a newer Beam.
        if: template
    link: https://beam.apache.org/documentation/io/connectors/
    examples:
      - "java.lang.IllegalArgumentException: the queue has no name\n\tat org.apache.beam.sdk.io.jms.JmsIO$Reader.start(JmsIO.java:9)\n\tat org.apache.beam.fn.harness.FnApiDoFnRunner.processElement(FnApiDoFnRunner.java:9)"
    counter_examples:
      - {text: "java.lang.IllegalArgumentException\n\tat org.apache.beam.sdk.io.jms.JmsIO$Reader.start(JmsIO.java:9)\n\tat org.apache.beam.fn.harness.FnApiDoFnRunner.processElement(FnApiDoFnRunner.java:9)", why: it names nothing to correct}
