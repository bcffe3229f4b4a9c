# Captured from commit 98c31cf by "make test-upgrade UPGRADE_FLAGS=-capture". Do not edit.
capturedAt: "2026-12-31T23:16:35Z"
clusterUID: 8916e9dc-daa6-4616-a70c-0476c1cb57ac
namespaceUID: 500dc8e0-041a-4075-ad0f-f94f3da265f9
objects:
- apiVersion: awsacm.cert-manager.io/v1alpha1
  kind: AWSACMIssuer
  metadata:
    creationTimestamp: "2026-12-31T23:13:42Z"
    generation: 1
    name: acm
    namespace: exportable
    resourceVersion: "486"
    uid: 409f4bf4-4ef8-450e-b6c7-77107e9b1dad
  spec:
    auth:
      secretRef:
        name: aws
    deletion:
      delay: 48h
      policy: Delete
    limits:
      billedNamesPerDay: 50
      namespacePercent: 80
      newCertificatesPerDay: 500
      settleTime: 10m
    public:
      keyExport: Enabled
    region: us-east-1
    tags:
      team: shop
  status:
    account: "111122223333"
    conditions:
    - lastTransitionTime: "2026-12-31T23:13:42Z"
      message: AWS accepts the credentials as arn:aws:iam::111122223333:user/sandbox,
        in account 111122223333.
      observedGeneration: 1
      reason: Checked
      status: "True"
      type: Ready
    spend:
      months:
      - estimatedCents: 9300
        month: 2026-12
        namespace: exportable
        newCertificates: 1
      recentBills:
      - id: e4c0ae7080a9
        secret: 6bbd32e329ce
        time: "2026-12-31T23:13:44Z"
      yearlyCertificates: 1
    usage:
    - billedNames: 12
      certificates: 1
      namespace: exportable
      time: "2026-12-31T23:13:42Z"
- apiVersion: awsacm.cert-manager.io/v1alpha1
  kind: AWSACMCertificate
  metadata:
    creationTimestamp: "2026-12-31T23:13:42Z"
    generation: 1
    name: app-ede52286c2
    namespace: exportable
    ownerReferences:
    - apiVersion: cert-manager.io/v1
      controller: true
      kind: Certificate
      name: app
      uid: f43c4395-dc0b-425f-adeb-e057b54be2e4
    resourceVersion: "489"
    uid: ac300439-6610-4a64-bbd5-838bf08037d5
  spec:
    issuerRef:
      kind: AWSACMIssuer
      name: acm
    region: us-east-1
    request:
      dnsNames:
      - www.exportable.example.com
      - '*.exportable.example.com'
      - exportable.example.com
      keyAlgorithm: RSA_2048
      keyExport: Enabled
    secretName: app
  status:
    arn: arn:aws:acm:us-east-1:111122223333:certificate/4905a66d-a02e-41a1-852e-e0197588a416
    chain: |
      -----BEGIN CERTIFICATE-----
      MIIDmzCCAoOgAwIBAgIQBp7bti7OolAz5mDJ3MsmTDANBgkqhkiG9w0BAQsFADA7
      MRYwFAYDVQQKEw1BV1Mgc2ltdWxhdG9yMSEwHwYDVQQDExhTaW11bGF0ZWQgQW1h
      em9uIFJTQSBNMDEwHhcNMjYxMjMxMDAwMDAwWhcNMjcwNzE2MjM1OTU5WjAlMSMw
      IQYDVQQDExp3d3cuZXhwb3J0YWJsZS5leGFtcGxlLmNvbTCCASIwDQYJKoZIhvcN
      AQEBBQADggEPADCCAQoCggEBAKuxcVpT2KSeOaUdYxjTri+xPt3FHU8roV5tHO0v
      JrNr/lC9Wq7H19LyxA9CoalaIcoWpLUHqnLczg8FkwofSRkWsgXAtJ/HVpGm/Mep
      5C93l0o7qlmgyibEeoisn4ecmeXbd5Db4YLE8kXIXhqNhdF0yqiwgKPiBgiI8aAE
      ABXDU2ScrXPWNXQmrIk66Y2in+FBqSbkIorRVBUKLXceLWndnJD0JCYWxTXwX8WG
      l5m1rYJJJaqJ2bAJllFBYoBCk8OwF8dRmr6aGEv9Dlej48/qZsFYHoBXHBQzHh5E
      e02okSx+frleZx6V0+V20/iMfzWL0qcO9ywOo8YfaRb+pZsCAwEAAaOBsDCBrTAO
      BgNVHQ8BAf8EBAMCBaAwEwYDVR0lBAwwCgYIKwYBBQUHAwEwDAYDVR0TAQH/BAIw
      ADAfBgNVHSMEGDAWgBQgfCSWXEmRpQnWm1TeVYIzFp8DdjBXBgNVHREEUDBOghp3
      d3cuZXhwb3J0YWJsZS5leGFtcGxlLmNvbYIYKi5leHBvcnRhYmxlLmV4YW1wbGUu
      Y29tghZleHBvcnRhYmxlLmV4YW1wbGUuY29tMA0GCSqGSIb3DQEBCwUAA4IBAQCK
      fDjDw3W7DPDneqLfIjGUuh7bfCzKt0t01G+CbHpmohAbRBBZC8lxPEh+6kVYQkhf
      Amjxh572oO+euZvbFe5fjyMDGQpeErmLmPrGesz/yJHm4HNygie/pahUEo9uZcr7
      KPyAqptYjgPYS/z4Xh84u4SEZZlotf3EArJIFw1FpJ0Jz3I9qQJuai4FgiF7LDO/
      sjyXMHkdrkR/JMDXBML70SquUQqfnxpucZze9w6RwTxWGCu2SSzWXEvAs8hA6Ypq
      CfqihBf+uBdPEoh+kxAJU2ZV00xgmZTdvtV2Hn8n9srQpzj4KYJT8U1YjWldPDlv
      X7rghcwM8NQS4bmPKoFA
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
    - lastTransitionTime: "2026-12-31T23:13:44Z"
      message: arn:aws:acm:us-east-1:111122223333:certificate/4905a66d-a02e-41a1-852e-e0197588a416
        is valid until 2027-07-16T23:59:59Z.
      observedGeneration: 1
      reason: Issued
      status: "True"
      type: Ready
    dnsNames:
    - '*.exportable.example.com'
    - exportable.example.com
    - www.exportable.example.com
    notAfter: "2027-07-16T23:59:59Z"
    observedGeneration: 1
    serial: 06:9e:db:b6:2e:ce:a2:50:33:e6:60:c9:dc:cb:26:4c
    startedAt: "2026-12-31T23:13:42Z"
    state: Issued
    tagsDigest: f1d29e561736c6b3
    validationRecords:
    - domain: exportable.example.com
      name: _b75f3c28b4c4b1bf1a2134ea2ad1890d.exportable.example.com.
      type: CNAME
      value: _a4367feee33880a64c8251fcb66668c2.sdgjtdhdhz.acm-validations.aws.
    - domain: www.exportable.example.com
      name: _f0809b90c82f5c5cc8417434c47420bf.www.exportable.example.com.
      type: CNAME
      value: _28353475549d9e5de66883c0c5720c96.sdgjtdhdhz.acm-validations.aws.
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata:
    creationTimestamp: "2026-12-31T23:13:42Z"
    generation: 1
    name: app
    namespace: exportable
    resourceVersion: "583"
    uid: f43c4395-dc0b-425f-adeb-e057b54be2e4
  spec:
    dnsNames:
    - www.exportable.example.com
    - '*.exportable.example.com'
    - exportable.example.com
    issuerRef:
      group: awsacm.cert-manager.io
      kind: AWSACMIssuer
      name: acm
    secretName: app
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T23:13:45Z"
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
  data:
    acm.arn: YXJuOmF3czphY206dXMtZWFzdC0xOjExMTEyMjIyMzMzMzpjZXJ0aWZpY2F0ZS80OTA1YTY2ZC1hMDJlLTQxYTEtODUyZS1lMDE5NzU4OGE0MTY=
    tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSURtekNDQW9PZ0F3SUJBZ0lRQnA3YnRpN09vbEF6NW1ESjNNc21UREFOQmdrcWhraUc5dzBCQVFzRkFEQTcKTVJZd0ZBWURWUVFLRXcxQlYxTWdjMmx0ZFd4aGRHOXlNU0V3SHdZRFZRUURFeGhUYVcxMWJHRjBaV1FnUVcxaAplbTl1SUZKVFFTQk5NREV3SGhjTk1qWXhNak14TURBd01EQXdXaGNOTWpjd056RTJNak0xT1RVNVdqQWxNU013CklRWURWUVFERXhwM2QzY3VaWGh3YjNKMFlXSnNaUzVsZUdGdGNHeGxMbU52YlRDQ0FTSXdEUVlKS29aSWh2Y04KQVFFQkJRQURnZ0VQQURDQ0FRb0NnZ0VCQUt1eGNWcFQyS1NlT2FVZFl4alRyaSt4UHQzRkhVOHJvVjV0SE8wdgpKck5yL2xDOVdxN0gxOUx5eEE5Q29hbGFJY29XcExVSHFuTGN6ZzhGa3dvZlNSa1dzZ1hBdEovSFZwR20vTWVwCjVDOTNsMG83cWxtZ3lpYkVlb2lzbjRlY21lWGJkNURiNFlMRThrWElYaHFOaGRGMHlxaXdnS1BpQmdpSThhQUUKQUJYRFUyU2NyWFBXTlhRbXJJazY2WTJpbitGQnFTYmtJb3JSVkJVS0xYY2VMV25kbkpEMEpDWVd4VFh3WDhXRwpsNW0xcllKSkphcUoyYkFKbGxGQllvQkNrOE93RjhkUm1yNmFHRXY5RGxlajQ4L3Fac0ZZSG9CWEhCUXpIaDVFCmUwMm9rU3grZnJsZVp4NlYwK1YyMC9pTWZ6V0wwcWNPOXl3T284WWZhUmIrcFpzQ0F3RUFBYU9Cc0RDQnJUQU8KQmdOVkhROEJBZjhFQkFNQ0JhQXdFd1lEVlIwbEJBd3dDZ1lJS3dZQkJRVUhBd0V3REFZRFZSMFRBUUgvQkFJdwpBREFmQmdOVkhTTUVHREFXZ0JRZ2ZDU1dYRW1ScFFuV20xVGVWWUl6RnA4RGRqQlhCZ05WSFJFRVVEQk9naHAzCmQzY3VaWGh3YjNKMFlXSnNaUzVsZUdGdGNHeGxMbU52YllJWUtpNWxlSEJ2Y25SaFlteGxMbVY0WVcxd2JHVXUKWTI5dGdoWmxlSEJ2Y25SaFlteGxMbVY0WVcxd2JHVXVZMjl0TUEwR0NTcUdTSWIzRFFFQkN3VUFBNElCQVFDSwpmRGpEdzNXN0RQRG5lcUxmSWpHVXVoN2JmQ3pLdDB0MDFHK0NiSHBtb2hBYlJCQlpDOGx4UEVoKzZrVllRa2hmCkFtanhoNTcyb08rZXVadmJGZTVmanlNREdRcGVFcm1MbVByR2Vzei95SkhtNEhOeWdpZS9wYWhVRW85dVpjcjcKS1B5QXFwdFlqZ1BZUy96NFhoODR1NFNFWlpsb3RmM0VBckpJRncxRnBKMEp6M0k5cVFKdWFpNEZnaUY3TERPLwpzanlYTUhrZHJrUi9KTURYQk1MNzBTcXVVUXFmbnhwdWNaemU5dzZSd1R4V0dDdTJTU3pXWEV2QXM4aEE2WXBxCkNmcWloQmYrdUJkUEVvaCtreEFKVTJaVjAweGdtWlRkdnRWMkhuOG45c3JRcHpqNEtZSlQ4VTFZaldsZFBEbHYKWDdyZ2hjd004TlFTNGJtUEtvRkEKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQotLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS0KTUlJRFpEQ0NBa3lnQXdJQkFnSVFEVm4vWHhmY2FVbkhJMWEvalZ2TWFEQU5CZ2txaGtpRzl3MEJBUXNGQURBOApNUll3RkFZRFZRUUtFdzFCVjFNZ2MybHRkV3hoZEc5eU1TSXdJQVlEVlFRREV4bFRhVzExYkdGMFpXUWdRVzFoCmVtOXVJRkpUUVNCU2IyOTBNQjRYRFRFM01ERXdNakl6TVRNek9Wb1hEVFEyTVRJeU5qSXpNVE16T1Zvd096RVcKTUJRR0ExVUVDaE1OUVZkVElITnBiWFZzWVhSdmNqRWhNQjhHQTFVRUF4TVlVMmx0ZFd4aGRHVmtJRUZ0WVhwdgpiaUJTVTBFZ1RUQXhNSUlCSWpBTkJna3Foa2lHOXcwQkFRRUZBQU9DQVE4QU1JSUJDZ0tDQVFFQXVLR2Zlcmo1CjZKTVN5UGZZMkdLVDc4aGNGd3cvVEJtd3V6V1FvSHlPempmU0xLOU50T0cxZk83ZE56VDVqaUtzK3RSVU13emcKUDVvTTZUTDVGL2RiMFVUZmt0S0d6d2dHNStoU2RtU1EwS3M2NGl5WFRaUWhNb0lKOUYrZ1I3N3U5SjZQRmlrMQpHdjdoQXIrZGJudkxNSGEyeFdYb0Q1WEUyNnE2amJzb1Bhc3dTcFZET1JicGdFZmVra2ZSR3FneDVEbks2WEFHCllXTSsxbkl4amd0OWNtSHlQVEJwQ1ZFKzhpTWVwci9OY0NGKzhWR21mbVpPV25ZUytPVlEwWWpKTTlxRmZiaUIKZW9JV0ZTaTIxc3NjMXZPQlhBWTZCdkRFblVHYWRVazkybnBmb3lDQ2hhbSt1NHhuODNubFlET2RmODNQMzlKSQpqTlZ1aDJCODJ1SzRJd0lEQVFBQm8yTXdZVEFPQmdOVkhROEJBZjhFQkFNQ0FZWXdEd1lEVlIwVEFRSC9CQVV3CkF3RUIvekFkQmdOVkhRNEVGZ1FVSUh3a2xseEprYVVKMXB0VTNsV0NNeGFmQTNZd0h3WURWUjBqQkJnd0ZvQVUKOWhZME4yeVZrRytqMzRqU2dzU0RLRmhENFFRd0RRWUpLb1pJaHZjTkFRRUxCUUFEZ2dFQkFMU2Q4QnpLelU5VQpkTHA3a0JwcUhLaUdyY2JlNWNxRzlaRFg3Mml6dU9vQjlKM2N2VUZUWlFZUnpzTnZ4bUNvUmFrNkwvV2krVzhxCkU4Nm9oYjdwYmhvNDFod0FBSThVaFBacUJEN0ErcnNYSDhXNEFSN3NyV2xlY1l4UnhiU0pDMVpkaXVFdnJpc0IKM29PRFF2RklKTWY3MkNRRWt6V2p4akhkbzJTNHlyNXhnRDduK3NrcVFncHZVMEZsZk9vOWM3OHIyRWl1a2lEOApBeWE4TWwxQ29HeGxJNWpVcTlpbEcxRlJzMUxwaDFsL1E1KzdDdW5lYjcxRE9FYkM5dzVSNHVkM3hNWkNpOW8zCmZEY0NTVCt5QXM1aDVRQzFEWCs2MVU3RU9LNEUzdXpBYTNTcCszck1GU0ZIR21pN3JDaFYvWHl6TkRpWmFSbm8KMUxrRU52QnBVQnc9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUNxRENDQWsyZ0F3SUJBZ0lRQkV2YStoUkF2TGZ1R3gxWnlBNXFOakFLQmdncWhrak9QUVFEQWpBOU1SWXcKRkFZRFZRUUtFdzFCVjFNZ2MybHRkV3hoZEc5eU1TTXdJUVlEVlFRREV4cFRhVzExYkdGMFpXUWdVMlZ5ZG1sagpaWE1nVW05dmRDQkhNakFnRncweE56QXhNREl5TXpFek16bGFHQTh5TURVeE1USXlOVEl6TVRNek9Wb3dQREVXCk1CUUdBMVVFQ2hNTlFWZFRJSE5wYlhWc1lYUnZjakVpTUNBR0ExVUVBeE1aVTJsdGRXeGhkR1ZrSUVGdFlYcHYKYmlCU1UwRWdVbTl2ZERDQ0FTSXdEUVlKS29aSWh2Y05BUUVCQlFBRGdnRVBBRENDQVFvQ2dnRUJBTFU2R0E0cwpJM2NiNGFabDdVY2FqT3EwL1V1eGUrR0FSUlFwdWJNSGhQVXU3Z2Zya081UlhMQTZoeUZaV1QxeHVpaEdCb0lZCnJ1VGtPdnF0VlMyVDUwODV1bWFiK0lGbzgyaWFGR3N3blorL3BlNU0xZWFsdDM3Y2hOZCtVV0lUSmlybEJFR3IKeXlyV0lGYTdJMTZ4anp1QjBTUmQwUGRMb2k1RHFMci9kazBQdWVRczJtdnFFZThaVXFoZTJtbWF2RFkveWFqNwp0YWd5TmxhanUvUWVwb053WmFJOUJ1aENjcVV3SWtocEg2YXQ0RktUcU5DeFRVZmx4T2RGaWh4S2kvaXZmTjRKCm9keFNEU3dleHN1aWdVOFA5Sm1KSS9qZksrMEMvYmNtZnZNVFJVRUxXelRzakF3UTZTTGxURnZ4eEJ3TDIvbG4KOG1kS01udzQ1b3JYeG5VQ0F3RUFBYU5qTUdFd0RnWURWUjBQQVFIL0JBUURBZ0dHTUE4R0ExVWRFd0VCL3dRRgpNQU1CQWY4d0hRWURWUjBPQkJZRUZQWVdORGRzbFpCdm85K0kwb0xFZ3loWVErRUVNQjhHQTFVZEl3UVlNQmFBCkZNbUU4eUtwREkraW1CNnJPWS8rS0o1TThqVUpNQW9HQ0NxR1NNNDlCQU1DQTBrQU1FWUNJUUR0cE45WG0vZjYKTWtrTW96aTQxbG8wNytPanQxM2NVMFdtTHFoRWpqUGdHd0loQU9SRW5tQ2JtWnlsc3ZuN2tmNWt3MHY3bThIbApubkJxanA2M1RRaHp5VHpXCi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  kind: Secret
  metadata:
    annotations:
      awsacm.cert-manager.io/certificate-arn: arn:aws:acm:us-east-1:111122223333:certificate/4905a66d-a02e-41a1-852e-e0197588a416
      cert-manager.io/alt-names: www.exportable.example.com,*.exportable.example.com,exportable.example.com
      cert-manager.io/certificate-name: app
      cert-manager.io/common-name: www.exportable.example.com
      cert-manager.io/ip-sans: ""
      cert-manager.io/issuer-group: awsacm.cert-manager.io
      cert-manager.io/issuer-kind: AWSACMIssuer
      cert-manager.io/issuer-name: acm
      cert-manager.io/uri-sans: ""
    creationTimestamp: "2026-12-31T23:13:45Z"
    labels:
      controller.cert-manager.io/fao: "true"
    name: app
    namespace: exportable
    resourceVersion: "550"
    uid: 42f4d6ed-878a-48c7-8cca-3572e6f9fe39
  type: kubernetes.io/tls
tagsByARN:
  arn:aws:acm:us-east-1:111122223333:certificate/4905a66d-a02e-41a1-852e-e0197588a416:
    awsacm.cert-manager.io/claim.00c52cbdee1a53db: 500dc8e0-041a-4075-ad0f-f94f3da265f9/2026-12-31
    awsacm.cert-manager.io/deletion: Delete/48h0m0s
    awsacm.cert-manager.io/issuer: AWSACMIssuer/acm
    awsacm.cert-manager.io/owner: sandbox/exportable/app
    team: shop
