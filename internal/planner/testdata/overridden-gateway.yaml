# The same for a GatewayClass's configuration.
certificates: []
---
apiVersion: gateway.k8s.aws/v1
kind: LoadBalancerConfiguration
metadata: {namespace: infra, name: class}
spec:
  listenerConfigurations: [{protocolPort: "HTTPS:443", defaultCertificate: another}]
---
apiVersion: gateway.networking.k8s.io/v1
kind: GatewayClass
metadata: {name: fixed}
spec:
  controllerName: gateway.k8s.aws/alb
  parametersRef: {group: gateway.k8s.aws, kind: LoadBalancerConfiguration, namespace: infra, name: class}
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
  annotations:
    awsacm.cert-manager.io/attach: "true"
spec:
  gatewayClassName: fixed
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
  annotations:
    awsacm.cert-manager.io/cluster-issuer: billed
spec:
  parentRefs: [{namespace: infra, name: edge}]
  hostnames: [shop.example.com]
--- # The plan
|
  Gateway infra/edge HTTPS:443: no ARN
    shop.example.com (HTTPRoute shop/web): NotServed, nothing is bought
    Overridden: The LoadBalancerConfiguration infra/class of the GatewayClass has an entry for HTTPS:443, so the load balancer ignores this Gateway's certificates there. Remove that entry, or set its mergingMode to prefer-gateway.
