/* The chunks of an Aseprite file that hold no pixels: palettes, tags, slices and user data. */
#include "codec/aseprite_read.h"

enum {
    ENTRIES_MAX = 1 << 16,
    COORDINATE_MAX = 1 << 20
};

static int read_coordinate(Cursor *cursor)
{
    return clamp_int((int32_t)cursor_little(cursor, 4), -COORDINATE_MAX, COORDINATE_MAX);
}

/* A frame's palette is that of the last one until it changes an entry. */
static void set_entry(AseParser *parser, uint32_t index, Color color)
{
    int frame = parser->ase->frame_count - 1;
    if (parser->palette_frame != frame) {
        parser->palette = arena_copy(parser->arena, parser->palette, INK_COUNT, sizeof(Color));
        parser->palette_frame = frame;
    }
    if (index < INK_COUNT) {
        parser->palette[index] = color;
    }
}

static Color read_color(Cursor *data, size_t channels)
{
    uint32_t bits = cursor_little(data, channels);
    return (Color){(uint8_t)bits, (uint8_t)(bits >> 8), (uint8_t)(bits >> 16),
                   channels == 4 ? (uint8_t)(bits >> 24) : 255};
}

static bool read_palette(AseParser *parser, Cursor *data)
{
    uint32_t count = cursor_little(data, 4);
    uint32_t first = cursor_little(data, 4);
    uint32_t last = cursor_little(data, 4);
    cursor_take(data, 8);
    if (count > ENTRIES_MAX || last >= ENTRIES_MAX) {
        return ase_damaged(parser, "its palette is too long");
    }
    Color *listed = NULL;
    if (!parser->has_new_palette && parser->ase->frame_count == 1) {
        listed = ARENA_ARRAY(parser->arena, Color, count);
        parser->file->palette = (ColorList){listed, (int)count};
    }
    parser->has_new_palette = true;
    for (uint32_t i = first; i <= last && !data->overran; i++) {
        int flags = ase_word(data);
        Color color = read_color(data, 4);
        cursor_take(data, flags & ASE_ENTRY_HAS_NAME ? (size_t)ase_word(data) : 0);
        set_entry(parser, i, color);
        if (listed && i < count) {
            listed[i] = color;
        }
    }
    return true;
}

static uint8_t widen_6_bits(uint8_t level)
{
    return (uint8_t)(level << 2 | (level >> 4 & 3));
}

/* Aseprite still writes this form alone for 256 opaque colours or fewer. */
static bool read_old_palette(AseParser *parser, Cursor *data, bool has_6_bits)
{
    uint32_t index = 0;
    for (int packets = ase_word(data); packets > 0 && !data->overran; packets--) {
        index += cursor_little(data, 1);
        uint32_t count = cursor_little(data, 1);
        for (uint32_t end = index + (count ? count : INK_COUNT); index < end; index++) {
            Color color = read_color(data, 3);
            if (has_6_bits) {
                color = (Color){widen_6_bits(color.r), widen_6_bits(color.g), widen_6_bits(color.b),
                                255};
            }
            set_entry(parser, index, color);
        }
    }
    if (parser->ase->frame_count == 1) {
        parser->file->palette =
            (ColorList){parser->palette, min_int((int)index, parser->header_colors)};
    }
    return true;
}

static bool read_tags(AseParser *parser, Cursor *data)
{
    SpriteFile *file = parser->file;
    int count = ase_word(data);
    cursor_take(data, 8);
    for (int i = 0; i < count && !data->overran; i++) {
        SpriteTag tag = {.from = ase_word(data)};
        tag.to = ase_word(data);
        tag.direction = (int)cursor_little(data, 1);
        tag.repeats = ase_word(data);
        cursor_take(data, 10);
        tag.name = cursor_string(data, 2, parser->arena);
        if (tag.direction >= ASE_DIRECTIONS || tag.from > tag.to) {
            return ase_damaged(parser, "a tag has no known direction, or ends before it starts");
        }
        *ARENA_PUSH(parser->arena, file->tags, file->tag_count) = tag;
    }
    return true;
}

static Rect read_rect(Cursor *data)
{
    Rect rect = {.x = read_coordinate(data)};
    rect.y = read_coordinate(data);
    rect.width = read_coordinate(data);
    rect.height = read_coordinate(data);
    return rect;
}

static bool read_slice(AseParser *parser, Cursor *data)
{
    uint32_t count = cursor_little(data, 4);
    uint32_t flags = cursor_little(data, 4);
    cursor_take(data, 4);
    SpriteSlice *slice = ARENA_PUSH(parser->arena, parser->file->slices, parser->file->slice_count);
    *slice = (SpriteSlice){cursor_string(data, 2, parser->arena), flags & ASE_SLICE_HAS_CENTER,
                           .has_pivot = flags & ASE_SLICE_HAS_PIVOT};
    for (uint32_t i = 0; i < count && !data->overran; i++) {
        SliceKey key = {.frame = read_coordinate(data)};
        key.bounds = read_rect(data);
        key.center = slice->has_center ? read_rect(data) : (Rect){0};
        key.pivot.x = slice->has_pivot ? read_coordinate(data) : 0;
        key.pivot.y = slice->has_pivot ? read_coordinate(data) : 0;
        *ARENA_PUSH(parser->arena, slice->keys, slice->key_count) = key;
    }
    return true;
}

static bool read_user_data(AseParser *parser, Cursor *data)
{
    SpriteFile *file = parser->file;
    if (!(cursor_little(data, 4) & ASE_USER_DATA_HAS_TEXT)) {
        return true;
    }
    if (parser->last_chunk == ASE_CHUNK_CEL) {
        *ARENA_PUSH(parser->arena, file->texts, file->text_count) =
            (CelText){file->frame_count - 1, cursor_string(data, 2, parser->arena)};
    } else if (parser->last_chunk == ASE_CHUNK_SLICE) {
        file->slices[file->slice_count - 1].text = cursor_string(data, 2, parser->arena);
    }
    return true;
}

bool aseprite_read_meta(AseParser *parser, int type, Cursor *data)
{
    switch (type) {
    case ASE_CHUNK_OLD_PALETTE:
    case ASE_CHUNK_OLD_PALETTE_6_BITS:
        return parser->has_new_palette ||
               read_old_palette(parser, data, type == ASE_CHUNK_OLD_PALETTE_6_BITS);
    case ASE_CHUNK_PALETTE:
        return read_palette(parser, data);
    case ASE_CHUNK_TAGS:
        return read_tags(parser, data);
    case ASE_CHUNK_SLICE:
        return read_slice(parser, data);
    case ASE_CHUNK_USER_DATA:
        return read_user_data(parser, data);
    default:
        return true;
    }
}
