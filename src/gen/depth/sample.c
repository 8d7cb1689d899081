#include "gen/depth/kit.h"

static const char *const sample_rows[] = {
    "            B B B B       MMM ", " ---        BBBBBBB       MMM ",
    "            B()B()B==H    vv  ", "     c      I  I  I  H    v   ",
    "     cc     I  I  I  H      K ", "ff /TTTT\\  SSSSSSSSS H h  12ii",
    "TTTTTTTTTT SSSSaSSSS WWW iiiii", "TTTTTTTTTT SSSS SSSS WWW iiiii",
};

static const struct {
    char letter;
    const char *material, *form;
} sample_legend[] = {
    {'T', "turf", "block"},         {'B', "brick", "block"},      {'S', "stone", "block"},
    {'W', "wood", "block"},         {'M', "metal", "block"},      {'i', "ice", "block"},
    {'/', "turf", "slope_up"},      {'\\', "turf", "slope_down"}, {'1', "ice", "gentle_up_low"},
    {'2', "ice", "gentle_up_high"}, {'(', "brick", "arch_left"},  {')', "brick", "arch_right"},
    {'a', "stone", "arch"},         {'I', "stone", "pillar"},     {'h', "wood", "half"},
    {'-', "turf", "platform"},      {'=', "wood", "platform"},    {'H', "wood", "ladder"},
    {'f', "wood", "fence"},         {'c', "wood", "crate"},       {'K', "metal", "crate"},
    {'v', "turf", "vine"},
};

/* A material that the kit lacks gives way to its first. */
TileMap *sample_level(const Kit *kit, const Plan *plan)
{
    int columns = (int)strlen(sample_rows[0]);
    int rows = COUNT_OF(sample_rows);
    int families[128] = {[' '] = NO_TILE};
    for (int i = 0; i < COUNT_OF(sample_legend); i++) {
        const char *choices[] = {sample_legend[i].material, kit->pieces[0].material->name};
        int *family = &families[(uint8_t)sample_legend[i].letter];
        for (int k = 0; k == 0 || (k == 1 && *family == NO_TILE); k++) {
            *family = kit_find(
                kit, string_printf(plan->arena, "%s/%s", choices[k], sample_legend[i].form));
        }
    }
    int *cells = ARENA_ARRAY(plan->arena, int, columns *rows);
    for (int i = 0; i < columns * rows; i++) {
        cells[i] = families[(uint8_t)sample_rows[i / columns][i % columns]];
    }
    KitLevel level = kit_choose(kit, (KitLevel){cells, columns, rows},
                                stream_named(plan->seed, "sample"), plan->arena);
    TileMap *map = tilemap_new(plan->arena, plan, columns, rows);
    for (int i = 0; i < columns * rows; i++) {
        map->cells[i].tile = level.cells[i];
    }
    return map;
}
