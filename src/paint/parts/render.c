#include "paint/parts/render.h"

#include "paint/parts/raster.h"

/* The pixels across that a round part needs for a shadow of its own, and for a lit side too. */
static const double ROOM_FOR_SHADOW = 4.5, ROOM_FOR_LIGHT = 11;

/* In model pixels: the depth of a fold that earns a line within one skin; how far behind what is
 * under it a round part may be and still shade it; and how far before it a hard one must be. */
static const double FOLD_DEPTH = 5, CAST_BEHIND = 0.3, CAST_BEFORE = 1.25;

/* The sine of the least turn from the viewer at which one side is the far one, and at which it is
 * seen in profile. */
static const double FAR_SIDE_TURN = 0.5, PROFILE_TURN = 0.8;

static const double LONG_LINES_FROM = 1.5; /* the zoom; a blended rig has them from 1 */

enum {
    HARD_TONES = 3,
    PALE_STEP = 4, /* of a ramp; from here up, the far side of a profile is two steps darker */
    STEPS_TO_CAST_RAY = 8,
    STEPS_TO_MATCH_PARTS = 4,
    EDGES_PER_PIECE = 4, /* that cost as much as one */
    TOOLS_TO_DOUBLE = 32 /* the cost of a ray */
};

/* On a part that has been shrunk to a few pixels, a lit side would flicker as it moves. */
static int count_tones(const PosedPart *posed)
{
    const Part *part = posed->bone->part;
    if (part->shape != PART_SPHEROID && part->shape != PART_LIMB) {
        return OR_AUTO(part->tones, part_is_hard(part) ? HARD_TONES : 1);
    }
    double across =
        posed->zoom * (part->shape == PART_LIMB
                           ? part_thickest(part)
                           : min_real(part->size[0], min_real(part->size[1], part->size[2])));
    int tones = OR_AUTO(part->tones, 1 + (across >= ROOM_FOR_SHADOW) + (across >= ROOM_FOR_LIGHT));
    return posed->zoom < 1 && across < ROOM_FOR_SHADOW ? min_int(tones, 2) : tones;
}

static const Owner *list_owners(const Pose *pose, Arena *arena)
{
    const Rig *rig = pose->rig;
    Owner *owners = ARENA_ARRAY(arena, Owner, OWNERS_MAX);
    for (int i = 0; i < rig->count; i++) {
        const Bone *bone = &rig->bones[i];
        if (!pose->parts[i].hidden && part_is_solid(bone->part)) {
            owners[raster_owner(rig, i)] =
                (Owner){bone->ink,
                        raster_owner(rig, bone->skin),
                        (uint8_t)count_tones(&pose->parts[i]),
                        .gloss = bone->part->gloss,
                        .hard = part_is_hard(bone->part) && !bone->part->smooth,
                        .unlined = !bone->part->outline,
                        .unshaded = bone->part->tones == 1};
        }
    }
    return owners;
}

/* Each pixel of what is round takes the tone of most of its skin around it, so that slivers go. */
static void blend_tones(const Surface *surface, Arena *scratch)
{
    const Owner *owners = surface->owners;
    const Fragment *before = surface_copy(surface, scratch).pixels;
    for (int i = 0; i < surface->stride * surface->box.height; i++) {
        const Fragment *at = before + i;
        int lighter = 0, darker = 0, count = 0;
        for (int k = 0; owners[at->owner].tones > 1 && !owners[at->owner].hard && k < 3 * 3; k++) {
            const Fragment *other = at + (ptrdiff_t)(k / 3 - 1) * surface->stride + k % 3 - 1;
            if (other->ink == at->ink && owners[other->owner].group == owners[at->owner].group) {
                count++;
                lighter += other->shade > at->shade;
                darker += other->shade < at->shade;
            }
        }
        surface->pixels[i].shade =
            (int8_t)(at->shade + (2 * lighter > count) - (2 * darker > count));
    }
}

static void dim_far_side(const Raster *raster)
{
    double left_nearness = raster->pose->root.axes.x.z;
    if (fabs(left_nearness) < FAR_SIDE_TURN) {
        return;
    }
    bool in_profile = fabs(left_nearness) > PROFILE_TURN;
    BoneSide far = left_nearness < 0 ? SIDE_LEFT : SIDE_RIGHT;
    const Surface *surface = &raster->surface;
    for (int i = 0; i < surface->stride * surface->box.height; i++) {
        Fragment *at = &surface->pixels[i];
        if (at->owner && raster->pose->rig->bones[at->owner - 1].side == far) {
            at->shade = (int8_t)(-1 - (in_profile && ink_step((Ink)at->ink) >= PALE_STEP));
        }
    }
}

static void draw_texels(const Raster *raster, const PoseStyle *style, const Canvas *canvas)
{
    const Surface *surface = &raster->surface;
    Rect box = rect_overlap(surface->box,
                            rect_moved(canvas_rect(canvas), -style->pivot_x, -style->pivot_y));
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            const Fragment *at = surface_at(surface, x, y);
            if (at->ink >= INK_TEXTURED) {
                Color color = color_shade(raster->texels[at - surface->pixels], at->shade);
                color.a = UINT8_MAX;
                canvas_rgba_row(canvas, y + style->pivot_y)[x + style->pivot_x] = color;
            }
        }
    }
}

void pose_render(const Pose *pose, const PoseStyle *style, const Canvas *canvas, Arena *scratch)
{
    Raster raster = raster_pose(pose, list_owners(pose, scratch), (Rect){0}, scratch);
    const Surface *surface = &raster.surface;
    double zoom = pose->from.zoom;
    double unit = zoom * raster.per_pixel;
    surface_light(surface, pose->from.pitch);
    for (int i = 0; i < style->blend; i++) {
        blend_tones(surface, scratch);
    }
    if (style->rim_light) {
        surface_rim_light(surface);
    }
    if (style->shadow_reach) {
        ShadowStyle shadows = {style->shadow_reach, .gap = ceil_int(CAST_BEFORE * unit),
                               .round_gap = -round_int(CAST_BEHIND * unit)};
        surface_cast_shadows(surface, shadows, scratch);
    }
    surface_despeckle(surface);
    if (style->dim_far_side) {
        dim_far_side(&raster);
    }
    /* A rig drawn below its own size has no room for lines, and keeps only the deepest. */
    double line_unit = min_real(zoom < 1 ? raster.per_pixel / (zoom * zoom) : unit, DEPTH_FAR);
    LineStyle lines = {style->outline, ceil_int(style->line_depth * line_unit),
                       ceil_int(FOLD_DEPTH * line_unit),
                       zoom >= (style->blend ? 1 : LONG_LINES_FROM)};
    surface_outline(surface, lines, scratch);
    raster_add_decals(&raster);
    SurfaceOutput output = style->output;
    output.greys_per_depth /= raster.per_pixel;
    surface_draw(surface, &output, canvas, style->pivot_x, style->pivot_y);
    if (raster.texels && output.showing == SHOW_COLOR) {
        draw_texels(&raster, style, canvas);
    }
}

Rect pose_bounds(const Pose *pose, Rect known, Arena *scratch)
{
    Raster raster = raster_pose(pose, NULL, known, scratch);
    return rect_union(known, surface_bounds(&raster.surface));
}

double pose_radius(const Pose *pose, Arena *scratch)
{
    Surface surface = raster_pose(pose, NULL, (Rect){0}, scratch).surface;
    double radius = 0;
    for (int y = pose->box.y; y < pose->box.y + pose->box.height; y++) {
        for (int x = pose->box.x; x < pose->box.x + pose->box.width; x++) {
            if (surface_at(&surface, x, y)->ink) {
                radius = max_real(radius, length_of(max_int(-x, x + 1), max_int(-y, y + 1)));
            }
        }
    }
    return radius;
}

double pose_cost(const Pose *pose)
{
    double rays = (double)rect_area(pose->box);
    double solids = 0;
    double tools = 0;
    for (const PosedPart *posed = pose->parts; posed < pose->parts + pose->rig->count; posed++) {
        const Part *part = posed->bone->part;
        if (posed->hidden) {
            continue;
        }
        if (part->shape == PART_LINE) {
            /* A disc of its thickness is laid at each step along it. */
            double side = 1 + part_thickest(part) * posed->zoom;
            rays += part->count * posed_length(posed) * side * side;
            continue;
        }
        int pieces = 1 + part->layers + posed->bone->outline_count / EDGES_PER_PIECE +
                     (part->shape == PART_LIMB ? part->thickness.count : 0) +
                     (part->shape == PART_FIN ? part->corners.count : 0) +
                     (part->profile.count - 1) * (1 + OR_AUTO(part->sides, 0) / EDGES_PER_PIECE);
        rays += (double)rect_area(rect_overlap(posed->box, pose->box)) * pieces;
        *(part_is_solid(part) ? &solids : &tools) += part_has_body(part);
    }
    /* A tool is cast through again for each solid under it. */
    return rays * STEPS_TO_CAST_RAY * (1 + min_real(solids, tools) / TOOLS_TO_DOUBLE) +
           solids * tools * STEPS_TO_MATCH_PARTS;
}
