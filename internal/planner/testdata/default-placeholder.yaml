# A self-signed placeholder for the same host does not move to the list, where clients would get it.
certificates:
  - {arn: placeholder, names: [shop.example.com], selfSigned: true, days: 3650, attached: true}
  - {arn: shop, secret: shop/tls, names: [shop.example.com], attached: true}
listener: {default: placeholder, list: [shop]}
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
  ${listener}: ${placeholder}
  The former default stays in the list: false
