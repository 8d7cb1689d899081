#include "job/pictures.h"

#include "base/path.h"
#include "base/words.h"
#include "codec/png_read.h"
#include "codec/sprite_read.h"
#include "job/layer_choice.h"
#include "job/sheet_read.h"
#include "preset/art_names.h"
#include "sheet/lineup.h"

/* One of the three: a still PNG, which needs no more than its size; a file of frames; or a sheet.
 */
typedef struct {
    Bytes bytes;
    SpriteFrame size;
    int first_picture;
    SpriteFile *sprites;
    ListedSheet *sheet;
} ArtFile;

typedef struct {
    const SourceSpec *source;
    const FileChoice *choice;
    Plan *plan;
    Arena *arena; /* until the pixels are stored */
    atomic_llong *pixels;
    atomic_llong own_pixels; /* of these files' frames */
    ArtFile *files;
    int leader; /* the file that comes first, whose order of colours the sheet keeps */
    StoredPicture *pictures;
    int picture_count;
} Loading;

static bool open_file(ArtFile *file, const char *path, Arena *arena, Error *error)
{
    if (word_ends_with(path, ".json")) {
        file->sheet = ARENA_NEW(arena, ListedSheet);
        return sheet_read_open(file->sheet, arena, path, error);
    }
    if (!file_read(arena, path, PNG_FILE_MAX, &file->bytes, error)) {
        return false;
    }
    SpriteFormat format = sprite_format(file->bytes);
    bool is_still =
        format == FORMAT_PNG || (format == FORMAT_UNKNOWN && word_ends_with(path, ".png"));
    file->sprites = is_still ? NULL : ARENA_NEW(arena, SpriteFile);
    return (is_still ? pngfile_size(file->bytes, &file->size.width, &file->size.height, error)
                     : sprite_file_open(file->sprites, arena, file->bytes, error)) ||
           FAIL_IN(error, "%s", path);
}

static void close_file(const ArtFile *file)
{
    if (file->sheet) {
        sheet_file_close(&file->sheet->file);
    }
}

static int64_t pixels_of(const ArtFile *file)
{
    return file->sheet     ? file->sheet->pixels
           : file->sprites ? file->sprites->pixels
                           : (int64_t)file->size.width * file->size.height;
}

/* Whatever uses the files has a pixel of its own at least, and often all of theirs again. */
static bool read_file(void *context, int index, const Workspace *work, Error *error)
{
    (void)work;
    Loading *loading = context;
    ArtFile *file = &loading->files[index];
    const char *path = loading->source->files.items[index].path;
    if (!open_file(file, path, loading->arena, error)) {
        return false;
    }
    int64_t pixels = pixels_of(file);
    int64_t own = atomic_fetch_add(&loading->own_pixels, pixels) + pixels;
    int64_t all = atomic_fetch_add(loading->pixels, pixels) + pixels;
    return plan_check_pixels(all + (loading->choice->shows_all ? own : 1), error) ||
           FAIL_IN(error, "%s", loading->source->path);
}

static bool is_still(const ArtFile *file)
{
    const SpriteFile *sprites = file->sprites;
    return !file->sheet && (!sprites || (sprites->frame_count == 1 && !sprites->tag_count));
}

static bool add_file(Timeline *timeline, const ArtFile *file, bool is_alone, Error *error)
{
    timeline->first_picture = file->first_picture;
    if (!file->sheet && !file->sprites) {
        Frame frame = timeline_plain_frame(file->size);
        frame.name = timeline->name;
        return timeline_add_frame(timeline, frame, 0, error);
    }
    timeline->prefix = is_alone ? "" : string_printf(timeline->scratch, "%s/", timeline->name);
    bool ok = file->sheet ? sheet_read_add(timeline, file->sheet, is_alone, error)
                          : timeline_add_file(timeline, file->sprites, NULL, error);
    arena_reset(timeline->scratch);
    return ok;
}

/* Stills of other formats have durations of their own. */
static void time_sequences(const Plan *plan)
{
    for (Animation *clip = plan->animations; clip < plan->animations + plan->animation_count;
         clip++) {
        clip->fps = clip->guessed ? lineup_fps(plan->frames + clip->first, clip->count) : clip->fps;
    }
}

static bool add_files(Loading *loading, Timeline *timeline, Error *error)
{
    Plan *plan = loading->plan;
    FoundFiles found = loading->source->files;
    bool is_alone = found.count == 1 && strcmp(found.items->path, loading->source->path) == 0;
    Numbered *order = ARENA_ARRAY(loading->arena, Numbered, found.count);
    for (int i = 0; i < found.count; i++) {
        ArtFile *file = &loading->files[i];
        order[i] = (Numbered){art_name(plan->arena, found.items[i].relative), found.items[i].path,
                              i, .is_still = is_still(file)};
        file->first_picture = loading->picture_count;
        loading->picture_count += file->sheet     ? file->sheet->frame_count
                                  : file->sprites ? file->sprites->frame_count
                                                  : 1;
        if (!plan_check_frames(loading->picture_count, error)) {
            return false;
        }
    }
    plan_reserve_frames(plan, loading->picture_count);
    sequences_find(order, found.count, loading->arena);
    for (const Numbered *item = order; item < order + found.count; item++) {
        timeline_open_sequence(timeline, item, "");
        timeline->name = item->name;
        if (!add_file(timeline, &loading->files[item->position], is_alone, error)) {
            return FAIL_IN(error, "%s", item->path);
        }
    }
    time_sequences(plan);
    loading->leader = order->position;
    const ArtFile *first = &loading->files[loading->leader];
    plan->name = path_name(order->name);
    plan->own_names = is_alone && timeline->names_itself;
    if (first->sprites && first->sprites->format == FORMAT_VOX) {
        int count = plan->animation_count ? plan->animations->count : 1;
        plan->facts.slices = (Slices){count, count, .lie_flat = true};
    }
    return true;
}

typedef struct {
    StoredPicture *pictures;
    Arena *arena, *scratch;
} Storing;

static void store_frame(void *context, int frame, const Canvas *picture)
{
    const Storing *storing = context;
    storing->pictures[frame] = stored_new(*picture, storing->arena, storing->scratch);
}

static bool decode_file(void *context, int index, const Workspace *work, Error *error)
{
    const Loading *loading = context;
    const ArtFile *file = &loading->files[index];
    Plan *plan = loading->plan;
    StoredPicture *pictures = loading->pictures + file->first_picture;
    bool leads = index == loading->leader;
    if (file->sheet) {
        return sheet_read_decode(file->sheet, pictures, leads ? &plan->order : NULL, plan->arena,
                                 error);
    }
    ColorList order = file->sprites ? file->sprites->palette : (ColorList){0};
    Canvas whole;
    if (!(file->sprites
              ? sprite_file_decode(file->sprites, work->scratch, store_frame,
                                   &(Storing){pictures, plan->arena, work->scratch}, error)
              : pngfile_decode_stored(work->scratch, file->bytes, &whole, &order.count, error))) {
        return FAIL_IN(error, "%s", loading->source->files.items[index].path);
    }
    if (!file->sprites) {
        order.items = order.count ? whole.palette->colors : NULL;
        *pictures = stored_new(whole, plan->arena, work->scratch);
    }
    if (leads && order.count) {
        plan->order = (ColorList){
            arena_copy(plan->arena, order.items, (size_t)order.count, sizeof(Color)), order.count};
    }
    return true;
}

static bool load(Loading *loading, Timeline *timeline, Error *error)
{
    Plan *plan = loading->plan;
    int count = loading->source->files.count;
    if (!parallel_try(plan->pool, count, read_file, loading, error)) {
        return false;
    }
    WordSet layers = {.arena = loading->arena};
    for (int i = 0; i < count; i++) {
        if (loading->files[i].sprites) {
            layer_choice_apply(loading->files[i].sprites, loading->choice, plan, &layers);
        }
    }
    if (!add_files(loading, timeline, error) || !plan_finish(plan, error)) {
        return false;
    }
    loading->pictures = ARENA_ARRAY(plan->arena, StoredPicture, loading->picture_count);
    return parallel_try(plan->pool, count, decode_file, loading, error);
}

bool pictures_plan(const SourceSpec *source, const FileChoice *choice, atomic_llong *pixels,
                   Plan *plan, Error *error)
{
    int count = source->files.count;
    if (count > FRAME_COUNT_MAX) {
        return FAIL_AS(error, ERROR_LIMIT, "%d files pass the limit of %d frames", count,
                       FRAME_COUNT_MAX);
    }
    Loading loading = {source, choice, plan, arena_new(), .pixels = pixels};
    loading.files = ARENA_ARRAY(loading.arena, ArtFile, count);
    Timeline timeline = {plan, .scratch = arena_new()};
    plan->generator = "image";
    plan->from_files = true;
    bool ok = load(&loading, &timeline, error);
    for (int i = 0; i < count; i++) {
        close_file(&loading.files[i]);
    }
    arena_free(timeline.scratch);
    arena_free(loading.arena);
    if (ok) {
        stored_attach(plan, loading.pictures, loading.picture_count, timeline.shown);
    }
    return ok;
}

int64_t pictures_pixels(FoundFiles files)
{
    enum {
        PEEK_BYTES = 2048 /* an animation is announced before the pixels, and mostly by then */
    };
    int64_t pixels = 0;
    for (int i = 0; i < files.count; i++) {
        uint8_t start[PEEK_BYTES];
        Bytes header = file_peek(files.items[i].path, start, sizeof start);
        ArtFile file = {0};
        Error ignored;
        if (sprite_format(header) == FORMAT_PNG) {
            pngfile_header(header, &file.size.width, &file.size.height, &ignored);
            pixels += pixels_of(&file);
        } else if (header.size) {
            Arena *arena = arena_new();
            pixels += open_file(&file, files.items[i].path, arena, &ignored) ? pixels_of(&file) : 0;
            close_file(&file);
            arena_free(arena);
        }
    }
    return pixels;
}
