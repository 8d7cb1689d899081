#include "preset/embedded.h"

#include <pthread.h>
#include <stdlib.h>

#include "preset/json.h"

typedef struct {
    const char *text;
    const Node *tree;
} ParsedText;

/* The tests read every one, so none fails. */
const Node *embedded_tree(const char *text)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static Arena *arena;
    static ParsedText *parsed;
    static int count;
    pthread_mutex_lock(&lock);
    int at = 0;
    while (at < count && parsed[at].text != text) {
        at++;
    }
    if (at == count) {
        arena = arena ? arena : arena_new();
        ParsedText *fresh = ARENA_PUSH(arena, parsed, count);
        fresh->text = text;
        if (!json_parse(arena, text, NULL, &fresh->tree, &(Error){0})) {
            abort();
        }
    }
    const Node *tree = parsed[at].tree;
    pthread_mutex_unlock(&lock);
    return tree;
}
