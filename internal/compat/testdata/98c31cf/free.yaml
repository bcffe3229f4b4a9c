# Captured from commit 98c31cf by "make test-upgrade UPGRADE_FLAGS=-capture". Do not edit.
capturedAt: "2026-12-31T23:16:35Z"
clusterUID: 8916e9dc-daa6-4616-a70c-0476c1cb57ac
namespaceUID: 49f1cfa1-35ff-4a55-8c18-ec02ca097aec
objects:
- apiVersion: awsacm.cert-manager.io/v1alpha1
  kind: AWSACMClusterIssuer
  metadata:
    creationTimestamp: "2026-12-31T23:13:42Z"
    generation: 1
    name: free
    resourceVersion: "429"
    uid: e8ece8a4-2300-44b8-bf4c-a2287aa0634c
  spec:
    deletion:
      delay: 24h
      policy: Retain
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
    - lastTransitionTime: "2026-12-31T23:13:42Z"
      message: AWS accepts the credentials as arn:aws:iam::111122223333:user/sandbox,
        in account 111122223333.
      observedGeneration: 1
      reason: Checked
      status: "True"
      type: Ready
    spend:
      months:
      - month: 2026-12
        namespace: free
        newCertificates: 1
      yearlyCertificates: 1
    usage:
    - certificates: 1
      namespace: free
      time: "2026-12-31T23:13:42Z"
- apiVersion: awsacm.cert-manager.io/v1alpha1
  kind: AWSACMCertificate
  metadata:
    creationTimestamp: "2026-12-31T23:13:42Z"
    generation: 1
    name: app-c0f0b36c92
    namespace: free
    ownerReferences:
    - apiVersion: cert-manager.io/v1
      controller: true
      kind: Certificate
      name: app
      uid: 703bebfd-62ef-4f96-8922-edfc88c36a16
    resourceVersion: "559"
    uid: 37fa17ec-d46e-49b3-bb1d-7c9a333f6604
  spec:
    issuerRef:
      kind: AWSACMClusterIssuer
      name: free
    region: us-east-1
    request:
      dnsNames:
      - free.example.com
      keyAlgorithm: EC_prime256v1
      keyExport: Disabled
    secretName: app
  status:
    arn: arn:aws:acm:us-east-1:111122223333:certificate/f4d6acb6-322b-4bbe-9995-9fd015514619
    chain: |
      -----BEGIN CERTIFICATE-----
      MIIByDCCAW+gAwIBAgIQD8TwfeeUrAcJwz975xH+8jAKBggqhkjOPQQDAjA9MRYw
      FAYDVQQKEw1BV1Mgc2ltdWxhdG9yMSMwIQYDVQQDExpTaW11bGF0ZWQgQW1hem9u
      IEVDRFNBIE0wMjAeFw0yNjEyMzEwMDAwMDBaFw0yNzA3MTYyMzU5NTlaMBsxGTAX
      BgNVBAMTEGZyZWUuZXhhbXBsZS5jb20wWTATBgcqhkjOPQIBBggqhkjOPQMBBwNC
      AAS+psW1zhxhcRSKFEdy/U1R/+4Lv/dQzXxDGfeSoOUwzxfsYdNvOdHmqrCTOcUI
      oW0nNmAI00ws3B1ck8Qp77OFo3MwcTAOBgNVHQ8BAf8EBAMCB4AwEwYDVR0lBAww
      CgYIKwYBBQUHAwEwDAYDVR0TAQH/BAIwADAfBgNVHSMEGDAWgBRQvKMaJxuETG7E
      iVtWjE1Jd1k4dzAbBgNVHREEFDASghBmcmVlLmV4YW1wbGUuY29tMAoGCCqGSM49
      BAMCA0cAMEQCIEJQPSlekluIFp3Q3tqNr+LpP4rDYhxT5wppQLeVIz51AiBoa4I1
      6xvOqM423MWFvOz6HDfuud6ch3N9uCqCF4j+vQ==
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
    - lastTransitionTime: "2026-12-31T23:13:45Z"
      message: arn:aws:acm:us-east-1:111122223333:certificate/f4d6acb6-322b-4bbe-9995-9fd015514619
        is valid until 2027-07-16T23:59:59Z.
      observedGeneration: 1
      reason: Issued
      status: "True"
      type: Ready
    dnsNames:
    - free.example.com
    notAfter: "2027-07-16T23:59:59Z"
    observedGeneration: 1
    serial: 0f:c4:f0:7d:e7:94:ac:07:09:c3:3f:7b:e7:11:fe:f2
    startedAt: "2026-12-31T23:13:42Z"
    state: Issued
    tagsDigest: c4a435e78e5220eb
    validationRecords:
    - domain: free.example.com
      name: _a51ac281e85c0e18b2448d718045c207.free.example.com.
      type: CNAME
      value: _39bf08aaefcbee9d313a3843afe5e284.sdgjtdhdhz.acm-validations.aws.
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata:
    creationTimestamp: "2026-12-31T23:13:42Z"
    generation: 1
    name: app
    namespace: free
    resourceVersion: "610"
    uid: 703bebfd-62ef-4f96-8922-edfc88c36a16
  spec:
    dnsNames:
    - free.example.com
    issuerRef:
      group: awsacm.cert-manager.io
      kind: AWSACMClusterIssuer
      name: free
    privateKey:
      algorithm: ECDSA
    secretName: app
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T23:13:46Z"
      message: Certificate is up to date and has not expired
      observedGeneration: 1
      reason: Ready
      status: "True"
      type: Ready
    notAfter: "2027-07-16T23:59:59Z"
    notBefore: "2026-12-31T23:13:45Z"
    renewalTime: "2027-05-12T07:44:34Z"
    revision: 1
- apiVersion: v1
  data:
    acm.arn: YXJuOmF3czphY206dXMtZWFzdC0xOjExMTEyMjIyMzMzMzpjZXJ0aWZpY2F0ZS9mNGQ2YWNiNi0zMjJiLTRiYmUtOTk5NS05ZmQwMTU1MTQ2MTk=
    tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJ1RENDQVY2Z0F3SUJBZ0lVQzEzT0ZuSW9zRnFJOUxvK2p2b2JFM01ZRC9rd0NnWUlLb1pJemowRUF3SXcKTkRFeU1EQUdBMVVFQXhNcFZXNTBjblZ6ZEdWa0lITjBZVzVrTFdsdUlHWnZjaUJoYmlCQlEwMGdZMlZ5ZEdsbQphV05oZEdVd0hoY05Nall4TWpNeE1qTXhNelExV2hjTk1qY3dOekUyTWpNMU9UVTVXakF3TVJrd0Z3WURWUVFECkV4Qm1jbVZsTG1WNFlXMXdiR1V1WTI5dE1STXdFUVlEVlFRRkV3cGpNR1l3WWpNMll6a3lNRmt3RXdZSEtvWkkKemowQ0FRWUlLb1pJemowREFRY0RRZ0FFRW5YcEMrQXZGTmo4MTJ1TUVSZWVSaE9GM1dHUWRRTnZUaDdSaGRpQQpmVGdxSVVmdlJUNFhCbmx3ZEV2YWR4V1ZCbnJtQzl4azhqT2NseFZTU3ZHbFVLTlNNRkF3RGdZRFZSMFBBUUgvCkJBUURBZ1dnTUJNR0ExVWRKUVFNTUFvR0NDc0dBUVVGQndNQk1Bd0dBMVVkRXdFQi93UUNNQUF3R3dZRFZSMFIKQkJRd0VvSVFabkpsWlM1bGVHRnRjR3hsTG1OdmJUQUtCZ2dxaGtqT1BRUURBZ05JQURCRkFpQUJJWWNsQzZVMQppN1h5Ty9ta0J0RzkvcDRtNkhOLzdoWVVOVUI3aGI4a293SWhBSmF4c1dlYUxUcEhjY3BIaWwxZEJzYmVRbkpUCk1jTlFGTStVMis5VGc2SWMKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
  kind: Secret
  metadata:
    annotations:
      awsacm.cert-manager.io/certificate-arn: arn:aws:acm:us-east-1:111122223333:certificate/f4d6acb6-322b-4bbe-9995-9fd015514619
      awsacm.cert-manager.io/stand-in: "true"
      cert-manager.io/alt-names: free.example.com
      cert-manager.io/certificate-name: app
      cert-manager.io/common-name: free.example.com
      cert-manager.io/ip-sans: ""
      cert-manager.io/issuer-group: awsacm.cert-manager.io
      cert-manager.io/issuer-kind: AWSACMClusterIssuer
      cert-manager.io/issuer-name: free
      cert-manager.io/subject-serialnumber: c0f0b36c92
      cert-manager.io/uri-sans: ""
    creationTimestamp: "2026-12-31T23:13:46Z"
    labels:
      controller.cert-manager.io/fao: "true"
    name: app
    namespace: free
    resourceVersion: "592"
    uid: 432e0084-0934-451f-b7dd-944e1f85da50
  type: kubernetes.io/tls
tagsByARN:
  arn:aws:acm:us-east-1:111122223333:certificate/f4d6acb6-322b-4bbe-9995-9fd015514619:
    awsacm.cert-manager.io/claim.00c52cbdee1a53db: 49f1cfa1-35ff-4a55-8c18-ec02ca097aec/2026-12-31
    awsacm.cert-manager.io/deletion: Retain
    awsacm.cert-manager.io/issuer: AWSACMClusterIssuer/free
    awsacm.cert-manager.io/owner: sandbox/free/app
