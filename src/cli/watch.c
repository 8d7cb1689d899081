#include "cli/watch.h"

#include "cli/host.h"

enum {
    INTERVAL_MS = 100,
    INPUTS_PER_MS = 20, /* a long list is polled less often */
    QUIET_MS = 30,      /* a save is over when nothing changes for this long */
    QUIET_TRIES_MAX = 30,
};

/* Brings every status up to date. True when one was not. */
static bool refresh(const Inputs *inputs)
{
    bool changed = false;
    for (int i = 0; i < inputs->count; i++) {
        FileStatus now = file_status(inputs->items[i].path);
        changed |= !file_is_unchanged(inputs->items[i].status, now);
        inputs->items[i].status = now;
    }
    return changed;
}

int watch_interval(const Inputs *inputs)
{
    return INTERVAL_MS + inputs->count / INPUTS_PER_MS;
}

bool watch_saved(const Inputs *inputs)
{
    int changes = 0;
    while (changes < QUIET_TRIES_MAX && refresh(inputs)) {
        changes++;
        host_sleep(QUIET_MS);
    }
    return changes > 0;
}

void watch_wait(const Inputs *inputs)
{
    while (!watch_saved(inputs)) {
        host_sleep(watch_interval(inputs));
    }
}

void watch_excuse(const Inputs *inputs, FileStatus before)
{
    for (Input *input = inputs->items; input && input < inputs->items + inputs->count; input++) {
        if (before.kind == FILE_FOLDER && file_is_unchanged(input->status, before)) {
            input->status = file_status(input->path);
        }
    }
}
