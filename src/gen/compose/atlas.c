#include "gen/compose/file_keys.h"
#include "sheet/import.h"

typedef struct {
    LIST_OF(Source) sources;
    FileKeys files;
} Atlas;

static const Param source_item = {ITEM_SOURCE};

static const Param params[] = {
    {PARAM_LIST(Atlas, sources, &source_item, 1, SOURCE_USES_MAX),
     .help = "What to pack. Frames from files are named by their paths within the folder or "
             "glob; those of a preset, or of a file with tags or a JSON, start with its name."},
    FILE_PARAMS(Atlas),
    {0},
};

/* Where a frame of the atlas comes from. */
typedef struct {
    const Import *import;
    int frame;
} AtlasOrigin;

static bool add_source(const Atlas *atlas, int position, Plan *plan, Error *error)
{
    const Plan *source = atlas->sources.items[position].plan;
    if ((source->kind == PIXELS_DATA) != (plan->kind == PIXELS_DATA)) {
        return FAIL(error,
                    "sources.%d: colours and data (packed slices, depth, normals or light "
                    "maps) cannot share a sheet",
                    position);
    }
    const char *prefix = source->from_files && !source->own_names
                             ? ""
                             : string_printf(plan->arena, "%s/", source->name);
    return plan_add_plan(plan, source, prefix, error);
}

static bool plan_atlas(const void *values, Plan *plan, Error *error)
{
    const Atlas *atlas = values;
    plan->packs = true;
    if (!file_keys_check(&atlas->files, atlas->sources.items, atlas->sources.count, plan->arena,
                         error)) {
        return false;
    }
    int64_t total = 0;
    for (int i = 0; i < atlas->sources.count; i++) {
        total += atlas->sources.items[i].plan->frame_count;
    }
    if (!plan_check_frames(total, error)) {
        return false;
    }
    plan_reserve_frames(plan, (int)total);
    AtlasOrigin *origins = ARENA_ARRAY(plan->arena, AtlasOrigin, total);
    int count = 0;
    Extras *facts = NULL;
    for (int i = 0; i < atlas->sources.count; i++) {
        const Plan *source = atlas->sources.items[i].plan;
        if (!add_source(atlas, i, plan, error)) {
            return false;
        }
        const Import *import = import_source(plan, source);
        for (int frame = 0; frame < source->frame_count; frame++) {
            origins[count++] = (AtlasOrigin){import, frame};
        }
        if (source->extras.first) {
            facts = facts ? facts : extras_add_object(plan->arena, &plan->extras, "sources");
            extras_add_part(plan->arena, facts, source->name, source->extras,
                            plan->frame_count - source->frame_count);
        }
    }
    file_keys_apply(&atlas->files, plan);
    plan->model = origins;
    return true;
}

static void draw(const void *model, int frame, const Canvas *canvas, const Workspace *work)
{
    const AtlasOrigin *origin = (const AtlasOrigin *)model + frame;
    import_draw(origin->import, origin->frame, canvas, work);
}

static FileChoice choose_files(const void *values)
{
    FileChoice choice = ((const Atlas *)values)->files.choice;
    choice.shows_all = true;
    return choice;
}

const Generator atlas_generator = {
    .name = "atlas",
    .summary = "Many sources, drawn or generated, in one packed sheet.",
    .details = "Each source keeps its animations, pivots and masks. To use one preset twice, give "
               "each use a name of its own. A tile set stays an untrimmed grid, whose origin and "
               "spacing are in meta.pixloom.tile_sets, and a source's other metadata is in "
               "meta.pixloom.sources.",
    .example = "{\"generator\": \"atlas\", \"sources\": [\"clouds\", \"grass\"]}",
    .params = params,
    .values_size = sizeof(Atlas),
    .passes_seed = true,
    .passes_data = true,
    .choose_files = choose_files,
    .plan = plan_atlas,
    .draw = draw,
};
