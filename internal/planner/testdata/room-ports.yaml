# Each port counts, so a certificate on two ports needs two free places for its replacement.
certificates:
  - {arn: a, secret: infra/a, names: [a.example.com], attached: true}
  - {arn: b, secret: infra/b, names: [b.example.com]}
---
apiVersion: v1
kind: Service
metadata:
  namespace: infra
  name: nginx
  annotations:
    awsacm.cert-manager.io/secrets: a,b
    awsacm.cert-manager.io/certificate-quota: "5"
    service.beta.kubernetes.io/aws-load-balancer-ssl-ports: "443,8443"
    service.beta.kubernetes.io/aws-load-balancer-ssl-cert: "${a}"
    awsacm.cert-manager.io/attached-arns: "${a}"
spec:
  loadBalancerClass: service.k8s.aws/nlb
  ports: [{port: 443, protocol: TCP}, {port: 8443, protocol: TCP}]
status: {loadBalancer: {ingress: [{hostname: lb-1.elb.us-east-1.amazonaws.com}]}}
--- # The plan
|
  Service infra/nginx on 443, 8443: ${a}
    Secret a: Attached, gets ${a}
    Secret b: NotServed
      TooManyCertificates: The load balancer has no room for the certificate for Secret b. It admits 3 certificates, which leaves a place for replacements within its quota of 5. Use a wildcard or another load balancer, or have AWS raise the quota and state it in awsacm.cert-manager.io/certificate-quota.
