package listener

import (
	"fmt"
	"strings"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// CheckConsent fails unless a listener's tags allow a namespace to attach certificates, and no controller would remove them.
func CheckConsent(tags *cloud.ListenerTags, clusterName, namespace string) error {
	if manager := managerOf(tags); manager != "" {
		return reconcileerr.Blocked(reconcileerr.ReasonManagedListener, fmt.Sprintf("The listener is managed by %s, which would remove the certificate. "+
			"Delete this attachment, and put %s on the listener's Ingress, Service or Gateway.", manager, v1alpha1.AttachAnnotation))
	}
	own := clusterName + "/" + namespace
	value, tagged := tags.Listener[ownership.ConsentTag]
	if value = strings.TrimSpace(value); value == own || value == clusterName {
		return nil
	}
	cause := "The listener has no tag " + ownership.ConsentTag + "."
	if tagged {
		cause = "The listener's tag " + ownership.ConsentTag + " names another cluster or namespace."
	} else if _, misplaced := tags.LoadBalancer[ownership.ConsentTag]; misplaced {
		cause = "The tag " + ownership.ConsentTag + " is on the load balancer, and belongs on the listener."
	}
	return reconcileerr.Blocked(reconcileerr.ReasonNoConsent, fmt.Sprintf("%s Have the listener's owner set it to %s, or to %s for all namespaces.", cause, own, clusterName))
}

// managerOf names the controller that has tagged the listener or its load balancer as its own, or returns "".
func managerOf(tags *cloud.ListenerTags) string {
	for _, of := range []map[string]string{tags.Listener, tags.LoadBalancer} {
		for _, key := range []string{"eks:eks-cluster-name", "ingress.eks.amazonaws.com/stack", "service.eks.amazonaws.com/stack"} {
			if _, found := of[key]; found {
				return "EKS Auto Mode"
			}
		}
		if _, found := of["elbv2.k8s.aws/cluster"]; found {
			return "the AWS Load Balancer Controller"
		}
	}
	return ""
}
