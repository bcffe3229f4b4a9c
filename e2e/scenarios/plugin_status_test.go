package scenarios

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"testing"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
)

// refuseApproval keeps cert-manager from approving in the world's namespace, as a missing role does in all.
func (w *world) refuseApproval() {
	w.apply(`{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicy, metadata: {name: $NS}, spec: {
		matchConstraints: {namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: $NS}}, resourceRules: [
			{apiGroups: [cert-manager.io], apiVersions: [v1], operations: [UPDATE], resources: [certificaterequests/status]},
			{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [configmaps], resourceNames: [probe]}]},
		validations: [{expression: "object.kind != 'ConfigMap' && !object.status.conditions.exists(c, c.type == 'Approved')"}]}}`)
	w.apply(`{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicyBinding, metadata: {name: $NS},
		spec: {policyName: $NS, validationActions: [Deny]}}`)
	w.eventually(func(w *world) {
		w.ErrorContains(w.tryApply(`{apiVersion: v1, kind: ConfigMap, metadata: {name: probe}}`, client.DryRunAll), "ValidatingAdmissionPolicy")
	})
}

func TestStatusOfAnUnapprovedRequest(t *testing.T) {
	w := newWorld(t)
	w.refuseApproval()
	w.issuer("acm", exported)
	w.certificate("app")
	w.eventually(func(w *world) { get[cmapi.CertificateRequest](w, "app-1") })
	w.stuck("certificate/app", "Approval", "NotApproved", "kubectl acm check")
}

func TestStatusOfAnUnreadyIssuer(t *testing.T) {
	w := newWorld(t)
	w.certificate("app")
	w.stuck("cert/app", "Issuer", "IssuerNotFound", `There is no AWSACMIssuer "acm"`)

	w.NoError(w.account.RevokeIdentity(w.ctx, w.account.Keys.AccessKeyID))
	w.issuer("acm", exported)
	w.issuerSays("acm", metav1.ConditionFalse)
	w.stuck("cert/app", "Issuer", "IssuerNotReady", "AWS does not accept the credentials")
}

func TestStatusWithoutAZone(t *testing.T) {
	w := newWorld(t)
	w.issuer("acm", exported)
	w.certificate("app", "dnsNames: [app.$NS.org]")
	w.warned("Certificate/app", "NoHostedZone")
	w.stuck("secret/app", "DNS", "NoHostedZone", "no public hosted zone for app.$NS.org")
}

func TestStatusOfAnUndelegatedZone(t *testing.T) {
	w := newWorld(t)
	hidden := w.createZone(w.account, control.Zone{Name: "$NS.org", Undelegated: true})
	w.issuer("acm", exported)
	w.certificate("app", "dnsNames: [app.$DOMAIN, app.$NS.org]")
	w.warned("Certificate/app", "ZoneNotDelegated")
	w.stuck("cert/app", "DNS", "ZoneNotDelegated", hidden.ID, strings.TrimSuffix(hidden.NameServers[0], "."))

	text := w.plugin("status", "cert", "app").stdout
	w.Regexp(w.expand(`(?m)^> Stuck +DNS +CNAME for app.$NS.org +ZoneNotDelegated$`), text)
	w.Regexp(w.expand(`(?m)^  Waiting +DNS +CNAME for app.$DOMAIN `), text)
	w.Contains(text, "Point the NS records")
}

func TestStatusOfCAA(t *testing.T) {
	w := newWorld(t)
	w.NoError(w.account.SetRecord(w.ctx, w.zone.ID, control.Record{Name: w.domain, Type: "CAA", Values: []string{`0 issue "letsencrypt.org"`}}))
	w.issuer("acm", exported)
	w.certificate("app")
	w.warned("Certificate/app", "CAAForbidsAmazon")
	w.stuck("cert/app", "DNS", "CAAForbidsAmazon", "amazon.com")
}

func TestStatusOfAnIAMDenial(t *testing.T) {
	t.Parallel()
	for operation, stage := range map[string]string{"RequestCertificate": "ACM", "ExportCertificate": "Request"} {
		t.Run(operation, func(t *testing.T) {
			w := newWorld(t)
			w.fault(control.Fault{Kind: control.FaultDeny, Operation: operation})
			w.issuer("acm", exported)
			w.certificate("app")
			w.warned("Certificate/app", "AccessDenied")
			w.stuck("cert/app", stage, "AccessDenied", "acm:"+operation, "IAM policy")
		})
	}
}

func TestStatusOfALimit(t *testing.T) {
	w := newWorld(t)
	w.issuer("acm", exported, "limits: {billedNamesPerDay: 1}")
	w.issue("first")
	w.certificate("app")
	w.warned("Certificate/app", "LimitReached")
	w.stuck("cert/app", "ACM", "LimitReached", "limits.billedNamesPerDay", "Waiting until")
}

func TestStatusOfAPolicyRefusal(t *testing.T) {
	w := newWorld(t)
	w.certificate("app", w.clusterIssuer(exported, "policy: {allowedNames: ['*.team.$DOMAIN']}"))
	w.warned("Certificate/app", "PolicyRefused")
	w.stuck("cert/app", "Request", "PolicyRefused", "does not allow app.$DOMAIN", "policy.allowedNames")
	w.stuck("cert/app "+w.viewer(), "Request", "PolicyRefused", "does not allow app.$DOMAIN")
}

func TestStatusOfAnUnreadableSecret(t *testing.T) {
	w := newWorld(t)
	w.issuer("acm", imports)
	data := w.bought("app").SecretData()
	data[corev1.TLSCertKey] = []byte("not a certificate")
	w.tlsSecret("app", data)
	w.warned("Secret/app", "InvalidSecret")
	w.stuck("secret/app", "Secret", "InvalidSecret", "tls.crt")
	w.stuck("secret/app "+w.viewer(), "Secret", "InvalidSecret", "tls.crt")

	arn := w.importSecret("app")
	w.says(w.allReady("secret/app"), "Secret $NS/app is ready.", arn)
}

func TestStatusOfOverridingIngressClassParams(t *testing.T) {
	w := balancerWorld(t)
	w.installLoadBalancerAPIs()
	params := `{apiVersion: elbv2.k8s.aws/v1beta1, kind: IngressClassParams, metadata: {name: $NS}, spec: {certificateArn: [%s]}}`
	w.apply(fmt.Sprintf(params, "'"+usersARN+"'"))
	w.ingressClass("$NS", "controller: ingress.k8s.aws/alb, parameters: {apiGroup: elbv2.k8s.aws, kind: IngressClassParams, name: $NS}")
	w.issuer("acm", free)
	w.ingress("web", byIssuer, "ingressClassName: $NS")
	arn := w.covers("Ingress/web", "web")
	w.stuck("ingress/web", "Load balancer", "Overridden", "IngressClassParams $NS", "spec.certificateArn")
	w.warned("Ingress/web", "Overridden")
	w.stuck("ingress/web "+w.viewer(), "Load balancer", "Overridden", "IngressClassParams $NS")

	// The Warning is still there, and no longer counts.
	w.apply(fmt.Sprintf(params, ""))
	w.buildBehindFirewall("web", arn)
	w.says(w.allReady("ing/web"), "has "+arn)
}

func TestStatusOfEachKindOfLoadBalancer(t *testing.T) {
	w := lbcWorld(t)
	w.issuer("acm", free)
	w.service("nlb", byIssuer+", "+v1alpha1.HostsAnnotation+": nlb.$DOMAIN", "ports: [{name: tls, port: 443}, {name: ssh, port: 22}]")
	w.gateway("gateway", byIssuer)
	w.ingress("plain", "")
	w.ingress("uncovered", attachTrue)
	w.stuck("svc/nlb", "Load balancer", "SSLPortsMissing", "ssl-ports")
	w.stuck("gateway/gateway", "Load balancer", "NoLoadBalancerConfiguration", "parametersRef")
	w.stuck("ingress/plain", "Load balancer", "NotManaged", v1alpha1.ClusterIssuerAnnotation)
	w.stuck("ingress/uncovered", "Load balancer", "HostNotCovered", "uncovered.$DOMAIN")

	w.service("nlb", byIssuer+", "+v1alpha1.HostsAnnotation+": nlb.$DOMAIN")
	w.configuration("config", "")
	w.route("gateway", "$NS/gateway", "gateway")
	w.says(w.allReady("svc/nlb"), "has "+w.covers("Service/nlb", "nlb"))
	w.says(w.allReady("gateway/gateway"), "gateway.$DOMAIN:443", "Served, has "+w.covers("LoadBalancerConfiguration/config", "gateway"))
	// The role view covers no Gateways.
	w.apply(`{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: gateways},
		rules: [{apiGroups: [gateway.networking.k8s.io], resources: [gateways], verbs: [get]}]}`)
	w.apply(`{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: gateways},
		roleRef: {kind: Role, name: gateways}, subjects: [{kind: User, name: $NS}]}`)
	w.says(w.allReady("gateway/gateway", w.viewer()), "as far as you may see")
}

func TestStatusOfASharedCertificate(t *testing.T) {
	w := balancerWorld(t)
	lender := w.in(sharedNamespace)
	lender.certificate(w.namespace, "dnsNames: ['*.$DOMAIN']", w.clusterIssuer(free))
	w.ingress("web", attachTrue)
	w.serves("Ingress/web", lender.issued(w.namespace))
	w.buildBehindFirewall("web", lender.arnOf(w.namespace))
	w.says(w.allReady("ingress/web"), "has "+lender.arnOf(w.namespace))
	w.says(w.allReady("ingress/web", w.viewer()), "has "+lender.arnOf(w.namespace))
}

func TestStatusWatchShowsProgressWithoutCredentials(t *testing.T) {
	w := newWorld(t)
	w.NoError(w.account.HoldValidation(w.ctx, true))
	w.certificate("app", w.clusterIssuer(exported))
	w.acmCertificateSays("app", v1alpha1.ConditionReady, "Validating")
	// On a busy machine, the time can be up before the first report.
	w.eventually(func(w *world) { w.Equal(1, w.plugin("status", "cert/app", "--watch", "--timeout=3s").exit) })

	watch := w.pluginCommand("status", "cert/app", "--watch", "--timeout="+patience.String(), w.viewer())
	watch.Env = append(watch.Env, "AWS_ACCESS_KEY_ID=", "AWS_SECRET_ACCESS_KEY=")
	pipe, err := watch.StdoutPipe()
	w.NoError(err)
	w.NoError(watch.Start())
	output := bufio.NewReader(pipe)
	first, err := output.ReadString('>')
	w.NoError(err)
	w.Contains(first, "is waiting at DNS")

	w.NoError(w.account.HoldValidation(w.ctx, false))
	rest, err := io.ReadAll(output)
	w.NoError(err)
	w.NoError(watch.Wait(), string(rest))
	w.says(string(rest), "is ready, as far as you may see", w.issued("app"))
}
