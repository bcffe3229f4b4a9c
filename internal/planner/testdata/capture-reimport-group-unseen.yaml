# The member is new, so the ARN may be on its way to the load balancer while the reimport is checked.
certificates:
  - {arn: pasted, names: [bank.example.com], attached: true}
  - {arn: shop, secret: shop/tls, names: [shop.example.com], selfSigned: true, next: [shop.example.com, "*.example.com"]}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  namespace: bank
  name: web
  annotations:
    alb.ingress.kubernetes.io/group.name: storefront
    alb.ingress.kubernetes.io/certificate-arn: "${pasted}"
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
status: {loadBalancer: {ingress: [{hostname: lb-1.us-east-1.elb.amazonaws.com}]}}
--- # The plan
|
  Ingress bank/web on 443: ${pasted}
    bank.example.com: Attached, gets ${pasted}
  Ingress shop/web on 443: ${shop}
    shop.example.com: Attached, gets ${shop}
  Importing [shop.example.com *.example.com] for shop/tls: goes to a new ARN, because of bank.example.com
