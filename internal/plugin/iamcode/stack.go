// Package iamcode writes the IAM roles and policies of some issuers as CloudFormation, Terraform or eksctl configuration.
package iamcode

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"regexp"
	"strings"

	"k8s.io/apimachinery/pkg/types"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/digest"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/iampolicy"
)

// IAM's default quotas. Sizes count characters without white space.
const (
	maxManagedPolicySize = 6144
	maxManagedPolicies   = 10
	maxInlinePolicySize  = 10240
)

// Stack is what to create in one AWS account.
type Stack struct {
	Options
	// Region is the first issuer's region.
	Region     string
	Identities []Identity
	// Notes say what is left to do by hand.
	Notes []string
}

// Identity is a role with its policies, or only the policies of a user that exists.
type Identity struct {
	// ID names the identity in the code. It does not depend on the other identities, so that no tool replaces a role when an issuer is added.
	ID string
	// Description says whose policies these are.
	Description string
	// RoleName, RolePath and Trust are empty for a user.
	RoleName, RolePath string
	Trust              *iampolicy.Document
	// Whole has all statements, and Policies has the same in parts that fit a managed policy.
	Whole    *iampolicy.Document
	Policies []*iampolicy.Document
}

const controllerID = "Controller"

// Controller returns the controller's own role, or nil if the stack does not have it.
func (s *Stack) Controller() *Identity {
	for i := range s.Identities {
		if s.Identities[i].ID == controllerID {
			return &s.Identities[i]
		}
	}
	return nil
}

// NewStack returns the stack for one account of the issuers.
func NewStack(options Options, facts iampolicy.Facts, issuers []issuer.Issuer) (*Stack, error) {
	s := &Stack{Options: options.withDefaults(facts, issuers), Region: issuers[0].GetSpec().Region}
	if err := s.validate(); err != nil {
		return nil, err
	}
	facts.Account = cmp.Or(facts.Account, s.ClusterAccount)
	facts.ControllerRole = fmt.Sprintf("arn:%s:iam::%s:role/%s", iampolicy.PartitionOf(s.Region), s.ClusterAccount, s.RoleName)
	policies := iampolicy.Generate(facts, issuers...)
	for _, identity := range policies.Identities {
		if err := s.add(identity, facts); err != nil {
			return nil, err
		}
	}
	if len(s.Identities) == 0 {
		return nil, errors.New("the issuers need nothing in this account. " + strings.Join(s.Notes, " "))
	}
	s.Notes = append(s.Notes, policies.Notes...)
	return s, nil
}

// add adds an identity if it is in the stack's account, and otherwise a note.
func (s *Stack) add(from *iampolicy.Identity, facts iampolicy.Facts) (err error) {
	isRole := from.TrustPolicy != nil
	if s.ClusterAccount == "" && (isRole || s.IRSA || s.InAccount != "") {
		return errors.New("pass --cluster-account with the ID of the AWS account that the cluster is in")
	}
	if account := cmp.Or(cloud.AccountOf(from.Name), s.ClusterAccount); account != cmp.Or(s.InAccount, s.ClusterAccount) {
		s.Notes = append(s.Notes, fmt.Sprintf("To print the code for %s, add --in-account %s.", from.Name, account))
		return nil
	}

	identity := Identity{Description: from.Name, Whole: from.Policy}
	switch {
	case from.Name == iampolicy.Controller:
		identity.ID, identity.RoleName, identity.RolePath = controllerID, s.RoleName, "/"
		identity.Trust, err = s.controllerTrust(facts)
	case isRole:
		_, resource, _ := strings.Cut(from.Name, ":role")
		identity.RolePath, identity.RoleName = path.Split(resource)
		identity.ID, identity.Trust = idOf("Role", identity.RoleName), from.TrustPolicy.ThroughAccount()
	default:
		identity.ID = idOf("User", from.Name[strings.LastIndex(from.Name, " ")+1:])
		s.Notes = append(s.Notes, fmt.Sprintf("Attach the policies %s to %s.", identity.ID, from.Name))
	}
	if err != nil {
		return err
	}
	if identity.Policies, err = split(from); err != nil {
		return err
	}
	s.Identities = append(s.Identities, identity)
	return checkText(identity)
}

func (s *Stack) controllerTrust(facts iampolicy.Facts) (*iampolicy.Document, error) {
	if s.EKSCluster == "" {
		return nil, errors.New("pass --eks-cluster with the name of the EKS cluster")
	}
	account := types.NamespacedName{Namespace: s.Namespace, Name: s.ServiceAccount}
	if !s.IRSA {
		s.Notes = append(s.Notes, "Create the role before you install the chart. If the controller runs already, restart it afterwards.")
		return iampolicy.PodIdentityTrust(s.EKSCluster, account), nil
	}
	s.Notes = append(s.Notes, fmt.Sprintf("In the chart's serviceAccount.annotations, set eks.amazonaws.com/role-arn to %s.", facts.ControllerRole))
	return iampolicy.IRSATrust(facts.ControllerRole, cmp.Or(facts.OIDCIssuer, iampolicy.UnknownProvider), account), nil
}

// idOf returns letters and digits, which every tool takes in a name. The hash tells apart names such as a-b and ab.
func idOf(kind, name string) string {
	const hashLength = 6
	return kind + regexp.MustCompile(`[^A-Za-z0-9]`).ReplaceAllString(name, "") + digest.Of(hashLength, name)
}

// split returns an identity's permissions in as many managed policies as they need.
func split(identity *iampolicy.Identity) (parts []*iampolicy.Document, _ error) {
	for _, statement := range identity.Policy.Statement {
		alone := &iampolicy.Document{Version: identity.Policy.Version, Statement: []iampolicy.Statement{statement}}
		switch last := len(parts) - 1; {
		case alone.Size() > maxManagedPolicySize:
			return nil, fmt.Errorf("the statement %s of %s is longer than the %d characters that IAM allows; use fewer or wider allowedNames and dnsZones",
				statement.Sid, identity.Name, maxManagedPolicySize)
		case last >= 0 && parts[last].Size()+alone.Size() <= maxManagedPolicySize:
			parts[last].Statement = append(parts[last].Statement, statement)
		default:
			parts = append(parts, alone)
		}
	}
	if len(parts) > maxManagedPolicies {
		return nil, fmt.Errorf("%s needs %d policies, and IAM allows %d; give some issuers a role of their own with auth.assumeRole", identity.Name, len(parts), maxManagedPolicies)
	}
	return parts, nil
}

func compact(document *iampolicy.Document) string {
	text, _ := json.Marshal(document) // A Document has only strings, lists and maps.
	return string(text)
}

// checkText refuses an identity with a placeholder, or with text from an issuer that a tool would run as code.
func checkText(identity Identity) error {
	text := identity.Description + compact(identity.Trust) + compact(identity.Whole)
	switch expanded := regexp.MustCompile(`[$%{]\{|[[:cntrl:]]`).FindString(text); {
	case strings.Contains(text, iampolicy.UnknownPrincipal):
		return fmt.Errorf("pass --principal with the ARN of the user that assumes %s", identity.Description)
	case strings.Contains(text, iampolicy.UnknownProvider):
		return errors.New("pass --oidc-issuer with the URL that 'aws eks describe-cluster --query cluster.identity.oidc.issuer' prints")
	case expanded != "":
		return fmt.Errorf("an issuer has the text %q, which IAM, CloudFormation or Terraform would not take as it is; remove it", expanded)
	}
	return nil
}
