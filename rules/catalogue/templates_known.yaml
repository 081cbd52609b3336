# The known messages of Google-provided templates, with the parameters that mend them.
version: 1
rules:
  # To BigQuery

  - id: template/row-not-json
    role: cause
    category: data
    action: fix-pipeline
    title: A message or a line is not a JSON object that BigQuery can take
    keywords: ['Failed to serialize json to table row', 'Failed converting to TableRow', 'Cannot parse input message as JSON']
    explains: [family/bad-record]
    fixes:
      - text: 'Each message, or each line of a file, must be one JSON object whose keys are the column names: no array, CSV or object spread over lines. Correct the source, or convert the record in a UDF (javascriptTextTransformGcsPath).'
      - text: The streaming templates keep such records in their dead-letter output. For BigQuery that is outputDeadletterTable, by default the output table's name with _error_records.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided/pubsub-to-bigquery
    wording: seen
    examples:
      - "java.lang.RuntimeException: Failed to serialize json to table row: 7,north,12.50"

  - id: template/bigquery-schema-file
    role: cause
    category: config
    action: fix-pipeline
    title: The template cannot use the BigQuery schema file
    keywords: ['Error parsing schema gs://', '["BigQuery Schema"] not found', 'bigQuerySchemaPath is required']
    explains: [family/bad-record, family/bad-parameter]
    fixes:
      - text: 'JSONPath must name a gs:// file of the form {"BigQuery Schema": [{"name": "id", "type": "STRING"}]}. The bare array that bq prints is not enough.'
      - text: Where the parameter is bigQuerySchemaPath, pass it, or create the table first and set createDisposition=CREATE_NEVER.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided/cloud-storage-to-bigquery
    wording: seen
    examples:
      - "java.lang.RuntimeException: Error parsing schema gs://acme/orders.json"

  - id: template/storage-write-options
    role: cause
    category: config
    action: fix-pipeline
    title: The template's Storage Write API parameters do not go together
    marks: [own-advice]
    keywords: ['(useStorageWriteApiAtLeastOnce) are enabled']
    fixes:
      - text: Set useStorageWriteApi=true as well, or leave out useStorageWriteApiAtLeastOnce.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided/pubsub-to-bigquery
    wording: seen
    examples:
      - "java.lang.IllegalArgumentException: When at-least-once semantics (useStorageWriteApiAtLeastOnce) are enabled Storage Write API (useStorageWriteApi) must also be enabled."

  - id: template/dead-letter-parameter
    role: cause
    category: config
    action: fix-pipeline
    title: The template's dead-letter output is missing or named twice
    marks: [own-advice]
    keywords: ['BigQuery Dead Letter', 'BigQueryDead letter', 'dead-letter destination must be', 'dead-letter Pub/Sub topic', 'both deadLetterQueueDirectory and']
    extract: ['(?P<kafka>BigQuery ?Dead)']
    fixes:
      - text: 'Name one dead-letter output: outputDeadletterTable as PROJECT:DATASET.TABLE, outputDeadletterTopic as projects/PROJECT/topics/TOPIC, or the parameter that the message gives.'
      - text: To do without one, set useBigQueryDLQ=false.
        if: kafka
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided-templates
    wording: seen
    examples:
      - "java.lang.IllegalArgumentException: Cannot specify both deadLetterQueueDirectory and outputDeadletterTable"

  - id: template/row-rejected
    role: cause
    category: data
    action: fix-pipeline
    title: BigQuery rejected a row that the JDBC template read
    keywords: ['Failed to insert row ']
    called_from: [template]
    fixes:
      - text: 'Make the query''s columns match outputTable''s schema in name and type: add the column to the table, or drop, cast or rename it in query. Names given with AS count only with useColumnAlias=true.'
      - text: With useStorageWriteApi=true, set outputDeadletterTable to keep such rows and go on.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided/jdbc-to-bigquery
    wording: seen
    examples:
      - "java.lang.IllegalStateException: Failed to insert row {id=7}\n\tat com.google.cloud.teleport.v2.templates.Ledger.run(Ledger.java:9)"
    counter_examples:
      - {text: "java.lang.IllegalStateException: Failed to insert row {id=7}\n\tat com.acme.Orders.run(Orders.java:9)", why: the user's own code}

  - id: template/proto-schema
    role: cause
    category: config
    action: fix-pipeline
    title: The template cannot use the Protocol Buffers schema
    keywords: ['is not a recognized message in', 'Schema file is not valid', 'is at BigQuery''s nesting limit']
    called_from: [template]
    extract: ['(?P<nested>nesting limit)']
    fixes:
      - text: protoSchemaPath must be a descriptor set made by protoc --include_imports --descriptor_set_out, not a .proto file. fullMessageName includes the package.
      - text: A message that contains itself has no BigQuery schema. Give one in bigQueryTableSchemaPath.
        if: nested
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided/pubsub-proto-to-bigquery
    wording: seen
    examples:
      - "java.lang.IllegalArgumentException: Order is not a recognized message in gs://acme/orders.pb\n\tat com.google.cloud.teleport.v2.templates.Ledger.run(Ledger.java:9)"
    counter_examples:
      - {text: "java.lang.IllegalArgumentException: Order is not a recognized message in gs://acme/orders.pb\n\tat com.acme.Orders.run(Orders.java:9)", why: the user's own code}

  # Kafka

  - id: template/kafka-credentials
    role: cause
    category: config
    action: fix-pipeline
    title: A parameter for the template's Kafka login is missing
    marks: [own-advice]
    keywords: ['SecretId required to access', 'required for ssl authentication', 'required for accessing truststore', 'required to access key store',
      'Authentication method not supported']
    called_from: [template]
    extract: ['\b(?P<secret>Kafka(?:Read|Write)\w+) ']
    fixes:
      - text: Pass the parameter for {secret}; the parameters' names start with kafkaRead or kafkaWrite.
        if: secret
      - text: TLS needs the truststore and keystore locations (gs:// JKS files) and the secret ids of their passwords and of the key's. SASL_PLAIN needs those of the username and password. A secret id is projects/P/secrets/S/versions/V.
      - text: If the cluster uses another method, change kafkaReadAuthenticationMode or kafkaWriteAuthenticationMethod.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided/kafka-to-bigquery
    wording: seen
    examples:
      - text: "java.lang.IllegalArgumentException: KafkaReadKeystoreLocation for key store location required for ssl authentication\n\tat com.google.cloud.teleport.v2.templates.Ledger.run(Ledger.java:9)"
        values: {secret: KafkaReadKeystoreLocation}
    counter_examples:
      - {text: "java.lang.IllegalArgumentException: KafkaReadKeystoreLocation for key store location required for ssl authentication\n\tat com.acme.Orders.run(Orders.java:9)", why: the user's own code}

  - id: template/kafka-schema
    role: cause
    category: config
    action: fix-pipeline
    title: The Kafka template's Avro parameters do not go together
    marks: [own-advice]
    keywords: ['Avro Schema Path', 'Schema Registry Connection URL or', 'Schema Registry URL', 'Avro schema is needed in order', 'SINGLE_SCHEMA_FILE',
      'create tables per schema', 'Unsupported schemaFormat']
    called_from: [template]
    fixes:
      - text: messageFormat=AVRO_BINARY_ENCODING needs binaryAvroSchemaPath. AVRO_CONFLUENT_WIRE_FORMAT needs schemaFormat=SINGLE_SCHEMA_FILE with confluentAvroSchemaPath, or SCHEMA_REGISTRY with schemaRegistryConnectionUrl.
      - text: To BigQuery, a schema file also needs outputTableSpec, and a registry needs outputDataset.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided/kafka-to-bigquery
    wording: seen
    examples:
      - "java.lang.IllegalArgumentException: Binary Avro Schema Path cannot be empty for AVRO_BINARY_ENCODING.\n\tat com.google.cloud.teleport.v2.templates.Ledger.run(Ledger.java:9)"
    counter_examples:
      - {text: "java.lang.IllegalArgumentException: Binary Avro Schema Path cannot be empty for AVRO_BINARY_ENCODING.\n\tat com.acme.Orders.run(Orders.java:9)", why: the user's own code}

  - id: template/kafka-source
    role: cause
    category: config
    action: fix-pipeline
    title: The template's Kafka servers or topic are missing or malformed
    marks: [own-advice]
    keywords: ['valid bootstrap server', 'Provide --kafkaReadTopic', 'Provide --bootstrapServers', 'inputTopics cannot be', 'bootstrapServers cannot be']
    called_from: [template]
    fixes:
      - text: Pass readBootstrapServerAndTopic as HOST:PORT;TOPIC, quoted for the shell. Older templates take bootstrapServers and inputTopics (or kafkaReadTopics).
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided/kafka-to-bigquery
    wording: seen
    examples:
      - "java.lang.IllegalArgumentException: inputTopics cannot be an empty string.\n\tat com.google.cloud.teleport.v2.templates.Ledger.run(Ledger.java:9)"
    counter_examples:
      - {text: "java.lang.IllegalArgumentException: inputTopics cannot be an empty string.\n\tat com.acme.Orders.run(Orders.java:9)", why: the user's own code}

  - id: template/kafka-group
    role: cause
    category: config
    action: fix-pipeline
    title: The template cannot commit Kafka offsets without a consumer group
    marks: [own-advice]
    keywords: ['but a consumer group ID is not provided']
    fixes:
      - text: Pass consumerGroupId, or set enableCommitOffsets=false.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided/kafka-to-bigquery
    wording: seen
    examples:
      - "java.lang.IllegalArgumentException: Committing offsets is enabled in the template but a consumer group ID is not provided."

  - id: template/kafka-avro
    role: cause
    category: data
    action: fix-pipeline
    title: A Kafka message is not Avro of the schema that the template was given
    marks: [own-advice]
    keywords: ['Error deserialing avro message']
    fixes:
      - text: Check that binaryAvroSchemaPath is the producer's own schema. If the producer uses a schema registry, set messageFormat=AVRO_CONFLUENT_WIRE_FORMAT.
      - text: To keep such messages and go on, set useBigQueryDLQ=true and outputDeadletterTable.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided/kafka-to-bigquery
    wording: seen
    examples:
      - "org.apache.kafka.common.errors.SerializationException: Error deserialing avro message"

  # Text, CSV and compressed files

  - id: template/csv-shape
    role: cause
    category: data
    action: fix-pipeline
    title: A CSV line does not have the columns that the template expects
    keywords: ['different number of column than schema', 'header count must exactly match', 'number of Csv headers do not match', 'Headers do not match, consistency',
      ''' outside quote', 'Unable to parse this row', 'Unable to parse line. Expecting', 'Could not read Csv headers', 'column count is …than']
    called_from: [template]
    fixes:
      - text: Give every line and every file the same columns as the header and the schema, and quote values that hold the delimiter.
      - text: 'Check the delimiter and header parameters: delimiter, csvFormat and containsHeaders, or for Spanner columnDelimiter, fieldQualifier, trailingDelimiter and handleNewLine.'
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided-templates
    wording: seen
    examples:
      - "java.lang.RuntimeException: The row's column count is smaller than the schema's\n\tat com.google.cloud.teleport.v2.templates.Ledger.run(Ledger.java:9)"
      - "java.lang.RuntimeException: Parsed row has different number of column than schema. Row content: 7,north\n\tat com.google.cloud.teleport.v2.templates.Ledger.run(Ledger.java:9)"
    counter_examples:
      - {text: "java.lang.RuntimeException: Parsed row has different number of column than schema. Row content: 7,north\n\tat com.acme.Orders.run(Orders.java:9)", why: the user's own code}

  - id: template/csv-headers
    role: cause
    category: config
    action: fix-pipeline
    title: The template needs the names of the CSV columns
    marks: [own-advice]
    keywords: ['Headers are not provided for CSV', 'Header information must be provided', 'No headers or schema specified']
    called_from: [template]
    fixes:
      - text: Set containsHeaders=true if each file starts with a header line. Otherwise pass the schema file in jsonSchemaPath.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided/file-format-conversion
    wording: seen
    examples:
      - "java.lang.IllegalArgumentException: Header information must be provided.\n\tat com.google.cloud.teleport.v2.templates.Ledger.run(Ledger.java:9)"
    counter_examples:
      - {text: "java.lang.IllegalArgumentException: Header information must be provided.\n\tat com.acme.Orders.run(Orders.java:9)", why: the user's own code}

  - id: template/schema-file
    role: cause
    category: config
    action: fix-pipeline
    title: The template's schema file is missing or incomplete
    keywords: ['No schema file provided', 'Could not find valid column name or type', 'Either schema location or serialized schema', 'avroSchema is required',
      'avroschema argument to', 'schemaTemplate or schemaLocation', 'value for --avroSchemaLocation']
    called_from: [template]
    extract: ['(?P<generator>[sS]chemaLocation)']
    fixes:
      - text: Pass the gs:// path of the schema file in the template's schema parameter, and give every column in it a name and a type.
      - text: For the data generator that is schemaLocation (or a built-in schemaTemplate), and avroSchemaLocation too for Avro or Parquet output.
        if: generator
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided-templates
    wording: seen
    examples:
      - "java.lang.IllegalArgumentException: Either schema location or serialized schema must be set.\n\tat com.google.cloud.teleport.v2.templates.Ledger.run(Ledger.java:9)"
    counter_examples:
      - {text: "java.lang.IllegalArgumentException: Either schema location or serialized schema must be set.\n\tat com.acme.Orders.run(Orders.java:9)", why: the user's own code}

  - id: template/dlp-names
    role: cause
    category: data
    action: fix-pipeline
    title: A file or a column has a name that the DLP template cannot use
    keywords: ['Filename must contain a CSV extension', 'Column name can''t be matched to a valid format']
    fixes:
      - text: The table is named after the file, and its columns after the header. Use only letters, digits and underscores in both, and end the file name in .csv.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided/dlp-text-to-bigquery
    wording: seen
    examples:
      - "java.lang.IllegalArgumentException: Column name can't be matched to a valid format due date"

  - id: template/compression
    role: cause
    layer: fallback
    category: data
    action: fix-pipeline
    title: The template could not decompress a file
    keywords: ['did not match any compression mode', 'is malformed or not in …compressed format', 'Error occurred during decompression of']
    fixes:
      - text: The file's extension chooses the format (.gz, .bz2, .deflate, .zip). Rename or replace files whose content differs, or narrow inputFilePattern to leave them out.
      - text: outputFailureFile lists each file that failed, and why.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided/bulk-decompress-cloud-storage
    wording: seen
    examples:
      - "Error occurred during decompression of gs://acme/in/a.gz"

  # Spanner import, export and change streams

  - id: template/spanner-import-type
    role: cause
    category: data
    action: fix-pipeline
    title: A field in the Avro files does not fit its Spanner column
    keywords: ['Cannot interpret … as ', 'Cannot find corresponding column for field', 'Cannot convert field … in schema']
    called_from: [template]
    extract: ['Cannot interpret (?P<avro_type>\w+) as (?P<column_type>\w+)']
    fixes:
      - text: The files hold {avro_type} where the column's type is {column_type}.
        if: column_type
      - text: Make the table's schema match the files, in column names and types, or write the files again to match it. An export imported into an empty database creates the right tables.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided/avro-to-cloud-spanner
    wording: seen
    examples:
      - text: "java.lang.IllegalArgumentException: Cannot interpret STRING as BOOL\n\tat com.google.cloud.teleport.v2.templates.Ledger.run(Ledger.java:9)"
        values: {avro_type: STRING, column_type: BOOL}
    counter_examples:
      - {text: "java.lang.IllegalArgumentException: Cannot interpret STRING as BOOL\n\tat com.acme.Orders.run(Orders.java:9)", why: the user's own code}

  - id: template/spanner-import-files
    role: cause
    category: data
    action: fix-pipeline
    title: The files to import differ from the export's manifest
    keywords: ['Inconsistent file: ', 'Missing Avro file signature']
    called_from: [template]
    fixes:
      - text: The file was changed or cut short after the export. Copy the whole export folder again, unchanged, or export again, and point inputDir at the folder that holds spanner-export.json.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided/avro-to-cloud-spanner
    wording: seen
    examples:
      - "com.google.common.base.VerifyException: Inconsistent file: gs://acme/Orders.avro expected hash a actual hash b\n\tat com.google.cloud.teleport.v2.templates.Ledger.run(Ledger.java:9)"
    counter_examples:
      - {text: "com.google.common.base.VerifyException: Inconsistent file: gs://acme/Orders.avro expected hash a actual hash b\n\tat com.acme.Orders.run(Orders.java:9)", why: the user's own code}

  - id: template/spanner-dialect
    role: cause
    category: config
    action: fix-pipeline
    title: The export and the Spanner database have different dialects
    keywords: ['Dialect mismatches: ']
    fixes:
      - text: Create a database with the export's dialect (GoogleSQL or PostgreSQL), and pass it as databaseId. A dialect cannot be changed.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided/avro-to-cloud-spanner
    wording: seen
    examples:
      - "java.lang.RuntimeException: Dialect mismatches: Dialect of the database (POSTGRESQL) is different from the one in exported manifest (GOOGLE_STANDARD_SQL)."

  - id: template/spanner-manifest
    role: cause
    category: config
    action: fix-pipeline
    title: The import manifest does not match the Spanner tables
    keywords: ['Table must be pre-created', 'has one or more generated columns', 'in manifest does not exist', 'in manifest is a generated column',
      'from DB and … from manifest', 'Unknown table name for file', 'unsupported column data type']
    called_from: [template]
    fixes:
      - text: Create each table first. In the importManifest file, list its columns in the order of the CSV, with the database's names and types, and leave out generated columns.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided/cloud-storage-to-cloud-spanner
    wording: seen
    examples:
      - "java.lang.RuntimeException: Column due in manifest does not exist in DB table Orders.\n\tat com.google.cloud.teleport.v2.templates.Ledger.run(Ledger.java:9)"
    counter_examples:
      - {text: "java.lang.RuntimeException: Column due in manifest does not exist in DB table Orders.\n\tat com.acme.Orders.run(Orders.java:9)", why: the user's own code}

  - id: template/spanner-export-tables
    role: cause
    category: config
    action: fix-pipeline
    title: The tables chosen for the Spanner export do not make a valid set
    marks: [own-advice]
    keywords: ['shouldExportRelatedTables', 'Table(s) not found']
    called_from: [template]
    fixes:
      - text: List existing tables in tableNames, comma-separated. Add their parent and foreign-key tables, or set shouldExportRelatedTables=true. To export everything, leave out both parameters.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided/cloud-spanner-to-avro
    wording: seen
    examples:
      - "java.lang.Exception: INVALID_ARGUMENT: Table(s) not found: Ordres\n\tat com.google.cloud.teleport.v2.templates.Ledger.run(Ledger.java:9)"
    counter_examples:
      - {text: "java.lang.Exception: INVALID_ARGUMENT: Table(s) not found: Ordres\n\tat com.acme.Orders.run(Orders.java:9)", why: the user's own code}

  - id: template/spanner-snapshot-time
    role: cause
    category: config
    action: fix-pipeline
    title: The snapshot time of the Spanner export is not valid
    keywords: ['Invalid timestamp specified', 'Timestamp specified is in future']
    called_from: [template]
    fixes:
      - text: Set snapshotTime (or spannerSnapshotTime) to a past time in RFC 3339 UTC, such as 2026-03-01T08:00:00Z, within the database's version retention period, or leave it out.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided/cloud-spanner-to-avro
    wording: seen
    examples:
      - "java.lang.IllegalStateException: Timestamp specified is in future 2099-01-01T00:00:00Z\n\tat com.google.cloud.teleport.v2.templates.Ledger.run(Ledger.java:9)"
    counter_examples:
      - {text: "java.lang.IllegalStateException: Timestamp specified is in future 2099-01-01T00:00:00Z\n\tat com.acme.Orders.run(Orders.java:9)", why: the user's own code}

  - id: template/spanner-schema-feature
    role: cause
    layer: family
    category: platform
    action: fix-pipeline
    title: The template cannot read a feature of the Spanner database's schema
    keywords: ['Unrecognized UDF', 'Unrecognized dialect', 'referential action not supported', 'Foreign Key action not supported', 'Unsupported on delete action',
      'functions are not supported in dialect', 'Unrecognized model column kind', 'Property graph not found', 'Invalid proto descriptors']
    called_from: [template]
    explains: [template/unsupported-type, template/internal-check]
    fixes:
      - text: Spanner gains features before its templates do. Run the latest template version, or the one before if this began with a new release. This lists them.
        command: gcloud storage ls gs://dataflow-templates-{region}/
      - text: If none works, report it to Google Cloud support, and copy the database with Spanner's backup and restore in the meantime.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided/cloud-spanner-to-avro
    wording: seen
    examples:
      - "java.lang.IllegalArgumentException: Unsupported on delete action SET NULL\n\tat com.google.cloud.teleport.v2.templates.Ledger.run(Ledger.java:9)"
    counter_examples:
      - {text: "java.lang.IllegalArgumentException: Unsupported on delete action SET NULL\n\tat com.acme.Orders.run(Orders.java:9)", why: the user's own code}

  - id: template/spanner-change-stream
    role: cause
    category: config
    action: fix-pipeline
    title: The template cannot find the Spanner change stream or its metadata
    keywords: ['Cannot find change stream', 'non-null metadata instance', 'non-null metadata database', 'Metadata instance can not', 'Metadata database can not',
      'Initial partition not found in metadata']
    called_from: [template]
    fixes:
      - text: Check that spannerChangeStreamName names a change stream in spannerDatabase, which spannerDatabaseRole may read.
      - text: Pass spannerMetadataInstanceId and spannerMetadataDatabase. Leave out spannerMetadataTableName unless you update a job, since each job needs a table of its own.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided/cloud-spanner-change-streams-to-bigquery
    wording: seen
    examples:
      - "java.lang.IllegalArgumentException: Cannot find change stream orders in INFORMATION_SCHEMA\n\tat com.google.cloud.teleport.v2.templates.Ledger.run(Ledger.java:9)"
    counter_examples:
      - {text: "java.lang.IllegalArgumentException: Cannot find change stream orders in INFORMATION_SCHEMA\n\tat com.acme.Orders.run(Orders.java:9)", why: the user's own code}

  # Datastream and migrations

  - id: template/datastream-source
    role: cause
    category: config
    action: fix-pipeline
    title: The template cannot tell what Datastream stream to read
    keywords: ['DataStreamIO requires either', 'Stream name cannot be empty', 'Unable to initialize DatastreamClient', 'Source Connection Profile Type Not Supported',
      'Unsupported source connection profile', 'Source type cannot be empty']
    called_from: [template]
    fixes:
      - text: Pass inputFilePattern (the stream's gs:// folder) or gcsPubSubSubscription, and streamName as projects/P/locations/L/streams/S. The job's account must be able to view the stream.
      - text: The stream's source must be a kind that the template supports. To Spanner, datastreamSourceType names it.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided/datastream-to-bigquery
    wording: seen
    examples:
      - "java.lang.IllegalArgumentException: DataStreamIO requires either a GCS stream directory or Pub/Sub Subscription\n\tat com.google.cloud.teleport.v2.templates.Ledger.run(Ledger.java:9)"
    counter_examples:
      - {text: "java.lang.IllegalArgumentException: DataStreamIO requires either a GCS stream directory or Pub/Sub Subscription\n\tat com.acme.Orders.run(Orders.java:9)", why: the user's own code}

  - id: template/datastream-staging
    role: cause
    category: config
    action: fix-pipeline
    title: The Datastream template has one name for staging and output tables
    keywords: ['equal templates for output tables and staging']
    fixes:
      - text: Give outputStagingDatasetTemplate or outputStagingTableNameTemplate a value that differs from outputDatasetTemplate or outputTableNameTemplate, such as the same name with _log.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided/datastream-to-bigquery
    wording: seen
    examples:
      - "java.lang.IllegalArgumentException: Can not have equal templates for output tables and staging tables."

  - id: template/change-event
    role: cause
    category: data
    action: fix-pipeline
    title: A change event lacks what the template needs, or is of another source
    keywords: ['Invalid event record without', 'Change event with invalid source', 'Unexpected event with change type', 'columns from change event',
      'not found in change event', 'Unsupported modType', 'Unsupported _id type']
    called_from: [template]
    fixes:
      - text: Check that the input holds only this stream's events, in the format that inputFileFormat says, and that the stream includes every primary key column.
      - text: Failed events are kept under deadLetterQueueDirectory. Fix the cause, then replay them with runMode=retryDLQ.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided/datastream-to-cloud-spanner
    wording: seen
    examples:
      - "java.lang.IllegalStateException: Invalid event record without _metadata_source.\n\tat com.google.cloud.teleport.v2.templates.Ledger.run(Ledger.java:9)"
    counter_examples:
      - {text: "java.lang.IllegalStateException: Invalid event record without _metadata_source.\n\tat com.acme.Orders.run(Orders.java:9)", why: the user's own code}

  - id: template/target-table
    role: cause
    category: config
    action: fix-environment
    title: A change is for a table that the destination does not have
    keywords: ['Table from change event does not exist', 'it is likely this table was dropped', 'Target table not found']
    called_from: [template]
    fixes:
      - text: The template does not create tables. Create this one in the destination, or leave it out of the stream. If it has another name there, map it (for Spanner, with sessionFilePath or tableOverrides).
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided/datastream-to-cloud-spanner
    wording: seen
    examples:
      - "java.lang.RuntimeException: Target table not found: shop.orders\n\tat com.google.cloud.teleport.v2.templates.Ledger.run(Ledger.java:9)"
    counter_examples:
      - {text: "java.lang.RuntimeException: Target table not found: shop.orders\n\tat com.acme.Orders.run(Orders.java:9)", why: the user's own code}

  - id: template/no-primary-key
    role: cause
    category: data
    action: fix-environment
    title: The template needs a primary key or an index that a table lacks
    keywords: ['without primary key', 'without a primary key', 'has no primary key', 'Index Found for partition column']
    called_from: [template]
    fixes:
      - text: Add a primary key to the table, on columns of a common type such as an integer or a string. Or leave the table out, in the stream or the tables parameter, and copy it another way.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided/sourcedb-to-spanner
    wording: seen
    examples:
      - "java.lang.RuntimeException: Delete DML without primary keys cannot be applied\n\tat com.google.cloud.teleport.v2.templates.Ledger.run(Ledger.java:9)"
    counter_examples:
      - {text: "java.lang.RuntimeException: Delete DML without primary keys cannot be applied\n\tat com.acme.Orders.run(Orders.java:9)", why: the user's own code}

  - id: template/session-file
    role: cause
    category: config
    action: fix-pipeline
    title: The migration's session file is not valid, or is out of date
    marks: [own-advice]
    keywords: ['valid session file', 'field in session file', 'Failed to read session file']
    fixes:
      - text: Generate the session file again with the Spanner migration tool, from the schemas as they are now, and pass its gs:// path as sessionFilePath. Its tables and columns must match those in Spanner.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided/datastream-to-cloud-spanner
    wording: seen
    examples:
      - "java.lang.IllegalArgumentException: Cannot find \"SpSchema\" field in session file."

  - id: template/schema-overrides
    role: cause
    category: config
    action: fix-pipeline
    title: The migration's schema overrides are malformed or conflict
    keywords: ['fix the tableOverrides', 'fix the columnOverrides', 'columnOverrides should', 'type of schema override', 'string based overrides',
      'Failed to read schema overrides file']
    fixes:
      - text: Use only one of sessionFilePath, schemaOverridesFilePath (a JSON file), or tableOverrides with columnOverrides.
      - text: Write tableOverrides as [{Old, New}] and columnOverrides as [{Table.Old, Table.New}], with the source table's name on both sides.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided/sourcedb-to-spanner
    wording: seen
    examples:
      - "java.lang.IllegalArgumentException: Malformed pair encountered: {a}, please fix the tableOverrides and rerun the job."

  - id: template/shard-file
    role: cause
    category: config
    action: fix-pipeline
    title: The migration's source or shard configuration file is not valid
    keywords: ['was found in the shard file', 'Shard list should have', 'Error parsing shard list', 'source shards file cannot', 'missing the ''shardConfigs''',
      'Error parsing source config', 'Failed to parse source config', 'no databases found for host', 'SpannerShard config at', 'shard config file',
      'Failed to read shard input file', 'sharding context file', 'must have exactly 1 shard', 'Invalid contact point', 'CONTACT_POINTS cannot',
      'SESSION_KEYSPACE cannot', 'JdbcShardConfig', 'Expected CassandraConnectionConfig', 'should have JDBC source config', 'mixed SourceDB Dialects']
    called_from: [template]
    fixes:
      - text: Correct the file that sourceConfigURL or sourceShardsFilePath names. It must be well formed and for this kind of database, and list at least one shard, each with its host, port, database, user, and password or secretManagerUri.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided/sourcedb-to-spanner
    wording: seen
    examples:
      - "java.lang.IllegalArgumentException: Shard list should have at least 1 element.\n\tat com.google.cloud.teleport.v2.templates.Ledger.run(Ledger.java:9)"
    counter_examples:
      - {text: "java.lang.IllegalArgumentException: Shard list should have at least 1 element.\n\tat com.acme.Orders.run(Orders.java:9)", why: the user's own code}

  - id: template/shard-id
    role: cause
    category: config
    action: fix-pipeline
    title: The migration cannot tell which shard a record belongs to
    keywords: ['Invalid logical shard id', 'Error fetching shard Id', 'entry for the shard id column', 'No connection available for', 'not found in sink configuration']
    called_from: [template]
    fixes:
      - text: Every row's shard id column (migration_shard_id) must hold a logicalShardId that the shard file lists. Add the shard, fill in the column, or correct the custom sharding class.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided/spanner-change-streams-to-sharded-file-sink
    wording: seen
    examples:
      - "java.lang.IllegalArgumentException: Invalid logical shard id value: eu/1 for spanner table: Orders\n\tat com.google.cloud.teleport.v2.templates.Ledger.run(Ledger.java:9)"
    counter_examples:
      - {text: "java.lang.IllegalArgumentException: Invalid logical shard id value: eu/1 for spanner table: Orders\n\tat com.acme.Orders.run(Orders.java:9)", why: the user's own code}

  - id: template/migration-tables
    role: cause
    category: config
    action: fix-pipeline
    title: The tables chosen for the migration do not make a valid set
    keywords: ['not selected for migration', 'no configured tables can be migrated', 'no tables found to migrate', 'Cyclic dependency detected', 'level ordered tables']
    called_from: [template]
    extract: ['(?P<cycle>Cyclic|level ordered)']
    fixes:
      - text: List source tables in the tables parameter, with every table that they refer to, and create each in Spanner first.
      - text: Foreign keys that form a cycle allow no order of loading. Drop one in Spanner, and add it again afterwards.
        if: cycle
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided/sourcedb-to-spanner
    wording: seen
    examples:
      - "java.lang.RuntimeException: no configured tables can be migrated\n\tat com.google.cloud.teleport.v2.templates.Ledger.run(Ledger.java:9)"
    counter_examples:
      - {text: "java.lang.RuntimeException: no configured tables can be migrated\n\tat com.acme.Orders.run(Orders.java:9)", why: the user's own code}

  - id: template/shard-connections
    role: cause
    category: config
    action: fix-pipeline
    title: The template has more workers than connections to a shard
    keywords: ['more than max per shard connections']
    fixes:
      - text: Lower the job's maximum number of workers, or raise maxShardConnections to at least that number.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided-templates
    wording: seen
    examples:
      - "java.lang.IllegalArgumentException: Max Dataflow workers 50 is more than max per shard connections: 10"

  - id: template/read-only-target
    role: cause
    category: config
    action: fix-environment
    title: The database that the template writes to is read-only
    keywords: ['destination is in read-only mode']
    fixes:
      - text: Point the shard file at the primary and not at a replica, or turn read_only off on that server.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided-templates
    wording: seen
    examples:
      - "java.lang.RuntimeException: MySQL destination is in read-only mode for shard: eu1"

  # Bigtable

  - id: template/bigtable-encoding
    role: cause
    category: config
    action: fix-pipeline
    title: The template's message format does not fit its destination
    keywords: ['only be used with topics accepting JSON', 'incompatible with BINARY message encoding', 'Topic schema type is not supported',
      'Failed to validate test message', 'Topic has unsupported message encoding', 'schema output format']
    called_from: [template]
    fixes:
      - text: To Pub/Sub, make messageFormat and messageEncoding agree with the topic's schema, and use useBase64Values, useBase64Rowkeys and useBase64ColumnQualifiers only with JSON.
      - text: 'To Cloud Storage, schemaOutputFormat must suit outputFileFormat: BIGTABLE_ROW needs AVRO.'
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided/cloud-bigtable-change-streams-to-pubsub
    wording: seen
    examples:
      - "java.lang.IllegalArgumentException: JSON message format is incompatible with BINARY message encoding\n\tat com.google.cloud.teleport.v2.templates.Ledger.run(Ledger.java:9)"
    counter_examples:
      - {text: "java.lang.IllegalArgumentException: JSON message format is incompatible with BINARY message encoding\n\tat com.acme.Orders.run(Orders.java:9)", why: the user's own code}

  - id: template/bigtable-new-entry
    role: cause
    category: platform
    action: fix-pipeline
    title: The template is too old for an entry in the Bigtable change stream
    keywords: ['Bigtable change stream entry of type']
    fixes:
      - text: Update the job to the latest template version. The entries that it could not read are in dlqDirectory.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided/cloud-bigtable-change-streams-to-pubsub
    wording: seen
    examples:
      - "java.lang.RuntimeException: Cloud Bigtable change stream entry of type AddToCell is not supported."

  - id: template/embeddings
    role: cause
    category: config
    action: fix-pipeline
    title: The template's parameters for embeddings are not valid
    keywords: ['embeddingByteSize can be', 'Embeddings byte size must', 'Invalid embeddingsColumn', 'Malformed column mapping pair', 'Invalid IndexName']
    called_from: [template]
    fixes:
      - text: Set embeddingByteSize to 4 for floats or 8 for doubles. Write a column as family:qualifier, a mapping as family:qualifier->name, and vectorSearchIndex as projects/P/locations/L/indexes/I.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided/bigtable-change-streams-to-vector-search
    wording: seen
    examples:
      - "java.lang.RuntimeException: embeddingByteSize can be either 4 or 8\n\tat com.google.cloud.teleport.v2.templates.Ledger.run(Ledger.java:9)"
    counter_examples:
      - {text: "java.lang.RuntimeException: embeddingByteSize can be either 4 or 8\n\tat com.acme.Orders.run(Orders.java:9)", why: the user's own code}

  # Splunk, Datadog and Elasticsearch

  - id: template/splunk-token
    role: cause
    category: config
    action: fix-pipeline
    title: The template was not given Splunk's token in a form that it can use
    marks: [own-advice]
    keywords: ['token is required for writing', 'token needs to be provided', 'tokenSecretId is required', 'tokenKmsEncryptionKey are required']
    called_from: [template]
    fixes:
      - text: Set tokenSource=SECRET_MANAGER with tokenSecretId (projects/P/secrets/S/versions/V), KMS with token and tokenKMSEncryptionKey, or PLAINTEXT with token.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided/pubsub-to-splunk
    wording: seen
    examples:
      - "java.lang.IllegalArgumentException: tokenSecretId is required to retrieve token from Secret Manager\n\tat com.google.cloud.teleport.v2.templates.Ledger.run(Ledger.java:9)"
    counter_examples:
      - {text: "java.lang.IllegalArgumentException: tokenSecretId is required to retrieve token from Secret Manager\n\tat com.acme.Orders.run(Orders.java:9)", why: the user's own code}

  - id: template/api-key
    role: cause
    category: config
    action: fix-pipeline
    title: The template was not given its API key in a form that it can use
    marks: [own-advice]
    keywords: ['API Key is required', 'apiKey is required', 'apiKey needs to be provided', 'apiKeySecretId is required', 'apiKeyKmsEncryptionKey are required',
      'apiKeySource must be one of', 'Could not resolve apiKeySource', 'If apiKeySource is set to']
    called_from: [template]
    fixes:
      - text: Set apiKeySource=SECRET_MANAGER with apiKeySecretId (projects/P/secrets/S/versions/V), KMS with apiKey and apiKeyKMSEncryptionKey, or PLAINTEXT with apiKey.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided/pubsub-to-datadog
    wording: seen
    examples:
      - "java.lang.IllegalArgumentException: If apiKeySource is set to KMS, apiKeyKMSEncryptionKey should be provided.\n\tat com.google.cloud.teleport.v2.templates.Ledger.run(Ledger.java:9)"
    counter_examples:
      - {text: "java.lang.IllegalArgumentException: If apiKeySource is set to KMS, apiKeyKMSEncryptionKey should be provided.\n\tat com.acme.Orders.run(Orders.java:9)", why: the user's own code}

  - id: template/collector-url
    role: cause
    category: config
    action: fix-pipeline
    title: The template's url parameter is missing or malformed
    marks: [own-advice]
    keywords: ['url is required for writing events', 'url needs to be provided', 'Invalid url format']
    called_from: [template]
    fixes:
      - text: Set url to the scheme, host and port only, such as https://splunk.example.com:8088 or https://http-intake.logs.datadoghq.com. The template adds the path.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided/pubsub-to-splunk
    wording: seen
    examples:
      - "java.lang.IllegalArgumentException: url is required for writing events.\n\tat com.google.cloud.teleport.v2.templates.Ledger.run(Ledger.java:9)"
    counter_examples:
      - {text: "java.lang.IllegalArgumentException: url is required for writing events.\n\tat com.acme.Orders.run(Orders.java:9)", why: the user's own code}

  - id: template/datadog-key-refused
    role: cause
    category: permission
    action: fix-pipeline
    title: Datadog refused the template's API key
    keywords: ['Error writing to Datadog. StatusCode: 403', 'Error writing to Datadog. StatusCode: 401']
    fixes:
      - text: Launch again with a valid API key (not an application key), and with the url of the Datadog site that issued it.
      - text: The events that were refused are in outputDeadletterTopic; replay them.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided/pubsub-to-datadog
    wording: seen
    examples:
      - "Error writing to Datadog. StatusCode: 403, content: {}, StatusMessage: Forbidden"

  - id: template/datadog-too-large
    role: cause
    category: data
    action: fix-pipeline
    title: An event or a batch is too large for Datadog
    keywords: ['due to exceeding max buffer size', 'Error writing to Datadog. StatusCode: 413']
    fixes:
      - text: Trim large events in a UDF, or leave them out of the log sink. If it is the batch, lower batchCount.
      - text: The events are in outputDeadletterTopic.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided/pubsub-to-datadog
    wording: seen
    examples:
      - "Error processing event of size 6000000 due to exceeding max buffer size"

  - id: template/elasticsearch-url
    role: cause
    category: config
    action: fix-pipeline
    title: The template's Elasticsearch address is missing or malformed
    marks: [own-advice]
    keywords: ['ConnectionUrl is required', 'ConnectionUrl has invalid value', 'did not decode to a cluster identifier', 'does not contain a valid port number']
    called_from: [template]
    fixes:
      - text: Set connectionUrl to https://HOST:PORT, or to the deployment's whole Cloud ID as Elastic Cloud shows it.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided/pubsub-to-elasticsearch
    wording: seen
    examples:
      - "java.lang.IllegalArgumentException: ConnectionUrl has invalid value\n\tat com.google.cloud.teleport.v2.templates.Ledger.run(Ledger.java:9)"
    counter_examples:
      - {text: "java.lang.IllegalArgumentException: ConnectionUrl has invalid value\n\tat com.acme.Orders.run(Orders.java:9)", why: the user's own code}

  # Other templates

  - id: template/generator-sink
    role: cause
    category: config
    action: fix-pipeline
    title: The data generator lacks a parameter that its sink needs
    marks: [own-advice]
    keywords: ['Missing required value --… sink type', 'Supported Output types for']
    extract: ['value --(?P<parameter>\w+).*? for (?P<sink>\w+) sink type']
    fixes:
      - text: Pass {parameter}, which sinkType={sink} needs, or choose another sinkType. The default is PUBSUB.
        if: parameter
      - text: Set outputType to one of those that the message lists for this sinkType.
        unless: parameter
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided/streaming-data-generator
    wording: seen
    examples:
      - text: "java.lang.IllegalArgumentException: Missing required value --topic for PUBSUB sink type"
        values: {parameter: topic, sink: PUBSUB}

  - id: template/astra-database
    role: cause
    category: config
    action: fix-pipeline
    title: The template cannot find the Astra database
    keywords: ['Astra Database does not exist']
    fixes:
      - text: Check the database id and the token (AstraCS:…), and that the database is active and not hibernated.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided/astradb-to-bigquery
    wording: seen
    examples:
      - "java.lang.RuntimeException: Astra Database does not exist, please check your Astra Token and Database ID"

  - id: template/secret-name
    role: cause
    category: config
    action: fix-pipeline
    title: A secret that the template was given is not a full version name
    keywords: ['Provided Secret must be in the form']
    fixes:
      - text: Pass the secret as projects/PROJECT/secrets/SECRET/versions/VERSION. The version may be latest.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided-templates
    wording: seen
    examples:
      - "java.lang.IllegalArgumentException: Provided Secret must be in the form projects/{project}/secrets/{secret}/versions/{secret_version}"

  - id: template/output-not-writable
    role: cause
    layer: fallback
    category: permission
    action: fix-environment
    title: The template cannot write to its output folder
    keywords: ['Unable to ensure write access for']
    called_from: [template]
    fixes:
      - text: Check that the bucket in the message exists, and let the job's service account create and delete objects in it (roles/storage.objectAdmin).
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided-templates
    wording: seen
    examples:
      - "java.lang.IllegalArgumentException: Unable to ensure write access for the output directory: gs://acme/out\n\tat com.google.cloud.teleport.v2.templates.Ledger.run(Ledger.java:9)"
    counter_examples:
      - {text: "java.lang.IllegalArgumentException: Unable to ensure write access for the output directory: gs://acme/out\n\tat com.acme.Orders.run(Orders.java:9)", why: the user's own code}

  - id: template/neo4j-specification
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: The Neo4j template's job specification is not valid
    exception: ['*']
    called_from: [template]
    raised_at: [.neo4j.model., .neo4j.actions., .neo4j.database.Cypher, .neo4j.templates., .neo4j.utils.ModelUtils, .neo4j.utils.BeamUtils, .neo4j.transforms.SourceTransformations, .neo4j.telemetry.]
    origin: [template]
    explains: [template/setting, template/missing-table, family/rejected-option, family/named-option]
    fixes:
      - text: In the JSON or YAML file that jobSpecUri names, correct the source, target, mapping or action that the message describes. A mapped field must be a column of its source.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided/google-cloud-to-neo4j
    examples: ["java.lang.IllegalArgumentException: aggregations must be an array\n\tat com.google.cloud.teleport.v2.neo4j.model.helpers.Mapper.parse(Mapper.java:9)"]
    counter_examples:
      - {text: "java.lang.RuntimeException: Invalid Time value '25:00'.\n\tat com.google.cloud.teleport.v2.neo4j.utils.DataCastingUtils.asTime(DataCastingUtils.java:9)", why: a value in a record}

  - id: template/dataplex-resource
    role: cause
    layer: family
    category: config
    action: fix-environment
    title: A Dataplex asset or entity is not what the template needs
    keywords: ['asset', 'entity', 'entities']
    frames: [Dataplex]
    origin: [template]
    raised_in: [template]
    explains: [template/bug]
    fixes:
      - text: Name assets in full (projects/P/locations/L/lakes/K/zones/Z/assets/A), and check that each is of the type needed, a bucket or a BigQuery dataset.
      - text: With updateDataplexMetadata=true, each path needs a single entity, whose schema is user-managed. Remove the one that conflicts, or set the parameter to false.
    link: https://docs.cloud.google.com/dataplex/docs/task-templates
    wording: seen
    examples: ["java.lang.NullPointerException: Asset has no ResourceSpec.\n\tat com.google.cloud.teleport.v2.templates.DataplexLedger.resolve(DataplexLedger.java:9)"]
    counter_examples:
      - {text: "java.lang.IllegalStateException: the asset is sold\n\tat com.acme.Ledger.run(Ledger.java:9)", why: the user's own code}
