package planner

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/dnsname"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/solver"
)

// defaultNames is ACM's default quota of names on a certificate.
const defaultNames = 10

// IssuerChoice is the issuer that makes a Resource's certificates, and the trust that follows from it.
type IssuerChoice struct {
	// Ref has no name if no issuer makes certificates for the Resource.
	Ref v1alpha1.IssuerReference
	// Issuer is nil if Ref has no name, or if the issuer does not exist.
	Issuer issuer.Issuer
	// Inherited is set if Ref comes from a parent.
	Inherited bool
	// Trust is what certificates from elsewhere must have to serve the Resource. It is empty if any trust will do.
	Trust plan.Trust
}

// version tells the shim whether a plan was made with the issuer as it is now. It is empty if there is none.
func (i IssuerChoice) version() string {
	if i.Issuer == nil {
		return i.Ref.Name
	}
	return issuer.Version(i.Issuer)
}

// Bills reports whether AWS may charge for the issuer's certificates.
func (i IssuerChoice) Bills() bool {
	return i.Issuer == nil || bills(acmcert.ModeOfIssuer(i.Issuer.GetSpec()))
}

// NamesPerCertificate returns how many hosts may share one of the issuer's certificates.
func (i IssuerChoice) NamesPerCertificate() int {
	if i.Issuer == nil || i.Issuer.GetSpec().Public == nil {
		return defaultNames
	}
	return cmp.Or(int(i.Issuer.GetSpec().Public.NamesPerCertificate), defaultNames)
}

// IsCustomer reports whether someone else has to create the validation record of a host.
func (i IssuerChoice) IsCustomer(host string) bool {
	return i.Issuer != nil && solver.IsManual(i.Issuer, host)
}

func bills(mode acmcert.Mode) bool {
	return mode == acmcert.ModeExportable || mode == acmcert.ModePrivate
}

// IssuerOf returns the issuer that a Resource names, or else the one that it inherits from a parent.
//
// Only a free public issuer is inherited, so that adding a route never runs up a bill that nobody asked for.
// An AWSACMIssuer is inherited only within its namespace, because elsewhere the same name means another issuer.
func (p *Planner) IssuerOf(ctx context.Context, resource *loadbalancer.Resource) (choice IssuerChoice, _ error) {
	source := resource
	if resource.Issuer.Name == "" {
		if source = resource.ParentWithIssuer(); source == nil {
			return choice, nil
		}
	}
	found, err := p.Issuers.Get(ctx, source.Namespace, source.Issuer)
	if explained(err) != nil {
		found = nil
	} else if err != nil {
		return choice, err
	}
	switch {
	case source == resource && found != nil && found.GetSpec().PrivateCA != nil:
		return IssuerChoice{Ref: source.Issuer, Issuer: found, Trust: plan.Trust(found.GetSpec().PrivateCA.ARN)}, nil
	case source == resource:
		// The trust of an issuer that is missing or imports is unknown, and a public certificate is safe for any host.
		return IssuerChoice{Ref: source.Issuer, Issuer: found, Trust: plan.Public}, nil
	case found == nil || !acmcert.ModeOfIssuer(found.GetSpec()).Public():
		return choice, nil
	case bills(acmcert.ModeOfIssuer(found.GetSpec())), source.Issuer.Kind == v1alpha1.IssuerKind && source.Namespace != resource.Namespace:
		return IssuerChoice{Trust: plan.Public}, nil
	default:
		return IssuerChoice{Ref: source.Issuer, Issuer: found, Inherited: true, Trust: plan.Public}, nil
	}
}

// issuerName tells issuers apart across namespaces.
func issuerName(namespace string, ref v1alpha1.IssuerReference) string {
	if ref.Kind == v1alpha1.IssuerKind {
		return ref.String() + " in " + namespace
	}
	return ref.String()
}

// describeOwners gives each owner its issuer, and each host the refusal that it would meet there.
func (r *reading) describeOwners(ctx context.Context, b *loadbalancer.Balancer) error {
	type source struct {
		namespace string
		named     v1alpha1.IssuerReference
		parent    *loadbalancer.Resource
	}
	bySource, byOwner := map[source]IssuerChoice{}, map[*plan.Owner]IssuerChoice{}
	for _, m := range b.Members {
		from := source{m.Namespace, m.Issuer, m.ParentWithIssuer()}
		choice, known := bySource[from]
		if !known {
			var err error
			if choice, err = r.IssuerOf(ctx, m.Resource); err != nil {
				return err
			}
			bySource[from] = choice
		}
		byOwner[m.Owner] = choice
		describeOwner(m, choice)
	}
	return r.checkPolicies(ctx, b, byOwner)
}

func describeOwner(m *loadbalancer.Member, choice IssuerChoice) {
	m.IssuerVersion, m.Owner.Trust, m.Owner.NamesPerCertificate = choice.version(), choice.Trust, choice.NamesPerCertificate()
	if m.CertificatePerHost {
		m.Owner.NamesPerCertificate = 1
	}
	if choice.Ref.Name != "" {
		m.Owner.Issuer, m.Owner.Inherited, m.Owner.Billed = issuerName(m.Namespace, choice.Ref), choice.Inherited, choice.Bills()
		m.Owner.Permitted = choice.Issuer != nil
	} else if parent := m.ParentWithIssuer(); parent != nil {
		m.Owner.WhyNoIssuer = fmt.Sprintf("The issuer of the %s is not inherited: only a free public one is, and an %s only in its own namespace.", parent.Kind, v1alpha1.IssuerKind)
	}
}

// checkPolicies does the slow part of its work only for the hosts that have no issued certificate at hand.
func (r *reading) checkPolicies(ctx context.Context, b *loadbalancer.Balancer, choices map[*plan.Owner]IssuerChoice) error {
	issued := map[string][]*plan.Certificate{}
	for _, c := range r.certificates {
		for _, name := range c.Offered {
			if c.Stage == plan.Current {
				issued[name] = append(issued[name], c)
			}
		}
	}
	lacking := map[*plan.Owner]bool{}
	for _, list := range b.Model.Lists {
		atHand := func(name string, owner *plan.Owner) bool {
			return slices.ContainsFunc(issued[name], func(c *plan.Certificate) bool {
				return c.Shared || c.Secret.Namespace == owner.Namespace || c.Secret.Namespace == list.Owner.Namespace
			})
		}
		for _, host := range list.Hosts {
			if by := choices[host.Owner].Issuer; by != nil && host.Name != "" {
				host.Refusal, host.Customer = refusalOf(by, host), choices[host.Owner].IsCustomer(host.Name)
				lacking[host.Owner] = lacking[host.Owner] || !slices.ContainsFunc(dnsname.Covering(host.Name), func(name string) bool { return atHand(name, host.Owner) })
			}
		}
	}
	anyLacking := false
	for owner, lacks := range lacking {
		if lacks {
			anyLacking, owner.Permitted = true, explained(r.Issuers.PermitNamespace(ctx, choices[owner].Issuer, owner.Namespace)) == nil
		}
	}
	if !anyLacking {
		return nil
	}
	return r.addSharedImports(ctx)
}

// refusalOf says why an issuer would not issue for a host, or returns nil. The signer enforces the same rules on the whole Certificate.
func refusalOf(by issuer.Issuer, host *plan.Host) *reconcileerr.Error {
	if _, err := dnsname.Normalize(host.Name); err != nil && acmcert.ModeOfIssuer(by.GetSpec()).Requested() {
		return reconcileerr.Blocked(reconcileerr.ReasonHostSkipped, fmt.Sprintf("The host %v, so ACM would not issue for it.", err))
	}
	return explained(issuer.PermitNames(by, issuer.Subject{Namespace: host.Owner.Namespace, Names: []string{host.Name}}))
}

// explained returns the error if it is worded for users, and otherwise nil.
func explained(err error) *reconcileerr.Error {
	problem, _ := errors.AsType[*reconcileerr.Error](err)
	return problem
}
