# One route more than full-gateway.yaml has room for. Its namespace, name and host sort before the others'.
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {ports: [{port: 80}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: late}
spec:
  parentRefs: [{namespace: full-gateway, name: edge}]
  hostnames: [late.full-gateway.example.com]
  rules: [{backendRefs: [{name: web, port: 80}]}]
