groups:
  - name: weedsight
    rules:
      - alert: AgentUnreachable
        expr: up{job=~"weedsight.*"} == 0
        for: 30s
        labels: { severity: critical }
        annotations: { summary: "{{ $labels.instance }} does not answer" }

      - alert: AgentUnhealthy
        expr: weedsight_healthy == 0
        for: 15s
        labels: { severity: critical }
        annotations: { summary: "{{ $labels.instance }} has no working model or camera; /health says why" }

      # The second part catches a camera that fails often, but never for long.
      - alert: CameraFailing
        expr: |
          weedsight_camera_healthy == 0
            or rate(weedsight_camera_failed_total[1m]) / rate(weedsight_camera_frames_total[1m]) > 0.05
        for: 15s
        labels: { severity: critical }
        annotations: { summary: "Camera {{ $labels.camera }} on {{ $labels.instance }} keeps failing; /stats says why" }

      - alert: FramesUnanswered
        expr: |
          sum by (instance) (rate(weedsight_requests_total{outcome!="ok"}[1m]))
            / sum by (instance) (rate(weedsight_requests_total[1m])) > 0.01
        for: 30s
        labels: { severity: critical }
        annotations: { summary: "{{ $labels.instance }} gives errors for over 1% of frames" }

      - alert: ModelRestarted
        expr: increase(weedsight_model_restarts_total[10m]) > 0
        labels: { severity: warning }
        annotations: { summary: "The model on {{ $labels.instance }} crashed or hung" }

      # Set the limit from your rig and speed: see "Top speed" in docs/bench.md.
      - alert: SlowAnswers
        expr: histogram_quantile(0.99, rate(weedsight_latency_seconds_bucket{stage="total"}[1m])) > 0.15
        for: 1m
        labels: { severity: warning }
        annotations: { summary: "p99 on {{ $labels.instance }} is over 150 ms" }

      - alert: Throttled
        # An Orin's power spikes come with ordinary load, so they are left out.
        expr: |
          weedsight_throttled == 1
            or increase(weedsight_over_current_events_total{cause="average_power"}[1m]) > 0
        for: 15s
        labels: { severity: warning }
        annotations: { summary: "{{ $labels.instance }} is throttled" }

      - alert: UnderVoltage
        expr: |
          weedsight_under_voltage == 1
            or increase(weedsight_over_current_events_total{cause="under_voltage"}[1m]) > 0
        labels: { severity: critical }
        annotations: { summary: "The supply of {{ $labels.instance }} is too weak" }

      - alert: Hot
        expr: weedsight_temperature_celsius >= 80
        for: 1m
        labels: { severity: warning }
        annotations: { summary: "{{ $labels.instance }} is at or above 80 °C" }
