# The attachment is new, so the ARN may be on its way to the listener while the reimport is checked.
certificates:
  - {arn: terraform, names: [www.example.com], attached: true}
  - {arn: shop, secret: shop/tls, names: [shop.example.com], selfSigned: true, next: [shop.example.com, "*.example.com"]}
listener: {default: terraform}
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
  AWSACMAttachment shop/web: ${shop}
    shop.example.com: Attached, gets ${shop}
  ${listener}: ${terraform}
  Importing [shop.example.com *.example.com] for shop/tls: goes to a new ARN, because of www.example.com
