#include "sheet/dither.h"

#include "raster/dither.h"
#include "sheet/filter.h"

enum {
    /* Glass and water this opaque look better solid than full of holes. */
    SOLID_ALPHA = 166
};

/* A slot becomes `above` where the dither's level is at least `levels`, and else `below`. */
typedef struct {
    uint8_t below[INK_COUNT], above[INK_COUNT], levels[INK_COUNT];
} SlotPatterns;

typedef struct {
    Plan plain; /* as it was before */
    SlotPatterns patterns;
} Dithered;

/* Of DITHER_LEVELS. Only the regular patterns are used: an eighth, a quarter and a check. */
static int levels_covered(int alpha)
{
    return alpha >= SOLID_ALPHA ? DITHER_LEVELS
           : alpha >= 80        ? DITHER_LEVELS / 2
           : alpha >= 44        ? DITHER_LEVELS / 4
           : alpha >= 16        ? DITHER_LEVELS / 8
                                : 0;
}

static bool is_terrain(const Plan *plan, int frame)
{
    for (const TileSet *set = plan->tile_sets; set < plan->tile_sets + plan->tile_set_count;
         set++) {
        if (frame >= set->first_frame && frame < set->first_frame + set->frame_count) {
            return set->terrain_count > 0;
        }
    }
    return false;
}

/* The shadow along a terrain's edge is too narrow for a faint pattern, which would be a row of
 * dots. So there it is left out. */
static void draw_dithered(const void *model, int frame, const Canvas *canvas, const Workspace *work)
{
    const Dithered *dithered = model;
    const Plan *plain = &dithered->plain;
    const SlotPatterns *patterns = &dithered->patterns;
    Canvas own = *canvas;
    own.palette = &plain->palette;
    plain->draw(plain->model, frame, &own, work);
    TileAxes tiles = plan_frame_tiles(plain, frame);
    int least = is_terrain(plain, frame) ? DITHER_LEVELS / 2 - 1 : 0;
    for (int y = 0; y < canvas->height; y++) {
        int row = tiles == TILES_XY ? dither_column(y, canvas->height) : y;
        for (int x = 0; x < canvas->width; x++) {
            int level =
                max_int(least, dither_level(tiles ? dither_column(x, canvas->width) : x, row));
            if (canvas->depth == CANVAS_INDEXED) {
                uint8_t *slot = &canvas_row(canvas, y)[x];
                *slot =
                    (level < patterns->levels[*slot] ? patterns->below : patterns->above)[*slot];
            } else {
                Color *color = &canvas_rgba_row(canvas, y)[x];
                *color = level < levels_covered(color->a)
                             ? (Color){color->r, color->g, color->b, 255}
                             : (Color){0};
            }
        }
    }
}

static void wrap_drawing(Plan *plan, const SlotPatterns *patterns)
{
    plan->model = arena_copy(plan->arena, &(Dithered){*plan, *patterns}, 1, sizeof(Dithered));
    plan->draw = draw_dithered;
}

void dither_gradients(Plan *plan)
{
    SlotPatterns patterns;
    bool any = false;
    for (int slot = 0; slot < INK_COUNT; slot++) {
        bool dithers = plan->scheme->dithered[slot] && plan->palette.inks[slot] == slot &&
                       plan->palette.schemes[slot] == plan->scheme;
        patterns.below[slot] = (uint8_t)(slot - dithers);
        patterns.above[slot] = (uint8_t)(slot + dithers);
        patterns.levels[slot] = DITHER_LEVELS / 2;
        any |= dithers;
    }
    if (any && plan->kind == PIXELS_INDEXED) {
        wrap_drawing(plan, &patterns);
    }
}

static void make_solid(Plan *plan, const void *context)
{
    (void)context;
    if (plan->kind == PIXELS_DATA) {
        return;
    }
    SlotPatterns patterns = {0};
    Color *colors = plan->palette.colors;
    for (int slot = 0; slot < INK_COUNT; slot++) {
        patterns.below[slot] = (uint8_t)slot;
        patterns.levels[slot] = (uint8_t)levels_covered(colors[slot].a);
    }
    wrap_drawing(plan, &patterns);
    for (int slot = 0; slot < INK_COUNT; slot++) {
        colors[slot].a = colors[slot].a ? 255 : 0;
    }
}

void dither_alpha(Plan *plan)
{
    filter_change_colors(plan, make_solid, NULL);
}
