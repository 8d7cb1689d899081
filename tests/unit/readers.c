/* Each format's reader against seeded files and a plain model of what they show. */
#include "codec/sprite_read.h"
#include "support/art.h"
#include "support/plans.h"

enum {
    TRIALS = 60,
    FRAMES_MAX = 64
};

typedef struct {
    SpriteFile file;
    Canvas frames[FRAMES_MAX];
} Decoded;

static uint32_t dice;

static int roll(int sides)
{
    dice = dice * 1664525U + 1013904223U;
    return (int)((dice >> 8) % (uint32_t)sides);
}

static void keep_frame(void *context, int frame, const Canvas *picture)
{
    if (frame < FRAMES_MAX) {
        Canvas *kept = &((Decoded *)context)->frames[frame];
        *kept = canvas_like(test_arena(), picture, picture->width, picture->height);
        canvas_copy(kept, picture, 0, 0);
    }
}

/* Damage can make a file that is valid and large, which is then only opened. */
static bool try_decode(Bytes bytes, Decoded *decoded, Error *error)
{
    return sprite_file_open(&decoded->file, test_arena(), bytes, error) &&
           (decoded->file.pixels > 1 << 16 ||
            sprite_file_decode(&decoded->file, test_arena(), keep_frame, decoded, error));
}

static const Decoded *decode(Bytes bytes)
{
    Decoded *decoded = ARENA_NEW(test_arena(), Decoded);
    Error error;
    EXPECT(try_decode(bytes, decoded, &error), "%s", error.message);
    return decoded;
}

/* A file that is cut short is always refused, and one with a wrong byte is read or refused. */
static void expect_damage_is_survived(Bytes bytes)
{
    for (int i = 0; i < 12; i++) {
        Decoded decoded;
        Error error = {0};
        size_t size = (size_t)roll((int)bytes.size);
        uint8_t *copy = arena_copy(test_arena(), bytes.data, bytes.size, 1);
        EXPECT(
            !try_decode((Bytes){arena_copy(test_arena(), copy, size, 1), size}, &decoded, &error),
            "%zu of %zu bytes were read", size, bytes.size);
        copy[size] = (uint8_t)roll(256);
        error = (Error){0};
        assert_true(try_decode((Bytes){copy, bytes.size}, &decoded, &error) || error.message[0]);
    }
}

static const char *pixel_at(const Decoded *decoded, int frame, int x, int y)
{
    return string_copy(test_arena(), color_name(canvas_color(&decoded->frames[frame], x, y)).chars);
}

static Rect random_rect(int width, int height)
{
    Rect rect = {.x = roll(width)};
    rect.y = roll(height);
    rect.width = 1 + roll(width - rect.x);
    rect.height = 1 + roll(height - rect.y);
    return rect;
}

static uint8_t *random_entries(Rect rect)
{
    uint8_t *entries = ARENA_ARRAY(test_arena(), uint8_t, rect.width * rect.height);
    for (int i = 0; i < rect.width * rect.height; i++) {
        entries[i] = (uint8_t)roll(4);
    }
    return entries;
}

static void paint_entries(const Canvas *canvas, Rect rect, const uint8_t *entries,
                          const Color *colors, bool replaces)
{
    for (int i = 0; i < rect.width * rect.height; i++) {
        if (entries[i] || replaces) {
            canvas_fill_color(canvas,
                              (Rect){rect.x + i % rect.width, rect.y + i / rect.width, 1, 1},
                              colors[entries[i]]);
        }
    }
}

static void gif_and_apng_frames_follow_their_disposal_and_blending(void **state)
{
    for (int trial = 0; trial < 2 * TRIALS; trial++) {
        dice = (uint32_t)trial;
        bool is_gif = trial % 2;
        Patch patches[5];
        for (int i = 0; i < COUNT_OF(patches); i++) {
            Patch *patch = &patches[i];
            *patch = (Patch){.rect = roll(3) ? random_rect(7, 11) : (Rect){0, 0, 7, 11}};
            patch->pixels = random_entries(patch->rect);
            patch->disposal = roll(3);
            patch->replaces = !is_gif && roll(2);
            patch->interlaced = roll(2);
            patch->delay = 2 + roll(50);
        }
        Bytes bytes = (is_gif ? build_gif : build_apng)(7, 11, patches, 5, trial % 3);
        const Decoded *decoded = decode(bytes);
        assert_int_equal(decoded->file.frame_count, 5);
        assert_int_equal(decoded->file.loops, trial % 3 != 0);
        Canvas screen = canvas_new(test_arena(), 7, 11, CANVAS_RGBA, NULL);
        for (int i = 0; i < COUNT_OF(patches); i++) {
            Canvas before = canvas_like(test_arena(), &screen, 7, 11);
            canvas_copy(&before, &screen, 0, 0);
            paint_entries(&screen, patches[i].rect, patches[i].pixels, PATCH_COLORS,
                          patches[i].replaces);
            EXPECT(canvas_equal(&screen, &decoded->frames[i]), "trial %d, frame %d", trial, i);
            assert_int_equal(decoded->file.frames[i].duration, 10 * patches[i].delay);
            if (patches[i].disposal == 1) {
                canvas_fill_color(&screen, patches[i].rect, (Color){0});
            }
            screen = patches[i].disposal == 2 ? before : screen;
        }
        expect_damage_is_survived(bytes);
    }
}

static void a_delay_of_nothing_plays_as_browsers_play_it(void **state)
{
    Patch patches[] = {{{0, 0, 1, 1}, (const uint8_t[]){1}, .delay = 0},
                       {{0, 0, 1, 1}, (const uint8_t[]){2}, .delay = 1}};
    const SpriteFrame *frames = decode(build_gif(1, 1, patches, 2, true))->file.frames;
    assert_true(frames[0].duration == 100 && frames[1].duration == 100);
    frames = decode(build_apng(1, 1, patches, 2, true))->file.frames;
    assert_true(frames[0].duration == 100 && frames[1].duration == 10);
}

static const Color GREYS[] = {
    {0, 0, 0, 0}, {50, 50, 50, 255}, {90, 90, 90, 255}, {250, 250, 250, 255}};

static Bytes pixels_in_depth(Rect rect, const uint8_t *entries, int depth)
{
    Text pixels = text_new(test_arena());
    for (int i = 0; i < rect.width * rect.height; i++) {
        Color grey = GREYS[entries[i]];
        put_fields(&pixels,
                   depth == 8    ? "b"
                   : depth == 16 ? "bb"
                                 : "bbbb",
                   depth == 8 ? entries[i] : grey.r, depth == 16 ? grey.a : grey.g, grey.b, grey.a);
    }
    return text_bytes(&pixels);
}

typedef struct {
    Rect rect;
    const uint8_t *entries;
    int z;
} TestCel;

/* It is raw, compressed, linked to the first frame's or missing, and may hang over the edge. */
static TestCel add_random_cel(AseBuilder *ase, int layer, int depth, TestCel first)
{
    int kind = roll(4);
    TestCel cel = {.rect = rect_moved(random_rect(9, 8), -2, -1)};
    cel.z = roll(5) - 2;
    cel.entries = random_entries(cel.rect);
    Bytes pixels = pixels_in_depth(cel.rect, cel.entries, depth);
    if (kind == 0) {
        ase_chunk(ase, 0x2005, pixels, "wwwbww5ww", layer, cel.rect.x, cel.rect.y, 255, 0, cel.z,
                  cel.rect.width, cel.rect.height);
    } else if (kind == 1 && first.entries) {
        cel = (TestCel){first.rect, first.entries, cel.z};
        ase_chunk(ase, 0x2005, NO_BYTES, "wwwbww5w", layer, cel.rect.x, cel.rect.y, 255, 1, cel.z,
                  0);
    } else if (kind == 2) {
        return (TestCel){0};
    } else {
        ase_cel(ase, layer, cel.rect, cel.z, pixels);
    }
    return cel;
}

static void aseprite_frames_stack_their_visible_cels_in_z_order(void **state)
{
    enum {
        LAYERS = 5,
        GROUP = 1 /* holds the next two */
    };
    for (int trial = 0; trial < TRIALS; trial++) {
        dice = (uint32_t)trial;
        int depth = 8 << trial % 3;
        AseBuilder ase = ase_start(6, 5, depth, 1);
        ase_chunk(&ase, 0x0004, NO_BYTES, "wbbbbbbbbbbb", 1, 1, 3, 50, 50, 50, 90, 90, 90, 250, 250,
                  250);
        ase_chunk(&ase, 0x7777, NO_BYTES, "s", "a chunk of the future");
        bool shown[LAYERS];
        for (int i = 0; i < LAYERS; i++) {
            bool is_inner = i == 2 || i == 3;
            shown[i] = roll(4) > 0;
            ase_layer(&ase, FORMAT("%d", i), shown[i], i == GROUP, is_inner, 0,
                      i == GROUP ? 0 : 255);
            shown[i] &= !is_inner || shown[GROUP];
        }
        TestCel cels[3][LAYERS] = {0};
        for (int i = 0; i < 3 * LAYERS; i++) {
            int layer = i % LAYERS;
            cels[i / LAYERS][layer] =
                layer == GROUP ? (TestCel){0} : add_random_cel(&ase, layer, depth, cels[0][layer]);
            if (layer == LAYERS - 1) {
                ase_end_frame(&ase, 10 + i);
            }
        }
        const Decoded *decoded = decode(ase_finish(&ase));
        for (int frame = 0; frame < 3; frame++) {
            Canvas wanted = canvas_new(test_arena(), 6, 5, CANVAS_RGBA, NULL);
            for (int turn = 0; turn < (LAYERS + 4) * 5; turn++) {
                int z = turn % 5 - 2;
                int layer = turn / 5 - 2 - z;
                if (layer >= 0 && layer < LAYERS && shown[layer] && cels[frame][layer].z == z) {
                    paint_entries(&wanted, cels[frame][layer].rect, cels[frame][layer].entries,
                                  GREYS, false);
                }
            }
            EXPECT(canvas_equal(&wanted, &decoded->frames[frame]), "trial %d, frame %d", trial,
                   frame);
            assert_int_equal(decoded->file.frames[frame].duration, 14 + LAYERS * frame);
        }
        expect_damage_is_survived(ase_finish(&ase));
    }
}

static const char *blend_of(int mode, int opacity, Color under, Color over)
{
    AseBuilder ase = ase_start(1, 1, 32, 1);
    ase_layer(&ase, "under", 1, 0, 0, 0, 255);
    ase_layer(&ase, "over", 1, 0, 0, mode, opacity);
    ase_fill(&ase, 0, (Rect){0, 0, 1, 1}, under);
    ase_fill(&ase, 1, (Rect){0, 0, 1, 1}, over);
    ase_end_frame(&ase, 100);
    return pixel_at(decode(ase_finish(&ase)), 0, 0, 0);
}

/* The values are those of the W3C's formulas, rounded, or cut off for hue, saturation, colour and
 * luminosity. */
static void aseprite_has_its_nineteen_blend_modes(void **state)
{
    static const char *const wanted[] = {"#3c8cdc", "#2f371a", "#d5b9e0", "#ab6e34", "#3c641e",
                                         "#c88cdc", "#ffdedb", "#150000", "#5e73c1", "#b16a45",
                                         "#8c28be", "#a682c6", "#358adf", "#c36523", "#3989d9",
                                         "#ca6620", "#fff0fa", "#8c0000", "#ffb623"};
    Color under = {200, 100, 30, 255};
    Color over = {60, 140, 220, 255};
    for (int mode = 0; mode < COUNT_OF(wanted); mode++) {
        assert_string_equal(blend_of(mode, 255, under, over), wanted[mode]);
        assert_string_equal(blend_of(mode, 128, (Color){0}, over), "#3c8cdc80");
    }
    /* Not the W3C's: the editor leaves green alone here. */
    assert_string_equal(blend_of(13, 255, (Color){200, 50, 50, 255}, over), "#b14311");
    assert_string_equal(blend_of(0, 128, under, over), "#82787d");
}

static void a_group_has_an_opacity_where_the_header_says_so(void **state)
{
    for (int flags = 1; flags <= 3; flags += 2) {
        AseBuilder ase = ase_start(1, 1, 32, flags);
        ase_layer(&ase, "ghost", 1, 1, 0, 0, 51);
        ase_layer(&ase, "body", 1, 0, 1, 0, 255);
        ase_layer(&ase, "eyes", 1, 0, 1, 0, 255);
        ase_layer(&ase, "photo", 1 | 64, 0, 0, 0, 255);
        for (int layer = 1; layer <= 3; layer++) {
            ase_fill(&ase, layer, (Rect){0, 0, 1, 1}, PATCH_COLORS[layer]);
        }
        ase_end_frame(&ase, 100);
        assert_string_equal(pixel_at(decode(ase_finish(&ase)), 0, 0, 0),
                            flags == 1 ? "#00c800" : "#00c80033");
    }
}

static void tiles_are_flipped_and_a_background_shows_the_clear_entry(void **state)
{
    static const uint8_t tiles[] = {0, 0, 0, 0, 1, 2, 3, 0};
    AseBuilder ase = ase_start(10, 2, 8, 1);
    ase_chunk(&ase, 0x2019, NO_BYTES, "ddd82d2d2d2d", 4, 0, 3, 0xff000000, 0xff000001, 0xff000002,
              0xff000003);
    Bytes packed = deflated(BYTES_OF(tiles));
    ase_chunk(&ase, 0x2023, packed, "dddww88sd", 0, 6, 2, 2, 2, "", (int)packed.size);
    ase_layer(&ase, "paper", 1 | 8, 0, 0, 0, 255);
    ase_layer(&ase, "map", 1, 2, 0, 0, 255);
    ase_cel(&ase, 0, (Rect){0, 0, 10, 2}, 0, BYTES_OF((uint8_t[20]){0}));
    Text cells = text_new(test_arena());
    put_fields(&cells, "ddddd", 1, 1 | 0x80000000, 1 | 0x40000000, 1 | 0x20000000, 1 | 0xa0000000);
    ase_chunk(&ase, 0x2005, deflated(text_bytes(&cells)), "wwwbww5wwwdddd64", 1, 0, 0, 255, 3, 0, 5,
              1, 32, 0x1fffffff, 0x80000000, 0x40000000, 0x20000000);
    ase_end_frame(&ase, 100);
    const Canvas *frame = decode(ase_finish(&ase))->frames;
    char shown[21] = {0};
    for (int i = 0; i < 20; i++) {
        shown[i] = (char)('0' + canvas_color(frame, i % 10, i / 10).r);
    }
    assert_string_equal(shown, "1221301331"
                               "3003122002");
    assert_int_equal(count_set(frame), 20);
    expect_damage_is_survived(ase_finish(&ase));
}

static void add_model(Text *chunks, const int *size, Bytes voxels)
{
    vox_chunk(chunks, "SIZE", NO_BYTES, "ddd", size[0], size[1], size[2]);
    vox_chunk(chunks, "XYZI", voxels, "d", (int)voxels.size / 4);
}

static void a_model_without_a_palette_has_the_default_one(void **state)
{
    static const uint8_t voxels[] = {0, 0,   0, 1, 1, 0,   0, 2, 2, 0,   0, 37, 0, 1,
                                     0, 215, 1, 1, 0, 216, 2, 1, 1, 236, 0, 0,  1, 255};
    Text chunks = text_new(test_arena());
    vox_chunk(&chunks, "NOTE", NO_BYTES, "S", "unknown");
    add_model(&chunks, (const int[]){3, 2, 2}, BYTES_OF(voxels));
    const Decoded *model = decode(vox_finish(&chunks, 150));
    static const char *const wanted[] = {"#ffffff", "#ffffcc", "#ccffff", "#000033",
                                         "#ee0000", "#0000ee", "#111111"};
    for (int i = 0; i < COUNT_OF(wanted); i++) {
        assert_string_equal(
            pixel_at(model, voxels[4 * i + 2], voxels[4 * i], 1 - voxels[4 * i + 1]), wanted[i]);
    }
}

/* The second of two models is turned at random, and set down to the right of the first. */
static void a_scene_places_its_models_and_leaves_out_hidden_ones(void **state)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        dice = (uint32_t)trial;
        int axes[3] = {roll(3)};
        axes[1] = (axes[0] + 1 + roll(2)) % 3;
        axes[2] = 3 - axes[0] - axes[1];
        int signs = roll(8);
        uint8_t voxel[4] = {0, 0, 0, 2};
        int at[3];
        for (int i = 0; i < 3; i++) {
            voxel[axes[i]] = (uint8_t)roll(4);
            at[i] = signs >> i & 1 ? 3 - voxel[axes[i]] : voxel[axes[i]];
        }
        Text chunks = text_new(test_arena());
        add_model(&chunks, (const int[]){4, 4, 4}, BYTES_OF(((uint8_t[]){0, 0, 0, 1})));
        add_model(&chunks, (const int[]){4, 4, 4}, BYTES_OF(voxel));
        vox_chunk(&chunks, "nTRN", NO_BYTES, "d4dddd4", 0, 1, -1, -1, 1);
        vox_chunk(&chunks, "nGRP", NO_BYTES, "d4dddd", 1, 3, 2, 3, 4);
        vox_chunk(&chunks, "nTRN", NO_BYTES, "d4dddd4", 2, 5, -1, 0, 1);
        vox_chunk(&chunks, "nTRN", NO_BYTES, "d4dddddSSSS", 3, 6, -1, 0, 1, 2, "_r",
                  FORMAT("%d", axes[0] | axes[1] << 2 | signs << 4), "_t", "6 0 0");
        vox_chunk(&chunks, "nTRN", NO_BYTES, "d4dddddSS", 4, 6, -1, 7, 1, 1, "_t", "-50 0 0");
        vox_chunk(&chunks, "nSHP", NO_BYTES, "d4dd4", 5, 1, 0);
        vox_chunk(&chunks, "nSHP", NO_BYTES, "d4dd4", 6, 1, 1);
        vox_chunk(&chunks, "LAYR", NO_BYTES, "ddSSd", 7, 1, "_hidden", "1", -1);
        Color colors[256] = {{1, 2, 3, 255}, {4, 5, 6, 255}};
        vox_chunk(&chunks, "RGBA", BYTES_OF(colors), "");
        const Decoded *scene = decode(vox_finish(&chunks, 200));
        assert_int_equal(scene->file.frame_count, 12);
        assert_int_equal(scene->frames[0].width, 10);
        assert_string_equal(scene->file.tags[2].name, "model_1");
        assert_string_equal(pixel_at(scene, 0, 0, 3), "#010203");
        assert_string_equal(pixel_at(scene, at[2], 6 + at[0], 3 - at[1]), "#040506");
        expect_damage_is_survived(vox_finish(&chunks, 200));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(gif_and_apng_frames_follow_their_disposal_and_blending),
        TEST(a_delay_of_nothing_plays_as_browsers_play_it),
        TEST(aseprite_frames_stack_their_visible_cels_in_z_order),
        TEST(aseprite_has_its_nineteen_blend_modes),
        TEST(a_group_has_an_opacity_where_the_header_says_so),
        TEST(tiles_are_flipped_and_a_background_shows_the_clear_entry),
        TEST(a_model_without_a_palette_has_the_default_one),
        TEST(a_scene_places_its_models_and_leaves_out_hidden_ones),
    };
    return RUN_TESTS(tests);
}
