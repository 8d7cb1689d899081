#include "job/budget.h"

#include "base/limits.h"

void budget_take(Budget *budget, int64_t pixels)
{
    pthread_mutex_lock(&budget->lock);
    while (pixels && budget->in_use && budget->in_use + pixels > SHEET_PIXELS_MAX) {
        pthread_cond_wait(&budget->freed, &budget->lock);
    }
    budget->in_use += pixels;
    pthread_mutex_unlock(&budget->lock);
}

void budget_return(Budget *budget, int64_t pixels)
{
    pthread_mutex_lock(&budget->lock);
    budget->in_use -= pixels;
    pthread_cond_broadcast(&budget->freed);
    pthread_mutex_unlock(&budget->lock);
}
