{{- if ((.Values.global).rbac).aggregateClusterRoles -}}
{{- $fullname := include "aws-acm-issuer.fullname" . -}}
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ $fullname }}-view
  labels:
    {{- include "aws-acm-issuer.labels" . | nindent 4 }}
    rbac.authorization.k8s.io/aggregate-to-view: "true"
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
    rbac.authorization.k8s.io/aggregate-to-cluster-reader: "true"
rules:
  # None of these kinds holds a key or a credential.
  - apiGroups: [awsacm.cert-manager.io]
    resources: [awsacmissuers, awsacmcertificates, awsacmattachments, awsacmhostreports]
    verbs: [get, list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ $fullname }}-edit
  labels:
    {{- include "aws-acm-issuer.labels" . | nindent 4 }}
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
rules:
  # A namespace's editors manage its issuers, as they do cert-manager's.
  - apiGroups: [awsacm.cert-manager.io]
    resources: [awsacmissuers]
    verbs: [create, update, patch, delete, deletecollection]
  {{- if include "aws-acm-issuer.attachments" . }}
  # An attachment reaches only the namespace's own certificates, and listeners that have consented.
  - apiGroups: [awsacm.cert-manager.io]
    resources: [awsacmattachments]
    verbs: [create, update, patch, delete, deletecollection]
  {{- end }}
  # Writing an AWSACMCertificate would buy a certificate without approval, and writing its status would claim an ARN.
  # Deleting one is safe: the controller rebuilds it from ACM's tags.
  - apiGroups: [awsacm.cert-manager.io]
    resources: [awsacmcertificates]
    verbs: [delete, deletecollection]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ $fullname }}-cluster-view
  labels:
    {{- include "aws-acm-issuer.labels" . | nindent 4 }}
    rbac.authorization.k8s.io/aggregate-to-cluster-reader: "true"
rules:
  # Cluster issuers belong to no namespace, so the namespace roles do not cover them.
  - apiGroups: [awsacm.cert-manager.io]
    resources: [awsacmclusterissuers]
    verbs: [get, list, watch]
{{- end }}
