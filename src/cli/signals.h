/* Ends the process tidily on Ctrl-C, on any other request to end, or on running out of memory. */
#pragma once

#include "job/gate.h"

typedef struct {
    Gate gate;
    /* Runs on any thread just before the process ends, as to restore the terminal. */
    void (*farewell)(void *context);
    void *context;
    pthread_mutex_t lock;
} Signals;

/* Call it before any other thread starts. */
Signals *signals_watch(void);

/* NULL removes it. */
void signals_set_farewell(Signals *signals, void (*farewell)(void *context), void *context);
