/* The keys that name schemes, ramps and palettes. */
#include "base/words.h"
#include "preset/binder.h"
#include "preset/palettes.h"

static bool check_length(const Binder *binder, const char *name, ColorList colors,
                         const Node *ramps, const KeyPath *path)
{
    int steps = ramp_steps_by_name(name);
    if (colors.count <= steps) {
        return true;
    }
    error_set(binder->error, ERROR_INPUT, "%d colours are too many; this ramp has %d", colors.count,
              steps);
    return bind_fail_at(binder, node_get(ramps, name), &(KeyPath){path, name, 0});
}

static bool is_ramp_name(const char *name)
{
    return name[0] && !strpbrk(name, ".,= ") && !word_equal(name, "auto") &&
           !word_equal(name, "none") && !word_equal(name, "extends") &&
           !param_find(scheme_file_params, name);
}

static bool check_new_ramps(const Binder *binder, NewRamps ramps, const Node *object,
                            const KeyPath *parent)
{
    const Node *node = node_get(object, "new_ramps");
    KeyPath path = {parent, "new_ramps", 0};
    for (int i = 0; i < ramps.count; i++) {
        if (!is_ramp_name(ramps.keys[i])) {
            error_set(binder->error, ERROR_INPUT,
                      "\"%.80s\" cannot name a ramp; use one word that is not auto, none or a key "
                      "of scheme files",
                      ramps.keys[i]);
            return bind_fail_at(binder, node_get(node, ramps.keys[i]), &path);
        }
        if (!check_length(binder, ramps.keys[i], ramps.items[i].colors, node, &path)) {
            return false;
        }
    }
    return true;
}

/* `at` is where the name was written. */
static bool refuse_ramp(const Binder *binder, const Preset *preset, const char *name,
                        const Node *at, const KeyPath *path)
{
    const char *const *names = preset_ramp_names(binder->arena, preset);
    error_set(binder->error, ERROR_INPUT,
              "\"%.80s\" is no ramp.%s `new_ramps` adds your own to these: %s", name,
              word_suggestion(binder->arena, word_nearest(names, name)),
              words_join(binder->arena, names));
    return bind_fail_at(binder, at, path);
}

static bool tree_has_ramp(const Preset *preset, const char *name)
{
    bool found = preset_has_ramp(preset, name);
    for (int i = 0; !found && i < preset->source_count; i++) {
        const Preset *source = preset->sources[i]->spec->preset;
        found = source && tree_has_ramp(source, name);
    }
    return found;
}

/* The ramps that were `inherited` are left to the parent that named them. */
static bool check_colors(const Binder *binder, const Preset *preset, RampColors colors,
                         const Node *node, const Node *inherited, const KeyPath *path)
{
    for (int i = 0; i < colors.count; i++) {
        const char *name = colors.keys[i];
        if (!node_get(inherited, name) && !tree_has_ramp(preset, name)) {
            return refuse_ramp(binder, preset, name, node_get(node, name), path);
        }
        if (!check_length(binder, name, colors.items[i], node, path)) {
            return false;
        }
    }
    return true;
}

bool bind_check_ramps(const Binder *binder, const Node *object, const KeyPath *path)
{
    const Preset *preset = binder->preset;
    return check_new_ramps(binder, preset->common.new_ramps, object, path) &&
           check_colors(binder, preset, preset->common.colors, node_get(object, "colors"),
                        preset->inheritance.colors.node, &(KeyPath){path, "colors", 0});
}

bool bind_ramp(const Binder *binder, const Param *param, const Node *node, Ramp *ramp,
               const KeyPath *path)
{
    if (!node_is_scalar(node)) {
        return bind_refuse(binder, param, node, path);
    }
    if (param_parse(param, node->text, ramp)) {
        return true;
    }
    Preset *preset = binder->preset;
    if (!preset_has_ramp(preset, node->text)) {
        return refuse_ramp(binder, preset, node->text, node, path);
    }
    const char **spares = preset->spare_ramps;
    int spare = 0;
    while (spares[spare] && !word_equal(spares[spare], node->text)) {
        spare++;
    }
    if (spare == SPARE_RAMP_COUNT) {
        error_set(binder->error, ERROR_LIMIT,
                  "one preset can draw with %d ramps besides %s; each of its sources has as many",
                  SPARE_RAMP_COUNT, words_join(binder->arena, ramp_names));
        return bind_fail_at(binder, node, path);
    }
    spares[spare] = node->text;
    *ramp = (Ramp)(RAMP_FIRST_SPARE + spare);
    return true;
}

/* A scheme file may extend a built-in scheme or another file. `*merged` stays NULL for a
 * built-in. */
static bool read_scheme(const Binder *binder, const Param *param, const Node *node, int *builtin,
                        const Node **merged, const KeyPath *path)
{
    if (node->kind != NODE_STRING || reference_kind(node) != REFERENCE_PRESET) {
        *builtin = node->kind == NODE_STRING ? word_find(scheme_names, node->text) : -1;
        return *builtin >= 0 || bind_refuse(binder, param, node, path);
    }
    const Node *object = NULL;
    if (!loader_read(binder->loader, node, binder->depth + 1, &object, binder->error)) {
        return bind_fail_at(binder, node, path);
    }
    const Node *base = node_get(object, "extends");
    if (node_is_given(base) && !read_scheme(binder, param, base, builtin, merged, path)) {
        return false;
    }
    *merged = node_merge(binder->arena, *merged, node_with(binder->arena, object, "extends", NULL));
    return true;
}

bool bind_scheme_file(const Binder *binder, const Node *object, SchemeFile *file,
                      const KeyPath *path)
{
    const Node *keys = node_new(binder->arena, NODE_OBJECT, NULL, object->origin);
    const Node *ramps = object;
    for (const Param *param = scheme_file_params; param->name; param++) {
        keys = node_with(binder->arena, keys, param->name, node_get(object, param->name));
        ramps = node_with(binder->arena, ramps, param->name, NULL);
    }
    return bind_value(binder, &(Param){ITEM_OBJECT(SchemeFile, scheme_file_params)}, keys, file,
                      path) &&
           bind_value(binder, &ramp_colors_param, ramps, &file->colors, path) &&
           check_new_ramps(binder, file->new_ramps, object, path);
}

bool bind_scheme(const Binder *binder, const Param *param, const Node *node, SchemeChoice *scheme,
                 const KeyPath *path)
{
    const Node *object = NULL;
    if (!read_scheme(binder, param, node, &scheme->builtin, &object, path)) {
        return false;
    }
    if (!object) {
        return true;
    }
    scheme->path = reference_path(binder->arena, node);
    return bind_scheme_file(binder, object, &scheme->file, path) &&
           check_colors(binder, &(Preset){.common.scheme = *scheme}, scheme->file.colors, object,
                        NULL, path);
}

bool bind_palette(const Binder *binder, const Param *param, const Node *node,
                  PaletteChoice *palette, const KeyPath *path)
{
    if (node->kind == NODE_STRING && param_allows(param, node->text)) {
        return true;
    }
    int builtin = node->kind == NODE_STRING ? word_find(palette_names, node->text) : -1;
    if (builtin >= 0) {
        palette->name = palette_names[builtin];
        palette->colors = builtin_palette_colors(binder->arena, builtin);
        return true;
    }
    if (node->kind == NODE_STRING && !node->text[strspn(node->text, "#0123456789abcdefABCDEF, ")]) {
        node = node_split(binder->arena, node);
    }
    if (node->kind != NODE_STRING) {
        return bind_value(binder, &palette_colors_param, node, &palette->colors, path);
    }
    palette->file = reference_path(binder->arena, node);
    inputs_add(binder->loader->inputs, palette->file);
    return strpbrk(node->text, "./") || file_status(palette->file).kind != FILE_MISSING ||
           bind_refuse(binder, param, node, path);
}
