createTime: '2026-03-04T09:00:07.000000Z'
currentState: JOB_STATE_FAILED
currentStateTime: '2026-03-04T09:12:47.000000Z'
environment:
  serviceOptions:
  - enable_google_cloud_profiler
id: 2026-03-04_01_00_07-5217824782346326174
jobMetadata:
  sdkVersion:
    version: 2.61.0
    versionDisplayName: Apache Beam Python 3.11 SDK
location: europe-west1
name: payment-events
projectId: acme-data
type: JOB_TYPE_STREAMING
