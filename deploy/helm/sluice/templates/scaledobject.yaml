{{- $scaling := .Values.worker.autoscaling }}
{{- if $scaling.enabled }}
{{- if not (and .Values.podMonitor.enabled $scaling.prometheusURL) }}
{{- fail "worker.autoscaling needs podMonitor.enabled and worker.autoscaling.prometheusURL" }}
{{- end }}
{{- if gt (int $scaling.minReplicas) (int $scaling.maxReplicas) }}
{{- fail "worker.autoscaling.minReplicas is above maxReplicas" }}
{{- end }}
{{- $job := printf "job=\"%s/%s\"" .Release.Namespace (include "sluice.name" .) }}
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: {{ include "sluice.name" . }}-worker
  namespace: {{ quote .Release.Namespace }}
  labels:
    {{- include "sluice.labels" . | nindent 4 }}
spec:
  scaleTargetRef:
    name: {{ include "sluice.name" . }}-worker
  minReplicaCount: {{ int $scaling.minReplicas }}
  maxReplicaCount: {{ int $scaling.maxReplicas }}
  triggers:
    - type: prometheus
      metadata:
        serverAddress: {{ quote $scaling.prometheusURL }}
        # The built-in tasks that run or could run. With none it is 0, and with the database away it is empty.
        query: >-
          sum(max by (namespace, activity) (
          sluice_activity_backlog{ {{- $job }},activity=~"http|echo"} + sluice_activity_running{ {{- $job }},activity=~"http|echo"}))
          or 0 * max(sluice_tasks_running{ {{- $job -}} })
        ignoreNullValues: "false"
        # Four fifths of a worker's slots.
        threshold: {{ div (mul .Values.worker.slots 4) 5 | max 1 | quote }}
{{- end }}
