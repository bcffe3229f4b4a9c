# Two teams replace their certificates on a full Gateway, and take turns.
certificates:
  - {arn: a, secret: a/tls, names: [a.example.com], attached: true}
  - {arn: b, secret: b/tls, names: [b.example.com], attached: true}
  - {arn: a2, secret: a/tls, names: [a.example.com, a2.example.com]}
  - {arn: b2, secret: b/tls, names: [b.example.com, b2.example.com]}
---
apiVersion: gateway.k8s.aws/v1
kind: LoadBalancerConfiguration
metadata:
  namespace: infra
  name: edge
  annotations:
    awsacm.cert-manager.io/attached-arns: "${a},${b}"
spec:
  listenerConfigurations:
    - {protocolPort: "HTTPS:443", defaultCertificate: "${a}", certificates: ["${b}"]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  namespace: infra
  name: edge
  annotations:
    awsacm.cert-manager.io/attach: "true"
    awsacm.cert-manager.io/certificate-quota: "3"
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
  namespace: a
  name: web
spec:
  parentRefs: [{namespace: infra, name: edge}]
  hostnames: [a.example.com, a2.example.com]
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  namespace: b
  name: web
spec:
  parentRefs: [{namespace: infra, name: edge}]
  hostnames: [b.example.com, b2.example.com]
--- # The plan
|
  Gateway infra/edge HTTPS:443: ${a} ${b} ${a2}
    a.example.com (HTTPRoute a/web): Attached, gets ${a2}
    a2.example.com (HTTPRoute a/web): Attached, gets ${a2}
    b.example.com (HTTPRoute b/web): Attached, gets ${b}
      WaitingForCertificate: Waiting until a replaced certificate has left the load balancer.
    b2.example.com (HTTPRoute b/web): Pending
      WaitingForCertificate: Waiting until a replaced certificate has left the load balancer.
