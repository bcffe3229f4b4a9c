# An Ingress that is served by a certificate of another tool.
apiVersion: awsacm.cert-manager.io/v1alpha1
kind: AWSACMClusterIssuer
metadata: {name: existing}
spec:
  region: us-east-1
  public: {keyExport: Disabled}
  existing: {arns: ["$EXISTING_ARN"]}
---
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {ports: [{port: 80}]}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: web
  annotations: {awsacm.cert-manager.io/cluster-issuer: existing}
spec:
  ingressClassName: alb
  rules:
    - host: own.existing.example.com
      http:
        paths: [{path: /, pathType: Prefix, backend: {service: {name: web, port: {number: 80}}}}]
