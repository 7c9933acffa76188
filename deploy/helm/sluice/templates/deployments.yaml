{{- /* What a shutdown may take besides its work: 41 s for a hung database, 2 s for the last spans, and a margin. */}}
{{- $closingSeconds := 45 }}
{{- $requestSeconds := 12 }}
{{- range $program := list "api" "worker" }}
{{- $own := get $.Values $program }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ include "sluice.name" $ }}-{{ $program }}
  namespace: {{ quote $.Release.Namespace }}
  labels:
    {{- include "sluice.labels" $ | nindent 4 }}
    app.kubernetes.io/component: {{ $program }}
spec:
  {{- if not ($own.autoscaling).enabled }}
  replicas: {{ int $own.replicas }}
  {{- end }}
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxUnavailable: 0, maxSurge: 25%}
  selector:
    matchLabels:
      {{- include "sluice.selector" $ | nindent 6 }}
      app.kubernetes.io/component: {{ $program }}
  template:
    metadata:
      labels:
        {{- include "sluice.labels" $ | nindent 8 }}
        app.kubernetes.io/component: {{ $program }}
        {{- with $own.podLabels }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
      {{- with $own.podAnnotations }}
      annotations: {{ toJson . }}
      {{- end }}
    spec:
      {{- if eq $program "api" }}
      terminationGracePeriodSeconds: {{ add $own.drainSeconds $requestSeconds $closingSeconds }}
      {{- else }}
      terminationGracePeriodSeconds: {{ add $own.shutdownGraceSeconds $closingSeconds }}
      {{- end }}
      automountServiceAccountToken: false
      # They would add variables that begin with SLUICE_.
      enableServiceLinks: false
      {{- range $field, $value := dict
        "serviceAccountName" $.Values.serviceAccountName "imagePullSecrets" $.Values.image.pullSecrets
        "securityContext" $.Values.podSecurityContext "volumes" $.Values.volumes "priorityClassName" $own.priorityClassName
        "nodeSelector" $own.nodeSelector "tolerations" $own.tolerations "affinity" $own.affinity }}
      {{- if $value }}
      {{- dict $field $value | toYaml | nindent 6 }}
      {{- end }}
      {{- end }}
      topologySpreadConstraints:
        {{- range list "kubernetes.io/hostname" "topology.kubernetes.io/zone" }}
        - topologyKey: {{ . }}
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              {{- include "sluice.selector" $ | nindent 14 }}
              app.kubernetes.io/component: {{ $program }}
        {{- end }}
      containers:
        - name: {{ $program }}
          image: {{ printf "%s:%s" $.Values.image.repository ($.Values.image.tag | default $.Chart.AppVersion) | quote }}
          imagePullPolicy: {{ $.Values.image.pullPolicy }}
          command: [{{ $program }}]
          env:
            {{- include "sluice.env" (dict "root" $ "program" $program) | trim | nindent 12 }}
          ports:
            - {name: metrics, containerPort: {{ int $own.metricsPort }}}
            {{- if eq $program "api" }}
            - {name: http, containerPort: {{ int $own.port }}}
            {{- end }}
          # The probes use the metrics port, where they do not queue behind the API's connections.
          # /healthz needs no database, so an outage or a long migration restarts nothing.
          startupProbe:
            httpGet: {path: /healthz, port: metrics}
            periodSeconds: 2
            timeoutSeconds: 3
            failureThreshold: 30
          livenessProbe:
            httpGet: {path: /healthz, port: metrics}
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: {path: /readyz, port: metrics}
            periodSeconds: 5
            timeoutSeconds: 3
            failureThreshold: 3
          {{- if $own.drainSeconds }}
          lifecycle:
            preStop:
              exec:
                command: [sleep, {{ int $own.drainSeconds | quote }}]
          {{- end }}
          {{- range $field, $value := dict "resources" $own.resources "securityContext" $.Values.securityContext "volumeMounts" $.Values.volumeMounts }}
          {{- if $value }}
          {{- dict $field $value | toYaml | nindent 10 }}
          {{- end }}
          {{- end }}
{{- end }}
