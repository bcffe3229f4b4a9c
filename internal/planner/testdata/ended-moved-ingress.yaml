# An Ingress with one expired certificate among good ones has moved to a load balancer that does not exist yet.
certificates:
  - {arn: expired, secret: shop/lab, names: [lab.example.com], selfSigned: true, state: Expired}
  - {arn: shop, secret: shop/tls, names: [shop.example.com]}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  namespace: shop
  name: web
  annotations:
    alb.ingress.kubernetes.io/group.name: storefront
    awsacm.cert-manager.io/attach: "true"
    alb.ingress.kubernetes.io/certificate-arn: "${expired},${shop}"
    awsacm.cert-manager.io/attached-arns: "${expired},${shop}"
spec:
  ingressClassName: alb
  rules: [{host: lab.example.com}, {host: shop.example.com}]
--- # The plan
|
  Ingress shop/web on 443: ${shop}
    lab.example.com: NotServed
      HostNotCovered: lab.example.com has no issued certificate; the AWSACMCertificate lab-455353975f says why (Expired). A host that needs none here belongs in awsacm.cert-manager.io/exclude-hosts.
    shop.example.com: Attached, gets ${shop}
