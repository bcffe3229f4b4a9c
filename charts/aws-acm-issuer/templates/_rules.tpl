{{/* What the controller may do in each namespace that it serves. */}}
{{- define "aws-acm-issuer.namespacedRules" -}}
{{- $features := .Values.features -}}
# Users write issuers. The controller reads them and reports whether they work.
- apiGroups: [awsacm.cert-manager.io]
  resources: [awsacmissuers]
  verbs: [get, list, watch]
- apiGroups: [awsacm.cert-manager.io]
  resources: [awsacmissuers/status]
  verbs: [patch]
# The controller keeps one AWSACMCertificate for each ARN, from creation to deletion.
- apiGroups: [awsacm.cert-manager.io]
  resources: [awsacmcertificates]
  verbs: [get, list, watch, create, patch, delete]
- apiGroups: [awsacm.cert-manager.io]
  resources: [awsacmcertificates/status]
  verbs: [patch]
# A request is checked against the Certificate that owns it.
- apiGroups: [cert-manager.io]
  resources: [certificates, certificaterequests]
  verbs: [get, list, watch]
# A request's answer goes in its status; approving it needs the approve verb too, which the controller lacks.
# When ACM renews by itself, setting Issuing on the Certificate makes the Secret follow.
- apiGroups: [cert-manager.io]
  resources: [certificates/status, certificaterequests/status]
  verbs: [patch]
# Reads: issuers' credentials and TLS pairs. Patches: ACM's key into cert-manager's next-private-key Secret, and the
# ARN onto the TLS Secret. The controller never creates or deletes a Secret.
- apiGroups: [""]
  resources: [secrets]
  verbs: [get, list, watch, patch]
# A UID tells a namespace from a later one of the same name, and issuers select namespaces by label.
- apiGroups: [""]
  resources: [namespaces]
  verbs: [get]
# Progress, warnings and each bill are reported as Events. A repeated Event is a patch.
- apiGroups: [""]
  resources: [events]
  verbs: [create, patch]
{{- if $features.import }}
# An import issuer passes a CSR on to another issuer in a child request.
- apiGroups: [cert-manager.io]
  resources: [certificaterequests]
  verbs: [create]
{{- end }}
{{- if $features.shim }}
# The shim keeps Certificates for hosts.
- apiGroups: [cert-manager.io]
  resources: [certificates]
  verbs: [create, patch, delete]
# It warns when cert-manager's annotation names one of our issuers, unless cert-manager has one of that name too.
- apiGroups: [cert-manager.io]
  resources: [issuers]
  verbs: [get]
{{- else if .Values.acmCertificateAgent.issuer }}
# acm-certificate-agent leaves a finalizer and an ARN on Certificates.
- apiGroups: [cert-manager.io]
  resources: [certificates]
  verbs: [patch]
{{- end }}
{{- if include "aws-acm-issuer.attachments" . }}
# Users write attachments. The controller reads them and reports whether their targets have the certificate.
- apiGroups: [awsacm.cert-manager.io]
  resources: [awsacmattachments]
  verbs: [get, list, watch]
- apiGroups: [awsacm.cert-manager.io]
  resources: [awsacmattachments/status]
  verbs: [patch]
# An attachment can publish ARNs in a ConfigMap of its own. The controller caches and changes only those.
- apiGroups: [""]
  resources: [configmaps]
  verbs: [get, list, watch, create, patch, delete]
{{- end }}
{{- if or $features.attach (include "aws-acm-issuer.attachments" .) }}
# The controller keeps one report for each object whose hosts it serves.
- apiGroups: [awsacm.cert-manager.io]
  resources: [awsacmhostreports]
  verbs: [get, list, watch, create, update, delete]
{{- end }}
{{- if $features.attach }}
# When a certificate does not arrive on a listener, the load balancer controller's Events say why.
- apiGroups: [""]
  resources: [events]
  verbs: [list, watch]
{{- end }}
{{- if or $features.shim $features.attach }}
{{- $verbs := $features.attach | ternary "[get, list, watch, patch]" "[get, list, watch]" }}
# Hosts are read from these, and ARNs are attached by patching them.
- apiGroups: [networking.k8s.io]
  resources: [ingresses]
  verbs: {{ $verbs }}
- apiGroups: [""]
  resources: [services]
  verbs: {{ $verbs }}
- apiGroups: [gateway.k8s.aws]
  resources: [loadbalancerconfigurations]
  verbs: {{ $verbs }}
{{- if $features.attach }}
# For a Gateway with base-configuration, the controller creates a copy of that configuration.
- apiGroups: [gateway.k8s.aws]
  resources: [loadbalancerconfigurations]
  verbs: [create]
{{- end }}
# A Gateway's hosts are also in the ListenerSets and routes that it accepts.
- apiGroups: [gateway.networking.k8s.io]
  resources: [gateways, listenersets, httproutes, grpcroutes, tlsroutes]
  verbs: [get, list, watch]
{{- end }}
{{- end }}

{{/* What it may do with objects outside any namespace. */}}
{{- define "aws-acm-issuer.clusterRules" -}}
{{- if .Values.namespaces -}}
# This namespace's UID tells the cluster from a later one of the same name.
- apiGroups: [""]
  resources: [namespaces]
  resourceNames: [kube-system]
  verbs: [get]
{{- else -}}
- apiGroups: [awsacm.cert-manager.io]
  resources: [awsacmclusterissuers]
  verbs: [get, list, watch]
- apiGroups: [awsacm.cert-manager.io]
  resources: [awsacmclusterissuers/status]
  verbs: [patch]
{{- if .Values.features.shim }}
- apiGroups: [cert-manager.io]
  resources: [clusterissuers]
  verbs: [get]
{{- end }}
{{- if or .Values.features.shim .Values.features.attach }}
# A Gateway can accept routes by the labels of their namespace. Namespaces are watched only once one does.
- apiGroups: [""]
  resources: [namespaces]
  verbs: [list, watch]
{{- end }}
{{- end }}
{{- if or .Values.features.shim .Values.features.attach }}
# Classes say which objects make an AWS load balancer, and their parameters can override our ARNs.
- apiGroups: [networking.k8s.io]
  resources: [ingressclasses]
  verbs: [get, list, watch]
- apiGroups: [gateway.networking.k8s.io]
  resources: [gatewayclasses]
  verbs: [get, list, watch]
- apiGroups: [elbv2.k8s.aws, eks.amazonaws.com]
  resources: [ingressclassparams]
  verbs: [get, list, watch]
{{- end }}
{{- end }}
