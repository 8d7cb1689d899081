# Each tests/{unit,gen,cli}/NAME.c is a cmocka program. `make test-gen/water` runs one.

TEST_SOURCES := $(sort $(wildcard tests/unit/*.c tests/gen/*.c tests/cli/*.c))
TEST_RUNS := $(TEST_SOURCES:tests/%.c=test-%)
SUPPORT_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/support/*.c))
TEST_CFLAGS = -Itests $(CMOCKA_CFLAGS)
C_FILES = $(sort $(shell find src tests -name node_modules -prune -o -name '*.[ch]' -print))

.PHONY: test test-libraries test-goldens goldens lint format $(TEST_RUNS)
.SECONDARY: $(TEST_SOURCES:%.c=$(BUILD)/%.o) $(SUPPORT_OBJECTS)

test: $(TEST_RUNS)

test-libraries: | libraries
	@CC='$(CC) $(CPPFLAGS)' PKG_CONFIG='$(PKG_CONFIG)' sh tests/setup.sh check-tests

$(BUILD)/tests/%.o: tests/%.c $(BUILD)/flags | test-libraries
	@mkdir -p $(@D)
	$(COMPILE) $(TEST_CFLAGS) -Wall -Wextra -Wno-unused-parameter

$(BUILD)/tests/%.test: $(BUILD)/tests/%.o $(SUPPORT_OBJECTS) $(BUILD)/libpixloom.a
	$(LINK) $(CMOCKA_LIBS)

$(TEST_RUNS): test-%: $(BUILD)/tests/%.test $(BUILD)/pixloom
	@PATH='$(abspath $(BUILD))':"$$PATH" ROOT='$(CURDIR)' $<

# `make tidy/src/base/text.c` checks one file.
tidy/%: FORCE
	@clang-tidy --quiet $* -- $(REQUIRED_CFLAGS) $(TEST_CFLAGS) 2>/dev/null

lint: $(addprefix tidy/,$(filter %.c,$(C_FILES)))
	@clang-format --dry-run --Werror $(C_FILES)

format:
	clang-format -i $(C_FILES)

-include $(TEST_SOURCES:%.c=$(BUILD)/%.d) $(SUPPORT_OBJECTS:.o=.d)
