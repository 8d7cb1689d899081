# `make test-port PORT=NAME PORT_PATH=FOLDER` holds another system's build to every golden and to
# the command-line tests, which are built for this system. FOLDER has a `pixloom` that starts that
# build. tests/ports/NAME.skips names each test that cannot apply to it, and says why.
# `make test-port-cli/safety ...` runs one program.

PORT_RUNS := $(patsubst test-%,test-port-%,$(filter test-cli/%,$(TEST_RUNS)))
PORT_SKIPS = tests/ports/$(PORT).skips
PORT_ENV = PATH='$(abspath $(PORT_PATH))':"$$PATH" ROOT='$(CURDIR)' PORT='$(PORT)' \
	SKIPS='$(abspath $(PORT_SKIPS))'

.PHONY: test-port test-port-ready test-port-goldens $(PORT_RUNS)

test-port: test-port-goldens $(PORT_RUNS)

test-port-ready:
	@test -x '$(PORT_PATH)/pixloom' || { echo 'PORT_PATH holds no pixloom.' >&2; exit 1; }
	@test -f $(PORT_SKIPS) && sed -n 's/^\([a-z0-9_]*\): .*/\1/p' $(PORT_SKIPS) | while read -r name; do \
		grep -q "TEST($$name)" tests/cli/*.c || { echo "$(PORT_SKIPS): no test $$name" >&2; exit 1; }; \
	done

test-port-goldens: test-port-ready
	@$(PORT_ENV) pixloom check presets --golden tests/golden --report $(BUILD)/report-$(PORT)

$(PORT_RUNS): test-port-%: $(BUILD)/tests/%.test test-port-ready
	@$(PORT_ENV) $<
