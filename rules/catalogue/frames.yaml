# Whose code a stack frame is in, and where in a job's life it occurs.
# A frame that nothing here matches is the user's.
version: 1
frames:
  - owner: runtime
    sdk: java
    match: [java., javax., jdk., sun., com.sun., scala., kotlin., clojure., groovy., org.codehaus.groovy., org.openjdk., org.graalvm., com.oracle.truffle.]
  - owner: check
    sdk: java
    match: [com.google.common.base., org.apache.beam.vendor.guava., org.apache.beam.sdk.util.Preconditions, org.apache.commons.lang3.Validate, java.util.Objects., scala.Predef]
  - owner: library
    sdk: java
    match: [org.apache., com.google., io.grpc., io.netty., io.opencensus., io.opentelemetry., io.micrometer., io.confluent., io.debezium., io.lettuce.,
      io.reactivex., io.github.resilience4j., io.delta., io.circe., io.vertx., reactor., dev.failsafe., net.jodah., com.spotify.scio., com.spotify.parquet., magnolify.,
      com.fasterxml., com.esotericsoftware., com.twitter., com.zaxxer., com.mchange., com.mysql., org.mariadb., com.microsoft., com.azure., com.amazonaws.,
      software.amazon., com.mongodb., org.bson., org.postgresql., oracle., com.ibm., com.teradata., net.snowflake., com.clickhouse., com.datastax., org.neo4j.,
      redis.clients., org.redisson., com.rabbitmq., com.solacesystems., com.solace., com.splunk., org.conscrypt., org.bouncycastle., org.codehaus., org.joda.,
      org.threeten., org.slf4j., ch.qos.logback., org.json., org.yaml., org.xerial., com.github.luben., com.github.benmanes., com.opencsv., com.univocity., com.jcraft.,
      org.elasticsearch., co.elastic., org.opensearch., org.springframework., org.hibernate., org.jooq., org.eclipse., org.glassfish., org.tensorflow.,
      net.bytebuddy., okhttp3., okio., retrofit2., feign., com.squareup., akka., cats., freemarker.]
  - owner: sdk
    sdk: java
    match: [org.apache.beam., com.google.cloud.dataflow.]
  - owner: template
    sdk: java
    match: [com.google.cloud.teleport., com.google.cloud.dataflow.cdc., org.apache.beam.sdk.io.localcassandra.]
  - owner: user
    sdk: java
    match: [org.apache.beam.examples., com.google.cloud.dataflow.examples., org.openjdk.nashorn.internal.scripts., jdk.nashorn.internal.scripts.]

  - owner: runtime
    sdk: python
    match: [/lib/python, /lib64/python, '\lib\', '\Lib\', '"<frozen ', '"<unknown']
  - owner: package
    sdk: python
    match: [-packages/, '-packages\']
  - owner: library
    sdk: python
    match: [.pyx, .pxi, -packages/google/, -packages/grpc/, -packages/apitools/, -packages/dill/, -packages/cloudpickle/, -packages/pandas/, -packages/numpy/,
      -packages/pyarrow/, -packages/fastavro/, -packages/requests/, -packages/tensorflow, -packages/tfx/, -packages/tfx_bsl/, -packages/torch/, -packages/xarray,
      -packages/future/, -packages/beam_nuggets/, -packages/airflow/]
  - owner: sdk
    sdk: python
    match: [apache_beam/, 'apache_beam\', dataflow_worker/, apache_beam/coders/stream.pyx]
  - owner: user
    sdk: python
    match: [apache_beam/examples/]

  - owner: runtime
    sdk: go
    match: [/local/go/, /src/runtime/, /src/reflect/, /golang.org/toolchain@, /lib/go-1., /hostedtoolcache/go/]
  - owner: library
    sdk: go
    match: [/pkg/mod/, /vendor/]
  - owner: sdk
    sdk: go
    match: [apache/beam/, /sdks/go/pkg/beam/]

  - place: launch
    match: [apache_beam/pipeline.py, apache_beam/options/, ', in expand', ', in __ror__', beam.sdk.Pipeline., sdk.options., Runner.fromOptions, Runner.run, .expand(, .main(, .main (]
  - place: worker
    match: [runners/common.py, runners/worker/, dataflow_worker, fn.harness., dataflow.worker., runners.core., sdk.util.UserCodeException, runtime/harness/]
  - place: check
    match: [', in _validate_process', ', in _validate_bundle_method', ', in _validate_stateful_dofn', ', in validate_stateful_dofn', ', in _validate', ', in validate_pipeline_graph']
  - place: step
    match: [runners/common.py, transforms/core.py, $DoFnInvoker.]
