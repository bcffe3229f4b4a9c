# An ALB Gateway and an NLB Gateway share a configuration. Each listener has its own entry.
certificates:
  - {arn: web, secret: infra/web, names: ["*.example.com"], for: Gateway/edge, attached: true}
  - {arn: mqtt, secret: infra/mqtt, names: [mqtt.example.org], attached: true}
  - {arn: deep, secret: shop/tls, names: [api.eu.example.com], for: HTTPRoute/web, attached: true}
---
apiVersion: gateway.k8s.aws/v1
kind: LoadBalancerConfiguration
metadata:
  namespace: infra
  name: edge
  annotations:
    awsacm.cert-manager.io/attached-arns: "${web},${deep},${mqtt}"
spec:
  listenerConfigurations:
    - {protocolPort: "HTTPS:443", defaultCertificate: "${web}", certificates: ["${deep}"]}
    - {protocolPort: "TLS:8883", defaultCertificate: "${mqtt}"}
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
    - {name: https, protocol: HTTPS, port: 443, hostname: "*.example.com", allowedRoutes: {namespaces: {from: All}}}
status: {addresses: [{value: lb-1.us-east-1.elb.amazonaws.com}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  namespace: infra
  name: mqtt
  annotations:
    awsacm.cert-manager.io/cluster-issuer: free
spec:
  gatewayClassName: nlb
  infrastructure: {parametersRef: {group: gateway.k8s.aws, kind: LoadBalancerConfiguration, name: edge}}
  listeners:
    - {name: tls, protocol: TLS, port: 8883, hostname: mqtt.example.org, tls: {certificateRefs: [{name: mqtt}]}}
status: {addresses: [{value: lb-1.us-east-1.elb.amazonaws.com}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  namespace: shop
  name: web
spec:
  parentRefs: [{namespace: infra, name: edge}]
  hostnames: [shop.example.com, api.eu.example.com]
--- # The plan
|
  Gateway infra/edge HTTPS:443: ${web} ${deep}
    *.example.com: Attached, gets ${web}, on a Certificate
    shop.example.com (HTTPRoute shop/web): Attached, gets ${web}, on no Certificate
    api.eu.example.com (HTTPRoute shop/web): Attached, gets ${deep}, on a Certificate
  Gateway infra/edge TLS:8883: ${mqtt}
    mqtt.example.org (Gateway infra/mqtt): Attached, gets ${mqtt}, on a Certificate
