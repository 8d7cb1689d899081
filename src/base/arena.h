/* Memory that dies with its owner. Allocation is thread-safe, zeroed and never returns NULL. */
#pragma once

#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

typedef struct Arena Arena;

Arena *arena_new(void);
void arena_free(Arena *arena);

/* Forgets every allocation but keeps a block for the next ones. */
void arena_reset(Arena *arena);

void *arena_alloc(Arena *arena, size_t count, size_t size) __attribute__((returns_nonnull));
void *arena_copy(Arena *arena, const void *items, size_t count, size_t size)
    __attribute__((returns_nonnull));

/* Returns `items` with room for one more than `count`. The array must have been built by this
 * function alone, from NULL, because its capacity is derived from its count. */
void *arena_grow(Arena *arena, void *items, size_t count, size_t size)
    __attribute__((returns_nonnull));

/* For memory from other allocators: returns `memory`, and does not return if it is NULL. */
void *memory_required(void *memory) __attribute__((returns_nonnull));

/* `end_process` runs on the thread that found no memory, in place of abort(). */
void memory_on_failure(void (*end_process)(void));

#define ARENA_NEW(arena, Type) ((Type *)arena_alloc((arena), 1, sizeof(Type)))
#define ARENA_ARRAY(arena, Type, count)                                                            \
    ((Type *)arena_alloc((arena), (size_t)(count), sizeof(Type)))

/* Adds a zeroed item to a growing array and gives its address, valid until the next push. */
#define ARENA_PUSH(arena, items, count)                                                            \
    ((items) = arena_grow((arena), (items), (size_t)(count), sizeof(__typeof__(*(items)))),        \
     &(items)[(count)++])
