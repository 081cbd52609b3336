# Values that are worked out from captured ones. Any rule's fixes may use them.
version: 1
computed:
  # Capture "bytes" and "limit_bytes" as plain numbers.
  size: {as: size, from: bytes}
  size_limit: {as: size, from: limit_bytes}
  bytes_over: {as: excess, from: [bytes, limit_bytes]}
  quota_short: {as: shortfall, from: quota_pair}
  built_for_java:
    as: lookup
    from: class_version
    table: &java {'50': '6', '51': '7', '52': '8', '53': '9', '54': '10', '55': '11', '56': '12', '57': '13', '58': '14', '59': '15', '60': '16', '61': '17',
      '62': '18', '63': '19', '64': '20', '65': '21', '66': '22', '67': '23', '68': '24', '69': '25', '70': '26', '71': '27'}
  runs_on_java: {as: lookup, from: highest_class_version, table: *java}
  quota_remedy:
    as: lookup
    from: quota
    table:
      CPUS: use a smaller machine type, or a family such as N2 or T2D that has a quota of its own
      CPUS_ALL_REGIONS: use a smaller machine type, or stop VMs in any region
      N2_CPUS: &family use a smaller machine type or another machine family
      N2D_CPUS: *family
      C2_CPUS: *family
      C3_CPUS: *family
      T2D_CPUS: *family
      T2A_CPUS: *family
      CPUS_PER_VM_FAMILY: *family
      DISKS_TOTAL_GB: set a smaller disk size, and use Streaming Engine or Dataflow Shuffle, whose workers need about 30 GB
      SSD_TOTAL_GB: set a smaller disk size, or the disk type pd-standard
      PREEMPTIBLE_CPUS: turn FlexRS off
      INSTANCES: &fewer use fewer, larger workers
      QUOTA_FOR_INSTANCES: *fewer
      INSTANCE_GROUPS: &jobs run fewer jobs at once, since each takes one
      INSTANCE_GROUP_MANAGERS: *jobs
      INSTANCE_TEMPLATES: *jobs
  # Python packages that are imported under another name than they are installed by.
  pypi_package:
    as: lookup
    from: import_name
    table:
      PIL: Pillow
      cv2: opencv-python-headless
      sklearn: scikit-learn
      skimage: scikit-image
      yaml: PyYAML
      bs4: beautifulsoup4
      dateutil: python-dateutil
      dotenv: python-dotenv
      jwt: PyJWT
      Crypto: pycryptodome
      OpenSSL: pyOpenSSL
      MySQLdb: mysqlclient
      mysql: mysql-connector-python
      pymysql: PyMySQL
      psycopg2: psycopg2-binary
      cx_Oracle: cx-Oracle
      snowflake: snowflake-connector-python
      kafka: kafka-python
      confluent_kafka: confluent-kafka
      bson: pymongo
      fitz: PyMuPDF
      docx: python-docx
      magic: python-magic
      osgeo: GDAL
      attr: attrs
      grpc: grpcio
      apitools: 'apache-beam[gcp]'
      googleapiclient: google-api-python-client
      apiclient: google-api-python-client
      vertexai: google-cloud-aiplatform
      db_dtypes: db-dtypes
      tensorflow_transform: tensorflow-transform
      tensorflow_data_validation: tensorflow-data-validation
      tensorflow_model_analysis: tensorflow-model-analysis
      tensorflow_metadata: tensorflow-metadata
      tfx_bsl: tfx-bsl
      google.protobuf: protobuf
      google.auth: google-auth
      google.oauth2: google-auth
      google.api_core: google-api-core
      google.cloud.sql: cloud-sql-python-connector
      google.cloud.storage: google-cloud-storage
      google.cloud.bigquery: google-cloud-bigquery
      google.cloud.bigquery_storage: google-cloud-bigquery-storage
      google.cloud.bigquery_storage_v1: google-cloud-bigquery-storage
      google.cloud.pubsub: google-cloud-pubsub
      google.cloud.pubsub_v1: google-cloud-pubsub
      google.cloud.secretmanager: google-cloud-secret-manager
      google.cloud.secretmanager_v1: google-cloud-secret-manager
      google.cloud.firestore: google-cloud-firestore
      google.cloud.firestore_v1: google-cloud-firestore
      google.cloud.datastore: google-cloud-datastore
      google.cloud.spanner: google-cloud-spanner
      google.cloud.spanner_v1: google-cloud-spanner
      google.cloud.bigtable: google-cloud-bigtable
      google.cloud.logging: google-cloud-logging
      google.cloud.kms: google-cloud-kms
      google.cloud.dlp: google-cloud-dlp
      google.cloud.dlp_v2: google-cloud-dlp
      google.cloud.aiplatform: google-cloud-aiplatform
      google.cloud.vision: google-cloud-vision
      google.cloud.language: google-cloud-language
      google.cloud.translate: google-cloud-translate
  install_source:
    as: lookup
    from: installing
    table:
      workflow: your own package, built from --setup_file; check its setup.py and install_requires
      extra packages: a file given with --extra_package
      requirements: a package in --requirements_file
      SDK: the Beam package given with --sdk_location
  version_remedy:
    as: lookup
    from: lacking
    table:
      module 'numpy' has no attribute 'float': &pin-numpy-1-24-or-upgrad Pin numpy<1.24, or upgrade the package that uses this alias, which NumPy removed
      module 'numpy' has no attribute 'int': *pin-numpy-1-24-or-upgrad
      module 'numpy' has no attribute 'bool': *pin-numpy-1-24-or-upgrad
      module 'numpy' has no attribute 'object': *pin-numpy-1-24-or-upgrad
      module 'numpy' has no attribute 'typeDict': *pin-numpy-1-24-or-upgrad
      removed in the NumPy 2: Pin numpy<2, or upgrade the package that uses the old name
      module 'lib' has no attribute 'X509_V_FLAG_CB_ISSUER_CHECK': &upgrade-pyopenssl-and-cr Upgrade pyOpenSSL and cryptography together
      module 'lib' has no attribute 'X509_V_FLAG_NOTIFY_POLICY': *upgrade-pyopenssl-and-cr
      module 'lib' has no attribute 'OpenSSL_add_all_algorithms': *upgrade-pyopenssl-and-cr
      module 'tensorflow' has no attribute 'contrib': tf.contrib is gone from TensorFlow 2. Pin tensorflow<2, or port the code
      module 'tensorflow' has no attribute 'gfile': &this-is-tensorflow-1-cod This is TensorFlow 1 code. Pin tensorflow<2, or use tf.compat.v1
      module 'tensorflow' has no attribute 'Session': *this-is-tensorflow-1-cod
      module 'tensorflow' has no attribute 'placeholder': *this-is-tensorflow-1-cod
      module 'tensorflow' has no attribute 'FixedLenFeature': *this-is-tensorflow-1-cod
      module 'pyparsing' has no attribute 'downcaseTokens': Upgrade httplib2 to 0.20.2 or later, or pin pyparsing<3
      keyword argument 'method_whitelist': Pin urllib3<2, or upgrade the package that passes method_whitelist
      keyword argument 'allowed_methods': Upgrade urllib3 to 1.26 or later
      keyword argument 'including_default_value_fields': Pin protobuf<5, or upgrade proto-plus and the Google clients
      keyword argument '_registered_method': Upgrade grpcio to 1.63 or later
      no attribute 'GetPrototype': Pin protobuf<6, or upgrade the package that calls GetPrototype
      only supports OpenSSL: Pin urllib3<2, or use a newer base image
  google_package:
    as: lookup
    from: google_client
    table:
      storage: google-cloud-storage
      bigquery: google-cloud-bigquery
      bigquery_storage: google-cloud-bigquery-storage
      bigquery_storage_v1: google-cloud-bigquery-storage
      pubsub: google-cloud-pubsub
      pubsub_v1: google-cloud-pubsub
      secretmanager: google-cloud-secret-manager
      secretmanager_v1: google-cloud-secret-manager
      firestore: google-cloud-firestore
      firestore_v1: google-cloud-firestore
      datastore: google-cloud-datastore
      spanner: google-cloud-spanner
      spanner_v1: google-cloud-spanner
      bigtable: google-cloud-bigtable
      logging: google-cloud-logging
      kms: google-cloud-kms
      dlp: google-cloud-dlp
      dlp_v2: google-cloud-dlp
      aiplatform: google-cloud-aiplatform
      vision: google-cloud-vision
      language: google-cloud-language
      translate: google-cloud-translate
  system_package:
    as: lookup
    from: library
    table:
      libGL.so.1: Debian's libgl1; for OpenCV, opencv-python-headless does without it
      libgthread-2.0.so.0: &debian-libglib2-0-0 Debian's libglib2.0-0
      libglib-2.0.so.0: *debian-libglib2-0-0
      libSM.so.6: Debian's libsm6
      libgomp.so.1: Debian's libgomp1
      libpq.so.5: Debian's libpq5; psycopg2-binary brings its own
      libodbc.so.2: Debian's unixodbc
      libsndfile.so: Debian's libsndfile1
      libsnappy.so.1: Debian's libsnappy1v5
      libmariadb.so.3: Debian's libmariadb3
      libclntsh.so: Oracle Instant Client; the oracledb package does without it
  maven_artifact:
    as: lookup
    from: java_library
    table:
      dataflow: beam-runners-google-cloud-dataflow-java
      direct: beam-runners-direct-java
      gcp: beam-sdks-java-io-google-cloud-platform
      jdbc: beam-sdks-java-io-jdbc
      kafka: kafka-clients or beam-sdks-java-io-kafka, and KafkaIO needs both
      hadoop: hadoop-client, which ParquetIO and IcebergIO need but do not bring
      hamcrest: org.hamcrest:hamcrest
      junit: junit:junit
      postgresql: org.postgresql:postgresql
      mysql: com.mysql:mysql-connector-j
      slf4j: slf4j-api or its binding
  policy_remedy:
    as: lookup
    from: constraint
    table:
      compute.requireShieldedVm: launch with the service option or experiment enable_secure_boot
      gcp.resourceLocations: run in an allowed region, and name temp and staging buckets and any temporary dataset of your own there
      compute.trustedImageProjects: have projects/dataflow-service-producer-prod added to the trusted image projects
      compute.restrictSharedVpcSubnetworks: use a subnetwork that the policy lists
      compute.restrictSharedVpcHostProjects: use a host project that the policy lists
      gcp.restrictNonCmekServices: give the job and its buckets a Cloud KMS key
      gcp.restrictCmekCryptoKeyProjects: use a key from a project that the policy lists
      compute.restrictNonConfidentialComputing: launch with the service option enable_confidential_compute on an N2D machine
      compute.disableSerialPortLogging: turn off the launcher's serial port logging
      storage.uniformBucketLevelAccess: create the temp and staging bucket yourself, with uniform access, and name it in the launch
      iam.disableCrossProjectServiceAccountUsage: use a worker service account from the job's own project
  # Everyday mistakes, by the words that values.yaml captures as "slip".
  slip_remedy:
    as: lookup
    from: slip
    table:
      "'NoneType' object": A value is None there. Look for a missing field, a failed look-up or a function with no return, and filter out such elements
      'too many values to unpack': &pair The element is not the pair or tuple that is expected. Before a grouping, emit (key, value); a DoFn must yield its pair, not return it
      'not enough values to unpack': The element has fewer parts than expected. Skip headers and blank lines, and check what the step before emits
      'cannot unpack non-iterable': *pair
      'string indices must be integers': &string The element is a string where a dict is expected. Parse it with json.loads first; a DoFn that returns a dict instead of yielding it emits only its keys
      "'str' object has no attribute 'items'": *string
      "'str' object has no attribute 'get'": *string
      "'list' object has no attribute 'items'": &list The element is a list where a dict is expected. Emit the rows one by one, with FlatMap or yield
      "'list' object has no attribute 'get'": *list
      'list indices must be integers': *list
      'tuple indices must be integers': The element is a tuple, as after a grouping. Unpack its key and values first
      'a bytes-like object is required': &bytes Bytes and text are mixed. Decode what Pub/Sub or a binary file gives, and encode what you write to them
      'byte indices must be integers': *bytes
      "'bytes' object has no attribute": *bytes
      "'str' object has no attribute 'decode'": The value is text already, so remove the call to decode
      'is not JSON serializable': Convert such values to strings or numbers first (isoformat() for dates), or pass default=str to json.dumps
      'required positional argument': &parameters Make the function's parameters match the call. Beam passes the element, then the extra arguments and side inputs given to Map or ParDo
      'positional arguments but': *parameters
      'positional argument but': *parameters
      'got an unexpected keyword argument': Check the argument's name, and that the installed version of the library has it
      "'type' object is not subscriptable": &syntax This syntax needs a newer Python than the one that runs it. Use the typing module's forms, or a newer Python
      "'ABCMeta' object is not subscriptable": *syntax
      "for |: 'type' and": *syntax
      'maximum recursion depth exceeded': If this happens while pickling, turn off save_main_session, move DoFns out of the main file, or use --pickle_library=cloudpickle
      'changed size during iteration': &shared Copy the collection before you change it. Elements, side inputs and globals are shared between threads
      'ConcurrentModificationException': *shared
      'list index out of range': A record has fewer fields than expected. Skip headers and blank lines, and parse CSV with a CSV reader
      'ArrayIndexOutOfBoundsException': If a record is being split, it has fewer fields than expected. Skip headers and blank lines, and use split(separator, -1), which keeps empty fields at the end
      "KeyError: '": The element or table lacks that key. Read it with get() and a default, or correct the name
      'because "this.': A field of the function is null on the worker. Transient and static fields are not sent with it, so set it in @Setup
