#include "gen/compose/image.h"

#include "base/path.h"
#include "base/words.h"
#include "sheet/derive.h"
#include "sheet/lineup.h"

/* Refuses the first key that the others, or the pictures, leave nothing to do. */
static bool check_keys(const Cutting *cutting, Error *error)
{
    const Image *image = cutting->image;
    bool is_cut = cutting->is_cut;
    bool renames = is_cut || image->animations.count;
    bool has_grid = image->frame_width != AUTO || image->frame_height != AUTO || image->margin ||
                    image->spacing || image->tile_set;
    const struct {
        bool is_idle;
        const char *message;
    } keys[] = {
        {image->rectangles.count && has_grid, "rectangles: these take the place of frame_width, "
                                              "frame_height, margin, spacing and tile_set"},
        {image->spacing && cutting->cell_count == image->source.plan->frame_count,
         "spacing: this lies between frames, and `frame_width` and `frame_height` cut no picture "
         "into several"},
        {image->animate && image->animations.count, "animate: `animations` takes its place"},
        {image->animate && !is_cut, "animate: this key applies only to pictures that are cut"},
        {image->animate == ANIMATE_PICTURE && image->tile_set,
         "animate: a tile set is no one animation"},
        {image->tile_set && image->frame_width == AUTO && image->frame_height == AUTO,
         "tile_set: give the size of a tile as `frame_width` and `frame_height`"},
        {image->each == true && !renames,
         "each: this key applies only with `animations`, or to pictures that are cut"},
        {image->each == false && (!image->animations.count || image->tile_set),
         "each: only `animations` can count through several pictures, and not in a tile set"},
        {image->tags.count && renames,
         "tags: the source's own animations are not kept when it is cut or given `animations`"},
        {!image->files.sequences && renames,
         "sequences: no animation is guessed for pictures that are cut or given `animations`"},
    };
    for (int i = 0; i < COUNT_OF(keys); i++) {
        if (keys[i].is_idle) {
            return FAIL(error, "%s", keys[i].message);
        }
    }
    return true;
}

/* Among several files, a tag is also known without its file's name. */
static bool add_tagged(Derivation *derivation, TextList tags, Arena *arena, Error *error)
{
    Animations clips = lineup_clips(derivation->source, arena);
    bool *found = ARENA_ARRAY(arena, bool, tags.count);
    const char **names = ARENA_ARRAY(arena, const char *, clips.count + 1);
    for (int i = 0; i < clips.count; i++) {
        names[i] = clips.items[i].name;
        bool is_kept = !tags.count;
        for (int tag = 0; tag < tags.count; tag++) {
            bool matches = word_equal(names[i], tags.items[tag]) ||
                           word_equal(path_name(names[i]), tags.items[tag]);
            found[tag] |= matches;
            is_kept |= matches;
        }
        if (is_kept && !derivation_add(derivation, (DerivedClip){.from = clips.items[i]}, error)) {
            return false;
        }
    }
    for (int tag = 0; tag < tags.count; tag++) {
        if (!found[tag]) {
            return FAIL(error, "tags: the source has no \"%s\".%s It has: %s", tags.items[tag],
                        word_suggestion(arena, word_nearest(names, tags.items[tag])),
                        words_join(arena, names));
        }
    }
    return true;
}

static bool keep_frames(Cutting *cutting, Plan *plan, Error *error)
{
    const Image *image = cutting->image;
    const Plan *source = image->source.plan;
    int cut = -image->margin;
    Derivation derivation = {source,
                             .keeps_tiles = !cut && !(image->tags.count && source->tile_set_count)};
    if (!add_tagged(&derivation, image->tags, plan->arena, error)) {
        return false;
    }
    for (int i = 0; i < derivation.frame_count; i++) {
        derived_frame_pad(&derivation.frames[i], (Margins){cut, cut, cut, cut});
        *ARENA_PUSH(plan->arena, cutting->shown, cutting->shown_count) =
            derivation.frames[i].source;
    }
    if (!plan_derive(plan, &derivation, error)) {
        return false;
    }
    image_find_marks(cutting, 0, cutting->cell_count);
    for (int i = 0; i < plan->frame_count; i++) {
        if (!image_mark_frame(cutting, &cutting->cells[cutting->shown[i]], NULL, &plan->frames[i],
                              error)) {
            return false;
        }
    }
    file_keys_apply(&image->files, plan);
    if (image->fps != AUTO) {
        plan_set_fps(plan, image->fps);
    }
    if (source->own_names) {
        plan->packs = source->packs;
        plan->columns = source->columns;
    }
    return true;
}

static bool plan_image(const void *values, Plan *plan, Error *error)
{
    const Image *image = values;
    const Plan *source = image->source.plan;
    Cutting *cutting = ARENA_NEW(plan->arena, Cutting);
    *cutting = (Cutting){image, import_source(plan, source), plan,
                         .marks_used = ARENA_ARRAY(plan->arena, bool, image->cells.count)};
    plan->model = cutting;
    plan->backdrop = source->backdrop;
    if (!file_keys_check(&image->files, &image->source, 1, plan->arena, error) ||
        !image_cut(cutting, error) || !check_keys(cutting, error) ||
        !(cutting->is_cut || image->animations.count ? image_animate(cutting, error)
                                                     : keep_frames(cutting, plan, error))) {
        return false;
    }
    for (int i = 0; i < image->cells.count; i++) {
        if (!cutting->marks_used[i]) {
            return FAIL(error, "cells.%s: no frame has this number or name", image->cells.keys[i]);
        }
    }
    return true;
}

static void draw(const void *context, int frame, const Canvas *canvas, const Workspace *work)
{
    const Cutting *cutting = context;
    const ImageCell *cell = &cutting->cells[cutting->shown[frame]];
    if (cutting->pictures) {
        canvas_copy(canvas, &cutting->pictures[cell->picture], -cell->rect.x, -cell->rect.y);
        return;
    }
    if (cutting->image->margin) {
        Canvas whole = import_render(cutting->import, cell->picture, work);
        canvas_copy(canvas, &whole, -cell->rect.x, -cell->rect.y);
    } else {
        import_draw(cutting->import, cell->picture, canvas, work);
    }
    image_clear_key(cutting, canvas);
}

static FileChoice choose_files(const void *values)
{
    const Image *image = values;
    FileChoice choice = image->files.choice;
    choice.shows_all = image->cut == CUT_GRID && !image->rectangles.count && !image->tags.count;
    return choice;
}

const Generator image_generator = {
    .name = "image",
    .summary = "Your own art as frames: whole, or cut from a strip, a grid or an irregular sheet.",
    .details =
        "Files are taken in natural order, so 2 comes before 10, and stills that differ only by a "
        "trailing number form an animation. A picture that is cut becomes an animation "
        "with its name, unless `animate` or `animations` says otherwise. Whole cells are counted "
        "as "
        "Tiled counts them, and blank ones at the end are no frames. The speed is 10 frames a "
        "second "
        "unless the source or `fps` gives another. pixloom-sources(7) has the formats and "
        "examples.",
    .example = "{\"generator\": \"image\", \"source\": \"water\", \"pivot\": \"bottom\",\n"
               " \"animations\": {\"ebb\": {\"from\": 7, \"to\": 0, \"loop\": false}}}",
    .params = image_params,
    .values_size = sizeof(Image),
    .passes_data = true,
    .choose_files = choose_files,
    .plan = plan_image,
    .draw = draw,
};
