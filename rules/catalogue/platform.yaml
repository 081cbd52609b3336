# Faults in the Dataflow service. Those in Beam are in beam_bugs.yaml.
version: 1
rules:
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
