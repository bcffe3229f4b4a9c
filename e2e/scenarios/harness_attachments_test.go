package scenarios

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/sandbox"
)

// checkAttachment judges a change to an object's ARNs at once, against what ACM holds at that moment.
func (w *witness) checkAttachment(before, after client.Object) {
	old, arns := arnsIn(before), arnsIn(after)
	if slices.Equal(old, arns) {
		return
	}
	var faults []string
	annotations := after.GetAnnotations()
	detaching := strings.EqualFold(annotations[v1alpha1.AttachAnnotation], "false") || after.GetObjectKind().GroupVersionKind() == configKind()
	if slices.Contains(arns, "") || len(arns) == 0 && !detaching {
		faults = append(faults, "an empty value, or the last ARN taken off")
	}
	ours := strings.Split(annotations[v1alpha1.AttachedARNsAnnotation], ",")
	for _, arn := range slices.DeleteFunc(slices.Clone(arns), func(arn string) bool { return !slices.Contains(ours, arn) }) {
		certificate, err := w.aws.Account(control.DefaultAccountID).Certificate(context.Background(), arn)
		switch {
		case err != nil:
			faults = append(faults, arn+" is not in the load balancers' account")
		case certificate.Region != sandbox.Region, !wasJustValid(certificate) && !slices.Contains(old, arn):
			faults = append(faults, fmt.Sprintf("%s is %s in %s", arn, certificate.Status, certificate.Region))
		}
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, fault := range faults {
		w.badAttachments[after.GetNamespace()] = append(w.badAttachments[after.GetNamespace()], after.GetName()+": "+fault)
	}
}

// wasJustValid allows for a certificate that expires between a write and the witness's look at it.
func wasJustValid(c control.Certificate) bool {
	return c.Status == control.StatusIssued || c.Status == control.StatusExpired && time.Since(c.NotAfter) < 2*time.Second
}

func (w *world) badAttachments() []string {
	w.witness.mu.Lock()
	defer w.witness.mu.Unlock()
	return w.witness.badAttachments[w.namespace]
}
