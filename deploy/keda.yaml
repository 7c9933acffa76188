# Scales a Deployment of your own workers, which run the activity "render" with 20 slots each.
# docs/run/kubernetes.md explains the metrics.
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: render-worker
spec:
  scaleTargetRef:
    name: render-worker
  minReplicaCount: 0
  maxReplicaCount: 50
  triggers:
    - type: prometheus
      metadata:
        serverAddress: http://prometheus-operated.monitoring.svc:9090
        # The tasks that run or could run. With none it is 0, and with the database away it is empty.
        query: >-
          max(sluice_activity_backlog{namespace="default",activity="render"} + sluice_activity_running{namespace="default",activity="render"})
          or 0 * max(sluice_tasks_running)
        # An empty result is then an error, which leaves the replicas as they are.
        ignoreNullValues: "false"
        # Tasks for each replica.
        threshold: "20"
