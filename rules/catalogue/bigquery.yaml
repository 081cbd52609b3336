# BigQuery: reading, loading, streaming inserts and the Storage APIs. Access denials are in iam.yaml.
version: 1
rules:
  - id: bigquery/job-failed
    role: symptom
    category: data
    action: investigate
    title: A BigQuery job that the pipeline started failed
    keywords:
      - 'BigQuery job…failed. Error Result:'
      - 'Failed to create job with prefix'
      - 'Failed to create load job with id prefix'
      - 'Failed to create copy job with id prefix'
      - 'Load job…failed, will retry'
      - 'Extract job…failed, status:'
      - 'Query job…failed, status:'
    extract: ['(?P<bq_job>beam_(?:bq_job|load|job)_[\w-]+)']
    fixes:
      - text: Read the BigQuery job's full list of errors.
        command: bq show --format=prettyjson --project_id={project} --location={bq_location} --job=true {bq_job}
    link: https://cloud.google.com/bigquery/docs/error-messages
    wording: seen
    examples:
      - text: 'Failed to create job with prefix beam_bq_job_LOAD_acmeorders_1f2e_00001_00000, reached max retries: 3, last failed job: null.'
        values: {bq_job: 'beam_bq_job_LOAD_acmeorders_1f2e_00001_00000'}

  - id: bigquery/insert-failed
    role: symptom
    category: data
    action: investigate
    title: BigQuery refused some rows
    keywords:
      - 'Insert failed: ['
      - 'IOException: Insert failed'
      - 'There were errors inserting to BigQuery'
      - 'attempts to call AppendRows failed'
      - 'Append to stream…failed with'
      - 'AppendSerializationError'
      - 'AppendSerializtionError'
    fixes:
      - text: Read the reason given for each row; "stopped" only means that another row in the request was bad.
      - text: 'Retry only transient errors and keep the rest: getFailedInserts or getFailedStorageApiInserts in Java, failed_rows_with_errors in Python.'
    link: https://docs.cloud.google.com/dataflow/docs/guides/write-to-bigquery
    wording: seen
    examples:
      - 'There were errors inserting to BigQuery. Will retry.'

  - id: bigquery/location
    role: cause
    category: config
    action: fix-pipeline
    title: The data and the BigQuery job are in different locations
    keywords:
      - 'Cannot read and write in different locations'
      - 'Dataset…was not found in location'
      - 'Cannot read in location'
      - 'Source and destination datasets must be in the same location'
      - 'Cannot query across locations'
    explains: ['bigquery/not-found']
    fixes:
      - text: Keep the dataset, the temporary dataset and the {option:temp_location} bucket in one location. This shows the dataset's, or that it does not exist.
        command: bq show --format=prettyjson {dataset}
      - text: For a query, name the location with withQueryLocation.
        sdk: java
        unless: template
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors
    wording: seen
    examples:
      - text: 'Not found: Dataset acme-prod:sales was not found in location US'
        values: {dataset: 'acme-prod:sales'}

  - id: bigquery/not-found
    role: cause
    category: config
    action: fix-environment
    title: A BigQuery table or dataset does not exist
    keywords:
      - 'Not found: Table'
      - 'Not found: Dataset'
      - 'Not found: Project'
      - 'not found but create disposition is CREATE_NEVER'
      - 'BigQuery…not found for table'
      - 'BigQuery dataset not found'
      - 'BigQuery table not found'
      - 'Not found: Routine'
      - 'Table is deleted'
      - 'NOT_FOUND: Requested entity was not found. Entity: projects/…/tables/'
      - 'Unable to confirm BigQuery dataset presence…not found'
    unless: ['does not exist so we will create it', 'Permission bigquery.', 'Access Denied']
    fixes:
      - text: Check the spelling and the project, then create it. Beam can create a table (CREATE_IF_NEEDED, with a schema) but never a dataset.
        command: bq ls {dataset}
      - text: If it existed earlier, check whether it expired or was deleted while the job ran.
    link: https://cloud.google.com/bigquery/docs/error-messages
    wording: seen
    examples:
      - text: '404 Not found: Table acme-prod:sales.orders'
        values: {dataset: 'acme-prod:sales'}

  - id: bigquery/bad-name
    role: cause
    category: config
    action: fix-pipeline
    title: A BigQuery table or dataset name is malformed
    keywords:
      - 'Table reference is not in'
      - 'Table specification…is not in one of the expected formats'
      - 'Expected a table reference (PROJECT:DATASET.TABLE'
      - 'Invalid table ID'
      - 'Invalid dataset ID'
      - 'Table IDs must be alphanumeric'
      - 'Dataset IDs must be alphanumeric'
      - 'table_id must be a fully-qualified'
      - 'must be qualified with a dataset'
      - 'missing dataset while no default dataset is set'
      - 'ProjectId must be non-empty'
      - 'ProjectId and DatasetId must be non-empty'
      - 'Project IDs must contain 6-63 lowercase letters'
      - 'table name missing components'
    fixes:
      - text: Write the table as PROJECT:DATASET.TABLE, with no quotes or spaces. Check the parameter, or the function, that supplies the name.
    link: https://beam.apache.org/documentation/io/built-in/google-bigquery/
    wording: seen
    examples:
      - 'ValueError: Expected a table reference (PROJECT:DATASET.TABLE or DATASET.TABLE) instead of orders.'

  - id: bigquery/not-empty
    role: cause
    category: config
    action: fix-pipeline
    title: The BigQuery table already has rows
    keywords:
      - 'BigQuery table is not empty'
      - 'is not empty but write disposition is WRITE_EMPTY'
      - 'Already Exists: Table'
    unless: ['beam_bq_job', 'temp_table']
    fixes:
      - text: Set the write disposition to WRITE_APPEND, or write to a new table. WRITE_TRUNCATE works too, but deletes the table's rows.
    link: https://beam.apache.org/documentation/io/built-in/google-bigquery/
    wording: seen
    examples:
      - 'java.lang.IllegalStateException: BigQuery table is not empty: acme-prod:sales.orders.'

  - id: bigquery/schema-required
    role: cause
    category: config
    action: fix-pipeline
    title: The BigQuery table must be created but has no schema
    keywords:
      - 'requires a schema. None can be inferred'
      - 'CreateDisposition is CREATE_IF_NEEDED, however no schema was provided'
      - 'No schema specified on job or table'
      - 'a schema must be provided'
      - 'A schema is required in order to prepare rows'
      - 'The destination table has no schema'
      - 'Table schema must be specified'
    fixes:
      - text: Give the write a schema, or create the table first and use CREATE_NEVER.
    link: https://beam.apache.org/documentation/io/built-in/google-bigquery/
    wording: seen
    examples:
      - 'RuntimeError: Table acme-prod:sales.orders requires a schema. None can be inferred because the table does not exist.'

  - id: bigquery/bad-schema
    role: cause
    category: config
    action: fix-pipeline
    title: The schema given for a BigQuery table is not valid
    keywords:
      - 'Invalid field name…Fields must contain'
      - 'is type RECORD but has no schema'
      - 'already exists in schema'
      - 'Invalid value for type:…is not a valid value'
      - 'Invalid value for mode:…is not a valid value'
      - 'Too many total leaf fields'
      - 'is not supported by the current character map'
      - 'Duplicate column names in the result are not supported'
    fixes:
      - text: "Correct the field that the message names: use unique names of letters, digits and underscores, BigQuery's own type names, and sub-fields for each RECORD."
    link: https://cloud.google.com/bigquery/docs/schemas
    wording: recalled
    examples:
      - 'Invalid field name "unit price". Fields must contain only letters, numbers, and underscores, start with a letter or underscore, and be at most 300 characters long.'

  - id: bigquery/partitioning
    role: cause
    category: config
    action: fix-pipeline
    title: The write's partitioning differs from the table's
    keywords:
      - 'Incompatible table partitioning specification'
      - 'specified for time partitioning'
      - 'specified for partitioning cannot be found'
      - 'specified for clustering cannot be found'
      - 'Cannot write to a table partition…not partitioned'
      - 'Cannot add storage to a non-partitioned table with a partition reference'
      - 'Cannot read partition information from a table that is not partitioned'
      - 'Partitioning specification must be provided in order to create partitioned table'
      - 'Table decorators cannot be used with'
    fixes:
      - text: Give the write exactly the table's partitioning and clustering (withTimePartitioning and withClustering, or additional_bq_parameters).
        command: bq show --format=prettyjson {table}
        unless: template
      - text: A template writes with the partitioning that it was built for. Create the table to match, or write to a new one.
        if: template
    link: https://cloud.google.com/bigquery/docs/partitioned-tables
    wording: recalled
    examples:
      - 'Incompatible table partitioning specification. Expects partitioning specification interval(type:day,field:sold_at), but input partitioning specification is none'

  - id: bigquery/partition-range
    role: cause
    category: data
    action: fix-pipeline
    title: Rows fall outside the partitions that can be written
    keywords:
      - 'is outside the allowed bounds. You can only stream to'
      - 'You can only stream to date range within'
      - 'You can only stream to partitions within'
      - 'Some rows belong to different partitions rather than destination partition'
      - 'Too many partitions produced by'
    fixes:
      - text: Look for wrong dates, such as seconds taken for milliseconds, and send those rows to a dead-letter output. Load old data with file loads, a range of dates at a time.
    link: https://cloud.google.com/bigquery/docs/partitioned-tables
    wording: recalled
    examples:
      - 'Value 1970-01-20 for field sold_at of the destination table acme-prod:sales.orders is outside the allowed bounds. You can only stream to date range within 3650 days in the past and 366 days in the future relative to the current date.'

  - id: bigquery/missing-field
    role: cause
    category: data
    action: fix-pipeline
    title: A row lacks a field that BigQuery requires
    any_level: true
    keywords:
      - 'Missing required field:'
      - 'Missing required fields:'
      - 'but the field is not NULLABLE'
      - 'Received null value for non-nullable field'
      - 'Required field…cannot be null'
      - 'Only optional fields can be set to NULL'
      - 'SchemaDoesntMatchException: Missing required field'
      - 'Required column value for column index'
      - 'JSONObject does not have the required field'
      - 'Field value of…cannot be empty'
    with:
      - 'bigquery'
      - 'insert'
      - 'reason'
      - 'AppendRows'
      - 'Msg_'
      - 'NULLABLE'
      - 'schema'
      - 'table'
      - 'bad value'
      - 'for field'
      - 'is not a record'
      - 'repeated'
      - 'JSON compliant'
      - 'JSONObject'
      - 'error while reading data'
      - 'SingleValueConversionException'
      - 'optional fields'
    unless: ['INVALID_ARGUMENT: Missing required field: name', 'Message missing required fields']
    extract: ['(?i)(?:required fields?:?|non-nullable field) (?:Msg_\w+\.)?(?P<field>\w+)']
    explains: ['bigquery/load-bad-rows', 'bigquery/wrong-type']
    fixes:
      - text: Fill in {field} before the write, send such rows to a dead-letter output, or relax the column to NULLABLE.
    link: https://docs.cloud.google.com/dataflow/docs/guides/write-to-bigquery
    wording: seen
    examples:
      - text: 'Insert failed: [{"errors":[{"location":"order_id","message":"Missing required field: order_id.","reason":"invalid"}],"index":0}]'
        values: {field: 'order_id'}
    counter_examples:
      - text: 'ValueError: Missing required field: customer'
        why: the pipeline's own check, with no sign of BigQuery

  - id: bigquery/wrong-type
    role: cause
    category: data
    action: fix-pipeline
    title: A value does not fit its BigQuery column's type
    any_level: true
    keywords:
      - 'Cannot convert value to integer'
      - 'Cannot convert value to floating point'
      - 'Cannot convert value to boolean'
      - 'Cannot convert value to string'
      - 'Could not convert value…to'
      - 'SchemaDoesntMatchException'
      - 'SingleValueConversionException'
      - "Could not parse '…' as a timestamp"
      - "Could not parse '…for field"
      - 'Invalid NUMERIC value'
      - 'Invalid BIGNUMERIC value'
      - 'Invalid datetime string'
      - "Invalid date: '"
      - 'Invalid time string'
      - 'Cannot return an invalid timestamp value'
      - 'Timestamp field value is out of range'
      - 'Array specified for non-repeated field'
      - 'Repeated value added outside of an array'
      - 'JSON map specified for non-record field'
      - 'This field…is not a record'
      - 'Repeated field must be imported as a JSON array'
      - 'Flat value specified for record field'
      - 'NAN, INF and -INF values are not JSON compliant'
      - 'Out of range float values are not JSON compliant'
      - 'JSONObject does not have a…field at root'
      - "Couldn't convert value to timestamp"
    with:
      - 'bigquery'
      - 'insert'
      - 'reason'
      - 'AppendRows'
      - 'Msg_'
      - 'NULLABLE'
      - 'schema'
      - 'table'
      - 'bad value'
      - 'for field'
      - 'is not a record'
      - 'repeated'
      - 'JSON compliant'
      - 'JSONObject'
      - 'error while reading data'
      - 'SingleValueConversionException'
      - 'optional fields'
    explains: ['bigquery/load-bad-rows']
    extract: ['(?P<not_a_number>not JSON compliant)']
    fixes:
      - {text: 'JSON has no NaN or infinity. Replace such numbers with null (None in Python) before the write.', if: not_a_number}
      - text: Convert the field that the message names to the column's type and format before the write.
        command: bq show --schema --format=prettyjson {table}
      - text: Send rows that cannot be converted to a dead-letter output, so that they do not hold up the rest.
    link: https://docs.cloud.google.com/dataflow/docs/guides/write-to-bigquery
    wording: seen
    examples:
      - 'Insert failed: [{"errors":[{"location":"qty","message":"Cannot convert value to integer (bad value): two","reason":"invalid"}],"index":3}]'

  - id: bigquery/unknown-field
    role: cause
    category: data
    action: fix-environment
    title: A row has a field that the BigQuery table lacks
    any_level: true
    keywords:
      - 'no such field:'
      - 'no such field.'
      - '"no such field"'
      - "'no such field'"
      - 'SchemaTooNarrowException'
      - 'TableRow contained unexpected field'
      - 'Input schema has more fields than BigQuery schema'
      - 'has fields unknown to BigQuery'
      - 'SCHEMA_MISMATCH_EXTRA_FIELD'
    unless: ['NoSuchFieldError', 'NoSuchFieldException']
    extract: ['(?i)(?:no such field:|unexpected field with name) (?P<field>[\w.]*\w)']
    explains: ['bigquery/load-bad-rows', 'bigquery/wrong-type']
    fixes:
      - text: Add the column {field} to the table. Writers can take a few minutes to see it.
        command: bq show --schema --format=prettyjson {table}
      - text: Or drop the field in the pipeline, or set ignoreUnknownValues (ignore_unknown_columns in Python).
        unless: template
      - text: Or drop the field in the query or in a UDF.
        if: template
    link: https://docs.cloud.google.com/dataflow/docs/guides/write-to-bigquery
    wording: seen
    examples:
      - text: 'Insert failed: [{"errors":[{"location":"coupon","message":"no such field: coupon.","reason":"invalid"}],"index":0}]'
        values: {field: 'coupon'}

  - id: bigquery/schema-mismatch
    role: cause
    category: data
    action: fix-pipeline
    title: The write's schema differs from the BigQuery table's
    keywords:
      - 'Provided Schema does not match Table'
      - 'Invalid schema update'
      - 'Field…has changed type from'
      - 'Field…has changed mode from'
      - 'Cannot add fields (field:'
      - 'Cannot add required fields to an existing schema'
      - 'The proto field mismatched with BigQuery field'
      - 'SchemaMismatchedException'
      - 'is missing in new schema'
    fixes:
      - text: Compare the pipeline's schema with the table's, and make them agree. Give the schema explicitly instead of detecting it.
        command: bq show --schema --format=prettyjson {table}
      - text: To let a load add nullable columns, set the schema update option ALLOW_FIELD_ADDITION.
    link: https://cloud.google.com/bigquery/docs/managing-table-schemas
    wording: recalled
    examples:
      - text: 'Provided Schema does not match Table acme-prod:sales.orders. Field qty has changed type from INTEGER to STRING'
        values: {table: 'acme-prod:sales.orders'}

  - id: bigquery/load-bad-rows
    role: cause
    category: data
    action: fix-pipeline
    title: BigQuery could not read the rows of a load job
    keywords:
      - 'Error while reading data, error message:'
      - 'JSON table encountered too many errors'
      - 'CSV table encountered too many errors'
      - 'CSV processing encountered too many errors'
      - 'JSON parsing error in row starting at position'
      - 'The Apache Avro library failed to'
    extract: ['(?P<bq_job>beam_(?:bq_job|load|job)_[\w-]+)']
    fixes:
      - text: The load job's errors name the field and the row.
        command: bq show --format=prettyjson --project_id={project} --location={bq_location} --job=true {bq_job}
      - text: Make each element one row (a dict or a TableRow) whose names and types match the schema.
    link: https://cloud.google.com/bigquery/docs/error-messages
    wording: recalled
    examples:
      - 'Error while reading data, error message: JSON table encountered too many errors, giving up. Rows: 1; errors: 1.'

  - id: bigquery/row-too-large
    role: cause
    category: data
    action: fix-pipeline
    title: A row is too large for BigQuery
    keywords:
      - 'We have observed a row of size'
      - 'We have observed a row that is'
      - 'Row size is larger than'
      - 'Maximum allowed row size exceeded'
      - 'Row larger than the maximum allowed size'
      - 'Row payload too large'
      - 'AppendRows request too large'
      - 'MessageSize is too large'
      - 'too many rows present in the request'
      - 'Cannot query rows larger than'
    fixes:
      - text: Split or trim the row, or send it to a dead-letter output. Streaming writes take 10 MB a request; file loads take 100 MB a row.
    link: https://docs.cloud.google.com/dataflow/docs/guides/write-to-bigquery
    wording: seen
    examples:
      - 'java.lang.RuntimeException: We have observed a row of size 11534336 bytes exceeding the BigQueryIO limit of 9437184.'

  - id: bigquery/truncate-unbounded
    role: cause
    category: config
    action: fix-pipeline
    title: A streaming write cannot truncate a BigQuery table
    keywords:
      - 'WRITE_TRUNCATE is not supported for'
      - 'WRITE_TRUNCATE is not supported…streaming'
      - 'Write disposition…is not supported for streaming inserts'
    fixes:
      - text: Use WRITE_APPEND, and empty the table before you launch if you need to.
    link: https://beam.apache.org/documentation/io/built-in/google-bigquery/
    wording: seen
    examples:
      - 'java.lang.IllegalArgumentException: WriteDisposition.WRITE_TRUNCATE is not supported for an unbounded PCollection.'

  - id: bigquery/temp-location
    role: cause
    category: config
    action: fix-pipeline
    title: BigQuery needs a temporary location in Cloud Storage
    keywords:
      - 'needs a GCS temp location'
      - 'FILE_LOADS method requires a GCS location'
      - 'ReadFromBigQuery requires a GCS location'
      - 'requires a GCS location to be provided'
      - "BigQuery temp location expected a valid 'gs://' path"
    explains: ['options/bad-gcs-path']
    fixes:
      - text: Set {option:temp_location} to a gs:// folder in the dataset's location.
    link: https://beam.apache.org/documentation/io/built-in/google-bigquery/
    wording: seen
    examples:
      - 'java.lang.IllegalArgumentException: BigQueryIO.Write needs a GCS temp location to store temp files.'

  - id: bigquery/trigger-frequency
    role: cause
    category: config
    action: fix-pipeline
    title: The BigQuery write's settings do not suit its method
    keywords:
      - 'triggering_frequency must be specified'
      - 'triggering_frequency can only be used with'
      - 'triggering_frequency with STREAMING_INSERTS can only be used'
      - 'triggering frequency must be specified'
      - 'Triggering frequency or number of file shards can be specified only when'
      - 'Triggering frequency can be specified only when'
      - 'Auto-sharding is only applicable to'
      - 'with_auto_sharding is not applicable to batch'
    fixes:
      - text: On a stream, give file loads and exactly-once Storage API writes a triggering frequency (withTriggeringFrequency, triggering_frequency). In a batch job, remove it and auto-sharding.
    link: https://beam.apache.org/documentation/io/built-in/google-bigquery/
    wording: seen
    examples:
      - 'ValueError: triggering_frequency must be specified to use fileloads in streaming'

  - id: bigquery/table-or-query
    role: cause
    category: config
    action: fix-pipeline
    title: A BigQuery read needs either a table or a query
    keywords:
      - 'Both a BigQuery table and a query were specified'
      - 'A BigQuery table or a query must be specified'
      - 'Invalid BigQueryIO.Read:'
    fixes:
      - text: Give the read exactly one of a table and a query. Settings for queries, such as the SQL dialect and result flattening, do not go with a table; selected fields and row restrictions do not go with a query.
    link: https://beam.apache.org/documentation/io/built-in/google-bigquery/
    wording: seen
    examples:
      - 'ValueError: A BigQuery table or a query must be specified'

  - id: bigquery/autodetect
    role: cause
    category: config
    action: fix-pipeline
    title: BigQuery cannot detect the schema with this write method
    keywords: ['Schema auto-detection is not supported for streaming', 'Schema auto-detection is not supported when using Avro']
    fixes:
      - text: Give the write an explicit schema. Only file loads of JSON can detect one.
    link: https://beam.apache.org/documentation/io/built-in/google-bigquery/
    wording: seen
    examples:
      - 'ValueError: Schema auto-detection is not supported for streaming inserts into BigQuery.'

  - id: bigquery/write-method
    role: cause
    category: config
    action: fix-pipeline
    title: A setting of the BigQuery write belongs to another write method
    keywords:
      - 'does not support retry policies'
      - 'SchemaUpdateOptions are not supported when'
      - 'Number of file shards must be specified'
    fixes:
      - text: 'Remove the setting, or choose its method: retry policies are for STREAMING_INSERTS, and schema update options for FILE_LOADS. File loads on a stream also need withNumFileShards or withAutoSharding.'
        unless: template
      - text: Change the template's parameter that chooses the write method, such as useStorageWriteApi, or leave out the one that the message is about. If it has neither, run its latest version.
        if: template
    link: https://beam.apache.org/documentation/io/built-in/google-bigquery/
    wording: seen
    examples:
      - 'java.lang.IllegalArgumentException: SchemaUpdateOptions are not supported when method == STREAMING_INSERTS'

  - id: bigquery/bad-query
    role: cause
    category: code
    action: fix-pipeline
    title: BigQuery rejected the SQL query
    keywords:
      - 'Unrecognized name:'
      - 'Syntax error: Unexpected'
      - 'Syntax error: Expected'
      - 'Syntax error: Unclosed'
      - 'Syntax error: Illegal input character'
      - 'No matching signature for operator'
      - 'No matching signature for function'
      - 'Function not found:…at ['
      - 'which is neither grouped nor aggregated'
      - 'Column name…is ambiguous at ['
      - 'Cannot access field…on a value with type'
      - 'Cannot query over table…without a filter over column'
      - 'Try using standard SQL'
      - 'Cannot reference a standard SQL view in a legacy SQL query'
      - 'Encountered "…Was expecting:'
    fixes:
      - text: Check the query with a dry run.
        command: bq query --dry_run --use_legacy_sql=false --project_id={project} 'QUERY'
      - text: 'Beam uses legacy SQL unless told otherwise: call usingStandardSql() in Java, or pass use_standard_sql=True in Python.'
        unless: template
      - text: If the template has a useLegacySql parameter, make it match the query's dialect.
        if: template
    link: https://cloud.google.com/bigquery/docs/error-messages
    wording: recalled
    examples:
      - 'google.api_core.exceptions.BadRequest: 400 Unrecognized name: shop_idd; Did you mean shop_id? at [1:8]'

  - id: bigquery/query-failed
    role: cause
    category: code
    action: investigate
    title: BigQuery could not run a query
    layer: fallback
    keywords: ['invalidQuery']
    fixes:
      - text: Run the query by hand in project {project} to see the whole error.
    link: https://cloud.google.com/bigquery/docs/error-messages
    wording: recalled
    examples:
      - 'Error Result: reason: invalidQuery'

  - id: bigquery/not-a-table
    role: cause
    category: config
    action: fix-pipeline
    title: This kind of BigQuery table cannot be used that way
    keywords:
      - 'is not allowed for this operation because it is currently a'
      - 'is not allowed for this operation because it currently has type'
      - 'Cannot list a table of type'
      - 'non-table entities cannot be read with the storage API'
      - 'only simple tables can be read'
      - 'External tables are not supported'
      - 'Cannot add rows to a table of type'
      - 'Using table…is not allowed for this operation because of its type'
    fixes:
      - text: Read a view or an external table with a query (SELECT * FROM it), not by its name. Write only to ordinary tables.
    link: https://docs.cloud.google.com/dataflow/docs/guides/read-from-bigquery
    wording: recalled
    examples:
      - 'acme-prod:sales.open_orders is not allowed for this operation because it is currently a VIEW.'

  - id: bigquery/query-too-big
    role: cause
    category: resource
    action: fix-pipeline
    title: A query needs more than BigQuery will give it
    keywords:
      - 'Resources exceeded during query execution'
      - 'Response too large to return'
      - 'Not enough resources for query planning'
      - 'Query exceeded resource limits'
    fixes:
      - text: 'Simplify the query: drop ORDER BY and window functions over the whole table, or read the table directly and do that work in the pipeline.'
    link: https://cloud.google.com/bigquery/docs/troubleshoot-quotas
    wording: recalled
    examples:
      - 'Resources exceeded during query execution: The query could not be executed in the allotted memory.'

  - id: bigquery/streaming-buffer
    role: cause
    category: config
    action: fix-pipeline
    title: Other writes to the BigQuery table are in the way
    keywords:
      - 'would affect rows in the streaming buffer'
      - 'Could not serialize access to table'
      - 'Table is truncated'
      - 'Transaction is aborted due to concurrent update against table'
    fixes:
      - text: Do not update, delete or truncate while rows are being streamed to the table. Append to a staging table and MERGE from it later, one statement at a time.
    link: https://cloud.google.com/bigquery/docs/data-manipulation-language
    wording: recalled
    examples:
      - 'UPDATE or DELETE statement over table acme-prod.sales.orders would affect rows in the streaming buffer, which is not supported'

  - id: bigquery/free-tier
    role: cause
    category: config
    action: fix-environment
    title: The BigQuery sandbox does not allow this
    keywords: ['is not allowed in the free tier', 'are not allowed in the free tier']
    explains: ['iam/bigquery']
    fixes:
      - text: Link a billing account to the project, or write with file loads.
        command: gcloud billing projects describe {project}
    link: https://cloud.google.com/bigquery/docs/sandbox
    wording: recalled
    examples:
      - 'Access Denied: BigQuery BigQuery: Streaming insert is not allowed in the free tier'

  - id: bigquery/insert-quota
    role: cause
    category: quota
    action: fix-pipeline
    title: BigQuery's streaming insert quota is used up
    keywords:
      - 'exceeded quota for streaming insert'
      - 'exceeded quota for rows'
      - 'Your project…exceeded quota for streaming'
      - 'exceeded quota for…bytes per second'
      - 'too many rows inserted per second'
      - 'Exceeded rate limits:…streaming insert'
    fixes:
      - text: Switch to the Storage Write API, or turn off insert ids (ignoreInsertIds, ignore_insert_ids), which raises the limit.
    link: https://cloud.google.com/bigquery/docs/troubleshoot-quotas
    wording: seen
    examples:
      - 'Quota exceeded: Your project:123456 exceeded quota for streaming insert bytes per second.'

  - id: bigquery/table-quota
    role: cause
    category: quota
    action: fix-pipeline
    title: The job changes a BigQuery table too often
    keywords:
      - 'too many table update operations for this table'
      - 'Your table exceeded quota for'
      - 'exceeded quota for imports'
      - 'exceeded quota for Number of partition modifications'
      - 'exceeded quota for partition modifications'
      - 'too many dataset metadata update operations'
      - 'too many table dml insert operations'
      - 'Too many DML statements outstanding against table'
      - 'exceeded quota for copies'
      - 'exceeded quota for load'
    fixes:
      - text: 'Write less often: raise the triggering frequency of file loads, or use the Storage Write API. These limits cannot be raised.'
      - text: Do not run a load, a DML statement or a table update for each element.
    link: https://cloud.google.com/bigquery/docs/troubleshoot-quotas
    wording: recalled
    examples:
      - 'Exceeded rate limits: too many table update operations for this table.'

  - id: bigquery/project-quota
    role: cause
    category: quota
    action: fix-environment
    title: A BigQuery quota of the project or user is used up
    keywords:
      - 'Quota exceeded: Your project'
      - 'Quota exceeded: Your user'
      - 'Custom quota exceeded'
      - 'Exceeded rate limits: too many api requests per user'
      - 'Exceeded rate limits: too many concurrent'
      - 'Exceeded rate limits: Your'
      - 'exceeded quota for ExtractBytesPerDay'
      - 'Query exceeded limit for bytes billed'
      - 'Job exceeded rate limits'
    unless: ['streaming insert', 'exceeded quota for imports', 'exceeded quota for load', 'exceeded quota for copies']
    fixes:
      - text: Raise the quota that the message names in project {project}, or wait until it refills.
      - text: 'Make fewer calls: do not query for each element, and read large tables with DIRECT_READ instead of an export.'
    link: https://cloud.google.com/bigquery/docs/troubleshoot-quotas
    wording: recalled
    examples:
      - 'Quota exceeded: Your project exceeded quota for free query bytes scanned.'

  - id: bigquery/write-api-quota
    role: cause
    category: quota
    action: fix-environment
    title: A BigQuery Storage API quota is used up
    keywords:
      - "Exceeds 'AppendRows throughput' quota"
      - "Exceeds 'Concurrent connections'"
      - "Exceeds 'CreateWriteStream requests'"
      - "Exceeds '…' quota, user_id"
      - 'Quota exceeded…bigquerystorage.googleapis.com'
    explains: ['quota/api-generic']
    extract: ['Concurrent (?P<connections>connections)']
    fixes:
      - text: Ask for more of that quota in project {project}.
      - text: Or use fewer streams and a longer triggering frequency.
      - text: For at-least-once writes, set --useStorageApiConnectionPool=true.
        sdk: java
      - text: This may be Beam's issue 31710, in which batch writes use up the connections. Upgrade to 2.58 or later.
        sdk: java
        fixed: '2.58'
        if: connections
        unless: streaming
    link: https://cloud.google.com/bigquery/docs/write-api
    wording: seen
    examples:
      - "io.grpc.StatusRuntimeException: RESOURCE_EXHAUSTED: Exceeds 'Concurrent connections' quota, user_id: project0001_eu"

  - id: bigquery/read-session-expired
    role: cause
    category: stall
    action: fix-pipeline
    title: A BigQuery read outlasted its six-hour session
    keywords:
      - 'there was an error operating on…session expired'
      - 'FAILED_PRECONDITION:…session expired at'
      - 'read session has expired'
    fixes:
      - text: Put a Reshuffle straight after the read, so that slow steps do not hold it back, or add workers, or use the EXPORT method.
        unless: template
      - text: Add workers, or read less in one job.
        if: template
    link: https://docs.cloud.google.com/dataflow/docs/guides/read-from-bigquery
    wording: recalled
    examples:
      - "io.grpc.StatusRuntimeException: FAILED_PRECONDITION: there was an error operating on 'projects/acme-prod/locations/eu/sessions/abc/streams/def': session expired at 2026-02-01T06:00:00+00:00"

  - id: bigquery/stream-state
    role: cause
    category: platform
    action: investigate
    title: A Storage Write API stream is not in the expected state
    keywords:
      - 'OffsetOutOfRange'
      - 'StreamFinalizedException'
      - 'Stream is already finalized'
      - 'Stream has been finalized and cannot be appended'
      - 'The offset is beyond stream, expected offset'
      - 'Append to stream…failed with invalid offset'
      - 'Offset…is beyond the end of the stream'
      - 'The offset is within stream, expected offset'
      - 'Exceptions$StreamNotFound'
    with: ['bigquery', 'append', 'expected offset', '/streams/']
    unless:
      - 'kafka'
      - 'PERMISSION_DENIED'
      - 'RESOURCE_EXHAUSTED'
      - 'INVALID_ARGUMENT: Input schema'
      - 'NOT_FOUND: Requested entity'
    fixes:
      - text: Upgrade Beam, or launch the latest version of a Google-provided template. Check that the table was not deleted or replaced while the job ran.
      - text: If a streaming job stays stuck, start it afresh, with STORAGE_API_AT_LEAST_ONCE if duplicates are acceptable.
    link: https://cloud.google.com/bigquery/docs/write-api
    wording: recalled
    examples:
      - 'com.google.cloud.bigquery.storage.v1.Exceptions$OffsetOutOfRange: OUT_OF_RANGE: The offset is beyond stream, expected offset 120, received 180'

  - id: bigquery/backend
    role: cause
    category: platform
    action: retry
    title: BigQuery had an internal error
    keywords:
      - 'An internal error occurred and the request could not be completed'
      - 'The job encountered an internal error during execution'
      - 'The job encountered an error during execution. Retrying the job may solve'
      - 'Error encountered during execution. Retrying may solve the problem'
      - 'jobBackendError'
      - 'jobInternalError'
    fixes:
      - text: Run the job again. If it fails in the same way, check https://status.cloud.google.com and give Google Cloud support the BigQuery job's id.
    link: https://cloud.google.com/bigquery/docs/error-messages
    wording: recalled
    examples:
      - 'Error Result: The job encountered an internal error during execution and was unable to complete successfully.'
