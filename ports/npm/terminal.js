// The terminal, on the main thread. Each function answers the worker with a number.
'use strict';
const fs = require('node:fs');
const tty = require('node:tty');
const { ON_WINDOWS } = require('./link.js');

// As in cli/host.h.
const [KEYBOARD_IDLE, KEYBOARD_GONE, KEYBOARD_SUSPEND] = [256, 257, 258];

// Node.js's raw mode turns off more than we want: these keys are put back as the system has them.
const SIGNAL_KEYS = ON_WINDOWS ? { 0x03: 'SIGINT' } : { 0x03: 'SIGINT', 0x1c: 'SIGQUIT' };
const OTHER_KEYS = ON_WINDOWS ? { 0x0d: 0x0a } : { 0x0d: 0x0a, 0x1a: KEYBOARD_SUSPEND };
const OUR_JOB = 0; // as a process id

// Only Linux tells. Elsewhere the shell stops a background job that takes the keyboard.
function isInBackground() {
    if (process.platform !== 'linux') {
        return false;
    }
    const status = fs.readFileSync('/proc/self/stat', 'latin1');
    const [, , group, , , foreground] = status.slice(status.lastIndexOf(')') + 2).split(' ');
    return group !== foreground;
}

module.exports = (interrupt) => {
    let keyboard;
    let isGone = false;
    let wake = () => {};
    const keys = [];

    function hear(bytes) {
        for (const byte of bytes) {
            if (!SIGNAL_KEYS[byte]) {
                keys.push(OTHER_KEYS[byte] ?? byte);
            } else if (ON_WINDOWS) {
                interrupt(SIGNAL_KEYS[byte]);
            } else {
                process.kill(OUR_JOB, SIGNAL_KEYS[byte]);
            }
        }
        wake();
    }

    function lose() {
        isGone = true;
        wake();
    }

    const outputs = { 1: process.stdout, 2: process.stderr };
    process.stdout.on('error', lose);

    return {
        // A Windows console would not read our bytes as UTF-8 if the worker wrote them itself.
        write: (descriptor, bytes) =>
            new Promise((done) => outputs[descriptor].write(bytes, (error) => done(!error))),
        columns: () => process.stdout.columns ?? 0,
        rows: () => process.stdout.rows ?? 0,

        open() {
            try {
                if (!isInBackground()) {
                    const name = ON_WINDOWS ? '\\\\.\\CONIN$' : '/dev/tty';
                    keyboard = new tty.ReadStream(fs.openSync(name, 'r+'));
                    keyboard.on('data', hear).on('end', lose).on('error', lose);
                }
            } catch {
                // There is no keyboard.
            }
            return keyboard !== undefined;
        },

        close() {
            keyboard?.destroy();
            keyboard = undefined;
        },

        setRaw: (isRaw) => void keyboard?.setRawMode(isRaw),

        async key(timeout) {
            if (keys.length === 0 && !isGone) {
                await new Promise((done) => {
                    const timer = setTimeout(done, timeout);
                    wake = () => done(clearTimeout(timer));
                });
            }
            return keys.shift() ?? (isGone ? KEYBOARD_GONE : KEYBOARD_IDLE);
        },

        wake: () => wake(),
        suspend: () => process.kill(OUR_JOB, 'SIGTSTP'),
    };
};
