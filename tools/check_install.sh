#!/usr/bin/env bash
# Install the package as a user would, from a built wheel and from the last commit. Each goes into
# a new environment, brings its own dependencies, and renders a storyboard outside the checkout.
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
  env/bin/greensward render tuscan_evening --size 160x90 --engine cycles -o shot.png
  test -s shot.png
  rm shot.png
  echo "Installed and rendered from $source"
done
