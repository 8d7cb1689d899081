#include "gen/compose/compositor.h"

static void paint_frame(const Compositor *compositor, SceneFrame frame, const Canvas *canvas,
                        Mixer *mixer, Arena *scratch)
{
    Color background = compositor->background;
    bool backed = background.a && (compositor->flat || !frame.sublayer_count);
    if (backed && canvas->depth == CANVAS_RGBA) {
        canvas_fill_color(canvas, canvas_rect(canvas), background);
    } else if (backed) {
        canvas_fill(canvas, canvas_rect(canvas), mixer_slot(mixer, background));
    }
    for (int i = 0; i < frame.sublayer_count; i++) {
        sublayer_paint(&compositor->sublayers[frame.first_sublayer + i], frame.moment, canvas,
                       mixer, scratch);
    }
}

typedef struct {
    const Compositor *compositor;
    Mixer *mixers; /* one for each share of the frames */
    int share_count;
} ColorSearch;

static void search_frames(void *context, int share, const Workspace *work)
{
    const ColorSearch *search = context;
    const Compositor *compositor = search->compositor;
    Mixer *mixer = &search->mixers[share];
    *mixer = compositor->mixer;
    Arena *scratch = arena_new();
    Canvas canvas = canvas_new(work->scratch, compositor->settings.width,
                               compositor->settings.height, CANVAS_INDEXED, &mixer->palette);
    for (int i = share; i < compositor->frame_count && !mixer->overflowed;
         i += search->share_count) {
        canvas_fill(&canvas, canvas_rect(&canvas), INK_CLEAR);
        paint_frame(compositor, compositor->frames[i], &canvas, mixer, scratch);
        arena_reset(scratch);
    }
    arena_free(scratch);
}

/* Of all the colours that blending could make, few occur. Painting the scene once in slots finds
 * them, which costs much less than drawing and storing it as RGBA. */
static void find_mixed_colors(Compositor *compositor, Plan *plan)
{
    enum {
        SHARES_MAX = 8
    };
    bool mixes = false;
    for (int i = 0; i < compositor->sublayer_count; i++) {
        mixes |= compositor->sublayers[i].mixes;
    }
    Mixer *all = &compositor->mixer;
    mixer_start(all, &plan->palette);
    mixer_slot(all, color_visible(compositor->background));
    int share_count = mixes ? min_int(compositor->frame_count, SHARES_MAX) : 0;
    Mixer *mixers = ARENA_ARRAY(plan->arena, Mixer, share_count);
    parallel_for(plan->pool, share_count, search_frames,
                 &(ColorSearch){compositor, mixers, share_count});
    for (const Mixer *mixer = mixers; mixer < mixers + share_count; mixer++) {
        all->overflowed |= mixer->overflowed;
        for (int i = 0; i < mixer->table.count; i++) {
            mixer_slot(all, mixer->table.colors[i]);
        }
    }
    if (all->overflowed) {
        plan->kind = PIXELS_RGBA;
    } else {
        plan->palette = all->palette;
    }
}

static bool check_seen(const Compositor *compositor, const Plan *plan, Error *error)
{
    Arena *scratch = arena_new();
    Mixer mixer = compositor->mixer;
    bool seen = false;
    for (int i = 0; i < compositor->frame_count && !seen; i++) {
        Canvas canvas =
            plan_canvas(plan, scratch, compositor->settings.width, compositor->settings.height);
        paint_frame(compositor, compositor->frames[i], &canvas, &mixer, scratch);
        seen = canvas_bounds(&canvas).width > 0;
        arena_reset(scratch);
    }
    arena_free(scratch);
    return seen ||
           FAIL(error, "layers: none has a pixel within the scene's width and height, %d by %d",
                compositor->settings.width, compositor->settings.height);
}

bool compositor_prepare(Compositor *compositor, Plan *plan, Error *error)
{
    for (int i = 0; i < compositor->sublayer_count; i++) {
        sublayer_draw_images(&compositor->sublayers[i], plan);
    }
    if (plan->kind == PIXELS_INDEXED) {
        find_mixed_colors(compositor, plan);
    }
    return check_seen(compositor, plan, error);
}

void compositor_draw(const void *model, int frame, const Canvas *canvas, const Workspace *work)
{
    const Compositor *compositor = model;
    Mixer mixer = compositor->mixer;
    paint_frame(compositor, compositor->frames[frame], canvas, &mixer, work->scratch);
}

typedef struct {
    const Compositor *compositor;
    int first_sublayer, sublayer_count;
} LoneLayer;

static void draw_layer(const void *model, int frame, const Canvas *canvas, const Workspace *work)
{
    const LoneLayer *layer = model;
    if (!layer->sublayer_count) {
        canvas_fill_color(canvas, canvas_rect(canvas), layer->compositor->background);
    }
    for (int i = 0; i < layer->sublayer_count; i++) {
        Sublayer sublayer = layer->compositor->sublayers[layer->first_sublayer + i];
        sublayer.blend.mode = BLEND_NORMAL;
        sublayer_paint(&sublayer, frame, canvas, NULL, work->scratch);
    }
}

void compositor_add_layer(const Compositor *compositor, Plan *plan, const char *name,
                          int first_sublayer, int sublayer_count)
{
    Plan *alone = arena_copy(plan->arena, plan, 1, sizeof *plan);
    alone->kind = PIXELS_RGBA;
    alone->facts = (Facts){0};
    alone->extras = (Extras){0};
    alone->draw = draw_layer;
    alone->model = arena_copy(plan->arena, &(LoneLayer){compositor, first_sublayer, sublayer_count},
                              1, sizeof(LoneLayer));
    BlendMode blend =
        sublayer_count ? compositor->sublayers[first_sublayer].blend.mode : BLEND_NORMAL;
    *ARENA_PUSH(plan->arena, plan->facts.layers, plan->facts.layer_count) =
        (PlanLayer){name, blend, alone};
}
