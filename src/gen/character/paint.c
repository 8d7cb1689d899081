#include "gen/character/paint.h"

#include "gen/character/painter.h"

/* Model pixels by which a part must stand out from another to earn a line, so that an arm melts
 * into its shoulder; and the same for two parts that are joined. */
static const double EDGE_DEPTH = 0.9, FOLD_DEPTH = 5;

/* From here, lines are long enough to look dashed unless they go by carving_rim_depth(). */
static const double LARGE_ZOOM = 1.5;

enum {
    LINE_TONE = -2, /* the lightest */
    NO_PIXEL = -1
};

/* A creature drawn below its own size has no room for lines, and keeps only the deepest. */
static double line_depth(double zoom)
{
    return zoom < 1 ? 1 / (zoom * zoom) : zoom;
}

/* The neighbour that casts a line on this pixel: the nearest that lies in front of it. */
static int overlapping_side(const Painter *painter, int index, double depth_scale)
{
    const Carving *carving = &painter->carving;
    const Bone *own = bone_at(painter, index);
    bool large = painter->pose->zoom >= LARGE_ZOOM;
    int found = NO_PIXEL;
    for (int side = 0; side < SIDES; side++) {
        int beside = index + painter->sides[side];
        const Bone *bone = bone_at(painter, beside);
        if (!bone || bone == own || !bone->part->outline) {
            continue;
        }
        double z = large ? carving_rim_depth(carving, beside, painter->sides[side])
                         : carving->surfaces[beside].z;
        double gap = (own && own->skin == bone->skin ? FOLD_DEPTH : EDGE_DEPTH) * depth_scale;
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
    return ((at[-1] ^ *at) | (at[1] ^ *at) | (at[-width] ^ *at) | (at[width] ^ *at)) != 0;
}

static void draw_lines(const Painter *painter, const Style *style, Run run)
{
    double depth_scale = line_depth(painter->pose->zoom);
    for (int index = run.start; index < run.end; index++) {
        if (!is_border(painter, index)) {
            continue;
        }
        bool inner = painter->carving.owners[index];
        bool wanted = inner ? style->inner_lines : style->outline != OUTLINE_NONE;
        int caster = wanted ? overlapping_side(painter, index, depth_scale) : NO_PIXEL;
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
static void settle_tones(const Painter *painter, Run run)
{
    int width = painter->carving.box.width;
    for (Dab *dab = painter->dabs + run.start; dab < painter->dabs + run.end; dab++) {
        if (dab->lined && line_goes_on(dab, width)) {
            dab->tone = (int8_t)min_int(LINE_TONE, 1 - ink_step(dab->ink));
        } else if (dab->tone != 0 && !tone_goes_on(painter, dab)) {
            dab->tone = (int8_t)(dab->tone / 2);
        }
    }
}

static Color data_pixel(const Style *style, const Surface *surface)
{
    return style->output == OUTPUT_NORMAL
               ? normal_pixel(vec3_unit(surface->normal), style->green)
               : depth_pixel(DEPTH_OF_PIVOT - round_int(surface->z / style->pixels_per_grey));
}

static void copy_out(const Painter *painter, const Style *style, const Canvas *canvas)
{
    const Carving *carving = &painter->carving;
    for (int row = 0; row < carving->run_count; row++) {
        Run run = carving->runs[row];
        int y = run.y;
        for (int index = run.start, x = run.x; index < run.end; index++, x++) {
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
                              ? color_shade(coat_texel(painter, x, y), dab.tone)
                              : data_pixel(style, &painter->carving.surfaces[index]);
            color.a = 255;
            canvas_rgba_row(canvas, y + style->pivot_y)[x + style->pivot_x] = color;
        }
    }
}

void paint_pose(const Pose *pose, const Style *style, const Canvas *canvas, Arena *scratch)
{
    Carving carving = carve_pose(pose, scratch);
    int width = carving.box.width;
    Painter painter = {pose,
                       pose->rig->bones,
                       carving,
                       ARENA_ARRAY(scratch, Dab, width * carving.box.height),
                       {-width, -1, 1, width}};
    paint_coats(&painter);
    for (int row = 0; row < carving.run_count; row++) {
        draw_lines(&painter, style, carving.runs[row]);
    }
    for (int row = 0; row < carving.run_count; row++) {
        settle_tones(&painter, carving.runs[row]);
    }
    paint_features(&painter);
    copy_out(&painter, style, canvas);
}
