# There is one place left. The older newcomer may buy, the younger may not, and an old member may still add a host.
certificates:
  - {arn: a, secret: a/tls, names: [a.example.com], issuer: billed, for: Ingress/web, attached: true}
---
apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata:
  name: nginx
  annotations: {awsacm.cert-manager.io/service: infra/nginx}
spec: {controller: k8s.io/ingress-nginx}
---
apiVersion: v1
kind: Service
metadata:
  namespace: infra
  name: nginx
  annotations:
    awsacm.cert-manager.io/certificate-quota: "3"
    service.beta.kubernetes.io/aws-load-balancer-ssl-cert: "${a}"
    awsacm.cert-manager.io/attached-arns: "${a}"
spec:
  loadBalancerClass: service.k8s.aws/nlb
  ports: [{port: 443, protocol: TCP}]
status: {loadBalancer: {ingress: [{hostname: lb-1.elb.us-east-1.amazonaws.com}]}}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  namespace: a
  name: web
  annotations:
    awsacm.cert-manager.io/cluster-issuer: billed
spec:
  ingressClassName: nginx
  rules: [{host: a.example.com}, {host: www.example.com}]
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  namespace: older
  name: web
  annotations:
    awsacm.cert-manager.io/cluster-issuer: billed
spec:
  ingressClassName: nginx
  rules: [{host: older.example.com}]
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  namespace: younger
  name: web
  annotations:
    awsacm.cert-manager.io/cluster-issuer: billed
spec:
  ingressClassName: nginx
  rules: [{host: younger.example.com}]
--- # The plan
|
  Service infra/nginx on 443: ${a}
    a.example.com (Ingress a/web): Attached, gets ${a}, on a Certificate
    www.example.com (Ingress a/web): Pending, on a Certificate
      WaitingForCertificate: Waiting for the certificate for www.example.com.
    older.example.com (Ingress older/web): Pending, on a Certificate
      WaitingForCertificate: Waiting for the certificate for older.example.com.
    younger.example.com (Ingress younger/web): NotServed, nothing is bought
      TooManyCertificates: The load balancer has no room for the certificate for younger.example.com. It admits 2 certificates, which leaves a place for replacements within its quota of 3. Use a wildcard or another load balancer, or have AWS raise the quota and state it in awsacm.cert-manager.io/certificate-quota. Nothing is bought meanwhile.
