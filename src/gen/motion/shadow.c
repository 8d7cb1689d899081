#include "base/words.h"
#include "gen/motion/light.h"
#include "raster/dither.h"
#include "sheet/clip.h"
#include "sheet/lineup.h"

typedef enum {
    SHADOW_LIGHT,
    SHADOW_FIXED,
    SHADOW_GROUND,
    SHADOW_OVAL
} ShadowKind;

typedef enum {
    FILL_TRANSLUCENT,
    FILL_DITHERED,
    FILL_HARD
} Fill;

typedef enum {
    OUTPUT_UNDER,
    OUTPUT_ALONE
} Output;

typedef struct {
    Source source;
    const char *animation;
    ShadowKind kind;
    double k;
    double destination[2], anchor[2];
    double screen[2], position[2];
    double offset[2];
    double stretch[2];
    int size;
    Fill fill;
    double opacity;
    Output output;
} Shadow;

static const char *const kinds[] = {"light", "fixed", "ground", "oval", NULL};
static const char *const fills[] = {"translucent", "dithered", "hard", NULL};
static const char *const outputs[] = {"under", "alone", NULL};

static const double OVAL_HEIGHT = 0.36; /* of its width */
static const double OVAL_MARGIN = 0.12; /* of the trunk's width, by which it shows on each side */
static const double TRUNK_FILL = 0.45;  /* of the fullest column, that one of the trunk holds */

static const Param params[] = {
    {PARAM_SOURCE(Shadow, source), .borrowed = true, .help = "What casts the shadow."},
    {PARAM_TEXT(Shadow, animation), .fallback = "all",
     .help = "One of the source's animations or stills, or all of them."},
    {PARAM_CHOICE(Shadow, kind, kinds), .fallback = "light",
     .help = "The sprite's silhouette, moved by its place on the screen (light) or by a fixed "
             "offset, or laid flat on the ground; or a plain oval under its feet."},
    {PARAM_REAL(Shadow, k, 0.1, 2), .when = "kind=light", .fallback = "0.95",
     .help = "The shadow's distance from `anchor`, as a share of the sprite's from `destination`."},
    {PARAM_VECTOR(Shadow, destination, -4, 4), .when = "kind=light", .fallback = "0.6,0.6",
     .help = "The point that the light heads for, as shares of the screen's [width, height]."},
    {PARAM_VECTOR(Shadow, anchor, -4, 4), .when = "kind=light", .fallback = "0.59,0.59",
     .help = "Where the shadow of a sprite at `destination` lies, likewise."},
    {PARAM_VECTOR(Shadow, screen, 1, FRAME_SIDE_MAX), .when = "kind=light", .fallback = "320,180",
     .help = "The screen's [width, height] in pixels. In a scene it is the scene's size."},
    {PARAM_VECTOR(Shadow, position, -FRAME_SIDE_MAX, FRAME_SIDE_MAX), .when = "kind=light",
     .fallback = "64,24",
     .help = "Where the sprite's pivot is on that screen. In a scene it follows the layer."},
    {PARAM_VECTOR(Shadow, offset, -1024, 1024), .when = "kind=fixed", .fallback = "2,2",
     .help = "Pixels from the sprite to its shadow, as [x, y]."},
    {PARAM_VECTOR(Shadow, stretch, -4, 4), .when = "kind=ground", .fallback = "0.6,0.35",
     .help = "How far the shadow runs for each pixel of height, as [x, y]. A negative y lays it "
             "behind the sprite."},
    {PARAM_INT(Shadow, size, 3, 1024), .when = "kind=oval", .fallback = "auto",
     .help = "The oval's width in pixels. Auto is that of the sprite's body, without a thin tail "
             "or a weapon."},
    {PARAM_CHOICE(Shadow, fill, fills), .fallback = "translucent",
     .help = "See-through, a pattern of solid pixels, or solid."},
    {PARAM_REAL(Shadow, opacity, 0.05, 1), .when = "fill=translucent|dithered", .fallback = "auto",
     .help = "How dark it is. Auto is 0.35, or an even chequer when dithered."},
    {PARAM_CHOICE(Shadow, output, outputs), .fallback = "under",
     .help = "The sprite on its shadow, or the shadow alone for the game to place."},
    {0},
};

/* One frame of the source, and its shadow before the light moves it. */
typedef struct {
    Canvas sprite;
    Canvas shadow; /* in slots, whatever the form of the plan */
    int x, y;      /* of the shadow, from the sprite's corner */
} Pair;

/* What a plan's frames show of the pairs. */
typedef struct {
    Caster caster;
    const Pair *pairs;
    bool shows_sprite, shows_shadow;
    int offset_x, offset_y; /* of the shadow */
    int left, top;          /* pixels added to the source's frames on these sides */
} View;

static Ink shadow_ink(void)
{
    return ink_of(RAMP_SHADOW, 1);
}

static double opacity_of(const Shadow *shadow)
{
    return shadow->fill == FILL_HARD       ? 1
           : shadow->opacity != AUTO       ? shadow->opacity
           : shadow->fill == FILL_DITHERED ? 0.5
                                           : 0.35;
}

/* Where the top of the sprite's row `y` lands when it is laid flat from the row `ground`. */
static Point flattened(const Shadow *shadow, int y, int ground)
{
    int height = ground - 1 - y;
    return (Point){round_int(height * shadow->stretch[0]),
                   ground - 1 + round_int(height * shadow->stretch[1])};
}

/* Both rectangles are in the sprite's pixels. `body` ends on the ground. */
static Rect shadow_bounds(const Shadow *shadow, Rect drawn, Rect body)
{
    int ground = body.y + body.height;
    if (shadow->kind == SHADOW_OVAL) {
        int width = shadow->size == AUTO ? max_int(3, body.width) : shadow->size;
        int height = max_int(2, round_int(width * OVAL_HEIGHT));
        return (Rect){body.x + (body.width - width) / 2, ground - height / 2 - height % 2, width,
                      height};
    }
    if (shadow->kind != SHADOW_GROUND || !drawn.width) {
        return drawn;
    }
    Point head = flattened(shadow, drawn.y - 1, ground);
    Point foot = flattened(shadow, drawn.y + drawn.height - 1, ground);
    return rect_union((Rect){drawn.x + (int)head.x, (int)head.y, drawn.width, 1},
                      (Rect){drawn.x + (int)foot.x, (int)foot.y, drawn.width, 1});
}

static void trace_row(const Pair *pair, int y, int to_x, int to_y)
{
    const Canvas *sprite = &pair->sprite;
    int first = max_int(0, pair->x - to_x);
    int end = min_int(sprite->width, pair->x + pair->shadow.width - to_x);
    uint8_t *out = canvas_row(&pair->shadow, to_y - pair->y);
    const uint8_t *alpha = canvas_row(sprite, y) + sprite->depth - 1;
    Ink ink = shadow_ink();
    for (int x = first, depth = sprite->depth, shift = to_x - pair->x; x < end; x++) {
        out[x + shift] |= alpha[x * depth] ? ink : INK_CLEAR;
    }
}

/* A row covers the ground up to where the row above it lands, so a long shadow has no gaps. */
static void lay_flat(const Shadow *shadow, const Pair *pair, int y, int ground)
{
    Point from = flattened(shadow, y, ground);
    Point to = flattened(shadow, y - 1, ground);
    int steps = max_int(1, (int)max_real(fabs(to.x - from.x), fabs(to.y - from.y)));
    for (int step = 0; step < steps; step++) {
        trace_row(pair, y, round_int(lerp(from.x, to.x, (double)step / steps)),
                  round_int(lerp(from.y, to.y, (double)step / steps)));
    }
}

static void fill_oval(const Canvas *canvas)
{
    for (int y = 0; y < canvas->height; y++) {
        double down = (2.0 * y + 1) / canvas->height - 1;
        int inset = floor_int(canvas->width * (1 - sqrt(1 - down * down)) / 2 + 0.6);
        canvas_fill(canvas, (Rect){inset, y, canvas->width - 2 * inset, 1}, shadow_ink());
    }
}

static void thin_out(const Pair *pair, double opacity)
{
    for (int y = 0; y < pair->shadow.height; y++) {
        uint8_t *row = canvas_row(&pair->shadow, y);
        for (int x = 0; x < pair->shadow.width; x++) {
            row[x] = dither_covers(x + pair->x, y + pair->y, opacity) ? row[x] : INK_CLEAR;
        }
    }
}

static bool cast_shadow(const Shadow *shadow, Pair *pair, Rect body, Plan *plan, Error *error)
{
    Rect drawn = canvas_bounds(&pair->sprite);
    Rect bounds = shadow_bounds(shadow, drawn, body);
    plan->pixels += (int64_t)bounds.width * bounds.height;
    if (!plan_check_pixels(plan->pixels, error)) {
        return FAIL_IN(error, "source");
    }
    pair->x = bounds.x;
    pair->y = bounds.y;
    pair->shadow =
        canvas_new(plan->arena, bounds.width, bounds.height, CANVAS_INDEXED, &plan->palette);
    for (int y = drawn.y; shadow->kind != SHADOW_OVAL && y < drawn.y + drawn.height; y++) {
        if (shadow->kind == SHADOW_GROUND) {
            lay_flat(shadow, pair, y, body.y + body.height);
        } else {
            trace_row(pair, y, 0, y);
        }
    }
    if (shadow->kind == SHADOW_OVAL) {
        fill_oval(&pair->shadow);
    }
    if (shadow->fill == FILL_DITHERED) {
        thin_out(pair, opacity_of(shadow));
    }
    return true;
}

/* Narrows `body` to the columns that are well filled, which leaves out a tail or a spear. */
static Rect trunk_of(Rect body, const Canvas *sprites, const Frame *frames, int count, Arena *arena)
{
    int64_t *filled = ARENA_ARRAY(arena, int64_t, body.width);
    int64_t most = 0;
    for (int i = 0; i < count; i++) {
        int left = body.x + round_int(frames[i].pivot.x);
        for (int y = 0; y < sprites[i].height; y++) {
            for (int x = 0; x < body.width; x++) {
                filled[x] += canvas_is_set(&sprites[i], left + x, y);
            }
        }
    }
    for (int x = 0; x < body.width; x++) {
        most = filled[x] > most ? filled[x] : most;
    }
    int first = 0;
    int end = body.width;
    while (first < end && (double)filled[first] < TRUNK_FILL * (double)most) {
        first++;
    }
    while (first < end && (double)filled[end - 1] < TRUNK_FILL * (double)most) {
        end--;
    }
    int margin = round_int((end - first) * OVAL_MARGIN);
    first = max_int(0, first - margin);
    end = min_int(body.width, end + margin);
    return (Rect){body.x + first, body.y, end - first, body.height};
}

/* The frames of one animation share a ground, so that a jump leaves its shadow behind. The ground
 * is at the pivot if that is near the feet, and else under the lowest pixel. */
static bool cast_run(const Shadow *shadow, Pair *pairs, const Canvas *sprites, const Frame *frames,
                     int count, Plan *plan, Error *error)
{
    Rect body = clip_bounds(sprites, frames, count);
    if (shadow->kind == SHADOW_OVAL) {
        body = trunk_of(body, sprites, frames, count, plan->arena);
    }
    if (body.y + body.height * 3 / 4 <= 0) {
        int reach = min_int(-body.x, body.x + body.width);
        body = reach > body.width / 4 ? (Rect){-reach, body.y, 2 * reach, body.height} : body;
        body.height = -body.y;
    }
    for (int i = 0; i < count; i++) {
        pairs[i].sprite = sprites[i];
        Rect own = {body.x + round_int(frames[i].pivot.x), body.y + round_int(frames[i].pivot.y),
                    body.width, body.height};
        if (!cast_shadow(shadow, &pairs[i], own, plan, error)) {
            return false;
        }
    }
    return true;
}

static bool cast_all(const Shadow *shadow, Pair *pairs, const Canvas *sprites, Plan *plan,
                     Error *error)
{
    Animations clips = lineup_clips(plan, plan->arena);
    for (int i = 0; i < clips.count; i++) {
        int first = clips.items[i].first;
        int count = clips.items[i].count;
        if (!cast_run(shadow, pairs + first, sprites + first, plan->frames + first, count, plan,
                      error)) {
            return false;
        }
    }
    return true;
}

/* Gives `plan` the source's frames, or those of the one animation that is asked for. */
static bool take_frames(const Shadow *shadow, Plan *plan, Animation *clip, Error *error)
{
    Plan part = *shadow->source.plan;
    *clip = (Animation){.count = part.frame_count};
    Animation only = {0};
    if (!word_equal(shadow->animation, "all")) {
        if (!clip_find(&part, shadow->animation, clip, error)) {
            return FAIL_IN(error, "animation");
        }
        only = *clip;
        only.first = 0;
        part.frames += clip->first;
        part.frame_count = clip->count;
        part.animations = &only;
        part.animation_count = strcmp(clip->name, part.frames[0].name) != 0;
    }
    part.tile_set_count = 0;
    if (!plan_add_plan(plan, &part, "", error)) {
        return false;
    }
    for (int i = 0; i < plan->frame_count; i++) {
        plan->frames[i].tiles = TILES_NONE;
        plan->frames[i].extras = (Extras){0};
    }
    return true;
}

/* A copy of `plain`, which has the source's frames, with all of them grown alike to hold a view. */
static Plan *plan_view(const Plan *plain, View view)
{
    Arena *arena = plain->arena;
    int right = 0;
    int bottom = 0;
    for (int i = 0; view.shows_shadow && i < plain->frame_count; i++) {
        const Pair *pair = &view.pairs[i];
        if (pair->shadow.width) {
            int x = pair->x + view.offset_x;
            int y = pair->y + view.offset_y;
            view.left = max_int(view.left, -x);
            view.top = max_int(view.top, -y);
            right = max_int(right, x + pair->shadow.width - pair->sprite.width);
            bottom = max_int(bottom, y + pair->shadow.height - pair->sprite.height);
        }
    }
    Plan *plan = arena_copy(arena, plain, 1, sizeof *plan);
    plan->model = arena_copy(arena, &view, 1, sizeof view);
    plan->frames = arena_copy(arena, plain->frames, (size_t)plain->frame_count, sizeof(Frame));
    for (Frame *frame = plan->frames; frame < plan->frames + plan->frame_count; frame++) {
        frame->width += view.left + right;
        frame->height += view.top + bottom;
        frame->pivot = (Point){frame->pivot.x + view.left, frame->pivot.y + view.top};
    }
    return plan;
}

static Light light_of(const Shadow *shadow)
{
    if (shadow->kind == SHADOW_LIGHT) {
        return (Light){.destination = {shadow->destination[0], shadow->destination[1]},
                       .anchor = {shadow->anchor[0], shadow->anchor[1]},
                       .k = shadow->k};
    }
    return (Light){.k = 1,
                   .offset = shadow->kind == SHADOW_FIXED
                                 ? (Point){shadow->offset[0], shadow->offset[1]}
                                 : (Point){0, 0}};
}

static void add_pair(Plan *plan, Extras *facts, const char *key, const double *pair, Unit unit)
{
    memcpy(extras_add_numbers(plan->arena, facts, key, 2, unit), pair, 2 * sizeof *pair);
}

static void describe(const Shadow *shadow, const View *view, Plan *plan)
{
    Extras *facts = extras_add_object(plan->arena, &plan->extras, "shadow");
    extras_add_text(plan->arena, facts, "kind", kinds[shadow->kind]);
    add_pair(plan, facts, "offset", (double[]){view->offset_x, view->offset_y}, UNIT_PIXELS);
    if (shadow->kind == SHADOW_LIGHT) {
        extras_add_number(plan->arena, facts, "k", shadow->k, UNIT_PLAIN);
        add_pair(plan, facts, "destination", shadow->destination, UNIT_PLAIN);
        add_pair(plan, facts, "anchor", shadow->anchor, UNIT_PLAIN);
    }
}

static bool check_seen(const Shadow *shadow, const Pair *pairs, int count, Error *error)
{
    bool cast = false;
    for (const Pair *pair = pairs; pair < pairs + count; pair++) {
        if (canvas_bounds(&pair->shadow).width ||
            (shadow->output == OUTPUT_UNDER && canvas_bounds(&pair->sprite).width)) {
            return true;
        }
        cast |= pair->shadow.width > 0;
    }
    return cast ? FAIL(error, "fill: the shadow is so small that the dither leaves none of it")
                : FAIL(error, "source: it is empty, so it casts no shadow");
}

static bool plan_shadow(const void *values, Plan *plan, Error *error)
{
    const Shadow *shadow = values;
    const Plan *source = shadow->source.plan;
    Animation clip;
    if (!import_check_colors(source, "source", error) || !take_frames(shadow, plan, &clip, error)) {
        return false;
    }
    plan->backdrop = BACKDROP_GROUND;
    plan->packs = source->packs;
    palette_fade(&plan->palette, shadow_ink(),
                 shadow->fill == FILL_TRANSLUCENT ? opacity_of(shadow) : 1);
    Pair *pairs = ARENA_ARRAY(plan->arena, Pair, clip.count);
    if (!cast_all(shadow, pairs, clip_render(import_source(plan, source), clip), plan, error) ||
        !check_seen(shadow, pairs, clip.count, error)) {
        return false;
    }

    View view = {.caster.light = light_of(shadow), .pairs = pairs, .shows_shadow = true};
    Point object = {shadow->position[0], shadow->position[1]};
    Point cast = light_cast(&view.caster.light, object, round_int(shadow->screen[0]),
                            round_int(shadow->screen[1]));
    View moved = view;
    moved.offset_x = round_int(cast.x - object.x);
    moved.offset_y = round_int(cast.y - object.y);
    describe(shadow, &moved, plan);
    const Plan *alone = plan_view(plan, view);
    if (shadow->output == OUTPUT_UNDER) {
        view = moved;
        view.shows_sprite = true;
        view.caster.sprite = plan_view(plan, (View){.pairs = pairs, .shows_sprite = true});
    }
    view.caster.shadow = alone;
    *plan = *plan_view(plan, view);
    return plan_finish(plan, error) ||
           FAIL_IN(error, "%s", shadow->kind == SHADOW_LIGHT ? "position" : "source");
}

static void draw(const void *model, int frame, const Canvas *canvas, const Workspace *work)
{
    (void)work;
    const View *view = model;
    const Pair *pair = &view->pairs[frame];
    if (view->shows_shadow) {
        canvas_copy(canvas, &pair->shadow, view->left + pair->x + view->offset_x,
                    view->top + pair->y + view->offset_y);
    }
    if (view->shows_sprite) {
        canvas_blit(canvas, &pair->sprite, view->left, view->top);
    }
}

const Generator shadow_generator = {
    .name = "shadow",
    .summary = "A drop shadow or a ground shadow for any sprite.",
    .details = "The light heads for a point on the screen, and a shadow lies further from its "
               "sprite the further the sprite is from that point: shadow = anchor + (sprite - "
               "destination) * k. As a layer of a scene, the shadow follows that formula from "
               "frame to frame.\n\n"
               "Frames keep their names and timing, and grow where the shadow needs room. A "
               "shadow written alone is not moved: draw it with its pivot on the sprite's, plus "
               "the `offset` in meta.pixloom.shadow or what the formula gives for the `k`, "
               "`destination` and `anchor` there. The ground is at the pivot if that is near the "
               "sprite's feet, and else under an animation's lowest pixel.",
    .example = "{\"generator\": \"shadow\", \"source\": \"character\", \"kind\": \"oval\"}",
    .params = params,
    .values_size = sizeof(Shadow),
    .ramps = RAMP_BIT(RAMP_SHADOW),
    .plan = plan_shadow,
    .draw = draw,
};
