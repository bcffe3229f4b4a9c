# A shared Gateway whose routes fill its load balancer, each with a free certificate of its own.
apiVersion: awsacm.cert-manager.io/v1alpha1
kind: AWSACMClusterIssuer
metadata: {name: full-gateway}
spec:
  region: us-east-1
  public: {keyExport: Disabled}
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
  annotations: {awsacm.cert-manager.io/cluster-issuer: full-gateway}
spec:
  gatewayClassName: alb
  infrastructure:
    parametersRef: {group: gateway.k8s.aws, kind: LoadBalancerConfiguration, name: edge}
  listeners: [{name: https, protocol: HTTPS, port: 443, allowedRoutes: {namespaces: {from: All}}}]
---
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {ports: [{port: 80}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: team$N}
spec:
  parentRefs: [{name: edge}]
  hostnames: [team$N.full-gateway.example.com]
  rules: [{backendRefs: [{name: web, port: 80}]}]
