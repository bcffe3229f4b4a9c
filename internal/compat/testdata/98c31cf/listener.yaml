# Captured from commit 98c31cf by "make test-upgrade UPGRADE_FLAGS=-capture". Do not edit.
capturedAt: "2026-12-31T23:16:38Z"
clusterUID: 8916e9dc-daa6-4616-a70c-0476c1cb57ac
namespaceUID: 332ee300-3480-44e6-bafe-ee03c3c5937c
objects:
- apiVersion: awsacm.cert-manager.io/v1alpha1
  kind: AWSACMClusterIssuer
  metadata:
    creationTimestamp: "2026-12-31T23:14:00Z"
    generation: 1
    name: listener
    resourceVersion: "1368"
    uid: 7d4fa50c-ed16-46c3-acbe-c9c80b6655fb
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
    - lastTransitionTime: "2026-12-31T23:14:02Z"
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
        namespace: listener
        newCertificates: 2
      recentBills:
      - id: 8ece6c85cf02
        secret: 792de30f2fe4
        time: "2026-12-31T23:14:11Z"
      - id: eaf27bd2e769
        secret: 7f7a24e50348
        time: "2026-12-31T23:14:13Z"
      yearlyCertificates: 2
    usage:
    - billedNames: 2
      certificates: 2
      namespace: listener
      time: "2026-12-31T23:14:07Z"
- apiVersion: awsacm.cert-manager.io/v1alpha1
  kind: AWSACMCertificate
  metadata:
    annotations:
      awsacm.cert-manager.io/listener.3f8c993fd31d2baa: arn:aws:elasticloadbalancing:us-east-1:111122223333:listener/app/listener/1aa9aa41cef6ff02/72e9d79fe16ec067
    creationTimestamp: "2026-12-31T23:14:07Z"
    generation: 1
    name: app-e528c06338
    namespace: listener
    ownerReferences:
    - apiVersion: cert-manager.io/v1
      controller: true
      kind: Certificate
      name: app
      uid: e4e89d85-30a1-4d6f-81d8-994147434a95
    resourceVersion: "1379"
    uid: e6717926-52c9-4c2b-a59c-3e06c324ff17
  spec:
    issuerRef:
      kind: AWSACMClusterIssuer
      name: listener
    region: us-east-1
    request:
      dnsNames:
      - app.listener.example.com
      keyAlgorithm: EC_prime256v1
      keyExport: Enabled
    secretName: app
  status:
    arn: arn:aws:acm:us-east-1:111122223333:certificate/ef330114-7f1e-4b5e-acf8-f70a0fb2edd2
    chain: |
      -----BEGIN CERTIFICATE-----
      MIIB2jCCAX+gAwIBAgIQCiMcjpNG4MNoYHFxbsvArTAKBggqhkjOPQQDAjA9MRYw
      FAYDVQQKEw1BV1Mgc2ltdWxhdG9yMSMwIQYDVQQDExpTaW11bGF0ZWQgQW1hem9u
      IEVDRFNBIE0wMjAeFw0yNjEyMzEwMDAwMDBaFw0yNzA3MTYyMzU5NTlaMCMxITAf
      BgNVBAMTGGFwcC5saXN0ZW5lci5leGFtcGxlLmNvbTBZMBMGByqGSM49AgEGCCqG
      SM49AwEHA0IABPBNjWgDFP6gQjDkEE1CQlLMtRewavUXgo0g17J33hyIT5FFAWyu
      dD8gSZfmo0kxYm97oDAVD5TJ8+6MDI/jIICjezB5MA4GA1UdDwEB/wQEAwIHgDAT
      BgNVHSUEDDAKBggrBgEFBQcDATAMBgNVHRMBAf8EAjAAMB8GA1UdIwQYMBaAFFC8
      oxonG4RMbsSJW1aMTUl3WTh3MCMGA1UdEQQcMBqCGGFwcC5saXN0ZW5lci5leGFt
      cGxlLmNvbTAKBggqhkjOPQQDAgNJADBGAiEAsP8NkYUZ6V5ygYADvQx+EGRxsASw
      i+s69cpmCFDORCwCIQDhq7opTSe1er0tZwf5n+kFkxJGm8pqkRVZaYdPc+enWQ==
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
    - lastTransitionTime: "2026-12-31T23:14:13Z"
      message: arn:aws:acm:us-east-1:111122223333:certificate/ef330114-7f1e-4b5e-acf8-f70a0fb2edd2
        is valid until 2027-07-16T23:59:59Z.
      observedGeneration: 1
      reason: Issued
      status: "True"
      type: Ready
    dnsNames:
    - app.listener.example.com
    inUseBy:
    - arn:aws:elasticloadbalancing:us-east-1:111122223333:loadbalancer/app/listener/1aa9aa41cef6ff02
    notAfter: "2027-07-16T23:59:59Z"
    observedGeneration: 1
    serial: 0a:23:1c:8e:93:46:e0:c3:68:60:71:71:6e:cb:c0:ad
    startedAt: "2026-12-31T23:14:08Z"
    state: Issued
    tagsDigest: c4c884ef2bdfdec6
    validationRecords:
    - domain: app.listener.example.com
      name: _3c3253c396c49f7e7980586c0c193983.app.listener.example.com.
      type: CNAME
      value: _dbeb605354276fd2b3af08e87a7a6ff4.sdgjtdhdhz.acm-validations.aws.
- apiVersion: awsacm.cert-manager.io/v1alpha1
  kind: AWSACMCertificate
  metadata:
    annotations:
      awsacm.cert-manager.io/listener.3f8c993fd31d2baa: arn:aws:elasticloadbalancing:us-east-1:111122223333:listener/app/listener/1aa9aa41cef6ff02/72e9d79fe16ec067
    creationTimestamp: "2026-12-31T23:14:07Z"
    generation: 1
    name: default-dd1829e656
    namespace: listener
    ownerReferences:
    - apiVersion: cert-manager.io/v1
      controller: true
      kind: Certificate
      name: default
      uid: 9d4c05d3-333e-44f2-b972-936a44b70c8d
    resourceVersion: "1419"
    uid: 6595ae5a-e928-402f-81ab-4cd290adce44
  spec:
    issuerRef:
      kind: AWSACMClusterIssuer
      name: listener
    region: us-east-1
    request:
      dnsNames:
      - default.listener.example.com
      keyAlgorithm: EC_prime256v1
      keyExport: Enabled
    secretName: default
  status:
    arn: arn:aws:acm:us-east-1:111122223333:certificate/b7fa2b65-d3f6-495e-b9cc-28203dedb723
    chain: |
      -----BEGIN CERTIFICATE-----
      MIIB4TCCAYegAwIBAgIQDsSEkb/IiiIoStkRicWPbzAKBggqhkjOPQQDAjA9MRYw
      FAYDVQQKEw1BV1Mgc2ltdWxhdG9yMSMwIQYDVQQDExpTaW11bGF0ZWQgQW1hem9u
      IEVDRFNBIE0wMTAeFw0yNjEyMzEwMDAwMDBaFw0yNzA3MTYyMzU5NTlaMCcxJTAj
      BgNVBAMTHGRlZmF1bHQubGlzdGVuZXIuZXhhbXBsZS5jb20wWTATBgcqhkjOPQIB
      BggqhkjOPQMBBwNCAASLkVHxuP8pIli//QGzEAli0lyALIn7TWWMtgzyG2pvtAT3
      024ee8yCDAJd/RBScQzZQJq47suuyLO0qfblAfhXo38wfTAOBgNVHQ8BAf8EBAMC
      B4AwEwYDVR0lBAwwCgYIKwYBBQUHAwEwDAYDVR0TAQH/BAIwADAfBgNVHSMEGDAW
      gBTle8aN3rk6tsvMR3VU1v07Q1n01jAnBgNVHREEIDAeghxkZWZhdWx0Lmxpc3Rl
      bmVyLmV4YW1wbGUuY29tMAoGCCqGSM49BAMCA0gAMEUCIHe8SRY8mFeJrCGy/Gb0
      FsF+SVrc3RyIvH4QvNRyJ+YOAiEAxcJVN/uLkbeoU3KEZip08x2y2c0d9WNYbE5a
      5LckQnA=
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
    - lastTransitionTime: "2026-12-31T23:14:13Z"
      message: arn:aws:acm:us-east-1:111122223333:certificate/b7fa2b65-d3f6-495e-b9cc-28203dedb723
        is valid until 2027-07-16T23:59:59Z.
      observedGeneration: 1
      reason: Issued
      status: "True"
      type: Ready
    dnsNames:
    - default.listener.example.com
    inUseBy:
    - arn:aws:elasticloadbalancing:us-east-1:111122223333:loadbalancer/app/listener/1aa9aa41cef6ff02
    notAfter: "2027-07-16T23:59:59Z"
    observedGeneration: 1
    serial: 0e:c4:84:91:bf:c8:8a:22:28:4a:d9:11:89:c5:8f:6f
    startedAt: "2026-12-31T23:14:08Z"
    state: Issued
    tagsDigest: 9ba4a4bdcfb48aed
    validationRecords:
    - domain: default.listener.example.com
      name: _05cfa8d499f23ad2cb4f07f82788bd9b.default.listener.example.com.
      type: CNAME
      value: _582a5e3b770bbc9f667fc12867bc4a32.sdgjtdhdhz.acm-validations.aws.
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata:
    creationTimestamp: "2026-12-31T23:14:02Z"
    generation: 1
    name: app
    namespace: listener
    resourceVersion: "1433"
    uid: e4e89d85-30a1-4d6f-81d8-994147434a95
  spec:
    dnsNames:
    - app.listener.example.com
    issuerRef:
      group: awsacm.cert-manager.io
      kind: AWSACMClusterIssuer
      name: listener
    privateKey:
      algorithm: ECDSA
    secretName: app
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T23:14:18Z"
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
    creationTimestamp: "2026-12-31T23:14:02Z"
    generation: 1
    name: default
    namespace: listener
    resourceVersion: "1439"
    uid: 9d4c05d3-333e-44f2-b972-936a44b70c8d
  spec:
    dnsNames:
    - default.listener.example.com
    issuerRef:
      group: awsacm.cert-manager.io
      kind: AWSACMClusterIssuer
      name: listener
    privateKey:
      algorithm: ECDSA
    secretName: default
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T23:14:18Z"
      message: Certificate is up to date and has not expired
      observedGeneration: 1
      reason: Ready
      status: "True"
      type: Ready
    notAfter: "2027-07-16T23:59:59Z"
    notBefore: "2026-12-31T00:00:00Z"
    renewalTime: "2027-05-11T23:59:59Z"
    revision: 1
- apiVersion: awsacm.cert-manager.io/v1alpha1
  kind: AWSACMAttachment
  metadata:
    creationTimestamp: "2026-12-31T23:14:03Z"
    generation: 1
    name: app
    namespace: listener
    resourceVersion: "1378"
    uid: 4abeaf1a-537a-42cf-a24e-7abd9af0ecb6
  spec:
    listener:
      arn: arn:aws:elasticloadbalancing:us-east-1:111122223333:listener/app/listener/1aa9aa41cef6ff02/72e9d79fe16ec067
    secretName: app
  status:
    arn: arn:aws:acm:us-east-1:111122223333:certificate/ef330114-7f1e-4b5e-acf8-f70a0fb2edd2
    arns:
    - arn:aws:acm:us-east-1:111122223333:certificate/ef330114-7f1e-4b5e-acf8-f70a0fb2edd2
    conditions:
    - lastTransitionTime: "2026-12-31T23:14:15Z"
      message: The listener has arn:aws:acm:us-east-1:111122223333:certificate/ef330114-7f1e-4b5e-acf8-f70a0fb2edd2.
      observedGeneration: 1
      reason: Attached
      status: "True"
      type: Ready
    listener: arn:aws:elasticloadbalancing:us-east-1:111122223333:listener/app/listener/1aa9aa41cef6ff02/72e9d79fe16ec067
    observedGeneration: 1
- apiVersion: awsacm.cert-manager.io/v1alpha1
  kind: AWSACMAttachment
  metadata:
    creationTimestamp: "2026-12-31T23:14:03Z"
    generation: 1
    name: default
    namespace: listener
    resourceVersion: "1398"
    uid: e0e51e8d-a0f7-401f-b6d4-449c6559f545
  spec:
    listener:
      arn: arn:aws:elasticloadbalancing:us-east-1:111122223333:listener/app/listener/1aa9aa41cef6ff02/72e9d79fe16ec067
      default: true
    secretName: default
  status:
    arn: arn:aws:acm:us-east-1:111122223333:certificate/b7fa2b65-d3f6-495e-b9cc-28203dedb723
    arns:
    - arn:aws:acm:us-east-1:111122223333:certificate/b7fa2b65-d3f6-495e-b9cc-28203dedb723
    conditions:
    - lastTransitionTime: "2026-12-31T23:14:16Z"
      message: The listener has arn:aws:acm:us-east-1:111122223333:certificate/b7fa2b65-d3f6-495e-b9cc-28203dedb723
        as its default.
      observedGeneration: 1
      reason: Attached
      status: "True"
      type: Ready
    listener: arn:aws:elasticloadbalancing:us-east-1:111122223333:listener/app/listener/1aa9aa41cef6ff02/72e9d79fe16ec067
    observedGeneration: 1
- apiVersion: awsacm.cert-manager.io/v1alpha1
  kind: AWSACMAttachment
  metadata:
    creationTimestamp: "2026-12-31T23:14:04Z"
    generation: 1
    name: published
    namespace: listener
    resourceVersion: "1383"
    uid: 9b1aaee4-6e59-4453-9f5b-737b47d45858
  spec:
    configMap:
      name: app-arn
    secretName: app
  status:
    arn: arn:aws:acm:us-east-1:111122223333:certificate/ef330114-7f1e-4b5e-acf8-f70a0fb2edd2
    arns:
    - arn:aws:acm:us-east-1:111122223333:certificate/ef330114-7f1e-4b5e-acf8-f70a0fb2edd2
    conditions:
    - lastTransitionTime: "2026-12-31T23:14:15Z"
      message: The ConfigMap app-arn has arn:aws:acm:us-east-1:111122223333:certificate/ef330114-7f1e-4b5e-acf8-f70a0fb2edd2.
      observedGeneration: 1
      reason: Published
      status: "True"
      type: Ready
    observedGeneration: 1
- apiVersion: v1
  data:
    arn: arn:aws:acm:us-east-1:111122223333:certificate/ef330114-7f1e-4b5e-acf8-f70a0fb2edd2
    arn.us-east-1: arn:aws:acm:us-east-1:111122223333:certificate/ef330114-7f1e-4b5e-acf8-f70a0fb2edd2
  kind: ConfigMap
  metadata:
    annotations:
      awsacm.cert-manager.io/created-for: AWSACMAttachment/published/app-arn
    creationTimestamp: "2026-12-31T23:14:15Z"
    labels:
      awsacm.cert-manager.io/attachment: "true"
    name: app-arn
    namespace: listener
    ownerReferences:
    - apiVersion: awsacm.cert-manager.io/v1alpha1
      controller: true
      kind: AWSACMAttachment
      name: published
      uid: 9b1aaee4-6e59-4453-9f5b-737b47d45858
    resourceVersion: "1376"
    uid: da284485-cf70-497b-80a2-f79643e96188
- apiVersion: v1
  data:
    acm.arn: YXJuOmF3czphY206dXMtZWFzdC0xOjExMTEyMjIyMzMzMzpjZXJ0aWZpY2F0ZS9lZjMzMDExNC03ZjFlLTRiNWUtYWNmOC1mNzBhMGZiMmVkZDI=
    tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUIyakNDQVgrZ0F3SUJBZ0lRQ2lNY2pwTkc0TU5vWUhGeGJzdkFyVEFLQmdncWhrak9QUVFEQWpBOU1SWXcKRkFZRFZRUUtFdzFCVjFNZ2MybHRkV3hoZEc5eU1TTXdJUVlEVlFRREV4cFRhVzExYkdGMFpXUWdRVzFoZW05dQpJRVZEUkZOQklFMHdNakFlRncweU5qRXlNekV3TURBd01EQmFGdzB5TnpBM01UWXlNelU1TlRsYU1DTXhJVEFmCkJnTlZCQU1UR0dGd2NDNXNhWE4wWlc1bGNpNWxlR0Z0Y0d4bExtTnZiVEJaTUJNR0J5cUdTTTQ5QWdFR0NDcUcKU000OUF3RUhBMElBQlBCTmpXZ0RGUDZnUWpEa0VFMUNRbExNdFJld2F2VVhnbzBnMTdKMzNoeUlUNUZGQVd5dQpkRDhnU1pmbW8wa3hZbTk3b0RBVkQ1VEo4KzZNREkvaklJQ2plekI1TUE0R0ExVWREd0VCL3dRRUF3SUhnREFUCkJnTlZIU1VFRERBS0JnZ3JCZ0VGQlFjREFUQU1CZ05WSFJNQkFmOEVBakFBTUI4R0ExVWRJd1FZTUJhQUZGQzgKb3hvbkc0Uk1ic1NKVzFhTVRVbDNXVGgzTUNNR0ExVWRFUVFjTUJxQ0dHRndjQzVzYVhOMFpXNWxjaTVsZUdGdApjR3hsTG1OdmJUQUtCZ2dxaGtqT1BRUURBZ05KQURCR0FpRUFzUDhOa1lVWjZWNXlnWUFEdlF4K0VHUnhzQVN3CmkrczY5Y3BtQ0ZET1JDd0NJUURocTdvcFRTZTFlcjB0WndmNW4ra0ZreEpHbThwcWtSVlphWWRQYytlbldRPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQotLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS0KTUlJQjJ6Q0NBWUtnQXdJQkFnSVFDV2ZkTjZGdE9ySjNsNndYY0NPbGhEQUtCZ2dxaGtqT1BRUURBakErTVJZdwpGQVlEVlFRS0V3MUJWMU1nYzJsdGRXeGhkRzl5TVNRd0lnWURWUVFERXh0VGFXMTFiR0YwWldRZ1FXMWhlbTl1CklFVkRSRk5CSUZKdmIzUXdIaGNOTVRjd01UQXlNak14TXpRMFdoY05ORFl4TWpJMk1qTXhNelEwV2pBOU1SWXcKRkFZRFZRUUtFdzFCVjFNZ2MybHRkV3hoZEc5eU1TTXdJUVlEVlFRREV4cFRhVzExYkdGMFpXUWdRVzFoZW05dQpJRVZEUkZOQklFMHdNakJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCTnNEVHk0M1NIanZJeUVHCmMzQnpJcWs4ZFA3Mm1sMHZBZVpIdngreW50dzdYOTI0bERrTyt4ZzFDVGpyYmpiYjJ5QVFhS3pQSnE5S0pFWTUKV2hDLy9XV2pZekJoTUE0R0ExVWREd0VCL3dRRUF3SUJoakFQQmdOVkhSTUJBZjhFQlRBREFRSC9NQjBHQTFVZApEZ1FXQkJSUXZLTWFKeHVFVEc3RWlWdFdqRTFKZDFrNGR6QWZCZ05WSFNNRUdEQVdnQlJodWpLcmFwQnUycWZoClhocDAvY091dW42eHVqQUtCZ2dxaGtqT1BRUURBZ05IQURCRUFpQWZnb01kdy9peGIxdFdiclFwazZERkxISjUKQUFqbUh5SFA1YjcxdmhoS3d3SWdDbU9EOTB1RytUeFNmM2N4c0hmcDJFSzRzaE5BanZPcThnbk5TYWlmVXFBPQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCi0tLS0tQkVHSU4gQ0VSVElGSUNBVEUtLS0tLQpNSUlCM1RDQ0FZU2dBd0lCQWdJUUJEVzRZNWdRRzZSbWRuU1ZUNDNiVXpBS0JnZ3Foa2pPUFFRREFqQTlNUll3CkZBWURWUVFLRXcxQlYxTWdjMmx0ZFd4aGRHOXlNU013SVFZRFZRUURFeHBUYVcxMWJHRjBaV1FnVTJWeWRtbGoKWlhNZ1VtOXZkQ0JITWpBZ0Z3MHhOekF4TURJeU16RXpORFJhR0E4eU1EVXhNVEl5TlRJek1UTTBORm93UGpFVwpNQlFHQTFVRUNoTU5RVmRUSUhOcGJYVnNZWFJ2Y2pFa01DSUdBMVVFQXhNYlUybHRkV3hoZEdWa0lFRnRZWHB2CmJpQkZRMFJUUVNCU2IyOTBNRmt3RXdZSEtvWkl6ajBDQVFZSUtvWkl6ajBEQVFjRFFnQUVZdTBCSU00OE1XRUcKOWFaeVlWK0NCSURQV0FLcmpURXBsUnc1NldvYkVVUnZwc3VlYTZuSUpoZmNtdTJuK1BkRU92SFdwcmZWMkwrUApTdUloajcydmlxTmpNR0V3RGdZRFZSMFBBUUgvQkFRREFnR0dNQThHQTFVZEV3RUIvd1FGTUFNQkFmOHdIUVlEClZSME9CQllFRkdHNk1xdHFrRzdhcCtGZUduVDl3NjY2ZnJHNk1COEdBMVVkSXdRWU1CYUFGTW1FOHlLcERJK2kKbUI2ck9ZLytLSjVNOGpVSk1Bb0dDQ3FHU000OUJBTUNBMGNBTUVRQ0lGdTVQRHYvNlV1RnNNUnB1dmgyWWl1agpkV1Qrd3ZXY1JIVTA2S0Z3SFRISUFpQlh2emtwZ0pzV09ubkRPT24zTEZtQ2RGSTRxeUJuZHJXbXBlL2VQMGtGCmR3PT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
  kind: Secret
  metadata:
    annotations:
      awsacm.cert-manager.io/certificate-arn: arn:aws:acm:us-east-1:111122223333:certificate/ef330114-7f1e-4b5e-acf8-f70a0fb2edd2
      cert-manager.io/alt-names: app.listener.example.com
      cert-manager.io/certificate-name: app
      cert-manager.io/common-name: app.listener.example.com
      cert-manager.io/ip-sans: ""
      cert-manager.io/issuer-group: awsacm.cert-manager.io
      cert-manager.io/issuer-kind: AWSACMClusterIssuer
      cert-manager.io/issuer-name: listener
      cert-manager.io/uri-sans: ""
    creationTimestamp: "2026-12-31T23:14:17Z"
    labels:
      controller.cert-manager.io/fao: "true"
    name: app
    namespace: listener
    resourceVersion: "1422"
    uid: a928461c-4b30-4f89-a8e4-fabe618e4c73
  type: kubernetes.io/tls
- apiVersion: v1
  data:
    acm.arn: YXJuOmF3czphY206dXMtZWFzdC0xOjExMTEyMjIyMzMzMzpjZXJ0aWZpY2F0ZS9iN2ZhMmI2NS1kM2Y2LTQ5NWUtYjljYy0yODIwM2RlZGI3MjM=
    tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUI0VENDQVllZ0F3SUJBZ0lRRHNTRWtiL0lpaUlvU3RrUmljV1BiekFLQmdncWhrak9QUVFEQWpBOU1SWXcKRkFZRFZRUUtFdzFCVjFNZ2MybHRkV3hoZEc5eU1TTXdJUVlEVlFRREV4cFRhVzExYkdGMFpXUWdRVzFoZW05dQpJRVZEUkZOQklFMHdNVEFlRncweU5qRXlNekV3TURBd01EQmFGdzB5TnpBM01UWXlNelU1TlRsYU1DY3hKVEFqCkJnTlZCQU1USEdSbFptRjFiSFF1YkdsemRHVnVaWEl1WlhoaGJYQnNaUzVqYjIwd1dUQVRCZ2NxaGtqT1BRSUIKQmdncWhrak9QUU1CQndOQ0FBU0xrVkh4dVA4cElsaS8vUUd6RUFsaTBseUFMSW43VFdXTXRnenlHMnB2dEFUMwowMjRlZTh5Q0RBSmQvUkJTY1F6WlFKcTQ3c3V1eUxPMHFmYmxBZmhYbzM4d2ZUQU9CZ05WSFE4QkFmOEVCQU1DCkI0QXdFd1lEVlIwbEJBd3dDZ1lJS3dZQkJRVUhBd0V3REFZRFZSMFRBUUgvQkFJd0FEQWZCZ05WSFNNRUdEQVcKZ0JUbGU4YU4zcms2dHN2TVIzVlUxdjA3UTFuMDFqQW5CZ05WSFJFRUlEQWVnaHhrWldaaGRXeDBMbXhwYzNSbApibVZ5TG1WNFlXMXdiR1V1WTI5dE1Bb0dDQ3FHU000OUJBTUNBMGdBTUVVQ0lIZThTUlk4bUZlSnJDR3kvR2IwCkZzRitTVnJjM1J5SXZINFF2TlJ5SitZT0FpRUF4Y0pWTi91TGtiZW9VM0tFWmlwMDh4MnkyYzBkOVdOWWJFNWEKNUxja1FuQT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQotLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS0KTUlJQjJ6Q0NBWUtnQXdJQkFnSVFBMEVraURrekIrSmZhM0ZmbXIxaHl6QUtCZ2dxaGtqT1BRUURBakErTVJZdwpGQVlEVlFRS0V3MUJWMU1nYzJsdGRXeGhkRzl5TVNRd0lnWURWUVFERXh0VGFXMTFiR0YwWldRZ1FXMWhlbTl1CklFVkRSRk5CSUZKdmIzUXdIaGNOTVRjd01UQXlNak14TXpRMFdoY05ORFl4TWpJMk1qTXhNelEwV2pBOU1SWXcKRkFZRFZRUUtFdzFCVjFNZ2MybHRkV3hoZEc5eU1TTXdJUVlEVlFRREV4cFRhVzExYkdGMFpXUWdRVzFoZW05dQpJRVZEUkZOQklFMHdNVEJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCTUVkNzl1ZlIxMlhSRGlMCkxOblp4ckdCU2xGeEtia0MrWnpLOFhxb1h6SjViaSttQk16UEQ0ay9uQXdiUHQzV1llN0N3Wmw2Nm9Valpod1QKR3pkZ1NLQ2pZekJoTUE0R0ExVWREd0VCL3dRRUF3SUJoakFQQmdOVkhSTUJBZjhFQlRBREFRSC9NQjBHQTFVZApEZ1FXQkJUbGU4YU4zcms2dHN2TVIzVlUxdjA3UTFuMDFqQWZCZ05WSFNNRUdEQVdnQlJodWpLcmFwQnUycWZoClhocDAvY091dW42eHVqQUtCZ2dxaGtqT1BRUURBZ05IQURCRUFpQXNHYVNxaG43WmpGN0dUSmljSWwrTzhtc0sKR1dwa1pPRXI1Q3VVTURaeURnSWdVNVhhQSswMTZNN2NEZ3UzSGFxMVRBYUg5am9GOEEvK21YZzhvOFBjTHVnPQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCi0tLS0tQkVHSU4gQ0VSVElGSUNBVEUtLS0tLQpNSUlCM1RDQ0FZU2dBd0lCQWdJUUJEVzRZNWdRRzZSbWRuU1ZUNDNiVXpBS0JnZ3Foa2pPUFFRREFqQTlNUll3CkZBWURWUVFLRXcxQlYxTWdjMmx0ZFd4aGRHOXlNU013SVFZRFZRUURFeHBUYVcxMWJHRjBaV1FnVTJWeWRtbGoKWlhNZ1VtOXZkQ0JITWpBZ0Z3MHhOekF4TURJeU16RXpORFJhR0E4eU1EVXhNVEl5TlRJek1UTTBORm93UGpFVwpNQlFHQTFVRUNoTU5RVmRUSUhOcGJYVnNZWFJ2Y2pFa01DSUdBMVVFQXhNYlUybHRkV3hoZEdWa0lFRnRZWHB2CmJpQkZRMFJUUVNCU2IyOTBNRmt3RXdZSEtvWkl6ajBDQVFZSUtvWkl6ajBEQVFjRFFnQUVZdTBCSU00OE1XRUcKOWFaeVlWK0NCSURQV0FLcmpURXBsUnc1NldvYkVVUnZwc3VlYTZuSUpoZmNtdTJuK1BkRU92SFdwcmZWMkwrUApTdUloajcydmlxTmpNR0V3RGdZRFZSMFBBUUgvQkFRREFnR0dNQThHQTFVZEV3RUIvd1FGTUFNQkFmOHdIUVlEClZSME9CQllFRkdHNk1xdHFrRzdhcCtGZUduVDl3NjY2ZnJHNk1COEdBMVVkSXdRWU1CYUFGTW1FOHlLcERJK2kKbUI2ck9ZLytLSjVNOGpVSk1Bb0dDQ3FHU000OUJBTUNBMGNBTUVRQ0lGdTVQRHYvNlV1RnNNUnB1dmgyWWl1agpkV1Qrd3ZXY1JIVTA2S0Z3SFRISUFpQlh2emtwZ0pzV09ubkRPT24zTEZtQ2RGSTRxeUJuZHJXbXBlL2VQMGtGCmR3PT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
  kind: Secret
  metadata:
    annotations:
      awsacm.cert-manager.io/certificate-arn: arn:aws:acm:us-east-1:111122223333:certificate/b7fa2b65-d3f6-495e-b9cc-28203dedb723
      cert-manager.io/alt-names: default.listener.example.com
      cert-manager.io/certificate-name: default
      cert-manager.io/common-name: default.listener.example.com
      cert-manager.io/ip-sans: ""
      cert-manager.io/issuer-group: awsacm.cert-manager.io
      cert-manager.io/issuer-kind: AWSACMClusterIssuer
      cert-manager.io/issuer-name: listener
      cert-manager.io/uri-sans: ""
    creationTimestamp: "2026-12-31T23:14:18Z"
    labels:
      controller.cert-manager.io/fao: "true"
    name: default
    namespace: listener
    resourceVersion: "1431"
    uid: 9b73787f-eb36-48e9-8ca0-4548b6e66b43
  type: kubernetes.io/tls
tagsByARN:
  arn:aws:acm:us-east-1:111122223333:certificate/b7fa2b65-d3f6-495e-b9cc-28203dedb723:
    awsacm.cert-manager.io/attached.00c52cbdee1a53db.3f8c993fd31d2baa: arn:aws:elasticloadbalancing:us-east-1:111122223333:listener/app/listener/1aa9aa41cef6ff02/72e9d79fe16ec067
    awsacm.cert-manager.io/claim.00c52cbdee1a53db: 332ee300-3480-44e6-bafe-ee03c3c5937c/2026-12-31
    awsacm.cert-manager.io/deletion: Delete/24h0m0s
    awsacm.cert-manager.io/issuer: AWSACMClusterIssuer/listener
    awsacm.cert-manager.io/owner: sandbox/listener/default
  arn:aws:acm:us-east-1:111122223333:certificate/ef330114-7f1e-4b5e-acf8-f70a0fb2edd2:
    awsacm.cert-manager.io/attached.00c52cbdee1a53db.3f8c993fd31d2baa: arn:aws:elasticloadbalancing:us-east-1:111122223333:listener/app/listener/1aa9aa41cef6ff02/72e9d79fe16ec067
    awsacm.cert-manager.io/claim.00c52cbdee1a53db: 332ee300-3480-44e6-bafe-ee03c3c5937c/2026-12-31
    awsacm.cert-manager.io/deletion: Delete/24h0m0s
    awsacm.cert-manager.io/issuer: AWSACMClusterIssuer/listener
    awsacm.cert-manager.io/owner: sandbox/listener/app
