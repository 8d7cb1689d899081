/* What a game's physics needs besides the tiles: a box for each object that has a body, and areas
 * over the water, ladders and other cells that are entered. */
#include "gen/level/site.h"

/* Of a sprite's width. Hair, wings and branches should not catch on walls. */
static const double ACTOR_WIDTH = 0.6;
static const double FEET_DEPTH = 0.7; /* from above, of that */

/* From the pivot. One that floats has its pivot in its middle, and any other stands on it. */
static Rect fit_box(const LevelSite *site, const ObjectKeys *keys, int frame, bool floats)
{
    const Plan *source = keys->source.plan;
    Canvas picture = plan_render(source, frame, &(Workspace){site->scratch, NULL});
    Point pivot = source->frames[frame].pivot;
    Rect drawn = rect_moved(canvas_bounds(&picture), -round_int(pivot.x), -round_int(pivot.y));
    bool is_top = site->keys->view == LEVEL_TOP;
    if (rect_area(drawn) && (keys->body == BODY_AREA || (keys->body == BODY_SOLID && !is_top))) {
        return drawn;
    }
    int width = 2 * max_int(1, round_int(ACTOR_WIDTH * drawn.width / 2));
    int height = max_int(1, is_top   ? round_int(FEET_DEPTH * width)
                            : floats ? round_int(ACTOR_WIDTH * drawn.height)
                                     : -drawn.y);
    return (Rect){-width / 2, floats ? -height / 2 : -height, width, height};
}

static Rect choose_box(const LevelSite *site, const ObjectKeys *keys, int frame, bool floats)
{
    Rect box = fit_box(site, keys, frame, floats);
    int width = ceil_int(keys->box[0]);
    int height = ceil_int(keys->box[1]);
    box = width ? (Rect){-width / 2, box.y, width, box.height} : box;
    return height ? (Rect){box.x, floats ? -height / 2 : -height, box.width, height} : box;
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

void site_add_areas(LevelSite *site, const char *name, int sink)
{
    Level *level = site->level;
    int size = level->tile_size;
    /* For each column, the last area that starts in it, plus one. */
    int *last = ARENA_ARRAY(site->scratch, int, site->columns);
    for (int cell = 0; cell < site_area(site); cell++) {
        int column = cell % site->columns;
        int length = 0;
        bool is_open = true;
        for (; column + length < site->columns && site->marks[cell + length] & SHOWS; length++) {
            is_open &= !(site->marks[site_neighbour(site, cell + length, 1)] & SHOWS);
        }
        if (!length) {
            continue;
        }
        int top = is_open ? sink : 0;
        Rect run = {column * size, cell / site->columns * size + top, length * size, size - top};
        Rect *above = last[column] ? &level->areas[last[column] - 1].box : NULL;
        if (above && above->width == run.width && above->y + above->height == run.y) {
            above->height += run.height;
        } else {
            *ARENA_PUSH(site->plan->arena, level->areas, level->area_count) =
                (LevelArea){name, run};
            last[column] = level->area_count;
        }
        cell += length - 1;
    }
}

static void store_rect(double *numbers, Rect rect)
{
    memcpy(numbers, (double[]){rect.x, rect.y, rect.width, rect.height}, 4 * sizeof *numbers);
}

static void publish_kind(const LevelSite *site, int position, Extras *bodies)
{
    Arena *arena = site->plan->arena;
    const Level *level = site->level;
    LevelRole role = level->roles[position];
    int set = level->first_sprite_set + position;
    int count = 0;
    for (int i = 0; i < level->object_count; i++) {
        count += level->objects[i].set == set;
    }
    Extras *kind = extras_add_object(arena, bodies, site->keys->objects.keys[position]);
    extras_add_text(arena, kind, "body", level_body_names[role.body]);
    extras_add_text(arena, kind, "group", role.group ? role.group : "");
    double *boxes = extras_add_numbers(arena, kind, "boxes", 4 * count, UNIT_PIXELS);
    for (const LevelObject *object = level->objects;
         count && object < level->objects + level->object_count; object++) {
        if (object->set == set) {
            store_rect(boxes,
                       rect_moved(level_body_box(site->plan->map, object), object->x, object->y));
            boxes += 4;
        }
    }
}

void site_publish_bodies(const LevelSite *site, Extras *facts)
{
    Arena *arena = site->plan->arena;
    const Level *level = site->level;
    Extras *bodies = extras_add_object(arena, facts, "bodies");
    for (int i = 0; i < site->keys->objects.count; i++) {
        if (level->roles[i].body != BODY_NONE || level->roles[i].group) {
            publish_kind(site, i, bodies);
        }
    }
    Extras *areas = extras_add_object(arena, facts, "areas");
    for (int first = 0; first < level->area_count; first++) {
        const char *name = level->areas[first].name;
        bool is_listed = false;
        for (const Extra *listed = areas->first; listed; listed = listed->next) {
            is_listed |= word_equal(listed->key, name);
        }
        int count = 0;
        for (int i = first; !is_listed && i < level->area_count; i++) {
            count += word_equal(level->areas[i].name, name);
        }
        double *boxes =
            count ? extras_add_numbers(arena, areas, name, 4 * count, UNIT_PIXELS) : NULL;
        for (int i = first; boxes && i < level->area_count; i++) {
            if (word_equal(level->areas[i].name, name)) {
                store_rect(boxes, level_area_box(site->plan->map, &level->areas[i]));
                boxes += 4;
            }
        }
    }
}
