package sandbox

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

// certManagerWebhook names the webhook's ServiceAccount and both of its configurations.
const certManagerWebhook = "cert-manager-webhook"

// installCertManager installs the chart in cert-manager's Go module, for its
// CRDs, RBAC and webhook configurations, and runs what its Deployments would.
func (s *Sandbox) installCertManager(ctx context.Context) error {
	module, err := s.moduleDir(ctx, certManagerModule(), "github.com/cert-manager/cert-manager")
	if err != nil {
		return err
	}
	chart, err := s.certManagerChart(filepath.Join(module, "deploy"))
	if err != nil {
		return err
	}
	_, err = s.Helm(ctx, "install", CertManager, chart, "--create-namespace",
		"--set", "crds.enabled=true,cainjector.enabled=false,startupapicheck.enabled=false")
	if err != nil {
		return err
	}
	for _, account := range []string{CertManager, certManagerWebhook} {
		config, err := s.ServiceAccountConfig(ctx, Namespace, account)
		if err != nil {
			return err
		}
		if err := writeKubeconfig(s.kubeconfigOf(account), config, Namespace); err != nil {
			return err
		}
	}
	return s.startCertManager(ctx)
}

// certManagerChart returns the chart's directory. An older module holds it in parts, which are put together as its release would.
func (s *Sandbox) certManagerChart(deploy string) (string, error) {
	source := filepath.Join(deploy, "charts", CertManager)
	if _, err := os.Stat(filepath.Join(source, "Chart.yaml")); err == nil {
		return source, nil
	}
	chart := s.path("cert-manager-chart")
	crds := filepath.Join(chart, "templates", "crds")
	return chart, errors.Join(
		os.CopyFS(chart, os.DirFS(source)),
		os.Rename(filepath.Join(chart, "Chart.template.yaml"), filepath.Join(chart, "Chart.yaml")),
		os.CopyFS(crds, os.DirFS(filepath.Join(deploy, "crds"))),
		os.Remove(filepath.Join(crds, "README.md")),
	)
}

func (s *Sandbox) kubeconfigOf(name string) string { return s.path(name + ".kubeconfig") }

func (s *Sandbox) startCertManager(ctx context.Context) error {
	address, err := FreeAddress()
	if err != nil {
		return err
	}
	if err := s.routeWebhooks(ctx, address); err != nil {
		return fmt.Errorf("pointing cert-manager's webhooks at %s: %w", address, err)
	}
	return s.runService(ctx, Program{
		Name: CertManager,
		Path: s.built(certManagerProgram()),
		Args: []string{
			"--kubeconfig=" + s.kubeconfigOf(CertManager),
			"--webhook-kubeconfig=" + s.kubeconfigOf(certManagerWebhook),
			"--webhook-address=" + address,
			"--tls-cert-file=" + s.path(servingCertFile),
			"--tls-key-file=" + s.path(servingKeyFile),
			"--cluster-resource-namespace=" + Namespace,
			"--dns-server=" + s.DNSAddress(),
		},
		Env:   []string{lessGC},
		Ready: s.checkWebhook,
	})
}

// routeWebhooks does the work of the webhook's Service and of cainjector.
func (s *Sandbox) routeWebhooks(ctx context.Context, address string) error {
	caBundle, err := json.Marshal(s.admin.CAData)
	if err != nil {
		return err
	}
	patch := func(route string) []byte {
		return fmt.Appendf(nil, `[{"op": "replace", "path": "/webhooks/0/clientConfig", "value": {"url": "https://%s/%s", "caBundle": %s}}]`,
			address, route, caBundle)
	}
	api := s.kube.AdmissionregistrationV1()
	_, mutateErr := api.MutatingWebhookConfigurations().Patch(ctx, certManagerWebhook, types.JSONPatchType, patch("mutate"), metav1.PatchOptions{})
	_, validateErr := api.ValidatingWebhookConfigurations().Patch(ctx, certManagerWebhook, types.JSONPatchType, patch("validate"), metav1.PatchOptions{})
	return errors.Join(mutateErr, validateErr)
}

// checkWebhook sends an issuer through admission without storing it.
func (s *Sandbox) checkWebhook(ctx context.Context) error {
	const issuer = `{"apiVersion": "cert-manager.io/v1", "kind": "ClusterIssuer", "metadata": {"name": "probe"}, "spec": {"selfSigned": {}}}`
	return s.kube.Discovery().RESTClient().Post().
		AbsPath("apis", cmapi.SchemeGroupVersion.String(), "clusterissuers").
		Param("dryRun", metav1.DryRunAll).
		SetHeader("Content-Type", "application/json").
		Body([]byte(issuer)).
		Do(ctx).Error()
}
