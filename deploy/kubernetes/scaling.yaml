# One more worker for each `listLength` queued jobs. KEDA's Redis scaler counts sorted sets as well as lists.
apiVersion: v1
kind: List
items:
  - apiVersion: keda.sh/v1alpha1
    kind: TriggerAuthentication
    metadata: {name: redis}
    spec:
      secretTargetRef: [{parameter: password, name: wardnote, key: REDIS_PASSWORD}]

  - apiVersion: keda.sh/v1alpha1
    kind: ScaledObject
    metadata: {name: ingestion}
    spec:
      scaleTargetRef: {name: ingestion}
      minReplicaCount: 1
      maxReplicaCount: 2
      triggers:
        - type: redis
          authenticationRef: {name: redis}
          metadata: {address: "redis.wardnote:6379", listName: "wardnote:queued:ingestion", listLength: "50"}

  - apiVersion: keda.sh/v1alpha1
    kind: ScaledObject
    metadata: {name: span-tagging}
    spec:
      scaleTargetRef: {name: span-tagging}
      minReplicaCount: 1
      maxReplicaCount: 4
      triggers:
        - type: redis
          authenticationRef: {name: redis}
          metadata: {address: "redis.wardnote:6379", listName: "wardnote:queued:span-tagging", listLength: "50"}

  - apiVersion: keda.sh/v1alpha1
    kind: ScaledObject
    metadata: {name: source-document}
    spec:
      scaleTargetRef: {name: source-document}
      minReplicaCount: 1
      maxReplicaCount: 4
      triggers:
        - type: redis
          authenticationRef: {name: redis}
          metadata: {address: "redis.wardnote:6379", listName: "wardnote:queued:source-document", listLength: "200"}

  - apiVersion: keda.sh/v1alpha1
    kind: ScaledObject
    metadata: {name: generation}
    spec:
      scaleTargetRef: {name: generation}
      minReplicaCount: 1
      maxReplicaCount: 8
      triggers:
        - type: redis
          authenticationRef: {name: redis}
          metadata: {address: "redis.wardnote:6379", listName: "wardnote:queued:generation", listLength: "8"}

  - apiVersion: keda.sh/v1alpha1
    kind: ScaledObject
    metadata: {name: scoring}
    spec:
      scaleTargetRef: {name: scoring}
      minReplicaCount: 1
      maxReplicaCount: 4
      triggers:
        - type: redis
          authenticationRef: {name: redis}
          metadata: {address: "redis.wardnote:6379", listName: "wardnote:queued:scoring", listLength: "50"}
