#include <signal.h>

#include "support/console.h"
#include "support/gif.h"
#include "support/plans.h"

#define RED_CELL "48;2;255;0;0m"
#define GREEN_CELL "48;2;0;255;0m"
#define BLUE_CELL "48;2;0;0;255m"
#define ALTERNATE_SCREEN "\033[?1049h"
#define RESTORED "\033[?25h\033[?1049l"

static const Color red = {255, 0, 0, 255}, green = {0, 255, 0, 255}, blue = {0, 0, 255, 255};

static void write_halves(const char *path, int width, int height, Color left, Color right)
{
    Canvas canvas = canvas_new(test_arena(), width, height, CANVAS_RGBA, NULL);
    for (int i = 0; i < width * height; i++) {
        canvas_rgba_row(&canvas, i / width)[i % width] = i % width < width / 2 ? left : right;
    }
    write_png(path, &canvas);
}

static void save_by_rename(const char *path, const char *json)
{
    write_file("saving", json_of(json));
    SH(0, "mv saving %s", path);
}

/* still.json is one red and green picture, and blink.json plays its halves in turn. */
static void write_presets(void)
{
    write_halves("art.png", 16, 8, red, green);
    save_by_rename("still.json", "{'generator': 'image', 'source': 'art.png'}");
    save_by_rename("blink.json", "{'extends': 'still.json', 'frame_width': 8, 'fps': 20}");
}

static int count_color(const char *path, Color color)
{
    Canvas canvas = read_png(path);
    int count = 0;
    for (int i = 0; i < canvas.width * canvas.height; i++) {
        count += color_equal(canvas_color(&canvas, i % canvas.width, i / canvas.width), color);
    }
    return count;
}

static void a_contact_sheet_holds_each_variation_at_the_zoom_given(void **state)
{
    write_presets();
    write_halves("other.png", 16, 8, blue, blue);
    SH(0, "pixloom preview still.json --vary source=art.png,other.png --vary seed=1..3 -z 5 "
          "-o out.png");
    assert_int_equal(count_color("out.png", red), 3 * 8 * 8 * 25);
    assert_int_equal(count_color("out.png", blue), 3 * 16 * 8 * 25);
    SH(0, "pixloom preview still.json --vary seed=1,2 -o a.png");
    SH(1, "pixloom preview still.json --vary seed=1,3 -o b.png && cmp a.png b.png");
}

static void a_font_is_shown_whole_and_on_its_line(void **state)
{
    assert_string_equal(SH(0, "pixloom preview font font-outlined -o two.png 2>&1"), "two.png\n");
    /* A dot at the top of a narrow frame, and one at the foot of a wider one. */
    for (int i = 0; i < 2; i++) {
        Canvas canvas = canvas_new(test_arena(), 2 + i, 6, CANVAS_RGBA, NULL);
        canvas_rgba_row(&canvas, 5 * i)[0] = i ? green : red;
        write_png(i ? "low.png" : "high.png", &canvas);
    }
    SH(0, "pixloom preview atlas -s sources=high.png,low.png -z 1 -o dots.png");
    Canvas shown = read_png("dots.png");
    int drop = 0;
    for (int i = 0; i < shown.width * shown.height; i++) {
        Color color = canvas_color(&shown, i % shown.width, i / shown.width);
        drop += i / shown.width * (color_equal(color, green) - color_equal(color, red));
    }
    assert_int_equal(drop, 5);
}

static void a_gif_loops_through_the_frames(void **state)
{
    write_presets();
    SH(0, "pixloom preview blink.json -o out.gif");
    PlayedGif played = play_gif(read_bytes("out.gif"));
    assert_true(played.loops && played.count == 2 && played.delays[0] == 50);
    assert_true(color_equal(canvas_color(&played.screens[1], 0, 0), green));
}

static void only_marked_files_are_replaced_and_never_an_input(void **state)
{
    write_presets();
    static const char *const paths[] = {"out.png", "out.gif", "out.html"};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        write_file(paths[i], "mine");
        EXPECT_CONTAINS(SH(2, "pixloom preview still.json -o %s", paths[i]), "--force");
        assert_string_equal(read_text(paths[i]), "mine");
        SH(0, "pixloom preview still.json -o %s --force", paths[i]);
        SH(0, "pixloom preview still.json -o %s", paths[i]);
    }
    EXPECT_CONTAINS(SH(2, "pixloom preview still.json -o art.png --force"), "reads it");
    EXPECT_CONTAINS(SH(2, "pixloom preview still.json -o out.jpg"), ".png, .gif, .apng or .html");
}

static void a_bad_sheet_is_reported_and_the_rest_are_shown(void **state)
{
    write_presets();
    EXPECT_CONTAINS(SH(2, "pixloom preview missing.json still.json -z 1 -o out.png"), "missing");
    assert_int_equal(count_color("out.png", red), 8 * 8);
    SH(0, "! pixloom preview missing.json -o none.png && test ! -e none.png");
}

static void too_much_is_thinned_or_refused(void **state)
{
    write_presets();
    EXPECT_CONTAINS(SH(0, "pixloom preview still.json --vary seed=1..1000 -z 1 -o out.png"),
                    "first 256 of 1000");
    assert_int_equal(count_color("out.png", red), 256 * 8 * 8);
    EXPECT_CONTAINS(SH(2, "pixloom preview still.json -s scale=16 -z 32 -o out.gif"),
                    "lower --zoom");
    write_halves("art.png", 520, 256, red, green);
    EXPECT_CONTAINS(SH(2, "pixloom preview still.json -s scale=16"), "render it instead");
}

static void names_stay_text_in_a_page_and_on_a_terminal(void **state)
{
    write_presets();
    save_by_rename("odd.json", "{'extends': 'blink.json', 'name': '<b>\\u001b[31m',"
                               " 'animations': {'<!--<script>': {'from': 0, 'to': 0}}}");
    SH(0,
       "pixloom preview odd.json -o one.html && pixloom preview odd.json still.json -o two.html");
    SH(1, "grep -e '<b>' -e '<!--' -e 'http' -e 'src=' one.html two.html");
    EXPECT_CONTAINS(SH(0, "pixloom preview odd.json still.json"), "<b>?[31m");
}

static void a_pipe_gets_one_plain_still_cropped_to_columns(void **state)
{
    write_presets();
    assert_string_equal(SH(0, "COLUMNS=6 LINES=3 pixloom preview -q blink.json"),
                        "------\n------\n");
}

static void a_still_that_fits_is_printed_among_the_text(void **state)
{
    write_presets();
    Console console = console_start("exec pixloom preview - <still.json");
    assert_int_equal(console_end(&console, NULL), 0);
    EXPECT_CONTAINS(console.output.chars, RED_CELL);
    assert_null(strstr(console.output.chars, ALTERNATE_SCREEN));

    console = console_start("NO_COLOR=1 exec pixloom preview still.json");
    assert_int_equal(console_end(&console, NULL), 0);
    EXPECT_CONTAINS(console.output.chars, "---***");
    assert_null(strchr(console.output.chars, '\033'));
}

static void the_terminal_is_restored_however_playing_ends(void **state)
{
    write_presets();
    static const struct {
        const char *keys; /* or NULL for SIGTERM */
        int status;
    } endings[] = {{"q", 0}, {"\003", 128 + SIGINT}, {NULL, 128 + SIGTERM}};
    for (int i = 0; i < COUNT_OF(endings); i++) {
        Console console = console_start("exec pixloom preview blink.json");
        console_await(&console, GREEN_CELL);
        console_await(&console, RED_CELL);
        assert_false(console_is_cooked(&console));
        if (endings[i].keys) {
            console_type(&console, endings[i].keys);
        } else {
            kill(console.process, SIGTERM);
        }
        bool is_cooked = false;
        assert_int_equal(console_end(&console, &is_cooked), endings[i].status);
        assert_true(is_cooked);
        assert_string_equal(strstr(console.output.chars, RESTORED), RESTORED);
    }
}

static void a_wide_picture_is_shrunk_to_fit_and_pans_once_zoomed(void **state)
{
    write_presets();
    write_halves("art.png", 200, 8, red, green);
    Console console = console_start("exec pixloom preview --watch still.json");
    console_await(&console, FORMAT(RED_CELL "%30s\033[" GREEN_CELL "%30s\033[m", "", ""));
    console_await(&console, "still  30%");
    console_type(&console, "+");
    console_await(&console, FORMAT(RED_CELL "%30s\033[" GREEN_CELL "%30s\033[m", "", ""));
    console_type(&console, "\033[C");
    console_await(&console, FORMAT(RED_CELL "%15s\033[" GREEN_CELL "%45s\033[m", "", ""));
    console_type(&console, "q");
    assert_int_equal(console_end(&console, NULL), 0);
}

static void kitty_gets_a_png_except_inside_tmux(void **state)
{
    write_presets();
    Console console = console_start("TERM=xterm-kitty exec pixloom preview blink.json");
    console_await(&console, "\033_Ga=T,f=100,");
    console_await(&console, ";iVBORw0KGg");
    console_type(&console, "q");
    console_await(&console, "\033_Ga=d");
    assert_int_equal(console_end(&console, NULL), 0);

    console = console_start("TERM=xterm-kitty TMUX=1 exec pixloom preview still.json");
    assert_int_equal(console_end(&console, NULL), 0);
    EXPECT_CONTAINS(console.output.chars, RED_CELL);
}

static void sixel_is_used_where_the_terminal_says_that_it_has_it(void **state)
{
    write_presets();
    static const char *const answers[][2] = {{"\033[6;20;10t\033[?62;4;22c", "\033P0;1q"},
                                             {"\033[?4;22;44c", RED_CELL}};
    for (int i = 0; i < COUNT_OF(answers); i++) {
        Console console = console_start("exec pixloom preview still.json");
        console_await(&console, "\033[c");
        console_type(&console, answers[i][0]);
        console_await(&console, answers[i][1]);
        bool is_cooked = false;
        assert_int_equal(console_end(&console, &is_cooked), 0);
        assert_true(is_cooked);
    }
}

static void a_watch_on_the_terminal_outlives_errors(void **state)
{
    write_presets();
    Console console = console_start("exec pixloom preview --watch blink.json");
    console_await(&console, RED_CELL);
    save_by_rename("still.json", "{'generator': 'image', 'source': 'later.png'}");
    console_await(&console, "later.png");
    console_await(&console, GREEN_CELL);
    write_halves("later.png", 16, 8, blue, blue);
    console_await(&console, BLUE_CELL);
    console_type(&console, "q");
    assert_int_equal(console_end(&console, NULL), 0);
}

static void a_watch_rewrites_its_file_once_for_each_save_even_in_the_watched_folder(void **state)
{
    SH(0, "mkdir set");
    write_halves("art.png", 16, 8, red, red);
    write_halves("other.png", 16, 8, blue, blue);
    save_by_rename("set/a.json", "{'generator': 'image', 'source': '../art.png'}");
    Console console = console_start("exec pixloom preview set --watch -z 1 -o set/out.png");
    console_await(&console, "set/out.png");
    SH(0, "sleep 0.4");
    save_by_rename("set/a.json", "{'generator': 'image', 'sorce': 1}");
    console_await(&console, "sorce");
    assert_int_equal(count_color("set/out.png", red), 16 * 8);
    save_by_rename("set/a.json", "{'generator': 'image', 'source': '../other.png'}");
    console_await(&console, "set/out.png");
    assert_int_equal(count_color("set/out.png", blue), 16 * 8);
    kill(console.process, SIGTERM);
    console_end(&console, NULL);
    assert_true(strstr(strstr(console.output.chars, "set/out.png") + 1, "set/out.png") >
                strstr(console.output.chars, "sorce"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_contact_sheet_holds_each_variation_at_the_zoom_given),
        TEST(a_font_is_shown_whole_and_on_its_line),
        TEST(a_gif_loops_through_the_frames),
        TEST(only_marked_files_are_replaced_and_never_an_input),
        TEST(a_bad_sheet_is_reported_and_the_rest_are_shown),
        TEST(too_much_is_thinned_or_refused),
        TEST(names_stay_text_in_a_page_and_on_a_terminal),
        TEST(a_pipe_gets_one_plain_still_cropped_to_columns),
        TEST(a_still_that_fits_is_printed_among_the_text),
        TEST(the_terminal_is_restored_however_playing_ends),
        TEST(a_wide_picture_is_shrunk_to_fit_and_pans_once_zoomed),
        TEST(kitty_gets_a_png_except_inside_tmux),
        TEST(sixel_is_used_where_the_terminal_says_that_it_has_it),
        TEST(a_watch_on_the_terminal_outlives_errors),
        TEST(a_watch_rewrites_its_file_once_for_each_save_even_in_the_watched_folder),
    };
    return RUN_TESTS(tests);
}
