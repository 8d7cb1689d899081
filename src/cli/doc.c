#include "cli/doc.h"

#include <stdio.h>

enum {
    LINE_WIDTH = 78,
    ITEM_INDENT = 6,
    ROW_INDENT = 16,
    SHOWN_DEFAULT_MAX = 60
};

/* `*quoted` says whether a backquote is open; without it, backquotes are plain. */
static const char *as_roff(Arena *arena, const char *text, size_t length, bool *quoted)
{
    Text roff = text_new(arena);
    for (const char *at = text; at < text + length; at++) {
        if (*at == '`' && quoted) {
            *quoted = !*quoted;
            text_add(&roff, *quoted ? "\\fB" : "\\fR");
        } else if (*at == '\\') {
            text_add(&roff, "\\e");
        } else {
            bool opens = at == text || at[-1] == '-' || at[-1] == '`';
            text_add(&roff, *at == '-' && opens               ? "\\"
                            : at == text && strchr(".'", *at) ? "\\&"
                                                              : "");
            text_append(&roff, at, 1);
        }
    }
    return roff.chars;
}

/* Fills lines from `column` on. In mdoc each sentence starts a line. */
static void print_wrapped(const Doc *doc, const char *text, int column, int indent)
{
    bool quoted = false;
    bool breaks = false;
    for (bool first = true; *text; first = false) {
        size_t length = strcspn(text, " \n");
        const char *word = doc->mdoc ? as_roff(doc->arena, text, length, &quoted)
                                     : string_slice(doc->arena, text, length);
        if (!first) {
            breaks |= column + 1 + (int)strlen(word) > LINE_WIDTH;
            printf(breaks ? "\n%*s" : " %*s", breaks ? indent : 0, "");
            column = breaks ? indent : column + 1;
        }
        column += printf("%s", word);
        size_t gap = strspn(text + length, " \n");
        bool new_paragraph = gap > 1 && text[length] == '\n' && text[length + 1] == '\n';
        breaks = new_paragraph || (doc->mdoc && length && strchr(".?", text[length - 1]));
        fputs(!new_paragraph ? "" : doc->mdoc ? "\n.Pp" : "\n", stdout);
        text += length + gap;
    }
    putchar('\n');
}

static void start_block(Doc *doc, bool is_list)
{
    if (is_list && doc->in_list) {
        return;
    }
    doc_end(doc);
    if (doc->mdoc) {
        fputs(is_list ? ".Bl -tag -width 6n\n" : "", stdout);
    } else if (doc->needs_gap) {
        putchar('\n');
    }
    doc->in_list = is_list;
    doc->needs_gap = true;
}

static void print_term(const Doc *doc, const char *term)
{
    printf(doc->bold ? "\033[1m%s\033[m" : "%s", term);
}

void doc_heading(Doc *doc, const char *text)
{
    start_block(doc, false);
    print_term(doc, doc->mdoc ? string_printf(doc->arena, ".Ss %s\\&", text) : text);
    putchar('\n');
    doc->needs_gap = false;
}

void doc_text(Doc *doc, const char *text)
{
    bool follows = doc->needs_gap;
    start_block(doc, false);
    fputs(doc->mdoc && follows ? ".Pp\n" : "", stdout);
    print_wrapped(doc, text, 0, 0);
}

void doc_item(Doc *doc, const char *term, const char *facts, const char *text)
{
    start_block(doc, true);
    if (doc->mdoc) {
        printf(".It Sy \"%s\"\n", as_roff(doc->arena, term, strlen(term), NULL));
        print_wrapped(doc, facts ? string_printf(doc->arena, "%s (%s)", text, facts) : text, 0, 0);
        return;
    }
    fputs("  ", stdout);
    print_term(doc, term);
    fputs(facts ? ": " : "", stdout);
    print_wrapped(doc, facts ? facts : "", 4 + (int)strlen(term), ITEM_INDENT);
    printf("%*s", ITEM_INDENT, "");
    print_wrapped(doc, text, ITEM_INDENT, ITEM_INDENT);
}

void doc_row(Doc *doc, const char *term, const char *text)
{
    int gap = ROW_INDENT - 2 - (int)strlen(term);
    if (doc->mdoc || gap < 1) {
        doc_item(doc, term, NULL, text);
        return;
    }
    start_block(doc, true);
    fputs("  ", stdout);
    print_term(doc, term);
    printf("%*s", gap, "");
    print_wrapped(doc, text, ROW_INDENT, ROW_INDENT);
}

void doc_example(Doc *doc, const char *text)
{
    start_block(doc, false);
    fputs(doc->mdoc ? ".Bd -literal -offset indent\n" : "", stdout);
    while (*text) {
        size_t length = strcspn(text, "\n");
        if (doc->mdoc) {
            puts(as_roff(doc->arena, text, length, NULL));
        } else {
            printf("    %.*s\n", (int)length, text);
        }
        text += length + (text[length] != '\0');
    }
    fputs(doc->mdoc ? ".Ed\n" : "", stdout);
}

static const char *facts_of(Arena *arena, const Param *param)
{
    Text facts = text_new(arena);
    text_add(&facts, param_allowed(arena, param));
    if (param->borrowed || (param->fallback && strlen(param->fallback) > SHOWN_DEFAULT_MAX)) {
        text_add(&facts, "; `show` prints the default");
    } else if (param->fallback && param->fallback[0] && strcmp(param->fallback, "{}") != 0) {
        text_printf(&facts, "; default %s", param->fallback);
    } else if (!param->fallback && param->kind != KIND_OBJECT) {
        text_add(&facts, "; required");
    }
    if (param->when) {
        text_printf(&facts, "; only when %s", param_condition(arena, param));
    }
    return facts.chars;
}

void doc_params(Doc *doc, const char *prefix, const Param *table)
{
    for (const Param *param = table; param->name; param++) {
        const char *path = string_printf(doc->arena, "%s%s", prefix, param->name);
        doc_item(doc, path, facts_of(doc->arena, param), param->help);
        const Param *inner = param;
        for (; inner->item; inner = inner->item) {
            path = string_printf(doc->arena, "%s.%s", path, inner->kind == KIND_MAP ? "NAME" : "N");
        }
        const Param *twin = table;
        while (twin < param && twin->fields != inner->fields) {
            twin++;
        }
        /* The help of a list of built-in objects says where their keys are listed. */
        if (inner->fields && twin < param) {
            doc_item(doc, string_printf(doc->arena, "%s.KEY", path), "the same keys",
                     string_printf(doc->arena, "As in `%s%s`.", prefix, twin->name));
        } else if (inner->fields && !(inner->library && inner != param)) {
            doc_params(doc, string_printf(doc->arena, "%s.", path), inner->fields);
        }
    }
}

void doc_end(Doc *doc)
{
    fputs(doc->mdoc && doc->in_list ? ".El\n" : "", stdout);
    doc->in_list = false;
}
