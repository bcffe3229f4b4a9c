# Applies to every Go module. Paths are relative to this file.
version: "2"

run:
  relative-path-mode: cfg
  build-tags: [neighbours]

linters:
  default: none
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errcheck
    - errorlint
    - gochecknoinits
    - gocritic
    - govet
    - ineffassign
    - misspell
    - nolintlint
    - revive
    - staticcheck
    - unconvert
    - unparam
    - unused
  settings:
    depguard:
      rules:
        aws-sdk:
          list-mode: lax
          files: ["$all", "!${config-path}/internal/cloud/**", "!${config-path}/e2e/**"]
          deny:
            - pkg: github.com/aws/
              desc: only internal/cloud talks to AWS
        cloud:
          list-mode: lax
          files: ["${config-path}/internal/cloud/**"]
          deny:
            - pkg: k8s.io/client-go
              desc: internal/cloud knows no Kubernetes client
            - pkg: sigs.k8s.io/controller-runtime/pkg/client
              desc: internal/cloud knows no Kubernetes client
        simulator:
          list-mode: lax
          files: ["${config-path}/e2e/awssim/**", "${config-path}/e2e/cmd/awssim/**"]
          allow:
            - github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim
          deny:
            - pkg: github.com/aws-acm-issuer/aws-acm-issuer
              desc: the simulator shares no code with the controller, so that they cannot share a mistake
    errcheck:
      check-type-assertions: true
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    generated: strict
    presets:
      - std-error-handling
    rules:
      # A scenario reads better when it names its objects, even if most call them the same.
      - path: e2e/scenarios/
        linters: [unparam]

formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes:
        - github.com/aws-acm-issuer/aws-acm-issuer

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
