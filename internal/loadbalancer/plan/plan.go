// Package plan decides which certificates a load balancer has. It is pure, and knows neither Kubernetes nor AWS.
//
// Every plan keeps these rules, which the property test checks:
//
//  1. Served stays served. A certificate leaves only once its successor has been seen on the load balancer (keep.go).
//  2. AWS will accept it. An ended certificate of ours leaves as soon as the listener has any other (assign.go).
//  3. There is room. One place stays free for replacements, and newcomers wait, the oldest first (room.go).
//  4. No host is captured. An untrusted certificate joins only if the other teams' hosts that it overlaps want its CA (capture.go).
//  5. Only what can serve is bought (order.go).
//  6. It settles. When nothing else changes, the plans soon stop changing anything.
//  7. It is honest. Every host is served, or has a problem that names the cause and a remedy (judge.go).
package plan

import (
	"cmp"
	"slices"
	"time"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// Plan is what a load balancer should have, and how each of its hosts fares.
type Plan struct {
	// Assignments has one item for each of the load balancer's lists, in their order.
	Assignments []*Assignment
	// Unseen are the ARNs that keep another on the load balancer until they are seen there.
	Unseen []string
	// Memory is for the next plan.
	Memory Memory
	// Expires is when the plan may be outdated although nothing has changed. It is zero if it never is.
	Expires time.Time

	lb     *LoadBalancer
	before Memory
	now    time.Time
	hosts  []*Outcome
	// byOwner has each owner's hosts, and namedSecrets the Secrets that they name.
	byOwner      map[*Owner][]*Outcome
	namedSecrets map[*Owner]sets.Set[Secret]
	// byARN and byName have one description of each ARN. offered and bySecret have all certificates.
	byARN           map[string]*Certificate
	byName, offered nameIndex[*Certificate]
	bySecret        map[Secret][]*Certificate
	claims          nameIndex[*Outcome]
	room
}

// Assignment is what one list should have.
type Assignment struct {
	List *List
	// ARNs, Attached and Borrowed are the new values of the list's fields.
	ARNs, Attached []string
	Borrowed       string
	Outcomes       []*Outcome
	// Faults keep clients from being served, and are not about one host. Advice is about faults that leave them served.
	Faults, Advice []*reconcileerr.Error
	// Waits is set if the list gets no first ARN yet.
	Waits bool

	// theirs are the user's ARNs. ours are the ARNs that we attached, without a borrowed one.
	theirs, ours []string
	// kept are the ARNs that no host has chosen, and that some host cannot do without yet.
	kept []string
	// uncovered are the bystanders that keep the list from getting its first ARN.
	uncovered []string
	// urgent is set if a kept ARN is leaving the load balancer unless this list has it.
	urgent bool
}

// State says whether a client gets a valid certificate for a host.
type State string

// The states.
const (
	Attached  State = "Attached"
	Waiting   State = "Pending"
	NotServed State = "NotServed"
)

// Outcome says how one host of one list fares.
type Outcome struct {
	*Host
	State State
	// Serving is the certificate that a client is likeliest to get once the plan is applied, or nil.
	Serving *Certificate
	// Chosen is the certificate that the host is to have, or nil. Expected is the one that it waits for, or nil.
	Chosen, Expected *Certificate
	// Problem says why the host is not served, or why it is not served as its owner asks. It is nil if all is well.
	Problem *reconcileerr.Error
	Order   Order

	in *Assignment
	// placed is set once Chosen has a place on the list's listeners. crowdedOut is set if the load balancer is too full to give it one.
	placed, crowdedOut bool
	// held are the certificates that the host relies on until Chosen is seen on the load balancer.
	held []*Certificate
}

// Source returns the Secret that holds the host's certificate, or is about to. It has no name if there is none.
func (h *Outcome) Source() Secret {
	if c := cmp.Or(h.Expected, h.Chosen); c != nil {
		return c.Secret
	}
	return h.Secret
}

// Make returns the plan for a load balancer, which it does not change.
func Make(lb *LoadBalancer, now time.Time) *Plan {
	p := newPlan(lb, now)
	for _, h := range p.hosts {
		p.choose(h)
	}
	p.indexClaims()
	p.countPlaces()
	p.admitNewcomers()
	p.order()
	p.keep()
	p.assign()
	p.judge()
	p.remember()
	return p
}

func newPlan(lb *LoadBalancer, now time.Time) *Plan {
	p := &Plan{
		lb: lb, before: lb.Memory.withAddressesOf(lb.Lists), now: now, byOwner: map[*Owner][]*Outcome{}, namedSecrets: map[*Owner]sets.Set[Secret]{},
		byARN: map[string]*Certificate{}, bySecret: map[Secret][]*Certificate{},
		byName: newNameIndex[*Certificate](), offered: newNameIndex[*Certificate](),
	}
	for _, c := range slices.SortedStableFunc(slices.Values(lb.Certificates), func(a, b *Certificate) int { return int(a.Stage - b.Stage) }) {
		if c.ARN != "" && p.byARN[c.ARN] == nil {
			p.byARN[c.ARN] = c
			p.byName.add(c, c.Names...)
		}
		p.offered.add(c, c.Offered...)
		p.bySecret[c.Secret] = append(p.bySecret[c.Secret], c)
	}
	for _, list := range lb.Lists {
		p.addList(list)
	}
	return p
}

func (p *Plan) addList(list *List) {
	a := &Assignment{List: list}
	written := lo.Without(list.ARNs, append([]string{list.Borrowed}, list.Own...)...)
	// The ARNs that acm-certificate-agent wrote count as ours.
	a.ours = filter(written, func(arn string) bool {
		return list.Mode != Never && (slices.Contains(list.Attached, arn) || list.Owner.Agent && p.describe(arn).Agent)
	})
	a.theirs = unique(list.Own, lo.Without(written, a.ours...))
	for _, host := range list.Hosts {
		h := &Outcome{Host: host, in: a}
		a.Outcomes, p.byOwner[h.Owner] = append(a.Outcomes, h), append(p.byOwner[h.Owner], h)
		if h.NamesSecret() {
			if p.namedSecrets[h.Owner] == nil {
				p.namedSecrets[h.Owner] = sets.New[Secret]()
			}
			p.namedSecrets[h.Owner].Insert(h.Secret)
		}
	}
	p.Assignments, p.hosts = append(p.Assignments, a), append(p.hosts, a.Outcomes...)
}

// describe never returns nil.
func (p *Plan) describe(arn string) *Certificate {
	if p.byARN[arn] == nil {
		p.byARN[arn] = &Certificate{ARN: arn, Stage: Unknown}
	}
	return p.byARN[arn]
}

func (p *Plan) describeAll(lists ...[]string) (all []*Certificate) {
	for _, arn := range unique(lists...) {
		all = append(all, p.describe(arn))
	}
	return all
}

// usable reports whether a certificate has an ARN that AWS would accept, as far as is known.
func (p *Plan) usable(c *Certificate) bool { return c.ARN != "" && !c.ended(p.now) }

// ExpireBy makes the plan expire at this time at the latest.
func (p *Plan) ExpireBy(when time.Time) {
	if when.After(p.now) && (p.Expires.IsZero() || when.Before(p.Expires)) {
		p.Expires = when
	}
}

// attaches reports whether the controller gives the list's hosts certificates.
func (a *Assignment) attaches() bool { return a.List.Mode >= WhenCovered }

func (a *Assignment) has(arn string) bool {
	return slices.Contains(a.theirs, arn) || slices.Contains(a.ours, arn)
}

func (a *Assignment) discovered() []string {
	if a.List.Discovery == nil {
		return nil
	}
	return a.List.Discovery.Attached
}

// filter returns the items that are to be kept, in a new slice.
func filter[T comparable](items []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !keep(item) })
}

// unique joins lists, without repeats or empty items.
func unique[T comparable](lists ...[]T) []T { return lo.Compact(lo.Union(lists...)) }
