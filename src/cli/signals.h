/* Ends the process tidily on Ctrl-C, SIGTERM, SIGHUP or running out of memory. */
#pragma once

#include "job/gate.h"

typedef struct {
    Gate gate;
    /* Runs on the signal thread just before the process ends, as to restore the terminal. */
    void (*farewell)(void *context);
    void *context;
    pthread_mutex_t lock;
    pthread_t thread;
    bool watching;
    atomic_bool done;
} Signals;

/* Call it before any other thread starts. */
void signals_watch(Signals *signals);
void signals_stop(Signals *signals);

/* NULL removes it. */
void signals_set_farewell(Signals *signals, void (*farewell)(void *context), void *context);
