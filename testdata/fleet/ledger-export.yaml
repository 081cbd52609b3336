createTime: '2026-03-04T06:30:11.000000Z'
currentState: JOB_STATE_PAUSED
currentStateTime: '2026-03-04T07:15:00.000000Z'
environment:
  serviceOptions:
  - pause_on_failure=pause_duration:1d
id: 2026-03-03_22_30_11-5568201937740163925
jobMetadata:
  sdkVersion:
    version: 2.61.0
    versionDisplayName: Apache Beam Python 3.11 SDK
location: europe-west1
name: ledger-export
projectId: acme-data
type: JOB_TYPE_BATCH
