# The libraries, for a system that Debian has not built them for. A port's target depends on
# `library-sources`, and then runs make again with BUNDLED=1 and its own CC, AR and BUILD.
# BUNDLED_CFLAGS adds to the libraries' flags alone.

LIBRARY_SOURCES ?= build-libraries
LIBRARY_NOTICES := $(LIBRARY_SOURCES)/NOTICES.txt

.PHONY: library-sources
library-sources: $(LIBRARY_NOTICES)

$(LIBRARY_NOTICES): ports/libraries.sh
	sh $< $(@D)

ifdef BUNDLED
BUNDLED_FILES := \
	$(addprefix libpng/png,.c error.c get.c mem.c pread.c read.c rio.c rtran.c rutil.c set.c \
		trans.c wio.c write.c wtran.c wutil.c) \
	$(addprefix zlib/,adler32.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c zutil.c) \
	$(addprefix libdeflate/lib/,adler32.c crc32.c deflate_compress.c deflate_decompress.c \
		gzip_compress.c gzip_decompress.c utils.c arm/cpu_features.c x86/cpu_features.c \
		zlib_compress.c zlib_decompress.c) \
	cjson/cJSON.c \
	$(addprefix giflib/,dgif_lib.c egif_lib.c gif_err.c gif_hash.c gifalloc.c \
		openbsd-reallocarray.c) \
	$(addprefix expat/expat/lib/,xmlparse.c xmlrole.c xmltok.c)

LIBRARY_CFLAGS := -DCJSON_HIDE_SYMBOLS -DXML_STATIC \
	$(addprefix -I$(LIBRARY_SOURCES)/,libpng zlib libdeflate cjson giflib expat/expat/lib)
LIBRARY_LIBS := $(BUILD)/libraries.a

$(BUILD)/libraries/%.o: $(LIBRARY_SOURCES)/%.c $(LIBRARY_NOTICES) $(BUILD)/flags
	@mkdir -p $(@D)
	$(CC) $(CPPFLAGS) $(CFLAGS) -ffp-contract=off -w $(LIBRARY_CFLAGS) $(BUNDLED_CFLAGS) -c $< -o $@

$(BUILD)/libraries.a: $(BUNDLED_FILES:%.c=$(BUILD)/libraries/%.o)
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/libpixloom.a: $(BUILD)/libraries.a
endif
