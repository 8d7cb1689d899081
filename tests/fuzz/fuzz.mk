# `make fuzz` runs each libFuzzer target for ten minutes, and `make fuzz-preset` one. What they
# find goes to build-fuzz/; a small case worth keeping belongs in tests/fuzz/corpus/, which CI replays.

FUZZ_LIMIT ?= -max_total_time=600
FUZZ_TARGETS := $(notdir $(wildcard tests/fuzz/corpus/*))
# An empty list is a null pointer and a count of 0, and loops add the two. clang's check of pointer
# arithmetic cannot allow just that, and AddressSanitizer still sees any stray access.
FUZZ_CFLAGS := -O1 -gline-tables-only -fsanitize=fuzzer-no-link,address,undefined,float-cast-overflow \
	-fno-sanitize=pointer-overflow -fno-sanitize-recover=all

.PHONY: fuzz fuzzers $(FUZZ_TARGETS:%=fuzz-%)
.SECONDARY: $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/fuzz/*.c))

fuzz: $(FUZZ_TARGETS:%=fuzz-%)

fuzzers:
	@$(MAKE) BUILD=build-fuzz CC=clang CFLAGS='$(FUZZ_CFLAGS)' $(FUZZ_TARGETS:%=build-fuzz/%.fuzzer)

$(BUILD)/%.fuzzer: $(BUILD)/tests/fuzz/%.o $(BUILD)/tests/fuzz/fuzz.o $(BUILD)/libpixloom.a
	$(LINK) -fsanitize=fuzzer

# A target runs in an empty folder, since presets can name files. The built-ins seed `preset`,
# and their names `set`.
$(FUZZ_TARGETS:%=fuzz-%): fuzz-%: fuzzers
	@mkdir -p build-fuzz/empty build-fuzz/corpus/$*
	@$(if $(filter preset,$*),cp $(PRESETS) build-fuzz/corpus/$*)
	@$(if $(filter set,$*),for name in $(basename $(notdir $(PRESETS))); do \
		printf '%s\nseed=2\nsize=9' $$name >build-fuzz/corpus/$*/$$name; done)
	cd build-fuzz/empty && ../$*.fuzzer $(FUZZ_LIMIT) -max_len=4096 -timeout=60 -verbosity=0 \
		-print_final_stats=1 -artifact_prefix=../$*- ../corpus/$* ../../tests/fuzz/corpus/$*
