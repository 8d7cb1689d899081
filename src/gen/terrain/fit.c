/* Tells what kind of autotile sheet a user's pictures are. */
#include "gen/terrain/drawn.h"

#include "base/words.h"
#include "param/param.h"

const char *const source_layouts[] = {"auto",        LAYOUT_NAMES,  "texture", "rpgmaker_xp",
                                      "rpgmaker_a1", "rpgmaker_a2", NULL};

static const TileLayout texture_layout = {1, 1, (const int[]){MASK_FULL}, .match = MATCH_BLOB};

static bool is_allowed(int size, int tile_size)
{
    return size >= TILE_SIZE_MIN && size <= TILE_SIZE_MAX &&
           (tile_size == AUTO || tile_size == size);
}

/* A size of 0 says that the pictures are not of this kind. */
static SourceFit fit_pictures(const Plan *source, int kind, int tile_size)
{
    int width = source->frames[0].width;
    int height = source->frames[0].height;
    if (kind > SOURCE_TEXTURE) {
        SourceFit fit = {kind, .size = rpgmaker_tile_size(kind, width, height), .variants = 1};
        return source->frame_count == 1 && is_allowed(fit.size, tile_size) ? fit : (SourceFit){0};
    }
    const TileLayout *layout = kind == SOURCE_TEXTURE ? &texture_layout : &tile_layouts[kind];
    bool is_cut = kind != SOURCE_TEXTURE && width == height &&
                  source->frame_count == layout->columns * layout->rows;
    SourceFit fit = {kind, layout, is_cut ? width : width / layout->columns, 1, is_cut};
    if (!is_allowed(fit.size, tile_size) || (layout->quartered && fit.size % 2)) {
        return (SourceFit){0};
    }
    if (!is_cut) {
        fit.variants = height / (fit.size * layout->rows);
        if (width % layout->columns || height % (fit.size * layout->rows) ||
            fit.variants > VARIANTS_MAX) {
            return (SourceFit){0};
        }
    }
    return fit;
}

/* Pictures that are the cells of a layout come first, and then sheets of a single block. */
static int likelihood(SourceFit fit)
{
    return !fit.size ? 0 : fit.is_cut && !fit.layout->quartered ? 3 : fit.variants == 1 ? 2 : 1;
}

static bool has_art(const Canvas *picture, Rect rect, Color key)
{
    for (int i = 0; i < rect.width * rect.height; i++) {
        if (drawn_keeps(canvas_color(picture, rect.x + i % rect.width, rect.y + i / rect.width),
                        key)) {
            return true;
        }
    }
    return false;
}

/* Whether the layout's spare cell is clear, with art just below it. No sheet of RPG Maker's has
 * such a hole within a block. */
static bool has_spare_cell(const Plan *source, SourceFit fit, Color key)
{
    const TileLayout *layout = fit.layout;
    for (int cell = 0; !fit.is_cut && cell < layout->columns * (layout->rows - 1); cell++) {
        if (layout->masks[cell] == NO_MASK) {
            Workspace work = {arena_new(), source->pool};
            Canvas picture = plan_render(source, 0, &work);
            Rect spare = {cell % layout->columns * fit.size, cell / layout->columns * fit.size,
                          fit.size, fit.size};
            Rect below = {spare.x, spare.y + fit.size, fit.size, fit.size / 2};
            bool is_spare = !has_art(&picture, spare, key) && has_art(&picture, below, key);
            arena_free(work.scratch);
            return is_spare;
        }
    }
    return false;
}

/* Whether a sheet of RPG Maker's own is as likely as the likeliest layout, if there is one. Many
 * sizes divide as its 3 by 4 block does, so that counts only with the tiles that its makers use. */
static bool is_as_likely(const Plan *source, SourceFit fit, SourceFit best, Color key)
{
    bool is_usual = fit.kind != SOURCE_XP || fit.size == 32 ||
                    (fit.size == 16 && source->frames[0].width == 3 * fit.size);
    return !best.layout || (is_usual && !has_spare_cell(source, best, key));
}

static bool refuse_size(const Frame *size, SourceReading reading, Arena *arena, Error *error)
{
    return FAIL(error,
                "source: a picture of %d by %d is not %s with tiles of %s pixels. A texture is one "
                "tile, six is 6 by 1, rpgmaker 2 by 3, rpgmaker_xp 3 by 4, edge16 and corner16 4 "
                "by 4, blob47 12 by 4, blob47_cr31 7 by 7, gamemaker 8 by 6, and rpgmaker_a1 and "
                "rpgmaker_a2 one picture of 16 by 12",
                size->width, size->height,
                reading.kind == SOURCE_AUTO      ? "a texture or a sheet"
                : reading.kind == SOURCE_TEXTURE ? "a texture"
                                                 : source_kind_name(reading.kind),
                reading.tile_size == AUTO
                    ? string_printf(arena, "%d to %d", TILE_SIZE_MIN, TILE_SIZE_MAX)
                    : string_printf(arena, "%d", reading.tile_size));
}

bool fit_choose(const Plan *source, SourceReading reading, Arena *arena, SourceFit *best,
                Error *error)
{
    const Frame *first = &source->frames[0];
    for (const Frame *frame = first; frame < first + source->frame_count; frame++) {
        if (frame->width != first->width || frame->height != first->height) {
            return FAIL(error, "source: %s and %s differ in size", first->name, frame->name);
        }
    }
    const char *names[SOURCE_KINDS + 1] = {0};
    int count = 0;
    *best = (SourceFit){0};
    for (int kind = 0; kind < SOURCE_KINDS; kind++) {
        SourceFit fit = fit_pictures(source, kind, reading.tile_size);
        if (fit.size && (reading.kind == SOURCE_AUTO || reading.kind == kind) &&
            (fit.layout ? likelihood(fit) >= likelihood(*best)
                        : is_as_likely(source, fit, *best, reading.key))) {
            count = fit.layout && likelihood(fit) > likelihood(*best) ? 0 : count;
            names[count++] = source_kind_name(kind);
            names[count] = NULL;
            *best = fit.layout || !best->layout ? fit : *best;
        }
    }
    if (count > 1) {
        return FAIL(error,
                    "source_layout: a picture of %d by %d could be any of these, so say which: %s",
                    first->width, first->height, words_join(arena, names));
    }
    return best->size || refuse_size(first, reading, arena, error);
}
