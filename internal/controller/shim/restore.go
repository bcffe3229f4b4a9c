package shim

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/dnsname"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
)

// A Secret's parts depend on the order in which its hosts were added. When the same manifest is applied again, the
// tags in ACM are all that is left of that order. This file reads them, so that the parts find their certificates again.

const lookupTimeout = 10 * time.Second

// ACM is what the shim needs of cloud.ACM.
type ACM interface {
	WithAnyName(ctx context.Context, names []string) ([]*cloud.Summary, error)
	Tags(ctx context.Context, arn string) (ownership.Tags, error)
	RecentTags(arn string) (ownership.Tags, bool)
}

// bought is an issued certificate that was requested in the Resource's namespace, under this cluster's name.
type bought struct {
	*cloud.Summary
	secret string
	// reusable is set if another Secret of the namespace may take the certificate over, as after a rename.
	reusable bool
}

// findBought returns the certificates that have one of the hosts, those with the most names first.
func (r *Reconciler) findBought(ctx context.Context, s *scope, hosts []string) ([]bought, error) {
	ctx, cancel := context.WithTimeout(ctx, lookupTimeout)
	defer cancel()
	acm, err := r.OpenACM(ctx, s.issuer.Issuer)
	if err != nil {
		return nil, err
	}
	summaries, err := acm.WithAnyName(ctx, hosts)
	if err != nil {
		return nil, err
	}
	private := acmcert.ModeOfIssuer(s.issuer.Issuer.GetSpec()) == acmcert.ModePrivate
	var found []bought
	for _, summary := range summaries {
		if summary.Status != cloud.StatusIssued || private != (summary.Kind == cloud.KindPrivate) || !private && summary.Exportable != s.issuer.Bills() {
			continue
		}
		// Tags only say where a host goes. The certificate controller reads them afresh before it uses a certificate.
		tags, known := acm.RecentTags(summary.ARN)
		if !known {
			if tags, err = acm.Tags(ctx, summary.ARN); err != nil && !cloud.Is(err, cloud.NotFound) && !cloud.Is(err, cloud.AccessDenied) {
				return nil, err
			}
		}
		secret, readable := tags.SecretName()
		owner := ownership.Owner{Install: r.Install, Namespace: s.resource.Namespace, SecretName: secret}
		if readable && tags[ownership.OwnerTag] == owner.String() {
			found = append(found, bought{Summary: summary, secret: secret, reusable: r.Install.HasClaimed(tags)})
		}
	}
	slices.SortFunc(found, func(a, b bought) int {
		return cmp.Or(len(b.Names)-len(a.Names), b.CreatedAt.Compare(a.CreatedAt), cmp.Compare(a.ARN, b.ARN))
	})
	return found, nil
}

// restoreCustomers spares the customers of a free issuer their trials, when ACM still has their certificates. It only saves requests, so it may fail.
func (r *Reconciler) restoreCustomers(ctx context.Context, s *scope, l *layout) {
	if customers := lo.Filter(lo.Flatten(lo.Values(l.newHosts())), func(host string, _ int) bool { return l.isCustomer(host) }); len(customers) > 1 {
		found, _ := r.findBought(ctx, s, customers)
		l.restore(found)
	}
}

// restore puts new hosts back on the parts that they were bought for. It skips a certificate with a name that is no longer wanted.
func (l *layout) restore(all []bought) {
	fresh := map[string]sets.Set[string]{}
	for secret, hosts := range l.newHosts() {
		fresh[secret] = sets.New(hosts...)
	}
	for _, certificate := range all {
		for _, secret := range plan.SecretsOfPart(certificate.secret) {
			hosts := slices.DeleteFunc(slices.Clone(certificate.Names), func(name string) bool { return !fresh[secret].Has(name) })
			if len(hosts) == 0 || l.have[certificate.secret] != nil {
				continue
			}
			if names := withPrimary(hosts, l.owner.Namespace+"/"+certificate.secret); slices.Equal(dnsname.Set(names...), certificate.Names) {
				l.have[certificate.secret] = names
				fresh[secret].Delete(hosts...)
			}
		}
	}
}

// waitForFormerOwners makes new hosts wait that were bought for another Secret, whose Certificate does not exist.
// When a namespace is applied again, that Certificate is about to come back, and the hosts can then share it as they did before.
func (r *Reconciler) waitForFormerOwners(ctx context.Context, s *scope, l *layout, all []bought) error {
	own := defaultName(l.owner)
	for _, certificate := range all {
		fresh := l.newHosts()[own]
		takenOverFree := certificate.reusable && slices.Equal(dnsname.Set(fresh...), certificate.Names)
		if takenOverFree || plan.PartNumber(certificate.secret, own) > 0 || s.namedSecrets.Has(s.key(certificate.secret)) {
			continue
		}
		writers, err := r.Planner.Store.Certificates(ctx, s.key(certificate.secret))
		if err != nil {
			return err
		}
		if len(writers) == 0 {
			hosts := slices.DeleteFunc(fresh, func(host string) bool { return !slices.Contains(certificate.Names, host) })
			r.waitFor(s, l, hosts, "the certificate of the Secret "+certificate.secret+" is still in ACM")
		}
	}
	return nil
}
