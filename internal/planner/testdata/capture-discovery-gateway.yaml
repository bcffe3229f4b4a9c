# The same for a Gateway.
certificates:
  - {arn: public, names: ["*.example.com"], attached: true}
  - {arn: shop, secret: shop/tls, names: [shop.example.org], selfSigned: true, next: ["*.example.com"]}
---
apiVersion: gateway.k8s.aws/v1
kind: LoadBalancerConfiguration
metadata:
  namespace: infra
  name: edge
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  namespace: infra
  name: edge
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
--- # The plan
|
  Importing [*.example.com] for shop/tls: waits
    The certificate is not put into ACM, because it is not publicly trusted and covers bank.example.com. That host's load balancer finds its certificates in ACM by name, so its clients would get this one. Use a certificate that does not cover the host, or have the host's owner name an issuer in awsacm.cert-manager.io/cluster-issuer, or write the ARN of the host's certificate.
