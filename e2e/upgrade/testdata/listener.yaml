# Attachments: one to a listener that another tool made, one as that listener's default, and one to a ConfigMap.
apiVersion: awsacm.cert-manager.io/v1alpha1
kind: AWSACMClusterIssuer
metadata: {name: listener}
spec:
  region: us-east-1
  public: {keyExport: Enabled}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {name: app}
spec:
  secretName: app
  dnsNames: [app.listener.example.com]
  privateKey: {algorithm: ECDSA}
  issuerRef: {group: awsacm.cert-manager.io, kind: AWSACMClusterIssuer, name: listener}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {name: default}
spec:
  secretName: default
  dnsNames: [default.listener.example.com]
  privateKey: {algorithm: ECDSA}
  issuerRef: {group: awsacm.cert-manager.io, kind: AWSACMClusterIssuer, name: listener}
---
apiVersion: awsacm.cert-manager.io/v1alpha1
kind: AWSACMAttachment
metadata: {name: app}
spec: {secretName: app, listener: {arn: "$LISTENER"}}
---
apiVersion: awsacm.cert-manager.io/v1alpha1
kind: AWSACMAttachment
metadata: {name: default}
spec: {secretName: default, listener: {arn: "$LISTENER", default: true}}
---
apiVersion: awsacm.cert-manager.io/v1alpha1
kind: AWSACMAttachment
metadata: {name: published}
spec: {secretName: app, configMap: {name: app-arn}}
