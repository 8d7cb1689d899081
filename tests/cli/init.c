#include "support/test.h"

static void expect_kit_builds(const char *kit, const char *sheets)
{
    SH(0, "pixloom init game --kit %s", kit);
    SH(0, "cd game && unset MAKEFLAGS && make && make -q");
    SH(0, "cd game/out && for name in %s; do test -e $name.png || exit 1; done", sheets);
    SH(0, "cd game/out && test -e level.tscn && test -e hero.frames.tres && test -e font.fnt");
    SH(0, "pixloom schema | cmp - game/pixloom.schema.json");
}

static void make_renders_the_platformer(void **state)
{
    expect_kit_builds("platformer", "backdrop ground ladders water lava spikes coin hero slime "
                                    "bat skeleton effects hud title level");
}

static void make_renders_the_top_down_kit(void **state)
{
    expect_kit_builds("top-down",
                      "crops house trees hero villager cow items effects dialogue level");
}

static void every_preset_extends_the_shared_file_last(void **state)
{
    assert_string_equal(SH(0, "grep -L '\"extends\": .*\"_\\(game\\|interface\\).json\"]*,*$' "
                              "\"$ROOT\"/kits/*/[a-z]*.json"
                              " || true"),
                        "");
}

static void the_golden_check_notices_a_change_to_the_shared_file(void **state)
{
    SH(0,
       "pixloom init . --kit top-down && find art -name '[a-z]*.json' ! -name chest.json -delete");
    SH(2, "make check");
    SH(0, "make accept && make check");
    SH(0, "sed s/ocean/night/ art/_game.json >new && mv new art/_game.json");
    SH(2, "make check");
    SH(0, "test -e report/index.html");
}

static void set_fills_the_shared_file_and_keeps_its_comments(void **state)
{
    write_file("mine.hex", "101830\n2850a0\n50b0e0\nf0f8ff\n");
    SH(0,
       "pixloom init 'my games/one' --kit platformer --seed 7 -s scheme=dusk -s palette=mine.hex "
       "-s sheet.border=1 --export lua");
    const char *shared = read_text("my games/one/art/_game.json");
    EXPECT_CONTAINS(shared, "scenery.\n  \"seed\": 7,\n");
    EXPECT_CONTAINS(shared, "\"palette\": \"../../../mine.hex\"");
    assert_null(strstr(shared, "\"extends\""));
    SH(0, "pixloom render 'my games/one/art/chest.json' -o kit && test -e kit/chest.lua");
    SH(0, "pixloom render chest -s scheme=dusk -s palette=mine.hex -s sheet.border=1 -o plain");
    SH(0, "pixloom diff kit/chest.png plain/chest.png");
}

static void a_shared_scale_applies_once_in_the_level(void **state)
{
    SH(0, "pixloom init once --kit platformer && pixloom init twice --kit platformer -s scale=2");
    SH(0, "pixloom render twice/art/level.json -o shared");
    SH(0, "pixloom render once/art/level.json -s scale=2 -o outer");
    SH(0,
       "pixloom diff shared/level.png outer/level.png && cmp shared/level.tscn outer/level.tscn");
}

static void the_printed_command_renders_a_kit_whose_hud_ignores_the_night(void **state)
{
    EXPECT_CONTAINS(SH(0, "pixloom init night --kit top-down -s scheme=night 2>&1"),
                    "`pixloom render art`");
    SH(0, "cd night && test -e README.md && pixloom render art");
    SH(0, "pixloom init day --kit top-down && cd day && pixloom render art");
    SH(0, "for n in hud font title heart dialogue; do pixloom diff day/out/$n.png night/out/$n.png "
          "|| exit 1; done");
    SH(1, "pixloom diff day/out/hero.png night/out/hero.png");
}

static void no_file_is_replaced(void **state)
{
    SH(0, "mkdir game");
    write_file("game/Makefile", "mine");
    EXPECT_CONTAINS(SH(2, "pixloom init game --kit top-down"), "game/Makefile: it exists");
    assert_string_equal(read_text("game/Makefile"), "mine");
    assert_string_equal(SH(0, "ls -A game"), "Makefile\n");
}

static void no_link_is_replaced(void **state)
{
    SH(0, "mkdir linked && ln -s nowhere linked/pixloom.schema.json");
    SH(2, "pixloom init linked --kit top-down");
    assert_string_equal(SH(0, "ls -A linked"), "pixloom.schema.json\n");
}

static void bad_input_writes_nothing(void **state)
{
    EXPECT_CONTAINS(SH(2, "pixloom init a"), "platformer, top-down");
    EXPECT_CONTAINS(SH(2, "pixloom init a --kit platform"), "Did you mean");
    EXPECT_CONTAINS(SH(2, "pixloom init a --kit top-down -s filters=flip"), "do not share");
    EXPECT_CONTAINS(SH(2, "pixloom init a --kit top-down -s scheme=nigth"), "night");
    EXPECT_CONTAINS(SH(2, "pixloom init a --kit top-down -s palette=lost.hex"), "lost.hex");
    EXPECT_CONTAINS(SH(2, "pixloom init '~/a' --kit top-down"), "$HOME");
    SH(2, "pixloom init '' --kit top-down");
    SH(0, "test ! -e a && test ! -e art && test ! -e '~'");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(make_renders_the_platformer),
        TEST(make_renders_the_top_down_kit),
        TEST(every_preset_extends_the_shared_file_last),
        TEST(the_golden_check_notices_a_change_to_the_shared_file),
        TEST(set_fills_the_shared_file_and_keeps_its_comments),
        TEST(a_shared_scale_applies_once_in_the_level),
        TEST(the_printed_command_renders_a_kit_whose_hud_ignores_the_night),
        TEST(no_file_is_replaced),
        TEST(no_link_is_replaced),
        TEST(bad_input_writes_nothing),
    };
    return RUN_TESTS(tests);
}
