// Package planner completes the model of a load balancer with what the issuers, the AWSACMCertificates and ACM say, and makes its plan.
//
// It decides nothing itself: package plan does. Candidates come only from AWSACMCertificates, which users cannot write.
package planner

import (
	"cmp"
	"context"
	"crypto/x509"
	"slices"
	"time"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	lru "github.com/hashicorp/golang-lru/v2"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/clock"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert/store"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/dnsname"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/listener"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

const cacheSize = 4096

// Options are the dependencies of a Planner.
type Options struct {
	Account       Account
	Store         *store.Store
	Issuers       issuer.Reader
	LoadBalancers *loadbalancer.Reader
	// Open returns an issuer's AWS clients. It is nil for a caller that does not call AWS.
	Open  listener.Open
	Clock clock.PassiveClock
	// ClusterName is what a listener's owner consents to.
	ClusterName string
	// Shared are the namespaces whose certificates every namespace may use.
	Shared []string
	// Roots decide whether an imported certificate is publicly trusted. Nil means the system's roots.
	Roots *x509.CertPool
	// InventoryInterval is how old a listing of ACM may be.
	InventoryInterval time.Duration
}

// Planner is safe for concurrent use.
type Planner struct {
	Options
	// leaves saves parsing and verifying a chain again. Its keys are an ARN and a hash of the chain, since anyone can repeat a serial number.
	leaves *lru.Cache[string, plan.Certificate]
	// answers has what ACM has said of single certificates, by ARN.
	answers *lru.Cache[string, answer]
	// reimports has the untrusted certificates that are about to gain names, by ARN.
	reimports *lru.Cache[string, reimport]
}

// New returns a Planner.
func New(options Options) *Planner {
	// lru.New fails only for a size that is not positive.
	leaves, _ := lru.New[string, plan.Certificate](cacheSize)
	answers, _ := lru.New[string, answer](cacheSize)
	reimports, _ := lru.New[string, reimport](cacheSize)
	return &Planner{Options: options, leaves: leaves, answers: answers, reimports: reimports}
}

// reading collects the certificates for one plan.
type reading struct {
	*Planner
	location Location
	// openACM returns nil if ACM cannot be asked.
	openACM func(context.Context) ACM
	// addresses are the DNS names of the load balancer's listeners.
	addresses []string

	certificates []*plan.Certificate
	bySecret     map[client.ObjectKey][]*plan.Certificate
	// recheckAfter is when something that no watch announces may have changed, or 0.
	recheckAfter time.Duration
}

func (p *Planner) newReading(location Location, openACM func(context.Context) ACM) *reading {
	return &reading{Planner: p, location: location, openACM: openACM, bySecret: map[client.ObjectKey][]*plan.Certificate{}}
}

func (r *reading) recheckIn(after time.Duration) {
	r.recheckAfter = reconcileerr.Sooner(r.recheckAfter, after)
}

// Plan makes the plan for a load balancer in a location, and completes the Balancer's model on the way.
func (p *Planner) Plan(ctx context.Context, b *loadbalancer.Balancer, location Location) (*plan.Plan, error) {
	return p.newReading(location, p.Account.OpenACM).plan(ctx, b)
}

func (r *reading) plan(ctx context.Context, b *loadbalancer.Balancer) (*plan.Plan, error) {
	arns := b.Model.Memory.ARNs()
	for _, list := range b.Model.Lists {
		for _, listener := range list.Listeners {
			if listener.Address != "" && !slices.Contains(r.addresses, listener.Address) {
				r.addresses = append(r.addresses, listener.Address)
			}
		}
		arns = slices.Concat(arns, list.ARNs, list.Own)
	}
	if err := r.addCandidates(ctx, b); err != nil {
		return nil, err
	}
	if err := r.describeOwners(ctx, b); err != nil {
		return nil, err
	}
	if err := r.addARNs(ctx, append(arns, r.discover(ctx, b)...)); err != nil {
		return nil, err
	}
	return r.make(&b.Model), nil
}

func (r *reading) make(model *plan.LoadBalancer) *plan.Plan {
	model.Certificates, model.Location = r.certificates, r.location.String()
	now := r.Clock.Now()
	made := plan.Make(model, now)
	if r.recheckAfter > 0 {
		made.ExpireBy(now.Add(r.recheckAfter))
	}
	return made
}

// addCandidates reads the Secrets that the hosts name, and those with a name that covers a host, in the namespaces that may give one.
func (r *reading) addCandidates(ctx context.Context, b *loadbalancer.Balancer) error {
	namespaces, everywhere := sets.New(r.Shared...), false
	for _, m := range b.Members {
		namespaces.Insert(m.Namespace)
		everywhere = everywhere || m.Agent
	}
	var secrets []client.ObjectKey
	asked := sets.New[string]()
	for _, list := range b.Model.Lists {
		for _, host := range list.Hosts {
			if host.NamesSecret() && (host.Secret.Namespace == host.Owner.Namespace || slices.Contains(r.Shared, host.Secret.Namespace)) {
				secrets = append(secrets, client.ObjectKey(host.Secret))
			}
			for _, name := range dnsname.Covering(host.Name) {
				if asked.Has(name) {
					continue
				}
				asked.Insert(name)
				found, err := r.Store.SecretsWithName(ctx, name)
				if err != nil {
					return err
				}
				secrets = append(secrets, slices.DeleteFunc(found, func(secret client.ObjectKey) bool { return !everywhere && !namespaces.Has(secret.Namespace) })...)
			}
		}
	}
	return r.addSecrets(ctx, secrets...)
}

// addSharedImports reads the shared Secrets that are not in ACM yet. They may turn out to have any name.
func (r *reading) addSharedImports(ctx context.Context) error {
	for _, namespace := range r.Shared {
		secrets, err := r.Store.NotImportedYet(ctx, namespace)
		if err = cmp.Or(err, r.addSecrets(ctx, secrets...)); err != nil {
			return err
		}
	}
	return nil
}

// addARNs makes sure that the ARNs are described, if anything can describe them.
func (r *reading) addARNs(ctx context.Context, arns []string) error {
	var unmanaged []*plan.Certificate
	for _, arn := range sets.List(sets.New(arns...)) {
		if r.withARN(arn) == nil {
			acmCerts, err := r.Store.WithARN(ctx, arn)
			if len(acmCerts) > 0 {
				err = r.addSecrets(ctx, acmcert.SecretOf(acmCerts[0]))
			}
			if err != nil {
				return err
			}
		}
		c := r.withARN(arn)
		if c == nil {
			c = &plan.Certificate{ARN: arn, Stage: plan.Unknown}
			r.certificates = append(r.certificates, c)
		}
		if (c.Stage == plan.Unmanaged || c.Stage == plan.Unknown) && r.location.Contains(arn) {
			unmanaged = append(unmanaged, c)
		}
	}
	r.lookUp(ctx, unmanaged)
	return nil
}

// withARN returns the liveliest description of an ARN so far, or nil.
func (r *reading) withARN(arn string) (found *plan.Certificate) {
	for _, c := range r.certificates {
		if c.ARN == arn && (found == nil || c.Stage < found.Stage) {
			found = c
		}
	}
	return found
}

// Affected returns the load balancers that name an issuer, or that may use an AWSACMCertificate or a Certificate.
func (p *Planner) Affected(ctx context.Context, object client.Object) ([]loadbalancer.Key, error) {
	var secretName string
	var names []string
	switch typed := object.(type) {
	case issuer.Issuer:
		return p.LoadBalancers.KeysWith(ctx, loadbalancer.IssuerKey(issuer.Ref(typed)))
	case *acmcert.ACMCertificate:
		secretName, names = typed.Spec.SecretName, typed.Status.DNSNames
		if request := typed.Spec.Request; request != nil {
			names = request.DNSNames
		}
	case *cmapi.Certificate:
		secretName, names = typed.Spec.SecretName, typed.Spec.DNSNames
	}
	keys := []loadbalancer.IndexKey{loadbalancer.SecretKey(client.ObjectKey{Namespace: object.GetNamespace(), Name: secretName})}
	for _, name := range dnsname.Set(names...) {
		keys = append(keys, loadbalancer.NameKey(name))
	}
	affected, err := p.LoadBalancers.KeysWith(ctx, keys...)
	if acmCert, ok := object.(*acmcert.ACMCertificate); ok && acmCert.Status.ARN != "" && err == nil {
		naming, err := p.LoadBalancers.KeysNaming(ctx, acmCert.Status.ARN)
		return append(affected, naming...), err
	}
	return affected, err
}
