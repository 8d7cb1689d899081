#include "preset/pick.h"

#include "preset/choices.h"
#include "preset/edit.h"

uint32_t pick_seed(const Node *object, Inherited seed)
{
    const Node *node = node_get(object, "seed");
    node = seed.node && !is_in_place(node, seed) ? seed.node : node;
    const Param *param = param_find(common_params, "seed");
    uint32_t value = 0; /* binding refuses a seed that does not parse */
    param_parse(param, node && node_is_scalar(node) ? node->text : param->fallback, &value);
    return value;
}

bool pick_values(Loader *loader, uint32_t seed, int depth, const Node **object, Error *error)
{
    const Node *picks = node_get(*object, "pick");
    if (!node_is_given(picks)) {
        return true;
    }
    if (picks->kind != NODE_OBJECT) {
        return FAIL(error,
                    "pick: %s is not allowed; expected an object such as {\"size\": [24, 32]}",
                    node_describe(loader->arena, picks));
    }
    for (const Member *pick = picks->members; pick < picks->members + picks->count; pick++) {
        const Node *value = NULL;
        if (!node_is_given(pick->value)) {
            continue;
        }
        if (!choices_pick(loader->arena, pick->value, seed, pick->key, &value, error)) {
            return FAIL_IN(error, "pick.%s", pick->key);
        }
        if (!edit_set(loader, object, depth, pick->key, value, error)) {
            return false;
        }
    }
    return true;
}
