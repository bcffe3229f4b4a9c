package controlapi

import (
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/internal/zones"
)

func (a *API) accountRoutes() map[string]accountHandler {
	return map[string]accountHandler{
		"GET stats": query(func(r request) (control.Stats, error) { return a.Ledger.Stats(r.account), nil }),
		"GET bills": query(func(r request) ([]control.Bill, error) { return a.Ledger.Bills(r.account), nil }),
		"GET calls": query(func(r request) ([]control.Call, error) {
			return a.Ledger.Calls(r.account, r.URL.Query()["operation"]), nil
		}),
		"GET listeners":          query(func(r request) ([]control.Listener, error) { return a.ELB.Listeners(r.account), nil }),
		"GET settings":           query(func(r request) (control.Settings, error) { return a.Settings.Get(r.account), nil }),
		"PATCH settings":         action(a.patchSettings),
		"POST identities":        exchange(a.addIdentity),
		"DELETE identities/{id}": action(func(r request) error { return a.Directory.Revoke(r.account, r.id()) }),
		"PUT load-balancers/{id}/behaviour": command(func(r request, behaviour control.Behaviour) error {
			return a.ELB.SetBehaviour(r.account, r.id(), behaviour)
		}),
		"POST sessions": exchange(func(r request, session control.ServiceSession) (control.Session, error) {
			return a.STS.AssumeAsService(r.account, session)
		}),
		"POST roles": exchange(func(r request, role control.Role) (control.Role, error) {
			return a.Directory.PutRole(r.account, role)
		}),
	}
}

func (a *API) addIdentity(r request, identity control.Identity) (control.Identity, error) {
	return a.Directory.AddUser(r.account, identity)
}

// patchSettings changes the fields that the body names.
func (a *API) patchSettings(r request) error {
	settings := a.Settings.Get(r.account)
	if err := readJSON(r, &settings); err != nil {
		return err
	}
	return a.Settings.Put(r.account, settings)
}

func (a *API) faultRoutes() map[string]accountHandler {
	remove := action(func(r request) error {
		a.Faults.Clear(r.account, r.id())
		return nil
	})
	return map[string]accountHandler{
		"POST faults": exchange(func(r request, fault control.Fault) (control.Fault, error) {
			return a.Faults.Add(r.account, fault)
		}),
		"GET faults/{id}":    query(func(r request) (control.Fault, error) { return a.Faults.Get(r.account, r.id()) }),
		"DELETE faults/{id}": remove,
		"DELETE faults":      remove,
	}
}

func (a *API) certificateRoutes() map[string]accountHandler {
	return map[string]accountHandler{
		"GET certificates":               query(func(r request) ([]control.Certificate, error) { return a.ACM.Certificates(r.account), nil }),
		"GET certificates/{id}":          query(func(r request) (control.Certificate, error) { return a.ACM.Certificate(r.account, r.id()) }),
		"DELETE certificates/{id}":       action(func(r request) error { return a.ACM.Delete(r.account, r.id()) }),
		"POST certificates/{id}/renewal": action(func(r request) error { return a.ACM.ForceRenewal(r.account, r.id()) }),
		"PUT certificates/{id}/users": command(func(r request, users []string) error {
			return a.ACM.SetInUse(r.account, r.id(), users)
		}),
		"PUT certificates/{id}/variety": command(func(r request, variety control.Variety) error {
			return a.ACM.SetVariety(r.account, r.id(), variety)
		}),
		"PUT certificates/{id}/status": command(func(r request, change control.StatusChange) error {
			return a.ACM.SetStatus(r.account, r.id(), change)
		}),
		"PUT lifetimes/{id}": command(func(r request, lifetime control.Lifetime) error {
			a.ACM.SetLifetime(r.account, r.id(), lifetime)
			return nil
		}),
		"POST private-cas": exchange(func(r request, ca control.PrivateCA) (control.PrivateCA, error) {
			return a.ACM.PutPrivateCA(r.account, ca)
		}),
	}
}

func (a *API) zoneRoutes() map[string]accountHandler {
	return map[string]accountHandler{
		"POST zones":     exchange(func(r request, zone control.Zone) (control.Zone, error) { return a.Zones.Add(r.account, zone) }),
		"GET zones":      query(func(r request) ([]control.Zone, error) { return a.Zones.Snapshots(r.account), nil }),
		"GET zones/{id}": query(func(r request) (control.Zone, error) { return a.Zones.Snapshot(r.account, r.id()) }),
		"DELETE zones/{id}": action(func(r request) error {
			return a.Zones.Delete(r.account, r.id(), func(*zones.Zone) error { return nil })
		}),
		"PUT zones/{id}/delegation": command(func(r request, delegation control.Delegation) error {
			return a.Zones.SetDelegated(r.account, r.id(), delegation.Delegated)
		}),
		"POST zones/{id}/records": command(func(r request, record control.Record) error {
			return a.Zones.SetRecord(r.account, r.id(), record)
		}),
		"DELETE zones/{id}/records/{name}/{type}": action(func(r request) error {
			return a.Zones.DeleteRecord(r.account, r.id(), r.PathValue("name"), r.PathValue("type"))
		}),
	}
}
