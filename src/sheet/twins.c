#include "sheet/twins.h"

typedef struct Twins {
    TwinPlanner *planner; /* NULL once it has run */
    const void *context;
    const Plan *plans[TWINS_MAX];
    int count;
    bool is_source, has_background;
    Twin inner; /* with a `look`, these twins stand for it */
    int look;
} Twins;

static void attach(Plan *plan, Twins content)
{
    Twins *twins = arena_copy(plan->arena, &content, 1, sizeof content);
    for (int i = 0; i < plan->frame_count; i++) {
        plan->frames[i].twin = (Twin){twins, i};
    }
}

void twins_defer(Plan *plan, TwinPlanner *planner, const void *context, bool has_background)
{
    attach(plan, (Twins){planner, context, .has_background = has_background});
}

void twins_of_source(Plan *plan, const Plan *source)
{
    attach(plan, (Twins){.plans = {source}, .count = 1, .is_source = true});
}

void twin_set_apart(Arena *arena, Twin *twin, int look)
{
    Twins apart = {.is_source = true, .inner = *twin, .look = look};
    if (look && twin->twins) {
        twin->twins = arena_copy(arena, &apart, 1, sizeof apart);
    }
}

static Twin source_twin(Twin twin)
{
    return twin.twins->look ? twin.twins->inner : twin.twins->plans[0]->frames[twin.frame].twin;
}

bool twin_has_background(Twin twin)
{
    return twin.twins && (twin.twins->is_source ? twin_has_background(source_twin(twin))
                                                : twin.twins->has_background);
}

void twin_prepare(Twin twin)
{
    Twins *twins = twin.twins;
    if (twins && twins->planner) {
        twins->count = twins->planner(twins->context, twins->plans);
        twins->planner = NULL;
    } else if (twins && twins->is_source) {
        twin_prepare(source_twin(twin));
    }
}

/* A generator's outputs are compared by their slots, which no palette changes, and so only with
 * each other. A source is compared by its colours, as it would be in a sheet of its own. */
uint64_t twin_hash(Twin twin, bool trims, const Workspace *work)
{
    static const uint64_t FNV_PRIME = 0x100000001b3;
    const Twins *twins = twin.twins;
    if (!twins) {
        return 0;
    }
    uint64_t hash = twins->is_source ? twin_hash(source_twin(twin), trims, work) : (uintptr_t)twins;
    for (int i = 0; i < twins->count; i++) {
        Canvas drawn = plan_render(twins->plans[i], twin.frame, work);
        Canvas kept = trims ? canvas_window(&drawn, canvas_bounds(&drawn)) : drawn;
        if (twins->is_source) {
            drawn = canvas_new(work->scratch, kept.width, kept.height, CANVAS_RGBA, NULL);
            canvas_copy(&drawn, &kept, 0, 0);
            kept = drawn;
        }
        hash = hash * FNV_PRIME + canvas_hash(&kept);
    }
    return hash * FNV_PRIME + (uint64_t)twins->look;
}
