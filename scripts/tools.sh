# shellcheck shell=bash
# Sourced by the other scripts. Each need_* uses what is on PATH if it will do, else installs
# the pinned version under .tools/, else says what to install.

TRUNK_VERSION=0.21.14
# It must read what wasm_split_helpers, in Cargo.toml, writes.
WASM_SPLIT_VERSION=0.2.4
SHELLCHECK_VERSION=0.11.0
GECKODRIVER_VERSION=0.37.1
# Only for machines where rustup cannot add the wasm32 target.
CONDA_RUST_VERSION=1.96.0

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
TOOLS=$PWD/.tools
export PATH="$TOOLS/bin:$TOOLS/conda/bin:$PWD/node_modules/.bin:$PATH:$HOME/.cargo/bin"
# Trunk must use these tools rather than download its own.
export TRUNK_OFFLINE=true TRUNK_SKIP_VERSION_CHECK=true
# Any value but an empty one asks for no colour. Trunk stops at any but "true" or "false".
if [[ -n ${NO_COLOR-} ]]; then export NO_COLOR=true; else unset NO_COLOR; fi

has() { command -v "$1" >/dev/null; }

missing() {
  echo "Please install $1, then run this again." >&2
  exit 1
}

from_conda() {
  has micromamba || return
  local verb=create
  [[ -d $TOOLS/conda/conda-meta ]] && verb=install
  echo "Installing $* in .tools" >&2
  micromamba "$verb" --yes --quiet --prefix "$TOOLS/conda" --override-channels -c conda-forge "$@"
}

from_cargo() {
  echo "Compiling $1 $2 into .tools; this takes a few minutes, once" >&2
  cargo install --quiet --locked --force --root "$TOOLS" "$1" --version "$2" "${@:3}"
}

# Only as root, as in a container: nobody is asked for a password.
from_debian() {
  [[ $EUID == 0 ]] && has apt-get || return
  echo "Installing $*" >&2
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

has_wasm_target() {
  has cargo && [[ -d $(rustc --print target-libdir --target wasm32-unknown-unknown) ]]
}

need_rust() {
  has_wasm_target ||
    { has rustup && rustup target add wasm32-unknown-unknown && has_wasm_target; } ||
    from_conda "rust=$CONDA_RUST_VERSION" "rust-std-wasm32-unknown-unknown=$CONDA_RUST_VERSION" ||
    missing "Rust with the wasm32-unknown-unknown target (https://rustup.rs)"
  hash -r
}

need_trunk() {
  # Trunk locks a libdeflate whose AVX-512 code GCC 16 refuses. Its own switches leave that out.
  local without=-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT
  [[ $(trunk --version 2>/dev/null) == "trunk ${TRUNK_VERSION%.*}."* ]] ||
    from_conda "trunk=$TRUNK_VERSION" ||
    CFLAGS="${CFLAGS-} ${without}_AVX512VNNI ${without}_VPCLMULQDQ" from_cargo trunk "$TRUNK_VERSION"
}

# The version that Cargo.lock gives a crate. Its id ends in NAME@VERSION, or in #VERSION.
crate_version() {
  local id
  id=$(cargo pkgid --locked "$1")
  echo "${id##*[@#]}"
}

# The tool and the crate must be the very same version.
need_wasm_bindgen() {
  local version
  version=$(crate_version wasm-bindgen)
  [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $version"* ]] ||
    from_cargo wasm-bindgen-cli "$version"
}

need_wasm_split() {
  has wasm-split-cli || from_cargo wasm_split_cli_support "$WASM_SPLIT_VERSION" --features build-binary
}

has_node() {
  has npm && node --eval 'const [major, minor] = process.versions.node.split(".").map(Number);
    process.exit(major > 20 || (major === 20 && minor >= 19) ? 0 : 1)'
}

# esbuild, Lightning CSS, wasm-opt and the JavaScript test tools, as package-lock.json pins them.
need_node_modules() {
  has_node || from_conda nodejs=22 || missing "Node.js 20.19 or later (https://nodejs.org)"
  hash -r
  local installed=node_modules/.installed-lock.json
  cmp -s package-lock.json $installed && return
  echo "Installing the npm packages" >&2
  npm ci --loglevel error >&2
  cp package-lock.json $installed
}

need_build_tools() {
  need_rust
  need_trunk
  cargo fetch --quiet --locked
  need_wasm_bindgen
  need_wasm_split
  need_node_modules
}

need_test_tools() {
  cargo clippy --version &>/dev/null && cargo fmt --version &>/dev/null ||
    rustup component add clippy rustfmt || missing "clippy and rustfmt"
  has shellcheck || from_conda "shellcheck=$SHELLCHECK_VERSION" || from_debian shellcheck ||
    missing "ShellCheck (https://www.shellcheck.net)"
  has pandoc || from_debian pandoc || from_conda pandoc || missing "pandoc (https://pandoc.org)"
  has markdown_py || from_debian python3-markdown || from_conda markdown ||
    missing "Python-Markdown (pip install markdown)"
  has chromedriver || from_debian chromium chromium-driver fonts-noto-core ||
    missing "Chromium and its chromedriver (Debian: apt install chromium chromium-driver)"
  has firefox-esr || has firefox || [[ -n ${FIREFOX-} || -d /Applications/Firefox.app ]] ||
    from_debian firefox-esr || missing "Firefox (Debian: apt install firefox-esr)"
  has geckodriver || from_conda "geckodriver=$GECKODRIVER_VERSION" || from_cargo geckodriver "$GECKODRIVER_VERSION"
  # Elsewhere than in CI, the tests skip WebKit with a notice.
  { has WebKitWebDriver && has xvfb-run; } || from_debian webkit2gtk-driver xvfb xauth || [[ -z ${CI-} ]] ||
    missing "WebKitWebDriver and xvfb-run (Debian: apt install webkit2gtk-driver xvfb xauth)"
}
