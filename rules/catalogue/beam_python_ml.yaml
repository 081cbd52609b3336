# The checks of RunInference, MLTransform and Beam's other machine learning transforms.
version: 1
rules:
  - id: python-ml/server-start
    role: cause
    layer: fallback
    category: resource
    action: investigate
    title: The process that serves the model died or did not start
    keywords: ['Failed to start vLLM server', 'Shared Server Process died unexpectedly', 'Shared Server Process crashed']
    sdk: python
    fixes:
      - text: "Read its own output just before this error in the worker's log. Most often the model does not fit in memory: use a larger GPU or machine, or fewer copies of the model."
      - text: Check that the image holds the serving library, and that the job asks for a GPU with its driver (worker_accelerator).
    link: https://docs.cloud.google.com/dataflow/docs/gpu/troubleshoot-gpus
    wording: seen
    examples:
      - 'Exception: Failed to start vLLM server. Process status: 1.'

  - id: python-ml/endpoint
    role: cause
    category: config
    action: fix-environment
    title: The Vertex AI endpoint cannot serve the model
    keywords: ['has no models deployed to it', 'VPC network must be provided to use a private endpoint']
    sdk: python
    fixes:
      - text: Check the handler's endpoint_id, project and location, and that a model is deployed to the endpoint. A private endpoint needs the network too.
        command: gcloud ai endpoints list --project={project} --region={region}
    link: https://beam.apache.org/documentation/ml/about-ml/
    wording: seen
    examples:
      - 'ValueError: Endpoint 4417 has no models deployed to it.'

  - id: python-ml/model-update
    role: cause
    category: config
    action: fix-pipeline
    title: A model update does not fit the KeyedModelHandler
    keywords: ['Invalid model update', 'Model updates are currently not supported for']
    sdk: python
    fixes:
      - text: Each update must list every key of the original configuration exactly once, each with a model path that is not empty. Correct what the model_metadata_pcoll side input emits.
    link: https://beam.apache.org/documentation/ml/side-input-updates/
    wording: seen
    examples:
      - 'ValueError: Invalid model update: eu appears in update, but not in the original configuration.'

  - id: python-ml/prediction-count
    role: cause
    category: code
    action: fix-pipeline
    title: The model did not return one prediction for each input
    keywords: ['Expected one prediction per input']
    sdk: python
    fixes:
      - text: Make the inference function return one result for each element of the batch, in order.
    link: https://beam.apache.org/documentation/ml/about-ml/
    wording: seen
    examples:
      - 'ValueError: Expected one prediction per input, but got 1 for a batch of size 8.'

  - id: python-ml/artifact-location
    role: cause
    category: config
    action: fix-pipeline
    title: MLTransform's artifact location is missing or cannot be used
    keywords:
      - 'read_artifact_location or write_artifact_location'
      - 'The artifact location…already exists'
      - 'Artifact locations are currently supported'
      - 'artifact_location is not specified'
      - 'Transforms should not be passed in read mode'
      - 'not found in artifact location'
    sdk: python
    fixes:
      - text: 'Give exactly one: write_artifact_location, a new gs:// folder, with the transforms; or read_artifact_location, the folder of an earlier run, with no transforms.'
    link: https://beam.apache.org/documentation/ml/preprocess-data/
    wording: seen
    examples:
      - 'FileExistsError: The artifact location gs://acme-ml/a already exists and contains attributes.json.'

  - id: python-ml/handler-argument
    role: cause
    layer: family
    category: code
    action: fix-pipeline
    title: A model handler has an argument that Beam refuses
    exception: &checks [ValueError, TypeError, RuntimeError, NotImplementedError, Exception]
    raised_at: [apache_beam/ml/inference/]
    origin: [sdk]
    phase: launch
    # Python's own complaints, and a service's failures, are no check of Beam's.
    unless: &not-a-check ['object is not', 'bytes-like object', 'unsupported operand', 'unexpected keyword argument', 'positional argument', 'values to unpack', backendError, 'Internal error', 'Service Unavailable', 'deadline exceeded', 'Dataflow pipeline failed']
    fixes:
      - text: Correct the model handler's argument that the message names. Give the model in one way only (a path with its class, a name or an endpoint), and only the batching arguments that go together.
    link: https://beam.apache.org/documentation/ml/about-ml/
    examples:
      - "  File \"/app/main.py\", line 3, in <module>\n  File \"apache_beam/ml/inference/base.py\", line 9, in check\nValueError: batch_key_fn must be callable."
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nValueError: batch_key_fn must be callable.", why: the user's own check}

  - id: python-ml/inference
    role: cause
    layer: family
    category: code
    action: fix-pipeline
    title: RunInference could not load the model or run it on a batch
    exception: *checks
    raised_at: [apache_beam/ml/inference/]
    origin: [sdk]
    phase: run
    unless: &service-words [backendError, 'Internal error', 'Service Unavailable', 'deadline exceeded', CUDA]
    fixes:
      - text: Check that the elements have the type and shape that the model handler takes; (key, example) pairs need a KeyedModelHandler.
      - text: If it failed while loading, check the model's path and format, and that the workers have the library version that saved it.
    link: https://beam.apache.org/documentation/ml/about-ml/
    examples:
      - "  File \"apache_beam/ml/inference/base.py\", line 9, in check\nTypeError: Expected str prompt, got int."
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nTypeError: Expected str prompt, got int.", why: the user's own check}

  - id: python-ml/transform-argument
    role: cause
    layer: family
    category: code
    action: fix-pipeline
    title: A machine learning transform has an argument that Beam refuses
    exception: *checks
    raised_at:
      - apache_beam/ml/transforms/
      - apache_beam/ml/rag/chunking/
      - apache_beam/ml/rag/embeddings/
      - apache_beam/ml/rag/ingestion/
      - apache_beam/ml/rag/utils.py
      - apache_beam/ml/anomaly/
      - apache_beam/ml/gcp/
    origin: [sdk]
    phase: launch
    unless: *not-a-check
    fixes:
      - text: Correct the argument that the message names, such as the model or the connection, or convert the column to a type that it lists. Where it offers two ways to give a setting, use exactly one.
    link: https://beam.apache.org/documentation/ml/preprocess-data/
    examples:
      - "  File \"/app/main.py\", line 3, in <module>\n  File \"apache_beam/ml/transforms/base.py\", line 9, in check\nValueError: max_value must be greater than min_value"
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nValueError: max_value must be greater than min_value", why: the user's own check}

  - id: python-ml/element
    role: cause
    layer: family
    category: data
    action: fix-pipeline
    title: An element lacks what a machine learning transform needs
    exception: *checks
    raised_at:
      - apache_beam/ml/transforms/
      - apache_beam/ml/rag/chunking/
      - apache_beam/ml/rag/embeddings/
      - apache_beam/ml/rag/ingestion/
      - apache_beam/ml/rag/types.py
      - apache_beam/ml/anomaly/
      - apache_beam/ml/gcp/
    origin: [sdk]
    phase: run
    unless: *not-a-check
    fixes:
      - text: Give every element the columns or content that the transform was set up with, of the right type, and filter out empty ones. Generate embeddings before a step that writes or searches them.
    link: https://beam.apache.org/documentation/ml/preprocess-data/
    examples:
      - "  File \"apache_beam/ml/transforms/base.py\", line 9, in check\nTypeError: Expected data to be dicts, got list instead."
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nTypeError: Expected data to be dicts, got list instead.", why: the user's own check}
