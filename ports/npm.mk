# `make npm` packs the program, compiled to WebAssembly, as pixloom-VERSION.tgz. It needs Debian's
# emscripten, for its compiler and C library. ports/npm/ takes the place of its JavaScript.

# emcc would start Python for every file, which takes longer than compiling it. So its clang
# compiles, with its flags, and emcc only links.
WASM_CC ?= clang-14
NPM_CFLAGS ?= -O2
NPM_BUILD ?= $(BUILD)-npm
NPM_TARBALL := pixloom-$(VERSION).tgz

# Node.js 18 has all of these.
WASM_FEATURES := -msimd128 -mbulk-memory -msign-ext -mnontrapping-fptoint -sSUPPORT_LONGJMP=wasm

# What the C leaves undefined, ports/npm/ defines. The stack is as large as on Linux, and lies
# first in memory so that overflowing it is an error and overwrites nothing.
WASM_LDFLAGS := -sSTANDALONE_WASM -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0 \
	-sTOTAL_STACK=8MB -Wl,--stack-first -sINITIAL_MEMORY=64MB -sALLOW_MEMORY_GROWTH \
	-sMAXIMUM_MEMORY=4GB -Wl,--wrap=gate_enter,--wrap=gate_leave \
	-Wl,--export=calloc,--export=strlen,--export=memory_required,--export=__errno_location

ifeq ($(SYSTEM),node)
LINK = emcc $(NPM_CFLAGS) $(WASM_FEATURES) $(LDFLAGS) -o $@ $(filter %.o %.a,$^) $(LIBRARY_LIBS)
endif

.PHONY: npm npm-tools test-npm clean-npm

npm-tools:
	@for tool in emcc mandoc npm; do command -v $$tool >/dev/null || { \
		echo "Missing: $$tool. Install emscripten, mandoc, npm and dpkg-dev." >&2; exit 1; }; done

npm: npm-tools library-sources
	@$(MAKE) BUNDLED=1 BUILD='$(NPM_BUILD)' SYSTEM=node EXE=.wasm THREADS= CC='$(WASM_CC)' AR=emar \
		SYSTEM_SOURCES='$(wildcard src/*/node/*.c) src/base/posix/matching.c' \
		CFLAGS="$(NPM_CFLAGS) $$(emcc --cflags $(WASM_FEATURES))" LDFLAGS='$(WASM_LDFLAGS)' \
		BUNDLED_CFLAGS=-DHAVE_ARC4RANDOM_BUF '$(NPM_BUILD)/pixloom.wasm'
	@sh ports/npm/pack.sh $(NPM_BUILD) $(VERSION) $(LIBRARY_NOTICES)

# Installs the tarball outside the checkout, and tests that.
test-npm: npm $(BUILD)/pixloom
	@project=$$(mktemp -d) && trap 'rm -rf "$$project"' EXIT && \
		npm install --silent --offline --prefix "$$project" ./$(NPM_TARBALL) && \
		$(MAKE) test-port $(NPM_RUNS) PORT=npm PORT_PATH="$$project/node_modules/.bin"

NPM_RUNS := $(patsubst tests/ports/%.sh,test-%,$(wildcard tests/ports/npm-*.sh))
.PHONY: $(NPM_RUNS)
$(NPM_RUNS): test-%: test-port-ready $(BUILD)/pixloom
	@$(PORT_ENV) NATIVE='$(abspath $(BUILD))/pixloom' TARBALL='$(abspath $(NPM_TARBALL))' \
		bash tests/ports/$*.sh
	@echo '$*: passed'

clean: clean-npm
clean-npm:
	rm -rf $(NPM_BUILD) $(NPM_TARBALL)
