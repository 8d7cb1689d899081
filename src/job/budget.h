/* Pixels that the sheets of a batch may hold at one time. */
#pragma once

#include <pthread.h>
#include <stdint.h>

typedef struct {
    pthread_mutex_t lock;
    pthread_cond_t freed;
    int64_t in_use;
} Budget;

#define BUDGET_UNSPENT ((Budget){PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, 0})

/* Waits until `pixels` fit beside those in use, or none are. */
void budget_take(Budget *budget, int64_t pixels);
void budget_return(Budget *budget, int64_t pixels);
