# Scrapes a fleet. Each device has its own token, so each has its own job.
global:
  scrape_interval: 5s
  evaluation_interval: 5s

rule_files:
  - alerts.yml

scrape_configs:
  - job_name: weedsight-left
    authorization:
      credentials_file: tokens/left # holds what 'edge-agent token' prints on that device
    static_configs:
      - targets: ["sprayer-left.local:8000"]

  - job_name: weedsight-right
    authorization:
      credentials_file: tokens/right
    static_configs:
      - targets: ["sprayer-right.local:8000"]
