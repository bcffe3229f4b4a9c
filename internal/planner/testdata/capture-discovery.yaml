# An Ingress elsewhere has a public wildcard by discovery. The load balancer controller would discover a self-signed one too.
certificates:
  - {arn: public, names: ["*.example.com"], attached: true}
  - {arn: shop, secret: shop/tls, names: [shop.example.org], selfSigned: true, next: ["*.example.com"]}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  namespace: bank
  name: web
  annotations:
    alb.ingress.kubernetes.io/listen-ports: '[{"HTTPS": 443}]'
spec:
  ingressClassName: alb
  rules: [{host: bank.example.com}]
status: {loadBalancer: {ingress: [{hostname: lb-1.us-east-1.elb.amazonaws.com}]}}
--- # The plan
|
  Importing [*.example.com] for shop/tls: waits
    The certificate is not put into ACM, because it is not publicly trusted and covers bank.example.com. That host's load balancer finds its certificates in ACM by name, so its clients would get this one. Use a certificate that does not cover the host, or have the host's owner name an issuer in awsacm.cert-manager.io/cluster-issuer, or write the ARN of the host's certificate.
