package years

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud/cloudtest"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/planner/plannertest"
)

// shop is a namespace whose Ingress serves customers.
type shop struct {
	*world
	namespace, annotations string
	// secret is the Secret that the Ingress names for all hosts, or "".
	secret    string
	customers []*customer
	// former are the customers that have left.
	former []*customer
}

type customer struct {
	host string
	// validatesAt is when it creates its record. It is zero if it never does.
	validatesAt time.Time
	// healthySince is zero while ACM cannot validate the host. served is set once a healthy host has had a valid certificate.
	healthySince time.Time
	served       bool
}

func (w *world) newShop(namespace, annotations, secret string) *shop {
	w.listeners[namespace] = nil
	return &shop{world: w, namespace: namespace, annotations: annotations, secret: secret}
}

func (s *shop) apply() {
	hosts := lo.Map(s.customers, func(c *customer, _ int) string { return c.host })
	spec := plannertest.Rules(hosts...)
	if s.secret != "" {
		spec += fmt.Sprintf(", tls: [{secretName: %s, hosts: [%s]}]", s.secret, strings.Join(hosts, ", "))
	}
	s.Apply("Ingress", s.namespace+"/"+ingressName, s.annotations, spec)
}

// signUp adds a customer who creates the record after so many days, or never if that is negative.
func (s *shop) signUp(days int) {
	c := &customer{host: fmt.Sprintf("www.%s%d.example.org", s.namespace, len(s.customers)+len(s.former))}
	if days >= 0 {
		c.validatesAt = s.Clock.Now().AddDate(0, 0, days)
	}
	s.customers = append(s.customers, c)
	s.apply()
}

// pick returns one of the customers after the first, who stays for good, or nil.
func (s *shop) pick(random *rand.Rand) *customer {
	if len(s.customers) < 2 {
		return nil
	}
	return s.customers[1+random.IntN(len(s.customers)-1)]
}

func (s *shop) leave(c *customer) {
	if c != nil {
		s.customers, s.former = slices.DeleteFunc(s.customers, func(other *customer) bool { return other == c }), append(s.former, c)
		s.apply()
	}
}

// lapse has a served customer delete its record, or forbid Amazon with a CAA record. It mends that after so many days, or never if that is 0.
func (s *shop) lapse(c *customer, byCAA bool, days int) {
	if c == nil || !c.served {
		return
	}
	if s.dns.CAA[c.host] = byCAA; !byCAA {
		delete(s.dns.Published, recordOf(c.host).Name)
	}
	c.healthySince, c.served = time.Time{}, false
	if days > 0 {
		c.validatesAt = s.Clock.Now().AddDate(0, 0, days)
	} else {
		c.validatesAt = s.Clock.Now().AddDate(100, 0, 0)
	}
}

func (s *shop) createRecords() {
	for _, c := range s.customers {
		if c.healthySince.IsZero() && !c.validatesAt.IsZero() && !s.Clock.Now().Before(c.validatesAt) {
			s.dns.Published[recordOf(c.host).Name], s.dns.CAA[c.host], c.healthySince = recordOf(c.host).Value, false, s.Clock.Now()
		}
	}
}

func recordOf(host string) cloud.CNAME { return cloudtest.ValidationRecords([]string{host})[0] }

// check fails if a healthy host has lost its valid certificate, or has waited this long for one.
func (s *shop) check(patience time.Duration) {
	now := s.Clock.Now()
	for _, c := range s.customers {
		if c.healthySince.IsZero() {
			continue
		}
		// The certificate of a customer who has just come back may be one that is about to end.
		end := s.validUntil(s.namespace, c.host)
		if !end.After(now) && (c.served || now.Sub(c.healthySince) > patience) {
			s.Failf("a healthy host has no valid certificate", "%s on %s, served before: %t\n%s", c.host, now, c.served, s.describe(s.namespace))
		}
		c.served = c.served || end.Sub(now) > 15*day
	}
}
