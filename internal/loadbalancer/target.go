package loadbalancer

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"
	networkingv1 "k8s.io/api/networking/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/annotation"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// Target is an object that holds ARNs: an Ingress, a Service or a LoadBalancerConfiguration.
type Target struct {
	// Object has no resourceVersion if it has yet to be created.
	Object client.Object
	// Member hears about the writes.
	Member *Member
	Lists  []*plan.List
	// Conflict is the advice to give if we write an ARN, because another manager applies the same field. It can be nil.
	Conflict *reconcileerr.Error

	otherManager string
	// template is set for a LoadBalancerConfiguration. It is the Object itself, or the base that the Object is a copy of.
	template *unstructured.Unstructured
	// ownerReferences are set for a copy.
	ownerReferences []metav1.OwnerReference
}

func newAnnotationTarget(m *Member, list *plan.List) *Target {
	t := &Target{Object: m.Object, Member: m, Lists: []*plan.List{list}}
	_, remedied := m.Object.GetAnnotations()[v1alpha1.OwnARNsAnnotation]
	t.noteOtherManager(fmt.Sprintf("In your manifest, rename %s to %s, even if it is empty.", arnsField(m.Object), v1alpha1.OwnARNsAnnotation), remedied)
	return t
}

// Updated returns a copy of the Object with the ARNs that a plan gives it, or nil if it needs no change.
// An empty list removes its field, because LBC fails on an empty ARN in a configuration.
func (t *Target) Updated(assignments []*plan.Assignment) (client.Object, error) {
	if t.Member.Attach == plan.Never {
		return nil, nil
	}
	updated, ok := t.Object.DeepCopyObject().(client.Object)
	if !ok {
		return nil, fmt.Errorf("%T cannot be copied", t.Object)
	}
	assignments = slices.DeleteFunc(slices.Clone(assignments), func(a *plan.Assignment) bool { return !slices.Contains(t.Lists, a.List) })
	if config, isConfig := updated.(*unstructured.Unstructured); isConfig {
		if err := setConfigSpec(config, t.template, assignments); err != nil {
			return nil, err
		}
	} else if a := assignments[0]; !slices.Equal(a.ARNs, a.List.ARNs) || a.Borrowed != a.List.Borrowed {
		setAnnotation(updated, arnsField(updated), strings.Join(a.ARNs, ","))
		setAnnotation(updated, v1alpha1.BorrowedARNAnnotation, a.Borrowed)
	}
	if ingress, isIngress := updated.(*networkingv1.Ingress); isIngress {
		keepPort80(ingress, assignments[0])
	}
	attached, otherManager := attachedBy(assignments), t.otherManager
	if !slices.Equal(attached, attachedItems(updated)) {
		setAnnotation(updated, v1alpha1.AttachedARNsAnnotation, strings.Join(attached, ","))
	}
	if len(attached) == 0 {
		otherManager = ""
	}
	setAnnotation(updated, v1alpha1.AlsoAppliedByAnnotation, otherManager)
	if t.ownerReferences != nil {
		updated.SetOwnerReferences(t.ownerReferences)
	}
	if t.Object.GetResourceVersion() != "" && equality.Semantic.DeepEqual(updated, t.Object) {
		return nil, nil
	}
	return updated, nil
}

// Reference returns an object with only the kind and the name of the Object, which is enough to patch it.
func (t *Target) Reference() client.Object {
	reference := &metav1.PartialObjectMetadata{ObjectMeta: metav1.ObjectMeta{Namespace: t.Object.GetNamespace(), Name: t.Object.GetName()}}
	reference.APIVersion, reference.Kind = apiVersionOf(t.Object), string(keyOf(t.Object).Kind)
	return reference
}

// attachedBy returns the items of the attached-arns annotation. An ARN that is the user's in another list has its own list's name in front, as in HTTPS:443=<arn>.
func attachedBy(assignments []*plan.Assignment) (items []string) {
	var users []string
	for _, a := range assignments {
		users = append(users, lo.Without(a.ARNs, a.Attached...)...)
	}
	for _, a := range assignments {
		for _, arn := range a.Attached {
			if slices.Contains(users, arn) {
				arn = a.List.Name + "=" + arn
			}
			items = append(items, arn)
		}
	}
	return lo.Uniq(items)
}

// ARNsIn returns the certificates that an Ingress, a Service or a LoadBalancerConfiguration names.
func ARNsIn(object client.Object) []string {
	config, isUnstructured := object.(*unstructured.Unstructured)
	switch field := arnsField(object); {
	case field == "":
		return nil
	case !isUnstructured:
		return annotation.List(object.GetAnnotations()[field])
	}
	var arns []string
	for _, entry := range specOf[configSpec](config).ListenerConfigurations {
		arns = append(arns, entry.arns()...)
	}
	return arns
}

// AttachedARNs returns the ARNs that an object says we have written.
func AttachedARNs(object client.Object) []string {
	return attachedIn(object, func(string) bool { return true })
}

func attachedIn(object client.Object, counts func(list string) bool) (arns []string) {
	for _, item := range attachedItems(object) {
		if list, arn, named := strings.Cut(item, "="); !named {
			arns = append(arns, item)
		} else if counts(list) {
			arns = append(arns, arn)
		}
	}
	return lo.Uniq(arns)
}

func attachedItems(object client.Object) []string {
	return annotation.List(object.GetAnnotations()[v1alpha1.AttachedARNsAnnotation])
}

func borrowedARN(object client.Object) string {
	return object.GetAnnotations()[v1alpha1.BorrowedARNAnnotation]
}
