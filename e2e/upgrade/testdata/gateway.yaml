# A Gateway with a billed issuer. Its listeners name one host and one wildcard.
apiVersion: awsacm.cert-manager.io/v1alpha1
kind: AWSACMClusterIssuer
metadata: {name: gateway}
spec:
  region: us-east-1
  public: {keyExport: Enabled}
---
apiVersion: gateway.k8s.aws/v1
kind: LoadBalancerConfiguration
metadata: {name: edge}
spec: {}
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  name: edge
  annotations: {awsacm.cert-manager.io/cluster-issuer: gateway}
spec:
  gatewayClassName: alb
  infrastructure:
    parametersRef: {group: gateway.k8s.aws, kind: LoadBalancerConfiguration, name: edge}
  listeners:
    - {name: shop, protocol: HTTPS, port: 443, hostname: shop.gateway.example.com, tls: {certificateRefs: [{name: shop}]}}
    - {name: any, protocol: HTTPS, port: 443, tls: {certificateRefs: [{name: shop}]}, allowedRoutes: {namespaces: {from: All}}}
    - {name: apps, protocol: HTTPS, port: 443, hostname: "*.apps.gateway.example.com", allowedRoutes: {namespaces: {from: All}}}
