/* A material's surface: its pattern, and the stamps that are scattered over it. */
#include "paint/oval.h"
#include "paint/scatter.h"
#include "paint/shape.h"
#include "paint/stamp.h"
#include "paint/terrain.h"

enum {
    FULL_DENSITY = 8, /* stamps on a tile of 16 */
    TRIES = 3,        /* for each stamp */
    TAKEN_MAX = 128
};

static const double SMALLEST = 0.6; /* of a stamp's `size` */
static const double JITTER = 0.12;  /* of a tile */

static const double NOD = 0.7, NOD_BIAS = 0.4; /* pixels: a plant bends only with the wind */

static void draw_pattern(const TerrainTile *tile, const Canvas *canvas)
{
    enum {
        TONES = 2 * RAMP_STEPS_MAX + 1
    };
    const TerrainStyle *style = tile->style;
    const Material *material = &style->material;
    Tone joint = (style->is_upright ? material_wall(material) : &material->pattern)->joint;
    Tone faint = {joint.ramp, joint.steps - clamp_int(joint.steps, -1, 1)};
    Ink inks[FACET_FAINT_JOINT + 1][TONES];
    for (int i = 0; i < TONES; i++) {
        Ink flat = ink_shade(material_ink(material), i - RAMP_STEPS_MAX);
        inks[FACET_FLAT][i] = flat;
        inks[FACET_LIGHT][i] = ink_shade(flat, !style->is_unlit);
        inks[FACET_SHADE][i] = ink_shade(flat, -!style->is_unlit);
        inks[FACET_JOINT][i] = material_tone(material, joint);
        inks[FACET_FAINT_JOINT][i] = material_tone(material, faint);
    }
    for (int y = 0, at = 0; y < style->size; y++) {
        Ink *row = canvas_row(canvas, y);
        for (int x = 0; x < canvas->width; x++, at++) {
            row[x] = inks[tile->pattern.facets[at]][tile->pattern.tones[at] + RAMP_STEPS_MAX];
        }
    }
}

/* Blades that fan out from one root. */
static void draw_tuft(const Brush *brush, Rect box, Stream stream, double unit)
{
    const double ROOT_WIDTH = 0.5, DROOP = 0.45, UNEVEN = 0.25; /* of the box */
    int blades = max_int(2 + (box.width > 4), round_int(box.width / (2 * unit)));
    for (int i = 0; i < blades; i++) {
        double side = 2.0 * i / (blades - 1) - 1;
        double root = box.width / 2.0 * (1 + ROOT_WIDTH * side);
        Point tip = {(box.width - 1) / 2.0 * (1 + side) + 0.5,
                     box.height * (DROOP * side * side + random_real(stream, i, 9, 0, UNEVEN))};
        Point corners[] = {tip, {root + unit, box.height}, {root - unit, box.height}};
        polygon_draw(brush, corners, COUNT_OF(corners));
        line_draw(brush, tip, (Point){root, box.height - 1});
    }
}

/* An oval of whole pieces of the material's edge, so that a patch in grass ends in blades. */
static void draw_patch(const TerrainTile *tile, const Canvas *picture, Rect box, Ink ink)
{
    int size = tile->style->size;
    Rect oval = rect_grown(box, tile->fringe.anchors && box.height > 4 ? -1 : 0);
    for (int y = 0; y < box.height; y++) {
        for (int x = 0; x < box.width; x++) {
            int at = (box.y + y) * size + box.x + x;
            at = tile->fringe.anchors ? tile->fringe.anchors[at] : at;
            if (oval_holds(oval, at % size, at / size)) {
                *canvas_at(picture, x, y) = ink;
            }
        }
    }
}

static Stamp picture_of(const Decal *decal, Stream stream)
{
    return stamp_of(decal->pictures.items[random_int(stream, 0, 0, 0, decal->pictures.count - 1)]);
}

/* At (0, 0). */
static Rect decal_box(const TerrainTile *tile, const Decal *decal, Stream stream)
{
    if (decal->shape == DECAL_PICTURE) {
        Stamp stamp = picture_of(decal, stream);
        return (Rect){0, 0, stamp.width, stamp.height};
    }
    int most = tile->style->size - 2;
    double height = decal->size * tile->style->unit * random_real(stream, 0, 0, SMALLEST, 1);
    return (Rect){0, 0, clamp_int(round_int(height * decal->aspect), 2, most),
                  clamp_int(round_int(height), 1, most - 1)};
}

static Canvas draw_decal(const TerrainTile *tile, const Decal *decal, Rect box, Stream stream)
{
    const TerrainStyle *style = tile->style;
    Canvas picture = canvas_new(tile->scratch, box.width, box.height, CANVAS_INDEXED, NULL);
    const Brush *brush = BRUSH_OF(&picture, material_tone(&style->material, decal->tone));
    Rect whole = canvas_rect(&picture);
    if (decal->shape == DECAL_PICTURE) {
        Stamp stamp = picture_of(decal, stream);
        bool mirrors = decal->grows && random_chance(stream, 0, 1, 0.5);
        stamp_draw(brush, &stamp, mirrors ? STAMP_MIRROR_X : 0, 0, 0);
    } else if (decal->shape == DECAL_TUFT) {
        draw_tuft(brush, whole, stream, style->unit);
    } else if (decal->shape == DECAL_ROCK) {
        stone_draw(brush, whole, stream);
    } else if (decal->shape == DECAL_PATCH) {
        draw_patch(tile, &picture, box, brush->ink);
    } else {
        whole.height *= 2;
        int thickness = max_int(1, box.height / 2);
        oval_draw_crescent(brush, whole, rect_moved(rect_grown(whole, 1), 1, thickness + 1));
    }
    return picture;
}

/* A plant's upper half nods in the wind. A mark in a pattern's own ramp keeps to its flat faces. */
static void lay_decal(const TerrainTile *tile, const Decal *decal, Rect box, Stream stream,
                      const Canvas *canvas)
{
    const TerrainStyle *style = tile->style;
    Canvas picture = draw_decal(tile, decal, box, stream);
    Canvas window;
    Brush brush = seam_inner_brush(canvas, &window, INK_CLEAR);
    if (decal->shadow && style->seams != SEAMS_TURNED) {
        brush.mode = BRUSH_SHADE;
        brush.steps = -1;
        brush_silhouette(&brush, &picture, box.x, box.y + 1);
    }
    int nod = decal->grows ? round_int(NOD_BIAS + NOD * terrain_gust(tile, box.x)) : 0;
    bool is_inlaid = tile->pattern.facets && decal->tone.ramp == RAMP_NONE && !decal->grows &&
                     decal->where != PLACE_FRINGE;
    for (int y = 0; y < box.height; y++) {
        for (int x = 0, left = box.x + (2 * y + 1 < box.height ? nod : 0); x < box.width; x++) {
            Ink ink = *canvas_at(&picture, x, y);
            if (ink && canvas_contains(&window, left + x - 1, box.y + y - 1) &&
                !(is_inlaid && tile->pattern.facets[(box.y + y) * style->size + left + x])) {
                *canvas_at(canvas, left + x, box.y + y) = ink;
            }
        }
    }
}

/* How many of a kind the tile gets. */
static int decal_count(const TerrainTile *tile, const Decal *decal, Stream stream)
{
    const TerrainStyle *style = tile->style;
    const double MOST_SHARE = 0.6; /* of the first variant's, which has to be even */
    double busyness = variant_busyness(tile->variant);
    double share = decal->where == PLACE_ANY ? (tile->variant ? min_real(MOST_SHARE, busyness) : 1)
                   : decal->where == PLACE_BUSY  ? busyness > BUSY && busyness <= SHOWY
                   : decal->where == PLACE_SHOWY ? busyness > SHOWY
                                                 : 1;
    double side = style->size / (16 * style->unit);
    bool suits = style->size >= decal->tile_sizes[0] && style->size <= decal->tile_sizes[1];
    double area = decal->where == PLACE_MIDDLE ? 1 : side * side;
    return floor_int(suits * share * FULL_DENSITY * decal->density * area +
                     random_unit(stream, -1, 0));
}

/* The places that stamps have taken. */
typedef struct {
    Rect boxes[TAKEN_MAX];
    int count;
} Taken;

static bool take(Taken *taken, Rect box)
{
    for (const Rect *other = taken->boxes; other < taken->boxes + taken->count; other++) {
        if (rect_area(rect_overlap(box, *other)) > 0) {
            return false;
        }
    }
    return taken->count < TAKEN_MAX && (taken->boxes[taken->count++] = box, true);
}

/* A stamp of the fringe lies outside the edge and within the room there, and any other inside. */
static bool fits_depth(const TerrainTile *tile, Rect box, bool is_fringe)
{
    const double FRINGE_WIDTH = 4; /* units */
    int size = tile->style->size;
    if (!tile->depth) {
        return !is_fringe;
    }
    if (is_fringe) {
        double depth = (double)tile->depth[(box.y + box.height / 2) * size + box.x + box.width / 2];
        return depth < -1 &&
               depth > -min_real((double)tile->room, FRINGE_WIDTH * tile->style->unit);
    }
    for (int i = 0; i < 4; i++) {
        if (tile->depth[(box.y + i / 2 * (box.height - 1)) * size + box.x +
                        i % 2 * (box.width - 1)] <= 0) {
            return false;
        }
    }
    return true;
}

/* The first variant may have to fill a map alone, so its stamps lie evenly, right up to the
 * borders, and draw no grid. Patches lie under the rest, and keep nothing away. */
static void scatter(const TerrainTile *tile, bool is_fringe, const Canvas *canvas)
{
    const Material *material = &tile->style->material;
    int size = tile->style->size;
    Taken taken;
    taken.count = 0;
    for (int kind = 0; kind < material->stamps.count; kind++) {
        const Decal *decal = &material->stamps.items[kind];
        Stream stream = stream_named(tile->stream.key, material->stamps.keys[kind]);
        int count =
            (decal->where == PLACE_FRINGE) == is_fringe ? decal_count(tile, decal, stream) : 0;
        bool retries = !tile->depth || is_fringe;
        bool is_even = tile->variant == 0 && !tile->depth;
        for (int i = 0, total = count, tries = (retries ? TRIES : 1) * count;
             count > 0 && i < tries; i++) {
            Stream own = stream_branch(stream, i);
            Rect box = decal_box(tile, decal, own);
            Point at = is_even && i < total
                           ? (Point){(i + 0.5) / total, scatter_share(stream, 1, i)}
                           : point_toward(scatter_point(stream, i), random_unit(own, 1, 0), JITTER);
            at = decal->where == PLACE_MIDDLE ? (Point){0.5, 0.5} : at;
            box.x = clamp_int(round_int(at.x * size - box.width / 2.0), 1, size - 1 - box.width);
            box.y = clamp_int(round_int(at.y * size - box.height / 2.0), 1,
                              size - 1 - box.height - decal->shadow);
            if (box.x + box.width < size && box.y + box.height < size &&
                fits_depth(tile, box, is_fringe) &&
                (decal->shape == DECAL_PATCH || take(&taken, box))) {
                lay_decal(tile, decal, box, own, canvas);
                count--;
            }
        }
    }
}

void terrain_fill(const TerrainTile *tile, const Canvas *canvas)
{
    canvas_fill(canvas, canvas_rect(canvas), material_ink(&tile->style->material));
    if (tile->style->is_bare) {
        return;
    }
    if (tile->pattern.facets) {
        draw_pattern(tile, canvas);
    }
    scatter(tile, false, canvas);
}

void terrain_scatter_fringe(const TerrainTile *tile, const Canvas *canvas)
{
    scatter(tile, true, canvas);
}

void terrain_plant(const TerrainTile *tile, const int *tops, const Canvas *canvas)
{
    const Material *material = &tile->style->material;
    int size = tile->style->size;
    for (int kind = 0; kind < material->stamps.count; kind++) {
        Decal decal = material->stamps.items[kind];
        Stream stream = stream_named(tile->stream.key, material->stamps.keys[kind]);
        Rect box = decal_box(tile, &decal, stream);
        box.x = random_int(stream, 1, 0, 1, max_int(1, size - 1 - box.width));
        int end = box.x + box.width - 1;
        /* The cap has blades of the material's own. */
        if (decal.grows && decal.tone.ramp != RAMP_NONE && end < size - 1 && tops[box.x] > 0 &&
            tops[box.x] < size - 1 && tops[end] > 0 && decal_count(tile, &decal, stream) > 0) {
            box.y = max_int(1, tops[box.x] + 1 - box.height);
            lay_decal(tile, &decal, box, stream, canvas);
        }
    }
}
