rule_files: [../deploy/alerts.yml]
evaluation_interval: 5s

tests:
  - interval: 5s
    input_series:
      - { series: 'weedsight_requests_total{instance="left", outcome="ok"}', values: 0+100x60 }
      - { series: 'weedsight_requests_total{instance="left", outcome="failed"}', values: 0+5x60 }
      - { series: 'weedsight_requests_total{instance="right", outcome="ok"}', values: 0+100x60 }
      - { series: 'weedsight_requests_total{instance="right", outcome="failed"}', values: 0+0x60 }
      - { series: 'weedsight_throttled{instance="left"}', values: 0+0x60 }
      - { series: 'weedsight_over_current_events_total{instance="left", cause="power_spike"}', values: 0+140x60 }
      - { series: 'weedsight_over_current_events_total{instance="left", cause="under_voltage"}', values: 0+1x60 }
      - { series: 'weedsight_over_current_events_total{instance="right", cause="average_power"}', values: 0+1x60 }
      - { series: 'weedsight_over_current_events_total{instance="right", cause="under_voltage"}', values: 7+0x60 }
      - { series: 'weedsight_camera_healthy{instance="left", camera="covered"}', values: 1+0x10 0+0x50 }
      - { series: 'weedsight_camera_healthy{instance="left", camera="flickering"}', values: 1+0x60 }
      - { series: 'weedsight_camera_frames_total{instance="left", camera="flickering"}', values: 0+100x60 }
      - { series: 'weedsight_camera_failed_total{instance="left", camera="flickering"}', values: 0+20x60 }
      - { series: 'weedsight_camera_healthy{instance="left", camera="good"}', values: 1+0x60 }
      - { series: 'weedsight_camera_frames_total{instance="left", camera="good"}', values: 0+100x60 }
      - { series: 'weedsight_camera_failed_total{instance="left", camera="good"}', values: 0+1x60 }
    alert_rule_test:
      - eval_time: 3m
        alertname: CameraFailing
        exp_alerts:
          - exp_labels: { instance: left, camera: covered, severity: critical }
            exp_annotations: { summary: Camera covered on left keeps failing; /stats says why }
          - exp_labels: { instance: left, camera: flickering, severity: critical }
            exp_annotations: { summary: Camera flickering on left keeps failing; /stats says why }
      - eval_time: 3m
        alertname: FramesUnanswered
        exp_alerts:
          - exp_labels: { instance: left, severity: critical }
            exp_annotations: { summary: left gives errors for over 1% of frames }
      - eval_time: 3m
        alertname: Throttled
        exp_alerts:
          - exp_labels: { instance: right, cause: average_power, severity: warning }
            exp_annotations: { summary: right is throttled }
      - eval_time: 3m
        alertname: UnderVoltage
        exp_alerts:
          - exp_labels: { instance: left, cause: under_voltage, severity: critical }
            exp_annotations: { summary: The supply of left is too weak }
