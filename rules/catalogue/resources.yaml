# Memory, disk and GPUs.
version: 1
rules:
  - id: memory/java-heap
    role: cause
    category: resource
    action: fix-pipeline
    title: A Java worker ran out of heap memory
    keywords:
      - 'OutOfMemoryError: Java heap space'
      - 'Java heap space'
      - 'GC overhead limit exceeded'
      - 'java.lang.OutOfMemoryError'
      - 'An OutOfMemoryException occurred'
      - 'failed with out-of-memory'
    explains: ['stall/*']
    fixes:
      - text: 'Relaunch with more memory for each thread: a highmem type in {option:worker_machine_type}, or a lower {option:number_of_worker_harness_threads}.'
      - {text: 'These workers were {machine_type}.', if: machine_type}
      - text: Look for code that holds a whole file, a large side input or all values of a key in memory, and stream it instead.
        unless: template
      - text: Look for very large records or files in the input. In a JDBC template, lower fetchSize, or partition the read with partitionColumn.
        if: template
      - text: To see what fills the heap, add --dumpHeapOnOOM and --saveHeapDumpsToGcsPath=gs://BUCKET/dumps.
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-oom
    wording: seen
    examples:
      - 'java.lang.OutOfMemoryError: Java heap space'
    counter_examples:
      - text: 'Starting the JVM with -XX:+HeapDumpOnOutOfMemoryError'
        why: a flag, not an error

  - id: memory/java-other
    role: cause
    category: resource
    action: fix-pipeline
    title: A Java worker ran out of memory outside the heap
    keywords:
      - 'OutOfMemoryError: Direct buffer memory'
      - 'OutOfMemoryError: Metaspace'
      - 'OutOfMemoryError: Compressed class space'
      - 'OutOfMemoryError: Map failed'
      - 'OutOfDirectMemoryError'
      - 'bytes of direct buffer memory'
      - 'byte(s) of direct memory'
      - 'insufficient memory for the Java Runtime Environment'
      - 'Native memory allocation (…) failed'
    explains: ['memory/java-heap', 'code/jvm-crash']
    fixes:
      - text: Look for clients or connections that are opened for each element or bundle. Create them once in @Setup and close them in @Teardown.
      - text: Lower {option:number_of_worker_harness_threads} or use a machine with more memory. If it began with a Beam upgrade, try another release.
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-oom
    wording: seen
    examples:
      - 'java.lang.OutOfMemoryError: Cannot reserve 4194304 bytes of direct buffer memory (allocated: 536870000, limit: 536870912)'

  - id: memory/java-array
    role: cause
    category: resource
    action: fix-pipeline
    title: The code asked for an array larger than Java allows
    explains: [memory/java-heap, memory/java-other]
    keywords: ['Requested array size exceeds VM limit', 'Required array size too large', 'Required array length…is too large']
    fixes:
      - text: One value has grown to about 2 GB, which no amount of memory can hold. Stream the file or the group instead of collecting it.
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-oom
    wording: recalled
    examples: ['java.lang.OutOfMemoryError: Requested array size exceeds VM limit']

  - id: memory/threads
    role: cause
    category: resource
    action: fix-pipeline
    title: A worker ran out of threads or file handles
    keywords:
      - 'unable to create native thread'
      - 'unable to create new native thread'
      - "can't start new thread"
      - 'Too many open files'
      - 'pthread_create failed'
      - 'failed to create new OS thread'
    explains: ['memory/java-heap']
    fixes:
      - text: Something is opened again and again and never closed. Create clients and thread pools once in the DoFn's setup, and close them in its teardown.
        unless: template
      - text: Launch the latest version of the template, which brings a newer Beam.
        if: template
      - text: If there is no leak, lower {option:number_of_worker_harness_threads}.
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-oom
    wording: recalled
    examples:
      - 'java.lang.OutOfMemoryError: unable to create native thread: possibly out of memory or process/resource limits reached'

  - id: memory/gc-thrashing
    role: cause
    category: resource
    action: fix-pipeline
    title: The JVM was shut down for constant garbage collection
    any_level: true
    keywords: ['consecutive periods of measured GC thrashing', 'Shutting down JVM after…GC thrashing']
    explains: ['stall/*']
    fixes:
      - text: The heap is almost full. Relaunch with a highmem type in {option:worker_machine_type}, or a lower {option:number_of_worker_harness_threads}.
      - text: 'Hold less in memory: use Combine instead of GroupByKey, shrink side inputs, and write to fewer files at once.'
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-oom#find-errors
    wording: seen
    examples:
      - 'Shutting down JVM after 8 consecutive periods of measured GC thrashing. Memory is used/total/max = 5900/6100/6100 MB, GC last/max = 91.00/95.00 %, #pushbacks=2, gc thrashing=true.'
    counter_examples:
      - text: 'Memory is used/total/max = 300/900/6100 MB, GC last/max = 0.00/1.00 %, #pushbacks=0, gc thrashing=false'
        why: the routine report

  - id: memory/pushback
    role: symptom
    category: resource
    action: investigate
    title: The worker is holding back work for lack of memory
    keywords: ['Waiting for resources for…Memory is']
    fixes:
      - text: Watch the job's memory chart. If it stays near the limit, use a highmem type in {option:worker_machine_type}.
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-oom
    wording: seen
    examples:
      - 'Waiting for resources for GetWork. Memory is used/total/max = 5800/6100/6100 MB'

  - id: memory/kernel-kill
    role: cause
    category: resource
    action: fix-pipeline
    title: The kernel killed a process for lack of memory
    any_level: true
    keywords:
      - 'Out of memory: Killed process'
      - 'Out of memory: Kill process'
      - 'Killed process…total-vm:'
      - 'Memory cgroup out of memory'
      - 'killed by the OOM killer'
      - 'due to lack of memory'
      - 'System OOM encountered'
      - 'reason: OOMKilled'
      - '"reason":"OOMKilled"'
      - 'was OOMKilled'
      - '"OOMKilled": true'
    explains: ['memory/oom-killer', 'stall/*']
    fixes:
      - text: 'Relaunch with more memory for each core: a highmem type in {option:worker_machine_type}, or a lower {option:number_of_worker_harness_threads}.'
      - {text: 'These workers were {machine_type}.', if: machine_type}
      - text: Each core runs its own Python process with its own copy of any model or side input. To run one, add --experiments=no_use_multiple_sdk_containers.
        sdk: python
      - text: Read large files in pieces, and do not turn all values of a key into a list.
      - text: This may be Beam's issue 28246, a memory leak in long jobs. Upgrade to 2.52 or later.
        sdk: python
        from: '2.47'
        fixed: '2.52'
        if: sdk_version
      - text: This may be Beam's issue 28142, a memory leak. Upgrade to 2.54 or later.
        sdk: go
        from: '2.46'
        fixed: '2.54'
        if: sdk_version
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-oom#find-errors
    wording: seen
    examples:
      - 'Out of memory: Killed process 2417 (python) total-vm:9120000kB, anon-rss:7340000kB'
    counter_examples:
      - text: 'container state: {"Running":true,"OOMKilled":false}'
        why: it was not killed

  - id: memory/oom-killer
    role: cause
    category: resource
    action: fix-pipeline
    title: A VM ran out of memory
    any_level: true
    keywords: ['invoked oom-killer', 'oom-kill:constraint=']
    explains: ['stall/*']
    fixes:
      - text: Relaunch with a highmem type in {option:worker_machine_type}, or a lower {option:number_of_worker_harness_threads}.
      - {text: 'These workers were {machine_type}.', if: machine_type}
      - text: See which process the kernel killed.
        command: gcloud logging read 'resource.labels.job_id="{job}" AND "Killed process"' --project={project} --freshness=30d --limit=10
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-oom#find-errors
    wording: recalled
    examples:
      - 'python invoked oom-killer: gfp_mask=0x100cca(GFP_HIGHUSER_MOVABLE), order=0, oom_score_adj=900'

  - id: memory/python
    role: cause
    category: resource
    action: fix-pipeline
    title: A Python process ran out of memory
    keywords:
      - 'MemoryError'
      - 'ArrayMemoryError'
      - 'ArrowMemoryError'
      - 'Unable to allocate…for an array with'
      - 'std::bad_alloc'
      - '[Errno 12] Cannot allocate memory'
      - "DefaultCPUAllocator: can't allocate memory"
      - 'DefaultCPUAllocator: not enough memory'
    unless: ['OutOfMemoryError', 'except MemoryError']
    fixes:
      - text: 'Work on smaller pieces: read files in chunks, lower batch sizes, and iterate over grouped values instead of listing them.'
      - text: Or relaunch with a highmem type in {option:worker_machine_type} and a lower {option:number_of_worker_harness_threads}.
      - text: This may be Beam's issue 28246, a memory leak in long jobs. Upgrade to 2.52 or later.
        sdk: python
        from: '2.47'
        fixed: '2.52'
        if: sdk_version
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-oom
    wording: recalled
    examples:
      - 'numpy.core._exceptions._ArrayMemoryError: Unable to allocate 14.9 GiB for an array with shape (2000000000,) and data type float64'
      - 'MemoryError'

  - id: memory/go
    role: cause
    category: resource
    action: fix-pipeline
    title: A Go worker ran out of memory
    any_level: true
    keywords: ['runtime: out of memory', 'fatal error: out of memory', 'runtime: cannot allocate memory']
    fixes:
      - text: Relaunch with a highmem type in {option:worker_machine_type}, and iterate over grouped values and side inputs instead of collecting them in slices.
      - {text: 'These workers were {machine_type}.', if: machine_type}
      - text: This may be Beam's issue 28142, a memory leak. Upgrade to 2.54 or later.
        sdk: go
        from: '2.46'
        fixed: '2.54'
        if: sdk_version
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-oom
    wording: recalled
    examples:
      - 'fatal error: runtime: out of memory'

  - id: disk/full
    role: cause
    category: resource
    action: fix-pipeline
    title: A disk is full
    keywords:
      - 'No space left on device'
      - 'There is not enough space on the disk'
      - 'Disk quota exceeded'
      - 'Not enough disk space'
      - 'DiskSpaceError'
      - 'The node was low on resource: ephemeral-storage'
      - 'No space left on disk'
    unless: ['could not extend file', 'could not write to file', 'could not resize shared memory segment']
    explains: ['deps/*', 'container/pull-failed', 'container/staged-files']
    fixes:
      - text: On a worker, relaunch with a larger {option:disk_size_gb}. The image, the packages, temporary files and logs all share that disk.
      - text: Delete temporary files when each element is done, and log less.
      - text: On a Flex Template launcher, shrink the image and leave large downloads to the workers.
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors#no-space-left
    wording: seen
    examples:
      - 'OSError: [Errno 28] No space left on device'

  - id: disk/marshal-short
    role: cause
    category: resource
    action: fix-pipeline
    title: A Python file was cut short, usually by a full disk
    keywords: ['marshal data too short']
    fixes:
      - text: Relaunch with a larger {option:disk_size_gb}, or with fewer and smaller dependencies.
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors
    wording: seen
    examples:
      - 'EOFError: marshal data too short'

  - id: gpu/out-of-memory
    role: cause
    category: resource
    action: fix-pipeline
    title: The GPU ran out of memory
    keywords:
      - 'CUDA out of memory'
      - 'cudaErrorMemoryAllocation'
      - 'CUDA_ERROR_OUT_OF_MEMORY'
      - 'CUDA error: out of memory'
      - 'cuda.OutOfMemoryError'
      - 'OOM when allocating tensor'
      - 'CUBLAS_STATUS_ALLOC_FAILED'
      - 'RESOURCE_EXHAUSTED: Out of memory while trying to allocate'
      - 'Allocator (GPU_…) ran out of memory'
    unless: ['is not a failure']
    fixes:
      - text: 'Load the model once for each worker: add --experiments=no_use_multiple_sdk_containers.'
        sdk: python
      - text: Lower {option:number_of_worker_harness_threads} or the batch size, or ask for a GPU with more memory.
    link: https://docs.cloud.google.com/dataflow/docs/gpu/troubleshoot-gpus
    wording: seen
    examples:
      - 'torch.cuda.OutOfMemoryError: CUDA out of memory. Tried to allocate 512.00 MiB'

  - id: gpu/not-requested
    role: cause
    category: config
    action: fix-pipeline
    title: The machine type has GPUs that the job did not ask for
    keywords: ['guest accelerators do not support live migration']
    fixes:
      - text: Declare the GPU with {option:dataflow_service_options}="worker_accelerator=type:GPU_TYPE;count:1;install-nvidia-driver", or choose a machine type without one.
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors
    wording: seen
    examples:
      - "UNSUPPORTED_OPERATION: Instance 'acme-infer-harness-x1' creation failed: Instances with guest accelerators do not support live migration."

  - id: gpu/quota
    role: cause
    category: quota
    action: fix-environment
    title: The project has too little GPU quota
    any_level: true
    keywords:
      - "Quota 'NVIDIA_…_GPUS' exceeded"
      - "Quota 'PREEMPTIBLE_NVIDIA_…' exceeded"
      - "Quota 'GPUS_ALL_REGIONS' exceeded"
      - "Quota 'GPUS_PER_GPU_FAMILY' exceeded"
    extract: ['Quota ''(?P<quota>\w+)''']
    explains: ['quota/compute']
    fixes:
      - text: Ask for more {quota} quota, or lower {option:max_num_workers}. See what is in use.
        command: gcloud compute regions describe {region} --project={project}
    link: https://docs.cloud.google.com/dataflow/docs/gpu/troubleshoot-gpus
    wording: seen
    examples:
      - text: "QUOTA_EXCEEDED: Instance 'acme-infer-harness-x1' creation failed: Quota 'NVIDIA_T4_GPUS' exceeded. Limit: 1.0 in region europe-west4."
        values: {quota: 'NVIDIA_T4_GPUS'}

  - id: gpu/libraries
    role: cause
    category: resource
    action: fix-pipeline
    title: The GPU driver or the CUDA libraries cannot be used
    keywords:
      - 'CUDA driver version is insufficient'
      - 'Found no NVIDIA driver'
      - 'The NVIDIA driver on your system is too old'
      - 'No CUDA GPUs are available'
      - 'no CUDA-capable device is detected'
      - 'no kernel image is available for execution'
      - 'Torch not compiled with CUDA enabled'
      - 'torch.cuda.is_available() is False'
      - "couldn't communicate with the NVIDIA driver"
      - 'Driver/library version mismatch'
      - 'NVML Shared Library Not Found'
      - 'CUDNN_STATUS_NOT_INITIALIZED'
      - 'CUDNN_STATUS_INTERNAL_ERROR'
      - 'DNN library is not found'
      - "Could not load dynamic library 'libcudart"
      - "Could not load dynamic library 'libcudnn"
      - "Could not load dynamic library 'libcublas"
      - 'libcuda.so.1: cannot open shared object file'
      - 'Failed to install GPU driver'
      - 'GPU driver installation failed'
    unless: ['if you do not have a GPU', 'failed call to cuInit']
    explains: ['deps/native-library']
    fixes:
      - text: Ask for the GPU and its driver with {option:dataflow_service_options}="worker_accelerator=type:GPU_TYPE;count:1;install-nvidia-driver".
      - text: Use an image whose CUDA and cuDNN versions suit both the framework and the driver, with /usr/local/nvidia/lib64 in LD_LIBRARY_PATH.
      - text: If the job is meant to run without a GPU, load the model on the CPU.
    link: https://docs.cloud.google.com/dataflow/docs/gpu/troubleshoot-gpus
    wording: seen
    examples:
      - 'RuntimeError: Found no NVIDIA driver on your system.'
