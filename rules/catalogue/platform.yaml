# Faults in Beam, the runner or the Dataflow service.
version: 1
rules:
  - id: platform/bad-split
    role: cause
    category: platform
    action: fix-pipeline
    title: The SDK and the runner disagree about a bundle's progress
    keywords: ['First residual index', 'SDK claims to have processed']
    fixes:
      - text: This is a fault in the SDK's dynamic splitting. Upgrade Beam.
      - text: If the step is a splittable DoFn of your own, check its restriction tracker's TrySplit.
    link: https://github.com/apache/beam/issues
    wording: seen
    examples:
      - 'generic::invalid_argument: First residual index 9 cannot be greater than the number of input elements to the bundle 4'

  - id: platform/bad-plan
    role: cause
    category: platform
    action: fix-pipeline
    title: The SDK cannot run the plan that Dataflow sent
    keywords:
      - 'Invalid bundle desc'
      - 'no root units'
      - 'invalid plan for process_bundle'
      - 'Unable to find process bundle descriptor'
    unless:
      - 'Register DoFns'
      - 'failed to find symbol'
      - 'external key not found'
      - 'failed to resolve symbol'
      - 'failed to decode'
    fixes:
      - text: "Upgrade Beam: this release does not support one of the pipeline's transforms on Dataflow. If it persists, report it with the job's id, {job}."
    link: https://github.com/apache/beam/issues
    wording: seen
    examples:
      - 'Invalid bundle desc: unexpected payload'

  - id: platform/watermark-hold
    role: cause
    category: platform
    action: fix-pipeline
    title: Beam computed an impossible time stamp or hold
    keywords:
      - 'TimestampCombiner moved element'
      - 'is beyond end-of-time'
      - 'Watermark hold…is after garbage collection time'
      - 'Element hold…is beyond'
      - 'Cannot move input watermark time backwards'
      - 'Cannot move output watermark time backwards'
    fixes:
      - text: 'Upgrade Beam: faults of this kind in its own sinks and timers have been mended.'
      - text: If the step is your own stateful DoFn, keep its timers' output time stamps inside the window.
    link: https://github.com/apache/beam/issues
    wording: seen
    examples:
      - 'java.lang.IllegalStateException: TimestampCombiner moved element from 2026-04-01T10:05:00.000Z to earlier time 2026-04-01T10:04:59.999Z for window [2026-04-01T10:00:00.000Z..2026-04-01T10:05:00.000Z)'

  - id: platform/broken-invariant
    role: cause
    layer: fallback
    category: platform
    action: fix-pipeline
    title: One of Beam's own checks failed
    keywords:
      - 'Trying to return record…before the last-returned record'
      - 'Trying to return record…out of range'
      - 'Found nodes that matched overrides'
      - 'Inconsistent number of records'
      - 'This is a bug in the runner'
      - 'indicates a bug in the'
      - 'this is a bug in Beam'
    fixes:
      - text: Upgrade Beam and its connectors together. If it recurs, report it with this trace.
    link: https://github.com/apache/beam/issues
    wording: seen
    examples: ['java.lang.IllegalStateException: Found nodes that matched overrides. Matches: {}']

  - id: platform/shuffle
    role: cause
    category: platform
    action: retry
    title: Dataflow's shuffle failed
    layer: fallback
    keywords:
      - 'Shuffle close failed'
      - 'Unable to commit shuffle'
      - 'Error reading from shuffle'
      - 'Failed to read from shuffle'
      - 'Shuffle write failed'
      - 'unable to read from shuffle'
    fixes:
      - text: Run the job again. If it recurs, look for workers that ran out of memory or disk, and give Google Cloud support the job's id, {job}.
    link: https://docs.cloud.google.com/dataflow/docs/support/getting-support
    wording: recalled
    examples:
      - 'Shuffle close failed'

  - id: platform/data-loss
    role: cause
    category: platform
    action: retry
    title: The runner found its own data damaged
    keywords: ['generic::data_loss', 'DATA_LOSS: Missing key']
    unless: ['SDK claims to have processed']
    fixes:
      - text: Run the job again, on the newest Beam release if you can. If it recurs, give Google Cloud support the job's id, {job}.
    link: https://docs.cloud.google.com/dataflow/docs/support/getting-support
    wording: recalled
    examples:
      - 'Error message from worker: generic::data_loss: Corrupt record in stage output'

  - id: platform/streaming-backend
    role: cause
    category: platform
    action: investigate
    title: Workers cannot get work or state from the streaming back end
    layer: fallback
    keywords:
      - 'WindmillRpcException'
      - 'WindmillStreamShutdownException'
      - 'streaming Windmill RPC errors for'
      - 'GetData failed:'
    unless: ['This is normal during autoscaling']
    fixes:
      - text: A few of these are normal when workers come and go. If the job makes no progress, check https://status.cloud.google.com and give Google Cloud support the job's id, {job}.
    link: https://docs.cloud.google.com/dataflow/docs/support/getting-support
    wording: recalled
    examples:
      - 'WindmillRpcException: the stream to the back end was closed'

  - id: platform/harness-state
    role: cause
    category: platform
    action: fix-pipeline
    title: The SDK harness lost track of a bundle
    layer: fallback
    keywords:
      - 'Unknown process bundle instruction id'
      - 'Unknown process bundle id'
      - 'No client connected within timeout'
      - 'Instruction id was poisoned'
      - "couldn't find plan in finalizing map"
    fixes:
      - text: Look for an earlier error or a restart on the same worker. If there is none, upgrade Beam.
    link: https://github.com/apache/beam/issues
    wording: seen
    examples:
      - 'RuntimeError: Unknown process bundle id process_bundle-4417-12.'
      - 'Unknown process bundle instruction id process_bundle-812'

  - id: platform/service-error
    role: cause
    category: platform
    action: retry
    title: The Dataflow service had an internal error
    keywords:
      - 'The service encountered an internal error'
      - 'An internal service error has occurred'
      - 'Dataflow encountered an internal error'
      - 'An internal error has occurred…contact Dataflow support'
      - 'Internal error. Please try again or contact Google Support'
    fixes:
      - text: Run the job again. If it fails in the same way, check https://status.cloud.google.com and give Google Cloud support the job's id, {job}.
    link: https://docs.cloud.google.com/dataflow/docs/support/getting-support
    wording: recalled
    examples:
      - 'Workflow failed. Causes: An internal service error has occurred.'

  - id: platform/vm-lost
    role: cause
    category: platform
    action: retry
    title: Compute Engine took a worker away
    layer: fallback
    keywords:
      - 'compute.instances.hostError'
      - 'compute.instances.preempted'
      - 'Instance was preempted'
      - 'Instance terminated by Compute Engine'
    fixes:
      - text: Dataflow replaces the worker and repeats its work. If the job failed, run it again.
    link: https://docs.cloud.google.com/dataflow/docs/support/getting-support
    wording: recalled
    examples:
      - 'compute.instances.hostError: Instance terminated by Compute Engine.'
