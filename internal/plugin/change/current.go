package change

import (
	"context"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/cluster"
)

// current is the cluster of the user's context. Any failure to read it is an error, because an unread object may need a certificate.
type current struct {
	installs cluster.Installs
	// view is nil if there is no cluster.
	view *cluster.View
}

func readCurrent(ctx context.Context, c *cluster.Cluster) (current, error) {
	if c == nil {
		return current{}, nil
	}
	installs, err := c.Installs(ctx)
	if err != nil {
		return current{}, err
	}
	view, err := c.View(ctx, cluster.Scope{Installs: installs})
	return current{installs: installs, view: view}, err
}

// facts gathers the same facts as the garbage collector.
func (c current) facts(ctx context.Context, summary *cloud.Summary, tags ownership.Tags) (ownership.Facts, error) {
	if c.view == nil {
		return ownership.Facts{InUse: summary.InUse, CreatedAt: summary.CreatedAt}, nil
	}
	return c.view.Facts(ctx, c.view.LoadBalancers, summary, tags)
}

// userOf names a Secret that has a certificate's key pair, or an attachment's ConfigMap that has its ARN. It returns "" if there is neither.
// Both outlive the controller and its CRDs.
func (c current) userOf(ctx context.Context, arn string) (string, error) {
	if c.view == nil {
		return "", nil
	}
	secrets, configMaps := &metav1.PartialObjectMetadataList{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "SecretList"}}, &corev1.ConfigMapList{}
	if err := c.view.Objects().List(ctx, secrets); err != nil {
		return "", err
	}
	for i := range secrets.Items {
		if annotations := secrets.Items[i].Annotations; annotations[v1alpha1.StandInAnnotation] == "" && slices.Contains(acmcert.ShownARNs(annotations), arn) {
			return "Secret " + client.ObjectKeyFromObject(&secrets.Items[i]).String(), nil
		}
	}
	err := c.view.Objects().List(ctx, configMaps, client.HasLabels{v1alpha1.AttachmentLabel})
	for i := range configMaps.Items {
		if slices.Contains(slices.Collect(maps.Values(configMaps.Items[i].Data)), arn) {
			return "ConfigMap " + client.ObjectKeyFromObject(&configMaps.Items[i]).String(), nil
		}
	}
	return "", err
}
