#include "gen/building/wing.h"
#include "gen/generator.h"

enum {
    DEPTH_OF_PIVOT = 64, /* a grey; far more lies behind the front wall than before it */
    MARGIN = 24,         /* room for what hangs from the walls, at tiles of 16 */
    STOREY_ROOM = 36,
    ROOF_ROOM = 96
};

static const char *const kind_names[] = {"house", "shop", "barn", "tower", NULL};
static const char *const view_names[] = {"above", "side", NULL};
static const char *const roof_names[] = {"ridge",   "hip",  "gable", "cross",
                                         "gambrel", "cone", "flat",  NULL};
static const char *const roofing_names[] = {"tiles", "slates", "thatch", NULL};
static const char *const walling_names[] = {"timber", "stone", "brick", "planks", "boards", NULL};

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
    {PARAM_CHOICE(BuildingKeys, walls, walling_names), .fallback = "timber",
     .help = "Timber is a frame filled with plaster. Planks lie and boards stand."},
    {PARAM_RAMP(BuildingKeys, roof_ramp), .fallback = "auto",
     .help = "The roof's colours. Auto is brick for tiles, metal for slates, autumn for thatch "
             "and wood for a flat roof."},
    {PARAM_RAMP(BuildingKeys, wall_ramp), .fallback = "auto",
     .help = "The walls' colours. Auto is cream, stone, brick or wood, to suit `walls`."},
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

static Ramp wall_ramp(const BuildingKeys *keys)
{
    static const Ramp usual[] = {RAMP_CREAM, RAMP_STONE, RAMP_BRICK, RAMP_WOOD, RAMP_WOOD};
    return ramp_or(keys->wall_ramp, usual[keys->walls]);
}

static RampSet choose_ramps(const void *values)
{
    const BuildingKeys *keys = values;
    const Ramp ramps[] = {roof_ramp(keys), wall_ramp(keys), keys->trim, keys->glass, RAMP_WOOD,
                          RAMP_STONE,      RAMP_CREAM,      RAMP_BRICK, RAMP_AUTUMN, RAMP_GRASS,
                          RAMP_FLOWER,     RAMP_FIRE,       RAMP_CLOTH, RAMP_LINE};
    RampSet set = 0;
    for (int i = 0; i < COUNT_OF(ramps); i++) {
        set |= RAMP_BIT(ramps[i]);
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

static bool plan_building(const void *values, Plan *plan, Error *error)
{
    const BuildingKeys *keys = values;
    Facade facade = {keys, .stream = stream_named(plan->seed, "building"), .scratch = arena_new(),
                     .roof_ramp = roof_ramp(keys), .wall_ramp = wall_ramp(keys)};
    int width = keys->columns * keys->tile_size;
    int length = keys->rows * keys->tile_size;
    int margin = facade_length(&facade, MARGIN);
    int height =
        facade_length(&facade, STOREY_ROOM * keys->storeys + ROOF_ROOM) + width / 2 + length;
    /* It ends at the foot, so that no outline lifts the building off the ground. */
    facade.surface =
        surface_new((Rect){-margin, -height, width + 2 * margin, height}, NULL, plan->arena);
    Rect footprint = building_paint(&facade);
    surface_outline(&facade.surface, (LineStyle){.outline = keys->outline}, facade.scratch);
    arena_free(facade.scratch);

    Rect cell = rect_union(surface_bounds(&facade.surface), footprint);
    int pixels_per_grey =
        divide_up(max_int(width, length) + 2 * margin, UINT8_MAX - DEPTH_OF_PIVOT);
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
                      .pivot = {(width >> 1) - cell.x, -cell.y}};
    if (!plan_add_still(plan, spec, error)) {
        return false;
    }
    add_places(plan, cell, footprint, facade.door);
    return true;
}

static void draw(const void *shared, int frame, const Canvas *canvas, const Workspace *work)
{
    (void)frame;
    (void)work;
    const BuildingModel *model = shared;
    surface_draw(&model->surface, &model->output, canvas, -model->cell.x, -model->cell.y);
}

const Generator building_generator = {
    .name = "building",
    .summary = "A house, shop, barn or tower that fits a tile map, different for each seed.",
    .details =
        "It is one still, named by its kind and held at the middle of its front wall's foot. The "
        "seed places the wings, door, dormers, chimney and plants. The built-in presets `pick` the "
        "roof, walls and colours too, so --vary seed=1..12 is a street; a key that you set is no "
        "longer picked.\n\n"
        "The frame has the point door, at the middle of the threshold, and the boxes door and "
        "footprint. From above the footprint is the ground that it covers, `columns` by `rows` "
        "tiles; from the side it is the walls. Depths count back from the front wall, and are "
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
