// Runs the program, and gives it the functions of cli/host.h and what its C library needs.
'use strict';
const { parentPort, workerData } = require('node:worker_threads');
const { filesFor, writeAll } = require('./files.js');
const { Link, sleep } = require('./link.js');
const { ERRNO, errnoOf, program } = require('./program.js');

const { bytes, word, setWord } = program;
const link = new Link(workerData);

// A terminal is a device, and asking that first spares most runs the loading of node:tty.
const terminals = [];
function isTerminal(descriptor) {
    return (terminals[descriptor] ??=
        require('node:fs').fstatSync(descriptor).isCharacterDevice() && require('node:tty').isatty(descriptor));
}

// No other thread can run the program's `tidy`, so after a signal this one does, at its next call
// for the time, a key or much memory. None of those comes in the middle of a commit.
let tidy;
let holdsTerminal = false;
function heed() {
    if (holdsTerminal && link.isInterrupted) {
        tidy();
    }
}

let secondResult;
const host = {
    host_clock_ms() {
        heed();
        return process.hrtime.bigint() / 1000000n;
    },
    host_sleep: sleep,
    system_expect_use: heed,
    system_place_thread() {},

    host_watch_interrupts(pointer) {
        tidy = program.exports.__indirect_function_table.get(pointer);
    },
    host_stop_watching() {},
    node_hold: () => link.hold(),
    node_release: () => link.release(),

    node_is_terminal: program.orElse(false, isTerminal),
    node_terminal_columns: () => (isTerminal(1) ? link.ask('columns') : 0),
    node_terminal_rows: () => (isTerminal(1) ? link.ask('rows') : 0),
    host_keyboard_open: () => link.ask('open'),
    host_keyboard_close: () => link.ask('close'),
    host_keyboard_set_raw(isRaw) {
        holdsTerminal = Boolean(isRaw);
        if (isRaw) link.hold();
        link.ask('setRaw', holdsTerminal);
        if (!isRaw) link.release();
    },
    host_keyboard_byte(timeout) {
        heed();
        const key = link.ask('key', timeout);
        heed();
        return key;
    },
    host_suspend: () => link.ask('suspend'),

    // For the salt of expat's hash tables.
    arc4random_buf: (at, size) => void require('node:crypto').randomFillSync(bytes(at, size)),
    emscripten_notify_memory_growth() {},
    // A register that setjmp() needs.
    setTempRet0: (value) => void (secondResult = value),
    getTempRet0: () => secondResult,
};

// The two calls by which WASI hands over a list of strings.
function listCalls(name, strings) {
    const texts = strings.map((string) => Buffer.from(`${string}\0`));
    return {
        [`${name}_sizes_get`](count, size) {
            setWord(count, texts.length);
            setWord(size, texts.reduce((sum, text) => sum + text.length, 0));
            return 0;
        },
        [`${name}_get`](pointers, at) {
            texts.forEach((text, index) => {
                setWord(pointers + 4 * index, at);
                at += text.copy(bytes(at, text.length));
            });
            return 0;
        },
    };
}

const wasi = {
    ...listCalls('args', ['pixloom', ...process.argv.slice(2)]),
    ...listCalls('environ', Object.entries(process.env).map((pair) => pair.join('='))),
    proc_exit: (status) => link.ask('exit', status),
    fd_close: () => ERRNO.ENOSYS,
    fd_read: () => ERRNO.ENOSYS,
    fd_seek: () => ERRNO.ENOSYS,

    fd_write(descriptor, parts, count, written) {
        const data = Buffer.concat(Array.from({ length: count }, (_, index) =>
            bytes(word(parts + 8 * index), word(parts + 8 * index + 4))));
        setWord(written, data.length);
        try {
            if (isTerminal(descriptor)) {
                return link.ask('write', descriptor, new Uint8Array(data)) ? 0 : ERRNO.EIO;
            }
            writeAll(descriptor, data);
            return 0;
        } catch (error) {
            // Node.js ignores the signal that ends a program quietly once its reader has gone.
            if (error.code === 'EPIPE' && !holdsTerminal) {
                link.ask('interrupt', 'SIGPIPE');
            }
            return errnoOf(error);
        }
    },
};

parentPort.once('message', (compiled) => {
    const imports = { env: { ...host, ...filesFor(link) }, wasi_snapshot_preview1: wasi };
    program.exports = new WebAssembly.Instance(compiled, imports).exports;
    program.exports._start();
    link.ask('exit', 0);
});
