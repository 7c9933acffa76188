# docs/run/kubernetes.md is the guide.

# No image is published. Build the repository's Dockerfile, and push it to your registry.
image:
  repository: sluice
  tag: "" # the chart's appVersion by default
  pullPolicy: IfNotPresent
  pullSecrets: [] # such as [{name: registry}]

# Each names a Secret of yours, and a key in it. The chart holds no secret.
secrets:
  databaseURL: {name: sluice, key: database-url}
  secretKey: {name: sluice, key: secret-key}
  previousSecretKey: {name: sluice, key: ""} # give a key only while the secret key rotates
  apiKey: {name: sluice, key: api-key}

# The base of signal and stream URLs. By default it is the Service's address, which works only in the cluster.
publicURL: ""

# The address that both programs listen on. Empty means all of the pod's.
listenAddress: ""

# More variables for both programs, such as SLUICE_EGRESS_ALLOW or OTEL_EXPORTER_OTLP_ENDPOINT.
settings: {}
# The same in Kubernetes' own form, for those that need valueFrom.
env: []
# For files such as a certificate authority's.
volumes: []
volumeMounts: []

serviceAccountName: ""
podSecurityContext:
  runAsNonRoot: true
  runAsUser: 65534
  runAsGroup: 65534
  seccompProfile: {type: RuntimeDefault}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: {drop: [ALL]}

service:
  type: ClusterIP
  port: 80
  annotations: {}

api:
  replicas: 2
  port: 8080
  metricsPort: 9090
  # How long a pod goes on serving once it is told to stop, while proxies take it off their lists.
  drainSeconds: 5
  # GOMEMLIMIT is 80% of the memory limit, which must be whole Mi or Gi.
  resources:
    requests: {cpu: 250m, memory: 512Mi}
    limits: {memory: 512Mi}
  disruptionBudget: {enabled: true, maxUnavailable: 1}
  settings: {}
  podAnnotations: {}
  podLabels: {}
  priorityClassName: ""
  nodeSelector: {}
  tolerations: []
  affinity: {}

worker:
  replicas: 2
  metricsPort: 9090
  slots: 256
  # How long running activities may finish. The pod's grace period follows from it.
  shutdownGraceSeconds: 20
  resources:
    requests: {cpu: 250m, memory: 512Mi}
    limits: {memory: 512Mi}
  disruptionBudget: {enabled: true, maxUnavailable: 1}
  # A KEDA ScaledObject, in place of replicas. It needs podMonitor.
  autoscaling:
    enabled: false
    prometheusURL: ""
    minReplicas: 2 # never 0: workers also run timers, schedules and webhooks
    maxReplicas: 10
  settings: {}
  podAnnotations: {}
  podLabels: {}
  priorityClassName: ""
  nodeSelector: {}
  tolerations: []
  affinity: {}

# Objects for the Prometheus Operator. Give them the labels that your Prometheus selects.
podMonitor:
  enabled: false
  interval: 15s
  labels: {}
prometheusRule:
  enabled: false
  labels: {}
