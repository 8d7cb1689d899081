/* Keeps the process alive while temporary files exist, so that Ctrl-C leaves none behind. */
#pragma once

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>

typedef struct {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    int inside;
    atomic_bool closed;
} Gate;

#define GATE_OPEN ((Gate){PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, 0, false})

/* Once the gate is closed, neither of these returns: the process is about to end. */
void gate_enter(Gate *gate);
void gate_leave(Gate *gate);

/* Returns when no one is inside. */
void gate_close(Gate *gate);
