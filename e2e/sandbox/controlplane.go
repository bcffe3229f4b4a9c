package sandbox

import (
	"context"
	"errors"
	"net"
	"net/http"
	"runtime"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
)

func (s *Sandbox) startEtcd(ctx context.Context) error {
	var peer string
	if err := assignAddresses(&s.state.Addresses.Etcd, &peer); err != nil {
		return err
	}
	clientURL, peerURL := "http://"+s.state.Addresses.Etcd, "http://"+peer
	return s.runService(ctx, Program{
		Name: Etcd,
		Path: s.Tool(Etcd),
		Args: []string{
			"--data-dir=" + s.path("etcd"),
			"--listen-client-urls=" + clientURL,
			"--advertise-client-urls=" + clientURL,
			"--listen-peer-urls=" + peerURL,
			"--initial-advertise-peer-urls=" + peerURL,
			"--initial-cluster=default=" + peerURL,
			"--unsafe-no-fsync",
		},
		Env:   []string{lessGC, "ETCD_UNSUPPORTED_ARCH=" + runtime.GOARCH}, // etcd 3.4 wants the latter on Arm.
		Ready: HTTPReady(http.DefaultClient, clientURL+"/health"),
	})
}

func (s *Sandbox) startAPIServer(ctx context.Context) error {
	if err := assignAddresses(&s.state.Addresses.APIServer); err != nil {
		return err
	}
	if err := errors.Join(s.writeAPIServerCredentials(), s.writeFile(auditPolicyFile, []byte(auditPolicy))); err != nil {
		return err
	}
	if err := s.connect(); err != nil {
		return err
	}
	client, err := rest.HTTPClientFor(s.admin)
	if err != nil {
		return err
	}
	host, port, err := net.SplitHostPort(s.state.Addresses.APIServer)
	if err != nil {
		return err
	}
	return s.runService(ctx, Program{
		Name:  APIServer,
		Path:  s.Tool(APIServer),
		Args:  s.apiServerArgs(host, port),
		Env:   []string{lessGC},
		Ready: HTTPReady(client, s.admin.Host+"/readyz"),
	})
}

func (s *Sandbox) apiServerArgs(host, port string) []string {
	return []string{
		"--etcd-servers=http://" + s.state.Addresses.Etcd,
		"--bind-address=" + host,
		"--secure-port=" + port,
		"--advertise-address=" + host,
		"--endpoint-reconciler-type=none", // The others refuse a loopback address.
		"--service-cluster-ip-range=10.96.0.0/16",
		"--tls-cert-file=" + s.path(servingCertFile),
		"--tls-private-key-file=" + s.path(servingKeyFile),
		"--token-auth-file=" + s.path(tokenFile),
		"--authorization-mode=RBAC",
		"--service-account-issuer=https://kubernetes.default.svc",
		"--service-account-key-file=" + s.path(signingKeyFile),
		"--service-account-signing-key-file=" + s.path(signingKeyFile),
		"--enable-admission-plugins=OwnerReferencesPermissionEnforcement",
		"--audit-policy-file=" + s.path(auditPolicyFile),
		"--audit-log-path=" + s.path(auditLogFile),
	}
}

func (s *Sandbox) startControllerManager(ctx context.Context) error {
	return s.runService(ctx, Program{
		Name: ControllerManager,
		Path: s.Tool(ControllerManager),
		Args: []string{
			"--kubeconfig=" + s.Kubeconfig(),
			"--controllers=garbagecollector,namespace,clusterrole-aggregation,serviceaccount",
			"--leader-elect=false",
			"--secure-port=0",
			"--kube-api-qps=200",
			"--kube-api-burst=400",
		},
		// It serves no port, so its first piece of work stands for readiness.
		Ready: func(ctx context.Context) error {
			_, err := s.kube.CoreV1().ServiceAccounts(corev1.NamespaceDefault).Get(ctx, "default", metav1.GetOptions{})
			return err
		},
	})
}
