# A team's import has expired, and the team with the default has left. The expired ARN does not become the default.
certificates:
  - {arn: left, secret: left/tls, names: [left.example.com], attached: true}
  - {arn: expired, secret: lab/tls, names: [lab.example.com], selfSigned: true, state: Expired, attached: true}
  - {arn: bank, secret: bank/tls, names: [bank.example.com], attached: true}
---
apiVersion: gateway.k8s.aws/v1
kind: LoadBalancerConfiguration
metadata:
  namespace: infra
  name: edge
  annotations:
    awsacm.cert-manager.io/attached-arns: "${left},${expired},${bank}"
spec:
  listenerConfigurations:
    - {protocolPort: "HTTPS:443", defaultCertificate: "${left}", certificates: ["${expired}", "${bank}"]}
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
  namespace: lab
  name: web
spec:
  parentRefs: [{namespace: infra, name: edge}]
  hostnames: [lab.example.com]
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
  Gateway infra/edge HTTPS:443: ${bank}
    lab.example.com (HTTPRoute lab/web): NotServed
      HostNotCovered: lab.example.com has no issued certificate; the AWSACMCertificate tls-2dd0c26a55 says why (Expired). A host that needs none here belongs in awsacm.cert-manager.io/exclude-hosts.
    bank.example.com (HTTPRoute bank/web): Attached, gets ${bank}
