#include "gen/building/texture.h"
#include "gen/building/wing.h"
#include "gen/generator.h"

enum {
    DEPTH_OF_PIVOT = 64, /* a grey; far more lies behind the front wall than before it */
    OVERHANG = 24        /* the most that anything stands out from the walls, at tiles of 16 */
};

static const char *const kind_names[] = {"house", "shop", "barn", "tower", NULL};
static const char *const view_names[] = {"above", "side", NULL};
static const char *const roof_names[] = {"ridge",   "hip",  "gable", "cross",
                                         "gambrel", "cone", "flat",  NULL};
static const char *const roofing_names[] = {"tiles", "slates", "thatch", NULL};
static const char *const wall_names[] = {"timber", "stone", "brick", "planks", "boards", NULL};

static const Param material_item = {ITEM_MATERIAL};

static const Param params[] = {
    {PARAM_CHOICE(BuildingKeys, kind, kind_names), .fallback = "house",
     .help = "A house has a chimney and shutters, a shop an awning, wares and a sign, a barn "
             "double doors, and a tower narrow windows."},
    {PARAM_CHOICE(BuildingKeys, view, view_names), .fallback = "above",
     .help = "From above and in front, for a top-down map, or from the side, for a platformer."},
    {PARAM_INT(BuildingKeys, tile_size, 10, 64), .fallback = "16",
     .help = "Pixels along a tile. It is drawn afresh at each size, with a door for someone a "
             "little over one tile tall."},
    {PARAM_INT(BuildingKeys, columns, 2, 16), .fallback = "5", .help = "Tiles along its front."},
    {PARAM_INT(BuildingKeys, rows, 1, 8), .fallback = "3", .when = "view=above",
     .help = "Tiles from its front to its back."},
    {PARAM_INT(BuildingKeys, storeys, 1, 8), .fallback = "1", .help = "Floors below the roof."},
    {PARAM_CHOICE(BuildingKeys, roof, roof_names), .fallback = "cross",
     .help = "A ridge runs across, and a hip slopes at its ends too. A gable faces the viewer, as "
             "does a barn's gambrel. Cross has a gabled wing, given 4 columns. A cone makes the "
             "walls round. Flat has battlements, and on a tower is round too."},
    {PARAM_CHOICE(BuildingKeys, roofing, roofing_names), .fallback = "tiles",
     .when = "roof=ridge|hip|gable|cross|gambrel|cone", .help = "What covers the roof."},
    {PARAM_CHOICE(BuildingKeys, walls, wall_names), .fallback = "timber",
     .help = "Timber is a frame filled with plaster. Planks lie and boards stand."},
    {PARAM_RAMP(BuildingKeys, roof_ramp), .fallback = "auto",
     .help = "The roof's colours. Auto is brick for tiles, metal for slates, autumn for thatch "
             "and wood for a flat roof."},
    {PARAM_RAMP(BuildingKeys, wall_ramp), .fallback = "auto",
     .help = "The walls' colours. Auto is the ramp of their material."},
    {PARAM_RAMP(BuildingKeys, trim), .fallback = "wood",
     .help = "The colours of the door, shutters, awning and flag."},
    {PARAM_RAMP(BuildingKeys, glass), .fallback = "window",
     .help = "The windows' colours. The ramp window is lit in the dusk and night schemes, and "
             "fire in all."},
    {PARAM_REAL(BuildingKeys, plants, 0, 1), .fallback = "0.6",
     .help = "How likely ivy, bushes and window boxes are."},
    {PARAM_BOOL(BuildingKeys, open), .fallback = "false",
     .help = "Shows a dark doorway in place of the door."},
    {PARAM_CHOICE(BuildingKeys, outline, outline_kinds), .fallback = "dark",
     .help = "The line around it. Tinted takes the darkest step of what it touches."},
    {PARAM_CHOICE(BuildingKeys, output, SHOWING_NAMES), .fallback = "baked",
     .help = "Baked colours, or a depth or normal sheet with the same silhouette."},
    {PARAM_GREEN(BuildingKeys), .when = "output=normal"},
    {PARAM_MAP(BuildingKeys, materials, &material_item, WALLS_COUNT, WALLS_COUNT),
     .choices = material_keys, .borrowed = true,
     .help = "What each kind of wall is made of, with the keys of `autotile`'s `material`. Try "
             "-s materials.stone=cobbles. The pattern of timber shows only where its plaster has "
             "fallen, and that of boards is turned upright."},
    {0},
};

typedef struct {
    Surface surface;
    SurfaceOutput output;
    Rect cell;
} BuildingModel;

static Ramp roof_ramp(const BuildingKeys *keys)
{
    static const Ramp usual[] = {RAMP_BRICK, RAMP_METAL, RAMP_AUTUMN};
    return ramp_or(keys->roof_ramp, keys->roof == ROOF_FLAT ? RAMP_WOOD : usual[keys->roofing]);
}

static RampSet choose_ramps(const void *values)
{
    const BuildingKeys *keys = values;
    const Ramp ramps[] = {roof_ramp(keys), keys->wall_ramp, keys->trim, keys->glass, RAMP_WOOD,
                          RAMP_STONE,      RAMP_CREAM,      RAMP_BRICK, RAMP_AUTUMN, RAMP_GRASS,
                          RAMP_FLOWER,     RAMP_FIRE,       RAMP_CLOTH, RAMP_LINE};
    RampSet set = 0;
    for (int i = 0; i < COUNT_OF(ramps); i++) {
        set |= RAMP_BIT(ramps[i]);
    }
    for (int i = 0; i < keys->materials.count; i++) {
        set |= material_ramps(&keys->materials.items[i]);
    }
    return set;
}

static bool makes_data(const void *values)
{
    return ((const BuildingKeys *)values)->output != SHOW_COLOR;
}

static void add_places(Plan *plan, Rect cell, Rect footprint, Rect door)
{
    Frame *frame = &plan->frames[0];
    NamedBox *boxes = ARENA_ARRAY(plan->arena, NamedBox, 2);
    boxes[0] = (NamedBox){"footprint", .rect = rect_moved(footprint, -cell.x, -cell.y)};
    boxes[1] = (NamedBox){"door", .rect = rect_moved(door, -cell.x, -cell.y)};
    frame->boxes = boxes;
    frame->box_count = 2;
    Extras *points = extras_add_object(plan->arena, &frame->extras, "points");
    double *at = extras_add_numbers(plan->arena, points, "door", 2, UNIT_POINTS);
    at[0] = boxes[1].rect.x + door.width / 2.0;
    at[1] = boxes[1].rect.y + door.height;
}

/* The first task clears the surface, which takes as long as painting the textures that are used. */
static void prepare(void *context, int task, const Workspace *work)
{
    Facade *facade = context;
    Walling walling = (Walling)(task - 1);
    if (task == 0) {
        facade->surface = surface_new(building_room(facade), NULL, facade->arena);
    } else if (walling == WALLS_COUNT) {
        roofing_paint(facade, building_slope(facade), work->scratch);
    } else if (walling == facade->keys->walls || walling == WALLS_STONE ||
               walling == WALLS_CHIMNEY) {
        walling_paint(facade, walling, work->scratch);
    }
}

static bool plan_building(const void *values, Plan *plan, Error *error)
{
    const BuildingKeys *keys = values;
    for (int i = 0; i < keys->materials.count; i++) {
        if (!material_check(&keys->materials.items[i], "tone core layer beach moves edge ",
                            error)) {
            return FAIL_IN(error, "materials.%s", keys->materials.keys[i]);
        }
    }
    Facade facade = {keys, .arena = plan->arena, .stream = stream_named(plan->seed, "building"),
                     .roof_ramp = roof_ramp(keys)};
    parallel_for(plan->pool, WALLS_COUNT + 2, prepare, &facade);
    Rect footprint = building_paint(&facade);
    surface_outline(&facade.surface, (LineStyle){.outline = keys->outline}, plan->arena);

    Rect cell = rect_union(surface_bounds(&facade.surface), footprint);
    int deepest =
        max_int(keys->columns, keys->rows) * keys->tile_size + 2 * facade_length(&facade, OVERHANG);
    int pixels_per_grey = divide_up(deepest, UINT8_MAX - DEPTH_OF_PIVOT);
    BuildingModel *model = ARENA_NEW(plan->arena, BuildingModel);
    *model =
        (BuildingModel){facade.surface,
                        {keys->output, NULL, 1.0 / pixels_per_grey, DEPTH_OF_PIVOT, keys->green},
                        cell};
    plan->model = model;
    plan->facts.normals = (Normals){keys->output == SHOW_NORMAL, keys->green};
    plan->backdrop = keys->view == SEEN_FROM_ABOVE ? BACKDROP_GROUND : BACKDROP_SKY;
    if (keys->output == SHOW_DEPTH) {
        extras_add_number(plan->arena, &plan->extras, "depth_of_pivot", DEPTH_OF_PIVOT, UNIT_PLAIN);
        extras_add_number(plan->arena, &plan->extras, "pixels_per_grey", pixels_per_grey,
                          UNIT_PIXELS);
    }
    FrameSpec spec = {kind_names[keys->kind], cell.width, cell.height,
                      .pivot = {(footprint.width >> 1) - cell.x, -cell.y}};
    if (!plan_add_still(plan, spec, error)) {
        return false;
    }
    add_places(plan, cell, footprint, facade.door);
    return true;
}

typedef struct {
    const BuildingModel *model;
    const Canvas *canvas;
} BuildingJob;

static void draw_rows(void *context, int top, int bottom, const Workspace *work)
{
    (void)work;
    const BuildingJob *job = context;
    Rect cell = job->model->cell;
    Canvas band = canvas_window(job->canvas, (Rect){0, top, cell.width, bottom - top});
    surface_draw(&job->model->surface, &job->model->output, &band, -cell.x, -cell.y - top);
}

static void draw(const void *model, int frame, const Canvas *canvas, const Workspace *work)
{
    (void)frame;
    parallel_rows(work->pool, canvas->width, canvas->height, draw_rows,
                  &(BuildingJob){model, canvas});
}

const Generator building_generator = {
    .name = "building",
    .summary = "A house, shop, barn or tower that fits a tile map, different for each seed.",
    .details =
        "A building is one still frame, named by its kind. Its pivot is the middle of the foot of "
        "its "
        "front wall. The seed places the wings, door, dormers, chimney and plants. The built-in "
        "presets also `pick` the roof, walls and colours, so --vary seed=1..12 makes a street. A "
        "key "
        "that you set is no longer picked.\n\n"
        "The frame has a point named door, at the middle of the threshold, and two boxes named "
        "door "
        "and footprint. From above, the footprint is the ground that it covers: `columns` by "
        "`rows` "
        "tiles. From the side it is the walls. Depths count back from the front wall, and are "
        "stored as in `character`.",
    .example = "{\"generator\": \"building\", \"columns\": 6, \"storeys\": 2, \"roof\": \"hip\",\n"
               "  \"walls\": \"brick\", \"roofing\": \"slates\", \"scheme\": \"night\"}",
    .params = params,
    .values_size = sizeof(BuildingKeys),
    .choose_ramps = choose_ramps,
    .makes_data = makes_data,
    .plan = plan_building,
    .draw = draw,
};
