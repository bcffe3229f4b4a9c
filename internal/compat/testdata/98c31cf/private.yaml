# Captured from commit 98c31cf by "make test-upgrade UPGRADE_FLAGS=-capture". Do not edit.
capturedAt: "2026-12-31T23:16:35Z"
clusterUID: 8916e9dc-daa6-4616-a70c-0476c1cb57ac
namespaceUID: bb525bce-7f76-4416-af6e-50fc1fc7cc31
objects:
- apiVersion: awsacm.cert-manager.io/v1alpha1
  kind: AWSACMClusterIssuer
  metadata:
    creationTimestamp: "2026-12-31T23:13:43Z"
    generation: 1
    name: private
    resourceVersion: "503"
    uid: 8cefa746-762b-4e96-aee9-553987c4fbc0
  spec:
    deletion:
      delay: 24h
      policy: Delete
    limits:
      billedNamesPerDay: 50
      namespacePercent: 80
      newCertificatesPerDay: 500
      settleTime: 10m
    privateCA:
      arn: arn:aws:acm-pca:us-east-1:111122223333:certificate-authority/f820038b-a336-4126-9de9-4985b26fb403
      keyExport: Enabled
    region: us-east-1
  status:
    account: "111122223333"
    conditions:
    - lastTransitionTime: "2026-12-31T23:13:43Z"
      message: AWS accepts the credentials as arn:aws:iam::111122223333:user/sandbox,
        in account 111122223333.
      observedGeneration: 1
      reason: Checked
      status: "True"
      type: Ready
    spend:
      months:
      - estimatedCents: 75
        month: 2026-12
        namespace: private
      recentBills:
      - id: 3c0c62eef6b8
        secret: 16e8e4c033b8
        time: "2026-12-31T23:13:44Z"
      yearlyCertificates: 0
    usage:
    - billedNames: 1
      certificates: 1
      namespace: private
      time: "2026-12-31T23:13:43Z"
- apiVersion: awsacm.cert-manager.io/v1alpha1
  kind: AWSACMIssuer
  metadata:
    creationTimestamp: "2026-12-31T23:13:43Z"
    generation: 1
    name: no-export
    namespace: private
    resourceVersion: "478"
    uid: 17b599eb-7e2a-43fb-8ca0-9f2ffa393220
  spec:
    auth:
      secretRef:
        name: aws
    deletion:
      delay: 24h
      policy: Delete
    limits:
      billedNamesPerDay: 50
      namespacePercent: 80
      newCertificatesPerDay: 500
      settleTime: 10m
    privateCA:
      arn: arn:aws:acm-pca:us-east-1:111122223333:certificate-authority/f820038b-a336-4126-9de9-4985b26fb403
      keyExport: Disabled
    region: us-east-1
  status:
    account: "111122223333"
    conditions:
    - lastTransitionTime: "2026-12-31T23:13:43Z"
      message: AWS accepts the credentials as arn:aws:iam::111122223333:user/sandbox,
        in account 111122223333.
      observedGeneration: 1
      reason: Checked
      status: "True"
      type: Ready
    spend:
      yearlyCertificates: 0
    usage:
    - certificates: 1
      namespace: private
      time: "2026-12-31T23:13:43Z"
- apiVersion: awsacm.cert-manager.io/v1alpha1
  kind: AWSACMCertificate
  metadata:
    creationTimestamp: "2026-12-31T23:13:43Z"
    generation: 1
    name: app-6c411cb1c0
    namespace: private
    ownerReferences:
    - apiVersion: cert-manager.io/v1
      controller: true
      kind: Certificate
      name: app
      uid: e6116b0a-0960-4b23-9f68-c002fe5dde7a
    resourceVersion: "512"
    uid: cde14660-2ddf-4661-b3e8-ee167056af29
  spec:
    issuerRef:
      kind: AWSACMClusterIssuer
      name: private
    region: us-east-1
    request:
      caARN: arn:aws:acm-pca:us-east-1:111122223333:certificate-authority/f820038b-a336-4126-9de9-4985b26fb403
      dnsNames:
      - app.internal.example.com
      keyAlgorithm: EC_prime256v1
      keyExport: Enabled
    secretName: app
  status:
    arn: arn:aws:acm:us-east-1:111122223333:certificate/f8ab212a-2483-4e59-9f13-8cbf1359712b
    chain: |
      -----BEGIN CERTIFICATE-----
      MIICBDCCAaqgAwIBAgIQCVpTIQ6SiEqzAa7lCTRgYzAKBggqhkjOPQQDAjBcMRYw
      FAYDVQQKEw1BV1Mgc2ltdWxhdG9yMUIwQAYDVQQDEzlTaW11bGF0ZWQgUHJpdmF0
      ZSBDQSBmODIwMDM4Yi1hMzM2LTQxMjYtOWRlOS00OTg1YjI2ZmI0MDMwHhcNMjYx
      MjMxMDAwMDAwWhcNMjgwMTI5MjM1OTU5WjAjMSEwHwYDVQQDExhhcHAuaW50ZXJu
      YWwuZXhhbXBsZS5jb20wWTATBgcqhkjOPQIBBggqhkjOPQMBBwNCAAQHHiI7s5AR
      xPN26q7BzbJ8SxCWjWfWaFQXM+dVlxEYxL1AzD5AK0rYAZ2rFM95Iz8pkRmNiY8R
      ajvgWcX/fWJzo4GGMIGDMA4GA1UdDwEB/wQEAwIHgDAdBgNVHSUEFjAUBggrBgEF
      BQcDAQYIKwYBBQUHAwIwDAYDVR0TAQH/BAIwADAfBgNVHSMEGDAWgBR5+J1lvv05
      Sqsw0qvp6uXaIH++MDAjBgNVHREEHDAaghhhcHAuaW50ZXJuYWwuZXhhbXBsZS5j
      b20wCgYIKoZIzj0EAwIDSAAwRQIgJTpcIpIhjQLAi3jJBlQaYszosyLDuE5eKs2U
      S/xPuhACIQCVklAJO2UlzfTjslxeLaWZrO8Q4n7LatZEB01AEWKN7g==
      -----END CERTIFICATE-----
      -----BEGIN CERTIFICATE-----
      MIIB9zCCAZ6gAwIBAgIQDd7zOALXw7lz+gelniywZTAKBggqhkjOPQQDAjBcMRYw
      FAYDVQQKEw1BV1Mgc2ltdWxhdG9yMUIwQAYDVQQDEzlTaW11bGF0ZWQgUHJpdmF0
      ZSBDQSBmODIwMDM4Yi1hMzM2LTQxMjYtOWRlOS00OTg1YjI2ZmI0MDMwHhcNMTcw
      MTAyMjMxMzM5WhcNMzYxMjI4MjMxMzM5WjBcMRYwFAYDVQQKEw1BV1Mgc2ltdWxh
      dG9yMUIwQAYDVQQDEzlTaW11bGF0ZWQgUHJpdmF0ZSBDQSBmODIwMDM4Yi1hMzM2
      LTQxMjYtOWRlOS00OTg1YjI2ZmI0MDMwWTATBgcqhkjOPQIBBggqhkjOPQMBBwNC
      AARyWi9tNmEh6Ff28eO/WFls6fYNX+j2kYIZFokAfCdtwqexqBtG03VvdoqaHhf+
      8+vgcMxBfUU7T9f+vJOHX2Yzo0IwQDAOBgNVHQ8BAf8EBAMCAYYwDwYDVR0TAQH/
      BAUwAwEB/zAdBgNVHQ4EFgQUefidZb79OUqrMNKr6erl2iB/vjAwCgYIKoZIzj0E
      AwIDRwAwRAIgMotqwAbbai2+ThOxCuH+wiQlS2XXvYaVeiLyLj5UTfkCIF5Y+dk+
      hAqEZ0ciWVnH+KJjrcVXEpBuh+dI5qQBCuC5
      -----END CERTIFICATE-----
    conditions:
    - lastTransitionTime: "2026-12-31T23:13:44Z"
      message: arn:aws:acm:us-east-1:111122223333:certificate/f8ab212a-2483-4e59-9f13-8cbf1359712b
        is valid until 2028-01-29T23:59:59Z.
      observedGeneration: 1
      reason: Issued
      status: "True"
      type: Ready
    dnsNames:
    - app.internal.example.com
    notAfter: "2028-01-29T23:59:59Z"
    observedGeneration: 1
    serial: 09:5a:53:21:0e:92:88:4a:b3:01:ae:e5:09:34:60:63
    startedAt: "2026-12-31T23:13:43Z"
    state: Issued
    tagsDigest: cc641263b7d094b3
- apiVersion: awsacm.cert-manager.io/v1alpha1
  kind: AWSACMCertificate
  metadata:
    creationTimestamp: "2026-12-31T23:13:43Z"
    generation: 1
    name: no-export-4da2bcec1d
    namespace: private
    ownerReferences:
    - apiVersion: cert-manager.io/v1
      controller: true
      kind: Certificate
      name: no-export
      uid: 8a986b26-298d-45e5-af9a-dc03001b1f87
    resourceVersion: "516"
    uid: 707f9b3e-4073-4187-b7ae-3bbf9459f1cd
  spec:
    issuerRef:
      kind: AWSACMIssuer
      name: no-export
    region: us-east-1
    request:
      caARN: arn:aws:acm-pca:us-east-1:111122223333:certificate-authority/f820038b-a336-4126-9de9-4985b26fb403
      dnsNames:
      - other.internal.example.com
      keyAlgorithm: EC_secp384r1
      keyExport: Disabled
    secretName: no-export
  status:
    arn: arn:aws:acm:us-east-1:111122223333:certificate/c66b8902-5e37-402a-ab78-ced1ad7217e9
    chain: |
      -----BEGIN CERTIFICATE-----
      MIICJDCCAcugAwIBAgIQAi+xjNK4nv5rQsiYdt0kqTAKBggqhkjOPQQDAjBcMRYw
      FAYDVQQKEw1BV1Mgc2ltdWxhdG9yMUIwQAYDVQQDEzlTaW11bGF0ZWQgUHJpdmF0
      ZSBDQSBmODIwMDM4Yi1hMzM2LTQxMjYtOWRlOS00OTg1YjI2ZmI0MDMwHhcNMjYx
      MjMxMDAwMDAwWhcNMjgwMTI5MjM1OTU5WjAlMSMwIQYDVQQDExpvdGhlci5pbnRl
      cm5hbC5leGFtcGxlLmNvbTB2MBAGByqGSM49AgEGBSuBBAAiA2IABPwGI9yEnJ3d
      y2sOrvk9Rphyi3kJUn7NsPPb1M76hwsm9C7OzQ3qPmxNssbf8TEjWltbZgKFmvbc
      N5jM2cEE65y0NOE1xfMHuEDPI7qpKafAQV9FMnRzBsDQjR0j4Bn95KOBiDCBhTAO
      BgNVHQ8BAf8EBAMCB4AwHQYDVR0lBBYwFAYIKwYBBQUHAwEGCCsGAQUFBwMCMAwG
      A1UdEwEB/wQCMAAwHwYDVR0jBBgwFoAUefidZb79OUqrMNKr6erl2iB/vjAwJQYD
      VR0RBB4wHIIab3RoZXIuaW50ZXJuYWwuZXhhbXBsZS5jb20wCgYIKoZIzj0EAwID
      RwAwRAIgE6BcrIzhPEeOHte7x3xnEPzudYp3ZNvPEPofKbaX28ICIGIc96HAjty/
      ZCJ21fu1/cOMoIqGFA8OoMRrKj+WXrws
      -----END CERTIFICATE-----
      -----BEGIN CERTIFICATE-----
      MIIB9zCCAZ6gAwIBAgIQDd7zOALXw7lz+gelniywZTAKBggqhkjOPQQDAjBcMRYw
      FAYDVQQKEw1BV1Mgc2ltdWxhdG9yMUIwQAYDVQQDEzlTaW11bGF0ZWQgUHJpdmF0
      ZSBDQSBmODIwMDM4Yi1hMzM2LTQxMjYtOWRlOS00OTg1YjI2ZmI0MDMwHhcNMTcw
      MTAyMjMxMzM5WhcNMzYxMjI4MjMxMzM5WjBcMRYwFAYDVQQKEw1BV1Mgc2ltdWxh
      dG9yMUIwQAYDVQQDEzlTaW11bGF0ZWQgUHJpdmF0ZSBDQSBmODIwMDM4Yi1hMzM2
      LTQxMjYtOWRlOS00OTg1YjI2ZmI0MDMwWTATBgcqhkjOPQIBBggqhkjOPQMBBwNC
      AARyWi9tNmEh6Ff28eO/WFls6fYNX+j2kYIZFokAfCdtwqexqBtG03VvdoqaHhf+
      8+vgcMxBfUU7T9f+vJOHX2Yzo0IwQDAOBgNVHQ8BAf8EBAMCAYYwDwYDVR0TAQH/
      BAUwAwEB/zAdBgNVHQ4EFgQUefidZb79OUqrMNKr6erl2iB/vjAwCgYIKoZIzj0E
      AwIDRwAwRAIgMotqwAbbai2+ThOxCuH+wiQlS2XXvYaVeiLyLj5UTfkCIF5Y+dk+
      hAqEZ0ciWVnH+KJjrcVXEpBuh+dI5qQBCuC5
      -----END CERTIFICATE-----
    conditions:
    - lastTransitionTime: "2026-12-31T23:13:44Z"
      message: arn:aws:acm:us-east-1:111122223333:certificate/c66b8902-5e37-402a-ab78-ced1ad7217e9
        is valid until 2028-01-29T23:59:59Z.
      observedGeneration: 1
      reason: Issued
      status: "True"
      type: Ready
    dnsNames:
    - other.internal.example.com
    notAfter: "2028-01-29T23:59:59Z"
    observedGeneration: 1
    serial: 02:2f:b1:8c:d2:b8:9e:fe:6b:42:c8:98:76:dd:24:a9
    startedAt: "2026-12-31T23:13:43Z"
    state: Issued
    tagsDigest: 36c818baae4752dd
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata:
    creationTimestamp: "2026-12-31T23:13:43Z"
    generation: 1
    name: app
    namespace: private
    resourceVersion: "655"
    uid: e6116b0a-0960-4b23-9f68-c002fe5dde7a
  spec:
    dnsNames:
    - app.internal.example.com
    issuerRef:
      group: awsacm.cert-manager.io
      kind: AWSACMClusterIssuer
      name: private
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
    notAfter: "2028-01-29T23:59:59Z"
    notBefore: "2026-12-31T00:00:00Z"
    renewalTime: "2027-09-20T07:59:59Z"
    revision: 1
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata:
    creationTimestamp: "2026-12-31T23:13:43Z"
    generation: 1
    name: no-export
    namespace: private
    resourceVersion: "584"
    uid: 8a986b26-298d-45e5-af9a-dc03001b1f87
  spec:
    dnsNames:
    - other.internal.example.com
    issuerRef:
      group: awsacm.cert-manager.io
      kind: AWSACMIssuer
      name: no-export
    privateKey:
      algorithm: ECDSA
      size: 384
    secretName: no-export
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T23:13:45Z"
      message: Certificate is up to date and has not expired
      observedGeneration: 1
      reason: Ready
      status: "True"
      type: Ready
    notAfter: "2028-01-29T23:59:59Z"
    notBefore: "2026-12-31T23:13:45Z"
    renewalTime: "2027-09-20T15:44:34Z"
    revision: 1
- apiVersion: v1
  data:
    acm.arn: YXJuOmF3czphY206dXMtZWFzdC0xOjExMTEyMjIyMzMzMzpjZXJ0aWZpY2F0ZS9mOGFiMjEyYS0yNDgzLTRlNTktOWYxMy04Y2JmMTM1OTcxMmI=
    ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUI5ekNDQVo2Z0F3SUJBZ0lRRGQ3ek9BTFh3N2x6K2dlbG5peXdaVEFLQmdncWhrak9QUVFEQWpCY01SWXcKRkFZRFZRUUtFdzFCVjFNZ2MybHRkV3hoZEc5eU1VSXdRQVlEVlFRREV6bFRhVzExYkdGMFpXUWdVSEpwZG1GMApaU0JEUVNCbU9ESXdNRE00WWkxaE16TTJMVFF4TWpZdE9XUmxPUzAwT1RnMVlqSTJabUkwTURNd0hoY05NVGN3Ck1UQXlNak14TXpNNVdoY05Nell4TWpJNE1qTXhNek01V2pCY01SWXdGQVlEVlFRS0V3MUJWMU1nYzJsdGRXeGgKZEc5eU1VSXdRQVlEVlFRREV6bFRhVzExYkdGMFpXUWdVSEpwZG1GMFpTQkRRU0JtT0RJd01ETTRZaTFoTXpNMgpMVFF4TWpZdE9XUmxPUzAwT1RnMVlqSTJabUkwTURNd1dUQVRCZ2NxaGtqT1BRSUJCZ2dxaGtqT1BRTUJCd05DCkFBUnlXaTl0Tm1FaDZGZjI4ZU8vV0ZsczZmWU5YK2oya1lJWkZva0FmQ2R0d3FleHFCdEcwM1Z2ZG9xYUhoZisKOCt2Z2NNeEJmVVU3VDlmK3ZKT0hYMll6bzBJd1FEQU9CZ05WSFE4QkFmOEVCQU1DQVlZd0R3WURWUjBUQVFILwpCQVV3QXdFQi96QWRCZ05WSFE0RUZnUVVlZmlkWmI3OU9VcXJNTktyNmVybDJpQi92akF3Q2dZSUtvWkl6ajBFCkF3SURSd0F3UkFJZ01vdHF3QWJiYWkyK1RoT3hDdUgrd2lRbFMyWFh2WWFWZWlMeUxqNVVUZmtDSUY1WStkaysKaEFxRVowY2lXVm5IK0tKanJjVlhFcEJ1aCtkSTVxUUJDdUM1Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUNCRENDQWFxZ0F3SUJBZ0lRQ1ZwVElRNlNpRXF6QWE3bENUUmdZekFLQmdncWhrak9QUVFEQWpCY01SWXcKRkFZRFZRUUtFdzFCVjFNZ2MybHRkV3hoZEc5eU1VSXdRQVlEVlFRREV6bFRhVzExYkdGMFpXUWdVSEpwZG1GMApaU0JEUVNCbU9ESXdNRE00WWkxaE16TTJMVFF4TWpZdE9XUmxPUzAwT1RnMVlqSTJabUkwTURNd0hoY05Nall4Ck1qTXhNREF3TURBd1doY05Namd3TVRJNU1qTTFPVFU1V2pBak1TRXdId1lEVlFRREV4aGhjSEF1YVc1MFpYSnUKWVd3dVpYaGhiWEJzWlM1amIyMHdXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBUUhIaUk3czVBUgp4UE4yNnE3QnpiSjhTeENXaldmV2FGUVhNK2RWbHhFWXhMMUF6RDVBSzByWUFaMnJGTTk1SXo4cGtSbU5pWThSCmFqdmdXY1gvZldKem80R0dNSUdETUE0R0ExVWREd0VCL3dRRUF3SUhnREFkQmdOVkhTVUVGakFVQmdnckJnRUYKQlFjREFRWUlLd1lCQlFVSEF3SXdEQVlEVlIwVEFRSC9CQUl3QURBZkJnTlZIU01FR0RBV2dCUjUrSjFsdnYwNQpTcXN3MHF2cDZ1WGFJSCsrTURBakJnTlZIUkVFSERBYWdoaGhjSEF1YVc1MFpYSnVZV3d1WlhoaGJYQnNaUzVqCmIyMHdDZ1lJS29aSXpqMEVBd0lEU0FBd1JRSWdKVHBjSXBJaGpRTEFpM2pKQmxRYVlzem9zeUxEdUU1ZUtzMlUKUy94UHVoQUNJUUNWa2xBSk8yVWx6ZlRqc2x4ZUxhV1pyTzhRNG43TGF0WkVCMDFBRVdLTjdnPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
  kind: Secret
  metadata:
    annotations:
      awsacm.cert-manager.io/certificate-arn: arn:aws:acm:us-east-1:111122223333:certificate/f8ab212a-2483-4e59-9f13-8cbf1359712b
      cert-manager.io/alt-names: app.internal.example.com
      cert-manager.io/certificate-name: app
      cert-manager.io/common-name: app.internal.example.com
      cert-manager.io/ip-sans: ""
      cert-manager.io/issuer-group: awsacm.cert-manager.io
      cert-manager.io/issuer-kind: AWSACMClusterIssuer
      cert-manager.io/issuer-name: private
      cert-manager.io/uri-sans: ""
    creationTimestamp: "2026-12-31T23:13:46Z"
    labels:
      controller.cert-manager.io/fao: "true"
    name: app
    namespace: private
    resourceVersion: "621"
    uid: 16f3d58f-e162-49b7-a377-38195aca3603
  type: kubernetes.io/tls
- apiVersion: v1
  data:
    acm.arn: YXJuOmF3czphY206dXMtZWFzdC0xOjExMTEyMjIyMzMzMzpjZXJ0aWZpY2F0ZS9jNjZiODkwMi01ZTM3LTQwMmEtYWI3OC1jZWQxYWQ3MjE3ZTk=
    tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUI2VENDQVkrZ0F3SUJBZ0lVWWpoVUw0S1AxQVUrNWo3TVRNZEViM25IVGtnd0NnWUlLb1pJemowRUF3SXcKTkRFeU1EQUdBMVVFQXhNcFZXNTBjblZ6ZEdWa0lITjBZVzVrTFdsdUlHWnZjaUJoYmlCQlEwMGdZMlZ5ZEdsbQphV05oZEdVd0hoY05Nall4TWpNeE1qTXhNelExV2hjTk1qZ3dNVEk1TWpNMU9UVTVXakE2TVNNd0lRWURWUVFECkV4cHZkR2hsY2k1cGJuUmxjbTVoYkM1bGVHRnRjR3hsTG1OdmJURVRNQkVHQTFVRUJSTUtOR1JoTW1KalpXTXgKWkRCMk1CQUdCeXFHU000OUFnRUdCU3VCQkFBaUEySUFCRGZ5ZHRBKzUxL2tndlAzeHZjQlVJOHZvWXdpM0liVgpRcmpYaDdYQ1hVWFdDMUF0YXF5VUpCYUpFTnFjeG1zWHg5cjRwZ2pXaWYrQU9yUVprVGRiU2UweWluT1JrVG1JCmdmdllFRnBTM0Z5QVZZa2VSRmpiWW9DOWg3akx2RHVJU0tOY01Gb3dEZ1lEVlIwUEFRSC9CQVFEQWdXZ01CTUcKQTFVZEpRUU1NQW9HQ0NzR0FRVUZCd01CTUF3R0ExVWRFd0VCL3dRQ01BQXdKUVlEVlIwUkJCNHdISUlhYjNSbwpaWEl1YVc1MFpYSnVZV3d1WlhoaGJYQnNaUzVqYjIwd0NnWUlLb1pJemowRUF3SURTQUF3UlFJaEFMYTZaWnJBCnp4YUxqVENpRGd5MzJDczN0MEcyK0RqRVlITWQ1YVJ4Uys4SEFpQS9DUE1ycUEyeHJKcEZ0Q0VqSU5VOWlxTmEKQytORSt0TzJicUF2aU5sZVl3PT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
  kind: Secret
  metadata:
    annotations:
      awsacm.cert-manager.io/certificate-arn: arn:aws:acm:us-east-1:111122223333:certificate/c66b8902-5e37-402a-ab78-ced1ad7217e9
      awsacm.cert-manager.io/stand-in: "true"
      cert-manager.io/alt-names: other.internal.example.com
      cert-manager.io/certificate-name: no-export
      cert-manager.io/common-name: other.internal.example.com
      cert-manager.io/ip-sans: ""
      cert-manager.io/issuer-group: awsacm.cert-manager.io
      cert-manager.io/issuer-kind: AWSACMIssuer
      cert-manager.io/issuer-name: no-export
      cert-manager.io/subject-serialnumber: 4da2bcec1d
      cert-manager.io/uri-sans: ""
    creationTimestamp: "2026-12-31T23:13:45Z"
    labels:
      controller.cert-manager.io/fao: "true"
    name: no-export
    namespace: private
    resourceVersion: "557"
    uid: 38062fe4-ea1d-4c68-a659-4eb45cdca958
  type: kubernetes.io/tls
tagsByARN:
  arn:aws:acm:us-east-1:111122223333:certificate/c66b8902-5e37-402a-ab78-ced1ad7217e9:
    awsacm.cert-manager.io/claim.00c52cbdee1a53db: bb525bce-7f76-4416-af6e-50fc1fc7cc31/2026-12-31
    awsacm.cert-manager.io/deletion: Delete/24h0m0s
    awsacm.cert-manager.io/issuer: AWSACMIssuer/no-export
    awsacm.cert-manager.io/owner: sandbox/private/no-export
  arn:aws:acm:us-east-1:111122223333:certificate/f8ab212a-2483-4e59-9f13-8cbf1359712b:
    awsacm.cert-manager.io/claim.00c52cbdee1a53db: bb525bce-7f76-4416-af6e-50fc1fc7cc31/2026-12-31
    awsacm.cert-manager.io/deletion: Delete/24h0m0s
    awsacm.cert-manager.io/issuer: AWSACMClusterIssuer/private
    awsacm.cert-manager.io/owner: sandbox/private/app
