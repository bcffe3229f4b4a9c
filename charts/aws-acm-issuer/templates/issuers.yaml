{{- /*
Helm must know every kind in a release before it creates anything, so while the CRD is new an issuer is a hook.
The hook carries Helm's marks of ownership, and the next upgrade adopts it as an ordinary object, under the same UID.
It is kept, since a rollback to the release in which it was a hook would otherwise delete it.

A renderer with no cluster to look into, such as Argo CD, orders the objects itself. It would never sync a hook, so it gets none.

Helm 3 adopts an object without applying it, and would lose an edit for good. So there, an issuer that exists with another
spec and is not yet an ordinary object is a hook again, which makes it anew. A ConfigMap lists those that are.
*/ -}}
{{- $issuers := list -}}
{{- range $name, $spec := .Values.clusterIssuers -}}
{{- $issuers = append $issuers (dict "kind" "AWSACMClusterIssuer" "name" $name "spec" $spec) -}}
{{- end -}}
{{- range $namespace, $named := .Values.issuers -}}
{{- range $name, $spec := $named -}}
{{- $issuers = append $issuers (dict "kind" "AWSACMIssuer" "namespace" $namespace "name" $name "spec" $spec) -}}
{{- end -}}
{{- end -}}
{{- $apiVersion := "awsacm.cert-manager.io/v1alpha1" -}}
{{- $served := .Capabilities.APIVersions.Has $apiVersion -}}
{{- $crdIsNew := and $issuers .Values.crds.enabled (not $served) (lookup "v1" "Namespace" "" "kube-system") | empty | not -}}
{{- $helm3 := and $issuers (hasPrefix "v3." .Capabilities.HelmVersion.Version) -}}
{{- $listName := printf "%s-issuers" (include "aws-acm-issuer.fullname" .) -}}
{{- $wasOrdinary := list -}}
{{- if $helm3 -}}
{{- $wasOrdinary = lookup "v1" "ConfigMap" .Release.Namespace $listName | dig "data" "issuers" "" | splitList " " -}}
{{- end -}}
{{- $ordinary := list -}}
{{- range $issuers }}
{{- $key := printf "%s/%s" (.namespace | default "") .name }}
{{- $checksum := toJson .spec | sha256sum }}
{{- $hook := $crdIsNew }}
{{- if and $helm3 $served (not (has $key $wasOrdinary)) }}
{{- $live := lookup $apiVersion .kind (.namespace | default "") .name | dig "metadata" "annotations" dict }}
{{- $hook = and (eq (get $live "meta.helm.sh/release-name") $.Release.Name) (eq (get $live "meta.helm.sh/release-namespace") $.Release.Namespace) (ne (get $live "checksum/spec") $checksum) }}
{{- end }}
{{- if not $hook }}
{{- $ordinary = append $ordinary $key }}
{{- end }}
---
apiVersion: {{ $apiVersion }}
kind: {{ .kind }}
metadata:
  name: {{ quote .name }}
  {{- with .namespace }}
  namespace: {{ quote . }}
  {{- end }}
  labels:
    {{- include "aws-acm-issuer.labels" $ | nindent 4 }}
  annotations:
    helm.sh/resource-policy: keep
    checksum/spec: {{ quote $checksum }}
    {{- if $hook }}
    helm.sh/hook: post-install,post-upgrade
    meta.helm.sh/release-name: {{ $.Release.Name | quote }}
    meta.helm.sh/release-namespace: {{ $.Release.Namespace | quote }}
    {{- end }}
spec:
  {{- toYaml .spec | nindent 2 }}
{{- end }}
{{- if and $helm3 $ordinary }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ $listName }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "aws-acm-issuer.labels" . | nindent 4 }}
data:
  issuers: {{ join " " $ordinary | quote }}
{{- end }}
