#include "gen/ui/piece.h"

typedef struct {
    PanelRamps ramps;
    MAP_OF(PanelPiece) pieces;
} PanelKit;

enum {
    PIECE_SIDE_MAX = 4096
};

static const Param ramp_params[] = {
    {PARAM_RAMP(PanelRamps, ramp), .fallback = "auto",
     .help = "The ramp of the marks 0 to 5 and %."},
    {PARAM_RAMP(PanelRamps, trim), .fallback = "auto",
     .help = "The ramp of the marks a to f and =."},
    {PARAM_RAMP(PanelRamps, fill), .fallback = "auto", .help = "The ramp of the marks A to F."},
    {PARAM_RAMP(PanelRamps, accent), .fallback = "auto",
     .help = "The ramp of the marks p to u and @."},
    {0},
};

static const Param state_params[] = {
    {PARAM_OBJECT(PieceState, ramps, PanelRamps, ramp_params), .shorthand = true,
     .help = "Ramps in place of the piece's."},
    {PARAM_INT(PieceState, shade, -5, 5), .fallback = "0",
     .help = "Steps by which the marks 0 to 5 are lighter, or darker when negative."},
    {PARAM_INT(PieceState, sink, 0, 8), .fallback = "0",
     .help = "Pixels by which it is pressed down into its lip: the bands that have only a bottom."},
    {0},
};

static const Param text_item = {ITEM_TEXT};
static const Param corner_item = {ITEM_LIST(&text_item, 1, 64)};
static const Param state_item = {ITEM_OBJECT(PieceState, state_params)};

static const Param piece_params[] = {
    {PARAM_INT(PanelPiece, width, 1, PIECE_SIDE_MAX), .fallback = "auto",
     .help = "Width in pixels. Auto is 48, or that of the piece that it is inside."},
    {PARAM_INT(PanelPiece, height, 1, PIECE_SIDE_MAX), .fallback = "auto",
     .help = "Height in pixels. Auto is chosen as for `width`."},
    {PARAM_TEXT(PanelPiece, inside), .fallback = "",
     .help = "An earlier piece whose bands it leaves clear, so that the two are drawn at one "
             "place, as a bar and its filling are."},
    {PARAM_OBJECT(PanelPiece, ramps, PanelRamps, ramp_params), .shorthand = true,
     .help = "Ramps in place of the panel's."},
    {PARAM_INT(PanelPiece, radius, 0, 16), .fallback = "0",
     .help = "The radius of its rounded corners, in pixels."},
    {PARAM_LIST(PanelPiece, bands, &text_item, 0, 32), .fallback = "[]",
     .help = "Lines of one pixel, from the outside in. Each is one mark, or four for the top, "
             "right, bottom and left, where a full stop skips that side."},
    {PARAM_TEXT(PanelPiece, middle), .fallback = "3", .help = "The mark within the bands."},
    {PARAM_LIST(PanelPiece, corners, &corner_item, 0, 4), .fallback = "[]",
     .help = "Pictures, each as rows of marks. One is the top left corner, and is mirrored; two "
             "are the top left and bottom left; four are all, in reading order."},
    {PARAM_TEXT(PanelPiece, grain), .fallback = "",
     .help = "Marks that are streaked along their side, by the seed."},
    {PARAM_MAP(PanelPiece, states, &state_item, 0, 16), .fallback = "{}",
     .help = "More stills of it, each named PIECE_STATE."},
    {0},
};
static const Param piece_item = {ITEM_OBJECT(PanelPiece, piece_params)};

static const Param params[] = {
    {PARAM_OBJECT(PanelKit, ramps, PanelRamps, ramp_params), .shorthand = true,
     .help = "What the marks are steps of. Auto is wood, autumn, dirt and cloth."},
    {PARAM_MAP(PanelKit, pieces, &piece_item, 1, 64), .help = "The stills, by name."},
    {0},
};

static const PanelRamps USUAL_RAMPS = {RAMP_WOOD, RAMP_AUTUMN, RAMP_DIRT, RAMP_CLOTH};
static const Rect USUAL_SIZE = {0, 0, 48, 48};

static PanelRamps ramps_or(PanelRamps own, PanelRamps usual)
{
    return (PanelRamps){ramp_or(own.ramp, usual.ramp), ramp_or(own.trim, usual.trim),
                        ramp_or(own.fill, usual.fill), ramp_or(own.accent, usual.accent)};
}

static RampSet ramp_bits(PanelRamps ramps)
{
    return RAMP_BIT(ramps.ramp) | RAMP_BIT(ramps.trim) | RAMP_BIT(ramps.fill) |
           RAMP_BIT(ramps.accent);
}

static RampSet choose_ramps(const void *values)
{
    const PanelKit *panel = values;
    RampSet ramps =
        ramp_bits(ramps_or(panel->ramps, USUAL_RAMPS)) | RAMP_BIT(RAMP_LINE) | RAMP_BIT(RAMP_CREAM);
    for (int i = 0; i < panel->pieces.count; i++) {
        const PanelPiece *piece = &panel->pieces.items[i];
        ramps |= ramp_bits(piece->ramps);
        for (int state = 0; state < piece->states.count; state++) {
            ramps |= ramp_bits(piece->states.items[state].ramps);
        }
    }
    return ramps;
}

typedef struct {
    PieceView *views; /* one for each frame */
    int count;
} PanelModel;

static bool add_view(PanelModel *model, PieceView view, FrameSpec spec, Plan *plan, Error *error)
{
    Rect middle = piece_middle(&view);
    if (middle.width < 1 || middle.height < 1) {
        return FAIL(error, "%s: its bands and corners need at least %d by %d pixels",
                    middle.width < 1 ? "width" : "height", spec.width - middle.width + 1,
                    spec.height - middle.height + 1);
    }
    if (!plan_add_still(plan, spec, error)) {
        return false;
    }
    NamedBox *content = ARENA_NEW(plan->arena, NamedBox);
    *content = (NamedBox){.name = "content", .rect = piece_content(&view)};
    Frame *frame = &plan->frames[model->count];
    frame->nine_slice = middle;
    frame->boxes = content;
    frame->box_count = 1;
    *ARENA_PUSH(plan->arena, model->views, model->count) = view;
    return true;
}

static const Frame *find_frame(const Plan *plan, const char *name)
{
    for (int i = 0; i < plan->frame_count; i++) {
        if (word_equal(plan->frames[i].name, name)) {
            return &plan->frames[i];
        }
    }
    return NULL;
}

static bool add_piece(PanelModel *model, const PanelKit *panel, int position, Plan *plan,
                      Error *error)
{
    const PanelPiece *piece = &panel->pieces.items[position];
    const char *name = panel->pieces.keys[position];
    const Frame *host = find_frame(plan, piece->inside);
    if (piece->inside[0] && !host) {
        return FAIL(error, "inside: \"%s\" is no earlier piece", piece->inside);
    }
    Rect size = host ? (Rect){0, 0, host->width, host->height} : USUAL_SIZE;
    FrameSpec spec = {.name = name,
                      .width = OR_AUTO(piece->width, size.width),
                      .height = OR_AUTO(piece->height, size.height)};
    PanelRamps ramps = ramps_or(piece->ramps, ramps_or(panel->ramps, USUAL_RAMPS));
    PieceView view = {
        piece, {.ramps = ramps}, host ? host->boxes->rect : size, stream_named(plan->seed, name)};
    view.box.width += spec.width - size.width;
    view.box.height += spec.height - size.height;
    bool ok = piece_check(piece, error) && add_view(model, view, spec, plan, error);
    for (int i = 0; ok && i < piece->states.count; i++) {
        view.state = piece->states.items[i];
        view.state.ramps = ramps_or(view.state.ramps, ramps);
        spec.name = string_printf(plan->arena, "%s_%s", name, piece->states.keys[i]);
        ok = add_view(model, view, spec, plan, error);
    }
    return ok;
}

static bool plan_panel(const void *values, Plan *plan, Error *error)
{
    const PanelKit *panel = values;
    PanelModel *model = ARENA_NEW(plan->arena, PanelModel);
    plan->model = model;
    plan->packs = true;
    for (int i = 0; i < panel->pieces.count; i++) {
        if (!add_piece(model, panel, i, plan, error)) {
            return FAIL_IN(error, "pieces.%s", panel->pieces.keys[i]);
        }
    }
    return true;
}

static void draw(const void *model, int frame, const Canvas *canvas, const Workspace *work)
{
    piece_draw(&((const PanelModel *)model)->views[frame], canvas, work->scratch);
}

const Generator panel_generator = {
    .name = "panel",
    .summary = "Nine-slice frames, buttons, slots and bars for menus and a HUD.",
    .details =
        "Each piece is bands around a flat middle, with pictures on its corners, all typed as "
        "marks. 0 to 5, a to f, A to F and p to u are the steps of the four `ramps`, darkest "
        "first. "
        "# and + are the inks of lines, * is a glint and _ is clear. In a corner, %, = and @ are "
        "raised shapes that the painter lights, < and > darken and lighten what is there, and a "
        "full "
        "stop leaves it.\n\n"
        "Each still has its borders as a nine-slice, and a box named content where text or an "
        "icon goes. The export `godot` adds a style box for each. The built-ins have frame, "
        "button with button_hover, button_pressed and button_disabled, slot with slot_selected, "
        "and bar with fill, fill_mana and fill_stamina.",
    .example = "{\"generator\": \"panel\", \"ramps\": \"ice\", \"pieces\": {\"button\": "
               "{\"height\": 16, \"radius\": 3,\n"
               " \"bands\": [\"#\", \"..1.\", \"..1.\", \"5224\"], \"states\": {\"pressed\": "
               "{\"sink\": 2}}}}}",
    .params = params,
    .values_size = sizeof(PanelKit),
    .choose_ramps = choose_ramps,
    .plan = plan_panel,
    .draw = draw,
};
