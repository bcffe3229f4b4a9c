{{- $name := printf "%s-leader-election" (include "aws-acm-issuer.fullname" .) -}}
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: {{ $name }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "aws-acm-issuer.labels" . | nindent 4 }}
rules:
  # Holding and renewing this one Lease makes a replica the leader.
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    resourceNames: [{{ include "aws-acm-issuer.fullname" . | quote }}]
    verbs: [get, update]
  # RBAC cannot limit create to a name.
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [create]
  # An issuer's spend, and each existing certificate that was added to a listener, are kept in ConfigMaps here.
  - apiGroups: [""]
    resources: [configmaps]
    verbs: [get, list, create, update, delete]
  # Leader election announces a new leader through the core Events API.
  - apiGroups: [""]
    resources: [events]
    verbs: [create, patch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: {{ $name }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "aws-acm-issuer.labels" . | nindent 4 }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: {{ $name }}
subjects:
  {{- include "aws-acm-issuer.subjects" . | nindent 2 }}
