#include "gen/character/painter.h"
#include "paint/light.h"

/* Where light_facing() changes the tone. A creature is mostly round, and a face must lie in one
 * tone, so the plain band is wider than that of light_steps(). */
static const double SHADOW_BELOW = 0.1, LIT_ABOVE = 0.8, GLEAM_ABOVE = 0.97;

/* The pixels across that a part needs for a shadow of its own, and for a lit side too. */
static const double ROOM_FOR_SHADOW = 4.5, ROOM_FOR_LIGHT = 11;

/* In model pixels: how far a part's shadow falls on what is under it, and how far behind that it
 * may be. */
static const double CAST_LENGTH = 0.9, CAST_BEHIND = 0.3;

enum {
    TEXEL_OPAQUE = 128 /* the least alpha that shows */
};

/* On a part that has been shrunk to a few pixels, a lit side would flicker as it moves. */
static int count_tones(const Part *part, double zoom)
{
    if (part->shape != SHAPE_SPHEROID && part->shape != SHAPE_LIMB) {
        return OR_AUTO(part->tones, 1);
    }
    double across = zoom * (part->shape == SHAPE_LIMB
                                ? part_thickest(part)
                                : min_real(part->size[0], min_real(part->size[1], part->size[2])));
    int tones = OR_AUTO(part->tones, 1 + (across >= ROOM_FOR_SHADOW) + (across >= ROOM_FOR_LIGHT));
    return zoom < 1 && across < ROOM_FOR_SHADOW ? min_int(tones, 2) : tones;
}

static int8_t tone_of(int tones, Vec3 normal)
{
    if (tones == 1) {
        return 0;
    }
    /* Squares are compared, to spare a root at every pixel. */
    double facing = light_facing(normal);
    double light = facing * fabs(facing);
    double full = vec3_dot(normal, normal);
    return (int8_t)((tones > 3 && light > GLEAM_ABOVE * GLEAM_ABOVE * full) +
                    (tones > 2 && light > LIT_ABOVE * LIT_ABOVE * full) -
                    (light < SHADOW_BELOW * SHADOW_BELOW * full));
}

/* The surface at a pixel, in the space in which a spheroid or a patch is the unit ball. */
static inline Vec3 in_ball(const Painter *painter, const Placed *placed, int x, int y)
{
    double z = painter->carving.surfaces[carving_index(&painter->carving, x, y)].z;
    return axes_turn(&placed->ball, vec3_sub(pixel_center(x, y, z), placed->center));
}

static const Placed *placed_of(const Painter *painter, const Bone *bone)
{
    return &painter->pose->parts[bone - painter->bones];
}

Color coat_texel(const Painter *painter, int x, int y)
{
    const Bone *bone = bone_at(painter, carving_index(&painter->carving, x, y));
    const Canvas *texture = &bone->texture;
    Vec3 own = in_ball(painter, placed_of(painter, bone), x, y);
    double across = 0.5 + angle_turns(own.z, own.x);
    double down = 2 * angle_turns(own.y, length_of(own.x, own.z));
    return canvas_color(texture,
                        clamp_int(floor_int(across * texture->width), 0, texture->width - 1),
                        clamp_int(floor_int(down * texture->height), 0, texture->height - 1));
}

static void lay_coats(const Painter *painter)
{
    int tones[PARTS_MAX];
    Ink inks[PARTS_MAX];
    for (int i = 0; i < painter->pose->rig->count; i++) {
        tones[i] = count_tones(painter->bones[i].part, painter->pose->zoom);
        inks[i] = part_ink(painter->bones[i].part);
    }
    for (int row = 0; row < painter->carving.run_count; row++) {
        Run run = painter->carving.runs[row];
        int y = run.y;
        for (int index = run.start, x = run.x; index < run.end; index++, x++) {
            const Bone *bone = bone_at(painter, index);
            if (!bone) {
                continue;
            }
            const Surface *surface = &painter->carving.surfaces[index];
            Dab dab = {
                inks[bone - painter->bones], tone_of(tones[bone - painter->bones], surface->normal),
                .textured = bone->texture.pixels && coat_texel(painter, x, y).a >= TEXEL_OPAQUE};
            Vec3 middle;
            if (bone->part->pattern != PATTERN_PLAIN &&
                markings_cover(&bone->markings, in_ball(painter, placed_of(painter, bone), x, y),
                               &middle)) {
                dab.ink = ink_shade(dab.ink, -1);
            }
            painter->dabs[index] = dab;
        }
    }
}

/* With a pattern it colours each marking whose middle is inside it, so that none is cut. */
static void lay_patch(const Painter *painter, const Bone *patch, const Placed *placed)
{
    Ink ink = part_ink(patch->part);
    bool patterned = patch->part->pattern != PATTERN_PLAIN;
    Rect box = patterned ? painter->pose->box : rect_overlap(placed->box, painter->pose->box);
    for (int y = box.y; y < box.y + box.height; y++) {
        int index = carving_index(&painter->carving, box.x, y);
        for (int x = box.x; x < box.x + box.width; x++, index++) {
            const Bone *bone = bone_at(painter, index);
            if (!bone || bone->skin != patch->skin) {
                continue;
            }
            Vec3 own = in_ball(painter, placed, x, y);
            if ((!patterned || markings_cover(&patch->markings, own, &own)) &&
                vec3_dot(own, own) < 1) {
                painter->dabs[index].ink = ink;
                painter->dabs[index].textured = false;
            }
        }
    }
}

/* One pixel of a patch or a marking would flicker as the part moves. */
static void wipe_specks(const Painter *painter, Run run)
{
    int width = painter->carving.box.width;
    for (int index = run.start; index < run.end; index++) {
        Dab *dab = &painter->dabs[index];
        if (dab->ink && dab[-1].ink != dab->ink && dab[1].ink != dab->ink &&
            dab[-width].ink != dab->ink && dab[width].ink != dab->ink) {
            dab->ink = part_ink(bone_at(painter, index)->part);
        }
    }
}

static bool casts_on(const Painter *painter, int above, int below)
{
    const Bone *caster = bone_at(painter, above);
    return caster && caster->part->outline && caster->skin != bone_at(painter, below)->skin &&
           carving_rim_depth(&painter->carving, above, above - below) >
               carving_rim_depth(&painter->carving, below, below - above) -
                   CAST_BEHIND * painter->pose->zoom;
}

/* Each part shades what lies just under it, once the creature is large enough to spare the rows. */
static void cast_shadows(const Painter *painter, Run run)
{
    int length = floor_int(CAST_LENGTH * painter->pose->zoom);
    int width = painter->carving.box.width;
    const uint8_t *owners = painter->carving.owners;
    for (int index = run.start; length > 0 && index < run.end; index++) {
        if (owners[index] == owners[index - width] || !owners[index] ||
            !casts_on(painter, index - width, index)) {
            continue;
        }
        /* One row more, since an inner line may take the first. */
        for (int row = 0, at = index; row <= length && owners[at]; row++, at += width) {
            if (bone_at(painter, at)->part->tones != 1) {
                painter->dabs[at].tone = -1;
            }
        }
    }
}

void paint_coats(const Painter *painter)
{
    const Pose *pose = painter->pose;
    lay_coats(painter);
    for (int i = 0; i < pose->rig->count; i++) {
        if (painter->bones[i].part->shape == SHAPE_PATCH && !pose->parts[i].hidden) {
            lay_patch(painter, &painter->bones[i], &pose->parts[i]);
        }
    }
    for (int row = 0; row < painter->carving.run_count; row++) {
        wipe_specks(painter, painter->carving.runs[row]);
        cast_shadows(painter, painter->carving.runs[row]);
    }
}
