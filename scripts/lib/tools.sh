# Finds the tools that the other scripts need, and installs those that are missing or too old.
# What it installs goes to a cache outside the checkout, so that a fresh clone reuses it.
# shellcheck shell=bash

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit

TOOLS="${NQUEENS_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/nqueens}"
CONDA_RUST=1.96.0
TRUNK_VERSION=$(sed -n 's/^trunk-version = ">=\(.*\)"/\1/p' Trunk.toml)
# The oldest that was tried. Much older ones export the wrong table from wasm-bindgen's output, or lack a pass that we use.
LEAST_WASM_OPT=121
CARGO_ABOUT_VERSION=0.9.3
WASM=wasm32-unknown-unknown

say() { printf '==> %s\n' "$*" >&2; }
fail() { printf 'error: %s\n' "$*" >&2; exit 1; }
have() { command -v "$1" >/dev/null 2>&1; }

# at_least PROGRAM VERSION: fails if the program on PATH is missing or older.
at_least() {
  local found
  found=$("$1" --version 2>/dev/null | sed -n '1s/^[^0-9]*\([0-9][0-9.]*\).*/\1/p')
  printf '%s\n' "$2" "$found" | sort --version-sort --check 2>/dev/null
}

# use NAME: puts a cached tool first on PATH, and fails if it is not in the cache.
use() { [ -d "$TOOLS/$1/bin" ] && PATH="$TOOLS/$1/bin:$PATH"; }

# from_conda NAME PACKAGE...
from_conda() {
  local name=$1 manager
  shift
  manager=$(command -v micromamba || command -v mamba || command -v conda) || return 1
  say "Installing $* from conda-forge into $TOOLS/$name"
  # An older copy may be in the way.
  rm -rf "${TOOLS:?}/$name"
  if ! "$manager" create --quiet --yes --prefix "$TOOLS/$name" --override-channels -c conda-forge "$@" >&2; then
    rm -rf "${TOOLS:?}/$name"
    return 1
  fi
  use "$name"
}

# from_cargo NAME ARGUMENT...: an unoptimised build is quick enough for these tools.
from_cargo() {
  local name=$1
  shift
  say "Compiling $name into $TOOLS/$name (a few minutes, once)"
  CARGO_PROFILE_DEV_DEBUG=false cargo install --quiet --force --debug --root "$TOOLS/$name" "$@" && use "$name"
}

# from_apt PACKAGE...
from_apt() {
  have apt-get || return 1
  local sudo=
  [ "$(id -u)" = 0 ] || sudo=sudo
  say "Installing $* with apt-get"
  $sudo apt-get update -qq && $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

# For what is optional, and so not worth a sudo prompt.
from_apt_as_root() { [ "$(id -u)" = 0 ] && from_apt "$@"; }

rust_is_recent() {
  local wanted
  wanted=$(sed -n 's/^rust-version = "1\.\([0-9]*\).*/\1/p' Cargo.toml)
  have rustc && [ "$(rustc --version | cut -d . -f 2)" -ge "$wanted" ]
}

need_rust() {
  if rust_is_recent && [ -d "$(rustc --print target-libdir --target $WASM)" ]; then return; fi
  use "rust-$CONDA_RUST" && return
  if rust_is_recent && have rustup; then
    say "Adding the $WASM target with rustup"
    rustup target add $WASM && return
    say "rustup could not add it; trying conda-forge"
  fi
  from_conda "rust-$CONDA_RUST" "rust=$CONDA_RUST" "rust-std-$WASM=$CONDA_RUST" ||
    fail "this needs a recent Rust with the $WASM target. Install rustup from https://rustup.rs (or run 'rustup update'), then try again."
}

need_build_tools() {
  need_rust
  need_node
  at_least trunk "$TRUNK_VERSION" || { use trunk && at_least trunk "$TRUNK_VERSION"; } ||
    from_conda trunk "trunk=$TRUNK_VERSION" || from_cargo trunk trunk --locked --version "$TRUNK_VERSION" ||
    fail "could not install Trunk $TRUNK_VERSION"

  # The program's version must equal the library's.
  local bindgen
  bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $bindgen" ] || use "wasm-bindgen-$bindgen" ||
    from_cargo "wasm-bindgen-$bindgen" wasm-bindgen-cli --bin wasm-bindgen --version "$bindgen" ||
    fail "could not install wasm-bindgen $bindgen"

  if at_least wasm-opt $LEAST_WASM_OPT || { use binaryen && at_least wasm-opt $LEAST_WASM_OPT; } ||
    from_conda binaryen "binaryen>=$LEAST_WASM_OPT"; then
    export TRUNK_OFFLINE=true
  else
    say "Trunk will download wasm-opt into its own cache, unless it is there already"
    # Trunk takes any wasm-opt on PATH unless it is given an exact version. This one is its default.
    export TRUNK_TOOLS_WASM_OPT=version_123
  fi
  have zip || use zip || from_conda zip zip || from_apt zip || fail "install zip, then try again"
  at_least cargo-about $CARGO_ABOUT_VERSION || { use cargo-about && at_least cargo-about $CARGO_ABOUT_VERSION; } ||
    from_cargo cargo-about cargo-about --locked --features cli --version $CARGO_ABOUT_VERSION ||
    fail "could not install cargo-about $CARGO_ABOUT_VERSION"
  # Offline, Trunk does not let Cargo fetch crates.
  cargo fetch --quiet --locked
  export TRUNK_SKIP_VERSION_CHECK=true
}

need_linters() {
  cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1 && return
  say "Adding rustfmt and clippy with rustup"
  rustup component add rustfmt clippy || fail "install rustfmt and clippy for your Rust, then try again"
}

need_node() {
  { have node && [ "$(node -p 'parseInt(process.versions.node)')" -ge 20 ]; } || use node ||
    from_conda node 'nodejs>=20' || from_nodejs_org ||
    fail "this needs Node.js 20 or later: https://nodejs.org"
  if [ ! node_modules/.package-lock.json -nt package-lock.json ]; then
    say "Installing the npm packages into node_modules"
    # The package's own `prepare` script is scripts/build, so running scripts here would loop.
    # That script also inherits the options of the npm that runs it, which the other flags undo.
    npm ci --ignore-scripts --include=dev --include=optional --global=false --dry-run=false --loglevel=error --no-audit --no-fund >&2
    touch node_modules/.package-lock.json
  fi
}

from_nodejs_org() {
  local version=v22.12.0 system processor
  system=$(uname -s | tr '[:upper:]' '[:lower:]')
  processor=$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
  say "Downloading Node.js $version into $TOOLS/node"
  mkdir -p "$TOOLS/node"
  curl -fsSL "https://nodejs.org/dist/$version/node-$version-$system-$processor.tar.gz" |
    tar -xz --strip-components 1 -C "$TOOLS/node" && use node
}

need_python() {
  have python3 || use python || from_conda python python || from_apt python3 ||
    fail "the tests run a Python listing: install python3, then try again"
}

need_python_linters() {
  { have ruff && have mypy; } || use python-linters || from_conda python-linters ruff mypy || from_pip python-linters ruff mypy ||
    fail "install ruff and mypy, then try again"
}

# from_pip NAME PACKAGE...
from_pip() {
  local name=$1
  shift
  say "Installing $* with pip into $TOOLS/$name"
  python3 -m venv "$TOOLS/$name" && "$TOOLS/$name/bin/pip" install --quiet "$@" && use "$name" && return
  rm -rf "${TOOLS:?}/$name"
  return 1
}

# The tests skip the listings of a language that this machine cannot have, and say so.
want_compilers() {
  have c++ || from_apt_as_root g++ || true
  javac --version >/dev/null 2>&1 ||  from_apt_as_root default-jdk-headless || true
  have mcs ||  from_apt_as_root mono-mcs || true
}

find_chromium() {
  local name
  for name in chromium-headless-shell chromium google-chrome chromium-browser \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" \
    "/Applications/Chromium.app/Contents/MacOS/Chromium"; do
    command -v "$name" && return
  done
  name=$(node -p 'require("@playwright/test").chromium.executablePath()')
  [ -x "$name" ] && echo "$name"
}

# Sets CHROMIUM to the browser's path, unless it is set already.
need_chromium() {
  need_node
  # The shell has no window around each page, which halves the time of the tests.
  [ -n "${CHROMIUM:-}" ] || have chromium-headless-shell || from_apt_as_root chromium-headless-shell || true
  if [ -z "${CHROMIUM:-}" ] && ! CHROMIUM=$(find_chromium); then
    # As root, the system's package brings the libraries that the browser needs.
    from_apt_as_root chromium ||
      { say "Downloading Playwright's Chromium" && npx playwright install chromium; } ||
      from_apt chromium || true
    CHROMIUM=$(find_chromium) || fail "install Chromium or Chrome, or set CHROMIUM to its path"
  fi
  export CHROMIUM
}

find_firefox() {
  command -v firefox-esr || command -v /Applications/Firefox.app/Contents/MacOS/firefox ||
    # A snap cannot read the profile that geckodriver writes to /tmp.
    { [ ! -e /snap/bin/firefox ] && command -v firefox; }
}

# Sets FIREFOX, unless it is set already, and GECKODRIVER. Fails if this machine cannot have both.
want_firefox() {
  [ -n "${FIREFOX:-}" ] || FIREFOX=$(find_firefox) ||
    { from_apt_as_root firefox-esr && FIREFOX=$(find_firefox); } || return 1
  have geckodriver || use geckodriver || from_conda geckodriver geckodriver || return 1
  GECKODRIVER=$(command -v geckodriver)
  export FIREFOX GECKODRIVER
}

# Sets WEBKIT_DRIVER. Fails if this machine cannot have it, and a virtual display to run it on.
want_webkit() {
  { have WebKitWebDriver && have xvfb-run && have xauth; } ||
    from_apt_as_root webkit2gtk-driver xvfb xauth || return 1
  WEBKIT_DRIVER=$(command -v WebKitWebDriver) && export WEBKIT_DRIVER
}
