# Captured from commit 98c31cf by "make test-upgrade UPGRADE_FLAGS=-capture". Do not edit.
capturedAt: "2026-12-31T23:16:38Z"
clusterUID: 8916e9dc-daa6-4616-a70c-0476c1cb57ac
namespaceUID: cda6ce04-46aa-4660-9d10-831a55f3f53a
objects:
- apiVersion: awsacm.cert-manager.io/v1alpha1
  kind: AWSACMClusterIssuer
  metadata:
    creationTimestamp: "2026-12-31T23:14:10Z"
    generation: 1
    name: existing
    resourceVersion: "1289"
    uid: 374fdfe0-69be-4e71-8a7e-760e97004a03
  spec:
    deletion:
      delay: 24h
      policy: Delete
    existing:
      arns:
      - arn:aws:acm:us-east-1:111122223333:certificate/970c532b-f476-46e0-bc7f-a859268090ff
      fallback: Request
    limits:
      billedNamesPerDay: 50
      namespacePercent: 80
      newCertificatesPerDay: 500
      settleTime: 10m
    public:
      keyExport: Disabled
    region: us-east-1
  status:
    account: "111122223333"
    conditions:
    - lastTransitionTime: "2026-12-31T23:14:10Z"
      message: AWS accepts the credentials as arn:aws:iam::111122223333:user/sandbox,
        in account 111122223333.
      observedGeneration: 1
      reason: Checked
      status: "True"
      type: Ready
- apiVersion: awsacm.cert-manager.io/v1alpha1
  kind: AWSACMCertificate
  metadata:
    creationTimestamp: "2026-12-31T23:14:16Z"
    generation: 1
    name: web-ingress-tls-f12247ee02
    namespace: existing
    ownerReferences:
    - apiVersion: cert-manager.io/v1
      controller: true
      kind: Certificate
      name: web-ingress-tls
      uid: 9d1cfad0-3666-4836-88ac-4c2c3cd528ff
    resourceVersion: "1444"
    uid: 9414a7f9-2582-492c-b87a-dd180a3b8c89
  spec:
    issuerRef:
      kind: AWSACMClusterIssuer
      name: existing
    region: us-east-1
    request:
      dnsNames:
      - own.existing.example.com
      keyAlgorithm: RSA_2048
      keyExport: Disabled
    secretName: web-ingress-tls
  status:
    arn: arn:aws:acm:us-east-1:111122223333:certificate/970c532b-f476-46e0-bc7f-a859268090ff
    chain: |
      -----BEGIN CERTIFICATE-----
      MIIDYzCCAkugAwIBAgIQBY3ZiRFmeqTsnM1xroxAJjANBgkqhkiG9w0BAQsFADA7
      MRYwFAYDVQQKEw1BV1Mgc2ltdWxhdG9yMSEwHwYDVQQDExhTaW11bGF0ZWQgQW1h
      em9uIFJTQSBNMDEwHhcNMjYxMjMxMDAwMDAwWhcNMjcwNzE2MjM1OTU5WjAjMSEw
      HwYDVQQDExhvd24uZXhpc3RpbmcuZXhhbXBsZS5jb20wggEiMA0GCSqGSIb3DQEB
      AQUAA4IBDwAwggEKAoIBAQCW3xnrdfLlipk02ri8rM8jlGLLh3Y24JxZt8UctL5b
      f8Sip5XSTUkx1WTn9RLahK3FC3PtM67zJAvyR6N++VPaE/BQM8ie2XDchy1stFft
      LdHszVsZEAO5rIL6aeVxYzp5ThgDbqvEiUtU3A0bV8R2sptqo0blIgeOtovb94OO
      UxnI/3D/bVapi7EWJUc1v8BEhZXCmro4WpwkCAwGSajRaMpqVRskiA2C08qJUrGL
      c1BUCMQKSjwfdBDnc0LiFrtXnmDlXVGXaRlfGnuxnmJkH/Cr/FcjTk9nJajLp2ef
      TbWhlP9jJ16kM8qHLZCQmGDAknsKrOI6l0LJw+oRNm0xAgMBAAGjezB5MA4GA1Ud
      DwEB/wQEAwIFoDATBgNVHSUEDDAKBggrBgEFBQcDATAMBgNVHRMBAf8EAjAAMB8G
      A1UdIwQYMBaAFCB8JJZcSZGlCdabVN5VgjMWnwN2MCMGA1UdEQQcMBqCGG93bi5l
      eGlzdGluZy5leGFtcGxlLmNvbTANBgkqhkiG9w0BAQsFAAOCAQEArdkb04VX3a/G
      QzjRid5bd0aj7v/Em4N/09Kf18dfcEnAw8E63sBripFGds3XYtr4dM5mweDwN0VE
      KzGGQZpz2atwmiXM/4sFczkUsa6VS+OE77nQJ/U55C96wazUb8PV7aR/hSGW8bYS
      H7tTsYj3L5Lby+PIlBur6/rTEBZ0MZne9gCifv0n3y6GWILyfG3pQwulrQ2Kngrz
      XTqqpibiCbPnYdSNXlu8HogUNijKJ5erxmx9VK7f+q+k3lFjfQaG40iLP/9FTnF0
      eoi2vTy6awHONvsfDyLkuMGnKKudapKk/W7RKzfOfqIhuHVDcZeEEAYnqei5BWMp
      QycyJ0mw9w==
      -----END CERTIFICATE-----
      -----BEGIN CERTIFICATE-----
      MIIDZDCCAkygAwIBAgIQDVn/XxfcaUnHI1a/jVvMaDANBgkqhkiG9w0BAQsFADA8
      MRYwFAYDVQQKEw1BV1Mgc2ltdWxhdG9yMSIwIAYDVQQDExlTaW11bGF0ZWQgQW1h
      em9uIFJTQSBSb290MB4XDTE3MDEwMjIzMTMzOVoXDTQ2MTIyNjIzMTMzOVowOzEW
      MBQGA1UEChMNQVdTIHNpbXVsYXRvcjEhMB8GA1UEAxMYU2ltdWxhdGVkIEFtYXpv
      biBSU0EgTTAxMIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEAuKGferj5
      6JMSyPfY2GKT78hcFww/TBmwuzWQoHyOzjfSLK9NtOG1fO7dNzT5jiKs+tRUMwzg
      P5oM6TL5F/db0UTfktKGzwgG5+hSdmSQ0Ks64iyXTZQhMoIJ9F+gR77u9J6PFik1
      Gv7hAr+dbnvLMHa2xWXoD5XE26q6jbsoPaswSpVDORbpgEfekkfRGqgx5DnK6XAG
      YWM+1nIxjgt9cmHyPTBpCVE+8iMepr/NcCF+8VGmfmZOWnYS+OVQ0YjJM9qFfbiB
      eoIWFSi21ssc1vOBXAY6BvDEnUGadUk92npfoyCCham+u4xn83nlYDOdf83P39JI
      jNVuh2B82uK4IwIDAQABo2MwYTAOBgNVHQ8BAf8EBAMCAYYwDwYDVR0TAQH/BAUw
      AwEB/zAdBgNVHQ4EFgQUIHwkllxJkaUJ1ptU3lWCMxafA3YwHwYDVR0jBBgwFoAU
      9hY0N2yVkG+j34jSgsSDKFhD4QQwDQYJKoZIhvcNAQELBQADggEBALSd8BzKzU9U
      dLp7kBpqHKiGrcbe5cqG9ZDX72izuOoB9J3cvUFTZQYRzsNvxmCoRak6L/Wi+W8q
      E86ohb7pbho41hwAAI8UhPZqBD7A+rsXH8W4AR7srWlecYxRxbSJC1ZdiuEvrisB
      3oODQvFIJMf72CQEkzWjxjHdo2S4yr5xgD7n+skqQgpvU0FlfOo9c78r2EiukiD8
      Aya8Ml1CoGxlI5jUq9ilG1FRs1Lph1l/Q5+7Cuneb71DOEbC9w5R4ud3xMZCi9o3
      fDcCST+yAs5h5QC1DX+61U7EOK4E3uzAa3Sp+3rMFSFHGmi7rChV/XyzNDiZaRno
      1LkENvBpUBw=
      -----END CERTIFICATE-----
      -----BEGIN CERTIFICATE-----
      MIICqDCCAk2gAwIBAgIQBEva+hRAvLfuGx1ZyA5qNjAKBggqhkjOPQQDAjA9MRYw
      FAYDVQQKEw1BV1Mgc2ltdWxhdG9yMSMwIQYDVQQDExpTaW11bGF0ZWQgU2Vydmlj
      ZXMgUm9vdCBHMjAgFw0xNzAxMDIyMzEzMzlaGA8yMDUxMTIyNTIzMTMzOVowPDEW
      MBQGA1UEChMNQVdTIHNpbXVsYXRvcjEiMCAGA1UEAxMZU2ltdWxhdGVkIEFtYXpv
      biBSU0EgUm9vdDCCASIwDQYJKoZIhvcNAQEBBQADggEPADCCAQoCggEBALU6GA4s
      I3cb4aZl7UcajOq0/Uuxe+GARRQpubMHhPUu7gfrkO5RXLA6hyFZWT1xuihGBoIY
      ruTkOvqtVS2T5085umab+IFo82iaFGswnZ+/pe5M1ealt37chNd+UWITJirlBEGr
      yyrWIFa7I16xjzuB0SRd0PdLoi5DqLr/dk0PueQs2mvqEe8ZUqhe2mmavDY/yaj7
      tagyNlaju/QepoNwZaI9BuhCcqUwIkhpH6at4FKTqNCxTUflxOdFihxKi/ivfN4J
      odxSDSwexsuigU8P9JmJI/jfK+0C/bcmfvMTRUELWzTsjAwQ6SLlTFvxxBwL2/ln
      8mdKMnw45orXxnUCAwEAAaNjMGEwDgYDVR0PAQH/BAQDAgGGMA8GA1UdEwEB/wQF
      MAMBAf8wHQYDVR0OBBYEFPYWNDdslZBvo9+I0oLEgyhYQ+EEMB8GA1UdIwQYMBaA
      FMmE8yKpDI+imB6rOY/+KJ5M8jUJMAoGCCqGSM49BAMCA0kAMEYCIQDtpN9Xm/f6
      MkkMozi41lo07+Ojt13cU0WmLqhEjjPgGwIhAOREnmCbmZylsvn7kf5kw0v7m8Hl
      nnBqjp63TQhzyTzW
      -----END CERTIFICATE-----
    conditions:
    - lastTransitionTime: "2026-12-31T23:14:17Z"
      message: arn:aws:acm:us-east-1:111122223333:certificate/970c532b-f476-46e0-bc7f-a859268090ff
        is valid until 2027-07-16T23:59:59Z.
      observedGeneration: 1
      reason: Issued
      status: "True"
      type: Ready
    dnsNames:
    - own.existing.example.com
    existing: true
    inUseBy:
    - arn:aws:elasticloadbalancing:us-east-1:111122223333:loadbalancer/app/k8s-existing-web-d80fcf07d9/800e744c42c43e85
    notAfter: "2027-07-16T23:59:59Z"
    observedGeneration: 1
    serial: 05:8d:d9:89:11:66:7a:a4:ec:9c:cd:71:ae:8c:40:26
    startedAt: "2026-12-31T23:14:17Z"
    state: Issued
    tagsDigest: e1e32a363361b3d5
    validationRecords:
    - domain: own.existing.example.com
      name: _e3f6c17fd2a13d04776f180c5ec61587.own.existing.example.com.
      type: CNAME
      value: _fe879d76347376adcc7641aa57720dfa.sdgjtdhdhz.acm-validations.aws.
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata:
    annotations:
      awsacm.cert-manager.io/created-for: Ingress/web/web-ingress-tls
    creationTimestamp: "2026-12-31T23:14:11Z"
    generation: 1
    labels:
      awsacm.cert-manager.io/shim: "true"
    name: web-ingress-tls
    namespace: existing
    ownerReferences:
    - apiVersion: networking.k8s.io/v1
      controller: true
      kind: Ingress
      name: web
      uid: 709ab9bf-ca57-4504-899c-52f6d4c69734
    resourceVersion: "1442"
    uid: 9d1cfad0-3666-4836-88ac-4c2c3cd528ff
  spec:
    dnsNames:
    - own.existing.example.com
    issuerRef:
      group: awsacm.cert-manager.io
      kind: AWSACMClusterIssuer
      name: existing
    secretName: web-ingress-tls
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T23:14:18Z"
      message: Certificate is up to date and has not expired
      observedGeneration: 1
      reason: Ready
      status: "True"
      type: Ready
    notAfter: "2027-07-16T23:59:59Z"
    notBefore: "2026-12-31T23:14:17Z"
    renewalTime: "2027-05-12T07:44:45Z"
    revision: 1
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    annotations:
      alb.ingress.kubernetes.io/certificate-arn: arn:aws:acm:us-east-1:111122223333:certificate/970c532b-f476-46e0-bc7f-a859268090ff
      awsacm.cert-manager.io/attached-arns: arn:aws:acm:us-east-1:111122223333:certificate/970c532b-f476-46e0-bc7f-a859268090ff
      awsacm.cert-manager.io/cluster-issuer: existing
    creationTimestamp: "2026-12-31T23:14:10Z"
    finalizers:
    - ingress.k8s.aws/resources
    generation: 1
    name: web
    namespace: existing
    resourceVersion: "1417"
    uid: 709ab9bf-ca57-4504-899c-52f6d4c69734
  spec:
    ingressClassName: alb
    rules:
    - host: own.existing.example.com
      http:
        paths:
        - backend:
            service:
              name: web
              port:
                number: 80
          path: /
          pathType: Prefix
  status:
    loadBalancer:
      ingress:
      - hostname: internal-k8s-existing-web-d80fcf07d9-800e744c42c43e85.us-east-1.elb.amazonaws.com
        ports:
        - port: 443
          protocol: ""
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-31T23:14:10Z"
    name: web
    namespace: existing
    resourceVersion: "1283"
    uid: 9012db9f-5517-4d9b-b6af-18ee97ebfc3a
  spec:
    clusterIP: 10.96.115.146
    clusterIPs:
    - 10.96.115.146
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - port: 80
      protocol: TCP
      targetPort: 80
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  data:
    acm.arn: YXJuOmF3czphY206dXMtZWFzdC0xOjExMTEyMjIyMzMzMzpjZXJ0aWZpY2F0ZS85NzBjNTMyYi1mNDc2LTQ2ZTAtYmM3Zi1hODU5MjY4MDkwZmY=
    tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUNrekNDQWptZ0F3SUJBZ0lVRG9DU0hNQmY0Qlp3UXlWYVlua0swS0RmRjBJd0NnWUlLb1pJemowRUF3SXcKTkRFeU1EQUdBMVVFQXhNcFZXNTBjblZ6ZEdWa0lITjBZVzVrTFdsdUlHWnZjaUJoYmlCQlEwMGdZMlZ5ZEdsbQphV05oZEdVd0hoY05Nall4TWpNeE1qTXhOREUzV2hjTk1qY3dOekUyTWpNMU9UVTVXakE0TVNFd0h3WURWUVFECkV4aHZkMjR1WlhocGMzUnBibWN1WlhoaGJYQnNaUzVqYjIweEV6QVJCZ05WQkFVVENtWXhNakkwTjJWbE1ESXcKZ2dFaU1BMEdDU3FHU0liM0RRRUJBUVVBQTRJQkR3QXdnZ0VLQW9JQkFRRHF2OUduVVM2OG5XMTk4V2hDUzA4ZgpaSXlmc2t5Z0FISUdrTU5SeklHTWluMVlpNldRekZ4cnZkV0lhNTByODdXZW4yTFBjTHN0NmtnS01wb21ZcC9ECkI1V2ZNVzFLYUUyRXg3TkdGYURDeW9LY1BqMDBZZk9BYVZ1SmhZNVJhVUpRQ00zckFEU2N5YVAzS1dCS2F1cSsKSkhDT3hYSUIyN3BWZFRYVlZoc2FWUWtlNUxsdlhDa1duenIrWXVPN3piTnJodmpkdVN1V1BDajVGK1Aza3gvNgpnWDIrcllFb2RFaEMwWkhaU3pFTkhYajV5czAwTnJDZ1M2bTFuakF2MVBkU1NUY0EvTHJ6UXZiMWtoZ2dpQVkwCnZ0NFdrVktaUFBQWGJGSTc2OVRTVG4rcFp0anN3a0t6Y3oxd05zRUVQc2NlRVJVNWt4aHllYnV6SGt0WlRrRXIKQWdNQkFBR2pXakJZTUE0R0ExVWREd0VCL3dRRUF3SUZvREFUQmdOVkhTVUVEREFLQmdnckJnRUZCUWNEQVRBTQpCZ05WSFJNQkFmOEVBakFBTUNNR0ExVWRFUVFjTUJxQ0dHOTNiaTVsZUdsemRHbHVaeTVsZUdGdGNHeGxMbU52CmJUQUtCZ2dxaGtqT1BRUURBZ05JQURCRkFpQXZZNVRSNVZhWldGdEU5M05Fa2tTclVrTDNDSE8zV1ZLZWRxYTkKcGxLSzdRSWhBTnlHU0hpd3ZQVG1PRDFraDVWck5qbnhLNFVsNVg5QkJVcm5OT0syRzlsagotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
  kind: Secret
  metadata:
    annotations:
      awsacm.cert-manager.io/certificate-arn: arn:aws:acm:us-east-1:111122223333:certificate/970c532b-f476-46e0-bc7f-a859268090ff
      awsacm.cert-manager.io/stand-in: "true"
      cert-manager.io/alt-names: own.existing.example.com
      cert-manager.io/certificate-name: web-ingress-tls
      cert-manager.io/common-name: own.existing.example.com
      cert-manager.io/ip-sans: ""
      cert-manager.io/issuer-group: awsacm.cert-manager.io
      cert-manager.io/issuer-kind: AWSACMClusterIssuer
      cert-manager.io/issuer-name: existing
      cert-manager.io/subject-serialnumber: f12247ee02
      cert-manager.io/uri-sans: ""
    creationTimestamp: "2026-12-31T23:14:18Z"
    labels:
      controller.cert-manager.io/fao: "true"
    name: web-ingress-tls
    namespace: existing
    resourceVersion: "1434"
    uid: 625b6cf5-a2d5-4b72-b43d-aea6f73340a9
  type: kubernetes.io/tls
tagsByARN:
  arn:aws:acm:us-east-1:111122223333:certificate/970c532b-f476-46e0-bc7f-a859268090ff: {}
