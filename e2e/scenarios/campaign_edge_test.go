package scenarios

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
)

const (
	groupListener   = "Ingress/anchor"
	gatewayListener = "Gateway/edge"
	// edgeQuota has room for the platform, the importer, all tenants but one, and one replacement.
	edgeQuota = 5
)

func edgeListeners() []string { return []string{groupListener, gatewayListener} }

// edge is a platform team with an IngressGroup and a Gateway behind the real load balancer controller, and the teams that share both.
// The platform's own member and route never change, so the two load balancers last.
type edge struct {
	*world
	// The last of the tenants is the latecomer, which finds both load balancers full.
	tenants  []*tenant
	importer *importer
	moves    []move
	// hostsMade numbers the hosts. A name is never used twice, or the prober could take a certificate that is on its way out for a new one.
	hostsMade      int
	actions, moved int
}

// tenant is a team with at most one member of the group and one route.
type tenant struct {
	*world
	// hosts holds the team's hosts at each of the two listeners.
	hosts map[string][]string
}

// newEdge returns once both load balancers have been filled, and have made the latecomer wait.
func newEdge(w *world) *edge {
	e := &edge{world: w.withLBC()}
	w.apply(w.issuerManifest(v1alpha1.ClusterIssuerKind, w.namespace, "", free, "auth: null", "deletion: {delay: 3s}", "limits: {newCertificatesPerDay: 10000}"))
	w.ingress("anchor", e.byIssuer()+", "+e.inGroup()+", "+quotaOf(edgeQuota))
	w.configuration("config", "")
	// The importer's route would inherit an issuer that the Gateway names.
	w.gateway("edge", attachTrue+", "+quotaOf(edgeQuota), openListener)
	w.annotatedRoute("anchor", e.byIssuer(), "$NS/edge", "gateway")
	e.join("a")
	e.join("b")
	e.importer = newImporter(e)
	w.probe(groupListener, "anchor")
	w.probe(gatewayListener, "gateway")
	for _, listener := range edgeListeners() {
		for _, team := range e.tenants {
			w.probe(listener, team.hosts[listener]...)
		}
		w.eventually(func(w *world) { w.Contains(w.built(listener).Certificates, e.importer.first) })
	}
	latecomer := e.join("c")
	latecomer.warned("Ingress/app", "TooManyCertificates")
	latecomer.warned("HTTPRoute/app", "TooManyCertificates")
	// A short campaign may draw no move, so one is under way at each listener when the first fault strikes.
	for i, listener := range edgeListeners() {
		from, to := e.tenants[i], e.tenants[1-i]
		e.startMove(move{listener: listener, host: from.hosts[listener][0], from: from, to: to})
	}
	return e
}

func (e *edge) join(suffix string) *tenant {
	team := &tenant{world: e.neighbour(suffix), hosts: map[string][]string{}}
	e.tenants = append(e.tenants, team)
	for _, listener := range edgeListeners() {
		e.setHosts(team, listener, e.newHost(listener))
	}
	return team
}

func (e *edge) byIssuer() string { return v1alpha1.ClusterIssuerAnnotation + ": " + e.namespace }

// newHost keeps the group's new hosts out from under the importer's wildcard. For a member that has no ARN yet, the load balancer
// controller takes whatever it finds in ACM, and no other controller can be sure to write first.
func (e *edge) newHost(listener string) string {
	e.hostsMade++
	if listener == groupListener {
		return fmt.Sprint("edge", e.hostsMade, ".group")
	}
	return fmt.Sprint("edge", e.hostsMade)
}

// act has one team do one thing at random. It draws the same numbers whatever state the cluster is in.
func (e *edge) act(random *rand.Rand) {
	index, listener, roll := random.IntN(len(e.tenants)), edgeListeners()[random.IntN(2)], random.IntN(100)
	team, other := e.tenants[index], e.tenants[(index+1+random.IntN(len(e.tenants)-1))%len(e.tenants)]
	e.finishMoves()
	hosts := slices.Clone(team.hosts[listener])
	e.actions++
	switch {
	case roll < 20:
		e.importer.act()
	case roll < 30:
		e.NoError(e.kube.DeleteAllOf(e.ctx, &corev1.Secret{}, client.InNamespace(team.namespace), client.MatchingFields{"type": string(corev1.SecretTypeTLS)}))
	case roll < 40:
		e.NoError(e.kube.DeleteAllOf(e.ctx, &v1alpha1.AWSACMCertificate{}, client.InNamespace(team.namespace)))
	case e.isBusy(team, listener):
		e.actions--
	case len(hosts) == 0, roll < 60 && len(hosts) < 3:
		e.setHosts(team, listener, append(hosts, e.newHost(listener))...)
	case roll < 68:
		e.setHosts(team, listener, append(hosts[1:], e.newHost(listener))...)
	case roll < 76:
		e.setHosts(team, listener, hosts[1:]...)
	case roll < 80:
		e.setHosts(team, listener)
	default:
		e.startMove(move{listener: listener, host: hosts[0], from: team, to: other})
	}
}

// isBusy reports whether a team must leave its hosts as they are. While faults stall the load balancer controller, its finalizer
// holds a deleted member. Hosts that the team applied then would be deleted with that member.
func (e *edge) isBusy(team *tenant, listener string) bool {
	member := named[networkingv1.Ingress](team.world, "app")
	e.NoError(client.IgnoreNotFound(e.kube.Get(e.ctx, client.ObjectKeyFromObject(member), member)))
	return e.isMoving(team, listener) || listener == groupListener && member.DeletionTimestamp != nil
}

// setHosts applies a team's member or route, or deletes it if there are no hosts. The prober follows.
func (e *edge) setHosts(team *tenant, listener string, hosts ...string) {
	before := team.hosts[listener]
	team.hosts[listener] = hosts
	for _, host := range before {
		if !slices.ContainsFunc(e.tenants, func(t *tenant) bool { return slices.Contains(t.hosts[listener], host) }) {
			e.stopProbing(listener, host)
		}
	}
	switch {
	case listener == groupListener && len(hosts) > 0:
		team.ingress("app", e.byIssuer()+", "+e.inGroup(), rules(hosts...))
	case listener == groupListener:
		team.discard(named[networkingv1.Ingress](team.world, "app"))
	case len(hosts) > 0:
		team.annotatedRoute("app", e.byIssuer(), e.namespace+"/edge", hosts...)
	default:
		team.removeRoute("app")
	}
	for _, host := range hosts {
		// A new host is not served yet. Its outages count from its first good handshake.
		_ = e.lbc.prober.Watch(e.target(listener, host))
	}
}

// overfull returns the listeners that hold more than the quota. The simulator's own quota is larger, so it would refuse nothing.
func (e *edge) overfull() (found []string) {
	for _, listener := range edgeListeners() {
		if arns := e.built(listener).Certificates; len(arns) > edgeQuota {
			found = append(found, fmt.Sprint(listener, " has ", arns))
		}
	}
	return found
}

// windDown has the latecomer leave once all moves are finished. Then there is room for every other team.
func (e *edge) windDown() {
	e.finishMoves()
	latecomer := e.tenants[len(e.tenants)-1]
	for listener, hosts := range latecomer.hosts {
		if len(e.moves) == 0 && len(hosts) > 0 {
			e.setHosts(latecomer, listener)
		}
	}
}

// checkSettled passes once every tenant's host is served, no listener has an expired certificate, and ACM holds no certificate
// of a tenant with a name that the tenant has dropped.
func (e *edge) checkSettled(assertions *require.Assertions) {
	w := *e.world
	w.Assertions = assertions
	w.Empty(e.moves)
	for _, listener := range edgeListeners() {
		found := w.built(listener)
		for _, arn := range append(found.Certificates, found.DefaultCertificate) {
			w.Equal(control.StatusIssued, w.inACM(arn).Status, "%s at %s", arn, listener)
		}
	}
	for _, team := range e.tenants {
		var wanted, held []string
		for listener, hosts := range team.hosts {
			for _, host := range hosts {
				_, err := w.handshake(listener, host)
				w.NoError(err, "%s at %s", host, listener)
				wanted = append(wanted, host+"."+w.domain)
			}
		}
		for _, certificate := range team.ours() {
			held = append(held, certificate.Names...)
		}
		w.ElementsMatch(wanted, held, team.namespace)
	}
}

func (e *edge) outages() (all []string) {
	for _, found := range e.expectOutages() {
		all = append(all, found.String())
	}
	return all
}

func (e *edge) counts() map[string]int {
	return map[string]int{"moved hosts": e.moved, "imported wildcards": e.importer.wildcards, "expired imports": e.importer.expiries}
}
