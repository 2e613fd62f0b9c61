# Takes requests and runs no jobs.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: earthshade-web
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: earthshade, app.kubernetes.io/component: web}
  template:
    metadata:
      labels: {app.kubernetes.io/name: earthshade, app.kubernetes.io/component: web}
    spec:
      containers:
        - name: earthshade
          image: earthshade
          env:
            - {name: EARTHSHADE_JOBS_WORKERS, value: "0"}
          resources:
            requests: {cpu: 500m, memory: 2Gi}
            limits: {cpu: "2", memory: 2Gi}
          lifecycle:
            # Until the Service has stopped sending requests here.
            preStop:
              exec: {command: [sleep, "5"]}
---
apiVersion: v1
kind: Service
metadata:
  name: earthshade
spec:
  selector: {app.kubernetes.io/name: earthshade, app.kubernetes.io/component: web}
  ports:
    - {name: http, port: 80, targetPort: http}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: earthshade-web
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: earthshade, app.kubernetes.io/component: web}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: earthshade-web
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: earthshade-web}
  minReplicas: 2
  maxReplicas: 4
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 70}
