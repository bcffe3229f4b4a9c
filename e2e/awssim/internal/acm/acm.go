// Package acm simulates AWS Certificate Manager, which speaks awsJson1_1.
package acm

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"sync"

	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/internal/api"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/internal/ledger"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/internal/pki"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/internal/settings"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/internal/zones"
)

const contentType = "application/x-amz-json-1.1"

// Service is the simulated ACM of all accounts and regions. Its certificates
// make progress only while Run runs.
type Service struct {
	publicCA *pki.PublicCA
	zones    *zones.Store
	settings *settings.Store
	ledger   *ledger.Ledger

	// mu guards all below. Operations hold it throughout; key generation never does.
	mu         sync.Mutex
	regions    map[regionKey]*region
	privateCAs map[string]*privateCA
	// lifetimes is by account, and then by domain.
	lifetimes map[string]map[string]control.Lifetime
	created   int
}

// New returns an ACM that validates names against the given zones.
func New(publicCA *pki.PublicCA, zones *zones.Store, settings *settings.Store, ledger *ledger.Ledger) *Service {
	return &Service{
		publicCA: publicCA, zones: zones, settings: settings, ledger: ledger, lifetimes: map[string]map[string]control.Lifetime{},
		regions: map[regionKey]*region{}, privateCAs: map[string]*privateCA{},
	}
}

type handler func(call *api.Call, body []byte) (api.Reply, error)

func (s *Service) handler(operation string) handler {
	return map[string]handler{
		"RequestCertificate":        handle(s, s.request),
		"DescribeCertificate":       handle(s, describe),
		"ListCertificates":          handle(s, list),
		"SearchCertificates":        handle(s, search),
		"GetCertificate":            handle(s, get),
		"ExportCertificate":         handle(s, export),
		"ImportCertificate":         handle(s, s.importCertificate),
		"RenewCertificate":          handle(s, renew),
		"RevokeCertificate":         handle(s, revoke),
		"DeleteCertificate":         handle(s, deleteCertificate),
		"AddTagsToCertificate":      handle(s, addTags),
		"RemoveTagsFromCertificate": handle(s, removeTags),
		"ListTagsForCertificate":    handle(s, listTags),
	}[operation]
}

// handle wraps an operation in JSON and runs it on the caller's region.
func handle[In, Out any](s *Service, operation func(scope, In) (Out, error)) handler {
	return func(call *api.Call, body []byte) (api.Reply, error) {
		var in In
		if err := json.Unmarshal(body, &in); err != nil {
			return api.Reply{}, api.NewError("SerializationException", err.Error())
		}
		s.mu.Lock()
		defer s.mu.Unlock()
		out, err := operation(s.scope(call), in)
		if err != nil {
			return api.Reply{}, err
		}
		return jsonReply(http.StatusOK, out), nil
	}
}

// Parse implements api.Service.
func (s *Service) Parse(r *http.Request, body []byte) *api.Call {
	operation, ok := strings.CutPrefix(r.Header.Get("X-Amz-Target"), "CertificateManager.")
	var common struct {
		CertificateArn string
		Tags           json.RawMessage
	}
	_ = json.Unmarshal(body, &common) // The handler reports malformed JSON.
	call := &api.Call{Service: control.ServiceACM, Operation: operation, Resource: common.CertificateArn, HasTags: common.Tags != nil}
	run := s.handler(operation)
	if !ok || run == nil || r.Method != http.MethodPost || !strings.HasPrefix(r.Header.Get("Content-Type"), contentType) {
		return call.Failing(api.NewError("UnknownOperationException", "The simulator knows no such POST of "+contentType+": "+operation))
	}
	call.Detail = func(own api.Access) []api.Access { return s.detail(call, body, own) }
	call.Run = func() (api.Reply, error) { return run(call, body) }
	return call
}

// Refuse implements api.Service.
func (*Service) Refuse(_ *api.Call, err *api.Error) api.Reply {
	return jsonReply(err.Status, map[string]string{"__type": err.Code, "message": err.Message})
}

// empty is the output of an operation that replies with no body.
type empty struct{}

func jsonReply[T any](status int, out T) api.Reply {
	body, err := json.Marshal(out)
	if err != nil {
		return api.Reply{Status: http.StatusInternalServerError, Body: fmt.Appendf(nil, "encoding the reply: %v", err)}
	}
	if string(body) == "{}" {
		body = nil
	}
	return api.Reply{Status: status, ContentType: contentType, Body: body}
}
