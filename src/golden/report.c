#include "golden/report.h"

#include <ctype.h>
#include <string.h>

#include "base/version.h"

const char *const REPORT_VIEWS[REPORT_VIEW_COUNT] = {"expected", "actual", "difference"};

static const char PAGE_START[] =
    "<!doctype html>\n<!-- " OUTPUT_MARK " -->\n"
    "<html lang=\"en\"><meta charset=\"utf-8\">" REPORT_MARK "\n"
    "<style>\n"
    "body{margin:0;background:#1c1d26;color:#e6e6ee;font:15px/1.5 system-ui,sans-serif}\n"
    "header{position:sticky;top:0;display:flex;flex-wrap:wrap;gap:8px 20px;align-items:center;"
    "padding:10px 20px;background:#2a2c3a}\n"
    "h1{margin:0;font-size:17px}h2{font-size:16px;margin-bottom:0}section{padding:0 20px}\n"
    "pre{white-space:pre-wrap;color:#b9bbcc}.frame{overflow:auto;margin-bottom:12px}\n"
    "img{display:none;image-rendering:pixelated;zoom:var(--zoom,3);"
    "background:repeating-conic-gradient(#555 0 25%,#666 0 50%) 0 0/8px 8px}\n"
    "[data-view=expected] .expected,[data-view=actual] .actual,[data-view=difference] .difference"
    "{display:block}\n"
    "</style>\n<body data-view=\"difference\"><header>";

static const char CONTROLS[] =
    "<form><label><input type=\"radio\" name=\"view\" value=\"expected\"> Expected</label>\n"
    "<label><input type=\"radio\" name=\"view\" value=\"actual\"> Actual</label>\n"
    "<label><input type=\"radio\" name=\"view\" value=\"difference\" checked> Difference</label>\n"
    "<label>Zoom <input type=\"range\" name=\"zoom\" min=\"1\" max=\"12\" "
    "value=\"3\"></label></form>\n"
    "<span>Click a picture to flip between expected and actual.</span></header>\n"
    "<script>\n"
    "const form = document.forms[0], body = document.body;\n"
    "form.oninput = () => {\n"
    "  body.dataset.view = form.view.value;\n"
    "  body.style.setProperty('--zoom', form.zoom.value);\n"
    "};\n"
    "body.onclick = event => {\n"
    "  if (event.target.tagName != 'IMG') return;\n"
    "  form.view.value = form.view.value == 'expected' ? 'actual' : 'expected';\n"
    "  form.oninput();\n"
    "};\n"
    "</script>\n";

static bool has_failed(const Verdict *verdict)
{
    return verdict->error || verdict->finding_count;
}

const char *verdict_text(Arena *arena, const Verdict *verdict)
{
    Text text = text_new(arena);
    for (int i = 0; i < verdict->finding_count; i++) {
        text_printf(&text, "  %s: ", verdict->findings[i].file);
        for (const char *at = verdict->findings[i].text; *at; at++) {
            text_append(&text, at, 1);
            text_add(&text, *at == '\n' ? "  " : "");
        }
        text_add(&text, "\n");
    }
    if (verdict->versions) {
        text_printf(&text, "  %s\n", verdict->versions);
    }
    return text.chars;
}

static void add_url(Text *page, const char *path)
{
    for (const uint8_t *at = (const uint8_t *)path; *at; at++) {
        text_printf(page, isalnum(*at) || strchr("/._-", *at) ? "%c" : "%%%02X", *at);
    }
}

static void add_section(Text *page, const Verdict *verdict)
{
    text_add(page, "<section><h2>");
    text_add_xml(page, verdict->name);
    text_add(page, "</h2><pre>");
    text_add_xml(page, verdict->error ? verdict->error : verdict_text(page->arena, verdict));
    text_add(page, "</pre>\n");
    for (int i = 0; i < verdict->finding_count; i++) {
        for (int view = 0; verdict->findings[i].picture && view < REPORT_VIEW_COUNT; view++) {
            text_printf(page, "%s<img class=\"%s\" alt=\"%s\" src=\"./",
                        view ? "" : "<div class=\"frame\">", REPORT_VIEWS[view],
                        REPORT_VIEWS[view]);
            add_url(page, verdict->findings[i].picture);
            text_printf(page, ".%s.png\">%s", REPORT_VIEWS[view],
                        view + 1 < REPORT_VIEW_COUNT ? "" : "</div>\n");
        }
    }
    text_add(page, "</section>\n");
}

Bytes report_html(Arena *arena, const Verdict *verdicts, int count)
{
    int failed = 0;
    for (int i = 0; i < count; i++) {
        failed += has_failed(&verdicts[i]);
    }
    Text page = text_new(arena);
    text_printf(&page, "%s<h1>%d of %d sheets differ</h1>\n%s", PAGE_START, failed, count,
                CONTROLS);
    for (int i = 0; i < count; i++) {
        if (has_failed(&verdicts[i])) {
            add_section(&page, &verdicts[i]);
        }
    }
    return text_bytes(&page);
}

Bytes report_junit(Arena *arena, const Verdict *verdicts, int count)
{
    Text cases = text_new(arena);
    int errors = 0;
    int failures = 0;
    for (const Verdict *verdict = verdicts; verdict < verdicts + count; verdict++) {
        text_add(&cases, "  <testcase classname=\"");
        text_add_xml(&cases, verdict->preset);
        text_add(&cases, "\" name=\"");
        text_add_xml(&cases, verdict->name);
        text_add(&cases, "\">");
        if (has_failed(verdict)) {
            ++*(verdict->error ? &errors : &failures);
            const char *tag = verdict->error ? "error" : "failure";
            text_printf(&cases, "<%s message=\"%s\">", tag,
                        verdict->error ? "cannot be rendered" : "differs from its golden");
            text_add_xml(&cases, verdict->error ? verdict->error : verdict_text(arena, verdict));
            text_printf(&cases, "</%s>", tag);
        }
        text_add(&cases, "</testcase>\n");
    }
    Text xml = text_new(arena);
    text_printf(&xml,
                "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!-- " OUTPUT_MARK
                " -->\n<testsuites>\n"
                " <testsuite name=\"pixloom\" tests=\"%d\" failures=\"%d\" errors=\"%d\">\n%s"
                " </testsuite>\n</testsuites>\n",
                count, failures, errors, cases.chars);
    return text_bytes(&xml);
}
