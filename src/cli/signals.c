#include "cli/signals.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/report.h"

/* A signal that the caller ignores, as nohup does SIGHUP, stays ignored. */
static sigset_t watched_signals(void)
{
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, SIGNAL_OUT_OF_MEMORY);
    for (int i = 0; i < COUNT_OF(endings); i++) {
        struct sigaction action;
        if (sigaction(endings[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN) {
            sigaddset(&set, endings[i]);
        }
    }
    return set;
}

static void *await_signal(void *context)
{
    Signals *signals = context;
    sigset_t set = watched_signals();
    int number = 0;
    sigwait(&set, &number);
    if (signals->done) {
        return NULL;
    }
    gate_close(&signals->gate);
    pthread_mutex_lock(&signals->lock);
    if (signals->farewell) {
        signals->farewell(signals->context);
    }
    if (number == SIGNAL_OUT_OF_MEMORY) {
        fputs("pixloom: out of memory\n", stderr);
    } else {
        /* Dying of the signal itself tells a calling shell to stop too. */
        pthread_sigmask(SIG_UNBLOCK, &set, NULL);
        raise(number);
    }
    _exit(EXIT_SYSTEM);
}

void signals_watch(Signals *signals)
{
    enum {
        STACK_BYTES = 256 << 10
    };
    *signals = (Signals){.gate = GATE_OPEN, .lock = PTHREAD_MUTEX_INITIALIZER};
    signal(SIGXFSZ, SIG_IGN); /* a file size limit then fails the write instead */
    sigset_t set = watched_signals();
    pthread_sigmask(SIG_BLOCK, &set, NULL);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    signals->watching = pthread_create(&signals->thread, &attributes, await_signal, signals) == 0;
    pthread_attr_destroy(&attributes);
    if (!signals->watching) {
        pthread_sigmask(SIG_UNBLOCK, &set, NULL);
    }
}

void signals_stop(Signals *signals)
{
    signals->done = true;
    if (signals->watching) {
        pthread_kill(signals->thread, SIGNAL_OUT_OF_MEMORY);
        pthread_join(signals->thread, NULL);
    }
}

void signals_set_farewell(Signals *signals, void (*farewell)(void *context), void *context)
{
    pthread_mutex_lock(&signals->lock);
    signals->farewell = farewell;
    signals->context = context;
    pthread_mutex_unlock(&signals->lock);
}
