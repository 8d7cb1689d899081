# Each tests/{unit,gen,cli}/NAME.c is a cmocka program. `make test-gen/water` runs one.

TEST_SOURCES := $(sort $(wildcard tests/unit/*.c tests/gen/*.c tests/cli/*.c))
TEST_RUNS := $(TEST_SOURCES:tests/%.c=test-%)
SUPPORT_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/support/*.c))
TEST_CFLAGS = -Itests $(CMOCKA_CFLAGS)
C_FILES = $(sort $(shell find src tests -name node_modules -prune -o -name '*.[ch]' -print))

TOOL_RUNS := $(patsubst tests/%.sh,test-%,$(filter-out %/lib.sh,$(wildcard tests/tools/*.sh)))
SCRIPTS = .ci/run $(sort $(shell find src tests man ports presets -name node_modules -prune -o -name '*.sh' -print))
TEST_ENV = PATH='$(abspath $(BUILD))':"$$PATH" ROOT='$(CURDIR)'

# Debian's, which sees the python3-* packages.
PYTHON ?= /usr/bin/python3

.PHONY: test test-libraries test-goldens goldens test-tools test-samples lint format bench
.PHONY: $(TEST_RUNS) $(TOOL_RUNS)
.SECONDARY: $(TEST_SOURCES:%.c=$(BUILD)/%.o) $(SUPPORT_OBJECTS)

# The slowest start first, so that no processor idles while one of them ends.
test: test-gen/property test-gen/contract $(TEST_RUNS) test-goldens

test-libraries: | libraries
	@$(SETUP_SCRIPT) check-tests

$(BUILD)/tests/%.o: tests/%.c $(BUILD)/flags | $(if $(BUNDLED),,test-libraries)
	@mkdir -p $(@D)
	$(COMPILE) $(TEST_CFLAGS) -Wall -Wextra -Wno-unused-parameter \
		-Werror=implicit-function-declaration

$(BUILD)/tests/%.test: $(BUILD)/tests/%.o $(SUPPORT_OBJECTS) $(BUILD)/libpixloom.a
	$(LINK) $(CMOCKA_LIBS)

$(TEST_RUNS): test-%: $(BUILD)/tests/%.test $(BUILD)/pixloom
	@$(TEST_ENV) $<

test-goldens: $(BUILD)/pixloom
	@$< check presets --golden tests/golden --report $(BUILD)/report

# Look at $(BUILD)/report/index.html before you accept a change.
goldens: $(BUILD)/pixloom
	$< check presets --golden tests/golden --update

# These need the programs that .ci/run installs.
test-tools: $(TOOL_RUNS)

$(TOOL_RUNS): test-%: $(BUILD)/pixloom
	@$(TEST_ENV) BUILD='$(abspath $(BUILD))' PYTHON='$(PYTHON)' bash tests/$*.sh
	@echo '$*: passed'

# SAMPLES names folders of other people's art files, such as PngSuite.
test-samples: $(BUILD)/pixloom
	$(TEST_ENV) $(PYTHON) tests/samples.py $(SAMPLES)

bench: $(BUILD)/pixloom $(BUILD)/libpng-save
	$(TEST_ENV) $(PYTHON) tests/bench/bench.py --work $(BUILD)/bench $(BENCH)

$(BUILD)/libpng-save: $(BUILD)/tests/bench/libpng_save.o
	$(LINK)

# `make tidy/src/base/text.c` checks one file.
tidy/%: FORCE
	@clang-tidy --quiet $* -- $(REQUIRED_CFLAGS) $(TEST_CFLAGS) -fno-caret-diagnostics

lint: $(addprefix tidy/,$(filter %.c,$(C_FILES)))
	@clang-format --dry-run --Werror $(C_FILES)
	@shellcheck -x $(SCRIPTS)

format:
	clang-format -i $(C_FILES)

include tests/fuzz/fuzz.mk
-include $(TEST_SOURCES:%.c=$(BUILD)/%.d) $(SUPPORT_OBJECTS:.o=.d)
