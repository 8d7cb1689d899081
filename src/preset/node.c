#include "preset/node.h"

#include <string.h>

#include "base/words.h"

const Origin set_origin = {.label = "--set", .folder = "", .level = LEVEL_SET};

const Node *node_new(Arena *arena, NodeKind kind, const char *text, const Origin *origin)
{
    return arena_copy(arena, &(Node){.kind = kind, .text = text, .origin = origin}, 1,
                      sizeof(Node));
}

bool node_key_is_legend(const char *key)
{
    return key && word_equal(key, "legend");
}

/* The position of `key` in the object, or its count. */
static int find_member(const Node *object, const char *key, uint32_t hash)
{
    for (int at = 0; at < object->count; at++) {
        const Member *member = &object->members[at];
        if (member->hash == hash &&
            (object->is_legend ? strcmp(member->key, key) == 0 : word_equal(member->key, key))) {
            return at;
        }
    }
    return object->count;
}

const Node *node_get(const Node *object, const char *key)
{
    if (!object || object->kind != NODE_OBJECT) {
        return NULL;
    }
    int at = find_member(object, key, word_hash(key));
    return at < object->count ? object->members[at].value : NULL;
}

/* A copy whose members can be changed, with room for `more`. */
static Node *copy_of(Arena *arena, const Node *node, int more, Member **members)
{
    Node *copy = arena_copy(arena, node, 1, sizeof *node);
    *members = ARENA_ARRAY(arena, Member, node->count + more);
    for (int i = 0; i < node->count; i++) {
        (*members)[i] = node->members[i];
    }
    copy->members = *members;
    return copy;
}

const Node *node_with(Arena *arena, const Node *object, const char *key, const Node *value)
{
    uint32_t hash = word_hash(key);
    int at = find_member(object, key, hash);
    if (at == object->count && !value) {
        return object;
    }
    Member *members = NULL;
    Node *copy = copy_of(arena, object, 1, &members);
    if (!value) {
        memmove(members + at, members + at + 1, (size_t)(--copy->count - at) * sizeof *members);
    } else if (at == object->count) {
        members[copy->count++] = (Member){key, hash, value};
    } else {
        members[at].value = value;
    }
    return copy;
}

const Node *node_with_item(Arena *arena, const Node *list, int position, const Node *value)
{
    Member *members = NULL;
    Node *copy = copy_of(arena, list, 1, &members);
    members[position].value = value;
    copy->count += position == list->count;
    return copy;
}

const Node *node_as_list(Arena *arena, const Node *node)
{
    return node->kind == NODE_LIST
               ? node
               : node_with_item(arena, node_new(arena, NODE_LIST, NULL, node->origin), 0, node);
}

/* A source that names another generator or parent is another thing, whose keys would not fit. */
static bool starts_afresh(const Node *base, const Node *over)
{
    const Node *old = node_get(base, "generator");
    const Node *fresh = node_get(over, "generator");
    return node_get(over, "extends") ||
           (fresh && !(old && old->text && fresh->text && word_equal(old->text, fresh->text)));
}

/* Whether merging `over` replaces what lies at a dotted path, or anything that holds it. */
static bool replaces(Arena *arena, const Node *over, const char *path)
{
    size_t length = strcspn(path, ".");
    const Node *member = node_get(over, string_slice(arena, path, length));
    return member && (!path[length] || member->kind != NODE_OBJECT || node_get(member, "extends") ||
                      replaces(arena, member, path + length + 1));
}

const Node *node_drop_picks_under(Arena *arena, const Node *base, const Node *over)
{
    const Node *picks = node_get(base, "pick");
    if (!picks || picks->kind != NODE_OBJECT) {
        return base;
    }
    const Node *kept = picks;
    for (const Member *pick = picks->members; pick < picks->members + picks->count; pick++) {
        if (replaces(arena, over, pick->key)) {
            kept = node_with(arena, kept, pick->key, NULL);
        }
    }
    return node_with(arena, base, "pick", kept);
}

const Node *node_merge_member(Arena *arena, const Node *base, const Node *over)
{
    if (starts_afresh(base, over)) {
        return over;
    }
    if (node_get(base, "pick") &&
        (base->under || node_get(base, "generator") || node_get(base, "extends"))) {
        base = node_drop_picks_under(arena, base, over);
    }
    return node_merge(arena, base, over);
}

const Node *node_merge(Arena *arena, const Node *base, const Node *over)
{
    if (!base || over->kind != NODE_OBJECT || over->under ||
        (base->kind != NODE_OBJECT && base->kind != NODE_STRING)) {
        return over;
    }
    Member *members = NULL;
    if (base->kind == NODE_STRING) {
        Node *copy = copy_of(arena, over, 0, &members);
        copy->under = base;
        return copy;
    }
    Node *merged = copy_of(arena, base, over->count, &members);
    merged->origin = over->origin;
    for (int i = 0; i < over->count; i++) {
        Member member = over->members[i];
        int at = find_member(base, member.key, member.hash);
        if (at < base->count) {
            members[at].value = node_merge_member(arena, members[at].value, member.value);
        } else {
            members[merged->count++] = member;
        }
    }
    return merged;
}

const Node *node_stamp(Arena *arena, const Node *node, const Origin *origin, int64_t *count)
{
    Member *members = NULL;
    Node *copy = copy_of(arena, node, 0, &members);
    copy->origin = origin;
    ++*count;
    for (int i = 0; i < node->count; i++) {
        members[i].value = node_stamp(arena, members[i].value, origin, count);
    }
    return copy;
}

const Node *node_split(Arena *arena, const Node *string)
{
    Node list = {.kind = NODE_LIST, .origin = string->origin};
    Member *members = NULL;
    for (const char *at = string->text; *at;) {
        at += strspn(at, " ");
        size_t length = strcspn(at, ",");
        const char *next = at + length + (at[length] == ',');
        while (length && at[length - 1] == ' ') {
            length--;
        }
        ARENA_PUSH(arena, members, list.count)->value =
            node_new(arena, NODE_STRING, string_slice(arena, at, length), string->origin);
        at = next;
    }
    list.members = members;
    return arena_copy(arena, &list, 1, sizeof list);
}

const char *node_describe(Arena *arena, const Node *node)
{
    switch (node->kind) {
    case NODE_LITERAL:
        return node->text;
    case NODE_STRING:
        return string_printf(arena, "\"%.80s\"", node->text);
    case NODE_LIST:
        return string_printf(arena, "a list of %d", node->count);
    case NODE_OBJECT:
        return "an object";
    default:
        return "null";
    }
}
