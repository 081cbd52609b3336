createTime: '2026-03-04T09:00:07.000000Z'
currentState: JOB_STATE_FAILED
currentStateTime: '2026-03-04T09:12:47.000000Z'
environment:
  serviceOptions:
  - enable_google_cloud_profiler
  shuffleMode: VM_BASED
id: 2026-03-04_01_00_07-4463027700120549053
jobMetadata:
  sdkVersion:
    version: 2.61.0
    versionDisplayName: Apache Beam Python 3.11 SDK
location: europe-west1
name: voucher-sync
projectId: acme-data
type: JOB_TYPE_BATCH
