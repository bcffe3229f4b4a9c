package loadbalancer

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/annotation"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
)

const (
	configGroup = "gateway.k8s.aws"
	configKind  = "LoadBalancerConfiguration"

	entriesField = "listenerConfigurations"
	portField    = "protocolPort"
	defaultField = "defaultCertificate"
	othersField  = "certificates"
	alpnField    = "alpnPolicy"
	// defaultALPN is what the CRD fills into every entry.
	defaultALPN = "None"
)

// configSpec is the spec of a LoadBalancerConfiguration.
type configSpec struct {
	MergingMode            string
	ListenerConfigurations []configEntry
}

// configEntry configures one protocol and port. It keeps every field, because the list has no merge key and is written whole.
type configEntry map[string]json.RawMessage

// entry returns nil if there is none for the listener.
func (s *configSpec) entry(listener string) configEntry {
	for _, entry := range s.ListenerConfigurations {
		if entry.text(portField) == listener {
			return entry
		}
	}
	return nil
}

func (e configEntry) text(field string) (value string) {
	_ = json.Unmarshal(e[field], &value)
	return value
}

// arns returns the entry's certificates, the default first.
func (e configEntry) arns() []string {
	var others []string
	_ = json.Unmarshal(e[othersField], &others)
	return annotation.List(e.text(defaultField) + "," + strings.Join(others, ","))
}

func (e configEntry) setARNs(arns []string) {
	// If the user has listed certificates without a default, the entry keeps that form.
	keepsListForm := e.text(defaultField) == "" && len(arns) > 0 && slices.Index(e.arns(), arns[0]) == 0
	delete(e, defaultField)
	delete(e, othersField)
	if len(arns) > 0 && !keepsListForm {
		e[defaultField] = encode(arns[0])
		arns = arns[1:]
	}
	if len(arns) > 0 {
		e[othersField] = encode(arns)
	}
}

// withoutDefaults returns the entry without the values that the API server fills in.
func (e configEntry) withoutDefaults() configEntry {
	stripped := maps.Clone(e)
	if e.text(alpnField) == defaultALPN {
		delete(stripped, alpnField)
	}
	return stripped
}

func encode[T string | []string | []configEntry](value T) json.RawMessage {
	encoded, _ := json.Marshal(value)
	return encoded
}

// setListenerARNs gives the listeners their ARNs. An entry that is left with nothing to say is removed: it would hide the GatewayClass's entry.
func (s *configSpec) setListenerARNs(assignments []*plan.Assignment) {
	for _, a := range assignments {
		name := a.List.Name
		entry := s.entry(name)
		if slices.Equal(entry.arns(), a.ARNs) {
			continue
		}
		if entry == nil {
			entry = configEntry{portField: encode(name)}
			s.ListenerConfigurations = append(s.ListenerConfigurations, entry)
		}
		entry.setARNs(a.ARNs)
		if len(entry.withoutDefaults()) == 1 {
			s.ListenerConfigurations = slices.DeleteFunc(s.ListenerConfigurations, func(e configEntry) bool { return e.text(portField) == name })
		}
	}
}

// setConfigSpec gives a configuration the spec of the template, with the listeners' ARNs. The template can be the configuration itself.
func setConfigSpec(config, template *unstructured.Unstructured, assignments []*plan.Assignment) error {
	entries := specOf[configSpec](template)
	entries.setListenerARNs(assignments)
	current := specOf[configSpec](config).ListenerConfigurations
	sameEntry := func(a, b configEntry) bool {
		return maps.EqualFunc(a.withoutDefaults(), b.withoutDefaults(), slices.Equal[json.RawMessage])
	}

	spec, _, err := unstructured.NestedMap(template.Object, "spec")
	if err != nil {
		return err
	}
	if spec == nil {
		spec = map[string]any{}
	}
	list, listed, _ := unstructured.NestedSlice(config.Object, "spec", entriesField)
	if !slices.EqualFunc(current, entries.ListenerConfigurations, sameEntry) {
		list, listed = nil, len(entries.ListenerConfigurations) > 0
		if err := utiljson.Unmarshal(encode(entries.ListenerConfigurations), &list); err != nil {
			return err
		}
	}
	delete(spec, entriesField)
	if listed {
		spec[entriesField] = list
	}
	if len(spec) > 0 || config.Object["spec"] != nil || config.GetResourceVersion() == "" {
		config.Object["spec"] = spec
	}
	return nil
}
