package shim

import (
	"hash/crc32"
	"slices"
	"strings"

	apiutil "github.com/cert-manager/cert-manager/pkg/api/util"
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
	// perHostParts is how many part numbers certificate-per-host draws from. They have at most five digits.
	perHostParts = 99_000
)

// certificates maps the name of a Certificate, which is also that of its Secret, to its DNS names.
type certificates map[string][]string

// layout is all that decides how a Resource's hosts are spread over Certificates. Its methods are pure.
type layout struct {
	owner loadbalancer.Key
	needs []loadbalancer.Need
	// perHost gives each new host that names no Secret a part of its own.
	perHost bool
	// have are the Resource's Certificates.
	have certificates
	// covered are the names of certificates from elsewhere that serve the Resource.
	covered []string
	// refused are the hosts that are to be on no Certificate.
	refused sets.Set[string]
	// holdingUp are the hosts that keep their Certificate from being issued. They move to a Certificate of their own.
	holdingUp sets.Set[string]
}

// newLayout returns the layout of a Resource that has no Certificates.
func newLayout(resource *loadbalancer.Resource) *layout {
	return &layout{
		owner: resource.Key, needs: resource.Needs(), perHost: resource.CertificatePerHost, have: certificates{},
		refused: sets.New[string](), holdingUp: sets.New[string](),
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
				// A host moves to a part with fewer names.
				other, found := bySecret[secret][host]
				if !found || len(hosts) < len(l.have[other]) || len(hosts) == len(l.have[other]) && name > other {
					bySecret[secret][host] = name
				}
			}
		}
	}
	return bySecret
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

// split spreads hosts over the parts of a Secret. A new host goes to the first part with room.
func (l *layout) split(secret string, hosts []string, placed map[string]string) certificates {
	parts := certificates{}
	var fresh []string
	for _, host := range dnsname.Set(hosts...) {
		if name := placed[host]; name != "" {
			parts[name] = append(parts[name], host)
		} else {
			fresh = append(fresh, host)
		}
	}
	closed := l.isolate(secret, parts)
	// The parts before this number are full, so that each is passed only once.
	open := 1
	for _, host := range fresh {
		for len(parts[plan.PartName(secret, open)]) >= planner.MaxNames {
			open++
		}
		name := firstPart(secret, open, func(name string) bool {
			hasRoom := len(withPrimary(append(slices.Clone(parts[name]), host), "")) <= planner.MaxNames
			return hasRoom && !closed.Has(name)
		})
		if l.perHost && secret == defaultName(l.owner) {
			name = firstPart(secret, ownPartNumber(host), func(name string) bool { return parts[name] == nil && l.have[name] == nil })
		}
		parts[name] = append(parts[name], host)
	}
	return parts
}

// ownPartNumber depends only on the host, so that a host's Secret has the same name in whatever order the hosts were added.
func ownPartNumber(host string) int { return 2 + int(crc32.ChecksumIEEE([]byte(host))%perHostParts) }

// isolate moves the hosts that hold up the other hosts of their part to a new part. It returns the new parts.
func (l *layout) isolate(secret string, parts certificates) sets.Set[string] {
	added := sets.New[string]()
	for _, name := range sets.List(sets.KeySet(parts)) {
		good := slices.DeleteFunc(slices.Clone(parts[name]), l.holdingUp.Has)
		if len(good) == 0 || len(good) == len(parts[name]) {
			continue
		}
		unused := firstPart(secret, 1, func(name string) bool { return parts[name] == nil && l.have[name] == nil })
		parts[unused] = slices.DeleteFunc(parts[name], func(host string) bool { return !l.holdingUp.Has(host) })
		parts[name] = good
		added.Insert(unused)
	}
	return added
}

func firstPart(secret string, from int, suits func(name string) bool) string {
	for n := from; ; n++ {
		if name := plan.PartName(secret, n); suits(name) {
			return name
		}
	}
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
