#include "gen/generator.h"
#include "gen/motion/cast.h"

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
    enum {
        FILL_TRANSLUCENT,
        FILL_DITHERED,
        FILL_HARD
    } fill;
    double opacity;
    enum {
        OUTPUT_UNDER,
        OUTPUT_ALONE
    } output;
} Shadow;

static const char *const kinds[] = {"light", "fixed", "ground", "oval", NULL};
static const char *const fills[] = {"translucent", "dithered", "hard", NULL};
static const char *const outputs[] = {"under", "alone", NULL};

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
    Wrapper wrapper;
    const Cast *casts; /* for each frame; NULL leaves the shadows out */
    bool shows_sprite;
    int offset_x, offset_y; /* of the shadow */
} ShadowView;

/* Makes `plan` show a view, and returns it; or NULL. */
static const Plan *plan_view(Plan *plan, ShadowView view, Error *error)
{
    for (int i = 0; view.casts && i < view.wrapper.derivation.frame_count; i++) {
        wrapper_hold(&view.wrapper, i,
                     rect_moved(view.casts[i].bounds, view.offset_x, view.offset_y));
    }
    plan->model = arena_copy(plan->arena, &view, 1, sizeof view);
    return wrapper_derive(&view.wrapper, plan, error) ? plan : NULL;
}

static bool cast_shadows(const Shadow *shadow, ShadowView *view, Plan *plan, Error *error)
{
    Derivation *derivation = &view->wrapper.derivation;
    Animations clips;
    bool ok = clip_select(derivation->source, shadow->animation, &clips, error);
    for (int i = 0; ok && i < clips.count; i++) {
        ok = derivation_add(derivation, (DerivedClip){.from = clips.items[i]}, error);
    }
    if (!ok || !wrapper_cut(&view->wrapper, plan, error)) {
        return false;
    }
    Cast pattern = {shadow->kind,
                    {shadow->stretch[0], shadow->stretch[1]},
                    shadow->kind == SHADOW_OVAL ? shadow->size : AUTO,
                    .cover =
                        shadow->fill == FILL_DITHERED ? OR_AUTO(shadow->opacity, USUAL_COVER) : 1};
    Cast *casts = ARENA_ARRAY(plan->arena, Cast, derivation->frame_count);
    view->casts = casts;
    for (int i = 0; i < clips.count; casts += clips.items[i++].count) {
        cast_clip(pattern, &view->wrapper, clips.items[i], casts);
    }
    return true;
}

static ShadowLight light_of(const Shadow *shadow)
{
    if (shadow->kind == SHADOW_LIGHT) {
        return (ShadowLight){.destination = {shadow->destination[0], shadow->destination[1]},
                             .anchor = {shadow->anchor[0], shadow->anchor[1]},
                             .k = shadow->k};
    }
    Point offset = {shadow->offset[0], shadow->offset[1]};
    return (ShadowLight){.k = 1, .offset = shadow->kind == SHADOW_FIXED ? offset : (Point){0, 0}};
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
    bool casts = false;
    for (const Cast *cast = view->casts; cast < view->casts + plan->frame_count; cast++) {
        Canvas shadow = cast_render(cast, &plan->palette, plan->arena);
        if ((view->shows_sprite && cast->figure->drawn.width) || canvas_bounds(&shadow).width) {
            return true;
        }
        casts |= shadow.width > 0;
    }
    return casts ? FAIL(error, "fill: the shadow is so small that the dither leaves none of it")
                 : FAIL(error, "source: it is empty, so it casts no shadow");
}

static bool plan_shadow(const void *values, Plan *plan, Error *error)
{
    const Shadow *shadow = values;
    plan->backdrop = BACKDROP_GROUND;
    plan->packs = shadow->source.plan->packs;
    if (shadow->fill == FILL_TRANSLUCENT) {
        palette_fade(&plan->palette, SHADOW_INK, OR_AUTO(shadow->opacity, USUAL_OPACITY));
    }
    ShadowView alone = {.wrapper.derivation.source = shadow->source.plan};
    if (!cast_shadows(shadow, &alone, plan, error)) {
        return false;
    }
    Caster caster = {.light = light_of(shadow)};
    Point object = {shadow->position[0], shadow->position[1]};
    Point cast = shadow_light_cast(&caster.light, object, round_int(shadow->screen[0]),
                                   round_int(shadow->screen[1]));
    ShadowView both = {alone.wrapper, alone.casts, true, round_int(cast.x - object.x),
                       round_int(cast.y - object.y)};
    ShadowView sprite = {alone.wrapper, .shows_sprite = true};
    bool under = shadow->output == OUTPUT_UNDER;
    Plan *parts = arena_copy(plan->arena, (Plan[]){*plan, *plan}, 2, sizeof *plan);
    if (!(caster.shadow = plan_view(parts, alone, error)) ||
        (under && !(caster.sprite = plan_view(parts + 1, sprite, error))) ||
        !plan_view(plan, under ? both : alone, error)) {
        return FAIL_IN(error, "%s", shadow->kind == SHADOW_LIGHT ? "position" : "source");
    }
    plan->facts.caster = caster;
    describe(shadow, &both, plan);
    return check_seen(under ? &both : &alone, plan, error);
}

static void draw(const void *model, int frame, const Canvas *canvas, const Workspace *work)
{
    const ShadowView *view = model;
    if (view->casts) {
        Rect at = rect_moved(view->casts[frame].bounds, view->offset_x, view->offset_y);
        Canvas shadow = cast_render(&view->casts[frame], canvas->palette, work->scratch);
        canvas_copy(canvas, &shadow, view->wrapper.margins.left + at.x,
                    view->wrapper.margins.top + at.y);
    }
    if (view->shows_sprite) {
        wrapper_blit(&view->wrapper, frame, canvas);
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
