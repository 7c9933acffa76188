{{/* The start of every object's name. It leaves room for "-worker" within 63 characters. */}}
{{- define "sluice.name" -}}
{{- ternary .Release.Name (printf "%s-sluice" .Release.Name) (contains "sluice" .Release.Name) | trunc 56 | trimSuffix "-" -}}
{{- end }}

{{- define "sluice.selector" -}}
app.kubernetes.io/name: sluice
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{- define "sluice.labels" -}}
{{ include "sluice.selector" . }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
helm.sh/chart: {{ printf "%s-%s" .Chart.Name .Chart.Version | replace "+" "_" }}
{{- end }}

{{- define "sluice.publicURL" -}}
{{- .Values.publicURL | default (printf "http://%s-api.%s.svc:%d" (include "sluice.name" .) .Release.Namespace (int .Values.service.port)) -}}
{{- end }}

{{/* GOMEMLIMIT for a container's memory limit. Sluice by itself takes no more than 400 MiB, however large the container. */}}
{{- define "sluice.memoryLimit" -}}
{{- if not (regexMatch "^[0-9]+[MG]i$" .) }}
{{- fail (printf "resources.limits.memory is %s; give it in whole Mi or Gi, or set GOMEMLIMIT in settings" .) }}
{{- end }}
{{- div (mul (regexFind "^[0-9]+" . | atoi) (ternary 1024 1 (hasSuffix "Gi" .)) 8) 10 }}MiB
{{- end }}

{{/* The variables of one program. It takes a dict of root and program. */}}
{{- define "sluice.env" -}}
{{- $values := .root.Values }}
{{- $own := get $values .program }}
{{- $secrets := dict "DATABASE_URL" $values.secrets.databaseURL "SLUICE_SECRET_KEY" $values.secrets.secretKey }}
{{- if ($values.secrets.previousSecretKey).key }}
{{- $_ := set $secrets "SLUICE_PREVIOUS_SECRET_KEY" $values.secrets.previousSecretKey }}
{{- end }}

{{- $settings := mergeOverwrite (dict) ($values.settings | default dict) ($own.settings | default dict) }}
{{- range $name, $value := dict
  "DATABASE_URL" "secrets.databaseURL" "SLUICE_SECRET_KEY" "secrets.secretKey"
  "SLUICE_PREVIOUS_SECRET_KEY" "secrets.previousSecretKey" "SLUICE_API_KEY" "secrets.apiKey"
  "SLUICE_PUBLIC_URL" "publicURL" "SLUICE_LISTEN" "api.port" "SLUICE_METRICS_LISTEN" "metricsPort"
  "SLUICE_SLOTS" "worker.slots" "SLUICE_SHUTDOWN_GRACE" "worker.shutdownGraceSeconds" }}
{{- if hasKey $settings $name }}
{{- fail (printf "settings cannot have %s; set %s instead" $name $value) }}
{{- end }}
{{- end }}

{{- $_ := set $settings "SLUICE_PUBLIC_URL" (include "sluice.publicURL" .root) }}
{{- $_ = set $settings "SLUICE_METRICS_LISTEN" (printf "%s:%d" $values.listenAddress (int $own.metricsPort)) }}
{{- if and (($own.resources).limits).memory (not (hasKey $settings "GOMEMLIMIT")) }}
{{- $_ = set $settings "GOMEMLIMIT" (include "sluice.memoryLimit" (toString $own.resources.limits.memory)) }}
{{- end }}
{{- if eq .program "api" }}
{{- $_ = set $secrets "SLUICE_API_KEY" $values.secrets.apiKey }}
{{- $_ = set $settings "SLUICE_LISTEN" (printf "%s:%d" $values.listenAddress (int $own.port)) }}
{{- else }}
{{- $_ = set $settings "SLUICE_SLOTS" $own.slots }}
{{- $_ = set $settings "SLUICE_SHUTDOWN_GRACE" (printf "%ds" (int $own.shutdownGraceSeconds)) }}
{{- end }}

{{- range $name, $secret := $secrets }}
- name: {{ $name }}
  valueFrom:
    secretKeyRef: {{ toJson $secret }}
{{- end }}
{{- range $name, $value := $settings }}
- name: {{ quote $name }}
  value: {{ ternary $value (toJson $value) (kindIs "string" $value) | quote }}
{{- end }}
{{- with $values.env }}
{{ toYaml . }}
{{- end }}
{{- end }}
