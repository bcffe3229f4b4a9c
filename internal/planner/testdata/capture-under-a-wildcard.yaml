# The other way round: a self-signed certificate for one name would take that name from the Service's wildcard.
certificates:
  - {arn: wildcard, secret: infra/wildcard, names: ["*.example.com"], attached: true}
  - {arn: shop, secret: shop/tls, names: [shop.example.com], selfSigned: true}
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
    awsacm.cert-manager.io/secrets: wildcard
    service.beta.kubernetes.io/aws-load-balancer-ssl-cert: "${wildcard}"
    awsacm.cert-manager.io/attached-arns: "${wildcard}"
spec:
  loadBalancerClass: service.k8s.aws/nlb
  ports: [{port: 443, protocol: TCP}]
status: {loadBalancer: {ingress: [{hostname: lb-1.elb.us-east-1.amazonaws.com}]}}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  namespace: shop
  name: web
  annotations:
    awsacm.cert-manager.io/import-cluster-issuers: import
spec:
  ingressClassName: nginx
  rules: [{host: shop.example.com}]
  tls: [{secretName: tls, hosts: [shop.example.com]}]
--- # The plan
|
  Service infra/nginx on 443: ${wildcard}
    Secret wildcard: Attached, gets ${wildcard}
    shop.example.com (Ingress shop/web): Attached, gets ${wildcard}
      UntrustedCertificate: The certificate of the Secret tls is not attached. It is not publicly trusted, and the load balancer could serve it for *.example.com, whose clients would not accept it. Use a certificate that does not cover that host, or a public one.
