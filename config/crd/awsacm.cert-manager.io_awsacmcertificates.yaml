---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.21.0
  name: awsacmcertificates.awsacm.cert-manager.io
spec:
  group: awsacm.cert-manager.io
  names:
    categories:
    - cert-manager
    kind: AWSACMCertificate
    listKind: AWSACMCertificateList
    plural: awsacmcertificates
    shortNames:
    - acmcert
    - acmcerts
    singular: awsacmcertificate
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].reason
      name: Reason
      type: string
    - jsonPath: .status.state
      name: State
      type: string
    - jsonPath: .status.dnsNames
      name: Names
      type: string
    - jsonPath: .status.notAfter
      name: Expires
      type: string
    - jsonPath: .status.arn
      name: ARN
      priority: 1
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].message
      name: Message
      priority: 1
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: |-
          AWSACMCertificate tracks one certificate in ACM. Only the controller creates it. Deleting it is safe: the controller
          creates it again, and finds the certificate by its tags.
        properties:
          apiVersion:
            description: |-
              APIVersion defines the versioned schema of this representation of an object.
              Servers should convert recognized schemas to the latest internal value, and
              may reject unrecognized values.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#resources
            type: string
          kind:
            description: |-
              Kind is a string value representing the REST resource this object represents.
              Servers may infer this from the endpoint the client submits requests to.
              Cannot be updated.
              In CamelCase.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#types-kinds
            type: string
          metadata:
            type: object
          spec:
            description: Spec says which certificate is wanted. Every field except
              renewSerial is immutable.
            properties:
              import:
                description: Import is set when the Secret's key and certificate are
                  copied into ACM.
                type: object
              issuerRef:
                description: IssuerRef is the issuer whose credentials are used for
                  all work on the certificate.
                properties:
                  kind:
                    description: Kind of the issuer.
                    enum:
                    - AWSACMIssuer
                    - AWSACMClusterIssuer
                    maxLength: 19
                    type: string
                  name:
                    description: Name of the issuer.
                    maxLength: 253
                    minLength: 1
                    type: string
                required:
                - kind
                - name
                type: object
                x-kubernetes-validations:
                - message: only renewSerial can change
                  rule: self == oldSelf
              region:
                description: Region is the AWS region that the certificate is in.
                maxLength: 32
                minLength: 1
                type: string
                x-kubernetes-validations:
                - message: only renewSerial can change
                  rule: self == oldSelf
              renewSerial:
                description: RenewSerial asks the controller to renew the certificate,
                  if the certificate still has this serial number.
                maxLength: 191
                type: string
              replaces:
                description: Replaces is set when this certificate replaces an earlier
                  one with the same spec, which could not be used any more.
                properties:
                  arn:
                    description: ARN of the certificate that is replaced.
                    maxLength: 2048
                    type: string
                  directives:
                    description: |-
                      Directives lists hashes of the replace and adopt-arn values that were carried out for earlier certificates, so that none
                      is carried out twice.
                    maxLength: 256
                    type: string
                  refusedSerial:
                    description: RefusedSerial is the serial number of the certificate
                      that ACM refused to reimport under the old ARN.
                    maxLength: 191
                    type: string
                  retiredKey:
                    description: RetiredKey identifies the key that was replaced,
                      which must not be imported again.
                    maxLength: 64
                    type: string
                  sequence:
                    description: |-
                      Sequence counts the replacements so far, including this one. The higher it is, the longer the controller waits before
                      the next replacement.
                    format: int32
                    minimum: 1
                    type: integer
                required:
                - arn
                - sequence
                type: object
                x-kubernetes-validations:
                - message: only renewSerial can change
                  rule: self == oldSelf
              request:
                description: Request is set when ACM makes the key and the certificate.
                properties:
                  caARN:
                    description: CAARN is the ARN of the private CA that signs the
                      certificate. It is empty for a public certificate.
                    maxLength: 256
                    type: string
                  dnsNames:
                    description: |-
                      DNSNames are the certificate's names, in lower case and Punycode. The first name with at most 64 characters becomes the
                      common name.
                    items:
                      maxLength: 253
                      type: string
                    maxItems: 100
                    minItems: 1
                    type: array
                    x-kubernetes-list-type: atomic
                  keyAlgorithm:
                    description: KeyAlgorithm is the type and size of the key that
                      ACM makes.
                    enum:
                    - RSA_2048
                    - EC_prime256v1
                    - EC_secp384r1
                    maxLength: 16
                    type: string
                  keyExport:
                    description: KeyExport says whether the key is exported into the
                      Secret.
                    enum:
                    - Enabled
                    - Disabled
                    maxLength: 8
                    type: string
                required:
                - dnsNames
                - keyAlgorithm
                - keyExport
                type: object
                x-kubernetes-validations:
                - message: only renewSerial can change
                  rule: self == oldSelf
              secretName:
                description: SecretName is the TLS Secret that the certificate belongs
                  to.
                maxLength: 253
                minLength: 1
                type: string
                x-kubernetes-validations:
                - message: only renewSerial can change
                  rule: self == oldSelf
            required:
            - issuerRef
            - region
            - secretName
            type: object
            x-kubernetes-validations:
            - message: set exactly one of request and import
              rule: has(self.request) != has(self.__import__)
            - message: only renewSerial can change
              rule: has(self.request) == has(oldSelf.request) && has(self.replaces)
                == has(oldSelf.replaces)
          status:
            default:
              observedGeneration: -1
            description: Status is what ACM last said about the certificate. It never
              contains a private key.
            properties:
              arn:
                description: ARN of the certificate. Do not attach it to anything
                  until the state is Issued.
                maxLength: 2048
                type: string
              blockedDomains:
                description: BlockedDomains lists each domain that ACM cannot validate
                  until someone acts.
                items:
                  description: BlockedDomain says why ACM cannot validate one domain.
                  properties:
                    domain:
                      description: Domain is a name of the certificate, without a
                        wildcard's star.
                      maxLength: 253
                      type: string
                    message:
                      description: Message gives the cause and the remedy. It is about
                        this domain alone.
                      maxLength: 2048
                      type: string
                    reason:
                      description: Reason is one word.
                      maxLength: 64
                      type: string
                  required:
                  - domain
                  - message
                  - reason
                  type: object
                maxItems: 100
                type: array
                x-kubernetes-list-type: atomic
              blockingDomain:
                description: |-
                  BlockingDomain is the first domain that the conditions' message is about, while validation holds up the certificate or
                  its renewal.
                maxLength: 253
                type: string
              chain:
                description: Chain is the current certificate followed by its issuers,
                  in PEM.
                maxLength: 262144
                type: string
              conditions:
                description: Conditions has Ready. It also has RenewalBlocked while
                  an issued certificate cannot be renewed or reimported.
                items:
                  description: Condition contains details for one aspect of the current
                    state of this API Resource.
                  properties:
                    lastTransitionTime:
                      description: |-
                        lastTransitionTime is the last time the condition transitioned from one status to another.
                        This should be when the underlying condition changed.  If that is not known, then using the time when the API field changed is acceptable.
                      format: date-time
                      type: string
                    message:
                      description: |-
                        message is a human readable message indicating details about the transition.
                        This may be an empty string.
                      maxLength: 32768
                      type: string
                    observedGeneration:
                      description: |-
                        observedGeneration represents the .metadata.generation that the condition was set based upon.
                        For instance, if .metadata.generation is currently 12, but the .status.conditions[x].observedGeneration is 9, the condition is out of date
                        with respect to the current state of the instance.
                      format: int64
                      minimum: 0
                      type: integer
                    reason:
                      description: |-
                        reason contains a programmatic identifier indicating the reason for the condition's last transition.
                        Producers of specific condition types may define expected values and meanings for this field,
                        and whether the values are considered a guaranteed API.
                        The value should be a CamelCase string.
                        This field may not be empty.
                      maxLength: 1024
                      minLength: 1
                      pattern: ^[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?$
                      type: string
                    status:
                      description: status of the condition, one of True, False, Unknown.
                      enum:
                      - "True"
                      - "False"
                      - Unknown
                      type: string
                    type:
                      description: type of condition in CamelCase or in foo.example.com/CamelCase.
                      maxLength: 316
                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])$
                      type: string
                  required:
                  - lastTransitionTime
                  - message
                  - reason
                  - status
                  - type
                  type: object
                maxItems: 8
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
              coveredByExisting:
                description: |-
                  CoveredByExisting lists the requested names that one existing certificate covers, if none covers them all. For a
                  Certificate that the controller made, the other names then move to a Certificate of their own.
                items:
                  maxLength: 253
                  type: string
                maxItems: 100
                type: array
                x-kubernetes-list-type: atomic
              directives:
                description: |-
                  Directives lists hashes of the replace and adopt-arn values that have been carried out, so that none is carried out
                  twice.
                maxLength: 256
                type: string
              dnsNames:
                description: DNSNames are the certificate's names. For an imported
                  certificate with more than 100 names, these are the first 100.
                items:
                  maxLength: 253
                  type: string
                maxItems: 100
                type: array
                x-kubernetes-list-type: atomic
              existing:
                description: Existing is true if the issuer's spec.existing selected
                  the certificate. Something else owns it, and the controller only
                  reads it.
                type: boolean
              failureReason:
                description: FailureReason is why the state is Failed, such as ACM's
                  CAA_ERROR.
                maxLength: 64
                type: string
              inUseBy:
                description: InUseBy lists the first 100 AWS resources that use the
                  certificate. ACM updates it with a delay.
                items:
                  maxLength: 2048
                  type: string
                maxItems: 100
                type: array
                x-kubernetes-list-type: atomic
              lastRenewal:
                description: LastRenewal is the last time that this cluster, or another
                  that shares the certificate, asked ACM to renew it.
                properties:
                  requestedAt:
                    description: RequestedAt is when the call was made.
                    format: date-time
                    type: string
                  serial:
                    description: Serial is the serial number of the certificate that
                      was to be renewed.
                    maxLength: 191
                    type: string
                required:
                - requestedAt
                - serial
                type: object
              notAfter:
                description: NotAfter is when the current certificate expires.
                format: date-time
                type: string
              observedGeneration:
                description: ObservedGeneration is the generation of the spec that
                  this status describes.
                format: int64
                type: integer
              renewalStatus:
                description: 'RenewalStatus is how far ACM''s last renewal got: PENDING_AUTO_RENEWAL,
                  PENDING_VALIDATION, SUCCESS or FAILED.'
                maxLength: 64
                type: string
              renewalWantedAt:
                description: RenewalWantedAt is when the controller first saw the
                  renewal that spec.renewSerial asks for.
                format: date-time
                type: string
              retired:
                description: Retired is true when the certificate must never be used
                  again, for example because of the replace annotation.
                type: boolean
              serial:
                description: Serial is the serial number of the current certificate,
                  as hex bytes joined by colons.
                maxLength: 191
                type: string
              startedAt:
                description: |-
                  StartedAt is when the certificate was requested, imported or found. For an import, and for a request under a budget, the
                  controller writes it before it calls ACM. If the reply is lost, the controller then knows that the call may have had an effect.
                format: date-time
                type: string
              state:
                description: State is Pending, PendingValidation, Issued, Failed,
                  Revoked, Expired, Deleted or Superseded.
                maxLength: 32
                type: string
              tagsDigest:
                description: |-
                  TagsDigest is a hash of the tags that the controller last confirmed in ACM. When the tags that it wants have another
                  hash, it checks ACM again. For an existing certificate, it is a hash of the spec.existing that last selected it.
                maxLength: 64
                type: string
              validationRecords:
                description: ValidationRecords are the CNAMEs that must be in public
                  DNS for ACM to issue the certificate, and to renew it.
                items:
                  description: ValidationRecord is a DNS record that proves control
                    of a domain. A domain and its wildcard share one.
                  properties:
                    domain:
                      description: Domain is the domain that the DNS record validates.
                      maxLength: 253
                      type: string
                    name:
                      description: Name of the DNS record.
                      maxLength: 320
                      type: string
                    type:
                      description: Type of the DNS record, which is always CNAME.
                      maxLength: 16
                      type: string
                    value:
                      description: Value of the DNS record.
                      maxLength: 320
                      type: string
                  required:
                  - domain
                  - name
                  - type
                  - value
                  type: object
                maxItems: 100
                type: array
                x-kubernetes-list-type: atomic
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
