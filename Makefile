# `make` builds build/pixloom. README.md describes the other targets.

PREFIX ?= /usr/local
BUILD ?= build
CFLAGS ?= -O3
PKG_CONFIG ?= pkg-config
THREADS := -pthread

# What differs between systems is in folders of these names. MSYS2's make has OS from Windows.
SYSTEMS := posix windows node
SYSTEM := $(if $(filter Windows_NT,$(OS)),windows,posix)
EXE := $(if $(filter windows,$(SYSTEM)),.exe)

VERSION := $(shell sed -n 's/.*PIXLOOM_VERSION "\(.*\)"/\1/p' src/base/version.h)
LIBRARIES := libpng libcjson libdeflate zlib expat

# pkg-config runs on first use, so that `make setup all` can install it first.
lazy = $(eval $1 := $$(shell $(PKG_CONFIG) $2 2>/dev/null))$($1)
LIBRARY_CFLAGS = $(call lazy,LIBRARY_CFLAGS,--cflags $(LIBRARIES))
PACKAGE_LIBS = $(call lazy,PACKAGE_LIBS,--libs $(LIBRARIES))
LIBRARY_LIBS = $(PACKAGE_LIBS) -lgif
CMOCKA_CFLAGS = $(call lazy,CMOCKA_CFLAGS,--cflags cmocka)
CMOCKA_LIBS = $(call lazy,CMOCKA_LIBS,--libs cmocka)

# The same pixels on every machine depend on -std and -ffp-contract, so they follow CFLAGS.
REQUIRED_CFLAGS = -std=c11 -ffp-contract=off -fno-math-errno $(THREADS) -D_GNU_SOURCE \
	-D_DARWIN_C_SOURCE -Isrc $(patsubst -I%,-isystem %,$(LIBRARY_CFLAGS))
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wvla -Wundef \
	-Wformat=2 -Wstrict-prototypes -Wmissing-prototypes -Wcast-qual -Wdouble-promotion
COMPILE = $(CC) $(CPPFLAGS) $(CFLAGS) $(REQUIRED_CFLAGS) -MMD -MP -c $< -o $@
LINK = $(CC) $(CFLAGS) $(LDFLAGS) $(SYSTEM_LDFLAGS) -o $@ $(filter %.o %.a,$^) $(LIBRARY_LIBS) -lm $(THREADS) $(LDLIBS)

PRESETS := $(sort $(filter-out presets/schemes/%,$(wildcard presets/*.json presets/*/*.json)))
# In the order of the swap export's rows. The first is the default.
SCHEMES := $(patsubst %,presets/schemes/%.scheme.json,ocean tropical dawn sunset dusk night storm \
	swamp arctic desert lava)
# In these two, the first stands for none.
MATERIALS := src/paint/materials/none.json \
	$(filter-out %/none.json,$(sort $(wildcard src/paint/materials/*.json)))
SHAPES := src/gen/motion/shapes/none.json \
	$(filter-out %/none.json,$(sort $(wildcard src/gen/motion/shapes/*.json)))
KITS := kits/Makefile $(filter-out %.png,$(sort $(wildcard kits/*.* kits/*/*)))
SYSTEM_SOURCES ?= $(wildcard src/*/$(SYSTEM)/*.c)
SOURCES := $(sort $(SYSTEM_SOURCES) $(filter-out $(foreach system,$(SYSTEMS),$(wildcard src/*/$(system)/*.c)), \
	$(wildcard src/*/*.c src/*/*/*.c)))
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o) $(BUILD)/builtin.o
SETUP := $(filter setup,$(MAKECMDGOALS))
SETUP_SCRIPT = CC='$(CC) $(CPPFLAGS)' PKG_CONFIG='$(PKG_CONFIG)' sh tests/setup.sh

# The first commands use every processor, unless -j says otherwise. Other goals, as in `make clean
# all`, may depend on their order.
ifeq ($(MAKELEVEL)$(filter-out all setup demo test install npm windows,$(MAKECMDGOALS)),0)
MAKEFLAGS += -j$(or $(shell getconf _NPROCESSORS_ONLN 2>/dev/null),1)
ifneq ($(and $(filter output-sync,$(.FEATURES)),$(filter test,$(MAKECMDGOALS))),)
MAKEFLAGS += --output-sync=target
endif
endif

.PHONY: all setup libraries demo manual gallery install uninstall dist clean FORCE
.DELETE_ON_ERROR:

all: $(BUILD)/pixloom

setup:
	@$(SETUP_SCRIPT) install

libraries: | $(SETUP)
	@$(SETUP_SCRIPT) check

# These two change only when what they record does: the flags, and the lists of files.
record = @mkdir -p $(@D); echo '$(subst ','\'',$1)' | cmp -s - $@ || echo '$(subst ','\'',$1)' >$@
$(BUILD)/flags: FORCE | $(if $(BUNDLED),,libraries)
	$(call record,$(CC) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) $(WERROR))
$(BUILD)/files: FORCE
	$(call record,$(PRESETS) $(MATERIALS) $(SHAPES) $(KITS) $(SOURCES))

$(BUILD)/src/%.o: src/%.c $(BUILD)/flags
	@mkdir -p $(@D)
	$(COMPILE) $(WARNINGS) $(SYSTEM_CFLAGS) $(WERROR)

$(BUILD)/builtin.c: $(PRESETS) $(SCHEMES) $(MATERIALS) $(SHAPES) $(KITS) src/preset/embed.sh $(BUILD)/files
	@{ echo '#include "preset/builtin.h"' && sh src/preset/embed.sh builtin $(PRESETS) && \
		sh src/preset/embed.sh material $(MATERIALS) && \
		sh src/preset/embed.sh particle $(SHAPES) && \
		sh src/preset/embed.sh -f kit $(KITS) && \
		sh src/preset/embed.sh scheme $(SCHEMES); } >$@

$(BUILD)/builtin.o: $(BUILD)/builtin.c $(BUILD)/flags
	$(COMPILE)

$(BUILD)/libpixloom.a: $(filter-out %/cli/main.o,$(OBJECTS)) $(BUILD)/files
	@rm -f $@
	@$(AR) qcs $@ $(filter %.o,$^)

$(BUILD)/pixloom$(EXE): $(BUILD)/src/cli/main.o $(BUILD)/libpixloom.a
	$(LINK)

# MSYS2 finds and runs pixloom.exe under the name without the suffix.
ifneq ($(EXE),)
$(BUILD)/pixloom: $(BUILD)/pixloom$(EXE) ;
endif

demo: $(BUILD)/pixloom
	@$< render water rays clouds grass extrude character scene -o out
	@$< preview scene -o out/scene.html
	@echo "The sheets are in $(CURDIR)/out. Open scene.html there in a browser to see one move."

# The parts of the manual and of the gallery that are made from the tables and the presets.
manual: $(BUILD)/pixloom
	sh man/update.sh $<
gallery: $(BUILD)/pixloom
	sh presets/gallery.sh $<

# Some shells, dash among them, do not expand the ~ of PREFIX=~/.local.
from_home = $(if $(filter ~ ~/%,$(firstword $1)),$(HOME)$(subst <~,,<$1),$1)
STAGE = $(call from_home,$(DESTDIR))$(call from_home,$(PREFIX))
MANUAL := $(wildcard man/*.[157])
manual_path = share/man/man$(subst .,,$(suffix $1))/$(notdir $1)
BASH_SCRIPT := share/bash-completion/completions/pixloom
ZSH_SCRIPT := share/zsh/site-functions/_pixloom
FISH_SCRIPT := share/fish/vendor_completions.d/pixloom.fish
SCHEMA := share/pixloom/pixloom.schema.json
INSTALLED := bin/pixloom$(EXE) $(BASH_SCRIPT) $(ZSH_SCRIPT) $(FISH_SCRIPT) $(SCHEMA) \
	$(foreach page,$(MANUAL),$(call manual_path,$(page)))

install: $(BUILD)/pixloom
	install -d $(foreach folder,$(sort $(dir $(INSTALLED))),'$(STAGE)/$(folder)')
	install -m 755 $<$(EXE) '$(STAGE)/bin/pixloom$(EXE)'
	$(foreach page,$(MANUAL),install -m 644 $(page) '$(STAGE)/$(call manual_path,$(page))' &&) true
	umask 022; $< completions bash >'$(STAGE)/$(BASH_SCRIPT)'
	umask 022; $< completions zsh >'$(STAGE)/$(ZSH_SCRIPT)'
	umask 022; $< completions fish >'$(STAGE)/$(FISH_SCRIPT)'
	umask 022; $< schema >'$(STAGE)/$(SCHEMA)'

uninstall:
	rm -f $(foreach file,$(INSTALLED),'$(STAGE)/$(file)')
	-rmdir '$(STAGE)/$(dir $(SCHEMA))'

# The archive holds the last commit.
dist:
	git archive --prefix=pixloom-$(VERSION)/ -o pixloom-$(VERSION).tar.gz HEAD

clean:
	rm -rf $(BUILD) pixloom-$(VERSION).tar.gz

include tests/tests.mk
include tests/engines/engines.mk
include tests/ports/ports.mk $(sort $(wildcard ports/*.mk))
-include $(OBJECTS:.o=.d)
