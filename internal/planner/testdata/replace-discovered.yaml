# The first ARNs end discovery. What was discovered stays until they are on the load balancer.
certificates:
  - {arn: unused, names: ["*.example.com"]}
  - {arn: discovered, names: [shop.example.com], attached: true}
  - {arn: shop, secret: shop/tls, names: [shop.example.com]}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  namespace: shop
  name: web
  annotations:
    awsacm.cert-manager.io/cluster-issuer: free
    alb.ingress.kubernetes.io/listen-ports: '[{"HTTPS": 443}]'
spec:
  ingressClassName: alb
  rules: [{host: shop.example.com}]
status: {loadBalancer: {ingress: [{hostname: lb-1.us-east-1.elb.amazonaws.com}]}}
--- # The plan
|
  Ingress shop/web on 443: ${shop} ${discovered}
    shop.example.com: Attached, gets ${shop}, on a Certificate
