#include "filter/effect.h"

#include "sheet/clip.h"

static DerivedClip played(const EffectKeys *keys, EffectTiming usual, const Plan *source,
                          Animation clip)
{
    DerivedClip derived = {.from = clip};
    if (clip.count == 1) {
        derived.count = OR_AUTO(keys->frames, usual.frames);
        derived.fps = OR_AUTO(keys->fps, usual.fps);
        derived.loops = OR_AUTO(keys->loop, usual.loops);
    } else {
        int laps = clip.loops ? divide_up(OR_AUTO(keys->frames, 1), clip.count) : 1;
        derived.fps = OR_AUTO(keys->fps, 0);
        derived.loops = OR_AUTO(keys->loop, clip.loops && !usual.ends);
        /* With no count, its frames keep their names too. */
        derived.count = laps > 1 || derived.loops != clip.loops ? laps * clip.count : 0;
    }
    if (keys->suffix[0]) {
        derived.name = string_printf(source->arena, "%s_%s", clip.name, keys->suffix);
    }
    return derived;
}

static bool add(Effect *effect, DerivedClip clip, bool changes, Error *error)
{
    Derivation *derivation = &effect->derivation;
    int number = derivation->clip_count;
    int before = derivation->frame_count;
    if (!derivation_add(derivation, clip, error)) {
        return FAIL_IN(error, "frames");
    }
    effect->lengths[number] = changes ? derivation->frame_count - before : 0;
    return true;
}

bool effect_start(Effect *effect, const EffectKeys *keys, EffectTiming usual, const Plan *source,
                  Plan *plan, Error *error)
{
    Animations all = lineup_clips(source, plan->arena);
    Animations chosen;
    if (!clip_select(source, keys->animation, &chosen, error)) {
        return false;
    }
    *effect = (Effect){
        {.source = source}, import_self(source), ARENA_ARRAY(plan->arena, int, 2 * all.count)};
    effect->source.target = plan;
    plan->columns = 0;
    bool beside = keys->suffix[0];
    for (const Animation *clip = all.items; clip < all.items + all.count; clip++) {
        bool changes = !beside && (chosen.count > 1 || chosen.items->first == clip->first);
        if (!add(effect,
                 changes ? played(keys, usual, source, *clip) : (DerivedClip){.from = *clip},
                 changes, error)) {
            return false;
        }
    }
    for (int i = 0; beside && i < chosen.count; i++) {
        if (!add(effect, played(keys, usual, source, chosen.items[i]), true, error)) {
            return false;
        }
    }
    return true;
}
