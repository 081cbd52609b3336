# The only code that a template's user has: a user-defined function (UDF), or a custom transformation.
version: 1
rules:
  - id: udf/syntax
    role: cause
    category: code
    action: fix-pipeline
    title: The JavaScript UDF has syntax that the template's engine cannot read
    about: Templates run JavaScript on Nashorn, which implements ES5. Recent ones add let, const, arrow functions and template strings, but no later syntax.
    keywords: ['in <eval> at line number', 'ParserException: <eval>', 'Exception: <eval>:', 'not yet implemented']
    match: '<eval>:(?P<line>\d+):\d+ (?:Expected|Missing|Invalid|ES6|Unsupported|Illegal|Unterminated)'
    explains: [udf/failed]
    extract: ['but found (?P<found>\S+)']
    fixes:
      - {text: 'Correct line {line} of the UDF, where the engine did not expect "{found}".', if: found}
      - {text: 'Correct line {line} of the UDF.', unless: found}
      - text: 'Write ES5, which is what the Nashorn engine runs: var and function, with no class, async, import, destructuring, ... or ?. in it. Older templates also refuse let, const and =>.'
      - &upload {text: 'Upload the file and launch again. A running job reads it anew only if javascriptTextTransformReloadIntervalMinutes is set.'}
    link: &udf https://docs.cloud.google.com/dataflow/docs/guides/templates/create-template-udf
    wording: seen
    examples:
      - text: "javax.script.ScriptException: <eval>:4:23 Expected an operand but found .\nreturn order?.shop\n             ^ in <eval> at line number 4 at column number 23"
        values: {line: '4', found: .}
      - text: 'java.lang.RuntimeException: <eval>:12:0 ES6 class declarations and expressions are not yet implemented'
        values: {line: '12'}
    counter_examples:
      - {text: 'java.lang.RuntimeException: refunds are not yet implemented', why: no script}

  - id: udf/not-in-engine
    role: cause
    category: code
    action: fix-pipeline
    title: The JavaScript UDF uses a name that the template's engine lacks
    keywords: ['is not defined in <eval>', 'is not a function in <eval>', 'has no such function']
    match: 'ReferenceError: "(?P<name>[^"]+)"|has no such function "(?P<name>[^"]+)"|TypeError: (?P<name>\S+) is not a function'
    explains: [udf/failed]
    extract: &line ['in <eval> at line number (?P<line>\d+)', '<eval>:(?P<line>\d+)']
    fixes:
      - text: Line {line} of the UDF uses {name}. Correct the spelling, or write it out yourself.
      - text: 'The Nashorn engine has only the ES5 library: no console, require, module, fetch, atob, Object.assign or Array.includes.'
      - *upload
    link: *udf
    wording: seen
    examples:
      - text: "javax.script.ScriptException: ReferenceError: \"console\" is not defined in <eval> at line number 2\nCaused by: <eval>:2 ReferenceError: \"console\" is not defined"
        values: {line: '2', name: console}
      - text: 'javax.script.ScriptException: TypeError: Object.assign is not a function in <eval> at line number 9'
        values: {name: Object.assign}

  - id: udf/input-not-json
    role: cause
    category: data
    action: fix-pipeline
    title: The JavaScript UDF was given a record that is not JSON
    keywords: ['Invalid JSON: <json>:']
    explains: [udf/failed, udf/syntax, family/bad-record]
    extract: *line
    fixes:
      - text: JSON.parse failed at line {line} of the UDF. The UDF gets each message, or each line of a file, as one string, so each must be a whole JSON document.
      - text: Correct the source, or catch the error in the UDF and return nothing, which drops the record.
    link: *udf
    wording: seen
    examples:
      - text: "javax.script.ScriptException: SyntaxError: Invalid JSON: <json>:1:1 Expected , or } but found b\n{bad\n ^ in <eval> at line number 2"
        values: {line: '2'}

  - id: udf/failed
    role: cause
    category: code
    action: fix-pipeline
    title: The JavaScript UDF raised an error
    keywords: ['in <eval> at line number', 'Caused by: <eval>:']
    explains: [family/programming-error]
    extract:
      - 'in <eval> at line number (?P<line>\d+)'
      - '<eval>:(?P<line>\d+)'
      - 'Cannot (?:read|get|set) property "?(?P<property>[\w$]+)"? (?:from|of) (?:undefined|null)'
    fixes:
      - {text: 'Line {line} of the UDF uses the property {property} of a value that is undefined or null. Test for the missing field first.', if: property}
      - {text: 'Look at line {line} of the UDF, and try the function on the record that failed.', unless: property}
      - text: Where the template has a dead-letter output, the record is there, with this error.
      - *upload
    link: *udf
    wording: seen
    examples:
      - text: 'javax.script.ScriptException: TypeError: Cannot read property "shop" from undefined in <eval> at line number 3'
        values: {line: '3', property: shop}
      - 'javax.script.ScriptException: Error: no id in <eval> at line number 2 at column number 0'

  - id: udf/result
    role: cause
    category: code
    action: fix-pipeline
    title: The UDF returned the wrong kind of value
    keywords: ['UDF Function did not return']
    fixes:
      - text: End the UDF with return JSON.stringify(result). It must return a string, or nothing to drop the record.
      - *upload
    link: *udf
    wording: seen
    examples: ['java.lang.RuntimeException: UDF Function did not return a String. Instead got: jdk.nashorn.api.scripting.ScriptObjectMirror']

  - id: udf/not-found
    role: cause
    category: config
    action: fix-pipeline
    title: The template cannot find the UDF
    keywords: ['NoSuchMethodException: No such function', 'No UDF was loaded', 'function name cannot be null or empty', 'Both function name and file system path', 'Python UDF Transform: ', 'Either javascript or Python gcs path']
    extract: ['No such function (?P<function>[\w$]+)']
    fixes:
      - {text: 'The file defines no top-level function {function}. Only files that end in .js are loaded.', if: function}
      - text: Set javascriptTextTransformGcsPath to the gs:// path of a .js file that the workers can read, and javascriptTextTransformFunctionName to the function's name.
      - {text: 'For a Python UDF, set pythonExternalTextTransformGcsPath and pythonExternalTextTransformFunctionName instead, not both pairs.', unless: function}
    link: *udf
    wording: seen
    examples:
      - {text: 'java.lang.NoSuchMethodException: No such function transform', values: {function: transform}}

  - id: udf/no-file
    role: cause
    category: config
    action: fix-pipeline
    title: The UDF's file does not exist
    keywords: ['Failed to match any files with the pattern']
    frames: [Javascript, JavaScript, PythonText, ValueExtractor]
    extract: ['pattern: (?P<path>\S+)']
    fixes:
      - text: Correct the UDF's path (javascriptTextTransformGcsPath in most templates), and check that the job's service account may read it.
        command: gcloud storage ls {path}
    link: *udf
    wording: seen
    examples:
      - text: "java.lang.IllegalArgumentException: Failed to match any files with the pattern: gs://acme/udf.js\n\tat com.google.cloud.teleport.v2.transforms.JavascriptTextTransformer.getScripts(JavascriptTextTransformer.java:9)"
        values: {path: 'gs://acme/udf.js'}

  - id: udf/no-engine
    role: cause
    category: dependency
    action: fix-pipeline
    title: The template has no engine to run the UDF
    keywords: ['JavaScript engine not available']
    fixes:
      - text: Run the latest version of the template, which brings its own JavaScript engine. Java 15 and later have none, so a template that you build needs org.openjdk.nashorn:nashorn-core.
    link: *udf
    wording: seen
    examples: ['java.lang.RuntimeException: JavaScript engine not available. Found engines: [].']

  - id: udf/python-failed
    role: cause
    category: code
    action: fix-pipeline
    title: The Python UDF failed on a record
    about: The template catches the UDF's exception and raises it again from Java, with the record and the Python traceback.
    keywords: ['Error applying UDF to the source record']
    explains: [udf/python, family/programming-error, family/bad-record]
    fixes:
      - text: Correct the UDF, and try it on the record in the message. It gets the record as a string, and must return one.
    link: *udf
    wording: seen
    examples:
      - "java.lang.RuntimeException: Error applying UDF to the source record [{\"note\":\"No space left on device\"}], error message: ['shop'], stack trace: [Traceback (most recent call last):\n  File \"python_callable.py\", line 9, in __call__\n  File \"<string>\", line 4, in transform\nKeyError: 'shop'\n]"

  - id: udf/quoted-record
    role: marker
    title: The record that a UDF failed on
    marks: [inert]
    keywords: ['source record […], error message']
    wording: seen
    examples: ['the source record [No space left on device], error message: []']

  - id: udf/python
    role: cause
    layer: family
    category: code
    action: fix-pipeline
    title: The Python UDF raised an exception
    about: Beam runs Python that it is given as text, by a template or a YAML pipeline, under the file name "<string>".
    exception: ['*']
    raised_at: ['"<string>"']
    frames: [python_callable.py, yaml_mapping.py]
    explains: [family/programming-error]
    fixes:
      - text: Fix the {exception} in the UDF, at {frame}. "<string>" stands for the UDF's own text.
        if: frame exception
      - text: Try the function on the record that failed. In a Java template it gets the record as a JSON string, and must return one.
    link: *udf
    examples:
      - "  File \"/usr/lib/python3.11/site-packages/apache_beam/utils/python_callable.py\", line 9, in __call__\n  File \"<string>\", line 4, in transform\nKeyError: 'shop'"
    counter_examples:
      - {text: "  File \"<string>\", line 4, in __init__\nKeyError: 'shop'", why: any code that Python generates}

  - id: udf/custom-class
    role: cause
    layer: family
    category: config
    action: fix-pipeline
    title: The template cannot load the custom class
    keywords: ['Error loading custom class', 'Failed to load CustomDataGenerator', 'Both jarPath and classPath', 'Both customJarPath and customClassName']
    fixes:
      - text: Give both the gs:// path of the jar and the class's full name, with its package (transformationJarPath and transformationClassName, or the template's like pair for sharding or generation).
      - text: Check that the jar holds that class, with a public constructor that takes no arguments.
    link: https://docs.cloud.google.com/dataflow/docs/guides/templates/provided/datastream-to-cloud-spanner
    wording: seen
    examples: ['java.lang.RuntimeException: Error loading custom class : com.acme.Shards']
    counter_examples:
      - {text: 'java.lang.RuntimeException: Error loading the rates', why: no class}
