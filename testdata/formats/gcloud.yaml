---
insertId: q14h7c4mbt
logName: projects/acme-data/logs/dataflow.googleapis.com%2Fjob-message
resource:
  labels:
    job_id: 2026-03-04_01_00_07-4417200568113904233
    job_name: orders-nightly
    project_id: acme-data
    region: europe-west1
    step_id: ""
  type: dataflow_step
severity: ERROR
textPayload: 'Error occurred in the launcher container: Template launch failed. See
  console logs.'
timestamp: "2026-03-04T09:01:59.000000Z"
---
insertId: 7730412286501:51877:0:1261
jsonPayload:
  message: 'Error: Template launch failed: exit status 1'
labels:
  compute.googleapis.com/resource_name: launcher-202603040100074417200568113904233
logName: projects/acme-data/logs/dataflow.googleapis.com%2Flauncher
resource:
  labels:
    job_id: 2026-03-04_01_00_07-4417200568113904233
    job_name: orders-nightly
    project_id: acme-data
    region: europe-west1
    step_id: ""
  type: dataflow_step
severity: ERROR
timestamp: "2026-03-04T09:01:20.950000Z"
---
insertId: 7730412286501:51877:0:1164
jsonPayload:
  message: python failed with exit status 1
labels:
  compute.googleapis.com/resource_name: launcher-202603040100074417200568113904233
logName: projects/acme-data/logs/dataflow.googleapis.com%2Flauncher
resource:
  labels:
    job_id: 2026-03-04_01_00_07-4417200568113904233
    job_name: orders-nightly
    project_id: acme-data
    region: europe-west1
    step_id: ""
  type: dataflow_step
severity: INFO
timestamp: "2026-03-04T09:01:20.900000Z"
---
insertId: 7730412286501:51877:0:1067
jsonPayload:
  message: 'ModuleNotFoundError: No module named ''pycountry'''
labels:
  compute.googleapis.com/resource_name: launcher-202603040100074417200568113904233
logName: projects/acme-data/logs/dataflow.googleapis.com%2Flauncher
resource:
  labels:
    job_id: 2026-03-04_01_00_07-4417200568113904233
    job_name: orders-nightly
    project_id: acme-data
    region: europe-west1
    step_id: ""
  type: dataflow_step
severity: INFO
timestamp: "2026-03-04T09:01:20.500000Z"
---
insertId: 7730412286501:51877:0:970
jsonPayload:
  message: '    ^^^^^^^^^^^^^^^^'
labels:
  compute.googleapis.com/resource_name: launcher-202603040100074417200568113904233
logName: projects/acme-data/logs/dataflow.googleapis.com%2Flauncher
resource:
  labels:
    job_id: 2026-03-04_01_00_07-4417200568113904233
    job_name: orders-nightly
    project_id: acme-data
    region: europe-west1
    step_id: ""
  type: dataflow_step
severity: INFO
timestamp: "2026-03-04T09:01:20.500000Z"
---
insertId: 7730412286501:51877:0:873
jsonPayload:
  message: '    import pycountry  # permission denied codes are listed per country'
labels:
  compute.googleapis.com/resource_name: launcher-202603040100074417200568113904233
logName: projects/acme-data/logs/dataflow.googleapis.com%2Flauncher
resource:
  labels:
    job_id: 2026-03-04_01_00_07-4417200568113904233
    job_name: orders-nightly
    project_id: acme-data
    region: europe-west1
    step_id: ""
  type: dataflow_step
severity: INFO
timestamp: "2026-03-04T09:01:20.500000Z"
---
insertId: 7730412286501:51877:0:776
jsonPayload:
  message: '  File "/template/orders/enrich.py", line 4, in <module>'
labels:
  compute.googleapis.com/resource_name: launcher-202603040100074417200568113904233
logName: projects/acme-data/logs/dataflow.googleapis.com%2Flauncher
resource:
  labels:
    job_id: 2026-03-04_01_00_07-4417200568113904233
    job_name: orders-nightly
    project_id: acme-data
    region: europe-west1
    step_id: ""
  type: dataflow_step
severity: INFO
timestamp: "2026-03-04T09:01:20.500000Z"
---
insertId: 7730412286501:51877:0:679
jsonPayload:
  message: '    from orders import enrich'
labels:
  compute.googleapis.com/resource_name: launcher-202603040100074417200568113904233
logName: projects/acme-data/logs/dataflow.googleapis.com%2Flauncher
resource:
  labels:
    job_id: 2026-03-04_01_00_07-4417200568113904233
    job_name: orders-nightly
    project_id: acme-data
    region: europe-west1
    step_id: ""
  type: dataflow_step
severity: INFO
timestamp: "2026-03-04T09:01:20.500000Z"
---
insertId: 7730412286501:51877:0:582
jsonPayload:
  message: '  File "/template/main.py", line 9, in <module>'
labels:
  compute.googleapis.com/resource_name: launcher-202603040100074417200568113904233
logName: projects/acme-data/logs/dataflow.googleapis.com%2Flauncher
resource:
  labels:
    job_id: 2026-03-04_01_00_07-4417200568113904233
    job_name: orders-nightly
    project_id: acme-data
    region: europe-west1
    step_id: ""
  type: dataflow_step
severity: INFO
timestamp: "2026-03-04T09:01:20.500000Z"
---
insertId: 7730412286501:51877:0:485
jsonPayload:
  message: 'Traceback (most recent call last):'
labels:
  compute.googleapis.com/resource_name: launcher-202603040100074417200568113904233
logName: projects/acme-data/logs/dataflow.googleapis.com%2Flauncher
resource:
  labels:
    job_id: 2026-03-04_01_00_07-4417200568113904233
    job_name: orders-nightly
    project_id: acme-data
    region: europe-west1
    step_id: ""
  type: dataflow_step
severity: INFO
timestamp: "2026-03-04T09:01:20.500000Z"
---
insertId: 7730412286501:51877:0:388
jsonPayload:
  message: 'WARNING:apache_beam.options.pipeline_options:Discarding unparseable args: [''--verbose'']'
labels:
  compute.googleapis.com/resource_name: launcher-202603040100074417200568113904233
logName: projects/acme-data/logs/dataflow.googleapis.com%2Flauncher
resource:
  labels:
    job_id: 2026-03-04_01_00_07-4417200568113904233
    job_name: orders-nightly
    project_id: acme-data
    region: europe-west1
    step_id: ""
  type: dataflow_step
severity: INFO
timestamp: "2026-03-04T09:01:20.100000Z"
---
insertId: 7730412286501:51877:0:291
jsonPayload:
  message: 'Executing: python /template/main.py --db_password=Tr0ub4dor-3 --on_quota_exceeded=retry --runner=DataflowRunner --project=acme-data --region=europe-west1 --job_name=orders-nightly --template_location=gs://acme-staging/template_launches/2026-03-04_01_00_07-4417200568113904233/job_object'
labels:
  compute.googleapis.com/resource_name: launcher-202603040100074417200568113904233
logName: projects/acme-data/logs/dataflow.googleapis.com%2Flauncher
resource:
  labels:
    job_id: 2026-03-04_01_00_07-4417200568113904233
    job_name: orders-nightly
    project_id: acme-data
    region: europe-west1
    step_id: ""
  type: dataflow_step
severity: INFO
timestamp: "2026-03-04T09:01:18.400000Z"
---
insertId: 7730412286501:51877:0:194
jsonPayload:
  message: Started template launcher.
labels:
  compute.googleapis.com/resource_name: launcher-202603040100074417200568113904233
logName: projects/acme-data/logs/dataflow.googleapis.com%2Flauncher
resource:
  labels:
    job_id: 2026-03-04_01_00_07-4417200568113904233
    job_name: orders-nightly
    project_id: acme-data
    region: europe-west1
    step_id: ""
  type: dataflow_step
severity: INFO
timestamp: "2026-03-04T09:01:18.000000Z"
---
insertId: q01h7c4mbt
logName: projects/acme-data/logs/dataflow.googleapis.com%2Fjob-message
resource:
  labels:
    job_id: 2026-03-04_01_00_07-4417200568113904233
    job_name: orders-nightly
    project_id: acme-data
    region: europe-west1
    step_id: ""
  type: dataflow_step
severity: INFO
textPayload: Console log from launcher will be available at gs://acme-staging/template_launches/2026-03-04_01_00_07-4417200568113904233/console_logs.
timestamp: "2026-03-04T09:00:16.000000Z"
