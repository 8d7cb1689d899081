#include "sheet/extras.h"

#include <string.h>

static Extra *add(Arena *arena, Extras *extras, Extra content)
{
    Extra *extra = ARENA_NEW(arena, Extra);
    *extra = content;
    extra->next = NULL;
    extra->numbers = extra->count ? ARENA_ARRAY(arena, double, extra->count) : NULL;
    *(extras->last ? &extras->last->next : &extras->first) = extra;
    extras->last = extra;
    return extra;
}

void extras_add_text(Arena *arena, Extras *extras, const char *key, const char *text)
{
    add(arena, extras, (Extra){.key = key, .kind = EXTRA_TEXT, .text = text});
}

void extras_add_number(Arena *arena, Extras *extras, const char *key, double number, Unit unit)
{
    Extra content = {.key = key, .kind = EXTRA_NUMBER, .unit = unit, .count = 1};
    add(arena, extras, content)->numbers[0] = number;
}

double *extras_add_numbers(Arena *arena, Extras *extras, const char *key, int count, Unit unit)
{
    Extra content = {.key = key, .kind = EXTRA_NUMBERS, .unit = unit, .count = count};
    return add(arena, extras, content)->numbers;
}

Extras *extras_add_object(Arena *arena, Extras *extras, const char *key)
{
    return &add(arena, extras, (Extra){.key = key, .kind = EXTRA_OBJECT})->members;
}

void extras_add_part(Arena *arena, Extras *extras, const char *key, Extras members, int first_frame)
{
    add(arena, extras,
        (Extra){.key = key,
                .kind = EXTRA_OBJECT,
                .members = members,
                .is_part = true,
                .first_frame = first_frame});
}

Extra *extras_add_copy(Arena *arena, Extras *extras, const Extra *extra)
{
    Extra *copy = add(arena, extras, *extra);
    for (int i = 0; i < copy->count; i++) {
        copy->numbers[i] = extra->numbers[i];
    }
    return copy;
}

void extras_remove(Extras *extras, const char *key)
{
    extras->last = NULL;
    for (Extra **link = &extras->first; *link;) {
        if (strcmp((*link)->key, key) == 0) {
            *link = (*link)->next;
        } else {
            extras->last = *link;
            link = &(*link)->next;
        }
    }
}

Extras extras_copy(Arena *arena, Extras extras)
{
    Extras copies = {0};
    for (const Extra *extra = extras.first; extra; extra = extra->next) {
        extras_add_copy(arena, &copies, extra);
    }
    return copies;
}
