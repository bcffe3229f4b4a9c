// Package iampolicy derives the smallest IAM policies under which an issuer works.
package iampolicy

import (
	"encoding/json"
	"fmt"
	"io"
)

// Document is an IAM policy.
type Document struct {
	Version   string
	Statement []Statement
}

// Statement is one grant.
type Statement struct {
	Sid       string
	Effect    string
	Principal map[string]string `json:",omitempty"`
	Action    []string
	Resource  []string  `json:",omitempty"`
	Condition Condition `json:",omitempty"`
}

// Condition maps an operator, and then a condition key, to a list of values. One of the values must match.
type Condition map[string]map[string][]string

func newDocument(statements ...Statement) *Document {
	return &Document{Version: "2012-10-17", Statement: statements}
}

// Size counts characters as IAM's quotas do, without white space.
func (d *Document) Size() int {
	text, _ := json.Marshal(d) // A Document has only strings, lists and maps.
	return len(text)
}

func allow(sid, resource string, actions ...string) Statement {
	return Statement{Sid: sid, Effect: "Allow", Action: actions, Resource: []string{resource}}
}

func trust(principalType, principal string, actions ...string) Statement {
	return Statement{Sid: "Trust", Effect: "Allow", Principal: map[string]string{principalType: principal}, Action: actions}
}

// when adds a condition. With no values it adds none.
func (s Statement) when(operator, key string, values ...string) Statement {
	if len(values) == 0 {
		return s
	}
	if s.Condition == nil {
		s.Condition = Condition{}
	}
	if s.Condition[operator] == nil {
		s.Condition[operator] = map[string][]string{}
	}
	s.Condition[operator][key] = values
	return s
}

// Controller is the Name of the identity that issuers without a secretRef or a webIdentity start from.
const Controller = "the controller's own identity"

// Identity is an IAM user or role, with what it needs.
type Identity struct {
	// Name is a role's ARN, or a description of an identity whose ARN is not in the issuer's spec.
	Name   string    `json:"name"`
	Policy *Document `json:"policy"`
	// TrustPolicy is set for a role.
	TrustPolicy *Document `json:"trustPolicy,omitempty"`
}

// Policies has the policies of all identities of some issuers. The first identity calls ACM for the first issuer.
type Policies struct {
	Identities []*Identity `json:"identities"`
	// Notes say what is left to do by hand.
	Notes []string `json:"notes,omitempty"`
}

// WriteText writes each document under a heading. A single document gets no heading, so that it can go straight to the AWS CLI.
func (p Policies) WriteText(out io.Writer) error {
	if len(p.Identities) == 1 && p.Identities[0].TrustPolicy == nil {
		return write(out, "", p.Identities[0].Policy)
	}
	for _, identity := range p.Identities {
		if err := write(out, "# Permissions of "+identity.Name+"\n", identity.Policy); err != nil {
			return err
		}
		if err := write(out, "# Trust policy of "+identity.Name+"\n", identity.TrustPolicy); err != nil {
			return err
		}
	}
	return nil
}

func write(out io.Writer, heading string, document *Document) error {
	if document == nil {
		return nil
	}
	text, err := json.MarshalIndent(document, "", "  ")
	if err == nil {
		_, err = fmt.Fprintf(out, "%s%s\n", heading, text)
	}
	return err
}
