/* What a game's physics needs besides the tiles: a box for each object that has a body, and areas
 * over the water, ladders and other cells that are entered. */
#include "gen/level/site.h"

/* Of a sprite's width. Hair, wings and branches should not catch on walls. */
static const double ACTOR_WIDTH = 0.6;
static const double FEET_DEPTH = 0.7; /* from above, of that */

/* From the pivot. One that floats has its pivot in its middle, and any other stands on it. */
static Rect choose_box(const LevelSite *site, const ObjectKeys *keys, int frame, bool floats)
{
    const Plan *source = keys->source.plan;
    int width = round_int(keys->box[0]);
    int height = round_int(keys->box[1]);
    if (!width) {
        Canvas picture = plan_render(source, frame, &(Workspace){site->scratch, NULL});
        Point pivot = source->frames[frame].pivot;
        Rect drawn = rect_moved(canvas_bounds(&picture), -round_int(pivot.x), -round_int(pivot.y));
        bool is_top = site->keys->view == LEVEL_TOP;
        if (rect_area(drawn) &&
            (keys->body == BODY_AREA || (keys->body == BODY_SOLID && !is_top))) {
            return drawn;
        }
        width = 2 * max_int(1, round_int(ACTOR_WIDTH * drawn.width / 2));
        height = is_top   ? round_int(FEET_DEPTH * width)
                 : floats ? round_int(ACTOR_WIDTH * drawn.height)
                          : -drawn.y;
        height = max_int(1, height);
    }
    return (Rect){-width / 2, floats ? -height / 2 : -height, width, height};
}

void site_shape_body(const LevelSite *site, const ObjectKeys *keys, bool floats, Tile *tile)
{
    if (keys->body == BODY_NONE || tile->collision_count) {
        return;
    }
    /* A sprite's map cell has its bottom left at the pivot. */
    Rect box = rect_moved(choose_box(site, keys, tile->frame, floats), 0, site->level->tile_size);
    Point corners[] = {{box.x, box.y},
                       {box.x + box.width, box.y},
                       {box.x + box.width, box.y + box.height},
                       {box.x, box.y + box.height}};
    tile->collision = arena_copy(site->plan->arena, corners, 1, sizeof corners);
    tile->collision_count = COUNT_OF(corners);
}

void site_add_areas(LevelSite *site, const char *name)
{
    Level *level = site->level;
    /* For each column, the last area that starts in it, plus one. */
    int *last = ARENA_ARRAY(site->scratch, int, site->columns);
    for (int cell = 0; cell < site_area(site); cell++) {
        Rect run = {cell % site->columns, cell / site->columns, 0, 1};
        while (run.x + run.width < site->columns && site->marks[cell + run.width] & SHOWS) {
            run.width++;
        }
        if (!run.width) {
            continue;
        }
        Rect *above = last[run.x] ? &level->areas[last[run.x] - 1].cells : NULL;
        if (above && above->width == run.width && above->y + above->height == run.y) {
            above->height++;
        } else {
            *ARENA_PUSH(site->plan->arena, level->areas, level->area_count) =
                (LevelArea){name, run};
            last[run.x] = level->area_count;
        }
        cell += run.width - 1;
    }
}
