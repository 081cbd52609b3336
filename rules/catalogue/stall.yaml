# Steps that are slow or stuck.
version: 1
rules:
  - id: stall/operation-ongoing
    role: cause
    category: stall
    action: investigate
    title: A step has spent a long time on one element
    about: Healthy jobs with slow steps log this too. It matters when the time keeps growing and the job makes no progress.
    layer: fallback
    any_level: true
    keywords: &stalled
      - 'Operation ongoing in bundle'
      - 'Operation ongoing in transform'
      - 'Operation ongoing for over'
      - 'Operation ongoing in step'
      - 'Processing stuck in step'
      - 'Processing lull for over'
      - 'Processing lull for PT'
      - 'There has been a processing lull'
      - 'Operation ongoing in state'
      - 'without outputting or completing'
    extract: &stall-values
      - '(?:for at least|for over|lull for|lull of over) (?P<duration>[\d.]+ seconds|PT[\d.HMS]+|[\dhms.]*[hms])'
      - '(?:in step |PTransform\{(?:id=[^,]*, )?name=|Current user step name: )(?P<step>.+?)(?: for at least| without returning|, state=| Time spent)'
    marks: [stalled]
    fixes:
      - &how-long
        text: The step has been on one element for up to {longest}. If that keeps growing, it is stuck and not merely slow.
        if: longest
      - &latest
        text: Its latest report says {latest}.
        if: latest
      - text: It waits in {raised_at}. Give that call a timeout, or check the system that it waits for.
        if: raised_at
      - text: The stack in the worker's own message names the call that blocks. Give that call a timeout, or check the system that it waits for.
        unless: raised_at
      - text: If the step is just slow, split its elements, and put a Reshuffle after any step that fans out.
        unless: template
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors#processing-stuck
    wording: seen
    examples:
      - text: 'Operation ongoing in step LookUpRates for at least 25m00s without outputting or completing in state process'
        values: {duration: '25m00s'}
      - 'Operation ongoing for over 912.40 seconds in state process-msecs in step LookUpRates without returning.'

  - id: stall/connection-pool
    role: cause
    category: stall
    action: investigate
    title: A step is waiting for a connection from a pool
    layer: fallback
    any_level: true
    marks: [stalled]
    keywords: *stalled
    frames: [HikariPool.getConnection, ConcurrentBag.borrow, GenericObjectPool.borrowObject, BasicResourcePool.awaitAvailable, AbstractConnPool.getPoolEntryBlocking,
      PoolingHttpClientConnectionManager.leaseConnection, SessionPool$WaiterFuture, ConcurrentPool.get, ', in _get_conn', sqlalchemy/util/queue.py, spanner_v1/pool.py]
    explains: [stall/operation-ongoing, stall/socket, stall/lock, stall/jdbc-read, stall/backing-off]
    extract: *stall-values
    fixes:
      - *how-long
      - *latest
      - text: Every connection of the pool is in use, so it waits in {raised_at}. Close each connection, also when a call fails, and make the pool as large as the number of threads that share it.
      - text: Give the pool a timeout, and look for slow queries or locks in the system behind it.
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors#processing-stuck
    wording: seen
    examples:
      - "Operation ongoing in step Write for at least 20m00s without outputting or completing in state process\n  at jdk.internal.misc.Unsafe.park(Native Method)\n  at com.zaxxer.hikari.pool.HikariPool.getConnection(HikariPool.java:9)"

  - id: stall/socket
    role: cause
    category: stall
    action: investigate
    title: A step is waiting for an answer from another system
    layer: fallback
    any_level: true
    marks: [stalled]
    keywords: *stalled
    frames: [SocketInputStream.socketRead0, NioSocketImpl.read, NioSocketImpl.park, SocketDispatcher.read0, PlainSocketImpl.socketConnect, Net.connect0, ClientCalls.blockingUnaryCall, /socket.py, /ssl.py, ', in _blocking']
    explains: [stall/operation-ongoing, stall/backing-off]
    extract: *stall-values
    fixes:
      - *how-long
      - *latest
      - text: It has called out from {raised_at}, and no answer has come. That usually means a socket with no timeout. Set a connect and a read timeout on that client, and retry.
      - text: Check that the other system is well, and that no firewall or NAT drops idle connections.
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors#processing-stuck
    wording: seen
    examples:
      - "Operation ongoing in step Write for at least 20m00s without outputting or completing in state process\n  at java.net.SocketInputStream.socketRead0(Native Method)\n  at com.acme.Rates.fetch(Rates.java:9)"

  - id: stall/lock
    role: cause
    category: stall
    action: investigate
    title: A step is waiting for a lock
    layer: fallback
    any_level: true
    marks: [stalled]
    keywords: *stalled
    frames: [ReentrantLock.lock, ReentrantLock$Sync.lock, WriteLock.lock, ReadLock.lock, Semaphore.acquire, StampedLock.acquire, ', in acquire', ', in _wait_for_tstate_lock']
    explains: [stall/operation-ongoing]
    extract: *stall-values
    fixes:
      - *how-long
      - *latest
      - text: It waits in {raised_at} for a lock that another thread holds. Find that thread among the same worker's other stacks. Release locks in a finally block, and hold none across a slow call.
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors#processing-stuck
    wording: seen
    examples:
      - "Operation ongoing in step Write for at least 20m00s without outputting or completing in state process\n  at java.util.concurrent.locks.ReentrantLock.lock(ReentrantLock.java:9)\n  at com.acme.Cache.get(Cache.java:9)"

  - id: stall/backing-off
    role: cause
    category: stall
    action: investigate
    title: A step is sleeping between retries
    layer: fallback
    any_level: true
    marks: [stalled]
    keywords: *stalled
    frames: [BackOffUtils.next, RetryHelper.runWithRetries, apache_beam/utils/retry.py, api_core/retry]
    explains: [stall/operation-ongoing]
    extract: *stall-values
    fixes:
      - *how-long
      - *latest
      - text: It keeps retrying a call that fails, from {raised_at}. The same worker's warnings give the error. Remove its cause, and the step goes on.
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors#processing-stuck
    wording: seen
    examples:
      - "Operation ongoing in step Write for at least 20m00s without outputting or completing in state process\n  at java.lang.Thread.sleep(Native Method)\n  at org.apache.beam.sdk.util.BackOffUtils.next(BackOffUtils.java:9)"

  - id: stall/bigquery-job
    role: cause
    category: stall
    action: investigate
    title: A step is waiting for a BigQuery job that may keep failing
    layer: fallback
    any_level: true
    marks: [stalled]
    keywords: *stalled
    frames: [JobServiceImpl.pollJob, PendingJobManager.waitForDone, WriteTables$WriteTablesDoFn, WriteRename.finishBundle, ', in wait_for_bq_job']
    explains: [stall/operation-ongoing, stall/socket, stall/backing-off]
    extract: *stall-values
    fixes:
      - *how-long
      - *latest
      - text: A streaming pipeline retries a failed load job up to 1,000 times. Read the error of the latest load job in BigQuery, and correct the schema or filter out the bad rows.
        command: bq ls --jobs --all --max_results=20 --project_id={project}
      - text: If the job is only pending, the project is short of slots for loads.
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors#processing-stuck
    wording: seen
    examples:
      - "Operation ongoing in step Write for at least 20m00s without outputting or completing in state process\n  at java.lang.Thread.sleep(Native Method)\n  at org.apache.beam.sdk.io.gcp.bigquery.BigQueryHelpers$PendingJobManager.waitForDone(BigQueryHelpers.java:9)"

  - id: stall/jdbc-read
    role: cause
    category: stall
    action: investigate
    title: A JDBC read is taking a long time
    layer: fallback
    any_level: true
    keywords: ['Operation ongoing in', 'Processing stuck in step']
    frames: ['JdbcIO$ReadFn']
    explains: [stall/operation-ongoing, stall/socket, stall/backing-off]
    marks: [stalled]
    extract: *stall-values
    fixes:
      - *how-long
      - *latest
      - text: Split the read with JdbcIO.readWithPartitions on an indexed column, and check the database for locks and a slow query plan.
        unless: template
      - text: Split the read with the template's table, partitionColumn and numPartitions parameters, and check the database for locks and a slow query plan.
        if: template
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors
    wording: seen
    examples:
      - "Operation ongoing in step ReadOrders for at least 40m00s without outputting or completing in state process\n  at java.net.SocketInputStream.read(SocketInputStream.java:168)\n  at org.apache.beam.sdk.io.jdbc.JdbcIO$ReadFn.processElement(JdbcIO.java:1600)"

  - id: stall/spanner-write
    role: cause
    category: stall
    action: investigate
    title: Writes to Spanner are taking a long time
    layer: fallback
    any_level: true
    keywords: ['Operation ongoing in', 'Processing stuck in step']
    frames: ['SpannerIO$WriteToSpannerFn']
    explains: [stall/operation-ongoing, stall/socket, stall/backing-off]
    marks: [stalled]
    extract: *stall-values
    fixes:
      - *how-long
      - *latest
      - text: Check the instance's CPU and lock waits. Add compute capacity, or lower {option:max_num_workers}.
      - text: Write smaller batches with withBatchSizeBytes and withMaxNumMutations.
        unless: template
    link: https://beam.apache.org/releases/javadoc/current/org/apache/beam/sdk/io/gcp/spanner/SpannerIO.html
    wording: seen
    examples:
      - "Processing stuck in step WriteOrders for at least 10m00s without outputting or completing in state process\n  at java.lang.Object.wait(Native Method)\n  at org.apache.beam.sdk.io.gcp.spanner.SpannerIO$WriteToSpannerFn.processElement(SpannerIO.java:2200)"

  - id: stall/element-timeout
    role: cause
    category: stall
    action: fix-pipeline
    title: One element took longer than the job allows
    keywords: ['has exceeded the specified timeout of', 'Processing of an element in…has exceeded']
    fixes:
      - text: Give the slow call in the step a timeout of its own, or raise {option:element_processing_timeout_minutes}.
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors#processing-stuck
    wording: seen
    examples:
      - 'Processing of an element in transform LookUpRates has exceeded the specified timeout of 10.00 minutes. SDK harness will be terminated.'

  - id: stall/slow-setup
    role: cause
    category: stall
    action: fix-pipeline
    title: A DoFn's setup is taking a long time
    layer: fallback
    any_level: true
    keywords: ['has been creating for at least', 'Creation of bundle processor for instruction']
    fixes:
      - text: Read the stack in the message to see what setup waits for. Put large models in the image, and give connections a timeout.
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors#dofn-setup
    wording: seen
    examples:
      - 'Bundle processor for instruction process_bundle-7 has been creating for at least 640.00 seconds.'

  - id: stall/sdk-unresponsive
    role: cause
    category: stall
    action: fix-pipeline
    title: The SDK process stopped answering the runner
    keywords: ['appears to be permanently unresponsive', 'Unable to retrieve status info from SDK harness']
    fixes:
      - text: Look for a long call into native code that holds Python's global interpreter lock. Cut it into shorter calls, or run it in a subprocess.
      - text: 'Upgrade Beam and grpcio: some releases deadlock here. Check too that the worker was not short of memory.'
      - {text: "This may be Beam's issue 30867, a hang in grpcio, mostly with Bigtable. Upgrade to 2.56 or later.", sdk: python, if: sdk_version, from: '2.55', fixed: '2.56'}
      - {text: "On Python 3.11, this may be Beam's issue 33966, an occasional hang. Upgrade to 2.64 or later.", sdk: python, if: sdk_version, fixed: '2.64'}
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors#python-gil
    wording: seen
    examples:
      - 'SDK worker appears to be permanently unresponsive. Aborting the SDK.'

  - id: stall/hot-key
    role: cause
    category: data
    action: fix-pipeline
    title: One key holds much of the data
    layer: fallback
    any_level: true
    keywords: ['A hot key was detected', 'A hot key…was detected in']
    fixes:
      - text: 'Spread the key: use a Combine with hot-key fan-out, or add a random suffix and aggregate twice. Look first for null or default keys.'
      - text: To see the key in the log, relaunch with {option:hot_key_logging_enabled}.
        sdk: [python, java]
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors#hot-key-detected
    wording: seen
    examples:
      - "A hot key was detected in step 'SumByShop' with age of '1840s'. This is a symptom of key distribution being skewed."

  - id: stall/state-family
    role: cause
    category: stall
    action: fix-pipeline
    title: Streaming commits fail on an unknown state family
    any_level: true
    keywords:
      - 'Commit failed: computation…have the state family'
      - "doesn't have the state family"
      - 'does not have the state family'
    fixes:
      - text: A step with a side input or state probably comes straight after a Flatten. Apply it to each branch before the Flatten, or put a Reshuffle between them.
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-slow-streaming-jobs
    wording: seen
    examples:
      - "Commit failed: computation P7 doesn't have the state family S3"

  - id: stall/stuck-commit
    role: cause
    category: stall
    action: investigate
    title: Streaming work is stuck while it commits
    layer: fallback
    keywords: ['Detected key…stuck in COMMITTING state', 'stuck in COMMITTING state since']
    fixes:
      - text: Look for very large commits or one busy key in that stage. If it does not clear, update the job to the newest Beam release.
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-slow-streaming-jobs
    wording: recalled
    examples:
      - 'Detected key shop-12 stuck in COMMITTING state since 2026-05-02T10:00:00Z, completing it with error.'

  - id: stall/output-channel
    role: symptom
    category: stall
    action: investigate
    title: The worker's output is not being taken up
    keywords: ['Output channel stalled for']
    fixes:
      - text: This is back-pressure. Find the slow step further on, and check the worker's memory.
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-slow-streaming-jobs
    wording: seen
    examples:
      - 'Output channel stalled for 63s, outbound thread CHAIN MapPartition.'

  - id: stall/state-cache
    role: cause
    category: stall
    action: fix-pipeline
    title: A side input is too large for the state cache
    layer: fallback
    any_level: true
    keywords: ['may be due to insufficient state cache size']
    fixes:
      - text: Raise {option:max_cache_memory_usage_mb} until the side input fits.
        sdk: [python, java]
      - text: Make the side input smaller, or look its values up by key.
      - {text: "This may be Beam's issue 30360, which slows large side inputs. Upgrade to 2.55 or later, or set --max_cache_memory_usage_mb=0.", sdk: python, if: sdk_version, from: '2.52', fixed: '2.55'}
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-slow-batch-jobs
    wording: seen
    examples:
      - 'Retrieving state 620 times costed 75 seconds. It may be due to insufficient state cache size and/or frequent direct access of states.'

  - id: stall/fragment-timeout
    role: cause
    category: platform
    action: retry
    title: The worker timed out while loading the pipeline
    keywords:
      - 'Timed out while reconstructing a pipeline fragment'
      - 'Timed out when reconstructing a pipeline fragment'
    fixes:
      - text: The process restarts by itself; run the job again if it failed. If it recurs, look for imports that hang, and try --pickle_library=cloudpickle.
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors#dofn-setup
    wording: seen
    examples:
      - 'TimeoutError: Timed out while reconstructing a pipeline fragment for: ParseOrders.'

  - id: stall/deadlock
    role: cause
    category: stall
    action: fix-pipeline
    title: Threads in the worker are deadlocked
    keywords:
      - 'all goroutines are asleep - deadlock'
      - 'Found one Java-level deadlock'
      - 'deadlock detected by _ModuleLock'
    fixes:
      - text: Read the stacks that follow to see which locks or channels wait for each other. A DoFn's code runs on many threads at once.
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors#processing-stuck
    wording: recalled
    examples:
      - 'fatal error: all goroutines are asleep - deadlock!'
