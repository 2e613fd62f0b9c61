# One survey, applied by itself. It needs no server and no database. See docs/surveys.md.
apiVersion: batch/v1
kind: Job
metadata:
  name: earthshade-survey
spec:
  completionMode: Indexed
  # The same as the count in --shard.
  completions: 32
  parallelism: 8
  backoffLimitPerIndex: 4
  podReplacementPolicy: Failed
  podFailurePolicy:
    rules:
      # An evicted shard resumes without losing a try.
      - action: Ignore
        onPodConditions:
          - {type: DisruptionTarget, status: "True"}
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        fsGroup: 10001
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: earthshade
          image: registry.example.org/earthshade:0.1.0
          workingDir: /survey
          args: [search, --list=stars.txt, --shard=$(SHARD)/32, --survey=results]
          env:
            - name: SHARD
              valueFrom:
                fieldRef:
                  fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
          resources:
            requests: {cpu: "4", memory: 6Gi}
            limits: {cpu: "4", memory: 6Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: survey, mountPath: /survey}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - name: survey
          persistentVolumeClaim: {claimName: earthshade-survey}
        - name: tmp
          emptyDir: {sizeLimit: 8Gi}
