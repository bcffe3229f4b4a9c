# An attachment's self-signed wildcard is withheld beside another team's attachment.
certificates:
  - {arn: terraform, names: [fallback.example.org], attached: true}
  - {arn: bank, secret: bank/tls, names: [bank.example.com], attached: true}
  - {arn: wildcard, secret: shop/tls, names: ["*.example.com"], selfSigned: true}
listener: {default: terraform, list: [bank]}
---
apiVersion: awsacm.cert-manager.io/v1alpha1
kind: AWSACMAttachment
metadata:
  namespace: bank
  name: web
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
    *.example.com: NotServed
      UntrustedCertificate: The certificate of the Secret tls is not attached. It is not publicly trusted, and the load balancer could serve it for bank.example.com, whose clients would not accept it. Use a certificate that does not cover that host, or a public one.
  ${listener}: ${terraform}
