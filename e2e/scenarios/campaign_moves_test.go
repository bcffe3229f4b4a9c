package scenarios

import (
	"slices"

	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
)

// move takes a host from one team to another. The prober goes on probing it.
type move struct {
	listener, host string
	from, to       *tenant
}

// startMove gives the host to its new team as well, if it is served and that team is not busy.
func (e *edge) startMove(m move) {
	if e.isBusy(m.to, m.listener) || e.lbc.prober.Watch(e.target(m.listener, m.host)) != nil {
		return
	}
	e.moves = append(e.moves, m)
	e.setHosts(m.to, m.listener, append(slices.Clone(m.to.hosts[m.listener]), m.host)...)
	e.finishMoves()
}

// finishMoves takes hosts from their former teams. A route lets go at once. A member waits until the new one has an ARN for the
// host, because the load balancer controller removes the certificates of a deleted Ingress without asking anyone.
func (e *edge) finishMoves() {
	e.moves = slices.DeleteFunc(e.moves, func(m move) bool {
		if m.listener == groupListener && !m.to.hasARNFor(m.host) {
			return false
		}
		e.setHosts(m.from, m.listener, slices.DeleteFunc(slices.Clone(m.from.hosts[m.listener]), func(host string) bool { return host == m.host })...)
		e.moved++
		return true
	})
}

func (e *edge) isMoving(team *tenant, listener string) bool {
	return slices.ContainsFunc(e.moves, func(m move) bool { return m.listener == listener && (m.from == team || m.to == team) })
}

func (t *tenant) hasARNFor(host string) bool {
	arns := arnsIn(t.object("Ingress/app"))
	all, err := t.account.Certificates(t.ctx)
	t.NoError(err)
	return slices.ContainsFunc(all, func(c control.Certificate) bool {
		return slices.Contains(arns, c.ARN) && slices.Contains(c.Names, host+"."+t.domain)
	})
}
