/* The part of cli/host.h that needs C's structs. ports/npm/worker.js has the rest, and the node_
 * functions. */
#include "cli/host.h"

#include "job/gate.h"

void node_hold(void);
void node_release(void);
bool node_is_terminal(int descriptor);
int node_terminal_columns(void);
int node_terminal_rows(void);

// NOLINTNEXTLINE(readability-non-const-parameter): other systems change them
void host_start(int *count, char ***words)
{
    (void)count;
    (void)words;
    /* The C library would take a pipe or a file for a terminal, and write it line by line. */
    static char buffer[1 << 16];
    setvbuf(stdout, buffer, host_is_terminal(stdout) ? _IOLBF : _IOFBF, sizeof buffer);
}

void host_end(void)
{
}

bool host_reader_has_left(void)
{
    return false;
}

/* This build cannot start threads. */
int host_processor_count(void)
{
    return 1;
}

bool host_is_terminal(FILE *stream)
{
    return node_is_terminal(fileno(stream));
}

TerminalSize host_terminal_size(void)
{
    return (TerminalSize){.columns = node_terminal_columns(), .rows = node_terminal_rows()};
}

/* The linker sends the gate's calls here, since the thread that hears signals cannot see it. */
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
void __wrap_gate_enter(Gate *gate);
void __wrap_gate_leave(Gate *gate);

void __wrap_gate_enter(Gate *gate)
{
    (void)gate;
    node_hold();
}

void __wrap_gate_leave(Gate *gate)
{
    (void)gate;
    node_release();
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
