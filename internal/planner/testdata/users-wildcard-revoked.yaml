# The user's wildcard, which a route relied on, is revoked.
certificates:
  - {arn: wildcard, names: ["*.example.com"], state: Revoked, attached: true}
---
apiVersion: gateway.k8s.aws/v1
kind: LoadBalancerConfiguration
metadata:
  namespace: infra
  name: edge
spec:
  listenerConfigurations:
    - {protocolPort: "HTTPS:443", defaultCertificate: "${wildcard}"}
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  namespace: infra
  name: edge
  annotations:
    awsacm.cert-manager.io/cluster-issuer: free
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
  namespace: shop
  name: web
spec:
  parentRefs: [{namespace: infra, name: edge}]
  hostnames: [shop.example.com]
--- # The plan
|
  Gateway infra/edge HTTPS:443: ${wildcard}
    shop.example.com (HTTPRoute shop/web): Pending, gets ${wildcard}, on a Certificate
      WaitingForCertificate: Waiting for the certificate for shop.example.com.
