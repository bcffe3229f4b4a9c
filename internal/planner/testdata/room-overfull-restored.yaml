# A full group has lost its Certificates. The hosts whose ARNs are attached get theirs back, which buys nothing. A new host gets none.
certificates:
  - {arn: a, names: [a.example.com], attached: true}
  - {arn: b, names: [b.example.com], attached: true}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  namespace: a
  name: web
  annotations:
    alb.ingress.kubernetes.io/group.name: storefront
    awsacm.cert-manager.io/cluster-issuer: billed
    awsacm.cert-manager.io/certificate-quota: "2"
    alb.ingress.kubernetes.io/certificate-arn: "${a}"
    awsacm.cert-manager.io/attached-arns: "${a}"
spec:
  ingressClassName: alb
  rules: [{host: a.example.com}]
status: {loadBalancer: {ingress: [{hostname: lb-1.us-east-1.elb.amazonaws.com}]}}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  namespace: b
  name: web
  annotations:
    alb.ingress.kubernetes.io/group.name: storefront
    awsacm.cert-manager.io/cluster-issuer: billed
    awsacm.cert-manager.io/certificate-quota: "2"
    alb.ingress.kubernetes.io/certificate-arn: "${b}"
    awsacm.cert-manager.io/attached-arns: "${b}"
spec:
  ingressClassName: alb
  rules: [{host: b.example.com}, {host: new.example.com}]
status: {loadBalancer: {ingress: [{hostname: lb-1.us-east-1.elb.amazonaws.com}]}}
--- # The plan
|
  Ingress a/web on 443: ${a}
    a.example.com: Attached, gets ${a}, on a Certificate
      WaitingForCertificate: Waiting for the certificate for a.example.com.
    TooManyCertificates: The load balancer has no free place, so none of its certificates can be replaced. It admits 1 certificates, which leaves a place for replacements within its quota of 2. Use a wildcard or another load balancer, or have AWS raise the quota and state it in awsacm.cert-manager.io/certificate-quota.
  Ingress b/web on 443: ${b}
    b.example.com: Attached, gets ${b}, on a Certificate
      WaitingForCertificate: Waiting for the certificate for b.example.com.
    new.example.com: NotServed, nothing is bought
      TooManyCertificates: The load balancer has no room for the certificate for new.example.com. It admits 1 certificates, which leaves a place for replacements within its quota of 2. Use a wildcard or another load balancer, or have AWS raise the quota and state it in awsacm.cert-manager.io/certificate-quota. Nothing is bought meanwhile.
    TooManyCertificates: The load balancer has no free place, so none of its certificates can be replaced. It admits 1 certificates, which leaves a place for replacements within its quota of 2. Use a wildcard or another load balancer, or have AWS raise the quota and state it in awsacm.cert-manager.io/certificate-quota.
