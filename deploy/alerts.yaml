# Prometheus rules. Scrape /metrics of one service, as the job `wardnote`: every service reports the same figures.
groups:
  - name: wardnote
    rules:
      - alert: WardnoteDown
        expr: up{job="wardnote"} == 0
        for: 2m
        annotations: {summary: The service or Redis does not answer.}
      - alert: WardnoteNoWorker
        expr: wardnote_workers == 0
        for: 5m
        annotations: {summary: "{{ $labels.service }} has no worker."}
      - alert: WardnoteDischargeWaiting
        expr: wardnote_oldest_live_seconds > 600
        annotations: {summary: A discharge has been at one service for ten minutes. See `wardnote status`.}
      - alert: WardnoteEventsUnread
        expr: wardnote_events_unread > 0
        for: 5m
        annotations: {summary: The event stream is not being emptied. Check the object store.}
      - alert: WardnoteJobsFailed
        expr: wardnote_jobs{state="failed"} > 0
        annotations: {summary: "Jobs have failed at {{ $labels.service }}. See `wardnote status`."}
      - alert: WardnoteJobsRetrying
        expr: wardnote_jobs{state="waiting"} > 0
        for: 10m
        annotations: {summary: "{{ $labels.service }} keeps waiting for a server."}
      - alert: WardnoteEventsSetAside
        expr: wardnote_events_set_aside > 0
        annotations: {summary: A sender writes entries that are no events. See `wardnote status`.}
