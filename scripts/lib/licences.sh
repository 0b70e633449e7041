#!/usr/bin/env bash
# Prints the licence notices of the site: those of the crates in its wasm files and the npm packages in its scripts, and ours.
set -euo pipefail
cd "$(dirname "$0")/../.."

# Reading every crate's files takes a while, so the list is kept until one of its sources changes.
sources=$(cat Cargo.toml Cargo.lock scripts/lib/about.* scripts/lib/licences.sh | cksum | cut -d ' ' -f 1)
list="target/licences/$sources.txt"
if [ ! -f "$list" ]; then
  rm -rf target/licences
  mkdir -p target/licences
  cargo fetch --quiet --locked
  cargo-about generate --frozen --fail --no-default-features --features "app engine" \
    --config scripts/lib/about.toml --output-file "$list.new" scripts/lib/about.hbs
  mv "$list.new" "$list"
fi

cat "$list"
node scripts/lib/bundled-licences.js target/bundled.json
rule=$(printf '=%.0s' {1..80})
for licence in LICENSE-MIT LICENSE-APACHE; do
  printf '\n%s\nN-Queens: %s\n%s\n\n' "$rule" "$licence" "$rule"
  cat "$licence"
done
