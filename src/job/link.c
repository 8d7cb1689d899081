#include "job/link.h"

static bool holds_source(const Param *param)
{
    bool holds = param->kind == KIND_SOURCE || (param->item && holds_source(param->item));
    for (const Param *field = param->fields; !holds && field && field->name; field++) {
        holds = holds_source(field);
    }
    return holds;
}

/* `field` is a copy already. Sources are met in the order in which they were bound. */
static void link_value(const Param *param, char *field, const Plan *const **plans, Arena *arena)
{
    if (param->kind == KIND_SOURCE) {
        Source *source = (Source *)(void *)field;
        source->plan = source->spec ? *(*plans)++ : NULL;
    }
    for (const Param *member = param->fields; member && member->name; member++) {
        link_value(member, field + member->offset, plans, arena);
    }
    if (param->item && holds_source(param->item)) {
        AnyList list;
        memcpy(&list, field, sizeof list);
        char *items = list.count
                          ? arena_copy(arena, list.items, (size_t)list.count, param->item->size)
                          : NULL;
        memcpy(field, &items, sizeof items);
        for (int i = 0; i < list.count; i++) {
            link_value(param->item, items + (size_t)i * param->item->size, plans, arena);
        }
    }
}

const Preset *link_sources(const Preset *preset, const Plan *const *plans, Arena *arena)
{
    if (!preset->source_count) {
        return preset;
    }
    Preset *linked = arena_copy(arena, preset, 1, sizeof *linked);
    linked->values = arena_copy(arena, preset->values, 1, preset->generator->values_size);
    link_value(&(Param){.kind = KIND_OBJECT, .fields = preset->generator->params}, linked->values,
               &plans, arena);
    return linked;
}
