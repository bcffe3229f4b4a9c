# Once ACM shows the new certificate on the load balancer, the old one leaves.
certificates:
  - {arn: bank, secret: bank/tls, names: [bank.example.com], attached: true}
  - {arn: old, secret: shop/tls, names: [shop.example.com], attached: true}
  - {arn: new, secret: shop/tls, names: [shop.example.com, www.example.com], attached: true}
---
apiVersion: gateway.k8s.aws/v1
kind: LoadBalancerConfiguration
metadata:
  namespace: infra
  name: edge
  annotations:
    awsacm.cert-manager.io/attached-arns: "${bank},${old},${new}"
spec:
  listenerConfigurations:
    - {protocolPort: "HTTPS:443", defaultCertificate: "${bank}", certificates: ["${old}", "${new}"]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  namespace: infra
  name: edge
  annotations:
    awsacm.cert-manager.io/attach: "true"
spec:
  gatewayClassName: alb
  infrastructure: {parametersRef: {group: gateway.k8s.aws, kind: LoadBalancerConfiguration, name: edge}}
  listeners:
    - {name: https, protocol: HTTPS, port: 443, allowedRoutes: {namespaces: {from: All}}}
status: {addresses: [{value: lb-1.us-east-1.elb.amazonaws.com}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  namespace: bank
  name: web
spec:
  parentRefs: [{namespace: infra, name: edge}]
  hostnames: [bank.example.com]
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  namespace: shop
  name: web
spec:
  parentRefs: [{namespace: infra, name: edge}]
  hostnames: [shop.example.com, www.example.com]
--- # The plan
|
  Gateway infra/edge HTTPS:443: ${bank} ${new}
    bank.example.com (HTTPRoute bank/web): Attached, gets ${bank}
    shop.example.com (HTTPRoute shop/web): Attached, gets ${new}
    www.example.com (HTTPRoute shop/web): Attached, gets ${new}
