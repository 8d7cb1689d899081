#include "base/json.h"

#include <pthread.h>
#include <stdbool.h>

cJSON *json_read(const char *text, const char **end)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&lock);
    cJSON *json = cJSON_ParseWithOpts(text, end, true);
    pthread_mutex_unlock(&lock);
    return json;
}
