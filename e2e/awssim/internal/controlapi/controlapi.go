// Package controlapi serves the routes under /_sim/, for which package control
// is the client.
package controlapi

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"

	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/internal/acm"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/internal/api"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/internal/elb"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/internal/faults"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/internal/iam"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/internal/ledger"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/internal/proxy"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/internal/settings"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/internal/sts"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/internal/zones"
)

// API is the control API over the parts of one simulator.
type API struct {
	RootPEM   string
	ACM       *acm.Service
	ELB       *elb.Service
	Proxy     *proxy.Proxy
	STS       *sts.Service
	Zones     *zones.Store
	Directory *iam.Directory
	Settings  *settings.Store
	Faults    *faults.Set
	Ledger    *ledger.Ledger
}

// request is a control request for one account.
type request struct {
	*http.Request
	account string
}

// id is the certificate, zone, load balancer, fault or access key in the path.
func (r request) id() string { return r.PathValue("id") }

type accountHandler func(http.ResponseWriter, request) error

// Handler returns the handler for all paths under /_sim/.
func (a *API) Handler() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /_sim/stats", func(w http.ResponseWriter, _ *http.Request) { writeJSON(w, a.Ledger.Total()) })
	mux.HandleFunc("GET /_sim/connects", func(w http.ResponseWriter, _ *http.Request) { writeJSON(w, a.Proxy.Connects()) })
	mux.HandleFunc("GET /_sim/root.pem", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/x-pem-file")
		_, _ = io.WriteString(w, a.RootPEM)
	})
	mux.HandleFunc("POST /_sim/accounts", func(w http.ResponseWriter, r *http.Request) {
		serve(w, request{r, a.Directory.NewAccountID()}, exchange(a.addIdentity))
	})
	for _, routes := range []map[string]accountHandler{a.accountRoutes(), a.faultRoutes(), a.certificateRoutes(), a.zoneRoutes()} {
		for route, handler := range routes {
			method, path, _ := strings.Cut(route, " ")
			mux.HandleFunc(method+" /_sim/accounts/{account}/"+path, func(w http.ResponseWriter, r *http.Request) {
				serve(w, request{r, r.PathValue("account")}, handler)
			})
		}
	}
	return mux
}

func serve(w http.ResponseWriter, r request, handler accountHandler) {
	if !api.IsAccountID(r.account) {
		http.Error(w, "an account ID has twelve digits", http.StatusBadRequest)
	} else if err := handler(w, r); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
	}
}

// query is a route that takes no body and answers in JSON.
func query[Out any](answer func(request) (Out, error)) accountHandler {
	return func(w http.ResponseWriter, r request) error {
		out, err := answer(r)
		if err == nil {
			writeJSON(w, out)
		}
		return err
	}
}

// exchange is a route that takes JSON and answers in JSON.
func exchange[In, Out any](answer func(request, In) (Out, error)) accountHandler {
	return query(func(r request) (Out, error) {
		var in In
		if err := readJSON(r, &in); err != nil {
			var none Out
			return none, err
		}
		return answer(r, in)
	})
}

// command is a route that takes JSON and answers with an empty object.
func command[In any](act func(request, In) error) accountHandler {
	return exchange(func(r request, in In) (struct{}, error) { return struct{}{}, act(r, in) })
}

// action is a route that takes no body and answers with an empty object.
func action(act func(request) error) accountHandler {
	return query(func(r request) (struct{}, error) { return struct{}{}, act(r) })
}

// readJSON refuses unknown fields, so that a misspelt setting does not go unnoticed.
func readJSON[T any](r request, into *T) error {
	decoder := json.NewDecoder(r.Body)
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil && !errors.Is(err, io.EOF) {
		return fmt.Errorf("reading the request: %w", err)
	}
	return nil
}

func writeJSON[T any](w http.ResponseWriter, body T) {
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(body) // Only a client that has gone makes this fail.
}
