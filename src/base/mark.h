/* The proof that each output carries within itself: what it is, and a checksum of what it held
 * when it was written. It holds no time and no place, so it survives a clone, a copy or a merge. */
#pragma once

#include "base/text.h"

/* The roles that are no export's name. */
#define ROLE_PAGE "page"
#define ROLE_MAP_TILES "map tiles"
#define ROLE_PREVIEW "preview"
#define ROLE_DIFF "diff"
#define ROLE_REPORT "report"

/* The most that is read of a file that may be output. */
#define MARKED_FILE_MAX ((size_t)3 << 30)

/* Each field is a mark_hash(). A file of no sheet has only a role. */
typedef struct {
    uint32_t role;   /* an export's name, or one of the above */
    uint32_t sheet;  /* the sheet's name */
    uint32_t name;   /* the file's, from the sheet's folder, which tells it from a copy */
    uint32_t search; /* the first folder or glob that the sheet was packed from, or 0 */
} Identity;

typedef enum {
    MARK_NONE,
    MARK_BARE, /* the words alone, as 0.1.0 wrote them */
    MARK_SEALED
} MarkKind;

typedef struct {
    MarkKind kind;
    Identity identity;
    uint32_t checksum;
    Bytes owner; /* the words that follow the digits, within the bytes that were read */
} Mark;

/* Never 0. Ignores ASCII letter case, as some file systems do. */
uint32_t mark_hash(const char *word);

/* A copy of `bytes` with the digits of its OUTPUT_MARK filled in. `owner`, unless NULL, follows
 * them; the mark must then end a JSON string, and `owner` need no escapes. */
Bytes mark_seal(Arena *arena, Bytes bytes, Identity identity, const char *owner);

Mark mark_parse(Bytes bytes);

/* From the start of a file alone. `owner` is left empty. */
Mark mark_peek(const char *path);

/* What a file says: a copy without its mark, and without the carriage returns that a checkout may
 * add to text. A NUL follows it. */
Bytes mark_content(Arena *arena, Bytes bytes);

/* Whether a sealed file says what it did when it was sealed. */
bool mark_is_intact(Arena *scratch, Bytes bytes);
