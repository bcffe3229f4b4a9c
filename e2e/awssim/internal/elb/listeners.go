package elb

import (
	"cmp"
	"errors"
	"maps"
	"net"
	"slices"
	"strconv"

	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/internal/api"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/internal/query"
)

const defaultSSLPolicy = "ELBSecurityPolicy-2016-08"

type listener struct {
	resource
	balancer    *loadBalancer
	defaultRule *rule
	protocol    string
	port        int
	// certificates is empty unless the listener is secure.
	certificates certificateSet
	// server starts when the listener is first secure. It outlasts a change of
	// protocol, so that the listener's address never changes.
	server *tlsServer
	// plain starts when the protocol is first HTTP.
	plain *httpServer
}

// secure reports whether the listener terminates TLS.
func (l *listener) secure() bool { return l.protocol == "HTTPS" || l.protocol == "TLS" }

func (l *listener) describe() query.Value {
	fields := query.Fields{
		"ListenerArn": query.Text(l.arn), "LoadBalancerArn": query.Text(l.balancer.arn),
		"Protocol": query.Text(l.protocol), "Port": query.Text(strconv.Itoa(l.port)),
		"DefaultActions": l.defaultRule.settings["Actions"],
	}
	if l.secure() {
		fields["Certificates"] = query.List([]string{l.certificates.fallback.ARN()}, func(arn string) query.Value {
			return query.Struct(query.Fields{"CertificateArn": query.Text(arn)})
		})
	}
	return l.with(fields)
}

func (sc scope) listenersOf(b *loadBalancer) []*listener {
	return where(sc, sc.listeners, func(l *listener) bool { return l.balancer == b })
}

func createListener(sc scope, in query.Fields) (query.Fields, error) {
	b, err := sc.findBalancer(sc.Resource)
	if err != nil {
		return nil, err
	}
	for _, l := range sc.listenersOf(b) {
		if l.createdBy(in) && strconv.Itoa(l.port) == in["Port"].Text {
			return listOf("Listeners", l), nil
		}
	}
	l := &listener{resource: sc.newResource("listener/"+b.path(), in), balancer: b}
	l.defaultRule = &rule{resource: sc.newResource("listener-rule/"+l.path(), nil), listener: l, priority: defaultPriority}
	if err := l.configure(sc, in); err != nil {
		return nil, err
	}
	sc.listeners, sc.rules, sc.Resource = append(sc.listeners, l), append(sc.rules, l.defaultRule), l.arn
	sc.deployCertificates(l)
	return listOf("Listeners", l), nil
}

func modifyListener(sc scope, in query.Fields) (query.Fields, error) {
	l, err := sc.findListener(sc.Resource)
	if err != nil {
		return nil, err
	}
	if err := l.configure(sc, in); err != nil {
		return nil, err
	}
	sc.deployCertificates(l)
	return listOf("Listeners", l), nil
}

// configure applies a request to create or modify the listener. What the request
// omits stays as it is. It works on copies, so that a refused request changes nothing.
func (l *listener) configure(sc scope, in query.Fields) error {
	next, nextRule := *l, *l.defaultRule
	next.settings, nextRule.settings = maps.Clone(l.settings), maps.Clone(nextRule.settings)
	if err := next.setProtocolAndPort(sc, in); err != nil {
		return err
	}
	if err := next.setTLS(sc, in); err != nil {
		return err
	}
	if len(in["DefaultActions"].Items) > 0 || !nextRule.settings.Has("Actions") {
		if err := nextRule.setActions(sc, in["DefaultActions"]); err != nil {
			return err
		}
	}
	if err := next.openPort(sc); err != nil {
		return err
	}
	*l, *l.defaultRule = next, nextRule
	return nil
}

func (l *listener) setProtocolAndPort(sc scope, in query.Fields) (err error) {
	protocols := map[string][]string{
		typeApplication: {"HTTP", "HTTPS"},
		typeNetwork:     {"TCP", "TLS", "UDP", "TCP_UDP", "QUIC", "TCP_QUIC"},
	}[l.balancer.kind]
	if l.protocol = cmp.Or(in["Protocol"].Text, l.protocol); !slices.Contains(protocols, l.protocol) {
		return api.NewError("UnsupportedProtocol", "The protocol '"+l.protocol+"' is not supported by "+l.balancer.kind+" load balancers")
	}
	if l.port, err = number("Port", cmp.Or(in["Port"].Text, strconv.Itoa(l.port)), 65535); err != nil {
		return err
	}
	if slices.ContainsFunc(sc.listenersOf(l.balancer), func(other *listener) bool { return other.arn != l.arn && other.port == l.port }) {
		return api.NewError("DuplicateListener", "A listener already exists on this port for this load balancer '"+l.balancer.arn+"'")
	}
	return nil
}

// setTLS sets the default certificate and the policies. A listener that is not secure loses them all.
func (l *listener) setTLS(sc scope, in query.Fields) (err error) {
	given := len(in["Certificates"].Items) > 0
	switch {
	case !l.secure() && (given || in.Has("SslPolicy")):
		return invalid("A certificate or SSL policy cannot be specified for " + l.protocol + " listeners")
	case !l.secure():
		l.certificates, l.settings = certificateSet{}, query.Fields{}
		return nil
	case given:
		if l.certificates.fallback, err = sc.usableCertificate(l.balancer, in); err != nil {
			return err
		}
	case l.certificates.empty():
		return invalid("A certificate must be specified for " + l.protocol + " listeners")
	}
	l.settings["SslPolicy"] = query.Text(cmp.Or(in["SslPolicy"].Text, l.settings["SslPolicy"].Text, defaultSSLPolicy))
	l.settings.Update(in, "AlpnPolicy", "MutualAuthentication")
	return sc.checkQuota(l, l.certificates)
}

func (l *listener) openPort(sc scope) (err error) {
	switch {
	case sc.service.closed:
		return errors.New("the simulator is stopping")
	case l.secure() && l.server == nil:
		l.server, err = startTLSServer(l.balancer.behaves)
	case l.protocol == "HTTP" && l.plain == nil:
		l.plain, err = startHTTPServer(func(port net.Listener) net.Listener { return port })
	}
	return err
}

func (l *listener) closePort() {
	if l.server != nil {
		l.server.close()
	}
	if l.plain != nil {
		l.plain.close()
	}
}

func describeListeners(sc scope, in query.Fields) (query.Fields, error) {
	if arns := in["ListenerArns"].Texts(); len(arns) > 0 {
		listeners, err := findAll(arns, sc.findListener)
		return listOf("Listeners", listeners...), err
	}
	b, err := sc.findBalancer(sc.Resource)
	if err != nil {
		return nil, err
	}
	return page(sc, in, "Listeners", sc.listenersOf(b), (*listener).describe)
}

func deleteListener(sc scope, _ query.Fields) (query.Fields, error) {
	l, err := sc.findListener(sc.Resource)
	if err == nil {
		sc.removeListener(l)
	}
	return query.Fields{}, err
}

func (sc scope) removeListener(l *listener) {
	l.closePort()
	sc.rules = slices.DeleteFunc(sc.rules, func(r *rule) bool { return r.listener == l })
	sc.listeners = slices.DeleteFunc(sc.listeners, func(other *listener) bool { return other == l })
	sc.updateInUseBy(l.balancer)
}
