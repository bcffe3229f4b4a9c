package main

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"time"

	"github.com/spf13/pflag"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/planner"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/pricing"
)

const (
	maxLogLevel      = 5
	minLeaseDuration = 5 * time.Second
)

type options struct {
	clusterName string
	installName string
	rules       issuer.Rules
	namespaces  []string

	shim, attach     bool
	attachments      bool
	location         planner.Location
	sharedNamespaces []string
	agentIssuer      string

	rates             cloud.Rates
	inventoryInterval time.Duration
	probeInterval     time.Duration
	dnsServers        []string
	prices            pricing.Prices

	leaderElect                              bool
	leaseNamespace, leaseName, leaseIdentity string
	leaseDuration                            time.Duration
	metricsAddress, healthAddress            string
	profileAddress                           string
	logLevel                                 int
	logFormat                                string
}

func (o *options) flags() *pflag.FlagSet {
	f := pflag.NewFlagSet("aws-acm-issuer", pflag.ContinueOnError)
	f.SortFlags = false
	f.StringVar(&o.clusterName, "cluster-name", "", "Names the cluster in ACM tags. Clusters of one name reuse each other's certificates. Empty means the cluster's UID.")
	f.StringVar(&o.installName, "install-name", "cert-manager/aws-acm-issuer", "Tells this install from others in the cluster, in ACM tags. Keep it for the life of the install.")
	f.StringVar(&o.rules.ClusterResourceNamespace, "cluster-resource-namespace", "cert-manager", "Holds the Secrets and ServiceAccounts that cluster issuers name, and DNSEndpoints.")
	f.BoolVar(&o.rules.ClusterIssuerAmbient, "cluster-issuer-ambient-credentials", true, "Let an AWSACMClusterIssuer use the controller's own AWS identity.")
	f.BoolVar(&o.rules.IssuerAmbient, "issuer-ambient-credentials", false, "Let an AWSACMIssuer, and so whoever can create one, use the controller's own AWS identity and external-dns.")
	f.StringSliceVar(&o.namespaces, "namespaces", nil, "Serve only these namespaces, and no AWSACMClusterIssuer. Empty means all.")
	f.BoolVar(&o.rules.Import, "enable-import", true, "Import the certificates of other CAs.")
	f.BoolVar(&o.shim, "enable-shim", true, "Make Certificates for the hosts of annotated Ingresses, Services and Gateways.")
	f.BoolVar(&o.attach, "enable-attach", true, "Write ARNs on annotated Ingresses, Services and Gateways.")
	f.BoolVar(&o.attachments, "enable-attachments", true, "Serve AWSACMAttachments, which put certificates on listeners and ARNs in ConfigMaps.")
	f.StringVar(&o.location.Region, "load-balancer-region", "", "Only certificates of this region are attached. Empty means the controller's AWS_REGION.")
	f.StringVar(&o.location.Account, "load-balancer-account", "", "Only certificates of this account are attached. Empty means that of the controller's own identity.")
	f.StringSliceVar(&o.sharedNamespaces, "shared-certificate-namespaces", nil, "Every namespace may attach the certificates of these.")
	f.StringVar(&o.agentIssuer, "acm-certificate-agent-issuer", "", "Honour acm-certificate-agent's annotations, importing with this AWSACMClusterIssuer.")
	f.Float64Var(&o.rates.Share, "aws-rate-share", cloud.DefaultShare, "How much of each of AWS's rate quotas is used, from 0.01 to 1.")
	f.StringToIntVar(&o.rates.Quotas, "aws-rate-quotas", nil, "Calls per second where AWS has changed a quota, such as ImportCertificate=2,Route53=5,ELBReads=20,ELBWrites=6.")
	f.DurationVar(&o.inventoryInterval, "inventory-interval", time.Minute, "How often ACM is listed, per 1,000 certificates, to notice renewals, deletions and use.")
	f.DurationVar(&o.probeInterval, "probe-interval", 5*time.Minute, "How often a TLS handshake checks each certificate of each listener. 0 makes no handshakes.")
	o.prices = pricing.Default()
	f.Var(&o.prices, "prices", "What AWS charges in USD for an exportable name, an exportable wildcard and an exported private certificate. Spend and budgets use it.")
	f.StringSliceVar(&o.dnsServers, "dns-servers", nil, "Resolvers, as host or host:port, that are asked why a validation stays pending. Empty means the system's.")
	f.BoolVar(&o.leaderElect, "leader-elect", true, "Work only while holding a Lease. Two controllers that work at once can both buy a certificate.")
	f.StringVar(&o.leaseNamespace, "leader-election-namespace", "cert-manager", "Namespace of the Lease, and of the controller's own ConfigMaps.")
	f.StringVar(&o.leaseName, "leader-election-id", "aws-acm-issuer", "Name of the Lease.")
	f.StringVar(&o.leaseIdentity, "leader-election-identity", "", "Names this replica in the Lease. Empty means the host name and process ID.")
	f.DurationVar(&o.leaseDuration, "leader-election-lease-duration", 15*time.Second, "How long other replicas wait for a silent leader. It exits after two thirds of that, so raise it for a slow API server.")
	f.StringVar(&o.metricsAddress, "metrics-bind-address", ":9402", "Address of /metrics, or 0 for none.")
	f.StringVar(&o.healthAddress, "health-probe-bind-address", ":8081", "Address of /healthz and /readyz, or 0 for none.")
	f.StringVar(&o.profileAddress, "pprof-bind-address", "", "Address of Go's profiles, which ask for no credentials. Empty means none.")
	f.IntVar(&o.logLevel, "log-level", 0, "From 0, the quietest, to 5.")
	f.StringVar(&o.logFormat, "log-format", "text", "text or json.")
	return f
}

// parseOptions returns pflag.ErrHelp once it has printed the help or the version.
func parseOptions(args []string, out io.Writer) (*options, error) {
	o := &options{}
	f := o.flags()
	showVersion := f.Bool("version", false, "Print the version and exit.")
	f.SetOutput(io.Discard)
	err := f.Parse(args)
	switch {
	case errors.Is(err, pflag.ErrHelp):
		fmt.Fprintf(out, "A cert-manager external issuer for AWS Certificate Manager.\n\nFlags:\n%s", f.FlagUsages())
		return nil, err
	case err != nil:
		return nil, fmt.Errorf("%w; see --help", err)
	case f.NArg() > 0:
		return nil, fmt.Errorf("unexpected argument %q; write a flag as --name=value", f.Arg(0))
	case *showVersion:
		fmt.Fprintln(out, version)
		return nil, pflag.ErrHelp
	}
	return o, o.validate()
}

func (o *options) renewDeadline() time.Duration { return o.leaseDuration * 2 / 3 }

func (o *options) validate() error {
	switch {
	case !regexp.MustCompile(`^[\w.-]{0,63}$`).MatchString(o.clusterName):
		return fmt.Errorf("--cluster-name %q must be at most 63 letters, digits, '.', '_' and '-'", o.clusterName)
	case !regexp.MustCompile(`^(\d{12})?$`).MatchString(o.location.Account):
		return fmt.Errorf("--load-balancer-account %q must be 12 digits", o.location.Account)
	case len(o.namespaces) > 0 && o.agentIssuer != "":
		return errors.New("--acm-certificate-agent-issuer names a cluster issuer, which an install with --namespaces does not serve")
	case len(o.namespaces) > 0 && !sets.New(o.namespaces...).HasAll(o.sharedNamespaces...):
		return errors.New("--namespaces must include the --shared-certificate-namespaces")
	case o.leaseDuration < minLeaseDuration:
		return fmt.Errorf("--leader-election-lease-duration must be at least %s", minLeaseDuration)
	case o.inventoryInterval < time.Second:
		return errors.New("--inventory-interval must be at least 1s")
	case o.probeInterval != 0 && o.probeInterval < time.Second:
		return errors.New("--probe-interval must be at least 1s, or 0 for no handshakes")
	// Above maxLogLevel, client-go logs request bodies, which contain private keys.
	case o.logLevel < 0 || o.logLevel > maxLogLevel:
		return fmt.Errorf("--log-level must be from 0 to %d", maxLogLevel)
	case o.logFormat != "text" && o.logFormat != "json":
		return fmt.Errorf("--log-format must be text or json, not %q", o.logFormat)
	}
	if err := o.rates.Validate(); err != nil {
		return fmt.Errorf("--aws-rate-share or --aws-rate-quotas: %w", err)
	}
	return nil
}
