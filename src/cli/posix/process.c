#include <poll.h>
#include <time.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "cli/host.h"

// NOLINTNEXTLINE(readability-non-const-parameter): other systems change them
void host_start(int *count, char ***words)
{
    (void)count;
    (void)words;
#ifdef __GLIBC__
    /* Reusing memory below 1 MiB saves page faults; giving back larger blocks lowers the peak. */
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
    mallopt(M_TRIM_THRESHOLD, 16 << 20);
#endif
}

void host_end(void)
{
}

bool host_reader_has_left(void)
{
    return false;
}

int host_processor_count(void)
{
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
}

int64_t host_clock_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

void host_sleep(int ms)
{
    poll(NULL, 0, ms);
}
