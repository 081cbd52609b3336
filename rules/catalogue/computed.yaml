# Values that are worked out from captured ones. Any rule's fixes may use them.
version: 1
computed:
  # Capture "bytes" and "limit_bytes" as plain numbers.
  size: {as: size, from: bytes}
  size_limit: {as: size, from: limit_bytes}
  bytes_over: {as: excess, from: [bytes, limit_bytes]}
  quota_short: {as: shortfall, from: quota_pair}
  built_for_java:
    as: lookup
    from: class_version
    table: &java {'50': '6', '51': '7', '52': '8', '53': '9', '54': '10', '55': '11', '56': '12', '57': '13', '58': '14', '59': '15', '60': '16', '61': '17',
      '62': '18', '63': '19', '64': '20', '65': '21', '66': '22', '67': '23', '68': '24', '69': '25', '70': '26', '71': '27'}
  runs_on_java: {as: lookup, from: highest_class_version, table: *java}
  quota_remedy:
    as: lookup
    from: quota
    table:
      CPUS: use a smaller machine type, or a family such as N2 or T2D that has a quota of its own
      CPUS_ALL_REGIONS: use a smaller machine type, or stop VMs in any region
      N2_CPUS: &family use a smaller machine type or another machine family
      N2D_CPUS: *family
      C2_CPUS: *family
      C3_CPUS: *family
      T2D_CPUS: *family
      T2A_CPUS: *family
      CPUS_PER_VM_FAMILY: *family
      DISKS_TOTAL_GB: set a smaller disk size, and use Streaming Engine or Dataflow Shuffle, whose workers need about 30 GB
      SSD_TOTAL_GB: set a smaller disk size, or the disk type pd-standard
      PREEMPTIBLE_CPUS: turn FlexRS off
      INSTANCES: &fewer use fewer, larger workers
      QUOTA_FOR_INSTANCES: *fewer
      INSTANCE_GROUPS: &jobs run fewer jobs at once, since each takes one
      INSTANCE_GROUP_MANAGERS: *jobs
      INSTANCE_TEMPLATES: *jobs
