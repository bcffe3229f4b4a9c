KUBERNETES_VERSION     := 1.34.3
ETCD_VERSION           := 3.6.5
# conda-forge has no newer etcd.
ETCD_CONDA_VERSION     := 3.4.16
HELM_VERSION           := 4.2.0
KUSTOMIZE_VERSION      := 5.8.1
# The version that Debian 12 has.
PROMETHEUS_VERSION     := 2.42.0
BUBBLEWRAP_VERSION     := 0.11.1
AWS_CLI_VERSION        := 2.36.47
OPENTOFU_VERSION       := 1.11.5
AWS_PROVIDER_VERSION   := 6.46.0
TRAEFIK_VERSION        := 3.7.1
SKIPPER_VERSION        := 0.22.104
GOLANGCI_LINT_VERSION  := 2.12.2
CONTROLLER_GEN_VERSION := 0.21.0
VALUES_SCHEMA_VERSION  := 2.3.0

VERSION              ?= $(shell sed -n 's/^appVersion: //p' charts/aws-acm-issuer/Chart.yaml)
IMAGE_REPOSITORY     ?= aws-acm-issuer
IMAGE                ?= $(IMAGE_REPOSITORY):$(VERSION)
PLATFORMS            ?= linux/amd64,linux/arm64
DIST_PLATFORMS       ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64
DIST_DIR             ?= dist
SANDBOX_DIR          ?= .sandbox
SEED                 ?= 1
BENCH                ?= .
CERT_MANAGER_RELEASE ?= v1.21.3
CERT_MANAGER_REF     ?= master
# On Linux the race detector needs a C compiler. With RACE=yes, "make test" fails if there is none.
RACE                 ?= $(shell go list -race runtime >/dev/null 2>&1 && echo yes || echo no)

# Its module is not among MODULES: it has its own versions of every dependency, which would double the time of each check.
OLDEST_CERT_MANAGER := v1.18
MAIN_SCENARIOS      := TestCertificateBecomesOneACMCertificate|TestForcedRenewal|TestSecretFollowsARenewalThatACMStarts|TestFreeCertificateHasAStandIn
LBC_SCENARIOS       := TestExampleOf.*|TestRecipeForAnIngressControllerBehindAnNLB
LONG_SCENARIOS      := TestFaultCampaign|TestCustomersOutliveOneThatHasLapsed|TestTwoControlPlanes|TestElevenNamesAgainstAQuotaOfTen|TestAnIngressMovesBetweenAnotherCAAndACM
HANDOVER_SCENARIOS  := $(MAIN_SCENARIOS)|TestLateStatusWriteMissesTheSuccessor|TestDeniedRequest|TestKeyGoesOnlyToTheNextPrivateKeySecret

# The race detector compiles every dependency again, which is much quicker without inlining and debug information.
# The standard library keeps its inlining, because the tests spend much of their time in its cryptography.
RACE_FLAGS := -race -gcflags='all=-l -dwarf=false' -gcflags='std=-dwarf=false'
race_flags  = $(if $(filter no,$(RACE)),$(warning The race detector is off. On Linux it needs a C compiler),$(RACE_FLAGS))

MODULES       := . e2e e2e/certmanager/v1.21 e2e/lbc hack/publish
SANDBOX_TOOLS := etcd kube-apiserver kube-controller-manager kubectl helm
CACHE         := $(CURDIR)/.cache

export KUBERNETES_VERSION ETCD_VERSION ETCD_CONDA_VERSION HELM_VERSION KUSTOMIZE_VERSION
export PROMETHEUS_VERSION AWS_CLI_VERSION GOLANGCI_LINT_VERSION CONTROLLER_GEN_VERSION VALUES_SCHEMA_VERSION CACHE
export OPENTOFU_VERSION AWS_PROVIDER_VERSION TRAEFIK_VERSION SKIPPER_VERSION
export BUBBLEWRAP_VERSION VERSION IMAGE_REPOSITORY PLATFORMS DIST_PLATFORMS DIST_DIR
export PATH := $(CACHE)/bin:$(PATH)
# golangci-lint keys its results by content but stores absolute paths. With a cache that checkouts share,
# it reports another checkout's findings, and misses their nolint directives.
export GOLANGCI_LINT_CACHE := $(CACHE)/golangci-lint

# Runs a command in every module, and fails at the end if any run did.
in_modules = @status=0; for m in $(MODULES); do echo "$$m: $(1)"; (cd $$m && $(1)) || status=1; done; exit $$status
# Builds and runs a command of e2e/cmd. Unlike "go run", this lets it receive signals and clean up.
e2e_command = @go -C e2e build -buildvcs=false -o "$(CACHE)/build/$(1)" ./cmd/$(1) && exec "$(CACHE)/build/$(1)"

.NOTPARALLEL:
.PHONY: help demo sandbox sandbox-restart sandbox-down build image publish dist generate tools test test-long-scenarios test-short-scenarios test-other-e2e soak bench test-neighbours test-oldest test-newest test-upgrade test-publish test-dist test-kind test-aws lint typecheck vet verify

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  %-16s %s\n", $$1, $$2 }' Makefile

demo: ## Issue the README's certificate, then serve an Ingress over HTTPS, in a throwaway sandbox
	@hack/tools.sh $(SANDBOX_TOOLS)
	$(call e2e_command,demo)

sandbox: ## Start Kubernetes, cert-manager, the AWS simulator, the load balancer controller and ours in the background
	@hack/tools.sh $(SANDBOX_TOOLS)
	$(call e2e_command,sandbox) up "$(SANDBOX_DIR)"

sandbox-restart: ## Kill the sandbox's controller with SIGKILL, rebuild it and start it again
	$(call e2e_command,sandbox) restart "$(SANDBOX_DIR)"

sandbox-down: ## Stop the sandbox and delete its state
	$(call e2e_command,sandbox) down "$(SANDBOX_DIR)"

build: ## Build the programs into bin/
	go build -o bin/ ./cmd/...

image: ## Build the image with docker buildx (IMAGE, PLATFORMS; IMAGE_FLAGS=--push to publish)
	docker buildx build --platform $(PLATFORMS) --build-arg VERSION=$(VERSION) --tag $(IMAGE) $(IMAGE_FLAGS) .

publish: ## Build the image and the chart, and push both, without Docker (REGISTRY, VERSION, PLATFORMS, BASE_IMAGE)
	@hack/tools.sh helm
	@go -C hack/publish build -buildvcs=false -o "$(CACHE)/build/publish" . && exec "$(CACHE)/build/publish"

dist: ## Build binaries, the chart, install.yaml and checksums into dist/ (VERSION, IMAGE_REPOSITORY, DIST_PLATFORMS)
	@hack/tools.sh helm
	hack/dist.sh

generate: ## Regenerate deepcopy methods, CRDs, the chart's schema, the kustomize base and docs/reference
	@hack/tools.sh controller-gen helm helm-values-schema-json
	hack/generate.sh

tools: ## Fetch what the tests need into .cache/bin
	@hack/tools.sh $(SANDBOX_TOOLS) kustomize prometheus promtool tofu

# -count=1 because Go's test cache cannot see the programs that the end-to-end tests build.
# -vet=off because the vet target does more, and vetting with other flags reads every dependency again.
e2e_test = cd e2e && AWS_EC2_METADATA_DISABLED=true go test -vet=off -count=1 -parallel 24 -timeout 30m

test: tools ## Run the unit tests, with the race detector where it works (RACE), and the end-to-end tests
	GORACE=atexit_sleep_ms=0 go test -vet=off $(race_flags) ./...
	go -C hack/publish test -vet=off -count=1 ./...
	@echo test-long-scenarios test-short-scenarios test-other-e2e | xargs -n 1 -P 3 $(MAKE) --no-print-directory

# These mostly wait, for certificates to expire among other things. In a process of their own they start at once, and not behind the serial scenarios.
test-long-scenarios:
	$(e2e_test) ./scenarios -run '^($(LONG_SCENARIOS))$$'

test-short-scenarios:
	$(e2e_test) ./scenarios -skip '^($(LONG_SCENARIOS))$$'

# e2e/upgrade needs the repository's history, and e2e/publish compiles for minutes. Each has its own target.
test-other-e2e:
	$(e2e_test) -p 1 $$(go list -f '{{if not (eq .Name "scenarios" "upgrade" "publish")}}{{.ImportPath}}{{end}}' ./...)

soak: ## Run the fault campaign with at least 1,000 faults (SEED)
	@hack/tools.sh $(SANDBOX_TOOLS)
	cd e2e && AWS_EC2_METADATA_DISABLED=true go test -vet=off -count=1 -timeout 90m -v ./scenarios -run '^TestFaultCampaign$$' \
		-campaign.seed=$(SEED) -campaign.seeds=10 -campaign.faults=100

bench: ## Measure time, calls and memory against their targets; needs Linux and nearly two hours (BENCH)
	@hack/tools.sh $(SANDBOX_TOOLS)
	cd e2e && AWS_EC2_METADATA_DISABLED=true go test -vet=off -timeout 3h -v ./bench -run '^$$' -bench '$(BENCH)' -benchtime 1x

# e2e/neighbours is not among MODULES, since it has its own version of Kubernetes' libraries. So it is checked here.
test-neighbours: ## Follow the manual with the real OpenTofu, Sealed Secrets, approver-policy, Traefik, Skipper and Flux's library; needs Linux and cfn-lint
	@hack/tools.sh $(SANDBOX_TOOLS) aws cfn-lint tofu terraform-provider-aws traefik skipper bwrap golangci-lint
	cd e2e/neighbours && go mod tidy -diff && go build -o /dev/null tool ./... && golangci-lint run ./...
	cd e2e && AWS_EC2_METADATA_DISABLED=true go test -vet=off -tags neighbours -count=1 -parallel 8 -timeout 30m -v \
		./awssim ./packaging ./scenarios -run '^TestNeighbour'

test-oldest: ## Run the main scenarios on the oldest supported cert-manager and load balancer controller
	@hack/tools.sh $(SANDBOX_TOOLS)
	go -C e2e/certmanager/$(OLDEST_CERT_MANAGER) mod tidy -diff
	go -C e2e/lbc mod tidy -diff -modfile=oldest.mod
	cd e2e && SANDBOX_CERT_MANAGER=$(OLDEST_CERT_MANAGER) SANDBOX_LBC=oldest AWS_EC2_METADATA_DISABLED=true \
		go test -vet=off -count=1 -timeout 30m -v ./scenarios -run '^($(MAIN_SCENARIOS)|$(LBC_SCENARIOS))$$'

test-newest: ## Run the handover scenarios on cert-manager's main branch (CERT_MANAGER_REF)
	@hack/tools.sh $(SANDBOX_TOOLS)
	hack/test-newest.sh '$(CERT_MANAGER_REF)' '^($(HANDOVER_SCENARIOS))$$'

test-upgrade: ## Issue with the previous release, upgrade to the working tree, and check that nothing is bought or moved (UPGRADE_FLAGS)
	@hack/tools.sh $(SANDBOX_TOOLS)
	cd e2e && AWS_EC2_METADATA_DISABLED=true go test -vet=off -count=1 -timeout 30m -v ./upgrade $(UPGRADE_FLAGS)

test-publish: ## Publish to a registry on loopback, install from it, and issue with the image's files; needs Linux (PLATFORMS)
	@hack/tools.sh $(SANDBOX_TOOLS) bwrap
	cd e2e && AWS_EC2_METADATA_DISABLED=true go test -vet=off -count=1 -timeout 40m -v ./publish

test-dist: ## Run the demo from a release's files, and from a build of a fresh clone
	@hack/tools.sh $(SANDBOX_TOOLS)
	go -C e2e build -buildvcs=false -o "$(CACHE)/build/demo" ./cmd/demo
	hack/test-dist.sh "$(CACHE)/build/demo"

test-kind: ## Build the image, and issue and renew with it in kind; needs docker and kind (CERT_MANAGER_RELEASE)
	@hack/tools.sh kubectl helm
	hack/kind.sh $(CERT_MANAGER_RELEASE)

test-aws: ## Run the simulator's contract tests on a real AWS account (AWS_CONTRACT_ZONE); free unless AWS_CONTRACT_ACCEPT_COST=yes
	cd e2e && AWS_CONTRACT_REAL=1 go test -count=1 -timeout 90m -v ./contract/...

lint: ## Run golangci-lint on all code, tests included
	@hack/tools.sh golangci-lint
	$(call in_modules,golangci-lint run ./...)

typecheck: ## Compile all code
	$(call in_modules,go build -o /dev/null ./...)

vet: ## Run go vet on all code, tests included
	$(call in_modules,go vet ./...)

verify: ## Check that generated files are current and go.mod files tidy
	@hack/tools.sh controller-gen helm helm-values-schema-json
	hack/verify.sh $(MODULES)
