#!/usr/bin/env bash
# Install the package as a user would, from a built wheel and from the last commit. Each goes into
# a new environment, brings its own dependencies, and renders the meadow outside the checkout.
set -euo pipefail

checkout=$(cd "$(dirname "$0")/.." && pwd)
python=$checkout/.venv/bin/python
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export BLENDER_USER_RESOURCES=$scratch/profile

"$python" -m build --outdir dist "$checkout" >build.log 2>&1 || { cat build.log; exit 1; }
for source in dist/*.whl "git+file://$checkout"; do
  "$python" -m venv --clear env
  env/bin/pip install --quiet "$source"
  env/bin/greensward render pixel_meadow --size 160x90 -o meadow.png
  test -s meadow.png
  rm meadow.png
  echo "Installed and rendered from $source"
done
