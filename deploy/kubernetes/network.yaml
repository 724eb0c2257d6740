# Only the services reach the servers, and KEDA reaches Redis. Add your sender here if it writes to the event stream.
apiVersion: v1
kind: List
items:
  - apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata: {name: redis}
    spec:
      podSelector: {matchLabels: {app: redis}}
      ingress:
        - from:
            - podSelector: {matchLabels: {part: service}}
            - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: keda}}

  - apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata: {name: minio}
    spec:
      podSelector: {matchLabels: {app: minio}}
      ingress:
        - from: [podSelector: {matchLabels: {part: service}}]
