/* The sheet as an Aseprite file: one canvas, on which the frames are lined up on their pivots. A
 * tile set is one picture instead, as an artist draws it and as LDtk and `autotile` read it. */
#include <stdatomic.h>

#include "codec/aseprite_write.h"
#include "codec/census.h"
#include "codec/deflate.h"
#include "export/clips.h"
#include "export/exporter.h"
#include "export/slices.h"
#include "export/survey.h"

enum {
    USUAL_GRID = 16
};

typedef struct {
    const Export *export;
    AsepriteDrawing drawing;
    Rect box;
    uint8_t entries[INK_COUNT]; /* in the palette, of each slot */
    BlendMode *blends;
    PackedCel *cels;
    Canvas *first_pictures;    /* of a scene's layers */
    atomic_bool layers_differ; /* laid on one another, they are not the sheet's frames */
} AseExport;

static bool add_colors(ColorTable *table, ColorList colors)
{
    bool fits = true;
    for (int i = 0; i < colors.count; i++) {
        fits &= color_table_number(table, color_visible(colors.items[i])) >= 0;
    }
    return fits;
}

/* Clear, the colours of `first`, and those that the pages use. False if some are left out. */
static bool gather_colors(const Export *export, ColorList first, ColorTable *table)
{
    const Sheet *sheet = export->sheet;
    *table = (ColorTable){0};
    color_table_number(table, (Color){0});
    bool fits = add_colors(table, first);
    for (int page = 0; page < sheet->page_count; page++) {
        Workspace work = {arena_new(), export->pool};
        Census census;
        bool is_counted = census_take(&census, &sheet->pages[page].canvas, first, &work);
        fits &= add_colors(table, is_counted ? (ColorList){census.colors, census.count}
                                             : (ColorList){sheet->plan->palette.colors, INK_COUNT});
        arena_free(work.scratch);
    }
    return fits;
}

/* The user's whole palette comes first, where there is room for it. */
static void choose_palette(AseExport *ase)
{
    const Plan *plan = ase->export->sheet->plan;
    ColorTable *table = ARENA_NEW(ase->export->arena, ColorTable);
    if (!gather_colors(ase->export, plan->order, table) && ase->drawing.depth == CANVAS_INDEXED) {
        gather_colors(ase->export, (ColorList){0}, table);
    }
    ase->drawing.file.palette = (ColorList){table->colors, table->count};
    ColorTable known = *table; /* this one may grow, by slots that no pixel has */
    for (int slot = 0; slot < INK_COUNT; slot++) {
        int entry = color_table_number(&known, color_visible(plan->palette.colors[slot]));
        ase->entries[slot] = (uint8_t)(entry < table->count ? max_int(entry, 0) : 0);
    }
}

/* `picture` lies at `place` on the canvas. A blank one keeps a pixel, to hold any user data. */
static PackedCel pack_cel(const AseExport *ase, const Canvas *picture, Rect place, Arena *scratch)
{
    Rect used = canvas_bounds(picture);
    used = used.width ? used : (Rect){0, 0, 1, 1};
    Canvas cel = canvas_new(scratch, used.width, used.height, ase->drawing.depth, NULL);
    canvas_copy(&cel, picture, -used.x, -used.y);
    if (cel.depth == CANVAS_INDEXED) {
        canvas_remap(&cel, ase->entries);
    }
    bool smallest = export_png_options(ase->export).smallest;
    Bytes pixels = deflate_bytes(scratch, (Bytes){cel.pixels, cel.stride * (size_t)cel.height},
                                 smallest ? DEFLATE_SMALLEST : DEFLATE_DEFAULT);
    pixels.data = arena_copy(ase->export->arena, pixels.data, pixels.size, 1);
    return (PackedCel){rect_moved(used, place.x, place.y), pixels, false};
}

/* Onto the latest layer. */
static void pack_frame(void *context, int frame, const Workspace *work)
{
    const AseExport *ase = context;
    const Sheet *sheet = ase->export->sheet;
    const SpriteFile *file = &ase->drawing.file;
    Placement place = sheet->placements[frame];
    Canvas stored = canvas_window(&sheet->pages[place.page].canvas, place.rect);
    ase->cels[(file->layer_count - 1) * file->frame_count + frame] =
        pack_cel(ase, &stored, clips_stored_rect(sheet, frame, ase->box), work->scratch);
}

static Canvas in_rgba(const Canvas *picture, Arena *arena)
{
    Canvas copy = canvas_new(arena, picture->width, picture->height, CANVAS_RGBA, NULL);
    canvas_copy(&copy, picture, 0, 0);
    return copy;
}

/* A layer that stands still is one linked cel, so that an edit shows in every frame. */
static void pack_layers(AseExport *ase, int frame, const Workspace *work)
{
    const Sheet *sheet = ase->export->sheet;
    const Plan *plan = sheet->plan;
    Rect place = lineup_rect(&plan->frames[frame], ase->box);
    Canvas whole = canvas_new(work->scratch, place.width, place.height, CANVAS_RGBA, NULL);
    for (int i = 0; i < plan->facts.layer_count; i++) {
        const PlanLayer *layer = &plan->facts.layers[i];
        Canvas drawn = plan_render(layer->plan, frame, work);
        PackedCel *cels = &ase->cels[i * plan->frame_count];
        if (frame == 0) {
            ase->first_pictures[i] = in_rgba(&drawn, ase->export->arena);
        }
        drawn = drawn.depth == CANVAS_RGBA ? drawn : in_rgba(&drawn, work->scratch);
        cels[frame] = frame && canvas_equal(&drawn, &ase->first_pictures[i])
                          ? (PackedCel){cels[0].rect, .is_first_cel = true}
                          : pack_cel(ase, &drawn, place, work->scratch);
        blender_blit(&(Blender){.blend = {layer->blend, UINT8_MAX}}, &whole, &drawn, 0, 0);
    }
    Canvas stored = sheet_frame(sheet, frame, work->scratch);
    stored = in_rgba(&stored, work->scratch);
    if (!canvas_equal(&whole, &stored)) {
        ase->layers_differ = true;
    }
}

static void pack_later_layers(void *context, int index, const Workspace *work)
{
    pack_layers(context, index + 1, work);
}

static void add_layer(AseExport *ase, const char *name, BlendMode blend)
{
    SpriteFile *file = &ase->drawing.file;
    ase->blends[file->layer_count] = blend;
    *ARENA_PUSH(ase->export->arena, file->layers, file->layer_count) =
        (SpriteLayer){name, -1, true};
}

/* Layers that do not add up to the sheet, as when a palette takes in their blends, are hidden under
 * one that does. */
static void draw_frames(AseExport *ase)
{
    const Export *export = ase->export;
    const Plan *plan = export->sheet->plan;
    int count = plan->facts.layer_count;
    if (count) {
        Workspace work = {arena_new(), export->pool};
        ase->first_pictures = ARENA_ARRAY(export->arena, Canvas, count);
        pack_layers(ase, 0, &work);
        arena_free(work.scratch);
        parallel_for(export->pool, plan->frame_count - 1, pack_later_layers, ase);
    }
    for (int i = 0; i < count; i++) {
        add_layer(ase, plan->facts.layers[i].name, plan->facts.layers[i].blend);
        ase->drawing.file.layers[i].shown = !ase->layers_differ;
    }
    if (!count || ase->layers_differ) {
        add_layer(ase, export->sheet->name, BLEND_NORMAL);
        parallel_for(export->pool, plan->frame_count, pack_frame, ase);
    }
}

/* A still is a tag of one frame, so that it keeps its name. */
static void describe_frames(AseExport *ase)
{
    Arena *arena = ase->export->arena;
    const Plan *plan = ase->export->sheet->plan;
    SpriteFile *file = &ase->drawing.file;
    for (int i = 0; i < plan->frame_count; i++) {
        *ARENA_PUSH(arena, file->frames, file->frame_count) =
            (SpriteFrame){ase->box.width, ase->box.height, plan->frames[i].duration};
        if (plan->frames[i].user_data) {
            *ARENA_PUSH(arena, file->texts, file->text_count) =
                (CelText){i, plan->frames[i].user_data};
        }
    }
    Animations clips = lineup_clips(plan, arena);
    const char **names = clips_names(clips, NAME_TEXT, arena);
    for (int i = 0; i < clips.count; i++) {
        const Animation *clip = &clips.items[i];
        *ARENA_PUSH(arena, file->tags, file->tag_count) = (SpriteTag){
            names[i], clip->first, clip->first + clip->count - 1, .repeats = !clip->loops};
    }
    slices_gather(file, plan->frames, plan->frame_count, &ase->box, arena);
}

static void draw_tile_set(AseExport *ase)
{
    const Export *export = ase->export;
    const Grid *grid = export->sheet->tile_grids;
    SpriteFile *file = &ase->drawing.file;
    Grid tight = {.columns = grid->columns,
                  .rows = grid->rows,
                  .cell_width = grid->cell_width,
                  .cell_height = grid->cell_height};
    Canvas picture = survey_regrid(export->sheet, grid, &tight, export->arena);
    *ARENA_PUSH(export->arena, file->frames, file->frame_count) =
        (SpriteFrame){picture.width, picture.height, STILL_DURATION};
    add_layer(ase, export->sheet->name, BLEND_NORMAL);
    ase->cels[0] = pack_cel(ase, &picture, (Rect){0}, export->arena);
    ase->drawing.grid_width = grid->cell_width;
    ase->drawing.grid_height = grid->cell_height;
}

static bool check_size(const Plan *plan, Rect box, Error *error)
{
    if (plan->frame_count > ASE_WORD_MAX) {
        return FAIL_AS(error, ERROR_LIMIT, "%d frames pass Aseprite's limit of %d",
                       plan->frame_count, ASE_WORD_MAX);
    }
    return max_int(box.width, box.height) <= FRAME_SIDE_MAX ||
           FAIL_AS(error, ERROR_LIMIT,
                   "with their pivots in one place, the frames pass the limit of %d pixels a side",
                   FRAME_SIDE_MAX);
}

static bool write_ase(const Export *export, Error *error)
{
    const Plan *plan = export->sheet->plan;
    int layers_max = plan->facts.layer_count + 1;
    bool is_indexed =
        plan->kind == PIXELS_INDEXED && layers_max == 1 && !export_png_options(export).rgba;
    AseExport ase = {export,
                     {.depth = is_indexed ? CANVAS_INDEXED : CANVAS_RGBA, USUAL_GRID, USUAL_GRID},
                     lineup_box(plan->frames, plan->frame_count),
                     .blends = ARENA_ARRAY(export->arena, BlendMode, layers_max),
                     .cels = ARENA_ARRAY(export->arena, PackedCel, layers_max * plan->frame_count)};
    ase.drawing.blends = ase.blends;
    ase.drawing.cels = ase.cels;
    choose_palette(&ase);
    if (plan_is_tile_set(plan)) {
        draw_tile_set(&ase);
    } else if (check_size(plan, ase.box, error)) {
        describe_frames(&ase);
        draw_frames(&ase);
    } else {
        return false;
    }
    Bytes bytes;
    if (!aseprite_encode(export->arena, &ase.drawing, &bytes, error)) {
        return false;
    }
    export_add(export, string_printf(export->arena, "%s.aseprite", export->sheet->name), bytes);
    return true;
}

const Exporter ase_exporter = {
    .summary = "NAME.aseprite: a file for Aseprite itself, with tags, slices and a scene's layers; "
               "Unity, LDtk, Bevy and MonoGame have importers for it",
    .write = write_ase,
};
