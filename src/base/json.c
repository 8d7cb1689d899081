#include "base/json.h"

#include <pthread.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

cJSON *json_read(const char *text, const char **end)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&lock);
    cJSON *json = cJSON_ParseWithOpts(text, end, true);
    pthread_mutex_unlock(&lock);
    return json;
}

static int compare_keys(const void *a, const void *b)
{
    return strcmp((*(const cJSON *const *)a)->string, (*(const cJSON *const *)b)->string);
}

const cJSON **json_sorted_items(Arena *arena, const cJSON *json, int *count)
{
    const cJSON **items = ARENA_ARRAY(arena, const cJSON *, cJSON_GetArraySize(json) + 1);
    *count = 0;
    for (const cJSON *item = json->child; item; item = item->next) {
        items[(*count)++] = item;
    }
    if (cJSON_IsObject(json)) {
        qsort(items, (size_t)*count, sizeof(const cJSON *), compare_keys);
    }
    return items;
}

static int compare_with_member(const void *key, const void *member)
{
    return strcmp(key, (*(const cJSON *const *)member)->string);
}

const cJSON *json_find_sorted(const cJSON *const *members, int count, const char *key)
{
    const cJSON *const *found =
        bsearch(key, members, (size_t)count, sizeof(const cJSON *), compare_with_member);
    return found ? *found : NULL;
}
