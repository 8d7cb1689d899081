/* What only pixloom's own JSON holds: boxes, facts for the game and the layout. */
#include "base/words.h"
#include "job/sheet_read.h"

/* What the reader takes apart itself. Any other key is an extra, and is written again as it is. */
static const char *const frame_keys[] = {
    "frame", "rotated",   "trimmed", "spriteSourceSize", "sourceSize", "duration",
    "pivot", "anchor",    "mask",    "weight",           "borders",    "scale9Borders",
    "boxes", "user_data", "name",    "filename",         NULL};
static const char *const meta_keys[] = {"format",  "version",   "generator", "seed",    "tiles",
                                        "loops",   "margin",    "cell",      "columns", "rows",
                                        "spacing", "tile_sets", NULL};

/* JSON does not say what a number measures, so the keys that generators write are known here.
 * An object's members take its unit. */
static Unit unit_of(const char *key, Unit outer)
{
    static const struct {
        const char *key;
        Unit unit;
    } units[] = {{"points", UNIT_POINTS},      {"position", UNIT_POINTS},
                 {"speeds", UNIT_SPEED},       {"velocities", UNIT_VELOCITY},
                 {"level", UNIT_LEVEL},        {"heights", UNIT_PROFILE},
                 {"sun_x", UNIT_COLUMN},       {"slice_offsets", UNIT_VECTORS},
                 {"offset", UNIT_VECTORS},     {"band", UNIT_PIXELS},
                 {"size", UNIT_PIXELS},        {"scroll", UNIT_PIXELS},
                 {"spacing", UNIT_PIXELS},     {"tile_size", UNIT_PIXELS},
                 {"chunk_size", UNIT_PIXELS},  {"pixels_per_grey", UNIT_PIXELS},
                 {"advance", UNIT_PIXELS},     {"base", UNIT_PIXELS},
                 {"line_height", UNIT_PIXELS}, {"side_margin", UNIT_PIXELS},
                 {"brink", UNIT_PIXELS},       {"pool", UNIT_PIXELS},
                 {"bodies", UNIT_PIXELS},      {"areas", UNIT_PIXELS}};
    for (int i = 0; !outer && i < COUNT_OF(units); i++) {
        if (strcmp(units[i].key, key) == 0) {
            return units[i].unit;
        }
    }
    return outer;
}

static double number_of(const cJSON *json)
{
    enum {
        LARGEST = 1 << 30
    };
    return cJSON_IsNumber(json) ? clamp_real(json->valuedouble, -4.0 * LARGEST, 4.0 * LARGEST) : 0;
}

/* The user's `properties` measure nothing, whatever they are called. */
static Extras read_extras(Arena *arena, const cJSON *object, const char *const *known, Unit outer,
                          bool is_users)
{
    Extras extras = {0};
    for (const cJSON *json = object->child; json && json->string; json = json->next) {
        if (known && word_find(known, json->string) >= 0) {
            continue;
        }
        const char *key = string_copy(arena, json->string);
        Unit unit = is_users ? UNIT_PLAIN : unit_of(key, outer);
        if (cJSON_IsString(json)) {
            extras_add_text(arena, &extras, key, string_copy(arena, json->valuestring));
        } else if (cJSON_IsNumber(json)) {
            extras_add_number(arena, &extras, key, number_of(json), unit);
        } else if (cJSON_IsObject(json)) {
            /* The `level` of water is a height, but this is what `level` tells of its map. */
            unit = unit == UNIT_LEVEL ? UNIT_PLAIN : unit;
            *extras_add_object(arena, &extras, key) = read_extras(
                arena, json, NULL, unit, is_users || (!unit && strcmp(key, "properties") == 0));
        } else if (cJSON_IsArray(json)) {
            int count = cJSON_GetArraySize(json);
            bool by_mask = count == MASK_COUNT && strcmp(key, "mask_tiles") == 0;
            double *numbers = extras_add_numbers(arena, &extras, key, count,
                                                 by_mask ? UNIT_BY_MASK
                                                 : count ? unit
                                                         : UNIT_PLAIN);
            for (const cJSON *item = json->child; item; item = item->next) {
                *numbers++ = number_of(item);
            }
        }
    }
    return extras;
}

static const char *copy_text(Arena *arena, const cJSON *object, const char *key)
{
    const char *text = json_member_text(object, key);
    return text ? string_copy(arena, text) : NULL;
}

void sheet_own_frame(Arena *arena, const cJSON *json, Frame *frame)
{
    NamedBox *boxes = NULL;
    for (const cJSON *box = json_first(json, "boxes"); box && box->string; box = box->next) {
        const cJSON *pivot = json_member(box, "pivot");
        Rect rect = sheet_read_rect(box);
        *ARENA_PUSH(arena, boxes, frame->box_count) =
            (NamedBox){string_copy(arena, box->string),
                       rect,
                       rect_overlap(sheet_read_rect(json_member(box, "center")), rect),
                       pivot != NULL,
                       {number_of(json_member(pivot, "x")), number_of(json_member(pivot, "y"))},
                       copy_text(arena, box, "user_data")};
    }
    frame->boxes = boxes;
    frame->user_data = copy_text(arena, json, "user_data");
    frame->extras = read_extras(arena, json, frame_keys, UNIT_PLAIN, false);
}

bool sheet_own_meta(Timeline *timeline, const ListedSheet *sheet, int first, bool is_alone,
                    Error *error)
{
    static const char *const axes[] = {"", "x", "xy", NULL};
    Plan *plan = timeline->plan;
    const cJSON *own = sheet_own(sheet->file.pages);
    const char *axis = json_member_text(own, "tiles");
    TileAxes tiles = (TileAxes)(axis ? max_int(0, word_find(axes, axis)) : 0);
    for (int frame = first; frame < plan->frame_count; frame++) {
        plan->frames[frame].tiles = tiles;
    }
    if (is_alone) {
        plan->tiles = tiles;
        plan->extras = read_extras(plan->arena, own, meta_keys, UNIT_PLAIN, false);
        plan->columns = clamp_int(sheet_read_int(own, "columns", 0), 0, FRAME_SIDE_MAX);
        plan->packs = !plan->columns;
    }
    return sheet_own_tile_sets(timeline, sheet, first, error);
}
