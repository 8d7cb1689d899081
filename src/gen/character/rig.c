#include "gen/character/rig.h"

#include "base/words.h"
#include "sheet/import.h"

static const char *const side_prefixes[] = {
    [SIDE_NONE] = "", [SIDE_LEFT] = "left_", [SIDE_RIGHT] = "right_"};

const char *rig_no_such_part(const Rig *rig, const char *name, Arena *arena)
{
    const char *left = string_printf(arena, "%s%s", side_prefixes[SIDE_LEFT], name);
    const char *nearest = word_find(rig->names, left) >= 0 ? left : word_nearest(rig->names, name);
    return string_printf(arena, "there is no part named \"%s\".%s", name,
                         word_suggestion(arena, nearest));
}

/* One of a pair looks on its own side first. */
static bool find_link(const Rig *rig, const Bone *bone, const char *name, Arena *arena,
                      int *position, Error *error)
{
    *position = NO_PART;
    if (word_equal(name, "none")) {
        return true;
    }
    *position =
        word_find(rig->names, string_printf(arena, "%s%s", side_prefixes[bone->side], name));
    if (*position < 0) {
        *position = word_find(rig->names, name);
    }
    return *position >= 0 || FAIL(error, "%s", rig_no_such_part(rig, name, arena));
}

static bool read_stamps(Bone *bone, Arena *arena, Error *error)
{
    const Part *part = bone->part;
    Stamps *stamps = ARENA_ARRAY(arena, Stamps, part->pictures.count);
    bone->stamps = stamps;
    for (int i = 0; i < part->pictures.count; i++) {
        Picture picture = part->pictures.items[i];
        if (!mark_read(&stamps[i].front, picture.front, part->ramp, arena, error) ||
            (!word_equal(picture.side, "none") &&
             !mark_read(&stamps[i].side, picture.side, part->ramp, arena, error))) {
            return FAIL_IN(error, "parts.%s.pictures.%d", bone->key, i);
        }
    }
    return true;
}

static bool read_texture(Bone *bone, const Plan *plan, Error *error)
{
    const Plan *texture = bone->part->texture.plan;
    if (!import_check_colors(texture, string_printf(plan->arena, "parts.%s.texture", bone->key),
                             error)) {
        return false;
    }
    bone->texture = plan_render(texture, 0, &(Workspace){plan->arena, plan->pool});
    return true;
}

static bool link_bone(const Rig *rig, Bone *bone, const Plan *plan, Error *error)
{
    const Part *part = bone->part;
    if (!find_link(rig, bone, part->parent, plan->arena, &bone->parent, error)) {
        return FAIL_IN(error, "parts.%s.parent", bone->key);
    }
    if (!find_link(rig, bone, part->to, plan->arena, &bone->to, error)) {
        return FAIL_IN(error, "parts.%s.to", bone->key);
    }
    if (bone->parent != NO_PART) {
        rig->bones[bone->parent].holds = true;
    }
    if (bone->to != NO_PART) {
        rig->bones[bone->to].holds = true;
    }
    if (part->shade != AUTO && part->shade >= ramp_steps(part->ramp)) {
        return FAIL(error, "parts.%s.shade: the steps of %s run from 0 to %d", bone->key,
                    plan->scheme->names[part->ramp], ramp_steps(part->ramp) - 1);
    }
    bool needs_parent = part->joined || shape_is_painted(part->shape);
    if (needs_parent && bone->parent == NO_PART) {
        return FAIL(error, "parts.%s.parent: %s %s needs a parent", bone->key,
                    part->shape == SHAPE_EYE ? "an" : "a",
                    part->joined ? "joined part" : part_shape_names[part->shape]);
    }
    if (!part_shows_at(part, part->from_size)) {
        return FAIL(error, "parts.%s.below_size: it must be above from_size, which is %d",
                    bone->key, part->from_size);
    }
    bone->markings =
        markings_new(part->pattern, vec3_scale(vec3_of(part->size), 0.5), part->pattern_size,
                     stream_named(plan->seed, bone->name), plan->arena);
    return (part->shape != SHAPE_MARK || read_stamps(bone, plan->arena, error)) &&
           (!part->texture.plan || read_texture(bone, plan, error));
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
    for (int depth = 0, placed = 0; placed < rig->count; depth++) {
        for (int i = 0; i < rig->count; i++) {
            if (depths[i] == depth) {
                rig->order[placed++] = i;
            }
        }
    }
    return true;
}

static void join_skins(Rig *rig)
{
    for (int i = 0; i < rig->count; i++) {
        Bone *bone = &rig->bones[rig->order[i]];
        bool shares = bone->part->joined || !shape_is_solid(bone->part->shape);
        bone->skin =
            shares && bone->parent != NO_PART ? rig->bones[bone->parent].skin : rig->order[i];
    }
}

static bool name_bones(Rig *rig, Parts parts, Arena *arena, Error *error)
{
    const char **names = ARENA_ARRAY(arena, const char *, 2 * parts.count + 1);
    *rig = (Rig){.bones = ARENA_ARRAY(arena, Bone, 2 * parts.count), .names = names};
    for (int i = 0; i < parts.count; i++) {
        const Part *part = &parts.items[i];
        for (int twin = 0; twin <= part->pair; twin++) {
            Side side = !part->pair ? SIDE_NONE : twin ? SIDE_RIGHT : SIDE_LEFT;
            const char *name = string_printf(arena, "%s%s", side_prefixes[side], parts.keys[i]);
            if (word_find(names, name) >= 0) {
                return FAIL(error,
                            "parts.%s: \"%s\" names both a part and one of a pair; set `pair` to "
                            "false to give the sides apart",
                            parts.keys[i], name);
            }
            names[rig->count] = name;
            rig->bones[rig->count++] =
                (Bone){.part = part, .key = parts.keys[i], .name = name, .side = side};
        }
    }
    return rig->count <= PARTS_MAX ||
           FAIL_AS(error, ERROR_LIMIT,
                   "parts: with both of each pair there are %d, past the limit of %d", rig->count,
                   PARTS_MAX);
}

bool rig_link(Rig *rig, Parts parts, const Plan *plan, Error *error)
{
    if (!name_bones(rig, parts, plan->arena, error)) {
        return false;
    }
    bool any_solid = false;
    for (int i = 0; i < rig->count; i++) {
        const Part *part = rig->bones[i].part;
        if (!link_bone(rig, &rig->bones[i], plan, error)) {
            return false;
        }
        any_solid |= shape_is_solid(part->shape) && part_shows_at(part, AUTO);
    }
    rig->order = ARENA_ARRAY(plan->arena, int, rig->count);
    if (!order_bones(rig, plan->arena, error)) {
        return false;
    }
    join_skins(rig);
    return any_solid || FAIL(error, "parts: there is nothing to draw; add a spheroid, limb or fin "
                                    "that shows at every size");
}
