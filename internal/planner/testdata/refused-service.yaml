# Nothing is bought for a Service that gets no first ARN.
certificates: []
---
apiVersion: v1
kind: Service
metadata:
  namespace: infra
  name: nginx
  annotations:
    awsacm.cert-manager.io/cluster-issuer: billed
    awsacm.cert-manager.io/hosts: broker.example.com
spec:
  loadBalancerClass: service.k8s.aws/nlb
  ports: [{port: 443, protocol: TCP}, {port: 22, protocol: TCP}]
status: {loadBalancer: {ingress: [{hostname: lb-1.elb.us-east-1.amazonaws.com}]}}
--- # The plan
|
  Service infra/nginx on 443, 22: no ARN
    broker.example.com: NotServed, nothing is bought
    SSLPortsMissing: A certificate makes all 2 TCP ports of this Service speak TLS. List those that should in service.beta.kubernetes.io/aws-load-balancer-ssl-ports.
