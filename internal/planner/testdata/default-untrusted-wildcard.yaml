# An untrusted default with further names can neither leave nor move to the list. It stays the default, where it captures nobody.
certificates:
  - {arn: corporate, names: ["*.example.com"], selfSigned: true, days: 3650, attached: true}
  - {arn: shop, secret: shop/tls, names: [shop.example.com], attached: true}
listener: {default: corporate, list: [shop]}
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
  ${listener}: ${corporate}
  The former default stays in the list: false
    UntrustedCertificate: The certificate is in the listener's list, but is not made the default. The present default, ${corporate}, has other names too, so it would move to the list. There it could be served for shop.example.com, although it is not publicly trusted. If nothing needs it, have the listener's owner make ${shop} the default.
