package cluster

import (
	"context"
	"errors"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
)

// ErrNoHostReports means that the cluster lacks the CRD.
var ErrNoHostReports = errors.New("the cluster does not serve the kind " + v1alpha1.HostReportKind + "; install or upgrade the aws-acm-issuer chart with crds.enabled=true")

// HostReports returns the reports of a namespace. An empty namespace means all namespaces.
func (c *Cluster) HostReports(ctx context.Context, namespace string) ([]v1alpha1.AWSACMHostReport, error) {
	var list v1alpha1.AWSACMHostReportList
	err := c.List(ctx, &list, client.InNamespace(namespace))
	return list.Items, explainReportError(err)
}

// HostReportOf returns an object's report, or nil. The report of an earlier object of the same name does not count.
func (c *Cluster) HostReportOf(ctx context.Context, kind string, object client.Object) (*v1alpha1.HostReportStatus, error) {
	var found v1alpha1.AWSACMHostReport
	err := c.Get(ctx, client.ObjectKey{Namespace: object.GetNamespace(), Name: v1alpha1.HostReportName(kind, object.GetName())}, &found)
	if err != nil || !metav1.IsControlledBy(&found, object) {
		return nil, client.IgnoreNotFound(explainReportError(err))
	}
	return &found.Status, nil
}

func explainReportError(err error) error {
	switch {
	case meta.IsNoMatchError(err):
		return ErrNoHostReports
	case apierrors.IsForbidden(err):
		return fmt.Errorf("%w; name a namespace in which you have the role view", err)
	}
	return err
}
