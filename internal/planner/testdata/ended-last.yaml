# The last ARN stays, although it has expired.
certificates:
  - {arn: expired, secret: lab/tls, names: [lab.example.com], selfSigned: true, state: Expired, attached: true}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  namespace: lab
  name: web
  annotations:
    awsacm.cert-manager.io/attach: "true"
    alb.ingress.kubernetes.io/certificate-arn: "${expired}"
    awsacm.cert-manager.io/attached-arns: "${expired}"
spec:
  ingressClassName: alb
  rules: [{host: lab.example.com}]
status: {loadBalancer: {ingress: [{hostname: lb-1.us-east-1.elb.amazonaws.com}]}}
--- # The plan
|
  Ingress lab/web on 443: ${expired}
    lab.example.com: NotServed, gets ${expired}
      HostNotCovered: lab.example.com has no issued certificate; the AWSACMCertificate tls-2dd0c26a55 says why (Expired). A host that needs none here belongs in awsacm.cert-manager.io/exclude-hosts.
