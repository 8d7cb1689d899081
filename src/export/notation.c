#include "export/notation.h"

const Notation json_notation = {text_add_json, "", ":", "[", "]"};

void notation_add_extras(Text *text, const Notation *notation, Extras extras, bool opens)
{
    for (const Extra *extra = extras.first; extra; extra = extra->next) {
        text_add(text, opens && extra == extras.first ? "" : ",");
        text_add(text, notation->key_open);
        notation->add_string(text, extra->key);
        text_add(text, notation->key_close);
        if (extra->kind == EXTRA_TEXT) {
            notation->add_string(text, extra->text);
        } else if (extra->kind == EXTRA_NUMBER) {
            text_add_number(text, extra->numbers[0]);
        } else if (extra->kind == EXTRA_NUMBERS) {
            text_add(text, notation->list_open);
            for (int i = 0; i < extra->count; i++) {
                text_append(text, ",", i > 0);
                text_add_number(text, extra->numbers[i]);
            }
            text_add(text, notation->list_close);
        } else {
            text_add(text, "{");
            notation_add_extras(text, notation, extra->members, true);
            text_add(text, "}");
        }
    }
}
