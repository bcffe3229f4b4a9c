# A shared wildcard that is on its way is waited for.
certificates:
  - {secret: shared/wildcard, names: ["*.example.com"], state: Pending}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  namespace: shop
  name: web
  annotations:
    awsacm.cert-manager.io/cluster-issuer: billed
spec:
  ingressClassName: alb
  rules: [{host: shop.example.com}]
--- # The plan
|
  Ingress shop/web on 443: no ARN
    shop.example.com: Pending, on no Certificate
      WaitingForCertificate: Waiting for the certificate for shop.example.com.
