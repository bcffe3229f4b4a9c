# Captured from commit 98c31cf by "make test-upgrade UPGRADE_FLAGS=-capture". Do not edit.
capturedAt: "2026-12-31T23:16:38Z"
clusterUID: 8916e9dc-daa6-4616-a70c-0476c1cb57ac
namespaceUID: 1bcf1fa7-02e1-495f-981a-8c52b0f43706
objects:
- apiVersion: awsacm.cert-manager.io/v1alpha1
  kind: AWSACMClusterIssuer
  metadata:
    creationTimestamp: "2026-12-31T23:13:55Z"
    generation: 1
    name: routes
    resourceVersion: "1136"
    uid: 80075f9b-33ec-4754-a5e7-342063b57ab8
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
      keyExport: Disabled
    region: us-east-1
  status:
    account: "111122223333"
    conditions:
    - lastTransitionTime: "2026-12-31T23:13:55Z"
      message: AWS accepts the credentials as arn:aws:iam::111122223333:user/sandbox,
        in account 111122223333.
      observedGeneration: 1
      reason: Checked
      status: "True"
      type: Ready
    spend:
      months:
      - month: 2026-12
        namespace: routes
        newCertificates: 3
      yearlyCertificates: 3
    usage:
    - certificates: 3
      namespace: routes
      time: "2026-12-31T23:14:03Z"
- apiVersion: awsacm.cert-manager.io/v1alpha1
  kind: AWSACMCertificate
  metadata:
    creationTimestamp: "2026-12-31T23:14:01Z"
    generation: 1
    name: blog-httproute-tls-0ab124f529
    namespace: routes
    ownerReferences:
    - apiVersion: cert-manager.io/v1
      controller: true
      kind: Certificate
      name: blog-httproute-tls
      uid: 9077ee13-9573-483e-94c3-306444f586b5
    resourceVersion: "1353"
    uid: 4a92da02-214c-4894-82d1-df8bc62e4026
  spec:
    issuerRef:
      kind: AWSACMClusterIssuer
      name: routes
    region: us-east-1
    request:
      dnsNames:
      - blog.routes.example.com
      keyAlgorithm: RSA_2048
      keyExport: Disabled
    secretName: blog-httproute-tls
  status:
    arn: arn:aws:acm:us-east-1:111122223333:certificate/d1b50712-0842-4909-becd-c09eb09b34e2
    chain: |
      -----BEGIN CERTIFICATE-----
      MIIDYTCCAkmgAwIBAgIQCOPYEvbizHR9yCMsF92aJzANBgkqhkiG9w0BAQsFADA7
      MRYwFAYDVQQKEw1BV1Mgc2ltdWxhdG9yMSEwHwYDVQQDExhTaW11bGF0ZWQgQW1h
      em9uIFJTQSBNMDEwHhcNMjYxMjMxMDAwMDAwWhcNMjcwNzE2MjM1OTU5WjAiMSAw
      HgYDVQQDExdibG9nLnJvdXRlcy5leGFtcGxlLmNvbTCCASIwDQYJKoZIhvcNAQEB
      BQADggEPADCCAQoCggEBAKQBnZMSBfCkr17jqVXT4S3ej0ojvynK3Yf+pANSGiD5
      noI7ogSlEb5STGmc4ntkYjXlPcZxMJ8ZW60LhIW2w4uXgujx6WLec9NZw0O0qVqJ
      o00pyRSTOCJrhXgchjnbHXF2MY/2RmV478vYELWIv4DlOUZu6fq61KzZt1c6kQ9g
      Yl5OYtmCIlDxz5lNLeNPvRnTX0nZ71SrycJ7mWwwqRRcUSbZwfdNUw+JLbrBcPAl
      O6CZ44KFm4pJl7MUSbVlL4i9mU0/1VtwirloXG+ThrfylNpzJAzVoxUA6CkRqfvB
      0oqCs3l0KlS1gKnQj+FxJLZhvBa2yT//+BM7Jo5X9FcCAwEAAaN6MHgwDgYDVR0P
      AQH/BAQDAgWgMBMGA1UdJQQMMAoGCCsGAQUFBwMBMAwGA1UdEwEB/wQCMAAwHwYD
      VR0jBBgwFoAUIHwkllxJkaUJ1ptU3lWCMxafA3YwIgYDVR0RBBswGYIXYmxvZy5y
      b3V0ZXMuZXhhbXBsZS5jb20wDQYJKoZIhvcNAQELBQADggEBAE3G8vkbLzlRtK0U
      o06z1JRAxv7x6NVPma2qbrRZsyhgbf7gtkf6T6CejM6FBniTAG1W7yuB/78tT4YV
      Flg6sLvbOmP5Y3evTv86RaVIWtXm7km0kuzBNmjxyjTQfz8zn/c+Z9AGLxMjDNuJ
      Y6JRvKz0MnxFYYi+gfVQ6g9UXhr6X61IjGKISuJJf0nyZTwE9mSRZEadnvH2Hqfl
      I0S9e+1BLvMKGxNw2zks5hYks8MLUALU2NL9qqWkTuJ8yubtiSGweFXC9F4AN2Lo
      3swYhmWG78VUV1vrldGsRVykPA4at2qGBlVYiXeeFsM4NfwyAGM6qNysYNmczPlY
      OkNvcVI=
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
    - lastTransitionTime: "2026-12-31T23:14:09Z"
      message: arn:aws:acm:us-east-1:111122223333:certificate/d1b50712-0842-4909-becd-c09eb09b34e2
        is valid until 2027-07-16T23:59:59Z.
      observedGeneration: 1
      reason: Issued
      status: "True"
      type: Ready
    dnsNames:
    - blog.routes.example.com
    inUseBy:
    - arn:aws:elasticloadbalancing:us-east-1:111122223333:loadbalancer/app/k8s-routes-edge-3ba0fd557e/21ee521e709add7e
    notAfter: "2027-07-16T23:59:59Z"
    observedGeneration: 1
    serial: 08:e3:d8:12:f6:e2:cc:74:7d:c8:23:2c:17:dd:9a:27
    startedAt: "2026-12-31T23:14:02Z"
    state: Issued
    tagsDigest: fb2b5d10351dabba
    validationRecords:
    - domain: blog.routes.example.com
      name: _c924666cefeedf2716bea734514760c9.blog.routes.example.com.
      type: CNAME
      value: _07ec5e306c32ed4d283d53856fcb0bf3.sdgjtdhdhz.acm-validations.aws.
- apiVersion: awsacm.cert-manager.io/v1alpha1
  kind: AWSACMCertificate
  metadata:
    creationTimestamp: "2026-12-31T23:13:59Z"
    generation: 1
    name: edge-gateway-tls-726c8ec822
    namespace: routes
    ownerReferences:
    - apiVersion: cert-manager.io/v1
      controller: true
      kind: Certificate
      name: edge-gateway-tls
      uid: 7e19ac06-aa59-4e8e-800f-66d021489d7a
    resourceVersion: "1354"
    uid: cbc014dc-5612-4f0f-92d9-483426221137
  spec:
    issuerRef:
      kind: AWSACMClusterIssuer
      name: routes
    region: us-east-1
    request:
      dnsNames:
      - '*.apps.routes.example.com'
      keyAlgorithm: RSA_2048
      keyExport: Disabled
    secretName: edge-gateway-tls
  status:
    arn: arn:aws:acm:us-east-1:111122223333:certificate/6f098788-ad04-4b05-9258-0ffc7f36ce53
    chain: |
      -----BEGIN CERTIFICATE-----
      MIIDZTCCAk2gAwIBAgIQCI1wwNBoS2/XCTBAm8fTFDANBgkqhkiG9w0BAQsFADA7
      MRYwFAYDVQQKEw1BV1Mgc2ltdWxhdG9yMSEwHwYDVQQDExhTaW11bGF0ZWQgQW1h
      em9uIFJTQSBNMDEwHhcNMjYxMjMxMDAwMDAwWhcNMjcwNzE2MjM1OTU5WjAkMSIw
      IAYDVQQDDBkqLmFwcHMucm91dGVzLmV4YW1wbGUuY29tMIIBIjANBgkqhkiG9w0B
      AQEFAAOCAQ8AMIIBCgKCAQEAr5jg4AOFLNjreg2/fREYdU6KFHglGlkjNhnE0csX
      5zla5B4nFyiqS0AYfm1utXYT3o71A+lhzIZtIaoK+j/WDELIrcUQoDAqsx9XzMTL
      8Y/16ZZfXJ5HFIRXvyQvhWIjDJnrtE7DZAT67N4r4hNmsITCYOf6DtODwuq1Wnkk
      1JrwYL4ZTd5eAXd3srO6HD2jNfI87kIdDB4ne/KgO3Axl0LXDcoP5hpi8VGUWSUl
      1d4vof90suuUUbYK6O1DAv1RIBuvo7NDgOyhxFw+Yt4bMUrmKEPbeIMee6vaODDf
      zfzE63+zd6a/O6B8c6OpMZkeDzGgDb4pc2EmXvm1HCR0cwIDAQABo3wwejAOBgNV
      HQ8BAf8EBAMCBaAwEwYDVR0lBAwwCgYIKwYBBQUHAwEwDAYDVR0TAQH/BAIwADAf
      BgNVHSMEGDAWgBQgfCSWXEmRpQnWm1TeVYIzFp8DdjAkBgNVHREEHTAbghkqLmFw
      cHMucm91dGVzLmV4YW1wbGUuY29tMA0GCSqGSIb3DQEBCwUAA4IBAQCKFoUZd87a
      CI1Bo8Hjrpoh55rk7c7VsuOayMzcpi5MWwjJczd8EH+9YxAxITps/ZCoH+UfuFQR
      GM7AAGBRGjmfV38CnIS79Q09BEwz+9ExD1AfoRK4AyqlFeE04Oq8i/BRnoBZaxDd
      mVLEvPPiVFOC94kUJvMSRkb4mtmP74VcupF3rzxqqcDvQN5YhK/z3/lZ3dpqQ4jY
      9SeJ6fki1qJUKMyZgw3SC10T10dq+vaTG4vBY6nt7Zdy1Msi0xHcroP98BMthLXk
      wpMSgQWYu7MpK1iGnP80cMvZ5LL5qzj89dI928Hw0qETTkHjFnHUUcOLUmRQisx+
      dC5CnW1w4OUw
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
    - lastTransitionTime: "2026-12-31T23:14:07Z"
      message: arn:aws:acm:us-east-1:111122223333:certificate/6f098788-ad04-4b05-9258-0ffc7f36ce53
        is valid until 2027-07-16T23:59:59Z.
      observedGeneration: 1
      reason: Issued
      status: "True"
      type: Ready
    dnsNames:
    - '*.apps.routes.example.com'
    inUseBy:
    - arn:aws:elasticloadbalancing:us-east-1:111122223333:loadbalancer/app/k8s-routes-edge-3ba0fd557e/21ee521e709add7e
    notAfter: "2027-07-16T23:59:59Z"
    observedGeneration: 1
    serial: 08:8d:70:c0:d0:68:4b:6f:d7:09:30:40:9b:c7:d3:14
    startedAt: "2026-12-31T23:14:00Z"
    state: Issued
    tagsDigest: 2243ef815309ec9e
    validationRecords:
    - domain: apps.routes.example.com
      name: _ad932d1fbc96e87f9cab089af5c2a939.apps.routes.example.com.
      type: CNAME
      value: _67d6a216829bafb4059dadadb4c8aeaa.sdgjtdhdhz.acm-validations.aws.
- apiVersion: awsacm.cert-manager.io/v1alpha1
  kind: AWSACMCertificate
  metadata:
    creationTimestamp: "2026-12-31T23:14:03Z"
    generation: 1
    name: set-listenerset-tls-16829d6ad8
    namespace: routes
    ownerReferences:
    - apiVersion: cert-manager.io/v1
      controller: true
      kind: Certificate
      name: set-listenerset-tls
      uid: 39bd8b4a-3fcd-4cda-84a6-ee108269e1cd
    resourceVersion: "1352"
    uid: 0b38a936-53ae-40fc-a67b-d56da4990421
  spec:
    issuerRef:
      kind: AWSACMClusterIssuer
      name: routes
    region: us-east-1
    request:
      dnsNames:
      - set.routes.example.com
      keyAlgorithm: RSA_2048
      keyExport: Disabled
    secretName: set-listenerset-tls
  status:
    arn: arn:aws:acm:us-east-1:111122223333:certificate/bc43f8e3-6f8d-4792-9c7b-18f3a90a9ff5
    chain: |
      -----BEGIN CERTIFICATE-----
      MIIDXzCCAkegAwIBAgIQBIMmoRdRYIHiEJoZ6biezTANBgkqhkiG9w0BAQsFADA7
      MRYwFAYDVQQKEw1BV1Mgc2ltdWxhdG9yMSEwHwYDVQQDExhTaW11bGF0ZWQgQW1h
      em9uIFJTQSBNMDEwHhcNMjYxMjMxMDAwMDAwWhcNMjcwNzE2MjM1OTU5WjAhMR8w
      HQYDVQQDExZzZXQucm91dGVzLmV4YW1wbGUuY29tMIIBIjANBgkqhkiG9w0BAQEF
      AAOCAQ8AMIIBCgKCAQEA0YAiOR9D/Dhi9OEOn6oMvaiheLCoDO6uvnJ5xjFFkR7m
      J9FO6Ua52f+wSi3gSUCjxxI1rPmhgoVQOf44RGtPxUs07oq0OMlrk/vchAqWqWqm
      0u1Kx8WSp9dfTdvqItZrLx+77Qi1WE5KCwltNkCzdx5gAxcKlLTPByi+5oaiI4oi
      skG90Ry/r9qu5NLxdNSTWi779k0vgJgAfzJLOXH7A35nmROhVkC5qzqSg9yF48U1
      VjsfJRpVu/CxVDmkpscVASUpDKjOBvWNjbiO9WxqfH6UDafEI1W3aeOcdx7r9Yb9
      PFPOmMVurhfRZFvJQyjzTRhwqZdz4lKCry0MYsMM1wIDAQABo3kwdzAOBgNVHQ8B
      Af8EBAMCBaAwEwYDVR0lBAwwCgYIKwYBBQUHAwEwDAYDVR0TAQH/BAIwADAfBgNV
      HSMEGDAWgBQgfCSWXEmRpQnWm1TeVYIzFp8DdjAhBgNVHREEGjAYghZzZXQucm91
      dGVzLmV4YW1wbGUuY29tMA0GCSqGSIb3DQEBCwUAA4IBAQCCbEbOXPVi3tbEIZhT
      cYX/145e7q4OylIyrxg8WDw8NBmW5uGKo/Kzm+kBU6TAifs2dNZw4jTm4p21hD/R
      xwnu8SvsnsQkd8aC/paGu4Er+ztFXNA7WYBqEDbGNIkBzA5aTWuYlkH9c/IaioK+
      qFo1b0yGbcShEsJU4+RWL7SCzyaNbuEgeQQdAxhTHUoF+NPBumZxlUev6mgPCktJ
      cEv+q9+s+V56CJQdhKenlZR19nwc0vJ0lHnZXdObgfJDVKvi6SAk4LbWod4PKaV3
      qqsWw2lS/qYn93D4ycsbWny8cHf02hPVxIyPdD0eTVcYQgkVU9gf6H9R6tDQNXXp
      xsa4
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
    - lastTransitionTime: "2026-12-31T23:14:11Z"
      message: arn:aws:acm:us-east-1:111122223333:certificate/bc43f8e3-6f8d-4792-9c7b-18f3a90a9ff5
        is valid until 2027-07-16T23:59:59Z.
      observedGeneration: 1
      reason: Issued
      status: "True"
      type: Ready
    dnsNames:
    - set.routes.example.com
    inUseBy:
    - arn:aws:elasticloadbalancing:us-east-1:111122223333:loadbalancer/app/k8s-routes-edge-3ba0fd557e/21ee521e709add7e
    notAfter: "2027-07-16T23:59:59Z"
    observedGeneration: 1
    serial: 04:83:26:a1:17:51:60:81:e2:10:9a:19:e9:b8:9e:cd
    startedAt: "2026-12-31T23:14:04Z"
    state: Issued
    tagsDigest: ee3ecceb25451333
    validationRecords:
    - domain: set.routes.example.com
      name: _d4a5ae22def65efc477a1ae4e8e586e5.set.routes.example.com.
      type: CNAME
      value: _9d85bd48bf00b17d7b46d4d36b1d04e1.sdgjtdhdhz.acm-validations.aws.
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata:
    annotations:
      awsacm.cert-manager.io/created-for: HTTPRoute/blog/blog-httproute-tls
    creationTimestamp: "2026-12-31T23:13:56Z"
    generation: 1
    labels:
      awsacm.cert-manager.io/shim: "true"
    name: blog-httproute-tls
    namespace: routes
    ownerReferences:
    - apiVersion: gateway.networking.k8s.io/v1
      controller: true
      kind: HTTPRoute
      name: blog
      uid: 4b9f30b6-0c02-445e-a5c1-a99aa17f9957
    resourceVersion: "1349"
    uid: 9077ee13-9573-483e-94c3-306444f586b5
  spec:
    dnsNames:
    - blog.routes.example.com
    issuerRef:
      group: awsacm.cert-manager.io
      kind: AWSACMClusterIssuer
      name: routes
    secretName: blog-httproute-tls
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T23:14:12Z"
      message: Certificate is up to date and has not expired
      observedGeneration: 1
      reason: Ready
      status: "True"
      type: Ready
    notAfter: "2027-07-16T23:59:59Z"
    notBefore: "2026-12-31T23:14:10Z"
    renewalTime: "2027-05-12T07:44:42Z"
    revision: 1
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata:
    annotations:
      awsacm.cert-manager.io/created-for: Gateway/edge/edge-gateway-tls
    creationTimestamp: "2026-12-31T23:13:55Z"
    generation: 1
    labels:
      awsacm.cert-manager.io/shim: "true"
    name: edge-gateway-tls
    namespace: routes
    ownerReferences:
    - apiVersion: gateway.networking.k8s.io/v1
      controller: true
      kind: Gateway
      name: edge
      uid: 0598327f-97e4-47df-a3ce-e0215bf2f915
    resourceVersion: "1339"
    uid: 7e19ac06-aa59-4e8e-800f-66d021489d7a
  spec:
    dnsNames:
    - '*.apps.routes.example.com'
    issuerRef:
      group: awsacm.cert-manager.io
      kind: AWSACMClusterIssuer
      name: routes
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
    notBefore: "2026-12-31T23:14:08Z"
    renewalTime: "2027-05-12T07:44:42Z"
    revision: 1
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata:
    annotations:
      awsacm.cert-manager.io/created-for: ListenerSet/set/set-listenerset-tls
    creationTimestamp: "2026-12-31T23:13:55Z"
    generation: 1
    labels:
      awsacm.cert-manager.io/shim: "true"
    name: set-listenerset-tls
    namespace: routes
    ownerReferences:
    - apiVersion: gateway.networking.k8s.io/v1
      controller: true
      kind: ListenerSet
      name: set
      uid: f5c2de33-0c02-430e-8aee-9d2e21eb0b45
    resourceVersion: "1380"
    uid: 39bd8b4a-3fcd-4cda-84a6-ee108269e1cd
  spec:
    dnsNames:
    - set.routes.example.com
    issuerRef:
      group: awsacm.cert-manager.io
      kind: AWSACMClusterIssuer
      name: routes
    secretName: set-listenerset-tls
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T23:14:14Z"
      message: Certificate is up to date and has not expired
      observedGeneration: 1
      reason: Ready
      status: "True"
      type: Ready
    notAfter: "2027-07-16T23:59:59Z"
    notBefore: "2026-12-31T23:14:12Z"
    renewalTime: "2027-05-12T07:44:43Z"
    revision: 1
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-31T23:13:55Z"
    name: web
    namespace: routes
    resourceVersion: "923"
    uid: 731901a9-eabc-43ac-bb70-3c3ae5f50a3d
  spec:
    clusterIP: 10.96.171.187
    clusterIPs:
    - 10.96.171.187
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
    creationTimestamp: "2026-12-31T23:13:55Z"
    finalizers:
    - gateway.k8s.aws/loadbalancerconfigurations
    generation: 1
    name: base
    namespace: routes
    resourceVersion: "914"
    uid: 6569c0f4-ee92-43c1-849b-960fea28fbdb
  spec:
    scheme: internet-facing
- apiVersion: gateway.k8s.aws/v1
  kind: LoadBalancerConfiguration
  metadata:
    annotations:
      awsacm.cert-manager.io/attached-arns: arn:aws:acm:us-east-1:111122223333:certificate/6f098788-ad04-4b05-9258-0ffc7f36ce53,arn:aws:acm:us-east-1:111122223333:certificate/bc43f8e3-6f8d-4792-9c7b-18f3a90a9ff5,arn:aws:acm:us-east-1:111122223333:certificate/d1b50712-0842-4909-becd-c09eb09b34e2
      awsacm.cert-manager.io/created-for: Gateway/edge/edge
    creationTimestamp: "2026-12-31T23:13:55Z"
    finalizers:
    - gateway.k8s.aws/loadbalancerconfigurations
    generation: 2
    name: edge
    namespace: routes
    ownerReferences:
    - apiVersion: gateway.networking.k8s.io/v1
      kind: Gateway
      name: edge
      uid: 0598327f-97e4-47df-a3ce-e0215bf2f915
    resourceVersion: "1317"
    uid: 8cab0c2a-2598-47b4-8f43-e14d3b7961d1
  spec:
    listenerConfigurations:
    - alpnPolicy: None
      certificates:
      - arn:aws:acm:us-east-1:111122223333:certificate/bc43f8e3-6f8d-4792-9c7b-18f3a90a9ff5
      - arn:aws:acm:us-east-1:111122223333:certificate/d1b50712-0842-4909-becd-c09eb09b34e2
      defaultCertificate: arn:aws:acm:us-east-1:111122223333:certificate/6f098788-ad04-4b05-9258-0ffc7f36ce53
      protocolPort: HTTPS:443
    scheme: internet-facing
- apiVersion: v1
  data:
    acm.arn: YXJuOmF3czphY206dXMtZWFzdC0xOjExMTEyMjIyMzMzMzpjZXJ0aWZpY2F0ZS9kMWI1MDcxMi0wODQyLTQ5MDktYmVjZC1jMDllYjA5YjM0ZTI=
    tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUNrRENDQWplZ0F3SUJBZ0lVQjV6aEhzR3J5NE1rakNiMFNNeWNiSDNrdGhJd0NnWUlLb1pJemowRUF3SXcKTkRFeU1EQUdBMVVFQXhNcFZXNTBjblZ6ZEdWa0lITjBZVzVrTFdsdUlHWnZjaUJoYmlCQlEwMGdZMlZ5ZEdsbQphV05oZEdVd0hoY05Nall4TWpNeE1qTXhOREV3V2hjTk1qY3dOekUyTWpNMU9UVTVXakEzTVNBd0hnWURWUVFECkV4ZGliRzluTG5KdmRYUmxjeTVsZUdGdGNHeGxMbU52YlRFVE1CRUdBMVVFQlJNS01HRmlNVEkwWmpVeU9UQ0MKQVNJd0RRWUpLb1pJaHZjTkFRRUJCUUFEZ2dFUEFEQ0NBUW9DZ2dFQkFMODAyUlAvQ04rTEFiWjJpTEN4WkVCeApuTjM0QlEyTFE2L0kyYWYrQ2VZZDRYQ3lqN05BekFhOFdsQ0p1cWsxbUZmYzdMVFVTV2FDNDRka3JTRW5TZm0wCkx6dHlmdGwrRGtHY0NPQ1dvU2FIQ3BsWEthNFhBYXhvVmZtK0RIMTk3YTA5emhuRzNqRTlzNk9vRzNPbDl4ck0KRHc2TmVnNGxOL29iRElzeVpoUzhlc3RvY3Jab2ZlZVUzWDhrZWozc3ZwRkhneXhmdjA4R1hiSTNHZmJjQ3YvbQo0OTZhYnFaOWpVakpjYjhQdVpIQXR0eTJYcHkybWRaU2JmRExQNG0rWmtjMGJNWVI2a3oyOXBvZEwrZi9LZUl4CmlHWGladXpRcllvSyt2aytRS3Z4RHdTRWhhWDJvd0VnWEZCUWlXZVk5SFNxQTE1RE93MlE2am5YbmxLQXZVTUMKQXdFQUFhTlpNRmN3RGdZRFZSMFBBUUgvQkFRREFnV2dNQk1HQTFVZEpRUU1NQW9HQ0NzR0FRVUZCd01CTUF3RwpBMVVkRXdFQi93UUNNQUF3SWdZRFZSMFJCQnN3R1lJWFlteHZaeTV5YjNWMFpYTXVaWGhoYlhCc1pTNWpiMjB3CkNnWUlLb1pJemowRUF3SURSd0F3UkFJZ1QvcDNiS2VUMHMzOGY3aEhlTHpHLzErYW15eFBaQVZFWDZIakdLOUQKdnFNQ0lBYi9jRUllT2wrTHc5SXI3bjIxUDNlOWdOT05zU0NEWXhWZUZxWXFjWk1KCi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  kind: Secret
  metadata:
    annotations:
      awsacm.cert-manager.io/certificate-arn: arn:aws:acm:us-east-1:111122223333:certificate/d1b50712-0842-4909-becd-c09eb09b34e2
      awsacm.cert-manager.io/stand-in: "true"
      cert-manager.io/alt-names: blog.routes.example.com
      cert-manager.io/certificate-name: blog-httproute-tls
      cert-manager.io/common-name: blog.routes.example.com
      cert-manager.io/ip-sans: ""
      cert-manager.io/issuer-group: awsacm.cert-manager.io
      cert-manager.io/issuer-kind: AWSACMClusterIssuer
      cert-manager.io/issuer-name: routes
      cert-manager.io/subject-serialnumber: 0ab124f529
      cert-manager.io/uri-sans: ""
    creationTimestamp: "2026-12-31T23:14:11Z"
    labels:
      controller.cert-manager.io/fao: "true"
    name: blog-httproute-tls
    namespace: routes
    resourceVersion: "1331"
    uid: 06b3c58d-0535-4218-a2af-6d20ba36409a
  type: kubernetes.io/tls
- apiVersion: v1
  data:
    acm.arn: YXJuOmF3czphY206dXMtZWFzdC0xOjExMTEyMjIyMzMzMzpjZXJ0aWZpY2F0ZS82ZjA5ODc4OC1hZDA0LTRiMDUtOTI1OC0wZmZjN2YzNmNlNTM=
    tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUNsRENDQWp1Z0F3SUJBZ0lVRWZEZk5RNzc5em9HL2wvVnFQWDJpWkJWQW9Jd0NnWUlLb1pJemowRUF3SXcKTkRFeU1EQUdBMVVFQXhNcFZXNTBjblZ6ZEdWa0lITjBZVzVrTFdsdUlHWnZjaUJoYmlCQlEwMGdZMlZ5ZEdsbQphV05oZEdVd0hoY05Nall4TWpNeE1qTXhOREE0V2hjTk1qY3dOekUyTWpNMU9UVTVXakE1TVNJd0lBWURWUVFECkRCa3FMbUZ3Y0hNdWNtOTFkR1Z6TG1WNFlXMXdiR1V1WTI5dE1STXdFUVlEVlFRRkV3bzNNalpqT0dWak9ESXkKTUlJQklqQU5CZ2txaGtpRzl3MEJBUUVGQUFPQ0FROEFNSUlCQ2dLQ0FRRUF6S1c0dUhoZmJkNGR3VlpJeUVoNQorUlFMUCtsd2tHa0FVcTlyZUZEODVyQTRFVHN2aGtGYmo4c0FJTlhjNDQ4STU0VTZOUmg4TTJSa0RYSjRza3AxCjU4bVN2MjdETFV0dGVNQ3kzekQ3UTJhRFk4VEpWT3IwbEt6cHp0Rmlpb2c4Zy95elZCWW9EaTk3eCs5QVA5RUsKYUNVclZVTWtEOGFWR3N1ZnkyR0FHbysxdTduUnA0VSt0VG16Vnoya3JUR0J4cmVPeVJKNWdGMVRUNXlBRlUxNgp6aFN5Z0ZJMlRHcWhvWlhsQnY0RWdvb2c4NmR5MUUxUi9kQ3IxUUYvN1RacVpoRE8xMzBEVGdYUEZrQmVZc25VCjZVaWJJbUlPT0RCWnB5b3FJdzUwVmV5V05mRU1mVFJpSG40N2hSS2lCSHRZRm5uYm5oTWZ0QzRxZHA0T2xoSGIKUHdJREFRQUJvMXN3V1RBT0JnTlZIUThCQWY4RUJBTUNCYUF3RXdZRFZSMGxCQXd3Q2dZSUt3WUJCUVVIQXdFdwpEQVlEVlIwVEFRSC9CQUl3QURBa0JnTlZIUkVFSFRBYmdoa3FMbUZ3Y0hNdWNtOTFkR1Z6TG1WNFlXMXdiR1V1ClkyOXRNQW9HQ0NxR1NNNDlCQU1DQTBjQU1FUUNJQk5uSU12d0JIUHEzVWkzd3dSOE91SjVBRmU1UTZIT0poY1UKWEJjQTJkNjhBaUE5L2hZcnowWXhEQVM1UVprOSs2N2N6RlhpZmNYRkk5TUhTbDY3dVVDdmJRPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
  kind: Secret
  metadata:
    annotations:
      awsacm.cert-manager.io/certificate-arn: arn:aws:acm:us-east-1:111122223333:certificate/6f098788-ad04-4b05-9258-0ffc7f36ce53
      awsacm.cert-manager.io/stand-in: "true"
      cert-manager.io/alt-names: '*.apps.routes.example.com'
      cert-manager.io/certificate-name: edge-gateway-tls
      cert-manager.io/common-name: '*.apps.routes.example.com'
      cert-manager.io/ip-sans: ""
      cert-manager.io/issuer-group: awsacm.cert-manager.io
      cert-manager.io/issuer-kind: AWSACMClusterIssuer
      cert-manager.io/issuer-name: routes
      cert-manager.io/subject-serialnumber: 726c8ec822
      cert-manager.io/uri-sans: ""
    creationTimestamp: "2026-12-31T23:14:09Z"
    labels:
      controller.cert-manager.io/fao: "true"
    name: edge-gateway-tls
    namespace: routes
    resourceVersion: "1272"
    uid: b80c4298-ca24-444d-9d76-569eb5feb54a
  type: kubernetes.io/tls
- apiVersion: v1
  data:
    acm.arn: YXJuOmF3czphY206dXMtZWFzdC0xOjExMTEyMjIyMzMzMzpjZXJ0aWZpY2F0ZS9iYzQzZjhlMy02ZjhkLTQ3OTItOWM3Yi0xOGYzYTkwYTlmZjU=
    tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUNqekNDQWpXZ0F3SUJBZ0lVWXhEN3hUTGRCOEczTHdGRGhuSDRhMlM1UFp3d0NnWUlLb1pJemowRUF3SXcKTkRFeU1EQUdBMVVFQXhNcFZXNTBjblZ6ZEdWa0lITjBZVzVrTFdsdUlHWnZjaUJoYmlCQlEwMGdZMlZ5ZEdsbQphV05oZEdVd0hoY05Nall4TWpNeE1qTXhOREV5V2hjTk1qY3dOekUyTWpNMU9UVTVXakEyTVI4d0hRWURWUVFECkV4WnpaWFF1Y205MWRHVnpMbVY0WVcxd2JHVXVZMjl0TVJNd0VRWURWUVFGRXdveE5qZ3lPV1EyWVdRNE1JSUIKSWpBTkJna3Foa2lHOXcwQkFRRUZBQU9DQVE4QU1JSUJDZ0tDQVFFQW9Sa0p0T2xyVlM3Q2xQbVRYZTI0V1QzZgovTi92RDlHZVBnTWpJUnRUWXBHM3gwOEh5TnBCU3lDK1ZwVWwyNVdnNG0xeEpTMGR4SDZiK3VaNTJRQVNxOVFUClVUSHVSLzAxbTBvMk0yazN0SVFrZGJreHMwWmt3YklyT3ZSMVpNanpPVDRORDF5NEMxeUsxc2hxT2VsKzlQTkIKSXhtMlVlaXBBQThxTEN4Q2xpbjlNODliNXpEZlAxcFBjNVZHTC80eFBJZEs2VUJ2em9HUFRKOHdPcmpUeWZqMgpVbVYwdTRDSTBPVTVvQnVHa2poc2UyM0VPTTNlalN3R2doaHhVeWpoMTl4NmY4OTJrOFIxOXVpZndOSTQ4Tlg5CjdtdU4zak5HTWV1bHBJWWljdXhvU3JzZVVlMjI3cU0rdVY4ajIxaks1VXhnMVVZQktkc2E1alNyV1NRVGhRSUQKQVFBQm8xZ3dWakFPQmdOVkhROEJBZjhFQkFNQ0JhQXdFd1lEVlIwbEJBd3dDZ1lJS3dZQkJRVUhBd0V3REFZRApWUjBUQVFIL0JBSXdBREFoQmdOVkhSRUVHakFZZ2haelpYUXVjbTkxZEdWekxtVjRZVzF3YkdVdVkyOXRNQW9HCkNDcUdTTTQ5QkFNQ0EwZ0FNRVVDSUYyYjRqZElTdlI4eGlFWGlMYlR6eUIvZlJLdnN1Qjg1MjVYd1o3VytVWlEKQWlFQXZ5MXcvck02UG9xYkNEaTBYeWJZa21XU1ZxQmU4S01wYUl2azYyUlpkVEU9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  kind: Secret
  metadata:
    annotations:
      awsacm.cert-manager.io/certificate-arn: arn:aws:acm:us-east-1:111122223333:certificate/bc43f8e3-6f8d-4792-9c7b-18f3a90a9ff5
      awsacm.cert-manager.io/stand-in: "true"
      cert-manager.io/alt-names: set.routes.example.com
      cert-manager.io/certificate-name: set-listenerset-tls
      cert-manager.io/common-name: set.routes.example.com
      cert-manager.io/ip-sans: ""
      cert-manager.io/issuer-group: awsacm.cert-manager.io
      cert-manager.io/issuer-kind: AWSACMClusterIssuer
      cert-manager.io/issuer-name: routes
      cert-manager.io/subject-serialnumber: 16829d6ad8
      cert-manager.io/uri-sans: ""
    creationTimestamp: "2026-12-31T23:14:13Z"
    labels:
      controller.cert-manager.io/fao: "true"
    name: set-listenerset-tls
    namespace: routes
    resourceVersion: "1358"
    uid: 1dbead49-f822-429e-a1e4-5d48e3c7c87e
  type: kubernetes.io/tls
tagsByARN:
  arn:aws:acm:us-east-1:111122223333:certificate/6f098788-ad04-4b05-9258-0ffc7f36ce53:
    awsacm.cert-manager.io/claim.00c52cbdee1a53db: 1bcf1fa7-02e1-495f-981a-8c52b0f43706/2026-12-31
    awsacm.cert-manager.io/deletion: Delete/24h0m0s
    awsacm.cert-manager.io/issuer: AWSACMClusterIssuer/routes
    awsacm.cert-manager.io/owner: sandbox/routes/edge-gateway-tls
  arn:aws:acm:us-east-1:111122223333:certificate/bc43f8e3-6f8d-4792-9c7b-18f3a90a9ff5:
    awsacm.cert-manager.io/claim.00c52cbdee1a53db: 1bcf1fa7-02e1-495f-981a-8c52b0f43706/2026-12-31
    awsacm.cert-manager.io/deletion: Delete/24h0m0s
    awsacm.cert-manager.io/issuer: AWSACMClusterIssuer/routes
    awsacm.cert-manager.io/owner: sandbox/routes/set-listenerset-tls
  arn:aws:acm:us-east-1:111122223333:certificate/d1b50712-0842-4909-becd-c09eb09b34e2:
    awsacm.cert-manager.io/claim.00c52cbdee1a53db: 1bcf1fa7-02e1-495f-981a-8c52b0f43706/2026-12-31
    awsacm.cert-manager.io/deletion: Delete/24h0m0s
    awsacm.cert-manager.io/issuer: AWSACMClusterIssuer/routes
    awsacm.cert-manager.io/owner: sandbox/routes/blog-httproute-tls
