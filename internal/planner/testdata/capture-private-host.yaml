# A self-signed wildcard is withheld beside a host that has a private CA's certificate.
certificates:
  - {arn: bank, secret: bank/tls, names: [bank.example.com], issuer: private, attached: true}
  - {arn: wildcard, secret: shop/tls, names: ["*.example.com"], selfSigned: true}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  namespace: bank
  name: web
  annotations:
    alb.ingress.kubernetes.io/group.name: storefront
    awsacm.cert-manager.io/cluster-issuer: private
    alb.ingress.kubernetes.io/certificate-arn: "${bank}"
    awsacm.cert-manager.io/attached-arns: "${bank}"
spec:
  ingressClassName: alb
  rules: [{host: bank.example.com}]
status: {loadBalancer: {ingress: [{hostname: lb-1.us-east-1.elb.amazonaws.com}]}}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  namespace: shop
  name: web
  annotations:
    alb.ingress.kubernetes.io/group.name: storefront
    awsacm.cert-manager.io/import-cluster-issuers: import
spec:
  ingressClassName: alb
  rules: [{host: shop.example.com}]
  tls: [{secretName: tls, hosts: [shop.example.com]}]
--- # The plan
|
  Ingress bank/web on 443: ${bank}
    bank.example.com: Attached, gets ${bank}, on a Certificate
  Ingress shop/web on 443: no ARN
    shop.example.com: NotServed
      UntrustedCertificate: The certificate of the Secret tls is not attached. It is not publicly trusted, and the load balancer could serve it for bank.example.com, whose clients would not accept it. Use a certificate that does not cover that host, or a public one.
