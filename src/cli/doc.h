/* Prints documentation to standard output, for a terminal or as mdoc for the manual. */
#pragma once

#include "param/param.h"

typedef struct {
    Arena *arena;
    bool mdoc;
    bool bold;    /* on a terminal */
    bool in_list; /* the next two are the printer's own */
    bool needs_gap;
} Doc;

void doc_heading(Doc *doc, const char *text);

/* A blank line starts a paragraph, and `backquotes` mark what the user types. */
void doc_text(Doc *doc, const char *text);

/* An entry of a list: `term` and, unless NULL, `facts` beside it, over `text`. */
void doc_item(Doc *doc, const char *term, const char *facts, const char *text);

/* An entry of a list of short terms, with its text beside it. */
void doc_row(Doc *doc, const char *term, const char *text);

void doc_example(Doc *doc, const char *text);

/* Every key of a table, and the keys nested in them, by their dotted paths. */
void doc_params(Doc *doc, const char *prefix, const Param *table);

void doc_end(Doc *doc);
