#include "paint/parts/rig.h"

#include "base/words.h"

static const char *const side_prefixes[] = {
    [SIDE_NONE] = "", [SIDE_LEFT] = "left_", [SIDE_RIGHT] = "right_"};

const char *rig_no_such_part(const Rig *rig, const char *name, Arena *arena)
{
    const char *left = string_printf(arena, "%s%s", side_prefixes[SIDE_LEFT], name);
    const char *nearest = word_find(rig->names, left) >= 0 ? left : word_nearest(rig->names, name);
    return string_printf(arena, "there is no part named \"%s\".%s", name,
                         word_suggestion(arena, nearest));
}

bool rig_lacks(const Rig *rig, const char *name)
{
    for (int side = 0; rig->parts.removed && side < COUNT_OF(side_prefixes); side++) {
        size_t length = strlen(side_prefixes[side]);
        if (strncmp(name, side_prefixes[side], length) == 0 &&
            word_find(rig->parts.removed, name + length) >= 0) {
            return true;
        }
    }
    return false;
}

static bool name_bones(Rig *rig, Arena *arena, Error *error)
{
    Parts parts = rig->parts;
    const char **names = ARENA_ARRAY(arena, const char *, 2 * parts.count + 1);
    rig->names = names;
    for (int i = 0; i < parts.count; i++) {
        const Part *part = &parts.items[i];
        for (int twin = 0; twin <= part->pair; twin++) {
            BoneSide side = !part->pair ? SIDE_NONE : twin ? SIDE_RIGHT : SIDE_LEFT;
            const char *name = string_printf(arena, "%s%s", side_prefixes[side], parts.keys[i]);
            if (word_find(names, name) >= 0) {
                return FAIL(error,
                            "parts.%s: \"%s\" names both a part and one of a pair; set `pair` to "
                            "false to give the sides apart",
                            parts.keys[i], name);
            }
            *ARENA_PUSH(arena, rig->bones, rig->count) =
                (Bone){part, parts.keys[i], name, side, .original = rig->named};
            names[rig->named++] = name;
        }
    }
    return true;
}

/* One of a pair looks on its own side first. */
static bool find_link(const Rig *rig, Bone *bone, const char *name, int *position, Arena *arena,
                      Error *error)
{
    *position = NO_PART;
    if (word_equal(name, "none")) {
        return true;
    }
    const char *sided = string_printf(arena, "%s%s", side_prefixes[bone->side], name);
    *position = word_find(rig->names, sided);
    *position = *position >= 0 ? *position : word_find(rig->names, name);
    if (*position >= 0) {
        rig->bones[*position].holds = true;
        return true;
    }
    bool lacking = rig_lacks(rig, sided) || rig_lacks(rig, name);
    bone->left_out |= lacking;
    return lacking || word_equal(name, "root") ||
           FAIL(error, "%s", rig_no_such_part(rig, name, arena));
}

/* `inside` must lie on the cycle, which is told from its earliest part. */
static bool refuse_cycle(const Rig *rig, int inside, Arena *arena, Error *error)
{
    for (int start = inside, at = rig->bones[start].parent; at != start;
         at = rig->bones[at].parent) {
        inside = min_int(inside, at);
    }
    Text cycle = text_new(arena);
    int at = inside;
    do {
        text_printf(&cycle, "%s -> ", rig->names[at]);
        at = rig->bones[at].parent;
    } while (at != inside);
    return FAIL(error, "parts.%s.parent: the parents form a cycle: %s%s", rig->bones[inside].key,
                cycle.chars, rig->names[inside]);
}

static bool order_bones(Rig *rig, Arena *arena, Error *error)
{
    int *depths = ARENA_ARRAY(arena, int, rig->count);
    for (int i = 0; i < rig->count; i++) {
        for (int at = rig->bones[i].parent; at != NO_PART; at = rig->bones[at].parent) {
            if (++depths[i] > rig->count) {
                return refuse_cycle(rig, at, arena, error);
            }
        }
    }
    rig->order = ARENA_ARRAY(arena, int, rig->count);
    for (int depth = 0, placed = 0; placed < rig->count; depth++) {
        for (int i = 0; i < rig->count; i++) {
            if (depths[i] == depth) {
                rig->order[placed++] = i;
            }
        }
    }
    return true;
}

static void leave_out_dependants(const Rig *rig)
{
    for (bool spreads = true; spreads;) {
        spreads = false;
        for (Bone *bone = rig->bones; bone < rig->bones + rig->count; bone++) {
            if (!bone->left_out &&
                (!bone->part->visible ||
                 (bone->parent != NO_PART && rig->bones[bone->parent].left_out) ||
                 (bone->to != NO_PART && rig->bones[bone->to].left_out))) {
                spreads = bone->left_out = true;
            }
        }
    }
}

static bool hangs_from(const Rig *rig, int bone, int top)
{
    while (bone != NO_PART && bone != top) {
        bone = rig->bones[bone].parent;
    }
    return bone == top;
}

/* Copies a bone and all that it carries. Links that stay within those go to their copies. */
static bool repeat_bone(Rig *rig, int top, Arena *arena, Error *error)
{
    int before = rig->count;
    int *ranks = ARENA_ARRAY(arena, int, before); /* among those that are copied, from 1 */
    int carried = 0;
    for (int i = 0; i < before; i++) {
        ranks[i] = hangs_from(rig, i, top) ? ++carried : 0;
    }
    int copies = rig->bones[top].part->repeat.count;
    if (before + carried * (copies - 1) > BONES_MAX) {
        return FAIL_AS(error, ERROR_LIMIT, "parts.%s.repeat: the copies pass the limit of %d parts",
                       rig->bones[top].key, BONES_MAX);
    }
    for (int copy = 1; copy < copies; copy++) {
        for (int i = 0, base = rig->count - 1; i < before; i++) {
            Bone bone = rig->bones[i];
            int *links[] = {&bone.parent, &bone.to, &bone.skin};
            for (int k = 0; k < COUNT_OF(links); k++) {
                *links[k] =
                    *links[k] != NO_PART && ranks[*links[k]] ? base + ranks[*links[k]] : *links[k];
            }
            bone.copy = i == top ? copy : bone.copy;
            if (ranks[i]) {
                *ARENA_PUSH(arena, rig->bones, rig->count) = bone;
            }
        }
    }
    return true;
}

bool rig_link(Rig *rig, Arena *arena, Error *error)
{
    if (!name_bones(rig, arena, error)) {
        return false;
    }
    for (Bone *bone = rig->bones; bone < rig->bones + rig->count; bone++) {
        if (!find_link(rig, bone, bone->part->parent, &bone->parent, arena, error)) {
            return FAIL_IN(error, "parts.%s.parent", bone->key);
        }
        if (!find_link(rig, bone, bone->part->to, &bone->to, arena, error)) {
            return FAIL_IN(error, "parts.%s.to", bone->key);
        }
    }
    if (!order_bones(rig, arena, error)) {
        return false;
    }
    leave_out_dependants(rig);
    for (int i = 0; i < rig->count; i++) {
        Bone *bone = &rig->bones[rig->order[i]];
        bool shares = bone->parent != NO_PART && (bone->part->joined || !part_is_solid(bone->part));
        bone->skin = shares ? rig->bones[bone->parent].skin : rig->order[i];
        Error cause = {0};
        if (!bone_prepare(bone, rig, arena, &cause)) {
            return FAIL(error, "parts.%s.%s", bone->key, cause.message);
        }
    }
    /* Children first, so that repeats within repeats multiply. */
    for (int i = rig->named - 1; i >= 0; i--) {
        const Bone *bone = &rig->bones[rig->order[i]];
        if (bone->part->repeat.count > 1 && !bone->left_out &&
            !repeat_bone(rig, rig->order[i], arena, error)) {
            return false;
        }
    }
    rig->written = ARENA_ARRAY(arena, int, rig->count);
    for (int original = 0, listed = 0; original < rig->named; original++) {
        for (int i = original; i < rig->count; i++) {
            if (rig->bones[i].original == original) {
                rig->written[listed++] = i;
            }
        }
    }
    return order_bones(rig, arena, error);
}
