// The running program's memory. WebAssembly's numbers arrive signed, so an address past 2 GiB is
// negative until `>>> 0` mends it.
'use strict';

// The numbers of errno in the program's C library.
const ERRNO = {
    EACCES: 2, EAGAIN: 6, EBADF: 8, EBUSY: 10, EDQUOT: 19, EEXIST: 20, EFBIG: 22, EINTR: 27,
    EINVAL: 28, EIO: 29, EISDIR: 31, ELOOP: 32, EMFILE: 33, ENAMETOOLONG: 37, ENFILE: 41,
    ENODEV: 43, ENOENT: 44, ENOMEM: 48, ENOSPC: 51, ENOSYS: 52, ENOTDIR: 54, ENOTEMPTY: 55,
    ENXIO: 60, EPERM: 63, EPIPE: 64, EROFS: 69, ETXTBSY: 74, EXDEV: 75,
};

// An error that did not come from the system is a fault of ours, and goes on up.
function errnoOf(error) {
    if (!/^(E[A-Z0-9]+$|UNKNOWN|Unknown)/.test(error.code)) {
        throw error;
    }
    return ERRNO[error.code] ?? ERRNO.EIO;
}

const program = {
    exports: undefined,

    bytes: (at, size) => Buffer.from(program.exports.memory.buffer, at >>> 0, size >>> 0),

    // A copy, as bytes, since a file's name need not be UTF-8.
    text(at) {
        const rest = new Uint8Array(program.exports.memory.buffer, at >>> 0, program.exports.strlen(at));
        return Buffer.from(rest);
    },

    // In memory that the program frees.
    newText(bytes) {
        const at = program.exports.memory_required(program.exports.calloc(bytes.length + 1, 1));
        program.bytes(at, bytes.length).set(bytes);
        return at;
    },

    word: (at) => program.bytes(at, 4).readUInt32LE(),
    setWord: (at, value) => program.bytes(at, 4).writeUInt32LE(value >>> 0),

    // Makes a C function of `action`. If that throws, it sets errno and returns `failure`.
    orElse: (failure, action) => (...values) => {
        try {
            return action(...values);
        } catch (error) {
            program.setWord(program.exports.__errno_location(), errnoOf(error));
            return failure;
        }
    },
};

module.exports = { ERRNO, errnoOf, program };
