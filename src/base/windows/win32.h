/* What the Windows files of base/ and cli/ share: paths, handles and errors as Windows has them. */
#pragma once

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include "base/system.h"

enum {
    WIDE_PATH_MAX = 4096,  /* characters; as many as Linux takes bytes */
    TRANSFER_MAX = 1 << 24 /* bytes in one read or write, which a network drive limits */
};

/* Absolute and in the \\?\ form, which has no limit of 260 characters; or a device's \\.\ name. */
typedef struct {
    wchar_t chars[WIDE_PATH_MAX];
    bool is_device;
} WidePath;

/* These two set Windows' last error when they fail, and not errno. */
bool win32_path(const char *path, WidePath *wide);

/* Is patient while another program has the file. It shares the file in every way, unless `access`
 * is DELETE: replacing a file needs it to be open nowhere else. */
HANDLE win32_open(const char *path, DWORD access, DWORD disposition, DWORD flags);

/* Editors, indexers and virus scanners mostly hold a file for a moment. So if the last error says
 * that one does, this sleeps and is true, until `*waited_ms`, which starts at 0, is too long. */
bool win32_retry(int *waited_ms);

static inline HANDLE win32_handle(SystemHandle handle)
{
    return (HANDLE)handle; // NOLINT(performance-no-int-to-ptr): it never was an address
}

/* Sets errno from the last error, and is false. */
bool win32_fail(void);
