# Needs KEDA, the three images of deploy/Dockerfile, and the Secret `wardnote`. See docs/operations.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: wardnote
resources: [settings.yaml, servers.yaml, services.yaml, scaling.yaml, network.yaml]
images:
  - {name: wardnote-light, newName: registry.example.org/wardnote-light, newTag: 0.1.0}
  - {name: wardnote-models, newName: registry.example.org/wardnote-models, newTag: 0.1.0}
  - {name: wardnote-minio, newName: registry.example.org/wardnote-minio, newTag: 0.1.0}
