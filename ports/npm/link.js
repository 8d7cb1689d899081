// What the main thread and the worker share.
'use strict';
const { parentPort } = require('node:worker_threads');

const [INTERRUPTED, HOLDS, ANSWERED, ANSWER, WORDS] = [0, 1, 2, 3, 4];

class Link {
    constructor(buffer = new SharedArrayBuffer(WORDS * Int32Array.BYTES_PER_ELEMENT)) {
        this.buffer = buffer;
        this.words = new Int32Array(buffer);
    }

    // On the main thread

    // True if the process may end now. If not, the worker says so after its last release().
    interrupt() {
        Atomics.store(this.words, INTERRUPTED, 1);
        return Atomics.load(this.words, HOLDS) === 0;
    }

    answer(number) {
        Atomics.store(this.words, ANSWER, number);
        Atomics.store(this.words, ANSWERED, 1);
        Atomics.notify(this.words, ANSWERED);
    }

    // In the worker

    get isInterrupted() {
        return Atomics.load(this.words, INTERRUPTED) === 1;
    }

    // Calls a function of terminal.js, and waits for its number.
    ask(...request) {
        Atomics.store(this.words, ANSWERED, 0);
        parentPort.postMessage(request);
        Atomics.wait(this.words, ANSWERED, 0);
        return Atomics.load(this.words, ANSWER);
    }

    // Keeps the process alive, while there are temporary files or the terminal is taken.
    hold() {
        if (Atomics.add(this.words, HOLDS, 1) === 0 && this.isInterrupted) {
            this.release();
        }
    }

    release() {
        if (Atomics.sub(this.words, HOLDS, 1) === 1 && this.isInterrupted) {
            this.ask('exit');
        }
    }
}

const NEVER_SET = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));

module.exports = {
    EXIT_SYSTEM: 3,
    ON_WINDOWS: process.platform === 'win32',
    Link,
    sleep: (ms) => Atomics.wait(NEVER_SET, 0, 0, ms),
};
