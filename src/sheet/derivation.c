#include "sheet/derivation.h"

#include "sheet/clip.h"
#include "sheet/lineup.h"

bool derivation_add(Derivation *derivation, DerivedClip clip, Error *error)
{
    const Plan *source = derivation->source;
    int count = clip.count ? clip.count : clip.from.count;
    if (!plan_check_frames((int64_t)derivation->frame_count + count, error)) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        int shown = clip.from.first + (clip.stretches ? clip_frame_at(source, clip.from, i, count)
                                                      : i % clip.from.count);
        const Frame *frame = &source->frames[shown];
        *ARENA_PUSH(source->arena, derivation->frames, derivation->frame_count) = (DerivedFrame){
            shown, derivation->clip_count, i, frame->width, frame->height, affine_move(0, 0)};
        derivation->pixels += (int64_t)frame->width * frame->height;
    }
    *ARENA_PUSH(source->arena, derivation->clips, derivation->clip_count) = clip;
    return plan_check_pixels(derivation->pixels, error);
}

bool derivation_add_range(Derivation *derivation, Animation range, Error *error)
{
    Animations clips = lineup_clips(derivation->source, derivation->source->arena);
    for (const Animation *clip = clips.items; clip < clips.items + clips.count; clip++) {
        if (clip->first >= range.first && clip->first < range.first + range.count &&
            !derivation_add(derivation, (DerivedClip){.from = *clip}, error)) {
            return false;
        }
    }
    return true;
}

bool derivation_add_all(Derivation *derivation, Error *error)
{
    return derivation_add_range(derivation, (Animation){.count = derivation->source->frame_count},
                                error);
}

void derivation_scale(Derivation *derivation, int factor)
{
    for (int i = 0; i < derivation->frame_count; i++) {
        DerivedFrame *frame = &derivation->frames[i];
        frame->width *= factor;
        frame->height *= factor;
        frame->affine = affine_then(frame->affine, affine_scale(factor, factor));
    }
}

void derived_frame_pad(DerivedFrame *frame, Margins margins)
{
    frame->width += margins.left + margins.right;
    frame->height += margins.top + margins.bottom;
    frame->affine = affine_then(frame->affine, affine_move(margins.left, margins.top));
}

Derivation derivation_padded(const Derivation *derivation, Margins margins)
{
    Derivation padded = *derivation;
    padded.frames = arena_copy(derivation->source->arena, derivation->frames,
                               (size_t)padded.frame_count, sizeof(DerivedFrame));
    for (int i = 0; i < padded.frame_count; i++) {
        derived_frame_pad(&padded.frames[i], margins);
    }
    return padded;
}

bool derivation_keeps_clips(const Derivation *derivation)
{
    bool kept = derivation->frame_count == derivation->source->frame_count;
    for (int i = 0; i < derivation->clip_count; i++) {
        kept &= !derivation->clips[i].count;
    }
    return kept;
}
