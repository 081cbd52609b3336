# Quotas, rate limits and capacity, and the worker pool failures that report them.
version: 1
rules:
  - id: pool/startup-failed
    role: symptom
    category: quota
    action: investigate
    title: The worker VMs could not be started
    keywords:
      - 'Startup of the worker pool in…failed to bring up any of the desired'
      - 'failed to bring up any of the desired'
      - 'Unable to bring up enough workers'
      - 'Failed to start the worker pool'
      - 'Unable to create VMs'
    fixes:
      - text: Read why Compute Engine refused the VMs. It is usually quota, a stock-out, an organisation policy or the network.
        command: gcloud logging read 'protoPayload.methodName:"compute.instances.insert" AND severity>=ERROR' --project={project} --freshness=7d --limit=10
      - text: If the message says that the service will retry, the job may still start by itself.
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors#worker-pool-failure
    wording: seen
    examples:
      - 'Startup of the worker pool in zone europe-west1-b failed to bring up any of the desired 4 workers.'
      - 'Workflow failed. Causes: Unable to bring up enough workers: minimum 1, actual 0.'

  - id: pool/stockout
    role: cause
    category: quota
    action: retry
    title: The zone has run out of the machines that the job needs
    any_level: true
    keywords:
      - 'ZONE_RESOURCE_POOL_EXHAUSTED'
      - 'does not have enough resources available to fulfill the request'
      - 'RESOURCE_POOL_EXHAUSTED'
      - 'VM instance is currently unavailable in the'
      - 'state:STOCKOUT'
    unless: ['Streaming Engine does not', 'Failed to start the VM, launcher-']
    fixes:
      - text: "Run the job again: this is Google's capacity, not your quota, and it often returns within the hour."
      - text: Remove {option:worker_zone} so that Dataflow can pick a zone, or choose another machine family with {option:worker_machine_type}, or another region.
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors#worker-pool-failure
    wording: seen
    examples:
      - "Startup of the worker pool in europe-west4 failed to bring up any of the desired 3 workers. ZONE_RESOURCE_POOL_EXHAUSTED: Instance 'acme-etl-harness-x1' creation failed: The zone 'projects/acme-prod/zones/europe-west4-a' does not have enough resources available to fulfill the request."

  - id: pool/quota-or-policy
    role: symptom
    category: quota
    action: investigate
    title: A quota or a policy kept the workers from starting
    keywords: ['The project quota may have been exceeded or access control policies may be preventing']
    fixes:
      - text: The VM audit log says which of the two it was.
        command: gcloud logging read 'protoPayload.methodName:"compute.instances.insert" AND severity>=ERROR' --project={project} --freshness=7d --limit=10
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors#worker-pool-failure
    wording: seen
    examples:
      - "The project quota may have been exceeded or access control policies may be preventing the operation; review the Cloud Logging 'VM Instance' log for diagnostics."

  - id: pool/attach-disk
    role: cause
    category: config
    action: fix-pipeline
    title: The workers' disks could not be attached
    keywords: ['Failed to attach disk(s)']
    fixes:
      - text: On C3 and newer machines, set {option:worker_disk_type} to a type that they accept, such as pd-ssd, or use Streaming Engine, which needs no data disks.
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors
    wording: seen
    examples:
      - 'Workflow failed. Causes: Failed to attach disk(s).'

  - id: pool/reservation
    role: cause
    category: quota
    action: fix-environment
    title: The Compute Engine reservation has no free machines
    keywords:
      - 'Specified reservation…does not have available resources'
      - 'Specified reservations…do not have available resources'
      - 'No available resources in specified reservation'
    fixes:
      - text: See how much of the reservation is in use, and that its zone and machine type match the job's.
        command: gcloud compute reservations list --project={project}
    link: https://docs.cloud.google.com/compute/docs/instances/reservations-overview
    wording: recalled
    examples:
      - "Instance 'acme-etl-harness-x1' creation failed: Specified reservation 'gpu-pool' does not have available resources for the request."

  - id: quota/compute
    role: cause
    category: quota
    action: fix-environment
    title: A Compute Engine quota is used up
    any_level: true
    keywords:
      - 'QUOTA_EXCEEDED: Instance'
      - "Quota '…' exceeded."
      - "Quota '…' exceeded "
      - "Exceeded limit 'QUOTA_FOR_"
      - "Exceeded limit 'MAX_INSTANCES"
      - 'QUOTA_EXCEEDED: Quota'
      - 'reason: QUOTA_EXCEEDED'
    unless: ["Quota 'IN_USE_ADDRESSES'", "Quota 'NVIDIA_"]
    extract:
      - '(?:Quota|Exceeded limit) ''(?P<quota>\w+)'''
      - 'exceeded\. Limit: [\d.]+ in region (?P<region>[a-z]+-[a-z]+\d+)'
      - '\. Limit: (?P<limit>\d+)'
    fixes:
      - text: The limit of {quota} is {limit}. To need less of it, {quota_remedy}.
        if: limit quota_remedy
      - text: See how much of {quota} is in use; other jobs may hold it.
        command: gcloud compute regions describe {region} --project={project} --flatten=quotas --format='table(quotas.metric,quotas.usage,quotas.limit)'
      - text: Ask for more under IAM & Admin > Quotas, run in another region, or lower {option:max_num_workers}.
    link: https://docs.cloud.google.com/dataflow/quotas
    wording: seen
    examples:
      - text: "QUOTA_EXCEEDED: Instance 'acme-etl-harness-x1' creation failed: Quota 'CPUS' exceeded. Limit: 24.0 in region europe-west1."
        values: {quota: CPUS}
      - text: "Workflow failed. Causes: Error: Message: Exceeded limit 'QUOTA_FOR_INSTANCES' on resource 'dataflow-acme-etl-harness'. Limit: 24.0 HTTP Code: 403"
        values: {quota: QUOTA_FOR_INSTANCES}
    counter_examples:
      - text: 'Resized worker pool to 6, though goal was 8. This could be a quota issue.'
        why: a passing note from the autoscaler

  - id: quota/precheck
    role: cause
    category: quota
    action: fix-environment
    title: The project has too little quota for this job
    keywords:
      - 'has insufficient quota(s) to execute this workflow'
      - 'insufficient quota(s)'
      - 'Quota summary (required/available)'
      - 'The quota check has failed'
      - 'has insufficient resource(s) to execute this workflow'
    extract: ['(?:: |, )(?P<quota_pair>\d+/\d+ [A-Za-z][\w -]*\w)']
    marks: [own-advice]
    fixes:
      - text: Quota of {quota_short}.
        if: quota_short
        each: quota_short
      - text: In the quota summary, find the pair whose first number (required) is larger than its second (available).
        unless: quota_short
      - text: 'Ask for more under IAM & Admin > Quotas, stop another job in the region, or need less: a smaller {option:worker_machine_type}, {option:disk_size_gb} or {option:max_num_workers}. For IP addresses, launch without public IPs.'
    link: https://docs.cloud.google.com/dataflow/quotas
    wording: seen
    examples:
      - 'Workflow failed. Causes: Project acme-prod has insufficient quota(s) to execute this workflow with 10 instances in region europe-west1. Quota summary (required/available): 10/22 instances, 40/8 CPUs, 2500/4096 disk GB.'

  - id: quota/external-ips
    role: cause
    category: quota
    action: fix-pipeline
    title: The quota of public IP addresses is used up
    any_level: true
    keywords: ["Quota 'IN_USE_ADDRESSES' exceeded"]
    fixes:
      - text: 'Launch without public IPs: {option:no_use_public_ips}, or --disable-public-ips in gcloud. The subnetwork needs Private Google Access.'
      - text: Or lower {option:max_num_workers}, or ask for more in-use IP addresses in {region}.
    link: https://docs.cloud.google.com/dataflow/quotas
    wording: recalled
    examples:
      - "QUOTA_EXCEEDED: Instance 'acme-etl-harness-x1' creation failed: Quota 'IN_USE_ADDRESSES' exceeded. Limit: 8.0 in region europe-west1."

  - id: quota/concurrent-jobs
    role: cause
    category: quota
    action: fix-environment
    title: The project is running as many jobs as it may
    keywords:
      - 'jobs-per-project quota'
      - 'jobs-per-organization quota'
      - 'Dataflow quota error for'
      - 'Too many running jobs'
      - 'concurrent jobs quota'
      - 'maximum number of concurrent jobs'
    unless: ['bigquery', 'Vertex', 'Dataproc']
    fixes:
      - text: Look for jobs that should have ended, and cancel them.
        command: gcloud dataflow jobs list --project={project} --status=active
      - text: Start fewer jobs at once, or ask for a higher limit on concurrent jobs.
    link: https://docs.cloud.google.com/dataflow/quotas
    wording: recalled
    examples:
      - '(6a90): The workflow could not be created. Causes: (6a91): Dataflow quota error for jobs-per-project quota. Project acme-prod is running 25 jobs.'
    counter_examples:
      - {text: 'bigquery: the maximum number of concurrent jobs is reached', why: another service's jobs}

  - id: quota/compute-api-warming
    role: cause
    category: platform
    action: retry
    title: The Compute Engine API is still starting in this project
    keywords: ['Compute Engine API has not fully initialized']
    fixes:
      - text: Wait a few minutes and run the job again.
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors
    wording: seen
    examples:
      - 'Workflow failed. Causes: The Compute Engine API has not fully initialized. Please wait a couple of minutes and try again.'

  - id: quota/streaming-engine
    role: cause
    category: quota
    action: retry
    title: Streaming Engine has no capacity for this job now
    keywords: ['Streaming Engine does not currently have enough resources available']
    fixes:
      - text: Try again later, with a lower minimum number of workers or in another region.
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-autoscaling
    wording: seen
    examples:
      - 'Streaming Engine does not currently have enough resources available to fulfill the request.'

  - id: quota/shuffle-size
    role: cause
    category: quota
    action: fix-environment
    title: The project's Dataflow Shuffle limit is reached
    keywords: ['shuffle size limit exceeded', 'Shuffle slots quota', 'shuffle quota exceeded']
    fixes:
      - text: Run fewer large jobs at once, and filter or combine before grouping. Google Cloud support can raise the limit.
    link: https://docs.cloud.google.com/dataflow/quotas
    wording: seen
    examples:
      - 'Workflow failed. Causes: Per-customer shuffle size limit exceeded.'

  - id: quota/storage-egress
    role: cause
    category: quota
    action: fix-environment
    title: The job reads Cloud Storage faster than its quota allows
    keywords:
      - 'drawing too much egress bandwidth'
      - 'exceeded the…egress bandwidth quota'
      - 'Egress Bandwidth Quota'
    fixes:
      - text: Keep the bucket in the job's region, lower {option:max_num_workers}, or ask for more egress bandwidth.
    link: https://docs.cloud.google.com/storage/quotas
    wording: seen
    examples:
      - '429 This workload is drawing too much egress bandwidth from Cloud Storage and has exceeded the InternetEgressBandwidth Quota.'

  - id: quota/pubsub
    role: cause
    category: quota
    action: fix-environment
    title: A Pub/Sub quota is used up
    keywords:
      - 'throttled due to user QPS limit being reached'
      - '429 (rateLimitExceeded)'
      - 'Quota exceeded…pubsub.googleapis.com'
      - 'exceeded a Pub/Sub quota'
      - 'Your project has exceeded a limit: (type="'
    fixes:
      - text: Find the Pub/Sub quota at its limit under IAM & Admin > Quotas and raise it. If it is administrator operations, stop creating or looking up topics for each element.
    link: https://docs.cloud.google.com/pubsub/quotas
    wording: seen
    examples:
      - '429 (rateLimitExceeded) Request was throttled due to user QPS limit being reached.'

  - id: quota/api-generic
    role: cause
    category: quota
    action: fix-environment
    title: A Google API's rate quota is used up
    keywords:
      - 'Quota exceeded for quota metric'
      - 'Quota exceeded for quota group'
      - '429 (Rate Limit Exceeded)'
      - 'RATE_LIMIT_EXCEEDED'
      - 'Quota exceeded for aiplatform.googleapis.com'
      - 'Resource has been exhausted (e.g. check quota)'
      - 'User Rate Limit Exceeded'
      - 'Daily Limit Exceeded'
      - 'Insufficient tokens for quota'
    unless: ['pubsub.googleapis.com', 'bigquery.googleapis.com', 'bigquerystorage.googleapis.com']
    extract: ["quota (?:metric|group) '(?P<quota>[^']+)'", 'of service ''(?P<api>[\w.]+)''']
    fixes:
      - text: Raise the quota "{quota}" of {api} under IAM & Admin > Quotas.
        if: quota
      - text: 'Call the API less often: batch requests, retry with backoff, lower {option:max_num_workers}, or poll job status more slowly.'
    link: https://docs.cloud.google.com/docs/quotas/view-manage
    wording: seen
    examples:
      - text: "429 Quota exceeded for quota metric 'Job creation requests' and limit 'Job creation requests per minute per user' of service 'dataflow.googleapis.com' for consumer 'project_number:482910375512'."
        values: {quota: 'Job creation requests', api: dataflow.googleapis.com}
