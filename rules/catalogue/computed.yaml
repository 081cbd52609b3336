# Values that are worked out from captured ones. Any rule's fixes may use them.
version: 1
computed:
  # Capture "bytes" and "limit_bytes" as plain numbers.
  size: {as: size, from: bytes}
  size_limit: {as: size, from: limit_bytes}
  quota_short: {as: shortfall, from: quota_pair}
  built_for_java:
    as: lookup
    from: class_version
    table: &java {'50': '6', '51': '7', '52': '8', '53': '9', '54': '10', '55': '11', '56': '12', '57': '13', '58': '14', '59': '15', '60': '16', '61': '17',
      '62': '18', '63': '19', '64': '20', '65': '21', '66': '22', '67': '23', '68': '24', '69': '25', '70': '26', '71': '27'}
  runs_on_java: {as: lookup, from: highest_class_version, table: *java}
