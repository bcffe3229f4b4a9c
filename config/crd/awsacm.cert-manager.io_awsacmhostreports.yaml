---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.21.0
  name: awsacmhostreports.awsacm.cert-manager.io
spec:
  group: awsacm.cert-manager.io
  names:
    categories:
    - cert-manager
    kind: AWSACMHostReport
    listKind: AWSACMHostReportList
    plural: awsacmhostreports
    shortNames:
    - acmhosts
    singular: awsacmhostreport
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].reason
      name: Reason
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].message
      name: Message
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: |-
          AWSACMHostReport says which hosts of one Ingress, Service, Gateway, ListenerSet, route or AWSACMAttachment get a valid certificate.
          It belongs to that object, and only the controller writes it.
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
          status:
            description: Status says how the hosts fare.
            properties:
              conditions:
                description: |-
                  Conditions has Ready. It is True while every host is Served or Attached, False if any is NotServed or the object has a
                  fault, and otherwise Unknown.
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
              hosts:
                description: Hosts has one item for each host and port of each load
                  balancer.
                items:
                  description: HostStatus says how one host fares on one port.
                  properties:
                    arn:
                      description: ARN is the certificate that a client gets. For
                        a host that is Served, it is the one that came back in the
                        handshake.
                      type: string
                    host:
                      description: Host is the DNS name. It is empty for a Secret
                        that is named without a host, while its names are unknown.
                      type: string
                    issuer:
                      description: Issuer is the kind and name of the issuer of that
                        certificate, unless it is another namespace's.
                      type: string
                    loadBalancer:
                      description: LoadBalancer is the load balancer's DNS name, or
                        for an AWSACMAttachment the listener's ARN.
                      type: string
                    message:
                      description: Message gives the cause and the remedy.
                      type: string
                    notAfter:
                      description: NotAfter is when that certificate expires.
                      format: date-time
                      type: string
                    port:
                      description: Port is the listener's port. An AWSACMAttachment's
                        is unknown.
                      format: int32
                      type: integer
                    reason:
                      description: Reason says in one word why the host is Pending
                        or NotServed.
                      type: string
                    risk:
                      description: Risk is set if the host is served today, and will
                        not stay so.
                      properties:
                        message:
                          description: Message gives the cause and the remedy.
                          type: string
                        reason:
                          description: Reason is one word.
                          type: string
                      required:
                      - message
                      - reason
                      type: object
                    secretName:
                      description: SecretName is the Secret in this namespace that
                        has, or is going to have, the host's certificate.
                      type: string
                    state:
                      description: State is Served, Attached, Pending or NotServed.
                      type: string
                    validationRecord:
                      description: ValidationRecord is set while someone else has
                        to create it.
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
                    wasServed:
                      description: WasServed is true if the host is NotServed, and
                        has been Served or Attached before.
                      type: boolean
                  required:
                  - state
                  type: object
                type: array
                x-kubernetes-list-type: atomic
              notes:
                description: Notes are about the object's settings, and do not keep
                  any host from being served.
                items:
                  description: Finding is a reason with its message.
                  properties:
                    message:
                      description: Message gives the cause and the remedy.
                      type: string
                    reason:
                      description: Reason is one word.
                      type: string
                  required:
                  - message
                  - reason
                  type: object
                type: array
                x-kubernetes-list-type: atomic
              object:
                description: Object is the object in this namespace that has the hosts.
                properties:
                  generation:
                    description: Generation is the object's generation that the report
                      describes.
                    format: int64
                    type: integer
                  kind:
                    description: Kind of the object, such as Ingress.
                    type: string
                  name:
                    description: Name of the object.
                    type: string
                required:
                - kind
                - name
                type: object
            required:
            - object
            type: object
        required:
        - status
        type: object
    served: true
    storage: true
    subresources: {}
