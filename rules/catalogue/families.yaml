# Families classify an error by what it is, when no known message matches it.
# Their order here does not matter. On one link of a chain, a broad family yields to any other,
# and one that names every exception yields to a broad one. Between equals, the one with more
# conditions wins, and then the one found by a reason, a phrase, a status or a type, in that order.
version: 1
rules:
  - id: family/too-large
    role: cause
    layer: family
    category: data
    action: fix-pipeline
    title: Something that the pipeline sent or read is over a size limit
    keywords:
      - 'too large'
      - 'too big'
      - 'too long for'
      - 'is too long'
      - 'larger than the allow'
      - 'larger than max'
      - 'larger than the max'
      - 'larger than the limit'
      - 'size exceeds'
      - 'length exceeds'
      - 'exceeds the maximum…size'
      - 'exceeds the maximum…length'
      - 'exceeds the maximum…bytes'
      - 'exceeds maximum…size'
      - 'exceeds the limit of…bytes'
      - 'exceeded the maximum…size'
      - 'size limit exceeded'
      - 'longer than…bytes'
      - 'token too long'
      - 'value too long'
      - 'line too long'
      - 'exceeds the maximum allowed'
      - 'more than the maximum'
      - 'RecordTooLargeException'
      - 'MessageSizeTooLarge'
      - 'must not exceed…bytes'
      - 'must not exceed…MB'
    unless: ['quota', 'too long to', 'File name too long', 'Argument list too long', 'name is too long']
    status: [413]
    fixes:
      - text: It is {size}, and the limit is {size_limit}.
        if: bytes_over size_limit
      - text: Find the element that step {step} was handling, and split, trim or set aside such elements before it.
        if: step
      - text: Send smaller batches, or store large values elsewhere and pass references to them.
    link: &errors https://docs.cloud.google.com/dataflow/docs/guides/common-errors
    wording: recalled
    examples: ['com.acme.IndexException: INVALID_ARGUMENT: the document is too large to index']
    counter_examples:
      - {text: 'com.acme.SlowException: the lookup took too long to answer', why: a time and not a size}

  - id: family/quota
    role: cause
    layer: family
    category: quota
    action: fix-environment
    title: A quota or rate limit was reached
    keywords:
      - 'quota exceeded'
      - 'QuotaExceeded'
      - 'QUOTA_EXCEEDED'
      - 'exceeded…quota'
      - 'exceeds…quota'
      - 'quota…exceeded'
      - 'insufficient quota'
      - 'out of quota'
      - 'rateLimitExceeded'
      - 'userRateLimitExceeded'
      - 'dailyLimitExceeded'
      - 'RATE_LIMIT_EXCEEDED'
      - 'rate limit'
      - 'rate exceeded'
      - 'Too Many Requests'
      - 'TooManyRequests'
      - 'ThrottlingException'
      - 'ResourceExhausted'
      - 'exceeded rate limit'
    unless: ['Disk quota exceeded', 'OOM when allocating']
    status: [RESOURCE_EXHAUSTED, 429]
    reason: [quotaExceeded, rateLimitExceeded, userRateLimitExceeded, dailyLimitExceeded]
    fixes:
      - text: See which limit the message names, and ask for more of it or spread the calls out. Fewer workers ({option:max_num_workers}) make fewer calls.
    link: https://docs.cloud.google.com/dataflow/quotas
    wording: recalled
    examples:
      - 'com.acme.GeoException: 403 Forbidden {"reason" : "dailyLimitExceeded"}'
      - 'requests.exceptions.HTTPError: 429 Client Error: Too Many Requests for url: https://geo.example.com/v1'
    counter_examples:
      - {text: 'OSError: [Errno 122] Disk quota exceeded', why: a full disk}

  - id: family/file-permission
    role: cause
    layer: family
    category: permission
    action: fix-pipeline
    title: The program may not use a local file
    keywords: ['[Errno 13] Permission denied', '[Errno 1] Operation not permitted', '(Permission denied)', 'java.nio.file.AccessDeniedException: /']
    fixes:
      - text: Write under /tmp, or give the file the right owner and mode in the image.
    link: *errors
    wording: recalled
    examples: ["PermissionError: [Errno 13] Permission denied: '/etc/acme/rates.db'"]
    counter_examples:
      - {text: 'io.grpc.StatusRuntimeException: PERMISSION_DENIED: no access to widgets', why: an API and not a file}

  - id: family/read-only
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: The program writes to a read-only file system
    keywords: ['Read-only file system']
    fixes:
      - text: Write under /tmp. To launch from a read-only place such as a Cloud Function, use a template, since building a package writes beside setup.py.
    link: *errors
    wording: recalled
    examples: ["OSError: [Errno 30] Read-only file system: 'out.csv'"]
    counter_examples:
      - {text: 'ValueError: the attribute is read-only', why: no file system}

  - id: family/read-only-scratch
    role: cause
    layer: family
    category: resource
    action: investigate
    title: A directory that must be writable is read-only
    keywords: ['Read-only file system']
    with: [' /tmp/', "'/tmp/", '/var/opt/google/']
    fixes:
      - text: Linux makes a disk read-only after a disk error. Look for one in that VM's system log, and run the job again on new VMs.
      - text: If it happens on every VM, check that the container does not mount that directory read-only.
    link: *errors
    wording: recalled
    examples: ["OSError: [Errno 30] Read-only file system: '/tmp/out.csv'"]
    counter_examples:
      - {text: "OSError: [Errno 30] Read-only file system: 'out.csv'", why: it need not be writable}

  - id: family/permission
    role: cause
    layer: family
    category: permission
    action: fix-environment
    title: A call was refused for lack of permission or credentials
    keywords:
      - 'PermissionDenied'
      - 'permission denied'
      - 'permissions denied'
      - 'permission…denied on'
      - 'permission…is denied'
      - 'denied by [IAM'
      - 'accessDenied'
      - 'access denied'
      - 'access is denied'
      - 'insufficientPermissions'
      - 'insufficient permission'
      - 'insufficient privilege'
      - 'insufficient authentication'
      - 'does not have permission'
      - 'do not have permission'
      - 'does not have…access to'
      - 'does not have sufficient permission'
      - 'missing…permission'
      - 'lacks…permission'
      - 'not authorized'
      - 'not authorised'
      - 'Unauthorized'
      - 'authentication failed'
      - 'authorization failed'
      - 'invalid credentials'
      - 'invalid authentication credentials'
      - 'login failed'
      - 'HttpForbiddenError'
      - 'SQLSTATE 28'
      - 'SQLSTATE 42501'
      - 'generic::permission_denied'
      - 'exceptions.Forbidden'
    status: [PERMISSION_DENIED, UNAUTHENTICATED, 401, 403]
    reason: [accessDenied, accessNotConfigured, insufficientPermissions, forbidden, authError]
    unless: ['[Errno 13] Permission denied', '(Permission denied)']
    fixes: &permission-fixes
      - grant: true
        if: permission
      - text: See what the job's service account may do, and compare that with the resource that the message names. For a system outside Google Cloud, check the credentials.
        command: gcloud projects get-iam-policy {project} --flatten=bindings --filter=bindings.members:{account} --format='value(bindings.role)'
        unless: permission
    link: &permissions https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-permissions
    wording: recalled
    examples:
      - text: "io.grpc.StatusRuntimeException: PERMISSION_DENIED: Permission 'widgets.things.get' is needed"
        values: {permission: widgets.things.get}
      - 'urllib.error.HTTPError: HTTP Error 401: Unauthorized'
    counter_examples:
      - {text: 'RuntimeError: expected 403 rows, but got 7', why: a count and not a status}

  - id: family/credentials
    role: cause
    layer: family
    category: permission
    action: fix-environment
    title: A login or an authorisation failed
    exception: ['google.auth.exceptions.RefreshError', 'RefreshError', '*AuthenticationException', '*AuthenticationError', '*AuthorizationException', '*AccessDeniedException', '*CredentialsError', '*AuthException']
    fixes: *permission-fixes
    link: *permissions
    examples: ['com.acme.vault.VaultAuthenticationException: the lease has run out']
    counter_examples:
      - {text: 'com.acme.AuthorException: the book has no author', why: another word}

  - id: family/missing-code
    role: cause
    layer: family
    category: dependency
    action: fix-pipeline
    title: A library is missing, or is not the version that the code expects
    exception:
      - ImportError
      - DistributionNotFound
      - VersionConflict
      - ContextualVersionConflict
      - PackageNotFoundError
      - LinkageError
      - VerifyError
      - AbstractMethodError
      - IllegalAccessError
      - ClassFormatError
      - BootstrapMethodError
      - UnsatisfiedLinkError
      - NoSuchMethodException
      - NoSuchFieldException
      - TypeNotPresentException
      - ServiceConfigurationError
      - 'MissingResourceException'
    fixes: &dependency-fixes
      - text: Install the same pinned versions where the pipeline is built and on the workers, ideally by using one image for both.
        sdk: python
        command: pip check
      - text: Look for two versions of one library, and align them with Beam's BOM.
        sdk: java
        command: mvn dependency:tree -Dverbose
        unless: template
      - text: A template brings its own libraries. Remove any jar that you add to it (driverJars) and that duplicates one, or try its latest version.
        if: template
        sdk: java
    link: https://beam.apache.org/documentation/sdks/python-pipeline-dependencies/
    examples: ['ImportError: acme_native was built for another interpreter']
    counter_examples:
      - {text: 'com.acme.ImportException: the file has no header', why: a data import}

  - id: family/library-syntax
    role: cause
    layer: family
    category: dependency
    action: fix-pipeline
    title: A library is written for another version of Python
    exception: [SyntaxError]
    raised_in: [library, sdk]
    fixes: *dependency-fixes
    link: *errors
    examples: ["  File \"/usr/lib/python3.8/site-packages/acme/core.py\", line 9\n    match kind:\n          ^\nSyntaxError: invalid syntax"]
    counter_examples:
      - {text: "  File \"/template/main.py\", line 9\nSyntaxError: invalid syntax", why: the user's own file}

  - id: family/library-call
    role: cause
    layer: family
    category: dependency
    action: fix-pipeline
    title: One library calls another in a way that its version does not allow
    keywords: ['got an unexpected keyword argument', 'type object…has no attribute']
    raised_in: [library]
    fixes: *dependency-fixes
    link: *errors
    wording: recalled
    examples: ["  File \"/usr/lib/python3.11/site-packages/acme/http.py\", line 9, in get\nTypeError: __init__() got an unexpected keyword argument 'strict'"]
    counter_examples:
      - {text: "  File \"/template/main.py\", line 9, in get\nTypeError: get() got an unexpected keyword argument 'strict'", why: the user's own call}

  - id: family/environment-variable
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: An environment variable is not set
    exception: [KeyError]
    frames: ['<frozen os>', '/os.py']
    extract: ["KeyError: '(?P<variable>\\w+)'"]
    fixes:
      - text: Launchers and workers do not inherit your shell's environment. Pass {variable} as a pipeline option, or set it with ENV in the image.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/configuring-flex-templates
    examples:
      - text: "  File \"<frozen os>\", line 679, in __getitem__\nKeyError: 'LEDGER_URL'"
        values: {variable: LEDGER_URL}
    counter_examples:
      - {text: "  File \"/template/main.py\", line 9, in get\nKeyError: 'LEDGER_URL'", why: any other dictionary}

  - id: family/connection
    role: cause
    layer: family
    category: network
    action: fix-environment
    title: A connection to another system failed
    unless: ['kafka.connect.errors']
    exception:
      - '*ConnectException'
      - '*ConnectionError'
      - '*ConnectError'
      - '*ConnectTimeout'
      - '*ConnectTimeoutException'
      - '*ConnectTimeoutError'
      - '*ReadTimeout'
      - '*ReadTimeoutError'
      - '*ReadTimeoutException'
      - '*SSLError'
      - 'javax.net.ssl.*'
      - SocketException
      - SocketTimeoutException
      - UnknownHostException
      - UnresolvedAddressException
      - NoRouteToHostException
      - NoHttpResponseException
      - ConnectionClosedException
      - ConnectionResetError
      - ConnectionAbortedError
      - BrokenPipeError
      - RemoteDisconnected
      - IncompleteRead
      - MaxRetryError
      - ProxyError
      - ServerNotFoundError
      - ServerDisconnectedError
      - ClientConnectorError
      - socket.gaierror
      - socket.timeout
      - 'aiohttp.*'
      - 'http.client.*'
      - 'urllib3.exceptions.*'
      - 'requests.exceptions.ChunkedEncodingError'
      - 'google.auth.exceptions.TransportError'
      - 'ClosedChannelException'
    fixes: &network-fixes
      - text: Check that the other system is up and that the job's subnet can reach it, with a firewall rule, a route, and Cloud NAT for the internet.
      - text: If it fails only now and then, retry the call in the code, with a longer timeout.
        unless: template
    link: &networking https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-networking
    examples: ["java.lang.RuntimeException: lookup\nCaused by: java.net.SocketTimeoutException: 30,000 milliseconds without an answer"]
    counter_examples:
      - {text: 'org.apache.kafka.connect.errors.ConnectException: the converter is unknown', why: Kafka Connect's general exception}

  - id: family/unpickling
    role: cause
    layer: family
    category: dependency
    action: fix-pipeline
    title: A worker cannot unpickle what the launcher pickled
    exception: [KeyError, TypeError, UnpicklingError]
    frames: [_load_type, _create_code, _create_function, _make_skel_func, _make_skeleton_class]
    fixes: *dependency-fixes
    link: *errors
    examples: ["  File \"/usr/lib/python3.8/site-packages/dill/_dill.py\", line 9, in _load_type\nKeyError: 'ObjectType'"]
    counter_examples:
      - {text: "  File \"/template/main.py\", line 9, in get\nKeyError: 'ObjectType'", why: nothing is being unpickled}

  - id: family/not-rebuilt
    role: cause
    layer: family
    broad: true
    category: code
    action: fix-pipeline
    title: An object in a step could be pickled, but not rebuilt
    exception: [TypeError, AttributeError, ValueError, RuntimeError]
    frames: [', in loads', ', in load_session']
    raised_at: [/dill/, /cloudpickle/, pickler.py, .pyx, .pxi, stringsource]
    with: ['__init__', '__cinit__', '__new__', '__setstate__', '__reduce__']
    fixes:
      - text: A step holds an object that cannot travel, such as a client or a connection. Create it on the worker, in the DoFn's setup method.
    link: *errors
    examples: ["  File \"/usr/lib/python3.11/site-packages/dill/_dill.py\", line 9, in loads\nTypeError: __init__() missing 1 required positional argument: 'channel'"]
    counter_examples:
      - {text: "  File \"/template/main.py\", line 9, in run\nTypeError: __init__() missing 1 required positional argument: 'channel'", why: nothing is being unpickled}

  - id: family/programming-error
    role: cause
    layer: family
    category: code
    action: fix-pipeline
    title: A programming error in the pipeline's code
    exception:
      - NullPointerException
      - ClassCastException
      - '*IndexOutOfBoundsException'
      - ArithmeticException
      - ConcurrentModificationException
      - StackOverflowError
      - scala.MatchError
      - TypeError
      - AttributeError
      - KeyError
      - IndexError
      - UnboundLocalError
      - ZeroDivisionError
      - RecursionError
      - SyntaxError
      - IndentationError
      - TabError
      - 'NameError'
    called_from: [user, unknown]
    broad: true
    fixes: &code-fixes
      - text: Fix the {exception} raised at {frame}.
        if: frame exception
      - text: '{slip_remedy}.'
        if: slip_remedy
        unless: template
      - text: If only some elements cause it, catch it in step {step} and send those to a dead-letter output.
        if: step
        unless: template slip_remedy
      - text: Reproduce it locally, with the direct runner and the same options and input.
        unless: template slip_remedy
      - text: The job runs Google's template, so the cause is its parameters, a record or your UDF. Check those against the message; if they are sound, try the template's latest version.
        if: template
        unless: frame
    link: &troubleshooting https://docs.cloud.google.com/dataflow/docs/guides/troubleshooting-your-pipeline
    examples:
      - "AttributeError: 'NoneType' object has no attribute 'not_found'"
      - "KeyError: 'permission denied'"
    counter_examples:
      - {text: "java.lang.NullPointerException\n\tat org.apache.beam.sdk.io.Ledger.add(Ledger.java:9)", why: no frame is the user's}

  - id: family/go-runtime-error
    role: cause
    layer: family
    category: code
    action: fix-pipeline
    title: A programming error in the pipeline's Go code
    keywords:
      - 'runtime error: invalid memory address or nil pointer dereference'
      - 'runtime error: index out of range'
      - 'runtime error: slice bounds out of range'
      - 'runtime error: integer divide by zero'
      - 'assignment to entry in nil map'
      - 'interface conversion: interface'
    unless: ['panic']
    fixes:
      - text: Fix the function that the message names. Check for a nil value, an empty slice or a zero before it is used, and send such elements to a dead-letter output.
    link: https://pkg.go.dev/runtime#Error
    wording: recalled
    examples: ['reading the order failed: runtime error: invalid memory address or nil pointer dereference']
    counter_examples:
      - {text: 'panic: runtime error: index out of range [3] with length 2', why: 'a panic has a stack, which tells whose code it is'}

  - id: family/connection-wording
    role: cause
    layer: family
    category: network
    action: fix-environment
    title: A connection to another system failed or timed out
    keywords:
      - 'connection reset'
      - 'connection refused'
      - 'connection timed out'
      - 'connect timed out'
      - 'connection closed'
      - 'connection aborted'
      - 'read timed out'
      - 'broken pipe'
      - 'no route to host'
      - 'host is unreachable'
      - 'network is unreachable'
      - 'failed to connect'
      - 'could not connect'
      - 'unable to connect'
      - 'cannot connect'
      - "can't connect"
      - 'Connect call failed'
      - '[Errno 110]'
      - 'i/o timeout'
      - 'dial tcp'
      - 'urlopen error'
      - 'UNAVAILABLE: io exception'
      - 'DNS resolution failed'
      - 'SQLSTATE 08'
      - 'Error writing request body'
      - 'Error writing to server'
      - 'Unexpected end of file from server'
      - 'Premature end of Content-Length'
      - 'Premature EOF'
      - 'Unable to find the server'
      - 'no such host'
      - 'no responders available'
      - 'no servers available'
      - 'no reachable servers'
      - 'server selection error'
      - 'Remote host terminated'
      - 'Remote host closed'
      - 'handshake fail'
      - 'handshake error'
      - 'handshake time'
      - 'handshake_failure'
      - 'during handshake'
      - 'TLS handshake'
      - 'SSL handshake'
    unless: ['localhost:123', '127.0.0.1:123']
    fixes: *network-fixes
    link: *networking
    wording: recalled
    examples: ['rpc error: code = Unavailable desc = read tcp 10.0.0.2:5512: connection reset by peer', 'panic: opening the ledger: no reachable servers']
    counter_examples:
      - {text: 'TypeError: handshake() takes 1 positional argument', why: the name of a function}

  - id: family/program-not-in-image
    role: cause
    layer: family
    category: image
    action: fix-pipeline
    title: A program that the pipeline runs is not installed
    keywords: ['Cannot run program…No such file', 'executable file not found', 'command not found', 'returned non-zero exit status 127', 'exec /…no such file or directory']
    fixes: &install-program
      - text: Install the program in the image of the launcher or of the workers, whichever logged this.
    link: https://docs.cloud.google.com/dataflow/docs/guides/build-container-image
    wording: recalled
    examples: ['java.io.IOException: Cannot run program "ffmpeg": error=2, No such file or directory']
    counter_examples:
      - {text: 'java.io.IOException: Cannot run program "ffmpeg": error=12, Cannot allocate memory', why: the program is there}

  - id: family/subprocess-not-in-image
    role: cause
    layer: family
    category: image
    action: fix-pipeline
    title: A program that the Python code starts is not installed
    keywords: ['No such file or directory']
    frames: [_execute_child]
    fixes: *install-program
    link: https://docs.cloud.google.com/dataflow/docs/guides/build-container-image
    wording: recalled
    examples: ["  File \"/usr/lib/python3.11/subprocess.py\", line 9, in _execute_child\nFileNotFoundError: [Errno 2] No such file or directory: 'ffmpeg'"]
    counter_examples:
      - {text: 'FileNotFoundError: [Errno 2] No such file or directory: ''rates.csv''', why: no program was started}

  - id: family/key-material
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: A key, a certificate or a key store could not be loaded
    keywords: ['java.security.…KeyException', 'KeyStoreException', 'InvalidKeySpecException', 'CertificateException', 'keystore password', 'Keystore was tampered with', 'Failed to load SSL keystore', 'Invalid keystore format', 'Could not deserialize key data', 'No key could be detected', 'failed to find any PEM data']
    fixes:
      - text: Check the file's format and password. It must be a local file on the machine that reads it, so copy it there in the image or at set-up.
    link: *errors
    wording: recalled
    examples: ['java.io.IOException: keystore password was incorrect']
    counter_examples:
      - {text: 'KeyError: ''keystore''', why: a key of a dictionary}

  - id: family/file-not-in-image
    role: cause
    layer: family
    category: image
    action: fix-pipeline
    title: A file that the program reads is not in the image
    keywords: ["No such file or directory: '/", 'FileNotFoundException: /', 'NoSuchFileException: /', 'open /…no such file or directory']
    unless: ['/home/', '/Users/', '/tmp/']
    phase: launch
    extract: &path ["(?:directory: '|Exception: |open )(?P<path>[^\\s':]+)"]
    fixes:
      - text: COPY {path} into the image, or correct the path. If it is input data, put it in Cloud Storage.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/configuring-flex-templates
    wording: recalled
    examples:
      - {text: "FileNotFoundError: [Errno 2] No such file or directory: '/template/rates.yaml'", stream: launcher, values: {path: /template/rates.yaml}}
    counter_examples:
      - {text: 'FileNotFoundError: [Errno 2] No such file or directory: ''/tmp/rates.yaml''', why: a file made at run time}

  - id: family/file-not-found
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: A file does not exist where the code looks for it
    keywords: ['No such file or directory', 'FileNotFoundError', 'FileNotFoundException', 'NoSuchFileException', 'Is a directory', 'Not a directory']
    extract: *path
    fixes:
      - text: Check the path. Launchers and workers do not see your machine's files, so put the file in Cloud Storage or in the image.
    link: *errors
    wording: recalled
    examples: ["FileNotFoundError: [Errno 2] No such file or directory: 'rates.yaml'"]
    counter_examples:
      - {text: 'ValueError: bad Row(note=''No such file or directory'')', why: quoted data}

  - id: family/not-found
    role: cause
    layer: family
    category: config
    action: fix-environment
    title: A resource that the pipeline names does not exist
    unless: ['Compute Engine metadata', 'metadata.google.internal']
    keywords:
      - 'exceptions.NotFound'
      - 'HttpNotFoundError'
      - 'ResourceNotFound'
      - 'NoSuchBucket'
      - 'NoSuchKey'
      - 'no such table'
      - 'The resource…was not found'
      - 'SQLSTATE 42P01'
      - 'generic::not_found'
      - 'RESOURCE_NOT_FOUND'
    status: [NOT_FOUND, 404]
    reason: [notFound]
    fixes: &not-found-fixes
      - text: Check the name, the project and the region in the message. Create the resource, or correct the option that names it.
    link: *errors
    wording: recalled
    examples: ['io.grpc.StatusRuntimeException: NOT_FOUND: Requested entity was not found.']
    counter_examples:
      - {text: 'RuntimeError: wrote 404 rows, expected 405', why: a count and not a status}

  - id: family/already-exists
    role: cause
    layer: family
    category: config
    action: fix-environment
    title: A resource that the pipeline creates exists already
    keywords: ['AlreadyExists', 'FileAlreadyExists', 'Already Exists:', 'exceptions.Conflict']
    status: [ALREADY_EXISTS]
    reason: [duplicate, alreadyExists]
    fixes:
      - text: Use a name that is new for each run, or remove what an earlier run left. Work is retried, so code that creates things must accept that they exist.
    link: *errors
    wording: recalled
    examples: ['io.grpc.StatusRuntimeException: ALREADY_EXISTS: Snapshot nightly']
    counter_examples:
      - {text: 'io.grpc.StatusRuntimeException: ABORTED: the transaction lost to another', why: a conflict of another kind}

  - id: family/remote-error
    role: cause
    layer: family
    category: network
    action: retry
    title: A server that the pipeline calls answered with an error
    keywords: ['HTTP Error 500', 'HTTP Error 502', 'HTTP Error 503', 'HTTP Error 504', 'Server Error: …for url', 'Server returned HTTP response code: 5…for URL']
    unless: ['googleapis.com']
    fixes:
      - text: Check that server, and run the job again once it is well. Retry such calls in the code, with a back-off.
        unless: template
      - text: Check that server, and run the job again once it is well.
        if: template
    link: *troubleshooting
    wording: recalled
    examples: ['requests.exceptions.HTTPError: 502 Server Error: Bad Gateway for url: https://rates.example.com/v1']
    counter_examples:
      - {text: 'requests.exceptions.HTTPError: 503 Server Error: Unavailable for url: https://storage.googleapis.com/b', why: a Google service}

  - id: family/service-error
    role: cause
    layer: family
    category: platform
    action: retry
    title: A Google service was unavailable or had an internal error
    unless: [':12371', ':12370']
    keywords:
      - 'service is currently unavailable'
      - 'Service Unavailable'
      - 'ServiceUnavailable'
      - 'backendError'
      - 'Backend Error'
      - 'internalError'
      - 'Internal error'
      - 'Internal Server Error'
      - 'InternalServerError'
      - 'Bad Gateway'
      - 'Gateway Timeout'
      - 'The operation was cancelled'
      - 'transient error'
      - 'Please retry'
      - 'unknown error occurred'
    status: [UNAVAILABLE, INTERNAL, ABORTED, DATA_LOSS, 410, 499, 500, 502, 503]
    reason: [backendError, internalError]
    broad: true
    fixes:
      - text: Run the job again. If it recurs, check the Google Cloud status page, and give support the job id {job}.
    link: https://status.cloud.google.com/
    wording: recalled
    examples: ['com.google.api.gax.rpc.UnavailableException: io.grpc.StatusRuntimeException: UNAVAILABLE: try later']
    counter_examples:
      - {text: 'io.grpc.StatusRuntimeException: UNAVAILABLE: io exception: connection refused', why: the service was never reached}

  - id: family/deadline
    role: cause
    layer: family
    category: network
    action: retry
    title: A call got no answer in time
    keywords: ['DeadlineExceeded', 'deadline exceeded', 'Deadline of…exceeded', 'generic::deadline_exceeded']
    status: [DEADLINE_EXCEEDED, 408, 504]
    broad: true
    fixes: *network-fixes
    link: *networking
    wording: recalled
    examples: ['google.api_core.exceptions.DeadlineExceeded: 504 Deadline Exceeded']
    counter_examples:
      - {text: 'KeyError: ''deadline exceeded''', why: quoted data}

  - id: family/timeout
    role: cause
    layer: family
    broad: true
    category: network
    action: retry
    title: A wait for another system ran out of time
    exception: ['*TimeoutException', '*TimeoutError']
    fixes: *network-fixes
    link: *networking
    examples: ['java.util.concurrent.TimeoutException: waited 30 seconds']
    counter_examples:
      - {text: 'ValueError: timeout must be positive', why: nothing timed out}

  - id: family/resources
    role: cause
    layer: family
    category: resource
    action: fix-pipeline
    title: The machine ran out of memory or another resource
    keywords: ['out of memory', 'not enough memory', 'insufficient memory', 'Cannot allocate memory', 'failed to allocate', 'bad_alloc', 'OOM when', 'OOMKilled', 'Disk quota exceeded', 'not enough space', 'disk is full', 'CUDA error', 'shared memory', 'resource temporarily unavailable', 'Could not reserve enough space', 'Too small maximum heap', 'Too small initial heap']
    fixes:
      - text: Hold less at a time, or relaunch with a larger {option:worker_machine_type} or {option:disk_size_gb}.
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-oom
    wording: recalled
    examples: ['acme.engine.EngineError: not enough memory for the join']
    counter_examples:
      - {text: 'com.acme.OddException: the job replay-out of memory-test has no owner', why: part of a name}

  - id: family/text-encoding
    role: cause
    layer: family
    category: data
    action: fix-pipeline
    title: The input is not in the expected text encoding
    exception: [UnicodeDecodeError, UnicodeEncodeError, MalformedInputException, UnmappableCharacterException]
    fixes:
      - text: Read the input with its real encoding, or convert it to UTF-8 first.
    link: *troubleshooting
    examples: ["UnicodeDecodeError: 'utf-8' codec can't decode byte 0xfc in position 7: invalid start byte"]
    counter_examples:
      - {text: 'json.decoder.JSONDecodeError: Expecting value', why: the text was read}

  - id: family/bad-parameter
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: A value given to the launch could not be parsed
    unless: ['xml.', '_csv.', 'pandas.errors']
    phase: launch
    keywords: &parse-errors
      - 'JSONDecodeError'
      - 'No JSON object could be decoded'
      - 'JsonParseException'
      - 'JsonSyntaxException'
      - 'JsonMappingException'
      - 'JSONException'
      - 'MalformedJsonException'
      - 'com.fasterxml.jackson.…Exception'
      - 'NumberFormatException'
      - 'DateTimeParseException'
      - 'ParseException'
      - 'ParserError'
      - 'ParseError'
      - 'ScannerError'
      - 'Invalid format: "'
      - 'Unparseable date'
      - 'does not match format'
      - 'Invalid isoformat string'
      - 'invalid literal for'
      - 'could not convert string to'
      - 'strconv.…invalid syntax'
      - 'parsing time "'
      - 'json: cannot unmarshal'
      - 'invalid character…looking for beginning'
      - 'unexpected end of JSON input'
      - 'URISyntaxException'
      - 'MalformedURLException'
      - 'PatternSyntaxException'
      - 'TOMLDecodeError'
      - 'configparser.…Error'
      - 'yaml.…Error'
      - 'YAMLException'
      - 'yaml: line'
      - 'yaml: unmarshal errors'
      - 'SAXParseException'
      - 'ExpatError'
    fixes:
      - text: See which parameter or configuration file is parsed at {frame}.
        if: frame
      - text: Correct the value. Shells and gcloud's --parameters strip quotes and split at commas, so check it in the launcher's "Executing:" line.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/configuring-flex-templates
    wording: recalled
    examples: [{text: 'java.lang.NumberFormatException: For input string: "ten"', stream: launcher}]
    counter_examples:
      - {text: 'java.lang.NumberFormatException: For input string: "ten"', why: on a worker it is a record, stream: worker}

  - id: family/bad-record
    role: cause
    layer: family
    category: data
    action: fix-pipeline
    title: A record could not be parsed
    keywords: *parse-errors
    fixes: &record-fixes
      - text: Catch the error at {frame}, and send such records to a dead-letter output.
        if: frame
      - text: Log one of the records, and fix its source or the parser.
        unless: template
      - text: Correct the record at its source, or convert it in a UDF. If the template set it aside, it is in the dead-letter output, with its error.
        if: template
    link: *troubleshooting
    wording: recalled
    examples: ['json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0)']
    counter_examples:
      - {text: 'java.lang.NumberFormatException: For input string: "ten"', why: at launch it is a parameter, stream: launcher}

  - id: family/record-format
    role: cause
    layer: family
    category: data
    action: fix-pipeline
    title: A record does not fit its format or schema
    exception:
      - 'org.apache.avro.*'
      - 'org.apache.parquet.*'
      - 'fastavro.*'
      - 'pyarrow.lib.*'
      - 'pandas.errors.*'
      - 'jsonschema.*'
      - 'binascii.Error'
      - 'decimal.InvalidOperation'
      - '_csv.Error'
      - '*ValidationError'
      - '*DataError'
      - '*IntegrityError'
      - '*DataException'
      - '*ConstraintViolationException'
      - '*ConversionException'
      - ZipException
      - BadGzipFile
      - BatchUpdateException
      - DataTruncation
      - 'DecodeError'
      - 'InvalidProtocolBufferException'
    phase: run
    fixes: *record-fixes
    link: *troubleshooting
    examples: ['pydantic_core._pydantic_core.ValidationError: 1 validation error for Order']
    counter_examples:
      - {text: 'pydantic_core._pydantic_core.ValidationError: 1 validation error for Settings', why: no record is read at launch, stream: launcher}

  - id: family/record-wording
    role: cause
    layer: family
    category: data
    action: fix-pipeline
    title: A record was rejected
    keywords: ['SQLSTATE 22', 'SQLSTATE 23', 'SQLState: 22', 'SQLState: 23', 'malformed', 'corrupt', 'schema mismatch', 'does not match the schema', 'does not match schema', 'cannot be parsed', 'invalid row', 'invalid record', 'checksum', 'signature not found', 'magic number', 'is truncated', 'Unexpected end of ZLIB', 'Incompatible…types', 'NULL cannot be', 'cannot be null in', 'is not a valid…file']
    unless: ['URL is malformed', 'malformed URL']
    phase: run
    status: [OUT_OF_RANGE]
    broad: true
    fixes: *record-fixes
    link: *troubleshooting
    wording: recalled
    examples: ['the ledger refused a malformed entry']
    counter_examples:
      - {text: 'RuntimeError: the URL is malformed', why: a setting}

  - id: family/rejected-data
    role: cause
    layer: family
    category: data
    action: fix-pipeline
    title: A service rejected what a step sent it
    keywords: &invalid-request ['HttpBadRequestError', 'Invalid value for field']
    with: ['row', 'record', 'column', 'entity', 'mutation', 'document', 'attribute', 'payload', 'key ', 'in request', 'findings', 'insertErrors', 'insertAll', 'index']
    unless: ['dataflow.googleapis.com', 'gcloud.', 'workflow could not be created', 'resource.', 'generic::invalid_argument']
    phase: run
    status: &invalid-status [INVALID_ARGUMENT, 400, 422]
    reason: &invalid-reason [invalid, badRequest, invalidQuery]
    broad: true
    fixes: *record-fixes
    link: *troubleshooting
    wording: recalled
    examples: ['io.grpc.StatusRuntimeException: INVALID_ARGUMENT: column amount must not be negative']
    counter_examples:
      - {text: 'io.grpc.StatusRuntimeException: INVALID_ARGUMENT: the zone is unknown', why: it names no record}

  - id: family/runner-error
    role: cause
    layer: guess
    category: platform
    action: investigate
    title: The runner reported an error of its own
    keywords: ['generic::internal', 'generic::invalid_argument', 'generic::failed_precondition', 'generic::data_loss', 'generic::unimplemented', 'generic::out_of_range']
    unless: ['Exception', 'Error:', 'panic']
    fixes:
      - text: Try the latest Beam release. If it recurs, give Google support the job id {job}.
    link: *errors
    wording: recalled
    examples: ['generic::failed_precondition: the bundle was finalised twice']
    counter_examples:
      - {text: 'generic::internal: KeyError: 3', why: it carries the code's exception}

  - id: family/invalid-request
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: A service rejected the request as invalid
    keywords: *invalid-request
    status: *invalid-status
    reason: *invalid-reason
    broad: true
    fixes: &config-fixes
      - text: Correct the option or setting that the message names, and launch again.
    link: *errors
    wording: recalled
    examples: ['googleapi: Error 400: the disk must be at least 25 GB, badRequest']
    counter_examples:
      - {text: 'io.grpc.StatusRuntimeException: INVALID_ARGUMENT: the request is too large', why: a more exact family fits}

  - id: family/precondition
    role: cause
    layer: family
    category: config
    action: fix-environment
    title: A resource is not in a state that allows the request
    status: [FAILED_PRECONDITION, UNIMPLEMENTED, 409, 412]
    reason: [conditionNotMet, failedPrecondition]
    broad: true
    fixes:
      - text: Put the resource that the message names into the state that it asks for, then run the job again.
    link: *errors
    examples: ['io.grpc.StatusRuntimeException: FAILED_PRECONDITION: the index is still being built']
    counter_examples:
      - {text: 'java.lang.IllegalStateException: a precondition of the ledger failed', why: no status}

  - id: family/version-wording
    role: cause
    layer: family
    category: dependency
    action: fix-pipeline
    title: Two components are of versions that do not fit together
    keywords:
      - 'version mismatch'
      - 'incompatible version'
      - 'unsupported version'
      - 'version…is not supported'
      - 'version…is not compatible'
      - 'version…is incompatible'
      - 'requires version'
      - 'or newer is required'
      - 'or later is required'
      - 'is not installed'
      - 'Please install'
      - 'Please upgrade'
      - 'pip install '
      - 'not be installed'
      - 'must be installed'
      - 'Unable to locate package'
      - 'on the class path'
      - 'on the classpath'
      - 'Missing optional dependency'
      - 'optional dependency'
      - 'was compiled with'
      - 'was built with'
      - 'was compiled against'
      - 'failed to cross-compile'
      - 'build constraints exclude'
    fixes: *dependency-fixes
    link: *errors
    wording: recalled
    examples: ['RuntimeError: acme-geo is not installed']
    counter_examples:
      - {text: 'ValueError: bad Row(note=''version mismatch'')', why: quoted data}

  - id: family/missing-resource
    role: cause
    layer: family
    category: config
    action: fix-environment
    title: A resource that the pipeline names is missing, or exists already
    keywords: ['does not exist', "doesn't exist", 'not found', 'could not be found', 'cannot be found', 'could not find', 'unable to find', 'cannot find', 'already exists']
    with: ['bucket', 'table', 'dataset', 'topic', 'subscription', 'database', 'instance', 'secret', 'project', 'gs://', 'network', 'directory', 'file ', 'path ', 'template', 'endpoint', 'queue', 'service account']
    broad: true
    fixes: *not-found-fixes
    link: *errors
    wording: recalled
    examples: ['com.acme.LedgerException: database ledger_eu does not exist']
    counter_examples:
      - {text: 'com.acme.LedgerException: the customer does not exist', why: a record and not a resource}

  - id: family/rejected-option
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: The program rejected an option or a setting
    phase: launch
    keywords: ['option', 'parameter', 'setting', 'flag ', 'config', ': --', ' --', 'environment variable', 'must be set', 'must be specified', 'must be provided', 'must be one of', 'must start with', 'is required', 'is not set', 'No enum constant', 'No time zone found', 'UnknownTimeZoneError', 'Unknown time-zone', 'expected one of', 'unknown environment', 'not one of', 'Usage: ', 'must be…positive', 'must be greater', 'must be between', 'must be at least', 'must not be empty', 'must be non-negative', 'no filesystem registered']
    unless: ['has unsupported…type', 'type not registered', 'type parameter', 'DoFn', 'PCollection', 'coder', 'Optional[', 'runtime error', 'Invalid transform specification']
    broad: true
    fixes:
      - text: The check that failed is at {frame}.
        if: frame
      - text: Correct the option that the message names, and launch again.
    link: *errors
    wording: recalled
    examples: [{text: 'ValueError: --window_minutes must be positive, got -5', stream: launcher}]
    counter_examples:
      - {text: 'ValueError: the amount must be positive', why: on a worker it is about a record, stream: worker}

  - id: family/named-option
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: An option or a property is missing or has a wrong value
    keywords: ['Missing value for', 'must be set', 'must be specified', 'must be provided', 'is not set', 'not set.', 'option expects', 'Please set', 'Please specify', 'Please provide', 'must provide', 'must specify', 'No enum constant']
    with: ['option', 'property', 'parameter', 'argument', 'flag', 'variable', ' --', '`--', 'location', 'project', 'region']
    broad: true
    fixes: *config-fixes
    link: *errors
    wording: recalled
    examples: ["java.lang.IllegalStateException: the property ledger.url is not set"]
    counter_examples:
      - {text: 'java.lang.IllegalStateException: the due date is not set', why: it names no option}

  - id: family/exception
    role: cause
    layer: family
    category: code
    action: fix-pipeline
    title: The pipeline's code raised an exception
    unless: ['Failed to read inputs in the data plane', ':12371"', ':12371 {']
    about: No rule knows this exception, so the report shows where it was raised.
    exception: ['*']
    fixes: *code-fixes
    link: *troubleshooting
    examples:
      - 'org.apache.beam.sdk.util.UserCodeException: java.lang.IllegalStateException: the ledger is out of balance'
      - 'panic: runtime error: index out of range [3] with length 2'
    counter_examples:
      - {text: 'DataflowRuntimeException: Dataflow pipeline failed. State: FAILED, Error:', why: it only carries a symptom}

  - id: family/permission-wording
    role: cause
    layer: guess
    category: permission
    action: fix-environment
    title: Something was not allowed
    keywords: ['forbidden', 'denied', 'permission', 'credentials', 'is not enabled', 'is disabled', 'prohibited']
    fixes: *permission-fixes
    link: *permissions
    wording: recalled
    examples: ['the vault denied the request']
    counter_examples:
      - {text: 'com.acme.LedgerException: the claim was denied', why: an exception says more}

  - id: family/config-wording
    role: cause
    layer: guess
    category: config
    action: fix-pipeline
    title: A value was missing, invalid or not supported
    keywords: ['does not exist', 'not found', 'already exists', 'invalid', 'is not valid', 'not a valid', 'not supported', 'unsupported', 'not allowed', 'must be', 'must not', 'must specify', 'is required', 'missing required', 'unrecognized', 'is not available', 'not compatible', 'cannot be used', 'should not', 'may not', 'not specified', 'only one of', 'at least one of', 'mutually exclusive', 'to be one of', 'is not set', 'no … provided', 'no … specified', 'no … given', 'not registered']
    fixes: *config-fixes
    link: *errors
    wording: recalled
    examples: ['Workflow failed. Causes: Sole-tenant placement is not supported in this region.']
    counter_examples:
      - {text: 'com.acme.LedgerException: the amount is invalid', why: an exception says more}

  - id: family/job-refused
    role: cause
    layer: guess
    category: config
    action: fix-pipeline
    title: The service or the Go SDK refused the job, and said why
    keywords: ['cannot', 'can not', "can't", 'requires', 'can only', 'only supports', 'unknown', 'incompatible', 'conflicts', 'missing', 'too many', 'too small', 'does not support', 'does not match', 'does not allow', 'no longer']
    match: 'Workflow failed\. Causes: (?:\(\w+\): )?(?:[^S(]|S\D)|Failed to execute job: '
    unless: ['stuck', 'permission', 'denied', 'forbidden', 'credentials', 'is disabled', 'is not enabled', 'Unknown error']
    fixes: *config-fixes
    link: *errors
    wording: recalled
    examples: ['Workflow failed. Causes: Sole-tenant placement requires a node group.', 'Failed to execute job: two sinks cannot share a name']
    counter_examples:
      - {text: 'Workflow failed. Causes: S02:Drop missing rows failed.', why: it only names a stage}
