package scenarios

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	"github.com/samber/lo"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/rest"
	toolscache "k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/sandbox"
)

// witness keeps every version of the objects that it watches, so that a test can judge what was true for only a moment.
type witness struct {
	informers cache.Informers
	aws       *control.Client

	mu          sync.Mutex
	byNamespace map[string][]client.Object
	// badAttachments are by namespace.
	badAttachments map[string][]string
	// secrets are texts that must show in no log, Event or status.
	secrets map[string]bool
}

func startWitness(ctx context.Context, config *rest.Config, scheme *runtime.Scheme, aws *control.Client) (*witness, error) {
	informers, err := cache.New(config, cache.Options{Scheme: scheme, DefaultTransform: cache.TransformStripManagedFields()})
	if err != nil {
		return nil, err
	}
	w := &witness{
		informers: informers, aws: aws,
		byNamespace: map[string][]client.Object{}, badAttachments: map[string][]string{}, secrets: map[string]bool{sandbox.SecretAccessKey: true},
	}
	go func() { _ = informers.Start(ctx) }()
	return w, w.watch(ctx, &corev1.Secret{}, &corev1.Event{}, &corev1.Service{}, &networkingv1.Ingress{}, &cmapi.Certificate{}, &cmapi.CertificateRequest{},
		&v1alpha1.AWSACMCertificate{}, &v1alpha1.AWSACMAttachment{}, &v1alpha1.AWSACMHostReport{}, &v1alpha1.AWSACMIssuer{}, &v1alpha1.AWSACMClusterIssuer{})
}

func (w *witness) watch(ctx context.Context, kinds ...client.Object) error {
	for _, kind := range kinds {
		informer, err := w.informers.GetInformer(ctx, kind)
		if err != nil {
			return err
		}
		_, err = informer.AddEventHandler(toolscache.ResourceEventHandlerFuncs{AddFunc: w.keep, UpdateFunc: w.update})
		if err != nil {
			return err
		}
	}
	return nil
}

func (w *witness) update(before, after any) {
	w.keep(after)
	old, _ := before.(client.Object)
	if object, ok := after.(client.Object); ok {
		w.checkAttachment(old, object)
	}
}

func (w *witness) keep(version any) {
	object, ok := version.(client.Object)
	if !ok {
		return
	}
	if secret, ok := object.(*corev1.Secret); ok {
		// The second line of base64 is past the header that all keys of a type share.
		if lines := strings.Split(string(secret.Data[corev1.TLSPrivateKeyKey]), "\n"); len(lines) > 3 && len(lines[2]) >= 64 {
			w.confide(lines[2])
		}
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.byNamespace[object.GetNamespace()] = append(w.byNamespace[object.GetNamespace()], object)
}

func (w *witness) confide(secret string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.secrets[strings.TrimSpace(secret)] = true
}

// seen returns every version so far of a kind in the world's namespace, oldest first.
func seen[T any, P object[T]](w *world) []P {
	w.witness.mu.Lock()
	defer w.witness.mu.Unlock()
	var versions []P
	for _, object := range w.witness.byNamespace[w.namespace] {
		if typed, ok := object.(P); ok {
			versions = append(versions, typed)
		}
	}
	return versions
}

// leaks searches the controller's logs, and every version of every watched object but Secrets, for keys and credentials.
func (w *witness) leaks(c *cluster) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	var public bytes.Buffer
	logs, err := filepath.Glob(c.LogPath(sandbox.Controller + "*"))
	if len(logs) == 0 {
		return errors.Join(errors.New("the controller has no log"), err)
	}
	for _, path := range logs {
		log, readErr := os.ReadFile(path)
		err = errors.Join(err, readErr)
		public.Write(log)
	}
	for _, versions := range w.byNamespace {
		for _, version := range versions {
			if _, private := version.(*corev1.Secret); !private {
				err = errors.Join(err, json.NewEncoder(&public).Encode(version))
			}
		}
	}
	// The others are "PRIVATE KEY" in base64, at each of its three alignments, and the start of a ServiceAccount's token.
	needles := []string{"PRIVATE KEY-----", "UFJJVkFURSBLRV", "BSSVZBVEUgS0VZ", "QUklWQVRFIEtFW", "eyJhbGciOiJ"}
	for secret := range w.secrets {
		needles = append(needles, secret)
	}
	// There are thousands of needles, and a Replacer looks for all of them in one pass.
	const mark = "\x00leak\x00"
	marker := strings.NewReplacer(lo.FlatMap(needles, func(needle string, _ int) []string { return []string{needle, mark} })...)
	if before, _, found := strings.Cut(marker.Replace(public.String()), mark); found {
		err = errors.Join(err, fmt.Errorf("a key or credential has leaked, after %q", before[max(0, len(before)-200):]))
	}
	return err
}
