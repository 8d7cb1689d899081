#include "preset/rewrite.h"

enum {
    LINE_WIDTH = 90, /* a new value that is longer is spread over lines */
    INDENT = 2,
};

typedef struct {
    Text out;
    const char *at; /* what is not yet copied */
    const char *newline;
} Rewriter;

bool rewrite_is_same(const Node *a, const Node *b)
{
    if (a == b || !a || !b) {
        return a == b;
    }
    bool same = a->kind == b->kind && a->count == b->count &&
                (!node_is_scalar(a) || strcmp(a->text, b->text) == 0);
    for (int i = 0; same && i < a->count; i++) {
        same = (a->kind == NODE_LIST || strcmp(a->members[i].key, b->members[i].key) == 0) &&
               rewrite_is_same(a->members[i].value, b->members[i].value);
    }
    return same;
}

/* Past spaces and comments. */
static const char *skip_blank(const char *at)
{
    for (;;) {
        if (at[0] == '/') {
            at = at[1] == '*' ? strstr(at + 2, "*/") + 2 : at + strcspn(at, "\r\n");
        } else if (*at && (uint8_t)*at <= ' ') {
            at++;
        } else {
            return at;
        }
    }
}

static const char *skip_value(const char *at)
{
    if (*at == '"') {
        for (at++; *at != '"'; at++) {
            at += *at == '\\';
        }
        return at + 1;
    }
    if (*at != '{' && *at != '[') {
        return at + 1 + (*at == ',' || *at == ':' ? 0 : strcspn(at + 1, " \t\r\n,]}/"));
    }
    at = skip_blank(at + 1);
    while (*at && *at != '}' && *at != ']') {
        at = skip_blank(skip_value(at));
    }
    return at + (*at != '\0');
}

static void copy_to(Rewriter *rewriter, const char *end)
{
    text_append(&rewriter->out, rewriter->at, (size_t)(end - rewriter->at));
    rewriter->at = end;
}

/* Puts `with` in place of `size` bytes. */
static void splice(Text *text, size_t at, size_t size, const char *with)
{
    const char *rest = string_copy(text->arena, text->chars + at + size);
    text->length = at;
    text->chars[at] = '\0';
    text_add(text, with);
    text_add(text, rest);
}

static size_t line_start(const Text *text)
{
    size_t start = text->length;
    while (start && text->chars[start - 1] != '\n' && text->chars[start - 1] != '\r') {
        start--;
    }
    return start;
}

/* A line break, and the indentation of the line that is being written. */
static const char *next_line(const Rewriter *rewriter)
{
    const char *line = rewriter->out.chars + line_start(&rewriter->out);
    return string_printf(rewriter->out.arena, "%s%.*s", rewriter->newline, (int)strspn(line, " \t"),
                         line);
}

static void print_member(Text *out, Member member, const char *line);

/* `line` starts a new line, or is NULL to stay on this one. */
static void print_value(Text *out, const Node *node, const char *line)
{
    if (node->kind == NODE_STRING) {
        text_add_json(out, node->text);
        return;
    }
    if (node->kind < NODE_STRING) {
        text_add(out, node_describe(out->arena, node));
        return;
    }
    if (line) {
        Text flat = text_new(out->arena);
        print_value(&flat, node, NULL);
        line =
            node->count && out->length - line_start(out) + flat.length > LINE_WIDTH ? line : NULL;
    }
    const char *pad = node->kind == NODE_OBJECT && node->count ? " " : "";
    const char *inner = line ? string_printf(out->arena, "%s%*s", line, INDENT, "") : NULL;
    text_add(out, node->kind == NODE_OBJECT ? "{" : "[");
    for (int i = 0; i < node->count; i++) {
        text_printf(out, "%s%s", i ? "," : "", inner ? inner : i ? " " : pad);
        print_member(out, node->members[i], inner);
    }
    text_printf(out, "%s%s", line ? line : pad, node->kind == NODE_OBJECT ? "}" : "]");
}

static void print_member(Text *out, Member member, const char *line)
{
    if (member.key) {
        text_add_json(out, member.key);
        text_add(out, ": ");
    }
    print_value(out, member.value, line);
}

/* Leaves out a member and its comma, and its line if nothing else is on it. */
static void drop_member(Rewriter *rewriter, const char *end)
{
    Text *out = &rewriter->out;
    rewriter->at = end;
    if (*skip_blank(end) == ',') {
        copy_to(rewriter, skip_blank(end));
        rewriter->at += 1 + strspn(rewriter->at + 1, " \t");
    }
    size_t start = line_start(out), size = strlen(rewriter->newline);
    if (!out->chars[start + strspn(out->chars + start, " \t")] &&
        strncmp(rewriter->at, rewriter->newline, size) == 0) {
        splice(out, start, out->length - start, "");
        rewriter->at += size;
    } else if (*skip_blank(end) != ',' && out->chars[out->length - 1] == ' ') {
        splice(out, out->length - 1, 1, "");
    }
}

static void rewrite_value(Rewriter *rewriter, const Node *before, const Node *after);

/* The last member that was kept, by places in the output. */
typedef struct {
    size_t end, comma; /* 0 for none */
    const char *line;  /* starts a line like its own */
} LastMember;

static void add_member(Rewriter *rewriter, LastMember *last, Member member, bool on_own_line)
{
    Text *out = &rewriter->out;
    if (last->end && !last->comma) {
        splice(out, last->end, 0, ",");
    }
    text_add(out, on_own_line ? last->line : " ");
    print_member(out, member, on_own_line ? last->line : NULL);
    last->end = out->length;
    last->comma = 0;
}

static void rewrite_members(Rewriter *rewriter, const Node *before, const Node *after)
{
    Text *out = &rewriter->out;
    LastMember last = {.line = string_printf(out->arena, "%s%*s", next_line(rewriter), INDENT, "")};
    bool trails = false; /* the text has a comma after its last member */
    copy_to(rewriter, rewriter->at + 1);
    for (int i = 0; i < before->count; i++) {
        const char *key = before->members[i].key;
        const Node *value = key ? node_get(after, key) : after->members[i].value;
        copy_to(rewriter, skip_blank(rewriter->at));
        const char *start =
            key ? skip_blank(skip_blank(skip_value(rewriter->at)) + 1) : rewriter->at;
        trails = *skip_blank(skip_value(start)) == ',';
        if (!value) {
            drop_member(rewriter, skip_value(start));
            continue;
        }
        last = (LastMember){.line = next_line(rewriter)};
        copy_to(rewriter, start);
        rewrite_value(rewriter, before->members[i].value, value);
        last.end = out->length;
        if (trails) {
            copy_to(rewriter, skip_blank(rewriter->at) + 1);
            last.comma = out->length - 1;
        }
    }
    const char *close = skip_blank(rewriter->at);
    copy_to(rewriter, close);
    size_t filled = out->length;
    while ((uint8_t)out->chars[filled - 1] <= ' ') {
        filled--;
    }
    const char *gap = string_copy(out->arena, out->chars + filled);
    splice(out, filled, strlen(gap), "");
    for (int i = 0; i < after->count; i++) {
        if (after->members[i].key ? !node_get(before, after->members[i].key) : i >= before->count) {
            add_member(rewriter, &last, after->members[i], strpbrk(gap, "\r\n") != NULL);
        }
    }
    if (last.end && trails != (last.comma != 0)) {
        splice(out, trails ? last.end : last.comma, !trails, trails ? "," : "");
    }
    text_add(out, gap);
    copy_to(rewriter, close + 1);
}

static void rewrite_value(Rewriter *rewriter, const Node *before, const Node *after)
{
    if (rewrite_is_same(before, after)) {
        copy_to(rewriter, skip_value(rewriter->at));
    } else if (before->kind == after->kind &&
               (before->kind == NODE_OBJECT ||
                (before->kind == NODE_LIST && before->count && before->count <= after->count))) {
        rewrite_members(rewriter, before, after);
    } else {
        rewriter->at = skip_value(rewriter->at);
        print_value(&rewriter->out, after, next_line(rewriter));
    }
}

const char *rewrite_text(Arena *arena, const char *text, const Node *before, const Node *after)
{
    Rewriter rewriter = {text_new(arena), text, strstr(text, "\r\n") ? "\r\n" : "\n"};
    copy_to(&rewriter, skip_blank(text));
    rewrite_value(&rewriter, before, after);
    text_add(&rewriter.out, rewriter.at);
    return rewriter.out.chars;
}
