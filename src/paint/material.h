/* What ground and walls are made of. It is all data, which a preset can give: the built-in
 * materials are the files of paint/materials/. Lengths are in pixels of a tile of 16. */
#pragma once

#include "base/error.h"
#include "param/library.h"

/* An ink, told from the material's own. */
typedef struct {
    Ramp ramp; /* RAMP_NONE for the material's */
    int steps; /* from its `shade` */
} Tone;

typedef enum {
    PATTERN_NONE,
    PATTERN_CELLS,
    PATTERN_COURSES,
    PATTERN_NET
} PatternKind;

typedef struct {
    PatternKind kind;
    double cell[2];
    double irregularity, variety;
    Tone joint;
    double fade, bevel, roundness, wear;
    bool stagger;
    int studs;
} Pattern;

typedef enum {
    DECAL_PICTURE,
    DECAL_TUFT,
    DECAL_ROCK,
    DECAL_PATCH,
    DECAL_RIPPLE
} DecalShape;

typedef enum {
    PLACE_ANY,
    PLACE_BUSY,
    PLACE_SHOWY,
    PLACE_FRINGE,
    PLACE_MIDDLE
} DecalPlace;

/* One kind of stamp to scatter. */
typedef struct {
    DecalShape shape;
    LIST_OF(const char *) pictures;
    double size, aspect;
    Tone tone;
    bool shadow;
    DecalPlace where;
    double density;
    double tile_sizes[2];
    bool grows;
} Decal;

typedef enum {
    EDGE_PLAIN,
    EDGE_BLADES,
    EDGE_LOBES,
    EDGE_STONES,
    EDGE_SHORE,
    EDGE_ICICLES
} EdgeKind;

typedef struct {
    double width;
    Tone tone;
    bool lace;
} EdgeBand;

typedef struct {
    EdgeKind kind;
    double inset, raggedness;
    double relief, stain;
    int rim;
    bool shadow;
    LIST_OF(EdgeBand) bands;
} MaterialEdge;

typedef struct {
    LibraryUse library;
    const char *name; /* NULL where a key says "none" */
    Ramp ramp;
    int shade, tone;
    Ramp core;
    int layer;
    bool beach, moves;
    Pattern pattern, wall;
    MAP_OF(Decal) stamps;
    MaterialEdge edge;
} Material;

/* The built-in ones, after "none". */
extern const char *const material_names[];
extern const char *const material_texts[];
extern const Param material_params[];

#define ITEM_MATERIAL                                                                              \
    ITEM_OBJECT(Material, material_params), .shorthand = true, .library = material_texts
#define PARAM_MATERIAL(Struct, field) PARAM_OF(Struct, field, Material), ITEM_MATERIAL

static inline Ink material_tone(const Material *material, Tone tone)
{
    return ink_of(ramp_or(tone.ramp, material->ramp), material->shade + tone.steps);
}

static inline Ink material_ink(const Material *material)
{
    return ink_of(material->ramp, material->shade);
}

/* The ink of what shows from the side. */
static inline Ink material_body(const Material *material)
{
    return material->core == RAMP_NONE ? material_ink(material) : ink_of(material->core, 2);
}

/* The pattern of its upright faces. */
static inline const Pattern *material_wall(const Material *material)
{
    return material->wall.kind ? &material->wall : &material->pattern;
}

RampSet material_ramps(const Material *material);

/* What the table of keys cannot check. `unused` lists the keys that the caller has no use for, with
 * a space after each. Changing one in a built-in material is an error; a whole material may hold
 * them, so that it serves everywhere. An error starts with a key of the material. */
bool material_check(const Material *material, const char *unused, Error *error);

/* The same with `factor` times as many stamps. `*stamps` are those, to change further. */
Material material_thinned(const Material *material, double factor, Decal **stamps, Arena *arena);
