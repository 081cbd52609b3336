# Pipeline options whose names differ between SDKs by more than case.
version: 1
options:
  element_processing_timeout_minutes: {go: --element_processing_timeout}
  hot_key_logging_enabled: {python: --enable_hot_key_logging}
  no_use_public_ips: {java: --usePublicIps=false}
  service_account_email: {java: --serviceAccount}
  worker_disk_type: {go: --disk_type}
