#include "job/replace.h"

#include <string.h>

#include "base/mark.h"
#include "base/version.h"
#include "base/words.h"
#include "job/depfile.h"

static bool refuse(const char *path, const char *reason, Error *error)
{
    return FAIL_AS(error, ERROR_REFUSED, "%s: %s; move it, or replace it with --force", path,
                   reason);
}

/* `check` compares these by pixels and values, so other tools are free to rewrite them. */
static bool may_be_rewritten(const char *path, bool goldens)
{
    return goldens && (word_ends_with(path, ".png") || word_ends_with(path, ".json"));
}

bool replace_is_unedited(const char *path, bool goldens, Arena *scratch)
{
    Bytes bytes;
    Error ignored;
    return may_be_rewritten(path, goldens) ||
           (file_read(scratch, path, MARKED_FILE_MAX, &bytes, &ignored) &&
            mark_is_intact(scratch, bytes));
}

static bool is_same_output(Identity old, Identity new)
{
    return old.sheet == new.sheet && (new.sheet ? old.name == new.name : old.role == new.role);
}

static const char *describe_other(Identity old, Identity new)
{
    return old.role == mark_hash(ROLE_PREVIEW)  ? "this file is a preview"
           : old.role == mark_hash(ROLE_DIFF)   ? "this file is a picture of a difference"
           : old.role == mark_hash(ROLE_REPORT) ? "this file is part of a report"
           : new.sheet ? "this file is another sheet's, or a copy under a new name"
                       : "this file is part of a sheet";
}

/* Why a file whose content differs must stay, or NULL. */
static const char *objection(const Target *target, Bytes bytes, ReplacePolicy policy,
                             Arena *scratch)
{
    Mark old = mark_parse(bytes);
    Mark new = mark_parse(target->bytes);
    Bytes start = {bytes.data, bytes.size < OUTPUT_MARK_WINDOW ? bytes.size : OUTPUT_MARK_WINDOW};
    if (new.kind != MARK_SEALED) {
        return bytes_find(start, DEPFILE_MARK) < 0 ? "pixloom did not write this file as a depfile"
                                                   : NULL;
    }
    if (old.kind != MARK_SEALED && mark_parse(start).kind == MARK_NONE) {
        return "pixloom did not write this file, or it was edited and saved again";
    }
    if (old.kind == MARK_BARE) {
        return policy.goldens || new.identity.role == mark_hash(ROLE_REPORT)
                   ? NULL
                   : "pixloom 0.1.0 wrote this file with no checksum, so it may have been edited";
    }
    if (!is_same_output(old.identity, new.identity)) {
        return describe_other(old.identity, new.identity);
    }
    if (policy.other_owner) {
        return string_printf(scratch, "this file belongs to the sheet of the same name from %s",
                             policy.other_owner);
    }
    return mark_is_intact(scratch, bytes) ||
                   may_be_rewritten(target->path, policy.goldens && new.identity.sheet)
               ? NULL
               : "this file was edited after pixloom wrote it";
}

/* For a file whose content is the same. */
static bool needs_new_mark(Mark old, Mark new, ReplacePolicy policy)
{
    return old.kind != new.kind || old.checksum != new.checksum ||
           memcmp(&old.identity, &new.identity, sizeof old.identity) != 0 ||
           (new.owner.size &&policy.renews_owner);
}

bool replace_decide(Target *target, ReplacePolicy policy, Arena *scratch, Error *error)
{
    const char *path = target->path;
    target->seen = file_own_status(path);
    target->action = ACTION_WRITE;
    FileKind kind = target->seen.kind;
    if (kind == FILE_FOLDER || kind == FILE_SPECIAL) {
        return FAIL_AS(error, ERROR_REFUSED, "%s: a folder or a special file is in the way", path);
    }
    if (kind != FILE_PLAIN) {
        return kind == FILE_MISSING || policy.force ||
               refuse(path, "pixloom did not write this link", error);
    }
    Bytes bytes;
    if (!file_read(scratch, path, MARKED_FILE_MAX, &bytes, error)) {
        /* If another run has just removed it, the commit finds that out. */
        return policy.force || file_own_status(path).kind == FILE_MISSING;
    }
    if (bytes_equal(bytes, target->bytes)) {
        target->action = ACTION_KEEP;
        return true;
    }
    if (bytes_equal(mark_content(scratch, bytes), mark_content(scratch, target->bytes))) {
        bool renews = needs_new_mark(mark_parse(bytes), mark_parse(target->bytes), policy);
        target->action = renews ? ACTION_WRITE : ACTION_KEEP;
        return true;
    }
    const char *reason = policy.force ? NULL : objection(target, bytes, policy, scratch);
    return !reason || refuse(path, reason, error);
}
