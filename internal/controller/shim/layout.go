package shim

import (
	"cmp"
	"slices"
	"strings"

	apiutil "github.com/cert-manager/cert-manager/pkg/api/util"
	"github.com/samber/lo"
	"golang.org/x/net/publicsuffix"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/digest"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/dnsname"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/planner"
)

const (
	// maxBaseName leaves room for the kind and a part's number in 63 characters.
	maxBaseName  = 36
	fillerLength = 8
)

// certificates maps the name of a Certificate, which is also that of its Secret, to its DNS names.
type certificates map[string][]string

// layout is all that decides how a Resource's hosts are spread over Certificates. Its methods are pure.
type layout struct {
	owner loadbalancer.Key
	needs []loadbalancer.Need
	// size is the most names on one Certificate.
	size int
	// perHost gives each new host that names no Secret a part of its own.
	perHost bool
	billed  bool
	// isCustomer reports whether someone else has to create a host's validation record.
	isCustomer func(host string) bool

	// have are the Resource's Certificates, and stages says how far ACM is with each. A Certificate with no stage is on its way.
	have   certificates
	stages map[string]stage
	// trials are the Certificates that hold a customer only until ACM has validated it. plan adds and removes them.
	trials sets.Set[string]
	// paidFor are the billed Certificates that are less than half way through their life.
	paidFor sets.Set[string]

	// covered are the names of certificates from elsewhere that serve the Resource.
	covered []string
	// refused are the hosts that are to be on no Certificate.
	refused sets.Set[string]
	// holdingUp are the hosts that keep their Certificate from being issued or renewed. They leave it.
	holdingUp sets.Set[string]
}

// stage says how far ACM is with the present names of a Certificate.
type stage int

const (
	onItsWay stage = iota
	issued
	// blocked means that ACM cannot validate some name, for the first issuance or for the next renewal.
	blocked
	// faulty means that ACM does not issue the certificate for another reason.
	faulty
)

// newLayout returns the layout of a Resource that has no Certificates.
func newLayout(resource *loadbalancer.Resource, by planner.IssuerChoice) *layout {
	return &layout{
		owner: resource.Key, needs: resource.Needs(), size: by.NamesPerCertificate(), perHost: resource.CertificatePerHost, billed: by.Bills(), isCustomer: by.IsCustomer,
		have: certificates{}, stages: map[string]stage{}, trials: sets.New[string](), paidFor: sets.New[string](), refused: sets.New[string](), holdingUp: sets.New[string](),
	}
}

// defaultName names the Certificate for the hosts that name no Secret.
func defaultName(owner loadbalancer.Key) string {
	name := owner.Name
	if len(name) > maxBaseName {
		name = apiutil.DNSSafeShortenToNCharacters(name, maxBaseName-fillerLength) + digest.Of(fillerLength, name)
	}
	return name + "-" + strings.ToLower(string(owner.Kind)) + "-tls"
}

// plan returns the Certificates that the Resource should have.
// A host stays on its Certificate, because each change of names makes a new certificate, and can make a bill.
func (l *layout) plan() certificates {
	wanted := certificates{}
	placed := l.placements()
	for secret, hosts := range l.hostsBySecret() {
		for name, part := range l.split(secret, slices.DeleteFunc(hosts, l.refused.Has), placed[secret]) {
			wanted[name] = withPrimary(dnsname.Set(part...), l.owner.Namespace+"/"+name)
			// To drop a customer who has left, all other names would be paid for again. That waits until a renewal is due anyway.
			if left, joined := lo.Difference(l.have[name], wanted[name]); l.paidFor.Has(name) && len(joined) == 0 && lo.EveryBy(left, l.isCustomer) {
				wanted[name] = l.have[name]
			}
		}
	}
	return wanted
}

// hostsBySecret returns the hosts that each Secret of the Resource's namespace is to hold, refused hosts included.
// A host that names no Secret is left out if another certificate covers it, unless it is on a Certificate already.
func (l *layout) hostsBySecret() certificates {
	bySecret := certificates{}
	covered, unnamed := sets.New(l.covered...), sets.New[string]()
	for _, need := range l.needs {
		switch {
		case need.Host == "":
		case !need.NamesSecret():
			unnamed.Insert(need.Host)
		case need.Secret.Namespace == l.owner.Namespace:
			bySecret[need.Secret.Name] = append(bySecret[need.Secret.Name], need.Host)
			covered.Insert(need.Host)
		}
	}
	name := defaultName(l.owner)
	placed := l.placements()[name]
	for _, host := range sets.List(unnamed) {
		covering := dnsname.Covering(host)
		underOwnWildcard := len(covering) > 1 && unnamed.Has(covering[1]) && !l.refused.Has(covering[1])
		if placed[host] != "" || !underOwnWildcard && !covered.HasAny(covering...) {
			bySecret[name] = append(bySecret[name], host)
		}
	}
	return bySecret
}

// placements maps each Secret, and then each host, to the part that holds the host now. A host that is in the middle of a move counts as moved.
func (l *layout) placements() map[string]map[string]string {
	bySecret := map[string]map[string]string{}
	for name, hosts := range l.have {
		for _, secret := range plan.SecretsOfPart(name) {
			if bySecret[secret] == nil {
				bySecret[secret] = map[string]string{}
			}
			for _, host := range hosts {
				if other, found := bySecret[secret][host]; !found || l.movesFrom(other, name) {
					bySecret[secret][host] = name
				}
			}
		}
	}
	return bySecret
}

// movesFrom reports whether a host that is on two Certificates is moving from the one to the other: off a trial, or else to a part with fewer names.
func (l *layout) movesFrom(from, to string) bool {
	if l.trials.Has(from) != l.trials.Has(to) {
		return l.trials.Has(from)
	}
	return cmp.Or(len(l.have[from])-len(l.have[to]), strings.Compare(to, from)) > 0
}

// newHosts returns, by Secret, the hosts that are to be on a Certificate and are on none yet.
func (l *layout) newHosts() certificates {
	fresh, placed := certificates{}, l.placements()
	for secret, hosts := range l.hostsBySecret() {
		if hosts = slices.DeleteFunc(hosts, func(host string) bool { return placed[secret][host] != "" || l.refused.Has(host) }); len(hosts) > 0 {
			fresh[secret] = hosts
		}
	}
	return fresh
}

// withPrimary adds a short name if no host fits ACM's common name. The name is a made-up label beside the
// first host, or as near to it as fits, so that it is likely to be in the same zone and serves nobody.
func withPrimary(hosts []string, seed string) []string {
	if _, fits := dnsname.Primary(hosts); fits {
		return hosts
	}
	for _, parent := range dnsname.Ancestors(hosts[0])[1:] {
		if suffix, _ := publicsuffix.PublicSuffix(parent); suffix == parent {
			break
		}
		if filler := digest.Of(fillerLength, seed) + "." + parent; len(filler) <= dnsname.MaxPrimaryLength {
			return append([]string{filler}, hosts...)
		}
	}
	return hosts
}
