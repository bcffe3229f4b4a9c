// Command aws-acm-issuer is a cert-manager external issuer for AWS Certificate Manager.
package main

import (
	"errors"
	"fmt"
	"os"
	"runtime/debug"

	"github.com/spf13/pflag"
	"sigs.k8s.io/controller-runtime/pkg/manager/signals"
)

// version is set at link time.
var version = "dev"

// gcPercent is far below Go's default of 100. The heap is mostly cache, and the controller mostly waits, so memory is worth more than CPU.
const gcPercent = 30

func main() {
	opts, err := parseOptions(os.Args[1:], os.Stdout)
	if errors.Is(err, pflag.ErrHelp) {
		return
	}
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	if err == nil {
		err = run(signals.SetupSignalHandler(), opts)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "aws-acm-issuer:", err)
		os.Exit(1)
	}
}
