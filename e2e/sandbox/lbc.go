package sandbox

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"path/filepath"
	"slices"

	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
)

// lbcModule pins the AWS Load Balancer Controller (LBC) and Gateway API. With SANDBOX_LBC=oldest, its file oldest.mod does.
const lbcModule = "e2e/lbc"

const loadBalancerClasses = `
apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata: {name: alb}
spec: {controller: ingress.k8s.aws/alb}
---
apiVersion: gateway.networking.k8s.io/v1
kind: GatewayClass
metadata: {name: alb}
spec: {controllerName: gateway.k8s.aws/alb}
---
apiVersion: gateway.networking.k8s.io/v1
kind: GatewayClass
metadata: {name: nlb}
spec: {controllerName: gateway.k8s.aws/nlb}
`

// LBCOptions configure an AWS Load Balancer Controller. The zero value serves the whole cluster.
type LBCOptions struct {
	// Scope limits the controller to the namespaces, classes and ACM certificates that have this text in
	// their names, and to the classes alb and nlb. Namespaces that are made later count too.
	Scope string
	// ELBURL is a proxy to use in place of the simulator for Elastic Load Balancing.
	ELBURL string
	// Args follow all other arguments, so they override the sandbox's.
	Args []string
}

// ProcessName is for Kill, Running, LogPath and LogTail.
func (o LBCOptions) ProcessName() string {
	if o.Scope == "" {
		return LBC
	}
	return LBC + "-" + o.Scope
}

// InstallLoadBalancerAPIs installs the CRDs of the AWS Load Balancer Controller and the standard ones of
// Gateway API, from their Go modules. It creates the IngressClass alb and the GatewayClasses alb and nlb.
func (s *Sandbox) InstallLoadBalancerAPIs(ctx context.Context) error {
	lbc, err := s.moduleDir(ctx, lbcModule, "sigs.k8s.io/aws-load-balancer-controller/v3")
	if err != nil {
		return err
	}
	gatewayAPI, err := s.moduleDir(ctx, lbcModule, "sigs.k8s.io/gateway-api")
	if err != nil {
		return err
	}
	const classesFile = "load-balancer-classes.yaml"
	if err := s.writeFile(classesFile, []byte(loadBalancerClasses)); err != nil {
		return err
	}
	crds := filepath.Join(lbc, "helm", "aws-load-balancer-controller", "crds")
	for _, args := range [][]string{
		{"apply", "--server-side", "--validate=false", "--filename", filepath.Join(gatewayAPI, "config", "crd", "standard"),
			"--filename", filepath.Join(crds, "crds.yaml"), "--filename", filepath.Join(crds, "gateway-crds.yaml")},
		{"wait", "--for=condition=Established", "--timeout=2m", "customresourcedefinitions", "--all"},
		{"apply", "--server-side", "--validate=false", "--filename", s.path(classesFile)},
	} {
		if _, err := s.Kubectl(ctx, args...); err != nil {
			return fmt.Errorf("installing the load balancer APIs: %w", err)
		}
	}
	return nil
}

// BuildLBC builds the AWS Load Balancer Controller for StartLBC.
func (s *Sandbox) BuildLBC(ctx context.Context) error { return s.build(ctx, LBC, lbcModule) }

// StartLBC starts an AWS Load Balancer Controller in the simulator's default account, and waits until its
// controllers run. Call BuildLBC and InstallLoadBalancerAPIs first. Several can run if their scopes do not overlap.
func (s *Sandbox) StartLBC(ctx context.Context, opts LBCOptions) error {
	health, err := FreeAddress()
	if err != nil {
		return err
	}
	return s.runService(ctx, Program{
		Name:  opts.ProcessName(),
		Path:  s.built(LBC),
		Args:  slices.Concat(s.lbcArgs(opts), []string{"--health-probe-bind-addr=" + health}, opts.Args),
		Env:   s.awsEnv(),
		Ready: HTTPReady(http.DefaultClient, "http://"+health+"/readyz"),
	})
}

func (s *Sandbox) lbcArgs(opts LBCOptions) []string {
	return []string{
		"--kubeconfig=" + s.Kubeconfig(),
		"--scope=" + opts.Scope,
		"--scope-classes=alb,nlb",
		// A controller takes the AWS resources that are tagged with this name to be its own.
		"--cluster-name=" + cmp.Or(opts.Scope, ClusterName),
		// Without a region and a VPC it would ask instance metadata.
		"--aws-region=" + Region,
		"--aws-vpc-id=" + control.VPCID,
		"--aws-api-endpoints=EC2=" + s.SimulatorURL() + ",Elastic Load Balancing v2=" + cmp.Or(opts.ELBURL, s.SimulatorURL()),
		// There are no nodes, and the simulator has no Shield, WAF or capacity reservations.
		"--default-target-type=ip",
		"--enable-shield=false",
		"--enable-waf=false",
		"--enable-wafv2=false",
		"--feature-gates=LBCapacityReservation=false",
	}
}
