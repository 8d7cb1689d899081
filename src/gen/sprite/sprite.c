#include "base/words.h"
#include "gen/generator.h"
#include "gen/sprite/legend.h"
#include "paint/bevel.h"
#include "paint/brush.h"
#include "paint/despeckle.h"
#include "paint/light.h"
#include "paint/outline.h"
#include "raster/row.h"

typedef enum {
    SHADING_NONE,
    SHADING_EDGE,
    SHADING_ROUND
} SpriteShading;

typedef struct {
    LIST_OF(const char *) frames;
    double fps;
    bool loop;
} SpriteAnimation;

typedef struct {
    Rows rows;
    MAP_OF(Rows) pictures;
    MAP_OF(SpriteAnimation) animations;
    Legend legend;
    Ramp ramp;
    int mirror; /* a bit for x and one for y */
    bool share_middle;
    SpriteShading shading;
    OutlineKind outline;
    double pivot[2];
} TypedSprite;

static const char *const mirrors[] = {"none", "x", "y", "xy", NULL};
static const char *const shadings[] = {"none", "edge", "round", NULL};

static const Param text_item = {ITEM_TEXT};
static const Param picture_item = {ITEM_LIST(&text_item, 1, ROWS_SIDE_MAX)};

static const Param animation_params[] = {
    {PARAM_LIST(SpriteAnimation, frames, &text_item, 1, 4096),
     .help = "Names of `pictures`, in the order in which they play. Repeat a name to hold it."},
    {PARAM_FPS(SpriteAnimation), .fallback = "8"},
    {PARAM_BOOL(SpriteAnimation, loop), .fallback = "true", .help = "Whether it repeats."},
    {0},
};
static const Param animation_item = {ITEM_OBJECT(SpriteAnimation, animation_params),
                                     .shorthand = true};

static const Param params[] = {
    {PARAM_LIST(TypedSprite, rows, &text_item, 0, ROWS_SIDE_MAX), .fallback = "[]",
     .help = "One picture, as rows of text from the top. A full stop or a space is clear."},
    {PARAM_MAP(TypedSprite, pictures, &picture_item, 0, 4096), .fallback = "{}",
     .help = "More pictures, by name. Each is a still, unless an animation plays it."},
    {PARAM_MAP(TypedSprite, animations, &animation_item, 0, 256), .fallback = "{}",
     .help = "Animations, by name. A list of frames alone stands for the whole entry."},
    {PARAM_MAP(TypedSprite, legend, &legend_item, 0, LEGEND_MAX), .fallback = "{}",
     .help = "What each character stands for. Here letter case counts."},
    {PARAM_RAMP(TypedSprite, ramp), .fallback = "cloth",
     .help = "The ramp of the characters that need no legend."},
    {PARAM_CHOICE(TypedSprite, mirror, mirrors), .fallback = "none",
     .help = "The rows are the left half, the top half or the top left quarter of each picture."},
    {PARAM_BOOL(TypedSprite, share_middle), .fallback = "false", .when = "mirror=x|y|xy",
     .help = "The last column or row is the middle one, and is not repeated."},
    {PARAM_CHOICE(TypedSprite, shading, shadings), .fallback = "none",
     .help = "Lights the picture from the upper left: as a flat thing with a bevelled edge, or as "
             "a round one."},
    {PARAM_CHOICE(TypedSprite, outline, outline_kinds), .fallback = "none",
     .help = "A line around it, which adds a pixel to each side."},
    {PARAM_VECTOR(TypedSprite, pivot, 0, 1), .fallback = "[0.5, 1]",
     .help = "Where it is held, in shares of its width and height from the top left."},
    {0},
};

static const double ROUNDING = 0.5; /* the width of a round edge, as a share of the shorter side */
/* The light_facing() at which a round sprite gains each tone, from its darkest. */
static const double TONE_EDGES[TONE_COUNT - 1] = {-0.45, 0.12, 0.78, 0.97};

typedef struct {
    const TypedSprite *sprite;
    Swatches swatches;
    Canvas *frames; /* of swatches' numbers */
    int count;
} SpriteModel;

static RampSet choose_ramps(const void *values)
{
    const TypedSprite *sprite = values;
    return RAMP_BIT(sprite->ramp) | legend_ramps(sprite->legend) | RAMP_BIT(RAMP_LINE) |
           RAMP_BIT(RAMP_CREAM);
}

static Canvas mirrored(const TypedSprite *sprite, const Canvas *part, Arena *arena)
{
    int width = sprite->mirror & 1 ? 2 * part->width - sprite->share_middle : part->width;
    int height = sprite->mirror & 2 ? 2 * part->height - sprite->share_middle : part->height;
    Canvas whole = canvas_like(arena, part, width, height);
    for (int y = 0; y < height; y++) {
        const uint8_t *row = canvas_row(part, y < part->height ? y : height - 1 - y);
        for (int x = 0; x < width; x++) {
            canvas_row(&whole, y)[x] = row[x < part->width ? x : width - 1 - x];
        }
    }
    return whole;
}

static bool read_picture(const SpriteModel *model, Rows rows, Arena *arena, Canvas *picture,
                         Error *error)
{
    if (!legend_read_rows(&model->swatches, rows, model->sprite->mirror & 1, arena, picture,
                          error)) {
        return false;
    }
    *picture = model->sprite->mirror ? mirrored(model->sprite, picture, arena) : *picture;
    return true;
}

/* Sizes the plan's next frame that has no picture yet. */
static void set_picture(SpriteModel *model, Canvas picture, Plan *plan)
{
    Frame *frame = &plan->frames[model->count];
    int margin = model->sprite->outline != OUTLINE_NONE;
    frame->width = picture.width + 2 * margin;
    frame->height = picture.height + 2 * margin;
    frame->pivot = (Point){floor(frame->width * model->sprite->pivot[0]),
                           floor(frame->height * model->sprite->pivot[1])};
    *ARENA_PUSH(plan->arena, model->frames, model->count) = picture;
}

static bool add_still(SpriteModel *model, const char *name, Canvas picture, Plan *plan,
                      Error *error)
{
    if (!plan_add_still(plan, (FrameSpec){.name = name, .width = 1, .height = 1}, error)) {
        return false;
    }
    set_picture(model, picture, plan);
    return true;
}

static bool add_animation(SpriteModel *model, int position, const Canvas *pictures, bool *played,
                          Plan *plan, Error *error)
{
    const TypedSprite *sprite = model->sprite;
    const SpriteAnimation *animation = &sprite->animations.items[position];
    FrameSpec spec = {sprite->animations.keys[position],
                      1,
                      1,
                      .count = animation->frames.count,
                      animation->fps,
                      animation->loop};
    if (!plan_add_animation(plan, spec, error)) {
        return false;
    }
    for (int i = 0; i < spec.count; i++) {
        const char *name = animation->frames.items[i];
        int found = word_find(sprite->pictures.keys, name);
        if (found < 0) {
            return FAIL(error, "animations.%s: \"%s\" is none of `pictures`.%s", spec.name, name,
                        word_suggestion(plan->arena, word_nearest(sprite->pictures.keys, name)));
        }
        played[found] = true;
        set_picture(model, pictures[found], plan);
    }
    return true;
}

static bool add_pictures(SpriteModel *model, Plan *plan, Error *error)
{
    const TypedSprite *sprite = model->sprite;
    Canvas *pictures = ARENA_ARRAY(plan->arena, Canvas, sprite->pictures.count);
    bool *played = ARENA_ARRAY(plan->arena, bool, sprite->pictures.count);
    for (int i = 0; i < sprite->pictures.count; i++) {
        if (!read_picture(model, sprite->pictures.items[i], plan->arena, &pictures[i], error)) {
            return FAIL_IN(error, "pictures.%s", sprite->pictures.keys[i]);
        }
    }
    bool ok = true;
    for (int i = 0; ok && i < sprite->animations.count; i++) {
        ok = add_animation(model, i, pictures, played, plan, error);
    }
    for (int i = 0; ok && i < sprite->pictures.count; i++) {
        ok = played[i] || add_still(model, sprite->pictures.keys[i], pictures[i], plan, error);
    }
    return ok;
}

static bool plan_sprite(const void *values, Plan *plan, Error *error)
{
    const TypedSprite *sprite = values;
    SpriteModel *model = ARENA_NEW(plan->arena, SpriteModel);
    model->sprite = sprite;
    plan->model = model;
    if (!sprite->rows.count && !sprite->pictures.count) {
        return FAIL(error, "rows: there is no picture; give `rows` or `pictures`");
    }
    if (!legend_read(sprite->legend, sprite->ramp, sprite->shading != SHADING_NONE,
                     sprite->outline == OUTLINE_TINTED, plan, &model->swatches, error)) {
        return false;
    }
    Canvas picture;
    if (sprite->rows.count && !(read_picture(model, sprite->rows, plan->arena, &picture, error) &&
                                add_still(model, "sprite", picture, plan, error))) {
        return FAIL_IN(error, "rows");
    }
    return add_pictures(model, plan, error);
}

/* Each pixel's position among its tones, plus one. */
static Canvas find_tones(SpriteShading shading, const Canvas *body, Arena *scratch)
{
    Canvas tones = canvas_like(scratch, body, body->width, body->height);
    brush_silhouette(BRUSH_OF(&tones, TONE_PLAIN + 1), body, 0, 0);
    if (shading == SHADING_EDGE) {
        brush_rim(BRUSH_OF(&tones, TONE_PLAIN + 2), body, -1, 0);
        brush_rim(BRUSH_OF(&tones, TONE_PLAIN), body, 1, 0);
        brush_rim(BRUSH_OF(&tones, TONE_PLAIN + 2), body, 0, -1);
        brush_rim(BRUSH_OF(&tones, TONE_PLAIN), body, 0, 1);
    } else if (shading == SHADING_ROUND) {
        double width = ROUNDING * min_int(body->width, body->height);
        Bevel bevel = bevel_new(body, width, WRAP_NONE, scratch);
        for (int y = 0; y < body->height; y++) {
            uint8_t *row = canvas_row(&tones, y);
            for (int x = 0; (x = row_next_set(row, x, body->width)) < body->width; x++) {
                double facing = light_facing(bevel_normal(&bevel, x, y));
                int tone = 0;
                for (int i = 0; i < COUNT_OF(TONE_EDGES); i++) {
                    tone += facing > TONE_EDGES[i];
                }
                row[x] = (uint8_t)(tone + 1);
            }
        }
        despeckle(&tones, DESPECKLE_KEEP_SHAPE | DESPECKLE_KEEP_LINES, WRAP_NONE, scratch);
    }
    return tones;
}

static void draw(const void *shared, int frame, const Canvas *canvas, const Workspace *work)
{
    const SpriteModel *model = shared;
    const Canvas *body = &model->frames[frame];
    int margin = model->sprite->outline != OUTLINE_NONE;
    Canvas tones = find_tones(model->sprite->shading, body, work->scratch);
    for (int y = 0; y < body->height; y++) {
        const uint8_t *numbers = canvas_row(body, y);
        const uint8_t *tone = canvas_row(&tones, y);
        uint8_t *row = canvas_at(canvas, margin, y + margin);
        for (int x = 0; x < body->width; x++) {
            row[x] = model->swatches.tones[numbers[x]][tone[x] - (tone[x] > 0)];
        }
    }
    if (model->sprite->outline == OUTLINE_DARK) {
        outline_trace(canvas, body, margin, margin, ink_of(RAMP_LINE, 0));
    } else if (model->sprite->outline == OUTLINE_TINTED) {
        outline_trace_tinted(canvas, body, margin, margin, model->swatches.lines);
    }
}

const Generator sprite_generator = {
    .name = "sprite",
    .summary = "A small picture typed as rows of text, with shading and an outline if you like.",
    .details =
        "Each character is a pixel. Some need no legend: = is the middle step of `ramp`, l and L "
        "are one and two steps lighter, d and D darker, and a digit is that step. # and + are the "
        "two inks of lines, and * is a glint. `legend` adds characters or changes these.\n\n"
        "With `shading`, type only the silhouette and its markings. The painter then lights = and "
        "each entry of the legend that has no `shade`.\n\n"
        "The frame of `rows` is named sprite. Pictures of different sizes line up on their pivots.",
    .example = "{\"generator\": \"sprite\", \"legend\": {\"r\": \"cloth\", \"w\": \"#fff4d8\"},\n"
               " \"rows\": [\"..rr\", \".rrr\", \"rrwr\", \"rrrr\", \"..ww\", \"..ww\"],\n"
               " \"mirror\": \"x\", \"shading\": \"edge\", \"outline\": \"dark\"}",
    .params = params,
    .values_size = sizeof(TypedSprite),
    .choose_ramps = choose_ramps,
    .plan = plan_sprite,
    .draw = draw,
};
