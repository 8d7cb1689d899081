#include "job/gate.h"

static void stay_if_closed(Gate *gate)
{
    while (gate->closed) {
        pthread_cond_wait(&gate->changed, &gate->lock);
    }
}

void gate_enter(Gate *gate)
{
    pthread_mutex_lock(&gate->lock);
    stay_if_closed(gate);
    gate->inside++;
    pthread_mutex_unlock(&gate->lock);
}

void gate_leave(Gate *gate)
{
    pthread_mutex_lock(&gate->lock);
    gate->inside--;
    pthread_cond_broadcast(&gate->changed);
    stay_if_closed(gate);
    pthread_mutex_unlock(&gate->lock);
}

void gate_close(Gate *gate)
{
    pthread_mutex_lock(&gate->lock);
    gate->closed = true;
    while (gate->inside) {
        pthread_cond_wait(&gate->changed, &gate->lock);
    }
    pthread_mutex_unlock(&gate->lock);
}
