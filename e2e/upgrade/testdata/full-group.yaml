# An IngressGroup whose members fill its load balancer, each with a billed certificate of its own.
apiVersion: awsacm.cert-manager.io/v1alpha1
kind: AWSACMClusterIssuer
metadata: {name: full-group}
spec:
  region: us-east-1
  public: {keyExport: Enabled}
---
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {ports: [{port: 80}]}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: team$N
  annotations: {awsacm.cert-manager.io/cluster-issuer: full-group, alb.ingress.kubernetes.io/group.name: full}
spec:
  ingressClassName: alb
  rules:
    - host: team$N.full-group.example.com
      http:
        paths: [{path: /, pathType: Prefix, backend: {service: {name: web, port: {number: 80}}}}]
