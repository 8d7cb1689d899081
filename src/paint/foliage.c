#include "paint/foliage.h"

#include "paint/light.h"
#include "paint/scatter.h"

enum {
    WAYS = 8, /* in which a leaf points. All slant: a small upright leaf is a square */
    TONE_LIGHTEST = 5,
    SPLIT_LENGTH = 6, /* of the least leaf with a light and a dark half */
};

/* In ramp steps. */
static const double MIDDLE_TONE = 2.65;
static const double CLUMP_LIGHT = 2.5, CROWN_LIGHT = 1.05, CROWN_SIDE_LIGHT = 0.75;
static const double LEAF_STRAY = 0.25;
static const double QUIET_SHARE = 0.6; /* of each tone, above which its leaves merge */
static const double STRAND_FADE = 1.6;

static const double INSIDE_SHARE = 0.56;  /* of the crown, that is dark */
static const double GROUNDED_HALF = 0.72; /* of a bush's height, above its widest row */
static const double CLUMP_SQUASH = 0.8;
static const double CLUMP_SIZES[] = {0.85, 1.22};

/* In radii of a clump. */
static const double CLUMP_GAP = 1.42;
static const double CLUMP_STRAY = 0.25;
static const double CLUMP_STAGGER = 0.16;    /* up and down in turn, along a row */
static const double BANDS[] = {1, 0.8, 0.5}; /* of the tones that show between its leaves */
static const double FRINGE[] = {0.85, 1.05}; /* where its outermost leaves lie */
static const Point SHADOW = {0.12, 0.3};     /* that it casts */
static const Point POCKET = {0, -0.28};      /* of shade behind it, which sets off its lit edge */
static const Point ROSETTE_HEART = {-0.05, 0.1};

static const double ROW_TOP = 0.8, ROW_BOTTOM = 0.45; /* where the end rows take their widths */
static const double ROW_ARCH = 0.3;     /* by which a row of clumps bends at its ends */
static const double ROW_GAP = 0.72;     /* between rows of leaves, in their lengths */
static const double LEAF_REACH = 0.42;  /* from where it is stamped, likewise */
static const double LEAF_GAP = 1.9;     /* pixels between those of a row */
static const double LEAF_JITTER = 0.22; /* as a share of their spacing */
static const double BELLY = 0.4;        /* at 0 a leaf is broadest in its middle */
static const double MIDRIB = 0.4;       /* half its width, in pixels */
static const double STRAND_SHARE = 0.4; /* of the leaves, where they hang */

typedef enum {
    LEAF_OUTSIDE,
    LEAF_LIT,
    LEAF_SHADED, /* the half of a large leaf that is turned from the light */
    LEAF_BORDER, /* under a small leaf and around a large one: it parts it from the others */
    LEAF_PARTS
} LeafPart;

typedef struct {
    int8_t x, y;
    uint8_t part;
} LeafPixel;

typedef struct {
    LeafPixel *pixels; /* the border comes last */
    int inside, count;
} Leaf;

typedef struct {
    const Canvas *canvas;
    const Foliage *foliage;
    Ellipse whole;
    Leaf leaves[WAYS]; /* clockwise from the right */
    Ink inks[TONE_LIGHTEST + 1];
    Ink pocket[INK_COUNT], shadow[INK_COUNT]; /* each ink, one and two steps darker */
} Crown;

/* Broadest near its stalk, and pointed. */
static LeafPart leaf_part(LeafStyle style, Point heading, Point at)
{
    Point side = {-heading.y, heading.x};
    double along = point_dot(at, heading) / style.length + 0.5;
    double across = point_dot(at, side);
    double half = style.length * style.width / 2 * ease_arch(lerp(along, ease_out(along), BELLY));
    if (along <= 0 || along > 1 || fabs(across) > max_real(half, MIDRIB)) {
        return LEAF_OUTSIDE;
    }
    bool turned = (point_dot(side, LIGHT_TOWARD) > 0 ? -across : across) > MIDRIB;
    return style.length >= SPLIT_LENGTH && turned ? LEAF_SHADED : LEAF_LIT;
}

static Leaf cut_leaf(LeafStyle style, Point heading, Arena *arena)
{
    int reach = floor_int(style.length / 2) + 1;
    int side = 2 * reach + 3;
    uint8_t *parts = ARENA_ARRAY(arena, uint8_t, side * side) + (side + 1) * (reach + 1);
    Leaf leaf = {.pixels = ARENA_ARRAY(arena, LeafPixel, side * side)};
    for (int y = 1 - reach; y < reach; y++) {
        for (int x = 1 - reach; x < reach; x++) {
            uint8_t part = parts[y * side + x] = (uint8_t)leaf_part(style, heading, (Point){x, y});
            leaf.pixels[leaf.count] = (LeafPixel){(int8_t)x, (int8_t)y, part};
            leaf.count += part != LEAF_OUTSIDE;
        }
    }
    leaf.inside = leaf.count;
    for (int y = -reach; y <= reach; y++) {
        for (int x = -reach; x <= reach; x++) {
            const uint8_t *at = &parts[y * side + x];
            bool beside = style.length >= SPLIT_LENGTH && (at[-1] || at[1] || at[side]);
            leaf.pixels[leaf.count] = (LeafPixel){(int8_t)x, (int8_t)y, LEAF_BORDER};
            leaf.count += !*at && (at[-side] || beside);
        }
    }
    return leaf;
}

static void draw_leaf(const Crown *crown, Point at, Point heading, double tone)
{
    int quarter = heading.y >= 0 ? heading.x < 0 : 2 + (heading.x >= 0);
    bool steep = fabs(heading.y) > fabs(heading.x);
    const Leaf *leaf = &crown->leaves[2 * quarter + (steep != (quarter & 1))];
    int step = clamp_int(floor_int(tone), 0, TONE_LIGHTEST);
    bool split = crown->foliage->leaf.length >= SPLIT_LENGTH;
    const Ink inks[LEAF_PARTS] = {
        [LEAF_LIT] = crown->inks[step],
        [LEAF_SHADED] = crown->inks[max_int(0, step - 1)],
        [LEAF_BORDER] = crown->inks[max_int(0, step - (split ? 3 : 1 + (step == 2)))]};
    const LeafPixel *end =
        leaf->pixels + (split || fraction(tone) < QUIET_SHARE ? leaf->count : leaf->inside);
    Canvas canvas = *crown->canvas;
    int x = floor_int(at.x);
    int y = floor_int(at.y);
    for (const LeafPixel *pixel = leaf->pixels; pixel < end; pixel++) {
        if (canvas_contains(&canvas, x + pixel->x, y + pixel->y)) {
            canvas_row(&canvas, y + pixel->y)[x + pixel->x] = inks[pixel->part];
        }
    }
}

/* `off` is from the middle of a ball of radius 1. The result is a little above 0 there. */
static double ball_light(Point off)
{
    Vec3 normal = {off.x, -off.y, sqrt(max_real(0, 1 - point_dot(off, off)))};
    return light_facing(normal) - LIGHT_DIRECTION.z / 2;
}

static double crown_tone(const Crown *crown, Point at)
{
    Point off = {(at.x - crown->whole.centre.x) / crown->whole.radius.x,
                 (at.y - crown->whole.centre.y) / crown->whole.radius.y};
    return MIDDLE_TONE + crown->foliage->shade + CROWN_LIGHT * point_dot(off, LIGHT_TOWARD) -
           CROWN_SIDE_LIGHT * off.x;
}

/* A thread two pixels wide, on which narrow leaves lie to each side in turn. */
static void draw_strand(const Crown *crown, Point from, int length, double tone)
{
    int run = ceil_int(crown->foliage->leaf.length);
    for (int i = 0; i < length; i++) {
        int step = clamp_int(floor_int(tone - STRAND_FADE * i / length), 2, TONE_LIGHTEST);
        int x = floor_int(from.x);
        int y = floor_int(from.y) + i;
        canvas_put(crown->canvas, x, y, crown->inks[step - (i % (2 * run) >= run + 1)]);
        if (i < length - 2) {
            canvas_put(crown->canvas, x + 1, y, crown->inks[step - 1 - (i % (2 * run) < run)]);
        }
    }
}

/* `off` is from the clump's middle, in its radii. */
static void grow_leaf(const Crown *crown, Ellipse clump, Point off, Point heading, Stream own)
{
    const Foliage *foliage = crown->foliage;
    Point at = point_add(clump.centre, point_times(off, clump.radius));
    double tone = crown_tone(crown, point_lerp(clump.centre, at, 0.5)) +
                  CLUMP_LIGHT * ball_light(off) + random_real(own, 0, 0, -LEAF_STRAY, LEAF_STRAY);
    if (foliage->leaf.hang > 0 && random_chance(own, 1, 0, STRAND_SHARE)) {
        draw_strand(crown, at, round_int(foliage->leaf.hang * random_real(own, 2, 0, 0.3, 1)),
                    tone + 1);
    }
    draw_leaf(crown, at, point_lerp(heading, (Point){0, 1}, ease_in(foliage->leaf.droop)), tone);
}

/* Leaves that point out of the clump, `out` of the way to its rim from `source`. */
static void draw_ring(const Crown *crown, Ellipse clump, Point source, double out, Stream stream)
{
    LeafStyle leaf = crown->foliage->leaf;
    double around = TAU * out * (clump.radius.x + clump.radius.y) / 2;
    int count = max_int(3, round_int(around / (leaf.length * leaf.width + LEAF_GAP)));
    Point spoke = heading_of(random_unit(stream, -1, 0));
    Point turn = heading_of(1.0 / count);
    for (int i = 0; i < count; i++) {
        spoke = point_turn(spoke, turn);
        Point off =
            point_lerp(source, spoke, out * random_real(stream, i, 1, FRINGE[0], FRINGE[1]));
        grow_leaf(crown, clump, off, spoke, stream_branch(stream, -1 - i));
    }
}

/* Staggered rows from the lowest up, like a roof's tiles. */
static void draw_rows(const Crown *crown, Ellipse clump, Stream stream)
{
    LeafStyle leaf = crown->foliage->leaf;
    Point gap = {leaf.length * leaf.width + LEAF_GAP, max_real(2, leaf.length * ROW_GAP)};
    int rows = floor_int(clump.radius.y / gap.y);
    int columns = ceil_int(clump.radius.x / gap.x);
    for (int row = rows, i = 0; row >= -rows; row--) {
        for (int column = -columns; column <= columns; column++) {
            Point at = scatter_grid_point(stream, column, row, LEAF_JITTER, 0, 0);
            Point off = {(at.x - (row & 1) * 0.5) * gap.x / clump.radius.x,
                         (at.y - 0.5) * gap.y / clump.radius.y};
            if (point_dot(off, off) < FRINGE[0] * FRINGE[0]) {
                Point heading = {off.x * 1.5 + random_real(stream, i, 2, -0.5, 0.5), 0.6};
                grow_leaf(crown, clump, off, heading, stream_branch(stream, i++));
            }
        }
    }
}

/* Small leaves lie on bands of light. Large ones are a rosette, with the dark between them. */
static void draw_clump(const Crown *crown, Ellipse clump, Stream stream)
{
    double length = crown->foliage->leaf.length;
    Ellipse shadow = {point_add(clump.centre, point_times(clump.radius, SHADOW)), clump.radius};
    ellipse_draw(&(Brush){crown->canvas, BRUSH_TABLE, .table = crown->shadow}, shadow);
    shadow.centre = point_add(clump.centre, point_times(clump.radius, POCKET));
    ellipse_draw(&(Brush){crown->canvas, BRUSH_TABLE, .table = crown->pocket}, shadow);
    Point inset = {length * LEAF_REACH, length * LEAF_REACH};
    clump.radius = point_max((Point){1, 1}, point_sub(clump.radius, inset));
    if (length >= SPLIT_LENGTH) {
        ellipse_draw(BRUSH_OF(crown->canvas, crown->inks[0]), clump);
        double gap = length * ROW_GAP / clump.radius.y;
        for (int ring = 0; !ring || 1 - ring * gap > gap / 3; ring++) {
            draw_ring(crown, clump, ROSETTE_HEART, 1 - ring * gap, stream_branch(stream, ring));
        }
        return;
    }
    int darkest = floor_int(crown_tone(crown, clump.centre)) - 2;
    for (int band = 0; band < COUNT_OF(BANDS); band++) {
        ellipse_draw(
            BRUSH_OF(crown->canvas, crown->inks[clamp_int(darkest + band, 0, TONE_LIGHTEST)]),
            ellipse_lit(clump, BANDS[band], 0.9));
    }
    draw_ring(crown, clump, (Point){0}, 1, stream);
    draw_rows(crown, clump, stream);
}

static Ellipse outline_of(const Foliage *foliage)
{
    Rect box = foliage->box;
    double half = foliage->grounded ? box.height * GROUNDED_HALF : box.height / 2.0;
    return (Ellipse){{box.x + box.width / 2.0, box.y + half}, {box.width / 2.0, half}};
}

void foliage_draw_inside(const Canvas *canvas, const Foliage *foliage)
{
    Ellipse inside = outline_of(foliage);
    inside.centre.y += inside.radius.y * (1 - INSIDE_SHARE) / 3;
    inside.radius = point_scale(inside.radius, INSIDE_SHARE);
    ellipse_draw(BRUSH_OF(canvas, ink_of(foliage->ramp, 0)), inside);
}

/* Fills `clumps`, from the highest. They stand in staggered rows across the crown. */
static int place_clumps(const Foliage *foliage, Ellipse whole, Ellipse **clumps, Arena *arena)
{
    double size = min_real(foliage->clump, min_real(whole.radius.x, whole.radius.y / CLUMP_SQUASH));
    Point room = {whole.radius.x - size * 0.85, whole.radius.y - size * CLUMP_SQUASH * 0.8};
    double gap = size * CLUMP_GAP;
    int rows = 1 + round_int(2 * room.y / (gap * CLUMP_SQUASH));
    int count = 0;
    for (int row = 0; row < rows; row++) {
        double down = rows > 1 ? 2.0 * row / (rows - 1) - 1 : 0;
        double half = room.x * half_chord(1, down * (down < 0 ? ROW_TOP : ROW_BOTTOM)) *
                      (1 - foliage->taper * max_real(0, -down));
        int columns = 1 + round_int(2 * half / gap + 0.25);
        for (int i = 0; i < columns; i++) {
            Stream own = stream_branch(foliage->stream, count);
            /* From the sides in, so that the middle of a row is in front. */
            int column = i & 1 ? i / 2 : columns - 1 - i / 2;
            double across = columns > 1 ? 2.0 * column / (columns - 1) - 1 : 0;
            double radius = size * random_real(own, 0, 0, CLUMP_SIZES[0], CLUMP_SIZES[1]);
            Point reach =
                point_min((Point){max_real(radius, (half + size) / columns), radius * CLUMP_SQUASH},
                          whole.radius);
            Point off = {
                across * half + size * random_real(own, 1, 0, -CLUMP_STRAY, CLUMP_STRAY),
                down * room.y * (1 - ROW_ARCH * across * across) +
                    size * (random_real(own, 2, 0, -CLUMP_STRAY, CLUMP_STRAY) +
                            (row > 0) * ((column + row) & 1 ? CLUMP_STAGGER : -CLUMP_STAGGER))};
            Point most = point_sub(whole.radius, reach);
            off.y = row || i + 1 < columns ? off.y : -most.y; /* one is the summit */
            off = point_max(point_min(off, most), point_scale(most, -1));
            *ARENA_PUSH(arena, *clumps, count) = (Ellipse){point_add(whole.centre, off), reach};
        }
    }
    return count;
}

void foliage_draw(const Canvas *canvas, const Foliage *foliage, Arena *scratch)
{
    Crown crown = {.canvas = canvas, .foliage = foliage, .whole = outline_of(foliage)};
    for (int way = 0; way < WAYS; way++) {
        crown.leaves[way] =
            cut_leaf(foliage->leaf, heading_of((way + (way & 1 ? 0.36 : 0.64)) / WAYS), scratch);
    }
    for (int step = 0; step <= TONE_LIGHTEST; step++) {
        crown.inks[step] = ink_of(foliage->ramp, step);
    }
    for (int ink = 1; ink < INK_END; ink++) {
        crown.pocket[ink] = (Ink)(ink - (ink_step((Ink)ink) > 0));
        crown.shadow[ink] = crown.pocket[crown.pocket[ink]];
    }
    Ellipse *clumps = NULL;
    int count = place_clumps(foliage, crown.whole, &clumps, scratch);
    for (int i = 0; i < count; i++) {
        draw_clump(&crown, clumps[i], stream_branch(foliage->stream, -1 - i));
    }
}
