# Values that any rule's fixes may use without extracting them itself.
version: 1
values:
  account:
    - '(?P<account>[A-Za-z0-9][\w.-]*@[\w.-]*gserviceaccount\.com)'
  permission:
    - '(?i)permissions?:? ["''`(\[]*(?P<permission>[a-z]+\.[a-z]+\.[a-z]+)\b'
    - '(?i)(?:does not have|required|missing) ["''`]?(?P<permission>[a-z]+\.[a-z]+\.[a-z]+)["''`]? (?:access|permission)'
  bucket:
    - 'gs://(?P<bucket>[a-z0-9][\w.-]*[a-z0-9])'
    - '(?:/storage/v1/b|/_/buckets)/(?P<bucket>[a-z0-9][\w.-]*[a-z0-9])'
  gcs_path:
    - '(?P<gcs_path>gs://[^\s"''`,)\]>]*[^\s"''`,)\]>.:;])'
  image:
    - '(?P<image>(?:[a-z0-9-]+-docker\.pkg\.dev|(?:[a-z]+\.)?gcr\.io|docker\.io)/[\w./:@-]*\w)'
  zone:
    - '\b(?P<zone>[a-z]+-[a-z]+\d+-[a-f])\b'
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
  topic:
    - '(?P<topic>projects/[\w.:-]+/topics/[\w.~+%-]*\w)'
  subscription:
    - '(?P<subscription>projects/[\w.:-]+/subscriptions/[\w.~+%-]*\w)'
