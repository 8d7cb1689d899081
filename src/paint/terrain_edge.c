/* The edge of a material, seen from above. */
#include "paint/terrain.h"

enum {
    OUTSIDE = INT8_MIN /* in place of a pixel's steps */
};

static const float WOBBLE = 0.35F; /* of a band's depth: how far it wanders */
static const float BACKING = 2.2F; /* units: this deep there is material, whatever its piece does */
static const double TIDE = 2;      /* units that water runs up a beach */
static const double BANDS_ROOM = 0.9, STAIN_ROOM = 0.8; /* of what there is */
static const double SHADOW_LENGTH = 1.6;                /* units */
static const float LACE_REACH = 1.3F;                   /* of its band, for whole meshes */
static const float LEAST_SLOPE = 0.3F; /* a side that is steeper gets no light or shade */

static inline float at_most(float value, float limit)
{
    return value < limit ? value : limit;
}

/* From the innermost band out. They lie by `depth`, which a shore has moved. */
static void draw_bands(const TerrainTile *tile, const float *depth, const Canvas *own)
{
    const TerrainStyle *style = tile->style;
    const MaterialEdge *edge = &style->material.edge;
    double end = 0;
    for (int i = 0; i < edge->bands.count; i++) {
        end += edge->bands.items[i].width;
    }
    if (end <= 0) {
        return;
    }
    double scale = min_real(style->unit, BANDS_ROOM * (double)tile->reach / end);
    const float *noise = terrain_noise(tile, NOISE_FINE, "bands");
    const uint8_t *lace = style->material.edge.kind == EDGE_SHORE ? tile->fringe.facets : NULL;
    int count = style->size * style->size;
    Ink *inks = own->pixels;
    for (int i = edge->bands.count - 1; i >= 0; end -= edge->bands.items[i--].width) {
        const EdgeBand *band = &edge->bands.items[i];
        Ink ink = material_tone(&style->material, band->tone);
        float limit = (float)(end * scale);
        float wobble = at_most(WOBBLE * limit, (tile->reach - limit) / 2);
        float solid = band->lace && lace ? (float)((end - band->width) * scale + 1) : tile->reach;
        for (int at = 0; at < count; at++) {
            Ink under = inks[at];
            inks[at] = depth[at] < at_most(limit + wobble * noise[at], solid) ? ink : under;
        }
        for (int at = 0; band->lace && lace && at < count; at++) {
            bool is_thread = lace[at] &&
                             depth[tile->fringe.anchors[at]] < limit + wobble * noise[at] &&
                             depth[at] < LACE_REACH * limit && depth[at] < tile->reach;
            inks[at] = is_thread ? ink : inks[at];
        }
    }
}

/* For each pixel: a step of light near upper edges and of shade near lower ones, or OUTSIDE. */
static const int8_t *find_relief(const TerrainTile *tile)
{
    const TerrainStyle *style = tile->style;
    int size = style->size;
    double relief = style->seams == SEAMS_TURNED || style->is_bare
                        ? 0
                        : style->material.edge.relief * style->unit;
    float width = at_most((float)relief, tile->reach);
    float reach = tile->reach;
    const float *noise = terrain_noise(tile, NOISE_BROAD, "relief");
    int8_t *steps = ARENA_ARRAY(tile->scratch, int8_t, size * size);
    for (int y = 0; y < size; y++, noise += size) {
        const float *depth = tile->depth + y * size;
        int8_t *restrict row = steps + y * size;
        float slopes[TERRAIN_SIDE_MAX];
        terrain_slopes(tile, y, slopes);
        for (int x = 0; x < size; x++) {
            float bank = width * (fabsf(slopes[x]) - LEAST_SLOPE + noise[x]);
            int8_t side = slopes[x] > LEAST_SLOPE ? 1 : -1;
            int8_t step = (int8_t)(depth[x] < at_most(bank, reach) ? side : 0);
            row[x] = (int8_t)(depth[x] > 0 ? step : OUTSIDE);
        }
    }
    return steps;
}

/* Moves the inks of `ramp` by a number of steps each, and clears those that are OUTSIDE. */
static void shade_each(const Canvas *own, const int8_t *steps, Ramp ramp)
{
    int16_t first = ink_of(ramp, 0);
    int16_t last = ink_of(ramp, RAMP_STEPS_MAX);
    for (int y = 0; y < own->height; y++, steps += own->width) {
        Ink *restrict row = canvas_row(own, y);
        for (int x = 0, width = own->width; x < width; x++) {
            int16_t ink = row[x];
            int16_t moved = (int16_t)(ink + steps[x]);
            moved = (int16_t)(moved < first ? first : moved > last ? last : moved);
            row[x] = (Ink)(steps[x] == OUTSIDE              ? INK_CLEAR
                           : ((ink < first) | (ink > last)) ? ink
                                                            : moved);
        }
    }
}

/* Each piece of the edge is there or not, and lit or not, as a whole. */
static void cut_in_pieces(const TerrainTile *tile, const Canvas *own)
{
    int count = own->width * own->height;
    const int8_t *relief = find_relief(tile);
    const uint16_t *anchors = tile->fringe.anchors;
    if (anchors) {
        int8_t *restrict whole = ARENA_ARRAY(tile->scratch, int8_t, count);
        for (int i = 0; i < count; i++) {
            whole[i] = relief[anchors[i]];
        }
        const float *depth = tile->depth;
        float backing = at_most(BACKING * (float)tile->style->unit, tile->reach);
        for (int i = 0; i < count; i++) {
            int8_t step = whole[i];
            int8_t alone = relief[i];
            whole[i] = (int8_t)(((step == OUTSIDE) & (depth[i] >= backing)) ? alone : step);
        }
        relief = whole;
    }
    shade_each(own, relief, tile->style->material.ramp);
}

/* The far side of a bank shows its face, lit in places, and shades the water under it. */
static void draw_bank(const TerrainTile *tile, const float *afloat, const float *faces, Ramp earth,
                      const Canvas *own)
{
    const TerrainStyle *style = tile->style;
    const float *noise = terrain_noise(tile, NOISE_FINE, "bank");
    float lip = (float)min_real(style->unit, (double)tile->room / 2);
    Ink shaded = ink_shade(material_ink(&style->material), -1);
    for (int at = 0; at < style->size * style->size; at++) {
        float depth = tile->depth[at];
        if (afloat[at] <= 0 || depth <= 0) {
            int lit = faces[at] < 1 ? 1 : (afloat[at] < -1) + (afloat[at] < -2 && noise[at] > 0);
            own->pixels[at] = depth <= -lip ? INK_CLEAR : ink_of(earth, 1 + lit);
        } else if (2 * afloat[at] < faces[at] - 1 && depth < tile->reach) {
            own->pixels[at] = shaded;
        }
    }
}

/* Water runs up a beach and back, from low water at the start of a loop. Other ground ends in a
 * bank, which pushes the water out by the height of its face. Neither moves the deep water. */
static void cut_shore(const TerrainTile *tile, const Material *ground, const Canvas *own)
{
    const TerrainStyle *style = tile->style;
    int size = style->size;
    double reach = (double)tile->reach;
    bool has_bank = !(ground && ground->beach) && style->seams == SEAMS_SHARED;
    double phase = loop_phase(tile->step, style->frames);
    double swing = min_real(TIDE * style->unit, has_bank ? reach / 8 : (double)tile->room / 3) / 2;
    float run = (float)(swing * (1 - cos_turns(phase)));
    float lag = (float)(swing * sin_turns(phase) / 2);
    float rise = (float)(has_bank * min_real(style->material.edge.relief * style->unit, reach / 2));
    const float *noise = terrain_noise(tile, NOISE_FINE, "tide");
    float *restrict afloat = ARENA_ARRAY(tile->scratch, float, size *size);
    float *faces = ARENA_ARRAY(tile->scratch, float, size *size);
    for (int y = 0; y < size; y++) {
        terrain_slopes(tile, y, faces + y * size);
    }
    for (int at = 0; at < size * size; at++) {
        float shallow = at_most(2 - 2 * tile->depth[at] / (float)reach, 1);
        faces[at] = at_most(-at_most(-faces[at] * rise, 0), rise);
        afloat[at] = tile->depth[at] - shallow * (at_most(-run - lag * noise[at], 0) + faces[at]);
    }
    draw_bands(tile, afloat, own);
    if (has_bank) {
        draw_bank(tile, afloat, faces, ground ? ramp_or(ground->core, ground->ramp) : RAMP_DIRT,
                  own);
    }
    Ink *inks = own->pixels;
    for (int at = 0; !has_bank && at < size * size; at++) {
        Ink ink = inks[at];
        inks[at] = afloat[at] > 0 ? ink : INK_CLEAR;
    }
}

/* Tiles that are turned have no lower side, so theirs runs all round. */
static void shade_rim(const TerrainTile *tile, const Canvas *own)
{
    int size = own->width;
    int8_t rim = (int8_t)tile->style->material.edge.rim;
    int8_t *steps = ARENA_ARRAY(tile->scratch, int8_t, size * size);
    for (int y = 0; y < size; y++) {
        const Ink *row = canvas_row(own, y);
        const Ink *below = canvas_row(own, seam_step(y, 1, size));
        const Ink *above = canvas_row(own, seam_step(y, -1, size));
        int8_t *restrict out = steps + y * size;
        for (int x = 0; x < size; x++) {
            out[x] = (int8_t)(below[x] ? 0 : rim);
        }
        for (int x = 0; tile->style->seams == SEAMS_TURNED && x < size; x++) {
            bool is_inner = above[x] && row[seam_step(x, -1, size)] && row[seam_step(x, 1, size)];
            out[x] = (int8_t)(is_inner ? out[x] : rim);
        }
    }
    shade_each(own, steps, tile->style->material.ramp);
}

/* A shadow falls below the material and to its right, and a stain lies all round. */
static void darken_ground(const TerrainTile *tile, const Canvas *own, const Material *ground,
                          const Canvas *canvas)
{
    const TerrainStyle *style = tile->style;
    const MaterialEdge *edge = &style->material.edge;
    int size = style->size;
    float room = tile->room;
    float stain = (float)min_real(edge->stain * style->unit, STAIN_ROOM * (double)room);
    const float *noise = stain > 0 ? terrain_noise(tile, NOISE_FINE, "stain") : NULL;
    int8_t *steps = ARENA_ARRAY(tile->scratch, int8_t, size * size);
    int length = max_int(2, round_int(SHADOW_LENGTH * style->unit));
    for (int y = 0; y < size; y++) {
        const float *depth = tile->depth + y * size;
        int8_t *restrict row = steps + y * size;
        if (edge->shadow && style->seams != SEAMS_TURNED) {
            const Ink *above = canvas_row(own, seam_step(y, -1, size));
            const Ink *higher = canvas_row(own, seam_step(y, -length, size));
            const Ink *beside = canvas_row(own, y) - 1;
            for (int x = 0; x < size; x++) {
                row[x] = (int8_t) - (((above[x] | higher[x]) != 0) & (depth[x] > -room));
            }
            for (int x = 1; x < size - 1; x++) {
                row[x] = (int8_t)(row[x] | -(beside[x] != 0));
            }
        }
        for (int x = 0; noise && x < size; x++) {
            row[x] = (int8_t)(row[x] | -(depth[x] > stain * (WOBBLE * noise[y * size + x] - 1)));
        }
        Ink *restrict inks = canvas_row(canvas, y);
        for (int x = 0, count = ground ? 0 : size; x < count; x++) {
            inks[x] = row[x] ? ink_of(RAMP_SHADOW, 0) : INK_CLEAR;
        }
    }
    if (ground) {
        shade_each(canvas, steps, ground->ramp);
    }
}

void terrain_paint_edge(const TerrainTile *tile, const Material *ground, const Canvas *canvas)
{
    Canvas own = canvas_like(tile->scratch, canvas, canvas->width, canvas->height);
    terrain_fill(tile, &own);
    if (tile->style->material.edge.kind == EDGE_SHORE) {
        cut_shore(tile, ground, &own);
    } else {
        draw_bands(tile, tile->depth, &own);
        cut_in_pieces(tile, &own);
    }
    darken_ground(tile, &own, ground, canvas);
    terrain_scatter_fringe(tile, canvas);
    shade_rim(tile, &own);
    canvas_blit(canvas, &own, 0, 0);
}

void terrain_paint_tone(const TerrainTile *tile, const Canvas *canvas)
{
    const uint16_t *anchors = tile->pattern.anchors ? tile->pattern.anchors : tile->fringe.anchors;
    int count = canvas->width * canvas->height;
    int8_t *steps = ARENA_ARRAY(tile->scratch, int8_t, count);
    for (int i = 0; i < count; i++) {
        bool is_inside = !tile->depth || tile->depth[anchors ? anchors[i] : i] > 0;
        steps[i] = (int8_t)(is_inside * tile->style->material.tone);
    }
    shade_each(canvas, steps, tile->style->material.ramp);
}
