#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "base/arena.h"
#include "cli/host.h"

/* It also wakes the watcher when the work is done. */
#define SIGNAL_TO_WAKE SIGUSR1

static struct {
    void (*tidy)(void);
    pthread_t thread;
    bool is_running;
    atomic_bool done;
} watcher;

/* A signal that the caller ignores, as nohup does SIGHUP, stays ignored. */
static sigset_t watched_signals(void)
{
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, SIGNAL_TO_WAKE);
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
    sigset_t set = watched_signals();
    int number = 0;
    sigwait(&set, &number);
    if (watcher.done) {
        return context;
    }
    watcher.tidy();
    /* Dying of the signal itself tells a calling shell to stop too. */
    pthread_sigmask(SIG_UNBLOCK, &set, NULL);
    raise(number);
    _Exit(128 + number); /* a container's first process survives that */
}

void host_watch_interrupts(void (*tidy)(void))
{
    enum {
        STACK_BYTES = 256 << 10
    };
    watcher.tidy = tidy;
    signal(SIGXFSZ, SIG_IGN); /* a file size limit then fails the write instead */
    sigset_t set = watched_signals();
    pthread_sigmask(SIG_BLOCK, &set, NULL);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    watcher.is_running = pthread_create(&watcher.thread, &attributes, await_signal, NULL) == 0;
    pthread_attr_destroy(&attributes);
    if (!watcher.is_running) {
        pthread_sigmask(SIG_UNBLOCK, &set, NULL);
    }
}

void host_stop_watching(void)
{
    watcher.done = true;
    if (watcher.is_running) {
        pthread_kill(watcher.thread, SIGNAL_TO_WAKE);
        pthread_join(watcher.thread, NULL);
    }
}
