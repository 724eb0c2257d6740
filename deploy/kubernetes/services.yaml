# The seven services. KEDA sets the number of workers, so those Deployments have no `replicas`.
apiVersion: v1
kind: List
items:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: ingestion}
    spec:
      selector: {matchLabels: {app: ingestion}}
      template:
        metadata: {labels: {app: ingestion, part: service}}
        spec: &pod
          automountServiceAccountToken: false
          enableServiceLinks: false
          terminationGracePeriodSeconds: 960 # above deadline_seconds
          securityContext:
            {runAsNonRoot: true, runAsUser: 10001, fsGroup: 10001, seccompProfile: {type: RuntimeDefault}}
          containers:
            - &container
              name: wardnote
              image: wardnote-light
              args: [worker, ingestion]
              envFrom: [configMapRef: {name: wardnote}]
              env:
                - {name: REDIS_PASSWORD, valueFrom: {secretKeyRef: {name: wardnote, key: REDIS_PASSWORD}}}
                - {name: WARDNOTE_REDIS_URL, value: "redis://:$(REDIS_PASSWORD)@redis:6379/0"}
                - {name: WARDNOTE_S3_SECRET_KEY, valueFrom: {secretKeyRef: {name: wardnote, key: MINIO_ROOT_PASSWORD}}}
                - {name: WARDNOTE_EVENT_TOKEN, valueFrom: {secretKeyRef: {name: wardnote, key: WARDNOTE_EVENT_TOKEN}}}
                - name: WARDNOTE_METRICS_TOKEN
                  valueFrom: {secretKeyRef: {name: wardnote, key: WARDNOTE_METRICS_TOKEN}}
                - name: WARDNOTE_WEBHOOK_SECRET
                  valueFrom: {secretKeyRef: {name: wardnote, key: WARDNOTE_WEBHOOK_SECRET}}
              startupProbe: {httpGet: {path: /healthz, port: 8081}, periodSeconds: 5, failureThreshold: 60}
              livenessProbe: {httpGet: {path: /healthz, port: 8081}, timeoutSeconds: 10, failureThreshold: 12}
              readinessProbe: {httpGet: {path: /readyz, port: 8081}, timeoutSeconds: 10}
              resources: {requests: {cpu: 250m, memory: 1Gi}, limits: {memory: 4Gi}}
              securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}

  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: span-tagging}
    spec:
      selector: {matchLabels: {app: span-tagging}}
      template:
        metadata: {labels: {app: span-tagging, part: service}}
        spec:
          <<: *pod
          volumes: [{name: models, persistentVolumeClaim: {claimName: models}}]
          containers:
            - <<: *container
              args: [worker, span-tagging]
              image: wardnote-models
              volumeMounts: [{name: models, mountPath: /cache}]

  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: source-document}
    spec:
      selector: {matchLabels: {app: source-document}}
      template:
        metadata: {labels: {app: source-document, part: service}}
        spec:
          <<: *pod
          containers:
            - <<: *container
              args: [worker, source-document]

  # Without GPUs, take out nodeSelector, tolerations and nvidia.com/gpu.
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: generation}
    spec:
      selector: {matchLabels: {app: generation}}
      template:
        metadata: {labels: {app: generation, part: service}}
        spec:
          <<: *pod
          volumes: [{name: models, persistentVolumeClaim: {claimName: models}}]
          nodeSelector: {nvidia.com/gpu.present: "true"}
          tolerations: [{key: nvidia.com/gpu, operator: Exists, effect: NoSchedule}]
          containers:
            - <<: *container
              args: [worker, generation]
              image: wardnote-models
              volumeMounts: [{name: models, mountPath: /cache}]
              resources: {requests: {cpu: "2", memory: 8Gi}, limits: {memory: 16Gi, nvidia.com/gpu: 1}}

  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: scoring}
    spec:
      selector: {matchLabels: {app: scoring}}
      template:
        metadata: {labels: {app: scoring, part: service}}
        spec:
          <<: *pod
          volumes: [{name: models, persistentVolumeClaim: {claimName: models}}]
          containers:
            - <<: *container
              args: [worker, scoring]
              image: wardnote-models
              volumeMounts: [{name: models, mountPath: /cache}]
              resources: {requests: {cpu: "1", memory: 2Gi}, limits: {memory: 6Gi}}  # converting the judge takes 4 GB, once

  # One replica, on SQLite. More need PostgreSQL: see database_url.
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: review}
    spec:
      replicas: 1
      strategy: {type: Recreate}
      selector: {matchLabels: {app: review}}
      template:
        metadata: {labels: {app: review, part: service}}
        spec:
          <<: *pod
          volumes: [{name: data, persistentVolumeClaim: {claimName: review}}]
          containers:
            - <<: *container
              args: [worker, review]
              readinessProbe: {httpGet: {path: /readyz, port: 8080}, timeoutSeconds: 10}
              volumeMounts: [{name: data, mountPath: /data}]

  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: mllp}
    spec:
      replicas: 1
      selector: {matchLabels: {app: mllp}}
      template:
        metadata: {labels: {app: mllp, part: service}}
        spec:
          <<: *pod
          containers:
            - <<: *container
              args: [worker, mllp]

  - apiVersion: v1
    kind: Service
    metadata: {name: review}
    spec: {selector: {app: review}, ports: [{name: http, port: 8080}]}

  # Events go on being accepted here while review restarts.
  - apiVersion: v1
    kind: Service
    metadata: {name: events}
    spec: {selector: {app: ingestion}, ports: [{name: http, port: 8080, targetPort: 8081}]}

  - apiVersion: v1
    kind: Service
    metadata: {name: mllp}
    spec: {selector: {app: mllp}, ports: [{name: mllp, port: 2575}]}

  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: review}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 20Gi}}}

  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: models}
    spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 50Gi}}}
