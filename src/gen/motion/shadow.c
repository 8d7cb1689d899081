#include "gen/generator.h"
#include "gen/motion/cast.h"
#include "sheet/clip.h"
#include "sheet/derive.h"

typedef enum {
    FILL_TRANSLUCENT,
    FILL_DITHERED,
    FILL_HARD
} ShadowFill;

typedef enum {
    OUTPUT_UNDER,
    OUTPUT_ALONE
} ShadowOutput;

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
    ShadowFill fill;
    double opacity;
    ShadowOutput output;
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
    const Cutout *figures;
    Cast cast;
    bool shows_sprite, shows_shadow;
    int offset_x, offset_y; /* of the shadow */
    int left, top;          /* pixels added to the source's frames on these sides */
} ShadowView;

static Cast cast_of(const Shadow *shadow)
{
    return (Cast){
        .kind = shadow->kind,
        .stretch = {shadow->stretch[0], shadow->stretch[1]},
        .oval_width = OR_AUTO(shadow->size, 0),
        .cover = shadow->fill == FILL_DITHERED ? OR_AUTO(shadow->opacity, USUAL_COVER) : 1,
        .ink = ink_of(RAMP_SHADOW, 1),
    };
}

static bool take_frames(const Shadow *shadow, Derivation *plain, Plan *plan, Error *error)
{
    Animations clips;
    if (!clip_select(plain->source, shadow->animation, &clips, error)) {
        return false;
    }
    for (int i = 0; i < clips.count; i++) {
        if (!derivation_add(plain, (DerivedClip){.from = clips.items[i]}, error)) {
            return false;
        }
    }
    return plan_derive(plan, plain, error);
}

/* Grows all the frames alike to hold a view. */
static bool plan_view(Plan *plan, const Derivation *plain, ShadowView view, Error *error)
{
    Margins margins = {0};
    for (int i = 0; view.shows_shadow && i < plain->frame_count; i++) {
        Rect cast =
            rect_moved(cast_bounds(&view.cast, &view.figures[i]), view.offset_x, view.offset_y);
        if (cast.width) {
            margins =
                (Margins){max_int(margins.left, -cast.x), max_int(margins.top, -cast.y),
                          max_int(margins.right, cast.x + cast.width - plain->frames[i].width),
                          max_int(margins.bottom, cast.y + cast.height - plain->frames[i].height)};
        }
    }
    view.left = margins.left;
    view.top = margins.top;
    plan->model = arena_copy(plan->arena, &view, 1, sizeof view);
    Derivation padded = derivation_padded(plain, margins);
    return plan_derive(plan, &padded, error);
}

static bool plan_part(const Plan *whole, const Derivation *plain, ShadowView view,
                      const Plan **part, Error *error)
{
    Plan *plan = arena_copy(whole->arena, whole, 1, sizeof *plan);
    *part = plan;
    return plan_view(plan, plain, view, error);
}

static ShadowLight light_of(const Shadow *shadow)
{
    if (shadow->kind == SHADOW_LIGHT) {
        return (ShadowLight){.destination = {shadow->destination[0], shadow->destination[1]},
                             .anchor = {shadow->anchor[0], shadow->anchor[1]},
                             .k = shadow->k};
    }
    return (ShadowLight){.k = 1,
                         .offset = shadow->kind == SHADOW_FIXED
                                       ? (Point){shadow->offset[0], shadow->offset[1]}
                                       : (Point){0, 0}};
}

static void add_pair(Plan *plan, Extras *facts, const char *key, const double *pair, Unit unit)
{
    memcpy(extras_add_numbers(plan->arena, facts, key, 2, unit), pair, 2 * sizeof *pair);
}

static void describe(const Shadow *shadow, const ShadowView *view, Plan *plan)
{
    extras_remove(&plan->extras, "shadow");
    Extras *facts = extras_add_object(plan->arena, &plan->extras, "shadow");
    extras_add_text(plan->arena, facts, "kind", kinds[shadow->kind]);
    add_pair(plan, facts, "offset", (double[]){view->offset_x, view->offset_y}, UNIT_VECTORS);
    if (shadow->kind == SHADOW_LIGHT) {
        extras_add_number(plan->arena, facts, "k", shadow->k, UNIT_PLAIN);
        add_pair(plan, facts, "destination", shadow->destination, UNIT_PLAIN);
        add_pair(plan, facts, "anchor", shadow->anchor, UNIT_PLAIN);
    }
}

static bool check_seen(const ShadowView *view, const Plan *plan, Error *error)
{
    bool cast = false;
    for (const Cutout *figure = view->figures; figure < view->figures + plan->frame_count;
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
    Derivation plain = {.source = source};
    if (!import_check_colors(source, "source", error) ||
        !take_frames(shadow, &plain, plan, error)) {
        return false;
    }
    plan->backdrop = BACKDROP_GROUND;
    plan->packs = source->packs;
    ShadowView view = {.cast = cast_of(shadow), .shows_shadow = true};
    if (shadow->fill == FILL_TRANSLUCENT) {
        palette_fade(&plan->palette, view.cast.ink, OR_AUTO(shadow->opacity, USUAL_OPACITY));
    }
    Cutout *figures = figures_cut(import_source(plan, source), plain.frames[0].source);
    if (shadow->kind >= SHADOW_GROUND) {
        figures_stand(figures, plan, view.cast.kind == SHADOW_GROUND ? FEET_HEIGHT : 1);
    }
    view.figures = figures;

    Caster caster = {.light = light_of(shadow)};
    Point object = {shadow->position[0], shadow->position[1]};
    Point cast = shadow_light_cast(&caster.light, object, round_int(shadow->screen[0]),
                                   round_int(shadow->screen[1]));
    ShadowView moved = view;
    moved.offset_x = round_int(cast.x - object.x);
    moved.offset_y = round_int(cast.y - object.y);
    moved.shows_sprite = true;
    bool under = shadow->output == OUTPUT_UNDER;
    ShadowView sprite = {.figures = figures, .shows_sprite = true};
    if (!plan_part(plan, &plain, view, &caster.shadow, error) ||
        (under && !plan_part(plan, &plain, sprite, &caster.sprite, error)) ||
        !plan_view(plan, &plain, under ? moved : view, error)) {
        return FAIL_IN(error, "%s", shadow->kind == SHADOW_LIGHT ? "position" : "source");
    }
    plan->facts.caster = caster;
    describe(shadow, &moved, plan);
    return check_seen(plan->model, plan, error);
}

static void draw(const void *model, int frame, const Canvas *canvas, const Workspace *work)
{
    const ShadowView *view = model;
    const Cutout *figure = &view->figures[frame];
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
