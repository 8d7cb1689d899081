/* What follows for each cell of a map from above: its ground, its cliffs and whether it is open. */
#include "gen/level/site.h"

static bool is_solid_terrain(const Site *site, int terrain)
{
    return terrain != NOTHING && site->keys->terrains.items[terrain].solid;
}

/* The commonest ground around a cell. Open ground goes before solid, and stairs and caves take the
 * lowest, since they lie on a cliff's face. */
static const Spot *ground_beside(const Site *site, int cell)
{
    const Spot *best = NULL;
    int best_score = INT_MIN;
    for (int i = 0; i < 9; i++) {
        const Spot *near = site_near(site, cell, i);
        int score = (site->spots[cell].part ? -100 * near->height : 0) -
                    20 * (near->terrain == NOTHING || is_solid_terrain(site, near->terrain));
        for (int k = 0; k < 9; k++) {
            const Spot *other = site_near(site, cell, k);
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

void site_settle(Site *site)
{
    /* Forward, and then back for the cells before the first that has a ground. */
    for (int step = 0; step < 2 * site_area(site); step++) {
        int cell = step < site_area(site) ? step : 2 * site_area(site) - 1 - step;
        const Spot *ground = site->spots[cell].height == NOTHING ? ground_beside(site, cell) : NULL;
        if (ground) {
            site->spots[cell].terrain = ground->terrain;
            site->spots[cell].height = ground->height;
        }
    }
}

/* A face hangs from each drop over the cells below it. Stairs on any of those take them all. */
static void survey_column(Site *site, int x)
{
    int last[HEIGHT_MAX + 1]; /* the row where the column last had each height or more */
    for (int height = 0; height <= HEIGHT_MAX; height++) {
        last[height] = -MAP_SIDE_MAX;
    }
    for (int y = 0; y < site->rows; y++) {
        Spot *spot = site_at(site, x, y);
        spot->is_face = spot->is_stairs = false;
        for (int height = 1; height <= HEIGHT_MAX; height++) {
            last[height] = height <= spot->height ? y : last[height];
            spot->is_face |= height > spot->height &&
                             y - last[height] <= (height - spot->height) * site->keys->cliff_height;
        }
    }
    for (int y = 1; y < site->rows; y++) {
        int top = y - 1;
        bool has_stairs = false;
        for (; y < site->rows && site_at(site, x, y)->is_face; y++) {
            has_stairs |= spot_is(site_at(site, x, y), "stairs");
        }
        for (int row = top; has_stairs && row < y; row++) {
            site_at(site, x, row)->is_stairs = true;
        }
    }
}

void site_survey(Site *site)
{
    for (int x = 0; site->keys->cliff.plan && x < site->columns; x++) {
        survey_column(site, x);
    }
    for (int cell = 0; cell < site_area(site); cell++) {
        Spot *spot = &site->spots[cell];
        bool is_rim = false;
        spot->is_edge = false;
        for (int i = 0; spot->height > 0 && i < 9; i++) {
            const Spot *near = site_near(site, cell, i);
            spot->is_edge |= near->height < spot->height;
            is_rim |= i % 2 && near->height < spot->height && !near->is_face;
        }
        int uppermost = spot->overlay == NOTHING ? spot->terrain : spot->overlay;
        spot->is_solid = !spot->is_stairs && !spot_is(spot, "cave") &&
                         (spot->is_face || is_rim || is_solid_terrain(site, uppermost));
    }
}
