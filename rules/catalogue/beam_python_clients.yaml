# The checks of Google's Python client libraries, when the pipeline's own code calls them.
version: 1
rules:
  - id: python-client/key-file
    role: cause
    category: permission
    action: fix-pipeline
    title: The credentials file is not a usable key
    keywords:
      - 'info was not in the expected format, missing fields'
      - 'does not have a valid type. Type is'
      - 'credentials do not contain the necessary fields'
    sdk: python
    explains: [iam/no-credentials]
    fixes:
      - text: "On Dataflow, remove the key and GOOGLE_APPLICATION_CREDENTIALS: clients then use the worker's service account."
      - text: If you need the file, use the whole JSON key of a service account, and not an OAuth client's secret.
    link: https://docs.cloud.google.com/dataflow/docs/concepts/security-and-permissions
    wording: seen
    examples:
      - 'google.auth.exceptions.MalformedError: Service account info was not in the expected format, missing fields token_uri.'

  - id: python-client/publisher-stopped
    role: cause
    category: code
    action: fix-pipeline
    title: A Pub/Sub client was used after it was stopped
    keywords:
      - 'publish on a stopped publisher'
      - 'Cannot publish on a stopped sequencer'
      - 'Cannot stop a publisher already stopped'
      - 'Closed subscriber cannot be used'
    sdk: python
    fixes:
      - text: Create the client in the DoFn's setup and stop it only in teardown. In finish_bundle, wait for the futures that publish returned.
    link: https://cloud.google.com/python/docs/reference/pubsub/latest
    wording: seen
    examples:
      - 'RuntimeError: Cannot publish on a stopped publisher.'

  - id: python-client/ordering-off
    role: cause
    category: code
    action: fix-pipeline
    title: A message has an ordering key, but its publisher does not order
    keywords:
      - 'ValueError: Cannot publish a message with an ordering key when message ordering is not enabled'
      - 'ordering key if ordering is not enabled'
    sdk: python
    fixes:
      - text: Create the PublisherClient with PublisherOptions(enable_message_ordering=True), or leave ordering_key out.
    link: https://cloud.google.com/pubsub/docs/publisher#using-ordering-keys
    wording: seen
    examples:
      - 'ValueError: Cannot publish a message with an ordering key when message ordering is not enabled.'

  - id: python-client/snapshot-reused
    role: cause
    category: code
    action: fix-pipeline
    title: A Spanner snapshot or transaction was used twice
    keywords: ['Cannot re-use single-use snapshot', 'Spanner does not support nested transactions']
    sdk: python
    fixes:
      - text: Open a new one for each use, or pass multi_use=True to database.snapshot. Do not keep one in a DoFn between elements, and do not nest run_in_transaction.
    link: https://cloud.google.com/python/docs/reference/spanner/latest
    wording: seen
    examples:
      - 'ValueError: Cannot re-use single-use snapshot.'

  - id: python-client/bigquery
    role: cause
    layer: family
    category: code
    action: fix-pipeline
    title: The BigQuery client refused an argument
    exception: &checks [ValueError, TypeError]
    raised_at: [google/cloud/bigquery/]
    called_from: [user]
    fixes:
      - text: Change the argument as the message asks. Name tables as PROJECT.DATASET.TABLE, pass rows as a list of dicts, and give a schema whose fields match the rows or the DataFrame's columns.
    link: https://cloud.google.com/python/docs/reference/bigquery/latest
    examples:
      - "  File \"/app/main.py\", line 3, in process\n  File \"/lib/site-packages/google/cloud/bigquery/base.py\", line 9, in check\nTypeError: json_rows argument should be a sequence of dicts"
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nTypeError: json_rows argument should be a sequence of dicts", why: the user's own check}

  - id: python-client/storage
    role: cause
    layer: family
    category: code
    action: fix-pipeline
    title: The Cloud Storage client refused an argument
    exception: *checks
    raised_at: [google/cloud/storage/, google/resumable_media/]
    called_from: [user]
    fixes:
      - text: Change the argument as the message asks. Pass the bucket's name without gs:// and the object's name separately, and upload from a binary stream that is at its start.
    link: https://cloud.google.com/python/docs/reference/storage/latest
    examples:
      - "  File \"/app/main.py\", line 3, in process\n  File \"/lib/site-packages/google/cloud/storage/base.py\", line 9, in check\nValueError: Stream must be at beginning."
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nValueError: Stream must be at beginning.", why: the user's own check}

  - id: python-client/spanner
    role: cause
    layer: family
    category: code
    action: fix-pipeline
    title: The Spanner client refused an argument
    exception: *checks
    raised_at: [google/cloud/spanner_v1/]
    called_from: [user]
    fixes:
      - text: Change the argument as the message asks. Values must be plain Python types, with bytes in base64, and a transaction or batch cannot be used after its commit.
    link: https://cloud.google.com/python/docs/reference/spanner/latest
    examples:
      - "  File \"/app/main.py\", line 3, in process\n  File \"/lib/site-packages/google/cloud/spanner_v1/base.py\", line 9, in check\nValueError: Transaction already committed."
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nValueError: Transaction already committed.", why: the user's own check}
