package iamcode

import (
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"text/template"

	"sigs.k8s.io/yaml"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/iampolicy"
)

// The formats. Each has a template of the same name.
const (
	CloudFormation = "cloudformation"
	Terraform      = "terraform"
	Eksctl         = "eksctl"
)

// Formats returns the formats that Write takes.
func Formats() []string { return []string{CloudFormation, Terraform, Eksctl} }

//go:embed *.tmpl
var templates embed.FS

// Write writes the stack in one of the Formats.
func (s *Stack) Write(out io.Writer, format string) error {
	if format == Eksctl {
		if err := s.checkEksctl(); err != nil {
			return err
		}
	}
	parsed, err := template.New(format+".tmpl").Funcs(template.FuncMap{
		"yaml": func(spaces int, document *iampolicy.Document) (string, error) {
			text, err := yaml.Marshal(document)
			return indent(spaces, text), err
		},
		"json": func(spaces int, document *iampolicy.Document) (string, error) {
			text, err := json.MarshalIndent(document, "", "  ")
			return indent(spaces, text), err
		},
	}).ParseFS(templates, format+".tmpl")
	if err != nil {
		return err
	}
	return parsed.Execute(out, s)
}

// indent starts a new line, and indents every line of the text.
func indent(spaces int, text []byte) string {
	return strings.ReplaceAll("\n"+strings.TrimSpace(string(text)), "\n", "\n"+strings.Repeat(" ", spaces))
}

func (s *Stack) checkEksctl() error {
	const useAnother = "; use -o cloudformation or -o terraform"
	switch controller := s.Controller(); {
	case controller == nil || len(s.Identities) > 1:
		return errors.New("eksctl can create only the controller's own role, and these issuers need other roles or policies in this account" + useAnother)
	case controller.Whole.Size() > maxInlinePolicySize:
		return fmt.Errorf("eksctl makes one inline policy, and these issuers need more than its %d characters%s", maxInlinePolicySize, useAnother)
	}
	return nil
}
