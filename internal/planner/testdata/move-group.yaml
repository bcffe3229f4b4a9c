# A host moves to another namespace. The new Ingress takes the old certificate until it has its own, so the old one can be deleted. An
# Ingress whose issuer refuses the host gets nothing.
apiVersion: awsacm.cert-manager.io/v1alpha1
kind: AWSACMClusterIssuer
metadata: {name: strict}
spec:
  region: us-east-1
  public: {keyExport: Disabled}
  policy: {allowedNames: ["*.example.org"]}
---
certificates:
  - {arn: old, secret: old/tls, names: [shop.example.com], attached: true}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  namespace: old
  name: web
  annotations:
    alb.ingress.kubernetes.io/group.name: storefront
    awsacm.cert-manager.io/cluster-issuer: free
    alb.ingress.kubernetes.io/certificate-arn: "${old}"
    awsacm.cert-manager.io/attached-arns: "${old}"
spec:
  ingressClassName: alb
  rules: [{host: shop.example.com}]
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
spec:
  ingressClassName: alb
  rules: [{host: shop.example.com}]
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  namespace: thief
  name: web
  annotations:
    alb.ingress.kubernetes.io/group.name: storefront
    awsacm.cert-manager.io/cluster-issuer: strict
spec:
  ingressClassName: alb
  rules: [{host: shop.example.com}]
--- # The plan
|
  Ingress new/web on 443: ${old}
    shop.example.com: Attached, gets ${old}, on a Certificate
      WaitingForCertificate: Waiting for the certificate for shop.example.com.
  Ingress old/web on 443: ${old}
    shop.example.com: Attached, gets ${old}, on a Certificate
  Ingress thief/web on 443: no ARN
    shop.example.com: NotServed, gets ${old}, on a Certificate
      PolicyRefused: AWSACMClusterIssuer strict does not allow shop.example.com: policy.allowedNames has only *.example.org. Use other names, or another issuer.
