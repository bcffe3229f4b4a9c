---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.21.0
  name: awsacmattachments.awsacm.cert-manager.io
spec:
  group: awsacm.cert-manager.io
  names:
    categories:
    - cert-manager
    kind: AWSACMAttachment
    listKind: AWSACMAttachmentList
    plural: awsacmattachments
    shortNames:
    - acmattach
    singular: awsacmattachment
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].reason
      name: Reason
      type: string
    - jsonPath: .spec.secretName
      name: Secret
      type: string
    - jsonPath: .spec.configMap.name
      name: ConfigMap
      type: string
    - jsonPath: .spec.listener.arn
      name: Listener
      priority: 1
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
          AWSACMAttachment keeps the current certificate of a Secret on a listener that Kubernetes does not manage, or its ARN in a
          ConfigMap.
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
            description: Spec says which certificate goes where. After an edit, the
              old target keeps its certificate until the new target has one.
            properties:
              configMap:
                description: ConfigMap is a ConfigMap in this namespace, which the
                  controller creates with the keys arn and arn.<region>.
                properties:
                  name:
                    description: Name of the ConfigMap. A ConfigMap that exists and
                      belongs to something else is left alone.
                    maxLength: 253
                    type: string
                    x-kubernetes-validations:
                    - message: must be the name of a ConfigMap in this namespace
                      rule: self.matches('^[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*$')
                required:
                - name
                type: object
              listener:
                description: |-
                  Listener is an HTTPS or TLS listener of an Application or Network Load Balancer. It must have the tag
                  awsacm.cert-manager.io/attach-from.
                properties:
                  arn:
                    description: ARN of the listener. The Secret needs a certificate
                      in the listener's account and region.
                    maxLength: 256
                    type: string
                    x-kubernetes-validations:
                    - message: must be the ARN of a listener, which has listener/app/
                        or listener/net/ in it; 'aws elbv2 describe-listeners' shows
                        those of a load balancer
                      rule: self.matches('^arn:aws[a-z-]*:elasticloadbalancing:[a-z0-9-]+:[0-9]{12}:listener/(app|net)/[A-Za-z0-9-]+/[0-9a-f]+/[0-9a-f]+$')
                  default:
                    description: |-
                      Default also makes the certificate the listener's default. If the former default has other names, it moves to the
                      listener's list, and goes on serving them.
                    type: boolean
                required:
                - arn
                type: object
              secretName:
                description: SecretName is a TLS Secret in this namespace that is
                  in ACM, because one of our issuers issued or imported it.
                maxLength: 253
                type: string
                x-kubernetes-validations:
                - message: must be the name of a Secret in this namespace
                  rule: self.matches('^[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*$')
            required:
            - secretName
            type: object
            x-kubernetes-validations:
            - message: set exactly one of listener and configMap; for both, create
                two attachments
              rule: has(self.listener) != has(self.configMap)
          status:
            default:
              observedGeneration: -1
            description: Status says what the target has.
            properties:
              arn:
                description: ARN is the certificate that was last put on the listener,
                  or under the ConfigMap's key arn.
                maxLength: 2048
                type: string
              arns:
                description: ARNs are all certificates that the target was last given,
                  one for each region. They are not deleted from ACM.
                items:
                  maxLength: 2048
                  type: string
                maxItems: 100
                type: array
                x-kubernetes-list-type: atomic
              conditions:
                description: |-
                  Conditions has Ready. It is True while the target has the Secret's certificate, Unknown during a normal wait for that, and
                  False when something is wrong.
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
              formerDefault:
                description: FormerDefault is the certificate that the attachment
                  moved from the listener's default to its list, while it is there.
                maxLength: 2048
                type: string
              listener:
                description: Listener is the listener that the certificate was last
                  put on.
                maxLength: 256
                type: string
              observedGeneration:
                description: ObservedGeneration is the generation of the spec that
                  the conditions describe.
                format: int64
                type: integer
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
