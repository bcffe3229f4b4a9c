# The same behind a Service, after the old Ingress has gone.
certificates:
  - {arn: old, secret: old/tls, names: [shop.example.com], attached: true}
  - {arn: bank, secret: bank/tls, names: [bank.example.com], attached: true}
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
    service.beta.kubernetes.io/aws-load-balancer-ssl-cert: "${bank},${old}"
    awsacm.cert-manager.io/attached-arns: "${bank},${old}"
spec:
  loadBalancerClass: service.k8s.aws/nlb
  ports: [{port: 443, protocol: TCP}]
status: {loadBalancer: {ingress: [{hostname: lb-1.elb.us-east-1.amazonaws.com}]}}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  namespace: bank
  name: web
  annotations:
    awsacm.cert-manager.io/attach: "true"
spec:
  ingressClassName: nginx
  rules: [{host: bank.example.com}]
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  namespace: new
  name: web
  annotations:
    awsacm.cert-manager.io/cluster-issuer: free
spec:
  ingressClassName: nginx
  rules: [{host: shop.example.com}]
--- # The plan
|
  Service infra/nginx on 443: ${bank} ${old}
    bank.example.com (Ingress bank/web): Attached, gets ${bank}
    shop.example.com (Ingress new/web): Attached, gets ${old}, on a Certificate
      WaitingForCertificate: Waiting for the certificate for shop.example.com.
