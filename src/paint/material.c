#include "paint/material.h"

#include "paint/stamp.h"

enum {
    PICTURE_SIDE_MAX = 62,
    NAME_LENGTH_MAX = 40
};

static const char *const pattern_names[] = {"none", "cells", "courses", "net", NULL};
static const char *const shape_names[] = {"picture", "tuft", "rock", "patch", "ripple", NULL};
static const char *const place_names[] = {"any", "busy", "showy", "fringe", "middle", NULL};
static const char *const edge_names[] = {"plain", "blades",  "lobes", "stones",
                                         "shore", "icicles", NULL};

static const Param tone_params[] = {
    {PARAM_INT(Tone, steps, -6, 6), .fallback = "0",
     .help = "Steps lighter than the material's `shade`, or darker below 0."},
    {PARAM_RAMP(Tone, ramp), .fallback = "auto", .help = "Auto is the material's."},
    {0},
};

#define PARAM_TONE(Struct, field) PARAM_OBJECT(Struct, field, Tone, tone_params), .shorthand = true
#define PATTERNED .when = "kind=cells|courses|net"

static const Param pattern_params[] = {
    {PARAM_CHOICE(Pattern, kind, pattern_names), .fallback = "none",
     .help = "Voronoi cells, as of cobbles; courses, as of bricks or planks; or a net of thin, "
             "slanting lines, as on water."},
    {PARAM_VECTOR(Pattern, cell, 2, 512), .fallback = "8,8", PATTERNED,
     .help = "Width and height of a piece. A whole number of them fills a tile."},
    {PARAM_REAL(Pattern, irregularity, 0, 1), .fallback = "0.5", PATTERNED,
     .help = "How much the pieces differ in place and size."},
    {PARAM_REAL(Pattern, variety, 0, 1), .fallback = "0.3", PATTERNED,
     .help = "The share of pieces within a tile that are a step lighter or darker."},
    {PARAM_TONE(Pattern, joint), .fallback = "-2", PATTERNED, .help = "The lines between pieces."},
    {PARAM_REAL(Pattern, fade, 0, 1), .fallback = "0", PATTERNED,
     .help = "How much of those lines is a step fainter."},
    {PARAM_REAL(Pattern, bevel, 0, 1), .fallback = "0.6", .when = "kind=cells|courses",
     .help = "How much of the upper edges is lit. Above 0.5, lower edges are shaded too."},
    {PARAM_REAL(Pattern, roundness, 0, 1), .fallback = "0", PATTERNED,
     .help = "How far the corners of a piece are rounded off."},
    {PARAM_REAL(Pattern, wear, 0, 1), .fallback = "0", .when = "kind=courses",
     .help = "The share of pieces that are chipped or cracked."},
    {PARAM_BOOL(Pattern, stagger), .fallback = "true", .when = "kind=courses",
     .help = "Sets each joint over the middle of a piece. Otherwise they form a grid."},
    {PARAM_INT(Pattern, studs, -3, 3), .fallback = "0", .when = "kind=courses",
     .help = "Nails or rivets at the ends of each piece, this many steps lighter. 0 is none."},
    {0},
};

static const Param picture_item = {ITEM_TEXT};

static const Param decal_params[] = {
    {PARAM_CHOICE(Decal, shape, shape_names), .fallback = "picture",
     .help = "A typed picture, or a shape that is drawn afresh and grows with the tile."},
    {PARAM_LIST(Decal, pictures, &picture_item, 0, 64), .fallback = "[]", .when = "shape=picture",
     .help = "To choose from. Rows are joined by /, as in l.l/.d.; = is the stamp's tone, l and L "
             "are lighter, d and D darker, a digit is a step of its ramp, and a dot is nothing."},
    {PARAM_REAL(Decal, size, 1, 16), .fallback = "4", .when = "shape=tuft|rock|patch|ripple",
     .help = "Height of the largest."},
    {PARAM_REAL(Decal, aspect, 0.25, 8), .fallback = "1.4", .when = "shape=tuft|rock|patch|ripple",
     .help = "Its width over its height."},
    {PARAM_TONE(Decal, tone), .help = "Its ink."},
    {PARAM_BOOL(Decal, shadow), .fallback = "false", .help = "Darkens what lies just below it."},
    {PARAM_CHOICE(Decal, where, place_names), .fallback = "any",
     .help = "On any tile; on the busy or the showy variants, which a map gathers in drifts; just "
             "outside the edge; or in the middle of a tile."},
    {PARAM_REAL(Decal, density, 0, 1), .fallback = "0.25",
     .help = "How many there are: 1 is eight on a tile of 16 pixels."},
    {PARAM_VECTOR(Decal, tile_sizes, 1, 128), .fallback = "1,128",
     .help = "The smallest and the largest tiles that have it."},
    {PARAM_BOOL(Decal, grows), .fallback = "false",
     .help = "It is a plant: it sways, and from the side it stands on top of the ground."},
    {0},
};

static const Param band_params[] = {
    {PARAM_REAL(EdgeBand, width, 0, 16), .fallback = "2", .help = "How far in it reaches."},
    {PARAM_TONE(EdgeBand, tone), .help = "Its ink."},
    {PARAM_BOOL(EdgeBand, lace), .fallback = "false",
     .help = "Makes it a net, like foam, through which the next band shows."},
    {0},
};

static const Param band_item = {ITEM_OBJECT(EdgeBand, band_params)};

static const Param edge_params[] = {
    {PARAM_CHOICE(MaterialEdge, kind, edge_names), .fallback = "plain",
     .help = "A smooth line; blades; round lobes; whole pieces of the pattern; a shore that lies "
             "below the ground; or a smooth line whose top, from the side, is hung with icicles."},
    {PARAM_REAL(MaterialEdge, inset, 0, 0.375), .fallback = "0.3",
     .help = "The usual room outside it, in tiles."},
    {PARAM_REAL(MaterialEdge, raggedness, 0, 1), .fallback = "0.55",
     .help = "How far it usually wanders."},
    {PARAM_REAL(MaterialEdge, relief, 0, 16), .fallback = "0",
     .help = "Width of the light along upper edges and the shade along lower ones. For a shore, "
             "the height of the far bank."},
    {PARAM_REAL(MaterialEdge, stain, 0, 6), .fallback = "0",
     .help = "Width of the darker ground around it, as of wet sand."},
    {PARAM_INT(MaterialEdge, rim, -6, 6), .fallback = "-1",
     .help = "Steps by which its lowest pixels are lighter."},
    {PARAM_BOOL(MaterialEdge, shadow), .fallback = "true", .help = "Casts a shadow below it."},
    {PARAM_LIST(MaterialEdge, bands, &band_item, 0, 8), .fallback = "[]",
     .help = "Bands along it, from the outside in. They narrow where a tile has too little room."},
    {0},
};

static const Param decal_item = {ITEM_OBJECT(Decal, decal_params)};

const Param material_params[] = {
    {PARAM_CHOICE(LibraryUse, extends, material_names), .fallback = "none",
     .help = "A built-in material, which gives the keys that are left out. Changing a key that has "
             "no use in this generator, form or view is then an error."},
    {PARAM_TEXT(Material, name), .fallback = "terrain",
     .help = "What editors call the terrain, and the start of a kit's frame names."},
    {PARAM_RAMP(Material, ramp), .help = "Its colours."},
    {PARAM_INT(Material, shade, 0, RAMP_STEPS_MAX - 1), .fallback = "3",
     .help = "The step that most of it has."},
    {PARAM_INT(Material, tone, -3, 3), .fallback = "-1",
     .help = "Steps from that to its second tone, which it takes on a ground of itself. With 0, "
             "`tones` "
             "leaves it out."},
    {PARAM_RAMP(Material, core), .fallback = "none",
     .help = "The earth that it lies on, which shows from the side and in a bank."},
    {PARAM_INT(Material, layer, -100, 100), .fallback = "0",
     .help = "Where two materials meet, the edge of the higher one lies over the other."},
    {PARAM_BOOL(Material, beach), .fallback = "false",
     .help = "It slopes gently into a shore, with no bank."},
    {PARAM_BOOL(Material, moves), .fallback = "false",
     .help = "It can be animated: blades sway, cells drift and a shore laps."},
    {PARAM_OBJECT(Material, pattern, Pattern, pattern_params), .shorthand = true,
     .help = "The pieces that its surface is made of."},
    {PARAM_OBJECT(Material, wall, Pattern, pattern_params), .shorthand = true,
     .help = "The same from the side, if it differs."},
    {PARAM_MAP(Material, stamps, &decal_item, 0, 32), .fallback = "{}",
     .help = "What is scattered over it, by any names, from the bottom up."},
    {PARAM_OBJECT(Material, edge, MaterialEdge, edge_params), .shorthand = true,
     .help = "How it ends."},
    {0},
};

RampSet material_ramps(const Material *material)
{
    if (!material->name) {
        return 0;
    }
    RampSet ramps = RAMP_BIT(material->ramp) | RAMP_BIT(material->core) |
                    RAMP_BIT(material->pattern.joint.ramp) | RAMP_BIT(material->wall.joint.ramp);
    for (int i = 0; i < material->stamps.count; i++) {
        const Decal *decal = &material->stamps.items[i];
        ramps |= RAMP_BIT(decal->tone.ramp);
        for (int k = 0; k < decal->pictures.count; k++) {
            ramps |= strpbrk(decal->pictures.items[k], "#+") ? RAMP_BIT(RAMP_LINE) : 0;
            ramps |= strchr(decal->pictures.items[k], '*') ? RAMP_BIT(RAMP_CREAM) : 0;
        }
    }
    for (int i = 0; i < material->edge.bands.count; i++) {
        ramps |= RAMP_BIT(material->edge.bands.items[i].tone.ramp);
    }
    return ramps;
}

static bool check_decal(const Material *material, const Decal *decal, Error *error)
{
    for (int i = 0; i < decal->pictures.count; i++) {
        Stamp stamp;
        if (!stamp_read(decal->pictures.items[i], ramp_or(decal->tone.ramp, material->ramp),
                        PICTURE_SIDE_MAX, &stamp, error)) {
            return FAIL_IN(error, "pictures.%d", i);
        }
    }
    return decal->shape != DECAL_PICTURE || decal->pictures.count > 0 ||
           FAIL(error, "give it `pictures` or another `shape`");
}

/* Whether `keys` has `path`, or the object that holds it. */
static bool is_listed(const char *keys, const char *path)
{
    for (size_t length = 0; *keys; keys += length + 1) {
        length = strcspn(keys, " ");
        if (strncmp(keys, path, length) == 0 && (!path[length] || path[length] == '.')) {
            return true;
        }
    }
    return false;
}

bool material_check(const Material *material, const char *unused, Error *error)
{
    LibraryUse base = material->library;
    for (int i = 0; base.extends && i < base.change_count; i++) {
        if (is_listed(unused, base.changes[i])) {
            return FAIL(error, "%s: this key has no effect on a material that is used here",
                        base.changes[i]);
        }
    }
    const char *name = material->name;
    size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_-");
    if (!length || name[length] || length > NAME_LENGTH_MAX) {
        return FAIL(error, "name: use 1 to %d small letters, digits, - and _", NAME_LENGTH_MAX);
    }
    for (int i = 0; i < material->stamps.count; i++) {
        if (!check_decal(material, &material->stamps.items[i], error)) {
            return FAIL_IN(error, "stamps.%s", material->stamps.keys[i]);
        }
    }
    return material->edge.kind != EDGE_STONES || material->pattern.kind ||
           FAIL(error, "edge: stones are the pieces of a `pattern`, and there is none");
}

Material material_thinned(const Material *material, double factor, Decal **stamps, Arena *arena)
{
    Material thinned = *material;
    Decal *items = ARENA_ARRAY(arena, Decal, material->stamps.count);
    for (int i = 0; i < material->stamps.count; i++) {
        items[i] = material->stamps.items[i];
        items[i].density *= factor;
    }
    thinned.stamps.items = items;
    *stamps = items;
    return thinned;
}
