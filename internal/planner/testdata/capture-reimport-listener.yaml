# The same on a listener that Terraform made. Its hosts are unknown, so the names of its certificates count.
certificates:
  - {arn: terraform, names: [www.example.com], attached: true}
  - {arn: shop, secret: shop/tls, names: [shop.example.com], selfSigned: true, attached: true, next: [shop.example.com, "*.example.com"]}
listener: {default: terraform, list: [shop]}
---
apiVersion: awsacm.cert-manager.io/v1alpha1
kind: AWSACMAttachment
metadata:
  namespace: shop
  name: web
spec:
  secretName: tls
  listener: {arn: "${listener}"}
status: {arn: "${shop}", listener: "${listener}"}
--- # The plan
|
  AWSACMAttachment shop/web: ${shop}
    shop.example.com: Attached, gets ${shop}
  ${listener}: ${terraform}
  Importing [shop.example.com *.example.com] for shop/tls: goes to a new ARN, because of www.example.com
