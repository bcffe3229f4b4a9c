# The class sets certificateArn, so the load balancer would ignore what is bought.
certificates: []
---
apiVersion: elbv2.k8s.aws/v1beta1
kind: IngressClassParams
metadata: {name: fixed}
spec: {certificateArn: [another]}
---
apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata: {name: fixed}
spec:
  controller: ingress.k8s.aws/alb
  parameters: {apiGroup: elbv2.k8s.aws, kind: IngressClassParams, name: fixed}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  namespace: shop
  name: web
  annotations:
    awsacm.cert-manager.io/cluster-issuer: billed
spec:
  ingressClassName: fixed
  rules: [{host: shop.example.com}]
status: {loadBalancer: {ingress: [{hostname: lb-1.us-east-1.elb.amazonaws.com}]}}
--- # The plan
|
  Ingress shop/web on 443: no ARN
    shop.example.com: NotServed, nothing is bought
    Overridden: The IngressClassParams fixed sets spec.certificateArn, so the load balancer ignores the certificates of this Ingress. Remove that field, or use another class.
