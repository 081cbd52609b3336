# Known messages of Beam's Java SDK and its connectors. The families for the rest are in beam_java_families.yaml.
version: 1
rules:
  - id: java/set-twice
    role: cause
    category: config
    action: fix-pipeline
    title: A connector was given two settings of which it takes only one
    keywords:
      - 'from() and fromQuery() are exclusive'
      - 'No more than one of jsonSchema, schemaFromView'
      - 'Only one of withFormatFunction or withAvroFormatFunction'
      - 'cannot be configured with both a dead letter topic'
      - 'cannot be specified at the same time for SpannerIO.read()'
    fixes:
      - text: Keep only one of the settings that the message names, and remove the other from the transform.
    link: https://beam.apache.org/documentation/io/connectors/
    wording: seen
    examples:
      - 'java.lang.IllegalArgumentException: from() and fromQuery() are exclusive'

  - id: java/bigquery-one-destination
    role: cause
    category: config
    action: fix-pipeline
    title: The BigQuery write needs exactly one destination
    keywords: ['Exactly one of jsonTableRef, tableFunction', 'must set the table reference of a BigQueryIO.Write']
    fixes:
      - text: Call to() once on the write, with a table name, a table function or a DynamicDestinations.
    link: https://beam.apache.org/documentation/io/built-in/google-bigquery/
    wording: seen
    examples:
      - 'java.lang.IllegalArgumentException: Exactly one of jsonTableRef, tableFunction, or dynamicDestinations must be set'

  - id: java/bigquery-query-validation
    role: cause
    layer: fallback
    category: config
    action: fix-pipeline
    title: BigQuery's dry run of the query failed at launch
    keywords: ['Validation of query "…" failed']
    fixes:
      - text: Run the dry run yourself, as the account that launches, to see why. Beam uses legacy SQL unless you call usingStandardSql().
        command: bq query --dry_run --use_legacy_sql=false --project_id={project} 'QUERY'
        unless: template
      - text: Run a dry run of the query yourself, as the job's service account, to see why.
        if: template
      - text: If the query reads a table that an earlier step creates, call withoutValidation() on the read.
        unless: template
    link: https://beam.apache.org/documentation/io/built-in/google-bigquery/
    wording: seen
    examples:
      - 'java.lang.IllegalArgumentException: Validation of query "SELECT 1" failed.'

  - id: java/bigquery-runtime-query
    role: cause
    category: config
    action: fix-pipeline
    title: A query that is given at run time cannot be validated at launch
    keywords: ['Cannot call validate if query is dynamically set']
    fixes:
      - text: Call withoutValidation() on the BigQuery read. In a classic template, call withTemplateCompatibility() too.
    link: https://beam.apache.org/documentation/io/built-in/google-bigquery/
    wording: seen
    examples:
      - 'java.lang.IllegalArgumentException: Cannot call validate if query is dynamically set.'

  - id: java/bigquery-streaming-setting
    role: cause
    category: config
    action: fix-pipeline
    title: A BigQuery write has a setting for streaming that does not apply
    keywords: ['Number of file shards can be specified only when', 'is only applicable to an unbounded PCollection']
    explains: [bigquery/trigger-frequency]
    fixes:
      - text: Remove withNumFileShards, withTriggeringFrequency or withAutoSharding, whichever the message names. They are for unbounded input; shards also need withMethod(FILE_LOADS).
        unless: template
      - text: Leave out numStorageWriteApiStreams and storageWriteApiTriggeringFrequencySec, which are for streaming jobs only.
        if: template
    link: https://beam.apache.org/documentation/io/built-in/google-bigquery/
    wording: seen
    examples:
      - 'java.lang.IllegalArgumentException: Number of file shards can be specified only when writing via FILE_LOADS'

  - id: java/bigquery-needs-storage-api
    role: cause
    category: config
    action: fix-pipeline
    title: This BigQuery setting needs the Storage Write API
    keywords:
      - 'withAutoSchemaUpdate only supported when using'
      - 'bigLakeConfiguration is only supported when using'
      - 'Primary key not supported when using FILE_LOADS'
      - 'withPropagateSuccessfulStorageApiWrites only supported'
    fixes:
      - text: Add withMethod(STORAGE_WRITE_API) or withMethod(STORAGE_API_AT_LEAST_ONCE) to the write, or remove the setting that the message names.
    link: https://beam.apache.org/documentation/io/built-in/google-bigquery/
    wording: seen
    examples:
      - 'java.lang.IllegalArgumentException: withAutoSchemaUpdate only supported when using STORAGE_WRITE_API'

  - id: java/bigquery-biglake
    role: cause
    category: config
    action: fix-pipeline
    title: The BigLake configuration of a BigQuery write is incomplete
    keywords: ['bigLakeConfiguration must contain keys']
    fixes:
      - text: Give withBigLakeConfiguration both connectionId and storageUri.
    link: https://beam.apache.org/documentation/io/built-in/google-bigquery/
    wording: seen
    examples:
      - 'java.lang.IllegalArgumentException: bigLakeConfiguration must contain keys ''connectionId'' and ''storageUri'''

  - id: java/bigquery-truncate
    role: cause
    layer: fallback
    category: config
    action: fix-pipeline
    title: The Storage Write API cannot truncate a table
    keywords: ['Storage API sink does not support the WRITE_TRUNCATE']
    fixes:
      - text: Use withMethod(FILE_LOADS) for WRITE_TRUNCATE, or switch to WRITE_APPEND. Beam only logs this and goes on, so check the table for old rows.
    link: https://beam.apache.org/documentation/io/built-in/google-bigquery/
    wording: seen
    examples:
      - 'The Storage API sink does not support the WRITE_TRUNCATE write disposition.'

  - id: java/bigquery-upserts
    role: cause
    category: config
    action: fix-pipeline
    title: BigQuery upserts need the at-least-once method and a primary key
    keywords: ['When using row updates on BigQuery', 'along with row updates, a primary key needs']
    fixes:
      - text: Write with withMethod(STORAGE_API_AT_LEAST_ONCE). Name the key with withPrimaryKey, or create the table with its key first and use CREATE_NEVER.
    link: https://docs.cloud.google.com/dataflow/docs/guides/write-to-bigquery
    wording: seen
    examples:
      - 'java.lang.IllegalArgumentException: When using row updates on BigQuery, StorageWrite API should execute using "at least once" mode.'

  - id: java/bigquery-auto-schema
    role: cause
    category: config
    action: fix-pipeline
    title: Automatic schema updates do not fit the BigQuery write's settings
    keywords: ['only supported when ignoreUnknownValues also set', 'Auto schema update not supported when using Beam schemas']
    fixes:
      - text: With withAutoSchemaUpdate(true), also call ignoreUnknownValues(), and write TableRows without useBeamSchema().
    link: https://beam.apache.org/documentation/io/built-in/google-bigquery/
    wording: seen
    examples:
      - 'java.lang.IllegalArgumentException: Auto schema update currently only supported when ignoreUnknownValues also set.'

  - id: java/bigquery-dynamic-partitioning
    role: cause
    category: config
    action: fix-pipeline
    title: With dynamic tables, partitioning is set for each table
    keywords: ['can directly set TimePartitioning']
    fixes:
      - text: Remove withTimePartitioning from the write, and pass the TimePartitioning to each TableDestination that your function returns.
    link: https://beam.apache.org/documentation/io/built-in/google-bigquery/#using-dynamic-destinations
    wording: seen
    examples:
      - 'java.lang.IllegalArgumentException: The supplied getTableFunction object can directly set TimePartitioning.'

  - id: java/bigquery-row-format
    role: cause
    category: code
    action: fix-pipeline
    title: The BigQuery write does not know how to turn elements into rows
    keywords: ['The input doesn''t has a schema', 'A function must be provided to convert…into a TableRow']
    fixes:
      - text: 'Give the write withFormatFunction, or use writeTableRows(). For useBeamSchema(), the element type needs a schema: annotate it with @DefaultSchema, or call setRowSchema on a PCollection of Rows.'
    link: https://beam.apache.org/documentation/io/built-in/google-bigquery/
    wording: seen
    examples:
      - 'java.lang.IllegalArgumentException: The input doesn''t has a schema'

  - id: java/bigquery-avro
    role: cause
    category: config
    action: fix-pipeline
    title: The BigQuery write's Avro settings do not fit its method or its rows
    keywords: ['Avro output is not supported when method == STREAMING_INSERTS', 'useAvroLogicalTypes can only be set with Avro output']
    fixes:
      - text: 'Streaming inserts take only TableRows: use withFormatFunction, or withMethod(FILE_LOADS) for Avro. Call useAvroLogicalTypes() only together with withAvroFormatFunction or withAvroWriter.'
    link: https://beam.apache.org/documentation/io/built-in/google-bigquery/
    wording: seen
    examples:
      - 'java.lang.IllegalArgumentException: Avro output is not supported when method == STREAMING_INSERTS'

  - id: java/bigquery-failed-rows
    role: cause
    category: config
    action: fix-pipeline
    title: The way of getting failed rows does not fit the BigQuery write's method
    keywords:
      - 'Error Handling is not supported with STREAMING_INSERTS'
      - 'Cannot use getFailedInserts as this WriteResult'
      - 'Cannot use getFailedStorageApiInserts as this'
      - 'Cannot use getSuccessfulInserts'
      - 'Record-insert retry policies are not supported'
    fixes:
      - text: With STREAMING_INSERTS, use withFailedInsertRetryPolicy and getFailedInserts (getFailedInsertsWithErr after withExtendedErrorInfo). With the Storage Write API, use getFailedStorageApiInserts or an error handler.
      - text: 'Set withMethod yourself: bounded input defaults to FILE_LOADS, which returns no failed rows.'
    link: https://beam.apache.org/documentation/io/built-in/google-bigquery/
    wording: seen
    examples:
      - 'java.lang.IllegalArgumentException: Error Handling is not supported with STREAMING_INSERTS'

  - id: java/bigquery-direct-protos
    role: cause
    category: config
    action: fix-pipeline
    title: A setting of the BigQuery write does not work with direct protos
    keywords: ['Try setting withDirectWriteProtos(false)']
    fixes:
      - text: Call withDirectWriteProtos(false) on the write, or remove the setting that the message names.
    link: https://beam.apache.org/documentation/io/built-in/google-bigquery/
    wording: seen
    examples:
      - 'java.lang.IllegalArgumentException: ignoreUnknownValues not supported when using writeProtos. Try setting withDirectWriteProtos(false)'

  - id: java/bigquery-no-destination
    role: cause
    category: code
    action: fix-pipeline
    title: The function that picks the BigQuery table returned none
    keywords:
      - 'result of tableFunction can not be null'
      - 'DynamicDestinations.getDestination() may not return null'
      - 'DynamicDestinations.getTable() may not return null'
      - 'DynamicDestinations.getTable() must return a TableDestination'
    fixes:
      - text: 'Return a destination for every element: a TableDestination with a table spec from the table function or getTable(), and never null from getDestination(). Send elements that have no table to a default one, or filter them out first.'
    link: https://beam.apache.org/documentation/io/built-in/google-bigquery/#using-dynamic-destinations
    wording: recalled
    examples:
      - "java.lang.IllegalArgumentException: result of tableFunction can not be null, but com.acme.Route returned null\n\tat org.apache.beam.sdk.io.gcp.bigquery.DynamicDestinationsHelpers.getDestination(DynamicDestinationsHelpers.java:9)\n\tat org.apache.beam.fn.harness.FnApiDoFnRunner.processElement(FnApiDoFnRunner.java:9)"

  - id: java/bigquery-null-schema
    role: cause
    category: code
    action: fix-pipeline
    title: A BigQuery table must be created, but its schema is null
    keywords: ['DynamicDestinations.getSchema() may not return null']
    fixes:
      - text: Return a schema for every destination from getSchema(), or give the write withSchema. Or create the tables first and use CREATE_NEVER.
        unless: template
      - text: Create the table first, or pass the template's schema parameter.
        if: template
    link: https://beam.apache.org/documentation/io/built-in/google-bigquery/#using-dynamic-destinations
    wording: seen
    examples:
      - 'java.lang.IllegalArgumentException: DynamicDestinations.getSchema() may not return null.'

  - id: java/bigquery-dynamic-clustering
    role: cause
    category: config
    action: fix-pipeline
    title: Clustered dynamic tables need clustering turned on in the write
    keywords: ['may only return destinations with clustering configured']
    fixes:
      - text: Call withClustering(), with no argument, on the write. It selects the coder that keeps the clustering of each TableDestination.
    link: https://beam.apache.org/documentation/io/built-in/google-bigquery/
    wording: seen
    examples:
      - 'java.lang.IllegalArgumentException: DynamicDestinations.getTable() may only return destinations with clustering configured if a destination coder is supplied'

  - id: java/destination-coder
    role: cause
    category: code
    action: fix-pipeline
    title: Beam has no coder for a dynamic destination's key
    keywords: ['Failed to infer coder for DestinationT']
    explains: [code/no-coder]
    fixes:
      - text: Override getDestinationCoder in your DynamicDestinations with a deterministic coder, or use String as the key.
    link: https://beam.apache.org/documentation/io/built-in/google-bigquery/#using-dynamic-destinations
    wording: seen
    examples:
      - 'org.apache.beam.sdk.coders.CannotProvideCoderException: Failed to infer coder for DestinationT from type com.acme.Shop'

  - id: java/bigquery-temp-table-gone
    role: cause
    category: config
    action: fix-pipeline
    title: The temporary table of a BigQuery read's query is gone
    keywords: ['Cannot start an export job since table…temp_table']
    fixes:
      - text: A classic template reuses the temporary names of its first run. Call withTemplateCompatibility() on the read and build the template again, or use a Flex Template.
      - text: If this is no template, check that nothing deletes the temporary dataset while the job runs.
    link: https://beam.apache.org/documentation/io/built-in/google-bigquery/
    wording: seen
    examples:
      - 'java.io.IOException: Cannot start an export job since table acme:temp_dataset_1.temp_table_1 does not exist'

  - id: java/change-stream-range
    role: cause
    category: config
    action: fix-pipeline
    title: The change stream read starts after it ends
    keywords: ['Start time cannot be after end time']
    fixes:
      - text: Give a start time (withInclusiveStartAt) that is before the end time (withInclusiveEndAt), or leave the end out.
        unless: template
      - text: Give a startTimestamp that is before endTimestamp, or leave the end out.
        if: template
    link: https://beam.apache.org/releases/javadoc/current/org/apache/beam/sdk/io/gcp/spanner/SpannerIO.html
    wording: seen
    examples:
      - 'java.lang.IllegalArgumentException: Start time cannot be after end time.'

  - id: java/change-stream-setting
    role: cause
    category: config
    action: fix-pipeline
    title: The Spanner change stream read lacks a setting
    keywords: ['SpannerIO.readChangeStream() requires the']
    fixes:
      - text: Set what the message names. The read needs withSpannerConfig (project, instance and database), withChangeStreamName and withInclusiveStartAt, and a metadata database if you name a metadata instance.
    link: https://beam.apache.org/releases/javadoc/current/org/apache/beam/sdk/io/gcp/spanner/SpannerIO.html
    wording: seen
    examples:
      - 'java.lang.IllegalArgumentException: SpannerIO.readChangeStream() requires the name of the change stream to be set.'

  - id: java/kafka-no-topic
    role: cause
    category: config
    action: fix-pipeline
    title: The Kafka read has no topic
    keywords: ['Either withTopic(), withTopics() or', 'Either withTopic(), withTopics(), ']
    fixes:
      - text: Call withTopic, withTopics, withTopicPartitions or withTopicPattern on the read, and check that the option which supplies it is set.
    link: https://beam.apache.org/releases/javadoc/current/org/apache/beam/sdk/io/kafka/KafkaIO.html
    wording: recalled
    examples:
      - 'java.lang.IllegalArgumentException: Either withTopic(), withTopics() or withTopicPartitions() is required'

  - id: java/kafka-dynamic-read
    role: cause
    category: config
    action: fix-pipeline
    title: Kafka's dynamic read needs Runner v2
    keywords: ['Kafka Dynamic Read requires enabling experiment']
    fixes:
      - text: Launch with --experiments=use_runner_v2, or remove withDynamicRead.
    link: https://beam.apache.org/releases/javadoc/current/org/apache/beam/sdk/io/kafka/KafkaIO.html
    wording: seen
    examples:
      - 'java.lang.IllegalArgumentException: Kafka Dynamic Read requires enabling experiment beam_fn_api.'

  - id: java/kafka-partitions-changed
    role: cause
    category: config
    action: fix-pipeline
    title: Kafka's topics or partitions differ from those in the job's checkpoint
    keywords: ['checkPointMark and assignedPartitions should match', 'checkpointed partition…and assigned partition']
    fixes:
      - text: Drain the job and launch a new one, since an update keeps the old checkpoint. To go on where it stopped, the read needs a group.id and commitOffsetsInFinalize().
        unless: template
      - text: Drain the job and launch a new one, since an update keeps the old checkpoint. It goes on where it stopped only with enableCommitOffsets=true and the same consumerGroupId.
        if: template
      - text: To follow new partitions in future, use withDynamicRead on Runner v2.
        unless: template
    link: https://beam.apache.org/releases/javadoc/current/org/apache/beam/sdk/io/kafka/KafkaIO.html
    wording: seen
    examples:
      - "java.lang.IllegalStateException: checkPointMark and assignedPartitions should match\n\tat org.apache.beam.sdk.io.kafka.KafkaUnboundedReader.init(KafkaUnboundedReader.java:9)\n\tat org.apache.beam.fn.harness.FnApiDoFnRunner.processElement(FnApiDoFnRunner.java:9)"

  - id: java/kafka-sink-group
    role: cause
    category: config
    action: fix-pipeline
    title: The exactly-once Kafka sink's group id holds another writer's state
    keywords: ['Kafka metadata exists for shard', 'Writer ids don''t match']
    fixes:
      - text: Give withEOS a sink group id that no other job or sink has used, and launch a new job.
    link: https://beam.apache.org/releases/javadoc/current/org/apache/beam/sdk/io/kafka/KafkaIO.html
    wording: seen
    examples:
      - 'java.lang.IllegalStateException: Kafka metadata exists for shard 3, but there is no stored state for it.'
      - 'java.lang.IllegalStateException: Writer ids don''t match.'

  - id: java/kafka-sink-state
    role: cause
    category: config
    action: fix-pipeline
    title: Kafka no longer has the exactly-once sink's offsets
    keywords: ['but there is no state stored with Kafka topic']
    fixes:
      - text: Launch a new job, not an update, with a new sink group id in withEOS. If the sink can be idle for long, raise the brokers' offsets.retention.minutes.
    link: https://beam.apache.org/releases/javadoc/current/org/apache/beam/sdk/io/kafka/KafkaIO.html
    wording: seen
    examples:
      - 'java.lang.RuntimeException: Kafka exactly-once sink has state for shard 3, but there is no state stored with Kafka topic orders'

  - id: java/jdbc-launch-query
    role: cause
    layer: fallback
    category: config
    action: fix-pipeline
    title: JdbcIO could not query the database while building the pipeline
    keywords: ['Failed to infer Beam schema', 'Error while determining columns from table']
    fixes:
      - text: JdbcIO connects at launch to learn the columns. Check the query or table name, and that the launcher can reach the database and log in.
      - text: To avoid connecting at launch, read with withRowMapper in place of readRows(), or write with withStatement and withPreparedStatementSetter.
        unless: template
    link: https://beam.apache.org/releases/javadoc/current/org/apache/beam/sdk/io/jdbc/JdbcIO.html
    wording: seen
    examples:
      - 'org.apache.beam.sdk.io.jdbc.BeamSchemaInferenceException: Failed to infer Beam schema'

  - id: java/jdbc-column-type
    role: cause
    category: config
    action: fix-pipeline
    title: A database column has a type that Beam schemas lack
    keywords: ['Converting…to Beam schema type is not supported']
    fixes:
      - text: Cast that column in the SQL query, to VARCHAR for example, or leave it out. Or convert it yourself with withRowMapper.
        unless: template
      - text: Cast that column in the query parameter, to VARCHAR for example, or leave it out.
        if: template
    link: https://beam.apache.org/releases/javadoc/current/org/apache/beam/sdk/io/jdbc/JdbcIO.html
    wording: seen
    examples:
      - 'java.lang.UnsupportedOperationException: Converting OTHER to Beam schema type is not supported'

  - id: java/jdbc-table-schema
    role: cause
    category: data
    action: fix-pipeline
    title: The rows' schema does not fit the database table
    keywords:
      - 'Input schema has more fields than actual table'
      - 'Non nullable fields are not allowed without'
      - 'Provided schema doesn''t match with database schema'
    fixes:
      - text: 'Make the rows'' field names and types match the table''s columns: drop extra fields, and supply every NOT NULL column. Or map them yourself with withStatement and withPreparedStatementSetter.'
        unless: template
      - text: Make the records' field names and types match the table's columns. Drop extra fields, and supply every NOT NULL column.
        if: template
    link: https://beam.apache.org/releases/javadoc/current/org/apache/beam/sdk/io/jdbc/JdbcIO.html
    wording: seen
    examples:
      - 'java.lang.RuntimeException: Input schema has more fields than actual table.'

  - id: java/jdbc-partitions
    role: cause
    category: config
    action: fix-pipeline
    title: JdbcIO cannot partition the read by this column or these bounds
    keywords:
      - 'readWithPartitions only supports the following types'
      - 'lower bound of partitioning column is larger or equal'
      - 'When providing either lower or upper bound'
    fixes:
      - text: Partition on a Long or DateTime column. Give both withLowerBound and withUpperBound, the lower one smaller, or neither, so that Beam finds them.
        unless: template
      - text: Set partitionColumn to a long or datetime column. Give both lowerBound and upperBound, the lower one smaller, or neither.
        if: template
    link: https://beam.apache.org/releases/javadoc/current/org/apache/beam/sdk/io/jdbc/JdbcIO.html
    wording: seen
    examples:
      - 'java.lang.IllegalArgumentException: When providing either lower or upper bound, both parameters are mandatory'

  - id: java/iceberg-frequency
    role: cause
    category: config
    action: fix-pipeline
    title: The Iceberg write's triggering frequency does not fit its input
    keywords: ['Streaming pipelines must set a triggering frequency', 'Triggering frequency is only applicable for streaming']
    fixes:
      - text: Set triggering_frequency_seconds (withTriggeringFrequency) for unbounded input, and remove it for a batch.
    link: https://docs.cloud.google.com/dataflow/docs/guides/managed-io-iceberg
    wording: seen
    examples:
      - 'java.lang.IllegalArgumentException: Streaming pipelines must set a triggering frequency.'

  - id: java/iceberg-cdc-option
    role: cause
    category: config
    action: fix-pipeline
    title: This Iceberg option needs the CDC source
    keywords: ['only available when reading with Managed.ICEBERG_CDC']
    fixes:
      - text: Read with Managed.ICEBERG_CDC, or remove the streaming and snapshot-range options that the message lists.
    link: https://docs.cloud.google.com/dataflow/docs/guides/managed-io-iceberg
    wording: seen
    examples:
      - 'java.lang.IllegalArgumentException: the following options are currently only available when reading with Managed.ICEBERG_CDC: [streaming]'

  - id: java/iceberg-unknown-field
    role: cause
    category: config
    action: fix-pipeline
    title: The Iceberg read names fields that the table lacks
    keywords: ['Invalid source configuration:…specifies unknown field(s)']
    fixes:
      - text: Correct the names in keep or drop to match the table's columns.
    link: https://docs.cloud.google.com/dataflow/docs/guides/managed-io-iceberg
    wording: seen
    examples:
      - 'java.lang.IllegalArgumentException: Invalid source configuration: ''keep'' specifies unknown field(s): [totl]'

  - id: java/iceberg-data-file
    role: symptom
    category: config
    action: investigate
    title: The Iceberg write could not open or close a data file
    keywords: ['Encountered an error when creating a RecordWriter', 'Encountered an error when closing data writer']
    fixes:
      - text: Read the "Caused by" or "Suppressed" under this error in the worker log.
      - text: Check that the workers' service account may write to the table's warehouse location, and that the bucket exists.
    link: https://docs.cloud.google.com/dataflow/docs/guides/managed-io-iceberg
    wording: seen
    examples:
      - 'java.lang.RuntimeException: Encountered an error when creating a RecordWriter for table shop.orders'

  - id: java/iceberg-type
    role: cause
    category: data
    action: fix-pipeline
    title: A field's type cannot be converted between Beam and Iceberg
    keywords: ['Unsupported Beam type for Iceberg timestamp', 'Fixed-precision fields are not yet supported']
    fixes:
      - text: 'Convert the field before the write: a timestamp to a Beam date-time type, a long or a string; a fixed column to binary.'
    link: https://docs.cloud.google.com/dataflow/docs/guides/managed-io-iceberg
    wording: seen
    examples:
      - 'java.lang.UnsupportedOperationException: Fixed-precision fields are not yet supported.'

  - id: java/iceberg-null
    role: cause
    category: data
    action: fix-pipeline
    title: An Iceberg row has a null in a required field
    keywords: ['Received null value for required field']
    fixes:
      - text: Make that field optional in the table's schema, or fill in the nulls.
    link: https://docs.cloud.google.com/dataflow/docs/guides/managed-io-iceberg
    wording: seen
    examples:
      - 'java.lang.IllegalArgumentException: Received null value for required field ''shop''.'

  - id: java/files-to-stage
    role: cause
    category: config
    action: fix-pipeline
    title: A file in filesToStage does not exist
    keywords: ['Non-existent files specified in filesToStage']
    fixes:
      - text: Build the file, or correct its path in --filesToStage; a relative path starts at the directory that you launch from. Without that option, Beam stages the class path.
    link: https://docs.cloud.google.com/dataflow/docs/reference/pipeline-options
    wording: seen
    examples:
      - 'java.lang.RuntimeException: Non-existent files specified in filesToStage: build/orders.jar'

  - id: java/options-not-json
    role: cause
    category: code
    action: fix-pipeline
    title: A pipeline option cannot be written as JSON
    keywords: ['PipelineOptions specified failed to serialize to JSON']
    fixes:
      - text: Put @JsonIgnore on the getter of the option that holds a complex object, or make it a String and build the object on the worker.
    link: https://beam.apache.org/releases/javadoc/current/org/apache/beam/sdk/options/PipelineOptions.html
    wording: seen
    examples:
      - 'java.lang.IllegalArgumentException: PipelineOptions specified failed to serialize to JSON.'

  - id: java/harness-threads
    role: cause
    category: config
    action: fix-pipeline
    title: The number of worker threads is negative
    keywords: ['Number of worker harness threads ''…'' invalid']
    fixes:
      - text: Set --numberOfWorkerHarnessThreads to a positive number, or to 0 to let Dataflow choose.
    link: https://docs.cloud.google.com/dataflow/docs/reference/pipeline-options
    wording: seen
    examples:
      - 'java.lang.IllegalArgumentException: Number of worker harness threads ''-1'' invalid.'

  - id: java/worker-location
    role: cause
    category: config
    action: fix-pipeline
    title: The workers were given more than one location
    keywords:
      - 'workerRegion and workerZone options are mutually exclusive'
      - 'Experiment worker_region and option worker'
      - 'Cannot use option zone with worker'
    explains: [options/conflict]
    fixes:
      - text: Set only one of --workerRegion, --workerZone and the older --zone, and remove any worker_region experiment. With none of them, Dataflow picks a zone in --region.
    link: https://docs.cloud.google.com/dataflow/docs/reference/pipeline-options
    wording: recalled
    examples:
      - 'java.lang.IllegalArgumentException: workerRegion and workerZone options are mutually exclusive.'

  - id: java/bucket-unverified
    role: cause
    layer: fallback
    category: config
    action: fix-pipeline
    title: The launcher could not check a Cloud Storage bucket
    keywords: ['Unable to verify that GCS bucket']
    fixes:
      - text: Check the bucket's name, and that the account which launches has credentials and may see the bucket (storage.buckets.get).
        command: gcloud storage buckets describe gs://{bucket}
    link: https://docs.cloud.google.com/dataflow/docs/reference/pipeline-options
    wording: seen
    examples:
      - 'java.lang.RuntimeException: Unable to verify that GCS bucket gs://acme-temp exists.'

  - id: java/spanner-null-column
    role: cause
    category: data
    action: fix-pipeline
    title: A Spanner column is NULL where the code reads a value
    keywords: ['Illegal call to getter of null value', 'Column…contains NULL value']
    fixes:
      - text: Test isNull(column) before each getter of a nullable column, or use IFNULL in the query.
    link: https://beam.apache.org/releases/javadoc/current/org/apache/beam/sdk/io/gcp/spanner/SpannerIO.html
    wording: seen
    examples:
      - 'java.lang.IllegalStateException: Illegal call to getter of null value.'

  - id: java/spanner-getter
    role: cause
    category: code
    action: fix-pipeline
    title: A Spanner value is read with the getter of another type
    keywords: ['Column…is not of correct type', 'Illegal call to getter of incorrect type']
    fixes:
      - text: Use the getter for the column's real type, which the message gives, or CAST the column in the query.
    link: https://beam.apache.org/releases/javadoc/current/org/apache/beam/sdk/io/gcp/spanner/SpannerIO.html
    wording: seen
    examples:
      - 'java.lang.IllegalStateException: Column total is not of correct type: expected INT64 but was NUMERIC'

  - id: java/spanner-numeric
    role: cause
    category: data
    action: fix-pipeline
    title: A number has more digits than Spanner's NUMERIC holds
    keywords: ['Max scale for a numeric is', 'Max precision for the whole component of a numeric']
    fixes:
      - text: Round to 9 decimal places before the write, with setScale(9, RoundingMode.HALF_UP). Store numbers of over 29 whole digits as STRING.
        unless: template
      - text: Round the values to 9 decimal places at the source, or make the column a STRING.
        if: template
    link: https://beam.apache.org/releases/javadoc/current/org/apache/beam/sdk/io/gcp/spanner/SpannerIO.html
    wording: seen
    examples:
      - 'com.google.cloud.spanner.SpannerException: OUT_OF_RANGE: Max scale for a numeric is 9. The requested numeric has scale 12'

  - id: java/spanner-transaction
    role: cause
    category: code
    action: fix-pipeline
    title: A Spanner transaction or read context is used in a way it does not allow
    keywords:
      - 'Cannot use a single-read ReadContext for multiple reads'
      - 'has been invalidated by a new operation on the session'
      - 'SpannerException…Nested transactions are not supported'
    fixes:
      - text: Use a new singleUse() for each read, or one readOnlyTransaction() for several. Do not start a transaction inside another, or share one between threads.
    link: https://beam.apache.org/releases/javadoc/current/org/apache/beam/sdk/io/gcp/spanner/SpannerIO.html
    wording: seen
    examples:
      - 'java.lang.IllegalStateException: Cannot use a single-read ReadContext for multiple reads'

  - id: java/client-closed
    role: cause
    category: code
    action: fix-pipeline
    title: The code uses a client after closing it
    keywords:
      - 'Cannot publish on a shut-down publisher'
      - 'Cannot shut down a publisher already shut-down'
      - 'Cloud Spanner client has been closed'
      - 'This client has been closed'
    called_from: [user, unknown]
    fixes:
      - text: 'Create the client in @Setup and close it only in @Teardown. Do not close a static client: other instances of the DoFn on that worker still use it.'
    link: https://beam.apache.org/documentation/programming-guide/#dofn
    wording: seen
    examples:
      - "java.lang.IllegalStateException: Cannot publish on a shut-down publisher.\n\tat com.google.cloud.pubsub.v1.Publisher.publish(Publisher.java:9)\n\tat com.acme.Notify.process(Notify.java:9)"
    counter_examples:
      - {text: "java.lang.IllegalStateException: Cloud Spanner client has been closed\n\tat org.apache.beam.sdk.io.gcp.spanner.SpannerAccessor.get(SpannerAccessor.java:9)\n\tat org.apache.beam.fn.harness.FnApiDoFnRunner.processElement(FnApiDoFnRunner.java:9)", why: the client is Beam's own}

  - id: java/pubsub-ordering
    role: cause
    category: config
    action: fix-pipeline
    title: A message has an ordering key, but the publisher does not keep order
    keywords: ['with an ordering key when message ordering is not enabled']
    fixes:
      - text: Call setEnableMessageOrdering(true) on the Publisher, or leave the ordering key out.
    link: https://docs.cloud.google.com/pubsub/docs/ordering
    wording: seen
    examples:
      - 'java.lang.IllegalStateException: Cannot publish a message with an ordering key when message ordering is not enabled in the Publisher client.'

  - id: java/scio-argument
    role: cause
    category: config
    action: fix-pipeline
    title: An argument of the Scio job is missing, repeated or invalid
    keywords:
      - 'Missing value for property '''
      - 'Multiple values for property '''
      - 'Conflicting boolean and property '''
    extract: ['property ''(?P<property>[\w.-]+)']
    fixes:
      - text: Pass --{property}=VALUE exactly once, with a value of the type that the job reads. Scio splits a value at commas.
    link: https://spotify.github.io/scio/Getting-Started.html
    wording: seen
    examples:
      - 'java.lang.IllegalArgumentException: Missing value for property ''input'''

  - id: java/scio-buckets
    role: cause
    category: config
    action: fix-pipeline
    title: The sorted buckets that Scio joins are missing or do not fit together
    keywords:
      - 'Could not find SMB metadata for source directory'
      - 'Source…is incompatible with source'
      - 'numBuckets must be a power of 2'
    fixes:
      - text: Point each input at a directory that a sorted-bucket sink wrote, with its metadata.json. All inputs need the same key type and hash, and a number of buckets that is a power of 2.
    link: https://spotify.github.io/scio/extras/Sort-Merge-Bucket.html
    wording: seen
    examples:
      - 'java.lang.RuntimeException: Could not find SMB metadata for source directory gs://acme/orders'

  - id: java/iterated-twice
    role: cause
    category: code
    action: fix-pipeline
    title: The values of a group can be iterated only once
    keywords: ['CoGbkResult .iterator() can only be called once']
    fixes:
      - text: Copy the values into a list before you go over them a second time, or do the work in one pass.
    link: https://spotify.github.io/scio/extras/Sort-Merge-Bucket.html
    wording: seen
    examples:
      - 'java.lang.IllegalArgumentException: CoGbkResult .iterator() can only be called once.'

  - id: java/no-translator
    role: cause
    category: code
    action: fix-pipeline
    title: Dataflow takes a transform for a primitive that it does not know
    keywords: ['no translator registered for']
    fixes:
      - text: If the transform is your own, make its expand() apply at least one other transform and return that output. One that makes its own PCollection, or applies nothing, counts as a primitive.
      - text: If it is Beam's, keep all Beam modules at one version, and try Runner v2 (--experiments=use_runner_v2).
    link: https://beam.apache.org/documentation/programming-guide/#composite-transforms
    wording: seen
    examples:
      - 'java.lang.IllegalStateException: no translator registered for primitive transform Audit at node Audit'
