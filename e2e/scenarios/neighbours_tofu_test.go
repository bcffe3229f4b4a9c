//go:build neighbours

package scenarios

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	elb "github.com/aws/aws-sdk-go-v2/service/elasticloadbalancingv2"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/sandbox"
)

// tofuSettings point the page's provider at the simulator, and tofuResources are those that its listener refers to.
const (
	tofuSettings = `provider "aws" {
  skip_metadata_api_check = true
  endpoints {
    acm   = "$URL"
    ec2   = "$URL"
    elbv2 = "$URL"
    iam   = "$URL"
    sts   = "$URL"
  }
`
	tofuResources = `
resource "aws_acm_certificate" "fallback" {
  domain_name       = "own.$DOMAIN"
  validation_method = "DNS"
  tags              = { ManagedBy = "terraform" }
}
resource "aws_acm_certificate_validation" "fallback" { certificate_arn = aws_acm_certificate.fallback.arn }
output "listener" { value = aws_lb_listener.https.arn }
output "certificate" { value = aws_acm_certificate.fallback.arn }
`
)

func TestNeighbourOpenTofu(t *testing.T) {
	w := newWorld(t)
	dir := t.TempDir()
	provider, err := filepath.EvalSymlinks(w.installed("terraform-provider-aws"))
	w.NoError(err)
	overrides := fmt.Sprintf("provider_installation {\n dev_overrides {\n \"hashicorp/aws\" = %q\n }\n}", filepath.Dir(provider))
	w.NoError(os.WriteFile(filepath.Join(dir, "tofurc"), []byte(overrides), 0o600))
	tofu := func(args ...string) outcome {
		cmd := exec.CommandContext(w.ctx, w.installed("tofu"), args...)
		cmd.Dir, cmd.Env = dir, w.pluginCommand().Env
		cmd.Env = append(cmd.Env, "TF_CLI_CONFIG_FILE="+filepath.Join(dir, "tofurc"), "AWS_REGION="+sandbox.Region)
		run := w.finish(cmd)
		w.Zero(run.exit, run.stdout+run.stderr)
		return run
	}
	apply := func(code string) {
		w.NoError(os.WriteFile(filepath.Join(dir, "main.tf"), []byte(code), 0o600))
		tofu("apply", "-auto-approve", "-no-color")
	}

	// The load balancer is made by hand, since the provider waits a minute for one. So is the validation record, with another certificate for the name.
	made, err := w.elbConsole().DescribeListeners(w.ctx, &elb.DescribeListenersInput{ListenerArns: []string{w.listener(toCluster).arn}})
	w.NoError(err)
	_, err = w.elbConsole().DeleteListener(w.ctx, &elb.DeleteListenerInput{ListenerArn: made.Listeners[0].ListenerArn})
	w.NoError(err)
	const hcl = "(?s)```hcl\n(.*?)```"
	listenerPage := w.recipe("listener.md", "namespace: shop", "namespace: $NS", "prod/shop", toNamespace)
	code := strings.NewReplacer(
		`provider "aws" {`, strings.ReplaceAll(tofuSettings, "$URL", w.SimulatorURL()),
		"aws_lb.main.arn", strconv.Quote(*made.Listeners[0].LoadBalancerArn),
		"aws_lb_target_group.shop.arn", strconv.Quote(*made.Listeners[0].DefaultActions[0].TargetGroupArn),
		"aws_acm_certificate.fallback.arn", "aws_acm_certificate_validation.fallback.certificate_arn",
	).Replace(w.find(w.taskPage("from-terraform.md"), hcl)+w.find(listenerPage, hcl)) + w.expand(tofuResources)
	apply(code)
	l := listener{arn: tofu("output", "-raw", "listener").stdout, own: tofu("output", "-raw", "certificate").stdout}

	w.clusterIssuer(free, allowsAdoption)
	for _, manifest := range manifestsIn("page.md", strings.ReplaceAll(listenerPage, w.find(listenerPage, `arn: (arn:\S+)`), l.arn)) {
		w.apply(manifest)
	}
	w.probeListener(l, "own", "shop")
	adopt := shellBlocks(w.recipe("from-terraform.md", "-n shop", "-n $NS"))[0]
	w.shell(fmt.Sprintf("cd %q\n%skubectl apply --filename certificates.yaml", dir, adopt))
	w.eventually(func(w *world) { w.NotEmpty(w.claims(l.own)) })
	tofu("plan", "-detailed-exitcode", "-no-color")

	apply(regexp.MustCompile(`.*`+consentTag+`.*`).ReplaceAllString(code, ""))
	patch[v1alpha1.AWSACMAttachment](w, "shop", "metadata: {annotations: {"+v1alpha1.RefreshAnnotation+": now}}")
	w.attachmentSays("shop", "NoConsent")
}
