# A shared namespace asks for a wildcard that the policy refuses. Nobody waits for it.
apiVersion: awsacm.cert-manager.io/v1alpha1
kind: AWSACMClusterIssuer
metadata: {name: strict}
spec:
  region: us-east-1
  public: {keyExport: Disabled}
  policy: {wildcards: Deny}
---
certificates:
  - {secret: shared/wildcard, names: ["*.example.com"], issuer: strict, state: Pending}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  namespace: shop
  name: web
  annotations:
    awsacm.cert-manager.io/cluster-issuer: strict
spec:
  ingressClassName: alb
  rules: [{host: shop.example.com}]
--- # The plan
|
  Ingress shop/web on 443: no ARN
    shop.example.com: Pending, on a Certificate
      WaitingForCertificate: Waiting for the certificate for shop.example.com.
