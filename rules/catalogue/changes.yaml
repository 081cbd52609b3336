# What is compared with the last good run, and the lines that tell a run's environment.
version: 1
changes:
  package:
    name: packages
    bears_on: [dependency]
    fixes:
      - {text: '{what} went from {before} to {after} since the last good run; pin {what}=={before}.', if: before after}
      - {text: '{what} was installed in the last good run and is not now; add {what}=={before} to the requirements.', unless: after}
  option:
    name: options
    ignore: [job_name, template_location, temp_location, gcp_temp_location, staging_location, pipeline_url, job_id, labels, files_to_stage, options_id, user_agent, app_name,
      dataflow_job_file, filename, metadata_location, pipeline_hash, worker_id, update, transform_name_mapping, staged_packages, beam_plugins, job_file, operation_result_location,
      machine_type, worker_machine_type, zone, worker_zone, sdk_container_image, worker_harness_container_image, service_account, service_account_email]
    fixes:
      - {text: 'The option {what} went from {before} to {after} since the last good run. Check the new value, or set it back.', if: before after}
      - {text: 'The option {what} is new since the last good run. Check its value, or remove it.', unless: before}
      - {text: 'The last good run had the option {what}={before}, and this one lacks it.', unless: after}
  sdk_version:
    name: Beam version
    bears_on: [dependency, platform]
    fixes: [{text: 'Beam went from {before} to {after} since the last good run. Try {before} again.'}]
  python_version:
    name: Python version
    bears_on: [dependency]
    fixes: [{text: 'Python went from {before} to {after} since the last good run. Use {before} again, for the launch and for the workers.'}]
  template_version:
    name: template version
    bears_on: [dependency, platform, image]
    fixes: [{text: 'The template went from version {before} to {after} since the last good run. Launch the earlier version by its dated path, in place of "latest".'}]
  launcher_image:
    name: template image
    bears_on: [image, dependency, stall]
    fixes: &image [{text: 'The {what} changed since the last good run. Go back to {before}.'}]
  worker_image:
    name: worker image
    bears_on: [image, dependency]
    fixes: *image
  machine_type:
    name: machine type
    bears_on: [resource, quota]
    fixes: [{text: 'The machine type went from {before} to {after} since the last good run. Go back with {option:worker_machine_type}={before}.'}]
  worker_zone:
    name: zone
    fixes: [{text: 'The last good run was in {before}, and this one in {after}. Try {option:worker_zone}={before}.'}]
  worker_account:
    name: worker account
    bears_on: [permission]
    fixes: [{text: 'The last good run was as {before}, and this one as {after}. Use the first again, or give the second the same access.'}]

rules:
  - id: changes/none
    role: marker
    inferred: true
    title: Nothing differs from the last good run
    fixes:
      - text: 'Nothing differs in what both runs show: {compared}. That points to the data, to another system, or to code that was deployed.'
        if: compared
      - text: The entries of the two runs hold nothing that can be compared. Add their INFO and DEBUG entries, and their descriptions.
        command: gcloud dataflow jobs describe {baseline} --project={project} --region={region} --full --format=json
        unless: compared

  - id: environment/workers
    role: marker
    title: The workers' machine type and zone
    marks: [describes]
    stream: [job-message]
    keywords: ['Worker configuration: ']
    extract: ['Worker configuration: (?P<machine_type>[\w-]+) in (?P<worker_zone>[\w-]+)']
    wording: seen
    examples:
      - {text: 'Worker configuration: n2-standard-2 in europe-west1-b.', values: {machine_type: n2-standard-2, worker_zone: europe-west1-b}}

  - id: environment/worker-image
    role: marker
    title: The workers' image
    marks: [describes]
    keywords: ['SDK container image set to']
    extract: ['image set to "(?P<worker_image>[^"]+)"']
    wording: seen
    examples:
      - {text: 'Python SDK container image set to "gcr.io/acme/etl:7" for Docker environment', values: {worker_image: 'gcr.io/acme/etl:7'}}

  - id: environment/launcher-image
    role: marker
    title: The template's image
    marks: [describes]
    stream: [launcher, serial]
    keywords: ['Downloaded newer image for']
    unless: ['dataflow-templates-base/', 'cloud-dataflow/']
    extract: ['newer image for (?P<launcher_image>\S+)']
    wording: recalled
    examples:
      - {text: 'Status: Downloaded newer image for gcr.io/acme/etl:7', values: {launcher_image: 'gcr.io/acme/etl:7'}}

  - id: environment/python
    role: marker
    title: The workers' Python version
    marks: [describes]
    keywords: ['cloud-dataflow/v1beta3/beam_python', 'apache/beam_python3']
    extract: ['beam_python(?P<python_version>3\.\d+)_sdk']
    wording: seen
    examples:
      - {text: 'Pulled gcr.io/cloud-dataflow/v1beta3/beam_python3.11_sdk:2.61.0', values: {python_version: '3.11'}}

  - id: environment/installed
    role: marker
    title: The packages that pip installed
    marks: [lists-packages]
    keywords: ['Successfully installed ']
    wording: seen
    examples: ['Successfully installed attrs-24.2.0 six-1.16.0']

  - id: environment/submitted-packages
    role: marker
    title: The packages of the program that submitted the job
    marks: [lists-packages]
    keywords: ['Python Path: ']
    with: ['==']
    wording: seen
    examples: ["Python Path: /usr/bin/python\nb'attrs==24.2.0\\nsix==1.16.0\\n'"]

  - id: environment/options
    role: marker
    title: The pipeline's options
    marks: [lists-options]
    keywords: ['Executing: python', 'Executing: java', 'Executing: /', 'Pipeline_options: ', 'started with pipeline_options']
    wording: seen
    examples: ['Executing: python /template/main.py --input=gs://acme/in', "Pipeline_options: {'streaming': True}"]
