# A full IngressGroup. The newcomer waits, and borrows the default so that discovery does not attach its certificate. An old member's
# replacement takes the free place.
certificates:
  - {arn: a, secret: a/tls, names: [a.example.com], for: Ingress/web, attached: true}
  - {arn: b, secret: b/tls, names: [b.example.com], for: Ingress/web, attached: true}
  - {arn: new, secret: new/tls, names: [new.example.com]}
  - {arn: b2, secret: b/tls, names: [b.example.com, www.example.com]}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  namespace: a
  name: web
  annotations:
    alb.ingress.kubernetes.io/group.name: storefront
    awsacm.cert-manager.io/cluster-issuer: free
    awsacm.cert-manager.io/certificate-quota: "3"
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
    awsacm.cert-manager.io/cluster-issuer: free
    alb.ingress.kubernetes.io/certificate-arn: "${b}"
    awsacm.cert-manager.io/attached-arns: "${b}"
spec:
  ingressClassName: alb
  rules: [{host: b.example.com}, {host: www.example.com}]
status: {loadBalancer: {ingress: [{hostname: lb-1.us-east-1.elb.amazonaws.com}]}}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  namespace: new
  name: web
  annotations:
    alb.ingress.kubernetes.io/group.name: storefront
    awsacm.cert-manager.io/cluster-issuer: free
    alb.ingress.kubernetes.io/listen-ports: '[{"HTTPS": 443}]'
spec:
  ingressClassName: alb
  rules: [{host: new.example.com}]
--- # The plan
|
  Ingress a/web on 443: ${a}
    a.example.com: Attached, gets ${a}, on a Certificate
  Ingress b/web on 443: ${b} ${b2}
    b.example.com: Attached, gets ${b2}, on a Certificate
    www.example.com: Attached, gets ${b2}, on a Certificate
  Ingress new/web on 443: ${a} (borrowed)
    new.example.com: NotServed, on a Certificate
      TooManyCertificates: The load balancer has no room for the certificate for new.example.com. It admits 2 certificates, which leaves a place for replacements within its quota of 3. Use a wildcard or another load balancer, or have AWS raise the quota and state it in awsacm.cert-manager.io/certificate-quota.
    Waiting: Until this Ingress has a certificate, it borrows the default one of its group, so that the other members are still updated.
