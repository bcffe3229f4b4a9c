# A new member is about to discover another team's self-signed wildcard. It borrows the default first.
certificates:
  - {arn: bank, secret: bank/tls, names: [bank.example.com], attached: true}
  - {arn: wildcard, secret: lab/tls, names: ["*.example.com"], selfSigned: true}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  namespace: bank
  name: web
  annotations:
    alb.ingress.kubernetes.io/group.name: storefront
    awsacm.cert-manager.io/cluster-issuer: free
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
    awsacm.cert-manager.io/cluster-issuer: free
    alb.ingress.kubernetes.io/listen-ports: '[{"HTTPS": 443}]'
spec:
  ingressClassName: alb
  rules: [{host: shop.example.com}]
--- # The plan
|
  Ingress bank/web on 443: ${bank}
    bank.example.com: Attached, gets ${bank}, on a Certificate
  Ingress shop/web on 443: ${bank} (borrowed)
    shop.example.com: Pending, on a Certificate
      WaitingForCertificate: Waiting for the certificate for shop.example.com.
    Waiting: Until this Ingress has a certificate, it borrows the default one of its group, so that the other members are still updated.
