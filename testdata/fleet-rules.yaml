# A team's additions to the built-in rules, for the jobs in testdata/fleet.
version: 1
rules:
  - {id: family/bad-record, extend: true, owner: web-analytics, runbook: 'https://wiki.example.com/runbooks/bad-clicks'}
  - {id: iam/storage, extend: true, owner: cloud-platform}
