package main

import (
	"maps"
	"os"
	"slices"
	"strings"

	apiextensions "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"sigs.k8s.io/yaml"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
)

func writeAPI(p *page) error {
	p.text("# API", "The kinds of "+code(v1alpha1.GroupVersion().String())+". A field that is marked required is needed only if its parent is set.")
	for _, kind := range []struct{ heading, plural string }{
		{v1alpha1.ClusterIssuerKind + " and " + v1alpha1.IssuerKind, "awsacmclusterissuers"},
		{v1alpha1.AttachmentKind, "awsacmattachments"},
		{v1alpha1.HostReportKind, "awsacmhostreports"},
		{"AWSACMCertificate", "awsacmcertificates"},
	} {
		text, err := os.ReadFile("config/crd/" + v1alpha1.Group + "_" + kind.plural + ".yaml")
		if err != nil {
			return err
		}
		var crd apiextensions.CustomResourceDefinition
		if err := yaml.Unmarshal(text, &crd); err != nil {
			return err
		}
		root := crd.Spec.Versions[0].Schema.OpenAPIV3Schema
		p.text("## "+kind.heading, prose(root.Description))
		for _, part := range []string{"spec", "status"} {
			schema := root.Properties[part]
			p.text("### "+part, prose(schema.Description))
			p.table("Field", "Type", "Default", "Meaning")
			writeFields(p, "", &schema)
		}
	}
	return nil
}

func writeFields(p *page, prefix string, object *apiextensions.JSONSchemaProps) {
	for _, name := range slices.Sorted(maps.Keys(object.Properties)) {
		field := object.Properties[name]
		p.row(code(prefix+name), typeOf(&field), defaultOf(&field, slices.Contains(object.Required, name)), prose(field.Description))
		switch {
		case name == "conditions" || strings.HasSuffix(name, "Selector"): // Kubernetes' own types.
		case name == "auth" && prefix != "": // It repeats the issuer's.
		case field.Items != nil:
			writeFields(p, prefix+name+"[].", field.Items.Schema)
		default:
			writeFields(p, prefix+name+".", &field)
		}
	}
}

func typeOf(field *apiextensions.JSONSchemaProps) string {
	switch {
	case len(field.Enum) > 0:
		var values []string
		for _, value := range field.Enum {
			values = append(values, literal(value))
		}
		return code(values...)
	case field.Items != nil:
		return "list of " + typeOf(field.Items.Schema)
	case field.AdditionalProperties != nil:
		return "map"
	case field.Format == "date-time":
		return "time"
	default:
		return field.Type
	}
}

func defaultOf(field *apiextensions.JSONSchemaProps, required bool) string {
	switch {
	case field.Default != nil:
		return code(literal(*field.Default))
	case required:
		return "required"
	default:
		return ""
	}
}

func literal(value apiextensions.JSON) string { return strings.Trim(string(value.Raw), `"`) }
