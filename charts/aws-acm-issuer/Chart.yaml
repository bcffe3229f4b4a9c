apiVersion: v2
name: aws-acm-issuer
description: A cert-manager external issuer for AWS Certificate Manager
type: application
version: 0.1.0
appVersion: 0.1.0
# The CRDs validate with CEL. Without the -0, a version such as v1.33.1-eks-4096722 counts as a pre-release and is refused.
kubeVersion: ">=1.29.0-0"
keywords: [cert-manager, issuer, aws, acm, tls]
annotations:
  artifacthub.io/category: security
  artifacthub.io/license: Apache-2.0
  artifacthub.io/operator: "true"
  artifacthub.io/crds: |
    - {kind: AWSACMIssuer, version: v1alpha1, name: awsacmissuers.awsacm.cert-manager.io, description: Issues certificates for one namespace}
    - {kind: AWSACMClusterIssuer, version: v1alpha1, name: awsacmclusterissuers.awsacm.cert-manager.io, description: Issues certificates for all namespaces}
    - {kind: AWSACMCertificate, version: v1alpha1, name: awsacmcertificates.awsacm.cert-manager.io, description: Shows one certificate in ACM}
    - {kind: AWSACMAttachment, version: v1alpha1, name: awsacmattachments.awsacm.cert-manager.io, description: Keeps a certificate on a listener or its ARN in a ConfigMap}
    - {kind: AWSACMHostReport, version: v1alpha1, name: awsacmhostreports.awsacm.cert-manager.io, description: Says which of an object's hosts are served}
