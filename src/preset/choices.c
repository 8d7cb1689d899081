#include "preset/choices.h"

#include <stdlib.h>
#include <string.h>

#include "base/limits.h"
#include "base/maths.h"
#include "base/random.h"

bool choices_refuse_count(Error *error)
{
    return FAIL_AS(error, ERROR_LIMIT, "the combinations pass the limit of %d", COMBINATIONS_MAX);
}

static bool parse_range(const char *text, long long *from, long long *to)
{
    enum {
        BOUND = 40 /* bits; far past any key's range, and safe to subtract */
    };
    char *end = NULL;
    *from = strtoll(text, &end, 10);
    if (end == text || strncmp(end, "..", 2) != 0) {
        return false;
    }
    text = end + 2;
    *to = strtoll(text, &end, 10);
    return end != text && !*end && fabs((double)*from) < (double)(1LL << BOUND) &&
           fabs((double)*to) < (double)(1LL << BOUND);
}

static bool expand_ranges(Arena *arena, const Node **values, Error *error)
{
    Node list = {.kind = NODE_LIST, .origin = (*values)->origin};
    Member *members = NULL;
    for (int i = 0; i < (*values)->count; i++) {
        const Node *value = (*values)->members[i].value;
        long long from = 0;
        long long to = 0;
        bool is_range = value->kind == NODE_STRING && parse_range(value->text, &from, &to);
        long long count = is_range ? llabs(to - from) + 1 : 1;
        if (list.count + count > COMBINATIONS_MAX) {
            return choices_refuse_count(error);
        }
        for (long long step = 0; step < count; step++) {
            const char *text = string_printf(arena, "%lld", to < from ? from - step : from + step);
            ARENA_PUSH(arena, members, list.count)->value =
                is_range ? node_new(arena, NODE_LITERAL, text, list.origin) : value;
        }
    }
    list.members = members;
    *values = arena_copy(arena, &list, 1, sizeof list);
    return list.count > 0 || FAIL(error, "there are no values");
}

bool choices_expand(Arena *arena, const Node **values, Error *error)
{
    if (node_is_scalar(*values)) {
        *values = node_split(arena, *values);
    } else if ((*values)->kind != NODE_LIST) {
        return FAIL(error, "expected a list of values or a range such as \"1..20\"");
    }
    return expand_ranges(arena, values, error);
}

bool choices_pick(Arena *arena, const Node *values, uint32_t seed, const char *key,
                  const Node **value, Error *error)
{
    if (!choices_expand(arena, &values, error)) {
        return false;
    }
    Stream stream = stream_branch(stream_named(seed, "pick"), (int)(word_hash(key) >> 1));
    *value = values->members[random_int(stream, 0, 0, 0, values->count - 1)].value;
    Origin *origin = arena_copy(arena, (*value)->origin, 1, sizeof *origin);
    origin->picked_in = (*value)->origin;
    *value = node_stamp(arena, *value, origin, &(int64_t){0});
    return true;
}

const Node *choices_drop_pick(Arena *arena, const Node *object, const char *key)
{
    const Node *picks = node_get(object, "pick");
    if (!picks || picks->kind != NODE_OBJECT) {
        return object;
    }
    const Node *kept = picks;
    for (const Member *pick = picks->members; pick < picks->members + picks->count; pick++) {
        size_t length = strnlen(pick->key, strlen(key));
        if (word_equal(string_slice(arena, pick->key, length), key) &&
            (!pick->key[length] || pick->key[length] == '.')) {
            kept = node_with(arena, kept, pick->key, NULL);
        }
    }
    return node_with(arena, object, "pick", kept);
}
