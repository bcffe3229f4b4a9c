# The user's wildcard is on port 8443. Only the route on 443 needs a Certificate.
certificates:
  - {arn: wildcard, names: ["*.example.com"], attached: true}
---
apiVersion: gateway.k8s.aws/v1
kind: LoadBalancerConfiguration
metadata:
  namespace: infra
  name: edge
spec:
  listenerConfigurations:
    - {protocolPort: "HTTPS:8443", defaultCertificate: "${wildcard}"}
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
    - {name: admin, protocol: HTTPS, port: 8443, allowedRoutes: {namespaces: {from: All}}}
status: {addresses: [{value: lb-1.us-east-1.elb.amazonaws.com}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  namespace: shop
  name: web
spec:
  parentRefs: [{namespace: infra, name: edge, port: 443}]
  hostnames: [shop.example.com]
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  namespace: shop
  name: admin
spec:
  parentRefs: [{namespace: infra, name: edge, port: 8443}]
  hostnames: [admin.example.com]
--- # The plan
|
  Gateway infra/edge HTTPS:443: no ARN
    shop.example.com (HTTPRoute shop/web): Attached, gets ${wildcard}, on a Certificate
      WaitingForCertificate: Waiting for the certificate for shop.example.com.
  Gateway infra/edge HTTPS:8443: ${wildcard}
    admin.example.com (HTTPRoute shop/admin): Attached, gets ${wildcard}, on no Certificate
