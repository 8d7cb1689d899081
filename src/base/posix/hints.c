#include <sched.h>
#include <sys/mman.h>

#include "base/system.h"

/* Faulting in small pages can be half of a run that draws a large sheet. */
void system_expect_use(uint8_t *memory, size_t bytes)
{
#ifdef MADV_HUGEPAGE
    enum {
        HUGE_PAGE = 2 << 20
    };
    size_t lead = -(uintptr_t)memory % HUGE_PAGE;
    if (bytes >= lead + HUGE_PAGE) {
        madvise(memory + lead, (bytes - lead) / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
    }
#else
    (void)memory;
    (void)bytes;
#endif
}

/* Linux tends to start and wake a thread on its creator's processor, and moves it only after many
 * milliseconds, which is longer than most runs. So the others keep off that one. */
void system_place_thread(pthread_attr_t *attributes, int threads)
{
#ifdef __GLIBC__
    cpu_set_t others;
    int own = sched_getcpu();
    if (own >= 0 && sched_getaffinity(0, sizeof others, &others) == 0 &&
        threads < CPU_COUNT(&others)) {
        CPU_CLR(own, &others);
        pthread_attr_setaffinity_np(attributes, sizeof others, &others);
    }
#else
    (void)attributes;
    (void)threads;
#endif
}
