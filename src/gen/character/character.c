#include "gen/character/figure.h"
#include "sheet/clip.h"

enum {
    CREATURE_SIZE_MAX = 128
};

enum {
    HABITAT_LAND,
    HABITAT_SEA,
    HABITAT_AIR
};

static const double SHADOW_LENGTH = 0.9; /* model pixels that a part's shadow falls */

static const char *const direction_counts[] = {"1", "2", "4", "8", NULL};
static const char *const habitats[] = {"land", "sea", "air", NULL};

static const Param params[] = {
    {PARAM_CHOICE(FigureKeys, directions, direction_counts), .fallback = "8",
     .help = "How many ways it faces: 2 is east and west, and 4 adds south and north."},
    {PARAM_CHOICE(FigureKeys, facing, direction_names), .fallback = "east", .when = "directions=1",
     .help = "The one way it faces. South is toward the viewer and east to the right."},
    {PARAM_BOOL(FigureKeys, mirror), .fallback = "true",
     .help = "Swaps its left and right when it faces north_east, west or south_west, so that what "
             "its left hand holds stays in view and off its face. The light is not swapped."},
    {PARAM_BOOL(FigureKeys, dim_far_side), .fallback = "false",
     .help =
         "Draws the farther one of each pair in shadow, so that legs read apart as they cross."},
    {PARAM_INT(FigureKeys, blend, 0, 8), .fallback = "0",
     .help = "Merges light and shade into larger masses across joined parts. Try 2 or 3."},
    {PARAM_INT(FigureKeys, size, 8, CREATURE_SIZE_MAX), .fallback = "auto",
     .help = "Its height at rest in pixels, without the outline; it is drawn afresh at that size. "
             "Only the parts that show at every size are measured, and auto is their height."},
    {PARAM_REAL(FigureKeys, pitch, 0, 90), .fallback = "20",
     .help = "Degrees that the camera looks down: 0 for a side view, 90 from straight above."},
    {PARAM_CHOICE(FigureKeys, habitat, habitats), .fallback = "land",
     .help = "What a preview shows it against. On land the pivot is on the ground under it, and in "
             "the sea or the air half way up it."},
    FIGURE_PARAMS,
    {PARAM_MAP(FigureKeys, parts, &part_item, 1, PARTS_MAX), .borrowed = true,
     .help = "The rig, by the names of its parts. The default is the otter's."},
    {PARAM_MAP(FigureKeys, moves, &move_item, 0, MOVES_MAX), .borrowed = true,
     .help =
         "The animations, by name. The default is the otter's five; with none there is one frame, "
         "named stand."},
    {0},
};

static RampSet choose_ramps(const void *values)
{
    return parts_ramps(((const FigureKeys *)values)->parts, RAMP_FUR);
}

static void fit_size(Figure *figure)
{
    Viewpoint *from = &figure->from;
    Rect box = figure->box;
    from->size = OR_AUTO(figure->keys->size, box.height);
    from->zoom = (double)from->size / box.height;
    from->sink =
        figure->keys->habitat == HABITAT_LAND ? 0 : -(box.y + box.height / 2.0) * from->zoom;
    /* Once it can spare the rows; and one more, since an inner line may take the first. */
    int shadow = floor_int(SHADOW_LENGTH * from->zoom);
    figure->style.shadow_reach = shadow + (shadow > 0);
}

/* Each of the directions in turn. Two are east and west. */
static Facing facing_at(const FigureKeys *keys, int position)
{
    int apart = DIRECTIONS >> keys->directions;
    int direction = apart == DIRECTIONS
                        ? keys->facing
                        : position * apart + (apart == DIRECTIONS / 2 ? apart / 2 : 0);
    double yaw = (double)direction / DIRECTIONS;
    /* Its left side trails when it faces north-east, west or south-west. */
    bool trails = cos_turns(yaw) < 0 ? sin_turns(yaw) > 0 : sin_turns(yaw) < 0;
    return (Facing){direction_names[direction], yaw, keys->mirror && trails};
}

static bool plan_character(const void *values, Plan *plan, Error *error)
{
    static const Backdrop backdrops[] = {[HABITAT_LAND] = BACKDROP_GROUND,
                                         [HABITAT_SEA] = BACKDROP_SEA,
                                         [HABITAT_AIR] = BACKDROP_SKY};
    Figure *figure = ARENA_NEW(plan->arena, Figure);
    *figure = (Figure){values, .rig = {.usual_ramp = RAMP_FUR}};
    plan->backdrop = backdrops[figure->keys->habitat];
    if (!figure_link(figure, "stand", plan, error)) {
        return false;
    }
    fit_size(figure);
    Facing facings[DIRECTIONS];
    for (int i = 0; i < 1 << figure->keys->directions; i++) {
        facings[i] = facing_at(figure->keys, i);
    }
    if (!figure_add_frames(figure, facings, 1 << figure->keys->directions, plan, error)) {
        return false;
    }
    Rect box = figure->box;
    /* The cell holds the outline and the pivot, which is centred so that a game may flip it. */
    int half = max_int(-box.x, box.x + box.width) + 1;
    int top = min_int(0, box.y - 1);
    Rect cell = {-half, top, 2 * half, max_int(0, box.y + box.height + 1) - top};
    figure_set_cell(figure, cell, plan);
    return figure_check_box(cell, error);
}

const Generator character_generator = {
    .name = "character",
    .summary = "A creature built from simple solids, animated and seen from every side.",
    .details =
        "A creature is a rig of `parts` and a set of `moves`. Extend a built-in to change a part "
        "or add a move, or give both keys to start a new one. Eyes, lines, tones and shadows are "
        "drawn afresh for each `size`. Each animation is named MOVE_DIRECTION, as in "
        "walk_south_east; south faces the viewer.\n\n"
        "All frames have the smallest size that holds them, up to 1024 pixels a side, with the "
        "pivot centred from side to side. In the JSON, each frame lists the rig's `points` as "
        "[x, y] from its top left. meta.pixloom has `speeds`, in pixels a second for each move, "
        "and `velocities`, as [x, y] on the screen for each animation that travels. Move the "
        "sprite at that speed, and a planted foot does not slide.\n\n"
        "In a depth sheet the pivot's grey is `depth_of_pivot`. Each lighter grey is "
        "`pixels_per_grey` pixels further away.",
    .example = "{\"extends\": \"character\", \"directions\": 4, \"only\": [\"idle\", \"nod\"],\n"
               " \"parts\": {\"left_ear\": {\"size\": [4, 7, 3]}},\n"
               " \"moves\": {\"nod\": {\"parts\": {\"head\": {\"pitch\": {\"wave\": 12}}}}}}",
    .params = params,
    .values_size = sizeof(FigureKeys),
    .choose_ramps = choose_ramps,
    .makes_data = figure_makes_data,
    .plan = plan_character,
    .draw = figure_draw,
};
