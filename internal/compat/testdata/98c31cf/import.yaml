# Captured from commit 98c31cf by "make test-upgrade UPGRADE_FLAGS=-capture". Do not edit.
capturedAt: "2026-12-31T23:16:36Z"
clusterUID: 8916e9dc-daa6-4616-a70c-0476c1cb57ac
namespaceUID: 9c352719-f31e-4752-8f76-06d414c59be0
objects:
- apiVersion: awsacm.cert-manager.io/v1alpha1
  kind: AWSACMClusterIssuer
  metadata:
    creationTimestamp: "2026-12-31T23:13:44Z"
    generation: 1
    name: import
    resourceVersion: "631"
    uid: 5bf11ab9-16fe-4c2a-b75c-d25ca3722a1d
  spec:
    deletion:
      delay: 24h
      policy: Delete
    import: {}
    limits:
      billedNamesPerDay: 50
      namespacePercent: 80
      newCertificatesPerDay: 500
      settleTime: 10m
    region: us-east-1
  status:
    account: "111122223333"
    conditions:
    - lastTransitionTime: "2026-12-31T23:13:44Z"
      message: AWS accepts the credentials as arn:aws:iam::111122223333:user/sandbox,
        in account 111122223333.
      observedGeneration: 1
      reason: Checked
      status: "True"
      type: Ready
    spend:
      months:
      - month: 2026-12
        namespace: import
        newCertificates: 1
      yearlyCertificates: 1
    usage:
    - certificates: 1
      namespace: import
      time: "2026-12-31T23:13:47Z"
- apiVersion: awsacm.cert-manager.io/v1alpha1
  kind: AWSACMIssuer
  metadata:
    creationTimestamp: "2026-12-31T23:13:45Z"
    generation: 1
    name: delegating
    namespace: import
    resourceVersion: "665"
    uid: cc31ede4-9400-4e0f-bf08-7bd75477ccb2
  spec:
    auth:
      secretRef:
        name: aws
    deletion:
      delay: 24h
      policy: Delete
    import:
      issuerRef:
        group: cert-manager.io
        kind: Issuer
        name: ca
    limits:
      billedNamesPerDay: 50
      namespacePercent: 80
      newCertificatesPerDay: 500
      settleTime: 10m
    region: us-east-1
  status:
    account: "111122223333"
    conditions:
    - lastTransitionTime: "2026-12-31T23:13:45Z"
      message: AWS accepts the credentials as arn:aws:iam::111122223333:user/sandbox,
        in account 111122223333.
      observedGeneration: 1
      reason: Checked
      status: "True"
      type: Ready
    spend:
      months:
      - month: 2026-12
        namespace: import
        newCertificates: 1
      yearlyCertificates: 1
    usage:
    - certificates: 1
      namespace: import
      time: "2026-12-31T23:13:47Z"
- apiVersion: awsacm.cert-manager.io/v1alpha1
  kind: AWSACMIssuer
  metadata:
    creationTimestamp: "2026-12-31T23:13:44Z"
    generation: 1
    name: europe
    namespace: import
    resourceVersion: "627"
    uid: 6e2c9bb4-8f21-41fd-a72c-8ec290c6c586
  spec:
    auth:
      secretRef:
        name: aws
    deletion:
      delay: 24h
      policy: Delete
    import: {}
    limits:
      billedNamesPerDay: 50
      namespacePercent: 80
      newCertificatesPerDay: 500
      settleTime: 10m
    region: eu-west-1
  status:
    account: "111122223333"
    conditions:
    - lastTransitionTime: "2026-12-31T23:13:45Z"
      message: AWS accepts the credentials as arn:aws:iam::111122223333:user/sandbox,
        in account 111122223333.
      observedGeneration: 1
      reason: Checked
      status: "True"
      type: Ready
    spend:
      months:
      - month: 2026-12
        namespace: import
        newCertificates: 1
      yearlyCertificates: 1
    usage:
    - certificates: 1
      namespace: import
      time: "2026-12-31T23:13:47Z"
- apiVersion: awsacm.cert-manager.io/v1alpha1
  kind: AWSACMCertificate
  metadata:
    creationTimestamp: "2026-12-31T23:13:47Z"
    generation: 1
    name: app-77db76c2f6
    namespace: import
    ownerReferences:
    - apiVersion: cert-manager.io/v1
      controller: true
      kind: Certificate
      name: app
      uid: c2d1a85e-99cd-404e-9a80-5e4d56ff21e7
    resourceVersion: "653"
    uid: 8da45162-87bb-412a-b194-69bd7cc9ad8a
  spec:
    import: {}
    issuerRef:
      kind: AWSACMClusterIssuer
      name: import
    region: us-east-1
    secretName: app
  status:
    arn: arn:aws:acm:us-east-1:111122223333:certificate/429d4811-8cc7-4721-aac8-6a649d95390b
    chain: |
      -----BEGIN CERTIFICATE-----
      MIIBeTCCASCgAwIBAgIUBqqioG4JCRDy5tQLQP5g3GL00LwwCgYIKoZIzj0EAwIw
      FTETMBEGA1UEAxMKRXhhbXBsZSBDQTAeFw0yNjEyMzEyMzEzNDZaFw0yNzAzMzEy
      MzEzNDZaMAAwWTATBgcqhkjOPQIBBggqhkjOPQMBBwNCAAQEtxgwqI9f5uhT2HCt
      Ycwf6uBLpvKaRnNgIbyiCT7D6Y6YMuAN+XcL/v+wu4nG2/fxsLIf/cOIuHp/OOR+
      HK9qo2MwYTAOBgNVHQ8BAf8EBAMCBaAwDAYDVR0TAQH/BAIwADAfBgNVHSMEGDAW
      gBRpZIVY6p3Ub46/jrtDmvtrDhdmfTAgBgNVHREBAf8EFjAUghJpbXBvcnQuZXhh
      bXBsZS5jb20wCgYIKoZIzj0EAwIDRwAwRAIgbDRCBqX6U1Q6wBw/5OjDZ02Lb5KS
      VoY6E/cfCQI/8OcCIB+sC2PH2+KVnuD9u3yvQYtLyZ2ixDIeKZGDSpcyOdMr
      -----END CERTIFICATE-----
    conditions:
    - lastTransitionTime: "2026-12-31T23:13:47Z"
      message: arn:aws:acm:us-east-1:111122223333:certificate/429d4811-8cc7-4721-aac8-6a649d95390b
        is valid until 2027-03-31T23:13:46Z.
      observedGeneration: 1
      reason: Issued
      status: "True"
      type: Ready
    dnsNames:
    - import.example.com
    notAfter: "2027-03-31T23:13:46Z"
    observedGeneration: 1
    serial: 06:aa:a2:a0:6e:09:09:10:f2:e6:d4:0b:40:fe:60:dc:62:f4:d0:bc
    startedAt: "2026-12-31T23:13:47Z"
    state: Issued
    tagsDigest: ebd57a75219ab3cd
- apiVersion: awsacm.cert-manager.io/v1alpha1
  kind: AWSACMCertificate
  metadata:
    creationTimestamp: "2026-12-31T23:13:47Z"
    generation: 1
    name: app-c1bc1c6a38
    namespace: import
    ownerReferences:
    - apiVersion: cert-manager.io/v1
      controller: true
      kind: Certificate
      name: app
      uid: c2d1a85e-99cd-404e-9a80-5e4d56ff21e7
    resourceVersion: "633"
    uid: c2b6f112-3031-4a4e-a341-1631c65689fc
  spec:
    import: {}
    issuerRef:
      kind: AWSACMIssuer
      name: europe
    region: eu-west-1
    secretName: app
  status:
    arn: arn:aws:acm:eu-west-1:111122223333:certificate/5f3229e3-fd66-429a-a86c-e03372aaaea2
    chain: |
      -----BEGIN CERTIFICATE-----
      MIIBeTCCASCgAwIBAgIUBqqioG4JCRDy5tQLQP5g3GL00LwwCgYIKoZIzj0EAwIw
      FTETMBEGA1UEAxMKRXhhbXBsZSBDQTAeFw0yNjEyMzEyMzEzNDZaFw0yNzAzMzEy
      MzEzNDZaMAAwWTATBgcqhkjOPQIBBggqhkjOPQMBBwNCAAQEtxgwqI9f5uhT2HCt
      Ycwf6uBLpvKaRnNgIbyiCT7D6Y6YMuAN+XcL/v+wu4nG2/fxsLIf/cOIuHp/OOR+
      HK9qo2MwYTAOBgNVHQ8BAf8EBAMCBaAwDAYDVR0TAQH/BAIwADAfBgNVHSMEGDAW
      gBRpZIVY6p3Ub46/jrtDmvtrDhdmfTAgBgNVHREBAf8EFjAUghJpbXBvcnQuZXhh
      bXBsZS5jb20wCgYIKoZIzj0EAwIDRwAwRAIgbDRCBqX6U1Q6wBw/5OjDZ02Lb5KS
      VoY6E/cfCQI/8OcCIB+sC2PH2+KVnuD9u3yvQYtLyZ2ixDIeKZGDSpcyOdMr
      -----END CERTIFICATE-----
    conditions:
    - lastTransitionTime: "2026-12-31T23:13:47Z"
      message: arn:aws:acm:eu-west-1:111122223333:certificate/5f3229e3-fd66-429a-a86c-e03372aaaea2
        is valid until 2027-03-31T23:13:46Z.
      observedGeneration: 1
      reason: Issued
      status: "True"
      type: Ready
    dnsNames:
    - import.example.com
    notAfter: "2027-03-31T23:13:46Z"
    observedGeneration: 1
    serial: 06:aa:a2:a0:6e:09:09:10:f2:e6:d4:0b:40:fe:60:dc:62:f4:d0:bc
    startedAt: "2026-12-31T23:13:47Z"
    state: Issued
    tagsDigest: e7d246df6e20c071
- apiVersion: awsacm.cert-manager.io/v1alpha1
  kind: AWSACMCertificate
  metadata:
    creationTimestamp: "2026-12-31T23:13:47Z"
    generation: 1
    name: delegated-4c30bb43fb
    namespace: import
    ownerReferences:
    - apiVersion: cert-manager.io/v1
      controller: true
      kind: Certificate
      name: delegated
      uid: 64bb9dc4-1244-4923-9417-701ea0ef1403
    resourceVersion: "688"
    uid: 75be36c3-0112-4732-929f-87936f05607e
  spec:
    import: {}
    issuerRef:
      kind: AWSACMIssuer
      name: delegating
    region: us-east-1
    secretName: delegated
  status:
    arn: arn:aws:acm:us-east-1:111122223333:certificate/56948686-e592-4ffa-9cd3-97cff7f1f960
    chain: |
      -----BEGIN CERTIFICATE-----
      MIIBfDCCASOgAwIBAgIUL0NpAyn6whsct3EDR0o/onORkWwwCgYIKoZIzj0EAwIw
      FTETMBEGA1UEAxMKRXhhbXBsZSBDQTAeFw0yNjEyMzEyMzEzNDdaFw0yNzAzMzEy
      MzEzNDdaMAAwWTATBgcqhkjOPQIBBggqhkjOPQMBBwNCAAR8O/mpIz+AzXw0hpRs
      TAUjf8DkLourXv1+kPv+8/+0n3vM62m0TUP1dVBYU1H4dGkouzYYNq2a9sCggAS3
      +ZkJo2YwZDAOBgNVHQ8BAf8EBAMCBaAwDAYDVR0TAQH/BAIwADAfBgNVHSMEGDAW
      gBRpZIVY6p3Ub46/jrtDmvtrDhdmfTAjBgNVHREBAf8EGTAXghVkZWxlZ2F0ZWQu
      ZXhhbXBsZS5jb20wCgYIKoZIzj0EAwIDRwAwRAIgFoJVmqb0Za+1h4+xXIzLygwJ
      sFHu+Z4YNdZm4Zy78ukCIGl9l+LZkdGrVDap8YOD8g+UlkHBSyaji6LnsqL8Yp/O
      -----END CERTIFICATE-----
    conditions:
    - lastTransitionTime: "2026-12-31T23:13:47Z"
      message: arn:aws:acm:us-east-1:111122223333:certificate/56948686-e592-4ffa-9cd3-97cff7f1f960
        is valid until 2027-03-31T23:13:47Z.
      observedGeneration: 1
      reason: Issued
      status: "True"
      type: Ready
    dnsNames:
    - delegated.example.com
    notAfter: "2027-03-31T23:13:47Z"
    observedGeneration: 1
    serial: 2f:43:69:03:29:fa:c2:1b:1c:b7:71:03:47:4a:3f:a2:73:91:91:6c
    startedAt: "2026-12-31T23:13:48Z"
    state: Issued
    tagsDigest: 19242f0ddd138ae9
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata:
    annotations:
      awsacm.cert-manager.io/import-cluster-issuers: import
      awsacm.cert-manager.io/import-issuers: europe
    creationTimestamp: "2026-12-31T23:13:45Z"
    generation: 1
    name: app
    namespace: import
    resourceVersion: "632"
    uid: c2d1a85e-99cd-404e-9a80-5e4d56ff21e7
  spec:
    dnsNames:
    - import.example.com
    issuerRef:
      name: ca
    privateKey:
      algorithm: ECDSA
    secretName: app
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T23:13:47Z"
      message: Certificate is up to date and has not expired
      observedGeneration: 1
      reason: Ready
      status: "True"
      type: Ready
    notAfter: "2027-03-31T23:13:46Z"
    notBefore: "2026-12-31T23:13:46Z"
    renewalTime: "2027-03-01T23:13:46Z"
    revision: 1
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata:
    creationTimestamp: "2026-12-31T23:13:44Z"
    generation: 1
    name: ca
    namespace: import
    resourceVersion: "613"
    uid: 282ae89d-509e-497d-9afe-a91f8ff6e32f
  spec:
    commonName: Example CA
    dnsNames:
    - ca.import.example.com
    isCA: true
    issuerRef:
      name: self-signed
    privateKey:
      algorithm: ECDSA
    secretName: ca
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T23:13:45Z"
      message: Certificate is up to date and has not expired
      observedGeneration: 1
      reason: Ready
      status: "True"
      type: Ready
    notAfter: "2027-03-31T23:13:45Z"
    notBefore: "2026-12-31T23:13:45Z"
    renewalTime: "2027-03-01T23:13:45Z"
    revision: 1
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata:
    creationTimestamp: "2026-12-31T23:13:45Z"
    generation: 1
    name: delegated
    namespace: import
    resourceVersion: "666"
    uid: 64bb9dc4-1244-4923-9417-701ea0ef1403
  spec:
    dnsNames:
    - delegated.example.com
    issuerRef:
      group: awsacm.cert-manager.io
      kind: AWSACMIssuer
      name: delegating
    privateKey:
      algorithm: ECDSA
    secretName: delegated
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T23:13:47Z"
      message: Certificate is up to date and has not expired
      observedGeneration: 1
      reason: Ready
      status: "True"
      type: Ready
    notAfter: "2027-03-31T23:13:47Z"
    notBefore: "2026-12-31T23:13:47Z"
    renewalTime: "2027-03-01T23:13:47Z"
    revision: 1
- apiVersion: v1
  data:
    acm.arn: YXJuOmF3czphY206ZXUtd2VzdC0xOjExMTEyMjIyMzMzMzpjZXJ0aWZpY2F0ZS81ZjMyMjllMy1mZDY2LTQyOWEtYTg2Yy1lMDMzNzJhYWFlYTI=
    ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJqekNDQVRhZ0F3SUJBZ0lVSTAyYURnd25YN0Rob0MxcDF1cUVBMjZYMlpzd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS1JYaGhiWEJzWlNCRFFUQWVGdzB5TmpFeU16RXlNekV6TkRWYUZ3MHlOekF6TXpFeQpNekV6TkRWYU1CVXhFekFSQmdOVkJBTVRDa1Y0WVcxd2JHVWdRMEV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFSOGVZdXJKNkx3VHVWQVh1UmFPTHRMMFo1Tkp0L2FjeDFWc3JCZDgvdGVyMWFmTEZRbzFlNUkKYzB6aHR6dUxaUHgvemRjUGNiTEpyUFlWcFh0UFpQNmhvMlF3WWpBT0JnTlZIUThCQWY4RUJBTUNBcVF3RHdZRApWUjBUQVFIL0JBVXdBd0VCL3pBZEJnTlZIUTRFRmdRVWFXU0ZXT3FkMUcrT3Y0NjdRNXI3YXc0WFpuMHdJQVlEClZSMFJCQmt3RjRJVlkyRXVhVzF3YjNKMExtVjRZVzF3YkdVdVkyOXRNQW9HQ0NxR1NNNDlCQU1DQTBjQU1FUUMKSURHalRqSUNZT1BUcWNTaXNiQmNrOWlXbW9WRnVVbFRJR1pBdE1FMXduOG1BaUJxQ2ZVQ250SDU4WFJOQzZvWQptU29sUE1ZWXY1WmwwN0NMdDdVN1ZjUDJxdz09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJlVENDQVNDZ0F3SUJBZ0lVQnFxaW9HNEpDUkR5NXRRTFFQNWczR0wwMEx3d0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS1JYaGhiWEJzWlNCRFFUQWVGdzB5TmpFeU16RXlNekV6TkRaYUZ3MHlOekF6TXpFeQpNekV6TkRaYU1BQXdXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBUUV0eGd3cUk5ZjV1aFQySEN0Clljd2Y2dUJMcHZLYVJuTmdJYnlpQ1Q3RDZZNllNdUFOK1hjTC92K3d1NG5HMi9meHNMSWYvY09JdUhwL09PUisKSEs5cW8yTXdZVEFPQmdOVkhROEJBZjhFQkFNQ0JhQXdEQVlEVlIwVEFRSC9CQUl3QURBZkJnTlZIU01FR0RBVwpnQlJwWklWWTZwM1ViNDYvanJ0RG12dHJEaGRtZlRBZ0JnTlZIUkVCQWY4RUZqQVVnaEpwYlhCdmNuUXVaWGhoCmJYQnNaUzVqYjIwd0NnWUlLb1pJemowRUF3SURSd0F3UkFJZ2JEUkNCcVg2VTFRNndCdy81T2pEWjAyTGI1S1MKVm9ZNkUvY2ZDUUkvOE9jQ0lCK3NDMlBIMitLVm51RDl1M3l2UVl0THlaMml4REllS1pHRFNwY3lPZE1yCi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  kind: Secret
  metadata:
    annotations:
      awsacm.cert-manager.io/certificate-arn: arn:aws:acm:eu-west-1:111122223333:certificate/5f3229e3-fd66-429a-a86c-e03372aaaea2
      awsacm.cert-manager.io/certificate-arns: '{"europe":"arn:aws:acm:eu-west-1:111122223333:certificate/5f3229e3-fd66-429a-a86c-e03372aaaea2","import":"arn:aws:acm:us-east-1:111122223333:certificate/429d4811-8cc7-4721-aac8-6a649d95390b"}'
      cert-manager.io/alt-names: import.example.com
      cert-manager.io/certificate-name: app
      cert-manager.io/common-name: ""
      cert-manager.io/ip-sans: ""
      cert-manager.io/issuer-group: ""
      cert-manager.io/issuer-kind: ""
      cert-manager.io/issuer-name: ca
      cert-manager.io/uri-sans: ""
    creationTimestamp: "2026-12-31T23:13:46Z"
    labels:
      controller.cert-manager.io/fao: "true"
    name: app
    namespace: import
    resourceVersion: "659"
    uid: 7b134a86-d432-4253-bb60-70339734a00c
  type: kubernetes.io/tls
- apiVersion: v1
  data:
    ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJqekNDQVRhZ0F3SUJBZ0lVSTAyYURnd25YN0Rob0MxcDF1cUVBMjZYMlpzd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS1JYaGhiWEJzWlNCRFFUQWVGdzB5TmpFeU16RXlNekV6TkRWYUZ3MHlOekF6TXpFeQpNekV6TkRWYU1CVXhFekFSQmdOVkJBTVRDa1Y0WVcxd2JHVWdRMEV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFSOGVZdXJKNkx3VHVWQVh1UmFPTHRMMFo1Tkp0L2FjeDFWc3JCZDgvdGVyMWFmTEZRbzFlNUkKYzB6aHR6dUxaUHgvemRjUGNiTEpyUFlWcFh0UFpQNmhvMlF3WWpBT0JnTlZIUThCQWY4RUJBTUNBcVF3RHdZRApWUjBUQVFIL0JBVXdBd0VCL3pBZEJnTlZIUTRFRmdRVWFXU0ZXT3FkMUcrT3Y0NjdRNXI3YXc0WFpuMHdJQVlEClZSMFJCQmt3RjRJVlkyRXVhVzF3YjNKMExtVjRZVzF3YkdVdVkyOXRNQW9HQ0NxR1NNNDlCQU1DQTBjQU1FUUMKSURHalRqSUNZT1BUcWNTaXNiQmNrOWlXbW9WRnVVbFRJR1pBdE1FMXduOG1BaUJxQ2ZVQ250SDU4WFJOQzZvWQptU29sUE1ZWXY1WmwwN0NMdDdVN1ZjUDJxdz09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJqekNDQVRhZ0F3SUJBZ0lVSTAyYURnd25YN0Rob0MxcDF1cUVBMjZYMlpzd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS1JYaGhiWEJzWlNCRFFUQWVGdzB5TmpFeU16RXlNekV6TkRWYUZ3MHlOekF6TXpFeQpNekV6TkRWYU1CVXhFekFSQmdOVkJBTVRDa1Y0WVcxd2JHVWdRMEV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFSOGVZdXJKNkx3VHVWQVh1UmFPTHRMMFo1Tkp0L2FjeDFWc3JCZDgvdGVyMWFmTEZRbzFlNUkKYzB6aHR6dUxaUHgvemRjUGNiTEpyUFlWcFh0UFpQNmhvMlF3WWpBT0JnTlZIUThCQWY4RUJBTUNBcVF3RHdZRApWUjBUQVFIL0JBVXdBd0VCL3pBZEJnTlZIUTRFRmdRVWFXU0ZXT3FkMUcrT3Y0NjdRNXI3YXc0WFpuMHdJQVlEClZSMFJCQmt3RjRJVlkyRXVhVzF3YjNKMExtVjRZVzF3YkdVdVkyOXRNQW9HQ0NxR1NNNDlCQU1DQTBjQU1FUUMKSURHalRqSUNZT1BUcWNTaXNiQmNrOWlXbW9WRnVVbFRJR1pBdE1FMXduOG1BaUJxQ2ZVQ250SDU4WFJOQzZvWQptU29sUE1ZWXY1WmwwN0NMdDdVN1ZjUDJxdz09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  kind: Secret
  metadata:
    annotations:
      cert-manager.io/alt-names: ca.import.example.com
      cert-manager.io/certificate-name: ca
      cert-manager.io/common-name: Example CA
      cert-manager.io/ip-sans: ""
      cert-manager.io/issuer-group: ""
      cert-manager.io/issuer-kind: ""
      cert-manager.io/issuer-name: self-signed
      cert-manager.io/uri-sans: ""
    creationTimestamp: "2026-12-31T23:13:45Z"
    labels:
      controller.cert-manager.io/fao: "true"
    name: ca
    namespace: import
    resourceVersion: "568"
    uid: be769eb9-b1ef-43ab-ba0d-9fb97aa57eb2
  type: kubernetes.io/tls
- apiVersion: v1
  data:
    acm.arn: YXJuOmF3czphY206dXMtZWFzdC0xOjExMTEyMjIyMzMzMzpjZXJ0aWZpY2F0ZS81Njk0ODY4Ni1lNTkyLTRmZmEtOWNkMy05N2NmZjdmMWY5NjA=
    ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJqekNDQVRhZ0F3SUJBZ0lVSTAyYURnd25YN0Rob0MxcDF1cUVBMjZYMlpzd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS1JYaGhiWEJzWlNCRFFUQWVGdzB5TmpFeU16RXlNekV6TkRWYUZ3MHlOekF6TXpFeQpNekV6TkRWYU1CVXhFekFSQmdOVkJBTVRDa1Y0WVcxd2JHVWdRMEV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFSOGVZdXJKNkx3VHVWQVh1UmFPTHRMMFo1Tkp0L2FjeDFWc3JCZDgvdGVyMWFmTEZRbzFlNUkKYzB6aHR6dUxaUHgvemRjUGNiTEpyUFlWcFh0UFpQNmhvMlF3WWpBT0JnTlZIUThCQWY4RUJBTUNBcVF3RHdZRApWUjBUQVFIL0JBVXdBd0VCL3pBZEJnTlZIUTRFRmdRVWFXU0ZXT3FkMUcrT3Y0NjdRNXI3YXc0WFpuMHdJQVlEClZSMFJCQmt3RjRJVlkyRXVhVzF3YjNKMExtVjRZVzF3YkdVdVkyOXRNQW9HQ0NxR1NNNDlCQU1DQTBjQU1FUUMKSURHalRqSUNZT1BUcWNTaXNiQmNrOWlXbW9WRnVVbFRJR1pBdE1FMXduOG1BaUJxQ2ZVQ250SDU4WFJOQzZvWQptU29sUE1ZWXY1WmwwN0NMdDdVN1ZjUDJxdz09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJmRENDQVNPZ0F3SUJBZ0lVTDBOcEF5bjZ3aHNjdDNFRFIwby9vbk9Sa1d3d0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS1JYaGhiWEJzWlNCRFFUQWVGdzB5TmpFeU16RXlNekV6TkRkYUZ3MHlOekF6TXpFeQpNekV6TkRkYU1BQXdXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBUjhPL21wSXorQXpYdzBocFJzClRBVWpmOERrTG91clh2MStrUHYrOC8rMG4zdk02Mm0wVFVQMWRWQllVMUg0ZEdrb3V6WVlOcTJhOXNDZ2dBUzMKK1prSm8yWXdaREFPQmdOVkhROEJBZjhFQkFNQ0JhQXdEQVlEVlIwVEFRSC9CQUl3QURBZkJnTlZIU01FR0RBVwpnQlJwWklWWTZwM1ViNDYvanJ0RG12dHJEaGRtZlRBakJnTlZIUkVCQWY4RUdUQVhnaFZrWld4bFoyRjBaV1F1ClpYaGhiWEJzWlM1amIyMHdDZ1lJS29aSXpqMEVBd0lEUndBd1JBSWdGb0pWbXFiMFphKzFoNCt4WEl6THlnd0oKc0ZIdStaNFlOZFptNFp5Nzh1a0NJR2w5bCtMWmtkR3JWRGFwOFlPRDhnK1Vsa0hCU3lhamk2TG5zcUw4WXAvTwotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
  kind: Secret
  metadata:
    annotations:
      awsacm.cert-manager.io/certificate-arn: arn:aws:acm:us-east-1:111122223333:certificate/56948686-e592-4ffa-9cd3-97cff7f1f960
      cert-manager.io/alt-names: delegated.example.com
      cert-manager.io/certificate-name: delegated
      cert-manager.io/common-name: ""
      cert-manager.io/ip-sans: ""
      cert-manager.io/issuer-group: awsacm.cert-manager.io
      cert-manager.io/issuer-kind: AWSACMIssuer
      cert-manager.io/issuer-name: delegating
      cert-manager.io/uri-sans: ""
    creationTimestamp: "2026-12-31T23:13:47Z"
    labels:
      controller.cert-manager.io/fao: "true"
    name: delegated
    namespace: import
    resourceVersion: "693"
    uid: 4e499c05-e529-412f-b89b-2e5e4ddf0dde
  type: kubernetes.io/tls
tagsByARN:
  arn:aws:acm:eu-west-1:111122223333:certificate/5f3229e3-fd66-429a-a86c-e03372aaaea2:
    awsacm.cert-manager.io/claim.00c52cbdee1a53db: 9c352719-f31e-4752-8f76-06d414c59be0/2026-12-31
    awsacm.cert-manager.io/deletion: Delete/24h0m0s
    awsacm.cert-manager.io/issuer: AWSACMIssuer/europe
    awsacm.cert-manager.io/owner: sandbox/import/app
  arn:aws:acm:us-east-1:111122223333:certificate/429d4811-8cc7-4721-aac8-6a649d95390b:
    awsacm.cert-manager.io/claim.00c52cbdee1a53db: 9c352719-f31e-4752-8f76-06d414c59be0/2026-12-31
    awsacm.cert-manager.io/deletion: Delete/24h0m0s
    awsacm.cert-manager.io/issuer: AWSACMClusterIssuer/import
    awsacm.cert-manager.io/owner: sandbox/import/app
  arn:aws:acm:us-east-1:111122223333:certificate/56948686-e592-4ffa-9cd3-97cff7f1f960:
    awsacm.cert-manager.io/claim.00c52cbdee1a53db: 9c352719-f31e-4752-8f76-06d414c59be0/2026-12-31
    awsacm.cert-manager.io/deletion: Delete/24h0m0s
    awsacm.cert-manager.io/issuer: AWSACMIssuer/delegating
    awsacm.cert-manager.io/owner: sandbox/import/delegated
