# Captured from commit 98c31cf by "make test-upgrade UPGRADE_FLAGS=-capture". Do not edit.
capturedAt: "2026-12-31T23:16:36Z"
clusterUID: 8916e9dc-daa6-4616-a70c-0476c1cb57ac
namespaceUID: 7a2ddf55-83a6-43ef-b267-4a377511909d
objects:
- apiVersion: awsacm.cert-manager.io/v1alpha1
  kind: AWSACMClusterIssuer
  metadata:
    creationTimestamp: "2026-12-31T23:13:48Z"
    generation: 1
    name: ingress
    resourceVersion: "992"
    uid: 1f8bee4b-114d-4e8b-8e8c-8019c316d7e2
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
    - lastTransitionTime: "2026-12-31T23:13:48Z"
      message: AWS accepts the credentials as arn:aws:iam::111122223333:user/sandbox,
        in account 111122223333.
      observedGeneration: 1
      reason: Checked
      status: "True"
      type: Ready
    spend:
      months:
      - estimatedCents: 8400
        month: 2026-12
        namespace: ingress
        newCertificates: 3
      recentBills:
      - id: 4b04d97b7d51
        secret: 642ff414d1c7
        time: "2026-12-31T23:13:54Z"
      - id: 65fea9f24f19
        secret: 67c327d4139f
        time: "2026-12-31T23:13:57Z"
      - id: bffd856943ff
        secret: bb01543ae3fc
        time: "2026-12-31T23:13:56Z"
      yearlyCertificates: 3
    usage:
    - billedNames: 12
      certificates: 3
      namespace: ingress
      time: "2026-12-31T23:13:51Z"
- apiVersion: awsacm.cert-manager.io/v1alpha1
  kind: AWSACMCertificate
  metadata:
    creationTimestamp: "2026-12-31T23:13:50Z"
    generation: 1
    name: named-1c376fe04b
    namespace: ingress
    ownerReferences:
    - apiVersion: cert-manager.io/v1
      controller: true
      kind: Certificate
      name: named
      uid: b130900b-9836-4db2-9349-befb3a3693d5
    resourceVersion: "1050"
    uid: 54cedcd2-7a4e-4554-9ad7-4920a7347a48
  spec:
    issuerRef:
      kind: AWSACMClusterIssuer
      name: ingress
    region: us-east-1
    request:
      dnsNames:
      - a.ingress.example.com
      keyAlgorithm: RSA_2048
      keyExport: Enabled
    secretName: named
  status:
    arn: arn:aws:acm:us-east-1:111122223333:certificate/0a81626c-6535-49e1-a40c-3f6e2553b046
    chain: |
      -----BEGIN CERTIFICATE-----
      MIIDXTCCAkWgAwIBAgIQCmwAftC37ts2Gy5lywACaDANBgkqhkiG9w0BAQsFADA7
      MRYwFAYDVQQKEw1BV1Mgc2ltdWxhdG9yMSEwHwYDVQQDExhTaW11bGF0ZWQgQW1h
      em9uIFJTQSBNMDIwHhcNMjYxMjMxMDAwMDAwWhcNMjcwNzE2MjM1OTU5WjAgMR4w
      HAYDVQQDExVhLmluZ3Jlc3MuZXhhbXBsZS5jb20wggEiMA0GCSqGSIb3DQEBAQUA
      A4IBDwAwggEKAoIBAQCZSN47+sEXgbrm3BhRokWqeUyxdnV3L/f7sx4SE7PQUemV
      BFNFs0rR6q/lLOnBuO9VLq9JXK95HhWEmXxgOVKa/BeCLpxWAaYwShy/YlQbw9Y7
      hXhDitWjsKqt/Vl2KCjpxelH6rB62JaAoewxyMqX3DwyF2WmkHuF9XnDByt1Y/ss
      GDnUUPY8NCAVXu56LGhoLOB23iuh+cHlPRGCLoLzOc6ibbuHFAJn7cyIAUXbgxR/
      cqhP/LP2zrRfP57sFo+CjxFNwagYa+MKVD6w2upjAefhftHrhCcgtg/jJWIglMU9
      ZoD/nKJoH0n4pFvkRfq1N/X9bDIo6lzafPls/d4JAgMBAAGjeDB2MA4GA1UdDwEB
      /wQEAwIFoDATBgNVHSUEDDAKBggrBgEFBQcDATAMBgNVHRMBAf8EAjAAMB8GA1Ud
      IwQYMBaAFEKKvAwtexeuYj8nck5u0sfUAlqOMCAGA1UdEQQZMBeCFWEuaW5ncmVz
      cy5leGFtcGxlLmNvbTANBgkqhkiG9w0BAQsFAAOCAQEA4ZEfv0p/ZCgxzk2XYwBN
      fllG3boCCG6D6hpdp7Q3lhPjtEiLp4cYSwMswDippJvEOuTsoe0BY7BJmP3mvy6A
      kiP1JjQzRK+6hYm2zfwY5WpUgwd2tWPKFyzxUSVDzc9z3xN7SJHOV18TjXW6UHkc
      Qoy2vsTZwOG0j0tiY3oDR7pZG+pQZt6Cknw3kFEbcqfx8+MdxmsYVPysQTehgCtk
      b4Vy+bCbb100Xs26z18lp7rJ/HshoP73jKSl96PzG7Xkhn+bTTupiT8yAS7dazDp
      gUs2Sr9z0ohv7yBcyzqWlmaxpJ7p9e71U8BiA9134DaofsTjbd9yW9ed7J17rdTp
      pQ==
      -----END CERTIFICATE-----
      -----BEGIN CERTIFICATE-----
      MIIDZDCCAkygAwIBAgIQBWInruKWBfySmXSm4QmPlzANBgkqhkiG9w0BAQsFADA8
      MRYwFAYDVQQKEw1BV1Mgc2ltdWxhdG9yMSIwIAYDVQQDExlTaW11bGF0ZWQgQW1h
      em9uIFJTQSBSb290MB4XDTE3MDEwMjIzMTMzOVoXDTQ2MTIyNjIzMTMzOVowOzEW
      MBQGA1UEChMNQVdTIHNpbXVsYXRvcjEhMB8GA1UEAxMYU2ltdWxhdGVkIEFtYXpv
      biBSU0EgTTAyMIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEA58SxQnay
      tLV46fsW+FA8LAZGk1+E151r9FtYBTC20KVEUvIvJwBzzZY/x76X1ns8/Mmu9s/x
      /vgbmqoYa8ciuueHWuM0oGD6dTgvDARU9GtqyKganBPqYVnttVvQP6TYCPYJG4uK
      D/4vqXoU+DekIAwEMYoJ9JM5NJ8wf113x0pIrivU6D0k42deQKHZIvlXvUiniO4B
      0VFJ1hTT/nAZXopcetUvcB/DppUcdR6g6ROOX3DJkeWnfdmWumU2zl/mBC2Ycrh2
      3Xt1aJW0LlS115RhVNLvvI0oUOPjKEMyP9Y2+L0tORARkznjqtY+8mkkpBtksoke
      Zh6i24y+5HcYyQIDAQABo2MwYTAOBgNVHQ8BAf8EBAMCAYYwDwYDVR0TAQH/BAUw
      AwEB/zAdBgNVHQ4EFgQUQoq8DC17F65iPydyTm7Sx9QCWo4wHwYDVR0jBBgwFoAU
      9hY0N2yVkG+j34jSgsSDKFhD4QQwDQYJKoZIhvcNAQELBQADggEBAC8PAOWSFtTi
      Us/lBYB9QmSG7BUTsOZvuFvTrNc/7V4BrNE+7ePDojknO51wubG2+pO8Zq01R1Wv
      eN8shFzwz8wzLUbmIDd8pXt65J1CcMbhoOdfcCoZLvEDalZxAGzGP45lJ5mAzJbw
      SSK7g7z3lBoplEdQihkFQNKCJttWYHOIheLTyZ8rttKoOPzV7jenmTECVMZ5fbKI
      ybc8dxKnxEQFknTyesAhfw9R+/mc/J+zciNihhu5cHbDOj3aOOGZMHL57PPa2yIF
      KuKyzDQbBHq7p6J6x4U1fi6mMfpxCr6WysbQanglnx93MZyD5/ApFjPGRUSKyZVm
      0AvIxF/IBgc=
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
    - lastTransitionTime: "2026-12-31T23:13:57Z"
      message: arn:aws:acm:us-east-1:111122223333:certificate/0a81626c-6535-49e1-a40c-3f6e2553b046
        is valid until 2027-07-16T23:59:59Z.
      observedGeneration: 1
      reason: Issued
      status: "True"
      type: Ready
    dnsNames:
    - a.ingress.example.com
    inUseBy:
    - arn:aws:elasticloadbalancing:us-east-1:111122223333:loadbalancer/app/k8s-ingress-web-6139c42ecc/2a2c36422a03169c
    notAfter: "2027-07-16T23:59:59Z"
    observedGeneration: 1
    serial: 0a:6c:00:7e:d0:b7:ee:db:36:1b:2e:65:cb:00:02:68
    startedAt: "2026-12-31T23:13:50Z"
    state: Issued
    tagsDigest: fb68606ca1b22599
    validationRecords:
    - domain: a.ingress.example.com
      name: _40d027074c7af2a3218a9ff6d425a8c7.a.ingress.example.com.
      type: CNAME
      value: _7b1ced1749a7aee53983614d82686cb7.sdgjtdhdhz.acm-validations.aws.
- apiVersion: awsacm.cert-manager.io/v1alpha1
  kind: AWSACMCertificate
  metadata:
    creationTimestamp: "2026-12-31T23:13:50Z"
    generation: 1
    name: web-ingress-tls-0181cf54c3
    namespace: ingress
    ownerReferences:
    - apiVersion: cert-manager.io/v1
      controller: true
      kind: Certificate
      name: web-ingress-tls
      uid: 6e4395c0-1417-472f-ba58-3fd2f8cf68df
    resourceVersion: "1047"
    uid: 305687f0-5833-4885-a716-d1b0f3b25d1e
  spec:
    issuerRef:
      kind: AWSACMClusterIssuer
      name: ingress
    region: us-east-1
    request:
      dnsNames:
      - b.ingress.example.com
      - c.ingress.example.com
      - d.ingress.example.com
      - e.ingress.example.com
      - f.ingress.example.com
      - g.ingress.example.com
      - h.ingress.example.com
      - i.ingress.example.com
      - j.ingress.example.com
      - k.ingress.example.com
      keyAlgorithm: RSA_2048
      keyExport: Enabled
    secretName: web-ingress-tls
  status:
    arn: arn:aws:acm:us-east-1:111122223333:certificate/ac650346-7fb5-4524-b9f0-dbe0fe519074
    chain: |
      -----BEGIN CERTIFICATE-----
      MIIEMzCCAxugAwIBAgIQD7Xg57uxAjJkz5n60X3pKjANBgkqhkiG9w0BAQsFADA7
      MRYwFAYDVQQKEw1BV1Mgc2ltdWxhdG9yMSEwHwYDVQQDExhTaW11bGF0ZWQgQW1h
      em9uIFJTQSBNMDEwHhcNMjYxMjMxMDAwMDAwWhcNMjcwNzE2MjM1OTU5WjAgMR4w
      HAYDVQQDExViLmluZ3Jlc3MuZXhhbXBsZS5jb20wggEiMA0GCSqGSIb3DQEBAQUA
      A4IBDwAwggEKAoIBAQCZLwDhBNluVDu8EW32PUYN36YpJ2y2Ec2i/S+1q/y7r4ZG
      mvoqTmW20ypcOcP5y+Zhx8xzsrP0UQYP7wb+5WD/ecZv81/FKiw8ESJ8thz5w8hQ
      ionpKZYhTUtpD28bN+A462lIn0WS7iPXRvxVJhFqHD4BFmiVdk/tuMsNzZxpvtkb
      kCcYncfgu588UUllggjONqufk3Ll3M717kGHePRMbmQy7zSmLgDo/Z3u2Jp83558
      bimB7XTS4AGKl5mfGcopj20QvpdxROMG9XD4/OWiuVq+WKGvzQQIhPfYSyoYNCfy
      o4+sI81tvRpsRATf6yE9MRYYEgFUabPx/h4hnNprAgMBAAGjggFMMIIBSDAOBgNV
      HQ8BAf8EBAMCBaAwEwYDVR0lBAwwCgYIKwYBBQUHAwEwDAYDVR0TAQH/BAIwADAf
      BgNVHSMEGDAWgBQgfCSWXEmRpQnWm1TeVYIzFp8DdjCB8QYDVR0RBIHpMIHmghVi
      LmluZ3Jlc3MuZXhhbXBsZS5jb22CFWMuaW5ncmVzcy5leGFtcGxlLmNvbYIVZC5p
      bmdyZXNzLmV4YW1wbGUuY29tghVlLmluZ3Jlc3MuZXhhbXBsZS5jb22CFWYuaW5n
      cmVzcy5leGFtcGxlLmNvbYIVZy5pbmdyZXNzLmV4YW1wbGUuY29tghVoLmluZ3Jl
      c3MuZXhhbXBsZS5jb22CFWkuaW5ncmVzcy5leGFtcGxlLmNvbYIVai5pbmdyZXNz
      LmV4YW1wbGUuY29tghVrLmluZ3Jlc3MuZXhhbXBsZS5jb20wDQYJKoZIhvcNAQEL
      BQADggEBAIgCgNVkms6/Yo3Lh9+O8i8fLKAxHuv3X3rJ+2XYyvtujt9Ayg6DnRYx
      Qik0bMJCrwq1JuI8skLy0mQBCukLSbz7G/vhTPBHZSIJ8aHf4hUU6okgxG0/tmBH
      s7+6LpTV/drU2ngZMpdwV0mMlEDQvZRxOoyN4TtZpH8w9gDBqH5NYbOusMVltY51
      XZOkJnQAOkw7lscebM3rGODOPEjOMQnOXdX7qEjrcwcvY2EbzWehsH9lsjHGDXPY
      6Uq9nS15Lr+XIzgzLwzQtnIB6xtch8e+fwD/mwYKKKEc5m1/xbEXtYbz0u7Ouh18
      0wDbZO0KVcwDsJGfq9kDjBxs1GcJYdY=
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
    - lastTransitionTime: "2026-12-31T23:13:55Z"
      message: arn:aws:acm:us-east-1:111122223333:certificate/ac650346-7fb5-4524-b9f0-dbe0fe519074
        is valid until 2027-07-16T23:59:59Z.
      observedGeneration: 1
      reason: Issued
      status: "True"
      type: Ready
    dnsNames:
    - b.ingress.example.com
    - c.ingress.example.com
    - d.ingress.example.com
    - e.ingress.example.com
    - f.ingress.example.com
    - g.ingress.example.com
    - h.ingress.example.com
    - i.ingress.example.com
    - j.ingress.example.com
    - k.ingress.example.com
    inUseBy:
    - arn:aws:elasticloadbalancing:us-east-1:111122223333:loadbalancer/app/k8s-ingress-web-6139c42ecc/2a2c36422a03169c
    notAfter: "2027-07-16T23:59:59Z"
    observedGeneration: 1
    serial: 0f:b5:e0:e7:bb:b1:02:32:64:cf:99:fa:d1:7d:e9:2a
    startedAt: "2026-12-31T23:13:50Z"
    state: Issued
    tagsDigest: 3db5a24fc72e1dcd
    validationRecords:
    - domain: b.ingress.example.com
      name: _5e2c94fb0c6247ab66d971edba0a0114.b.ingress.example.com.
      type: CNAME
      value: _c2e2a56bf761dc4010da184acfc405a8.sdgjtdhdhz.acm-validations.aws.
    - domain: c.ingress.example.com
      name: _d9c75b0a6f4c7b347b11a3824068f26d.c.ingress.example.com.
      type: CNAME
      value: _2ed8f9ba6a03a53066a9de0b9173bb24.sdgjtdhdhz.acm-validations.aws.
    - domain: d.ingress.example.com
      name: _cef2f2972fb01cff73a366de8198304b.d.ingress.example.com.
      type: CNAME
      value: _c60e6510fa60e5d0891be396b3f4ee78.sdgjtdhdhz.acm-validations.aws.
    - domain: e.ingress.example.com
      name: _5aef6baffac41339d384f3105515d466.e.ingress.example.com.
      type: CNAME
      value: _eb9702726717956565cb0e59ddeaed82.sdgjtdhdhz.acm-validations.aws.
    - domain: f.ingress.example.com
      name: _bccfdf017018242b1aa24045f2ade3d3.f.ingress.example.com.
      type: CNAME
      value: _160fcfab7938d3331530c50ddf55355e.sdgjtdhdhz.acm-validations.aws.
    - domain: g.ingress.example.com
      name: _915d093c3aa7a1b80c26939a2ef62673.g.ingress.example.com.
      type: CNAME
      value: _fbcbe3f481f8df5d6de9297cb4716f96.sdgjtdhdhz.acm-validations.aws.
    - domain: h.ingress.example.com
      name: _2ca9b86ced88c04602ec9523e7a3bf18.h.ingress.example.com.
      type: CNAME
      value: _6af9c3ff8d2e119d7d8c89bc6e59781f.sdgjtdhdhz.acm-validations.aws.
    - domain: i.ingress.example.com
      name: _c583bc64db86c6bba02840aaee24727e.i.ingress.example.com.
      type: CNAME
      value: _d2689c7332c20240a35070ed97a5b6bc.sdgjtdhdhz.acm-validations.aws.
    - domain: j.ingress.example.com
      name: _fe193354be08b22ebbb5aff515414019.j.ingress.example.com.
      type: CNAME
      value: _6cf2471f1fd6e609a9a47a51569fd3f8.sdgjtdhdhz.acm-validations.aws.
    - domain: k.ingress.example.com
      name: _8d533c62f047842177eb680f3739a238.k.ingress.example.com.
      type: CNAME
      value: _2643298cad3a70bca3316d4eba75bfa7.sdgjtdhdhz.acm-validations.aws.
- apiVersion: awsacm.cert-manager.io/v1alpha1
  kind: AWSACMCertificate
  metadata:
    creationTimestamp: "2026-12-31T23:13:51Z"
    generation: 1
    name: web-ingress-tls-part-2-c78ebec08e
    namespace: ingress
    ownerReferences:
    - apiVersion: cert-manager.io/v1
      controller: true
      kind: Certificate
      name: web-ingress-tls-part-2
      uid: 113ac2c3-7170-494b-b097-8cca6299e26e
    resourceVersion: "1048"
    uid: 4d7499be-6096-4fef-8ebf-6f6662e3db32
  spec:
    issuerRef:
      kind: AWSACMClusterIssuer
      name: ingress
    region: us-east-1
    request:
      dnsNames:
      - l.ingress.example.com
      keyAlgorithm: RSA_2048
      keyExport: Enabled
    secretName: web-ingress-tls-part-2
  status:
    arn: arn:aws:acm:us-east-1:111122223333:certificate/f63d7b6e-349a-4c4d-86ba-555d8ba812e6
    chain: |
      -----BEGIN CERTIFICATE-----
      MIIDXTCCAkWgAwIBAgIQB3qS2MBzzlgSBIoTs/WVRDANBgkqhkiG9w0BAQsFADA7
      MRYwFAYDVQQKEw1BV1Mgc2ltdWxhdG9yMSEwHwYDVQQDExhTaW11bGF0ZWQgQW1h
      em9uIFJTQSBNMDIwHhcNMjYxMjMxMDAwMDAwWhcNMjcwNzE2MjM1OTU5WjAgMR4w
      HAYDVQQDExVsLmluZ3Jlc3MuZXhhbXBsZS5jb20wggEiMA0GCSqGSIb3DQEBAQUA
      A4IBDwAwggEKAoIBAQDx/UtgKYprp4x8q0ILiSp/pZ0Pq0BoJ0/ZPmhvJfhR2vmx
      YghqF29sU/Sub943oxM9G1EpPPRLUiVHKOgEJj6h+tCgl96RCJLwn9KHzLSVCvbZ
      lGun0Y/yrkTVLHlQOOhkSHKe9lSQOX/83ADiPoBQXl0WET/1Cp3pDeSnh2LGEPRm
      PLBc+GdjvL+GQgjpZSYdVnc3pDG8xsUAbdqRKuMY8H8Zph7jDP9mAJ0VAn57iMBE
      4TbMgn0xdKIJI4ANhkiaCV8ebr10uQPqTRJ8+tn3anilDCBGwPXXOwv2gTpq3Qbb
      Eh+Xo+tWRPTj3BkhxQfUE1aw2cMV+Hed43jo19rTAgMBAAGjeDB2MA4GA1UdDwEB
      /wQEAwIFoDATBgNVHSUEDDAKBggrBgEFBQcDATAMBgNVHRMBAf8EAjAAMB8GA1Ud
      IwQYMBaAFEKKvAwtexeuYj8nck5u0sfUAlqOMCAGA1UdEQQZMBeCFWwuaW5ncmVz
      cy5leGFtcGxlLmNvbTANBgkqhkiG9w0BAQsFAAOCAQEAdWS6yy2yscUAT/M+qIue
      N+L7OPwCk9Pd+cL43fhW0Fv0lhnzGupfjvB70vIEyRYDE+FrQtGDChrvsqPEufzu
      5GbH35yA2fl78L7GrNXBH3nzx6w11p0aj/ezgqMLpXCtktwZKnXXCs+TbDnsNRJp
      ZtszleamLXJLuVrJqcFjvTx0U15UY3svQtTlieksht1e7/tJGQ9ARfw1Un0a6uCO
      AHjw1FkoWEES+sCovBYj+VWxTyLa6QZWSBxuK+pH48kEDSFdYzjA3be6eprtxxWE
      njbAgCLXSO+0OZgqcpcC71U+prTmIOzjqa/ZbOV6OlI+mYyGlTQH/sYDGtgXamcP
      /w==
      -----END CERTIFICATE-----
      -----BEGIN CERTIFICATE-----
      MIIDZDCCAkygAwIBAgIQBWInruKWBfySmXSm4QmPlzANBgkqhkiG9w0BAQsFADA8
      MRYwFAYDVQQKEw1BV1Mgc2ltdWxhdG9yMSIwIAYDVQQDExlTaW11bGF0ZWQgQW1h
      em9uIFJTQSBSb290MB4XDTE3MDEwMjIzMTMzOVoXDTQ2MTIyNjIzMTMzOVowOzEW
      MBQGA1UEChMNQVdTIHNpbXVsYXRvcjEhMB8GA1UEAxMYU2ltdWxhdGVkIEFtYXpv
      biBSU0EgTTAyMIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEA58SxQnay
      tLV46fsW+FA8LAZGk1+E151r9FtYBTC20KVEUvIvJwBzzZY/x76X1ns8/Mmu9s/x
      /vgbmqoYa8ciuueHWuM0oGD6dTgvDARU9GtqyKganBPqYVnttVvQP6TYCPYJG4uK
      D/4vqXoU+DekIAwEMYoJ9JM5NJ8wf113x0pIrivU6D0k42deQKHZIvlXvUiniO4B
      0VFJ1hTT/nAZXopcetUvcB/DppUcdR6g6ROOX3DJkeWnfdmWumU2zl/mBC2Ycrh2
      3Xt1aJW0LlS115RhVNLvvI0oUOPjKEMyP9Y2+L0tORARkznjqtY+8mkkpBtksoke
      Zh6i24y+5HcYyQIDAQABo2MwYTAOBgNVHQ8BAf8EBAMCAYYwDwYDVR0TAQH/BAUw
      AwEB/zAdBgNVHQ4EFgQUQoq8DC17F65iPydyTm7Sx9QCWo4wHwYDVR0jBBgwFoAU
      9hY0N2yVkG+j34jSgsSDKFhD4QQwDQYJKoZIhvcNAQELBQADggEBAC8PAOWSFtTi
      Us/lBYB9QmSG7BUTsOZvuFvTrNc/7V4BrNE+7ePDojknO51wubG2+pO8Zq01R1Wv
      eN8shFzwz8wzLUbmIDd8pXt65J1CcMbhoOdfcCoZLvEDalZxAGzGP45lJ5mAzJbw
      SSK7g7z3lBoplEdQihkFQNKCJttWYHOIheLTyZ8rttKoOPzV7jenmTECVMZ5fbKI
      ybc8dxKnxEQFknTyesAhfw9R+/mc/J+zciNihhu5cHbDOj3aOOGZMHL57PPa2yIF
      KuKyzDQbBHq7p6J6x4U1fi6mMfpxCr6WysbQanglnx93MZyD5/ApFjPGRUSKyZVm
      0AvIxF/IBgc=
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
    - lastTransitionTime: "2026-12-31T23:13:57Z"
      message: arn:aws:acm:us-east-1:111122223333:certificate/f63d7b6e-349a-4c4d-86ba-555d8ba812e6
        is valid until 2027-07-16T23:59:59Z.
      observedGeneration: 1
      reason: Issued
      status: "True"
      type: Ready
    dnsNames:
    - l.ingress.example.com
    inUseBy:
    - arn:aws:elasticloadbalancing:us-east-1:111122223333:loadbalancer/app/k8s-ingress-web-6139c42ecc/2a2c36422a03169c
    notAfter: "2027-07-16T23:59:59Z"
    observedGeneration: 1
    serial: 07:7a:92:d8:c0:73:ce:58:12:04:8a:13:b3:f5:95:44
    startedAt: "2026-12-31T23:13:51Z"
    state: Issued
    tagsDigest: c5ed80f51f3888b5
    validationRecords:
    - domain: l.ingress.example.com
      name: _4199fb74e7b856fb36681d54401228ba.l.ingress.example.com.
      type: CNAME
      value: _f605f302adc63f1a36c3c7c50f4b8b20.sdgjtdhdhz.acm-validations.aws.
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata:
    annotations:
      awsacm.cert-manager.io/created-for: Ingress/web/named
    creationTimestamp: "2026-12-31T23:13:48Z"
    generation: 1
    labels:
      awsacm.cert-manager.io/shim: "true"
    name: named
    namespace: ingress
    ownerReferences:
    - apiVersion: networking.k8s.io/v1
      controller: true
      kind: Ingress
      name: web
      uid: d5fe0c0d-a7f9-480c-9c2e-3330935824f7
    resourceVersion: "1252"
    uid: b130900b-9836-4db2-9349-befb3a3693d5
  spec:
    dnsNames:
    - a.ingress.example.com
    issuerRef:
      group: awsacm.cert-manager.io
      kind: AWSACMClusterIssuer
      name: ingress
    secretName: named
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T23:14:05Z"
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
      awsacm.cert-manager.io/created-for: Ingress/web/web-ingress-tls
    creationTimestamp: "2026-12-31T23:13:48Z"
    generation: 1
    labels:
      awsacm.cert-manager.io/shim: "true"
    name: web-ingress-tls
    namespace: ingress
    ownerReferences:
    - apiVersion: networking.k8s.io/v1
      controller: true
      kind: Ingress
      name: web
      uid: d5fe0c0d-a7f9-480c-9c2e-3330935824f7
    resourceVersion: "1014"
    uid: 6e4395c0-1417-472f-ba58-3fd2f8cf68df
  spec:
    dnsNames:
    - b.ingress.example.com
    - c.ingress.example.com
    - d.ingress.example.com
    - e.ingress.example.com
    - f.ingress.example.com
    - g.ingress.example.com
    - h.ingress.example.com
    - i.ingress.example.com
    - j.ingress.example.com
    - k.ingress.example.com
    issuerRef:
      group: awsacm.cert-manager.io
      kind: AWSACMClusterIssuer
      name: ingress
    secretName: web-ingress-tls
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T23:13:57Z"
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
      awsacm.cert-manager.io/created-for: Ingress/web/web-ingress-tls-part-2
    creationTimestamp: "2026-12-31T23:13:48Z"
    generation: 1
    labels:
      awsacm.cert-manager.io/shim: "true"
    name: web-ingress-tls-part-2
    namespace: ingress
    ownerReferences:
    - apiVersion: networking.k8s.io/v1
      controller: true
      kind: Ingress
      name: web
      uid: d5fe0c0d-a7f9-480c-9c2e-3330935824f7
    resourceVersion: "1260"
    uid: 113ac2c3-7170-494b-b097-8cca6299e26e
  spec:
    dnsNames:
    - l.ingress.example.com
    issuerRef:
      group: awsacm.cert-manager.io
      kind: AWSACMClusterIssuer
      name: ingress
    secretName: web-ingress-tls-part-2
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T23:14:05Z"
      message: Certificate is up to date and has not expired
      observedGeneration: 1
      reason: Ready
      status: "True"
      type: Ready
    notAfter: "2027-07-16T23:59:59Z"
    notBefore: "2026-12-31T00:00:00Z"
    renewalTime: "2027-05-11T23:59:59Z"
    revision: 1
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    annotations:
      alb.ingress.kubernetes.io/certificate-arn: arn:aws:acm:us-east-1:111122223333:certificate/0a81626c-6535-49e1-a40c-3f6e2553b046,arn:aws:acm:us-east-1:111122223333:certificate/ac650346-7fb5-4524-b9f0-dbe0fe519074,arn:aws:acm:us-east-1:111122223333:certificate/f63d7b6e-349a-4c4d-86ba-555d8ba812e6
      awsacm.cert-manager.io/attached-arns: arn:aws:acm:us-east-1:111122223333:certificate/0a81626c-6535-49e1-a40c-3f6e2553b046,arn:aws:acm:us-east-1:111122223333:certificate/ac650346-7fb5-4524-b9f0-dbe0fe519074,arn:aws:acm:us-east-1:111122223333:certificate/f63d7b6e-349a-4c4d-86ba-555d8ba812e6
      awsacm.cert-manager.io/cluster-issuer: ingress
    creationTimestamp: "2026-12-31T23:13:48Z"
    finalizers:
    - ingress.k8s.aws/resources
    generation: 1
    name: web
    namespace: ingress
    resourceVersion: "1028"
    uid: d5fe0c0d-a7f9-480c-9c2e-3330935824f7
  spec:
    ingressClassName: alb
    rules:
    - host: a.ingress.example.com
      http:
        paths:
        - backend:
            service:
              name: web
              port:
                number: 80
          path: /
          pathType: Prefix
    - host: b.ingress.example.com
      http:
        paths:
        - backend:
            service:
              name: web
              port:
                number: 80
          path: /
          pathType: Prefix
    - host: c.ingress.example.com
      http:
        paths:
        - backend:
            service:
              name: web
              port:
                number: 80
          path: /
          pathType: Prefix
    - host: d.ingress.example.com
      http:
        paths:
        - backend:
            service:
              name: web
              port:
                number: 80
          path: /
          pathType: Prefix
    - host: e.ingress.example.com
      http:
        paths:
        - backend:
            service:
              name: web
              port:
                number: 80
          path: /
          pathType: Prefix
    - host: f.ingress.example.com
      http:
        paths:
        - backend:
            service:
              name: web
              port:
                number: 80
          path: /
          pathType: Prefix
    - host: g.ingress.example.com
      http:
        paths:
        - backend:
            service:
              name: web
              port:
                number: 80
          path: /
          pathType: Prefix
    - host: h.ingress.example.com
      http:
        paths:
        - backend:
            service:
              name: web
              port:
                number: 80
          path: /
          pathType: Prefix
    - host: i.ingress.example.com
      http:
        paths:
        - backend:
            service:
              name: web
              port:
                number: 80
          path: /
          pathType: Prefix
    - host: j.ingress.example.com
      http:
        paths:
        - backend:
            service:
              name: web
              port:
                number: 80
          path: /
          pathType: Prefix
    - host: k.ingress.example.com
      http:
        paths:
        - backend:
            service:
              name: web
              port:
                number: 80
          path: /
          pathType: Prefix
    - host: l.ingress.example.com
      http:
        paths:
        - backend:
            service:
              name: web
              port:
                number: 80
          path: /
          pathType: Prefix
    tls:
    - hosts:
      - a.ingress.example.com
      secretName: named
  status:
    loadBalancer:
      ingress:
      - hostname: internal-k8s-ingress-web-6139c42ecc-2a2c36422a03169c.us-east-1.elb.amazonaws.com
        ports:
        - port: 443
          protocol: ""
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-31T23:13:48Z"
    name: web
    namespace: ingress
    resourceVersion: "671"
    uid: 5fea40ac-a2c0-4cb3-a8d3-f049f2564690
  spec:
    clusterIP: 10.96.165.7
    clusterIPs:
    - 10.96.165.7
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
    acm.arn: YXJuOmF3czphY206dXMtZWFzdC0xOjExMTEyMjIyMzMzMzpjZXJ0aWZpY2F0ZS8wYTgxNjI2Yy02NTM1LTQ5ZTEtYTQwYy0zZjZlMjU1M2IwNDY=
    tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSURYVENDQWtXZ0F3SUJBZ0lRQ213QWZ0QzM3dHMyR3k1bHl3QUNhREFOQmdrcWhraUc5dzBCQVFzRkFEQTcKTVJZd0ZBWURWUVFLRXcxQlYxTWdjMmx0ZFd4aGRHOXlNU0V3SHdZRFZRUURFeGhUYVcxMWJHRjBaV1FnUVcxaAplbTl1SUZKVFFTQk5NREl3SGhjTk1qWXhNak14TURBd01EQXdXaGNOTWpjd056RTJNak0xT1RVNVdqQWdNUjR3CkhBWURWUVFERXhWaExtbHVaM0psYzNNdVpYaGhiWEJzWlM1amIyMHdnZ0VpTUEwR0NTcUdTSWIzRFFFQkFRVUEKQTRJQkR3QXdnZ0VLQW9JQkFRQ1pTTjQ3K3NFWGdicm0zQmhSb2tXcWVVeXhkblYzTC9mN3N4NFNFN1BRVWVtVgpCRk5GczByUjZxL2xMT25CdU85VkxxOUpYSzk1SGhXRW1YeGdPVkthL0JlQ0xweFdBYVl3U2h5L1lsUWJ3OVk3CmhYaERpdFdqc0txdC9WbDJLQ2pweGVsSDZyQjYySmFBb2V3eHlNcVgzRHd5RjJXbWtIdUY5WG5EQnl0MVkvc3MKR0RuVVVQWThOQ0FWWHU1NkxHaG9MT0IyM2l1aCtjSGxQUkdDTG9Mek9jNmliYnVIRkFKbjdjeUlBVVhiZ3hSLwpjcWhQL0xQMnpyUmZQNTdzRm8rQ2p4Rk53YWdZYStNS1ZENncydXBqQWVmaGZ0SHJoQ2NndGcvakpXSWdsTVU5ClpvRC9uS0pvSDBuNHBGdmtSZnExTi9YOWJESW82bHphZlBscy9kNEpBZ01CQUFHamVEQjJNQTRHQTFVZER3RUIKL3dRRUF3SUZvREFUQmdOVkhTVUVEREFLQmdnckJnRUZCUWNEQVRBTUJnTlZIUk1CQWY4RUFqQUFNQjhHQTFVZApJd1FZTUJhQUZFS0t2QXd0ZXhldVlqOG5jazV1MHNmVUFscU9NQ0FHQTFVZEVRUVpNQmVDRldFdWFXNW5jbVZ6CmN5NWxlR0Z0Y0d4bExtTnZiVEFOQmdrcWhraUc5dzBCQVFzRkFBT0NBUUVBNFpFZnYwcC9aQ2d4emsyWFl3Qk4KZmxsRzNib0NDRzZENmhwZHA3UTNsaFBqdEVpTHA0Y1lTd01zd0RpcHBKdkVPdVRzb2UwQlk3QkptUDNtdnk2QQpraVAxSmpRelJLKzZoWW0yemZ3WTVXcFVnd2QydFdQS0Z5enhVU1ZEemM5ejN4TjdTSkhPVjE4VGpYVzZVSGtjClFveTJ2c1Rad09HMGowdGlZM29EUjdwWkcrcFFadDZDa253M2tGRWJjcWZ4OCtNZHhtc1lWUHlzUVRlaGdDdGsKYjRWeStiQ2JiMTAwWHMyNnoxOGxwN3JKL0hzaG9QNzNqS1NsOTZQekc3WGtobitiVFR1cGlUOHlBUzdkYXpEcApnVXMyU3I5ejBvaHY3eUJjeXpxV2xtYXhwSjdwOWU3MVU4QmlBOTEzNERhb2ZzVGpiZDl5VzllZDdKMTdyZFRwCnBRPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQotLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS0KTUlJRFpEQ0NBa3lnQXdJQkFnSVFCV0lucnVLV0JmeVNtWFNtNFFtUGx6QU5CZ2txaGtpRzl3MEJBUXNGQURBOApNUll3RkFZRFZRUUtFdzFCVjFNZ2MybHRkV3hoZEc5eU1TSXdJQVlEVlFRREV4bFRhVzExYkdGMFpXUWdRVzFoCmVtOXVJRkpUUVNCU2IyOTBNQjRYRFRFM01ERXdNakl6TVRNek9Wb1hEVFEyTVRJeU5qSXpNVE16T1Zvd096RVcKTUJRR0ExVUVDaE1OUVZkVElITnBiWFZzWVhSdmNqRWhNQjhHQTFVRUF4TVlVMmx0ZFd4aGRHVmtJRUZ0WVhwdgpiaUJTVTBFZ1RUQXlNSUlCSWpBTkJna3Foa2lHOXcwQkFRRUZBQU9DQVE4QU1JSUJDZ0tDQVFFQTU4U3hRbmF5CnRMVjQ2ZnNXK0ZBOExBWkdrMStFMTUxcjlGdFlCVEMyMEtWRVV2SXZKd0J6elpZL3g3NlgxbnM4L01tdTlzL3gKL3ZnYm1xb1lhOGNpdXVlSFd1TTBvR0Q2ZFRndkRBUlU5R3RxeUtnYW5CUHFZVm50dFZ2UVA2VFlDUFlKRzR1SwpELzR2cVhvVStEZWtJQXdFTVlvSjlKTTVOSjh3ZjExM3gwcElyaXZVNkQwazQyZGVRS0haSXZsWHZVaW5pTzRCCjBWRkoxaFRUL25BWlhvcGNldFV2Y0IvRHBwVWNkUjZnNlJPT1gzREprZVduZmRtV3VtVTJ6bC9tQkMyWWNyaDIKM1h0MWFKVzBMbFMxMTVSaFZOTHZ2STBvVU9QaktFTXlQOVkyK0wwdE9SQVJrem5qcXRZKzhta2twQnRrc29rZQpaaDZpMjR5KzVIY1l5UUlEQVFBQm8yTXdZVEFPQmdOVkhROEJBZjhFQkFNQ0FZWXdEd1lEVlIwVEFRSC9CQVV3CkF3RUIvekFkQmdOVkhRNEVGZ1FVUW9xOERDMTdGNjVpUHlkeVRtN1N4OVFDV280d0h3WURWUjBqQkJnd0ZvQVUKOWhZME4yeVZrRytqMzRqU2dzU0RLRmhENFFRd0RRWUpLb1pJaHZjTkFRRUxCUUFEZ2dFQkFDOFBBT1dTRnRUaQpVcy9sQllCOVFtU0c3QlVUc09adnVGdlRyTmMvN1Y0QnJORSs3ZVBEb2prbk81MXd1YkcyK3BPOFpxMDFSMVd2CmVOOHNoRnp3ejh3ekxVYm1JRGQ4cFh0NjVKMUNjTWJob09kZmNDb1pMdkVEYWxaeEFHekdQNDVsSjVtQXpKYncKU1NLN2c3ejNsQm9wbEVkUWloa0ZRTktDSnR0V1lIT0loZUxUeVo4cnR0S29PUHpWN2plbm1URUNWTVo1ZmJLSQp5YmM4ZHhLbnhFUUZrblR5ZXNBaGZ3OVIrL21jL0oremNpTmloaHU1Y0hiRE9qM2FPT0daTUhMNTdQUGEyeUlGCkt1S3l6RFFiQkhxN3A2SjZ4NFUxZmk2bU1mcHhDcjZXeXNiUWFuZ2xueDkzTVp5RDUvQXBGalBHUlVTS3laVm0KMEF2SXhGL0lCZ2M9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUNxRENDQWsyZ0F3SUJBZ0lRQkV2YStoUkF2TGZ1R3gxWnlBNXFOakFLQmdncWhrak9QUVFEQWpBOU1SWXcKRkFZRFZRUUtFdzFCVjFNZ2MybHRkV3hoZEc5eU1TTXdJUVlEVlFRREV4cFRhVzExYkdGMFpXUWdVMlZ5ZG1sagpaWE1nVW05dmRDQkhNakFnRncweE56QXhNREl5TXpFek16bGFHQTh5TURVeE1USXlOVEl6TVRNek9Wb3dQREVXCk1CUUdBMVVFQ2hNTlFWZFRJSE5wYlhWc1lYUnZjakVpTUNBR0ExVUVBeE1aVTJsdGRXeGhkR1ZrSUVGdFlYcHYKYmlCU1UwRWdVbTl2ZERDQ0FTSXdEUVlKS29aSWh2Y05BUUVCQlFBRGdnRVBBRENDQVFvQ2dnRUJBTFU2R0E0cwpJM2NiNGFabDdVY2FqT3EwL1V1eGUrR0FSUlFwdWJNSGhQVXU3Z2Zya081UlhMQTZoeUZaV1QxeHVpaEdCb0lZCnJ1VGtPdnF0VlMyVDUwODV1bWFiK0lGbzgyaWFGR3N3blorL3BlNU0xZWFsdDM3Y2hOZCtVV0lUSmlybEJFR3IKeXlyV0lGYTdJMTZ4anp1QjBTUmQwUGRMb2k1RHFMci9kazBQdWVRczJtdnFFZThaVXFoZTJtbWF2RFkveWFqNwp0YWd5TmxhanUvUWVwb053WmFJOUJ1aENjcVV3SWtocEg2YXQ0RktUcU5DeFRVZmx4T2RGaWh4S2kvaXZmTjRKCm9keFNEU3dleHN1aWdVOFA5Sm1KSS9qZksrMEMvYmNtZnZNVFJVRUxXelRzakF3UTZTTGxURnZ4eEJ3TDIvbG4KOG1kS01udzQ1b3JYeG5VQ0F3RUFBYU5qTUdFd0RnWURWUjBQQVFIL0JBUURBZ0dHTUE4R0ExVWRFd0VCL3dRRgpNQU1CQWY4d0hRWURWUjBPQkJZRUZQWVdORGRzbFpCdm85K0kwb0xFZ3loWVErRUVNQjhHQTFVZEl3UVlNQmFBCkZNbUU4eUtwREkraW1CNnJPWS8rS0o1TThqVUpNQW9HQ0NxR1NNNDlCQU1DQTBrQU1FWUNJUUR0cE45WG0vZjYKTWtrTW96aTQxbG8wNytPanQxM2NVMFdtTHFoRWpqUGdHd0loQU9SRW5tQ2JtWnlsc3ZuN2tmNWt3MHY3bThIbApubkJxanA2M1RRaHp5VHpXCi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  kind: Secret
  metadata:
    annotations:
      awsacm.cert-manager.io/certificate-arn: arn:aws:acm:us-east-1:111122223333:certificate/0a81626c-6535-49e1-a40c-3f6e2553b046
      cert-manager.io/alt-names: a.ingress.example.com
      cert-manager.io/certificate-name: named
      cert-manager.io/common-name: a.ingress.example.com
      cert-manager.io/ip-sans: ""
      cert-manager.io/issuer-group: awsacm.cert-manager.io
      cert-manager.io/issuer-kind: AWSACMClusterIssuer
      cert-manager.io/issuer-name: ingress
      cert-manager.io/uri-sans: ""
    creationTimestamp: "2026-12-31T23:14:05Z"
    labels:
      controller.cert-manager.io/fao: "true"
    name: named
    namespace: ingress
    resourceVersion: "1179"
    uid: db8a6e59-1d3d-4e9e-a98b-ffc577bb3626
  type: kubernetes.io/tls
- apiVersion: v1
  data:
    acm.arn: YXJuOmF3czphY206dXMtZWFzdC0xOjExMTEyMjIyMzMzMzpjZXJ0aWZpY2F0ZS9hYzY1MDM0Ni03ZmI1LTQ1MjQtYjlmMC1kYmUwZmU1MTkwNzQ=
    tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUVNekNDQXh1Z0F3SUJBZ0lRRDdYZzU3dXhBakprejVuNjBYM3BLakFOQmdrcWhraUc5dzBCQVFzRkFEQTcKTVJZd0ZBWURWUVFLRXcxQlYxTWdjMmx0ZFd4aGRHOXlNU0V3SHdZRFZRUURFeGhUYVcxMWJHRjBaV1FnUVcxaAplbTl1SUZKVFFTQk5NREV3SGhjTk1qWXhNak14TURBd01EQXdXaGNOTWpjd056RTJNak0xT1RVNVdqQWdNUjR3CkhBWURWUVFERXhWaUxtbHVaM0psYzNNdVpYaGhiWEJzWlM1amIyMHdnZ0VpTUEwR0NTcUdTSWIzRFFFQkFRVUEKQTRJQkR3QXdnZ0VLQW9JQkFRQ1pMd0RoQk5sdVZEdThFVzMyUFVZTjM2WXBKMnkyRWMyaS9TKzFxL3k3cjRaRwptdm9xVG1XMjB5cGNPY1A1eStaaHg4eHpzclAwVVFZUDd3Yis1V0QvZWNadjgxL0ZLaXc4RVNKOHRoejV3OGhRCmlvbnBLWlloVFV0cEQyOGJOK0E0NjJsSW4wV1M3aVBYUnZ4VkpoRnFIRDRCRm1pVmRrL3R1TXNOelp4cHZ0a2IKa0NjWW5jZmd1NTg4VVVsbGdnak9OcXVmazNMbDNNNzE3a0dIZVBSTWJtUXk3elNtTGdEby9aM3UySnA4MzU1OApiaW1CN1hUUzRBR0tsNW1mR2NvcGoyMFF2cGR4Uk9NRzlYRDQvT1dpdVZxK1dLR3Z6UVFJaFBmWVN5b1lOQ2Z5Cm80K3NJODF0dlJwc1JBVGY2eUU5TVJZWUVnRlVhYlB4L2g0aG5OcHJBZ01CQUFHamdnRk1NSUlCU0RBT0JnTlYKSFE4QkFmOEVCQU1DQmFBd0V3WURWUjBsQkF3d0NnWUlLd1lCQlFVSEF3RXdEQVlEVlIwVEFRSC9CQUl3QURBZgpCZ05WSFNNRUdEQVdnQlFnZkNTV1hFbVJwUW5XbTFUZVZZSXpGcDhEZGpDQjhRWURWUjBSQklIcE1JSG1naFZpCkxtbHVaM0psYzNNdVpYaGhiWEJzWlM1amIyMkNGV011YVc1bmNtVnpjeTVsZUdGdGNHeGxMbU52YllJVlpDNXAKYm1keVpYTnpMbVY0WVcxd2JHVXVZMjl0Z2hWbExtbHVaM0psYzNNdVpYaGhiWEJzWlM1amIyMkNGV1l1YVc1bgpjbVZ6Y3k1bGVHRnRjR3hsTG1OdmJZSVZaeTVwYm1keVpYTnpMbVY0WVcxd2JHVXVZMjl0Z2hWb0xtbHVaM0psCmMzTXVaWGhoYlhCc1pTNWpiMjJDRldrdWFXNW5jbVZ6Y3k1bGVHRnRjR3hsTG1OdmJZSVZhaTVwYm1keVpYTnoKTG1WNFlXMXdiR1V1WTI5dGdoVnJMbWx1WjNKbGMzTXVaWGhoYlhCc1pTNWpiMjB3RFFZSktvWklodmNOQVFFTApCUUFEZ2dFQkFJZ0NnTlZrbXM2L1lvM0xoOStPOGk4ZkxLQXhIdXYzWDNySisyWFl5dnR1anQ5QXlnNkRuUll4ClFpazBiTUpDcndxMUp1SThza0x5MG1RQkN1a0xTYno3Ry92aFRQQkhaU0lKOGFIZjRoVVU2b2tneEcwL3RtQkgKczcrNkxwVFYvZHJVMm5nWk1wZHdWMG1NbEVEUXZaUnhPb3lONFR0WnBIOHc5Z0RCcUg1TlliT3VzTVZsdFk1MQpYWk9rSm5RQU9rdzdsc2NlYk0zckdPRE9QRWpPTVFuT1hkWDdxRWpyY3djdlkyRWJ6V2Voc0g5bHNqSEdEWFBZCjZVcTluUzE1THIrWEl6Z3pMd3pRdG5JQjZ4dGNoOGUrZndEL213WUtLS0VjNW0xL3hiRVh0WWJ6MHU3T3VoMTgKMHdEYlpPMEtWY3dEc0pHZnE5a0RqQnhzMUdjSllkWT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQotLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS0KTUlJRFpEQ0NBa3lnQXdJQkFnSVFEVm4vWHhmY2FVbkhJMWEvalZ2TWFEQU5CZ2txaGtpRzl3MEJBUXNGQURBOApNUll3RkFZRFZRUUtFdzFCVjFNZ2MybHRkV3hoZEc5eU1TSXdJQVlEVlFRREV4bFRhVzExYkdGMFpXUWdRVzFoCmVtOXVJRkpUUVNCU2IyOTBNQjRYRFRFM01ERXdNakl6TVRNek9Wb1hEVFEyTVRJeU5qSXpNVE16T1Zvd096RVcKTUJRR0ExVUVDaE1OUVZkVElITnBiWFZzWVhSdmNqRWhNQjhHQTFVRUF4TVlVMmx0ZFd4aGRHVmtJRUZ0WVhwdgpiaUJTVTBFZ1RUQXhNSUlCSWpBTkJna3Foa2lHOXcwQkFRRUZBQU9DQVE4QU1JSUJDZ0tDQVFFQXVLR2Zlcmo1CjZKTVN5UGZZMkdLVDc4aGNGd3cvVEJtd3V6V1FvSHlPempmU0xLOU50T0cxZk83ZE56VDVqaUtzK3RSVU13emcKUDVvTTZUTDVGL2RiMFVUZmt0S0d6d2dHNStoU2RtU1EwS3M2NGl5WFRaUWhNb0lKOUYrZ1I3N3U5SjZQRmlrMQpHdjdoQXIrZGJudkxNSGEyeFdYb0Q1WEUyNnE2amJzb1Bhc3dTcFZET1JicGdFZmVra2ZSR3FneDVEbks2WEFHCllXTSsxbkl4amd0OWNtSHlQVEJwQ1ZFKzhpTWVwci9OY0NGKzhWR21mbVpPV25ZUytPVlEwWWpKTTlxRmZiaUIKZW9JV0ZTaTIxc3NjMXZPQlhBWTZCdkRFblVHYWRVazkybnBmb3lDQ2hhbSt1NHhuODNubFlET2RmODNQMzlKSQpqTlZ1aDJCODJ1SzRJd0lEQVFBQm8yTXdZVEFPQmdOVkhROEJBZjhFQkFNQ0FZWXdEd1lEVlIwVEFRSC9CQVV3CkF3RUIvekFkQmdOVkhRNEVGZ1FVSUh3a2xseEprYVVKMXB0VTNsV0NNeGFmQTNZd0h3WURWUjBqQkJnd0ZvQVUKOWhZME4yeVZrRytqMzRqU2dzU0RLRmhENFFRd0RRWUpLb1pJaHZjTkFRRUxCUUFEZ2dFQkFMU2Q4QnpLelU5VQpkTHA3a0JwcUhLaUdyY2JlNWNxRzlaRFg3Mml6dU9vQjlKM2N2VUZUWlFZUnpzTnZ4bUNvUmFrNkwvV2krVzhxCkU4Nm9oYjdwYmhvNDFod0FBSThVaFBacUJEN0ErcnNYSDhXNEFSN3NyV2xlY1l4UnhiU0pDMVpkaXVFdnJpc0IKM29PRFF2RklKTWY3MkNRRWt6V2p4akhkbzJTNHlyNXhnRDduK3NrcVFncHZVMEZsZk9vOWM3OHIyRWl1a2lEOApBeWE4TWwxQ29HeGxJNWpVcTlpbEcxRlJzMUxwaDFsL1E1KzdDdW5lYjcxRE9FYkM5dzVSNHVkM3hNWkNpOW8zCmZEY0NTVCt5QXM1aDVRQzFEWCs2MVU3RU9LNEUzdXpBYTNTcCszck1GU0ZIR21pN3JDaFYvWHl6TkRpWmFSbm8KMUxrRU52QnBVQnc9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUNxRENDQWsyZ0F3SUJBZ0lRQkV2YStoUkF2TGZ1R3gxWnlBNXFOakFLQmdncWhrak9QUVFEQWpBOU1SWXcKRkFZRFZRUUtFdzFCVjFNZ2MybHRkV3hoZEc5eU1TTXdJUVlEVlFRREV4cFRhVzExYkdGMFpXUWdVMlZ5ZG1sagpaWE1nVW05dmRDQkhNakFnRncweE56QXhNREl5TXpFek16bGFHQTh5TURVeE1USXlOVEl6TVRNek9Wb3dQREVXCk1CUUdBMVVFQ2hNTlFWZFRJSE5wYlhWc1lYUnZjakVpTUNBR0ExVUVBeE1aVTJsdGRXeGhkR1ZrSUVGdFlYcHYKYmlCU1UwRWdVbTl2ZERDQ0FTSXdEUVlKS29aSWh2Y05BUUVCQlFBRGdnRVBBRENDQVFvQ2dnRUJBTFU2R0E0cwpJM2NiNGFabDdVY2FqT3EwL1V1eGUrR0FSUlFwdWJNSGhQVXU3Z2Zya081UlhMQTZoeUZaV1QxeHVpaEdCb0lZCnJ1VGtPdnF0VlMyVDUwODV1bWFiK0lGbzgyaWFGR3N3blorL3BlNU0xZWFsdDM3Y2hOZCtVV0lUSmlybEJFR3IKeXlyV0lGYTdJMTZ4anp1QjBTUmQwUGRMb2k1RHFMci9kazBQdWVRczJtdnFFZThaVXFoZTJtbWF2RFkveWFqNwp0YWd5TmxhanUvUWVwb053WmFJOUJ1aENjcVV3SWtocEg2YXQ0RktUcU5DeFRVZmx4T2RGaWh4S2kvaXZmTjRKCm9keFNEU3dleHN1aWdVOFA5Sm1KSS9qZksrMEMvYmNtZnZNVFJVRUxXelRzakF3UTZTTGxURnZ4eEJ3TDIvbG4KOG1kS01udzQ1b3JYeG5VQ0F3RUFBYU5qTUdFd0RnWURWUjBQQVFIL0JBUURBZ0dHTUE4R0ExVWRFd0VCL3dRRgpNQU1CQWY4d0hRWURWUjBPQkJZRUZQWVdORGRzbFpCdm85K0kwb0xFZ3loWVErRUVNQjhHQTFVZEl3UVlNQmFBCkZNbUU4eUtwREkraW1CNnJPWS8rS0o1TThqVUpNQW9HQ0NxR1NNNDlCQU1DQTBrQU1FWUNJUUR0cE45WG0vZjYKTWtrTW96aTQxbG8wNytPanQxM2NVMFdtTHFoRWpqUGdHd0loQU9SRW5tQ2JtWnlsc3ZuN2tmNWt3MHY3bThIbApubkJxanA2M1RRaHp5VHpXCi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  kind: Secret
  metadata:
    annotations:
      awsacm.cert-manager.io/certificate-arn: arn:aws:acm:us-east-1:111122223333:certificate/ac650346-7fb5-4524-b9f0-dbe0fe519074
      cert-manager.io/alt-names: b.ingress.example.com,c.ingress.example.com,d.ingress.example.com,e.ingress.example.com,f.ingress.example.com,g.ingress.example.com,h.ingress.example.com,i.ingress.example.com,j.ingress.example.com,k.ingress.example.com
      cert-manager.io/certificate-name: web-ingress-tls
      cert-manager.io/common-name: b.ingress.example.com
      cert-manager.io/ip-sans: ""
      cert-manager.io/issuer-group: awsacm.cert-manager.io
      cert-manager.io/issuer-kind: AWSACMClusterIssuer
      cert-manager.io/issuer-name: ingress
      cert-manager.io/uri-sans: ""
    creationTimestamp: "2026-12-31T23:13:57Z"
    labels:
      controller.cert-manager.io/fao: "true"
    name: web-ingress-tls
    namespace: ingress
    resourceVersion: "981"
    uid: 2a198056-d6a7-4538-867d-8e39eeec69c9
  type: kubernetes.io/tls
- apiVersion: v1
  data:
    acm.arn: YXJuOmF3czphY206dXMtZWFzdC0xOjExMTEyMjIyMzMzMzpjZXJ0aWZpY2F0ZS9mNjNkN2I2ZS0zNDlhLTRjNGQtODZiYS01NTVkOGJhODEyZTY=
    tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSURYVENDQWtXZ0F3SUJBZ0lRQjNxUzJNQnp6bGdTQklvVHMvV1ZSREFOQmdrcWhraUc5dzBCQVFzRkFEQTcKTVJZd0ZBWURWUVFLRXcxQlYxTWdjMmx0ZFd4aGRHOXlNU0V3SHdZRFZRUURFeGhUYVcxMWJHRjBaV1FnUVcxaAplbTl1SUZKVFFTQk5NREl3SGhjTk1qWXhNak14TURBd01EQXdXaGNOTWpjd056RTJNak0xT1RVNVdqQWdNUjR3CkhBWURWUVFERXhWc0xtbHVaM0psYzNNdVpYaGhiWEJzWlM1amIyMHdnZ0VpTUEwR0NTcUdTSWIzRFFFQkFRVUEKQTRJQkR3QXdnZ0VLQW9JQkFRRHgvVXRnS1lwcnA0eDhxMElMaVNwL3BaMFBxMEJvSjAvWlBtaHZKZmhSMnZteApZZ2hxRjI5c1UvU3ViOTQzb3hNOUcxRXBQUFJMVWlWSEtPZ0VKajZoK3RDZ2w5NlJDSkx3bjlLSHpMU1ZDdmJaCmxHdW4wWS95cmtUVkxIbFFPT2hrU0hLZTlsU1FPWC84M0FEaVBvQlFYbDBXRVQvMUNwM3BEZVNuaDJMR0VQUm0KUExCYytHZGp2TCtHUWdqcFpTWWRWbmMzcERHOHhzVUFiZHFSS3VNWThIOFpwaDdqRFA5bUFKMFZBbjU3aU1CRQo0VGJNZ24weGRLSUpJNEFOaGtpYUNWOGVicjEwdVFQcVRSSjgrdG4zYW5pbERDQkd3UFhYT3d2MmdUcHEzUWJiCkVoK1hvK3RXUlBUajNCa2h4UWZVRTFhdzJjTVYrSGVkNDNqbzE5clRBZ01CQUFHamVEQjJNQTRHQTFVZER3RUIKL3dRRUF3SUZvREFUQmdOVkhTVUVEREFLQmdnckJnRUZCUWNEQVRBTUJnTlZIUk1CQWY4RUFqQUFNQjhHQTFVZApJd1FZTUJhQUZFS0t2QXd0ZXhldVlqOG5jazV1MHNmVUFscU9NQ0FHQTFVZEVRUVpNQmVDRld3dWFXNW5jbVZ6CmN5NWxlR0Z0Y0d4bExtTnZiVEFOQmdrcWhraUc5dzBCQVFzRkFBT0NBUUVBZFdTNnl5MnlzY1VBVC9NK3FJdWUKTitMN09Qd0NrOVBkK2NMNDNmaFcwRnYwbGhuekd1cGZqdkI3MHZJRXlSWURFK0ZyUXRHRENocnZzcVBFdWZ6dQo1R2JIMzV5QTJmbDc4TDdHck5YQkgzbnp4NncxMXAwYWovZXpncU1McFhDdGt0d1pLblhYQ3MrVGJEbnNOUkpwClp0c3psZWFtTFhKTHVWckpxY0ZqdlR4MFUxNVVZM3N2UXRUbGlla3NodDFlNy90SkdROUFSZncxVW4wYTZ1Q08KQUhqdzFGa29XRUVTK3NDb3ZCWWorVld4VHlMYTZRWldTQnh1SytwSDQ4a0VEU0ZkWXpqQTNiZTZlcHJ0eHhXRQpuamJBZ0NMWFNPKzBPWmdxY3BjQzcxVStwclRtSU96anFhL1piT1Y2T2xJK21ZeUdsVFFIL3NZREd0Z1hhbWNQCi93PT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQotLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS0KTUlJRFpEQ0NBa3lnQXdJQkFnSVFCV0lucnVLV0JmeVNtWFNtNFFtUGx6QU5CZ2txaGtpRzl3MEJBUXNGQURBOApNUll3RkFZRFZRUUtFdzFCVjFNZ2MybHRkV3hoZEc5eU1TSXdJQVlEVlFRREV4bFRhVzExYkdGMFpXUWdRVzFoCmVtOXVJRkpUUVNCU2IyOTBNQjRYRFRFM01ERXdNakl6TVRNek9Wb1hEVFEyTVRJeU5qSXpNVE16T1Zvd096RVcKTUJRR0ExVUVDaE1OUVZkVElITnBiWFZzWVhSdmNqRWhNQjhHQTFVRUF4TVlVMmx0ZFd4aGRHVmtJRUZ0WVhwdgpiaUJTVTBFZ1RUQXlNSUlCSWpBTkJna3Foa2lHOXcwQkFRRUZBQU9DQVE4QU1JSUJDZ0tDQVFFQTU4U3hRbmF5CnRMVjQ2ZnNXK0ZBOExBWkdrMStFMTUxcjlGdFlCVEMyMEtWRVV2SXZKd0J6elpZL3g3NlgxbnM4L01tdTlzL3gKL3ZnYm1xb1lhOGNpdXVlSFd1TTBvR0Q2ZFRndkRBUlU5R3RxeUtnYW5CUHFZVm50dFZ2UVA2VFlDUFlKRzR1SwpELzR2cVhvVStEZWtJQXdFTVlvSjlKTTVOSjh3ZjExM3gwcElyaXZVNkQwazQyZGVRS0haSXZsWHZVaW5pTzRCCjBWRkoxaFRUL25BWlhvcGNldFV2Y0IvRHBwVWNkUjZnNlJPT1gzREprZVduZmRtV3VtVTJ6bC9tQkMyWWNyaDIKM1h0MWFKVzBMbFMxMTVSaFZOTHZ2STBvVU9QaktFTXlQOVkyK0wwdE9SQVJrem5qcXRZKzhta2twQnRrc29rZQpaaDZpMjR5KzVIY1l5UUlEQVFBQm8yTXdZVEFPQmdOVkhROEJBZjhFQkFNQ0FZWXdEd1lEVlIwVEFRSC9CQVV3CkF3RUIvekFkQmdOVkhRNEVGZ1FVUW9xOERDMTdGNjVpUHlkeVRtN1N4OVFDV280d0h3WURWUjBqQkJnd0ZvQVUKOWhZME4yeVZrRytqMzRqU2dzU0RLRmhENFFRd0RRWUpLb1pJaHZjTkFRRUxCUUFEZ2dFQkFDOFBBT1dTRnRUaQpVcy9sQllCOVFtU0c3QlVUc09adnVGdlRyTmMvN1Y0QnJORSs3ZVBEb2prbk81MXd1YkcyK3BPOFpxMDFSMVd2CmVOOHNoRnp3ejh3ekxVYm1JRGQ4cFh0NjVKMUNjTWJob09kZmNDb1pMdkVEYWxaeEFHekdQNDVsSjVtQXpKYncKU1NLN2c3ejNsQm9wbEVkUWloa0ZRTktDSnR0V1lIT0loZUxUeVo4cnR0S29PUHpWN2plbm1URUNWTVo1ZmJLSQp5YmM4ZHhLbnhFUUZrblR5ZXNBaGZ3OVIrL21jL0oremNpTmloaHU1Y0hiRE9qM2FPT0daTUhMNTdQUGEyeUlGCkt1S3l6RFFiQkhxN3A2SjZ4NFUxZmk2bU1mcHhDcjZXeXNiUWFuZ2xueDkzTVp5RDUvQXBGalBHUlVTS3laVm0KMEF2SXhGL0lCZ2M9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUNxRENDQWsyZ0F3SUJBZ0lRQkV2YStoUkF2TGZ1R3gxWnlBNXFOakFLQmdncWhrak9QUVFEQWpBOU1SWXcKRkFZRFZRUUtFdzFCVjFNZ2MybHRkV3hoZEc5eU1TTXdJUVlEVlFRREV4cFRhVzExYkdGMFpXUWdVMlZ5ZG1sagpaWE1nVW05dmRDQkhNakFnRncweE56QXhNREl5TXpFek16bGFHQTh5TURVeE1USXlOVEl6TVRNek9Wb3dQREVXCk1CUUdBMVVFQ2hNTlFWZFRJSE5wYlhWc1lYUnZjakVpTUNBR0ExVUVBeE1aVTJsdGRXeGhkR1ZrSUVGdFlYcHYKYmlCU1UwRWdVbTl2ZERDQ0FTSXdEUVlKS29aSWh2Y05BUUVCQlFBRGdnRVBBRENDQVFvQ2dnRUJBTFU2R0E0cwpJM2NiNGFabDdVY2FqT3EwL1V1eGUrR0FSUlFwdWJNSGhQVXU3Z2Zya081UlhMQTZoeUZaV1QxeHVpaEdCb0lZCnJ1VGtPdnF0VlMyVDUwODV1bWFiK0lGbzgyaWFGR3N3blorL3BlNU0xZWFsdDM3Y2hOZCtVV0lUSmlybEJFR3IKeXlyV0lGYTdJMTZ4anp1QjBTUmQwUGRMb2k1RHFMci9kazBQdWVRczJtdnFFZThaVXFoZTJtbWF2RFkveWFqNwp0YWd5TmxhanUvUWVwb053WmFJOUJ1aENjcVV3SWtocEg2YXQ0RktUcU5DeFRVZmx4T2RGaWh4S2kvaXZmTjRKCm9keFNEU3dleHN1aWdVOFA5Sm1KSS9qZksrMEMvYmNtZnZNVFJVRUxXelRzakF3UTZTTGxURnZ4eEJ3TDIvbG4KOG1kS01udzQ1b3JYeG5VQ0F3RUFBYU5qTUdFd0RnWURWUjBQQVFIL0JBUURBZ0dHTUE4R0ExVWRFd0VCL3dRRgpNQU1CQWY4d0hRWURWUjBPQkJZRUZQWVdORGRzbFpCdm85K0kwb0xFZ3loWVErRUVNQjhHQTFVZEl3UVlNQmFBCkZNbUU4eUtwREkraW1CNnJPWS8rS0o1TThqVUpNQW9HQ0NxR1NNNDlCQU1DQTBrQU1FWUNJUUR0cE45WG0vZjYKTWtrTW96aTQxbG8wNytPanQxM2NVMFdtTHFoRWpqUGdHd0loQU9SRW5tQ2JtWnlsc3ZuN2tmNWt3MHY3bThIbApubkJxanA2M1RRaHp5VHpXCi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  kind: Secret
  metadata:
    annotations:
      awsacm.cert-manager.io/certificate-arn: arn:aws:acm:us-east-1:111122223333:certificate/f63d7b6e-349a-4c4d-86ba-555d8ba812e6
      cert-manager.io/alt-names: l.ingress.example.com
      cert-manager.io/certificate-name: web-ingress-tls-part-2
      cert-manager.io/common-name: l.ingress.example.com
      cert-manager.io/ip-sans: ""
      cert-manager.io/issuer-group: awsacm.cert-manager.io
      cert-manager.io/issuer-kind: AWSACMClusterIssuer
      cert-manager.io/issuer-name: ingress
      cert-manager.io/uri-sans: ""
    creationTimestamp: "2026-12-31T23:14:04Z"
    labels:
      controller.cert-manager.io/fao: "true"
    name: web-ingress-tls-part-2
    namespace: ingress
    resourceVersion: "1188"
    uid: 7c7b8fcd-8160-4c70-92f2-f841ef57ce4b
  type: kubernetes.io/tls
tagsByARN:
  arn:aws:acm:us-east-1:111122223333:certificate/0a81626c-6535-49e1-a40c-3f6e2553b046:
    awsacm.cert-manager.io/claim.00c52cbdee1a53db: 7a2ddf55-83a6-43ef-b267-4a377511909d/2026-12-31
    awsacm.cert-manager.io/deletion: Delete/24h0m0s
    awsacm.cert-manager.io/issuer: AWSACMClusterIssuer/ingress
    awsacm.cert-manager.io/owner: sandbox/ingress/named
  arn:aws:acm:us-east-1:111122223333:certificate/ac650346-7fb5-4524-b9f0-dbe0fe519074:
    awsacm.cert-manager.io/claim.00c52cbdee1a53db: 7a2ddf55-83a6-43ef-b267-4a377511909d/2026-12-31
    awsacm.cert-manager.io/deletion: Delete/24h0m0s
    awsacm.cert-manager.io/issuer: AWSACMClusterIssuer/ingress
    awsacm.cert-manager.io/owner: sandbox/ingress/web-ingress-tls
  arn:aws:acm:us-east-1:111122223333:certificate/f63d7b6e-349a-4c4d-86ba-555d8ba812e6:
    awsacm.cert-manager.io/claim.00c52cbdee1a53db: 7a2ddf55-83a6-43ef-b267-4a377511909d/2026-12-31
    awsacm.cert-manager.io/deletion: Delete/24h0m0s
    awsacm.cert-manager.io/issuer: AWSACMClusterIssuer/ingress
    awsacm.cert-manager.io/owner: sandbox/ingress/web-ingress-tls-part-2
