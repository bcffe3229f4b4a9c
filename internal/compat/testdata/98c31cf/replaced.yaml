# Captured from commit 98c31cf by "make test-upgrade UPGRADE_FLAGS=-capture". Do not edit.
capturedAt: "2026-12-31T23:16:37Z"
clusterUID: 8916e9dc-daa6-4616-a70c-0476c1cb57ac
namespaceUID: c96c163d-ccae-4b26-b77c-a6193d317944
objects:
- apiVersion: awsacm.cert-manager.io/v1alpha1
  kind: AWSACMClusterIssuer
  metadata:
    creationTimestamp: "2026-12-31T23:13:53Z"
    generation: 1
    name: replaced
    resourceVersion: "4070"
    uid: 5415b6f0-6620-4b7a-b535-330937ec164d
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
    - lastTransitionTime: "2026-12-31T23:13:53Z"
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
        namespace: replaced
        newCertificates: 2
      recentBills:
      - id: 11b54ef14eb9
        secret: d2b9bb43ab26
        time: "2026-12-31T23:13:58Z"
      - id: 473861bc2fb5
        secret: d2b9bb43ab26
        time: "2026-12-31T23:16:19Z"
      yearlyCertificates: 2
    usage:
    - billedNames: 2
      certificates: 2
      namespace: replaced
      time: "2026-12-31T23:16:18Z"
- apiVersion: awsacm.cert-manager.io/v1alpha1
  kind: AWSACMCertificate
  metadata:
    annotations:
      awsacm.cert-manager.io/followed-serial: 09:d1:f4:f8:bf:65:7a:59:76:0a:71:b0:93:07:a9:fc
    creationTimestamp: "2026-12-31T23:16:18Z"
    generation: 1
    name: app-91456c3c28-1
    namespace: replaced
    ownerReferences:
    - apiVersion: cert-manager.io/v1
      controller: true
      kind: Certificate
      name: app
      uid: a8e09bef-e65a-46d0-acbe-f09536cba1d7
    resourceVersion: "4075"
    uid: fd7595b8-1feb-4fe5-bf55-f9c1fddb795f
  spec:
    issuerRef:
      kind: AWSACMClusterIssuer
      name: replaced
    region: us-east-1
    replaces:
      arn: arn:aws:acm:us-east-1:111122223333:certificate/59c38f7b-49ed-4a20-ba57-6951cebbc860
      sequence: 1
    request:
      dnsNames:
      - replaced.example.com
      keyAlgorithm: EC_prime256v1
      keyExport: Enabled
    secretName: app
  status:
    arn: arn:aws:acm:us-east-1:111122223333:certificate/51cc7258-3a31-49bc-a261-c2296f329b44
    chain: |
      -----BEGIN CERTIFICATE-----
      MIIB0TCCAXegAwIBAgIQCdH0+L9lell2CnGwkwep/DAKBggqhkjOPQQDAjA9MRYw
      FAYDVQQKEw1BV1Mgc2ltdWxhdG9yMSMwIQYDVQQDExpTaW11bGF0ZWQgQW1hem9u
      IEVDRFNBIE0wMTAeFw0yNjEyMzEwMDAwMDBaFw0yNzA3MTYyMzU5NTlaMB8xHTAb
      BgNVBAMTFHJlcGxhY2VkLmV4YW1wbGUuY29tMFkwEwYHKoZIzj0CAQYIKoZIzj0D
      AQcDQgAEM6WRFAonRW4x+d7OS9iMsTrW58d+vTtV4Viv9FRz5aU1JnL392CkEeQT
      bu/Tzc7bJkKCAYvSTDMD8KILBqidcaN3MHUwDgYDVR0PAQH/BAQDAgeAMBMGA1Ud
      JQQMMAoGCCsGAQUFBwMBMAwGA1UdEwEB/wQCMAAwHwYDVR0jBBgwFoAU5XvGjd65
      OrbLzEd1VNb9O0NZ9NYwHwYDVR0RBBgwFoIUcmVwbGFjZWQuZXhhbXBsZS5jb20w
      CgYIKoZIzj0EAwIDSAAwRQIhAMrkayX2YKh/NFMtzYzvb18stxV8smlqWrAan0p5
      lgi4AiA64aB5vArAqv65K3uuHRdEFi8lmnH6ABlS9ZomkBdtWQ==
      -----END CERTIFICATE-----
      -----BEGIN CERTIFICATE-----
      MIIB2zCCAYKgAwIBAgIQA0EkiDkzB+Jfa3Ffmr1hyzAKBggqhkjOPQQDAjA+MRYw
      FAYDVQQKEw1BV1Mgc2ltdWxhdG9yMSQwIgYDVQQDExtTaW11bGF0ZWQgQW1hem9u
      IEVDRFNBIFJvb3QwHhcNMTcwMTAyMjMxMzQ0WhcNNDYxMjI2MjMxMzQ0WjA9MRYw
      FAYDVQQKEw1BV1Mgc2ltdWxhdG9yMSMwIQYDVQQDExpTaW11bGF0ZWQgQW1hem9u
      IEVDRFNBIE0wMTBZMBMGByqGSM49AgEGCCqGSM49AwEHA0IABMEd79ufR12XRDiL
      LNnZxrGBSlFxKbkC+ZzK8XqoXzJ5bi+mBMzPD4k/nAwbPt3WYe7CwZl66oUjZhwT
      GzdgSKCjYzBhMA4GA1UdDwEB/wQEAwIBhjAPBgNVHRMBAf8EBTADAQH/MB0GA1Ud
      DgQWBBTle8aN3rk6tsvMR3VU1v07Q1n01jAfBgNVHSMEGDAWgBRhujKrapBu2qfh
      Xhp0/cOuun6xujAKBggqhkjOPQQDAgNHADBEAiAsGaSqhn7ZjF7GTJicIl+O8msK
      GWpkZOEr5CuUMDZyDgIgU5XaA+016M7cDgu3Haq1TAaH9joF8A/+mXg8o8PcLug=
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
    - lastTransitionTime: "2026-12-31T23:16:19Z"
      message: arn:aws:acm:us-east-1:111122223333:certificate/51cc7258-3a31-49bc-a261-c2296f329b44
        is valid until 2027-07-16T23:59:59Z.
      observedGeneration: 1
      reason: Issued
      status: "True"
      type: Ready
    directives: e1f7efd7decec807
    dnsNames:
    - replaced.example.com
    notAfter: "2027-07-16T23:59:59Z"
    observedGeneration: 1
    serial: 09:d1:f4:f8:bf:65:7a:59:76:0a:71:b0:93:07:a9:fc
    startedAt: "2026-12-31T23:16:18Z"
    state: Issued
    tagsDigest: b0fc776196dc6f37
    validationRecords:
    - domain: replaced.example.com
      name: _769f3c42713d5e43097b6dafafd3066f.replaced.example.com.
      type: CNAME
      value: _33fd1e42795d19d0a78117fd1703c5b9.sdgjtdhdhz.acm-validations.aws.
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata:
    annotations:
      awsacm.cert-manager.io/replace: leaked
    creationTimestamp: "2026-12-31T23:13:53Z"
    generation: 1
    name: app
    namespace: replaced
    resourceVersion: "4102"
    uid: a8e09bef-e65a-46d0-acbe-f09536cba1d7
  spec:
    dnsNames:
    - replaced.example.com
    issuerRef:
      group: awsacm.cert-manager.io
      kind: AWSACMClusterIssuer
      name: replaced
    privateKey:
      algorithm: ECDSA
    secretName: app
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T23:14:08Z"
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
    acm.arn: YXJuOmF3czphY206dXMtZWFzdC0xOjExMTEyMjIyMzMzMzpjZXJ0aWZpY2F0ZS81MWNjNzI1OC0zYTMxLTQ5YmMtYTI2MS1jMjI5NmYzMjliNDQ=
    tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUIwVENDQVhlZ0F3SUJBZ0lRQ2RIMCtMOWxlbGwyQ25Hd2t3ZXAvREFLQmdncWhrak9QUVFEQWpBOU1SWXcKRkFZRFZRUUtFdzFCVjFNZ2MybHRkV3hoZEc5eU1TTXdJUVlEVlFRREV4cFRhVzExYkdGMFpXUWdRVzFoZW05dQpJRVZEUkZOQklFMHdNVEFlRncweU5qRXlNekV3TURBd01EQmFGdzB5TnpBM01UWXlNelU1TlRsYU1COHhIVEFiCkJnTlZCQU1URkhKbGNHeGhZMlZrTG1WNFlXMXdiR1V1WTI5dE1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMEQKQVFjRFFnQUVNNldSRkFvblJXNHgrZDdPUzlpTXNUclc1OGQrdlR0VjRWaXY5RlJ6NWFVMUpuTDM5MkNrRWVRVApidS9UemM3YkprS0NBWXZTVERNRDhLSUxCcWlkY2FOM01IVXdEZ1lEVlIwUEFRSC9CQVFEQWdlQU1CTUdBMVVkCkpRUU1NQW9HQ0NzR0FRVUZCd01CTUF3R0ExVWRFd0VCL3dRQ01BQXdId1lEVlIwakJCZ3dGb0FVNVh2R2pkNjUKT3JiTHpFZDFWTmI5TzBOWjlOWXdId1lEVlIwUkJCZ3dGb0lVY21Wd2JHRmpaV1F1WlhoaGJYQnNaUzVqYjIwdwpDZ1lJS29aSXpqMEVBd0lEU0FBd1JRSWhBTXJrYXlYMllLaC9ORk10ell6dmIxOHN0eFY4c21scVdyQWFuMHA1CmxnaTRBaUE2NGFCNXZBckFxdjY1SzN1dUhSZEVGaThsbW5INkFCbFM5Wm9ta0JkdFdRPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQotLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS0KTUlJQjJ6Q0NBWUtnQXdJQkFnSVFBMEVraURrekIrSmZhM0ZmbXIxaHl6QUtCZ2dxaGtqT1BRUURBakErTVJZdwpGQVlEVlFRS0V3MUJWMU1nYzJsdGRXeGhkRzl5TVNRd0lnWURWUVFERXh0VGFXMTFiR0YwWldRZ1FXMWhlbTl1CklFVkRSRk5CSUZKdmIzUXdIaGNOTVRjd01UQXlNak14TXpRMFdoY05ORFl4TWpJMk1qTXhNelEwV2pBOU1SWXcKRkFZRFZRUUtFdzFCVjFNZ2MybHRkV3hoZEc5eU1TTXdJUVlEVlFRREV4cFRhVzExYkdGMFpXUWdRVzFoZW05dQpJRVZEUkZOQklFMHdNVEJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCTUVkNzl1ZlIxMlhSRGlMCkxOblp4ckdCU2xGeEtia0MrWnpLOFhxb1h6SjViaSttQk16UEQ0ay9uQXdiUHQzV1llN0N3Wmw2Nm9Valpod1QKR3pkZ1NLQ2pZekJoTUE0R0ExVWREd0VCL3dRRUF3SUJoakFQQmdOVkhSTUJBZjhFQlRBREFRSC9NQjBHQTFVZApEZ1FXQkJUbGU4YU4zcms2dHN2TVIzVlUxdjA3UTFuMDFqQWZCZ05WSFNNRUdEQVdnQlJodWpLcmFwQnUycWZoClhocDAvY091dW42eHVqQUtCZ2dxaGtqT1BRUURBZ05IQURCRUFpQXNHYVNxaG43WmpGN0dUSmljSWwrTzhtc0sKR1dwa1pPRXI1Q3VVTURaeURnSWdVNVhhQSswMTZNN2NEZ3UzSGFxMVRBYUg5am9GOEEvK21YZzhvOFBjTHVnPQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCi0tLS0tQkVHSU4gQ0VSVElGSUNBVEUtLS0tLQpNSUlCM1RDQ0FZU2dBd0lCQWdJUUJEVzRZNWdRRzZSbWRuU1ZUNDNiVXpBS0JnZ3Foa2pPUFFRREFqQTlNUll3CkZBWURWUVFLRXcxQlYxTWdjMmx0ZFd4aGRHOXlNU013SVFZRFZRUURFeHBUYVcxMWJHRjBaV1FnVTJWeWRtbGoKWlhNZ1VtOXZkQ0JITWpBZ0Z3MHhOekF4TURJeU16RXpORFJhR0E4eU1EVXhNVEl5TlRJek1UTTBORm93UGpFVwpNQlFHQTFVRUNoTU5RVmRUSUhOcGJYVnNZWFJ2Y2pFa01DSUdBMVVFQXhNYlUybHRkV3hoZEdWa0lFRnRZWHB2CmJpQkZRMFJUUVNCU2IyOTBNRmt3RXdZSEtvWkl6ajBDQVFZSUtvWkl6ajBEQVFjRFFnQUVZdTBCSU00OE1XRUcKOWFaeVlWK0NCSURQV0FLcmpURXBsUnc1NldvYkVVUnZwc3VlYTZuSUpoZmNtdTJuK1BkRU92SFdwcmZWMkwrUApTdUloajcydmlxTmpNR0V3RGdZRFZSMFBBUUgvQkFRREFnR0dNQThHQTFVZEV3RUIvd1FGTUFNQkFmOHdIUVlEClZSME9CQllFRkdHNk1xdHFrRzdhcCtGZUduVDl3NjY2ZnJHNk1COEdBMVVkSXdRWU1CYUFGTW1FOHlLcERJK2kKbUI2ck9ZLytLSjVNOGpVSk1Bb0dDQ3FHU000OUJBTUNBMGNBTUVRQ0lGdTVQRHYvNlV1RnNNUnB1dmgyWWl1agpkV1Qrd3ZXY1JIVTA2S0Z3SFRISUFpQlh2emtwZ0pzV09ubkRPT24zTEZtQ2RGSTRxeUJuZHJXbXBlL2VQMGtGCmR3PT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
  kind: Secret
  metadata:
    annotations:
      awsacm.cert-manager.io/certificate-arn: arn:aws:acm:us-east-1:111122223333:certificate/51cc7258-3a31-49bc-a261-c2296f329b44
      cert-manager.io/alt-names: replaced.example.com
      cert-manager.io/certificate-name: app
      cert-manager.io/common-name: replaced.example.com
      cert-manager.io/ip-sans: ""
      cert-manager.io/issuer-group: awsacm.cert-manager.io
      cert-manager.io/issuer-kind: AWSACMClusterIssuer
      cert-manager.io/issuer-name: replaced
      cert-manager.io/uri-sans: ""
    creationTimestamp: "2026-12-31T23:14:07Z"
    labels:
      controller.cert-manager.io/fao: "true"
    name: app
    namespace: replaced
    resourceVersion: "4098"
    uid: 92c88826-9027-46f8-a220-312f1836bd3f
  type: kubernetes.io/tls
tagsByARN:
  arn:aws:acm:us-east-1:111122223333:certificate/51cc7258-3a31-49bc-a261-c2296f329b44:
    awsacm.cert-manager.io/claim.00c52cbdee1a53db: c96c163d-ccae-4b26-b77c-a6193d317944/2026-12-31
    awsacm.cert-manager.io/deletion: Delete/24h0m0s
    awsacm.cert-manager.io/directives: e1f7efd7decec807
    awsacm.cert-manager.io/issuer: AWSACMClusterIssuer/replaced
    awsacm.cert-manager.io/owner: sandbox/replaced/app
