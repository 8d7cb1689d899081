#include "gen/character/paint.h"

#include "gen/character/carving.h"

/* Where light_facing() changes the tone. A creature is mostly round, and a face must lie in one
 * tone, so the plain band is wider than that of light_steps(). */
static const double SHADOW_BELOW = 0.1, LIT_ABOVE = 0.8, GLEAM_ABOVE = 0.97;

/* Model pixels by which a part must stand out from another to earn a line, so that an arm melts
 * into its shoulder; and the same for two parts that are joined. */
static const double EDGE_DEPTH = 0.9, FOLD_DEPTH = 5;

enum {
    LINE_TONE = -2,     /* the lightest */
    TEXEL_OPAQUE = 128, /* the least alpha that shows */
    MARK_SLIDE_MAX = 2, /* pixels */
    SIDES = 4,
    NO_PIXEL = -1
};

/* What is painted at one pixel of the carving. */
typedef struct {
    Ink ink;       /* before lighting */
    int8_t tone;   /* ramp steps to add */
    bool lined;    /* an inner line runs here */
    bool textured; /* the part's texture shows in place of the ink */
} Dab;

typedef struct {
    const Pose *pose;
    const Bone *bones;
    const Style *style;
    Carving carving;
    Dab *dabs;
    double line_depth; /* multiplies EDGE_DEPTH and FOLD_DEPTH */
    int sides[SIDES];  /* from an index to those above, left, right and below */
} Painter;

static const Bone *bone_at(const Painter *painter, int index)
{
    uint8_t owner = painter->carving.owners[index];
    return owner ? &painter->bones[owner - 1] : NULL;
}

static Ink base_ink(const Part *part)
{
    return ink_of(part->ramp, part->shade == AUTO ? ramp_steps(part->ramp) / 2 : part->shade);
}

static int8_t tone_of(const Part *part, Vec3 normal)
{
    double facing = light_facing(normal);
    double length = vec3_length(normal);
    return (int8_t)((part->tones > 3 && facing > GLEAM_ABOVE * length) +
                    (part->tones > 2 && facing > LIT_ABOVE * length) -
                    (part->tones > 1 && facing < SHADOW_BELOW * length));
}

/* The surface at a pixel, in the space in which a spheroid or a patch is the unit ball. */
static inline Vec3 in_ball(const Painter *painter, const Bone *bone, int x, int y)
{
    const Placed *placed = &painter->pose->parts[bone - painter->bones];
    double z = painter->carving.surfaces[carving_index(&painter->carving, x, y)].z;
    return placed_to_ball(placed, vec3_sub(pixel_center(x, y, z), placed->center));
}

static Color texel_at(const Painter *painter, int x, int y)
{
    const Bone *bone = bone_at(painter, carving_index(&painter->carving, x, y));
    const Canvas *texture = &bone->texture;
    Vec3 own = in_ball(painter, bone, x, y);
    double across = 0.5 + angle_turns(own.z, own.x);
    double down = 2 * angle_turns(own.y, length_of(own.x, own.z));
    return canvas_color(texture,
                        clamp_int(floor_int(across * texture->width), 0, texture->width - 1),
                        clamp_int(floor_int(down * texture->height), 0, texture->height - 1));
}

static void lay_coats(const Painter *painter)
{
    Rect box = painter->pose->box;
    for (int y = box.y; y < box.y + box.height; y++) {
        int index = carving_index(&painter->carving, box.x, y);
        for (int x = box.x; x < box.x + box.width; x++, index++) {
            const Bone *bone = bone_at(painter, index);
            if (!bone) {
                continue;
            }
            const Surface *surface = &painter->carving.surfaces[index];
            Dab dab = {base_ink(bone->part), tone_of(bone->part, surface->normal),
                       .textured =
                           bone->texture.pixels && texel_at(painter, x, y).a >= TEXEL_OPAQUE};
            Vec3 middle;
            if (bone->part->pattern != PATTERN_PLAIN &&
                markings_cover(&bone->markings, in_ball(painter, bone, x, y), &middle)) {
                dab.ink = ink_shade(dab.ink, -1);
            }
            painter->dabs[index] = dab;
        }
    }
}

/* With a pattern it colours each marking whose middle is inside it, so that none is cut. */
static void lay_patch(const Painter *painter, const Bone *patch, const Placed *placed)
{
    bool patterned = patch->part->pattern != PATTERN_PLAIN;
    Rect box = patterned ? painter->pose->box : rect_overlap(placed->box, painter->pose->box);
    for (int y = box.y; y < box.y + box.height; y++) {
        int index = carving_index(&painter->carving, box.x, y);
        for (int x = box.x; x < box.x + box.width; x++, index++) {
            const Bone *bone = bone_at(painter, index);
            if (!bone || bone->skin != patch->skin) {
                continue;
            }
            Vec3 own = in_ball(painter, patch, x, y);
            if ((!patterned || markings_cover(&patch->markings, own, &own)) &&
                vec3_dot(own, own) < 1) {
                painter->dabs[index].ink = base_ink(patch->part);
                painter->dabs[index].textured = false;
            }
        }
    }
}

/* One pixel of a patch or a marking would flicker as the part moves. */
static void wipe_specks(const Painter *painter)
{
    int width = painter->carving.box.width;
    int area = width * painter->carving.box.height;
    for (int index = 0; index < area; index++) {
        Dab *dab = &painter->dabs[index];
        if (dab->ink && dab[-1].ink != dab->ink && dab[1].ink != dab->ink &&
            dab[-width].ink != dab->ink && dab[width].ink != dab->ink) {
            dab->ink = base_ink(bone_at(painter, index)->part);
        }
    }
}

/* The neighbour that casts a line on this pixel: the nearest that lies in front of it. */
static int overlapping_side(const Painter *painter, int index)
{
    const Carving *carving = &painter->carving;
    const Bone *own = bone_at(painter, index);
    int found = NO_PIXEL;
    for (int side = 0; side < SIDES; side++) {
        int beside = index + painter->sides[side];
        const Bone *bone = bone_at(painter, beside);
        if (!bone || bone == own || !bone->part->outline) {
            continue;
        }
        double z = carving->surfaces[beside].z;
        double gap =
            (own && own->skin == bone->skin ? FOLD_DEPTH : EDGE_DEPTH) * painter->line_depth;
        if ((!own || z > carving->surfaces[index].z + gap) &&
            (found == NO_PIXEL || z > carving->surfaces[found].z)) {
            found = beside;
        }
    }
    return found;
}

/* Whether any side of the pixel has another owner than its own. */
static bool is_border(const Painter *painter, int index)
{
    const uint8_t *at = painter->carving.owners + index;
    int width = painter->carving.box.width;
    return at[-1] != *at || at[1] != *at || at[-width] != *at || at[width] != *at;
}

static void draw_lines(const Painter *painter)
{
    const Style *style = painter->style;
    int width = painter->carving.box.width;
    int end = width * (painter->carving.box.height - 1) - 1;
    for (int index = width + 1; index < end; index++) {
        if (!is_border(painter, index)) {
            continue;
        }
        bool inner = painter->carving.owners[index];
        bool wanted = inner ? style->inner_lines : style->outline != OUTLINE_NONE;
        int caster = wanted ? overlapping_side(painter, index) : NO_PIXEL;
        if (caster != NO_PIXEL && inner) {
            painter->dabs[index].lined = true;
        } else if (caster != NO_PIXEL) {
            Ramp ramp =
                style->outline == OUTLINE_DARK ? RAMP_LINE : ink_ramp(painter->dabs[caster].ink);
            painter->dabs[index].ink = ink_of(ramp, 0);
            painter->carving.surfaces[index] = painter->carving.surfaces[caster];
        }
    }
}

static bool line_goes_on(const Dab *dab, int width)
{
    return dab[-width - 1].lined || dab[-width].lined || dab[-width + 1].lined || dab[-1].lined ||
           dab[1].lined || dab[width - 1].lined || dab[width].lined || dab[width + 1].lined;
}

static bool tone_goes_on(const Painter *painter, const Dab *dab)
{
    for (int side = 0; side < SIDES; side++) {
        const Dab *beside = dab + painter->sides[side];
        if (beside->ink == dab->ink && beside->tone == dab->tone) {
            return true;
        }
    }
    return false;
}

/* Lines and tones stay only as clusters. A line is the second step of the ramp that it lies on, or
 * the first where that is dark already. */
static void settle_tones(const Painter *painter)
{
    int width = painter->carving.box.width;
    const Dab *end = painter->dabs + (ptrdiff_t)width * painter->carving.box.height;
    for (Dab *dab = painter->dabs; dab < end; dab++) {
        if (dab->lined && line_goes_on(dab, width)) {
            dab->tone = (int8_t)min_int(LINE_TONE, 1 - ink_step(dab->ink));
        } else if (dab->tone != 0 && !tone_goes_on(painter, dab)) {
            dab->tone = (int8_t)(dab->tone / 2);
        }
    }
}

/* Whether the stamp, laid at `box`, would put ink past the edge of what it is stamped on. */
static bool overhangs(const Painter *painter, const Bone *mark, const Placed *placed, Rect box)
{
    Rect seen = rect_overlap(box, painter->carving.box);
    for (int y = seen.y; y < seen.y + seen.height; y++) {
        for (int x = seen.x; x < seen.x + seen.width; x++) {
            int index = carving_index(&painter->carving, x, y);
            const Bone *bone = bone_at(painter, index);
            if ((!bone || (bone->skin != mark->skin &&
                           painter->carving.surfaces[index].z < placed->joint.z)) &&
                stamp_ink(placed->stamp, box, placed->mirrored, x, y)) {
                return true;
            }
        }
    }
    return false;
}

/* A mark in profile, such as a nose, backs onto its part if that keeps it whole. */
static Rect mark_box(const Painter *painter, const Bone *mark, const Placed *placed)
{
    Rect box = placed->box;
    for (int i = 0; placed->turned && i <= MARK_SLIDE_MAX; i++) {
        if (!overhangs(painter, mark, placed, box)) {
            return box;
        }
        box.x += placed->mirrored ? 1 : -1;
    }
    return placed->box;
}

static void stamp_mark(const Painter *painter, const Bone *mark, const Placed *placed)
{
    Rect box = mark_box(painter, mark, placed);
    Rect seen = rect_overlap(box, painter->pose->box);
    for (int y = seen.y; y < seen.y + seen.height; y++) {
        for (int x = seen.x; x < seen.x + seen.width; x++) {
            Ink ink = stamp_ink(placed->stamp, box, placed->mirrored, x, y);
            int index = carving_index(&painter->carving, x, y);
            const Bone *bone = bone_at(painter, index);
            if (ink && bone && bone->skin == mark->skin) {
                painter->dabs[index] = (Dab){.ink = ink};
            }
        }
    }
}

static Color data_pixel(const Style *style, const Surface *surface)
{
    return style->output == OUTPUT_NORMAL
               ? normal_pixel(vec3_unit(surface->normal), style->green)
               : depth_pixel(DEPTH_OF_PIVOT - round_int(surface->z / style->pixels_per_grey));
}

static void copy_out(const Painter *painter, const Canvas *canvas)
{
    const Style *style = painter->style;
    Rect box = rect_overlap(painter->carving.box, (Rect){-style->pivot_x, -style->pivot_y,
                                                         canvas->width, canvas->height});
    for (int y = box.y; y < box.y + box.height; y++) {
        int index = carving_index(&painter->carving, box.x, y);
        for (int x = box.x; x < box.x + box.width; x++, index++) {
            Dab dab = painter->dabs[index];
            if (!dab.ink) {
                continue;
            }
            if (style->output == OUTPUT_BAKED && !dab.textured) {
                canvas_put(canvas, x + style->pivot_x, y + style->pivot_y,
                           ink_shade(dab.ink, dab.tone));
                continue;
            }
            Color color = style->output == OUTPUT_BAKED
                              ? color_shade(texel_at(painter, x, y), dab.tone)
                              : data_pixel(style, &painter->carving.surfaces[index]);
            color.a = 255;
            canvas_rgba_row(canvas, y + style->pivot_y)[x + style->pivot_x] = color;
        }
    }
}

/* A creature drawn below its own size has no room for lines, and keeps only the deepest. */
static double line_depth(double zoom)
{
    return zoom < 1 ? 1 / (zoom * zoom) : zoom;
}

void paint_pose(const Pose *pose, const Style *style, const Canvas *canvas, Arena *scratch)
{
    const Rig *rig = pose->rig;
    Carving carving = carve_pose(pose, scratch);
    int width = carving.box.width;
    Painter painter = {pose,
                       rig->bones,
                       style,
                       carving,
                       ARENA_ARRAY(scratch, Dab, width * carving.box.height),
                       line_depth(pose->zoom),
                       {-width, -1, 1, width}};
    lay_coats(&painter);
    for (int i = 0; i < rig->count; i++) {
        if (rig->bones[i].part->shape == SHAPE_PATCH) {
            lay_patch(&painter, &rig->bones[i], &pose->parts[i]);
        }
    }
    wipe_specks(&painter);
    draw_lines(&painter);
    settle_tones(&painter);
    for (int i = 0; i < rig->count; i++) {
        if (pose->parts[i].stamp) {
            stamp_mark(&painter, &rig->bones[i], &pose->parts[i]);
        }
    }
    copy_out(&painter, canvas);
}
