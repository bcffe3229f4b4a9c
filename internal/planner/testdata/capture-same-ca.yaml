# Two teams that want the same private CA may overlap.
certificates:
  - {arn: bank, secret: bank/tls, names: [bank.example.com], issuer: private, attached: true}
  - {arn: wildcard, secret: shop/tls, names: ["*.example.com"], issuer: private}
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
    awsacm.cert-manager.io/cluster-issuer: private
spec:
  ingressClassName: alb
  rules: [{host: "*.example.com"}]
--- # The plan
|
  Ingress bank/web on 443: ${bank}
    bank.example.com: Attached, gets ${wildcard}, on a Certificate
  Ingress shop/web on 443: ${wildcard}
    *.example.com: Attached, gets ${wildcard}, on a Certificate
