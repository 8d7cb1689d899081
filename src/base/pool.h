/* The one thread pool. */
#pragma once

#include "base/arena.h"
#include "base/error.h"

typedef struct Pool Pool;

/* What a task works with: memory that is reset after it, and the pool for loops of its own. */
typedef struct {
    Arena *scratch;
    Pool *pool;
} Workspace;

typedef void Task(void *context, int index, const Workspace *work);
typedef bool FallibleTask(void *context, int index, const Workspace *work, Error *error);
typedef void RowsTask(void *context, int top, int bottom, const Workspace *work);

/* `threads` counts the caller. The others start when a loop first needs them. */
Pool *pool_new(int threads);
void pool_free(Pool *pool);

/* Runs tasks 0 to count-1 and returns when all are done. A task may start loops of its own. With
 * a NULL pool the caller runs them all. */
void parallel_for(Pool *pool, int count, Task *task, void *context);

/* As parallel_for(), but reports the failure with the lowest index and skips the tasks after it. */
bool parallel_try(Pool *pool, int count, FallibleTask *task, void *context, Error *error);

/* Cuts `height` rows into bands, from `top` up to `bottom`, that are each worth a task. The cuts
 * depend on the size alone, never on the number of threads. */
void parallel_rows(Pool *pool, int width, int height, RowsTask *task, void *context);
