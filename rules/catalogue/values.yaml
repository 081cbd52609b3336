# Values that any rule's fixes may use without extracting them itself.
version: 1
values:
  account:
    - '(?P<account>[A-Za-z0-9][\w.-]*@[\w.-]*gserviceaccount\.com)'
  principal:
    - '(?i)(?P<principal>[a-z0-9][\w.+-]*@[a-z0-9-]+(?:\.[a-z0-9-]+)+)["''\])]* (?:does not have|doesn''t have|lacks|is missing|is not authorized)'
    - '(?:(?i:authenticated as|(?:worker|controller|storage|bigquery) service account|\bprincipal(?:_?email)?)|Service account:|\bUser:)[ :="''\[(]*(?i:(?P<principal>[a-z0-9][\w.+-]*@[a-z0-9-]+(?:\.[a-z0-9-]+)+))'
  permission:
    - '(?i)permissions?(?:\(s\))?["'']?:? (?:value: )?["''`(\[]*(?P<permission>[a-z]+\.[a-z]\w*\.[a-z]\w*)(?:[^\w/@]|$)'
    - '(?i)(?:does not have|required|requires|missing|with) (?:the )?["''`]?(?P<permission>[a-z]+\.[a-z]\w*\.[a-z]\w*)["''`]? (?:access|permission)'
  bucket:
    - '/_/buckets/(?P<bucket>[a-z0-9][\w.-]*[a-z0-9])'
    - '(?:/storage/v1|/rewriteTo|/copyTo)/b/(?P<bucket>[a-z0-9][\w.-]*[a-z0-9])'
    - 'gs://(?P<bucket>[a-z0-9][\w.-]*[a-z0-9])'
  gcs_path:
    - '(?P<gcs_path>gs://[^\s"''`,)\]>]*[^\s"''`,)\]>.:;])'
  image:
    - '(?P<image>(?:[a-z0-9-]+-docker\.pkg\.dev|(?:[a-z]+\.)?gcr\.io|docker\.io)/[\w./:@-]*\w)'
  image_name:
    - '(?P<image_name>(?:[a-z0-9-]+-docker\.pkg\.dev|(?:[a-z]+\.)?gcr\.io|docker\.io)/[a-z][\w.-]{2,}/[\w./-]*\w)'
  zone:
    - '\b(?P<zone>[a-z]+-[a-z]+\d+-[a-f])\b'
  # On a Shared VPC, the project that owns a network is not the job's.
  host_project:
    - 'projects/(?P<host_project>[\w.:-]+)/regions/(?P<region>[\w-]+)/subnetworks/'
    - 'projects/(?P<host_project>[\w.:-]+)/global/networks/'
    - '(?i)on project ''?(?P<host_project>[\w.:-]+)''? network \S+ in region ''?(?P<region>[\w-]+)'
  network:
    - '(?:/global/networks/|The network ''?)(?P<network>[a-z][a-z0-9-]*)(?:$|[^\w -]| doesn''t| does not)'
  subnet:
    - 'subnetworks/(?P<subnet>[a-z][a-z0-9-]*)'
  api:
    - '(?:apis/api/|"service" ?: ?")(?P<api>[a-z0-9]+\.googleapis\.com)'
  host:
    - '(?i)host=["'']?(?P<host>[\w.-]*\w)'
    - '(?i)(?:UnknownHostException:|connect(?:ion)? to|server at|dial tcp:?(?: lookup)?|resolve(?: host:?)?) ["''(/]*(?P<host>[\w-]+(?:\.[\w-]+)+)'
  dataset:
    - '(?i)(?:dataset|table):? ["''`]?(?P<dataset>[a-z][a-z0-9-]+:\w+)'
  table:
    - '(?i)table:? ["''`]?(?P<table>[a-z][a-z0-9-]+[:.]\w+\.[\w$-]+)'
  bq_location:
    - '\blocation["'']? ?[:=] ?["'']?(?P<bq_location>US|EU|[a-z]+-[a-z]+\d+)\b'
  topic:
    - '(?P<topic>projects/[\w.:-]+/topics/[\w.~+%-]*\w)'
  subscription:
    - '(?P<subscription>projects/[\w.:-]+/subscriptions/[\w.~+%-]*\w)'

  # The resources of the role table. An expression captures all the parts of a name together.
  resource_project:
    - '(?:Denied: Project|(?:permission in|denied on|access to|permissions on|to use) project:?) ["'']?(?P<resource_project>(?:[a-z0-9.-]+\.[a-z]+:)?[a-z0-9][a-z0-9-]*[a-z0-9])'
    - '(?:\bprojects/|[?&]project=)(?P<resource_project>(?:[a-z0-9.-]+\.[a-z]+:)?[a-z0-9][a-z0-9-]*[a-z0-9])'
  dataset_id:
    - '(?i)(?:denied:|denied on|to query|permission for|to access) (?:table|dataset):? ["''`]?(?P<dataset_project>(?:[a-z0-9.-]+\.[a-z]+:)?[a-z0-9][a-z0-9-]*[a-z0-9])[:.](?P<dataset_id>\w+)(?:\.(?P<table_id>[\w-]+)(?:[^\w*-]|$))?'
    - 'projects/(?P<dataset_project>[\w.:-]+)/datasets/(?P<dataset_id>\w+)(?:/tables/(?P<table_id>[\w-]+)(?:[^\w*-]|$))?'
  connection:
    - 'projects/(?P<connection_project>[\w.:-]+)/locations/(?P<connection_location>[\w-]+)/connections/(?P<connection>[\w-]+)'
    - '(?i)(?:denied:|on|for) connection (?P<connection_project>[\w-]+)[.:](?P<connection_location>[\w-]+)\.(?P<connection>[\w-]+)'
  instance:
    - 'projects/(?P<instance_project>[\w.:-]+)/instances/(?P<instance>[\w-]+)(?:/databases/(?P<database>[\w-]+)|/tables/(?P<bigtable_table>[\w.-]*\w))?'
  key:
    - '(?P<key>projects/[\w.:-]+/locations/[\w-]+/keyRings/[\w-]+/cryptoKeys/[\w-]+)'
  secret:
    - 'projects/(?P<secret_project>[\w.:-]+)/secrets/(?P<secret>[\w-]+)'
  repository:
    - 'projects/(?P<repo_project>[\w.:-]+)/locations/(?P<location>[\w-]+)/repositories/(?P<repository>[\w.-]*\w)'
    - '(?P<location>[a-z0-9-]+)-docker\.pkg\.dev/(?:v2/)?(?P<repo_project>[a-z][a-z0-9-]{3,})/(?P<repository>[\w.-]+)/'
    - '(?P<repository>(?:(?P<location>us|asia)\.|eu\.)?gcr\.io)/(?:v2/)?(?P<repo_project>[a-z][a-z0-9-]{3,})/'
  store:
    - '(?P<store>projects/[\w.:-]+/locations/[\w-]+/datasets/[\w.-]+/(?:fhir|hl7V2)Stores/[\w.-]*\w)'
  function:
    - '(?P<function>projects/[\w.:-]+/locations/[\w-]+/functions/[\w-]+)'
  queue:
    - '(?P<queue>projects/[\w.:-]+/locations/[\w-]+/queues/[\w-]+)'

  # Sizes in bytes, which computed.yaml turns into {size} and {size_limit}.
  bytes:
    - '(?i)(?:\bsize (?:is |of |was )?|\bgot |\bwas |\bis |\()(?P<bytes>\d{4,}) bytes'
  limit_bytes:
    - '(?i)(?:limit(?: of| is|:)?|maximum(?: allowed)?(?: size)?(?: of| is|:)?|(?:larger|more|longer) than|exceeds?) \(?(?P<limit_bytes>\d{4,}) bytes'

  # The keys of slip_remedy in computed.yaml.
  slip:
    - "(?P<slip>KeyError: ')"
    - "(?P<slip>'NoneType' object|too many values to unpack|not enough values to unpack|cannot unpack non-iterable|string indices must be integers|'str' object has no attribute 'items'|'str' object has no attribute 'get'|'list' object has no attribute 'items'|'list' object has no attribute 'get'|list indices must be integers)"
    - "(?P<slip>tuple indices must be integers|a bytes-like object is required|byte indices must be integers|'bytes' object has no attribute|'str' object has no attribute 'decode'|is not JSON serializable|required positional argument|positional arguments but|positional argument but|got an unexpected keyword argument)"
    - '(?P<slip>''type'' object is not subscriptable|''ABCMeta'' object is not subscriptable|for \|: ''type'' and|maximum recursion depth exceeded|changed size during iteration|ConcurrentModificationException|list index out of range|ArrayIndexOutOfBoundsException|because "this\.)'
