/* Finds what a preset refers to, and folds its `extends` into one object. */
#pragma once

#include "base/notes.h"
#include "base/pool.h"
#include "preset/node.h"

enum {
    LOADER_CACHE_SIZE = 64
};

/* Set the first six fields; the rest start as zeros. Use it on one thread. */
typedef struct {
    Arena *arena;
    Pool *pool; /* may be NULL */
    Inputs *inputs;
    Notes *notes;           /* may be NULL */
    FileStatus out_folder;  /* whose output searches skip */
    const char *subfolder;  /* of that, where the sheet goes; may be NULL */
    const char *own_output; /* the sheet's JSON, from the output folder */
    uint32_t first_search;  /* see Identity */
    int64_t node_count;
    uint32_t seed; /* what picks parents; see loader_pick_parents() */
    struct Parsed {
        const char *label;
        bool builtin;
        FileStatus file;
        const Node *tree;
    } cache[LOADER_CACHE_SIZE];
} Loader;

typedef enum {
    REFERENCE_BUILTIN,
    REFERENCE_PRESET,
    REFERENCE_PICTURES
} ReferenceKind;

/* A preset with its parents merged in. */
typedef struct {
    const Node *object;
    const char *name; /* its default name */
    /* What it was flattened from, if a `pick` chose among parents on the way. Until
     * loader_pick_parents(), those were chosen by no seed in particular. */
    const Node *unpicked;
} Flat;

/* What a string node names. */
ReferenceKind reference_kind(const Node *reference);

bool reference_is_glob(const Node *reference);

/* Whether it names art files. Only its content tells a sheet's JSON from a preset. */
bool loader_names_art(const Loader *loader, const Node *reference);

/* The path that a string node names, from the working folder. */
const char *reference_path(Arena *arena, const Node *reference);

/* The error for a reference that names nothing. */
bool reference_refuse(Arena *arena, const Node *reference, Error *error);

/* Reads the JSON object that a string node names, for use `depth` sources down. */
bool loader_read(Loader *loader, const Node *reference, int depth, const Node **object,
                 Error *error);

/* `node` is a reference or an object written in place. Pictures become an `image` preset. */
bool loader_flatten(Loader *loader, const Node *node, int depth, Flat *flat, Error *error);

/* Flattens `flat->unpicked` again, with the parents that `seed` picks. */
bool loader_pick_parents(Loader *loader, uint32_t seed, int depth, Flat *flat, Error *error);

/* As loader_flatten(), for a preset given as text, whose paths start from the working folder. */
bool loader_flatten_text(Loader *loader, Bytes bytes, const char *label, Flat *flat, Error *error);
