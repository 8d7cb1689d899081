#include "golden/report.h"

#include <ctype.h>
#include <string.h>

#include "base/json_write.h"
#include "base/version.h"

const char *const REPORT_VIEWS[REPORT_VIEW_COUNT] = {"expected", "actual", "difference"};

static const char PAGE_START[] =
    "<!doctype html>\n<!-- " OUTPUT_MARK " -->\n"
    "<html lang=\"en\"><meta charset=\"utf-8\"><title>pixloom check</title>\n"
    "<style>\n"
    "body{margin:0;background:#1c1d26;color:#e6e6ee;font:15px/1.5 system-ui,sans-serif}\n"
    "header{position:sticky;top:0;display:flex;flex-wrap:wrap;gap:8px 20px;align-items:center;"
    "padding:10px 20px;background:#2a2c3a}\n"
    "h1{margin:0;font-size:17px}h2{font-size:16px;margin-bottom:0}section{padding:0 20px}\n"
    "pre{white-space:pre-wrap;color:#b9bbcc}.frame{overflow:auto;max-height:80vh;margin-bottom:"
    "12px}\n"
    ".picture{position:relative;width:max-content;margin:4px;zoom:var(--zoom,3)}\n"
    ".picture i{position:absolute;outline:1px solid "
    "#ffe600;outline-offset:3px;pointer-events:none}\n"
    "img{display:none;image-rendering:pixelated;"
    "background:repeating-conic-gradient(#555 0 25%,#666 0 50%) 0 0/8px 8px}\n"
    "[data-view=expected] .expected,[data-view=actual] .actual,[data-view=difference] .difference,"
    ".new"
    "{display:block}\n"
    "</style>\n<body data-view=\"difference\"><header>";

static const char CONTROLS[] =
    "<form><label><input type=\"radio\" name=\"view\" value=\"expected\"> Expected</label>\n"
    "<label><input type=\"radio\" name=\"view\" value=\"actual\"> Actual</label>\n"
    "<label><input type=\"radio\" name=\"view\" value=\"difference\" checked> Difference</label>\n"
    "<label>Zoom <input type=\"range\" name=\"zoom\" min=\"1\" max=\"12\" "
    "value=\"3\"></label></form>\n"
    "<span>Click a picture to flip between expected and actual. A yellow box "
    "marks a small change.</span></header>\n"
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
    "onload = () => document.querySelectorAll('.picture i:first-of-type').forEach(spot => {\n"
    "  const frame = spot.closest('.frame');\n"
    "  frame.scrollTo(spot.offsetLeft * form.zoom.value - frame.clientWidth / 2,\n"
    "                 spot.offsetTop * form.zoom.value - frame.clientHeight / 2);\n"
    "});\n"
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
    if (verdict->remark) {
        text_printf(&text, "  %s\n", verdict->remark);
    }
    return text.chars;
}

static void add_url(Text *page, const char *path)
{
    for (const uint8_t *at = (const uint8_t *)path; *at; at++) {
        text_printf(page, isalnum(*at) || strchr("/._-", *at) ? "%c" : "%%%02X", *at);
    }
}

static void add_image(Text *page, const Finding *finding, int view, const char *class)
{
    text_printf(page, "<img class=\"%s\" alt=\"%s\" src=\"./", class, class);
    add_url(page, finding->picture);
    text_printf(page, ".%s.png\">", REPORT_VIEWS[view]);
}

static void add_pictures(Text *page, const Finding *finding)
{
    text_add(page, "<div class=\"frame\"><div class=\"picture\">");
    if (finding->kind == FINDING_NEW) {
        add_image(page, finding, REPORT_ACTUAL, "new");
    }
    for (int view = 0; finding->kind == FINDING_CHANGED && view < REPORT_VIEW_COUNT; view++) {
        add_image(page, finding, view, REPORT_VIEWS[view]);
    }
    for (int i = 0; i < finding->spots.count; i++) {
        Rect spot = finding->spots.items[i];
        text_printf(page, "<i style=\"left:%dpx;top:%dpx;width:%dpx;height:%dpx\"></i>", spot.x,
                    spot.y, spot.width, spot.height);
    }
    text_add(page, "</div></div>\n");
}

static void add_section(Text *page, const Verdict *verdict)
{
    text_add(page, "<section><h2>");
    text_add_xml(page, verdict->name);
    text_add(page, "</h2><pre>");
    text_add_xml(page, verdict->error ? verdict->error : verdict_text(page->arena, verdict));
    text_add(page, "</pre>\n");
    for (int i = 0; i < verdict->finding_count; i++) {
        if (verdict->findings[i].picture) {
            add_pictures(page, &verdict->findings[i]);
        }
    }
    text_add(page, "</section>\n");
}

Bytes report_html(Arena *arena, Verdicts verdicts)
{
    int failed = 0;
    for (int i = 0; i < verdicts.count; i++) {
        failed += has_failed(&verdicts.items[i]);
    }
    Text page = text_new(arena);
    text_printf(&page, "%s<h1>%d of %d sheets differ</h1>\n%s", PAGE_START, failed, verdicts.count,
                CONTROLS);
    for (int i = 0; i < verdicts.count; i++) {
        if (has_failed(&verdicts.items[i])) {
            add_section(&page, &verdicts.items[i]);
        }
    }
    return text_bytes(&page);
}

Bytes report_junit(Arena *arena, Verdicts verdicts)
{
    Text cases = text_new(arena);
    int errors = 0;
    int failures = 0;
    for (const Verdict *verdict = verdicts.items; verdict < verdicts.items + verdicts.count;
         verdict++) {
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
                verdicts.count, failures, errors, cases.chars);
    return text_bytes(&xml);
}

const char *report_json(Arena *arena, Verdicts verdicts, bool updated)
{
    static const char *const kinds[] = {
        [FINDING_CHANGED] = "changed", [FINDING_NEW] = "new", [FINDING_REMOVED] = "removed"};
    JsonWriter json = json_writer(arena);
    json_open_array(&json, NULL);
    for (const Verdict *verdict = verdicts.items; verdict < verdicts.items + verdicts.count;
         verdict++) {
        json_break(&json);
        json_open_object(&json, NULL);
        json_add_string(&json, "name", verdict->name);
        json_add_string(&json, "preset", verdict->preset);
        json_add_string(&json, "status",
                        verdict->error            ? "error"
                        : !verdict->finding_count ? "passed"
                        : updated                 ? "updated"
                                                  : "failed");
        if (verdict->error) {
            json_add_string(&json, "error", verdict->error);
        } else {
            json_add_null(&json, "error");
        }
        json_open_array(&json, "findings");
        for (int i = 0; i < verdict->finding_count; i++) {
            json_open_object(&json, NULL);
            json_add_string(&json, "file", verdict->findings[i].file);
            json_add_string(&json, "kind", kinds[verdict->findings[i].kind]);
            json_add_string(&json, "text", verdict->findings[i].text);
            json_close_object(&json);
        }
        json_close_array(&json);
        json_close_object(&json);
    }
    json_close_array(&json);
    return json.text.chars;
}
