# `make windows` cross-builds one static pixloom.exe with MinGW-w64, and zips it with the manual.

# These also serve a build in MSYS2. Windows' own printf is not C99's, so MinGW's takes its place,
# and gcc is to check our formats against that one. MinGW's isnan() sets off -Wfloat-conversion.
# The stack is as large as on Linux.
ifeq ($(SYSTEM),windows)
SYSTEM_CFLAGS := -D__USE_MINGW_ANSI_STDIO=1 '-Dformat(style,...)=format(gnu_printf,__VA_ARGS__)' \
	-Wno-float-conversion
SYSTEM_LDFLAGS := -Wl,--stack,8388608
endif

WINDOWS_BUILD ?= build-windows
WINDOWS_CC ?= x86_64-w64-mingw32-gcc
WINDOWS_AR ?= x86_64-w64-mingw32-ar
WINDOWS_ZIP := pixloom-$(VERSION)-windows.zip

.PHONY: windows windows-tools test-windows clean-windows

windows-tools:
	@for tool in $(lastword $(WINDOWS_CC)) mandoc zip; do command -v $$tool >/dev/null || { \
		echo "Missing: $$tool. Install gcc-mingw-w64-x86-64-win32, mandoc, zip and dpkg-dev." >&2; \
		exit 1; }; done

windows: windows-tools library-sources
	@$(MAKE) BUNDLED=1 SYSTEM=windows BUILD='$(WINDOWS_BUILD)' CC='$(WINDOWS_CC)' \
		AR='$(WINDOWS_AR)' LDFLAGS='-static -s' '$(WINDOWS_BUILD)/pixloom.exe'
	@sh ports/windows.sh '$(WINDOWS_BUILD)' '$(LIBRARY_NOTICES)' '$(WINDOWS_ZIP)'

$(WINDOWS_BUILD)/helper.exe: tests/ports/windows/helper.c | windows-tools
	@mkdir -p $(@D)
	$(WINDOWS_CC) -std=c11 -O1 -Wall -Wextra $(WERROR) -municode -static $< -o $@

# Under Wine, from the zip. WINDOWS_TESTS can name some of the targets in its default.
WINDOWS_TESTS ?= test-port test-windows-own
test-windows: windows $(WINDOWS_BUILD)/helper.exe $(BUILD)/pixloom
	+@bash tests/ports/windows/wine.sh '$(WINDOWS_BUILD)' '$(WINDOWS_ZIP)' \
		$(MAKE) PORT=windows $(WINDOWS_TESTS)

WINDOWS_RUNS := $(addprefix test-windows-,paths files console)
.PHONY: test-windows-own $(WINDOWS_RUNS)
test-windows-own: $(WINDOWS_RUNS)
$(WINDOWS_RUNS): test-windows-%:
	@PATH='$(PORT_PATH)':"$$PATH" ROOT='$(CURDIR)' NATIVE='$(abspath $(BUILD))/pixloom' \
		bash tests/ports/windows/$*.sh
	@echo 'windows/$*: passed'

$(addprefix tidy/,$(wildcard src/*/windows/*.c tests/ports/windows/*.c)): \
	REQUIRED_CFLAGS += --target=x86_64-w64-mingw32

clean: clean-windows
clean-windows:
	rm -rf $(WINDOWS_BUILD) $(WINDOWS_ZIP)
