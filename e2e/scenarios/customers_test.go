package scenarios

import (
	"cmp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"
	"github.com/stretchr/testify/require"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
)

// saas is an Ingress whose hosts belong to customers. Three of them share a certificate that lives for minutes, and one of those has deleted
// its record. A fourth never creates one. The prober watches the two that have done nothing wrong.
type saas struct {
	*world
	// shared is the certificate that the three had.
	shared control.Certificate
}

const loyal, faithful, lapsed, absent = "loyal.customers", "faithful.customers", "lapsed.customers", "absent.customers"

func newSaaS(w *world, lifetime control.Lifetime) *saas {
	w.NoError(w.account.SetLifetime(w.ctx, "customers."+w.domain, lifetime))
	w.apply(w.issuerManifest(v1alpha1.ClusterIssuerKind, w.namespace, "", manualFree, "auth: null", deleteSoon))
	w.ingress("web", v1alpha1.ClusterIssuerAnnotation+": "+w.namespace, rules(loyal, faithful, lapsed, absent))
	records := map[string]*v1alpha1.ValidationRecord{}
	for _, host := range []string{loyal, faithful, lapsed} {
		records[host] = w.recordFor(host)
		w.NoError(w.account.SetRecord(w.ctx, w.zone.ID, control.Record{Name: records[host].Name, Type: "CNAME", Values: []string{records[host].Value}}))
	}
	w.probe(web, loyal, faithful)

	s := &saas{world: w}
	w.eventually(func(w *world) {
		arns := w.built(web).Certificates
		w.NotEmpty(arns)
		certificates := lo.Map(arns, func(arn string, _ int) control.Certificate { return w.inACM(arn) })
		var found bool
		s.shared, found = lo.Find(certificates, func(c control.Certificate) bool { return len(c.Names) == len(records) })
		w.True(found, "the customers do not share a certificate yet")
	})
	w.NoError(w.account.DeleteRecord(w.ctx, w.zone.ID, records[lapsed].Name, "CNAME"))
	return s
}

// recordFor waits until the report shows a host its own validation record, in words that name no other customer.
func (w *world) recordFor(host string) (record *v1alpha1.ValidationRecord) {
	w.t.Helper()
	w.eventually(func(w *world) {
		status := w.reported(web, host)
		record = status.ValidationRecord
		w.NotNil(record, "%+v", status)
		w.Equal(status.Host, record.Domain)
		message := cmp.Or(status.Risk, &v1alpha1.Finding{Message: status.Message}).Message
		w.says(message, record.Name, record.Value)
		for _, other := range []string{loyal, faithful, lapsed, absent} {
			w.Equal(other == host, strings.Contains(message, other), message)
		}
	})
	return record
}

// checkOutlived passes once the shared certificate has expired and left, and the certificate of the other two has been renewed.
func (s *saas) checkOutlived(assertions *require.Assertions) {
	w := *s.world
	w.Assertions = assertions
	arns := w.built(web).Certificates
	w.NotContains(arns, s.shared.ARN)
	w.True(time.Now().After(s.shared.NotAfter))
	index := slices.IndexFunc(arns, func(arn string) bool { return w.inACM(arn).Versions > 1 && len(w.inACM(arn).Names) == 2 })
	w.GreaterOrEqual(index, 0, "no certificate for the two has been renewed")
}

func TestCustomersOutliveOneThatHasLapsed(t *testing.T) {
	w := lbcWorld(t)
	const lifetime = 4 * time.Minute
	s := newSaaS(w, control.Lifetime{Lifetime: lifetime, ManagedRenewalWindow: 3 * time.Minute})

	w.hostIs(web, absent, v1alpha1.HostNotServed, "RecordNotResolving")
	w.recordFor(absent)
	record := w.recordFor(lapsed)
	w.Equal(s.shared.ARN, w.served(web, lapsed).ARN)
	w.Nil(w.served(web, loyal).Risk)

	w.within(2*lifetime, func(w *world) { s.checkOutlived(w.Assertions) })
	w.True(w.hostIs(web, lapsed, v1alpha1.HostNotServed, "RecordNotResolving").WasServed)
	w.Len(slices.DeleteFunc(w.ours(), func(c control.Certificate) bool { return !slices.Contains(c.Names, absent+"."+w.domain) }), 1)

	w.NoError(w.account.SetRecord(w.ctx, w.zone.ID, control.Record{Name: record.Name, Type: "CNAME", Values: []string{record.Value}}))
	w.served(web, lapsed)
}
