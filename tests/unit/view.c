#include "base/base64.h"
#include "preset/preset.h"
#include "sheet/tilemap.h"
#include "support/gif.h"
#include "support/plans.h"
#include "view/cells.h"
#include "view/font.h"
#include "view/pictures.h"

/* Each frame is filled with a colour of its own, below `*model` clear rows. */
static void draw_block(const void *model, int frame, const Canvas *canvas, const Workspace *work)
{
    for (int y = *(const int *)model; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            canvas_rgba_row(canvas, y)[x] = (Color){(uint8_t)frame, 200, 7, 255};
        }
    }
}

static Plan *new_plan(int clear_rows)
{
    Scheme *scheme = ARENA_NEW(test_arena(), Scheme);
    preset_scheme(&(Preset){0}, scheme);
    Plan *plan = ARENA_NEW(test_arena(), Plan);
    *plan = (Plan){.arena = test_arena(),
                   .scheme = scheme,
                   .kind = PIXELS_RGBA,
                   .draw = draw_block,
                   .model = arena_copy(test_arena(), &clear_rows, 1, sizeof clear_rows)};
    return plan;
}

static void animate(Plan *plan, const char *name, int side, int count, double fps)
{
    Error error;
    assert_true(
        plan_add_animation(plan, (FrameSpec){name, side, side, {0, 0}, count, fps, true}, &error));
}

static Stages stages_of(const Plan *plan, int sheets)
{
    Stage *stage = ARENA_NEW(test_arena(), Stage);
    Error error;
    EXPECT(stage_plan(stage, plan, (StageOptions){.sheets = sheets}, test_arena(), &error), "%s",
           error.message);
    stage->label = "";
    return (Stages){stage, 1, 0};
}

static PlayedGif gif_of(const Plan *plan, int zoom)
{
    Stages stages = stages_of(plan, 1);
    Bytes bytes;
    Error error;
    assert_true(picture_moving(&stages, ANIMATION_GIF, zoom, &(Workspace){test_arena(), NULL},
                               &bytes, &error));
    return play_gif(bytes);
}

static int count_frame_pixels(const Canvas *screen, int frame)
{
    int count = 0;
    for (int i = 0; i < screen->width * screen->height; i++) {
        count += color_equal(canvas_color(screen, i % screen->width, i / screen->width),
                             (Color){(uint8_t)frame, 200, 7, 255});
    }
    return count;
}

static void an_opaque_animation_is_shown_as_it_is(void **state)
{
    Plan *plan = new_plan(0);
    plan->tiles = TILES_X;
    animate(plan, "loop", 20, 5, 10);
    PlayedGif played = gif_of(plan, 3);
    assert_true(played.loops && played.count == 5);
    assert_true(played.screens[0].width == 60 && played.screens[0].height == 60);
    for (int i = 0; i < played.count; i++) {
        assert_int_equal(count_frame_pixels(&played.screens[i], i), 60 * 60);
        assert_int_equal(played.delays[i], 100);
    }
}

static void a_strip_is_repeated_with_no_gap_on_its_backdrop(void **state)
{
    Plan *plan = new_plan(4);
    plan->tiles = TILES_X;
    plan->backdrop = BACKDROP_SKY;
    animate(plan, "flow", 100, 2, 10);
    Canvas screen = gif_of(plan, 1).screens[0];
    assert_int_equal(screen.width, 200);
    assert_int_equal(count_frame_pixels(&screen, 0), 200 * 96);
    assert_true(
        color_equal(canvas_color(&screen, 150, 3), plan->scheme->inks[ink_of(RAMP_SKY, 2)]));
}

static void animations_of_any_length_play_whole_times_in_one_loop(void **state)
{
    Plan *plan = new_plan(1);
    animate(plan, "slow", 6, 13, 7);
    animate(plan, "fast", 6, 5, 11);
    PlayedGif played = gif_of(plan, 1);
    for (const Animation *own = plan->animations; own < plan->animations + 2; own++) {
        int position = 0;
        for (int i = 0; i < played.count; i++) {
            if (!count_frame_pixels(&played.screens[i], own->first + position)) {
                position = (position + 1) % own->count;
            }
            assert_int_equal(count_frame_pixels(&played.screens[i], own->first + position), 6 * 5);
        }
        assert_int_equal(position, own->count - 1);
    }
}

static void frames_are_aligned_by_their_pivots(void **state)
{
    Plan *plan = new_plan(0);
    animate(plan, "hop", 4, 2, 10);
    plan->frames[1].pivot = (Point){3, 0};
    const Clip *clip = stages_of(plan, 1).items->clips;
    Canvas first = clip_cel(clip, 0), second = clip_cel(clip, 1);
    assert_int_equal(clip->width, 7);
    assert_int_equal(canvas_bounds(&first).x, 3);
    assert_int_equal(canvas_bounds(&second).x, 0);
}

static void a_tile_set_is_painted_on_its_sample_or_on_a_map_of_every_kind_of_edge(void **state)
{
    Plan *plan = new_plan(0);
    Tile tiles[16];
    for (int i = 0; i < COUNT_OF(tiles); i++) {
        int mask =
            (i & 1) * MASK_N | (i >> 1 & 1) * MASK_E | (i >> 2 & 1) * MASK_S | (i >> 3) * MASK_W;
        tiles[i] = (Tile){.frame = i, .frame_count = 1, .mask = mask, .weight = 1};
    }
    animate(plan, "tiles", 2, COUNT_OF(tiles), 10);
    TileSet set = {.name = "set",
                   .frame_count = COUNT_OF(tiles),
                   .tile_width = 2,
                   .tile_height = 2,
                   .terrains = &(Terrain){.name = "land", .match = MATCH_SIDES},
                   .terrain_count = 1,
                   .tiles = tiles,
                   .tile_count = COUNT_OF(tiles)};
    plan->tile_sets = &set;
    plan->tile_set_count = 1;
    Canvas screen = gif_of(plan, 1).screens[0];
    for (int i = 0; i < COUNT_OF(tiles); i++) {
        EXPECT(count_frame_pixels(&screen, i) > 0, "tile %d is not on the map", i);
    }

    plan->sample = &(TileMap){plan, 2, 1, .cells = (MapCell[]){{9, 0}, {9, 0}}};
    screen = gif_of(plan, 1).screens[0];
    assert_int_equal(count_frame_pixels(&screen, 9), screen.width * screen.height);
}

static void a_sheet_past_its_share_is_cropped_and_thinned_but_keeps_its_length(void **state)
{
    Plan *plan = new_plan(0);
    animate(plan, "long", 250, 90, 10);
    const Stage *stage = stages_of(plan, 256).items;
    const Clip *clip = stage->clips;
    assert_true(stage->cropped && stage->thinned);
    assert_true(clip->cels.width * clip->cels.height <= (1 << 25) / 256);
    assert_int_equal(clip->ends[clip->count - 1], 9000);
}

static void any_part_of_a_board_matches_the_whole(void **state)
{
    Plan *plan = new_plan(2);
    animate(plan, "a", 7, 2, 10);
    animate(plan, "b", 9, 2, 10);
    Stages stages = stages_of(plan, 1);
    Board board = board_lay_out(&stages, (BoardOptions){.zoom = 3, .width = 100, .height = 100},
                                test_arena());
    Canvas whole = canvas_new(test_arena(), board.width, board.height, CANVAS_RGBA, NULL);
    board_draw(&board, MOMENT_STILL, &whole, 0, 0);
    for (int at = 0; at + 11 < min_int(board.width, board.height); at++) {
        Canvas part = canvas_like(test_arena(), &whole, 11, 11);
        Canvas expected = canvas_window(&whole, (Rect){at, at, 11, 11});
        board_draw(&board, MOMENT_STILL, &part, at, at);
        EXPECT(canvas_equal(&part, &expected), "at %d", at);
    }
}

static void a_half_block_holds_two_pixels(void **state)
{
    Plan *plan = new_plan(1);
    plan->tiles = TILES_X;
    animate(plan, "strip", 4, 1, 10);
    Stages stages = stages_of(plan, 1);
    stages.items->backdrop = (Color){1, 2, 3, 255};
    Board board = board_lay_out(
        &stages, (BoardOptions){.zoom = 1, .width = 80, .height = 48, .in_cells = true},
        test_arena());
    const char **lines =
        cells_lines(&board, MOMENT_STILL, (Rect){0, 0, 2, 4}, CELLS_TRUE_COLOR, test_arena());
    assert_string_equal(lines[0], "\033[48;2;0;200;7m\033[38;2;1;2;3m\u2580\u2580\033[m");
    assert_string_equal(lines[1], "\033[48;2;0;200;7m  \033[m");
}

static void every_character_has_a_glyph_of_its_own(void **state)
{
    Canvas glyphs['~' + 1];
    for (int code = ' '; code <= '~'; code++) {
        glyphs[code] = canvas_new(test_arena(), 8, FONT_HEIGHT, CANVAS_RGBA, NULL);
        font_draw(&glyphs[code], FORMAT("%c", code), 0, 0, 1, (Color){0, 0, 0, 255});
        for (int other = ' '; other < code; other++) {
            EXPECT(!canvas_equal(&glyphs[code], &glyphs[other]), "%c is %c", code, other);
        }
    }
    assert_string_equal(font_printable(test_arena(), "caf\u00e9\033[2J"), "caf??[2J");
}

static void base64_pads_each_length(void **state)
{
    static const char *const encoded[] = {"", "/w==", "/wA=", "/wD7", "/wD7QQ=="};
    for (size_t size = 0; size < COUNT_OF(encoded); size++) {
        Text text = text_new(test_arena());
        text_add_base64(&text, (Bytes){(const uint8_t[]){0xff, 0, 0xfb, 'A'}, size});
        assert_string_equal(text.chars, encoded[size]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(an_opaque_animation_is_shown_as_it_is),
        TEST(a_strip_is_repeated_with_no_gap_on_its_backdrop),
        TEST(animations_of_any_length_play_whole_times_in_one_loop),
        TEST(frames_are_aligned_by_their_pivots),
        TEST(a_tile_set_is_painted_on_its_sample_or_on_a_map_of_every_kind_of_edge),
        TEST(a_sheet_past_its_share_is_cropped_and_thinned_but_keeps_its_length),
        TEST(any_part_of_a_board_matches_the_whole),
        TEST(a_half_block_holds_two_pixels),
        TEST(every_character_has_a_glyph_of_its_own),
        TEST(base64_pads_each_length),
    };
    return RUN_TESTS(tests);
}
