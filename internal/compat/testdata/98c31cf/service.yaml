# Captured from commit 98c31cf by "make test-upgrade UPGRADE_FLAGS=-capture". Do not edit.
capturedAt: "2026-12-31T23:16:37Z"
clusterUID: 8916e9dc-daa6-4616-a70c-0476c1cb57ac
namespaceUID: 31b9091f-a42a-42fc-8a96-f8a8f5b84bff
objects:
- apiVersion: awsacm.cert-manager.io/v1alpha1
  kind: AWSACMClusterIssuer
  metadata:
    creationTimestamp: "2026-12-31T23:13:53Z"
    generation: 1
    name: service
    resourceVersion: "1084"
    uid: 7745b77b-4c1b-4250-8961-06d2d1030ed1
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
    - lastTransitionTime: "2026-12-31T23:13:54Z"
      message: AWS accepts the credentials as arn:aws:iam::111122223333:user/sandbox,
        in account 111122223333.
      observedGeneration: 1
      reason: Checked
      status: "True"
      type: Ready
    spend:
      months:
      - estimatedCents: 1400
        month: 2026-12
        namespace: service
        newCertificates: 2
      recentBills:
      - id: 73e5394c4e3d
        secret: 76fc8d2c562a
        time: "2026-12-31T23:14:01Z"
      - id: 0207af65d025
        secret: 7931b9d9880d
        time: "2026-12-31T23:14:00Z"
      yearlyCertificates: 2
    usage:
    - billedNames: 2
      certificates: 2
      namespace: service
      time: "2026-12-31T23:13:55Z"
- apiVersion: awsacm.cert-manager.io/v1alpha1
  kind: AWSACMCertificate
  metadata:
    creationTimestamp: "2026-12-31T23:13:54Z"
    generation: 1
    name: broker-service-tls-part-17915-794bfaf8c6
    namespace: service
    ownerReferences:
    - apiVersion: cert-manager.io/v1
      controller: true
      kind: Certificate
      name: broker-service-tls-part-17915
      uid: fdd9c073-de26-41fc-a843-d78cf2f9f93b
    resourceVersion: "1181"
    uid: 503723e5-8b40-4130-a94c-4e21b713b723
  spec:
    issuerRef:
      kind: AWSACMClusterIssuer
      name: service
    region: us-east-1
    request:
      dnsNames:
      - a.service.example.com
      keyAlgorithm: RSA_2048
      keyExport: Enabled
    secretName: broker-service-tls-part-17915
  status:
    arn: arn:aws:acm:us-east-1:111122223333:certificate/81a80c1d-d793-4530-a9ae-7e23ea1f6694
    chain: |
      -----BEGIN CERTIFICATE-----
      MIIDXTCCAkWgAwIBAgIQD/FQHDNdIQig0yB33YdkFTANBgkqhkiG9w0BAQsFADA7
      MRYwFAYDVQQKEw1BV1Mgc2ltdWxhdG9yMSEwHwYDVQQDExhTaW11bGF0ZWQgQW1h
      em9uIFJTQSBNMDEwHhcNMjYxMjMxMDAwMDAwWhcNMjcwNzE2MjM1OTU5WjAgMR4w
      HAYDVQQDExVhLnNlcnZpY2UuZXhhbXBsZS5jb20wggEiMA0GCSqGSIb3DQEBAQUA
      A4IBDwAwggEKAoIBAQC7YkNSzCnMW2HiL+bj/D2HRUrT2bg3vx3EuQU/QU0v50P8
      sXcz7Z9fRAR+oPJ258gHoV2RR+uOH0ynQZVUDOpaD04VSG+KuTPJ4rwxoXCpswt/
      /n4Ji0yEG2BmCsmGyHBPW89j9UQFh3rt0iFIe4z7RIkRnHv5XHDXlgPj1XlbcB71
      N1DKktnALn4Ox/ivONRA6KNF+yuU+MkgwhqIUX1yJa2YhtR4h3q0I25LiztT1lUr
      /f+QufLuPEXopK9abhYPi+Xwx8j8eRaQAr8IjcuqWKVcz3t4qtr8qkODJIKZLJCX
      5Q7XZBD8Bxp2uEppDvBawVUgmk5WAF9D12OlAgJpAgMBAAGjeDB2MA4GA1UdDwEB
      /wQEAwIFoDATBgNVHSUEDDAKBggrBgEFBQcDATAMBgNVHRMBAf8EAjAAMB8GA1Ud
      IwQYMBaAFCB8JJZcSZGlCdabVN5VgjMWnwN2MCAGA1UdEQQZMBeCFWEuc2Vydmlj
      ZS5leGFtcGxlLmNvbTANBgkqhkiG9w0BAQsFAAOCAQEAtRFgIpZAVdjkLjnyoM/i
      XqOEzzznBrBCcASq8dAwxlxBk6cmsk96bX5baghdAs9IcOao8wRfrw5/TrmwVYsx
      sfEywgD3UExHo86HC5re4cG1r3Yqi33vrnq7G0+tICgjvFc3KrYNV9EaMBjL04mX
      yJlD2sWzfcLsyEml6xoMFcd38/kD3X/lIKfaY6+bbjCzQFjAZ1ULwmBWExCP6AIa
      boOATpwA/oM62RxlpmIP9+LkdRGyPtfY8h9dAOvfVH4oP0ph3lKKamiLcVaVNJqa
      a5yQMTwmQiftB9R72HoleiqlZZC1AGvzEESdJDrHRkAT/PlN0WNDOpCqR2kcFAk+
      Hw==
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
      message: arn:aws:acm:us-east-1:111122223333:certificate/81a80c1d-d793-4530-a9ae-7e23ea1f6694
        is valid until 2027-07-16T23:59:59Z.
      observedGeneration: 1
      reason: Issued
      status: "True"
      type: Ready
    dnsNames:
    - a.service.example.com
    inUseBy:
    - arn:aws:elasticloadbalancing:us-east-1:111122223333:loadbalancer/net/k8s-service-broker-f963c6b8d9/c31d27f93907a6fb
    notAfter: "2027-07-16T23:59:59Z"
    observedGeneration: 1
    serial: 0f:f1:50:1c:33:5d:21:08:a0:d3:20:77:dd:87:64:15
    startedAt: "2026-12-31T23:13:54Z"
    state: Issued
    tagsDigest: 76819d307167de47
    validationRecords:
    - domain: a.service.example.com
      name: _57e40392476631fde064192d32e98a57.a.service.example.com.
      type: CNAME
      value: _2ae888605fb1e1ee1c27bdf127468920.sdgjtdhdhz.acm-validations.aws.
- apiVersion: awsacm.cert-manager.io/v1alpha1
  kind: AWSACMCertificate
  metadata:
    creationTimestamp: "2026-12-31T23:13:55Z"
    generation: 1
    name: broker-service-tls-part-50052-f741e9eb18
    namespace: service
    ownerReferences:
    - apiVersion: cert-manager.io/v1
      controller: true
      kind: Certificate
      name: broker-service-tls-part-50052
      uid: cdd88a34-f725-48eb-882c-1eb74a53f9b1
    resourceVersion: "1180"
    uid: 58fc7cbe-c3d5-4ad7-a236-92b2f237e7b3
  spec:
    issuerRef:
      kind: AWSACMClusterIssuer
      name: service
    region: us-east-1
    request:
      dnsNames:
      - b.service.example.com
      keyAlgorithm: RSA_2048
      keyExport: Enabled
    secretName: broker-service-tls-part-50052
  status:
    arn: arn:aws:acm:us-east-1:111122223333:certificate/6808aa9c-a90a-4ad2-8aef-d2bbf12ec9c7
    chain: |
      -----BEGIN CERTIFICATE-----
      MIIDXTCCAkWgAwIBAgIQCNdqTGAoHnc5/v7J8rOLmTANBgkqhkiG9w0BAQsFADA7
      MRYwFAYDVQQKEw1BV1Mgc2ltdWxhdG9yMSEwHwYDVQQDExhTaW11bGF0ZWQgQW1h
      em9uIFJTQSBNMDIwHhcNMjYxMjMxMDAwMDAwWhcNMjcwNzE2MjM1OTU5WjAgMR4w
      HAYDVQQDExViLnNlcnZpY2UuZXhhbXBsZS5jb20wggEiMA0GCSqGSIb3DQEBAQUA
      A4IBDwAwggEKAoIBAQDDp++2rC2RCeVizzpGAug2RssX3ikK13l1Fhkf8oKGgWoY
      msrckOMsPN+jQ3PO6jeTEF+15E4YXB+Hzsmfcwxny4us0HFXpvtQI/75GeVHVkgd
      Mqj/cgt+fqcuvwZj8/7eqNLtdzXHQJi0l2eyUgrOKMaQVHhvDJ6AFiruO/R4jry5
      vOffkxo2J/NvzwzgOF3pvw4oqNcPCYByM+qla94tLwHiv2PCjX0iqZvoHDJ/d4/d
      uA2U00VP81AB0fAIctRzv1Iz7hygN61z/wK4fMukNwaoa0PvxU65pumhzoRSaBEX
      PBF36zwdzkOXNMU8IgHXQpebpTVxz+52nEIKgnK9AgMBAAGjeDB2MA4GA1UdDwEB
      /wQEAwIFoDATBgNVHSUEDDAKBggrBgEFBQcDATAMBgNVHRMBAf8EAjAAMB8GA1Ud
      IwQYMBaAFEKKvAwtexeuYj8nck5u0sfUAlqOMCAGA1UdEQQZMBeCFWIuc2Vydmlj
      ZS5leGFtcGxlLmNvbTANBgkqhkiG9w0BAQsFAAOCAQEALnjdSBAacOAJ8GC1BAY9
      Gn2W8cgj6AtPpyxDoysVm/kikil6gJzoVGkyyGOCRcHfL1hnjPA5mxbveZqwWg2K
      KdYrtvCW2SZtvmG9dcnOREVpg0GcmGJRAfH4+0BBPwJQWRzAUsVa8Ur9JdlJKd0H
      dW/voFTBWv4wjOOxZVagkHQ5U+tp4Ahg/HSf/XyyonNvVAATtgO/SWWDrLoa2z5Y
      ac4RYlrih9A6i0ft/rwdMSIDi8jyKHgz0ztocPc38XiI6GvvEkexIDlYoNS8ehTX
      fDdcEFeIsVhZ7FgdlT3aQZYHyz5VmURbjV29HjQGWRp56D6i68xqTYojJfp7aGz6
      QA==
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
    - lastTransitionTime: "2026-12-31T23:14:01Z"
      message: arn:aws:acm:us-east-1:111122223333:certificate/6808aa9c-a90a-4ad2-8aef-d2bbf12ec9c7
        is valid until 2027-07-16T23:59:59Z.
      observedGeneration: 1
      reason: Issued
      status: "True"
      type: Ready
    dnsNames:
    - b.service.example.com
    inUseBy:
    - arn:aws:elasticloadbalancing:us-east-1:111122223333:loadbalancer/net/k8s-service-broker-f963c6b8d9/c31d27f93907a6fb
    notAfter: "2027-07-16T23:59:59Z"
    observedGeneration: 1
    serial: 08:d7:6a:4c:60:28:1e:77:39:fe:fe:c9:f2:b3:8b:99
    startedAt: "2026-12-31T23:13:55Z"
    state: Issued
    tagsDigest: 89d95d23ba32ef13
    validationRecords:
    - domain: b.service.example.com
      name: _a9ed29c6d6e64620ce8375cbefe809ac.b.service.example.com.
      type: CNAME
      value: _2c5a2a641410347b23ef96efb1bb16fc.sdgjtdhdhz.acm-validations.aws.
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata:
    annotations:
      awsacm.cert-manager.io/created-for: Service/broker/broker-service-tls-part-17915
    creationTimestamp: "2026-12-31T23:13:53Z"
    generation: 1
    labels:
      awsacm.cert-manager.io/shim: "true"
    name: broker-service-tls-part-17915
    namespace: service
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Service
      name: broker
      uid: de959dc4-2a09-47d3-b2a7-f7455042cdef
    resourceVersion: "1345"
    uid: fdd9c073-de26-41fc-a843-d78cf2f9f93b
  spec:
    dnsNames:
    - a.service.example.com
    issuerRef:
      group: awsacm.cert-manager.io
      kind: AWSACMClusterIssuer
      name: service
    secretName: broker-service-tls-part-17915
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
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata:
    annotations:
      awsacm.cert-manager.io/created-for: Service/broker/broker-service-tls-part-50052
    creationTimestamp: "2026-12-31T23:13:54Z"
    generation: 1
    labels:
      awsacm.cert-manager.io/shim: "true"
    name: broker-service-tls-part-50052
    namespace: service
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Service
      name: broker
      uid: de959dc4-2a09-47d3-b2a7-f7455042cdef
    resourceVersion: "1341"
    uid: cdd88a34-f725-48eb-882c-1eb74a53f9b1
  spec:
    dnsNames:
    - b.service.example.com
    issuerRef:
      group: awsacm.cert-manager.io
      kind: AWSACMClusterIssuer
      name: service
    secretName: broker-service-tls-part-50052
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
    annotations:
      awsacm.cert-manager.io/attached-arns: arn:aws:acm:us-east-1:111122223333:certificate/6808aa9c-a90a-4ad2-8aef-d2bbf12ec9c7,arn:aws:acm:us-east-1:111122223333:certificate/81a80c1d-d793-4530-a9ae-7e23ea1f6694
      awsacm.cert-manager.io/certificate-per-host: "true"
      awsacm.cert-manager.io/cluster-issuer: service
      awsacm.cert-manager.io/hosts: b.service.example.com, a.service.example.com
      service.beta.kubernetes.io/aws-load-balancer-ssl-cert: arn:aws:acm:us-east-1:111122223333:certificate/6808aa9c-a90a-4ad2-8aef-d2bbf12ec9c7,arn:aws:acm:us-east-1:111122223333:certificate/81a80c1d-d793-4530-a9ae-7e23ea1f6694
    creationTimestamp: "2026-12-31T23:13:53Z"
    finalizers:
    - service.k8s.aws/resources
    name: broker
    namespace: service
    resourceVersion: "1127"
    uid: de959dc4-2a09-47d3-b2a7-f7455042cdef
  spec:
    allocateLoadBalancerNodePorts: true
    clusterIP: 10.96.63.37
    clusterIPs:
    - 10.96.63.37
    externalTrafficPolicy: Cluster
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    loadBalancerClass: service.k8s.aws/nlb
    ports:
    - nodePort: 30824
      port: 8883
      protocol: TCP
      targetPort: 8883
    sessionAffinity: None
    type: LoadBalancer
  status:
    loadBalancer:
      ingress:
      - hostname: k8s-service-broker-f963c6b8d9-c31d27f93907a6fb.elb.us-east-1.amazonaws.com
        ports:
        - port: 8883
          protocol: TCP
- apiVersion: v1
  data:
    acm.arn: YXJuOmF3czphY206dXMtZWFzdC0xOjExMTEyMjIyMzMzMzpjZXJ0aWZpY2F0ZS84MWE4MGMxZC1kNzkzLTQ1MzAtYTlhZS03ZTIzZWExZjY2OTQ=
    tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSURYVENDQWtXZ0F3SUJBZ0lRRC9GUUhETmRJUWlnMHlCMzNZZGtGVEFOQmdrcWhraUc5dzBCQVFzRkFEQTcKTVJZd0ZBWURWUVFLRXcxQlYxTWdjMmx0ZFd4aGRHOXlNU0V3SHdZRFZRUURFeGhUYVcxMWJHRjBaV1FnUVcxaAplbTl1SUZKVFFTQk5NREV3SGhjTk1qWXhNak14TURBd01EQXdXaGNOTWpjd056RTJNak0xT1RVNVdqQWdNUjR3CkhBWURWUVFERXhWaExuTmxjblpwWTJVdVpYaGhiWEJzWlM1amIyMHdnZ0VpTUEwR0NTcUdTSWIzRFFFQkFRVUEKQTRJQkR3QXdnZ0VLQW9JQkFRQzdZa05TekNuTVcySGlMK2JqL0QySFJVclQyYmczdngzRXVRVS9RVTB2NTBQOApzWGN6N1o5ZlJBUitvUEoyNThnSG9WMlJSK3VPSDB5blFaVlVET3BhRDA0VlNHK0t1VFBKNHJ3eG9YQ3Bzd3QvCi9uNEppMHlFRzJCbUNzbUd5SEJQVzg5ajlVUUZoM3J0MGlGSWU0ejdSSWtSbkh2NVhIRFhsZ1BqMVhsYmNCNzEKTjFES2t0bkFMbjRPeC9pdk9OUkE2S05GK3l1VStNa2d3aHFJVVgxeUphMllodFI0aDNxMEkyNUxpenRUMWxVcgovZitRdWZMdVBFWG9wSzlhYmhZUGkrWHd4OGo4ZVJhUUFyOElqY3VxV0tWY3ozdDRxdHI4cWtPREpJS1pMSkNYCjVRN1haQkQ4QnhwMnVFcHBEdkJhd1ZVZ21rNVdBRjlEMTJPbEFnSnBBZ01CQUFHamVEQjJNQTRHQTFVZER3RUIKL3dRRUF3SUZvREFUQmdOVkhTVUVEREFLQmdnckJnRUZCUWNEQVRBTUJnTlZIUk1CQWY4RUFqQUFNQjhHQTFVZApJd1FZTUJhQUZDQjhKSlpjU1pHbENkYWJWTjVWZ2pNV253TjJNQ0FHQTFVZEVRUVpNQmVDRldFdWMyVnlkbWxqClpTNWxlR0Z0Y0d4bExtTnZiVEFOQmdrcWhraUc5dzBCQVFzRkFBT0NBUUVBdFJGZ0lwWkFWZGprTGpueW9NL2kKWHFPRXp6em5CckJDY0FTcThkQXd4bHhCazZjbXNrOTZiWDViYWdoZEFzOUljT2FvOHdSZnJ3NS9Ucm13VllzeApzZkV5d2dEM1VFeEhvODZIQzVyZTRjRzFyM1lxaTMzdnJucTdHMCt0SUNnanZGYzNLcllOVjlFYU1CakwwNG1YCnlKbEQyc1d6ZmNMc3lFbWw2eG9NRmNkMzgva0QzWC9sSUtmYVk2K2JiakN6UUZqQVoxVUx3bUJXRXhDUDZBSWEKYm9PQVRwd0Evb002MlJ4bHBtSVA5K0xrZFJHeVB0Zlk4aDlkQU92ZlZING9QMHBoM2xLS2FtaUxjVmFWTkpxYQphNXlRTVR3bVFpZnRCOVI3MkhvbGVpcWxaWkMxQUd2ekVFU2RKRHJIUmtBVC9QbE4wV05ET3BDcVIya2NGQWsrCkh3PT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQotLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS0KTUlJRFpEQ0NBa3lnQXdJQkFnSVFEVm4vWHhmY2FVbkhJMWEvalZ2TWFEQU5CZ2txaGtpRzl3MEJBUXNGQURBOApNUll3RkFZRFZRUUtFdzFCVjFNZ2MybHRkV3hoZEc5eU1TSXdJQVlEVlFRREV4bFRhVzExYkdGMFpXUWdRVzFoCmVtOXVJRkpUUVNCU2IyOTBNQjRYRFRFM01ERXdNakl6TVRNek9Wb1hEVFEyTVRJeU5qSXpNVE16T1Zvd096RVcKTUJRR0ExVUVDaE1OUVZkVElITnBiWFZzWVhSdmNqRWhNQjhHQTFVRUF4TVlVMmx0ZFd4aGRHVmtJRUZ0WVhwdgpiaUJTVTBFZ1RUQXhNSUlCSWpBTkJna3Foa2lHOXcwQkFRRUZBQU9DQVE4QU1JSUJDZ0tDQVFFQXVLR2Zlcmo1CjZKTVN5UGZZMkdLVDc4aGNGd3cvVEJtd3V6V1FvSHlPempmU0xLOU50T0cxZk83ZE56VDVqaUtzK3RSVU13emcKUDVvTTZUTDVGL2RiMFVUZmt0S0d6d2dHNStoU2RtU1EwS3M2NGl5WFRaUWhNb0lKOUYrZ1I3N3U5SjZQRmlrMQpHdjdoQXIrZGJudkxNSGEyeFdYb0Q1WEUyNnE2amJzb1Bhc3dTcFZET1JicGdFZmVra2ZSR3FneDVEbks2WEFHCllXTSsxbkl4amd0OWNtSHlQVEJwQ1ZFKzhpTWVwci9OY0NGKzhWR21mbVpPV25ZUytPVlEwWWpKTTlxRmZiaUIKZW9JV0ZTaTIxc3NjMXZPQlhBWTZCdkRFblVHYWRVazkybnBmb3lDQ2hhbSt1NHhuODNubFlET2RmODNQMzlKSQpqTlZ1aDJCODJ1SzRJd0lEQVFBQm8yTXdZVEFPQmdOVkhROEJBZjhFQkFNQ0FZWXdEd1lEVlIwVEFRSC9CQVV3CkF3RUIvekFkQmdOVkhRNEVGZ1FVSUh3a2xseEprYVVKMXB0VTNsV0NNeGFmQTNZd0h3WURWUjBqQkJnd0ZvQVUKOWhZME4yeVZrRytqMzRqU2dzU0RLRmhENFFRd0RRWUpLb1pJaHZjTkFRRUxCUUFEZ2dFQkFMU2Q4QnpLelU5VQpkTHA3a0JwcUhLaUdyY2JlNWNxRzlaRFg3Mml6dU9vQjlKM2N2VUZUWlFZUnpzTnZ4bUNvUmFrNkwvV2krVzhxCkU4Nm9oYjdwYmhvNDFod0FBSThVaFBacUJEN0ErcnNYSDhXNEFSN3NyV2xlY1l4UnhiU0pDMVpkaXVFdnJpc0IKM29PRFF2RklKTWY3MkNRRWt6V2p4akhkbzJTNHlyNXhnRDduK3NrcVFncHZVMEZsZk9vOWM3OHIyRWl1a2lEOApBeWE4TWwxQ29HeGxJNWpVcTlpbEcxRlJzMUxwaDFsL1E1KzdDdW5lYjcxRE9FYkM5dzVSNHVkM3hNWkNpOW8zCmZEY0NTVCt5QXM1aDVRQzFEWCs2MVU3RU9LNEUzdXpBYTNTcCszck1GU0ZIR21pN3JDaFYvWHl6TkRpWmFSbm8KMUxrRU52QnBVQnc9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUNxRENDQWsyZ0F3SUJBZ0lRQkV2YStoUkF2TGZ1R3gxWnlBNXFOakFLQmdncWhrak9QUVFEQWpBOU1SWXcKRkFZRFZRUUtFdzFCVjFNZ2MybHRkV3hoZEc5eU1TTXdJUVlEVlFRREV4cFRhVzExYkdGMFpXUWdVMlZ5ZG1sagpaWE1nVW05dmRDQkhNakFnRncweE56QXhNREl5TXpFek16bGFHQTh5TURVeE1USXlOVEl6TVRNek9Wb3dQREVXCk1CUUdBMVVFQ2hNTlFWZFRJSE5wYlhWc1lYUnZjakVpTUNBR0ExVUVBeE1aVTJsdGRXeGhkR1ZrSUVGdFlYcHYKYmlCU1UwRWdVbTl2ZERDQ0FTSXdEUVlKS29aSWh2Y05BUUVCQlFBRGdnRVBBRENDQVFvQ2dnRUJBTFU2R0E0cwpJM2NiNGFabDdVY2FqT3EwL1V1eGUrR0FSUlFwdWJNSGhQVXU3Z2Zya081UlhMQTZoeUZaV1QxeHVpaEdCb0lZCnJ1VGtPdnF0VlMyVDUwODV1bWFiK0lGbzgyaWFGR3N3blorL3BlNU0xZWFsdDM3Y2hOZCtVV0lUSmlybEJFR3IKeXlyV0lGYTdJMTZ4anp1QjBTUmQwUGRMb2k1RHFMci9kazBQdWVRczJtdnFFZThaVXFoZTJtbWF2RFkveWFqNwp0YWd5TmxhanUvUWVwb053WmFJOUJ1aENjcVV3SWtocEg2YXQ0RktUcU5DeFRVZmx4T2RGaWh4S2kvaXZmTjRKCm9keFNEU3dleHN1aWdVOFA5Sm1KSS9qZksrMEMvYmNtZnZNVFJVRUxXelRzakF3UTZTTGxURnZ4eEJ3TDIvbG4KOG1kS01udzQ1b3JYeG5VQ0F3RUFBYU5qTUdFd0RnWURWUjBQQVFIL0JBUURBZ0dHTUE4R0ExVWRFd0VCL3dRRgpNQU1CQWY4d0hRWURWUjBPQkJZRUZQWVdORGRzbFpCdm85K0kwb0xFZ3loWVErRUVNQjhHQTFVZEl3UVlNQmFBCkZNbUU4eUtwREkraW1CNnJPWS8rS0o1TThqVUpNQW9HQ0NxR1NNNDlCQU1DQTBrQU1FWUNJUUR0cE45WG0vZjYKTWtrTW96aTQxbG8wNytPanQxM2NVMFdtTHFoRWpqUGdHd0loQU9SRW5tQ2JtWnlsc3ZuN2tmNWt3MHY3bThIbApubkJxanA2M1RRaHp5VHpXCi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  kind: Secret
  metadata:
    annotations:
      awsacm.cert-manager.io/certificate-arn: arn:aws:acm:us-east-1:111122223333:certificate/81a80c1d-d793-4530-a9ae-7e23ea1f6694
      cert-manager.io/alt-names: a.service.example.com
      cert-manager.io/certificate-name: broker-service-tls-part-17915
      cert-manager.io/common-name: a.service.example.com
      cert-manager.io/ip-sans: ""
      cert-manager.io/issuer-group: awsacm.cert-manager.io
      cert-manager.io/issuer-kind: AWSACMClusterIssuer
      cert-manager.io/issuer-name: service
      cert-manager.io/uri-sans: ""
    creationTimestamp: "2026-12-31T23:14:10Z"
    labels:
      controller.cert-manager.io/fao: "true"
    name: broker-service-tls-part-17915
    namespace: service
    resourceVersion: "1299"
    uid: 4bc971c5-28d9-477a-a06a-ecac31983764
  type: kubernetes.io/tls
- apiVersion: v1
  data:
    acm.arn: YXJuOmF3czphY206dXMtZWFzdC0xOjExMTEyMjIyMzMzMzpjZXJ0aWZpY2F0ZS82ODA4YWE5Yy1hOTBhLTRhZDItOGFlZi1kMmJiZjEyZWM5Yzc=
    tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSURYVENDQWtXZ0F3SUJBZ0lRQ05kcVRHQW9IbmM1L3Y3SjhyT0xtVEFOQmdrcWhraUc5dzBCQVFzRkFEQTcKTVJZd0ZBWURWUVFLRXcxQlYxTWdjMmx0ZFd4aGRHOXlNU0V3SHdZRFZRUURFeGhUYVcxMWJHRjBaV1FnUVcxaAplbTl1SUZKVFFTQk5NREl3SGhjTk1qWXhNak14TURBd01EQXdXaGNOTWpjd056RTJNak0xT1RVNVdqQWdNUjR3CkhBWURWUVFERXhWaUxuTmxjblpwWTJVdVpYaGhiWEJzWlM1amIyMHdnZ0VpTUEwR0NTcUdTSWIzRFFFQkFRVUEKQTRJQkR3QXdnZ0VLQW9JQkFRRERwKysyckMyUkNlVml6enBHQXVnMlJzc1gzaWtLMTNsMUZoa2Y4b0tHZ1dvWQptc3Jja09Nc1BOK2pRM1BPNmplVEVGKzE1RTRZWEIrSHpzbWZjd3hueTR1czBIRlhwdnRRSS83NUdlVkhWa2dkCk1xai9jZ3QrZnFjdXZ3Wmo4LzdlcU5MdGR6WEhRSmkwbDJleVVnck9LTWFRVkhodkRKNkFGaXJ1Ty9SNGpyeTUKdk9mZmt4bzJKL052end6Z09GM3B2dzRvcU5jUENZQnlNK3FsYTk0dEx3SGl2MlBDalgwaXFadm9IREovZDQvZAp1QTJVMDBWUDgxQUIwZkFJY3RSenYxSXo3aHlnTjYxei93SzRmTXVrTndhb2EwUHZ4VTY1cHVtaHpvUlNhQkVYClBCRjM2endkemtPWE5NVThJZ0hYUXBlYnBUVnh6KzUybkVJS2duSzlBZ01CQUFHamVEQjJNQTRHQTFVZER3RUIKL3dRRUF3SUZvREFUQmdOVkhTVUVEREFLQmdnckJnRUZCUWNEQVRBTUJnTlZIUk1CQWY4RUFqQUFNQjhHQTFVZApJd1FZTUJhQUZFS0t2QXd0ZXhldVlqOG5jazV1MHNmVUFscU9NQ0FHQTFVZEVRUVpNQmVDRldJdWMyVnlkbWxqClpTNWxlR0Z0Y0d4bExtTnZiVEFOQmdrcWhraUc5dzBCQVFzRkFBT0NBUUVBTG5qZFNCQWFjT0FKOEdDMUJBWTkKR24yVzhjZ2o2QXRQcHl4RG95c1ZtL2tpa2lsNmdKem9WR2t5eUdPQ1JjSGZMMWhualBBNW14YnZlWnF3V2cySwpLZFlydHZDVzJTWnR2bUc5ZGNuT1JFVnBnMEdjbUdKUkFmSDQrMEJCUHdKUVdSekFVc1ZhOFVyOUpkbEpLZDBICmRXL3ZvRlRCV3Y0d2pPT3haVmFna0hRNVUrdHA0QWhnL0hTZi9YeXlvbk52VkFBVHRnTy9TV1dEckxvYTJ6NVkKYWM0UllscmloOUE2aTBmdC9yd2RNU0lEaThqeUtIZ3owenRvY1BjMzhYaUk2R3Z2RWtleElEbFlvTlM4ZWhUWApmRGRjRUZlSXNWaFo3RmdkbFQzYVFaWUh5ejVWbVVSYmpWMjlIalFHV1JwNTZENmk2OHhxVFlvakpmcDdhR3o2ClFBPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQotLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS0KTUlJRFpEQ0NBa3lnQXdJQkFnSVFCV0lucnVLV0JmeVNtWFNtNFFtUGx6QU5CZ2txaGtpRzl3MEJBUXNGQURBOApNUll3RkFZRFZRUUtFdzFCVjFNZ2MybHRkV3hoZEc5eU1TSXdJQVlEVlFRREV4bFRhVzExYkdGMFpXUWdRVzFoCmVtOXVJRkpUUVNCU2IyOTBNQjRYRFRFM01ERXdNakl6TVRNek9Wb1hEVFEyTVRJeU5qSXpNVE16T1Zvd096RVcKTUJRR0ExVUVDaE1OUVZkVElITnBiWFZzWVhSdmNqRWhNQjhHQTFVRUF4TVlVMmx0ZFd4aGRHVmtJRUZ0WVhwdgpiaUJTVTBFZ1RUQXlNSUlCSWpBTkJna3Foa2lHOXcwQkFRRUZBQU9DQVE4QU1JSUJDZ0tDQVFFQTU4U3hRbmF5CnRMVjQ2ZnNXK0ZBOExBWkdrMStFMTUxcjlGdFlCVEMyMEtWRVV2SXZKd0J6elpZL3g3NlgxbnM4L01tdTlzL3gKL3ZnYm1xb1lhOGNpdXVlSFd1TTBvR0Q2ZFRndkRBUlU5R3RxeUtnYW5CUHFZVm50dFZ2UVA2VFlDUFlKRzR1SwpELzR2cVhvVStEZWtJQXdFTVlvSjlKTTVOSjh3ZjExM3gwcElyaXZVNkQwazQyZGVRS0haSXZsWHZVaW5pTzRCCjBWRkoxaFRUL25BWlhvcGNldFV2Y0IvRHBwVWNkUjZnNlJPT1gzREprZVduZmRtV3VtVTJ6bC9tQkMyWWNyaDIKM1h0MWFKVzBMbFMxMTVSaFZOTHZ2STBvVU9QaktFTXlQOVkyK0wwdE9SQVJrem5qcXRZKzhta2twQnRrc29rZQpaaDZpMjR5KzVIY1l5UUlEQVFBQm8yTXdZVEFPQmdOVkhROEJBZjhFQkFNQ0FZWXdEd1lEVlIwVEFRSC9CQVV3CkF3RUIvekFkQmdOVkhRNEVGZ1FVUW9xOERDMTdGNjVpUHlkeVRtN1N4OVFDV280d0h3WURWUjBqQkJnd0ZvQVUKOWhZME4yeVZrRytqMzRqU2dzU0RLRmhENFFRd0RRWUpLb1pJaHZjTkFRRUxCUUFEZ2dFQkFDOFBBT1dTRnRUaQpVcy9sQllCOVFtU0c3QlVUc09adnVGdlRyTmMvN1Y0QnJORSs3ZVBEb2prbk81MXd1YkcyK3BPOFpxMDFSMVd2CmVOOHNoRnp3ejh3ekxVYm1JRGQ4cFh0NjVKMUNjTWJob09kZmNDb1pMdkVEYWxaeEFHekdQNDVsSjVtQXpKYncKU1NLN2c3ejNsQm9wbEVkUWloa0ZRTktDSnR0V1lIT0loZUxUeVo4cnR0S29PUHpWN2plbm1URUNWTVo1ZmJLSQp5YmM4ZHhLbnhFUUZrblR5ZXNBaGZ3OVIrL21jL0oremNpTmloaHU1Y0hiRE9qM2FPT0daTUhMNTdQUGEyeUlGCkt1S3l6RFFiQkhxN3A2SjZ4NFUxZmk2bU1mcHhDcjZXeXNiUWFuZ2xueDkzTVp5RDUvQXBGalBHUlVTS3laVm0KMEF2SXhGL0lCZ2M9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUNxRENDQWsyZ0F3SUJBZ0lRQkV2YStoUkF2TGZ1R3gxWnlBNXFOakFLQmdncWhrak9QUVFEQWpBOU1SWXcKRkFZRFZRUUtFdzFCVjFNZ2MybHRkV3hoZEc5eU1TTXdJUVlEVlFRREV4cFRhVzExYkdGMFpXUWdVMlZ5ZG1sagpaWE1nVW05dmRDQkhNakFnRncweE56QXhNREl5TXpFek16bGFHQTh5TURVeE1USXlOVEl6TVRNek9Wb3dQREVXCk1CUUdBMVVFQ2hNTlFWZFRJSE5wYlhWc1lYUnZjakVpTUNBR0ExVUVBeE1aVTJsdGRXeGhkR1ZrSUVGdFlYcHYKYmlCU1UwRWdVbTl2ZERDQ0FTSXdEUVlKS29aSWh2Y05BUUVCQlFBRGdnRVBBRENDQVFvQ2dnRUJBTFU2R0E0cwpJM2NiNGFabDdVY2FqT3EwL1V1eGUrR0FSUlFwdWJNSGhQVXU3Z2Zya081UlhMQTZoeUZaV1QxeHVpaEdCb0lZCnJ1VGtPdnF0VlMyVDUwODV1bWFiK0lGbzgyaWFGR3N3blorL3BlNU0xZWFsdDM3Y2hOZCtVV0lUSmlybEJFR3IKeXlyV0lGYTdJMTZ4anp1QjBTUmQwUGRMb2k1RHFMci9kazBQdWVRczJtdnFFZThaVXFoZTJtbWF2RFkveWFqNwp0YWd5TmxhanUvUWVwb053WmFJOUJ1aENjcVV3SWtocEg2YXQ0RktUcU5DeFRVZmx4T2RGaWh4S2kvaXZmTjRKCm9keFNEU3dleHN1aWdVOFA5Sm1KSS9qZksrMEMvYmNtZnZNVFJVRUxXelRzakF3UTZTTGxURnZ4eEJ3TDIvbG4KOG1kS01udzQ1b3JYeG5VQ0F3RUFBYU5qTUdFd0RnWURWUjBQQVFIL0JBUURBZ0dHTUE4R0ExVWRFd0VCL3dRRgpNQU1CQWY4d0hRWURWUjBPQkJZRUZQWVdORGRzbFpCdm85K0kwb0xFZ3loWVErRUVNQjhHQTFVZEl3UVlNQmFBCkZNbUU4eUtwREkraW1CNnJPWS8rS0o1TThqVUpNQW9HQ0NxR1NNNDlCQU1DQTBrQU1FWUNJUUR0cE45WG0vZjYKTWtrTW96aTQxbG8wNytPanQxM2NVMFdtTHFoRWpqUGdHd0loQU9SRW5tQ2JtWnlsc3ZuN2tmNWt3MHY3bThIbApubkJxanA2M1RRaHp5VHpXCi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  kind: Secret
  metadata:
    annotations:
      awsacm.cert-manager.io/certificate-arn: arn:aws:acm:us-east-1:111122223333:certificate/6808aa9c-a90a-4ad2-8aef-d2bbf12ec9c7
      cert-manager.io/alt-names: b.service.example.com
      cert-manager.io/certificate-name: broker-service-tls-part-50052
      cert-manager.io/common-name: b.service.example.com
      cert-manager.io/ip-sans: ""
      cert-manager.io/issuer-group: awsacm.cert-manager.io
      cert-manager.io/issuer-kind: AWSACMClusterIssuer
      cert-manager.io/issuer-name: service
      cert-manager.io/uri-sans: ""
    creationTimestamp: "2026-12-31T23:14:10Z"
    labels:
      controller.cert-manager.io/fao: "true"
    name: broker-service-tls-part-50052
    namespace: service
    resourceVersion: "1298"
    uid: cabc2512-5c61-45e6-abd3-6e1bf1d34b20
  type: kubernetes.io/tls
tagsByARN:
  arn:aws:acm:us-east-1:111122223333:certificate/81a80c1d-d793-4530-a9ae-7e23ea1f6694:
    awsacm.cert-manager.io/claim.00c52cbdee1a53db: 31b9091f-a42a-42fc-8a96-f8a8f5b84bff/2026-12-31
    awsacm.cert-manager.io/deletion: Delete/24h0m0s
    awsacm.cert-manager.io/issuer: AWSACMClusterIssuer/service
    awsacm.cert-manager.io/owner: sandbox/service/broker-service-tls-part-17915
  arn:aws:acm:us-east-1:111122223333:certificate/6808aa9c-a90a-4ad2-8aef-d2bbf12ec9c7:
    awsacm.cert-manager.io/claim.00c52cbdee1a53db: 31b9091f-a42a-42fc-8a96-f8a8f5b84bff/2026-12-31
    awsacm.cert-manager.io/deletion: Delete/24h0m0s
    awsacm.cert-manager.io/issuer: AWSACMClusterIssuer/service
    awsacm.cert-manager.io/owner: sandbox/service/broker-service-tls-part-50052
