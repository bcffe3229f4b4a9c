# A Service with a billed certificate for each of its hosts.
apiVersion: awsacm.cert-manager.io/v1alpha1
kind: AWSACMClusterIssuer
metadata: {name: service}
spec:
  region: us-east-1
  public: {keyExport: Enabled}
---
apiVersion: v1
kind: Service
metadata:
  name: broker
  annotations:
    awsacm.cert-manager.io/cluster-issuer: service
    awsacm.cert-manager.io/hosts: b.service.example.com, a.service.example.com
    awsacm.cert-manager.io/certificate-per-host: "true"
spec:
  type: LoadBalancer
  loadBalancerClass: service.k8s.aws/nlb
  ports: [{port: 8883}]
