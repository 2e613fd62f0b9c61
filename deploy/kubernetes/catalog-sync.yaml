# Fetches the known planets from the NASA Exoplanet Archive each week.
apiVersion: batch/v1
kind: CronJob
metadata:
  name: earthshade-catalog-sync
spec:
  schedule: 17 4 * * 5
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      backoffLimit: 2
      activeDeadlineSeconds: 3600
      template:
        spec:
          restartPolicy: Never
          automountServiceAccountToken: false
          enableServiceLinks: false
          securityContext:
            runAsNonRoot: true
            seccompProfile: {type: RuntimeDefault}
          containers:
            - name: earthshade
              image: earthshade
              args: [catalog, sync]
              env:
                # Named, so that a pod without it cannot start on a database of its own.
                - name: EARTHSHADE_DATABASE_URL
                  valueFrom:
                    secretKeyRef: {name: earthshade, key: EARTHSHADE_DATABASE_URL}
              envFrom:
                - configMapRef: {name: earthshade}
                - secretRef: {name: earthshade}
              resources:
                requests: {cpu: 500m, memory: 1Gi}
                limits: {cpu: "2", memory: 1Gi}
              securityContext:
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
                capabilities: {drop: [ALL]}
              volumeMounts:
                - {name: tmp, mountPath: /tmp}
          volumes:
            - name: tmp
              emptyDir: {sizeLimit: 1Gi}
