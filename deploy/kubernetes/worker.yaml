# Runs jobs from the database's queue. No Service leads here.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: earthshade-worker
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: earthshade, app.kubernetes.io/component: worker}
  template:
    metadata:
      labels: {app.kubernetes.io/name: earthshade, app.kubernetes.io/component: worker}
    spec:
      containers:
        - name: earthshade
          image: earthshade
          env:
            - {name: EARTHSHADE_JOBS_WORKERS, value: "2"}
          resources:
            requests: {cpu: "2", memory: 4Gi}
            limits: {cpu: "2", memory: 4Gi}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: earthshade-worker
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: earthshade-worker}
  minReplicas: 1
  maxReplicas: 8
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 60}
