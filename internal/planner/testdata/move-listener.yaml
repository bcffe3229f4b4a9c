# The same for attachments: the old certificate stays on the listener.
certificates:
  - {arn: terraform, names: [fallback.example.org], attached: true}
  - {arn: old, secret: old/tls, names: [shop.example.com], attached: true}
  - {secret: new/tls, names: [shop.example.com], state: Pending}
listener: {default: terraform, list: [old]}
---
apiVersion: awsacm.cert-manager.io/v1alpha1
kind: AWSACMAttachment
metadata:
  namespace: new
  name: web
spec:
  secretName: tls
  listener: {arn: "${listener}"}
--- # The plan
|
  AWSACMAttachment new/web: no ARN
    shop.example.com: Attached, gets ${old}
      WaitingForCertificate: Waiting for the certificate for shop.example.com.
  ${old}: ${old}
  ${listener}: ${terraform}
