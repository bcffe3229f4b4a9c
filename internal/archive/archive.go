// Package archive keeps the few facts that must outlive the objects they are about, and that no tag in AWS can hold.
// Each entry is a ConfigMap in the controller's own namespace. Helm does not own it, so it also outlives the release.
package archive

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/digest"
)

const (
	keyField, valueField = "key", "value"
	digestLength         = 16
)

// Archive holds the entries of one topic, for one install. A nil Archive holds nothing, and forgets what it is given.
type Archive struct {
	Client client.Writer
	// API must not be a cache: the manager's holds only the ConfigMaps of attachments.
	API       client.Reader
	Namespace string
	// InstallName tells apart the installs of one namespace.
	InstallName, Topic string
}

func (a *Archive) labels() map[string]string {
	return map[string]string{v1alpha1.ArchiveLabel: a.Topic + "-" + digest.Of(digestLength, a.InstallName)}
}

// The name must never change, or a later release would not find the entry.
func (a *Archive) entry(key string) *corev1.ConfigMap {
	name := "aws-acm-issuer-" + a.Topic + "-" + digest.Of(digestLength, a.InstallName, key)
	return &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: a.Namespace, Name: name, Labels: a.labels()}}
}

// Get returns an entry's value, or nil.
func (a *Archive) Get(ctx context.Context, key string) ([]byte, error) {
	if a == nil {
		return nil, nil
	}
	entry := a.entry(key)
	if err := a.API.Get(ctx, client.ObjectKeyFromObject(entry), entry); err != nil {
		return nil, a.explain(client.IgnoreNotFound(err))
	}
	return []byte(entry.Data[valueField]), nil
}

// All returns the values by key.
func (a *Archive) All(ctx context.Context) (map[string][]byte, error) {
	all := map[string][]byte{}
	if a == nil {
		return all, nil
	}
	var list corev1.ConfigMapList
	err := a.API.List(ctx, &list, client.InNamespace(a.Namespace), client.MatchingLabels(a.labels()))
	for i := range list.Items {
		all[list.Items[i].Data[keyField]] = []byte(list.Items[i].Data[valueField])
	}
	return all, a.explain(err)
}

// Put creates or replaces an entry.
func (a *Archive) Put(ctx context.Context, key string, value []byte) error {
	if a == nil {
		return nil
	}
	entry := a.entry(key)
	entry.Data = map[string]string{keyField: key, valueField: string(value)}
	err := a.Client.Update(ctx, entry)
	if apierrors.IsNotFound(err) {
		err = a.Client.Create(ctx, entry)
	}
	return a.explain(err)
}

// Delete deletes an entry, if there is one.
func (a *Archive) Delete(ctx context.Context, key string) error {
	if a == nil {
		return nil
	}
	return a.explain(client.IgnoreNotFound(a.Client.Delete(ctx, a.entry(key))))
}

func (a *Archive) explain(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("using the controller's ConfigMaps in the namespace %s: %w", a.Namespace, err)
}
