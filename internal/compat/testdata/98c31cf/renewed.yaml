# Captured from commit 98c31cf by "make test-upgrade UPGRADE_FLAGS=-capture". Do not edit.
capturedAt: "2026-12-31T23:16:37Z"
clusterUID: 8916e9dc-daa6-4616-a70c-0476c1cb57ac
namespaceUID: 4db15c9b-9b31-46fb-a9e6-d89ae017f8bc
objects:
- apiVersion: awsacm.cert-manager.io/v1alpha1
  kind: AWSACMClusterIssuer
  metadata:
    creationTimestamp: "2026-12-31T23:13:52Z"
    generation: 1
    name: renewed
    resourceVersion: "4041"
    uid: 283623d4-6361-4a6d-ab28-dee1ef0f7bea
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
    - lastTransitionTime: "2026-12-31T23:13:52Z"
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
        namespace: renewed
        newCertificates: 1
      recentBills:
      - id: ac2d6e9114bc
        secret: c81b84a8cd7a
        time: "2026-12-31T23:13:56Z"
      - id: dbfcec87d44b
        time: "2026-12-31T23:16:16Z"
      yearlyCertificates: 1
    usage:
    - billedNames: 2
      certificates: 1
      namespace: renewed
      time: "2026-12-31T23:16:15Z"
- apiVersion: awsacm.cert-manager.io/v1alpha1
  kind: AWSACMCertificate
  metadata:
    creationTimestamp: "2026-12-31T23:13:52Z"
    generation: 2
    name: app-25c77dd8b6
    namespace: renewed
    ownerReferences:
    - apiVersion: cert-manager.io/v1
      controller: true
      kind: Certificate
      name: app
      uid: 63c90180-2895-4e88-9316-1748be081275
    resourceVersion: "4044"
    uid: 0ff2a42d-cc1c-4699-986f-096014033c81
  spec:
    issuerRef:
      kind: AWSACMClusterIssuer
      name: renewed
    region: us-east-1
    renewSerial: 06:04:82:3b:85:79:28:36:d9:f0:6b:c3:fd:71:47:65
    request:
      dnsNames:
      - renewed.example.com
      keyAlgorithm: EC_prime256v1
      keyExport: Enabled
    secretName: app
  status:
    arn: arn:aws:acm:us-east-1:111122223333:certificate/712aab50-b70d-4a1f-8096-a219e966b7c0
    chain: |
      -----BEGIN CERTIFICATE-----
      MIIB0DCCAXWgAwIBAgIQDG4spIMvk4wz2H2ppcj0pTAKBggqhkjOPQQDAjA9MRYw
      FAYDVQQKEw1BV1Mgc2ltdWxhdG9yMSMwIQYDVQQDExpTaW11bGF0ZWQgQW1hem9u
      IEVDRFNBIE0wMjAeFw0yNjEyMzEwMDAwMDBaFw0yNzA3MTYyMzU5NTlaMB4xHDAa
      BgNVBAMTE3JlbmV3ZWQuZXhhbXBsZS5jb20wWTATBgcqhkjOPQIBBggqhkjOPQMB
      BwNCAATB9/lWlAY5nr13w5rssIer4yVI/02YNeHJB14KDkkqgirsrOXxj8/VSbQ/
      1X90AC/I1/DDxsRXxRcU1PtIsYafo3YwdDAOBgNVHQ8BAf8EBAMCB4AwEwYDVR0l
      BAwwCgYIKwYBBQUHAwEwDAYDVR0TAQH/BAIwADAfBgNVHSMEGDAWgBRQvKMaJxuE
      TG7EiVtWjE1Jd1k4dzAeBgNVHREEFzAVghNyZW5ld2VkLmV4YW1wbGUuY29tMAoG
      CCqGSM49BAMCA0kAMEYCIQDSLRLzFIZgnZIeYSlh6mYSM6Dap2Q3KdT2SL4P8Thf
      wAIhALX+nYNFcLaqtXACCEeqCyT0hzhYM+b8FbvUuxfZBvba
      -----END CERTIFICATE-----
      -----BEGIN CERTIFICATE-----
      MIIB2zCCAYKgAwIBAgIQCWfdN6FtOrJ3l6wXcCOlhDAKBggqhkjOPQQDAjA+MRYw
      FAYDVQQKEw1BV1Mgc2ltdWxhdG9yMSQwIgYDVQQDExtTaW11bGF0ZWQgQW1hem9u
      IEVDRFNBIFJvb3QwHhcNMTcwMTAyMjMxMzQ0WhcNNDYxMjI2MjMxMzQ0WjA9MRYw
      FAYDVQQKEw1BV1Mgc2ltdWxhdG9yMSMwIQYDVQQDExpTaW11bGF0ZWQgQW1hem9u
      IEVDRFNBIE0wMjBZMBMGByqGSM49AgEGCCqGSM49AwEHA0IABNsDTy43SHjvIyEG
      c3BzIqk8dP72ml0vAeZHvx+yntw7X924lDkO+xg1CTjrbjbb2yAQaKzPJq9KJEY5
      WhC//WWjYzBhMA4GA1UdDwEB/wQEAwIBhjAPBgNVHRMBAf8EBTADAQH/MB0GA1Ud
      DgQWBBRQvKMaJxuETG7EiVtWjE1Jd1k4dzAfBgNVHSMEGDAWgBRhujKrapBu2qfh
      Xhp0/cOuun6xujAKBggqhkjOPQQDAgNHADBEAiAfgoMdw/ixb1tWbrQpk6DFLHJ5
      AAjmHyHP5b71vhhKwwIgCmOD90uG+TxSf3cxsHfp2EK4shNAjvOq8gnNSaifUqA=
      -----END CERTIFICATE-----
      -----BEGIN CERTIFICATE-----
      MIIB3TCCAYSgAwIBAgIQBDW4Y5gQG6RmdnSVT43bUzAKBggqhkjOPQQDAjA9MRYw
      FAYDVQQKEw1BV1Mgc2ltdWxhdG9yMSMwIQYDVQQDExpTaW11bGF0ZWQgU2Vydmlj
      ZXMgUm9vdCBHMjAgFw0xNzAxMDIyMzEzNDRaGA8yMDUxMTIyNTIzMTM0NFowPjEW
      MBQGA1UEChMNQVdTIHNpbXVsYXRvcjEkMCIGA1UEAxMbU2ltdWxhdGVkIEFtYXpv
      biBFQ0RTQSBSb290MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEYu0BIM48MWEG
      9aZyYV+CBIDPWAKrjTEplRw56WobEURvpsuea6nIJhfcmu2n+PdEOvHWprfV2L+P
      SuIhj72viqNjMGEwDgYDVR0PAQH/BAQDAgGGMA8GA1UdEwEB/wQFMAMBAf8wHQYD
      VR0OBBYEFGG6MqtqkG7ap+FeGnT9w666frG6MB8GA1UdIwQYMBaAFMmE8yKpDI+i
      mB6rOY/+KJ5M8jUJMAoGCCqGSM49BAMCA0cAMEQCIFu5PDv/6UuFsMRpuvh2Yiuj
      dWT+wvWcRHU06KFwHTHIAiBXvzkpgJsWOnnDOOn3LFmCdFI4qyBndrWmpe/eP0kF
      dw==
      -----END CERTIFICATE-----
    conditions:
    - lastTransitionTime: "2026-12-31T23:13:57Z"
      message: arn:aws:acm:us-east-1:111122223333:certificate/712aab50-b70d-4a1f-8096-a219e966b7c0
        is valid until 2027-07-16T23:59:59Z.
      observedGeneration: 2
      reason: Issued
      status: "True"
      type: Ready
    dnsNames:
    - renewed.example.com
    lastRenewal:
      requestedAt: "2026-12-31T23:16:15Z"
      serial: 06:04:82:3b:85:79:28:36:d9:f0:6b:c3:fd:71:47:65
    notAfter: "2027-07-16T23:59:59Z"
    observedGeneration: 2
    serial: 0c:6e:2c:a4:83:2f:93:8c:33:d8:7d:a9:a5:c8:f4:a5
    startedAt: "2026-12-31T23:13:52Z"
    state: Issued
    tagsDigest: 9d7352fd27bc2370
    validationRecords:
    - domain: renewed.example.com
      name: _2efed7639e4f2d9db2e05be0afdadb18.renewed.example.com.
      type: CNAME
      value: _c6058fa90644e8f6e58d6a614dbf7166.sdgjtdhdhz.acm-validations.aws.
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata:
    creationTimestamp: "2026-12-31T23:13:52Z"
    generation: 1
    name: app
    namespace: renewed
    resourceVersion: "4059"
    uid: 63c90180-2895-4e88-9316-1748be081275
  spec:
    dnsNames:
    - renewed.example.com
    issuerRef:
      group: awsacm.cert-manager.io
      kind: AWSACMClusterIssuer
      name: renewed
    privateKey:
      algorithm: ECDSA
    secretName: app
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T23:14:06Z"
      message: Certificate is up to date and has not expired
      observedGeneration: 1
      reason: Ready
      status: "True"
      type: Ready
    notAfter: "2027-07-16T23:59:59Z"
    notBefore: "2026-12-31T00:00:00Z"
    renewalTime: "2027-05-11T23:59:59Z"
    revision: 2
- apiVersion: v1
  data:
    acm.arn: YXJuOmF3czphY206dXMtZWFzdC0xOjExMTEyMjIyMzMzMzpjZXJ0aWZpY2F0ZS83MTJhYWI1MC1iNzBkLTRhMWYtODA5Ni1hMjE5ZTk2NmI3YzA=
    tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUIwRENDQVhXZ0F3SUJBZ0lRREc0c3BJTXZrNHd6MkgycHBjajBwVEFLQmdncWhrak9QUVFEQWpBOU1SWXcKRkFZRFZRUUtFdzFCVjFNZ2MybHRkV3hoZEc5eU1TTXdJUVlEVlFRREV4cFRhVzExYkdGMFpXUWdRVzFoZW05dQpJRVZEUkZOQklFMHdNakFlRncweU5qRXlNekV3TURBd01EQmFGdzB5TnpBM01UWXlNelU1TlRsYU1CNHhIREFhCkJnTlZCQU1URTNKbGJtVjNaV1F1WlhoaGJYQnNaUzVqYjIwd1dUQVRCZ2NxaGtqT1BRSUJCZ2dxaGtqT1BRTUIKQndOQ0FBVEI5L2xXbEFZNW5yMTN3NXJzc0llcjR5VkkvMDJZTmVISkIxNEtEa2txZ2lyc3JPWHhqOC9WU2JRLwoxWDkwQUMvSTEvRER4c1JYeFJjVTFQdElzWWFmbzNZd2REQU9CZ05WSFE4QkFmOEVCQU1DQjRBd0V3WURWUjBsCkJBd3dDZ1lJS3dZQkJRVUhBd0V3REFZRFZSMFRBUUgvQkFJd0FEQWZCZ05WSFNNRUdEQVdnQlJRdktNYUp4dUUKVEc3RWlWdFdqRTFKZDFrNGR6QWVCZ05WSFJFRUZ6QVZnaE55Wlc1bGQyVmtMbVY0WVcxd2JHVXVZMjl0TUFvRwpDQ3FHU000OUJBTUNBMGtBTUVZQ0lRRFNMUkx6RklaZ25aSWVZU2xoNm1ZU002RGFwMlEzS2RUMlNMNFA4VGhmCndBSWhBTFgrbllORmNMYXF0WEFDQ0VlcUN5VDBoemhZTStiOEZidlV1eGZaQnZiYQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCi0tLS0tQkVHSU4gQ0VSVElGSUNBVEUtLS0tLQpNSUlCMnpDQ0FZS2dBd0lCQWdJUUNXZmRONkZ0T3JKM2w2d1hjQ09saERBS0JnZ3Foa2pPUFFRREFqQStNUll3CkZBWURWUVFLRXcxQlYxTWdjMmx0ZFd4aGRHOXlNU1F3SWdZRFZRUURFeHRUYVcxMWJHRjBaV1FnUVcxaGVtOXUKSUVWRFJGTkJJRkp2YjNRd0hoY05NVGN3TVRBeU1qTXhNelEwV2hjTk5EWXhNakkyTWpNeE16UTBXakE5TVJZdwpGQVlEVlFRS0V3MUJWMU1nYzJsdGRXeGhkRzl5TVNNd0lRWURWUVFERXhwVGFXMTFiR0YwWldRZ1FXMWhlbTl1CklFVkRSRk5CSUUwd01qQlpNQk1HQnlxR1NNNDlBZ0VHQ0NxR1NNNDlBd0VIQTBJQUJOc0RUeTQzU0hqdkl5RUcKYzNCeklxazhkUDcybWwwdkFlWkh2eCt5bnR3N1g5MjRsRGtPK3hnMUNUanJiamJiMnlBUWFLelBKcTlLSkVZNQpXaEMvL1dXall6QmhNQTRHQTFVZER3RUIvd1FFQXdJQmhqQVBCZ05WSFJNQkFmOEVCVEFEQVFIL01CMEdBMVVkCkRnUVdCQlJRdktNYUp4dUVURzdFaVZ0V2pFMUpkMWs0ZHpBZkJnTlZIU01FR0RBV2dCUmh1aktyYXBCdTJxZmgKWGhwMC9jT3V1bjZ4dWpBS0JnZ3Foa2pPUFFRREFnTkhBREJFQWlBZmdvTWR3L2l4YjF0V2JyUXBrNkRGTEhKNQpBQWptSHlIUDViNzF2aGhLd3dJZ0NtT0Q5MHVHK1R4U2YzY3hzSGZwMkVLNHNoTkFqdk9xOGduTlNhaWZVcUE9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUIzVENDQVlTZ0F3SUJBZ0lRQkRXNFk1Z1FHNlJtZG5TVlQ0M2JVekFLQmdncWhrak9QUVFEQWpBOU1SWXcKRkFZRFZRUUtFdzFCVjFNZ2MybHRkV3hoZEc5eU1TTXdJUVlEVlFRREV4cFRhVzExYkdGMFpXUWdVMlZ5ZG1sagpaWE1nVW05dmRDQkhNakFnRncweE56QXhNREl5TXpFek5EUmFHQTh5TURVeE1USXlOVEl6TVRNME5Gb3dQakVXCk1CUUdBMVVFQ2hNTlFWZFRJSE5wYlhWc1lYUnZjakVrTUNJR0ExVUVBeE1iVTJsdGRXeGhkR1ZrSUVGdFlYcHYKYmlCRlEwUlRRU0JTYjI5ME1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRVl1MEJJTTQ4TVdFRwo5YVp5WVYrQ0JJRFBXQUtyalRFcGxSdzU2V29iRVVSdnBzdWVhNm5JSmhmY211Mm4rUGRFT3ZIV3ByZlYyTCtQClN1SWhqNzJ2aXFOak1HRXdEZ1lEVlIwUEFRSC9CQVFEQWdHR01BOEdBMVVkRXdFQi93UUZNQU1CQWY4d0hRWUQKVlIwT0JCWUVGR0c2TXF0cWtHN2FwK0ZlR25UOXc2NjZmckc2TUI4R0ExVWRJd1FZTUJhQUZNbUU4eUtwREkraQptQjZyT1kvK0tKNU04alVKTUFvR0NDcUdTTTQ5QkFNQ0EwY0FNRVFDSUZ1NVBEdi82VXVGc01ScHV2aDJZaXVqCmRXVCt3dldjUkhVMDZLRndIVEhJQWlCWHZ6a3BnSnNXT25uRE9PbjNMRm1DZEZJNHF5Qm5kcldtcGUvZVAwa0YKZHc9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
  kind: Secret
  metadata:
    annotations:
      awsacm.cert-manager.io/certificate-arn: arn:aws:acm:us-east-1:111122223333:certificate/712aab50-b70d-4a1f-8096-a219e966b7c0
      cert-manager.io/alt-names: renewed.example.com
      cert-manager.io/certificate-name: app
      cert-manager.io/common-name: renewed.example.com
      cert-manager.io/ip-sans: ""
      cert-manager.io/issuer-group: awsacm.cert-manager.io
      cert-manager.io/issuer-kind: AWSACMClusterIssuer
      cert-manager.io/issuer-name: renewed
      cert-manager.io/uri-sans: ""
    creationTimestamp: "2026-12-31T23:14:05Z"
    labels:
      controller.cert-manager.io/fao: "true"
    name: app
    namespace: renewed
    resourceVersion: "4055"
    uid: a39d4e2a-deec-46eb-a371-224f5b6a4313
  type: kubernetes.io/tls
tagsByARN:
  arn:aws:acm:us-east-1:111122223333:certificate/712aab50-b70d-4a1f-8096-a219e966b7c0:
    awsacm.cert-manager.io/claim.00c52cbdee1a53db: 4db15c9b-9b31-46fb-a9e6-d89ae017f8bc/2026-12-31
    awsacm.cert-manager.io/deletion: Delete/24h0m0s
    awsacm.cert-manager.io/issuer: AWSACMClusterIssuer/renewed
    awsacm.cert-manager.io/owner: sandbox/renewed/app
    awsacm.cert-manager.io/renewing: 06:04:82:3b:85:79:28:36:d9:f0:6b:c3:fd:71:47:65/2026-12-31T23:16:15Z
