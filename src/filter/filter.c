#include "filter/filter.h"

#include "sheet/filter.h"

typedef struct {
    const Filter *filter;
    const void *values;
    const Plan *whole;
} Application;

static bool apply(const void *context, const Plan *source, Plan **result, Error *error)
{
    const Application *application = context;
    const Filter *filter = application->filter;
    Plan *plan = *result = arena_copy(source->arena, source, 1, sizeof *plan);
    plan->scheme = application->whole->scheme;
    plan->seed = application->whole->seed;
    plan->draw = filter->draw;
    if (!filter->plan(application->values, source, plan, error) || !plan_finish(plan, error)) {
        return false;
    }
    if (!filter->reaches_parts) {
        return true;
    }
    /* A scene's layers are left behind: they blend, so each alone would not give the whole. */
    plan->facts.caster = filter->makes_data ? (Caster){0} : source->facts.caster;
    return filter_companions(plan, source, apply, context, error);
}

bool filter_apply(const Filter *filter, const void *values, const Plan *source, Plan **result,
                  Error *error)
{
    return (!filter->check || filter->check(values, source, error)) &&
           apply(&(Application){filter, values, source}, source, result, error);
}

bool filters_apply(FilterList list, Plan **plan, Error *error)
{
    for (int i = 0; i < list.count; i++) {
        Tagged item = list.items[i];
        if (!filter_apply(filters[item.choice], item.values, *plan, plan, error)) {
            return FAIL_IN(error, "filters.%d (%s)", i, filter_names[item.choice]);
        }
    }
    return true;
}

bool filters_make_data(FilterList list)
{
    bool data = false;
    for (int i = 0; i < list.count; i++) {
        data |= filters[list.items[i].choice]->makes_data;
    }
    return data;
}
