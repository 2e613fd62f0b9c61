# Needs a Secret named earthshade, and an image that you have pushed. See docs/deployment.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - web.yaml
  - worker.yaml
  - catalog-sync.yaml
images:
  - name: earthshade
    newName: registry.example.org/earthshade
    newTag: 0.1.0
configMapGenerator:
  # Settings for every pod, from docs/operations.md.
  - name: earthshade
    literals:
      - JAVA_OPTS=-XX:MaxRAMPercentage=70 -XX:+ExitOnOutOfMemoryError
patches:
  - path: server.patch.yaml
    target:
      kind: Deployment
