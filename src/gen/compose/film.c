#include "gen/compose/film.h"

static void paint_shot(const Film *film, Shot shot, const Canvas *canvas, Mixer *mixer,
                       Arena *scratch)
{
    Color background = film->background;
    bool backed = background.a && (film->flat || !shot.track_count);
    if (backed && canvas->depth == CANVAS_RGBA) {
        canvas_fill_color(canvas, canvas_rect(canvas), background);
    } else if (backed) {
        canvas_fill(canvas, canvas_rect(canvas), mixer_slot(mixer, background));
    }
    for (int i = 0; i < shot.track_count; i++) {
        track_paint(&film->tracks[shot.first_track + i], shot.moment, canvas, mixer, scratch);
    }
}

typedef struct {
    const Film *film;
    Mixer *mixers; /* one for each share of the shots */
    int share_count;
} Rehearsal;

static void rehearse(void *context, int share, const Workspace *work)
{
    const Rehearsal *rehearsal = context;
    const Film *film = rehearsal->film;
    Mixer *mixer = &rehearsal->mixers[share];
    *mixer = film->mixer;
    Arena *scratch = arena_new();
    Canvas canvas = canvas_new(work->scratch, film->stage.width, film->stage.height, CANVAS_INDEXED,
                               &mixer->palette);
    for (int i = share; i < film->shot_count && !mixer->overflowed; i += rehearsal->share_count) {
        canvas_fill(&canvas, canvas_rect(&canvas), INK_CLEAR);
        paint_shot(film, film->shots[i], &canvas, mixer, scratch);
        arena_reset(scratch);
    }
    arena_free(scratch);
}

/* Of all the colours that blending could make, few occur. Painting the scene once in slots finds
 * them, which costs much less than drawing and storing it as RGBA. */
static void find_mixed_colors(Film *film, Plan *plan)
{
    enum {
        SHARES_MAX = 8
    };
    bool mixes = false;
    for (int i = 0; i < film->track_count; i++) {
        mixes |= film->tracks[i].mixes;
    }
    Mixer *all = &film->mixer;
    mixer_start(all, &plan->palette);
    mixer_slot(all, color_visible(film->background));
    int share_count = mixes ? min_int(film->shot_count, SHARES_MAX) : 0;
    Mixer *mixers = ARENA_ARRAY(plan->arena, Mixer, share_count);
    parallel_for(plan->pool, share_count, rehearse, &(Rehearsal){film, mixers, share_count});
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

static bool check_seen(const Film *film, const Plan *plan, Error *error)
{
    Arena *scratch = arena_new();
    Mixer mixer = film->mixer;
    bool seen = false;
    for (int i = 0; i < film->shot_count && !seen; i++) {
        Canvas canvas = plan_canvas(plan, scratch, film->stage.width, film->stage.height);
        paint_shot(film, film->shots[i], &canvas, &mixer, scratch);
        seen = canvas_bounds(&canvas).width > 0;
        arena_reset(scratch);
    }
    arena_free(scratch);
    return seen ||
           FAIL(error, "layers: none has a pixel within the scene's width and height, %d by %d",
                film->stage.width, film->stage.height);
}

bool film_develop(Film *film, Plan *plan, Error *error)
{
    for (int i = 0; i < film->track_count; i++) {
        track_draw_cels(&film->tracks[i], plan);
    }
    if (plan->kind == PIXELS_INDEXED) {
        find_mixed_colors(film, plan);
    }
    return check_seen(film, plan, error);
}

void film_draw(const void *model, int frame, const Canvas *canvas, const Workspace *work)
{
    const Film *film = model;
    Mixer mixer = film->mixer;
    paint_shot(film, film->shots[frame], canvas, &mixer, work->scratch);
}

typedef struct {
    const Film *film;
    int first_track, track_count;
} LoneLayer;

static void draw_layer(const void *model, int frame, const Canvas *canvas, const Workspace *work)
{
    const LoneLayer *layer = model;
    if (!layer->track_count) {
        canvas_fill_color(canvas, canvas_rect(canvas), layer->film->background);
    }
    for (int i = 0; i < layer->track_count; i++) {
        Track track = layer->film->tracks[layer->first_track + i];
        track.blend.mode = BLEND_NORMAL;
        track_paint(&track, frame, canvas, NULL, work->scratch);
    }
}

void film_add_layer(const Film *film, Plan *plan, const char *name, int first_track,
                    int track_count)
{
    Plan *alone = arena_copy(plan->arena, plan, 1, sizeof *plan);
    alone->kind = PIXELS_RGBA;
    alone->facts = (Facts){0};
    alone->extras = (Extras){0};
    alone->draw = draw_layer;
    alone->model =
        arena_copy(plan->arena, &(LoneLayer){film, first_track, track_count}, 1, sizeof(LoneLayer));
    BlendMode blend = track_count ? film->tracks[first_track].blend.mode : BLEND_NORMAL;
    *ARENA_PUSH(plan->arena, plan->facts.layers, plan->facts.layer_count) =
        (PlanLayer){name, blend, alone};
}
