# VPC settings that Dataflow refuses, and connections that fail.
version: 1
rules:
  - id: net/no-private-access
    role: cause
    category: network
    action: fix-environment
    title: The subnetwork has no Private Google Access
    about: Workers without public IPs reach Google's APIs, Dataflow included, only through Private Google Access.
    any_level: true
    keywords:
      - 'does not have Private Google Access'
      - 'Private Google Access is not enabled'
      - 'Private Google Access is disabled'
    extract: ["Subnetwork '?(?P<subnet>[a-z][a-z0-9-]*)'? (?:on|in|does)"]
    explains: [net/no-egress, net/connect-timeout, container/registry-down]
    fixes:
      - text: Turn it on for the subnetwork, in the project that owns it, then run the job again.
        command: gcloud compute networks subnets update {subnet} --project={host_project} --region={region} --enable-private-ip-google-access
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-networking
    wording: seen
    examples:
      - text: 'Workflow failed. Causes: Subnetwork etl on project acme-prod network main in region europe-west1 does not have Private Google Access, which is required for usage of private IP addresses by the Dataflow workers.'
        values: {subnet: etl, host_project: acme-prod, region: europe-west1}

  - id: net/ip-space
    role: cause
    category: quota
    action: fix-environment
    title: The subnetwork has no free IP addresses
    any_level: true
    keywords: ['IP_SPACE_EXHAUSTED', 'IP space of…is exhausted']
    fixes:
      - text: Use fewer, larger workers, or another subnetwork. Each worker takes one address.
      - text: "This cannot be undone: widen the subnetwork's range, in the project that owns it."
        command: gcloud compute networks subnets expand-ip-range {subnet} --project={host_project} --region={region} --prefix-length=PREFIX_LENGTH
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-networking
    wording: seen
    examples:
      - text: "IP_SPACE_EXHAUSTED: Instance 'acme-etl-harness-x1' creation failed: IP space of 'projects/acme-prod/regions/europe-west1/subnetworks/etl' is exhausted."
        values: {subnet: etl}

  - id: net/not-accessible
    role: cause
    category: config
    action: fix-environment
    title: The network does not exist, or Dataflow cannot see it
    keywords: ['is not accessible to Dataflow Service account']
    fixes:
      - text: Check that it exists in the job's region, and name it with --subnetwork. With no such option, Dataflow looks for a network called "default".
        command: gcloud compute networks subnets list-usable --project={project}
      - text: For a Shared VPC, give the subnetwork's full URL with the host project, and grant roles/compute.networkUser there to the Dataflow service agent.
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-networking
    wording: seen
    examples:
      - 'Workflow failed. Causes: Network default is not accessible to Dataflow Service account or does not exist.'

  - id: net/not-found
    role: cause
    category: config
    action: fix-pipeline
    title: The network or subnetwork does not exist
    keywords:
      - 'The referenced network resource cannot be found'
      - 'The referenced subnetwork resource cannot be found'
      - "/subnetworks/…' was not found"
      - "/global/networks/…' was not found"
      - 'Network…does not have a subnetwork in region'
    fixes:
      - text: Pass --subnetwork=regions/{region}/subnetworks/NAME with one that exists. With no such option, Dataflow looks for a network called "default".
        command: gcloud compute networks subnets list-usable --project={project}
    link: https://docs.cloud.google.com/dataflow/docs/guides/specifying-networks#network_parameter
    wording: seen
    examples:
      - "Invalid value for field 'resource.networkInterfaces[0].network': 'global/networks/default'. The referenced network resource cannot be found."

  - id: net/subnet-required
    role: cause
    category: config
    action: fix-pipeline
    title: A custom-mode network needs a subnetwork
    keywords:
      - 'must specify a subnet if the network resource is in custom subnet mode'
      - 'Subnetwork should be specified for custom subnetmode network'
      - 'No default subnetwork was found in the region'
    marks: [own-advice]
    fixes:
      - text: Pass --subnetwork=regions/{region}/subnetworks/NAME.
        command: gcloud compute networks subnets list-usable --project={project}
    link: https://docs.cloud.google.com/dataflow/docs/guides/specifying-networks#subnetwork_parameter
    wording: seen
    examples:
      - "Invalid value for field 'resource.networkInterfaces[0].subnetwork': ''. Subnetwork should be specified for custom subnetmode network"

  - id: net/subnet-format
    role: cause
    category: config
    action: fix-pipeline
    title: The network or subnetwork option is malformed
    keywords:
      - 'Invalid subnetwork specified'
      - 'Invalid network specified'
      - 'networkInterfaces[0].subnetwork…The URL is malformed'
      - 'networkInterfaces[0].network…The URL is malformed'
      - 'Invalid subnetwork URL'
      - 'Subnetwork does not belong to the network'
    fixes:
      - text: Write it as regions/REGION/subnetworks/NAME or, for a Shared VPC, https://www.googleapis.com/compute/v1/projects/HOST_PROJECT/regions/REGION/subnetworks/NAME. Leave --network out.
    link: https://docs.cloud.google.com/dataflow/docs/guides/specifying-networks#subnetwork_parameter
    wording: seen
    examples:
      - "Invalid value for field 'resource.networkInterfaces[0].subnetwork': 'etl'. The URL is malformed."

  - id: net/subnet-region
    role: cause
    category: config
    action: fix-pipeline
    title: The subnetwork is in another region than the workers
    keywords:
      - 'must be in the same region as the subnetwork'
      - "Scope of the specified subnetwork doesn't match the scope of the instance"
      - 'subnetwork is not in the same region'
      - 'Subnetwork region…does not match'
    fixes:
      - text: "Run the job in the subnetwork's region, or pick a subnetwork in {region}. Check that --region is passed at all: some tools default to us-central1."
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-networking
    wording: seen
    examples:
      - "Invalid value for field 'resource.networkInterfaces[0].subnetwork'. Instance must be in the same region as the subnetwork."

  - id: net/shared-vpc-detached
    role: cause
    category: config
    action: fix-environment
    title: The project is not attached to the Shared VPC
    keywords:
      - 'Cross-project references for this resource are not allowed'
      - 'Cross project referencing is not allowed'
    fixes:
      - text: Check the host project in the subnetwork's URL. If it is right, have a Shared VPC administrator attach the job's project.
        command: gcloud compute shared-vpc associated-projects add {project} --host-project={host_project}
    link: https://docs.cloud.google.com/dataflow/docs/guides/specifying-networks#shared
    wording: seen
    examples:
      - "Invalid value for field 'resource.networkInterfaces[0].subnetwork': 'projects/acme-host/regions/europe-west1/subnetworks/etl'. Cross-project references for this resource are not allowed."

  - id: net/worker-ports
    role: cause
    category: network
    action: fix-environment
    title: Workers cannot reach each other on ports 12345 and 12346
    keywords:
      - 'Rpc to…:12345 completed with error'
      - 'Rpc to…:12346 completed with error'
      - '(g)RPC timed out when…:12345'
      - '(g)RPC timed out when…:12346'
      - 'failed to connect to all addresses…:12345'
      - 'failed to connect to all addresses…:12346'
    unless: ['localhost:12345', 'localhost:12346', '127.0.0.1:12345', '127.0.0.1:12346']
    explains: [net/refused, net/connect-timeout]
    fixes:
      - text: Allow the two ports between the job's VMs. The network is in the job's project or, on a Shared VPC, in the host project.
        command: gcloud compute firewall-rules create allow-dataflow-workers --project={host_project} --network={network} --direction=INGRESS --allow=tcp:12345-12346 --source-tags=dataflow --target-tags=dataflow
      - text: 'If the rule exists, the peer was overloaded or gone: look for memory errors on that worker.'
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-networking#worker-communicate-firewall-ports
    wording: seen
    examples:
      - 'Rpc to acme-etl-harness-x1:12345 completed with error UNAVAILABLE: failed to connect to all addresses'
    counter_examples:
      - text: 'Shuffle server listening on 0.0.0.0:12346'
        why: routine start-up line

  - id: net/firewall-rule-missing
    role: cause
    category: network
    action: fix-environment
    title: No firewall rule lets the workers talk to each other
    about: Jobs that shuffle on their own VMs hang without it. Jobs that use Dataflow Shuffle or Streaming Engine do not need it.
    layer: fallback
    keywords:
      - "doesn't have rules that open TCP ports"
      - 'does not have rules that open TCP ports'
      - "Firewall rules associated with your network don't open TCP ports"
    fixes:
      - text: Allow the two ports between the job's VMs. The network is in the job's project or, on a Shared VPC, in the host project.
        command: gcloud compute firewall-rules create allow-dataflow-workers --project={host_project} --network={network} --direction=INGRESS --allow=tcp:12345-12346 --source-tags=dataflow --target-tags=dataflow
    link: https://docs.cloud.google.com/dataflow/docs/guides/routes-firewall#firewall_rules
    wording: recalled
    examples:
      - "The network main doesn't have rules that open TCP ports 12345-12346 for internal connection with other VMs. Only rules with a target tag 'dataflow' or empty target tags set apply."

  - id: net/no-egress
    role: cause
    category: network
    action: fix-environment
    title: There is no route to the internet
    any_level: true
    keywords:
      - 'Failed to establish a new connection: [Errno 101]'
      - '[Errno 101] Network is unreachable'
      - 'Network is unreachable'
      - 'Connection to pypi.org timed out'
      - 'Connection to files.pythonhosted.org timed out'
      - 'Connection to pypi.python.org timed out'
    unless:
      - '[2001:'
      - '[2607:'
      - '[2a00:'
      - '[2404:'
      - 'ipv6:'
      - '169.254.169.254'
      - 'metadata.google.internal'
      - 'systemd-timesyncd'
      - 'chronyd'
    explains: ['deps/*']
    fixes:
      - text: VMs without public IPs reach the internet only through Cloud NAT. Add it for the job's subnet, on a router of its network. The subnet is in the job's project or, on a Shared VPC, in the host project.
        command: gcloud compute routers nats create dataflow-nat --project={host_project} --region={region} --router=ROUTER --auto-allocate-nat-external-ips --nat-custom-subnet-ip-ranges={subnet}
      - text: If this is pip, you can instead install the packages in a custom container image, so that nothing is downloaded at start-up.
    link: https://docs.cloud.google.com/dataflow/docs/guides/routes-firewall#internet_access_for
    wording: seen
    examples:
      - "WARNING: Retrying (Retry(total=0, connect=None, read=None, redirect=None, status=None)) after connection broken by 'NewConnectionError('<pip._vendor.urllib3.connection.HTTPSConnection object at 0x7f3c>: Failed to establish a new connection: [Errno 101] Network is unreachable')': /simple/pandas/"
    counter_examples:
      - text: 'connect to [2001:db8::5f]:443 failed: Network is unreachable'
        why: clients try IPv6 first and fall back to IPv4

  - id: net/package-index
    role: cause
    category: network
    action: fix-environment
    title: pip cannot reach the package index
    any_level: true
    keywords: ['Retry(total=0,…after connection broken by']
    with: ['/simple/', '/packages/']
    unless:
      - 'Network is unreachable'
      - 'Connection to pypi.org timed out'
      - 'Connection to files.pythonhosted.org timed out'
      - 'Connection to pypi.python.org timed out'
    explains: ['deps/*']
    fixes:
      - text: "Check that the index's name resolves and that the job's network can reach it: VMs without public IPs need Cloud NAT for the internet."
      - text: Or install the packages in a custom container image, so that nothing is downloaded at start-up.
    link: https://docs.cloud.google.com/dataflow/docs/guides/routes-firewall#internet_access_for
    wording: recalled
    examples:
      - 'WARNING: Retrying (Retry(total=0, connect=None, read=None, redirect=None, status=None)) after connection broken by ''ReadTimeoutError("HTTPSConnectionPool(host=''pypi.acme.example'', port=443): Read timed out.")'': /simple/pandas/'
    counter_examples:
      - text: "WARNING: Retrying (Retry(total=4, connect=None, read=None, redirect=None, status=None)) after connection broken by 'ProtocolError()': /simple/pandas/"
        why: pip has attempts left

  - id: net/connect-timeout
    role: cause
    category: network
    action: fix-environment
    title: A connection to another system timed out
    keywords:
      - 'ConnectException: Connection timed out'
      - 'ConnectTimeoutException'
      - 'HttpConnectTimeoutException'
      - 'SocketTimeoutException: connect timed out'
      - 'ConnectTimeoutError'
      - 'exceptions.ConnectTimeout'
      - 'httpx.ConnectTimeout'
      - '[Errno 110] Connection timed out'
      - '[Errno 110] Connect call failed'
      - 'connect: connection timed out'
      - 'failed: Connection timed out'
      - 'failed: connect timed out'
      - 'Connection timed out: connect'
      - 'ConnectException: Operation timed out'
      - 'dial tcp…: i/o timeout'
      - 'No route to host'
      - 'NoRouteToHostException'
      - '[WinError 10060]'
      - 'could not connect to server: Connection timed out'
    unless:
      - '169.254.169.254'
      - 'metadata.google.internal'
      - 'Compute Engine Metadata server unavailable'
      - 'Error response from daemon'
    extract: ['Connect call failed \(''(?P<host>[\w.:-]+)''']
    fixes:
      - text: Check that the job's subnetwork has a route to the other system, and that firewalls and allow-lists on both sides admit the workers' addresses.
      - text: 'Workers without public IPs need Cloud NAT for the internet. If the error comes only under load, NAT may be out of ports or the server overloaded: reuse connections.'
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-networking
    wording: seen
    examples:
      - text: 'org.apache.http.conn.HttpHostConnectException: Connect to rates.acme.example:443 [rates.acme.example/203.0.113.9] failed: Connection timed out (Connection timed out)'
        values: {host: rates.acme.example}
      - text: "TimeoutError: [Errno 110] Connect call failed ('198.51.100.7', 8443)"
        values: {host: '198.51.100.7'}

  - id: net/database
    role: cause
    category: network
    action: fix-environment
    title: The database cannot be reached
    keywords:
      - 'The connection attempt failed'
      - 'Communications link failure'
      - "Can't connect to MySQL server on"
      - 'The TCP/IP connection to the host'
      - 'The Network Adapter could not establish the connection'
      - 'Is the server running on that host and accepting'
      - 'Is the server running on host'
      - 'Login timeout expired'
      - 'Adaptive Server is unavailable or does not exist'
      - 'ORA-12170: '
      - 'ORA-12541: '
      - 'ORA-12170, '
      - 'ORA-12541, '
    unless:
      - 'password authentication failed'
      - 'Access denied for user'
      - 'SSLHandshakeException'
      - 'UnknownHostException'
      - 'cloudsql.instances.'
      - 'not authorized'
      - 'has not been used in project'
    fixes:
      - text: "Check the host and port, and that the job's subnetwork can reach them: a private address needs the same or a peered VPC, and a public one must allow the workers' addresses."
      - text: For Cloud SQL, connect through its connector or its private IP. No proxy runs on a worker's localhost.
      - text: "If it worked and then broke, the server or a firewall dropped an idle connection: shorten the pool's connection lifetime."
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-networking
    wording: seen
    examples:
      - 'java.sql.SQLException: Cannot create PoolableConnectionFactory (The connection attempt failed.)'
      - 'pymysql.err.OperationalError: (2003, "Can''t connect to MySQL server on ''10.20.0.3'' (timed out)")'

  - id: net/database-pool
    role: symptom
    category: network
    action: investigate
    title: No database connection could be opened
    keywords: ['Cannot create PoolableConnectionFactory', 'Failed to initialize pool']
    fixes:
      - text: 'Read the text in brackets and the last "Caused by": they tell a network fault from a wrong login or database name.'
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-networking
    wording: seen
    examples:
      - 'java.sql.SQLException: Cannot create PoolableConnectionFactory'

  - id: net/dns
    role: cause
    category: network
    action: fix-environment
    title: A host name could not be resolved
    keywords:
      - 'UnknownHostException'
      - 'Temporary failure in name resolution'
      - 'Name or service not known'
      - 'nodename nor servname provided'
      - 'getaddrinfo failed'
      - 'socket.gaierror'
      - 'NameResolutionError'
      - 'Could not resolve host'
      - 'could not translate host name'
      - 'DNS resolution failed'
      - 'Unable to resolve host'
      - 'dial tcp: lookup…no such host'
      - 'dial tcp: lookup…server misbehaving'
      - 'No address associated with hostname'
      - 'UnresolvedAddressException'
      - 'Unable to find the server at'
    unless:
      - 'metadata.google.internal'
      - 'UnknownHostException: metadata'
      - 'Compute Engine Metadata server unavailable'
      - 'sudo: unable to resolve host'
    extract: ['(?i)(?:Failed to resolve|translate host name|resolution failed for) ["'']?(?P<host>[\w.-]*\w)']
    explains: [deps/no-distribution]
    fixes:
      - text: 'Check the spelling of the host name: it must be a bare name, with no scheme or port.'
      - text: A private name must be in a Cloud DNS zone that the job's network can see. Names from Kubernetes, Docker or /etc/hosts do not resolve on workers.
        command: gcloud dns managed-zones list --project={project}
    link: https://docs.cloud.google.com/dns/docs/troubleshooting
    wording: recalled
    examples:
      - text: 'java.net.UnknownHostException: orders-db.acme.internal'
        values: {host: orders-db.acme.internal}
      - 'socket.gaierror: [Errno -2] Name or service not known'
    counter_examples:
      - text: 'Failed to detect whether we are running on Google Compute Engine. java.net.UnknownHostException: metadata.google.internal'
        why: normal outside Google Cloud

  - id: net/refused
    role: cause
    category: network
    action: fix-environment
    title: A connection was refused
    keywords:
      - 'Connection refused'
      - 'ConnectionRefusedError'
      - 'ECONNREFUSED'
      - 'target machine actively refused it'
      - '[Errno 111] Connect call failed'
    unless:
      - 'localhost:12345'
      - 'localhost:12346'
      - 'localhost:12370'
      - 'localhost:12371'
      - '127.0.0.1:12345'
      - '127.0.0.1:12346'
      - '127.0.0.1:12370'
      - '127.0.0.1:12371'
      - 'ipv4:127.0.0.1'
      - 'ipv6:%5B::1%5D'
      - '127.0.0.1:8081'
      - 'localhost:8081'
      - '127.0.0.1:10248'
      - '127.0.0.1:10255'
      - '127.0.0.1:8080/api'
      - 'localhost:8080/api'
      - '169.254.169.254'
      - 'metadata.google.internal'
      - 'dial unix'
      - 'probe failed'
      - 'Compute Engine Metadata server unavailable'
    fixes:
      - text: Check that the other system is up and listens on that port.
      - text: "If the address is localhost, it means the worker or launcher VM itself: use an address that the job's network can reach."
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-networking
    wording: recalled
    examples:
      - text: 'psycopg2.OperationalError: connection to server at "10.20.0.3", port 5432 failed: Connection refused'
        values: {host: '10.20.0.3'}
    counter_examples:
      - text: 'transport: Error while dialing dial tcp 127.0.0.1:12371: connect: connection refused'
        why: the SDK started before the harness on its own VM

  - id: net/tls-trust
    role: cause
    category: network
    action: fix-environment
    title: The server's TLS certificate is not trusted
    keywords:
      - 'unable to find valid certification path to requested target'
      - 'PKIX path building failed'
      - 'PKIX path validation failed'
      - 'CERTIFICATE_VERIFY_FAILED'
      - 'certificate verify failed'
      - 'SSLCertVerificationError'
      - 'x509: certificate'
      - 'No subject alternative names'
      - 'No subject alternative DNS name'
      - "doesn't match any of the subject alternative names"
      - 'SSLPeerUnverifiedException'
      - 'CertificateExpiredException'
      - 'SSL certificate problem'
      - 'the trustAnchors parameter must be non-empty'
    explains: [deps/no-distribution]
    fixes:
      - text: Check that the certificate is in date, names the host and comes with its chain.
        command: openssl s_client -connect {host}:443 -servername {host} -showcerts
      - text: For a private CA or a proxy that inspects TLS, add the CA's certificate to the trust store in the container image (in Java, the JVM's cacerts).
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/ssl-certificates
    wording: seen
    examples:
      - 'javax.net.ssl.SSLHandshakeException: PKIX path building failed: sun.security.provider.certpath.SunCertPathBuilderException: unable to find valid certification path to requested target'
      - 'ssl.SSLCertVerificationError: [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: unable to get local issuer certificate (_ssl.c:1006)'

  - id: net/tls-handshake
    role: cause
    category: network
    action: fix-environment
    title: Client and server cannot agree on TLS
    keywords:
      - 'Received fatal alert:'
      - 'No appropriate protocol (protocol is disabled'
      - 'WRONG_VERSION_NUMBER'
      - 'SSLV3_ALERT_HANDSHAKE_FAILURE'
      - 'TLSV1_ALERT_PROTOCOL_VERSION'
      - 'UNSAFE_LEGACY_RENEGOTIATION_DISABLED'
      - 'Unsupported or unrecognized SSL message'
      - 'Unrecognized SSL message, plaintext connection'
      - 'NotSslRecordException'
      - 'server gave HTTP response to HTTPS client'
      - 'tls: handshake failure'
      - 'is not accepted by client preferences'
      - 'DH_KEY_TOO_SMALL'
    fixes:
      - text: Check that the port really speaks TLS, that the server offers TLS 1.2 or newer, and whether it wants a client certificate.
        command: openssl s_client -connect {host}:443 -servername {host}
      - text: This may be Beam's issue 24623, if a JDBC server offers only TLS 1.0 or 1.1. Upgrade to 2.45 or later.
        sdk: java
        fixed: '2.45'
        if: sdk_version
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-networking
    wording: recalled
    examples:
      - 'javax.net.ssl.SSLHandshakeException: Received fatal alert: protocol_version'

  - id: net/proxy
    role: cause
    category: network
    action: fix-environment
    title: The HTTP proxy failed or refused the request
    keywords:
      - 'Unable to tunnel through proxy'
      - 'Cannot connect to proxy'
      - 'Unable to connect to proxy'
      - 'Tunnel connection failed'
      - '407 Proxy Authentication Required'
      - 'proxyconnect tcp'
    explains: [deps/no-distribution, net/refused, net/connect-timeout, net/dns]
    fixes:
      - text: Check the proxy's address, login and allow-list. If HTTPS_PROXY was set only to build the image, remove it from the image.
      - text: Put metadata.google.internal, localhost and .googleapis.com in NO_PROXY.
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-networking
    wording: recalled
    examples:
      - 'java.io.IOException: Unable to tunnel through proxy. Proxy returns "HTTP/1.1 503 Service Unavailable"'

  - id: net/deadline
    role: symptom
    category: network
    action: investigate
    title: A call between workers got no answer
    keywords: ['Server Unresponsive', '(g)RPC timed out when']
    fixes:
      - text: Check that a firewall rule allows TCP 12345 and 12346 between the workers. The rules are in the job's project or, on a Shared VPC, in the host project.
        command: gcloud compute firewall-rules list --project={host_project}
      - text: 'If it does, the peer was overloaded: use Dataflow Shuffle, or larger workers with SSD disks.'
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors#tsg-rpc-timeout
    wording: seen
    examples:
      - 'Server Unresponsive (ping error: no reply within 60s)'
