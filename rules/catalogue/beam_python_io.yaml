# The checks of Beam's Python connectors: known messages, then families by the module that raised the error.
# A check that fails at launch is about an argument. On a worker it is mostly about an element.
version: 1
rules:
  - id: python-io/schema-needed
    role: cause
    category: config
    action: fix-pipeline
    title: A connector was given no schema
    keywords:
      - 'schema is required to write non-schema'
      - 'requires a table schema'
      - "'schema' is required to define the output"
      - 'schema to be passed to schema parameter'
    sdk: python
    fixes:
      - text: Give the transform or coder a schema, in the argument that the message names. For Avro and Parquet you can instead emit beam.Row or NamedTuple elements, which carry one.
    link: https://beam.apache.org/documentation/programming-guide/#schemas
    wording: seen
    examples:
      - "ValueError: An explicit schema is required to write non-schema'd PCollections."
      - 'AttributeError: The TableRowJsonCoder requires a table schema for encoding operations.'

  - id: python-io/bigquery-type
    role: cause
    category: data
    action: fix-pipeline
    title: Beam cannot convert the type of a BigQuery column
    keywords: ['Converting BigQuery type…is not supported']
    sdk: python
    extract: ['BigQuery type \[(?P<column_type>\w+)\]']
    fixes:
      - text: This Beam version has no Python type for {column_type} columns.
        if: column_type
      - text: To write, declare the column as STRING, or use the method FILE_LOADS or STREAMING_INSERTS, which need no Beam schema. To read, CAST it in a query. Newer Beam versions convert more types.
    link: https://beam.apache.org/documentation/io/built-in/google-bigquery/
    wording: seen
    examples:
      - 'ValueError: Converting BigQuery type [RANGE] to Python Beam type is not supported.'

  - id: python-io/bigquery-temp-dataset
    role: cause
    category: config
    action: fix-pipeline
    title: The BigQuery read's temporary dataset cannot be used
    keywords:
      - 'temp dataset ID cannot start with'
      - 'already exists so cannot be used as temporary'
      - 'temp_dataset has to be either'
      - 'temp_dataset_id and a temp_table_ref were specified'
    sdk: python
    fixes:
      - text: Set temp_dataset to an existing dataset of your own (a name or a DatasetReference) in the query's location, or leave it out and Beam makes one. The prefix beam_temp_dataset_ is reserved, because Beam deletes such datasets.
    link: https://beam.apache.org/documentation/io/built-in/google-bigquery/
    wording: seen
    examples:
      - 'RuntimeError: Dataset acme:scratch already exists so cannot be used as temporary.'

  - id: python-io/bigquery-schema-form
    role: cause
    category: config
    action: fix-pipeline
    title: The BigQuery schema is not in a form that Beam reads
    keywords:
      - 'Unexpected schema argument'
      - 'Table schema must be of the type'
      - 'Unable to parse JSON schema'
      - 'Unknown BigQuery field mode'
      - 'Schema must be a Sequence'
    sdk: python
    fixes:
      - text: 'Pass schema as ''name:STRING,qty:INTEGER'', as a TableSchema, or as a dict {"fields": [...]}; wrap the bare list that bq prints in such a dict. A field''s mode is NULLABLE, REQUIRED or REPEATED.'
    link: https://beam.apache.org/documentation/io/built-in/google-bigquery/#creating-a-table-schema
    wording: seen
    examples:
      - "TypeError: Unexpected schema argument: [{'name': 'qty'}]."

  - id: python-io/not-json
    role: cause
    category: data
    action: fix-pipeline
    title: A row for BigQuery holds a value that JSON cannot express
    keywords: ['is not JSON serializable']
    frames: [apache_beam/io/gcp/bigquery, google/cloud/bigquery/]
    sdk: python
    fixes:
      - text: 'Convert the value before the write: dates and times with isoformat(), bytes with base64, NumPy values with item(), sets to lists.'
    link: https://beam.apache.org/documentation/io/built-in/google-bigquery/#data-types
    wording: seen
    examples:
      - "  File \"apache_beam/io/gcp/bigquery_tools.py\", line 9, in check\nTypeError: Object of type 'set' is not JSON serializable"
    counter_examples:
      - {text: 'TypeError: Object of type set is not JSON serializable', why: nothing shows that it is for BigQuery}

  - id: python-io/pubsub-write-option
    role: cause
    category: config
    action: fix-pipeline
    title: WriteToPubSub has an option that only streaming jobs support
    keywords: ['is not supported for PubSub writes']
    sdk: python
    fixes:
      - text: Remove id_label and timestamp_attribute from WriteToPubSub and set those attributes on each PubsubMessage, or run the job with --streaming.
    link: https://docs.cloud.google.com/dataflow/docs/concepts/streaming-with-cloud-pubsub
    wording: seen
    examples:
      - 'NotImplementedError: id_label is not supported for PubSub writes with DirectRunner or in batch mode'

  - id: python-io/pubsub-publish-timeout
    role: cause
    category: network
    action: fix-environment
    title: Pub/Sub did not confirm a publish in time
    keywords: ['PubSub publish timeout exceeded']
    sdk: python
    fixes:
      - text: Check that the workers can reach pubsub.googleapis.com (without public IPs they need Private Google Access), and that the project is within its publish quota.
    link: https://docs.cloud.google.com/dataflow/docs/concepts/streaming-with-cloud-pubsub
    wording: seen
    examples:
      - 'TimeoutError: PubSub publish timeout exceeded 300 seconds'

  - id: python-io/match-directory
    role: cause
    category: config
    action: fix-pipeline
    title: A file pattern matches a directory
    keywords: ['Directories are not allowed in ReadMatches', 'path to directory not allowed']
    sdk: python
    fixes:
      - text: Narrow the pattern to files, as in DIR/*.csv, or have ReadMatches skip directories.
    link: https://docs.cloud.google.com/dataflow/docs/guides/read-from-cloud-storage
    wording: seen
    examples:
      - 'BeamIOError: Directories are not allowed in ReadMatches transform.Found gs://acme-in/2026/.'

  - id: python-io/unbounded-write
    role: cause
    category: code
    action: fix-pipeline
    title: A file sink cannot write a stream that has no windows
    keywords: ['To write a GlobalWindow unbounded PCollection']
    sdk: python
    fixes:
      - text: Apply WindowInto with fixed windows before the write, or give the write a triggering_frequency in seconds.
    link: https://docs.cloud.google.com/dataflow/docs/guides/write-to-cloud-storage
    wording: seen
    examples:
      - 'ValueError: To write a GlobalWindow unbounded PCollection, triggering_frequency must be set and be greater than 0'

  - id: python-io/avro-library
    role: cause
    category: code
    action: fix-pipeline
    title: The Avro schema was parsed by a library that Beam does not use
    keywords: ['supplying a schema parsed by avro']
    sdk: python
    fixes:
      - text: Pass the schema as a plain dict, or parse it with fastavro.parse_schema in place of avro.schema.parse.
    link: https://beam.apache.org/documentation/io/connectors/
    wording: seen
    examples:
      - 'ValueError: You are using Avro IO with fastavro (default with Beam on Python 3), but supplying a schema parsed by avro-python3.'

  - id: python-io/datastore-statistics
    role: cause
    category: config
    action: fix-pipeline
    title: Datastore has no statistics by which to split the read
    keywords: ['Datastore total statistics unavailable', 'Datastore statistics for kind…unavailable']
    sdk: python
    fixes:
      - text: 'Pass num_splits to ReadFromDatastore, so that it needs no statistics. Check the kind and namespace too: new data has none for a day or two.'
    link: https://beam.apache.org/documentation/io/connectors/
    wording: seen
    examples:
      - 'RuntimeError: Datastore statistics for kind Order unavailable'

  - id: python-io/mongodb-empty
    role: cause
    category: config
    action: fix-pipeline
    title: The MongoDB collection is empty
    keywords: ['Empty Mongodb collection']
    sdk: python
    fixes:
      - text: 'Check the db and coll given to ReadFromMongoDB: a misspelt name reads as an empty collection.'
    link: https://beam.apache.org/documentation/io/connectors/
    wording: seen
    examples:
      - 'ValueError: Empty Mongodb collection'

  - id: python-io/enrichment-key
    role: cause
    category: data
    action: fix-pipeline
    title: An element lacks the field that Enrichment looks it up by
    keywords:
      - 'not found in input PCollection'
      - 'are the keys in the input `beam.Row`'
      - 'Missing join field…in row'
      - 'should contain a field:…in the input `beam.Row`'
    sdk: python
    fixes:
      - text: Send Enrichment beam.Row elements that hold the handler's key fields (row_key, fields or where_clause_fields), spelt the same, and filter out those that do not.
    link: https://beam.apache.org/documentation/transforms/python/elementwise/enrichment/
    wording: seen
    examples:
      - 'ValueError: row_key sku not found in input PCollection.'

  - id: python-io/enrichment-no-match
    role: cause
    category: data
    action: fix-pipeline
    title: Enrichment found no row for an element
    keywords: ['no matching row found for row_key', 'No feature values found for features']
    sdk: python
    fixes:
      - text: Check that the key exists in the table and is encoded the same way. To let such elements pass, set the handler's exception_level to ExceptionLevel.WARN.
    link: https://beam.apache.org/documentation/transforms/python/elementwise/enrichment/
    wording: seen
    examples:
      - 'ValueError: no matching row found for row_key: A17 with row_filter=None'

  - id: python-io/request-timeout
    role: cause
    category: network
    action: fix-pipeline
    title: A call made by RequestResponseIO or Enrichment timed out
    keywords: ['exceeded while completing request']
    sdk: python
    fixes:
      - text: Raise the transform's timeout (30 seconds by default), and check that the workers can reach the service.
    link: https://beam.apache.org/documentation/io/built-in/webapis/
    wording: seen
    examples:
      - 'UserCodeTimeoutException: Timeout 30 exceeded while completing request: A17'

  - id: python-io/bigquery-argument
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: A BigQuery read or write has an argument that Beam refuses
    exception: &checks [ValueError, TypeError, RuntimeError, NotImplementedError, Exception]
    raised_at: [apache_beam/io/gcp/bigquery]
    origin: [sdk]
    phase: launch
    # Python's own complaints, and a service's failures, are no check of Beam's.
    unless: &not-a-check ['object is not', 'bytes-like object', 'unsupported operand', 'unexpected keyword argument', 'positional argument', 'values to unpack', backendError, 'Internal error', 'Service Unavailable', 'deadline exceeded', 'Dataflow pipeline failed']
    fixes:
      - text: 'Change or remove the argument in the call to ReadFromBigQuery or WriteToBigQuery. Many arguments suit only streaming, or only one method: FILE_LOADS, STREAMING_INSERTS or STORAGE_WRITE_API to write, EXPORT or DIRECT_READ to read.'
    link: https://beam.apache.org/documentation/io/built-in/google-bigquery/
    examples:
      - "  File \"/app/main.py\", line 3, in <module>\n  File \"apache_beam/io/gcp/bigquery.py\", line 9, in check\nValueError: buffer_sec must be >= 0, got -1"
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nValueError: buffer_sec must be >= 0, got -1", why: the user's own check}

  - id: python-io/bigquery-schema
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: Beam cannot use the schema of a BigQuery read or write
    exception: *checks
    raised_at: [apache_beam/io/gcp/bigquery]
    origin: [sdk]
    phase: launch
    with: [schema, 'field type', 'unsupported type']
    unless: *not-a-check
    fixes:
      - text: "Check the schema argument: each field's name, type and mode. STORAGE_WRITE_API and reading as Beam rows need an explicit schema, and support fewer column types than FILE_LOADS and dicts do."
    link: https://beam.apache.org/documentation/io/built-in/google-bigquery/#creating-a-table-schema
    examples:
      - "  File \"/app/main.py\", line 3, in <module>\n  File \"apache_beam/io/gcp/bigquery.py\", line 9, in check\nValueError: the schema has no fields"
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nValueError: the schema has no fields", why: the user's own check}

  - id: python-io/bigquery-row
    role: cause
    layer: family
    category: data
    action: fix-pipeline
    title: A row does not fit its BigQuery table
    exception: [ValueError, TypeError]
    raised_at: [apache_beam/io/gcp/bigquery]
    origin: [sdk]
    called_from: [none, unknown]
    phase: run
    fixes:
      - text: Make each element a dict whose keys and value types fit the table's schema; with dynamic destinations, check what the table function returns.
      - text: Check rows before the write, and send those that do not fit to a dead-letter output.
    link: https://beam.apache.org/documentation/io/built-in/google-bigquery/#data-types
    examples:
      - "  File \"apache_beam/io/gcp/bigquery.py\", line 9, in check\nValueError: qty holds a list"
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nValueError: qty holds a list", why: the user's own check}

  - id: python-io/bigquery-destination
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: A BigQuery step has a setting that fails on the workers
    exception: [ValueError, RuntimeError]
    raised_at: [apache_beam/io/gcp/bigquery]
    origin: [sdk]
    called_from: [none, unknown, user]
    phase: run
    with: ['table name', 'table reference', dataset, location, disposition, project, specified, 'file format', 'intermediate format']
    unless: &service-words [backendError, 'Internal error', 'Service Unavailable', 'deadline exceeded']
    fixes:
      - text: Correct the argument that the message names. Table names (PROJECT:DATASET.TABLE), schemas, locations and template parameters are often checked only once the job runs.
    link: https://beam.apache.org/documentation/io/built-in/google-bigquery/
    examples:
      - "  File \"apache_beam/io/gcp/bigquery.py\", line 9, in check\nValueError: Invalid BigQuery table name: a b"
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nValueError: Invalid BigQuery table name: a b", why: the user's own check}

  - id: python-io/pubsub-argument
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: A Pub/Sub read or write has an argument that Beam refuses
    exception: *checks
    raised_at: [apache_beam/io/gcp/pubsub, apache_beam/io/external/gcp/pubsub]
    origin: [sdk]
    phase: launch
    unless: *not-a-check
    fixes:
      - text: Give either a topic or a subscription, as a full path (projects/PROJECT/topics/NAME), and check with_attributes, id_label and timestamp_attribute.
    link: https://docs.cloud.google.com/dataflow/docs/concepts/streaming-with-cloud-pubsub
    examples:
      - "  File \"/app/main.py\", line 3, in <module>\n  File \"apache_beam/io/gcp/pubsub.py\", line 9, in check\nValueError: the source descriptor is empty"
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nValueError: the source descriptor is empty", why: the user's own check}

  - id: python-io/pubsub-element
    role: cause
    layer: family
    category: data
    action: fix-pipeline
    title: An element cannot be made into a Pub/Sub message
    exception: [ValueError, TypeError]
    raised_at: [apache_beam/io/gcp/pubsub]
    origin: [sdk]
    phase: run
    fixes:
      - text: Emit bytes or, with with_attributes=True, a PubsubMessage that has data or attributes. Filter out None and empty elements before the write.
    link: https://docs.cloud.google.com/dataflow/docs/concepts/streaming-with-cloud-pubsub
    examples:
      - "  File \"apache_beam/io/gcp/pubsub.py\", line 9, in check\nValueError: Either data (None) or attributes (None) must be set."
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nValueError: Either data (None) or attributes (None) must be set.", why: the user's own check}

  - id: python-io/path
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: A file path is not valid for its file system
    exception: [ValueError, TypeError]
    raised_at: &file-systems
      - apache_beam/io/filesystem.py
      - apache_beam/io/filesystems.py
      - apache_beam/io/localfilesystem.py
      - apache_beam/io/gcp/gcs
      - apache_beam/io/aws/
      - apache_beam/io/azure/
    origin: [sdk]
    match: '(?i)path|scheme|file ?system|director|bucket|blob|container|pattern|credential|\bur[il]\b|[ ''"]\w*:?/'
    explains: [python-io/file-object]
    fixes:
      - text: Give the full path with its scheme, as in gs://BUCKET/FOLDER/NAME, and keep both ends of a copy or rename on one file system. For S3 or Azure, check the credentials in the pipeline's options too.
    link: https://docs.cloud.google.com/dataflow/docs/guides/read-from-cloud-storage
    examples:
      - "  File \"apache_beam/io/filesystem.py\", line 9, in check\nValueError: Destination '/out/a' is of another kind"
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nValueError: Destination '/out/a' is of another kind", why: the user's own check}

  - id: python-io/file-object
    role: cause
    layer: family
    category: code
    action: fix-pipeline
    title: A file was opened or used in a way that Beam does not support
    exception: [ValueError, TypeError]
    raised_at: *file-systems
    origin: [sdk]
    fixes:
      - {text: 'Change the call at {frame}.', if: frame}
      - text: Open a file either to read or to write (mode rb or wb; there is no append), and use it only while it is open. A compressed file is read from its start, with a CompressionTypes value.
    link: https://beam.apache.org/releases/pydoc/current/apache_beam.io.filesystems.html
    examples:
      - "  File \"apache_beam/io/filesystem.py\", line 9, in check\nValueError: the handle is not readable"
    counter_examples:
      - {text: "  File \"apache_beam/io/filesystem.py\", line 9, in check\nValueError: the path has no bucket", why: it is about the path}

  - id: python-io/file-operation
    role: cause
    layer: family
    broad: true
    category: config
    action: investigate
    title: An operation on files failed
    exception: [BeamIOError]
    raised_at:
      - apache_beam/io/filesystem
      - apache_beam/io/localfilesystem.py
      - apache_beam/io/gcp/gcs
      - apache_beam/io/aws/
      - apache_beam/io/azure/
      - apache_beam/io/hadoopfilesystem.py
      - apache_beam/io/filebasedsink.py
      - apache_beam/io/fileio.py
    origin: [sdk]
    unless: *service-words
    fixes:
      - text: The message gives the reason for each path. Check that the path exists, that the worker's service account has permission for it, and that no other job or clean-up moves the same files.
    link: https://docs.cloud.google.com/dataflow/docs/guides/read-from-cloud-storage
    examples:
      - "  File \"apache_beam/io/filesystem.py\", line 9, in check\napache_beam.io.filesystem.BeamIOError: Size operation failed with exceptions {}"
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\napache_beam.io.filesystem.BeamIOError: Size operation failed with exceptions {}", why: the user's own check}

  - id: python-io/file-arguments
    role: cause
    layer: family
    category: code
    action: fix-pipeline
    title: A call to Beam's FileSystems has arguments that it refuses
    about: An operation that fails lists an exception for each path. With none listed, it was refused before it began.
    keywords: ['with exceptions None']
    exception: [BeamIOError]
    raised_at: [filesystem.py, filesystems.py]
    unless: ['not found', 'not exist', 'No such', 'already exists', 'failed', 'denied']
    fixes:
      - text: Correct the arguments of the call. Paths are passed in lists, and copy and rename need one destination for each source.
    link: https://beam.apache.org/releases/pydoc/current/apache_beam.io.filesystems.html
    wording: seen
    examples:
      - "  File \"apache_beam/io/localfilesystem.py\", line 9, in match\napache_beam.io.filesystem.BeamIOError: Patterns and limits should be equal in length with exceptions None"
    counter_examples:
      - {text: "  File \"apache_beam/io/filesystem.py\", line 9, in check\napache_beam.io.filesystem.BeamIOError: Size operation failed with exceptions {}", why: the operation ran}

  - id: python-io/hdfs
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: The HDFS settings are missing or wrong
    exception: [ValueError]
    raised_at: [apache_beam/io/hadoopfilesystem.py]
    origin: [sdk]
    fixes:
      - text: Set --hdfs_host, --hdfs_port and --hdfs_user. Paths are hdfs://PATH, or hdfs://SERVER/PATH with --hdfs_full_urls.
    link: https://beam.apache.org/documentation/io/connectors/
    examples:
      - "  File \"apache_beam/io/hadoopfilesystem.py\", line 9, in check\nValueError: hdfs_port is not set"
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nValueError: hdfs_port is not set", why: the user's own check}

  - id: python-io/file-argument
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: A file read or write has an argument that Beam refuses
    exception: *checks
    raised_at:
      - apache_beam/io/textio.py
      - apache_beam/io/fileio.py
      - apache_beam/io/filebasedsource.py
      - apache_beam/io/filebasedsink.py
      - apache_beam/io/tfrecordio.py
    origin: [sdk]
    phase: launch
    unless: *not-a-check
    fixes:
      - text: Correct the argument that the message names. A file pattern or path prefix is one string or ValueProvider, compression_type is one of CompressionTypes, and a delimiter is bytes. To read a list of patterns, use ReadAllFromText.
    link: https://docs.cloud.google.com/dataflow/docs/guides/read-from-cloud-storage
    examples:
      - "  File \"/app/main.py\", line 3, in <module>\n  File \"apache_beam/io/textio.py\", line 9, in check\nValueError: Delimiter must not self-overlap."
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nValueError: Delimiter must not self-overlap.", why: the user's own check}

  - id: python-io/file-content
    role: cause
    layer: family
    category: data
    action: fix-pipeline
    title: A file is not what its reader expects
    exception: [ValueError]
    raised_at: [apache_beam/io/textio.py, apache_beam/io/tfrecordio.py, apache_beam/io/avroio.py, apache_beam/io/parquetio.py]
    origin: [sdk]
    phase: run
    fixes:
      - text: Check that the pattern matches only complete files of this format, with the compression, delimiter and schema that the read was given.
      - text: "If the step is a write, make each element fit the sink: a dict with the schema's fields for Avro and Parquet, bytes for TFRecord."
    link: https://docs.cloud.google.com/dataflow/docs/guides/read-from-cloud-storage
    examples:
      - "  File \"apache_beam/io/textio.py\", line 9, in check\nValueError: the block is shorter than its header"
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nValueError: the block is shorter than its header", why: the user's own check}

  - id: python-io/file-schema
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: Beam cannot use the schema or settings of an Avro or Parquet file
    exception: *checks
    raised_at: [apache_beam/io/avroio.py, apache_beam/io/parquetio.py]
    origin: [sdk]
    phase: launch
    unless: *not-a-check
    fixes:
      - text: Pass an explicit schema (a dict for Avro, a pyarrow.Schema for Parquet) and use dicts in place of Beam rows, which cannot express every type. Map keys must be strings, and the codec must be one that the installed library has.
    link: https://beam.apache.org/documentation/io/connectors/
    examples:
      - "  File \"/app/main.py\", line 3, in <module>\n  File \"apache_beam/io/avroio.py\", line 9, in check\nValueError: Unable to convert fixed to a Beam schema."
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nValueError: Unable to convert fixed to a Beam schema.", why: the user's own check}

  - id: python-io/spanner-argument
    role: cause
    layer: family
    category: code
    action: fix-pipeline
    title: A Spanner read or write is set up wrongly
    exception: *checks
    raised_at: [apache_beam/io/gcp/experimental/spannerio.py, apache_beam/io/gcp/spanner.py]
    origin: [sdk]
    phase: launch
    fixes:
      - text: Apply a read that has sql, or table and columns, to the pipeline itself. To read from a PCollection, leave those out and send it ReadOperation elements. A write takes WriteMutation elements, each with one operation.
    link: https://beam.apache.org/documentation/io/connectors/
    examples:
      - "  File \"/app/main.py\", line 3, in <module>\n  File \"apache_beam/io/gcp/experimental/spannerio.py\", line 9, in check\nValueError: Columns are required with the table name."
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nValueError: Columns are required with the table name.", why: the user's own check}

  - id: python-io/spanner-element
    role: cause
    layer: family
    category: code
    action: fix-pipeline
    title: A Spanner step got an element of the wrong kind
    exception: [ValueError, TypeError]
    raised_at: [apache_beam/io/gcp/experimental/spannerio.py]
    origin: [sdk]
    phase: run
    fixes:
      - text: Send WriteToSpanner elements made by WriteMutation.insert, update and the like, or a MutationGroup. Send ReadFromSpanner ReadOperation elements, with a transaction from create_transaction.
    link: https://beam.apache.org/documentation/io/connectors/
    examples:
      - "  File \"apache_beam/io/gcp/experimental/spannerio.py\", line 9, in check\nValueError: Unknown operation action: merge"
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nValueError: Unknown operation action: merge", why: the user's own check}

  - id: python-io/datastore-query
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: A Datastore query is one that Beam cannot use
    exception: *checks
    raised_at: [apache_beam/io/gcp/datastore/]
    origin: [sdk]
    phase: launch
    unless: *not-a-check
    fixes:
      - text: Build it with Beam's datastore.v1new.types.Query, with a project and a kind. Filters are (property, operator, value) tuples, and num_splits is not negative.
    link: https://beam.apache.org/documentation/io/connectors/
    examples:
      - "  File \"/app/main.py\", line 3, in <module>\n  File \"apache_beam/io/gcp/datastore/base.py\", line 9, in check\nValueError: query.project cannot be empty"
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nValueError: query.project cannot be empty", why: the user's own check}

  - id: python-io/datastore-split
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: A Datastore query cannot be split
    exception: [SplitNotPossibleError]
    raised_at: [apache_beam/io/gcp/datastore/]
    origin: [sdk]
    fixes:
      - text: A query with a sort order, a limit or an inequality filter is read by one worker. Remove those and filter in the pipeline, or set num_splits=1.
    link: https://beam.apache.org/documentation/io/connectors/
    examples:
      - "  File \"apache_beam/io/gcp/datastore/base.py\", line 9, in check\nSplitNotPossibleError: Query cannot have a limit set."
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nSplitNotPossibleError: Query cannot have a limit set.", why: the user's own check}

  - id: python-io/datastore-element
    role: cause
    layer: family
    category: code
    action: fix-pipeline
    title: A Datastore step got an element of the wrong kind
    exception: [ValueError]
    raised_at: [apache_beam/io/gcp/datastore/]
    origin: [sdk]
    phase: run
    fixes:
      - text: Convert each element to Beam's own Entity (for a delete, Key) from apache_beam.io.gcp.datastore.v1new.types, with a complete key. Dicts do not work; Entity.from_client_entity converts the client library's.
    link: https://beam.apache.org/documentation/io/connectors/
    examples:
      - "  File \"apache_beam/io/gcp/datastore/base.py\", line 9, in check\nValueError: Key expected, got: <class 'str'>"
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nValueError: Key expected, got: <class 'str'>", why: the user's own check}

  - id: python-io/bigtable
    role: cause
    layer: family
    category: code
    action: fix-pipeline
    title: A Bigtable read or write is set up wrongly
    exception: [ValueError, TypeError]
    raised_at: [apache_beam/io/gcp/bigtableio.py]
    origin: [sdk]
    fixes:
      - text: Check project_id, instance_id and table_id. Send WriteToBigTable DirectRow elements, each with a row key and at least one set_cell or delete.
    link: https://beam.apache.org/documentation/io/connectors/
    examples:
      - "  File \"apache_beam/io/gcp/bigtableio.py\", line 9, in check\nValueError: the row has no mutations"
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nValueError: the row has no mutations", why: the user's own check}

  - id: python-io/mongodb-argument
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: A MongoDB read or write has an argument that Beam refuses
    exception: [ValueError, NotImplementedError]
    raised_at: [apache_beam/io/mongodbio.py]
    origin: [sdk]
    fixes:
      - text: Pass uri, db and coll as plain strings. A read splits on _id, which must be an ObjectId, an integer or a string throughout; on Atlas, set bucket_auto=True.
    link: https://beam.apache.org/documentation/io/connectors/
    examples:
      - "  File \"apache_beam/io/mongodbio.py\", line 9, in check\nValueError: ReadFromMongDB db param must be specified as a string"
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nValueError: ReadFromMongDB db param must be specified as a string", why: the user's own check}

  - id: python-io/kafka-argument
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: A Kafka read or write has an argument that Beam refuses
    exception: *checks
    raised_at: [apache_beam/io/kafka.py]
    origin: [sdk]
    phase: launch
    unless: *not-a-check
    fixes:
      - text: Correct the argument that the message names. Serialisers are Java class names, timestamp_policy is ProcessingTime, CreateTime or LogAppendTime, and headers need the byte array serialisers.
    link: https://docs.cloud.google.com/dataflow/docs/guides/read-from-kafka
    examples:
      - "  File \"/app/main.py\", line 3, in <module>\n  File \"apache_beam/io/kafka.py\", line 9, in check\nValueError: timestamp_policy should be one of [ProcessingTime, CreateTime, LogAppendTime]"
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nValueError: timestamp_policy should be one of [ProcessingTime, CreateTime, LogAppendTime]", why: the user's own check}

  - id: python-io/connector-argument
    role: cause
    layer: family
    broad: true
    category: config
    action: fix-pipeline
    title: A connector has an argument that Beam refuses
    exception: *checks
    raised_at: [apache_beam/io/, apache_beam/transforms/managed.py, apache_beam/transforms/enrichment]
    origin: [sdk]
    phase: launch
    unless: *not-a-check
    fixes:
      - text: Correct the connector's argument that the message names. Beam's reference for your version lists the values that it takes, and the arguments that go together.
    link: https://beam.apache.org/documentation/io/connectors/
    examples:
      - "  File \"/app/main.py\", line 3, in <module>\n  File \"apache_beam/io/kinesis.py\", line 9, in check\nRuntimeError: Invalid watermark policy: LATEST"
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nRuntimeError: Invalid watermark policy: LATEST", why: the user's own check}

  - id: python-io/enrichment
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: An Enrichment handler is set up wrongly
    exception: [ValueError, RuntimeError, NotImplementedError, Exception, NotFound]
    raised_at: [apache_beam/transforms/enrichment, apache_beam/ml/rag/enrichment/]
    origin: [sdk]
    unless: *service-words
    fixes:
      - text: "Check the handler's arguments: the table or feature store, the connection, and exactly one way to get the key from an element (field names or a function)."
    link: https://beam.apache.org/documentation/transforms/python/elementwise/enrichment/
    examples:
      - "  File \"apache_beam/transforms/enrichment.py\", line 9, in check\nValueError: Database host cannot be empty"
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nValueError: Database host cannot be empty", why: the user's own check}

  - id: python-io/custom-source
    role: cause
    layer: family
    category: code
    action: fix-pipeline
    title: A custom source, sink or splittable DoFn breaks Beam's contract
    exception: *checks
    raised_at:
      - apache_beam/io/iobase.py
      - apache_beam/io/range_trackers.py
      - apache_beam/io/restriction_trackers.py
      - apache_beam/io/watermark_estimators.py
      - apache_beam/io/concat_source.py
      - apache_beam/io/unbounded_source.py
      - apache_beam/runners/sdf_utils.py
    origin: [sdk]
    called_from: [user]
    fixes:
      - text: Implement every method of the base class, with the types that it asks for. Claim positions with try_claim in rising order and within the range, and stop as soon as a claim fails.
    link: https://beam.apache.org/documentation/programming-guide/#splittable-dofns
    examples:
      - "  File \"/app/main.py\", line 3, in process\n  File \"apache_beam/io/iobase.py\", line 9, in check\nValueError: Claim '3' is before start '5'"
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nValueError: Claim '3' is before start '5'", why: the user's own check}
