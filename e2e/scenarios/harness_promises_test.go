package scenarios

import (
	"crypto/tls"
	"fmt"
	"slices"
	"strings"
	"time"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	"github.com/samber/lo"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/dnsname"
)

// checkPromises runs at the end of every test.
func (w *world) checkPromises() {
	w.Empty(duplicatesAmong(w.ours()), "never pay twice")
	w.Empty(w.doubleBills(), "never pay twice")
	w.Empty(w.brokenPairs(), "never break what serves")
	w.Empty(w.badAttachments(), "never break what serves")
	w.Empty(w.blockers(), "never block a deletion")
}

// duplicatesAmong returns the certificates that were made although their owner had a usable one of the same kind.
func duplicatesAmong(all []control.Certificate) []string {
	var found []string
	first := map[string]bool{}
	for _, c := range all {
		if c.Tags[v1alpha1.Prefix+"retired"] != "" || c.Tags[v1alpha1.Prefix+"adopted"] != "" || c.Status != control.StatusIssued && c.Status != control.StatusPending {
			continue
		}
		key := fmt.Sprint(c.Tags[ownerTag], c.Region, c.Type, c.KeyAlgorithm, c.ExportOption, slices.Sorted(slices.Values(c.Names)))
		if c.Type == control.TypeImported {
			key += c.Serial
		}
		// A namespace that is made again is another owner, unless the key cannot leave ACM.
		if c.Type != control.TypePublic || c.ExportOption == "ENABLED" {
			key += namespaceUIDs(c)
		}
		// One that ACM will not renew has a successor.
		if c.Status == control.StatusIssued && time.Until(c.NotAfter) < 30*control.Day {
			continue
		}
		if first[key] {
			found = append(found, c.ARN+" "+key)
		}
		first[key] = true
	}
	return found
}

func namespaceUIDs(c control.Certificate) string {
	var uids []string
	for key, value := range c.Tags {
		if uid, _, _ := strings.Cut(value, "/"); strings.Contains(key, "claim.") {
			uids = append(uids, uid)
		}
	}
	return fmt.Sprint(slices.Compact(slices.Sorted(slices.Values(uids))))
}

// brokenPairs returns the versions of Secrets of our issuers that a server could not have loaded, or that were for other names.
func (w *world) brokenPairs() []string {
	var found []string
	for _, secret := range seen[corev1.Secret](w) {
		if secret.Annotations[cmapi.IssuerGroupAnnotationKey] != v1alpha1.Group {
			continue
		}
		pair, err := tls.X509KeyPair(secret.Data[corev1.TLSCertKey], secret.Data[corev1.TLSPrivateKeyKey])
		if err == nil && !w.everAskedFor(secret.Name, pair.Leaf.DNSNames) {
			err = fmt.Errorf("no Certificate asked for %v", pair.Leaf.DNSNames)
		}
		if err != nil {
			found = append(found, fmt.Sprintf("%s at %s: %v", secret.Name, secret.ResourceVersion, err))
		}
	}
	return found
}

func (w *world) everAskedFor(secret string, names []string) bool {
	return slices.ContainsFunc(seen[cmapi.Certificate](w), func(c *cmapi.Certificate) bool {
		asked := append([]string{c.Spec.CommonName}, c.Spec.DNSNames...)
		return c.Spec.SecretName == secret && slices.Equal(dnsname.Set(asked...), dnsname.Set(names...))
	})
}

// blockers returns the objects of ours that could hold up a deletion.
func (w *world) blockers() []string {
	var found []string
	for _, acmCert := range seen[v1alpha1.AWSACMCertificate](w) {
		for _, owner := range acmCert.OwnerReferences {
			if owner.BlockOwnerDeletion != nil && *owner.BlockOwnerDeletion {
				found = append(found, acmCert.Name)
			}
		}
		found = append(found, acmCert.Finalizers...)
	}
	for _, attachment := range seen[v1alpha1.AWSACMAttachment](w) {
		// kubectl sets this one for --cascade=orphan.
		found = append(found, lo.Without(attachment.Finalizers, metav1.FinalizerOrphanDependents)...)
	}
	return found
}
