#include "base/words.h"
#include "gen/motion/cast.h"
#include "gen/motion/light.h"
#include "sheet/clip.h"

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

static const double FEET_HEIGHT = 0.25; /* of a sprite, from which a flat shadow takes its start */
static const double USUAL_OPACITY = 0.35;
static const double USUAL_COVER = 0.5; /* an even chequer */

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
    {PARAM_VECTOR(Shadow, stretch, -4, 4), .when = "kind=ground", .fallback = "0.6,0.42",
     .help = "How far the shadow runs for each pixel of height, as [x, y]. A negative y lays it "
             "behind the sprite."},
    {PARAM_INT(Shadow, size, 3, 1024), .when = "kind=oval", .fallback = "auto",
     .help = "The oval's width in pixels; it shrinks under a jump. Auto is a little more than the "
             "sprite's body, without a thin tail or a weapon."},
    {PARAM_CHOICE(Shadow, fill, fills), .fallback = "translucent",
     .help = "See-through, a pattern of solid pixels, or solid."},
    {PARAM_REAL(Shadow, opacity, 0.05, 1), .when = "fill=translucent|dithered", .fallback = "auto",
     .help = "How dark it is. Auto is 0.35, or an even chequer when dithered."},
    {PARAM_CHOICE(Shadow, output, outputs), .fallback = "under",
     .help = "The sprite on its shadow, or the shadow alone for the game to place."},
    {0},
};

/* What a plan's frames show of the figures and their shadows. */
typedef struct {
    Caster caster;
    const Figure *figures;
    Cast cast;
    bool shows_sprite, shows_shadow;
    int offset_x, offset_y; /* of the shadow */
    int left, top;          /* pixels added to the source's frames on these sides */
} View;

static Cast cast_of(const Shadow *shadow)
{
    return (Cast){
        .kind = shadow->kind == SHADOW_OVAL     ? CAST_OVAL
                : shadow->kind == SHADOW_GROUND ? CAST_FLAT
                                                : CAST_UPRIGHT,
        .stretch = {shadow->stretch[0], shadow->stretch[1]},
        .oval_width = OR_AUTO(shadow->size, 0),
        .cover = shadow->fill == FILL_DITHERED ? OR_AUTO(shadow->opacity, USUAL_COVER) : 1,
        .ink = ink_of(RAMP_SHADOW, 1),
    };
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
        Rect cast =
            rect_moved(cast_bounds(&view.cast, &view.figures[i]), view.offset_x, view.offset_y);
        if (cast.width) {
            view.left = max_int(view.left, -cast.x);
            view.top = max_int(view.top, -cast.y);
            right = max_int(right, cast.x + cast.width - plain->frames[i].width);
            bottom = max_int(bottom, cast.y + cast.height - plain->frames[i].height);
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

static bool check_seen(const View *view, const Plan *plan, Error *error)
{
    bool cast = false;
    for (const Figure *figure = view->figures; figure < view->figures + plan->frame_count;
         figure++) {
        if (view->shows_sprite && figure->drawn.width) {
            return true;
        }
        Canvas shadow = cast_render(&view->cast, figure, &plan->palette, plan->arena);
        if (canvas_bounds(&shadow).width) {
            return true;
        }
        cast |= shadow.width > 0;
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
    View view = {.caster.light = light_of(shadow), .cast = cast_of(shadow), .shows_shadow = true};
    if (shadow->fill == FILL_TRANSLUCENT) {
        palette_fade(&plan->palette, view.cast.ink, OR_AUTO(shadow->opacity, USUAL_OPACITY));
    }
    Figure *figures = figures_cut(import_source(plan, source), clip.first);
    if (view.cast.kind != CAST_UPRIGHT) {
        figures_stand(figures, plan, view.cast.kind == CAST_FLAT ? FEET_HEIGHT : 1);
    }
    view.figures = figures;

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
        view.caster.sprite = plan_view(plan, (View){.figures = figures, .shows_sprite = true});
    }
    view.caster.shadow = alone;
    *plan = *plan_view(plan, view);
    if (!plan_finish(plan, error)) {
        return FAIL_IN(error, "%s", shadow->kind == SHADOW_LIGHT ? "position" : "source");
    }
    return check_seen(&view, plan, error);
}

static void draw(const void *model, int frame, const Canvas *canvas, const Workspace *work)
{
    const View *view = model;
    const Figure *figure = &view->figures[frame];
    if (view->shows_shadow) {
        Rect at = cast_bounds(&view->cast, figure);
        Canvas shadow = cast_render(&view->cast, figure, canvas->palette, work->scratch);
        canvas_copy(canvas, &shadow, view->left + at.x + view->offset_x,
                    view->top + at.y + view->offset_y);
    }
    if (view->shows_sprite) {
        canvas_blit(canvas, &figure->picture, view->left + figure->drawn.x,
                    view->top + figure->drawn.y);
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
