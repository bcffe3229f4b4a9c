# An Ingress names a Secret for one host, and a wildcard for the rest. AWS prefers the later expiry, so the plan says that the host gets
# the wildcard.
certificates:
  - {arn: wildcard, secret: shop/wildcard, names: ["*.example.com"], attached: true}
  - {arn: short, secret: shop/tls, names: [shop.example.com], selfSigned: true, days: 90, attached: true}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  namespace: shop
  name: web
  annotations:
    awsacm.cert-manager.io/attach: "true"
    alb.ingress.kubernetes.io/certificate-arn: "${short},${wildcard}"
    awsacm.cert-manager.io/attached-arns: "${short},${wildcard}"
spec:
  ingressClassName: alb
  rules: [{host: shop.example.com}, {host: www.example.com}]
  tls: [{secretName: tls, hosts: [shop.example.com]}, {secretName: wildcard, hosts: [www.example.com]}]
status: {loadBalancer: {ingress: [{hostname: lb-1.us-east-1.elb.amazonaws.com}]}}
--- # The plan
|
  Ingress shop/web on 443: ${short} ${wildcard}
    shop.example.com: Attached, gets ${wildcard}
    www.example.com: Attached, gets ${wildcard}
