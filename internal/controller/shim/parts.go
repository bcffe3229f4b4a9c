package shim

import (
	"hash/crc32"
	"maps"
	"slices"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/dnsname"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
)

// ACM issues and renews a certificate only if every name on it validates. So no host shares a part with a name that may not:
//
//   - A customer starts on a Certificate of its own, a trial. Once ACM has issued that, the customer joins a part, and the trial is deleted.
//   - A host that holds up its part leaves it.
//
// With a billed issuer a customer stays alone, since each change to a part has all its names paid for again.

// perHostParts is how many part numbers a host that stays alone draws from. They have at most five digits.
const perHostParts = 99_000

// parts spreads the hosts of one Secret over its Certificates.
type parts struct {
	*layout
	secret string
	hosts  certificates
	// closed are the parts that this plan has made for hosts that are to stay apart.
	closed sets.Set[string]
}

// split returns the Certificates for the hosts of a Secret. placed has the part that holds each host now.
func (l *layout) split(secret string, hosts []string, placed map[string]string) certificates {
	p := &parts{layout: l, secret: secret, hosts: certificates{}, closed: sets.New[string]()}
	var fresh []string
	for _, host := range dnsname.Set(hosts...) {
		if name := placed[host]; name != "" {
			p.hosts[name] = append(p.hosts[name], host)
		} else {
			fresh = append(fresh, host)
		}
	}
	p.isolate()
	alone, together := lo.FilterReject(fresh, func(host string, _ int) bool { return p.startsAlone(host) })
	p.fill(together)
	for _, host := range alone {
		p.addAlone(host)
	}
	p.endTrials()
	return p.hosts
}

// unnamed reports whether the parts are for the hosts that name no Secret.
func (p *parts) unnamed() bool { return p.secret == defaultName(p.owner) }

// onePerHost reports whether every host keeps a Certificate of its own.
func (p *parts) onePerHost() bool { return p.perHost && p.unnamed() }

// startsAlone reports whether a new host gets a Certificate of its own. Whoever names a billed Secret wants one key for all its hosts.
func (p *parts) startsAlone(host string) bool {
	return p.onePerHost() || p.isCustomer(host) && (!p.billed || p.unnamed())
}

// isolate moves the hosts that hold up the other hosts of their part. Each customer goes alone, and other hosts go together.
func (p *parts) isolate() {
	for _, name := range sets.List(sets.KeySet(p.hosts)) {
		bad, good := lo.FilterReject(p.hosts[name], func(host string, _ int) bool { return p.holdingUp.Has(host) })
		if len(good) == 0 || len(bad) == 0 {
			continue
		}
		p.hosts[name] = good
		customers, others := lo.FilterReject(bad, func(host string, _ int) bool { return p.isCustomer(host) })
		if len(others) > 0 {
			p.addApart(p.unused(1), others...)
		}
		for _, host := range customers {
			p.addAlone(host)
		}
	}
}

// fill puts each new host on the first part that has room, and that no other name holds up.
func (p *parts) fill(hosts []string) {
	// The parts before this number are full, so that each is passed only once.
	open := 1
	for _, host := range hosts {
		for len(p.hosts[plan.PartName(p.secret, open)]) >= p.size {
			open++
		}
		name := p.first(open, func(name string) bool {
			// A customer's record may not be there yet, and a billed customer is not paid for again.
			risky := !p.isCustomer(host) && slices.ContainsFunc(p.hosts[name], p.isCustomer) && (p.stages[name] != issued || p.paidFor.Has(name))
			return p.hasRoom(name, host) && !risky && (p.stages[name] != blocked || len(p.hosts[name]) == 0 || p.isCustomer(host))
		})
		p.hosts[name] = append(p.hosts[name], host)
	}
}

// hasRoom is true for a part with no host, which takes any one host.
func (p *parts) hasRoom(name, host string) bool {
	fits := len(p.hosts[name]) == 0 || len(withPrimary(append(slices.Clone(p.hosts[name]), host), "")) <= p.size
	return fits && !p.closed.Has(name) && !p.trials.Has(name)
}

func (p *parts) addAlone(host string) {
	switch {
	case p.onePerHost():
		p.addApart(p.unused(ownPartNumber(host)), host)
	case p.hosts[p.secret] == nil:
		// The Secret itself must exist, so its Certificate is never a trial.
		p.addApart(p.secret, host)
	case p.billed:
		p.addApart(p.unused(ownPartNumber(host)), host)
	default:
		name := p.trialOf(host)
		if name == "" {
			name = p.unused(1)
			p.trials.Insert(name)
		}
		p.addApart(name, host)
	}
}

func (p *parts) addApart(name string, hosts ...string) {
	p.hosts[name] = hosts
	p.closed.Insert(name)
}

// trialOf returns the trial that a host has, or "".
func (p *parts) trialOf(host string) string {
	for name := range p.trials {
		if plan.PartNumber(name, p.secret) > 0 && slices.Contains(p.have[name], host) {
			return name
		}
	}
	return ""
}

// endTrials has each customer that ACM has validated join a part. Its trial serves it until that part is issued.
func (p *parts) endTrials() {
	names := slices.SortedFunc(maps.Keys(p.hosts), func(a, b string) int { return plan.PartNumber(a, p.secret) - plan.PartNumber(b, p.secret) })
	for _, name := range names {
		hosts := p.hosts[name]
		if !p.trials.Has(name) {
			p.keepTrialsOf(name)
			continue
		}
		if p.stages[name] != issued {
			continue
		}
		takes := func(wanted stage) func(string) bool {
			return func(part string) bool { return p.stages[part] == wanted && p.hasRoom(part, hosts[0]) }
		}
		// A part takes customers only between two issuances, so those that arrive meanwhile cost one request together.
		switch part, found := lo.Find(names, takes(issued)); {
		case found && !p.onePerHost():
			p.hosts[part] = append(p.hosts[part], hosts...)
		case found || !slices.ContainsFunc(names, takes(onItsWay)):
			p.trials.Delete(name)
		}
	}
}

// keepTrialsOf keeps the trials of the customers that are joining a part.
func (p *parts) keepTrialsOf(part string) {
	for _, host := range p.hosts[part] {
		if trial := p.trialOf(host); trial != "" && p.stages[part] != issued {
			p.hosts[trial] = []string{host}
		}
	}
}

// ownPartNumber depends only on the host, so that a host's Secret has the same name in whatever order the hosts were added.
func ownPartNumber(host string) int { return 2 + int(crc32.ChecksumIEEE([]byte(host))%perHostParts) }

// unused returns the first part from a number on that has no Certificate, and is not going to have one.
func (p *parts) unused(from int) string {
	return p.first(from, func(name string) bool { return p.hosts[name] == nil && p.have[name] == nil })
}

func (p *parts) first(from int, suits func(name string) bool) string {
	for n := from; ; n++ {
		if name := plan.PartName(p.secret, n); suits(name) {
			return name
		}
	}
}
