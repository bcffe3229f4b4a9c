//go:build neighbours

package scenarios

import (
	"os/exec"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
)

func TestNeighbourFlux(t *testing.T) {
	w := lbcWorld(t)
	program := w.buildNeighbour("flux", "./flux")
	flux := func(wait string, manifests ...string) outcome {
		cmd := exec.CommandContext(w.ctx, program, "-wait="+wait)
		var documents []string
		for _, manifest := range manifests {
			document, err := yaml.JSONToYAML([]byte(w.merged(w.expand(strings.Replace(manifest, "metadata: {", "metadata: {namespace: $NS, ", 1)))))
			w.NoError(err)
			documents = append(documents, string(document))
		}
		cmd.Env, cmd.Stdin = w.pluginCommand().Env, strings.NewReader(strings.Join(documents, "---\n"))
		return w.finish(cmd)
	}

	unhealthy := flux("6s", w.issuerManifest(v1alpha1.IssuerKind, "acm", "missing", free))
	w.NotZero(unhealthy.exit)
	w.says(unhealthy.stderr, "InProgress")
	healthy := flux(patience.String(), w.issuerManifest(v1alpha1.IssuerKind, "acm", "aws", free))
	w.Zero(healthy.exit, healthy.stderr)

	once := w.find(w.taskPage("gitops.md"), "`(kustomize.toolkit.fluxcd.io/ssa: .*?)`")
	deploy := func(hosts ...string) {
		run := flux("0s",
			`{apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: shop, annotations: {`+byIssuer+`}}, spec: {ingressClassName: alb, `+rules(hosts...)+`}}`,
			`{apiVersion: gateway.k8s.aws/v1, kind: LoadBalancerConfiguration, metadata: {name: config, annotations: {`+once+`}},
				spec: {listenerConfigurations: [{protocolPort: 'HTTPS:443', sslPolicy: ELBSecurityPolicy-TLS13-1-2-2021-06}]}}`)
		w.Zero(run.exit, run.stderr)
	}
	deploy("shop")
	w.gateway("edge", byIssuer)
	w.route("edge", "$NS/edge", "edge")
	w.probe("Ingress/shop", "shop")
	w.probe("Gateway/edge", "edge")

	deploy("shop", "www")
	w.probe("Ingress/shop", "www")
	for _, object := range []string{"Ingress/shop", "Gateway/edge"} {
		w.Empty(w.events(object, "FieldConflict"))
		w.Empty(w.events(object, "Reverted"))
	}
}
