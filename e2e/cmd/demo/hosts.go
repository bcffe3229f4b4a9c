package main

import (
	"context"
	"fmt"
	"io"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/sandbox"
)

// showHosts waits for the controller's own handshake, and prints what the plugin then says.
func showHosts(ctx context.Context, s *sandbox.Sandbox, out io.Writer) error {
	report := "acmhosts/" + v1alpha1.HostReportName("Ingress", ingressName)
	served := "--for=jsonpath={.status.hosts[0].state}=" + string(v1alpha1.HostServed)
	if _, err := s.Kubectl(ctx, "wait", "--for=create", report, "--timeout="+issueTimeout.String()); err != nil {
		return err
	}
	if _, err := s.Kubectl(ctx, "wait", served, report, "--timeout="+issueTimeout.String()); err != nil {
		return err
	}
	fmt.Fprintln(out, "\n== The controller makes that handshake too, and reports on every host: kubectl acm hosts")
	plugin := s.Shell(ctx, "kubectl", "acm", "hosts")
	plugin.Stdout, plugin.Stderr = out, out
	if err := plugin.Run(); err != nil {
		return fmt.Errorf("kubectl acm hosts: %w", err)
	}
	return nil
}
