package shim

import (
	"context"
	"testing"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/interceptor"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/planner/plannertest"
)

const part4 = webTLS + "-part-4"

// signUp gives four customers a Certificate each. The first never creates its record, so its Certificate takes no other.
func signUp(t *testing.T) (f *fixture, a, b, c, d string) {
	f, a, b, c, d = newFixture(t), "a.example.org", "b.example.org", "c.example.org", "d.example.org"
	f.Issuer("/free", "public: {keyExport: Disabled, solvers: [{manual: {}}]}")
	require.Equal(t, certificates{webTLS: {a}, part2: {b}, part3: {c}, part4: {d}}, f.web(byFree, rules(a, b, c, d)))
	f.blockDomain(f.Request(webTLS, "free", a), a, "RecordNotResolving")
	return f, a, b, c, d
}

func (f *fixture) blockDomain(acmCert *acmcert.ACMCertificate, domain, reason string) {
	f.UpdateStatus(acmCert, func() {
		acmCert.Status.BlockedDomains = append(acmCert.Status.BlockedDomains, v1alpha1.BlockedDomain{Domain: domain, Reason: reason})
	})
}

// cacheStuckAt returns a client whose reads go on showing one Certificate as it is now.
func (f *fixture) cacheStuckAt(name string) client.Client {
	var old cmapi.Certificate
	require.NoError(f.t, f.Client.Get(f.t.Context(), plannertest.Key(name), &old))
	rewind := func(certificate *cmapi.Certificate) {
		if certificate.Name == name {
			old.DeepCopyInto(certificate)
		}
	}
	return interceptor.NewClient(f.Client, interceptor.Funcs{
		Get: func(ctx context.Context, c client.WithWatch, key client.ObjectKey, object client.Object, options ...client.GetOption) error {
			err := c.Get(ctx, key, object, options...)
			if certificate, ok := object.(*cmapi.Certificate); ok {
				rewind(certificate)
			}
			return err
		},
		List: func(ctx context.Context, c client.WithWatch, list client.ObjectList, options ...client.ListOption) error {
			err := c.List(ctx, list, options...)
			if certificates, ok := list.(*cmapi.CertificateList); ok {
				for i := range certificates.Items {
					rewind(&certificates.Items[i])
				}
			}
			return err
		},
	})
}

func TestACustomerJoinsAPartThatTheCacheStillShowsAsATrial(t *testing.T) {
	f, a, b, c, d := signUp(t)
	f.Issue(part4, "free", d)
	behind := f.cacheStuckAt(part4)
	f.web("", "")

	f.reconciler.Client = behind
	f.Issue(part2, "free", b)
	f.web("", "")

	f.reconciler.Client = f.Client
	assert.Equal(t, certificates{webTLS: {a}, part2: {b}, part3: {c}, part4: {b, d}}, f.web("", ""))
}

func TestACustomerWaitsForAPartWhoseRecordsHaveNotBeenLookedAt(t *testing.T) {
	f, a, b, c, d := signUp(t)
	f.Issue(part2, "free", b)
	f.Issue(part3, "free", c)
	require.Equal(t, []string{b, c}, f.web("", "")[part2])

	f.blockDomain(f.Request(part2, "free", b, c), b, "ManualValidation")
	f.Issue(part4, "free", d)
	f.web("", "")

	f.finish(part2, b, c)
	assert.Equal(t, certificates{webTLS: {a}, part2: {b, c, d}, part4: {d}}, f.web("", ""))
}

// finish has ACM issue what a Certificate has requested.
func (f *fixture) finish(name string, hosts ...string) {
	all, err := f.Store.Of(f.t.Context(), plannertest.Key(name))
	require.NoError(f.t, err)
	for _, acmCert := range all {
		require.NoError(f.t, f.Client.Delete(f.t.Context(), acmCert))
	}
	f.Issue(name, "free", hosts...)
}
