# The comments in this file are the source of docs/reference/values.md. Those that start with "@schema" are the source of
# values.schema.json. After you edit either kind, run "make generate".

# The cluster's name in the tags of its ACM certificates: 1 to 63 letters, digits, '.', '_' and '-'.
# Clusters with the same name, such as a rebuilt cluster or a blue/green pair, reuse each other's certificates and do not buy new ones.
# If empty, the cluster's UID is used, and a rebuilt cluster has another UID.
clusterName: "" # @schema type: [string, integer]; pattern: ^[A-Za-z0-9._-]{0,63}$; $ref: types.yaml#/$defs/text

# AWSACMClusterIssuers to create, as a map from name to spec. Install with --wait. Helm updates them, and keeps them on uninstall.
#   acm: {region: us-east-1, public: {keyExport: Disabled}}
clusterIssuers: {} # @schema additionalProperties: true; $ref: types.yaml#/$defs/issuers

# AWSACMIssuers to create, as a map from namespace to name to spec. The namespaces must exist.
#   team-a:
#     acm: {region: us-east-1, auth: {secretRef: {name: aws}}, import: {}}
issuers: {} # @schema additionalProperties: true; $ref: types.yaml#/$defs/issuersByNamespace

# The namespace in which an AWSACMClusterIssuer finds its Secrets and ServiceAccounts, and in which DNSEndpoints are created.
# It must exist. If empty, the release's namespace is used.
clusterResourceNamespace: "" # @schema $ref: types.yaml#/$defs/optionalDNSLabel

# Serve only these namespaces, with a Role in each and no AWSACMClusterIssuers. If empty, all namespaces are served.
# The namespaces must exist, and no other install may serve them.
namespaces: [] # @schema uniqueItems; itemRef: types.yaml#/$defs/dnsLabel

# Turning a feature off also removes the RBAC rules that it needs.
features: # @schema required
  # Import the certificates of other CAs.
  import: true # @schema required
  # Create Certificates for the hosts of annotated Ingresses, Services and Gateways.
  shim: true # @schema required
  # Write ARNs on annotated Ingresses, Services and Gateways.
  attach: true # @schema required
  # Serve AWSACMAttachments, which put certificates on listeners and ARNs in ConfigMaps.
  attachments: true

loadBalancers: # @schema required
  # The region of the load balancers. Only certificates in this region are attached. If empty, the pod's AWS_REGION is used.
  region: "" # @schema pattern: ^([a-z]{2,4}(-[a-z]+)+-[0-9]+)?$
  # The AWS account of the load balancers, in quotes. Only certificates in this account are attached.
  # If empty, the account of the controller's own identity is used.
  account: "" # @schema type: [string, integer]; pattern: ^([0-9]{12})?$; minimum: 100000000000; maximum: 999999999999
  # Load balancers in any namespace may use the certificates of these namespaces, such as a wildcard.
  sharedCertificateNamespaces: [] # @schema uniqueItems; itemRef: types.yaml#/$defs/dnsLabel

acmCertificateAgent: # @schema required
  # Follow acm-certificate-agent's annotations, and import with this AWSACMClusterIssuer. If empty, the annotations are ignored.
  issuer: "" # @schema $ref: types.yaml#/$defs/optionalName

ambientCredentials: # @schema required
  # Let AWSACMClusterIssuers use the controller's own AWS identity, directly or to assume a role.
  clusterIssuers: true # @schema required
  # Let AWSACMIssuers use the controller's own AWS identity. Everyone who can create an AWSACMIssuer can then use it.
  issuers: false # @schema required

webIdentity: # @schema required
  # The ServiceAccounts that issuers may name in auth.webIdentity. The controller can request tokens only for these.
  # Each namespace must exist, and defaults to the cluster resource namespace.
  #   - {name: acm, namespace: team-a}
  serviceAccounts: [] # @schema itemRef: types.yaml#/$defs/serviceAccountReference

# The DNS resolvers, as host or host:port, with which the controller looks up validation records. If empty, the pod's resolvers are used.
# Set public resolvers if the pod sees a private zone in place of your public one.
dnsServers: [] # @schema itemRef: types.yaml#/$defs/resolver

# What AWS charges in USD, for the estimates of spend and for budgets. The keys are name and wildcard, for each name of an exportable
# public certificate, and private, for an exported private certificate. A key that is left out has AWS's list price: 7, 79 and 0.75.
prices: {} # @schema patternProperties: {"^(name|wildcard|private)$": {"type": "number", "minimum": 0}}

approver: # @schema required
  # Let cert-manager approve every request to these issuers, as it does for its own issuers.
  # Turn this off if you use approver-policy, or cert-manager may approve a request before your policies see it.
  enabled: true # @schema required
  serviceAccount: # @schema required
    # The name of the ServiceAccount of cert-manager's controller.
    name: cert-manager # @schema required; $ref: types.yaml#/$defs/name
    # The namespace of the ServiceAccount of cert-manager's controller.
    namespace: cert-manager # @schema required; $ref: types.yaml#/$defs/dnsLabel

crds: # @schema required
  # Install and upgrade the CRDs with the release.
  enabled: true # @schema required
  # Keep the CRDs on uninstall. Deleting a CRD deletes every object of its kind.
  keep: true # @schema required

global: # @schema additionalProperties: true
  rbac: # @schema additionalProperties: true
    # Add this chart's kinds to the roles view, edit, admin and cluster-reader.
    aggregateClusterRoles: true

log: # @schema required
  # How much to log, from 0 (the least) to 5.
  level: 0 # @schema required; minimum: 0; maximum: 5
  # The format of the log: text or json.
  format: text # @schema required; enum: [text, json]

image: # @schema required
  # The image's repository. In a published chart, the default is the image that was published with it.
  repository: aws-acm-issuer # @schema required; minLength: 1
  # The image's tag. If empty, the chart's appVersion is used.
  tag: "" # @schema type: [string, integer]; pattern: ^([A-Za-z0-9_][A-Za-z0-9._-]{0,127})?$; $ref: types.yaml#/$defs/text
  # The image's digest, as sha256:... If set, it is used in place of the tag.
  # A published chart uses its own image's digest, unless you change the repository or the tag.
  digest: "" # @schema pattern: ^(sha256:[0-9a-f]{64})?$
  # When to pull the image: Always, IfNotPresent or Never.
  pullPolicy: IfNotPresent # @schema required; enum: [Always, IfNotPresent, Never]
# Secrets for pulling the image, as a list of {name: ...}.
imagePullSecrets: [] # @schema itemRef: types.yaml#/$defs/secretReference

serviceAccount: # @schema required
  # Create the controller's ServiceAccount.
  create: true # @schema required
  # The ServiceAccount's name. If empty, the release's full name is used. Required when create is false.
  name: "" # @schema $ref: types.yaml#/$defs/optionalName
  # Annotations of the ServiceAccount. For IRSA, set eks.amazonaws.com/role-arn here. Changing the role replaces the pod.
  annotations: {} # @schema additionalProperties: {type: string}

metrics: # @schema required
  service: # @schema required
    # Create a ClusterIP Service for the metrics port (9402, plain HTTP).
    enabled: true
    # Annotations of the Service.
    annotations: {} # @schema additionalProperties: {type: string}
  serviceMonitor: # @schema required
    # Create a ServiceMonitor. It needs the Prometheus Operator's CRDs.
    enabled: false
    # The labels by which your Prometheus selects the ServiceMonitor.
    labels: {} # @schema additionalProperties: {type: string}
    # The time between scrapes. If empty, Prometheus's default is used.
    interval: "" # @schema $ref: types.yaml#/$defs/duration
    # The time limit of a scrape. If empty, Prometheus's default is used.
    scrapeTimeout: "" # @schema $ref: types.yaml#/$defs/duration
    # Rules that drop or rewrite series before they are stored.
    metricRelabelings: [] # @schema itemRef: types.yaml#/$defs/object
  prometheusRule: # @schema required
    # Create a PrometheusRule with the alerts. It needs the Prometheus Operator's CRDs.
    enabled: false
    # The labels by which your Prometheus selects the PrometheusRule.
    labels: {} # @schema additionalProperties: {type: string}
    # Labels to add to every alert.
    alertLabels: {} # @schema additionalProperties: {type: string}
    # The names of alerts to leave out.
    disabled: [] # @schema item: string
    # The job label of the controller's metrics. If empty, the Service's name is used, which is what the ServiceMonitor sets.
    job: "" # @schema pattern: ^[A-Za-z0-9_./-]*$
    # AWSACMCertificateExpiring fires this many days before a certificate expires. Lower it if you import short-lived certificates.
    expiryDays: 7 # @schema required; minimum: 1; maximum: 365
    # The troubleshooting page that the alerts link to.
    # @schema required; pattern: ^https?://[^#\s]+$
    runbookURL: https://github.com/aws-acm-issuer/aws-acm-issuer/blob/main/docs/troubleshooting.md
  dashboard: # @schema required
    # Create a ConfigMap with the Grafana dashboard.
    enabled: false
    # The namespace in which Grafana's sidecar looks for dashboards. If empty, the release's namespace is used.
    namespace: "" # @schema $ref: types.yaml#/$defs/optionalDNSLabel
    # The labels by which the sidecar selects the ConfigMap.
    labels: # @schema additionalProperties: {type: string}
      grafana_dashboard: "1"
    # Annotations of the ConfigMap, such as the one that names the dashboard's folder.
    annotations: {} # @schema additionalProperties: {type: string}

podDisruptionBudget:
  # Create a PodDisruptionBudget. By default it lets one pod be evicted at a time, so it does not block draining a node.
  enabled: false
  # How many pods must stay available, as a number or a percentage. Do not set both this and maxUnavailable.
  minAvailable: "" # @schema type: [integer, string]; minimum: 0; pattern: ^([0-9]+%)?$
  # How many pods may be unavailable, as a number or a percentage.
  maxUnavailable: "" # @schema type: [integer, string]; minimum: 0; pattern: ^([0-9]+%)?$

networkPolicy:
  # Create a NetworkPolicy that allows only the traffic in ingress and egress.
  enabled: false
  # The allowed incoming traffic. The default allows scrapes from anywhere. The kubelet's probes need no rule.
  ingress: # @schema itemRef: types.yaml#/$defs/object
    - {ports: [{port: metrics, protocol: TCP}]} # @schema hidden
  # The allowed outgoing traffic. The default allows DNS (53), EKS Pod Identity (80), AWS and the API server (443, 6443), and handshakes with
  # load balancers (443, 8443), at any address. A host on another port is reported as Attached until you add that port.
  egress: # @schema itemRef: types.yaml#/$defs/object
    - {
        ports: [
          {port: 53, protocol: UDP},
          {port: 53, protocol: TCP},
          {port: 80, protocol: TCP},
          {port: 443, protocol: TCP},
          {port: 6443, protocol: TCP},
          {port: 8443, protocol: TCP}
        ]
      } # @schema hidden

# The number of replicas. Only the leader works; the others stand by.
replicaCount: 1 # @schema required; minimum: 0

# The container's resources. The memory request is enough for some hundreds of certificates. The limit is about twice what 2,500 need.
# A memory limit in Mi or Gi also sets GOMEMLIMIT to 90% of the limit, so that Go frees memory before the pod is killed.
resources:
  requests: # @schema skipProperties; additionalProperties: {type: [string, number]}
    cpu: 50m
    memory: 128Mi
  limits: # @schema skipProperties; additionalProperties: {type: [string, number]}
    memory: 384Mi

# The pod's security context. Together with securityContext, the default meets the restricted Pod Security Standard.
# It sets no UID, so that OpenShift can assign one.
podSecurityContext: # @schema skipProperties; additionalProperties: true
  runAsNonRoot: true
  seccompProfile:
    type: RuntimeDefault
# The container's security context.
securityContext: # @schema skipProperties; additionalProperties: true
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities:
    drop: [ALL]

# The pod's node selector.
nodeSelector: # @schema additionalProperties: {type: string}
  kubernetes.io/os: linux
# The pod's affinity.
affinity: {} # @schema additionalProperties: true
# The pod's tolerations.
tolerations: [] # @schema itemRef: types.yaml#/$defs/object
# The pod's topology spread constraints.
topologySpreadConstraints: [] # @schema itemRef: types.yaml#/$defs/object
# The pod's priority class.
priorityClassName: ""

# Replaces the chart's name in the names of objects.
nameOverride: "" # @schema $ref: types.yaml#/$defs/optionalDNSLabel
# Replaces the release's full name. The full name and the namespace identify this install in the tags of its ACM certificates.
fullnameOverride: "" # @schema $ref: types.yaml#/$defs/optionalDNSLabel

# Labels for every object except the CRDs and extraObjects.
commonLabels: {} # @schema additionalProperties: {type: string}
# Annotations of the Deployment.
deploymentAnnotations: {} # @schema additionalProperties: {type: string}
# More labels for the pod.
podLabels: {} # @schema additionalProperties: {type: string}
# Annotations of the pod.
podAnnotations: {} # @schema additionalProperties: {type: string}

# More arguments for the controller.
extraArgs: [] # @schema item: string
# More environment variables for the controller.
extraEnv: [] # @schema itemRef: types.yaml#/$defs/namedObject
# The pod's volumes.
volumes: [] # @schema itemRef: types.yaml#/$defs/namedObject
# The container's volume mounts.
volumeMounts: [] # @schema itemRef: types.yaml#/$defs/namedObject

# More manifests to install with the release, as objects or strings. Each is rendered as a template.
extraObjects: [] # @schema itemRef: types.yaml#/$defs/objectOrTemplate
