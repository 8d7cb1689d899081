#!/usr/bin/env node
// The program runs in a worker (worker.js), where it may block. This thread stays free to hear
// signals and to serve the terminal, which Node.js allows no other thread to do.
'use strict';
const fs = require('node:fs');
const { Worker } = require('node:worker_threads');
const { EXIT_SYSTEM, ON_WINDOWS, Link } = require('./link.js');

// The calls of WebAssembly are on this stack; their variables are on one in the program's memory.
const STACK_MB = 16;
const SIGPIPE = 13; // which Windows has no number for

const link = new Link();
const worker = new Worker(`${__dirname}/worker.js`, {
    argv: process.argv.slice(2),
    workerData: link.buffer,
    resourceLimits: { stackSizeMb: STACK_MB },
    trackUnmanagedFds: false,
    // Piping these to our own would make them non-blocking, for the shell's next program too.
    stdout: true,
    stderr: true,
});

let terminal;
let ending; // the name of a signal

// Dying of the signal itself tells a calling shell to stop too.
function die() {
    if (!ON_WINDOWS) {
        process.on(ending, () => {}).removeAllListeners(ending);
        process.kill(process.pid, ending);
    }
    process.exit(128 + (require('node:os').constants.signals[ending] ?? SIGPIPE));
}

function interrupt(signal) {
    ending ??= signal;
    if (link.interrupt()) {
        die();
    }
    terminal?.wake();
}

function fail(error) {
    terminal?.setRaw(false);
    const lacksMemory = /out of memory|could not allocate/i.test(error.message);
    fs.writeSync(2, `pixloom: ${lacksMemory ? 'out of memory' : error.stack}\n`);
    process.exit(EXIT_SYSTEM);
}

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', ON_WINDOWS ? 'SIGBREAK' : 'SIGQUIT']) {
    process.on(signal, () => interrupt(signal));
}

worker.on('error', fail);
worker.on('message', async ([request, ...values]) => {
    if (request === 'exit') {
        ending ? die() : process.exit(values[0]);
    } else if (request === 'interrupt') {
        interrupt(values[0]);
    } else {
        terminal ??= require('./terminal.js')(interrupt);
        link.answer(await terminal[request](...values));
    }
});

// The worker starts meanwhile.
try {
    const bytes = fs.readFileSync(`${__dirname}/pixloom.wasm`);
    worker.postMessage(new WebAssembly.Module(bytes));
} catch (error) {
    fail(error);
}
