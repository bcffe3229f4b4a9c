package storetest

import (
	"cmp"
	"context"
	"errors"
	"reflect"
	"slices"
	"strings"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/interceptor"
)

// The fake client encodes and decodes every object of a kind for each read. So typed objects are read from a copy, as from an informer.

// copies has the objects of one kind. stale are the keys that have been written since they were read.
type copies struct {
	objects map[client.ObjectKey]*objectCopy
	stale   sets.Set[client.ObjectKey]
}

// objectCopy has an object, and its values in the indexes that have been used.
type objectCopy struct {
	client.Object
	values map[string][]string
}

type indexKey struct {
	kind  schema.GroupVersionKind
	field string
}

func (c *Cluster) kindOf(object runtime.Object) schema.GroupVersionKind {
	kind := lo.Must(c.fake.GroupVersionKindFor(object))
	kind.Kind = strings.TrimSuffix(kind.Kind, "List")
	return kind
}

func isUnstructured(object runtime.Object) bool {
	_, is := object.(runtime.Unstructured)
	return is
}

func (c *Cluster) copiesOf(kind schema.GroupVersionKind) *copies {
	if c.copies[kind] == nil {
		c.copies[kind] = &copies{objects: map[client.ObjectKey]*objectCopy{}, stale: sets.New[client.ObjectKey]()}
	}
	return c.copies[kind]
}

func (c *Cluster) current(ctx context.Context, kind schema.GroupVersionKind) map[client.ObjectKey]*objectCopy {
	all := c.copiesOf(kind)
	for key := range all.stale {
		object, _ := lo.Must(c.fake.Scheme().New(kind)).(client.Object)
		all.objects[key] = &objectCopy{object, map[string][]string{}}
		if c.fake.Get(ctx, key, object) != nil {
			delete(all.objects, key)
		}
	}
	clear(all.stale)
	return all.objects
}

func (c *Cluster) get(ctx context.Context, next client.WithWatch, key client.ObjectKey, object client.Object, options ...client.GetOption) error {
	kind := c.kindOf(object)
	if !c.fake.Scheme().Recognizes(kind) || isUnstructured(object) {
		return next.Get(ctx, key, object, options...)
	}
	known := c.current(ctx, kind)[key]
	if known == nil {
		return next.Get(ctx, key, object, options...)
	}
	found := reflect.ValueOf(known.DeepCopyObject()).Elem()
	if metadata, ok := object.(*metav1.PartialObjectMetadata); ok {
		reflect.ValueOf(&metadata.ObjectMeta).Elem().Set(found.FieldByName("ObjectMeta"))
	} else {
		reflect.ValueOf(object).Elem().Set(found)
	}
	return nil
}

func (c *Cluster) list(ctx context.Context, next client.WithWatch, list client.ObjectList, options ...client.ListOption) error {
	wanted, kind := (&client.ListOptions{}).ApplyOptions(options), c.kindOf(list)
	_, onlyMetadata := list.(*metav1.PartialObjectMetadataList)
	if c.copies[kind] == nil && isUnstructured(list) {
		return meta.SetList(list, nil)
	}
	terms := cmp.Or(wanted.FieldSelector, fields.Everything()).Requirements()
	if onlyMetadata || isUnstructured(list) || wanted.LabelSelector != nil || lo.SomeBy(terms, func(term fields.Requirement) bool { return c.indexes[indexKey{kind, term.Field}] == nil }) {
		return next.List(ctx, list, options...)
	}
	var found []client.Object
	for key, object := range c.current(ctx, kind) {
		has := func(term fields.Requirement) bool {
			if _, known := object.values[term.Field]; !known {
				object.values[term.Field] = c.indexes[indexKey{kind, term.Field}](object.Object)
			}
			return slices.Contains(object.values[term.Field], term.Value)
		}
		if cmp.Or(wanted.Namespace, key.Namespace) == key.Namespace && lo.EveryBy(terms, has) {
			found = append(found, object.Object)
		}
	}
	slices.SortFunc(found, func(a, b client.Object) int {
		return cmp.Or(cmp.Compare(a.GetNamespace(), b.GetNamespace()), cmp.Compare(a.GetName(), b.GetName()))
	})
	return meta.SetList(list, lo.Map(found, func(object client.Object, _ int) runtime.Object { return object.DeepCopyObject() }))
}

// wrote takes in the result of a write, and returns it.
func (c *Cluster) wrote(object client.Object, err error) error {
	c.copiesOf(c.kindOf(object)).stale.Insert(client.ObjectKeyFromObject(object))
	if err == nil && c.OnWrite != nil {
		c.OnWrite(object)
	}
	return err
}

func (c *Cluster) interceptors() interceptor.Funcs {
	return interceptor.Funcs{
		Get: c.get, List: c.list, Create: c.create,
		Update: func(ctx context.Context, next client.WithWatch, object client.Object, options ...client.UpdateOption) error {
			return c.wrote(object, next.Update(ctx, object, options...))
		},
		Patch: func(ctx context.Context, next client.WithWatch, object client.Object, patch client.Patch, options ...client.PatchOption) error {
			return c.wrote(object, next.Patch(ctx, object, patch, options...))
		},
		Delete: func(ctx context.Context, next client.WithWatch, object client.Object, options ...client.DeleteOption) error {
			return c.wrote(object, next.Delete(ctx, object, options...))
		},
		DeleteAllOf: func(context.Context, client.WithWatch, client.Object, ...client.DeleteAllOfOption) error {
			return errors.ErrUnsupported
		},
		Apply: func(context.Context, client.WithWatch, runtime.ApplyConfiguration, ...client.ApplyOption) error {
			return errors.ErrUnsupported
		},
		SubResourceUpdate: func(ctx context.Context, next client.Client, name string, object client.Object, options ...client.SubResourceUpdateOption) error {
			return c.wrote(object, next.SubResource(name).Update(ctx, object, options...))
		},
		SubResourcePatch: func(ctx context.Context, next client.Client, name string, object client.Object, patch client.Patch, options ...client.SubResourcePatchOption) error {
			return c.wrote(object, next.SubResource(name).Patch(ctx, object, patch, options...))
		},
	}
}
