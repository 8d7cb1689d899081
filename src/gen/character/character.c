#include "base/words.h"
#include "gen/character/cell.h"
#include "sheet/clip.h"

enum {
    STEPS_TO_PLACE_PART = 1000 /* as plan_check_work() counts them */
};

typedef enum {
    DIRECTIONS_1,
    DIRECTIONS_2,
    DIRECTIONS_4,
    DIRECTIONS_8
} Directions;

typedef enum {
    HABITAT_LAND,
    HABITAT_SEA,
    HABITAT_AIR
} Habitat;

typedef const char *Name;

typedef struct {
    Directions directions;
    int facing;
    bool mirror;
    LIST_OF(Name) only;
    int size;
    double pitch;
    Habitat habitat;
    OutlineKind outline;
    bool inner_lines;
    Output output;
    GreenAxis green;
    Parts parts;
    MAP_OF(Move) moves;
} Character;

static const char *const direction_counts[] = {"1", "2", "4", "8", NULL};
static const char *const habitats[] = {"land", "sea", "air", NULL};
static const char *const outputs[] = {"baked", "depth", "normal", NULL};

static const Param name_item = {ITEM_TEXT};

static const Param params[] = {
    {PARAM_CHOICE(Character, directions, direction_counts), .fallback = "8",
     .help = "How many ways it faces: 2 is east and west, and 4 adds south and north."},
    {PARAM_CHOICE(Character, facing, direction_names), .fallback = "east", .when = "directions=1",
     .help = "The one way it faces. South is toward the viewer and east to the right."},
    {PARAM_BOOL(Character, mirror), .fallback = "true",
     .help = "Swaps its left and right when it faces north_east, west or south_west, so that what "
             "its left hand holds stays in view and off its face. The light is not swapped."},
    {PARAM_LIST(Character, only, &name_item, 0, MOVES_MAX), .fallback = "[]",
     .help = "The moves to render, in this order. An empty list renders all."},
    {PARAM_INT(Character, size, 8, CREATURE_SIZE_MAX), .fallback = "auto",
     .help = "Its height at rest in pixels, without the outline; it is drawn afresh at that size. "
             "Only the parts that show at every size are measured, and auto is their height."},
    {PARAM_REAL(Character, pitch, 0, 90), .fallback = "20",
     .help = "Degrees that the camera looks down: 0 for a side view, 90 from straight above."},
    {PARAM_CHOICE(Character, habitat, habitats), .fallback = "land",
     .help = "What a preview shows it against. On land the pivot is on the ground under it, and in "
             "the sea or the air half way up it."},
    {PARAM_CHOICE(Character, outline, outline_kinds), .fallback = "dark",
     .help = "The line around it. Tinted takes the darkest step of each part's ramp."},
    {PARAM_BOOL(Character, inner_lines), .fallback = "true",
     .help = "Draws a line where one part passes in front of another."},
    {PARAM_CHOICE(Character, output, outputs), .fallback = "baked",
     .help = "Baked colours, or a depth or normal sheet with the same cells and silhouettes."},
    {PARAM_GREEN(Character), .when = "output=normal"},
    {PARAM_MAP(Character, parts, &part_item, 1, PARTS_MAX), .borrowed = true,
     .help = "The rig, by the names of its parts. The default is the otter's."},
    {PARAM_MAP(Character, moves, &move_item, 0, MOVES_MAX), .borrowed = true,
     .help =
         "The animations, by name. The default is the otter's five; with none there is one frame, "
         "named stand."},
    {0},
};

static RampSet choose_ramps(const void *values)
{
    return parts_ramps(((const Character *)values)->parts);
}

static void measure_at_rest(Model *model, const Character *character, Arena *arena)
{
    Pose *rest = ARENA_NEW(arena, Pose);
    pose_rig(rest, &model->rig, &(Shot){.zoom = 1, .size = AUTO});
    Rect box = rest->box;
    int height = max_int(1, box.height);
    model->size = OR_AUTO(character->size, height);
    model->zoom = (double)model->size / height;
    model->sink =
        character->habitat == HABITAT_LAND ? 0 : -(box.y + box.height / 2.0) * model->zoom;
}

/* Links every move, so that a mistake in one shows even while `only` leaves it out. */
static bool choose_actions(const Character *character, const Rig *rig, Arena *arena,
                           Action **chosen, int *count, Error *error)
{
    static const Move stand = {.frames = 1, .fps = 10, .loop = true};
    bool stands = character->moves.count == 0;
    static const char *const stand_names[] = {"stand", NULL};
    const char *const *names = stands ? stand_names : character->moves.keys;
    *count = max_int(1, character->moves.count);
    Action *actions = *chosen = ARENA_ARRAY(arena, Action, *count);
    for (int i = 0; i < *count; i++) {
        actions[i] = (Action){names[i], stands ? &stand : &character->moves.items[i], NULL};
        if (!action_link(&actions[i], rig, arena, error)) {
            return false;
        }
    }
    if (character->only.count == 0) {
        return true;
    }
    *count = character->only.count;
    *chosen = ARENA_ARRAY(arena, Action, *count);
    WordSet taken = {.arena = arena};
    for (int i = 0; i < *count; i++) {
        int move = word_find(names, character->only.items[i]);
        if (move < 0) {
            return FAIL(error, "only: there is no move named \"%s\"; the moves are %s",
                        character->only.items[i], words_join(arena, names));
        }
        if (word_set_add(&taken, names[move])) {
            return FAIL(error, "only: \"%s\" is listed twice", names[move]);
        }
        (*chosen)[i] = actions[move];
    }
    return true;
}

/* The compass point of each of the directions in turn. */
static int direction_at(const Character *character, int position)
{
    if (character->directions == DIRECTIONS_1) {
        return character->facing;
    }
    int apart = DIRECTIONS >> character->directions;
    return position * apart + (character->directions == DIRECTIONS_2 ? apart / 2 : 0);
}

/* True for north-east, west and south-west. */
static bool left_side_trails(View view)
{
    return view.yaw_cos < 0 ? view.yaw_sin > 0 : view.yaw_sin < 0;
}

static bool add_animations(Model *model, const Character *character, const Action *action,
                           Extras *velocities, Plan *plan, Error *error)
{
    const Move *move = action->move;
    for (int i = 0; i < 1 << character->directions; i++) {
        int direction = direction_at(character, i);
        const char *name =
            string_printf(plan->arena, "%s_%s", action->name, direction_names[direction]);
        FrameSpec spec = {name, 1, 1, .count = move->frames, .fps = move->fps, .loops = move->loop};
        if (!plan_add_animation(plan, spec, error)) {
            return FAIL_IN(error, "moves");
        }
        Shot shot = {action,
                     0,
                     (double)direction / DIRECTIONS,
                     character->pitch / 360,
                     .zoom = model->zoom,
                     .size = model->size,
                     .sink = model->sink};
        View view = view_new(shot.yaw, shot.pitch);
        shot.mirrored = character->mirror && left_side_trails(view);
        for (; shot.frame < move->frames; shot.frame++) {
            *ARENA_PUSH(plan->arena, model->shots, model->shot_count) = shot;
        }
        if (move->travel != 0) {
            Projected ahead = view_project(view, (Vec3){0, 0, move_speed(move) * model->zoom});
            double *velocity = extras_add_numbers(plan->arena, velocities, name, 2, UNIT_VELOCITY);
            velocity[0] = ahead.x;
            velocity[1] = ahead.y;
        }
    }
    return true;
}

static bool add_moves(Model *model, const Character *character, Plan *plan, Error *error)
{
    Action *actions = NULL;
    int count = 0;
    if (!choose_actions(character, &model->rig, plan->arena, &actions, &count, error)) {
        return false;
    }
    Extras *speeds = extras_add_object(plan->arena, &plan->extras, "speeds");
    Extras *velocities = extras_add_object(plan->arena, &plan->extras, "velocities");
    for (int i = 0; i < count; i++) {
        const Move *move = actions[i].move;
        if (!add_animations(model, character, &actions[i], velocities, plan, error)) {
            return false;
        }
        extras_add_number(plan->arena, speeds, actions[i].name, move_speed(move) * model->zoom,
                          UNIT_SPEED);
    }
    return plan_check_work((double)plan->frame_count * model->rig.count * STEPS_TO_PLACE_PART,
                           "directions, or the number of parts or frames", error);
}

static bool makes_data(const void *values)
{
    return ((const Character *)values)->output != OUTPUT_BAKED;
}

static PixelKind pixel_kind(const Character *character)
{
    bool textured = false;
    for (int i = 0; i < character->parts.count; i++) {
        textured |= character->parts.items[i].texture.plan != NULL;
    }
    return makes_data(character) ? PIXELS_DATA : textured ? PIXELS_RGBA : PIXELS_INDEXED;
}

static bool plan_character(const void *values, Plan *plan, Error *error)
{
    static const Backdrop backdrops[] = {[HABITAT_LAND] = BACKDROP_GROUND,
                                         [HABITAT_SEA] = BACKDROP_SEA,
                                         [HABITAT_AIR] = BACKDROP_SKY};
    const Character *character = values;
    Model *model = ARENA_NEW(plan->arena, Model);
    plan->model = model;
    plan->kind = pixel_kind(character);
    plan->backdrop = backdrops[character->habitat];
    model->style = (Style){character->output, character->outline, character->inner_lines,
                           .green = character->green};
    if (!rig_link(&model->rig, character->parts, plan, error)) {
        return false;
    }
    measure_at_rest(model, character, plan->arena);
    if (!add_moves(model, character, plan, error) || !cell_fit(model, plan, error)) {
        return false;
    }
    if (character->output == OUTPUT_DEPTH) {
        extras_add_number(plan->arena, &plan->extras, "depth_of_pivot", DEPTH_OF_PIVOT, UNIT_PLAIN);
        extras_add_number(plan->arena, &plan->extras, "pixels_per_grey",
                          model->style.pixels_per_grey, UNIT_PIXELS);
    }
    return true;
}

static void draw(const void *context, int frame, const Canvas *canvas, const Workspace *work)
{
    const Model *model = context;
    Pose pose;
    pose_rig(&pose, &model->rig, &model->shots[frame]);
    paint_pose(&pose, &model->style, canvas, work->scratch);
}

const Generator character_generator = {
    .name = "character",
    .summary = "A creature built from spheroids and limbs, animated and seen from every side.",
    .details =
        "The rig and its moves are data: the preset `otter` holds a rig, and `character` adds four "
        "moves to it. Extend a creature to change one part or add one move, or "
        "name the generator and give both `parts` and `moves` to start a new one. Eyes, lines, "
        "tones and shadows are drawn afresh for each `size`, and `from_size` keeps a detail for "
        "the sizes that have room. Each animation "
        "is named MOVE_DIRECTION, as in walk_south_east; south faces the viewer.\n\n"
        "The cell is the smallest that holds every rendered frame, up to 1024 pixels a side, with "
        "the pivot centred from side to side. Each frame "
        "lists the rig's `points` as [x, y] from its top left. In meta.pixloom, `speeds` gives "
        "each move's ground speed in pixels a second, and `velocities` the same on screen as "
        "[x, y] for each animation that travels; at that speed a planted foot does not slide.\n\n"
        "In a depth sheet the pivot's grey is `depth_of_pivot`, and each lighter grey is "
        "`pixels_per_grey` pixels further away.",
    .example = "{\"extends\": \"character\", \"directions\": 4, \"only\": [\"idle\", \"nod\"],\n"
               " \"parts\": {\"left_ear\": {\"size\": [4, 7, 3]}},\n"
               " \"moves\": {\"nod\": {\"parts\": {\"head\": {\"pitch\": {\"wave\": 12}}}}}}",
    .params = params,
    .values_size = sizeof(Character),
    .choose_ramps = choose_ramps,
    .makes_data = makes_data,
    .plan = plan_character,
    .draw = draw,
};
