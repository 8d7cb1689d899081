# Loads pixloom's output in the real engines, which install.sh provides.
# `make test-engines ENGINE_TESTS='godot tiled'` runs the tests with those words in their names.

ENGINE_CACHE ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/pixloom-engines

.PHONY: test-engines
test-engines: $(BUILD)/pixloom
	@PATH='$(abspath $(BUILD))':"$$PATH" ENGINE_CACHE='$(ENGINE_CACHE)' \
		xvfb-run -a $(PYTHON) -B tests/engines/run.py $(ENGINE_TESTS)
