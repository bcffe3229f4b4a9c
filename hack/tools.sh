#!/usr/bin/env bash
# Finds or fetches the named programs, and links them into $CACHE/bin.
# Run it through make, which holds the versions. Each program comes from the first of:
#
#   1. $KUBEBUILDER_ASSETS, or PATH if it is of the wanted minor version (but not the linter or the generators, whose output depends on their patch)
#   2. conda-forge, if micromamba, mamba or conda is on PATH
#   3. Debian's or Ubuntu's package, in the version that they have, unpacked and not installed (prometheus, promtool and bwrap)
#   4. its maker's download, checked against the checksum that its maker publishes; the generators and Skipper are built with go install
set -euo pipefail

: "${CACHE:?run this through make}"
kubernetes_url=${KUBERNETES_MIRROR:-https://dl.k8s.io}
github_url=${GITHUB_MIRROR:-https://github.com}
helm_url=${HELM_MIRROR:-https://get.helm.sh}

os=$(uname -s | tr '[:upper:]' '[:lower:]')
arch=$(uname -m | sed 's/x86_64/amd64/; s/aarch64/arm64/')

say() { echo "tools: $*" >&2; }
die() { say "$@"; exit 1; }

# Sets what is known of the program $1: its conda, Debian or Go packages, and its download's version, URL and checksum URL.
describe() {
	local base
	package='' debs='' go_package='' version='' url='' sums='' version_flags=(--version) accepted='' in_conda=bin/$1
	case $1 in
	kube-apiserver | kube-controller-manager | kubectl)
		package=kubernetes-server=$KUBERNETES_VERSION version=$KUBERNETES_VERSION
		[[ $1 != kubectl ]] || package=kubernetes-client=$version version_flags=(version --client)
		url=$kubernetes_url/release/v$version/bin/$os/$arch/$1 sums=$url.sha256
		;;
	etcd)
		package=etcd=$ETCD_CONDA_VERSION version=$ETCD_VERSION accepted="${ETCD_VERSION%.*}|${ETCD_CONDA_VERSION%.*}"
		base=$github_url/etcd-io/etcd/releases/download/v$version
		url=$base/etcd-v$version-$os-$arch.tar.gz sums=$base/SHA256SUMS
		;;
	helm)
		package=kubernetes-helm=$HELM_VERSION version=$HELM_VERSION version_flags=(version --short)
		url=$helm_url/helm-v$version-$os-$arch.tar.gz sums=$url.sha256sum
		;;
	kustomize)
		package=kustomize=$KUSTOMIZE_VERSION version=$KUSTOMIZE_VERSION version_flags=(version)
		base=$github_url/kubernetes-sigs/kustomize/releases/download/kustomize%2Fv$version
		url=$base/kustomize_v${version}_${os}_$arch.tar.gz sums=$base/checksums.txt
		;;
	prometheus | promtool)
		# conda-forge's prometheus lacks promtool, and the two should be of one version. Debian 12 has a package for each.
		version=$PROMETHEUS_VERSION debs="$1 prometheus"
		base=$github_url/prometheus/prometheus/releases/download/v$version
		url=$base/prometheus-$version.$os-$arch.tar.gz sums=$base/sha256sums.txt
		;;
	golangci-lint)
		package=golangci-lint=$GOLANGCI_LINT_VERSION version=$GOLANGCI_LINT_VERSION
		base=$github_url/golangci/golangci-lint/releases/download/v$version/golangci-lint-$version
		url=$base-$os-$arch.tar.gz sums=$base-checksums.txt
		;;
	aws) package=awscli=$AWS_CLI_VERSION accepted='[12].[0-9]+' ;; # AWS publishes a signature, but no checksum.
	cfn-lint) accepted='1.(5[1-9]|[6-9][0-9])' ;; # A Python program with no binary to download. conda-forge's is too old to know ACM's actions.
	tofu)
		package=opentofu=$OPENTOFU_VERSION version=$OPENTOFU_VERSION
		base=$github_url/opentofu/opentofu/releases/download/v$version/tofu_$version
		url=${base}_${os}_$arch.tar.gz sums=${base}_SHA256SUMS
		;;
	terraform-provider-aws)
		package=$1=$AWS_PROVIDER_VERSION version=$AWS_PROVIDER_VERSION
		in_conda=plugins/registry.terraform.io/hashicorp/aws/$version/${os}_$arch/$1_v$version
		;;
	traefik)
		package=traefik=$TRAEFIK_VERSION version=$TRAEFIK_VERSION version_flags=(version)
		base=$github_url/traefik/traefik/releases/download/v$version/traefik_v$version
		url=${base}_${os}_$arch.tar.gz sums=${base}_checksums.txt
		;;
	skipper) go_package=github.com/zalando/skipper/cmd/skipper version=$SKIPPER_VERSION ;;
	bwrap) package=bubblewrap=$BUBBLEWRAP_VERSION version=$BUBBLEWRAP_VERSION debs=bubblewrap accepted='0.[0-9]+' ;;
	controller-gen) go_package=sigs.k8s.io/controller-tools/cmd/controller-gen version=$CONTROLLER_GEN_VERSION ;;
	helm-values-schema-json) go_package=github.com/losisin/helm-values-schema-json/v2 version=$VALUES_SCHEMA_VERSION ;;
	*) die "unknown program $1" ;;
	esac
}

# The first version that the program $1 prints must be one of those that are accepted, by default the wanted minor version.
has_wanted_version() {
	[[ $("$1" "${version_flags[@]}" 2>/dev/null || true) =~ ([0-9]+\.[0-9]+)\.[0-9] && ${BASH_REMATCH[1]} =~ ^(${accepted:-${version%.*}})$ ]]
}

# Each from_* function sets $found to the program $1, or fails so that the next is tried.

from_system() {
	local dir dirs
	[[ $1 != golangci-lint && -z $go_package ]] || return 1
	IFS=: read -ra dirs <<<"${KUBEBUILDER_ASSETS:-}:$PATH"
	for dir in "${dirs[@]}"; do
		# Our own links, and a sandbox's, would hide a change of version.
		[[ ! $dir -ef $CACHE/bin && ! -e $dir/../.aws-acm-issuer-sandbox ]] || continue
		[[ -n $dir && -f $dir/$1 && -x $dir/$1 ]] || continue
		found=$(cd "$dir" && pwd)/$1
		if [[ $dir == "${KUBEBUILDER_ASSETS:-}" ]] || has_wanted_version "$found"; then
			return 0
		fi
	done
	return 1
}

from_cache() {
	found=$conda_prefix/$in_conda
	[[ -e $conda_prefix/.complete ]] || { found=$CACHE/tools/$1-$version/$1 && [[ -x $found ]]; }
}

from_conda() {
	local conda
	[[ -n $package ]] || return 1
	conda=$(command -v micromamba || command -v mamba || command -v conda) || return 1
	say "installing $package from conda-forge"
	rm -rf "$conda_prefix"
	"$conda" create --yes --quiet --prefix "$conda_prefix" --override-channels --channel conda-forge "$package" >&2 || return 1
	touch "$conda_prefix/.complete"
	found=$conda_prefix/$in_conda
}

from_debian() {
	local deb apt=(apt-get -qq -o "Dir::State::Lists=$scratch/lists" -o "Dir::Cache=$scratch/apt")
	[[ -n $debs ]] && command -v apt-get >/dev/null || return 1
	say "unpacking $1 from the distribution's package"
	# With lists of its own, apt needs no root and changes nothing in the system.
	mkdir -p "$scratch/lists/partial" "$scratch/apt"
	"${apt[@]}" update >&2 || return 1
	found=$CACHE/tools/$1-$version/$1
	for deb in $debs; do
		(cd "$scratch" && "${apt[@]}" download "$deb" 2>/dev/null && dpkg-deb --extract "$deb"_*.deb unpacked) || continue
		mkdir -p "${found%/*}" && mv "$scratch/unpacked/usr/bin/$1" "$found" && return
	done
	return 1
}

# The last resort, so it exits on failure.
from_maker() {
	found=$CACHE/tools/$1-$version/$1
	if [[ -n $go_package ]]; then
		say "building $1 $version"
		GOBIN=${found%/*} go install "$go_package@v$version"
		return
	fi
	[[ -n $url ]] || die "$1 is not on PATH, or is too old: install it${package:+, or install micromamba so that it can come from conda-forge}"
	[[ $os == linux || ! $1 =~ ^(etcd|kube-) ]] || die "$1 is downloaded only on Linux: put it on PATH, or install micromamba"
	download "$scratch/$1"
	mkdir -p "${found%/*}"
	if [[ $url == *.tar.gz ]]; then
		mkdir "$scratch/$1.d"
		tar -xzf "$scratch/$1" -C "$scratch/$1.d"
		mv "$(find "$scratch/$1.d" -type f -name "$1")" "$scratch/$1"
	fi
	chmod +x "$scratch/$1"
	mv "$scratch/$1" "$found"
}

# Saves $url as $1, and exits unless it has the checksum that $sums gives.
download() {
	local want got
	say "downloading $url"
	curl --fail --silent --show-error --location --retry 3 --output "$1" "$url"
	curl --fail --silent --show-error --location --retry 3 --output "$1.sums" "$sums"
	# A checksum file holds one bare checksum, or lines of checksum and name.
	want=$(awk -v name="${url##*/}" 'NF == 1 || $2 == name || $2 == "*" name { print $1; exit }' "$1.sums")
	if command -v sha256sum >/dev/null; then got=$(sha256sum <"$1"); else got=$(shasum -a 256 <"$1"); fi
	[[ ${got%% *} == "$want" ]] || die "checksum mismatch for $url: got ${got%% *}, but $sums gives ${want:-none}"
}

mkdir -p "$CACHE/bin" "$CACHE/tools"
scratch=$(mktemp -d "$CACHE/tools/download.XXXXXX")
trap 'rm -rf "$scratch"' EXIT

for program in "$@"; do
	describe "$program"
	conda_prefix=$CACHE/tools/conda-${package/=/-}
	from_system "$program" || from_cache "$program" || from_conda "$program" || from_debian "$program" || from_maker "$program"
	[[ $found -ef $CACHE/bin/$program ]] || ln -sf "$found" "$CACHE/bin/$program"
done
