# The checks of Beam YAML: known messages, then families by the module that raised the error.
version: 1
rules:
  - id: yaml/unknown-type
    role: cause
    category: config
    action: fix-pipeline
    title: The YAML pipeline names a transform that Beam does not have
    keywords: ['Unknown type or missing provider for type', 'Unknown transform type', 'No available provider for type']
    extract: &yaml-line ['at line (?P<yaml_line>\d+)']
    fixes:
      - text: Look at line {yaml_line} of the YAML.
        if: yaml_line
      - text: Check the spelling of type, and that this Beam version has that transform. One of your own needs an entry under providers, and one written in Java needs Java where the job is launched.
    link: https://beam.apache.org/documentation/sdks/yaml-providers/
    wording: seen
    examples:
      - 'ValueError: Unknown type or missing provider for type ReadFromCvs for "Read" at line 4'

  - id: yaml/error-output
    role: cause
    category: config
    action: fix-pipeline
    title: A YAML transform's error output is not named or not used
    keywords: ['Unconsumed error output for', 'Missing output in error_handling']
    extract: *yaml-line
    fixes:
      - text: Look at line {yaml_line} of the YAML.
        if: yaml_line
      - text: Give error_handling an output name, and make TRANSFORM.NAME the input of another transform, such as a write.
    link: https://beam.apache.org/documentation/sdks/yaml-errors/
    wording: seen
    examples:
      - 'ValueError: Unconsumed error output for "Parse" at line 9.'

  - id: yaml/wiring
    role: cause
    category: config
    action: fix-pipeline
    title: A YAML transform's input does not name one output of another
    keywords:
      - 'Ambiguous output at line'
      - 'Ambiguous transform at line'
      - 'Unknown transform at line'
      - 'Unknown output…only has outputs'
      - 'Missing inputs for transform at'
      - 'Cannot define explicit inputs on chain'
      - 'references itself as input'
      - 'ValueError: Duplicate name at'
      - 'is not an output of the last transform'
    extract: *yaml-line
    fixes:
      - text: Look at line {yaml_line} of the YAML.
        if: yaml_line
      - text: Give each transform a unique name, and set input to the name of another one, or to NAME.OUTPUT if that has several outputs. In a chain, leave input out.
    link: https://beam.apache.org/documentation/sdks/yaml/
    wording: seen
    examples:
      - 'ValueError: Ambiguous output at line 12: Split has outputs [a, b]'

  - id: yaml/io
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: A YAML read or write has a config that Beam refuses
    exception: &checks [ValueError, TypeError, RuntimeError, NotImplementedError, Exception]
    raised_at: [apache_beam/yaml/yaml_io.py]
    origin: [sdk]
    phase: launch
    # Python's own complaints, and a service's failures, are no check of Beam's.
    unless: &not-a-check ['object is not', 'bytes-like object', 'unsupported operand', 'unexpected keyword argument', 'positional argument', 'values to unpack', backendError, 'Internal error', 'Service Unavailable', 'deadline exceeded', 'Dataflow pipeline failed']
    extract: *yaml-line
    fixes:
      - text: Look at line {yaml_line} of the YAML.
        if: yaml_line
      - text: "Check the transform's format and schema: JSON, AVRO and PROTO need a schema, and RAW and STRING take none. Text and raw writes need rows of exactly one field, so put a MapToFields before them."
    link: https://beam.apache.org/documentation/sdks/yaml/
    examples:
      - "  File \"/app/main.py\", line 3, in <module>\n  File \"apache_beam/yaml/yaml_io.py\", line 9, in check\nValueError: RAW format does not take a schema"
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nValueError: RAW format does not take a schema", why: the user's own check}

  - id: yaml/mapping
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: A YAML mapping or filter has a config that Beam refuses
    exception: *checks
    raised_at: [apache_beam/yaml/yaml_mapping.py]
    origin: [sdk]
    phase: launch
    unless: *not-a-check
    extract: *yaml-line
    fixes:
      - text: Look at line {yaml_line} of the YAML.
        if: yaml_line
      - text: Check the transform's fields and language. Anything but a plain input field needs a language, each field takes one of expression, callable or path with name, and with append a field that exists must be dropped before it is redefined.
    link: https://beam.apache.org/documentation/sdks/yaml-udf/
    examples:
      - "  File \"/app/main.py\", line 3, in <module>\n  File \"apache_beam/yaml/yaml_mapping.py\", line 9, in check\nValueError: the field has no expression"
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nValueError: the field has no expression", why: the user's own check}

  - id: yaml/join
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: A YAML Join has a config that Beam refuses
    exception: *checks
    raised_at: [apache_beam/yaml/yaml_join.py]
    origin: [sdk]
    phase: launch
    unless: *not-a-check
    extract: *yaml-line
    fixes:
      - text: Look at line {yaml_line} of the YAML.
        if: yaml_line
      - text: Give the Join two or more named inputs, and use those names and their real fields in equalities, type and fields. The equalities must connect all the inputs, and output names must be unique.
    link: https://beam.apache.org/documentation/sdks/yaml-join/
    examples:
      - "  File \"/app/main.py\", line 3, in <module>\n  File \"apache_beam/yaml/yaml_join.py\", line 9, in check\nValueError: Fields must be a dict."
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nValueError: Fields must be a dict.", why: the user's own check}

  - id: yaml/combine
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: A YAML Combine has a config that Beam refuses
    exception: *checks
    raised_at: [apache_beam/yaml/yaml_combine.py]
    origin: [sdk]
    phase: launch
    unless: *not-a-check
    extract: *yaml-line
    fixes:
      - text: Look at line {yaml_line} of the YAML.
        if: yaml_line
      - text: List fields of the input under group_by, and give each entry under combine a value and a known fn, such as sum, max or count.
    link: https://beam.apache.org/documentation/sdks/yaml-combine/
    examples:
      - "  File \"/app/main.py\", line 3, in <module>\n  File \"apache_beam/yaml/yaml_combine.py\", line 9, in check\nValueError: Unknown grouping columns: ['shop']"
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nValueError: Unknown grouping columns: ['shop']", why: the user's own check}

  - id: yaml/ml
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: A YAML machine learning transform has a config that Beam refuses
    exception: *checks
    raised_at: [apache_beam/yaml/yaml_ml.py, apache_beam/yaml/yaml_enrichment.py]
    origin: [sdk]
    phase: launch
    unless: *not-a-check
    extract: *yaml-line
    fixes:
      - text: Look at line {yaml_line} of the YAML.
        if: yaml_line
      - text: Give the model_handler, or each of the transforms, a known type and a config. A preprocess or postprocess function is either a callable, or a path with a name.
    link: https://beam.apache.org/documentation/sdks/yaml/
    examples:
      - "  File \"/app/main.py\", line 3, in <module>\n  File \"apache_beam/yaml/yaml_ml.py\", line 9, in check\nValueError: Invalid model_handler specification."
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nValueError: Invalid model_handler specification.", why: the user's own check}

  - id: yaml/json-schema
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: A JSON schema in the YAML pipeline cannot be used
    exception: *checks
    raised_at: [apache_beam/yaml/json_utils.py]
    origin: [sdk]
    phase: launch
    unless: *not-a-check
    extract: *yaml-line
    fixes:
      - text: Look at line {yaml_line} of the YAML.
        if: yaml_line
      - text: Make the schema an object with properties, give each property a type (and an array its items), and match the names and types of the rows that it describes.
    link: https://beam.apache.org/documentation/sdks/yaml-schema/
    examples:
      - "  File \"/app/main.py\", line 3, in <module>\n  File \"apache_beam/yaml/json_utils.py\", line 9, in check\nValueError: Expected object type, got array."
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nValueError: Expected object type, got array.", why: the user's own check}

  - id: yaml/record
    role: cause
    layer: family
    category: data
    action: fix-pipeline
    title: A record does not fit what a YAML transform expects
    exception: [ValueError, TypeError, KeyError]
    raised_at: [apache_beam/yaml/]
    origin: [sdk]
    called_from: [none]
    phase: run
    fixes:
      - text: Fix the record, or the transform's config so that it covers this value. To set such records aside, add error_handling with an output to the transform, and write that output somewhere.
    link: https://beam.apache.org/documentation/sdks/yaml-errors/
    examples:
      - "  File \"apache_beam/yaml/base.py\", line 9, in check\nKeyError: 'Missing required field: qty'"
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nKeyError: 'Missing required field: qty'", why: the user's own check}

  - id: yaml/expression
    role: cause
    layer: family
    category: code
    action: fix-pipeline
    title: An expression in a YAML transform failed on a record
    keywords: ['Error evaluating…expression', 'Error evaluating…function']
    raised_at: [apache_beam/yaml/]
    fixes:
      - text: Make the expression handle such records, for example those with a null field. To set them aside, add error_handling with an output to the transform.
    link: https://beam.apache.org/documentation/sdks/yaml-errors/
    wording: seen
    examples:
      - "  File \"apache_beam/yaml/base.py\", line 9, in call\nRuntimeError: Error evaluating javascript expression: qty is not defined"
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nRuntimeError: Error evaluating the expression", why: the user's own check}

  - id: yaml/spec
    role: cause
    layer: family
    broad: true
    category: config
    action: fix-pipeline
    title: The YAML pipeline has a setting that Beam refuses
    exception: *checks
    raised_at: [apache_beam/yaml/]
    origin: [sdk]
    phase: launch
    unless: *not-a-check
    extract: *yaml-line
    fixes:
      - text: Look at line {yaml_line} of the YAML.
        if: yaml_line
      - text: Correct the key that the message names. A transform has a type, and its own settings go under config; a provider has a type, a config and its transforms; a window's size is a number with a unit, as in 60s.
    link: https://beam.apache.org/documentation/sdks/yaml/
    examples:
      - "  File \"/app/main.py\", line 3, in <module>\n  File \"apache_beam/yaml/base.py\", line 9, in check\nValueError: Unknown window type hopping"
    counter_examples:
      - {text: "  File \"/app/main.py\", line 3, in run\nValueError: Unknown window type hopping", why: the user's own check}
