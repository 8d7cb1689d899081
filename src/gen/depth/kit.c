#include "gen/depth/kit.h"

enum {
    KIT_COLUMNS = 16,
    LARGE_KIT_COLUMNS = 24,
};

static const struct {
    int side, opposite, x, y;
    char letter;
} sides[] = {{MASK_N, MASK_S, 0, -1, 'n'},
             {MASK_E, MASK_W, 1, 0, 'e'},
             {MASK_S, MASK_N, 0, 1, 's'},
             {MASK_W, MASK_E, -1, 0, 'w'}};

/* A kit that is not joined keeps only the tiles that run on sideways and, for a block, down. */
static int fixed_joins(const Kit *kit, const Form *form)
{
    int middle = MASK_E | MASK_W | (form->shape == SHAPE_BLOCK ? MASK_S : 0);
    return form->joins | (kit->joined ? 0 : form->options & middle);
}

static void add_form(Kit *kit, KitPiece piece, int *cell, Arena *arena)
{
    int fixed = fixed_joins(kit, piece.form);
    int options = piece.form->options & ~fixed;
    piece.family = string_printf(arena, "%s/%s", piece.material->name, piece.form->name);
    piece.first = piece.variant ? kit_find(kit, piece.family) : kit->count;
    for (int mask = 0; mask <= options; mask++) {
        if (mask & ~options) {
            continue;
        }
        char letters[COUNT_OF(sides) + 2] = {mask ? '_' : '\0'};
        for (int i = 0, length = 1; i < COUNT_OF(sides); i++) {
            if (mask & sides[i].side) {
                letters[length++] = sides[i].letter;
            }
        }
        piece.name = piece.variant
                         ? string_printf(arena, "%s%s_%d", piece.family, letters, piece.variant + 1)
                         : string_printf(arena, "%s%s", piece.family, letters);
        piece.joins = fixed | mask;
        piece.cell = (*cell)++;
        *ARENA_PUSH(arena, kit->pieces, kit->count) = piece;
    }
}

void kit_list_pieces(Kit *kit, const Material *materials, int count, unsigned shapes, Arena *arena)
{
    int widest = kit->tile_width > TILE_SIZE_LARGE ? LARGE_KIT_COLUMNS : KIT_COLUMNS;
    int cell = 0;
    for (int variant = 0; variant < kit->variants; variant++) {
        for (int i = 0; i < count; i++) {
            for (const Form *form = forms; form < forms + (variant ? 1 : form_count); form++) {
                if (shapes >> form->shape & 1) {
                    KitPiece piece = {.form = form, .material = &materials[i], .variant = variant};
                    add_form(kit, piece, &cell, arena);
                }
            }
            kit->columns = kit->columns ? kit->columns : clamp_int(cell, 1, widest);
            cell = variant ? cell : divide_up(cell, kit->columns) * kit->columns;
        }
    }
}

Solid kit_solid(const Kit *kit, int piece, int size, Fit fit, Arena *arena)
{
    const KitPiece *own = &kit->pieces[piece];
    if (!own->form) {
        return own->solid;
    }
    int number = (own->variant * MASK_COUNT + (int)(own->form - forms)) * MASK_COUNT + own->joins;
    Stream stream = stream_named(kit->seed, own->material->name);
    KitLook look = {own->material, kit->cover,   kit->wear,
                    size,          own->variant, stream_branch(stream, number)};
    int left = own->joins & MASK_W ? -2 * size : fit.left;
    int top = own->joins & MASK_N ? -size : fit.top;
    int right = own->joins & MASK_E ? 3 * size : size - fit.right;
    int bottom = own->joins & MASK_S ? 3 * size : size - fit.bottom;
    bool is_buried = own->joins & MASK_N && own->form->shape != SHAPE_SLOPE;
    Rect room = {left, top, right - left, bottom - top};
    Wall wall = wall_new(&look, stream,
                         (WallOpenings){room, is_buried ? -2 * size : own->form->left * size,
                                        is_buried ? -2 * size : own->form->right * size},
                         arena);
    Carving carving = {
        own->form,  &look, &wall,        is_buried ? NULL : cover_toppings(&look, arena),
        own->joins, room,  fit.seam_rows};
    Rect area = {-fit.margin_x, -fit.margin_y, size + 2 * fit.margin_x, size + 2 * fit.margin_y};
    return shape_carve(&carving, area, arena);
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

int kit_blocked_sides(const Kit *kit, KitLevel level, int x, int y)
{
    int blocked = 0;
    for (int i = 0; i < COUNT_OF(sides); i++) {
        const KitPiece *other = piece_at(kit, level, x + sides[i].x, y + sides[i].y);
        blocked |= other && other->form->full == MASK_SIDES ? sides[i].side : 0;
    }
    return blocked;
}

static int joins_at(const Kit *kit, KitLevel level, int x, int y)
{
    const KitPiece *own = piece_at(kit, level, x, y);
    int joins = 0;
    for (int i = 0; i < COUNT_OF(sides); i++) {
        const KitPiece *other = piece_at(kit, level, x + sides[i].x, y + sides[i].y);
        /* Whatever stands on a block buries its top, or grass would grow under a wall. */
        bool is_wall = other && (own->form->shape == SHAPE_BLOCK
                                     ? other->material == own->material || sides[i].side == MASK_N
                                     : sides[i].y == 0);
        bool meets_wall = is_wall && other->form->full & sides[i].opposite;
        joins |= other == own || meets_wall ? sides[i].side : 0;
    }
    return (joins & own->form->options) | fixed_joins(kit, own->form);
}

/* The piece that carries a slope's cover on into the buried block beneath its low end. */
static int foot_under(const Kit *kit, const KitPiece *slope)
{
    int lean = slope && slope->form->left >= 1 ? -1 : slope && slope->form->right >= 1 ? 1 : 0;
    for (int i = 0; lean && i < kit->count; i++) {
        const KitPiece *foot = &kit->pieces[i];
        if (foot->material == slope->material && foot->form->shape == SHAPE_SLOPE &&
            foot->form->lean == lean) {
            return i;
        }
    }
    return NO_TILE;
}

int kit_choose(const Kit *kit, KitLevel level, int x, int y, Stream stream)
{
    const KitPiece *own = piece_at(kit, level, x, y);
    if (!own) {
        return level.cells[y * level.columns + x];
    }
    int joins = joins_at(kit, level, x, y);
    int variant = 0;
    if (own->form->shape == SHAPE_BLOCK) {
        int foot = joins == MASK_SIDES ? foot_under(kit, piece_at(kit, level, x, y - 1)) : NO_TILE;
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
