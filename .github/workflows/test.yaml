name: test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        command: [.ci/run, make test-neighbours, make test-oldest, make test-upgrade, make test-publish, make test-dist]
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
          fetch-depth: 0 # "make test-upgrade" builds the previous release from the history.
      - uses: actions/setup-go@v5
        with:
          go-version-file: e2e/neighbours/go.mod # It asks for the newest Go of all modules.
          cache-dependency-path: "**/go.sum"
      - name: Let bubblewrap make a user namespace, which Ubuntu forbids by default
        if: matrix.command == 'make test-publish' || matrix.command == 'make test-neighbours'
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - if: matrix.command == 'make test-neighbours'
        run: pipx install cfn-lint==1.51.0
      - run: ${{ matrix.command }}

  kind:
    strategy:
      fail-fast: false
      matrix:
        cert-manager: [v1.18.5, v1.19.6, v1.21.3]
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
          cache-dependency-path: "**/go.sum"
      - run: go install sigs.k8s.io/kind@v0.30.0
      - run: make test-kind CERT_MANAGER_RELEASE=${{ matrix.cert-manager }}
