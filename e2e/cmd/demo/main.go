// Command demo installs the chart in a throwaway sandbox as the README does, and issues the README's certificate.
// It then gives the manual's Ingress a free one, from the issuer that the chart made. It proves each with a TLS
// handshake: the first with the Secret's pair, the second at the load balancer. It ends with kubectl acm hosts.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/sandbox"
)

// The README's example.
const (
	issuerName      = "acm"
	certificateName = "app"
	secretName      = "app-tls"
	host            = "app.example.com"
)

const issueTimeout = 3 * time.Minute

func main() {
	var packaged sandbox.Packaged
	flags := flag.NewFlagSet("demo", flag.ExitOnError)
	flags.StringVar(&packaged.Chart, "chart", "", "absolute path of a chart to install in place of the working tree's")
	flags.StringVar(&packaged.Controller, "controller", "", "absolute path of a controller to run in place of the working tree's")
	_ = flags.Parse(os.Args[1:]) // It exits on an error.

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	err := run(ctx, packaged, os.Stdout)
	if err != nil && ctx.Err() != nil {
		err = errors.New("interrupted")
	}
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "demo:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, packaged sandbox.Packaged, out io.Writer) (err error) {
	manifest, err := pageManifest("README.md", object{v1alpha1.ClusterIssuerKind, issuerName}, object{cmapi.CertificateKind, certificateName})
	if err != nil {
		return err
	}
	ingress, err := ingressManifest()
	if err != nil {
		return err
	}
	options, err := readmeInstall()
	if err != nil {
		return err
	}
	options.Packaged, options.LBC, options.Progress = packaged, &sandbox.LBCOptions{}, out
	fmt.Fprintln(out, "== Starting a sandbox. AWS is simulated: nothing is billed.")
	fmt.Fprintln(out, "The chart gets the README's values:", strings.Join(options.HelmFlags, " "))
	s, err := sandbox.Start(ctx, options)
	if err != nil {
		return err
	}
	defer func() {
		fmt.Fprintln(out, "\n== Stopping the sandbox")
		err = errors.Join(err, s.Remove())
	}()

	fmt.Fprintf(out, "\n== Applying the README's issuer and Certificate\n%s\n", manifest)
	secret, err := issue(ctx, s, manifest, out)
	if err != nil {
		return fmt.Errorf("%w\n%s", err, s.LogTail(sandbox.Controller))
	}
	fmt.Fprintf(out, "\n== The Secret %s has the ARN\n%s\n", secretName, secret.Annotations[v1alpha1.CertificateARNAnnotation])
	if err := showHandshake(ctx, s, secret, out); err != nil {
		return err
	}
	if err := serveIngress(ctx, s, ingress, out); err != nil {
		return fmt.Errorf("%w\n%s\n%s", err, s.LogTail(sandbox.Controller), s.LogTail(sandbox.LBC))
	}
	return showHosts(ctx, s, out)
}

func apply(ctx context.Context, s *sandbox.Sandbox, manifest string) error {
	path := filepath.Join(s.Dir(), "demo.yaml")
	if err := os.WriteFile(path, []byte(manifest), 0o600); err != nil {
		return err
	}
	_, err := s.Kubectl(ctx, "apply", "--filename", path)
	return err
}

// issue applies the manifest and reports progress until the Secret has its ARN.
func issue(ctx context.Context, s *sandbox.Sandbox, manifest string, out io.Writer) (*corev1.Secret, error) {
	ctx, cancel := context.WithTimeout(ctx, issueTimeout)
	defer cancel()
	events, err := watchIssuance(ctx, s.Config())
	if err != nil {
		return nil, err
	}
	if err := apply(ctx, s, manifest); err != nil {
		return nil, err
	}
	fmt.Fprintln(out, "== Waiting for the certificate")
	return follow(ctx, events, out)
}

func showHandshake(ctx context.Context, s *sandbox.Sandbox, secret *corev1.Secret, out io.Writer) error {
	rootPEM, err := control.NewClient(s.SimulatorURL()).RootPEM(ctx)
	if err != nil {
		return err
	}
	fmt.Fprintln(out, "\n== Serving the Secret's pair on loopback, to a client that trusts only the simulator's root")
	summary, err := handshake(ctx, secret.Data[corev1.TLSCertKey], secret.Data[corev1.TLSPrivateKeyKey], rootPEM)
	if err != nil {
		return fmt.Errorf("TLS handshake: %w", err)
	}
	fmt.Fprintln(out, summary)
	return nil
}
