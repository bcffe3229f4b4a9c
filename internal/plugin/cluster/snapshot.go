package cluster

import (
	"cmp"
	"context"
	"fmt"
	"reflect"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// snapshot replaces a manager's cache. A real cache needs watches, and waits for ever on a kind that the user may not list.
type snapshot struct {
	client.Client
	scope    Scope
	indexers map[index]client.IndexerFunc
	listings map[listingKey]*listing
	// singles has each object that has been read or listed, so that none costs a second round trip.
	singles map[singleKey]single
	hidden  sets.Set[string]
}

type index struct {
	kind  schema.GroupKind
	field string
}

type listingKey struct {
	kind      schema.GroupKind
	namespace string
}

type singleKey struct {
	kind schema.GroupKind
	// form tells apart an object's metadata from the whole object.
	form reflect.Type
	client.ObjectKey
}

type single struct {
	object runtime.Object
	err    error
}

type listing struct {
	items []runtime.Object
	// byField maps a field name, and then a value, to the items that have the value.
	byField map[string]map[string][]runtime.Object
}

func newSnapshot(kube client.Client, scope Scope) *snapshot {
	return &snapshot{
		Client: kube, scope: scope, indexers: map[index]client.IndexerFunc{}, listings: map[listingKey]*listing{},
		singles: map[singleKey]single{}, hidden: sets.New[string](),
	}
}

func (s *snapshot) kindOf(object runtime.Object) (schema.GroupKind, error) {
	gvk, err := s.GroupVersionKindFor(object)
	return schema.GroupKind{Group: gvk.Group, Kind: strings.TrimSuffix(gvk.Kind, "List")}, err
}

// IndexField implements client.FieldIndexer.
func (s *snapshot) IndexField(_ context.Context, object client.Object, field string, values client.IndexerFunc) error {
	kind, err := s.kindOf(object)
	s.indexers[index{kind, field}] = values
	return err
}

// Get implements client.Reader.
func (s *snapshot) Get(ctx context.Context, key client.ObjectKey, object client.Object, options ...client.GetOption) error {
	kind, err := s.kindOf(object)
	if err != nil {
		return err
	}
	at := singleKey{kind, reflect.TypeOf(object), key}
	known, found := s.singles[at]
	if !found {
		if known.err = s.Client.Get(ctx, key, object, options...); s.absent(kind, known.err) {
			known.err = apierrors.NewNotFound(schema.GroupResource{Group: kind.Group, Resource: kind.Kind}, key.Name)
		}
		known.object = object.DeepCopyObject()
		s.singles[at] = known
	}
	reflect.ValueOf(object).Elem().Set(reflect.ValueOf(known.object.DeepCopyObject()).Elem())
	return known.err
}

// List implements client.Reader, for a namespace and at most one indexed field. All lists of a kind must select the same labels.
func (s *snapshot) List(ctx context.Context, list client.ObjectList, options ...client.ListOption) error {
	wanted := (&client.ListOptions{}).ApplyOptions(options)
	kind, err := s.kindOf(list)
	if err != nil {
		return err
	}
	all, err := s.read(ctx, list, listingKey{kind, cmp.Or(wanted.Namespace, s.scope.Namespace)}, wanted.LabelSelector)
	if err != nil {
		return err
	}
	if wanted.FieldSelector == nil {
		return meta.SetList(list, all.items)
	}
	terms := wanted.FieldSelector.Requirements()
	if len(terms) != 1 || s.indexers[index{kind, terms[0].Field}] == nil {
		return fmt.Errorf("%s has no index for %q", kind, wanted.FieldSelector)
	}
	field := terms[0].Field
	return meta.SetList(list, all.indexed(field, s.indexers[index{kind, field}])[terms[0].Value])
}

func (s *snapshot) read(ctx context.Context, into client.ObjectList, key listingKey, selector labels.Selector) (*listing, error) {
	if known := s.listings[key]; known != nil {
		return known, nil
	}
	if err := s.Client.List(ctx, into, &client.ListOptions{Namespace: key.namespace, LabelSelector: selector}); err != nil && !s.absent(key.kind, err) {
		return nil, err
	}
	items, err := meta.ExtractList(into.DeepCopyObject())
	if err != nil {
		return nil, err
	}
	for _, item := range items {
		if object, ok := item.(client.Object); ok {
			s.singles[singleKey{key.kind, reflect.TypeOf(object), client.ObjectKeyFromObject(object)}] = single{object: object}
		}
	}
	s.listings[key] = &listing{items: items, byField: map[string]map[string][]runtime.Object{}}
	return s.listings[key], nil
}

// absent reports whether an error should be treated as "no such objects".
func (s *snapshot) absent(kind schema.GroupKind, err error) bool {
	if s.scope.Partial && apierrors.IsForbidden(err) {
		s.hidden.Insert(kind.Kind)
		return true
	}
	return meta.IsNoMatchError(err)
}

func (l *listing) indexed(field string, values client.IndexerFunc) map[string][]runtime.Object {
	if l.byField[field] != nil {
		return l.byField[field]
	}
	byValue := map[string][]runtime.Object{}
	for _, item := range l.items {
		if object, ok := item.(client.Object); ok {
			for value := range sets.New(values(object)...) {
				byValue[value] = append(byValue[value], item)
			}
		}
	}
	l.byField[field] = byValue
	return byValue
}
