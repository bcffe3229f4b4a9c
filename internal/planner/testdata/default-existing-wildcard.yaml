# An attachment has used the listener's own wildcard, and now has a certificate with a name outside it. The wildcard stays for
# Terraform's other hosts.
certificates:
  - {arn: wildcard, secret: shop/tls, names: ["*.example.com"], existing: true, attached: true}
  - {arn: shop, secret: shop/tls, names: [shop.example.com, shop.example.org], attached: true}
listener: {default: wildcard, list: [wildcard, shop]}
---
apiVersion: awsacm.cert-manager.io/v1alpha1
kind: AWSACMAttachment
metadata:
  namespace: shop
  name: web
spec:
  secretName: tls
  listener: {arn: "${listener}", default: true}
status: {arn: "${shop}", listener: "${listener}"}
--- # The plan
|
  AWSACMAttachment shop/web: ${shop}
    shop.example.com: Attached, gets ${shop}
    shop.example.org: Attached, gets ${shop}
  ${listener}: ${wildcard}
  The former default stays in the list: true
