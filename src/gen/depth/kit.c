#include "gen/depth/kit.h"

enum {
    KIT_COLUMNS = 16,
    LARGE_KIT_COLUMNS = 24,
};

/* A kit that is not joined keeps only the tiles that run on sideways and, for a block, down. */
static int fixed_joins(const Kit *kit, const Form *form)
{
    int middle = SIDE_E | SIDE_W | (form->shape == SHAPE_BLOCK ? SIDE_S : 0);
    return form->joins | (kit->joined ? 0 : form->ends & middle);
}

static void add_form(Kit *kit, KitPiece piece, int *cell, Arena *arena)
{
    const Form *form = piece.form;
    Point *corners = ARENA_ARRAY(arena, Point, form->collision.count);
    for (int i = 0; i < form->collision.count; i++) {
        corners[i] = (Point){round_int(form->collision.items[i][0] * kit->tile_width / USUAL_TILE),
                             round_int(form->collision.items[i][1] * kit->tile_width / USUAL_TILE)};
    }
    piece.tile.collision = corners;
    piece.tile.collision_count = form->collision.count;
    piece.tile.one_way = form->shape == SHAPE_PLATFORM;
    piece.first = piece.variant ? kit_find(kit, piece.family) : kit->count;
    const char *number = piece.variant ? string_printf(arena, "_%d", piece.variant + 1) : "";
    for (int sides = 0, fixed = fixed_joins(kit, form); sides <= SIDES_ALL; sides++) {
        if (!(sides & ~(form->ends & ~fixed))) {
            piece.name = string_printf(arena, "%s%s%s%s", piece.family, sides ? "_" : "",
                                       sides ? side_names[sides] : "", number);
            piece.joins = fixed | sides;
            piece.tile.mask = piece.tile.terrain == TERRAIN_NONE ? 0 : mask_of_sides(piece.joins);
            piece.cell = (*cell)++;
            *ARENA_PUSH(arena, kit->pieces, kit->count) = piece;
        }
    }
}

void kit_list_pieces(Kit *kit, const Material *materials, int count, Forms forms, unsigned shapes)
{
    const Plan *plan = kit->paints->plan;
    Terrain *terrains = ARENA_ARRAY(plan->arena, Terrain, count);
    int widest = kit->tile_width > TILE_SIZE_LARGE ? LARGE_KIT_COLUMNS : KIT_COLUMNS;
    for (int i = 0, cell = 0; i < kit->variants * count; i++) {
        const Material *material = &materials[i % count];
        terrains[i % count] = (Terrain){material->name, MATCH_SIDES,
                                        .color = plan->scheme->inks[material_body(material)]};
        for (int k = 0; k < forms.count; k++) {
            KitPiece piece = {.form = &forms.items[k], .material = material, .variant = i / count};
            bool is_block = piece.form->shape == SHAPE_BLOCK;
            if (shapes >> piece.form->shape & 1 && (is_block || !piece.variant)) {
                piece.family = string_printf(plan->arena, "%s/%s", material->name, forms.keys[k]);
                piece.tile = (Tile){.terrain = is_block && kit->joined ? i % count : TERRAIN_NONE,
                                    .weight = 1};
                kit->terrain_count = max_int(kit->terrain_count, piece.tile.terrain + 1);
                add_form(kit, piece, &cell, plan->arena);
            }
        }
        kit->columns = kit->columns ? kit->columns : clamp_int(cell, 1, widest);
        cell = i < count ? divide_up(cell, kit->columns) * kit->columns : cell;
    }
    kit->terrains = terrains;
}

Solid kit_solid(const Kit *kit, int piece, int size, Fit fit, Arena *arena)
{
    const KitPiece *own = &kit->pieces[piece];
    if (!own->form) {
        return own->solid;
    }
    uint32_t seed = kit->paints->plan->seed;
    KitLook look = {own->material,
                    kit->cover,
                    kit->wear,
                    size,
                    own->variant,
                    stream_named(seed, own->material->name),
                    stream_named(seed, own->name)};
    return form_carve(own->form, &look, own->joins, fit, arena);
}

int kit_find(const Kit *kit, const char *family)
{
    for (int i = 0; i < kit->count; i++) {
        if (kit->pieces[i].first == i && word_equal(kit->pieces[i].family, family)) {
            return i;
        }
    }
    return NO_TILE;
}

/* NULL unless the cell holds a drawn piece. */
static const KitPiece *piece_at(const Kit *kit, KitLevel level, int x, int y)
{
    bool inside = x >= 0 && y >= 0 && x < level.columns && y < level.rows;
    int first = inside ? level.cells[y * level.columns + x] : NO_TILE;
    return first != NO_TILE && kit->pieces[first].form ? &kit->pieces[first] : NULL;
}

static int joins_at(const Kit *kit, KitLevel level, const KitPiece *own, int x, int y)
{
    static const int steps[][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}}; /* toward each side */
    int joins = 0;
    for (int i = 0; i < COUNT_OF(steps); i++) {
        const KitPiece *other = piece_at(kit, level, x + steps[i][0], y + steps[i][1]);
        /* Whatever stands on a block buries its top, or grass would grow under a wall. */
        bool is_wall = other && (own->form->shape == SHAPE_BLOCK
                                     ? other->material == own->material || 1 << i == SIDE_N
                                     : steps[i][1] == 0);
        joins |= (other == own || (is_wall && other->form->full >> (i ^ 2) & 1)) << i;
    }
    return (joins & own->form->ends) | fixed_joins(kit, own->form);
}

/* The piece that carries a slope's cover on into the buried block beneath its low end. */
static int foot_under(const Kit *kit, const KitPiece *slope)
{
    const double *top = slope ? slope->form->top : NULL;
    bool has_foot = top && max_real(top[0], top[1]) == USUAL_TILE && top[0] != top[1];
    for (int i = 0; has_foot && i < kit->count; i++) {
        const Form *foot = kit->pieces[i].form;
        if (kit->pieces[i].material == slope->material && foot->shape == SHAPE_SLOPE &&
            foot->joins & SIDE_N && (foot->top[0] < foot->top[1]) == (top[0] < top[1])) {
            return i;
        }
    }
    return NO_TILE;
}

static int choose_piece(const Kit *kit, KitLevel level, int x, int y, Stream stream)
{
    const KitPiece *own = piece_at(kit, level, x, y);
    if (!own) {
        return level.cells[y * level.columns + x];
    }
    int joins = joins_at(kit, level, own, x, y);
    int variant = 0;
    if (own->form->shape == SHAPE_BLOCK) {
        int foot = joins == SIDES_ALL ? foot_under(kit, piece_at(kit, level, x, y - 1)) : NO_TILE;
        if (foot != NO_TILE) {
            return foot;
        }
        /* With enough to choose from, odd and even ones alternate, so no two alike touch. */
        int stride = kit->variants > 3 ? 2 : 1;
        int odd = (x + y) % stride;
        variant = odd + stride * random_int(stream, x, y, 0, (kit->variants - 1 - odd) / stride);
    }
    const KitPiece *piece = own;
    while (piece->first != own->first || piece->joins != joins || piece->variant != variant) {
        piece++;
    }
    return (int)(piece - kit->pieces);
}

KitLevel kit_choose(const Kit *kit, KitLevel level, Stream stream, Arena *arena)
{
    int *pieces = ARENA_ARRAY(arena, int, level.columns *level.rows);
    for (int i = 0; i < level.columns * level.rows; i++) {
        pieces[i] = choose_piece(kit, level, i % level.columns, i / level.columns, stream);
    }
    return (KitLevel){pieces, level.columns, level.rows};
}
