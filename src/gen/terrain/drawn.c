#include "gen/terrain/drawn.h"

#include "param/param.h"
#include "sheet/clip.h"

enum {
    SLOTS = MASK_COUNT + 1, /* the masks and the ground */
    GREY_TOLERANCE = 8      /* between a grey's channels */
};

void drawn_allocate(Drawn *drawn, Arena *arena)
{
    drawn->tiles = ARENA_ARRAY(arena, Canvas, drawn->variants * drawn->frames * SLOTS);
}

Canvas *drawn_slot(const Drawn *drawn, TileKey key)
{
    return &drawn->tiles[(key.variant * drawn->frames + key.step) * SLOTS + key.mask + 1];
}

const Canvas *drawn_tile(const Drawn *drawn, TileKey key)
{
    const Canvas *tile = drawn_slot(drawn, key);
    return tile->pixels ? tile : NULL;
}

/* The tiles of a block of quarters have masks but no terrain. */
static int slot_for(const TileSet *set, const Tile *tile)
{
    return tile->terrain == (set->exact ? TERRAIN_NONE : 0) ? tile->mask + 1 : 0;
}

/* The variants of a mask are its tiles in order, as far as every mask has them. */
static Drawn take_set(const Plan *source, const Canvas *pictures, Arena *arena)
{
    const TileSet *set = &source->tile_sets[0];
    Drawn drawn = {set->tile_width,
                   .variants = set->tile_count,
                   .frames = 1,
                   .fps = source->animation_count ? source->animations[0].fps : 0,
                   .match = set->exact ? MATCH_BLOB : set->terrains[0].match,
                   .rotates = set->rotates,
                   .quartered = set->exact};
    int counts[SLOTS] = {0};
    for (const Tile *tile = set->tiles; tile < set->tiles + set->tile_count; tile++) {
        counts[slot_for(set, tile)] += tile->terrain <= 0;
        drawn.frames = max_int(drawn.frames, tile->frame_count);
    }
    for (int slot = 1; slot < SLOTS; slot++) {
        drawn.variants = counts[slot] ? min_int(drawn.variants, counts[slot]) : drawn.variants;
    }
    drawn_allocate(&drawn, arena);
    int seen[SLOTS] = {0};
    /* Any tones come last, and are left out. */
    for (const Tile *tile = set->tiles; tile < set->tiles + set->tile_count && tile->terrain <= 0;
         tile++) {
        int slot = slot_for(set, tile);
        TileKey key = {slot - 1, seen[slot]++ * drawn.variants / counts[slot], .step = 0};
        for (; key.step < tile->frame_count && !drawn_tile(&drawn, key); key.step++) {
            *drawn_slot(&drawn, key) = pictures[set->first_frame + tile->frame + key.step];
        }
    }
    return drawn;
}

Drawn drawn_from_plan(const Plan *plan)
{
    Import import = import_self(plan);
    return take_set(plan, clip_render(&import, (Animation){.count = plan->frame_count}),
                    plan->arena);
}

static Drawn cut_tiles(const Plan *source, const Canvas *pictures, SourceFit fit, Arena *arena)
{
    const TileLayout *layout = fit.layout;
    Drawn drawn = {fit.size,
                   fit.variants,
                   fit.is_cut ? 1 : source->frame_count,
                   source->animation_count ? source->animations[0].fps : 1000.0 / STILL_DURATION,
                   layout->match,
                   layout->rotates,
                   layout->quartered,
                   .is_texture = fit.kind == SOURCE_TEXTURE};
    drawn_allocate(&drawn, arena);
    for (int block = 0; block < drawn.variants * drawn.frames; block++) {
        for (int cell = layout->columns * layout->rows - 1; cell >= 0; cell--) {
            TileKey key = {layout->masks[cell], block / drawn.frames, .step = block % drawn.frames};
            int row = key.variant * layout->rows + cell / layout->columns;
            Rect rect = {cell % layout->columns * fit.size, row * fit.size, fit.size, fit.size};
            Canvas tile = fit.is_cut ? pictures[cell] : canvas_window(&pictures[key.step], rect);
            /* A spare cell that is drawn on is the ground. */
            if (key.mask != NO_MASK || canvas_bounds(&tile).width > 0) {
                *drawn_slot(&drawn, key) = tile;
            }
        }
    }
    return drawn;
}

/* Marks the brightnesses in use, and says whether all are greys. */
static bool survey_greys(const Canvas *pictures, int count, Color key, bool *used)
{
    bool all_grey = true;
    for (const Canvas *picture = pictures; picture < pictures + count; picture++) {
        for (int i = 0; i < picture->width * picture->height; i++) {
            Color color = canvas_color(picture, i % picture->width, i / picture->width);
            if (drawn_keeps(color, key)) {
                used[color_luma(color)] = true;
                all_grey &= max_int(color.r, max_int(color.g, color.b)) -
                                min_int(color.r, min_int(color.g, color.b)) <=
                            GREY_TOLERANCE;
            }
        }
    }
    return all_grey;
}

/* A few greys take neighbouring steps around the middle of the ramp; many are spread over it. */
static void rank_greys(const bool *used, Ramp ramp, Ink *inks)
{
    int count = 0;
    for (int luma = 0; luma <= UINT8_MAX; luma++) {
        count += used[luma];
    }
    int steps = ramp_steps(ramp);
    for (int luma = 0, rank = 0; luma <= UINT8_MAX; rank += used[luma++]) {
        inks[luma] =
            ink_of(ramp, count > steps ? rank * steps / count : rank + (steps - count + 1) / 2);
    }
}

/* Clears the key colour and, given `inks` by brightness, makes an indexed picture of them. */
static Canvas clean_picture(const Canvas *picture, Color key, const Ink *inks, const Plan *plan)
{
    Canvas clean = plan_canvas(plan, plan->arena, picture->width, picture->height);
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            Color color = canvas_color(picture, x, y);
            if (drawn_keeps(color, key)) {
                memcpy(canvas_at(&clean, x, y),
                       inks ? &inks[color_luma(color)] : canvas_at(picture, x, y),
                       (size_t)clean.depth);
            }
        }
    }
    return clean;
}

static bool has_terrain(const Plan *source)
{
    const TileSet *set = source->tile_sets;
    return source->tile_set_count == 1 && (set->terrain_count > 0 || set->exact) &&
           set->tile_width == source->frames[0].width;
}

bool drawn_read(Drawn *drawn, const Plan *source, SourceReading reading, Plan *plan, Error *error)
{
    bool is_set = has_terrain(source) && reading.kind == SOURCE_AUTO;
    SourceFit fit = {0};
    if (!import_check_colors(source, "source", error) ||
        (!is_set && !fit_choose(source, reading, plan->arena, &fit, error))) {
        return false;
    }
    if (!is_set && !fit.is_cut && source->frame_count > TILE_FRAMES_MAX) {
        return FAIL(error,
                    "source: its %d pictures are more than the %d frames that a tile may have",
                    source->frame_count, TILE_FRAMES_MAX);
    }
    /* A texture is shaded at its edge, which takes colours that it does not have. */
    plan->kind = fit.kind == SOURCE_TEXTURE ? PIXELS_RGBA : PIXELS_INDEXED;
    Canvas *pictures =
        clip_render(import_source(plan, source), (Animation){.count = source->frame_count});
    bool used[UINT8_MAX + 1] = {0};
    bool all_grey = survey_greys(pictures, source->frame_count, reading.key, used);
    bool recolors = reading.recolor == AUTO ? all_grey && reading.key.a : reading.recolor;
    Ink inks[UINT8_MAX + 1];
    rank_greys(used, reading.ramp, inks);
    plan->kind = recolors ? PIXELS_INDEXED : plan->kind;
    for (int i = 0; i < source->frame_count; i++) {
        pictures[i] = clean_picture(&pictures[i], reading.key, recolors ? inks : NULL, plan);
    }
    if (is_set) {
        *drawn = take_set(source, pictures, plan->arena);
    } else if (fit.layout) {
        *drawn = cut_tiles(source, pictures, fit, plan->arena);
    } else if (!rpgmaker_read(drawn, pictures, fit.kind, reading.block, plan->arena, error)) {
        return false;
    }
    drawn->guess = !is_set && reading.kind == SOURCE_AUTO ? source_kind_name(fit.kind) : NULL;
    if (drawn->size > TILE_SIZE_MAX ||
        (reading.tile_size != AUTO && reading.tile_size != drawn->size)) {
        return FAIL(error,
                    "tile_size: the source's tiles are %d pixels; they are not resized, and may be "
                    "%d at most",
                    drawn->size, TILE_SIZE_MAX);
    }
    return true;
}
