#include "gen/depth/form.h"

#include "paint/oval.h"
#include "paint/shape.h"

typedef enum {
    FIGURE_BOX,
    FIGURE_COLUMN,
    FIGURE_OVAL,
    FIGURE_STROKE
} PartFigure;

typedef enum {
    FILL_TIMBER,
    FILL_BODY,
    FILL_LEAF,
    FILL_WALL,
    FILL_MARK,
    FILL_CUT
} PartFill;

struct FormPart {
    double from[2], to[2], thickness[2], slices[2], tile_sizes[2];
    PartFigure shape;
    PartFill fill;
    int shade, joined, open, earth;
    bool bevel, covered;
};

const char *const shape_names[] = {"block", "half",    "platform", "fence", "pillar",
                                   "slope", "gentle",  "arch",     "crate", "ladder",
                                   "vine",  "ceiling", "back",     NULL};
const char *const side_names[] = {"none", "n",  "e",   "ne", "s",   "ns",  "es",   "nes", "w",
                                  "nw",   "ew", "new", "sw", "nsw", "esw", "nesw", NULL};
static const char *const figure_names[] = {"box", "column", "oval", "stroke", NULL};
static const char *const fill_names[] = {"timber", "body", "leaf", "wall", "mark", "cut", NULL};

#define PARAM_PLACE(Struct, field) PARAM_VECTOR(Struct, field, -2 * USUAL_TILE, 3 * USUAL_TILE)
#define PARAM_SIDES(Struct, field) PARAM_CHOICE(Struct, field, side_names), .fallback = "none"

static const Param part_params[] = {
    {PARAM_CHOICE(FormPart, shape, figure_names), .fallback = "box",
     .help = "A column is a box that is lit as if it were round."},
    {PARAM_PLACE(FormPart, from), .help = "Its top left corner, or the start of a stroke."},
    {PARAM_PLACE(FormPart, to), .help = "Its other corner or end. It is at least a pixel wide."},
    {PARAM_VECTOR(FormPart, thickness, 0, USUAL_TILE), .fallback = "0,0", .when = "shape=stroke",
     .help = "Its width at each end."},
    {PARAM_CHOICE(FormPart, fill, fill_names), .fallback = "timber",
     .help = "The middle of the material's ramp, its own colour, leaf green, or its pattern. A "
             "mark shades what is there, and a cut removes it."},
    {PARAM_INT(FormPart, shade, -6, 6), .fallback = "0", .help = "Ramp steps to add."},
    {PARAM_VECTOR(FormPart, slices, 0, SLICE_COUNT - 1), .fallback = "0,6",
     .help = "Its first and last slice. A mark that starts after 0 darkens those by a step."},
    {PARAM_BOOL(FormPart, bevel), .fallback = "false", .help = "Lights and shades its edges."},
    {PARAM_BOOL(FormPart, covered), .fallback = "false", .help = "The `cover` lies on its top."},
    {PARAM_SIDES(FormPart, joined), .help = "It shows only on tiles that join at these sides."},
    {PARAM_SIDES(FormPart, open), .help = "It shows only on tiles that end at these sides."},
    {PARAM_SWITCH(FormPart, earth), .fallback = "auto",
     .help = "It shows only in materials with a `core`, or with false in those without."},
    {PARAM_VECTOR(FormPart, tile_sizes, 1, TILE_SIZE_MAX), .fallback = "1,128",
     .help = "The smallest and the largest tiles that have it."},
    {0},
};

static const Param form_part_item = {ITEM_OBJECT(FormPart, part_params)};
static const Param corner_item = {ITEM_VECTOR(2, 0, USUAL_TILE)};

static const Param form_params[] = {
    {PARAM_CHOICE(Form, shape, shape_names), .help = "Which of the `shapes` brings it."},
    {PARAM_SIDES(Form, ends), .help = "The sides that may join or end. Each mix is a tile."},
    {PARAM_SIDES(Form, joins), .help = "The sides that always run on into a neighbour."},
    {PARAM_SIDES(Form, full), .help = "The sides that it fills, so that others may join it."},
    {PARAM_PLACE(Form, top), .fallback = "32,32",
     .help = "The top of its wall, at the left and at the right. The default leaves no wall."},
    {PARAM_PLACE(Form, bottom), .fallback = "32,32", .help = "The same for the bottom."},
    {PARAM_LIST(Form, parts, &form_part_item, 0, 48), .fallback = "[]",
     .help = "What is laid over that wall, in this order."},
    {PARAM_LIST(Form, collision, &corner_item, 0, 16), .fallback = "[]",
     .help = "The corners of its collision polygon."},
    {PARAM_BOOL(Form, narrows), .fallback = "false",
     .help = "Its parts are squeezed as a block's front is, to keep an open side in the cell."},
    {PARAM_BOOL(Form, stands), .fallback = "false", .help = "It casts a shadow on the floor."},
    {0},
};

const Param form_item = {ITEM_OBJECT(Form, form_params)};

typedef struct {
    const KitLook *look;
    double unit; /* pixels for each one of the form's */
    Solid solid;
    Wall wall;
    Canvas cover; /* of no width, if the top is buried */
} Carving;

static Texel wall_texel(const Carving *carving, int x, int y)
{
    int size = carving->look->size;
    return *solid_at(&carving->wall.solid, wrap_int(x, size), wrap_int(y, size));
}

static Texel underside_of(Texel texel)
{
    return (Texel){texel.body, texel.body, TILT_DOWN, .slices = texel.slices | texel.slices >> 1};
}

static double line_at(const Carving *carving, const double *ends, int x)
{
    return ends[0] * carving->unit + (ends[1] - ends[0]) / USUAL_TILE * (x + 0.5);
}

/* A column of wall, with its open edges dressed. */
static void cut_wall(const Carving *carving, const Form *form, Rect room, int seam_rows, int x)
{
    const Solid *solid = &carving->solid;
    int top = carving->cover.width ? floor_int(line_at(carving, form->top, x)) : room.y;
    top = max_int(top, room.y);
    int bottom = min_int(ceil_int(line_at(carving, form->bottom, x)), room.y + room.height);
    int end = min_int(bottom, solid->box.y + solid->box.height);
    bool is_side = x == room.x || x == room.x + room.width - 1;
    for (int y = max_int(top, solid->box.y); y < end; y++) {
        Texel *texel = solid_at(solid, x, y);
        *texel = wall_texel(carving, x, y);
        if (y == bottom - 1) {
            *texel = underside_of(*texel);
        } else if (x == room.x && texel->slices & 1) {
            texel->tilt = TILT_UP_LEFT;
        }
        for (int row = y; is_side && y > top + 1 && row < y + seam_rows; row++) {
            bool is_seam = carving->wall.is_seam[wrap_int(row, carving->look->size)];
            texel->dimmed |= is_seam ? slices_between(1, SLICE_COUNT - 1) : 0;
        }
    }
    if (carving->cover.width) {
        cover_lay(carving->look, &carving->cover, solid, x, top, end, 1);
    }
    /* A falling top is turned from the light, and would be the same colour as its cover's face. */
    for (int y = max_int(top, solid->box.y); form->top[1] > form->top[0] && y < end; y++) {
        Texel *texel = solid_at(solid, x, y);
        texel->face =
            ink_shade((Ink)texel->face, -(texel->face == ink_shade(*carving->cover.pixels, -1)));
    }
}

/* The pixels between two places along one axis, as `x` and `width`, when the cell takes `length`
 * from `start`. They mirror about its middle, and thin ones have one width wherever they lie. */
static Rect span_of(double from, double to, int start, int length)
{
    const double THIN = 4, MIDDLE = USUAL_TILE / 2.0;
    double unit = (double)length / USUAL_TILE;
    int low = from < MIDDLE ? round_int(from * unit) : length - round_int(length - from * unit);
    int high = to < MIDDLE ? round_int(to * unit) : length - round_int(length - to * unit);
    int width = max_int(1, to - from > THIN ? high - low : round_int((to - from) * unit));
    return (Rect){start + (from + to <= USUAL_TILE ? low : high - width), .width = width};
}

/* Draws a part as a mask, which lies at `*box`. The cell's width is squeezed into `cell`. */
static Canvas draw_mask(const FormPart *part, Rect cell, Rect *box, Arena *arena)
{
    Point scale = {(double)cell.width / USUAL_TILE, (double)cell.height / USUAL_TILE};
    Point from = {part->from[0], part->from[1]};
    Point to = {part->to[0], part->to[1]};
    Rect across = span_of(point_min(from, to).x, point_max(from, to).x, cell.x, cell.width);
    Rect down = span_of(point_min(from, to).y, point_max(from, to).y, 0, cell.height);
    Rect figure = {across.x, down.x, across.width, down.width};
    double thick = part->thickness[0] * scale.y / 2, thin = part->thickness[1] * scale.y / 2;
    *box =
        rect_grown(figure, part->shape == FIGURE_STROKE ? 1 + ceil_int(max_real(thick, thin)) : 0);
    Canvas mask = canvas_new(arena, box->width, box->height, CANVAS_INDEXED, NULL);
    Brush brush = {&mask, .ink = 1, .x = -box->x, .y = -box->y};
    if (part->shape == FIGURE_STROKE) {
        brush.x += cell.x;
        Bezier line = {point_times(from, scale), point_times(point_lerp(from, to, 0.5), scale),
                       point_times(to, scale)};
        taper_draw(&brush, (Taper){line, thick, thin});
    } else {
        (part->shape == FIGURE_OVAL ? oval_draw : brush_box)(&brush, figure);
    }
    return mask;
}

/* An edge is shaded only where the part is thick enough to keep its own colour too. */
static Tilt part_tilt(const FormPart *part, const Canvas *mask, int x, int y)
{
    const double ROUNDNESS = 0.8;
    if (part->shape == FIGURE_COLUMN) {
        return tilt_of((Vec3){ROUNDNESS * ((2 * x + 1.0) / mask->width - 1), 0, 0});
    }
    return !part->bevel                                                      ? (Tilt){0}
           : !canvas_is_set(mask, x, y - 1)                                  ? TILT_UP
           : !canvas_is_set(mask, x, y + 1) && canvas_is_set(mask, x, y - 2) ? TILT_DOWN
           : !canvas_is_set(mask, x - 1, y) && canvas_is_set(mask, x + 1, y) ? TILT_UP_LEFT
                                                                             : (Tilt){0};
}

static void lay_texel(const Carving *carving, const FormPart *part, Tilt tilt, int x, int y)
{
    const int MIDDLE_STEP = 3;
    const KitLook *look = carving->look;
    Texel *texel = solid_at(&carving->solid, x, y);
    int first = (int)min_real(part->slices[0], part->slices[1]);
    int slices = slices_between(first, (int)part->slices[1]);
    Ink body = material_body(look->material);
    Ramp leaf = look->cover == COVER_SNOW && tilt.y == TILT_UP.y ? RAMP_SNOW
                : look->cover == COVER_AUTUMN                    ? RAMP_AUTUMN
                                                                 : RAMP_GRASS;
    if (part->fill < FILL_WALL) {
        Ink ink = ink_of(part->fill == FILL_LEAF ? leaf : ink_ramp(body), MIDDLE_STEP);
        *texel = texel_of(ink_shade(part->fill == FILL_BODY ? body : ink, part->shade), slices);
        texel->tilt = tilt;
    } else if (part->fill == FILL_CUT) {
        texel->slices &= (uint8_t)~slices;
    } else if (part->fill == FILL_MARK && first > 0) {
        texel->dimmed |= (uint8_t)slices;
    } else {
        if (part->fill == FILL_WALL) {
            *texel = wall_texel(carving, x, y);
            *texel = tilt.y < 0 ? underside_of(*texel) : *texel;
            texel->slices &= (uint8_t)slices;
        }
        texel->face = ink_shade((Ink)texel->face, part->shade);
    }
}

static void lay_part(const Carving *carving, const FormPart *part, Rect cell, Rect clip,
                     Arena *arena)
{
    const double THIN_COVER = 0.65; /* the share of its depth that it has on what is no wall */
    Rect box;
    Canvas mask = draw_mask(part, cell, &box, arena);
    clip = rect_overlap(clip, box);
    for (int x = clip.x; x < clip.x + clip.width; x++) {
        int top = box.y, bottom = box.y;
        for (int y = clip.y; y < clip.y + clip.height; y++) {
            if (*canvas_at(&mask, x - box.x, y - box.y)) {
                lay_texel(carving, part, part_tilt(part, &mask, x - box.x, y - box.y), x, y);
                top = bottom == box.y && part->fill != FILL_WALL ? y : top;
                bottom = y + 1;
            }
        }
        if (part->covered && carving->cover.width) {
            cover_lay(carving->look, &carving->cover, &carving->solid, x, top, bottom,
                      part->fill == FILL_WALL ? 1 : THIN_COVER);
        }
    }
}

Solid form_carve(const Form *form, const KitLook *look, int joins, Fit fit, Arena *arena)
{
    int size = look->size;
    Carving carving = {look, (double)size / USUAL_TILE, .solid = solid_new(fit.area, arena)};
    Rect cell = {0, 0, size, size};
    Rect room = sides_moved(fit.room, joins, rect_grown(cell, size));
    bool has_wall = form->top[0] < form->bottom[0] || form->top[1] < form->bottom[1];
    bool is_buried = joins & SIDE_N && form->top[0] == form->top[1];
    bool needs_wall = has_wall;
    for (int i = 0; i < form->parts.count; i++) {
        needs_wall |= form->parts.items[i].fill == FILL_WALL;
    }
    if (needs_wall) {
        carving.wall = wall_new(look, room, is_buried ? -2 * size : form->top[0] * carving.unit,
                                is_buried ? -2 * size : form->top[1] * carving.unit, arena);
    }
    carving.cover = is_buried ? (Canvas){0} : cover_paint(look, arena);
    Rect clip = rect_overlap(fit.area, has_wall ? room : sides_moved(cell, joins, room));
    for (int x = clip.x; has_wall && x < clip.x + clip.width; x++) {
        cut_wall(&carving, form, room, fit.seam_rows, x);
    }
    if (form->narrows) {
        cell = sides_moved(fit.room, joins | SIDE_N | SIDE_S, cell);
    }
    for (int i = 0; i < form->parts.count; i++) {
        const FormPart *part = &form->parts.items[i];
        bool is_earth = look->material->core != RAMP_NONE;
        if (!(part->joined & ~joins) && !(part->open & joins) &&
            OR_AUTO(part->earth, is_earth) == is_earth && size >= part->tile_sizes[0] &&
            size <= part->tile_sizes[1]) {
            lay_part(&carving, part, cell, clip, arena);
        }
    }
    return carving.solid;
}
