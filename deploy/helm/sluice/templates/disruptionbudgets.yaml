{{- range $program := list "api" "worker" }}
{{- $budget := (get $.Values $program).disruptionBudget }}
{{- if $budget.enabled }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: {{ include "sluice.name" $ }}-{{ $program }}
  namespace: {{ quote $.Release.Namespace }}
  labels:
    {{- include "sluice.labels" $ | nindent 4 }}
spec:
  maxUnavailable: {{ toJson $budget.maxUnavailable }}
  # No pod is ready while the database is away, and that must not keep a node from draining.
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      {{- include "sluice.selector" $ | nindent 6 }}
      app.kubernetes.io/component: {{ $program }}
{{- end }}
{{- end }}
