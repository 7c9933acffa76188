apiVersion: v1
kind: Service
metadata:
  name: {{ include "sluice.name" . }}-api
  namespace: {{ quote .Release.Namespace }}
  labels:
    {{- include "sluice.labels" . | nindent 4 }}
  {{- with .Values.service.annotations }}
  annotations: {{ toJson . }}
  {{- end }}
spec:
  type: {{ .Values.service.type }}
  selector:
    {{- include "sluice.selector" . | nindent 4 }}
    app.kubernetes.io/component: api
  # The metrics port needs no key, so it is left out.
  ports:
    - {name: http, port: {{ int .Values.service.port }}, targetPort: http}
