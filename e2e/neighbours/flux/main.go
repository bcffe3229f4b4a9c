// Command flux applies the manifests on its standard input with Flux's own library, as a Kustomization would.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"

	"github.com/fluxcd/cli-utils/pkg/kstatus/polling"
	"github.com/fluxcd/pkg/ssa"
	"github.com/fluxcd/pkg/ssa/utils"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/config"
)

const group = "kustomize.toolkit.fluxcd.io"

func main() {
	wait := ssa.DefaultWaitOptions()
	flag.DurationVar(&wait.Timeout, "wait", 0, "How long to wait until the objects are healthy, as with wait: true")
	flag.Parse()
	if err := apply(context.Background(), wait); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func apply(ctx context.Context, wait ssa.WaitOptions) error {
	objects, err := utils.ReadObjects(os.Stdin)
	if err != nil {
		return err
	}
	kube, err := client.New(config.GetConfigOrDie(), client.Options{})
	if err != nil {
		return err
	}
	poller := polling.NewStatusPoller(kube, kube.RESTMapper(), polling.Options{})
	manager := ssa.NewResourceManager(kube, poller, ssa.Owner{Field: "kustomize-controller", Group: group})
	options := ssa.DefaultApplyOptions()
	options.IfNotPresentSelector = map[string]string{group + "/ssa": "IfNotPresent"}
	changes, err := manager.ApplyAllStaged(ctx, objects, options)
	if err != nil {
		return err
	}
	fmt.Println(changes)
	if wait.Timeout == 0 {
		return nil
	}
	return manager.WaitForSetWithContext(ctx, changes.ToObjMetadataSet(), wait)
}
