createTime: '2026-03-04T03:12:40.000000Z'
currentState: JOB_STATE_RUNNING
currentStateTime: '2026-03-04T03:12:58.000000Z'
id: 2026-03-03_19_12_40-7741920658813304276
jobMetadata:
  sdkVersion:
    version: 2.61.0
    versionDisplayName: Apache Beam SDK for Java
location: europe-west1
name: click-events
projectId: acme-data
type: JOB_TYPE_STREAMING
