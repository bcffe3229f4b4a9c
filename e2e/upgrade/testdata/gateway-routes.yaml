# Routes for gateway.yaml, from the Gateway's namespace and from another. Some add hosts that the listeners' certificates
# do not cover. The previous release bought nothing for them, and an upgrade must not either.
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {ports: [{port: 80}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: shop}
spec:
  parentRefs: [{name: edge, sectionName: shop}]
  hostnames: [shop.gateway.example.com]
  rules: [{backendRefs: [{name: web, port: 80}]}]
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: blog}
spec:
  parentRefs: [{name: edge, sectionName: any}]
  hostnames: [blog.gateway.example.com, "*.preview.gateway.example.com"]
  rules: [{backendRefs: [{name: web, port: 80}]}]
---
apiVersion: v1
kind: Namespace
metadata: {name: gateway-team}
---
apiVersion: v1
kind: Service
metadata: {name: web, namespace: gateway-team}
spec: {ports: [{port: 80}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: team, namespace: gateway-team}
spec:
  parentRefs: [{namespace: gateway, name: edge, sectionName: any}]
  hostnames: [team.gateway.example.com]
  rules: [{backendRefs: [{name: web, port: 80}]}]
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: apps, namespace: gateway-team}
spec:
  parentRefs: [{namespace: gateway, name: edge, sectionName: apps}]
  # The listener's wildcard matches both hosts, but its certificate covers only the first.
  hostnames: [one.apps.gateway.example.com, deep.one.apps.gateway.example.com]
  rules: [{backendRefs: [{name: web, port: 80}]}]
