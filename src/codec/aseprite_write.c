#include "codec/aseprite_write.h"

#include "base/version.h"
#include "codec/aseprite_format.h"

enum {
    ASE_CHUNK_COLOR_PROFILE = 0x2007,
    ASE_PROFILE_SRGB = 1,
    OPAQUE = 255,
};

typedef struct {
    const AsepriteDrawing *drawing;
    Text out;
    int chunk_count;      /* in the open frame */
    const char *too_long; /* a text that does not fit */
} AseWriter;

/* Numbers are little-endian. */
static void put_at(AseWriter *writer, size_t at, int64_t value, int size)
{
    for (int i = 0; i < size; i++) {
        writer->out.chars[at + (size_t)i] = (char)((uint64_t)value >> 8 * i & 0xff);
    }
}

static void skip(AseWriter *writer, int size)
{
    for (int i = 0; i < size; i++) {
        text_add_char(&writer->out, 0);
    }
}

static void put(AseWriter *writer, int64_t value, int size)
{
    skip(writer, size);
    put_at(writer, writer->out.length - (size_t)size, value, size);
}

static void put_string(AseWriter *writer, const char *string, size_t limit)
{
    writer->too_long = strlen(string) > limit ? string : writer->too_long;
    put(writer, (int64_t)strlen(string), 2);
    text_add(&writer->out, string);
}

/* The file, a frame and a chunk each start with their size and a type. */
static size_t open_part(AseWriter *writer, int type)
{
    size_t start = writer->out.length;
    put(writer, 0, 4);
    put(writer, type, 2);
    return start;
}

static void close_part(AseWriter *writer, size_t start)
{
    put_at(writer, start, (int64_t)(writer->out.length - start), 4);
}

static void close_chunk(AseWriter *writer, size_t start)
{
    close_part(writer, start);
    writer->chunk_count++;
}

static void add_user_data(AseWriter *writer, const char *text)
{
    size_t chunk = open_part(writer, ASE_CHUNK_USER_DATA);
    put(writer, ASE_USER_DATA_HAS_TEXT, 4);
    put_string(writer, text, ASE_WORD_MAX);
    close_chunk(writer, chunk);
}

static void add_profile(AseWriter *writer)
{
    size_t chunk = open_part(writer, ASE_CHUNK_COLOR_PROFILE);
    put(writer, ASE_PROFILE_SRGB, 2);
    skip(writer, 14); /* flags, gamma and reserved bytes */
    close_chunk(writer, chunk);
}

static void add_layer(AseWriter *writer, const SpriteLayer *layer, BlendMode blend)
{
    static const AseBlend blends[] = {[BLEND_NORMAL] = ASE_BLEND_NORMAL,
                                      [BLEND_ADD] = ASE_BLEND_ADDITION,
                                      [BLEND_MULTIPLY] = ASE_BLEND_MULTIPLY};
    size_t chunk = open_part(writer, ASE_CHUNK_LAYER);
    put(writer, ASE_LAYER_EDITABLE | (layer->shown ? ASE_LAYER_VISIBLE : 0), 2);
    put(writer, ASE_LAYER_IMAGE, 2);
    skip(writer, 6); /* its depth in groups, and an unused size */
    put(writer, blends[blend], 2);
    put(writer, OPAQUE, 1);
    skip(writer, 3);
    put_string(writer, layer->name, ASE_LAYER_NAME_MAX);
    close_chunk(writer, chunk);
}

static void add_palette(AseWriter *writer, ColorList palette)
{
    size_t chunk = open_part(writer, ASE_CHUNK_PALETTE);
    put(writer, palette.count, 4);
    put(writer, 0, 4); /* the first and the last entry that follow */
    put(writer, palette.count - 1, 4);
    skip(writer, 8);
    for (int i = 0; i < palette.count; i++) {
        skip(writer, 2); /* it has no name */
        text_append(&writer->out, &palette.items[i], sizeof(Color));
    }
    close_chunk(writer, chunk);
}

static void add_tags(AseWriter *writer, const SpriteFile *file)
{
    size_t chunk = open_part(writer, ASE_CHUNK_TAGS);
    put(writer, file->tag_count, 2);
    skip(writer, 8);
    for (const SpriteTag *tag = file->tags; tag < file->tags + file->tag_count; tag++) {
        put(writer, tag->from, 2);
        put(writer, tag->to, 2);
        put(writer, tag->direction, 1);
        put(writer, tag->repeats, 2);
        skip(writer, 10); /* reserved bytes, and its colour */
        put_string(writer, tag->name, ASE_WORD_MAX);
    }
    close_chunk(writer, chunk);
}

static void put_rect(AseWriter *writer, Rect rect)
{
    put(writer, rect.x, 4);
    put(writer, rect.y, 4);
    put(writer, rect.width, 4);
    put(writer, rect.height, 4);
}

static void add_slice(AseWriter *writer, const SpriteSlice *slice)
{
    size_t chunk = open_part(writer, ASE_CHUNK_SLICE);
    put(writer, slice->key_count, 4);
    put(writer, slice->has_center * ASE_SLICE_HAS_CENTER | slice->has_pivot * ASE_SLICE_HAS_PIVOT,
        4);
    skip(writer, 4);
    put_string(writer, slice->name, ASE_WORD_MAX);
    for (const SliceKey *key = slice->keys; key < slice->keys + slice->key_count; key++) {
        put(writer, key->frame, 4);
        put_rect(writer, key->bounds);
        if (slice->has_center) {
            put_rect(writer, key->center);
        }
        if (slice->has_pivot) {
            put(writer, round_int(key->pivot.x), 4);
            put(writer, round_int(key->pivot.y), 4);
        }
    }
    close_chunk(writer, chunk);
    if (slice->text) {
        add_user_data(writer, slice->text);
    }
}

/* What belongs to the whole file is kept in its first frame. */
static void add_shared_chunks(AseWriter *writer)
{
    const SpriteFile *file = &writer->drawing->file;
    add_profile(writer);
    for (int i = 0; i < file->layer_count; i++) {
        add_layer(writer, &file->layers[i], writer->drawing->blends[i]);
        if (i == 0) {
            add_user_data(writer, OUTPUT_MARK);
        }
    }
    add_palette(writer, file->palette);
    if (file->tag_count) {
        add_tags(writer, file);
    }
    for (int i = 0; i < file->slice_count; i++) {
        add_slice(writer, &file->slices[i]);
    }
}

static void add_cel(AseWriter *writer, int layer, const PackedCel *cel)
{
    size_t chunk = open_part(writer, ASE_CHUNK_CEL);
    put(writer, layer, 2);
    put(writer, cel->rect.x, 2);
    put(writer, cel->rect.y, 2);
    put(writer, OPAQUE, 1);
    put(writer, cel->is_first_cel ? ASE_CEL_LINKED : ASE_CEL_COMPRESSED, 2);
    skip(writer, 7); /* its z-index, and reserved bytes */
    if (cel->is_first_cel) {
        put(writer, 0, 2);
    } else {
        put(writer, cel->rect.width, 2);
        put(writer, cel->rect.height, 2);
        text_append(&writer->out, cel->pixels.data, cel->pixels.size);
    }
    close_chunk(writer, chunk);
}

static void add_frame(AseWriter *writer, int frame, const char *text)
{
    const SpriteFile *file = &writer->drawing->file;
    size_t start = open_part(writer, ASE_FRAME_MAGIC);
    skip(writer, ASE_FRAME_HEADER_BYTES - ASE_CHUNK_HEADER_BYTES);
    writer->chunk_count = 0;
    if (frame == 0) {
        add_shared_chunks(writer);
    }
    for (int layer = 0; layer < file->layer_count; layer++) {
        const PackedCel *cel = &writer->drawing->cels[layer * file->frame_count + frame];
        if (cel->rect.width) {
            add_cel(writer, layer, cel);
        }
        if (cel->rect.width && text && layer + 1 == file->layer_count) {
            add_user_data(writer, text);
        }
    }
    put_at(writer, start + 6, min_int(writer->chunk_count, ASE_WORD_MAX), 2);
    put_at(writer, start + 8, file->frames[frame].duration, 2);
    put_at(writer, start + 12, writer->chunk_count, 4);
    close_part(writer, start);
}

static void add_header(AseWriter *writer)
{
    const AsepriteDrawing *drawing = writer->drawing;
    const SpriteFile *file = &drawing->file;
    put(writer, file->frame_count, 2);
    put(writer, file->frames[0].width, 2);
    put(writer, file->frames[0].height, 2);
    put(writer, drawing->depth == CANVAS_RGBA ? ASE_DEPTH_RGBA : ASE_DEPTH_INDEXED, 2);
    put(writer, ASE_LAYERS_HAVE_OPACITY, 4);
    put(writer, file->frames[0].duration, 2);
    skip(writer, 12); /* reserved bytes, and the clear entry's number */
    put(writer, file->palette.count, 2);
    put(writer, 1, 1); /* pixels are square */
    put(writer, 1, 1);
    skip(writer, 4); /* where the grid starts */
    put(writer, drawing->grid_width, 2);
    put(writer, drawing->grid_height, 2);
    skip(writer, ASE_HEADER_BYTES - (int)writer->out.length);
}

bool aseprite_encode(Arena *arena, const AsepriteDrawing *drawing, Bytes *bytes, Error *error)
{
    const SpriteFile *file = &drawing->file;
    AseWriter writer = {drawing, .out = text_new(arena)};
    size_t start = open_part(&writer, ASE_MAGIC);
    add_header(&writer);
    for (int frame = 0, next = 0; frame < file->frame_count; frame++) {
        if (file->frames[frame].duration > ASE_WORD_MAX) {
            return FAIL_AS(error, ERROR_LIMIT, "a frame of %d ms passes Aseprite's limit of %d",
                           file->frames[frame].duration, ASE_WORD_MAX);
        }
        bool has_text = next < file->text_count && file->texts[next].frame == frame;
        add_frame(&writer, frame, has_text ? file->texts[next++].text : NULL);
    }
    close_part(&writer, start);
    *bytes = text_bytes(&writer.out);
    return !writer.too_long ||
           FAIL_AS(error, ERROR_LIMIT,
                   "a text of %zu bytes passes the limit of %d, or of %d for a layer's name",
                   strlen(writer.too_long), ASE_WORD_MAX, ASE_LAYER_NAME_MAX);
}
