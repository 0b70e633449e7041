#!/usr/bin/env bash
# Trunk runs this on each staged site. It draws the first board, adds to lib/ what the Embed dialog needs, and moves
# lib/ to a folder named after its contents, so that no cache can pair one build's JavaScript with another build's wasm.
# Then it adds the licence notices, and zips the site.
set -euo pipefail
bindings="$TRUNK_SOURCE_DIR/target/bindings/lib"
cd "$TRUNK_STAGING_DIR"

# The types of the generated glue serve the type checker, and are no part of the site.
mkdir -p "$bindings"
mv lib/*.d.ts "$bindings"

draw="$TRUNK_SOURCE_DIR/target/first-board"
rustc --edition 2024 -o "$draw" "$TRUNK_SOURCE_DIR/scripts/lib/first-board.rs"
board=$("$draw")

# A wasm "name" section that calls the module nqueens::app, so that js/lib/trap.js can tell its errors from a host's.
# The numbers are in octal: a custom section, of 20 bytes; then its module-name part, of 13. Each text follows its length.
printf '\000\024\004name\000\015\014nqueens::app' >>lib/app_bg.wasm

# The editor and the two workers, each with its npm packages. Python's own files stay as their makers ship them.
esbuild() { "$TRUNK_SOURCE_DIR/node_modules/.bin/esbuild" --bundle --minify --format=esm --target=es2022 --log-level=warning "$@"; }
programs="$TRUNK_SOURCE_DIR/js/lib/programs"
rm -r lib/programs
esbuild "$programs"/{index,javascript,python}.js --outdir=lib/programs --loader:.py=text \
  --metafile="$TRUNK_SOURCE_DIR/target/bundled.json"
cp "$programs/sandbox.html" lib/programs
mkdir python
cp "$TRUNK_SOURCE_DIR"/node_modules/pyodide/{pyodide.asm.wasm,pyodide-lock.json,python_stdlib.zip} python
# These three scripts are fetched as data. Under their own names, Vite's dev server would rewrite their imports.
mv lib/programs/python.js{,.txt}
for script in pyodide.mjs pyodide.asm.mjs; do
  cp "$TRUNK_SOURCE_DIR/node_modules/pyodide/$script" "python/$script.txt"
done
cp "$TRUNK_SOURCE_DIR/scripts/lib/python-licences.txt" python/LICENSES.txt

# The generated glue is a fifth smaller without its long names and comments.
"$TRUNK_SOURCE_DIR/node_modules/.bin/esbuild" lib/app.js --minify --allow-overwrite --outfile=lib/app.js --log-level=warning

# The files that the dialog tests in a hosted copy.
(cd lib && node -p 'JSON.stringify(process.argv.slice(1))' *.js programs/*.js *.wasm *.po >files.json)

# The script of the one-file page.
esbuild lib/frame.js --outfile=lib/one-file.js '--external:./programs/*' \
  --inject:"$TRUNK_SOURCE_DIR/scripts/lib/carried-files.js"

version=$(find lib -type f | sort | xargs cat | cksum | cut -d ' ' -f 1)
mv lib "lib-$version"
for entry in *.html *.js; do
  sed -e '/data-trunk/d' -e '/<!-- /d' -e "s|<svg></svg>|$board|" -e "s|\./lib/|./lib-$version/|g" "$entry" >"$entry.new"
  mv "$entry.new" "$entry"
done

bash "$TRUNK_SOURCE_DIR/scripts/lib/licences.sh" >LICENSES.txt

# The same files but for Python in one download, for an author with no build tools. The link puts them in a folder.
packing=$(mktemp -d)
trap 'rm -r "$packing"' EXIT
ln -s "$PWD" "$packing/nqueens"
(cd "$packing" && zip -qrX nqueens.zip nqueens -x '*.d.ts' 'nqueens/python/*')
mv "$packing/nqueens.zip" .
