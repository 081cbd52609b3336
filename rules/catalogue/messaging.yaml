# Pub/Sub and Kafka. Pub/Sub's access denials are in iam.yaml, and its quotas in quota.yaml.
version: 1
rules:
  - id: pubsub/not-found
    role: cause
    category: config
    action: fix-environment
    title: A Pub/Sub topic or subscription does not exist
    any_level: true
    keywords:
      - 'Unable to find subscription'
      - 'Unable to find topic'
      - 'Resource not found (resource='
      - 'Subscription does not exist'
      - 'NOT_FOUND: Topic not found'
      - 'subscription has been detached'
    extract: ['\(resource=(?P<resource>[^)\s]+)\)']
    explains: ['iam/pubsub-get']
    fixes:
      - text: Create {resource}, or correct its name or project.
        if: resource
      - text: List what exists; a subscription that is left idle expires after 31 days by default.
        command: gcloud pubsub subscriptions list --project={project} --format='table(name,topic)'
    link: https://docs.cloud.google.com/dataflow/docs/concepts/streaming-with-cloud-pubsub
    wording: seen
    examples:
      - text: 'NOT_FOUND: Resource not found (resource=acme-orders-sub).'
        values: {resource: 'acme-orders-sub'}

  - id: pubsub/bad-name
    role: cause
    category: config
    action: fix-pipeline
    title: A Pub/Sub topic or subscription name is malformed
    keywords:
      - 'Pubsub subscription is not in projects/'
      - 'Pubsub topic is not in projects/'
      - 'PubSub subscription must be in the form'
      - 'PubSub topic must be in the form'
      - 'Invalid resource name given (name='
      - 'Illegal Pubsub object name specified'
      - 'Pubsub object name is shorter than'
      - 'Pubsub object name cannot start with goog'
      - 'Invalid PubSub project name'
      - 'PubSub source descriptor must be in the form'
      - 'Only one of topic and subscription may be specified'
      - 'One of topic or subscription may be specified'
      - 'Either a topic or subscription must be provided'
      - 'Only one of topic or subscription should be provided'
      - "Can't set both the topic and the subscription"
      - 'Invalid [topics] name'
      - 'Invalid [subscriptions] name'
    fixes:
      - text: 'Give exactly one full path: projects/PROJECT/topics/NAME or projects/PROJECT/subscriptions/NAME.'
    link: https://docs.cloud.google.com/dataflow/docs/concepts/streaming-with-cloud-pubsub
    wording: seen
    examples:
      - 'java.lang.IllegalArgumentException: Pubsub subscription is not in projects/<project_id>/subscriptions/<subscription_name> format: acme-orders-sub'

  - id: pubsub/reserved-attribute
    role: cause
    category: data
    action: fix-pipeline
    title: A message carries an attribute that Pub/Sub reserves
    keywords:
      - 'googclient_deliveryattempt'
      - 'The request contains an attribute key that is not valid'
      - 'Attribute keys must be non-empty and must not begin with'
    with: ['not valid', 'invalid', 'must not begin', 'reserved']
    fixes:
      - text: Remove attributes whose names start with "goog" before you publish a message that was read from Pub/Sub.
    link: https://docs.cloud.google.com/dataflow/docs/guides/common-errors
    wording: seen
    examples:
      - 'INVALID_ARGUMENT: The request contains an attribute key that is not valid (key=googclient_deliveryattempt).'
    counter_examples:
      - text: 'Received attributes {googclient_deliveryattempt=2}'
        why: reading it is harmless

  - id: pubsub/too-large
    role: cause
    category: data
    action: fix-pipeline
    title: A message is over one of Pub/Sub's size limits
    any_level: true
    keywords:
      - 'rejecting message over'
      - 'Pubsub message data field of length'
      - 'Pubsub message of length'
      - 'Pubsub message attribute…exceeds the maximum'
      - 'Pubsub message contains…attributes which exceeds'
      - 'Serialized pubsub message exceeds the publish request limit'
      - 'A pubsub message…must not exceed'
      - 'A pubsub message must not have more than'
      - 'The value for request_size is too large'
      - 'The value for message_count is too large'
      - 'The value for attribute…is too large'
      - 'MessageTooLargeError'
      - 'SizeLimitExceededException: Pubsub'
    fixes:
      - text: Put large payloads in Cloud Storage and publish their path, or send them to a dead-letter output. A message may be 10 MB (7 MB without Streaming Engine), with 100 attributes; an attribute's key may be 256 bytes, and its value or an ordering key 1,024.
      - text: This may be Beam's issue 27000, which refuses batch writes of over 100 bytes. Upgrade Beam.
        sdk: java
        from: '2.48'
        fixed: '2.49'
        unless: streaming
        if: sdk_version
    link: https://cloud.google.com/pubsub/quotas
    wording: seen
    examples:
      - 'ValueError: Serialized pubsub message exceeds the publish request limit of 10MB'
      - 'ValueError: A pubsub message data field must not exceed 10MB'
      - 'ValueError: A pubsub message must not have more than 100 attributes.'
      - 'ValueError: A pubsub message attribute key must not exceed 256 bytes.'
      - 'ValueError: A pubsub message attribute value must not exceed 1024 bytes'
      - 'ValueError: A pubsub message ordering key must not exceed 1024 bytes.'
      - 'Pubsub message data field of length 12582912 exceeds maximum of 10485760 bytes.'

  - id: pubsub/bad-message
    role: cause
    category: data
    action: fix-pipeline
    title: Pub/Sub refused the content of a message
    keywords:
      - 'One or more messages in the publish request is empty'
      - 'must contain either non-empty data, or at least one attribute'
      - 'Message failed schema validation'
      - 'INVALID_JSON_AVRO_MESSAGE'
      - 'INVALID_BINARY_AVRO_MESSAGE'
      - 'INVALID_BINARY_PROTO_MESSAGE'
      - 'INVALID_JSON_PROTO_MESSAGE'
    fixes:
      - text: Filter out empty messages, and encode the rest in the topic's schema and encoding.
        command: gcloud pubsub topics describe {topic}
    link: https://cloud.google.com/pubsub/docs/publisher
    wording: recalled
    examples:
      - 'INVALID_ARGUMENT: Invalid data in message: Message failed schema validation.'

  - id: pubsub/timestamp-attribute
    role: cause
    category: data
    action: fix-pipeline
    title: A message lacks a usable time stamp attribute
    keywords:
      - 'PubSub message is missing a value for timestamp'
      - 'Cannot interpret value of attribute…as timestamp'
      - 'Cannot interpret value of label…as timestamp'
      - 'PubSub message is missing a timestamp in'
    fixes:
      - text: Have every publisher set the attribute, as RFC 3339 or milliseconds since 1970, or remove the time stamp attribute from the read.
    link: https://docs.cloud.google.com/dataflow/docs/concepts/streaming-with-cloud-pubsub
    wording: seen
    examples:
      - 'java.lang.IllegalArgumentException: PubSub message is missing a value for timestamp attribute event_time'

  - id: pubsub/not-bytes
    role: cause
    category: code
    action: fix-pipeline
    title: Pub/Sub was given something other than bytes
    keywords:
      - 'Data being published to Pub/Sub must be sent as a bytestring'
      - 'All attributes being published to Pub/Sub must be sent as text strings'
      - 'Unexpected element. Type:…(expected: PubsubMessage)'
    fixes:
      - text: Encode each element first, as in json.dumps(row).encode("utf-8"). With with_attributes=True, emit PubsubMessage objects whose attributes are strings.
    link: https://docs.cloud.google.com/dataflow/docs/concepts/streaming-with-cloud-pubsub
    wording: seen
    examples:
      - 'TypeError: Data being published to Pub/Sub must be sent as a bytestring.'

  - id: kafka/unreachable
    role: cause
    category: network
    action: fix-environment
    title: The Kafka brokers cannot be reached
    keywords:
      - 'Timeout while initializing partition'
      - 'Timeout expired while fetching topic metadata'
      - 'before the position for partition'
      - 'before the last committed offset for partition'
      - 'Failed to get offsets by times in'
      - 'Timed out waiting for a node assignment'
      - 'Failed to update metadata after'
      - 'No resolvable bootstrap urls given'
      - 'NoBrokersAvailable'
      - 'Local: Broker transport failure'
      - 'Local: All broker connections are down'
      - 'kafka: client has run out of available brokers'
      - 'record(s) for…ms has passed since batch creation'
    explains: ['kafka/broker-down']
    fixes:
      - text: Workers must reach every broker at the address in its advertised.listeners, not only the bootstrap server. Check routes, firewall rules and DNS from the job's subnet; the launcher may need them too.
      - text: 'If the network is open, check that security.protocol matches the listener: a mismatch also shows as a timeout.'
    link: https://docs.cloud.google.com/dataflow/docs/guides/read-from-kafka
    wording: seen
    examples:
      - 'org.apache.kafka.common.errors.TimeoutException: Timeout expired while fetching topic metadata'

  - id: kafka/broker-down
    role: cause
    category: network
    action: fix-environment
    title: A Kafka broker is not accepting connections
    layer: fallback
    any_level: true
    keywords: ['Broker may not be available', 'Node may not be available']
    fixes:
      - text: One such warning is normal while a broker restarts. If they go on, check that the workers can reach the address in the message, which comes from the broker's advertised.listeners.
    link: https://docs.cloud.google.com/dataflow/docs/guides/read-from-kafka
    wording: recalled
    examples:
      - '[Consumer clientId=acme-1] Connection to node 2 (kafka-2.acme.internal/10.4.0.12:9092) could not be established. Broker may not be available.'

  - id: kafka/no-topic
    role: cause
    category: config
    action: fix-environment
    title: A Kafka topic does not exist
    keywords:
      - 'Could not find any partitions'
      - 'UnknownTopicOrPartitionException'
      - 'UNKNOWN_TOPIC_OR_PART'
      - 'This server does not host this topic-partition'
      - 'InvalidTopicException'
    fixes:
      - text: Check the topic's name and the cluster, and create the topic if it is missing.
        command: kafka-topics.sh --bootstrap-server BROKER --list
    link: https://docs.cloud.google.com/dataflow/docs/guides/read-from-kafka
    wording: seen
    examples:
      - 'java.lang.IllegalStateException: Could not find any partitions info. Please check Kafka configuration and make sure that provided topics exist.'

  - id: kafka/no-metadata
    role: cause
    category: config
    action: investigate
    title: Kafka gave no details of a topic in time
    layer: fallback
    keywords: ['not present in metadata after']
    extract: ['Topic (?P<kafka_topic>\S+) not present']
    fixes:
      - text: Check that the topic {kafka_topic} exists. If it does, the workers cannot reach the brokers, or security.protocol does not match the listener.
    link: https://docs.cloud.google.com/dataflow/docs/guides/read-from-kafka
    wording: recalled
    examples:
      - text: 'Topic acme-orders not present in metadata after 60000 ms.'
        values: {kafka_topic: 'acme-orders'}

  - id: kafka/auth
    role: cause
    category: permission
    action: fix-environment
    title: Kafka refused the login or the access
    keywords:
      - 'SaslAuthenticationException'
      - 'TopicAuthorizationException'
      - 'GroupAuthorizationException'
      - 'ClusterAuthorizationException'
      - 'TransactionalIdAuthorizationException'
      - 'Not authorized to access topics'
      - 'Not authorized to access group'
      - 'TOPIC_AUTHORIZATION_FAILED'
      - 'GROUP_AUTHORIZATION_FAILED'
      - 'SASL authentication failed'
      - 'failed authentication due to: Authentication failed'
      - 'Authentication failed during authentication due to invalid credentials'
    explains: ['kafka/unreachable']
    fixes:
      - text: Check the user and secret in sasl.jaas.config, and that its ACLs allow the topic and the consumer group. client.properties holds an administrator's login.
        command: kafka-acls.sh --bootstrap-server BROKER --command-config client.properties --list
      - text: For Google's Managed Service for Apache Kafka, give the worker's account roles/managedkafka.client.
    link: https://kafka.apache.org/documentation/
    wording: recalled
    examples:
      - 'org.apache.kafka.common.errors.TopicAuthorizationException: Not authorized to access topics: [acme-orders]'

  - id: kafka/client-settings
    role: cause
    category: config
    action: fix-pipeline
    title: The Kafka client's settings are not valid
    keywords:
      - 'kafka.common.config.ConfigException'
      - "Could not find a 'KafkaClient' entry in the JAAS configuration"
      - 'No serviceName defined in either JAAS or Kafka config'
      - 'Failed to load SSL keystore'
      - 'UnsupportedSaslMechanismException'
      - 'IllegalSaslStateException'
      - 'Invalid url in bootstrap.servers'
      - 'JAAS config entry not terminated by semi-colon'
      - 'InvalidGroupIdException'
      - 'commitOffsetsInFinalize() is enabled, but group.id'
      - 'NoOffsetForPartitionException'
    unless: ['No resolvable bootstrap urls']
    fixes:
      - text: Correct the property that the message names.
      - text: "Key stores and JAAS files must be on each worker's own disk: copy them there in a consumer factory or a JvmInitializer, or put them in the image."
    link: https://kafka.apache.org/documentation/
    wording: seen
    examples:
      - 'org.apache.kafka.common.KafkaException: Failed to load SSL keystore /secrets/acme.jks of type JKS'

  - id: kafka/client-failed
    role: symptom
    category: config
    action: investigate
    title: The Kafka client could not be created or stopped working
    keywords:
      - 'Failed to construct kafka consumer'
      - 'Failed to construct kafka producer'
      - 'Exception while reading from Kafka'
      - 'KafkaWriter : failed to send'
    fixes:
      - text: 'Read the last "Caused by" of this error: it names the setting, the file or the broker.'
    link: https://docs.cloud.google.com/dataflow/docs/guides/read-from-kafka
    wording: seen
    examples:
      - 'Failed to construct kafka consumer'

  - id: kafka/offset-gone
    role: cause
    category: data
    action: fix-pipeline
    title: Kafka no longer has the offset that the job wants
    keywords:
      - 'consumer.OffsetOutOfRangeException'
      - 'Offsets out of range with no configured reset policy'
      - 'kafka.common.errors.OffsetOutOfRangeException'
    fixes:
      - text: The records have expired, or the topic was created anew. Set auto.offset.reset and start the job afresh, and keep the topic's retention longer than any backlog.
    link: https://kafka.apache.org/documentation/
    wording: recalled
    examples:
      - 'org.apache.kafka.clients.consumer.OffsetOutOfRangeException: Offsets out of range with no configured reset policy for partitions: {acme-orders-3=1200}'

  - id: kafka/too-large
    role: cause
    category: data
    action: fix-pipeline
    title: A record is too large for Kafka
    keywords:
      - 'RecordTooLargeException'
      - 'RecordBatchTooLargeException'
      - 'MSG_SIZE_TOO_LARGE'
      - 'MessageSizeTooLargeError'
    fixes:
      - text: Raise max.request.size on the producer and max.message.bytes on the topic, or compress or split the record.
    link: https://kafka.apache.org/documentation/
    wording: recalled
    examples:
      - 'org.apache.kafka.common.errors.RecordTooLargeException: The message is 2097152 bytes when serialized which is larger than 1048576'

  - id: kafka/bad-record
    role: cause
    category: data
    action: fix-pipeline
    title: A Kafka record cannot be deserialised
    keywords:
      - 'Unknown magic byte'
      - 'Error deserializing key/value for partition'
      - 'Error deserializing Avro message for id'
      - 'RecordDeserializationException'
      - 'Size of data received by…Deserializer is not'
      - 'CorruptRecordException'
    fixes:
      - text: Use the deserialiser that matches the producer; "Unknown magic byte" means that the record was not written through a schema registry.
      - text: To get past bad records, read bytes and decode them in a DoFn with a dead-letter output.
        unless: template
      - text: Check messageFormat and the schema. To keep bad records and go on, set useBigQueryDLQ=true and outputDeadletterTable.
        if: template
    link: https://docs.cloud.google.com/dataflow/docs/guides/read-from-kafka
    wording: recalled
    examples:
      - 'org.apache.kafka.common.errors.SerializationException: Unknown magic byte!'

  - id: kafka/schema-registry
    role: cause
    category: config
    action: fix-environment
    title: The schema registry lacks or refuses a schema
    keywords:
      - 'error code: 40401'
      - 'error code: 40402'
      - 'error code: 40403'
      - 'Schema being registered is incompatible with an earlier schema'
    explains: ['kafka/bad-record']
    fixes:
      - text: Check the registry's URL and the subject (normally TOPIC-value), and register a compatible schema.
    link: https://docs.confluent.io/platform/current/schema-registry/index.html
    wording: recalled
    examples:
      - "io.confluent.kafka.schemaregistry.client.rest.exceptions.RestClientException: Subject 'acme-orders-value' not found.; error code: 40401"
