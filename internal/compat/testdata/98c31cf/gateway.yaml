# Captured from commit 98c31cf by "make test-upgrade UPGRADE_FLAGS=-capture". Do not edit.
capturedAt: "2026-12-31T23:16:37Z"
clusterUID: 8916e9dc-daa6-4616-a70c-0476c1cb57ac
namespaceUID: ffef785c-b4d9-4ca4-acf4-074a5987051c
objects:
- apiVersion: awsacm.cert-manager.io/v1alpha1
  kind: AWSACMClusterIssuer
  metadata:
    creationTimestamp: "2026-12-31T23:13:50Z"
    generation: 1
    name: gateway
    resourceVersion: "1076"
    uid: cfddf6d0-a12b-465f-8256-83d4ba0984d7
  spec:
    deletion:
      delay: 24h
      policy: Delete
    limits:
      billedNamesPerDay: 50
      namespacePercent: 80
      newCertificatesPerDay: 500
      settleTime: 10m
    public:
      keyExport: Enabled
    region: us-east-1
  status:
    account: "111122223333"
    conditions:
    - lastTransitionTime: "2026-12-31T23:13:50Z"
      message: AWS accepts the credentials as arn:aws:iam::111122223333:user/sandbox,
        in account 111122223333.
      observedGeneration: 1
      reason: Checked
      status: "True"
      type: Ready
    spend:
      months:
      - estimatedCents: 8600
        month: 2026-12
        namespace: gateway
        newCertificates: 2
      recentBills:
      - id: bad4b8b570a1
        secret: 0d9747d2c723
        time: "2026-12-31T23:13:57Z"
      - id: 2d6df4839bc5
        secret: 3401ca7cce38
        time: "2026-12-31T23:13:59Z"
      yearlyCertificates: 2
    usage:
    - billedNames: 11
      certificates: 2
      namespace: gateway
      time: "2026-12-31T23:13:52Z"
- apiVersion: awsacm.cert-manager.io/v1alpha1
  kind: AWSACMCertificate
  metadata:
    creationTimestamp: "2026-12-31T23:13:52Z"
    generation: 1
    name: edge-gateway-tls-342fc89f39
    namespace: gateway
    ownerReferences:
    - apiVersion: cert-manager.io/v1
      controller: true
      kind: Certificate
      name: edge-gateway-tls
      uid: 39d4e2d6-0292-4fab-8423-39a32d105a96
    resourceVersion: "3957"
    uid: 93d5049b-d58e-45ba-acbe-1ac989d8f72a
  spec:
    issuerRef:
      kind: AWSACMClusterIssuer
      name: gateway
    region: us-east-1
    request:
      dnsNames:
      - '*.apps.gateway.example.com'
      keyAlgorithm: RSA_2048
      keyExport: Enabled
    secretName: edge-gateway-tls
  status:
    arn: arn:aws:acm:us-east-1:111122223333:certificate/7874d7ae-f18d-470e-a299-4935535df0da
    chain: |
      -----BEGIN CERTIFICATE-----
      MIIDZzCCAk+gAwIBAgIQDxtxlgaOHoxSVassjYu1JDANBgkqhkiG9w0BAQsFADA7
      MRYwFAYDVQQKEw1BV1Mgc2ltdWxhdG9yMSEwHwYDVQQDExhTaW11bGF0ZWQgQW1h
      em9uIFJTQSBNMDEwHhcNMjYxMjMxMDAwMDAwWhcNMjcwNzE2MjM1OTU5WjAlMSMw
      IQYDVQQDDBoqLmFwcHMuZ2F0ZXdheS5leGFtcGxlLmNvbTCCASIwDQYJKoZIhvcN
      AQEBBQADggEPADCCAQoCggEBAKa3g7Vq8dGX7ZKjUWMSqb+vQLpXGjx4EXR87K8h
      H7pK8D6LSP9/BTrmsRdiYjIkPnYgGIEiANeawyaCxD4eEbPrrnYAsVpm7SKGWgVZ
      5glgbTIbNK8+KRhIjhQh9vPmvb4ctcib63EAiCHY8oTFb5UkQDC+DLGKpPaeaTAh
      7PPfldk66blPd4X0YP+vBtLYhJ4Jkv8cavPiz7egDPeohDHGVpbo5DzkD+XDcTgg
      6VOiWAVPWNVRPEQ9CIKjw7MFbA01j1G7wdRXga2kd0pIoHf3in/dBF2CUkIRvMtd
      JxBmeVq4VTBX1zh88Ey43KtFMF8dnBYk0lAky91cDSM+QS0CAwEAAaN9MHswDgYD
      VR0PAQH/BAQDAgWgMBMGA1UdJQQMMAoGCCsGAQUFBwMBMAwGA1UdEwEB/wQCMAAw
      HwYDVR0jBBgwFoAUIHwkllxJkaUJ1ptU3lWCMxafA3YwJQYDVR0RBB4wHIIaKi5h
      cHBzLmdhdGV3YXkuZXhhbXBsZS5jb20wDQYJKoZIhvcNAQELBQADggEBAB0vzDyo
      PAZyBfBPeAYrmbD2U81p/AT/5YNmV7UuaRzRVw9AqO/rBSowyIZC3S9U5YnfteXK
      HmCJQcw7u9LzYM4UH5gckNucHduLqyVHNbvkD+Y3rRoMJnTejOVhLmxrrHwUdpXx
      5armsezyrO4DhSuCHkb7BymxhSgVvwWFoZPlDFEDz594+7pmuVPnpFVbKAkTnAsj
      g7HeSztxlhFyA4WZC2lEjRnx5uXuerTGsiFgGfkIH2cRSSYwEzCtulZxKfvKgjYN
      roxsRYbodmZuOdFtTGmNiCxI0iJdD0ruXd9aE646Nu5sHeB9YnS5Xk4ZA36htT+D
      AjBKKupPiUSXhnQ=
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
    - lastTransitionTime: "2026-12-31T23:13:59Z"
      message: arn:aws:acm:us-east-1:111122223333:certificate/7874d7ae-f18d-470e-a299-4935535df0da
        is valid until 2027-07-16T23:59:59Z.
      observedGeneration: 1
      reason: Issued
      status: "True"
      type: Ready
    dnsNames:
    - '*.apps.gateway.example.com'
    inUseBy:
    - arn:aws:elasticloadbalancing:us-east-1:111122223333:loadbalancer/app/k8s-gateway-edge-d85d103959/bc9dcf312bef9af1
    notAfter: "2027-07-16T23:59:59Z"
    observedGeneration: 1
    serial: 0f:1b:71:96:06:8e:1e:8c:52:55:ab:2c:8d:8b:b5:24
    startedAt: "2026-12-31T23:13:52Z"
    state: Issued
    tagsDigest: fd5e4505d60c4429
    validationRecords:
    - domain: apps.gateway.example.com
      name: _08569b662f92bd476317f44ebd691f43.apps.gateway.example.com.
      type: CNAME
      value: _4dccf24514257ef47a2766efa7ff3c58.sdgjtdhdhz.acm-validations.aws.
- apiVersion: awsacm.cert-manager.io/v1alpha1
  kind: AWSACMCertificate
  metadata:
    creationTimestamp: "2026-12-31T23:13:52Z"
    generation: 1
    name: shop-8fd2dbd935
    namespace: gateway
    ownerReferences:
    - apiVersion: cert-manager.io/v1
      controller: true
      kind: Certificate
      name: shop
      uid: 6ceb401b-d97d-4a06-80c2-166c82a1d924
    resourceVersion: "3956"
    uid: c47445b5-13c9-4fe6-85e8-b1da5905be14
  spec:
    issuerRef:
      kind: AWSACMClusterIssuer
      name: gateway
    region: us-east-1
    request:
      dnsNames:
      - shop.gateway.example.com
      keyAlgorithm: RSA_2048
      keyExport: Enabled
    secretName: shop
  status:
    arn: arn:aws:acm:us-east-1:111122223333:certificate/db0323d5-62b6-4115-93db-b5278df8e287
    chain: |
      -----BEGIN CERTIFICATE-----
      MIIDYzCCAkugAwIBAgIQDfCn9xeDPlqzsq6f5SAjNDANBgkqhkiG9w0BAQsFADA7
      MRYwFAYDVQQKEw1BV1Mgc2ltdWxhdG9yMSEwHwYDVQQDExhTaW11bGF0ZWQgQW1h
      em9uIFJTQSBNMDEwHhcNMjYxMjMxMDAwMDAwWhcNMjcwNzE2MjM1OTU5WjAjMSEw
      HwYDVQQDExhzaG9wLmdhdGV3YXkuZXhhbXBsZS5jb20wggEiMA0GCSqGSIb3DQEB
      AQUAA4IBDwAwggEKAoIBAQDQOcEWwzP9z/9utxsFo8clHim7E+1Def5UIF/TyVmD
      8JUuqUUmbePGInyN6JPFzyojgJNMrEDy+gENWIEHVywoZiecgmFyE8fy9SQKdZxT
      suh9RVyzF27F/IB/2ZTplVT9jTBP4/JtPVHzF8+Zo9YDIxQs5otB70ZLTO4REOnR
      xu6vhc7SmDFPdHXHtUik0cZ2fvheQmdFy1hztVVz0f9Q7EFouWpTf1VvQjE/nzip
      pgo+GakRjtocPfg03Qt5Z/0Y28W1KQFleuB+eAeP/NBW4L4bLU3QvFSLM0UQ4vAQ
      16L6WZiH1wr4N6hLMsAF76fZxMOvtGJ6jCQC0U8WmoIDAgMBAAGjezB5MA4GA1Ud
      DwEB/wQEAwIFoDATBgNVHSUEDDAKBggrBgEFBQcDATAMBgNVHRMBAf8EAjAAMB8G
      A1UdIwQYMBaAFCB8JJZcSZGlCdabVN5VgjMWnwN2MCMGA1UdEQQcMBqCGHNob3Au
      Z2F0ZXdheS5leGFtcGxlLmNvbTANBgkqhkiG9w0BAQsFAAOCAQEAA8LIGBUOGqHK
      gyMeNEuHVm7eh/e7uCVDZpXFqUrvsntPvmwf3bjbCvQ11W/l85y34iB8eea3Apd0
      VhRcW/+zjm7uLJAsE6i/Zq8Mjyc5I/LneugUnhoCJMryVNyKEZPGRXzdqMBHZNxU
      sg4zShfhuxLN1I40Vq8GyNt4a07xYE9UkFRaQduRjtGxSuQ6Ot2wv3/7+DaccARG
      1KinWDcRtjIBMNd1XnBCIwUigzGY+aQbDqeNrDe8RKG9yB7V2rsAaNiu3ZyRvCN9
      yy443rEJ34EG6YzDS+Rf8OddGd9xRs2ytR0hGGykZ6BAAvHfhL/E4BnBqBg+rtc4
      s3MpEDLIuw==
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
    - lastTransitionTime: "2026-12-31T23:14:01Z"
      message: arn:aws:acm:us-east-1:111122223333:certificate/db0323d5-62b6-4115-93db-b5278df8e287
        is valid until 2027-07-16T23:59:59Z.
      observedGeneration: 1
      reason: Issued
      status: "True"
      type: Ready
    dnsNames:
    - shop.gateway.example.com
    inUseBy:
    - arn:aws:elasticloadbalancing:us-east-1:111122223333:loadbalancer/app/k8s-gateway-edge-d85d103959/bc9dcf312bef9af1
    notAfter: "2027-07-16T23:59:59Z"
    observedGeneration: 1
    serial: 0d:f0:a7:f7:17:83:3e:5a:b3:b2:ae:9f:e5:20:23:34
    startedAt: "2026-12-31T23:13:52Z"
    state: Issued
    tagsDigest: ce4c3cf1205116b9
    validationRecords:
    - domain: shop.gateway.example.com
      name: _a253eb30a2e0c8224a01e0e28adb4275.shop.gateway.example.com.
      type: CNAME
      value: _b3f6178588d648c7377fbaac7cfe61d7.sdgjtdhdhz.acm-validations.aws.
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata:
    annotations:
      awsacm.cert-manager.io/created-for: Gateway/edge/edge-gateway-tls
    creationTimestamp: "2026-12-31T23:13:51Z"
    generation: 1
    labels:
      awsacm.cert-manager.io/shim: "true"
    name: edge-gateway-tls
    namespace: gateway
    ownerReferences:
    - apiVersion: gateway.networking.k8s.io/v1
      controller: true
      kind: Gateway
      name: edge
      uid: c0cdbbcf-f74c-46af-ad73-332c1af44fca
    resourceVersion: "1284"
    uid: 39d4e2d6-0292-4fab-8423-39a32d105a96
  spec:
    dnsNames:
    - '*.apps.gateway.example.com'
    issuerRef:
      group: awsacm.cert-manager.io
      kind: AWSACMClusterIssuer
      name: gateway
    secretName: edge-gateway-tls
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T23:14:09Z"
      message: Certificate is up to date and has not expired
      observedGeneration: 1
      reason: Ready
      status: "True"
      type: Ready
    notAfter: "2027-07-16T23:59:59Z"
    notBefore: "2026-12-31T00:00:00Z"
    renewalTime: "2027-05-11T23:59:59Z"
    revision: 1
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata:
    annotations:
      awsacm.cert-manager.io/created-for: Gateway/edge/shop
    creationTimestamp: "2026-12-31T23:13:51Z"
    generation: 1
    labels:
      awsacm.cert-manager.io/shim: "true"
    name: shop
    namespace: gateway
    ownerReferences:
    - apiVersion: gateway.networking.k8s.io/v1
      controller: true
      kind: Gateway
      name: edge
      uid: c0cdbbcf-f74c-46af-ad73-332c1af44fca
    resourceVersion: "1348"
    uid: 6ceb401b-d97d-4a06-80c2-166c82a1d924
  spec:
    dnsNames:
    - shop.gateway.example.com
    issuerRef:
      group: awsacm.cert-manager.io
      kind: AWSACMClusterIssuer
      name: gateway
    secretName: shop
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T23:14:11Z"
      message: Certificate is up to date and has not expired
      observedGeneration: 1
      reason: Ready
      status: "True"
      type: Ready
    notAfter: "2027-07-16T23:59:59Z"
    notBefore: "2026-12-31T00:00:00Z"
    renewalTime: "2027-05-11T23:59:59Z"
    revision: 1
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-31T23:16:07Z"
    name: web
    namespace: gateway
    resourceVersion: "3935"
    uid: 516c3219-782d-42c6-aba4-539d7dd0b471
  spec:
    clusterIP: 10.96.211.186
    clusterIPs:
    - 10.96.211.186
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
- apiVersion: gateway.k8s.aws/v1
  kind: LoadBalancerConfiguration
  metadata:
    annotations:
      awsacm.cert-manager.io/attached-arns: arn:aws:acm:us-east-1:111122223333:certificate/db0323d5-62b6-4115-93db-b5278df8e287,arn:aws:acm:us-east-1:111122223333:certificate/7874d7ae-f18d-470e-a299-4935535df0da
    creationTimestamp: "2026-12-31T23:13:50Z"
    finalizers:
    - gateway.k8s.aws/loadbalancerconfigurations
    generation: 2
    name: edge
    namespace: gateway
    resourceVersion: "1130"
    uid: 7154cfe3-6264-4374-b302-3475dbedfec3
  spec:
    listenerConfigurations:
    - alpnPolicy: None
      certificates:
      - arn:aws:acm:us-east-1:111122223333:certificate/7874d7ae-f18d-470e-a299-4935535df0da
      defaultCertificate: arn:aws:acm:us-east-1:111122223333:certificate/db0323d5-62b6-4115-93db-b5278df8e287
      protocolPort: HTTPS:443
- apiVersion: v1
  data:
    acm.arn: YXJuOmF3czphY206dXMtZWFzdC0xOjExMTEyMjIyMzMzMzpjZXJ0aWZpY2F0ZS83ODc0ZDdhZS1mMThkLTQ3MGUtYTI5OS00OTM1NTM1ZGYwZGE=
    tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSURaekNDQWsrZ0F3SUJBZ0lRRHh0eGxnYU9Ib3hTVmFzc2pZdTFKREFOQmdrcWhraUc5dzBCQVFzRkFEQTcKTVJZd0ZBWURWUVFLRXcxQlYxTWdjMmx0ZFd4aGRHOXlNU0V3SHdZRFZRUURFeGhUYVcxMWJHRjBaV1FnUVcxaAplbTl1SUZKVFFTQk5NREV3SGhjTk1qWXhNak14TURBd01EQXdXaGNOTWpjd056RTJNak0xT1RVNVdqQWxNU013CklRWURWUVFEREJvcUxtRndjSE11WjJGMFpYZGhlUzVsZUdGdGNHeGxMbU52YlRDQ0FTSXdEUVlKS29aSWh2Y04KQVFFQkJRQURnZ0VQQURDQ0FRb0NnZ0VCQUthM2c3VnE4ZEdYN1pLalVXTVNxYit2UUxwWEdqeDRFWFI4N0s4aApIN3BLOEQ2TFNQOS9CVHJtc1JkaVlqSWtQbllnR0lFaUFOZWF3eWFDeEQ0ZUViUHJybllBc1ZwbTdTS0dXZ1ZaCjVnbGdiVEliTks4K0tSaElqaFFoOXZQbXZiNGN0Y2liNjNFQWlDSFk4b1RGYjVVa1FEQytETEdLcFBhZWFUQWgKN1BQZmxkazY2YmxQZDRYMFlQK3ZCdExZaEo0Smt2OGNhdlBpejdlZ0RQZW9oREhHVnBibzVEemtEK1hEY1RnZwo2Vk9pV0FWUFdOVlJQRVE5Q0lLanc3TUZiQTAxajFHN3dkUlhnYTJrZDBwSW9IZjNpbi9kQkYyQ1VrSVJ2TXRkCkp4Qm1lVnE0VlRCWDF6aDg4RXk0M0t0Rk1GOGRuQllrMGxBa3k5MWNEU00rUVMwQ0F3RUFBYU45TUhzd0RnWUQKVlIwUEFRSC9CQVFEQWdXZ01CTUdBMVVkSlFRTU1Bb0dDQ3NHQVFVRkJ3TUJNQXdHQTFVZEV3RUIvd1FDTUFBdwpId1lEVlIwakJCZ3dGb0FVSUh3a2xseEprYVVKMXB0VTNsV0NNeGFmQTNZd0pRWURWUjBSQkI0d0hJSWFLaTVoCmNIQnpMbWRoZEdWM1lYa3VaWGhoYlhCc1pTNWpiMjB3RFFZSktvWklodmNOQVFFTEJRQURnZ0VCQUIwdnpEeW8KUEFaeUJmQlBlQVlybWJEMlU4MXAvQVQvNVlObVY3VXVhUnpSVnc5QXFPL3JCU293eUlaQzNTOVU1WW5mdGVYSwpIbUNKUWN3N3U5THpZTTRVSDVnY2tOdWNIZHVMcXlWSE5idmtEK1kzclJvTUpuVGVqT1ZoTG14cnJId1VkcFh4CjVhcm1zZXp5ck80RGhTdUNIa2I3QnlteGhTZ1Z2d1dGb1pQbERGRUR6NTk0KzdwbXVWUG5wRlZiS0FrVG5Bc2oKZzdIZVN6dHhsaEZ5QTRXWkMybEVqUm54NXVYdWVyVEdzaUZnR2ZrSUgyY1JTU1l3RXpDdHVsWnhLZnZLZ2pZTgpyb3hzUllib2RtWnVPZEZ0VEdtTmlDeEkwaUpkRDBydVhkOWFFNjQ2TnU1c0hlQjlZblM1WGs0WkEzNmh0VCtECkFqQktLdXBQaVVTWGhuUT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQotLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS0KTUlJRFpEQ0NBa3lnQXdJQkFnSVFEVm4vWHhmY2FVbkhJMWEvalZ2TWFEQU5CZ2txaGtpRzl3MEJBUXNGQURBOApNUll3RkFZRFZRUUtFdzFCVjFNZ2MybHRkV3hoZEc5eU1TSXdJQVlEVlFRREV4bFRhVzExYkdGMFpXUWdRVzFoCmVtOXVJRkpUUVNCU2IyOTBNQjRYRFRFM01ERXdNakl6TVRNek9Wb1hEVFEyTVRJeU5qSXpNVE16T1Zvd096RVcKTUJRR0ExVUVDaE1OUVZkVElITnBiWFZzWVhSdmNqRWhNQjhHQTFVRUF4TVlVMmx0ZFd4aGRHVmtJRUZ0WVhwdgpiaUJTVTBFZ1RUQXhNSUlCSWpBTkJna3Foa2lHOXcwQkFRRUZBQU9DQVE4QU1JSUJDZ0tDQVFFQXVLR2Zlcmo1CjZKTVN5UGZZMkdLVDc4aGNGd3cvVEJtd3V6V1FvSHlPempmU0xLOU50T0cxZk83ZE56VDVqaUtzK3RSVU13emcKUDVvTTZUTDVGL2RiMFVUZmt0S0d6d2dHNStoU2RtU1EwS3M2NGl5WFRaUWhNb0lKOUYrZ1I3N3U5SjZQRmlrMQpHdjdoQXIrZGJudkxNSGEyeFdYb0Q1WEUyNnE2amJzb1Bhc3dTcFZET1JicGdFZmVra2ZSR3FneDVEbks2WEFHCllXTSsxbkl4amd0OWNtSHlQVEJwQ1ZFKzhpTWVwci9OY0NGKzhWR21mbVpPV25ZUytPVlEwWWpKTTlxRmZiaUIKZW9JV0ZTaTIxc3NjMXZPQlhBWTZCdkRFblVHYWRVazkybnBmb3lDQ2hhbSt1NHhuODNubFlET2RmODNQMzlKSQpqTlZ1aDJCODJ1SzRJd0lEQVFBQm8yTXdZVEFPQmdOVkhROEJBZjhFQkFNQ0FZWXdEd1lEVlIwVEFRSC9CQVV3CkF3RUIvekFkQmdOVkhRNEVGZ1FVSUh3a2xseEprYVVKMXB0VTNsV0NNeGFmQTNZd0h3WURWUjBqQkJnd0ZvQVUKOWhZME4yeVZrRytqMzRqU2dzU0RLRmhENFFRd0RRWUpLb1pJaHZjTkFRRUxCUUFEZ2dFQkFMU2Q4QnpLelU5VQpkTHA3a0JwcUhLaUdyY2JlNWNxRzlaRFg3Mml6dU9vQjlKM2N2VUZUWlFZUnpzTnZ4bUNvUmFrNkwvV2krVzhxCkU4Nm9oYjdwYmhvNDFod0FBSThVaFBacUJEN0ErcnNYSDhXNEFSN3NyV2xlY1l4UnhiU0pDMVpkaXVFdnJpc0IKM29PRFF2RklKTWY3MkNRRWt6V2p4akhkbzJTNHlyNXhnRDduK3NrcVFncHZVMEZsZk9vOWM3OHIyRWl1a2lEOApBeWE4TWwxQ29HeGxJNWpVcTlpbEcxRlJzMUxwaDFsL1E1KzdDdW5lYjcxRE9FYkM5dzVSNHVkM3hNWkNpOW8zCmZEY0NTVCt5QXM1aDVRQzFEWCs2MVU3RU9LNEUzdXpBYTNTcCszck1GU0ZIR21pN3JDaFYvWHl6TkRpWmFSbm8KMUxrRU52QnBVQnc9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUNxRENDQWsyZ0F3SUJBZ0lRQkV2YStoUkF2TGZ1R3gxWnlBNXFOakFLQmdncWhrak9QUVFEQWpBOU1SWXcKRkFZRFZRUUtFdzFCVjFNZ2MybHRkV3hoZEc5eU1TTXdJUVlEVlFRREV4cFRhVzExYkdGMFpXUWdVMlZ5ZG1sagpaWE1nVW05dmRDQkhNakFnRncweE56QXhNREl5TXpFek16bGFHQTh5TURVeE1USXlOVEl6TVRNek9Wb3dQREVXCk1CUUdBMVVFQ2hNTlFWZFRJSE5wYlhWc1lYUnZjakVpTUNBR0ExVUVBeE1aVTJsdGRXeGhkR1ZrSUVGdFlYcHYKYmlCU1UwRWdVbTl2ZERDQ0FTSXdEUVlKS29aSWh2Y05BUUVCQlFBRGdnRVBBRENDQVFvQ2dnRUJBTFU2R0E0cwpJM2NiNGFabDdVY2FqT3EwL1V1eGUrR0FSUlFwdWJNSGhQVXU3Z2Zya081UlhMQTZoeUZaV1QxeHVpaEdCb0lZCnJ1VGtPdnF0VlMyVDUwODV1bWFiK0lGbzgyaWFGR3N3blorL3BlNU0xZWFsdDM3Y2hOZCtVV0lUSmlybEJFR3IKeXlyV0lGYTdJMTZ4anp1QjBTUmQwUGRMb2k1RHFMci9kazBQdWVRczJtdnFFZThaVXFoZTJtbWF2RFkveWFqNwp0YWd5TmxhanUvUWVwb053WmFJOUJ1aENjcVV3SWtocEg2YXQ0RktUcU5DeFRVZmx4T2RGaWh4S2kvaXZmTjRKCm9keFNEU3dleHN1aWdVOFA5Sm1KSS9qZksrMEMvYmNtZnZNVFJVRUxXelRzakF3UTZTTGxURnZ4eEJ3TDIvbG4KOG1kS01udzQ1b3JYeG5VQ0F3RUFBYU5qTUdFd0RnWURWUjBQQVFIL0JBUURBZ0dHTUE4R0ExVWRFd0VCL3dRRgpNQU1CQWY4d0hRWURWUjBPQkJZRUZQWVdORGRzbFpCdm85K0kwb0xFZ3loWVErRUVNQjhHQTFVZEl3UVlNQmFBCkZNbUU4eUtwREkraW1CNnJPWS8rS0o1TThqVUpNQW9HQ0NxR1NNNDlCQU1DQTBrQU1FWUNJUUR0cE45WG0vZjYKTWtrTW96aTQxbG8wNytPanQxM2NVMFdtTHFoRWpqUGdHd0loQU9SRW5tQ2JtWnlsc3ZuN2tmNWt3MHY3bThIbApubkJxanA2M1RRaHp5VHpXCi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  kind: Secret
  metadata:
    annotations:
      awsacm.cert-manager.io/certificate-arn: arn:aws:acm:us-east-1:111122223333:certificate/7874d7ae-f18d-470e-a299-4935535df0da
      cert-manager.io/alt-names: '*.apps.gateway.example.com'
      cert-manager.io/certificate-name: edge-gateway-tls
      cert-manager.io/common-name: '*.apps.gateway.example.com'
      cert-manager.io/ip-sans: ""
      cert-manager.io/issuer-group: awsacm.cert-manager.io
      cert-manager.io/issuer-kind: AWSACMClusterIssuer
      cert-manager.io/issuer-name: gateway
      cert-manager.io/uri-sans: ""
    creationTimestamp: "2026-12-31T23:14:08Z"
    labels:
      controller.cert-manager.io/fao: "true"
    name: edge-gateway-tls
    namespace: gateway
    resourceVersion: "1259"
    uid: b4b49efe-a3a3-445f-9e63-1942289f4c0f
  type: kubernetes.io/tls
- apiVersion: v1
  data:
    acm.arn: YXJuOmF3czphY206dXMtZWFzdC0xOjExMTEyMjIyMzMzMzpjZXJ0aWZpY2F0ZS9kYjAzMjNkNS02MmI2LTQxMTUtOTNkYi1iNTI3OGRmOGUyODc=
    tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSURZekNDQWt1Z0F3SUJBZ0lRRGZDbjl4ZURQbHF6c3E2ZjVTQWpOREFOQmdrcWhraUc5dzBCQVFzRkFEQTcKTVJZd0ZBWURWUVFLRXcxQlYxTWdjMmx0ZFd4aGRHOXlNU0V3SHdZRFZRUURFeGhUYVcxMWJHRjBaV1FnUVcxaAplbTl1SUZKVFFTQk5NREV3SGhjTk1qWXhNak14TURBd01EQXdXaGNOTWpjd056RTJNak0xT1RVNVdqQWpNU0V3Ckh3WURWUVFERXhoemFHOXdMbWRoZEdWM1lYa3VaWGhoYlhCc1pTNWpiMjB3Z2dFaU1BMEdDU3FHU0liM0RRRUIKQVFVQUE0SUJEd0F3Z2dFS0FvSUJBUURRT2NFV3d6UDl6Lzl1dHhzRm84Y2xIaW03RSsxRGVmNVVJRi9UeVZtRAo4SlV1cVVVbWJlUEdJbnlONkpQRnp5b2pnSk5NckVEeStnRU5XSUVIVnl3b1ppZWNnbUZ5RThmeTlTUUtkWnhUCnN1aDlSVnl6RjI3Ri9JQi8yWlRwbFZUOWpUQlA0L0p0UFZIekY4K1pvOVlESXhRczVvdEI3MFpMVE80UkVPblIKeHU2dmhjN1NtREZQZEhYSHRVaWswY1oyZnZoZVFtZEZ5MWh6dFZWejBmOVE3RUZvdVdwVGYxVnZRakUvbnppcApwZ28rR2FrUmp0b2NQZmcwM1F0NVovMFkyOFcxS1FGbGV1QitlQWVQL05CVzRMNGJMVTNRdkZTTE0wVVE0dkFRCjE2TDZXWmlIMXdyNE42aExNc0FGNzZmWnhNT3Z0R0o2akNRQzBVOFdtb0lEQWdNQkFBR2plekI1TUE0R0ExVWQKRHdFQi93UUVBd0lGb0RBVEJnTlZIU1VFRERBS0JnZ3JCZ0VGQlFjREFUQU1CZ05WSFJNQkFmOEVBakFBTUI4RwpBMVVkSXdRWU1CYUFGQ0I4SkpaY1NaR2xDZGFiVk41VmdqTVdud04yTUNNR0ExVWRFUVFjTUJxQ0dITm9iM0F1CloyRjBaWGRoZVM1bGVHRnRjR3hsTG1OdmJUQU5CZ2txaGtpRzl3MEJBUXNGQUFPQ0FRRUFBOExJR0JVT0dxSEsKZ3lNZU5FdUhWbTdlaC9lN3VDVkRacFhGcVVydnNudFB2bXdmM2JqYkN2UTExVy9sODV5MzRpQjhlZWEzQXBkMApWaFJjVy8remptN3VMSkFzRTZpL1pxOE1qeWM1SS9MbmV1Z1VuaG9DSk1yeVZOeUtFWlBHUlh6ZHFNQkhaTnhVCnNnNHpTaGZodXhMTjFJNDBWcThHeU50NGEwN3hZRTlVa0ZSYVFkdVJqdEd4U3VRNk90Mnd2My83K0RhY2NBUkcKMUtpbldEY1J0aklCTU5kMVhuQkNJd1VpZ3pHWSthUWJEcWVOckRlOFJLRzl5QjdWMnJzQWFOaXUzWnlSdkNOOQp5eTQ0M3JFSjM0RUc2WXpEUytSZjhPZGRHZDl4UnMyeXRSMGhHR3lrWjZCQUF2SGZoTC9FNEJuQnFCZytydGM0CnMzTXBFRExJdXc9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCi0tLS0tQkVHSU4gQ0VSVElGSUNBVEUtLS0tLQpNSUlEWkRDQ0FreWdBd0lCQWdJUURWbi9YeGZjYVVuSEkxYS9qVnZNYURBTkJna3Foa2lHOXcwQkFRc0ZBREE4Ck1SWXdGQVlEVlFRS0V3MUJWMU1nYzJsdGRXeGhkRzl5TVNJd0lBWURWUVFERXhsVGFXMTFiR0YwWldRZ1FXMWgKZW05dUlGSlRRU0JTYjI5ME1CNFhEVEUzTURFd01qSXpNVE16T1ZvWERUUTJNVEl5TmpJek1UTXpPVm93T3pFVwpNQlFHQTFVRUNoTU5RVmRUSUhOcGJYVnNZWFJ2Y2pFaE1COEdBMVVFQXhNWVUybHRkV3hoZEdWa0lFRnRZWHB2CmJpQlNVMEVnVFRBeE1JSUJJakFOQmdrcWhraUc5dzBCQVFFRkFBT0NBUThBTUlJQkNnS0NBUUVBdUtHZmVyajUKNkpNU3lQZlkyR0tUNzhoY0Z3dy9UQm13dXpXUW9IeU96amZTTEs5TnRPRzFmTzdkTnpUNWppS3MrdFJVTXd6ZwpQNW9NNlRMNUYvZGIwVVRma3RLR3p3Z0c1K2hTZG1TUTBLczY0aXlYVFpRaE1vSUo5RitnUjc3dTlKNlBGaWsxCkd2N2hBcitkYm52TE1IYTJ4V1hvRDVYRTI2cTZqYnNvUGFzd1NwVkRPUmJwZ0VmZWtrZlJHcWd4NURuSzZYQUcKWVdNKzFuSXhqZ3Q5Y21IeVBUQnBDVkUrOGlNZXByL05jQ0YrOFZHbWZtWk9XbllTK09WUTBZakpNOXFGZmJpQgplb0lXRlNpMjFzc2Mxdk9CWEFZNkJ2REVuVUdhZFVrOTJucGZveUNDaGFtK3U0eG44M25sWURPZGY4M1AzOUpJCmpOVnVoMkI4MnVLNEl3SURBUUFCbzJNd1lUQU9CZ05WSFE4QkFmOEVCQU1DQVlZd0R3WURWUjBUQVFIL0JBVXcKQXdFQi96QWRCZ05WSFE0RUZnUVVJSHdrbGx4SmthVUoxcHRVM2xXQ014YWZBM1l3SHdZRFZSMGpCQmd3Rm9BVQo5aFkwTjJ5VmtHK2ozNGpTZ3NTREtGaEQ0UVF3RFFZSktvWklodmNOQVFFTEJRQURnZ0VCQUxTZDhCekt6VTlVCmRMcDdrQnBxSEtpR3JjYmU1Y3FHOVpEWDcyaXp1T29COUozY3ZVRlRaUVlSenNOdnhtQ29SYWs2TC9XaStXOHEKRTg2b2hiN3BiaG80MWh3QUFJOFVoUFpxQkQ3QStyc1hIOFc0QVI3c3JXbGVjWXhSeGJTSkMxWmRpdUV2cmlzQgozb09EUXZGSUpNZjcyQ1FFa3pXanhqSGRvMlM0eXI1eGdEN24rc2txUWdwdlUwRmxmT285Yzc4cjJFaXVraUQ4CkF5YThNbDFDb0d4bEk1alVxOWlsRzFGUnMxTHBoMWwvUTUrN0N1bmViNzFET0ViQzl3NVI0dWQzeE1aQ2k5bzMKZkRjQ1NUK3lBczVoNVFDMURYKzYxVTdFT0s0RTN1ekFhM1NwKzNyTUZTRkhHbWk3ckNoVi9YeXpORGlaYVJubwoxTGtFTnZCcFVCdz0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQotLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS0KTUlJQ3FEQ0NBazJnQXdJQkFnSVFCRXZhK2hSQXZMZnVHeDFaeUE1cU5qQUtCZ2dxaGtqT1BRUURBakE5TVJZdwpGQVlEVlFRS0V3MUJWMU1nYzJsdGRXeGhkRzl5TVNNd0lRWURWUVFERXhwVGFXMTFiR0YwWldRZ1UyVnlkbWxqClpYTWdVbTl2ZENCSE1qQWdGdzB4TnpBeE1ESXlNekV6TXpsYUdBOHlNRFV4TVRJeU5USXpNVE16T1Zvd1BERVcKTUJRR0ExVUVDaE1OUVZkVElITnBiWFZzWVhSdmNqRWlNQ0FHQTFVRUF4TVpVMmx0ZFd4aGRHVmtJRUZ0WVhwdgpiaUJTVTBFZ1VtOXZkRENDQVNJd0RRWUpLb1pJaHZjTkFRRUJCUUFEZ2dFUEFEQ0NBUW9DZ2dFQkFMVTZHQTRzCkkzY2I0YVpsN1VjYWpPcTAvVXV4ZStHQVJSUXB1Yk1IaFBVdTdnZnJrTzVSWExBNmh5RlpXVDF4dWloR0JvSVkKcnVUa092cXRWUzJUNTA4NXVtYWIrSUZvODJpYUZHc3duWisvcGU1TTFlYWx0MzdjaE5kK1VXSVRKaXJsQkVHcgp5eXJXSUZhN0kxNnhqenVCMFNSZDBQZExvaTVEcUxyL2RrMFB1ZVFzMm12cUVlOFpVcWhlMm1tYXZEWS95YWo3CnRhZ3lObGFqdS9RZXBvTndaYUk5QnVoQ2NxVXdJa2hwSDZhdDRGS1RxTkN4VFVmbHhPZEZpaHhLaS9pdmZONEoKb2R4U0RTd2V4c3VpZ1U4UDlKbUpJL2pmSyswQy9iY21mdk1UUlVFTFd6VHNqQXdRNlNMbFRGdnh4QndMMi9sbgo4bWRLTW53NDVvclh4blVDQXdFQUFhTmpNR0V3RGdZRFZSMFBBUUgvQkFRREFnR0dNQThHQTFVZEV3RUIvd1FGCk1BTUJBZjh3SFFZRFZSME9CQllFRlBZV05EZHNsWkJ2bzkrSTBvTEVneWhZUStFRU1COEdBMVVkSXdRWU1CYUEKRk1tRTh5S3BESStpbUI2ck9ZLytLSjVNOGpVSk1Bb0dDQ3FHU000OUJBTUNBMGtBTUVZQ0lRRHRwTjlYbS9mNgpNa2tNb3ppNDFsbzA3K09qdDEzY1UwV21McWhFampQZ0d3SWhBT1JFbm1DYm1aeWxzdm43a2Y1a3cwdjdtOEhsCm5uQnFqcDYzVFFoenlUelcKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
  kind: Secret
  metadata:
    annotations:
      awsacm.cert-manager.io/certificate-arn: arn:aws:acm:us-east-1:111122223333:certificate/db0323d5-62b6-4115-93db-b5278df8e287
      cert-manager.io/alt-names: shop.gateway.example.com
      cert-manager.io/certificate-name: shop
      cert-manager.io/common-name: shop.gateway.example.com
      cert-manager.io/ip-sans: ""
      cert-manager.io/issuer-group: awsacm.cert-manager.io
      cert-manager.io/issuer-kind: AWSACMClusterIssuer
      cert-manager.io/issuer-name: gateway
      cert-manager.io/uri-sans: ""
    creationTimestamp: "2026-12-31T23:14:10Z"
    labels:
      controller.cert-manager.io/fao: "true"
    name: shop
    namespace: gateway
    resourceVersion: "1294"
    uid: b4c7463e-a5e3-4527-b8dd-eae0ef2808b5
  type: kubernetes.io/tls
tagsByARN:
  arn:aws:acm:us-east-1:111122223333:certificate/7874d7ae-f18d-470e-a299-4935535df0da:
    awsacm.cert-manager.io/claim.00c52cbdee1a53db: ffef785c-b4d9-4ca4-acf4-074a5987051c/2026-12-31
    awsacm.cert-manager.io/deletion: Delete/24h0m0s
    awsacm.cert-manager.io/issuer: AWSACMClusterIssuer/gateway
    awsacm.cert-manager.io/owner: sandbox/gateway/edge-gateway-tls
  arn:aws:acm:us-east-1:111122223333:certificate/db0323d5-62b6-4115-93db-b5278df8e287:
    awsacm.cert-manager.io/claim.00c52cbdee1a53db: ffef785c-b4d9-4ca4-acf4-074a5987051c/2026-12-31
    awsacm.cert-manager.io/deletion: Delete/24h0m0s
    awsacm.cert-manager.io/issuer: AWSACMClusterIssuer/gateway
    awsacm.cert-manager.io/owner: sandbox/gateway/shop
