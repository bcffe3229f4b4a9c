# What is attached stays, also past the quota. Only a certificate that has ended can be replaced.
certificates:
  - {arn: a, secret: a/tls, names: [a.example.com], attached: true}
  - {arn: b, secret: b/tls, names: [b.example.com], attached: true}
  - {arn: c, secret: c/tls, names: [c.example.com], state: Revoked, attached: true}
  - {arn: b2, secret: b/tls, names: [b.example.com, b2.example.com]}
  - {arn: c2, secret: c/tls, names: [c.example.com, c2.example.com]}
---
apiVersion: gateway.k8s.aws/v1
kind: LoadBalancerConfiguration
metadata:
  namespace: infra
  name: edge
  annotations:
    awsacm.cert-manager.io/attached-arns: "${a},${b},${c}"
spec:
  listenerConfigurations:
    - {protocolPort: "HTTPS:443", defaultCertificate: "${a}", certificates: ["${b}", "${c}"]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  namespace: infra
  name: edge
  annotations:
    awsacm.cert-manager.io/attach: "true"
    awsacm.cert-manager.io/certificate-quota: "2"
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
  hostnames: [a.example.com]
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  namespace: b
  name: web
spec:
  parentRefs: [{namespace: infra, name: edge}]
  hostnames: [b.example.com, b2.example.com]
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  namespace: c
  name: web
spec:
  parentRefs: [{namespace: infra, name: edge}]
  hostnames: [c.example.com]
--- # The plan
|
  Gateway infra/edge HTTPS:443: ${a} ${b} ${c2}
    a.example.com (HTTPRoute a/web): Attached, gets ${a}
    b.example.com (HTTPRoute b/web): Attached, gets ${b}
      TooManyCertificates: The load balancer has no room for the certificate for b.example.com. It admits 1 certificates, which leaves a place for replacements within its quota of 2. Use a wildcard or another load balancer, or have AWS raise the quota and state it in awsacm.cert-manager.io/certificate-quota.
    b2.example.com (HTTPRoute b/web): NotServed
      TooManyCertificates: The load balancer has no room for the certificate for b.example.com. It admits 1 certificates, which leaves a place for replacements within its quota of 2. Use a wildcard or another load balancer, or have AWS raise the quota and state it in awsacm.cert-manager.io/certificate-quota.
    c.example.com (HTTPRoute c/web): Attached, gets ${c2}
    TooManyCertificates: The load balancer has no free place, so none of its certificates can be replaced. It admits 1 certificates, which leaves a place for replacements within its quota of 2. Use a wildcard or another load balancer, or have AWS raise the quota and state it in awsacm.cert-manager.io/certificate-quota.
