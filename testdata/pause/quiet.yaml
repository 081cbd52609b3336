createTime: '2026-03-04T09:00:07.000000Z'
currentState: JOB_STATE_PAUSED
currentStateTime: '2026-03-04T09:15:00.000000Z'
environment:
  serviceOptions:
  - pause_on_failure=pause_duration:1d
id: 2026-03-04_01_00_07-7723409947605312015
jobMetadata:
  sdkVersion:
    version: 2.61.0
    versionDisplayName: Apache Beam Python 3.11 SDK
location: europe-west1
name: archive-backfill
projectId: acme-data
type: JOB_TYPE_BATCH
