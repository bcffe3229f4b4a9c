# Attachments keep a place free too, and the listener's own default counts.
certificates:
  - {arn: terraform, names: [fallback.example.org], attached: true}
  - {arn: bank, secret: bank/tls, names: [bank.example.com], attached: true}
  - {arn: shop, secret: shop/tls, names: [shop.example.com]}
listener: {default: terraform, list: [bank]}
---
apiVersion: awsacm.cert-manager.io/v1alpha1
kind: AWSACMAttachment
metadata:
  namespace: bank
  name: web
  annotations:
    awsacm.cert-manager.io/certificate-quota: "3"
spec:
  secretName: tls
  listener: {arn: "${listener}"}
status: {arn: "${bank}", listener: "${listener}"}
---
apiVersion: awsacm.cert-manager.io/v1alpha1
kind: AWSACMAttachment
metadata:
  namespace: shop
  name: web
spec:
  secretName: tls
  listener: {arn: "${listener}"}
--- # The plan
|
  AWSACMAttachment bank/web: ${bank}
    bank.example.com: Attached, gets ${bank}
  AWSACMAttachment shop/web: no ARN
    shop.example.com: NotServed
      TooManyCertificates: The load balancer has no room for the certificate for shop.example.com. It admits 2 certificates, which leaves a place for replacements within its quota of 3. Use a wildcard or another load balancer, or have AWS raise the quota and state it in awsacm.cert-manager.io/certificate-quota.
  ${listener}: ${terraform}
