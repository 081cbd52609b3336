# Missing, conflicting and unbuildable libraries.
version: 1
rules:
  - id: deps/install-failed
    role: cause
    category: dependency
    action: fix-pipeline
    title: The pipeline's Python packages could not be installed
    layer: fallback
    keywords:
      - 'failed to install required packages'
      - 'PIP failed to install dependencies'
      - 'pip install failed with error'
      - 'Failed to install packages'
      - 'failed to install requirements'
      - 'failed to install extra packages'
      - 'failed to install workflow'
      - 'failed to install SDK'
      - 'Could not install packages due to an'
    extract: ['(?i)failed to install (?P<installing>workflow|extra packages|requirements|SDK)']
    fixes:
      - text: What failed to install is {install_source}.
        if: install_source
      - text: Read pip's own output, just before this line. The newest entry is printed first.
        command: gcloud logging read 'resource.labels.job_id="{job}" AND logName:"worker-startup"' --project={project} --freshness=30d --limit=300
      - text: Install the packages in a custom image ({option:sdk_container_image}), so that workers need not run pip.
    link: https://beam.apache.org/documentation/sdks/python-pipeline-dependencies/
    wording: seen
    examples:
      - 'Failed to install packages: failed to install workflow: exit status 1'

  - id: deps/download-failed
    role: cause
    category: dependency
    action: fix-pipeline
    title: The requirements could not be downloaded for staging
    about: Before it submits a job, Beam runs pip download on the requirements file. Older releases ask for source packages only, which many projects do not publish.
    layer: fallback
    keywords:
      - "'pip', 'download'…returned non-zero exit status"
      - "'pip', 'install'…returned non-zero exit status"
      - 'pip download…returned non-zero exit status'
      - 'pip install…returned non-zero exit status'
    marks: [own-advice]
    fixes:
      - text: Run the same pip command yourself to see which package fails. Before Beam 2.37 it asks for source packages only (--no-binary), which many projects lack, so upgrade Beam.
      - text: 'Or stage nothing: pass --requirements_cache=skip, list the packages in setup.py (--setup_file), or install them in a custom image and drop the requirements file.'
    link: https://beam.apache.org/documentation/sdks/python-pipeline-dependencies/#pypi-dependencies
    wording: seen
    examples:
      - "Command '['/usr/bin/python3', '-m', 'pip', 'download', '--dest', '/tmp/cache', '-r', 'acme-requirements.txt']' returned non-zero exit status 1."
    counter_examples:
      - text: "Executing command: ['/usr/bin/python3', '-m', 'pip', 'download', '-r', 'acme-requirements.txt']"
        why: the command is only starting

  - id: deps/no-distribution
    role: cause
    category: dependency
    action: fix-pipeline
    title: pip found no release that fits a requirement
    keywords:
      - 'No matching distribution found for'
      - 'Could not find a version that satisfies the requirement'
      - 'Could not find suitable distribution for Requirement'
      - 'No distributions at all found for'
    extract: ['(?:distribution found for|satisfies the requirement) (?P<requirement>[^\s(]+)']
    fixes:
      - text: Check that {requirement} is spelt correctly and is published for the job's Python version on Linux; change the pin if not.
      - text: If the package is private, ship its wheel with --extra_package or install it in a custom image.
      - text: 'If pip says "from versions: none" for a public package, it may not have reached the index. Workers without public IPs need Cloud NAT.'
    link: https://beam.apache.org/documentation/sdks/python-pipeline-dependencies/#pypi-dependencies
    wording: seen
    examples:
      - text: 'ERROR: No matching distribution found for acme-rates==9.1'
        values: {requirement: 'acme-rates==9.1'}

  - id: deps/conflict
    role: cause
    category: dependency
    action: fix-pipeline
    title: Two Python requirements contradict each other
    keywords:
      - 'have conflicting dependencies'
      - 'ResolutionImpossible'
      - 'ResolutionTooDeep'
      - 'resolution-too-deep'
      - 'ContextualVersionConflict'
      - 'pkg_resources.VersionConflict'
      - 'Double requirement given'
      - 'No solution found when resolving'
      - 'version solving failed'
    fixes:
      - text: Read the lines under "The conflict is caused by", and loosen or align the pins that they name.
      - text: Try the result with the job's Python version before you launch again.
        command: pip install --dry-run -r requirements.txt
    link: https://pip.pypa.io/en/stable/topics/dependency-resolution/
    wording: seen
    examples:
      - 'ERROR: Cannot install acme-core==2.0 and acme-io==1.3 because these package versions have conflicting dependencies.'
    counter_examples:
      - text: "ERROR: pip's dependency resolver does not currently take into account all the packages that are installed."
        why: pip prints this and succeeds

  - id: deps/build-failed
    role: cause
    category: dependency
    action: fix-pipeline
    title: A Python package could not be built from source
    keywords:
      - 'Failed building wheel for'
      - 'Could not build wheels for'
      - 'Failed to build installable wheels'
      - 'metadata-generation-failed'
      - 'subprocess-exited-with-error'
      - 'legacy-install-failure'
      - 'python setup.py egg_info" failed'
      - 'python setup.py egg_info did not run successfully'
      - 'Getting requirements to build wheel did not run successfully'
      - 'Command errored out with exit status'
      - 'Failed building editable for'
      - 'pg_config executable not found'
      - 'mysql_config not found'
      - 'Python.h: No such file or directory'
      - "unable to execute 'gcc'"
      - "command 'gcc' failed"
      - "linux-gnu-gcc' failed"
      - "can't find Rust compiler"
      - 'BackendUnavailable: Cannot import'
    extract: ['(?:building wheel for|build wheels for) (?P<package>[\w.-]*\w)']
    fixes:
      - text: Pin {package} to a release that has a wheel for the job's Python version.
        if: package
      - text: Use a wheel where there is one (such as psycopg2-binary); otherwise build the package in a custom image that has its compiler and headers.
    link: https://beam.apache.org/documentation/sdks/python-pipeline-dependencies/
    wording: recalled
    examples:
      - text: 'ERROR: Failed building wheel for acme-geo'
        values: {package: 'acme-geo'}

  - id: deps/build-tools
    role: cause
    category: dependency
    action: fix-pipeline
    title: A package does not build with these versions of the build tools
    keywords:
      - "invalid command 'bdist_wheel'"
      - 'AttributeError: cython_sources'
      - "has no attribute 'cython_sources'"
      - 'use_2to3 is invalid'
    explains: ['deps/build-failed']
    fixes:
      - text: Upgrade pip, setuptools and wheel, and pin the package to a recent release that has a wheel; for PyYAML, 6.0.1 or later.
    link: https://beam.apache.org/documentation/sdks/python-pipeline-dependencies/
    wording: recalled
    examples:
      - "error: invalid command 'bdist_wheel'"
    counter_examples:
      - {text: 'Building wheel for acme (setup.py): started', why: routine}

  - id: deps/local-requirement
    role: cause
    category: dependency
    action: fix-pipeline
    title: A requirement points at a file that the worker lacks
    keywords:
      - 'is not a valid editable requirement'
      - 'should either be a path to a local project or a VCS url'
      - 'looks like a filename, but the file does not exist'
      - "is not installable. Neither 'setup.py'"
      - "is not installable. File 'setup.py' not found"
      - 'does not appear to be a Python project'
      - 'Could not open requirements file'
    fixes:
      - text: 'Remove local paths and -e lines from the requirements file: only the file itself is sent to the workers.'
      - text: Ship your own code with --setup_file, or as a wheel with --extra_package.
    link: https://beam.apache.org/documentation/sdks/python-pipeline-dependencies/
    wording: seen
    examples:
      - 'ERROR: ./acme_lib is not a valid editable requirement.'

  - id: deps/bad-requirement
    role: cause
    category: dependency
    action: fix-pipeline
    title: pip cannot use a line of the requirements
    keywords: ['ERROR: Invalid requirement', 'InvalidRequirement:', "'install_requires' must be a string or list"]
    fixes:
      - text: Correct the line that pip names. Pins are written name==1.2, and the file must be UTF-8; conda list and pip list print other forms.
    link: https://pip.pypa.io/en/stable/reference/requirements-file-format/
    wording: recalled
    examples:
      - "ERROR: Invalid requirement: 'acme-core=2.0' (from line 3 of requirements.txt)"

  - id: deps/private-index
    role: cause
    category: permission
    action: fix-pipeline
    title: pip has no login for a private package index
    keywords: ['HTTP error 401 while getting', 'HTTP error 403 while getting', 'User for …-python.pkg.dev']
    explains: ['deps/no-distribution']
    fixes:
      - text: Install the package in a custom image, or download it and pass it with --extra_package. For Artifact Registry, pip needs keyrings.google-artifactregistry-auth, and the account roles/artifactregistry.reader.
    link: https://beam.apache.org/documentation/sdks/python-pipeline-dependencies/
    wording: recalled
    examples:
      - 'ERROR: HTTP error 401 while getting https://europe-python.pkg.dev/acme/libs/simple/rates/'

  - id: deps/system-python
    role: cause
    category: dependency
    action: fix-pipeline
    title: pip may not change the image's own Python
    keywords:
      - 'externally-managed-environment'
      - 'It is a distutils installed project'
      - 'RECORD file not found. Hint: The package was installed by'
    fixes:
      - text: Base the image on a Beam SDK or python image, or install into a virtual environment that comes first on PATH.
    link: https://docs.cloud.google.com/dataflow/docs/guides/build-container-image
    wording: recalled
    examples:
      - 'error: externally-managed-environment'
    counter_examples:
      - {text: 'note: see PEP 668', why: not the error}

  - id: deps/renamed-package
    role: cause
    category: dependency
    action: fix-pipeline
    title: A requirement uses a retired package name
    keywords: ['PyPI package is deprecated, use']
    explains: ['deps/build-failed']
    extract: ['''(?P<old>[\w-]+)'' PyPI package is deprecated, use ''(?P<new>[\w-]+)''']
    fixes:
      - text: Replace {old} with {new} in the requirements and setup.py.
    link: https://pip.pypa.io/en/stable/reference/requirements-file-format/
    wording: recalled
    examples:
      - "The 'sklearn' PyPI package is deprecated, use 'scikit-learn' rather than 'sklearn' for pip commands."

  - id: deps/git-requirement
    role: cause
    category: dependency
    action: fix-pipeline
    title: A requirement is a git URL that cannot be cloned
    keywords:
      - "Cannot find command 'git'"
      - 'git clone…did not run successfully'
      - "could not read Username for 'https"
      - 'Host key verification failed'
    explains: ['deps/build-failed']
    with: ['git', 'pip ']
    fixes:
      - text: Workers and launchers have no login for your repository, and may lack git. Build the package first and pass it with --extra_package, or install it in a custom image.
    link: https://beam.apache.org/documentation/sdks/python-pipeline-dependencies/
    wording: recalled
    examples:
      - "ERROR: Cannot find command 'git' - do you have 'git' installed and in your PATH?"
    counter_examples:
      - {text: 'ssh: Host key verification failed.', why: no clone}

  - id: deps/wrong-wheel
    role: cause
    category: dependency
    action: fix-pipeline
    title: A wheel is not built for the workers
    keywords: ['is not a supported wheel on this platform', 'is not a valid wheel filename']
    fixes:
      - text: Ship a wheel for Linux (manylinux) and the job's Python version under its original name, or a source package (.tar.gz).
    link: https://beam.apache.org/documentation/sdks/python-pipeline-dependencies/
    wording: recalled
    examples:
      - 'ERROR: acme_geo-1.0-cp311-cp311-macosx_14_0_arm64.whl is not a supported wheel on this platform.'

  - id: deps/hashes
    role: cause
    category: dependency
    action: fix-pipeline
    title: The requirements' hashes are missing or do not match
    keywords:
      - 'DO NOT MATCH THE HASHES'
      - 'Hashes are required in --require-hashes mode'
      - 'In --require-hashes mode, all requirements must'
    fixes:
      - text: Export the requirements without hashes (poetry export --without-hashes, uv export --no-hashes). Beam may stage another file of a package than the one that was hashed.
    link: https://pip.pypa.io/en/stable/reference/requirements-file-format/
    wording: recalled
    examples:
      - 'ERROR: THESE PACKAGES DO NOT MATCH THE HASHES FROM THE REQUIREMENTS FILE.'

  - id: deps/python-version
    role: cause
    category: dependency
    action: fix-pipeline
    title: A package does not support this Python version
    keywords:
      - 'requires a different Python:'
      - 'but the running Python is'
      - 'requires Python…but you are using'
      - "module 'collections' has no attribute 'Mutable"
      - "module 'collections' has no attribute 'Mapping"
      - "module 'collections' has no attribute 'Callable"
      - "module 'collections' has no attribute 'Iterable"
      - "module 'inspect' has no attribute 'getargspec'"
    explains:
      - 'deps/python-module'
      - 'deps/build-failed'
      - 'deps/python-import'
      - 'deps/module-attribute'
      - 'deps/main-session-import'
    fixes:
      - text: Pin a release of the package that supports the job's Python version, or launch from a Python version that the package supports.
    link: https://docs.cloud.google.com/dataflow/docs/support/sdk-version-support-status
    wording: recalled
    examples:
      - "ERROR: Package 'acme-core' requires a different Python: 3.9.18 not in '>=3.11'"

  - id: deps/removed-from-python
    role: cause
    category: dependency
    action: fix-pipeline
    title: A package imports a module that Python 3.12 removed
    keywords:
      - "No module named 'distutils'"
      - "No module named 'imp'"
      - "module 'pkgutil' has no attribute 'ImpImporter'"
    explains: ['deps/python-module', 'deps/build-failed', 'deps/main-session-import']
    fixes:
      - text: Upgrade the package in the last frame, and pip and setuptools with it; a recent setuptools also supplies distutils. Or use Python 3.11.
    link: https://docs.cloud.google.com/dataflow/docs/support/sdk-version-support-status
    wording: recalled
    examples:
      - "ModuleNotFoundError: No module named 'distutils'"

  - id: deps/package-build
    role: cause
    category: dependency
    action: fix-pipeline
    title: The pipeline's own package could not be built
    layer: fallback
    keywords: ['Failed to build package from', "'sdist'…returned non-zero exit status"]
    fixes:
      - text: Build it by hand to see the error, and correct setup.py or pyproject.toml.
        command: pip install build && python -m build --sdist
    link: https://beam.apache.org/documentation/sdks/python-pipeline-dependencies/
    wording: seen
    examples:
      - "RuntimeError: Failed to build package from '/template/setup.py'."

  - id: deps/no-archive
    role: cause
    category: dependency
    action: fix-pipeline
    title: setup.py ran but built no source package
    keywords: ['/*.tar.gz not found']
    fixes:
      - text: Make setup.py call setuptools.setup() with a name and a version, and see that this leaves a .tar.gz in dist/.
        command: python setup.py sdist
    link: https://beam.apache.org/documentation/sdks/python-pipeline-dependencies/
    wording: recalled
    examples:
      - 'RuntimeError: File /tmp/tmpa1/*.tar.gz not found.'

  - id: deps/package-layout
    role: cause
    category: dependency
    action: fix-pipeline
    title: setuptools cannot tell which packages to include
    keywords:
      - 'Multiple top-level packages discovered in a flat-layout'
      - 'Multiple top-level modules discovered in a flat-layout'
      - 'error: package directory…does not exist'
    explains: ['deps/build-failed', 'deps/package-build']
    fixes:
      - text: Name them in setup.py with packages=setuptools.find_packages() or py_modules, and give each folder an __init__.py.
    link: https://beam.apache.org/documentation/sdks/python-pipeline-dependencies/
    wording: recalled
    examples:
      - "error: Multiple top-level packages discovered in a flat-layout: ['sql', 'orders']."

  - id: deps/pkg-resources
    role: cause
    category: dependency
    action: fix-pipeline
    title: A package needs pkg_resources, which setuptools dropped
    keywords: ["No module named 'pkg_resources'", 'No module named pkg_resources']
    explains: ['deps/python-module', 'deps/build-failed', 'deps/main-session-import']
    fixes:
      - text: Pin setuptools<82 in the image and the requirements, or upgrade the package that imports pkg_resources.
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors
    wording: seen
    examples:
      - "ModuleNotFoundError: No module named 'pkg_resources'"

  - id: deps/python-module
    role: cause
    category: dependency
    action: fix-pipeline
    title: A Python module is not installed
    keywords: ['No module named', 'ModuleNotFoundError']
    unless:
      - 'loading of this filesystem will be skipped'
      - 'As a result, the ReadFromBigQuery transform'
      - 'file_cache is unavailable'
    extract:
      - 'No module named [''"]?(?P<module>[\w.]*\w)'
      - 'No module named [''"]?(?P<import_name>google\.cloud\.\w+|google\.\w+|\w+)'
    fixes:
      - text: Add {pypi_package}, the package that holds {module}, to the requirements file or setup.py. The launcher and the workers each need it, so with a template or a custom container install it in the image.
        if: pypi_package
      - text: If it is listed, check that the launch passes --requirements_file or --setup_file, and that pip installed it for the Python that runs the job.
        if: pypi_package
      - text: If {module} is a library, add its package to the requirements file (--requirements_file) or setup.py. The launcher and the workers each need it, so with a template or a custom container install it in the image.
        unless: pypi_package
      - text: If {module} is your own code, make it a package (with __init__.py) and pass --setup_file=./setup.py; a Flex Template sets FLEX_TEMPLATE_PYTHON_SETUP_FILE instead.
        unless: pypi_package
    link: https://beam.apache.org/documentation/sdks/python-pipeline-dependencies/
    wording: seen
    examples:
      - text: "ModuleNotFoundError: No module named 'acme_utils'"
        values: {module: 'acme_utils'}
      - text: 'ImportError: No module named acme.transforms'
        values: {module: 'acme.transforms'}
    counter_examples:
      - text: "Failed to import S3FileSystem; loading of this filesystem will be skipped. Error details: No module named 'boto3'"
        why: an optional file system

  - id: deps/airflow-module
    role: cause
    category: dependency
    action: fix-pipeline
    title: The pipeline was pickled inside an Airflow DAG
    keywords: ["No module named 'unusual_prefix_", "No module named 'airflow"]
    explains: ['deps/python-module', 'deps/main-session-import']
    fixes:
      - text: Workers have neither Airflow nor the DAG file. Move the pipeline to a file of its own that imports nothing from Airflow, and start it with BeamRunPythonPipelineOperator or as a template.
    link: https://beam.apache.org/documentation/sdks/python-pipeline-dependencies/
    wording: recalled
    examples:
      - "ModuleNotFoundError: No module named 'unusual_prefix_4f1c_orders_dag'"

  - id: deps/tfx-module
    role: cause
    category: dependency
    action: fix-pipeline
    title: TFX or its component's module file is not on the workers
    keywords:
      - "No module named 'user_module"
      - "No module named 'tfx'"
      - "No module named 'tfx."
      - "No module named 'transform_module"
      - "No module named 'tensorflow_transform"
      - "No module named 'tfx_bsl"
      - "No module named 'tensorflow_data_validation"
    explains: ['deps/python-module', 'deps/main-session-import']
    fixes:
      - text: In beam_pipeline_args, set --sdk_container_image to an image that holds the same TFX version as the launcher, and your module.
      - text: Or ship them as a package with --setup_file or --extra_package, and give Transform the function's import path (preprocessing_fn) in place of module_file.
    link: https://www.tensorflow.org/tfx/guide/beam
    wording: recalled
    examples:
      - "ModuleNotFoundError: No module named 'user_module_1'"

  - id: deps/pickled-by-newer-library
    role: cause
    category: dependency
    action: fix-pipeline
    title: An object was pickled with another version of a library
    keywords:
      - "No module named 'numpy._core"
      - "No module named 'pandas.core."
      - "No module named 'pandas._libs"
      - "No module named 'sklearn."
      - "No module named 'apache_beam."
      - "No module named 'keras.src"
      - "No module named 'tensorflow.python."
      - "No module named 'scipy."
    explains: ['deps/python-module', 'deps/main-session-import']
    extract: ['No module named [''"]?(?P<module>[\w.]*\w)']
    fixes:
      - text: '{module} is not in the installed version of its library. Pin that library to one version for the launcher, the workers and whatever wrote the pickle or model file.'
        command: pip freeze
      - text: 'If it is your own import, the module has moved: correct the import for this version.'
    link: https://beam.apache.org/documentation/sdks/python-pipeline-dependencies/
    wording: recalled
    examples:
      - "ModuleNotFoundError: No module named 'numpy._core.numeric'"

  - id: deps/beam-absent
    role: cause
    category: dependency
    action: fix-pipeline
    title: Apache Beam is not installed where the program runs
    keywords: ["No module named 'apache_beam'"]
    explains: ['deps/python-module']
    fixes:
      - text: Install it for the Python that starts the pipeline; in a Flex Template, in the launcher's image.
        command: python -m pip install 'apache-beam[gcp]'
      - text: In Airflow or Composer, list apache-beam[gcp] in the operator's py_requirements, or set py_system_site_packages=True.
    link: https://beam.apache.org/documentation/sdks/python-pipeline-dependencies/
    wording: seen
    examples:
      - "ModuleNotFoundError: No module named 'apache_beam'"

  - id: deps/pip-absent
    role: cause
    category: dependency
    action: fix-pipeline
    title: The Python environment has no pip
    keywords: ['No module named pip', "No module named 'pip'"]
    match: 'named ''?pip(?:$|[^\w.])'
    explains: ['deps/python-module', 'deps/download-failed']
    fixes:
      - text: 'Beam runs pip to stage packages, and environments made by uv or Bazel have none. Install pip in the one that logged this (with uv: uv venv --seed).'
        command: python -m ensurepip
    link: https://beam.apache.org/documentation/sdks/python-pipeline-dependencies/
    wording: seen
    examples:
      - '/srv/etl/.venv/bin/python: No module named pip'
    counter_examples:
      - {text: "ModuleNotFoundError: No module named 'pipeline'", why: another module}

  - id: deps/main-session-import
    role: cause
    category: dependency
    action: fix-pipeline
    title: The saved main session imports a module that workers lack
    keywords: ['No module named']
    frames: ['load_session', '_load_main_session']
    extract: ['No module named [''"]?(?P<module>[\w.]*\w)']
    fixes:
      - text: With save_main_session, workers import all that the launching program had imported, here {module}. If the steps do not need it, as with a web server or a scheduler, turn save_main_session off and ship your code with --setup_file.
      - text: If they do need it, add it to the requirements file, or for your own code to the package in --setup_file.
    link: https://beam.apache.org/documentation/sdks/python-pipeline-dependencies/
    wording: seen
    examples:
      - "  File \"/usr/lib/python3.11/site-packages/dill/_dill.py\", line 9, in load_session\nModuleNotFoundError: No module named 'flask'"
    counter_examples:
      - {text: "ModuleNotFoundError: No module named 'flask'", why: no session is being loaded}

  - id: deps/python-extra
    role: cause
    category: dependency
    action: fix-pipeline
    title: An optional part of a Python library is not installed
    keywords:
      - 'but dill is not installed'
      - 'Google Cloud IO not available'
      - 'Google Cloud Dataflow runner not available'
      - 'please install apache_beam['
      - 'please install apache-beam['
      - 'GCP dependencies are not installed'
      - 'Bigquery dependencies are not installed'
      - 'Missing optional dependency'
      - 'Unable to find a usable engine; tried using'
      - "Please install the 'db-dtypes' package"
      - 'The pyarrow library is not installed'
      - "NoSuchModuleError: Can't load plugin"
      - 'pkg_resources.DistributionNotFound'
      - 'Install gcsfs to access'
      - 'Please install gcsfs'
      - 'you need to install one of the following libraries'
      - 'No package metadata was found for'
    fixes:
      - text: Install what the message names, both where the job is launched and on the workers. Beam's own parts are extras, such as apache-beam[gcp] and apache-beam[dill].
    link: https://beam.apache.org/documentation/sdks/python-pipeline-dependencies/
    wording: seen
    examples:
      - 'ImportError: Google Cloud Dataflow runner not available, please install apache_beam[gcp]'
    counter_examples:
      - {text: "docx.opc.exceptions.PackageNotFoundError: Package not found at 'offer.docx'", why: a document}

  - id: deps/python-import
    role: cause
    category: dependency
    action: fix-pipeline
    title: An installed module lacks a name that is imported from it
    keywords: ['cannot import name']
    unless:
      - 'partially initialized module'
      - 'loading of this filesystem will be skipped'
      - 'As a result, the ReadFromBigQuery transform'
    extract: ['cannot import name [''"]?(?P<name>\w+)', 'cannot import name \S+ from [''"](?P<module>[\w.]+)']
    fixes:
      - text: Find which release of {module} has {name}, and pin it for both the launcher and the workers.
        if: module
      - text: Compare pip freeze where the pipeline works with the failing image. A package that is not pinned has probably moved.
    link: https://beam.apache.org/documentation/sdks/python-pipeline-dependencies/
    wording: recalled
    examples:
      - text: "ImportError: cannot import name 'Ledger' from 'acme_core.models' (/usr/local/lib/python3.11/site-packages/acme_core/models.py)"
        values: {name: 'Ledger', module: 'acme_core.models'}

  - id: deps/google-client-absent
    role: cause
    category: dependency
    action: fix-pipeline
    title: A Google Cloud client library is not installed
    keywords: ["cannot import name '…' from 'google.cloud'"]
    explains: ['deps/python-import']
    extract: ['cannot import name ''(?P<google_client>\w+)''']
    fixes:
      - text: Add {google_package} to the requirements of both the launcher and the workers, or install it in the image.
        if: google_package
      - text: Add the client library for {google_client} to the requirements of both the launcher and the workers. Each service has a package of its own, such as google-cloud-storage.
        unless: google_package
    link: https://beam.apache.org/documentation/sdks/python-pipeline-dependencies/
    wording: recalled
    examples:
      - "ImportError: cannot import name 'secretmanager' from 'google.cloud' (unknown location)"

  - id: deps/module-attribute
    role: cause
    category: dependency
    action: fix-pipeline
    title: A library is not the version that its caller expects
    keywords:
      - "module 'numpy' has no attribute"
      - "module 'lib' has no attribute"
      - "module 'tensorflow…' has no attribute"
      - "module 'google.…' has no attribute"
      - "module 'apache_beam.…' has no attribute"
      - "module 'dill…' has no attribute"
      - "module 'grpc…' has no attribute"
      - "module 'pyarrow…' has no attribute"
      - "module 'pyparsing' has no attribute"
      - "module 'httplib2' has no attribute"
      - "module 'setuptools…' has no attribute"
      - "module 'importlib…' has no attribute"
      - 'was removed in the NumPy 2'
      - "object has no attribute 'GetPrototype'"
      - "unexpected keyword argument 'method_whitelist'"
      - "unexpected keyword argument 'allowed_methods'"
      - "unexpected keyword argument 'including_default_value_fields'"
      - "unexpected keyword argument '_registered_method'"
      - 'urllib3 v2…only supports OpenSSL'
      - 'module ''pandas…'' has no attribute'
      - 'module ''scipy…'' has no attribute'
      - 'module ''sklearn…'' has no attribute'
      - 'module ''torch…'' has no attribute'
      - 'module ''keras…'' has no attribute'
      - 'module ''sqlalchemy…'' has no attribute'
      - 'module ''urllib3…'' has no attribute'
      - 'module ''cryptography…'' has no attribute'
      - 'module ''OpenSSL…'' has no attribute'
      - 'module ''collections'' has no attribute'
      - 'module ''typing_extensions'' has no attribute'
      - 'module ''pkg_resources'' has no attribute'
      - 'module ''apitools…'' has no attribute'
      - 'module ''fastavro…'' has no attribute'
    unless: ['NotOpenSSLWarning']
    extract:
      - '(?P<lacking>module ''[\w.]+'' has no attribute ''\w+''|keyword argument ''\w+''|no attribute ''GetPrototype''|removed in the NumPy 2|only supports OpenSSL)'
      - 'module ''(?P<library>\w+)[\w.]*'' has no attribute ''(?P<name>\w+)'''
    fixes:
      - text: '{version_remedy}.'
        if: version_remedy
      - text: The installed {library} has no {name}. Pin {library} to the version that the calling code was written for, or upgrade the caller.
        if: library
        unless: version_remedy
      - text: Use the same pins on the launcher and the workers, and look for conflicts in the image.
        command: pip check
    link: https://beam.apache.org/documentation/sdks/python-pipeline-dependencies/
    wording: recalled
    examples:
      - "AttributeError: module 'numpy' has no attribute 'float'."

  - id: deps/protobuf
    role: cause
    category: dependency
    action: fix-pipeline
    title: The protobuf runtime does not fit the generated code
    keywords:
      - 'Detected incompatible Protobuf Gencode/Runtime'
      - 'Detected mismatched Protobuf Gencode/Runtime'
      - 'runtime_version.VersionError'
      - 'ProtobufRuntimeVersionException'
      - "Couldn't build proto file into descriptor pool"
      - "unexpected keyword argument 'serialized_options'"
      - "has no attribute '_internal_create_key'"
      - "' from 'google.protobuf"
      - 'Metaclasses with custom tp_new are not supported'
      - 'depends on grpcio>='
      - 'makeExtensionsImmutable should not be called'
    explains: ['deps/python-import', 'deps/module-attribute']
    fixes:
      - text: The protobuf runtime must be at least as new as the code that was generated for it. Upgrade protobuf within the range that your Beam release allows, or pin the library with the generated code to an older release.
      - text: Generate your own message classes with a protoc of that version, and use the same pins on the launcher and the workers.
    link: https://protobuf.dev/support/cross-version-runtime-guarantee/
    wording: recalled
    examples:
      - "ImportError: cannot import name 'builder' from 'google.protobuf.internal'"

  - id: deps/protobuf-old-code
    role: cause
    category: dependency
    action: fix-pipeline
    title: Generated protobuf code is too old for the installed protobuf
    keywords: ['Descriptors cannot be created directly', 'Descriptors cannot not be created directly']
    marks: ['own-advice']
    fixes:
      - text: Upgrade the package whose _pb2 file is in the last frames, or generate your own again with protoc 3.19 or later. If you cannot, pin protobuf<3.21.
      - text: Until then, setting PROTOCOL_BUFFERS_PYTHON_IMPLEMENTATION=python in the image works, slowly.
    link: https://protobuf.dev/support/cross-version-runtime-guarantee/
    wording: recalled
    examples:
      - 'TypeError: Descriptors cannot be created directly.'

  - id: deps/binary-abi
    role: cause
    category: dependency
    action: fix-pipeline
    title: A compiled library was built for other versions
    keywords:
      - 'numpy.dtype size changed'
      - 'size changed, may indicate binary incompatibility'
      - 'compiled using NumPy 1.x cannot be run in'
      - 'numpy.core.multiarray failed to import'
      - '_ARRAY_API not found'
      - 'module compiled against API version'
      - 'Importing the numpy C-extensions failed'
      - 'undefined symbol:'
      - 'version `GLIBC'
      - 'version `CXXABI'
      - 'invalid ELF header'
      - 'wrong ELF class'
    unless: ['RuntimeWarning']
    extract: ['(?P<numpy_abi>numpy)\.', '(?P<linker_error>undefined symbol|GLIBC|CXXABI|invalid ELF header|wrong ELF class)']
    marks: [own-advice]
    fixes:
      - text: Pin NumPy and the packages built on it (pandas, pyarrow, scikit-learn) to releases that belong together. With older ones that means numpy<2.
        unless: linker_error
      - text: Install the library that the message names together with the release of its own dependencies that it was built for, such as torch with torchvision.
        if: linker_error
      - text: Build compiled code on the same base image and CPU type that the workers use.
      - text: This may be Beam's issue 33639, a mismatch with NumPy. Pin numpy==1.26.4, or upgrade to 2.63 or later.
        sdk: python
        from: '2.61'
        fixed: '2.63'
        if: sdk_version numpy_abi
    link: https://beam.apache.org/documentation/sdks/python-pipeline-dependencies/
    wording: recalled
    examples:
      - 'ValueError: numpy.dtype size changed, may indicate binary incompatibility. Expected 96 from C header, got 88 from PyObject'
    counter_examples:
      - text: 'RuntimeWarning: numpy.ufunc size changed, may indicate binary incompatibility'
        why: only a warning

  - id: deps/native-library
    role: cause
    category: dependency
    action: fix-pipeline
    title: A system library is missing from the image
    keywords:
      - 'cannot open shared object file'
      - 'UnsatisfiedLinkError'
      - 'in java.library.path'
      - 'FAILED_TO_LOAD_NATIVE_LIBRARY'
      - 'native snappy library not available'
      - 'Cannot locate a 64-bit Oracle Client library'
      - "Can't open lib '"
      - 'Data source name not found and no default driver'
      - 'failed to find libmagic'
      - 'Could not find libspatialindex'
      - 'Could not find lib geos_c'
      - 'libpq library not found'
      - 'Error loading shared library'
      - 'TesseractNotFoundError'
      - 'No JVM shared library file'
    unless:
      - 'dlerror'
      - 'Could not load dynamic library'
      - 'this may be normal'
      - 'netty_tcnative'
      - 'netty_transport_native'
      - 'conscrypt_openjdk_jni'
    extract: ['(?P<library>lib[\w+.-]*\.so[\d.]*): cannot open']
    fixes:
      - text: '{library} comes with {system_package}.'
        if: system_package
      - text: Find the system package that holds {library}.
        command: apt-file search {library}
        if: library
        unless: system_package
      - text: Install the library in a custom image and pass it with {option:sdk_container_image}. pip and Maven do not install system libraries.
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-custom-container
    wording: seen
    examples:
      - text: 'ImportError: libGL.so.1: cannot open shared object file: No such file or directory'
        values: {library: 'libGL.so.1'}
    counter_examples:
      - text: "Could not load dynamic library 'libnvinfer.so.7'; dlerror: libnvinfer.so.7: cannot open shared object file"
        why: TensorFlow probing for an optional library

  - id: deps/unpickle-attribute
    role: cause
    category: dependency
    action: fix-pipeline
    title: Workers have another version of a pickled library
    keywords:
      - "Can't get attribute…on <module"
      - "Can't get attribute…from 'apache_beam"
      - 'Incompatible checksums ('
      - 'node array from the pickle has an incompatible dtype'
      - '__randomstate_ctor() takes from'
      - 'is not a known BitGenerator module'
    unless:
      - "on <module '__main__'"
      - "on <module 'dataflow_worker.start'"
      - "on <module 'apache_beam.runners.worker.sdk_worker_main'"
    extract: ['get attribute ''(?P<name>[\w.]+)''', 'on <module ''(?P<module>[\w.]+)''']
    fixes:
      - text: The pipeline was pickled with a version of {module} that has {name}, and the workers' version does not.
        if: module
      - text: Pin that library, and Beam itself, to the same version where the job is launched and on the workers.
        command: pip freeze
    link: https://beam.apache.org/documentation/sdks/python-pipeline-dependencies/
    wording: seen
    examples:
      - text: "AttributeError: Can't get attribute 'Block' on <module 'acme_frames.internals' from '/usr/local/lib/python3.10/site-packages/acme_frames/internals.py'>"
        values: {name: 'Block', module: 'acme_frames.internals'}

  - id: deps/dill-version
    role: cause
    category: dependency
    action: fix-pipeline
    title: The launcher and the workers have different dill versions
    keywords:
      - "on <module 'dill._dill'"
      - "on <module 'dill.dill'"
      - "on <module 'cloudpickle"
      - "No module named 'dill._dill'"
      - "No module named 'dill.dill'"
      - 'No module named _dill'
      - "KeyError: 'ClassType'"
      - 'Dill version…is required when using pickle_library'
    explains: ['deps/python-module', 'deps/unpickle-attribute', 'deps/main-session-import']
    fixes:
      - text: Pin dill and cloudpickle on both sides to the versions that your Beam release asks for; another package has probably upgraded one of them.
        command: pip show dill cloudpickle
    link: https://beam.apache.org/documentation/sdks/python-pipeline-dependencies/
    wording: recalled
    examples:
      - "AttributeError: Can't get attribute '_create_code' on <module 'dill._dill' from '/usr/local/lib/python3.9/site-packages/dill/_dill.py'>"

  - id: deps/main-session
    role: cause
    category: dependency
    action: fix-pipeline
    title: Workers could not load the saved main session
    layer: fallback
    keywords: ['Could not load main session', 'LoadMainSessionException']
    marks: [own-advice]
    fixes:
      - text: With --save_main_session, workers import everything that the main file imports. Install those packages on them at the same versions.
      - text: Better, move the pipeline's code into a package, pass --setup_file and drop --save_main_session.
    link: https://beam.apache.org/documentation/sdks/python-pipeline-dependencies/
    wording: seen
    examples:
      - 'Could not load main session. Inspect which external dependencies are used in the main module of your pipeline.'

  - id: deps/python-filesystem
    role: cause
    category: dependency
    action: fix-pipeline
    title: Beam has no file system for the path's scheme
    keywords: ['Unable to get filesystem from specified path', 'Unable to get the Filesystem for path']
    marks: [own-advice]
    fixes:
      - text: 'Install Beam with the extra for that scheme: apache-beam[gcp] for gs://, [aws] for s3://. If it is installed, this shows why it does not load.'
        command: python -c 'import apache_beam.io.gcp.gcsfilesystem'
      - text: Check the path for a mistyped scheme or stray quotes. Beam does not read https:// paths.
    link: https://beam.apache.org/documentation/sdks/python-pipeline-dependencies/
    wording: seen
    examples:
      - 'ValueError: Unable to get filesystem from specified path, please use the correct path or ensure the required dependency is installed, e.g., pip install apache-beam[gcp]. Path specified: gs://acme-in/a.csv'

  - id: deps/java-filesystem
    role: cause
    category: dependency
    action: fix-pipeline
    title: No file system is registered for the path's scheme
    keywords:
      - 'No filesystem found for scheme'
      - 'Unable to find registrar for'
      - 'No FileSystem for scheme'
      - 'Unable to find handler for gs'
      - 'file system scheme…not registered'
    extract: ['(?i)for scheme:? "?(?P<scheme>\w+)']
    fixes:
      - text: Add the module for {scheme} paths, and merge META-INF/services when you build a fat jar (ServicesResourceTransformer in Maven, mergeServiceFiles in Gradle).
        sdk: java
      - text: To use FileSystems before the pipeline exists, first call FileSystems.setDefaultPipelineOptions(options).
        sdk: java
      - text: Import the file system's package for its side effect, such as io/filesystem/gcs.
        sdk: go
    link: https://beam.apache.org/documentation/sdks/java-dependencies/
    wording: seen
    examples:
      - text: 'java.lang.IllegalArgumentException: No filesystem found for scheme gs'
        values: {scheme: 'gs'}

  - id: deps/java-two-filesystems
    role: cause
    category: dependency
    action: fix-pipeline
    title: Two libraries register one file system scheme
    keywords: ['has conflicting filesystems', 'has conflicting registrars']
    fixes:
      - text: Keep only one of the modules that the message lists; for s3, beam-sdks-java-io-amazon-web-services2.
    link: https://beam.apache.org/documentation/sdks/java-dependencies/
    wording: recalled
    examples:
      - 'java.lang.IllegalStateException: Scheme: [s3] has conflicting filesystems: [a.S3FileSystem, b.S3FileSystem]'

  - id: deps/java-class
    role: cause
    category: dependency
    action: fix-pipeline
    title: A Java class is missing from the class path
    keywords: ['NoClassDefFoundError', 'ClassNotFoundException']
    unless: ['Could not initialize class', 'this may be normal', 'Could not find or load main class']
    extract:
      - '(?:NoClassDefFoundError|ClassNotFoundException):? (?P<class>[\w$]+(?:[./][\w$]+)+)'
      - '(?:NoClassDefFoundError|ClassNotFoundException):? (?:org|com|javax)[./](?:apache[./](?:beam[./](?:runners|sdk[./]io)[./])?)?(?P<java_library>\w+)'
    fixes:
      - text: '{class} is in {maven_artifact}. Add that to the build, with a scope other than provided or test.'
        if: maven_artifact
        unless: template
      - text: Add the library that holds {class} to the jar or the staged files, with a scope other than provided or test.
        unless: template maven_artifact
      - text: A template brings its own libraries. If {class} is in a jar that you add (driverJars), check its path and add the jars that it needs. Otherwise run another version of the template.
        if: template
      - text: If it is there, another version has displaced it. Give every Beam artifact the same version, best through the Beam BOM.
        command: mvn dependency:tree -Dverbose
        unless: template
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors
    wording: seen
    examples:
      - text: 'java.lang.NoClassDefFoundError: com/acme/rates/RateTable'
        values: {class: 'com/acme/rates/RateTable'}

  - id: deps/java-class-init
    role: symptom
    category: dependency
    action: investigate
    title: A Java class failed to initialise earlier
    keywords: ['Could not initialize class']
    fixes:
      - text: Find the first ExceptionInInitializerError on that worker; it holds the reason, often two libraries at odds.
        command: gcloud logging read 'resource.labels.job_id="{job}" AND "ExceptionInInitializerError"' --project={project} --freshness=30d --limit=5
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors
    wording: recalled
    examples:
      - 'java.lang.NoClassDefFoundError: Could not initialize class com.acme.Clients'

  - id: deps/java-linkage
    role: cause
    category: dependency
    action: fix-pipeline
    title: Java libraries of incompatible versions are mixed
    keywords:
      - 'NoSuchMethodError'
      - 'NoSuchFieldError'
      - 'IncompatibleClassChangeError'
      - 'AbstractMethodError'
      - 'java.lang.IllegalAccessError'
      - 'java.lang.VerifyError'
      - 'loader constraint violation'
      - 'Scala module…requires Jackson Databind version'
      - 'Incompatible Jackson version'
      - 'You are currently running with version…of google-api-client'
    extract: ['(?:NoSuchMethodError|NoSuchFieldError): ''?(?:[\w.$\[\]]+ )?(?P<member>[\w$]+(?:\.[\w$<>]+)+)']
    fixes:
      - text: The code was compiled against a version that has {member}, and runs with one that does not.
        if: member
      - text: Find the library that appears in two versions and keep one. Every Beam artifact must have the same version; with Scio, the one that your Scio release is built on.
        command: mvn dependency:tree -Dverbose
      - text: Import beam-sdks-java-google-cloud-platform-bom, and remove your own versions of Beam, Guava, gRPC, protobuf and the Google clients.
        unless: template
      - text: Remove any jar that you add to the template (driverJars) and that holds this library, or run another version of the template.
        if: template
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors
    wording: seen
    examples:
      - text: "java.lang.NoSuchMethodError: 'void com.acme.Codec.reset(int)'"
        values: {member: 'com.acme.Codec.reset'}

  - id: deps/java-serial-version
    role: cause
    category: dependency
    action: fix-pipeline
    title: Workers have another version of a serialised class
    keywords: ['local class incompatible:', 'InvalidClassException…serialVersionUID']
    fixes:
      - text: Build once and stage that build, so that the launcher and the workers have the same jars. With a custom container, use the image of the same Beam version.
      - text: If this follows an update of a streaming job, give the class its former serialVersionUID, or drain and start afresh.
    link: https://beam.apache.org/documentation/sdks/java-dependencies/
    wording: recalled
    examples:
      - 'java.io.InvalidClassException: com.acme.Order; local class incompatible: stream classdesc serialVersionUID = 1, local class serialVersionUID = 2'

  - id: deps/java-native
    role: cause
    category: dependency
    action: fix-pipeline
    title: The fat jar breaks a signed or native library
    keywords:
      - 'FATAL ERROR in native method'
      - 'Invalid signature file digest for Manifest main attributes'
      - 'signer information does not match'
      - 'JCE cannot authenticate the provider'
      - 'sealing violation'
    fixes:
      - text: Leave META-INF/*.SF, *.DSA and *.RSA out of the fat jar, or stage the signed library as a jar of its own. Do not bundle Conscrypt.
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors
    wording: seen
    examples:
      - 'java.lang.SecurityException: Invalid signature file digest for Manifest main attributes'

  - id: deps/java-services
    role: cause
    category: dependency
    action: fix-pipeline
    title: A Java service provider is missing from the jar
    keywords:
      - "Could not find policy 'pick_first'"
      - 'No functional channel service provider found'
      - 'Could not find a NameResolverProvider'
      - "of NameResolver 'unix'"
      - 'java.util.ServiceConfigurationError'
      - 'Could not find TLS ALPN provider'
      - 'Jetty ALPN/NPN has not been properly configured'
      - 'ALPN is not configured properly'
      - 'No suitable driver found for jdbc:calcite'
      - 'No suitable driver found for jdbc:beam'
    explains: ['deps/jdbc-driver']
    fixes:
      - text: 'Merge META-INF/services when you build the fat jar: ServicesResourceTransformer in Maven, mergeServiceFiles in Gradle, MergeStrategy.concat in sbt.'
      - text: Keep all gRPC and Netty artifacts at the versions in the Beam BOM.
    link: https://beam.apache.org/documentation/sdks/java-dependencies/
    wording: recalled
    examples:
      - "java.lang.IllegalStateException: Could not find policy 'pick_first'. Make sure its implementation is either registered to LoadBalancerRegistry or included in META-INF/services"

  - id: deps/java-logging
    role: cause
    category: dependency
    action: fix-pipeline
    title: Two logging libraries clash on the class path
    keywords:
      - 'Detected both log4j-over-slf4j.jar'
      - 'Detected both jcl-over-slf4j.jar'
      - 'LoggerFactory is not a Logback LoggerContext'
      - 'log4j-slf4j-impl cannot be present with log4j-to-slf4j'
      - 'JDK14LoggerFactory cannot be cast to'
      - 'JDK14LoggerAdapter cannot be cast to'
    marks: ['own-advice']
    fixes:
      - text: Workers log through slf4j-jdk14. Exclude other SLF4J bindings, such as Logback and Log4j's, and jul-to-slf4j.
        command: mvn dependency:tree -Dincludes=org.slf4j,ch.qos.logback,org.apache.logging.log4j
    link: https://docs.cloud.google.com/dataflow/docs/guides/logging
    wording: recalled
    examples:
      - 'java.lang.IllegalArgumentException: LoggerFactory is not a Logback LoggerContext but Logback is on the classpath.'

  - id: deps/java-modules
    role: cause
    category: config
    action: fix-pipeline
    title: Java's module system blocks a library's reflection
    keywords: ['InaccessibleObjectException', 'does not "opens']
    unless: ['Reflective setAccessible', 'direct buffer constructor']
    extract: ['module (?P<module>[\w.]+) does not "opens (?P<package>[\w.]+)"']
    fixes:
      - text: Launch with --jdkAddOpenModules={module}/{package}=ALL-UNNAMED. If it is the launcher that fails, give its JVM the same value with --add-opens.
      - text: 'Or avoid the reflection: upgrade the library, or give the class an explicit coder.'
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors
    wording: seen
    examples:
      - text: 'java.lang.reflect.InaccessibleObjectException: Unable to make field private final long java.time.Instant.seconds accessible: module java.base does not "opens java.time" to unnamed module @1b2c'
        values: {module: 'java.base', package: 'java.time'}

  - id: deps/jdk-too-new
    role: cause
    category: dependency
    action: fix-pipeline
    title: The JDK is too new for this Beam release
    keywords:
      - 'Cannot define class using reflection'
      - 'is not supported by the current version of Byte Buddy'
      - 'Unknown Java version:'
      - 'Could not find sun.misc.Unsafe'
      - 'AppClassLoader cannot be cast to…URLClassLoader'
      - 'Unable to use ClassLoader to detect classpath elements'
      - 'unsupported Java version:'
    unless: ['falling back to']
    fixes:
      - text: Upgrade Beam, or build and launch with a JDK that your Beam release supports.
        command: java -version
    link: https://docs.cloud.google.com/dataflow/docs/support/sdk-version-support-status
    wording: seen
    examples:
      - 'java.lang.UnsupportedOperationException: Cannot define class using reflection: Unable to make protected java.lang.Package accessible'

  - id: deps/jdbc-driver
    role: cause
    category: dependency
    action: fix-pipeline
    title: The JDBC driver is not on the class path
    keywords:
      - 'Cannot load JDBC driver class'
      - 'No suitable driver'
      - 'Cannot create JDBC driver of class'
      - 'Failed to load driver class'
    extract: ['driver (?:of )?class ''?(?P<driver>[\w.]*\w)']
    explains: ['deps/java-class', 'net/database-pool']
    fixes:
      - text: "Ship the driver's jar: as a dependency in Java, in driverJars for a Google template, in classpath for Python's JDBC transforms."
      - text: Check the driver's class name, and that the URL starts with the prefix that it expects, such as jdbc:postgresql://.
    link: https://beam.apache.org/releases/javadoc/current/org/apache/beam/sdk/io/jdbc/JdbcIO.html
    wording: recalled
    examples:
      - text: "java.sql.SQLException: Cannot load JDBC driver class 'org.postgresql.Driver'"
        values: {driver: 'org.postgresql.Driver'}

  - id: deps/unknown-transform
    role: cause
    category: dependency
    action: fix-pipeline
    title: The other SDK does not know a cross-language transform
    keywords:
      - 'Unknown urn: beam:'
      - 'Encountered unknown transform URN'
      - 'No factory registered for beam:'
      - 'Could not find a transform with the ID'
      - 'Could not find a SchemaTransformProvider'
      - 'Unable to find SchemaTransformProvider'
      - 'No known expansion service for'
      - 'Unknown Coder URN'
    fixes:
      - text: Use the same Beam version for the pipeline, the expansion service and the worker images, and put the connector's jar on the expansion service's class path.
    link: https://beam.apache.org/documentation/sdks/python-multi-language-pipelines/
    wording: seen
    examples:
      - 'java.lang.UnsupportedOperationException: Unknown urn: beam:transform:acme:ledger_read:v1'

  - id: deps/go-module
    role: cause
    category: dependency
    action: fix-pipeline
    title: A Go module is missing from the build
    keywords:
      - 'no required module provides package'
      - 'missing go.sum entry'
      - 'go.mod file not found in current directory'
      - 'updates to go.mod needed'
    fixes:
      - text: Tidy the module and build again, or build the worker yourself and pass it with --worker_binary.
        command: go mod tidy
    link: https://beam.apache.org/documentation/sdks/go/
    wording: recalled
    examples:
      - 'main.go:9:2: no required module provides package example.com/acme/rates; to add it:'

  - id: deps/model-data
    role: cause
    category: dependency
    action: fix-pipeline
    title: A library's downloadable data is missing on the workers
    keywords:
      - 'Please use the NLTK Downloader to obtain the resource'
      - "Can't find model 'en_"
      - "[E050] Can't find model"
    fixes:
      - text: Download the data while you build a custom image, or in the DoFn's setup method. Workers do not get it from the machine that launches the job.
    link: https://docs.cloud.google.com/dataflow/docs/guides/troubleshoot-custom-container
    wording: recalled
    examples:
      - "OSError: [E050] Can't find model 'de_core_news_sm'. It doesn't seem to be a Python package or a valid path to a data directory."
