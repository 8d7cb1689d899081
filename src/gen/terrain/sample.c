/* The small maps on which previews show a set of tiles. */
#include "gen/terrain/tiling.h"
#include "sheet/tilemap.h"

enum {
    SAMPLE_COLUMNS = 25,
    SAMPLE_ROWS = 13,
    CLIFF_HEIGHT = 2 /* of the lower plateau; the upper is half as high */
};

typedef const char SampleRows[SAMPLE_ROWS][SAMPLE_COLUMNS + 1];

/* clang-format off */
static SampleRows islands = {
    ".........................",
    "....####.......##....#...",
    "..########....#####......",
    ".##########..########....",
    ".####..####...########.#.",
    ".####..#####...#########.",
    "..#############..####..#.",
    "...########...#...##.....",
    ".#..########..##.........",
    "....#########......###...",
    "...###..#####..#..##.##..",
    "...##....###.......####..",
    ".........................",
};

static SampleRows level = {
    ".........................",
    ".........................",
    "..........####...........",
    ".....#.....##.....######.",
    "..................######.",
    "..............###..#####.",
    ".####...............####.",
    ".#####...###..........##.",
    ".#######.###.....#....##.",
    ".###########...#########.",
    ".##..#######..##########.",
    ".###########..##########.",
    ".........................",
};

/* Digits are slopes, and letters their ceilings, in the order of their numbers. A back wall lies
 * behind the colons and ceilings, and behind % and _, which are blocks and platforms. */
static SampleRows hills = {
    ".........................",
    "..................0##45..",
    "................23#######",
    ".........===...##########",
    "...0#1.........##########",
    "..0###45....==.%%%%%%%%%%",
    "#########......%%%ef::a%%",
    "#########......:::::::::%",
    "#########......::::___::%",
    "#########.23#1.:::::::::%",
    "#########################",
    "#########################",
    ".........................",
};

/* 2 stands on 1. S, T and U are stairs on those, s stairs on a face, and c a cave. */
static SampleRows cliffs = {
    ".........................",
    "....111111111......111...",
    "..111122222111....11111..",
    ".11112222222111...11111..",
    ".11112222U221111...111...",
    ".11111111T111111.........",
    "..11111111111111.........",
    "...11SS11111.............",
    ".....ss..................",
    ".....ss.cc..........11...",
    ".........................",
    ".........................",
    ".........................",
};

/* f is a fence alone, and - and | are bridges alone. */
static SampleRows lines = {
    ".........................",
    ".fffffffff....|...||.....",
    ".f.......f....|...||..#..",
    ".f.......f....|...||.....",
    ".fffff..ff....|...||.....",
    "...f.....................",
    ".######....---------.....",
    "...........---------.....",
};

/* ~ is water, d the same where it is deep, | a fall, and + a fall that lands in water. */
static SampleRows pools = {
    ".........................",
    "............||...........",
    "............||......|....",
    "............||......|....",
    "............||......|....",
    "............||......|....",
    "..~~~~~~~~~~++~~~~~~+~~..",
    "..~~~~~~~~~~~~~~~~~~~~~..",
    "..ddddddddddddddddddddd..",
    "...ddddddddddddddddddd...",
    "......ddddddddddddd......",
    "......ddddddddddddd......",
    ".........................",
};
/* clang-format on */

typedef struct {
    const Plan *tiles;
    SampleRows *rows;
    TileMap *top;
} Sample;

/* Lays a terrain, by its name or NULL for the first, on the cells that hold one of `marks` and on
 * `drop` more below each. */
static void lay(const Sample *sample, TileMap *map, const char *name, const char *marks, int drop)
{
    const TileSet *set = sample->tiles->tile_sets;
    uint8_t filled[SAMPLE_ROWS * SAMPLE_COLUMNS] = {0};
    for (int i = 0; i < COUNT_OF(filled); i++) {
        char mark = (*sample->rows)[i / SAMPLE_COLUMNS][i % SAMPLE_COLUMNS];
        for (int k = 0;
             mark && strchr(marks, mark) && k <= drop && i + k * SAMPLE_COLUMNS < COUNT_OF(filled);
             k++) {
            filled[i + k * SAMPLE_COLUMNS] = 1;
        }
    }
    for (int terrain = 0; terrain < set->terrain_count; terrain++) {
        if (name ? strcmp(set->terrains[terrain].name, name) == 0 : terrain == 0) {
            tilemap_fill(map, terrain, (TerrainGrid){filled, SAMPLE_COLUMNS, SAMPLE_ROWS},
                         stream_named(sample->tiles->seed, "sample"), sample->tiles->arena);
        }
    }
}

static void add_layer(Sample *sample, const char *name, const char *marks, int drop)
{
    TileMap *map = tilemap_new(sample->tiles->arena, sample->tiles, SAMPLE_COLUMNS, SAMPLE_ROWS);
    map->under = sample->top;
    sample->top = map;
    lay(sample, map, name, marks, drop);
}

/* Each slope, and its foot in place of the block beneath it, or above a ceiling. */
static void lay_slopes(const Sample *sample)
{
    const TileSet *set = sample->tiles->tile_sets;
    int first = 0;
    while (set->tiles[first].terrain != TERRAIN_NONE) {
        first++;
    }
    for (int i = 0; i < SAMPLE_ROWS * SAMPLE_COLUMNS; i++) {
        const char *marks = "012345abcdef";
        const char *mark = strchr(marks, (*sample->rows)[i / SAMPLE_COLUMNS][i % SAMPLE_COLUMNS]);
        if (mark) {
            int form = (int)(mark - marks) % SLOPE_FORMS;
            bool is_ceiling = mark - marks >= SLOPE_FORMS;
            sample->top->cells[i].tile = first + slope_number(form, is_ceiling, false);
            sample->top->cells[i + (is_ceiling ? -SAMPLE_COLUMNS : SAMPLE_COLUMNS)].tile =
                first + slope_number(form, is_ceiling, true);
        }
    }
}

const TileMap *tiling_sample(const Plan *tiles, SampleKind kind)
{
    static SampleRows *const maps[] = {&islands, &level, &hills, &cliffs, &lines, &pools};
    Sample sample = {tiles, .rows = maps[kind]};
    if (kind == SAMPLE_SLOPES) {
        add_layer(&sample, "back", ":%_abcdef", 1);
        add_layer(&sample, NULL, "#%012345abcdef", 0);
        lay_slopes(&sample);
        lay(&sample, sample.top, "platform", "=_", 0);
    } else if (kind == SAMPLE_POOLS) {
        add_layer(&sample, NULL, "~d+", 0);
        add_layer(&sample, "deep", "d", 0);
        add_layer(&sample, "fall", "|+", 0);
    } else if (kind == SAMPLE_CLIFFS) {
        add_layer(&sample, "face", "12ST", CLIFF_HEIGHT);
        add_layer(&sample, NULL, "12STU", 0);
        add_layer(&sample, "face", "2U", CLIFF_HEIGHT / 2);
        add_layer(&sample, NULL, "2U", 0);
        add_layer(&sample, "stairs", "STUs", 0);
        lay(&sample, sample.top, "cave", "c", 0);
    } else {
        add_layer(&sample, NULL, tiles->tile_sets->terrain_count > 1 ? "#-" : "#f", 0);
        lay(&sample, sample.top, "north-south", "|", 0);
    }
    return sample.top;
}
