# A member's only certificate has expired. Without any ARN it would turn to plain HTTP, so it borrows the default.
certificates:
  - {arn: expired, secret: lab/tls, names: [lab.example.com], selfSigned: true, state: Expired, attached: true}
  - {arn: bank, secret: bank/tls, names: [bank.example.com], attached: true}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  namespace: bank
  name: web
  annotations:
    alb.ingress.kubernetes.io/group.name: storefront
    awsacm.cert-manager.io/attach: "true"
    alb.ingress.kubernetes.io/certificate-arn: "${bank}"
    awsacm.cert-manager.io/attached-arns: "${bank}"
spec:
  ingressClassName: alb
  rules: [{host: bank.example.com}]
status: {loadBalancer: {ingress: [{hostname: lb-1.us-east-1.elb.amazonaws.com}]}}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  namespace: lab
  name: web
  annotations:
    alb.ingress.kubernetes.io/group.name: storefront
    awsacm.cert-manager.io/attach: "true"
    alb.ingress.kubernetes.io/group.order: "-1"
    alb.ingress.kubernetes.io/certificate-arn: "${expired}"
    awsacm.cert-manager.io/attached-arns: "${expired}"
spec:
  ingressClassName: alb
  rules: [{host: lab.example.com}]
status: {loadBalancer: {ingress: [{hostname: lb-1.us-east-1.elb.amazonaws.com}]}}
--- # The plan
|
  Ingress lab/web on 443: ${bank} (borrowed)
    lab.example.com: NotServed
      HostNotCovered: lab.example.com has no issued certificate; the AWSACMCertificate tls-2dd0c26a55 says why (Expired). A host that needs none here belongs in awsacm.cert-manager.io/exclude-hosts.
    Waiting: Until this Ingress has a certificate, it borrows the default one of its group, so that the other members are still updated.
  Ingress bank/web on 443: ${bank}
    bank.example.com: Attached, gets ${bank}
