---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.21.0
  name: awsacmclusterissuers.awsacm.cert-manager.io
spec:
  group: awsacm.cert-manager.io
  names:
    categories:
    - cert-manager
    kind: AWSACMClusterIssuer
    listKind: AWSACMClusterIssuerList
    plural: awsacmclusterissuers
    shortNames:
    - acmciss
    singular: awsacmclusterissuer
  scope: Cluster
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].reason
      name: Reason
      type: string
    - jsonPath: .status.account
      name: Account
      type: string
    - jsonPath: .spec.region
      name: Region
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
        description: AWSACMClusterIssuer gets certificates from AWS Certificate Manager,
          or imports them into it, for every namespace.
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
            description: |-
              Spec says where the certificates live, how they get there and with which AWS identity.
              Secrets and ServiceAccounts that it names are in the controller's cluster resource namespace.
            properties:
              auth:
                description: |-
                  Auth is the AWS identity to use. When omitted, the issuer uses the controller's own identity. An AWSACMIssuer may do so
                  only if the controller runs with --issuer-ambient-credentials.
                properties:
                  assumeRole:
                    description: AssumeRole is a role to assume with the credentials
                      from secretRef or webIdentity, or else with the controller's
                      own.
                    properties:
                      externalID:
                        description: ExternalID is the external ID that the role's
                          trust policy asks for, if any.
                        maxLength: 1224
                        minLength: 2
                        pattern: ^[\w+=,.@:/-]+$
                        type: string
                      roleARN:
                        description: RoleARN is the role to assume.
                        maxLength: 2048
                        pattern: ^arn:[a-z-]+:iam::[0-9]{12}:role/[!-~]+$
                        type: string
                    required:
                    - roleARN
                    type: object
                  secretRef:
                    description: |-
                      SecretRef names a Secret with the keys AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY and, optionally,
                      AWS_SESSION_TOKEN. Changes to the Secret take effect without a restart.
                    properties:
                      name:
                        description: Name of the Secret.
                        maxLength: 253
                        minLength: 1
                        type: string
                    required:
                    - name
                    type: object
                  webIdentity:
                    description: WebIdentity exchanges a ServiceAccount's token for
                      a role's credentials.
                    properties:
                      roleARN:
                        description: RoleARN is the role to assume with the token.
                        maxLength: 2048
                        pattern: ^arn:[a-z-]+:iam::[0-9]{12}:role/[!-~]+$
                        type: string
                      serviceAccountRef:
                        description: |-
                          ServiceAccountRef names the ServiceAccount whose token is sent to AWS. The controller needs a Role that lets it create
                          tokens for this ServiceAccount; the chart's webIdentity.serviceAccounts creates one.
                        properties:
                          audiences:
                            description: Audiences of the token. The default is sts.amazonaws.com.
                            items:
                              maxLength: 255
                              minLength: 1
                              type: string
                            maxItems: 8
                            type: array
                            x-kubernetes-list-type: atomic
                          name:
                            description: Name of the ServiceAccount.
                            maxLength: 253
                            minLength: 1
                            type: string
                        required:
                        - name
                        type: object
                    required:
                    - roleARN
                    - serviceAccountRef
                    type: object
                type: object
                x-kubernetes-map-type: atomic
                x-kubernetes-validations:
                - message: set at most one of secretRef and webIdentity
                  rule: '!(has(self.secretRef) && has(self.webIdentity))'
              deletion:
                default: {}
                description: Deletion says what happens to a certificate when the
                  cluster stops needing it. By default, it is deleted after 24 hours.
                properties:
                  delay:
                    default: 24h
                    description: Delay is how long an unused certificate stays in
                      ACM. During this time, its Secret can get it back at no cost.
                    maxLength: 32
                    type: string
                    x-kubernetes-validations:
                    - message: write the delay in hours, minutes or seconds, such
                        as 72h or 30m
                      rule: self.matches('^([0-9]{1,5}([.][0-9]+)?(ms|s|m|h))+$')
                  policy:
                    default: Delete
                    description: Policy is Delete or Retain. An adopted certificate
                      is always retained.
                    enum:
                    - Delete
                    - Retain
                    maxLength: 6
                    type: string
                type: object
              existing:
                description: |-
                  Existing selects certificates that something else has made, such as Terraform or another cluster. Before the issuer requests
                  a certificate, it looks for a selected one that fits. It never tags, renews, revokes or deletes such a certificate.
                properties:
                  all:
                    description: 'All selects every certificate that has no tag awsacm.cert-manager.io/owner.
                      It needs keyExport: Disabled.'
                    type: boolean
                  arns:
                    description: ARNs selects these certificates.
                    items:
                      maxLength: 256
                      pattern: ^arn:[a-z-]+:acm:[a-z0-9-]+:[0-9]{12}:certificate/[0-9A-Za-z-]+$
                      type: string
                    maxItems: 100
                    type: array
                    x-kubernetes-list-type: atomic
                  fallback:
                    default: Request
                    description: |-
                      Fallback says what happens when no selected certificate fits. Request gets a new certificate. Never waits, and says what
                      was looked for.
                    enum:
                    - Request
                    - Never
                    maxLength: 7
                    type: string
                  tags:
                    additionalProperties:
                      description: 'TagValue is the value of an ACM tag: letters,
                        digits, spaces and _ . : / = + - @.'
                      maxLength: 256
                      pattern: ^[\p{L}\p{Z}\p{N}_.:/=+@-]*$
                      type: string
                    description: Tags selects the certificates that have every one
                      of these tags.
                    maxProperties: 30
                    type: object
                type: object
                x-kubernetes-map-type: atomic
                x-kubernetes-validations:
                - message: set at least one of tags, arns and all
                  rule: has(self.tags) && size(self.tags) > 0 || has(self.arns) &&
                    size(self.arns) > 0 || has(self.all) && self.all
              import:
                description: Import copies certificates of other CAs, with their keys,
                  into ACM and keeps them current.
                properties:
                  fromIssuers:
                    description: |-
                      FromIssuers lists other issuers. The controller imports the Secret of every Certificate that names one of them. An
                      AWSACMIssuer imports from its own namespace, and an AWSACMClusterIssuer from all namespaces.
                    items:
                      description: UpstreamIssuerReference names an issuer of cert-manager
                        or of another external issuer.
                      properties:
                        group:
                          default: cert-manager.io
                          description: Group of the issuer.
                          maxLength: 253
                          type: string
                        kind:
                          default: Issuer
                          description: Kind of the issuer.
                          maxLength: 63
                          type: string
                        name:
                          description: Name of the issuer.
                          maxLength: 253
                          minLength: 1
                          type: string
                      required:
                      - name
                      type: object
                      x-kubernetes-validations:
                      - fieldPath: .group
                        message: must name an issuer of another group; to copy an
                          ACM certificate to another region, use an import annotation
                        rule: self.group != 'awsacm.cert-manager.io'
                    maxItems: 32
                    type: array
                    x-kubernetes-list-type: atomic
                  issuerRef:
                    description: |-
                      IssuerRef is another issuer, which signs the Certificates that name this issuer. The controller then imports their
                      Secrets. If the other issuer is namespaced, it must be in the Certificate's namespace.
                    properties:
                      group:
                        default: cert-manager.io
                        description: Group of the issuer.
                        maxLength: 253
                        type: string
                      kind:
                        default: Issuer
                        description: Kind of the issuer.
                        maxLength: 63
                        type: string
                      name:
                        description: Name of the issuer.
                        maxLength: 253
                        minLength: 1
                        type: string
                    required:
                    - name
                    type: object
                    x-kubernetes-validations:
                    - fieldPath: .group
                      message: must name an issuer of another group; to copy an ACM
                        certificate to another region, use an import annotation
                      rule: self.group != 'awsacm.cert-manager.io'
                type: object
                x-kubernetes-map-type: atomic
              limits:
                default: {}
                description: Limits cap what the issuer spends in any 24 hours. When
                  omitted, the default limits apply.
                properties:
                  billedNamesPerDay:
                    default: 50
                    description: |-
                      BilledNamesPerDay limits the names on exportable certificates. A wildcard counts as 10, and a whole private certificate
                      as 1. A renewal counts only if it comes in the first half of the certificate's lifetime. A public request that fails
                      or is cancelled gives its names back.
                    format: int32
                    minimum: 0
                    type: integer
                  monthlyBudgetUSD:
                    description: |-
                      MonthlyBudgetUSD limits the estimated spend in a calendar month, in UTC. A purchase that would exceed it waits.
                      Renewals that are due go on, and count. When omitted, there is no budget.
                    format: int32
                    minimum: 0
                    type: integer
                  namespacePercent:
                    default: 80
                    description: |-
                      NamespacePercent is how much of each daily limit of an AWSACMClusterIssuer one namespace may use. A namespace's first
                      certificate of the day may exceed this share.
                    format: int32
                    maximum: 100
                    minimum: 1
                    type: integer
                  newCertificatesPerDay:
                    default: 500
                    description: |-
                      NewCertificatesPerDay limits new ARNs, whether billed, free, imported or adopted. ACM allows an account 5,000 new
                      certificates a year in each region, and deleted certificates still count.
                    format: int32
                    minimum: 0
                    type: integer
                  settleTime:
                    default: 10m
                    description: |-
                      SettleTime is how long a Secret's names must stay the same before its third purchase within an hour. The replace
                      annotation and cmctl renew do not wait. 0s turns the wait off.
                    maxLength: 32
                    type: string
                    x-kubernetes-validations:
                    - message: write the time in hours, minutes or seconds, such as
                        10m or 0s
                      rule: self.matches('^([0-9]{1,5}([.][0-9]+)?(ms|s|m|h))+$')
                type: object
              policy:
                description: Policy says who may get which names. When omitted, anyone
                  who can use the issuer may get any name.
                properties:
                  adoption:
                    default: Deny
                    description: Adoption says whether the adopt-arn annotation may
                      take over a certificate that exists in ACM.
                    enum:
                    - Allow
                    - Deny
                    maxLength: 5
                    type: string
                  allowedNames:
                    description: |-
                      AllowedNames are patterns. Each name must match one of them. In a pattern, * matches one label, including the * of a
                      wildcard name, and ** matches one or more labels. $(NAMESPACE) stands for the Secret's namespace. When omitted, any name
                      is allowed.
                    items:
                      maxLength: 254
                      pattern: ^(\*\*?|([^\s.*$]|\$\(NAMESPACE\))+)(\.(\*\*?|([^\s.*$]|\$\(NAMESPACE\))+))*\.?$
                      type: string
                    maxItems: 128
                    minItems: 1
                    type: array
                    x-kubernetes-list-type: atomic
                  namespaceSelector:
                    description: NamespaceSelector selects the namespaces that may
                      use an AWSACMClusterIssuer. When omitted, all namespaces may.
                    properties:
                      matchExpressions:
                        description: matchExpressions is a list of label selector
                          requirements. The requirements are ANDed.
                        items:
                          description: |-
                            A label selector requirement is a selector that contains values, a key, and an operator that
                            relates the key and values.
                          properties:
                            key:
                              description: key is the label key that the selector
                                applies to.
                              type: string
                            operator:
                              description: |-
                                operator represents a key's relationship to a set of values.
                                Valid operators are In, NotIn, Exists and DoesNotExist.
                              type: string
                            values:
                              description: |-
                                values is an array of string values. If the operator is In or NotIn,
                                the values array must be non-empty. If the operator is Exists or DoesNotExist,
                                the values array must be empty. This array is replaced during a strategic
                                merge patch.
                              items:
                                type: string
                              type: array
                              x-kubernetes-list-type: atomic
                          required:
                          - key
                          - operator
                          type: object
                        type: array
                        x-kubernetes-list-type: atomic
                      matchLabels:
                        additionalProperties:
                          type: string
                        description: |-
                          matchLabels is a map of {key,value} pairs. A single {key,value} in the matchLabels
                          map is equivalent to an element of matchExpressions, whose key field is "key", the
                          operator is "In", and the values array contains only "value". The requirements are ANDed.
                        type: object
                    type: object
                    x-kubernetes-map-type: atomic
                  wildcards:
                    default: Allow
                    description: Wildcards says whether a certificate may have a wildcard
                      name.
                    enum:
                    - Allow
                    - Deny
                    maxLength: 5
                    type: string
                type: object
                x-kubernetes-map-type: atomic
              privateCA:
                description: PrivateCA has ACM request certificates from an AWS Private
                  CA.
                properties:
                  arn:
                    description: |-
                      ARN names the certificate authority. Its key must be of the same family, RSA or ECDSA, as the keys of the Certificates.
                      Immutable.
                    maxLength: 256
                    pattern: ^arn:[a-z-]+:acm-pca:[a-z0-9-]+:[0-9]{12}:certificate-authority/[0-9A-Za-z-]+$
                    type: string
                    x-kubernetes-validations:
                    - message: the CA's ARN is immutable; create another issuer
                      rule: self == oldSelf
                  keyExport:
                    description: |-
                      KeyExport set to Enabled puts the certificate and its key into the Secret, and AWS Private CA bills each
                      exported certificate. With Disabled the key stays in ACM, and the Secret gets the ARN and an untrusted stand-in. Immutable.
                    enum:
                    - Enabled
                    - Disabled
                    maxLength: 8
                    type: string
                    x-kubernetes-validations:
                    - message: keyExport is immutable; create another issuer
                      rule: self == oldSelf
                required:
                - arn
                - keyExport
                type: object
              public:
                description: Public requests publicly trusted certificates from ACM
                  and validates them through DNS.
                properties:
                  keyExport:
                    description: |-
                      KeyExport set to Enabled puts the certificate and its key into the Secret, and AWS bills each name at
                      issuance and at every renewal. Disabled is free: the key stays in ACM, the certificate works on AWS load
                      balancers only, and the Secret gets its ARN and an untrusted stand-in. Immutable.
                    enum:
                    - Enabled
                    - Disabled
                    maxLength: 8
                    type: string
                    x-kubernetes-validations:
                    - message: keyExport is immutable; create another issuer
                      rule: self == oldSelf
                  namesPerCertificate:
                    description: |-
                      NamesPerCertificate is how many hosts of a load balancer's object share one certificate. It is 10 when omitted, which is ACM's
                      default quota. Raise it only after AWS has raised that quota. A change moves no host that has a certificate.
                    format: int32
                    maximum: 100
                    minimum: 1
                    type: integer
                  solvers:
                    description: |-
                      Solvers publish the CNAME records that prove control of the names. Each name goes to the solver with the longest
                      matching zone, or to the first of them if there is a tie. When omitted, the records go to Route 53, with the issuer's
                      identity.
                    items:
                      description: Solver publishes the CNAME records with which ACM
                        validates names.
                      properties:
                        externalDNS:
                          description: |-
                            ExternalDNS creates one DNSEndpoint per record in the cluster resource namespace, for external-dns to publish. This uses
                            the cluster's own access to DNS, so an AWSACMIssuer may use it only if the controller runs with
                            --issuer-ambient-credentials.
                          properties:
                            annotations:
                              additionalProperties:
                                description: AnnotationValue is the value of a Kubernetes
                                  annotation.
                                maxLength: 1024
                                type: string
                              description: Annotations are put on each DNSEndpoint,
                                to match external-dns's --annotation-filter.
                              maxProperties: 16
                              type: object
                            labels:
                              additionalProperties:
                                description: LabelValue is the value of a Kubernetes
                                  label.
                                maxLength: 63
                                pattern: ^([A-Za-z0-9]([-A-Za-z0-9_.]*[A-Za-z0-9])?)?$
                                type: string
                              description: Labels are put on each DNSEndpoint, to
                                match external-dns's --label-filter.
                              maxProperties: 16
                              type: object
                          type: object
                        manual:
                          description: Manual shows the records on the CertificateRequest
                            and the AWSACMCertificate, and waits for someone to create
                            them.
                          type: object
                        route53:
                          description: Route53 writes the records to a public hosted
                            zone.
                          properties:
                            auth:
                              description: Auth replaces the issuer's identity for
                                this solver, for a zone in another account.
                              properties:
                                assumeRole:
                                  description: AssumeRole is a role to assume with
                                    the credentials from secretRef or webIdentity,
                                    or else with the controller's own.
                                  properties:
                                    externalID:
                                      description: ExternalID is the external ID that
                                        the role's trust policy asks for, if any.
                                      maxLength: 1224
                                      minLength: 2
                                      pattern: ^[\w+=,.@:/-]+$
                                      type: string
                                    roleARN:
                                      description: RoleARN is the role to assume.
                                      maxLength: 2048
                                      pattern: ^arn:[a-z-]+:iam::[0-9]{12}:role/[!-~]+$
                                      type: string
                                  required:
                                  - roleARN
                                  type: object
                                secretRef:
                                  description: |-
                                    SecretRef names a Secret with the keys AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY and, optionally,
                                    AWS_SESSION_TOKEN. Changes to the Secret take effect without a restart.
                                  properties:
                                    name:
                                      description: Name of the Secret.
                                      maxLength: 253
                                      minLength: 1
                                      type: string
                                  required:
                                  - name
                                  type: object
                                webIdentity:
                                  description: WebIdentity exchanges a ServiceAccount's
                                    token for a role's credentials.
                                  properties:
                                    roleARN:
                                      description: RoleARN is the role to assume with
                                        the token.
                                      maxLength: 2048
                                      pattern: ^arn:[a-z-]+:iam::[0-9]{12}:role/[!-~]+$
                                      type: string
                                    serviceAccountRef:
                                      description: |-
                                        ServiceAccountRef names the ServiceAccount whose token is sent to AWS. The controller needs a Role that lets it create
                                        tokens for this ServiceAccount; the chart's webIdentity.serviceAccounts creates one.
                                      properties:
                                        audiences:
                                          description: Audiences of the token. The
                                            default is sts.amazonaws.com.
                                          items:
                                            maxLength: 255
                                            minLength: 1
                                            type: string
                                          maxItems: 8
                                          type: array
                                          x-kubernetes-list-type: atomic
                                        name:
                                          description: Name of the ServiceAccount.
                                          maxLength: 253
                                          minLength: 1
                                          type: string
                                      required:
                                      - name
                                      type: object
                                  required:
                                  - roleARN
                                  - serviceAccountRef
                                  type: object
                              type: object
                              x-kubernetes-map-type: atomic
                              x-kubernetes-validations:
                              - message: set at most one of secretRef and webIdentity
                                rule: '!(has(self.secretRef) && has(self.webIdentity))'
                            hostedZoneID:
                              description: |-
                                HostedZoneID is the zone to write to, as Z123 or /hostedzone/Z123. When omitted, each record goes to the public zone
                                with the longest matching name.
                              maxLength: 44
                              pattern: ^(/?hostedzone/)?[A-Z0-9]{1,32}$
                              type: string
                            recordPolicy:
                              default: Retain
                              description: |-
                                RecordPolicy set to Delete deletes a validation record together with the last certificate that needs it. All
                                certificates of an account share the record for a name, but the controller sees only the regions that have an issuer. A
                                certificate in another region that needs the record stops renewing.
                              enum:
                              - Delete
                              - Retain
                              maxLength: 6
                              type: string
                            region:
                              description: |-
                                Region is the region in which the solver gets its credentials. The default is the issuer's region. Set it for a zone in
                                another partition, such as us-east-1 for an issuer in GovCloud or China, and give the solver an auth in that partition.
                              maxLength: 32
                              pattern: ^[a-z]{2,4}(-[a-z]+)+-[0-9]+$
                              type: string
                          type: object
                        selector:
                          description: Selector limits the solver to some names. When
                            omitted, the solver takes the names that no other solver
                            selects.
                          properties:
                            dnsZones:
                              description: DNSZones matches these domains and every
                                name below them.
                              items:
                                maxLength: 254
                                minLength: 1
                                type: string
                              maxItems: 64
                              type: array
                              x-kubernetes-list-type: atomic
                          type: object
                      type: object
                      x-kubernetes-validations:
                      - message: 'set exactly one of route53, externalDNS and manual
                          (write ''route53: {}'' for an empty one)'
                        rule: '[has(self.route53), has(self.externalDNS), has(self.manual)].exists_one(set,
                          set)'
                    maxItems: 32
                    type: array
                    x-kubernetes-list-type: atomic
                required:
                - keyExport
                type: object
              region:
                description: |-
                  Region is the AWS region that the certificates are in, such as eu-west-1. A load balancer needs its certificate in its
                  own region, and CloudFront needs it in us-east-1. Immutable.
                maxLength: 32
                pattern: ^[a-z]{2,4}(-[a-z]+)+-[0-9]+$
                type: string
                x-kubernetes-validations:
                - message: region is immutable; create another issuer
                  rule: self == oldSelf
              tags:
                additionalProperties:
                  description: 'TagValue is the value of an ACM tag: letters, digits,
                    spaces and _ . : / = + - @.'
                  maxLength: 256
                  pattern: ^[\p{L}\p{Z}\p{N}_.:/=+@-]*$
                  type: string
                description: Tags are put on every ACM certificate of this issuer.
                  A tag that is removed here stays on existing certificates.
                maxProperties: 30
                type: object
                x-kubernetes-validations:
                - message: 'tag keys that start with awsacm.cert-manager.io/ or aws:
                    are reserved'
                  rule: self.all(key, !key.lowerAscii().startsWith('awsacm.cert-manager.io/')
                    && !key.lowerAscii().startsWith('aws:'))
                - message: 'a tag key is 1 to 128 letters, digits, spaces and _ .
                    : / = + - @'
                  rule: self.all(key, key.matches(r'^[\p{L}\p{Z}\p{N}_.:/=+@-]{1,128}$'))
            required:
            - region
            type: object
            x-kubernetes-validations:
            - message: 'set exactly one of public, privateCA and import (write ''import:
                {}'' for an empty one)'
              rule: '[has(self.public), has(self.privateCA), has(self.__import__)].exists_one(set,
                set)'
            - message: the mode (public, privateCA or import) is immutable; create
                another issuer
              rule: has(self.public) == has(oldSelf.public) && has(self.privateCA)
                == has(oldSelf.privateCA)
            - fieldPath: .privateCA.arn
              message: the private CA must be in the issuer's region
              rule: '!has(self.privateCA) || self.privateCA.arn.contains('':acm-pca:''
                + self.region + '':'')'
            - fieldPath: .existing
              message: an issuer that imports cannot use existing certificates; use
                public or privateCA
              rule: '!has(self.existing) || !has(self.__import__)'
            - fieldPath: .existing.all
              message: 'all needs keyExport: Disabled; select certificates whose keys
                may be exported by tags or arns'
              rule: '!has(self.existing) || !has(self.existing.all) || !self.existing.all
                || !(has(self.public) && self.public.keyExport == ''Enabled'' || has(self.privateCA)
                && self.privateCA.keyExport == ''Enabled'')'
          status:
            default:
              observedGeneration: -1
            description: Status says whether the credentials work, and for which account.
            properties:
              account:
                description: Account is the AWS account that the credentials belong
                  to. It is empty while they do not work.
                maxLength: 12
                type: string
              conditions:
                description: Conditions has Ready, which is True once AWS has accepted
                  the credentials.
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
              leftovers:
                description: |-
                  Leftovers lists up to 100 certificates in the account and region that the cluster does not need and that could not be
                  deleted.
                items:
                  description: Leftover is a certificate that the cluster does not
                    need and that could not be deleted.
                  properties:
                    arn:
                      description: ARN of the certificate.
                      maxLength: 2048
                      type: string
                    message:
                      description: Message gives the cause and the remedy.
                      maxLength: 1024
                      type: string
                    owner:
                      description: 'Owner is the certificate''s owner tag: the cluster,
                        the namespace and the Secret.'
                      maxLength: 256
                      type: string
                    reason:
                      description: Reason says in one word why the certificate could
                        not be deleted, such as InUse.
                      maxLength: 64
                      type: string
                  required:
                  - arn
                  - message
                  - owner
                  - reason
                  type: object
                maxItems: 100
                type: array
                x-kubernetes-list-type: atomic
              observedGeneration:
                description: ObservedGeneration is the generation of the spec whose
                  credentials were last checked.
                format: int64
                type: integer
              spend:
                description: Spend estimates what the issuer has cost, and how much
                  of ACM's yearly quota it has used.
                properties:
                  countedUntil:
                    description: |-
                      CountedUntil is the time of the newest bill that has left recentBills. A certificate that is found in ACM and was
                      issued by then is taken as counted.
                    format: date-time
                    type: string
                  months:
                    description: Months has the last thirteen months, by namespace.
                      If the list is full, the smallest entries of a month are merged.
                    items:
                      description: MonthlySpend is what one namespace has cost in
                        one calendar month, in UTC.
                      properties:
                        estimatedCents:
                          description: EstimatedCents is the cost of issuances and
                            renewals, in US cents.
                          format: int64
                          type: integer
                        month:
                          description: Month is written like 2027-03.
                          maxLength: 7
                          type: string
                        namespace:
                          description: Namespace is empty for an entry into which
                            others were merged.
                          maxLength: 63
                          type: string
                        newCertificates:
                          description: NewCertificates counts public requests or first
                            imports, billed or not.
                          format: int32
                          type: integer
                      required:
                      - month
                      type: object
                    maxItems: 512
                    type: array
                    x-kubernetes-list-type: atomic
                  recentBills:
                    description: RecentBills are the last 128 bills that were counted.
                      They keep a bill from being counted twice.
                    items:
                      description: Bill is one issuance or renewal that AWS charges
                        for.
                      properties:
                        id:
                          description: ID is a hash of the certificate's ARN and the
                            time of issuance.
                          maxLength: 16
                          type: string
                        secret:
                          description: Secret is a hash of the Secret's namespace
                            and name. It is empty for a renewal.
                          maxLength: 16
                          type: string
                        time:
                          description: Time is when ACM issued or renewed the certificate.
                          format: date-time
                          type: string
                      required:
                      - id
                      - time
                      type: object
                    maxItems: 128
                    type: array
                    x-kubernetes-list-type: atomic
                  yearlyCertificates:
                    description: |-
                      YearlyCertificates estimates how many of ACM's 5,000 new certificates a year this issuer has used in this install.
                      It covers the same thirteen months. ACM has one such quota for requests and another for imports.
                    format: int32
                    type: integer
                type: object
              usage:
                description: |-
                  Usage is what each namespace has used of the limits. Entries older than 24 hours do not count, and are removed when the
                  issuer next spends something.
                items:
                  description: Usage is what one namespace has spent of an issuer's
                    limits within one hour.
                  properties:
                    billedNames:
                      description: BilledNames counts towards limits.billedNamesPerDay.
                      format: int32
                      type: integer
                    certificates:
                      description: Certificates counts towards limits.newCertificatesPerDay.
                      format: int32
                      type: integer
                    namespace:
                      description: Namespace is the namespace that spent this. It
                        is empty if entries were merged to keep the list short.
                      maxLength: 63
                      type: string
                    time:
                      description: Time is when the namespace last spent something
                        in this hour. The entry counts for 24 hours from then.
                      format: date-time
                      type: string
                  required:
                  - time
                  type: object
                maxItems: 512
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
