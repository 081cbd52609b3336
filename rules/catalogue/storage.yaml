# Cloud Storage, and the file formats that are read from it. Access denials are in iam.yaml.
version: 1
rules:
  - id: data/no-input
    role: cause
    category: config
    action: fix-environment
    title: No file matches the input pattern
    keywords:
      - 'No files found based on the file pattern'
      - 'No files matched spec'
      - 'No files matching'
      - 'No files found for'
      - 'Unable to find any files matching'
      - 'No files found matching'
      - 'Empty match for pattern'
      - 'Found no files that match'
      - 'Input path does not exist'
      - 'Not found: URI gs://'
      - 'Not found: Uris gs://'
    extract: ['(?:file pattern|matched spec:|files matching(?: pattern)?|match for pattern|files that match) [''"]?(?P<pattern>[^\s''"]*[^\s''".])']
    fixes:
      - text: Check the pattern. A single * does not cross a /, and a folder needs /* after it.
        command: gcloud storage ls {pattern}
      - text: If another job writes the files, wait for it. Workers cannot see paths on the machine that launched the job.
    link: https://docs.cloud.google.com/dataflow/docs/guides/read-from-cloud-storage
    wording: seen
    examples:
      - text: 'OSError: No files found based on the file pattern gs://acme-in/orders/*.csv'
        values: {pattern: 'gs://acme-in/orders/*.csv'}

  - id: gcs/no-object
    role: cause
    category: config
    action: fix-environment
    title: A Cloud Storage object does not exist
    keywords:
      - 'No such object:'
      - "Item not found: 'gs://"
      - 'FileNotFoundException: gs://'
      - 'FileNotFoundException: File not found: gs://'
      - 'Not found: gs://'
      - "storage: object doesn't exist"
    unless: ['pipeline.pb']
    extract: ['No such object: (?P<object>[^\s"'',]*[^\s"'',.:])']
    fixes:
      - text: Check the name, and that nothing has deleted the object.
        command: gcloud storage ls gs://{object}
        if: object
      - text: If it is a temporary or staged file, give each job its own {option:temp_location}, in a bucket with no lifecycle rule that deletes it.
      - text: If it was there when the job started, something deleted or replaced it since. Write new data under new names.
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors
    wording: seen
    examples:
      - text: '404 No such object: acme-in/rates/2026-03.json'
        values: {object: 'acme-in/rates/2026-03.json'}

  - id: gcs/opened-as-local
    role: cause
    category: code
    action: fix-pipeline
    title: A gs:// path was opened as a local file
    unless: ['keystore', 'truststore']
    keywords:
      - "No such file or directory: 'gs:/"
      - "No such file or directory: u'gs:/"
      - 'FileNotFoundException: gs:/…(No such file or directory)'
      - 'NoSuchFileException: gs:/'
      - 'open gs://…no such file or directory'
    explains: ['gcs/no-object']
    fixes:
      - text: Ordinary file functions cannot read Cloud Storage. At {frame}, open the path with Beam's FileSystems, or download it to the worker first.
        if: frame
      - text: Ordinary file functions cannot read Cloud Storage. Open the path with Beam's FileSystems, or download it to the worker first.
        unless: frame
      - text: If the code already does so, check that the object exists.
        command: gcloud storage ls {gcs_path}
    link: https://docs.cloud.google.com/dataflow/docs/guides/read-from-cloud-storage
    wording: recalled
    examples:
      - text: "FileNotFoundError: [Errno 2] No such file or directory: 'gs://acme-in/rates.json'"
        values: {gcs_path: 'gs://acme-in/rates.json'}

  - id: gcs/shared-temp
    role: cause
    category: config
    action: fix-pipeline
    title: A file sink's temporary files have gone
    layer: fallback
    keywords: ['PreFinalize failed', 'Unable to expand file pattern', 'src and dst files do not exist']
    fixes:
      - text: Give each job its own {option:temp_location} and output prefix, and make sure that no lifecycle rule or clean-up deletes files there while it runs.
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors
    wording: seen
    examples:
      - 'Workflow failed. Causes: PreFinalize failed.'

  - id: gcs/no-bucket
    role: cause
    category: config
    action: fix-environment
    title: A Cloud Storage bucket does not exist
    keywords:
      - 'The specified bucket does not exist'
      - "storage: bucket doesn't exist"
      - 'NoSuchBucket'
      - 'BucketNotFoundException'
    explains: ['gcs/no-object', 'data/no-input']
    fixes:
      - text: Check the name, and create the bucket if it is missing.
        command: gcloud storage buckets describe gs://{bucket}
    link: https://cloud.google.com/storage/docs/troubleshooting
    wording: seen
    examples:
      - text: '404 GET https://storage.googleapis.com/storage/v1/b/acme-outt/o: The specified bucket does not exist.'
        values: {bucket: 'acme-outt'}

  - id: gcs/bad-path
    role: cause
    category: config
    action: fix-pipeline
    title: A Cloud Storage path is malformed
    keywords:
      - 'GCS path must be in the form gs://'
      - 'Invalid bucket name'
      - 'Bucket names must start and end with a number or letter'
      - 'Invalid GCS URI'
      - 'URI pattern must be gs://bucket/object'
      - 'GCS object names must not contain'
      - 'The specified object name is not valid'
      - 'The maximum object length is 1024'
      - 'Illegal char <*> at index'
      - 'Illegal char <:> at index'
      - 'Expected the path to be a directory, but had'
      - 'Expected the path is a directory, but had'
    fixes:
      - text: Write the path as gs://BUCKET/NAME; a bucket alone needs a folder or object name after it. Look for an empty variable, stray quotes or a line break.
    link: https://cloud.google.com/storage/docs/troubleshooting
    wording: seen
    examples:
      - 'ValueError: GCS path must be in the form gs://<bucket>/<object>.'

  - id: gcs/retention
    role: cause
    category: config
    action: fix-pipeline
    title: The bucket does not let files be deleted or replaced
    keywords:
      - "is subject to bucket's retention policy"
      - 'retentionPolicyNotMet'
      - 'is under active Temporary hold'
      - 'is under active Event-Based hold'
      - "subject to bucket's retention"
    fixes:
      - text: Beam writes temporary files and then renames them. Put {option:temp_location} and the sink's temporary folder in a bucket with no retention policy or holds.
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors
    wording: seen
    examples:
      - "403 Object 'acme-archive/tmp/part-0' is subject to bucket's retention policy and cannot be deleted or overwritten until 2027-01-01"

  - id: gcs/rename
    role: symptom
    category: permission
    action: investigate
    title: Output files could not be moved into place
    keywords:
      - 'Unable to rename "gs://'
      - 'Unable to rename output files'
      - 'Encountered exceptions in finalize_write'
      - 'Error executing batch GCS request'
      - 'Error completing file copies with retries'
      - 'Unable to move gs://'
    fixes:
      - text: Check that the worker's account may create and delete objects in the bucket, and that it has no retention policy.
        command: gcloud storage buckets describe gs://{bucket}
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors
    wording: seen
    examples:
      - text: 'Unable to rename "gs://acme-out/tmp/part-0" to "gs://acme-out/orders-00000".'
        values: {bucket: 'acme-out'}

  - id: gcs/match-failed
    role: symptom
    category: config
    action: investigate
    title: A file pattern could not be listed
    keywords: ['Match operation failed', 'Error matching file spec']
    fixes:
      - text: List the path yourself, as the worker's account if you can.
        command: gcloud storage ls {gcs_path}
    link: https://docs.cloud.google.com/dataflow/docs/guides/read-from-cloud-storage
    wording: recalled
    examples:
      - 'BeamIOError: Match operation failed with exceptions'

  - id: gcs/requester-pays
    role: cause
    category: config
    action: fix-pipeline
    title: The bucket bills its readers and no project was named
    keywords: ['requester pays bucket but no user project provided', 'UserProjectMissing']
    fixes:
      - text: Read it with a client that names a billing project, or copy the files to a bucket of your own first.
        command: gcloud storage cp --no-clobber --billing-project={project} {gcs_path} gs://YOUR_BUCKET/
    link: https://cloud.google.com/storage/docs/requester-pays
    wording: recalled
    examples:
      - '400 Bucket is a requester pays bucket but no user project provided.'

  - id: gcs/rate-limit
    role: cause
    category: quota
    action: fix-pipeline
    title: Cloud Storage is being written to too quickly
    keywords:
      - 'exceeded the rate limit for object mutation operations'
      - 'The rate of change requests to the object'
      - 'exceeded the rate limit for creating and deleting buckets'
      - 'The total number of changes to the object…exceeds the rate limit'
      - 'Please reduce your request rate'
    explains: ['quota/api-generic', 'quota/pubsub']
    fixes:
      - text: An object can be written once a second. Give each window, shard or element its own name, and write fewer, larger files.
    link: https://cloud.google.com/storage/docs/request-rate
    wording: recalled
    examples:
      - '429 The object acme-out/status.json exceeded the rate limit for object mutation operations (create, update, and delete).'

  - id: gcs/changed-object
    role: cause
    category: data
    action: retry
    title: A file changed while it was being read
    keywords:
      - 'Checksum mismatch while downloading'
    explains: ['gcs/no-object']
    fixes:
      - text: Let whatever writes the input finish, then run the job again. Write new data under new names.
      - text: This may be Beam's issue 32169, which corrupts reads. Upgrade to 2.59, or install google-cloud-storage 2.18.2 or later.
        sdk: python
        from: '2.53'
        fixed: '2.59'
        if: sdk_version
    link: https://docs.cloud.google.com/dataflow/docs/guides/read-from-cloud-storage
    wording: recalled
    examples:
      - 'Checksum mismatch while downloading: https://storage.googleapis.com/download/storage/v1/b/acme-in/o/a.csv'
    counter_examples:
      - {text: 'java.io.FileNotFoundException: Item not found: ''gs://acme-in/a.csv''. Note, it is possible that the live version is still available but the requested generation is deleted.', why: the client adds that note for any missing file}

  - id: gcs/upload-lost
    role: cause
    category: platform
    action: retry
    title: An upload to Cloud Storage was broken off
    keywords:
      - '410 Gone…Backend Error'
      - '410 Gone…backendError'
      - "Upload failed for 'gs://…410 Gone"
      - '410 Gone…/upload/storage/'
      - 'We encountered an internal error. Please try again'
    fixes:
      - text: Run the job again; Dataflow normally retries this by itself. If it recurs, write more and smaller shards, so that each upload is short.
    link: https://cloud.google.com/storage/docs/troubleshooting
    wording: recalled
    examples:
      - 'java.io.IOException: GoogleJsonResponseException: 410 Gone {"code":503,"errors":[{"message":"Backend Error"}]}'

  - id: files/sink-settings
    role: cause
    category: code
    action: fix-pipeline
    title: A file sink's settings do not suit its input
    keywords:
      - 'Must use windowed writes when applying WriteFiles to an unbounded PCollection'
      - 'When applying WriteFiles to an unbounded PCollection, must specify number of output shards'
      - 'must specify number of output shards explicitly'
      - 'Filename policy must generate unique filenames'
      - 'When using windowed writes, must specify number of output shards'
      - "doesn't support windowed writes"
    fixes:
      - text: For a stream, window the input and set withWindowedWrites and withNumShards. File names must include the window, the pane and the shard.
    link: https://docs.cloud.google.com/dataflow/docs/guides/write-to-cloud-storage
    wording: seen
    examples:
      - 'java.lang.IllegalArgumentException: Must use windowed writes when applying WriteFiles to an unbounded PCollection'

  - id: files/compression
    role: cause
    category: data
    action: fix-pipeline
    title: A compressed file is damaged or not what its name says
    keywords:
      - 'Not in GZIP format'
      - 'Not a gzipped file'
      - 'Input is not in the .gz format'
      - 'BadGzipFile'
      - 'incorrect header check'
      - 'Unexpected end of ZLIB input stream'
      - 'Compressed file ended before the end-of-stream marker'
      - 'Corrupt GZIP trailer'
      - 'while decompressing data'
      - 'invalid stored block lengths'
      - 'invalid distance too far back'
      - 'Stream is not in the BZip2 format'
      - 'gzip: invalid header'
      - 'File is not a zip file'
      - 'FAILED_TO_UNCOMPRESS'
      - 'Unknown frame descriptor'
    fixes:
      - text: Look for a file that is cut short or has the wrong extension, and replace it or set the read's compression explicitly.
      - text: 'An object stored with Content-Encoding: gzip arrives already unpacked. Clear that metadata, or read it as uncompressed.'
    link: https://docs.cloud.google.com/dataflow/docs/guides/read-from-cloud-storage
    wording: recalled
    examples:
      - 'java.util.zip.ZipException: Not in GZIP format'

  - id: files/tfrecord
    role: cause
    category: data
    action: fix-pipeline
    title: A TFRecord file is damaged or in another format
    keywords:
      - 'Not a valid TFRecord'
      - 'Mismatch of length mask'
      - 'Mismatch of data mask'
      - 'corrupted record at'
      - 'truncated record at'
    fixes:
      - text: Check that the pattern matches only TFRecord files, and that the read's compression is the one they were written with.
    link: https://docs.cloud.google.com/dataflow/docs/guides/read-from-cloud-storage
    wording: recalled
    examples:
      - 'ValueError: Not a valid TFRecord. Mismatch of length mask: 1f8b0800'

  - id: avro/not-avro
    role: cause
    category: data
    action: fix-pipeline
    title: The bytes being read are not the expected Avro
    keywords:
      - 'Not an Avro data file'
      - 'Not a data file'
      - 'Missing Avro file signature'
      - 'cannot read header - is it an avro file'
      - 'Invalid sync!'
      - 'expected sync marker not found'
      - 'Malformed data. Length is negative'
      - 'Invalid int encoding'
      - 'Invalid long encoding'
      - 'Unrecognized header bytes'
      - 'Block size invalid or too large for this implementation'
    fixes:
      - text: For files, narrow the pattern so that it leaves out empty, partial and non-Avro ones.
      - text: For messages, decode with the schema that they were written with, and strip any framing, such as Confluent's five-byte header.
    link: https://avro.apache.org/docs/
    wording: recalled
    examples:
      - 'org.apache.avro.InvalidAvroMagicException: Not an Avro data file.'

  - id: avro/schema-mismatch
    role: cause
    category: data
    action: fix-pipeline
    title: A record does not fit its Avro schema
    keywords:
      - 'AvroTypeException'
      - 'UnresolvedUnionException'
      - 'Not in union ['
      - 'AvroMissingFieldException'
      - 'not set and has no default value'
      - 'Not a valid schema field'
      - 'is not an example of the schema'
      - 'SchemaResolutionError'
      - 'SchemaResolutionException'
      - 'fastavro._validate_common.ValidationError'
      - 'no value and no default for'
      - ") do not match ['null'"
      - 'null of string in field'
      - 'null of long in field'
      - 'null of int in field'
      - 'null value for (non-nullable)'
      - 'Unknown datum type'
      - 'AppendWriteException'
    explains: ['code/encode']
    fixes:
      - text: Compare the field that the message names with the schema. A field that can be null needs a union with "null", and a new field needs a default.
      - text: Send records that do not fit to a dead-letter output.
    link: https://avro.apache.org/docs/
    wording: recalled
    examples:
      - 'org.apache.avro.UnresolvedUnionException: Not in union ["null","long"]: 12.5 (field=qty)'

  - id: avro/bad-schema
    role: cause
    category: config
    action: fix-pipeline
    title: An Avro schema is not valid
    keywords:
      - 'SchemaParseException'
      - 'fastavro._schema_common.UnknownType'
      - 'Illegal initial character:'
      - "Can't redefine:"
      - 'Invalid default for field'
    explains: ['avro/schema-mismatch']
    fixes:
      - text: Correct the schema. Names take letters, digits and underscores, each named type is defined once, and a default must be of the union's first type.
    link: https://avro.apache.org/docs/
    wording: recalled
    examples:
      - 'org.apache.avro.SchemaParseException: Illegal character in: unit-price'

  - id: avro/wrong-class
    role: cause
    category: code
    action: fix-pipeline
    title: Avro produced another class than the code expects
    keywords:
      - 'GenericData$Record cannot be cast to'
      - 'org.apache.avro.util.Utf8 cannot be cast to…java.lang.String'
      - 'AvroRuntimeException: Not a Specific class'
      - 'cannot be cast to…org.apache.avro.generic.IndexedRecord'
      - 'cannot be cast to…org.apache.avro.specific.SpecificRecord'
    fixes:
      - text: Read with the generated class (AvroIO.read(MyType.class), AvroCoder.specific), whose package must match the schema's namespace. Call toString() on strings instead of casting them.
    link: https://avro.apache.org/docs/
    wording: recalled
    examples:
      - 'java.lang.ClassCastException: class org.apache.avro.util.Utf8 cannot be cast to class java.lang.String'
    counter_examples:
      - {text: 'java.lang.ClassCastException: class org.apache.avro.util.Utf8 cannot be cast to class java.lang.Double', why: the field has another type in the data}

  - id: parquet/not-parquet
    role: cause
    category: data
    action: fix-pipeline
    title: A file is not Parquet, or is cut short
    keywords:
      - 'is not a Parquet file'
      - 'Parquet magic bytes not found'
      - 'Parquet file size is 0 bytes'
      - 'Invalid parquet file. Corrupt footer'
      - "Couldn't deserialize thrift"
      - 'can not read class org.apache.parquet.format'
      - 'Could not open Parquet input source'
    fixes:
      - text: Narrow the pattern so that it leaves out _SUCCESS markers, folders and files that are still being written, and replace any damaged file.
    link: https://beam.apache.org/documentation/io/built-in/parquet/
    wording: recalled
    examples:
      - 'pyarrow.lib.ArrowInvalid: Parquet magic bytes not found in footer. Either the file is corrupted or this is not a parquet file.'

  - id: parquet/schema-mismatch
    role: cause
    category: data
    action: fix-pipeline
    title: Records do not fit the Parquet or Arrow schema
    keywords:
      - 'ParquetDecodingException'
      - 'Parquet/Avro schema mismatch'
      - 'InvalidRecordException:'
      - 'Null-value for required field'
      - 'INT96 not implemented'
      - 'INT96 is deprecated'
      - 'ArrowTypeError'
      - 'ArrowInvalid: Could not convert'
      - 'ArrowInvalid: ("Could not convert'
      - 'Table schema does not match schema used to create file'
      - 'Cannot write a schema with an empty group'
      - 'would lose data:'
      - 'Parquet column…does not match the target'
    unless: ['kafka']
    fixes:
      - text: Compare the column that the message names with the schema given to the read or write, and convert it. All the files of one read need compatible schemas.
    link: https://beam.apache.org/documentation/io/built-in/parquet/
    wording: recalled
    examples:
      - "pyarrow.lib.ArrowTypeError: Expected bytes, got a 'int' object"
