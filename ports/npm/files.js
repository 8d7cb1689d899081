// The functions of base/system.h, which says what each does, on node:fs.
'use strict';
const fs = require('node:fs');
const { ON_WINDOWS, sleep } = require('./link.js');
const { program } = require('./program.js');

const { bytes, text, newText, orElse } = program;
const { O_CREAT, O_NONBLOCK = 0, O_RDONLY, O_WRONLY, W_OK } = fs.constants;
const UV_FS_O_EXLOCK = 0x10000000; // on Windows, fails if anyone else has the file open

// As in base/file.h.
const [FILE_MISSING, FILE_PLAIN, FILE_FOLDER, FILE_SPECIAL, FILE_LINK] = [0, 1, 2, 3, 4];

const TRANSFER_MAX = 1 << 30; // Node.js refuses to read or write 2 GiB in one call
const BUSY_TRIES = 40;
const BUSY_MS = 50;
const LOCK_POLL_MS = 2;
const LOCK_SIGNING_MS = 2000; // a lock that has no process id by then was left by a killed run
const LOCK_AGE_MAX_MS = 120000; // by then, its id may have gone to another process

// A pipe that another program has made non-blocking fails where it should wait.
function whenReady(transfer) {
    for (;;) {
        try {
            return transfer();
        } catch (error) {
            if (error.code !== 'EAGAIN') {
                throw error;
            }
            sleep(1);
        }
    }
}

function writeAll(file, data) {
    for (let done = 0; done < data.length; ) {
        done += whenReady(() => fs.writeSync(file, data, done, Math.min(data.length - done, TRANSFER_MAX)));
    }
}

function withFile(path, flags, action) {
    const file = fs.openSync(path, flags);
    try {
        return action(file);
    } finally {
        fs.closeSync(file);
    }
}

// On Windows a virus scanner or an editor may hold a file for a moment.
function whenFree(action) {
    for (let tries = 1; ; tries++) {
        try {
            action();
            return true;
        } catch (error) {
            if (!ON_WINDOWS || tries === BUSY_TRIES || !['EBUSY', 'EPERM'].includes(error.code)) {
                throw error;
            }
            sleep(BUSY_MS);
        }
    }
}

// Windows' file numbers need all 64 bits. Some network drives give every file 0, so a file there
// is known by its name.
function statusOf(path, followsLink) {
    const status = (followsLink ? fs.statSync : fs.lstatSync)(path, { bigint: true, throwIfNoEntry: false });
    if (status?.ino === 0n) {
        const name = require('node:path').resolve(path.toString()).toLowerCase();
        status.ino = require('node:crypto').createHash('sha256').update(name).digest().readBigUInt64LE();
    }
    return status;
}

function kindOf(status) {
    if (status.isFile()) return FILE_PLAIN;
    if (status.isDirectory()) return FILE_FOLDER;
    return status.isSymbolicLink() ? FILE_LINK : FILE_SPECIAL;
}

function isAbandoned(lock) {
    const age = Date.now() - fs.statSync(lock).mtimeMs;
    const holder = Number(fs.readFileSync(lock, 'latin1'));
    if (!holder) {
        return age > LOCK_SIGNING_MS;
    }
    try {
        process.kill(holder, 0); // only asks whether it runs
    } catch (error) {
        return error.code === 'ESRCH' || age > LOCK_AGE_MAX_MS;
    }
    return holder === process.pid || age > LOCK_AGE_MAX_MS;
}

// Node.js has no flock(). A file that holds our process id stands for the lock, and is kept among
// the temporary files so that no watcher of the folder sees it.
function lockFolder(folder) {
    const { dev, ino } = statusOf(folder, true) ?? fs.statSync(folder);
    const lock = `${require('node:os').tmpdir()}/pixloom-${dev}-${ino}.lock`;
    for (;;) {
        try {
            whenFree(() => fs.writeFileSync(lock, String(process.pid), { flag: 'wx' }));
            return lock;
        } catch (error) {
            if (error.code !== 'EEXIST') {
                throw error;
            }
        }
        try {
            whenFree(() => (isAbandoned(lock) ? fs.unlinkSync(lock) : sleep(LOCK_POLL_MS)));
        } catch (error) {
            if (error.code !== 'ENOENT') {
                throw error;
            }
        }
    }
}

function filesFor(link) {
    let lock; // one thread holds at most one

    return {
        system_has_drives: () => ON_WINDOWS,
        system_process_id: () => process.pid,

        node_status: orElse(FILE_MISSING, (path, followsLink, numbers) => {
            const status = statusOf(text(path), followsLink);
            if (!status) {
                return FILE_MISSING;
            }
            new BigUint64Array(program.exports.memory.buffer, numbers >>> 0, 4)
                .set([status.dev, status.ino, status.size, status.ctimeNs]);
            return kindOf(status);
        }),
        node_real_path: orElse(0, (path) => newText(fs.realpathSync.native(text(path), 'buffer'))),
        node_working_folder: orElse(0, () => newText(Buffer.from(process.cwd()))),
        node_list: orElse(0, (path) => {
            const names = fs.readdirSync(text(path), 'latin1');
            return newText(Buffer.from(names.map((name) => `${name}\0`).join(''), 'latin1'));
        }),

        system_open: orElse(-1, (path, size) => {
            const file = path ? fs.openSync(text(path), 'r') : 0;
            const status = fs.fstatSync(file);
            bytes(size, 8).writeBigUInt64LE(BigInt(status.isFile() ? status.size : 0));
            return file;
        }),
        system_read: orElse(-1, (file, buffer, size) => {
            try {
                return whenReady(() => fs.readSync(file, bytes(buffer, Math.min(size >>> 0, TRANSFER_MAX))));
            } catch (error) {
                if (error.code !== 'EOF') { // how a pipe ends on Windows
                    throw error;
                }
                return 0;
            }
        }),
        system_close: orElse(0, (file) => fs.closeSync(file)),
        system_peek: orElse(0, (path, buffer, size) =>
            withFile(text(path), O_RDONLY | O_NONBLOCK, (file) => fs.readSync(file, bytes(buffer, size), 0, size, 0))),

        // Failing after Ctrl-C makes a commit of many files stop, and clean up.
        node_write_new: orElse(false, (path, data, size) => {
            if (link.isInterrupted) {
                throw Object.assign(new Error('interrupted'), { code: 'EINTR' });
            }
            withFile(text(path), 'wx', (file) => writeAll(file, bytes(data, size)));
            return true;
        }),
        system_make_folder: orElse(false, (path) => {
            if (!statusOf(text(path), false)) {
                try {
                    fs.mkdirSync(text(path));
                } catch (error) {
                    if (error.code !== 'EEXIST') {
                        throw error;
                    }
                }
            }
            return true;
        }),
        system_remove_folder: orElse(0, (path) => fs.rmdirSync(text(path))),
        system_await_file: orElse(false, (path) =>
            !ON_WINDOWS || !statusOf(text(path), false)?.isFile() ||
            whenFree(() => withFile(text(path), O_RDONLY | UV_FS_O_EXLOCK, () => {}))),
        system_rename: orElse(false, (from, to) => whenFree(() => fs.renameSync(text(from), text(to)))),
        system_link: orElse(false, (path, second) => {
            fs.linkSync(text(path), text(second));
            return true;
        }),
        system_remove: orElse(false, (path) => whenFree(() => fs.unlinkSync(text(path)))),

        // Date.now() is cut to a millisecond, and a stamp must not be older than the last output.
        system_touch: orElse(false, (path) => withFile(text(path), O_WRONLY | O_CREAT, (file) => {
            const now = (Date.now() + 1) / 1000;
            fs.futimesSync(file, now, now);
            return true;
        })),
        system_outdate: orElse(0, (path) => fs.utimesSync(text(path), 1, 1)),
        system_writable_mode: orElse(false, (path, mode) => {
            fs.accessSync(text(path), W_OK);
            program.setWord(mode, fs.statSync(text(path)).mode);
            return true;
        }),
        system_set_mode: orElse(0, (path, mode) => fs.chmodSync(text(path), mode & 0o7777)),

        system_lock: orElse(-1, (folder) => {
            lock = lockFolder(text(folder));
            return 0;
        }),
        system_unlock: orElse(0, () => whenFree(() => fs.unlinkSync(lock))),
    };
}

module.exports = { filesFor, writeAll };
