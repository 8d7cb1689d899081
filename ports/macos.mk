# A recent clang takes each named constant in a floating-point sum for a mistake.
MACOS_CFLAGS := -Wno-enum-float-conversion

# Homebrew keeps its packages where Apple's compiler does not look, on Apple Silicon. giflib has
# no pkg-config file to say where, and those of zlib and expat are off pkg-config's path.
ifeq ($(shell uname)$(BUNDLED),Darwin)
SYSTEM_CFLAGS := $(MACOS_CFLAGS)
BREW := $(shell brew --prefix 2>/dev/null)
endif

ifneq ($(BREW),)
override CPPFLAGS += -isystem $(BREW)/opt/giflib/include
override LDFLAGS += -L$(BREW)/opt/giflib/lib
BREW_PACKAGES := $(BREW)/opt/zlib/lib/pkgconfig:$(BREW)/opt/expat/lib/pkgconfig
PKG_CONFIG := env PKG_CONFIG_PATH=$(PKG_CONFIG_PATH):$(BREW_PACKAGES) $(PKG_CONFIG)
endif

# With no Mac at hand, this compiles and links the program for Apple Silicon against macOS's own
# headers, which come with zig, and compiles the tests. It runs nothing.
.PHONY: test-macos macos-parts clean-macos
test-macos: library-sources test-libraries
	@mkdir -p $(BUILD)-macos/cmocka && cp /usr/include/cmocka*.h $(BUILD)-macos/cmocka
	@zig=$$(sh tests/ports/conda.sh zig)/bin/zig && $(MAKE) BUNDLED=1 BUILD=$(BUILD)-macos \
		CC="$$zig cc -target aarch64-macos" AR="$$zig ar" CFLAGS='-O0 -g0 -fno-sanitize=undefined' \
		BUNDLED_CFLAGS='-DPNG_ARM_NEON_OPT=0 -fno-define-target-os-macros -DHAVE_ARC4RANDOM_BUF' \
		SYSTEM_CFLAGS=$(MACOS_CFLAGS) CMOCKA_CFLAGS=-I$(BUILD)-macos/cmocka macos-parts
	@echo 'macOS: compiled and linked, not run'

macos-parts: $(BUILD)/pixloom $(TEST_SOURCES:%.c=$(BUILD)/%.o) $(SUPPORT_OBJECTS)

clean: clean-macos
clean-macos:
	rm -rf $(BUILD)-macos
