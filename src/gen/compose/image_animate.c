/* Makes animations, stills and tile sets of the cells. */
#include "gen/compose/image.h"
#include "sheet/lineup.h"

/* The cells that are numbered together: those of one picture, or of all. */
typedef struct {
    Cutting *cutting;
    int first, count;
    const char *prefix; /* of its names */
    bool *played;
    Arena *scratch;
    Error *error;
} CellRun;

static const ImageCell *cell_of(const CellRun *run, int number)
{
    return &run->cutting->cells[run->first + number];
}

/* A whole picture keeps all that its source says of it. */
static Frame frame_of(const Cutting *cutting, const ImageCell *cell)
{
    Frame whole = cutting->image->source.plan->frames[cell->picture];
    Rect rect = cell->rect;
    if (!cell->slice && rect.width == whole.width && rect.height == whole.height) {
        whole.extras = extras_copy(cutting->plan->arena, whole.extras);
        return whole;
    }
    Frame frame = {.width = rect.width,
                   .height = rect.height,
                   .duration = STILL_DURATION,
                   .pivot = {rect.width / 2, rect.height / 2}};
    const NamedBox *slice = cell->slice;
    if (slice) {
        frame.pivot = slice->has_pivot ? (Point){slice->pivot.x - rect.x, slice->pivot.y - rect.y}
                                       : frame.pivot;
        frame.nine_slice =
            slice->nine_slice.width ? rect_moved(slice->nine_slice, -rect.x, -rect.y) : (Rect){0};
        frame.user_data = slice->user_data;
    }
    return frame;
}

/* A `duration` of 0 keeps the cell's own. */
static bool add_frame(const CellRun *run, int number, const char *name, int duration,
                      const CellRange *range)
{
    Cutting *cutting = run->cutting;
    const ImageCell *cell = cell_of(run, number);
    Frame frame = frame_of(cutting, cell);
    frame.name = name;
    frame.duration = duration ? duration : frame.duration;
    frame.cell = cutting->image->tile_set ? number : 0;
    run->played[number] = true;
    *ARENA_PUSH(cutting->plan->arena, cutting->shown, cutting->shown_count) = run->first + number;
    return image_mark_frame(cutting, cell, range, &frame, run->error) &&
           plan_add_frame(cutting->plan, frame, run->error);
}

/* `range` may be NULL. */
static bool add_animation(const CellRun *run, const char *name, IntList cells,
                          const CellRange *range)
{
    Plan *plan = run->cutting->plan;
    IntList durations = range ? range->durations : (IntList){0};
    if (durations.count > 1 && durations.count != cells.count) {
        return FAIL(run->error, "durations: there are %d, for %d frames", durations.count,
                    cells.count);
    }
    double fps = range && range->fps != AUTO ? range->fps : run->cutting->image->fps;
    /* A ping-pong that does not loop comes home. */
    Playing playing = {cells.count, range ? range->direction : PLAY_FORWARD, 0};
    bool loops = !range || range->loop;
    playing.passes = !loops && playing.direction >= PLAY_PINGPONG && cells.count > 1 ? 2 : 0;
    Animation animation = {name, plan->frame_count, (int)playing_length(playing), fps,
                           .loops = loops};
    for (int step = 0; step < animation.count; step++) {
        int at = playing_frame(playing, step);
        int duration = durations.count ? durations.items[at % durations.count]
                       : fps != AUTO   ? duration_at(fps, step)
                                       : 0;
        if (!add_frame(run, cells.items[at], plan_frame_name(plan->arena, name, step), duration,
                       range)) {
            return false;
        }
    }
    if (durations.count || fps == AUTO) {
        animation.fps = lineup_fps(plan->frames + animation.first, animation.count);
    }
    *ARENA_PUSH(plan->arena, plan->animations, plan->animation_count) = animation;
    return true;
}

/* The cells in a row and a column, either of which may be AUTO for any. */
static IntList line_of(const CellRun *run, int row, int column)
{
    int *cells = NULL;
    int count = 0;
    for (int i = 0; i < run->count; i++) {
        const ImageCell *cell = cell_of(run, i);
        if (cell->row == OR_AUTO(row, cell->row) && cell->column == OR_AUTO(column, cell->column)) {
            *ARENA_PUSH(run->scratch, cells, count) = i;
        }
    }
    return (IntList){cells, count};
}

/* How many are left without the blank ones at the end. */
static int used_of(const CellRun *run, IntList line)
{
    while (line.count && cell_of(run, line.items[line.count - 1])->is_blank) {
        line.count--;
    }
    return line.count;
}

static bool pick_cells(const CellRun *run, const CellRange *range, IntList *picked)
{
    if (range->frames.count && (range->from || range->to != AUTO)) {
        return FAIL(run->error, "`frames` takes the place of `from` and `to`");
    }
    if (range->durations.count && range->fps != AUTO) {
        return FAIL(run->error, "`durations` takes the place of `fps`");
    }
    IntList line = line_of(run, range->row, range->column);
    if (!line.count) {
        return FAIL(run->error, "there is no such row or column; they are counted from 0");
    }
    int used = used_of(run, line);
    int to = OR_AUTO(range->to, max_int(used ? used - 1 : line.count - 1, range->from));
    int step = to < range->from ? -1 : 1;
    int count = range->frames.count ? range->frames.count : (to - range->from) * step + 1;
    int *cells = ARENA_ARRAY(run->scratch, int, count);
    for (int i = 0; i < count; i++) {
        int at = range->frames.count ? range->frames.items[i] : range->from + i * step;
        if (at >= line.count) {
            return FAIL(run->error, "there is no frame %d; the frames run from 0 to %d",
                        range->frames.count ? at : max_int(range->from, to), line.count - 1);
        }
        cells[i] = line.items[at];
    }
    *picked = (IntList){cells, count};
    return true;
}

static const char *full_name(const CellRun *run, const char *name)
{
    return string_printf(run->cutting->plan->arena, "%s%s", run->prefix, name);
}

static bool add_named(const CellRun *run)
{
    const Image *image = run->cutting->image;
    for (int i = 0; i < image->animations.count; i++) {
        const CellRange *range = &image->animations.items[i];
        const char *name = image->animations.keys[i];
        IntList cells;
        if (!pick_cells(run, range, &cells) ||
            !add_animation(run, full_name(run, name), cells, range)) {
            return FAIL_IN(run->error, "animations.%s", name);
        }
        arena_reset(run->scratch);
    }
    return true;
}

/* A blank line takes no name. */
static bool add_lines(const CellRun *run, bool are_rows)
{
    TextList names = run->cutting->image->names;
    int named = 0;
    for (int number = 0;; number++) {
        IntList line = line_of(run, are_rows ? number : AUTO, are_rows ? AUTO : number);
        if (!line.count) {
            break;
        }
        line.count = used_of(run, line);
        const char *name = named < names.count ? names.items[named]
                                               : string_printf(run->scratch, "%s_%d",
                                                               are_rows ? "row" : "column", number);
        if (line.count && !add_animation(run, full_name(run, name), line, NULL)) {
            return false;
        }
        named += line.count > 0;
        arena_reset(run->scratch);
    }
    return named >= names.count || FAIL(run->error, "names: there are %d, for %d %s with art",
                                        names.count, named, are_rows ? "rows" : "columns");
}

/* Blank cells at the end of a picture are no frames, and in a tile set none is. */
static bool add_stills(const CellRun *run)
{
    const Image *image = run->cutting->image;
    bool *unused = ARENA_ARRAY(run->scratch, bool, run->count);
    for (int i = run->count - 1; i >= 0; i--) {
        const ImageCell *cell = cell_of(run, i);
        bool is_last = i + 1 == run->count || cell[1].picture != cell->picture;
        unused[i] = cell->is_blank && (image->tile_set || is_last || unused[i + 1]);
    }
    for (int i = 0; i < run->count; i++) {
        const char *name = cell_of(run, i)->name;
        if (!run->played[i] && !unused[i] &&
            !add_frame(run, i, full_name(run, name ? name : string_printf(run->scratch, "%03d", i)),
                       image->fps == AUTO ? 0 : duration_at(image->fps, 0), NULL)) {
            return false;
        }
    }
    return true;
}

/* Engines play a tile's frames from where they lie. */
static bool check_tile(const CellRun *run, const Frame *frames, const Animation *clip, bool *taken)
{
    for (int i = 0; i < clip->count; i++) {
        int step = i ? frames[i].cell - frames[i - 1].cell : 1;
        if (taken[frames[i].cell] || step < 1 ||
            (i > 1 && step != frames[1].cell - frames[0].cell)) {
            return FAIL(run->error,
                        "animations: in a tile set, \"%s\" must step evenly forward through cells "
                        "of its own",
                        clip->name);
        }
        taken[frames[i].cell] = true;
    }
    return true;
}

/* Of the frames and animations that the run has just added. */
static bool add_tile_set(const CellRun *run, const char *name, int first_frame, int first_animation)
{
    Plan *plan = run->cutting->plan;
    const ImageCell *last = cell_of(run, run->count - 1);
    TileSet set = {.name = name,
                   .first_frame = first_frame,
                   .frame_count = plan->frame_count - first_frame,
                   .columns = last->column + 1,
                   .rows = last->row + 1,
                   .tile_width = last->rect.width,
                   .tile_height = last->rect.height};
    bool *taken = ARENA_ARRAY(run->scratch, bool, run->count);
    Tile *tiles = NULL;
    for (int frame = first_frame, next = first_animation; frame < plan->frame_count;) {
        const Animation *clip = next < plan->animation_count ? &plan->animations[next++] : NULL;
        if (clip && !check_tile(run, &plan->frames[frame], clip, taken)) {
            return false;
        }
        int count = clip ? clip->count : 1;
        *ARENA_PUSH(plan->arena, tiles, set.tile_count) = (Tile){.frame = frame - first_frame,
                                                                 .frame_count = count,
                                                                 .terrain = TERRAIN_NONE,
                                                                 .weight = 1};
        frame += count;
    }
    set.tiles = tiles;
    if (set.tile_count) {
        *ARENA_PUSH(plan->arena, plan->tile_sets, plan->tile_set_count) = set;
    }
    return true;
}

static bool add_run(const CellRun *run, const char *picture)
{
    const Image *image = run->cutting->image;
    const Plan *plan = run->cutting->plan;
    int first_frame = plan->frame_count;
    int first_animation = plan->animation_count;
    if (image->animate == ANIMATE_ROWS || image->animate == ANIMATE_COLUMNS) {
        if (!add_lines(run, image->animate == ANIMATE_ROWS)) {
            return false;
        }
    } else if (image->animate == ANIMATE_PICTURE ||
               (image->animate == ANIMATE_AUTO && !image->animations.count && !image->tile_set &&
                image->cut == CUT_GRID && !image->rectangles.count)) {
        IntList all = line_of(run, AUTO, AUTO);
        all.count = used_of(run, all);
        return add_animation(run, picture, all.count ? all : (IntList){(const int[]){0}, 1}, NULL);
    } else if (!add_named(run) || !add_stills(run)) {
        return false;
    }
    return !image->tile_set || add_tile_set(run, picture, first_frame, first_animation);
}

static int run_end(const Cutting *cutting, int first)
{
    int end = first;
    while (end < cutting->cell_count &&
           cutting->cells[end].picture == cutting->cells[first].picture) {
        end++;
    }
    return end;
}

/* Ranges that run past the first picture are counted through them all. */
static bool is_for_each(const Cutting *cutting)
{
    const Image *image = cutting->image;
    int count = run_end(cutting, 0);
    bool fits = cutting->is_cut;
    for (int i = 0; i < image->animations.count; i++) {
        fits &= max_int(image->animations.items[i].from, image->animations.items[i].to) < count;
    }
    return image->tile_set || !image->animations.count || OR_AUTO(image->each, fits);
}

bool image_animate(Cutting *cutting, Error *error)
{
    const Image *image = cutting->image;
    const Plan *source = image->source.plan;
    Arena *arena = cutting->plan->arena;
    bool each = is_for_each(cutting);
    bool has_prefix = each && (source->frame_count > 1 || image->each == true);
    Arena *scratch = arena_new();
    bool ok = true;
    for (int first = 0, end = 0; ok && first < cutting->cell_count; first = end) {
        end = each ? run_end(cutting, first) : cutting->cell_count;
        const char *picture = source->frames[cutting->cells[first].picture].name;
        CellRun run = {cutting,
                       first,
                       end - first,
                       has_prefix ? string_printf(arena, "%s/", picture) : "",
                       ARENA_ARRAY(arena, bool, end - first),
                       scratch,
                       error};
        image_find_marks(cutting, first, end);
        ok = add_run(&run, picture) || (has_prefix && FAIL_IN(error, "%s", picture));
        arena_reset(scratch);
    }
    arena_free(scratch);
    return ok;
}
