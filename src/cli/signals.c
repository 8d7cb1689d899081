#include "cli/signals.h"

#include <stdlib.h>

#include "cli/host.h"
#include "cli/report.h"

static Signals *watched;

/* The lock is kept, so that only the first of several threads goes on to end the process. */
static void tidy(void)
{
    gate_close(&watched->gate);
    pthread_mutex_lock(&watched->lock);
    if (watched->farewell) {
        watched->farewell(watched->context);
    }
}

static void run_out_of_memory(void)
{
    tidy();
    fputs("pixloom: out of memory\n", stderr);
    host_end();
    _Exit(EXIT_SYSTEM);
}

Signals *signals_watch(void)
{
    static Signals signals;
    signals = (Signals){.gate = GATE_OPEN, .lock = PTHREAD_MUTEX_INITIALIZER};
    watched = &signals;
    memory_on_failure(run_out_of_memory);
    host_watch_interrupts(tidy);
    return watched;
}

void signals_set_farewell(Signals *signals, void (*farewell)(void *context), void *context)
{
    pthread_mutex_lock(&signals->lock);
    signals->farewell = farewell;
    signals->context = context;
    pthread_mutex_unlock(&signals->lock);
}
