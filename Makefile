# Every target makes the environment that it needs. Real Blender comes as the bpy wheel.
PYTHON ?= python3.13
BPY := 5.2.6
NEXT_BPY := 5.3.1
STUBS := blender-python-stubs==5.2.1.1
VALIDATOR := build/gltf/node_modules/gltf-validator
WEB := export/web/runtime
ON_SCREEN := bash $(CURDIR)/tools/on_screen.sh

export PIP_DISABLE_PIP_VERSION_CHECK := 1

.PHONY: zip bundle demo quick test test-slow test-godot test-web test-application test-next test-install lint lint-web bench gallery environment libraries

zip: environment $(if $(shell command -v npm),bundle)
	.venv/bin/python tools/build_zip.py

# The web export's scripts. They are committed, so that installing and exporting need no Node.
bundle: $(WEB)/node_modules/.ready
	npm run --silent --prefix $(WEB) build

demo: environment
	mkdir -p out
	.venv/bin/greensward render pixel_meadow -o out/meadow.png

# With npm, the glTF tests also run the format's own validator.
test: environment $(if $(shell command -v npm),$(VALIDATOR))
	$(if $(shell command -v npm),GLTF_VALIDATOR=$(CURDIR)/$(VALIDATOR)) .venv/bin/pytest -n 2 --dist loadfile -m "not slow and not godot and not web" $(ARGS)

test-slow: environment
	.venv/bin/pytest -n 2 --dist loadfile -m slow $(ARGS)

# The tests that run an export in Godot. Without GODOT, the engine is installed on first use.
test-godot: export GODOT ?= $(ON_SCREEN) godot
test-godot: environment
	$(GODOT) --version
	.venv/bin/pytest -n 2 -m godot $(ARGS)

# The tests that open an export in a browser. Without CHROMIUM, it is installed on first use.
test-web: export CHROMIUM ?= chromium
test-web: environment $(WEB)/node_modules/.ready
	$(if $(filter chromium,$(CHROMIUM)),$(PYTHON) tools/system_libraries.py chromium)
	"$(CHROMIUM)" --version
	.venv/bin/pytest -n 2 --dist loadfile -m web $(ARGS)

# The tests that need Blender's windows. Without BLENDER, it is installed on first use.
test-application: export BLENDER ?= $(ON_SCREEN) blender
test-application: environment
	$(BLENDER) --version
	.venv/bin/pytest tests/test_application.py $(ARGS)

# About two minutes: the rules of the code, every feature once, and the last release's file.
QUICK := tests/test_imports.py tests/test_whole_features.py::test_it_shows_and_loops \
  'tests/test_old_files.py::test_a_file_renders_as_it_did_before_and_after_upgrade[2]' \
  tests/test_old_files.py::test_no_tree_changes_while_the_format_stays
quick: environment
	.venv/bin/ruff check .
	.venv/bin/pytest -x -n 2 --dist loadfile $(QUICK) $(ARGS)

# The extension and its presets on the Blender after the one that we build for.
test-next: libraries .venv-next/.ready
	.venv-next/bin/pytest -n 2 --dist loadfile tests/test_extension.py tests/test_presets.py $(ARGS)

test-install: environment
	bash tools/check_install.sh

lint: .venv/.ready .venv/stubs/.ready lint-web
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	.venv/bin/pyright

# This also fails if the committed bundle is not what the source builds.
lint-web: $(WEB)/node_modules/.ready
	npm run --silent --prefix $(WEB) lint

bench: environment
	.venv/bin/python -m benchmarks $(ROWS)

gallery: environment
	.venv/bin/python tools/gallery.py $(PICTURES)
	.venv/bin/python tools/settings_reference.py
	.venv/bin/python tools/api_stubs.py

environment: libraries .venv/.ready

libraries:
	@command -v $(PYTHON) >/dev/null || \
	  { echo "Blender needs Python 3.13: install it, or run make PYTHON=/path/to/it" >&2; exit 1; }
	@$(PYTHON) tools/system_libraries.py

.venv-next/.ready: BPY := $(NEXT_BPY)
.venv/.ready .venv-next/.ready: pyproject.toml | libraries
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/pip install --quiet bpy==$(BPY) --editable ".[dev]"
	touch $@

# For pyright alone. In site-packages the stubs would overwrite parts of the real bpy.
.venv/stubs/.ready: tools/mend_stubs.py | .venv/.ready
	.venv/bin/pip install --quiet --no-deps --upgrade --target $(@D) $(STUBS)
	.venv/bin/python tools/mend_stubs.py $(@D)
	touch $@

# What goes into the bundle has no dependencies, so the exact versions need no lock file.
$(WEB)/node_modules/.ready: $(WEB)/package.json
	@$(PYTHON) tools/system_libraries.py npm
	npm install --silent --no-package-lock --ignore-scripts --prefix $(WEB)
	touch $@

$(VALIDATOR):
	npm install --silent --prefix build/gltf gltf-validator@2.0.0-dev.3.10
