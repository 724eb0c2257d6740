# One Redis and one MinIO. To use managed ones, leave this file out and change the two addresses.
apiVersion: v1
kind: List
items:
  - apiVersion: v1
    kind: Service
    metadata: {name: redis}
    spec: {selector: {app: redis}, ports: [{port: 6379}]}

  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: redis}
    spec:
      serviceName: redis
      selector: {matchLabels: {app: redis}}
      template:
        metadata: {labels: {app: redis}}
        spec:
          <<: &pod
            automountServiceAccountToken: false
            enableServiceLinks: false
            securityContext:
              {runAsNonRoot: true, runAsUser: 10001, fsGroup: 10001, seccompProfile: {type: RuntimeDefault}}
          containers:
            - name: redis
              image: redis:8
              command: [sh, -c]
              args:
                - |
                  exec redis-server - <<END
                  requirepass $REDIS_PASSWORD
                  dir /data
                  appendonly yes
                  appendfsync always
                  save ""
                  maxmemory-policy noeviction
                  END
              env:
                - {name: REDIS_PASSWORD, valueFrom: {secretKeyRef: {name: wardnote, key: REDIS_PASSWORD}}}
              readinessProbe:
                exec: {command: [sh, -c, 'REDISCLI_AUTH="$REDIS_PASSWORD" redis-cli ping | grep -q PONG']}
              resources: {requests: {cpu: 100m, memory: 512Mi}}
              securityContext: &container {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}
              volumeMounts: [{name: data, mountPath: /data}]
      volumeClaimTemplates:
        - metadata: {name: data}
          spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}

  - apiVersion: v1
    kind: Service
    metadata: {name: minio}
    spec: {selector: {app: minio}, ports: [{port: 9000}]}

  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: minio}
    spec:
      serviceName: minio
      selector: {matchLabels: {app: minio}}
      template:
        metadata: {labels: {app: minio}}
        spec:
          <<: *pod
          containers:
            - name: minio
              image: wardnote-minio
              args: [server, --quiet, --address, ":9000", /data]
              env:
                - {name: MINIO_ROOT_USER, value: wardnote}
                - {name: MINIO_ROOT_PASSWORD, valueFrom: {secretKeyRef: {name: wardnote, key: MINIO_ROOT_PASSWORD}}}
                - {name: MINIO_KMS_SECRET_KEY, valueFrom: {secretKeyRef: {name: wardnote, key: MINIO_KMS_SECRET_KEY}}}
                - {name: MINIO_KMS_AUTO_ENCRYPTION, value: "on"}
                - {name: MINIO_BROWSER, value: "off"}
                - {name: MINIO_UPDATE, value: "off"}
                - {name: MINIO_CALLHOME_ENABLE, value: "off"}
              readinessProbe: {httpGet: {path: /minio/health/cluster, port: 9000}}
              resources: {requests: {cpu: 250m, memory: 1Gi}}
              securityContext: *container
              volumeMounts: [{name: data, mountPath: /data}]
      volumeClaimTemplates:
        - metadata: {name: data}
          spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 200Gi}}}
