# What "check" says of a template's files, besides the mistakes in launch.yaml.
version: 1
rules:
  - id: check/variable-misspelt
    role: cause
    layer: fallback
    category: image
    action: fix-pipeline
    inferred: true
    title: A variable for the launcher looks misspelt
    fixes:
      - text: Rename {variable} to {meant}, which is the name that the launcher reads.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/configuring-flex-templates

  - id: check/variable-path
    role: cause
    layer: fallback
    category: image
    action: fix-pipeline
    inferred: true
    title: A variable names a path that the Dockerfile copies nothing to
    fixes:
      - text: '{variable} is {path}, but the Dockerfile copies to {copied}. Make the two agree. If the value uses a $VARIABLE, set that with ARG or ENV below the FROM line.'
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/configuring-flex-templates

  - id: check/shell-form
    role: marker
    inferred: true
    title: The ENTRYPOINT is in shell form
    fixes:
      - text: Write it as a JSON list, in straight double quotes. Docker hands any other form to a shell, which drops the launcher's arguments.

  - id: missing/image-config
    role: marker
    inferred: true
    title: The Dockerfile leaves settings to its base image or to the build
    fixes:
      - text: '{file} does not settle {settings}. Check the built image.'
        command: docker inspect {image} | logclassify check -

  - id: missing/base-image
    role: marker
    inferred: true
    title: The base image is not one that check knows
    fixes:
      - text: '{file} leaves {settings} to its base image, {base}, which is unknown. Check the built image.'
        command: docker inspect {image} | logclassify check -

  - id: missing/launcher-file
    role: marker
    inferred: true
    title: The input does not show that the image holds the launcher
    fixes:
      - text: Whether the image holds {launcher}. Look for it.
        command: docker run --rm --entrypoint ls {image} {launcher}

  - id: missing/build-target
    role: marker
    inferred: true
    title: The template's stage is not the Dockerfile's last
    fixes:
      - text: Which stage you build. The last one of {file} serves only the workers, so {stage} was checked; the template's image needs --target {stage}.

  - id: missing/requirements-file
    role: marker
    inferred: true
    title: A requirements file that the launcher stages was not found
    fixes:
      - text: Whether {path}, which {file} refers to, lists apache-beam. Give that file to check, as it is in the image.

  - id: missing/requirement-line
    role: marker
    inferred: true
    title: A line of a requirements file was not understood
    fixes:
      - text: '{position}, which does not read as a requirement.'

  - id: missing/launch-options
    role: marker
    inferred: true
    title: A slow requirement matters only if the launch stages it
    fixes:
      - text: Whether the launch or the program sets --requirements_file. {position} lists {package}, which is slow to stage; the Dockerfile itself only installs it.
