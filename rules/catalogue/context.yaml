# How to read a message: the parts that are bait, and the words that say how grave it is.
version: 1
rules:
  - id: context/command-line
    role: marker
    title: The launcher's echo of the pipeline options
    marks: [inert]
    keywords:
      - 'Executing: python…'
      - 'Executing: java…'
      - 'Executing: /…'
      - 'Executing: pip…'
      - 'Executing command: […]'
      - 'Using launch args…'
      - 'Validating metadata template-container-args…'
      - 'started with pipeline_options…'
      - 'Pipeline options: {…'
      - 'pipeline_options: {…'
      - 'JVM flags…'
      - '-XX:+… '
      - 'Running command: …'
      - 'Executing command: gcloud…'
      - 'Running: gcloud…'
    wording: seen
    examples:
      - 'Executing: python /template/main.py --on_error="No space left on device" --role=PERMISSION_DENIED'

  - id: context/step-names
    role: marker
    title: Names of steps and stages, which may hold any word
    marks: [inert]
    keywords:
      - "[while running '…']"
      - 'in step … for at least'
      - 'in step … without returning'
      - 'in transform … for at least'
      - 'for PTransform{…}'
      - 'Executing operation …'
      - 'Finished operation …'
      - 'Fusing consumer …'
      - 'Fusing unzipped copy of …'
      - 'Unzipping flatten …'
      - 'Value "…" materialized'
      - 'Adding … as step s'
      - 'Causes: S0… failed.'
      - 'Causes: S1… failed.'
      - 'Causes: S2… failed.'
      - 'Causes: S3… failed.'
      - 'Causes: S4… failed.'
      - 'Causes: S5… failed.'
      - 'Causes: S6… failed.'
      - 'Causes: S7… failed.'
      - 'Causes: S8… failed.'
      - 'Causes: S9… failed.'
      - '): S0… failed.'
      - '): S1… failed.'
      - '): S2… failed.'
    wording: seen
    examples:
      - 'Workflow failed. Causes: S04:Read+Drop rows with Permission denied+Log QuotaExceeded failed.'

  - id: context/quoted-data
    role: marker
    title: Records and values quoted in a message
    marks: [inert]
    keywords:
      - 'record {…}'
      - 'record: {…}'
      - 'record={…}'
      - "record: '…'"
      - 'record: "…"'
      - "record '…'"
      - 'row {…}'
      - 'row: {…}'
      - 'row={…}'
      - "row: '…'"
      - 'element {…}'
      - 'element: {…}'
      - 'event {…}'
      - 'event: {…}'
      - 'payload {…}'
      - 'payload={…}'
      - "line: '…'"
      - "element '…' with coder"
      - "KeyError: '…'"
      - 'For input string: "…"'
      - "with base 10: '…'"
      - "string to float: '…'"
      - "time data '…' does not match"
      - '[Source: (String)"…"; line'
      - 'TypeError: {…}'
      - 'ValueError: {…}'
      - 'AssertionError: {…}'
      - 'TypeError: ''…'' has type'
      - 'got {…}'
      - 'input {…}'
      - 'input: {…}'
      - 'value {…}'
      - 'value: {…}'
      - 'data {…}'
      - 'data: {…}'
      - 'body={…}'
      - 'parse line: …'
      - 'parse record: …'
      - 'parse row: …'
      - 'Bad line: …'
      - 'Bad record: …'
      - 'Bad row: …'
      - 'Malformed line: …'
    wording: recalled
    examples:
      - 'Rejected record {"status":{"text":"No space left on device"},"note":"Connection refused"}'

  - id: context/quoting-exceptions
    role: marker
    title: Exceptions whose messages quote the data at fault
    marks: [quotes-data]
    exception:
      - ValueError
      - TypeError
      - AttributeError
      - KeyError
      - IndexError
      - AssertionError
      - IllegalArgumentException
      - IllegalStateException
      - NumberFormatException
      - '*ParseException'
      - '*ValidationError'
      - '*ValidationException'
    examples:
      - "ValueError: bad Row(id=7, note='No module named acme')"
      - 'java.lang.IllegalStateException: unexpected Event{text=No space left on device}'

  - id: context/advice
    role: marker
    title: Advice that Google adds to a wrapper, whatever the cause
    marks: [inert]
    keywords:
      - 'If the logs only contain…subnetwork'
      - 'Look in previous log entries…attempted on'
      - 'This is likely a quota issue or a Compute Engine stockout'
      - 'The service will retry'
      - 'This could be a quota issue'
      - 'Possible causes are: …'
      - 'Please check the worker logs in…Logging'
      - 'You can also get help with Cloud Dataflow'
      - 'https://cloud.google.com/dataflow/docs/… '
      - 'https://docs.cloud.google.com/dataflow/docs/… '
      - 'response: <{…}>'
      - 'response:<{…}>'
      - 'Look in previous log entries…For more information'
      - 'verify that the worker service account has…subnetwork'
    wording: seen
    examples:
      - 'Possible causes are: 1. The launch takes too long. 2. The account may not have enough permissions. Troubleshooting guide at https://example.com'

  - id: context/handled
    role: marker
    title: The program says that it goes on
    marks: [handled]
    keywords:
      - 'falling back'
      - 'fall back'
      - 'fallback'
      - 'using the default'
      - 'using default'
      - 'using the cached'
      - 'using cached'
      - 'skipping'
      - 'skipped'
      - 'ignoring'
      - 'ignored'
      - 'continuing'
      - 'proceeding'
      - 'dead letter'
      - 'dead-letter'
      - 'deadletter'
      - 'optional'
      - 'this is expected'
      - 'will be disabled'
      - 'can safely'
      - 'is harmless'
    unless: &not-going-on ['giving up', 'gave up', 'not retrying', 'no more retries', 'retries exhausted', 'Error syncing pod', 'optional flags']
    wording: recalled
    examples: ['Falling back to the slow parser']
    counter_examples:
      - {text: 'Skipping is not possible, giving up', why: it does not go on}

  - id: context/retrying
    role: marker
    title: The program says that it will try again
    marks: [retrying]
    keywords: ['retrying', 'will retry', 'will be retried', 'will be re-tried', 'to be retried', 'retry in ', 'retry after', 'retry with', 'retry attempt', 'retry #',
      'will try again', 'trying again', 'attempt … of ', 'attempt 1', 'attempt 2', 'attempt 3', 'attempt #', 'backing off', 'reconnecting', 'ignore the error and retry']
    unless: *not-going-on
    wording: recalled
    examples: ['Lookup failed, attempt 2 of 5']
    counter_examples:
      - {text: 'Giving up after attempt 5 of 5', why: it does not go on}
      - {text: 'Max retries exceeded with url: /v1/rates', why: it has stopped}

  - id: context/gives-up
    role: marker
    title: The program says that an error stops it
    about: These count wherever they stand in a log, and at any level.
    marks: [gives-up]
    any_level: true
    keywords: ['unrecoverable error', 'unrecoverable exception', 'unrecoverable failure', 'irrecoverable error', 'non-recoverable error', 'fatal error', 'fatal exception',
      'cannot continue', "can't continue", 'unable to continue', 'exiting with status', 'exiting with code', 'exiting with error', 'exiting with exit code', 'exiting due to', 'exiting because',
      'terminating with exit code', 'terminating with status', 'terminating with error', 'terminating due to', 'shutting down due to', 'aborting due to']
    unless: &not-stopping ['status 0', 'code 0', 'no fatal', 'not fatal', 'not a fatal', 'non-fatal', 'no unrecoverable', ' 0 fatal', 'handler', 'on fatal error', 'on unrecoverable']
    wording: recalled
    examples: ['Unrecoverable error: the licence has expired']
    counter_examples:
      - {text: 'Finished with no fatal errors', why: nothing went wrong}

  - id: context/last-words
    role: marker
    title: The program says, last of all, that it stops
    about: These looser words count only in a warning, in output with no level, or among the last lines of a stream.
    marks: [gives-up]
    keywords: [', exiting', '; exiting', '. exiting', '- exiting', ', aborting', '; aborting', '. aborting', '- aborting', ', terminating', '; terminating', '. terminating', ', shutting down',
      '; shutting down', '. shutting down', 'will exit', 'will now exit', 'will terminate', 'giving up', 'fatal:', 'crashed', 'unrecoverable']
    unless: *not-stopping
    wording: recalled
    examples: ['Could not load the model, exiting']
    counter_examples:
      - {text: 'All work is done, exiting', why: it names no error}

  - id: context/guesses
    role: marker
    title: A wrapper's guess at its own cause
    marks: [inert]
    keywords: ['may be because…', 'might be because…', 'could be because…', 'may be due to…', 'might be due to…', 'could be due to…', 'may be caused by…', 'might be caused by…', 'could be caused by…',
      'possibly because…', 'possibly due to…', 'perhaps because…', 'maybe because…', 'probably because…']
    match: 'Caused by: |direct cause|During handling|Workflow failed\.'
    wording: recalled
    examples: ["java.io.IOException: the write failed, which may be because there is No space left on device\nCaused by: com.acme.LedgerException: it is closed"]

  - id: context/questions
    role: marker
    title: A guess in brackets
    marks: [inert]
    keywords: ['(is …?)', '(are …?)', '(did …?)', '(does …?)', '(do …?)', '(has …?)', '(have …?)', '(was …?)', '(maybe …)', '(perhaps …)']
    wording: recalled
    examples: ['the write failed (is there no space left on device?): the ledger is closed']

  - id: context/expected-state
    role: marker
    title: The state that a client hoped for
    marks: [inert]
    keywords: ['expected terminal state: JOB_STATE_DONE', 'expected state: JOB_STATE_DONE', 'expected_terminal_state: JOB_STATE_DONE', 'target state: JOB_STATE_DONE', 'to reach state: JOB_STATE_DONE']
    wording: seen
    examples: ['The job is in an unexpected terminal state: JOB_STATE_CANCELLED, expected terminal state: JOB_STATE_DONE']

  - id: context/other-job
    role: marker
    title: A message that names another job than its own
    marks: [other-job]
    keywords: ['new job is not compatible with', 'already an active job named', 'already an active job', 'Job to be replaced', 'job being replaced', 'Replacing job ', 'Updating existing job', 'Upstream job ']
    wording: seen
    examples: ['The new job is not compatible with 2026-03-01_01_00_07-1. The original job has not been aborted.']

  - id: context/error-words
    role: marker
    title: Output with no severity that reads like an error
    marks: [error]
    keywords:
      - 'error'
      - 'exception'
      - 'failed'
      - 'failure'
      - 'fatal'
      - 'panic'
      - 'cannot'
      - "can't"
      - 'could not'
      - "couldn't"
      - 'unable to'
      - 'denied'
      - 'forbidden'
      - 'unauthorized'
      - 'not authorized'
      - 'invalid'
      - 'not found'
      - 'not_found'
      - 'no such'
      - 'does not exist'
      - 'does not have'
      - 'already exists'
      - 'not supported'
      - 'not allowed'
      - 'unsupported'
      - 'exceed'
      - 'exhausted'
      - 'too large'
      - 'too many'
      - 'timed out'
      - 'unavailable'
      - 'refused'
      - 'rejected'
      - 'insufficient'
      - 'missing required'
      - 'must be'
      - 'Traceback'
      - 'should not'
      - 'must not'
      - 'may not'
      - 'not permitted'
      - 'not valid'
      - 'not a valid'
      - 'is required'
      - 'not specified'
      - 'not available'
      - 'not enabled'
      - 'is disabled'
      - 'conflict'
      - 'mismatch'
      - 'incompatible'
      - 'unrecognized'
      - 'violat'
      - 'prohibited'
      - 'aborted'
      - 'crash'
      - 'killed'
      - 'out of memory'
      - 'no longer'
      - 'Only one of'
      - 'at least one of'
      - 'INVALID_ARGUMENT'
      - 'PERMISSION_DENIED'
      - 'FAILED_PRECONDITION'
      - 'RESOURCE_EXHAUSTED'
      - 'DEADLINE_EXCEEDED'
      - 'ALREADY_EXISTS'
      - 'UNAUTHENTICATED'
      - 'DATA_LOSS'
      - 'OUT_OF_RANGE'
      - 'QUOTA_EXCEEDED'
      - 'too long'
      - 'is not set'
      - 'is missing'
      - 'did not complete'
      - 'did not succeed'
    unless: ['no errors', 'Errors: 0', '0 failed', 'errors=0', 'without error', 'success or failure metric', ' 0 errors', 'no error ', '0 failures', 'zero errors', 'error_count=0', 'errors": 0', 'failed=0', 'failed: 0', 'failures=0', 'failures: 0']
    wording: recalled
    examples: ['could not reach the ledger']
    counter_examples:
      - {text: 'Finished processing stage s4 with 0 errors in 2.1 seconds', why: routine}
