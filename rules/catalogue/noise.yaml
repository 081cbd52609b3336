# Messages that look like failures and are not.
version: 1
rules:
  - id: noise/sha384
    role: noise
    title: The kernel skips a hash algorithm at boot
    about: Every worker VM prints this while it boots.
    keywords: ['ima: Can not allocate sha384', 'ima: Can not allocate sha', 'ima: No TPM chip found']
    wording: seen
    examples:
      - 'ima: Can not allocate sha384 (reason: -2)'

  - id: noise/spectre
    role: noise
    title: The kernel lists CPU mitigations at boot
    about: These notices describe the VM's CPU and appear on healthy workers.
    keywords:
      - 'Spectre V2 :'
      - 'Spectre V1 :'
      - 'RETBleed: WARNING'
      - 'CPU bug present and SMT on'
      - 'Speculative Return Stack Overflow:'
      - 'MMIO Stale Data:'
    wording: seen
    examples:
      - 'Spectre V2 : WARNING: Unprivileged eBPF is enabled with eIBRS on, data leaks possible via Spectre v2 BHB attacks!'

  - id: noise/kernel-boot
    role: noise
    title: Kernel chatter while the VM boots
    about: The kernel probes for hardware that a VM does not have, and says so on every boot.
    keywords:
      - 'fail to add MMCONFIG information'
      - '_OSC failed'
      - 'ACPI Error:'
      - 'ACPI BIOS Error'
      - 'RAS: Correctable Errors collector'
      - 'GPT:Primary header thinks Alt. header is not at the end'
      - 'GPT: Use GNU Parted to correct GPT errors'
      - 'GPT:Alternate GPT header not at the end'
      - 'module verification failed: signature'
      - 'loading out-of-tree module taints kernel'
      - 'Direct firmware load for regulatory.db failed'
      - 'failed to load regulatory.db'
      - 'i8042: Warning: Keylock active'
      - 'SMBus base address uninitialized'
      - 'mounting ext2 file system using the ext4'
      - "couldn't mount as ext3 due to feature incompatibilities"
      - "couldn't mount as ext2 due to feature incompatibilities"
      - 'kauditd_printk_skb:'
      - 'Cannot get hvm parameter'
      - 'device-mapper: core: CONFIG_IMA_DISABLE_HTABLE'
      - 'Kernel command line:'
      - 'Command line: BOOT_IMAGE'
    wording: recalled
    examples:
      - "acpi PNP0A03:00: fail to add MMCONFIG information, can't access extended PCI configuration space under this bridge."

  - id: noise/plugin-prober
    role: noise
    title: The kubelet cannot create its plug-in folder
    about: The folder is on a read-only file system, and Dataflow uses no volume plug-ins.
    keywords:
      - 'Error initializing dynamic plugin prober'
      - 'mkdir /usr/libexec/kubernetes: read-only file system'
      - 'Flexvolume plugin directory at'
    wording: seen
    examples:
      - '"Error initializing dynamic plugin prober" err="error (re-)creating driver directory: mkdir /usr/libexec/kubernetes: read-only file system"'

  - id: noise/pod-sync
    role: noise
    title: The kubelet waits for the container runtime
    about: This lasts a few seconds on every new worker.
    keywords:
      - 'Skipping pod synchronization'
      - 'PLEG is not healthy: pleg has yet to be successful'
      - 'container runtime status check may not have completed yet'
    wording: seen
    examples:
      - '"Skipping pod synchronization" err="[container runtime status check may not have completed yet, PLEG is not healthy: pleg has yet to be successful]"'

  - id: noise/kubelet-start
    role: noise
    title: Kubelet chatter on a worker
    about: A worker's kubelet runs without a cluster, and complains about what a cluster would provide.
    keywords:
      - 'Image garbage collection failed once'
      - 'invalid capacity 0 on image filesystem'
      - 'unable to find data in memory cache'
      - 'Failed to get the info of the filesystem with mountpoint'
      - 'No api server defined'
      - 'Kubernetes client is nil'
      - 'Unable to update cni config'
      - 'cni plugin not initialized'
      - 'cni config uninitialized'
      - 'failed to load cni during init'
      - 'Container runtime network not ready'
      - 'Eviction manager: failed to get summary stats'
      - 'failed to get node info: node'
      - 'Failed to read data from checkpoint'
      - 'has been deprecated, This parameter should be set via the config file'
      - 'Failed to get system container stats'
      - 'Hairpin mode set to'
      - 'kubelet does not have ClusterDNS IP configured'
      - 'MissingClusterDNS'
      - 'Nameserver limits exceeded'
      - 'Nameserver limits were exceeded'
      - 'Failed to create existing container'
      - 'Failed to process watch event'
      - 'ContainerStatus from runtime service failed'
      - 'DeleteContainer returned error'
      - "Container not found in pod's containers"
      - 'Failed to ensure state for…container'
      - 'Deprecated. For verbose messaging see aws.Config'
      - 'Could not configure a source for OOM detection'
      - 'Unable to read config path'
    unless: ['no space left on device']
    wording: recalled
    examples:
      - '"Image garbage collection failed once. Stats initialization may not have completed yet" err="invalid capacity 0 on image filesystem"'

  - id: noise/docker-start
    role: noise
    title: Docker and containerd chatter on a worker
    about: The container runtime lists optional parts that it skips, and tidies up after containers.
    keywords:
      - 'skip loading plugin'
      - 'failed to load plugin io.containerd'
      - 'could not use snapshotter'
      - 'Your kernel does not support'
      - 'Not using native diff for overlay2'
      - 'aufs is not supported'
      - 'devmapper not configured'
      - 'failed to initialize a tracing processor'
      - 'cleaning up after shim disconnected'
      - 'cleaning up dead shim'
      - 'Failed to find iptables'
      - 'Could not get operating system name'
      - 'Your password will be stored unencrypted'
      - 'Using --password via the CLI is insecure'
      - 'Published ports are discarded when using host network mode'
      - 'Checking docker image integrity'
    wording: recalled
    examples:
      - 'level=warning msg="failed to load plugin io.containerd.snapshotter.v1.devmapper" error="devmapper not configured"'

  - id: noise/guest-policies
    role: noise
    title: The OS Config agent cannot fetch its policies
    about: VM Manager has no part in running a job.
    keywords:
      - 'LookupEffectiveGuestPolicies'
      - 'OSConfigAgent Error'
      - 'OSConfigAgent Warning'
      - 'google_osconfig_agent'
    wording: seen
    examples:
      - 'Error running LookupEffectiveGuestPolicies: error calling LookupEffectiveGuestPolicies: code: "Unauthenticated"'

  - id: noise/guest-agent
    role: noise
    title: Guest agent and systemd chatter
    about: These services manage log-ins, clocks and devices on the VM, not the job.
    keywords:
      - 'Error watching metadata: context canceled'
      - 'invalid ssh key entry'
      - 'No startup scripts to run'
      - 'No shutdown scripts to run'
      - 'Failed to schedule MTLS_MDS_Credential_Boostrapper'
      - 'Skipping scheduling credential generation job'
      - 'oslogin_cache_refresh'
      - 'Failure getting users, quitting'
      - 'Failed to resolve interface "NetworkManager"'
      - 'Could not set hostname:'
      - 'Unknown key name…in section'
      - 'Duplicate line for path'
      - 'Failed to preset unit'
      - 'was skipped because of a failed condition check'
      - 'skipped because of an unmet condition check'
      - 'Failed to generate valid unit name from path'
      - 'kex_exchange_identification'
      - 'Could not load host key'
      - 'gpasswd: user…is not a member of'
      - 'sudo: unable to resolve host'
    wording: recalled
    examples:
      - 'google_guest_agent[412]: ERROR main.go:190 Error watching metadata: context canceled'

  - id: noise/lost-lease
    role: noise
    title: A worker lost its lease on a work item
    about: The service gave the item to another worker, as it does when it scales or runs a backup.
    keywords:
      - 'Unable to update setup work item'
      - 'Assuming lost lease for work with id'
      - 'Work item not leased'
      - 'Lease expired for work item'
    wording: seen
    examples:
      - 'Unable to update setup work item 5 error: generic::invalid_argument: Http(400) Bad Request'

  - id: noise/empty-split
    role: noise
    title: A source could not be split further
    about: The worker goes on reading the part that it has.
    keywords: ['Empty split returned', 'Refusing to split']
    unless: ['Exception']
    wording: seen
    examples:
      - 'Empty split returned.'

  - id: noise/progress-report
    role: noise
    title: A progress report did not reach the service
    about: The worker sends another; it matters only if it never stops.
    keywords:
      - 'Error reporting workitem progress update to Dataflow service'
      - 'An exception was raised when trying to report progress'
      - 'Progress reporting thread got error'
    unless:
      - 'Error message from worker'
      - 'OutOfMemoryError'
      - 'exceeds the limit'
      - 'allowable limit'
      - 'MemoryError'
    wording: seen
    examples:
      - 'Error reporting workitem progress update to Dataflow service'

  - id: noise/token-mismatch
    role: noise
    title: Streaming work moved to another worker
    about: Keys move when the job scales, and the new owner redoes the work.
    keywords:
      - 'Unable to fetch data due to token mismatch'
      - 'failed due to token expiration'
      - 'KeyTokenInvalidException'
      - 'WorkItemCancelledException'
      - 'Work item cancelled for key'
    wording: seen
    examples:
      - 'Unable to fetch data due to token mismatch for key shop-17'

  - id: noise/state-read-invalid
    role: noise
    title: A state read came from work that has moved
    about: This follows autoscaling or rebalancing, and the work is retried.
    keywords: ['work item requesting state read is no longer valid']
    wording: seen
    examples:
      - 'The work item requesting state read is no longer valid on the backend. The work has already completed or will be retried.'

  - id: noise/pubsub-transient
    role: noise
    title: Publishing to Pub/Sub is being retried
    about: Dataflow retries these messages by itself.
    keywords: ['There were transient errors publishing to topic']
    wording: seen
    examples:
      - 'There were transient errors publishing to topic projects/acme-prod/topics/orders.'

  - id: noise/pubsub-backlog
    role: noise
    title: The Pub/Sub backlog is unknown for now
    about: Only autoscaling uses the figure, and it usually returns within minutes.
    keywords:
      - 'unable to determine the backlog for Pub/Sub subscription'
      - 'unable to determine backlog for pubsub subscription'
    wording: seen
    examples:
      - 'Dataflow is unable to determine the backlog for Pub/Sub subscription projects/acme-prod/subscriptions/orders'

  - id: noise/bigquery-rate
    role: noise
    title: A BigQuery insert is being retried
    about: Beam backs off and sends the rows again; it matters only if it never stops.
    keywords: ['BigQuery insertAll error, retrying', 'BigQuery insertAll exceeded rate limit, retrying']
    unless: ['Access Denied', 'Not found:', 'quotaExceeded', 'Quota exceeded']
    wording: seen
    examples:
      - 'BigQuery insertAll error, retrying: Exceeded rate limits: too many api requests per user per method for this user_method'

  - id: noise/append-retry
    role: noise
    title: A Storage Write API append is being retried
    about: Beam opens the stream again and resends the rows.
    keywords: ['failed with error, operations will be retried', 'Connection is going to be reestablished']
    unless: ['PERMISSION_DENIED', 'INVALID_ARGUMENT', 'NOT_FOUND', 'RESOURCE_EXHAUSTED']
    wording: seen
    examples:
      - 'Append to stream projects/acme-prod/datasets/sales/tables/orders/streams/_default by client #0 failed with error, operations will be retried.'

  - id: noise/backoff
    role: noise
    title: Beam is retrying a call
    about: The call is tried again after a pause, and a final failure is logged separately.
    keywords: ['Retry with exponential backoff: waiting for']
    unless:
      - 'Forbidden'
      - 'HttpForbiddenError'
      - 'HttpNotFoundError'
      - 'HttpBadRequestError'
      - 'Access Denied'
      - 'PermissionDenied'
      - 'NotFound'
      - 'Not found:'
      - 'BadRequest'
      - 'invalid_grant'
    wording: seen
    examples:
      - 'Retry with exponential backoff: waiting for 3.1 seconds before retrying exists because we caught exception: ConnectionResetError'
    counter_examples:
      - text: 'Retry with exponential backoff: waiting for 3.1 seconds before retrying get_table because we caught exception: HttpForbiddenError'
        why: no retry mends a denial

  - id: noise/harness-update
    role: noise
    title: Dataflow will update the job's workers
    about: This is a notice of routine maintenance.
    keywords: ['will be ready for update in 7 days']
    wording: seen
    examples:
      - 'A new worker harness will be ready for update in 7 days.'

  - id: noise/logs-throttled
    role: noise
    title: Some worker logs were dropped
    about: The job is not affected, but the log may lack the lines that explain a failure.
    keywords:
      - 'Throttling logger worker'
      - 'logs while logging client disconnected'
      - 'Throttling logger…used up its'
    marks: [logs-dropped]
    wording: seen
    examples:
      - 'Throttling logger worker. It used up its 30s quota for logs in only 12.5s'

  - id: noise/soft-delete
    role: noise
    title: Advice on the bucket's soft-delete policy
    about: The check only feeds a hint about storage costs, and the job goes on whether or not it works.
    keywords:
      - 'has soft-delete policy enabled'
      - 'when checking soft delete policy'
      - 'soft delete policy enabled'
      - 'Failed to access bucket…soft delete'
    wording: seen
    examples:
      - 'Bucket specified in temp_location has soft-delete policy enabled. To avoid being billed for unnecessary storage costs, turn off the soft delete feature.'
      - 'Unexpected error occurred when checking soft delete policy for gs://acme-temp'

  - id: noise/unparsed-args
    role: noise
    title: Beam ignored arguments that it does not know
    about: These are usually the program's own arguments; check the spelling if an option had no effect.
    keywords:
      - 'Discarding unparseable args'
      - 'Unparseable argument:'
      - 'Discarding invalid overrides'
      - 'Unknown pipeline options received'
      - 'Discarding flag…single dash flags are not allowed'
      - 'Strict parsing is disabled, ignoring option'
    wording: seen
    examples:
      - "WARNING:apache_beam.options.pipeline_options:Discarding unparseable args: ['--shop', 'eu']"

  - id: noise/no-session
    role: noise
    title: The job has no saved main session
    about: This is the default, and matters only beside a NameError.
    keywords: ['No session file found']
    wording: seen
    examples:
      - 'No session file found: /var/opt/google/staged/pickled_main_session. Functions defined in __main__ (interactive session) may fail.'

  - id: noise/prebuild-hint
    role: noise
    title: Advice on packaging the pipeline
    about: Beam suggests a faster way to ship dependencies; the job runs without it.
    keywords:
      - 'Pipeline has additional dependencies to be installed in SDK worker container'
      - 'Make sure that locally built Python SDK docker image has'
      - 'is specified in an extra_package. Since this is a binary package'
      - 'as a binary distribution…may not be compatible'
      - 'Avoid using a requirements file when using a custom container'
    wording: seen
    examples:
      - 'Pipeline has additional dependencies to be installed in SDK worker container, consider using the SDK container image pre-building workflow to avoid repetitive installations.'

  - id: noise/cache-miss
    role: noise
    title: pip will fetch packages that were not staged
    about: The first install runs offline; pip then tries again with the package index.
    keywords: ['Some packages could not be installed solely from the requirements cache']
    clears: [deps/no-distribution]
    wording: seen
    examples:
      - 'Some packages could not be installed solely from the requirements cache. Installing packages from PyPI.'

  - id: noise/optional-filesystem
    role: noise
    title: An optional Beam module is not installed
    about: It matters only if the pipeline uses that file system or feature.
    keywords:
      - 'loading of this filesystem will be skipped'
      - 'No module named google.cloud.bigquery_storage_v1. As a result'
      - "Couldn't find python-snappy"
      - 'Failed to import GCSFileSystem; loading'
      - 'Dependencies required for Interactive Beam PCollection visualization are not available'
      - 'You cannot use Interactive Beam features when you are not in an interactive environment'
      - 'crcmod package is not found'
      - "Couldn't import Cython"
    wording: seen
    examples:
      - "Failed to import S3FileSystem; loading of this filesystem will be skipped. Error details: No module named 'boto3'"

  - id: noise/pip-advice
    role: noise
    title: pip printed advice
    about: pip prints these, one of them marked ERROR, and still installs the packages.
    keywords:
      - 'dependency resolver does not currently take into account'
      - "Running pip as the 'root' user"
      - 'A new release of pip'
      - 'You are using pip version'
      - 'You should consider upgrading via'
      - 'To update, run: pip install'
      - 'which is not on PATH'
      - 'pip is looking at multiple versions of'
      - 'This is taking longer than usual. You might need to provide the dependency resolver'
      - 'does not provide the extra'
      - 'The cache has been disabled'
      - 'There was an error checking the latest version of pip'
      - 'DEPRECATION: Python'
      - 'DEPRECATION: Legacy'
      - "DEPRECATION:…legacy 'setup.py"
      - 'After October 2020 you may experience errors'
      - 'Ignoring invalid distribution'
      - 'WARNING: Skipping…as it is not installed'
      - 'pip is being invoked by an old script wrapper'
      - 'Defaulting to user installation because'
    unless:
      - 'Output of the failed child process'
      - 'subprocess-exited-with-error'
      - 'returned non-zero exit status'
      - 'No matching distribution'
      - 'ResolutionImpossible'
    wording: recalled
    examples:
      - "ERROR: pip's dependency resolver does not currently take into account all the packages that are installed. This behaviour is the source of the following dependency conflicts."
      - '[notice] A new release of pip is available: 24.0 -> 25.1'

  - id: noise/setuptools
    role: noise
    title: setuptools printed packaging warnings
    about: They concern the package's description, and the package is still built.
    keywords:
      - 'warning: sdist: standard file not found'
      - 'warning: check: missing'
      - 'warning: no files found matching'
      - 'warning: no previously-included files'
      - 'SetuptoolsDeprecationWarning'
      - 'setup.py install is deprecated'
      - 'EasyInstallDeprecationWarning'
      - 'pkg_resources is deprecated as an API'
      - 'byte-compiling is disabled, skipping'
    unless:
      - 'Output of the failed child process'
      - 'subprocess-exited-with-error'
      - 'returned non-zero exit status'
    wording: recalled
    examples:
      - 'warning: check: missing required meta-data: url'

  - id: noise/apt
    role: noise
    title: apt printed notices while it installed packages
    about: They appear whenever apt runs without a terminal.
    keywords:
      - 'debconf: delaying package configuration'
      - 'debconf: unable to initialize frontend'
      - 'debconf: falling back to frontend'
      - 'apt does not have a stable CLI interface'
      - 'policy-rc.d denied execution'
      - 'update-alternatives: warning:'
      - 'dpkg-preconfigure: unable to re-open stdin'
    wording: recalled
    examples:
      - 'debconf: unable to initialize frontend: Dialog'

  - id: noise/python-warning
    role: noise
    title: A Python library printed a warning
    about: A warning does not stop the program.
    keywords:
      - ': DeprecationWarning:'
      - ': FutureWarning:'
      - ': UserWarning:'
      - ': PendingDeprecationWarning:'
      - ': BeamDeprecationWarning:'
      - ': RuntimeWarning:'
      - ': SyntaxWarning:'
      - ': ResourceWarning:'
      - 'InsecureRequestWarning:'
      - 'SettingWithCopyWarning:'
      - 'CryptographyDeprecationWarning:'
      - 'NotOpenSSLWarning:'
      - 'RequestsDependencyWarning:'
      - ': PythonDeprecationWarning:'
      - 'warnings.warn('
    unless: ['Traceback (most recent call last)', 'Error message from worker']
    wording: recalled
    examples:
      - '/usr/local/lib/python3.11/site-packages/acme/io.py:41: DeprecationWarning: the timeout argument will raise an error in 2.0'

  - id: noise/beam-advice
    role: noise
    title: Beam printed advice about the pipeline
    about: The pipeline runs as written.
    keywords:
      - 'Using fallback deterministic coder for type'
      - 'Using fallback coder for typehint'
      - 'Typical end users should not use this snapshot'
      - 'is not yet fully supported by Apache Beam'
      - 'has not been sufficiently tested on'
      - 'You are using an early release for Python'
      - 'Ignoring return type hint'
      - 'Returning elements from…via yield'
      - 'Using yield and return in the process method'
      - 'Key coder…for transform…with stateful DoFn may not be deterministic'
      - "Can't verify serialized elements of type"
      - 'does not have stable unique name'
      - '--region not set; will default to'
      - 'Region will default to us-central1'
      - 'Prefer --sdkContainerImage over deprecated'
      - 'No stagingLocation provided, falling back to'
      - 'No tempLocation specified, attempting to use default bucket'
      - 'Defaulting to the temp_location as staging_location'
      - 'options is deprecated since First stable release'
      - 'Skipping non-existent file to stage'
      - 'Size estimation of the source failed'
      - 'Could not estimate size of source'
      - 'did not output a success or failure metric'
      - 'does not have a stable unique name'
      - 'is not a valid Cloud Label'
      - 'Unable to delete temp files'
    wording: seen
    examples:
      - "WARNING:apache_beam.coders.coder_impl:Using fallback deterministic coder for type '<class 'acme.Order'>' in 'SumByShop/GroupByKey'."

  - id: noise/deprecated-fallback
    role: noise
    title: The SDK used a fallback for an old graph format
    about: Some Beam releases log this at ERROR for every bundle, though the fallback works.
    keywords:
      - 'Missing required coder_id on grpc_port'
      - 'using deprecated fallback'
      - 'No unique name set for transform'
      - 'No unique name for transform'
    wording: seen
    examples:
      - 'Missing required coder_id on grpc_port for -42; using deprecated fallback.'

  - id: noise/sdk-deprecated
    role: noise
    title: The job's Beam version is deprecated
    about: The job still runs; plan an upgrade before support ends.
    keywords:
      - 'using a deprecated SDK'
      - 'SDK version is deprecated'
      - 'This version of the SDK is deprecated'
      - 'A newer version of the SDK family exists'
    unless: ['unsupported SDK', 'rejected']
    wording: recalled
    examples:
      - 'Your job is using a deprecated SDK version. Consider moving to a newer release.'

  - id: noise/duplicate-proto
    role: noise
    title: A protobuf type is registered twice
    about: Go programs print this at start-up and carry on.
    keywords:
      - 'proto: duplicate proto type registered'
      - 'proto: duplicate enum registered'
      - 'WARNING: proto: file…is already registered'
    wording: seen
    examples:
      - '2026/01/05 03:10:11 proto: duplicate proto type registered: google.api.Http'

  - id: noise/image-not-cached
    role: noise
    title: Docker is about to pull the image
    about: A new VM has no images, so this precedes every pull.
    keywords: ['Unable to find image…locally']
    unless: ['Error response from daemon']
    wording: recalled
    examples:
      - "Unable to find image 'europe-docker.pkg.dev/acme-ci/images/etl:1.4' locally"

  - id: noise/cudart-on-cpu
    role: noise
    title: TensorFlow found no GPU
    about: On a worker without a GPU, TensorFlow says so and uses the CPU.
    keywords:
      - 'Ignore above cudart dlerror if you do not have a GPU'
      - 'Could not find cuda drivers on your machine, GPU will not be used'
      - 'kernel driver does not appear to be running on this host'
      - 'no NVIDIA GPU device is present'
      - 'No GPU/TPU found, falling back to CPU'
    clears: [gpu/libraries]
    wording: seen
    examples:
      - 'I tensorflow/stream_executor/cuda/cudart_stub.cc:29] Ignore above cudart dlerror if you do not have a GPU set up on your machine.'

  - id: noise/tensorflow
    role: noise
    title: A machine-learning library printed start-up notices
    about: These describe optional speed-ups and appear, some marked as errors, whenever the library loads.
    keywords:
      - 'Unable to register cuDNN factory'
      - 'Unable to register cuFFT factory'
      - 'Unable to register cuBLAS factory'
      - 'TF-TRT Warning'
      - 'Cannot dlopen some TensorRT libraries'
      - "Could not load dynamic library 'libnvinfer"
      - 'This TensorFlow binary is optimized'
      - 'Your CPU supports instructions that this TensorFlow binary'
      - 'oneDNN custom operations are on'
      - 'failed call to cuInit: UNKNOWN ERROR (303)'
      - 'All log messages before absl::InitializeLog'
      - 'Logging before InitGoogle'
      - 'Logging before flag parsing goes to stderr'
      - 'computation placer already registered'
      - 'successful NUMA node read from SysFS had negative value'
      - 'None of the MLIR optimization passes are enabled'
      - 'Some weights of…were not initialized'
      - 'None of PyTorch, TensorFlow >= 2.0, or Flax have been found'
      - 'The current process just got forked, after parallelism'
    wording: recalled
    examples:
      - 'E external/local_xla/xla/stream_executor/cuda/cuda_dnn.cc:9261] Unable to register cuDNN factory: Attempting to register factory for plugin cuDNN when one has already been registered'

  - id: noise/hang-up
    role: noise
    title: A data stream between worker processes closed or lagged
    about: Streams close when a worker stops, and queue up when it is busy.
    keywords: ['Hanged up for', 'Detected input queue delay longer than']
    wording: seen
    examples:
      - 'Hanged up for url: "localhost:12371".'

  - id: noise/temp-dataset
    role: noise
    title: A temporary BigQuery dataset was left behind
    about: The read has finished; only the clean-up was denied.
    keywords:
      - 'Permission denied to delete temporary'
      - 'does not exist so we will create it as temporary'
      - 'Failed to delete temporary table'
      - 'Failed to delete temporary dataset'
    wording: seen
    examples:
      - 'Permission denied to delete temporary dataset acme-prod:beam_temp_dataset_91 for clean up.'

  - id: noise/slf4j
    role: noise
    title: SLF4J has no logging back end, or several
    about: The program runs, though its own log lines may be missing.
    keywords:
      - 'SLF4J: Failed to load class'
      - 'SLF4J: Defaulting to no-operation'
      - 'SLF4J: See http'
      - 'SLF4J: Class path contains'
      - 'SLF4J: Found binding in'
      - 'SLF4J: Actual binding is of type'
      - 'No SLF4J providers were found'
      - 'SLF4J: Ignoring binding found at'
      - 'SLF4J(W): No'
      - 'SLF4J(W): Defaulting'
      - 'SLF4J(W): See'
      - 'SLF4J(W): Class path'
      - 'SLF4J(W): Found'
      - 'SLF4J(W): Ignoring'
      - 'SLF4J(I): Actual'
      - 'SLF4J(I): Connected'
      - 'SLF4J: Found provider'
      - 'SLF4J: Actual provider is of type'
    wording: seen
    examples:
      - 'SLF4J: Failed to load class "org.slf4j.impl.StaticLoggerBinder".'

  - id: noise/log4j
    role: noise
    title: Log4j is not configured
    about: The program runs, though lines logged through Log4j may be missing.
    keywords:
      - 'log4j:WARN '
      - 'StatusLogger No log4j2 configuration file found'
      - 'StatusLogger No Log4j 2 configuration file found'
      - 'StatusLogger Log4j2 could not find a logging implementation'
      - 'Log4j API could not find a logging provider'
      - 'StatusLogger Unrecognized'
      - 'sun.reflect.Reflection.getCallerClass is not supported'
      - 'No handlers could be found for logger'
    wording: recalled
    examples:
      - 'ERROR StatusLogger Log4j2 could not find a logging implementation. Please add log4j-core to the classpath. Using SimpleLogger to log to the console...'

  - id: noise/jvm-warning
    role: noise
    title: The JVM printed a compatibility warning
    about: It concerns future Java releases or optional native code, and the program carries on.
    keywords:
      - 'An illegal reflective access operation has occurred'
      - 'WARNING: Illegal reflective access by'
      - 'Use --illegal-access=warn'
      - 'All illegal access operations will be denied in a future release'
      - 'Please consider reporting this to the maintainers of'
      - 'Sharing is only supported for boot loader classes'
      - 'VM warning: Option'
      - 'VM warning: ignoring option'
      - 'A terminally deprecated method in'
      - 'A restricted method in java.lang'
      - 'A Java agent has been loaded dynamically'
      - 'Picked up JAVA_TOOL_OPTIONS'
      - 'Picked up _JAVA_OPTIONS'
      - 'Unable to load native-hadoop library'
      - 'WARNING: Unknown module:'
      - 'WARNING: package…not in java.base'
    wording: recalled
    examples:
      - 'WARNING: All illegal access operations will be denied in a future release'

  - id: noise/netty
    role: noise
    title: Netty or Conscrypt skipped optional native code
    about: The library falls back to its pure Java implementation.
    keywords:
      - 'netty-tcnative unavailable (this may be normal)'
      - 'Conscrypt not found (this may be normal)'
      - 'Jetty ALPN unavailable (this may be normal)'
      - 'Unable to load Conscrypt'
      - 'direct buffer constructor: unavailable'
      - 'jdk.internal.misc.Unsafe.allocateUninitializedArray(int): unavailable'
      - 'Reflective setAccessible(true) disabled'
      - 'Your platform does not provide complete low-level API'
      - 'Failed to find a usable hardware address from the network interfaces'
      - "Unknown channel option 'SO_KEEPALIVE'"
      - 'Epoll is not available'
    wording: recalled
    examples:
      - 'Your platform does not provide complete low-level API for accessing direct buffers reliably.'

  - id: noise/grpc-channel-leak
    role: noise
    title: A gRPC channel was not closed
    about: The stack shows where the channel was made, not a failure; close clients in teardown to silence it.
    keywords:
      - 'was not shutdown properly'
      - 'was garbage collected without being shut down'
      - 'ManagedChannel allocation site'
      - 'Make sure to call shutdown()/shutdownNow()'
    wording: recalled
    examples:
      - '*~*~*~ Channel ManagedChannelImpl{logId=19, target=bigquerystorage.googleapis.com:443} was not shutdown properly!!! ~*~*~* java.lang.RuntimeException: ManagedChannel allocation site'

  - id: noise/grpc-chatter
    role: noise
    title: gRPC printed connection notices
    about: gRPC reconnects or carries on by itself.
    keywords:
      - 'Other threads are currently calling into gRPC, skipping fork() handlers'
      - 'Fork support is only compatible with the epoll1 and poll polling strategies'
      - 'grpc_wait_for_shutdown_with_timeout() timed out'
      - 'Received a GOAWAY with error code ENHANCE_YOUR_CALM'
      - 'ALTS creds ignored. Not running on GCP'
      - 'gRPC experiments enabled'
      - 'Failed to shutdown the SDK harness gracefully'
      - 'Using insecure channel for'
    unless: ['Traceback (most recent call last)']
    wording: recalled
    examples:
      - 'I0000 00:00:1767582611.123 fork_posix.cc:77] Other threads are currently calling into gRPC, skipping fork() handlers'

  - id: noise/token-refresh
    role: noise
    title: An access token was renewed
    about: Tokens last an hour; the client gets a new one and repeats the call.
    keywords:
      - 'Refreshing due to a 401'
      - 'Refreshing credentials due to a 401'
      - 'Attempting refresh to obtain initial access_token'
      - 'Refreshing access_token'
    wording: seen
    examples:
      - 'INFO:oauth2client.transport:Refreshing due to a 401 (attempt 1/2)'

  - id: noise/metadata-probe
    role: noise
    title: The client checked whether it runs on Google Cloud
    about: Elsewhere the check fails, and the client goes on to other credentials.
    keywords:
      - 'Compute Engine Metadata server unavailable'
      - 'Timeout attempting to reach GCE metadata service'
      - 'Failed to detect whether we are running on Google Compute Engine'
      - 'Authentication failed using Compute Engine authentication due to unavailable metadata server'
    unless: ['Traceback (most recent call last)']
    wording: recalled
    examples:
      - 'Compute Engine Metadata server unavailable on attempt 1 of 3. Reason: timed out'

  - id: noise/client-library
    role: noise
    title: A Google client library printed advice
    about: The calls still go through.
    keywords:
      - 'has authenticated using end user credentials from Google Cloud SDK'
      - 'file_cache is only supported with oauth2client'
      - 'file_cache is unavailable when using oauth2client'
      - 'Application name is not set. Call Builder#setApplicationName'
      - 'No project ID could be determined. Consider running'
      - 'httplib2 transport does not support per-request timeout'
      - 'Connection pool is full, discarding connection'
      - 'Setting socket default timeout to'
      - 'This command is using service account impersonation'
      - 'Updates are available for some Google Cloud CLI components'
      - '`--region` not set; defaulting to'
    wording: seen
    examples:
      - 'Connection pool is full, discarding connection: storage.googleapis.com. Connection pool size: 10'

  - id: noise/autoscaler
    role: noise
    title: The autoscaler has fewer workers than it wanted
    about: The job goes on with the workers that it has, and a real quota error is logged separately.
    keywords:
      - 'This could be a quota issue'
      - 'though goal was'
      - 'Your project already contains 100 Dataflow-created metric descriptors'
      - 'Dataflow-created metric descriptors'
    unless: ['QUOTA_EXCEEDED', 'RESOURCE_POOL_EXHAUSTED', 'IP_SPACE_EXHAUSTED']
    wording: seen
    examples:
      - 'Resized worker pool to 6, though goal was 8. This could be a quota issue.'

  - id: noise/splunk-disconnect
    role: noise
    title: A connection to Splunk was not closed cleanly
    about: The events had already been sent or set aside for the dead-letter topic.
    keywords: ['Error trying to disconnect from Splunk', 'Error ignoring response from Splunk']
    wording: seen
    examples:
      - 'Error trying to disconnect from Splunk: Socket closed Messages should still have either been published or prepared for error handling, but there might be a connection leak.'

  - id: noise/kafka-client
    role: noise
    title: The Kafka client printed routine notices
    about: The client ignores unknown settings and renews its fetch sessions by itself.
    keywords:
      - "was supplied but isn't a known config"
      - 'were supplied but are not used yet'
      - 'Error registering AppInfo mbean'
      - 'javax.management.InstanceAlreadyExistsException: kafka.'
      - 'FETCH_SESSION_ID_NOT_FOUND'
      - 'INVALID_FETCH_SESSION_EPOCH'
      - 'exception while fetching latest offset for partition…will be retried'
      - 'Error sending fetch request'
      - 'was supplied but isn''t a known config'
    wording: recalled
    examples:
      - "The configuration 'schema.registry.url' was supplied but isn't a known config."

  - id: noise/monitoring-export
    role: noise
    title: A client library could not export its own metrics
    about: Only the library's diagnostics are lost, not the pipeline's data.
    keywords:
      - 'createServiceTimeSeries request failed'
      - 'Failed to export metrics'
      - 'Failed to export spans'
      - 'One or more TimeSeries could not be written'
      - 'Unable to query job metrics'
      - 'Failed to query job metrics'
      - 'Distribution metric sum value seems to have overflowed'
    unless: ['Error message from worker', 'UserCodeException', '[while running']
    wording: recalled
    examples:
      - 'createServiceTimeSeries request failed for bigtable metrics.'

  - id: noise/splitting
    role: noise
    title: A reader declined to split its work
    about: The service asks readers to give up part of their work, and one that cannot simply carries on.
    keywords: ['Rejecting split request', 'Refused to split', 'Refusing to split', 'Will not split', 'Failed to split…Retrying', 'Cannot split at position']
    wording: recalled
    examples: ['Refusing to split at 0.4: the reader has not started']

  - id: noise/performance-hint
    role: noise
    title: The SDK warns that something may be slow
    about: The result is still right.
    keywords: ['reiteration (which may be slow)', 'No implicit Coder found', 'using Kryo fallback', 'Using fallback deterministic coder', 'Using fallback coder for typehint']
    wording: seen
    examples: ['Using fallback deterministic coder for type Order in GroupByKey']

  - id: noise/maven
    role: noise
    title: Maven printed build warnings
    about: They concern packaging and threads left at exit, not the job.
    keywords:
      - 'Using platform encoding'
      - 'File encoding has not been set'
      - 'define…overlapping classes'
      - 'overlapping resource'
      - 'was interrupted but is still alive after waiting at least'
      - 'will linger despite being asked to die via interruption'
      - "Couldn't destroy threadgroup"
      - 'uses unchecked or unsafe operations'
      - 'Deprecated Gradle features were used in this build'
    wording: recalled
    examples:
      - '[WARNING] thread Thread[grpc-default-executor-0,5,com.acme.Main] will linger despite being asked to die via interruption'

  - id: noise/read-unsplit
    role: noise
    title: Beam could not size or split a source, and reads it anyway
    about: The read goes on, perhaps with less parallelism.
    keywords:
      - 'Unable to parallelize the given query'
      - 'Failed the fetch estimatedSizeBytes for query'
      - 'Error while getting estimated size'
      - 'Failed to estimate the size of'
      - 'Could not estimate the size of'
    wording: recalled
    examples:
      - 'Unable to parallelize the given query: kind: "Order"'

  - id: noise/clean-up
    role: noise
    title: Beam could not clean up, and went on
    about: The work itself is not affected, though temporary files may be left behind.
    keywords:
      - 'Failed to remove temporary directory'
      - 'Failed to match temporary files under'
      - 'Exceptions are thrown from DoFn.teardown method'
      - 'Failed to close UnboundedReader'
      - 'Failed to close cached reader'
      - 'Ignoring failure while closing'
      - 'Error while closing the consumer'
      - 'Failed to clean up temporary'
    wording: recalled
    examples:
      - 'Failed to remove temporary directory: [gs://acme-temp/.temp-beam-1/].'

  - id: noise/progress-estimate
    role: noise
    title: Beam could not measure a source's progress
    about: Only estimates of progress and backlog, which guide autoscaling, are affected.
    keywords:
      - 'Failed to get fraction consumed'
      - 'Source threw an exception while getting progress'
      - 'Failed to get backlog bytes'
      - 'Unable to get the backlog'
      - 'Failed to report lineage'
      - 'Unable to report lineage'
    wording: recalled
    examples:
      - 'Failed to get backlog bytes, using the last value'
