# A tag v1.2.3 publishes the image and the chart to the owner's registry on ghcr.io, signs them, and drafts a release.
# It needs no secret: the job's own token pushes, and its OIDC identity signs.
name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yaml

  release:
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    permissions:
      contents: write # to draft the release
      packages: write # to push to ghcr.io
      id-token: write # to sign without a key
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      # go.mod names the oldest Go that works. A release needs the security fixes of the latest patch.
      - uses: actions/setup-go@v5
        with:
          go-version: 1.26.x
          check-latest: true
          cache: false
      - uses: sigstore/cosign-installer@v4.0.0
      - uses: anchore/sbom-action/download-syft@v0
        id: syft
      - name: Log in to ghcr.io
        env:
          TOKEN: ${{ github.token }}
        run: docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$TOKEN"
      - name: Publish the image and the chart
        id: published
        run: >-
          make --silent publish VERSION="${GITHUB_REF_NAME#v}" REGISTRY="ghcr.io/$GITHUB_REPOSITORY_OWNER"
          SOURCE_URL="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" >>"$GITHUB_OUTPUT"
      - name: Build the release's files, with an SBOM for each platform of the image
        env:
          IMAGE: ${{ steps.published.outputs.image }}
          SYFT: ${{ steps.syft.outputs.cmd }}
        run: |
          make dist VERSION="${GITHUB_REF_NAME#v}" IMAGE_REPOSITORY="${IMAGE%@*}" IMAGE_DIGEST="${IMAGE#*@}" SOURCE_URL="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
          cd dist
          for arch in amd64 arm64; do
            "$SYFT" scan "registry:$IMAGE" --platform "linux/$arch" --output "spdx-json=aws-acm-issuer_${GITHUB_REF_NAME#v}_linux_$arch.spdx.json"
          done
          sha256sum -- *.spdx.json >>SHA256SUMS
      - name: Sign the image, the chart, the SBOMs and the checksums
        env:
          IMAGE: ${{ steps.published.outputs.image }}
          CHART: ${{ steps.published.outputs.chart }}
        run: |
          cosign sign --yes --recursive "$IMAGE"
          cosign sign --yes "$CHART"
          for sbom in dist/*.spdx.json; do
            cosign attest --yes --type spdxjson --predicate "$sbom" "$IMAGE"
          done
          cosign sign-blob --yes --bundle dist/SHA256SUMS.sigstore.json dist/SHA256SUMS
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes dist/*
