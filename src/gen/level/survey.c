/* What follows for each cell of a map from above: its ground, its cliffs and whether it is open. */
#include "gen/level/site.h"

static bool is_solid_terrain(const LevelSite *site, int terrain)
{
    return terrain != NOTHING && site->keys->terrains.items[terrain].solid;
}

/* The commonest ground around a cell. Open ground goes before solid, and stairs and caves take the
 * lowest, since they lie on a cliff's face. */
static const Square *ground_beside(const LevelSite *site, int cell)
{
    const Square *best = NULL;
    int best_score = INT_MIN;
    for (int i = 0; i < 9; i++) {
        const Square *near = site_near(site, cell, i);
        int score = (site->squares[cell].part ? -100 * near->height : 0) -
                    20 * (near->terrain == NOTHING || is_solid_terrain(site, near->terrain));
        for (int k = 0; k < 9; k++) {
            const Square *other = site_near(site, cell, k);
            score +=
                (other->terrain == near->terrain && other->height == near->height) * (1 + k % 2);
        }
        if (near->height != NOTHING && score > best_score) {
            best = near;
            best_score = score;
        }
    }
    return best;
}

void site_settle(LevelSite *site)
{
    /* Forward, and then back for the cells before the first that has a ground. */
    for (int step = 0; step < 2 * site_area(site); step++) {
        int cell = step < site_area(site) ? step : 2 * site_area(site) - 1 - step;
        const Square *ground =
            site->squares[cell].height == NOTHING ? ground_beside(site, cell) : NULL;
        if (ground) {
            site->squares[cell].terrain = ground->terrain;
            site->squares[cell].height = ground->height;
        }
    }
}

/* A face hangs from each drop over the cells below it. Stairs on any of those take them all. */
static void survey_column(LevelSite *site, int x)
{
    int last[HEIGHT_MAX + 1]; /* the row where the column last had each height or more */
    for (int height = 0; height <= HEIGHT_MAX; height++) {
        last[height] = -MAP_SIDE_MAX;
    }
    for (int y = 0; y < site->rows; y++) {
        Square *square = site_at(site, x, y);
        square->is_face = square->is_stairs = false;
        for (int height = 1; height <= HEIGHT_MAX; height++) {
            last[height] = height <= square->height ? y : last[height];
            square->is_face |=
                height > square->height &&
                y - last[height] <= (height - square->height) * site->keys->cliff_height;
        }
    }
    for (int y = 1; y < site->rows; y++) {
        int top = y - 1;
        bool has_stairs = false;
        for (; y < site->rows && site_at(site, x, y)->is_face; y++) {
            has_stairs |= square_is(site_at(site, x, y), "stairs");
        }
        for (int row = top; has_stairs && row < y; row++) {
            site_at(site, x, row)->is_stairs = true;
        }
    }
}

void site_survey(LevelSite *site)
{
    for (int x = 0; site->keys->cliff.plan && x < site->columns; x++) {
        survey_column(site, x);
    }
    for (int cell = 0; cell < site_area(site); cell++) {
        Square *square = &site->squares[cell];
        bool is_rim = false;
        square->is_edge = false;
        for (int i = 0; square->height > 0 && i < 9; i++) {
            const Square *near = site_near(site, cell, i);
            square->is_edge |= near->height < square->height;
            is_rim |= i % 2 && near->height < square->height && !near->is_face;
        }
        int uppermost = square->overlay == NOTHING ? square->terrain : square->overlay;
        square->is_solid = !square->is_stairs && !square_is(square, "cave") &&
                           (square->is_face || is_rim || is_solid_terrain(site, uppermost));
    }
}
