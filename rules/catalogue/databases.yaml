# JDBC and other SQL clients, Spanner, Bigtable, Datastore, Firestore, Elasticsearch, MongoDB and Splunk.
version: 1
rules:
  - id: jdbc/auth
    role: cause
    category: permission
    action: fix-environment
    title: The database refused the login
    keywords:
      - 'password authentication failed for user'
      - 'Access denied for user'
      - 'Login failed for user'
      - 'ORA-01017: '
      - 'ORA-28000: '
      - 'ORA-28001: '
      - 'no pg_hba.conf entry for host'
      - 'pg_hba.conf rejects connection'
      - 'is not allowed to connect to this MySQL server'
      - 'IAM user authentication failed'
      - 'IAM service account authentication failed'
      - 'The server requested password-based authentication, but no password'
      - 'no password supplied'
      - 'Incorrect username or password was specified'
    extract: ['for user ["''](?P<user>[^"'']+)']
    fixes:
      - text: Check the password of {user}, and that this user may connect from the workers' addresses.
        if: user
      - text: If the secret has been rotated, relaunch with the new one. Look for a line break at its end.
    link: https://beam.apache.org/releases/javadoc/current/org/apache/beam/sdk/io/jdbc/JdbcIO.html
    wording: recalled
    examples:
      - text: 'java.sql.SQLException: Cannot create PoolableConnectionFactory (FATAL: password authentication failed for user "acme_etl")'
        values: {user: 'acme_etl'}

  - id: jdbc/privilege
    role: cause
    category: permission
    action: fix-environment
    title: The database user lacks a privilege
    keywords:
      - 'permission denied for table'
      - 'permission denied for relation'
      - 'permission denied for schema'
      - 'permission denied for sequence'
      - 'permission denied for database'
      - 'command denied to user'
      - 'permission was denied on the object'
      - 'ORA-01031: '
      - 'must be owner of table'
    fixes:
      - text: Have the database's administrator grant the job's user that privilege on the object that the message names.
    link: https://beam.apache.org/releases/javadoc/current/org/apache/beam/sdk/io/jdbc/JdbcIO.html
    wording: recalled
    examples:
      - 'org.postgresql.util.PSQLException: ERROR: permission denied for table orders'

  - id: jdbc/not-found
    role: cause
    category: config
    action: fix-environment
    title: A database, table or column does not exist
    keywords:
      - 'ERROR: relation "…" does not exist'
      - 'FATAL: database "…" does not exist'
      - 'ERROR: column…does not exist'
      - 'ERROR: schema "…" does not exist'
      - 'errors.UndefinedTable'
      - 'errors.UndefinedColumn'
      - "Unknown database '"
      - "Unknown column '…' in '"
      - "SQLSyntaxErrorException: Table…doesn't exist"
      - '(1146, "Table'
      - "Invalid object name '"
      - "Invalid column name '"
      - 'ORA-00942: '
      - 'ORA-00904: '
      - 'ORA-12514: '
      - 'ORA-12505: '
      - 'No database selected'
      - 'ORA-12514, '
      - 'ORA-12505, '
    fixes:
      - text: Check the database in the connection URL, and the schema and letter case of the name. Create the object or run the missing migration.
    link: https://beam.apache.org/releases/javadoc/current/org/apache/beam/sdk/io/jdbc/JdbcIO.html
    wording: recalled
    examples:
      - 'org.postgresql.util.PSQLException: ERROR: relation "sales.orders" does not exist'

  - id: jdbc/bad-sql
    role: cause
    category: code
    action: fix-pipeline
    title: The database rejected a SQL statement
    keywords:
      - 'You have an error in your SQL syntax'
      - 'syntax error at or near'
      - 'Incorrect syntax near'
      - 'ORA-00933: '
      - 'ORA-00911: '
      - 'ORA-00936: '
      - 'No value specified for parameter'
      - 'The column index is out of range'
      - 'Parameter index out of range'
      - "Column count doesn't match value count"
      - 'INSERT has more expressions than target columns'
      - 'but expression is of type'
      - 'was not found in this ResultSet'
      - 'No results were returned by the query'
    fixes:
      - text: Run the statement by hand. Check that there is one value, of the column's type, for each placeholder.
    link: https://beam.apache.org/releases/javadoc/current/org/apache/beam/sdk/io/jdbc/JdbcIO.html
    wording: recalled
    examples:
      - 'org.postgresql.util.PSQLException: ERROR: syntax error at or near "FORM"'

  - id: jdbc/constraint
    role: cause
    category: data
    action: fix-pipeline
    title: A row breaks a constraint in the database
    keywords:
      - 'duplicate key value violates unique constraint'
      - "Duplicate entry '…' for key"
      - 'violates foreign key constraint'
      - 'violates not-null constraint'
      - 'violates check constraint'
      - 'a foreign key constraint fails'
      - 'SQLIntegrityConstraintViolationException'
      - 'Violation of PRIMARY KEY constraint'
      - 'Violation of UNIQUE KEY constraint'
      - 'Cannot insert duplicate key'
      - 'Cannot insert the value NULL into column'
      - 'ORA-00001: '
      - 'ORA-01400: '
      - 'ORA-02291: '
      - 'command cannot affect row a second time'
    fixes:
      - text: Dataflow may write a row more than once, so use an upsert (ON CONFLICT, ON DUPLICATE KEY, MERGE).
      - text: Write parent rows first (Wait.on), and send rows that lack required values to a dead-letter output.
        unless: template
      - text: Load parent tables first, and fill in required values at the source.
        if: template
    link: https://beam.apache.org/releases/javadoc/current/org/apache/beam/sdk/io/jdbc/JdbcIO.html
    wording: recalled
    examples:
      - 'org.postgresql.util.PSQLException: ERROR: duplicate key value violates unique constraint "orders_pkey"'

  - id: jdbc/bad-value
    role: cause
    category: data
    action: fix-pipeline
    title: A value does not fit its database column
    keywords:
      - 'value too long for type'
      - 'Data too long for column'
      - 'Data truncation:'
      - 'Data truncated for column'
      - 'String or binary data would be truncated'
      - 'invalid input syntax for'
      - 'Incorrect string value:'
      - 'Incorrect datetime value'
      - 'Incorrect integer value'
      - 'Out of range value for column'
      - 'numeric field overflow'
      - 'invalid byte sequence for encoding'
      - 'ORA-12899: '
      - 'ORA-01722: '
      - 'ORA-01438: '
      - 'Zero date value prohibited'
      - 'can not be represented as java.sql.'
      - 'Packet for query is too large'
    fixes:
      - text: Convert or trim the value before the write, or widen the column. Send rows that still do not fit to a dead-letter output.
    link: https://beam.apache.org/releases/javadoc/current/org/apache/beam/sdk/io/jdbc/JdbcIO.html
    wording: recalled
    examples:
      - 'org.postgresql.util.PSQLException: ERROR: value too long for type character varying(20)'

  - id: jdbc/connections
    role: cause
    category: quota
    action: fix-pipeline
    title: The database has no connections left
    keywords:
      - 'too many clients already'
      - 'remaining connection slots are reserved'
      - 'Too many connections'
      - "has exceeded the 'max_user_connections' resource"
      - "more than 'max_user_connections' active connections"
      - 'ORA-00018: '
      - 'ORA-00020: '
      - 'ORA-12516: '
      - 'ORA-12519: '
    fixes:
      - text: Each worker thread may hold a connection. Share one small pool for each worker (withMaxConnections), and lower {option:max_num_workers}.
        unless: template
      - text: Lower {option:max_num_workers}, and the template's maxConnections or numPartitions if it has one.
        if: template
      - text: Or raise the database's max_connections.
    link: https://beam.apache.org/releases/javadoc/current/org/apache/beam/sdk/io/jdbc/JdbcIO.html
    wording: recalled
    examples:
      - 'org.postgresql.util.PSQLException: FATAL: sorry, too many clients already'

  - id: jdbc/locks
    role: cause
    category: stall
    action: fix-pipeline
    title: Writes are waiting for each other's locks in the database
    keywords:
      - 'Deadlock found when trying to get lock'
      - 'ERROR: deadlock detected'
      - 'errors.DeadlockDetected'
      - 'Lock wait timeout exceeded'
      - 'chosen as the deadlock victim'
      - 'ORA-00060: '
      - 'could not serialize access due to'
      - 'canceling statement due to lock timeout'
    fixes:
      - text: Group rows by key so that one worker writes each, use smaller batches, and retry on deadlock (withRetryStrategy).
        unless: template
      - text: Lower {option:max_num_workers}, so that fewer writers compete for the same rows.
        if: template
    link: https://beam.apache.org/releases/javadoc/current/org/apache/beam/sdk/io/jdbc/JdbcIO.html
    wording: recalled
    examples:
      - 'java.sql.BatchUpdateException: Deadlock found when trying to get lock; try restarting transaction'

  - id: jdbc/query-cancelled
    role: cause
    category: stall
    action: fix-pipeline
    title: The database cancelled a query that ran too long
    keywords:
      - 'canceling statement due to statement timeout'
      - 'canceling statement due to conflict with recovery'
      - 'maximum statement execution time exceeded'
      - 'ORA-01555: '
      - 'terminating connection due to idle-in-transaction timeout'
    fixes:
      - text: Split the read into short queries with readWithPartitions on an indexed column, or raise the database's limit for the job's user.
    link: https://beam.apache.org/releases/javadoc/current/org/apache/beam/sdk/io/jdbc/JdbcIO.html
    wording: recalled
    examples:
      - 'org.postgresql.util.PSQLException: ERROR: canceling statement due to statement timeout'

  - id: jdbc/connection-lost
    role: cause
    category: network
    action: retry
    title: The database closed the connection
    keywords:
      - 'An I/O error occurred while sending to the backend'
      - 'server closed the connection unexpectedly'
      - 'terminating connection due to administrator command'
      - 'MySQL server has gone away'
      - 'Lost connection to MySQL server'
      - 'SSL connection has been closed unexpectedly'
      - 'SSL SYSCALL error: EOF detected'
      - 'No more data to read from socket'
      - 'ORA-03113: '
      - 'the database system is shutting down'
      - 'the database system is starting up'
    fixes:
      - text: Check whether the database restarted or failed over, then run the job again.
      - text: If it recurs, have the pool test connections before use and retire them sooner than the server or a NAT does.
    link: https://beam.apache.org/releases/javadoc/current/org/apache/beam/sdk/io/jdbc/JdbcIO.html
    wording: recalled
    examples:
      - 'org.postgresql.util.PSQLException: An I/O error occurred while sending to the backend.'

  - id: jdbc/instance-name
    role: cause
    category: config
    action: fix-pipeline
    title: The Cloud SQL instance is named or addressed wrongly
    keywords:
      - 'Cloud SQL connection name is invalid'
      - 'Arg `instance_connection_string` must have format'
      - 'Cloud SQL instance does not have any IP addresses matching preference'
      - 'The region specified for the Cloud SQL instance is incorrect'
      - 'Provided region was mismatched'
      - 'cloudSqlInstance property not set'
    fixes:
      - text: Use the connection name, PROJECT:REGION:INSTANCE, and an IP type that the instance has.
        command: gcloud sql instances list --project={project} --format='table(connectionName,ipAddresses[].type)'
    link: https://cloud.google.com/sql/docs/postgres/connect-connectors
    wording: recalled
    examples:
      - 'java.lang.IllegalArgumentException: [acme-db] Cloud SQL connection name is invalid, expected string in the form of "<PROJECT_ID>:<REGION_ID>:<INSTANCE_ID>".'

  - id: spanner/deadline
    role: cause
    category: stall
    action: fix-pipeline
    title: Spanner did not answer in time
    keywords: ['SpannerException: DEADLINE_EXCEEDED']
    fixes:
      - text: Check the instance's CPU and lock waits. Add compute capacity, or lower {option:max_num_workers}.
      - text: Write smaller batches, and read with partitioned queries that use an index.
    link: https://cloud.google.com/spanner/docs/deadline-exceeded
    wording: seen
    examples:
      - 'com.google.cloud.spanner.SpannerException: DEADLINE_EXCEEDED: deadline exceeded after 119.9s'

  - id: spanner/mutation
    role: cause
    category: data
    action: investigate
    title: Spanner refused a group of mutations
    layer: fallback
    keywords: ['Failed to write the mutation group']
    fixes:
      - text: The status after this line gives the reason. To let the other rows through, set FailureMode.REPORT_FAILURES and keep getFailedMutations.
    link: https://beam.apache.org/releases/javadoc/current/org/apache/beam/sdk/io/gcp/spanner/SpannerIO.html
    wording: seen
    examples:
      - 'Failed to write the mutation group: MutationGroup'

  - id: spanner/not-found
    role: cause
    category: config
    action: fix-environment
    title: A Spanner instance, database or table does not exist
    keywords:
      - 'Instance not found: projects/'
      - 'Database not found: projects/'
      - 'DatabaseNotFoundException'
      - 'InstanceNotFoundException: NOT_FOUND'
      - 'NOT_FOUND: Table not found'
      - 'INVALID_ARGUMENT: Table not found'
      - 'Column not found in table'
      - '404 Table not found'
      - 'Table-valued function not found: READ_'
      - 'Change stream…does not exist'
    fixes:
      - text: Check the project, instance and database, and apply the schema before the job starts.
        command: gcloud spanner databases ddl describe {database} --instance={instance} --project={instance_project}
    link: https://beam.apache.org/releases/javadoc/current/org/apache/beam/sdk/io/gcp/spanner/SpannerIO.html
    wording: recalled
    examples:
      - 'com.google.cloud.spanner.SpannerException: NOT_FOUND: Database not found: projects/acme-prod/instances/main/databases/orders'

  - id: spanner/too-many-mutations
    role: cause
    category: data
    action: fix-pipeline
    title: A Spanner commit or value is too large
    keywords:
      - 'The transaction contains too many mutations'
      - 'transaction exceeds the maximum total bytes-size'
      - 'exceeds the maximum size limit for this column'
      - 'New value exceeds the maximum size limit'
    fixes:
      - text: Lower withMaxNumMutations and withBatchSizeBytes (max_number_cells and max_batch_size_bytes in Python). Every column and index entry counts.
        unless: template
      - text: Every column and index entry counts. Lower the template's batch parameter (maxNumRows or batchSizeForSpannerMutations), or create the indexes after the load.
        if: template
      - text: If one value is too long, trim it or widen the column.
    link: https://cloud.google.com/spanner/quotas
    wording: seen
    examples:
      - 'INVALID_ARGUMENT: The transaction contains too many mutations.'

  - id: spanner/bad-row
    role: cause
    category: data
    action: fix-pipeline
    title: A row breaks a rule of the Spanner table
    keywords:
      - 'Row […] in table …already exists'
      - 'Parent row for row…is missing'
      - 'Row […] in table …is missing'
      - 'must not be NULL in table'
      - 'Invalid value for column…in table'
      - 'does not specify a non-null value for…NOT NULL column'
      - 'Unique index violation on index'
      - 'Found uniqueness violation on index'
      - 'Foreign key constraint…is violated on table'
      - 'Check constraint…is violated for key'
      - 'Cannot write timestamps in the future'
      - 'Cannot specify a null value for column'
    fixes:
      - text: Use insertOrUpdate, since Dataflow may write a row twice, and write parent tables first (Wait.on).
        unless: template
      - text: Load parent tables first, and remove duplicate keys from the input.
        if: template
      - text: Convert values to the column's type, and keep refused rows with FailureMode.REPORT_FAILURES.
    link: https://beam.apache.org/releases/javadoc/current/org/apache/beam/sdk/io/gcp/spanner/SpannerIO.html
    wording: recalled
    examples:
      - 'com.google.cloud.spanner.SpannerException: ALREADY_EXISTS: Row [1042] in table Orders already exists'

  - id: spanner/not-partitionable
    role: cause
    category: code
    action: fix-pipeline
    title: The Spanner query cannot be read in parallel
    keywords: ['Query is not root partitionable', 'not root-partitionable']
    fixes:
      - text: Remove ORDER BY, aggregates and joins from the query and do them in the pipeline, or read it with withBatching(false).
        unless: template
      - text: Remove ORDER BY, aggregates and joins from the query, and do them in the destination.
        if: template
    link: https://cloud.google.com/spanner/docs/reads
    wording: recalled
    examples:
      - 'INVALID_ARGUMENT: Query is not root partitionable since it does not have a DistributedUnion at the root.'

  - id: spanner/too-old
    role: cause
    category: config
    action: fix-pipeline
    title: Spanner no longer keeps data for the time being read
    keywords:
      - 'Specified start_timestamp is too far in the past'
      - 'exceeded the maximum timestamp staleness'
      - 'Read-only transaction timestamp…too old'
      - 'Specified start_timestamp is too far in the future'
    fixes:
      - text: 'Start from a time within the retention period, or lengthen that: retention_period for a change stream, version_retention_period for a long read.'
    link: https://cloud.google.com/spanner/docs/change-streams
    wording: recalled
    examples:
      - 'OUT_OF_RANGE: Specified start_timestamp is too far in the past: 2026-01-01T00:00:00Z.'

  - id: spanner/sessions
    role: cause
    category: resource
    action: fix-pipeline
    title: The Spanner client has run out of sessions
    keywords:
      - 'No session available in the pool'
      - 'Timed out after waiting…for acquiring session'
      - 'Too many active sessions in database'
      - 'LeakedSessionException'
    fixes:
      - text: Share one client for each worker, and close every result set and transaction.
    link: https://cloud.google.com/spanner/docs/sessions
    wording: recalled
    examples:
      - 'com.google.cloud.spanner.SpannerException: RESOURCE_EXHAUSTED: No session available in the pool.'

  - id: bigtable/mutation
    role: symptom
    category: data
    action: investigate
    title: Bigtable refused a write
    keywords:
      - 'Error mutating row'
      - 'errors occurred writing to Bigtable'
      - 'RetriesExhaustedWithDetailsException'
      - 'MutateRowsException'
      - 'Batching finished with…failed to apply'
      - 'Failed to write a batch of…records'
    fixes:
      - text: Read the status that follows. For timeouts, check the cluster's CPU, and add nodes or lower {option:max_num_workers}.
    link: https://docs.cloud.google.com/dataflow/docs/guides/write-to-bigtable
    wording: seen
    examples:
      - 'At least 1 errors occurred writing to Bigtable. First 1 errors added to suppressed list.'

  - id: bigtable/not-found
    role: cause
    category: config
    action: fix-environment
    title: A Bigtable table or column family does not exist
    keywords:
      - 'Requested column family not found'
      - 'NoSuchColumnFamilyException'
      - 'hbase.TableNotFoundException'
      - 'Table not found: projects/…/instances/'
      - 'Not found: projects/…/instances/…/tables/'
      - 'Failed to read: projects/…/tables/…not found'
      - 'No app profile found'
    explains: ['spanner/not-found']
    fixes:
      - text: Create the table and its column families before the job starts; the connector does not. This lists the tables; add the name of one to list its families.
        command: cbt -project {instance_project} -instance {instance} ls
    link: https://docs.cloud.google.com/dataflow/docs/guides/write-to-bigtable
    wording: recalled
    examples:
      - "io.grpc.StatusRuntimeException: NOT_FOUND: Error while mutating the row 'k1': Requested column family not found."

  - id: bigtable/too-large
    role: cause
    category: data
    action: fix-pipeline
    title: A Bigtable row or mutation is over a size limit
    keywords:
      - 'exceeds the limit of 256MiB'
      - 'Read returned…from row…which exceeds the limit'
      - 'Too many mutations'
      - 'exceeds the maximum number of mutations'
      - 'Row keys must be…at most 4096'
      - 'KeyValue size too large'
    unless: ['The transaction contains']
    fixes:
      - text: For reads, add a filter that takes only the latest version and the columns needed. This shows each column family's garbage collection policy; a stricter one would shrink the row, but deletes cells for good.
        command: cbt -project {instance_project} -instance {instance} ls {bigtable_table}
      - text: For writes, spread the data over more rows.
    link: https://cloud.google.com/bigtable/quotas
    wording: seen
    examples:
      - "FAILED_PRECONDITION: Error while reading table 'acme-events': Read returned 300MiB from row 'shop-12' which exceeds the limit of 256MiB."

  - id: bigtable/bad-mutation
    role: cause
    category: data
    action: fix-pipeline
    title: A Bigtable mutation is malformed
    keywords:
      - 'Row keys must be non-empty'
      - 'Timestamp granularity mismatch'
      - 'No mutations provided'
      - 'Row length is 0'
      - 'No columns to insert'
    fixes:
      - text: Filter out records with an empty key or no cells. Cell time stamps are in microseconds and must be a multiple of 1,000.
    link: https://docs.cloud.google.com/dataflow/docs/guides/write-to-bigtable
    wording: recalled
    examples:
      - 'INVALID_ARGUMENT: Row keys must be non-empty'

  - id: datastore/contention
    role: cause
    category: data
    action: fix-pipeline
    title: Too many writes go to the same entities
    keywords:
      - 'too much contention on these datastore entities'
      - 'Too much contention on these documents'
      - 'Aborted due to cross-transaction contention'
      - 'exceeded their maximum bandwidth for writes'
    fixes:
      - text: Combine updates for each key before the write, avoid sequential keys, and lower {option:max_num_workers}.
    link: https://cloud.google.com/datastore/docs/best-practices
    wording: recalled
    examples:
      - 'ABORTED: too much contention on these datastore entities. please try again.'

  - id: datastore/bad-entity
    role: cause
    category: data
    action: fix-pipeline
    title: Datastore or Firestore refused an entity
    keywords:
      - 'is longer than 1500 bytes'
      - 'is longer than 1048487 bytes'
      - 'entity is too big'
      - 'exceeds the maximum allowed size of 1,048,576 bytes'
      - 'Too many indexed properties'
      - 'too many index entries for entity'
      - 'may not contain multiple mutations affecting the same entity'
      - 'cannot write more than 500 entities in a single call'
      - 'maximum 500 writes allowed per request'
      - 'must have complete keys'
      - 'Key path element must not be incomplete'
      - 'cannot insert then insert an entity in the same request'
    fixes:
      - text: Exclude long values from indexes, keep each entity under 1 MiB, and give each a complete key that occurs once in a batch.
    link: https://cloud.google.com/datastore/docs/concepts/limits
    wording: recalled
    examples:
      - 'INVALID_ARGUMENT: The value of property "notes" is longer than 1500 bytes.'

  - id: datastore/no-index
    role: cause
    category: config
    action: fix-environment
    title: A Datastore or Firestore query needs an index
    keywords: ['no matching index found', 'The query requires an index', 'The query requires a COLLECTION']
    fixes:
      - text: For Datastore, add the index that the message recommends to index.yaml and create it.
        command: gcloud datastore indexes create index.yaml --project={project}
      - text: For Firestore, open the link in the message, or create the index with one --field-config for each field.
        command: gcloud firestore indexes composite create --project={project} --collection-group=COLLECTION --field-config=field-path=FIELD,order=ascending --field-config=field-path=NEXT_FIELD,order=ascending
      - text: Wait until the index is ready, and run the job again.
    link: https://cloud.google.com/datastore/docs/concepts/indexes
    wording: recalled
    examples:
      - 'FAILED_PRECONDITION: no matching index found. recommended index is: - kind: Order'

  - id: datastore/wrong-database
    role: cause
    category: config
    action: fix-environment
    title: The Firestore database is missing or in another mode
    keywords:
      - 'API is not available for Firestore in Datastore Mode'
      - 'API is not available for Datastore Mode projects'
      - 'The database (default) does not exist for project'
      - 'does not contain an active Cloud Datastore or Cloud Firestore database'
    fixes:
      - text: Check the project and the database's id, and use the connector for its mode.
        command: gcloud firestore databases list --project={project}
    link: https://cloud.google.com/datastore/docs/firestore-or-datastore
    wording: recalled
    examples:
      - 'NOT_FOUND: The database (default) does not exist for project acme-prod'

  - id: elasticsearch/version
    role: cause
    category: dependency
    action: fix-pipeline
    title: The connector does not support this Elasticsearch version
    keywords:
      - 'The Elasticsearch version to connect to is'
      - 'ElasticsearchIO is only compatible with'
      - 'UnsupportedProductError'
      - 'Invalid or missing build flavor'
      - 'contains an unknown parameter [_type]'
    fixes:
      - text: Use a Beam release, template or client that supports the cluster's major version.
    link: https://beam.apache.org/releases/javadoc/current/org/apache/beam/sdk/io/elasticsearch/ElasticsearchIO.html
    wording: seen
    examples:
      - 'java.lang.IllegalArgumentException: The Elasticsearch version to connect to is 9.x. This version of the ElasticsearchIO is only compatible with Elasticsearch v8.x and v7.x'

  - id: elasticsearch/failed
    role: symptom
    category: network
    action: investigate
    title: A request to Elasticsearch failed
    keywords: ['Cannot get Elasticsearch version', 'Error writing to Elasticsearch', 'Error writing to ES after']
    fixes:
      - text: Read the reason that follows. If there is none, check the URL, the login and the route from the workers.
    link: https://beam.apache.org/releases/javadoc/current/org/apache/beam/sdk/io/elasticsearch/ElasticsearchIO.html
    wording: seen
    examples:
      - 'Cannot get Elasticsearch version'

  - id: elasticsearch/mapping
    role: cause
    category: data
    action: fix-pipeline
    title: A document does not fit the Elasticsearch index
    keywords:
      - 'mapper_parsing_exception'
      - 'document_parsing_exception'
      - 'strict_dynamic_mapping_exception'
      - 'Limit of total fields'
      - 'version_conflict_engine_exception'
      - 'Document contains at least one immense term'
      - 'document_missing_exception'
    fixes:
      - text: Convert the field that the message names, or change the mapping. To keep going, use withThrowWriteErrors(false) and keep the failed documents.
        unless: template
      - text: Convert the field that the message names in a UDF, or change the index's mapping.
        if: template
    link: https://beam.apache.org/releases/javadoc/current/org/apache/beam/sdk/io/elasticsearch/ElasticsearchIO.html
    wording: recalled
    examples:
      - 'Error writing to Elasticsearch, some elements could not be inserted: Document id 17: failed to parse field [qty] of type [long] (mapper_parsing_exception)'

  - id: elasticsearch/overloaded
    role: cause
    category: quota
    action: fix-pipeline
    title: Elasticsearch is refusing more work
    keywords:
      - 'es_rejected_execution_exception'
      - 'circuit_breaking_exception'
      - 'rejected execution of coordinating operation'
    fixes:
      - text: Lower the batch size and {option:max_num_workers}, set withRetryConfiguration, or enlarge the cluster.
        unless: template
      - text: Lower batchSize and {option:max_num_workers}, set maxRetryAttempts and maxRetryDuration, or enlarge the cluster.
        if: template
    link: https://beam.apache.org/releases/javadoc/current/org/apache/beam/sdk/io/elasticsearch/ElasticsearchIO.html
    wording: recalled
    examples:
      - 'HTTP/1.1 429 Too Many Requests {"error":{"type":"es_rejected_execution_exception"}}'

  - id: elasticsearch/no-index
    role: cause
    category: config
    action: fix-environment
    title: An Elasticsearch index does not exist
    keywords: ['index_not_found_exception', 'invalid_index_name_exception']
    fixes:
      - text: Create the index, or correct its name, which must be in lower case.
    link: https://beam.apache.org/releases/javadoc/current/org/apache/beam/sdk/io/elasticsearch/ElasticsearchIO.html
    wording: recalled
    examples:
      - '{"error":{"type":"index_not_found_exception","reason":"no such index [acme-orders]"},"status":404}'

  - id: elasticsearch/auth
    role: cause
    category: permission
    action: fix-environment
    title: Elasticsearch refused the login or the access
    keywords:
      - 'security_exception'
      - 'missing authentication credentials for REST request'
      - 'unable to authenticate user'
    fixes:
      - text: Check the API key or password, and that its role may write to the index and monitor the cluster.
    link: https://beam.apache.org/releases/javadoc/current/org/apache/beam/sdk/io/elasticsearch/ElasticsearchIO.html
    wording: recalled
    examples:
      - '{"error":{"type":"security_exception","reason":"unable to authenticate user [acme_etl] for REST request [/]"},"status":401}'

  - id: mongodb/unreachable
    role: cause
    category: network
    action: fix-environment
    title: MongoDB cannot be reached
    keywords:
      - 'MongoTimeoutException'
      - 'ServerSelectionTimeoutError'
      - 'MongoSocketOpenException'
      - 'while waiting for a server that matches'
      - 'No replica set members found yet'
      - 'Unable to look up SRV record'
      - 'Failed looking up SRV record'
    unless: ['MongoSecurityException']
    fixes:
      - text: Allow the workers' addresses in MongoDB's IP access list or firewall (Cloud NAT gives them a fixed one), and check that they can resolve every member's name.
    link: https://www.mongodb.com/docs/atlas/troubleshoot-connection/
    wording: recalled
    examples:
      - 'com.mongodb.MongoTimeoutException: Timed out after 30000 ms while waiting to connect.'

  - id: mongodb/auth
    role: cause
    category: permission
    action: fix-environment
    title: MongoDB refused the login or the access
    keywords:
      - 'MongoSecurityException'
      - 'Exception authenticating MongoCredential'
      - 'not authorized on…to execute command'
      - 'bad auth : '
      - 'OperationFailure: Authentication failed'
      - 'error 18 (AuthenticationFailed)'
      - 'error 13 (Unauthorized)'
      - 'user is not allowed to do action'
    fixes:
      - text: Check the user, the password (percent-encoded in the URI) and authSource. To split a read, the user needs splitVector, or use the bucketAuto option.
    link: https://www.mongodb.com/docs/manual/core/authentication/
    wording: recalled
    examples:
      - "com.mongodb.MongoSecurityException: Exception authenticating MongoCredential{mechanism=SCRAM-SHA-256, userName='acme_etl'}"

  - id: mongodb/bad-document
    role: cause
    category: data
    action: fix-pipeline
    title: MongoDB refused a document
    keywords:
      - 'E11000 duplicate key error'
      - 'BsonMaximumSizeExceededException'
      - 'DocumentTooLarge'
      - 'Document failed validation'
      - 'BSONObjectTooLarge'
    fixes:
      - text: Write with upserts, since Dataflow may write a document twice, and send documents that are invalid or over 16 MB to a dead-letter output.
    link: https://www.mongodb.com/docs/manual/reference/limits/
    wording: recalled
    examples:
      - 'com.mongodb.MongoBulkWriteException: E11000 duplicate key error collection: acme.orders index: _id_'

  - id: mongodb/cursor
    role: cause
    category: stall
    action: fix-pipeline
    title: A MongoDB cursor expired during a slow read
    keywords: ['MongoCursorNotFoundException', 'CursorNotFound']
    fixes:
      - text: Read in more splits, and put a Reshuffle straight after the read so that slow steps do not leave the cursor idle.
        unless: template
      - text: Read less in one job, with the template's filter parameter, or raise the server's cursorTimeoutMillis.
        if: template
    link: https://www.mongodb.com/docs/manual/reference/method/cursor.noCursorTimeout/
    wording: recalled
    examples:
      - 'pymongo.errors.CursorNotFound: cursor id 4242 not found'

  - id: splunk/write
    role: symptom
    category: network
    action: investigate
    title: Events could not be sent to Splunk
    keywords: ['Error writing to Splunk']
    fixes:
      - text: Read the status that follows. Check the collector's URL, token and certificate, then replay the dead-letter topic.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided/pubsub-to-splunk
    wording: seen
    examples:
      - 'Error writing to Splunk.'

  - id: splunk/token
    role: cause
    category: permission
    action: fix-environment
    title: Splunk refused the event collector's token
    keywords:
      - '"text":"Invalid token"'
      - '"text":"Token disabled"'
      - '"text":"Token is required"'
      - '"text":"Invalid authorization"'
    fixes:
      - text: Enable the token in Splunk, or relaunch with the right one, then replay the dead-letter topic.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided/pubsub-to-splunk
    wording: recalled
    examples:
      - 'Error writing to Splunk. StatusCode: 403, content: {"text":"Invalid token","code":4}'
