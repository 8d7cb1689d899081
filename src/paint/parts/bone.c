/* What a bone has of its own part, apart from its links. */
#include "paint/parts/rig.h"

#include "base/words.h"

enum {
    STAMP_SIDE_MAX = 32,
    CURVE_ROUNDS = 2
};

static const double ODD_FACETS_BULGE = 1.16; /* how far their corners reach past the size */
static const double LEAST_AREA = 1e-6, LEAST_THICKNESS = 0.1; /* of a polygon, in pixels */

static bool read_stamps(Bone *bone, Arena *arena, Error *error)
{
    MarkStamps *stamps = ARENA_ARRAY(arena, MarkStamps, bone->part->pictures.count);
    bone->stamps = stamps;
    Ramp ramp = ink_ramp(bone->ink);
    for (int i = 0; i < bone->part->pictures.count; i++) {
        MarkPicture picture = bone->part->pictures.items[i];
        if (!stamp_read(picture.front, ramp, STAMP_SIDE_MAX, &stamps[i].front, error) ||
            (!word_equal(picture.side, "none") &&
             !stamp_read(picture.side, ramp, STAMP_SIDE_MAX, &stamps[i].side, error))) {
            return FAIL_IN(error, "pictures.%d", i);
        }
    }
    return true;
}

/* Chaikin's corner cutting. */
static Point *cut_corners(const Point *corners, int count, Arena *arena)
{
    Point *cut = ARENA_ARRAY(arena, Point, 2 * count);
    for (int i = 0; i < 2 * count; i++) {
        cut[i] = point_lerp(corners[i / 2], corners[(i / 2 + 1) % count], i % 2 ? 0.75 : 0.25);
    }
    return cut;
}

static bool trace_polygon(Bone *bone, Arena *arena, Error *error)
{
    const Part *part = bone->part;
    int count = part->vertices.count;
    Point *corners = ARENA_ARRAY(arena, Point, 2 * count);
    memcpy(corners, part->vertices.items, (size_t)count * sizeof *corners);
    for (int i = count - 1; part->symmetric && i >= 0; i--) {
        corners[count] = (Point){-corners[i].x, corners[i].y};
        count += corners[i].x != 0;
    }
    for (int round = 0; part->curved && round < CURVE_ROUNDS; round++, count *= 2) {
        corners = cut_corners(corners, count, arena);
    }
    Point low = corners[0];
    Point high = low;
    double area = 0;
    for (int i = 0; i < count; i++) {
        Point next = corners[(i + 1) % count];
        low = point_min(low, next);
        high = point_max(high, next);
        area += corners[i].x * next.y - corners[i].y * next.x;
    }
    if (fabs(area) < LEAST_AREA) {
        return FAIL(error, "vertices: they enclose nothing; list them in order around the outline");
    }
    Point middle = point_lerp(low, high, 0.5);
    bone->center = (Vec3){middle.x, middle.y, 0};
    bone->size =
        (Vec3){high.x - low.x, high.y - low.y, max_real(part->thickness.items[0], LEAST_THICKNESS)};
    bone->outline = ARENA_ARRAY(arena, Point, bone->outline_count = count);
    for (int i = 0; i < count; i++) {
        bone->outline[area > 0 ? i : count - 1 - i] =
            point_times(point_sub(corners[i], middle), (Point){2 / bone->size.x, 2 / bone->size.y});
    }
    return part->thickness.count == 1 || FAIL(error, "thickness: a polygon has only one");
}

/* The first key that is set but means nothing on what only paints or cuts, or NULL. */
static const char *idle_key(const Part *part)
{
    bool cuts = part->action == PART_CUTS;
    return part->action == PART_ADDS                                ? NULL
           : part->tones != AUTO                                    ? "tones"
           : part->gloss > 0                                        ? "gloss"
           : part->joined                                           ? "joined"
           : !part->outline                                         ? "outline"
           : part->texture.spec                                     ? "texture"
           : part->bevel > 0                                        ? "bevel"
           : part->smooth                                           ? "smooth"
           : cuts && part->pattern                                  ? "pattern"
           : cuts && part->ramp == RAMP_NONE && part->shade != AUTO ? "shade"
                                                                    : NULL;
}

static bool check_part(const Bone *bone, const Rig *rig, Error *error)
{
    const Part *part = bone->part;
    Ramp ramp = ink_ramp(bone->ink);
    if (part->shade >= ramp_steps(ramp)) {
        return FAIL(error, "shade: the steps of %s run from 0 to %d", rig->scheme->names[ramp],
                    ramp_steps(ramp) - 1);
    }
    bool is_painted_on = part->shape >= PART_PATCH && part->shape <= PART_LINE;
    if ((part->joined || is_painted_on) && bone->parent == NO_PART && !bone->left_out) {
        return FAIL(error, "parent: %s %s needs a parent", part->shape == PART_EYE ? "an" : "a",
                    part->joined ? "joined part" : part_shape_names[part->shape]);
    }
    if (!part_shows_at(part, part->from_size)) {
        return FAIL(error, "below_size: it must be above from_size, which is %d", part->from_size);
    }
    if (part->length > 0 && part->bend[0] == 0 && part->bend[2] == 0) {
        return FAIL(error,
                    "length: give a `bend` too, such as [0, 0, 1] for a knee that points forward");
    }
    bool apart = vec3_length(vec3_of(part->repeat.spacing)) > 0 ||
                 vec3_length(vec3_of(part->repeat.turn)) > 0;
    if (part->repeat.count > 1 && !apart) {
        return FAIL(error, "repeat: the copies lie in one place; give a `spacing` or a `turn`");
    }
    return !idle_key(part) || FAIL(error, "%s: this means nothing when action is %s",
                                   idle_key(part), part_action_names[part->action]);
}

bool bone_prepare(Bone *bone, const Rig *rig, Arena *arena, Error *error)
{
    static const double rises[] = {[ANCHOR_BOTTOM] = 0.5, [ANCHOR_TOP] = -0.5};
    const Part *part = bone->part;
    bool inherits = rig->inherits_ramps && bone->parent != NO_PART;
    Ramp ramp =
        ramp_or(part->ramp, inherits ? ink_ramp(rig->bones[bone->parent].ink) : rig->usual_ramp);
    bone->ink = ink_of(ramp, OR_AUTO(part->shade, ramp_steps(ramp) / 2));
    bone->size = vec3_of(part->size);
    double layers = max_int(part->layers, 1); /* whose rims stand out of the smooth shape */
    bone->bulge = part->layers                  ? sqrt(1 + (2 * layers - 1) / (layers * layers))
                  : OR_AUTO(part->sides, 0) % 2 ? ODD_FACETS_BULGE
                                                : 1;
    bone->center = vec3_of(part->center);
    bone->center.y += rises[part->anchor] * bone->size.y;
    if (!check_part(bone, rig, error) ||
        (part->shape == PART_MARK && !read_stamps(bone, arena, error)) ||
        (part->shape == PART_POLYGON && !trace_polygon(bone, arena, error))) {
        return false;
    }
    bone->stream = stream_named(rig->seed, bone->name);
    if (part->pattern == PATTERN_SPOTS) {
        pattern_scatter_spots(bone, arena);
    }
    return true;
}
