package main

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/utils/clock"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/check"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/cluster"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/list"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/report"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/status"
)

func (g *globals) status() *cobra.Command {
	kinds := slices.Concat(cluster.SecretKinds(), cluster.LoadBalancerKinds(), cluster.AttachmentKinds())
	cmd := &cobra.Command{
		Use:   "status <kind>/<name>",
		Short: "Say why a certificate is not ready",
		Long: "Follows a Certificate, Secret, Ingress, Service, Gateway or AWSACMAttachment from approval to the load balancer,\n" +
			"marks the step that is stuck, and gives the remedy. Exits with 1 unless all is ready. Needs no AWS credentials.",
		Example:           "  kubectl acm status ingress/web -n shop\n  kubectl acm status cert/web --watch --timeout 10m",
		ValidArgsFunction: g.completeReference(kinds),
	}
	watch := cmd.Flags().BoolP("watch", "w", false, "Show each change, until all is ready")
	timeout := cmd.Flags().Duration("timeout", 0, "End --watch after this long; 0 means never")
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		subject := status.Subject{Clock: clock.RealClock{}}
		if subject.Cluster, subject.Reference, err = g.find(kinds, args); err != nil {
			return err
		}
		if subject.Installs, err = subject.Cluster.VisibleInstalls(cmd.Context()); err != nil {
			return err
		}
		if *watch {
			return g.watch(cmd, subject, *timeout)
		}
		found, err := subject.Report(cmd.Context())
		if err != nil {
			return err
		}
		return exitStatus(found, g.print(cmd, found))
	}
	return cmd
}

// find connects, and reads the object's name from the arguments.
func (g *globals) find(kinds cluster.Kinds, args []string) (*cluster.Cluster, cluster.Reference, error) {
	c, namespace, err := g.connect()
	if err != nil {
		return nil, cluster.Reference{}, err
	}
	ref, err := kinds.Parse(namespace, args)
	return c, ref, err
}

func (g *globals) watch(cmd *cobra.Command, subject status.Subject, timeout time.Duration) error {
	ctx := cmd.Context()
	if timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, timeout)
		defer cancel()
	}
	return exitStatus(subject.Watch(ctx, func(current report.Report) error {
		if g.format != formatJSON {
			fmt.Fprintf(cmd.OutOrStdout(), "\n%s  ", time.Now().Format(time.TimeOnly))
		}
		return g.print(cmd, current)
	}))
}

func exitStatus(found report.Report, err error) error {
	if err == nil && !found.Ready {
		return errNotReady
	}
	return err
}

// scoped returns a command that takes no arguments. It passes run the current namespace, or "" with --all-namespaces.
func (g *globals) scoped(use, short string, run func(cmd *cobra.Command, c *cluster.Cluster, namespace string) error) *cobra.Command {
	cmd := &cobra.Command{Use: use, Short: short, Args: cobra.NoArgs, ValidArgsFunction: cobra.NoFileCompletions}
	everywhere := cmd.Flags().BoolP("all-namespaces", "A", false, "Cover all namespaces")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		c, namespace, err := g.connect()
		if err != nil {
			return err
		}
		if *everywhere {
			namespace = ""
		}
		return run(cmd, c, namespace)
	}
	return cmd
}

func (g *globals) check() *cobra.Command {
	return g.scoped("check", "Check the CRDs, cert-manager, approval, the controller, the issuers and the hosts", func(cmd *cobra.Command, c *cluster.Cluster, namespace string) error {
		found, err := check.Run(cmd.Context(), c, namespace)
		if err != nil {
			return err
		}
		return exitStatus(found, g.print(cmd, found))
	})
}

func (g *globals) list() *cobra.Command {
	return g.scoped("list", "List certificates with expiry, mode, users and billed names", func(cmd *cobra.Command, c *cluster.Cluster, namespace string) error {
		found, err := list.Read(cmd.Context(), c, namespace)
		if err != nil {
			return err
		}
		return g.print(cmd, list.Table{List: found, Namespaces: namespace == "", Wide: g.format == formatWide})
	})
}
