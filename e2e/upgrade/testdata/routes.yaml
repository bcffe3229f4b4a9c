# A Gateway whose configuration is the controller's copy of a base. A ListenerSet and a route inherit its free issuer.
apiVersion: awsacm.cert-manager.io/v1alpha1
kind: AWSACMClusterIssuer
metadata: {name: routes}
spec:
  region: us-east-1
  public: {keyExport: Disabled}
---
apiVersion: gateway.k8s.aws/v1
kind: LoadBalancerConfiguration
metadata: {name: base}
spec: {scheme: internet-facing}
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  name: edge
  annotations: {awsacm.cert-manager.io/cluster-issuer: routes, awsacm.cert-manager.io/base-configuration: base}
spec:
  gatewayClassName: alb
  infrastructure:
    parametersRef: {group: gateway.k8s.aws, kind: LoadBalancerConfiguration, name: edge}
  allowedListeners: {namespaces: {from: Same}}
  listeners:
    - {name: apps, protocol: HTTPS, port: 443, hostname: "*.apps.routes.example.com"}
    - {name: any, protocol: HTTPS, port: 443}
---
apiVersion: gateway.networking.k8s.io/v1
kind: ListenerSet
metadata: {name: set}
spec:
  parentRef: {name: edge}
  listeners: [{name: https, protocol: HTTPS, port: 443, hostname: set.routes.example.com}]
---
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {ports: [{port: 80}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: one}
spec:
  parentRefs: [{name: edge, sectionName: apps}]
  hostnames: [one.apps.routes.example.com]
  rules: [{backendRefs: [{name: web, port: 80}]}]
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: blog}
spec:
  parentRefs: [{name: edge, sectionName: any}]
  hostnames: [blog.routes.example.com]
  rules: [{backendRefs: [{name: web, port: 80}]}]
