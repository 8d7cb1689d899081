#include "gen/character/moves.h"

#include "base/words.h"

enum {
    MOVE_FRAMES_MAX = 256,
    KEY_MAX = 720
};

static const char *const eases[] = {"smooth", "linear", "in", "out", "hold", NULL};

static const Param key_item = {ITEM_REAL(-KEY_MAX, KEY_MAX)};
static const Param time_item = {ITEM_REAL(0, 1)};
static const Param visible_item = {ITEM_INT(0, 1)};
static const Param picture_item = {ITEM_INT(0, 15)};

static const Param curve_params[] = {
    {PARAM_LIST(Curve, keys, &key_item, 1, MOVE_FRAMES_MAX), .fallback = "0",
     .help = "Values at even steps through the move, so that as many as it has frames give one to "
             "each. A loop eases from the last back to the first."},
    {PARAM_LIST(Curve, times, &time_item, 0, MOVE_FRAMES_MAX), .fallback = "[]",
     .help = "When each key is reached, rising from 0 to 1, in place of even steps."},
    {PARAM_CHOICE(Curve, ease, eases), .fallback = "smooth",
     .help =
         "How it goes from key to key: in starts slowly, out ends slowly and smooth does both."},
    {PARAM_REAL(Curve, wave, -KEY_MAX, KEY_MAX), .fallback = "0",
     .help = "The height of a sine wave that is added to the keys."},
    {PARAM_INT(Curve, cycles, 1, 64), .fallback = "1", .help = "Waves in the move."},
    {PARAM_REAL(Curve, phase, -1, 1), .fallback = "0",
     .help = "How far the wave is ahead, as a share of one cycle."},
    {PARAM_REAL(Curve, sweep, -KEY_MAX, KEY_MAX), .fallback = "0",
     .help = "What is added at a steady pace through the move: 360 on an angle is one spin."},
    {0},
};

static const Param step_params[] = {
    {PARAM_REAL(Step, lift, 0, REACH_MAX), .fallback = "0",
     .help = "Pixels that the foot rises as it swings forward. 0 takes no steps."},
    {PARAM_REAL(Step, phase, -1, 1), .fallback = "0",
     .help = "How far it is ahead, as a share of the move. At 0 it lands on the first frame."},
    {PARAM_REAL(Step, stance, 0.1, 0.9), .fallback = "0.5",
     .help = "The share of the move for which it is planted."},
    {0},
};

#define PARAM_CURVE(field) PARAM_OBJECT(Track, field, Curve, curve_params), .shorthand = true

static const Param track_params[] = {
    {PARAM_CURVE(x),
     .help = "Pixels to its parent's left. The right one of a pair mirrors this, yaw and roll."},
    {PARAM_CURVE(y), .help = "Pixels up."},
    {PARAM_CURVE(z), .help = "Pixels forward."},
    {PARAM_CURVE(pitch), .help = "Degrees nose down."},
    {PARAM_CURVE(yaw), .help = "Degrees to its left."},
    {PARAM_CURVE(roll), .help = "Degrees left side up."},
    {PARAM_CURVE(stretch),
     .help = "Percent taller, from -75 to 300. It keeps its volume, and its children their places "
             "on it."},
    {PARAM_CURVE(scale), .help = "Percent larger, with all that it carries, from -75 to 300."},
    {PARAM_CURVE(cheat),
     .help = "Degrees added to its `cheat`. Below 0 in all, it is seen more from above, which "
             "keeps the length of something that points at the viewer."},
    {PARAM_CURVE(bend),
     .help = "Percent more that a limb or a line bows, as a spine flexes: -100 is straight, and "
             "-200 bows the other way."},
    {PARAM_LIST(Track, picture, &picture_item, 1, MOVE_FRAMES_MAX), .fallback = "0",
     .help = "Which of a mark's pictures show, counted from 0, for equal shares of the move. An "
             "eye is open at 0 and shut at 1."},
    {PARAM_LIST(Track, visible, &visible_item, 1, MOVE_FRAMES_MAX), .fallback = "1",
     .help = "1 where it shows, with all that it carries, and 0 where not, for equal shares of the "
             "move."},
    {PARAM_OBJECT(Track, step, Step, step_params), .shorthand = true,
     .help = "Makes a foot walk: while planted it moves back exactly as fast as the move travels. "
             "Give such a foot no parent that moves."},
    {0},
};

static const Param track_item = {ITEM_OBJECT(Track, track_params)};

static const Param move_params[] = {
    {PARAM_INT(Move, frames, 1, MOVE_FRAMES_MAX), .fallback = "8", .help = "Frames in the move."},
    {PARAM_FPS(Move), .fallback = "10"},
    {PARAM_BOOL(Move, loop), .fallback = "true", .help = "Whether it repeats or plays once."},
    {PARAM_REAL(Move, travel, -REACH_MAX, REACH_MAX), .fallback = "0",
     .help = "Pixels that the game moves the creature forward in one play. The frames stay in "
             "place."},
    {PARAM_MAP(Move, parts, &track_item, 0, PARTS_MAX), .fallback = "{}",
     .help = "What each part does, added to its rest; `root` is the whole rig, unless a part has "
             "that name. A curve may be written as its keys alone. "
             "What one side of a pair does replaces what the pair does."},
    {0},
};

const Param move_item = {ITEM_OBJECT(Move, move_params)};

static const double STRETCH_LEAST = -75, STRETCH_MOST = 300; /* percent */

/* When `position` of `count` even steps comes: a loop ends a step before 1, and others at 1. */
static double even_time(int position, int count, bool loop)
{
    return (double)position / max_int(1, loop ? count : count - 1);
}

static double key_time(const Curve *curve, int key, bool loop)
{
    return curve->times.count ? curve->times.items[key] : even_time(key, curve->keys.count, loop);
}

static double keyed_value(const Curve *curve, double time, bool loop)
{
    const double *keys = curve->keys.items;
    int count = curve->keys.count;
    if (count == 1) {
        return keys[0];
    }
    int next = 0;
    while (next < count && key_time(curve, next, loop) <= time) {
        next++;
    }
    if (!loop && (next == 0 || next == count)) {
        return keys[max_int(next - 1, 0)];
    }
    int from = wrap_int(next - 1, count);
    int to = next % count;
    double start = key_time(curve, from, loop) - (next == 0);
    double end = key_time(curve, to, loop) + (next == count);
    double share = end > start ? (time - start) / (end - start) : 0;
    const double eased[] = {[EASE_SMOOTH] = smoothstep(0, 1, share),
                            [EASE_LINEAR] = share,
                            [EASE_IN] = ease_in(share),
                            [EASE_OUT] = ease_out(share),
                            [EASE_HOLD] = 0};
    return lerp(keys[from], keys[to], eased[curve->ease]);
}

static double curve_value(const Curve *curve, double time, bool loop)
{
    double wave =
        curve->wave == 0 ? 0 : curve->wave * sin_turns(time * curve->cycles + curve->phase);
    return keyed_value(curve, time, loop) + wave + curve->sweep * time;
}

/* The foot slides back under the creature, then arcs forward. */
static Vec3 step_offset(const Move *move, Step step, int frame)
{
    double time = fraction(loop_phase(frame, move->frames) + step.phase);
    double reach = move->travel * step.stance / 2;
    if (time <= step.stance) {
        return (Vec3){0, 0, reach - move->travel * time};
    }
    double swing = (time - step.stance) / (1 - step.stance);
    return (Vec3){0, step.lift * sin_turns(swing / 2),
                  lerp(-reach, reach, smoothstep(0, 1, swing))};
}

static Gesture track_gesture(const Move *move, const Track *track, int frame)
{
    bool loop = move->loop;
    double time = even_time(frame, move->frames, loop);
    Vec3 offset = {curve_value(&track->x, time, loop), curve_value(&track->y, time, loop),
                   curve_value(&track->z, time, loop)};
    return (Gesture){track->step.lift > 0 ? vec3_add(offset, step_offset(move, track->step, frame))
                                          : offset,
                     {curve_value(&track->pitch, time, loop), curve_value(&track->yaw, time, loop),
                      curve_value(&track->roll, time, loop)},
                     curve_value(&track->stretch, time, loop) / 100,
                     curve_value(&track->scale, time, loop) / 100,
                     curve_value(&track->bend, time, loop) / 100,
                     curve_value(&track->cheat, time, loop),
                     track->picture.items[frame * track->picture.count / move->frames],
                     !track->visible.items[frame * track->visible.count / move->frames],
                     .cued = true};
}

Gesture *move_gestures(const LinkedMove *linked, const Rig *rig, int frame, Arena *arena)
{
    Gesture *gestures = ARENA_ARRAY(arena, Gesture, rig->named + 1);
    for (int i = 0; i <= rig->named; i++) {
        if (linked->tracks[i]) {
            gestures[i] = track_gesture(linked->move, linked->tracks[i], frame);
        }
    }
    return gestures;
}

static bool check_curve(const Curve *curve, const char *key, bool is_percent, Error *error)
{
    for (int i = 0; is_percent && i < curve->keys.count; i++) {
        double percent = curve->keys.items[i];
        if (percent - fabs(curve->wave) + min_real(0, curve->sweep) < STRETCH_LEAST ||
            percent + fabs(curve->wave) + max_real(0, curve->sweep) > STRETCH_MOST) {
            return FAIL(error, "%s: keys, wave and sweep together must stay from %g to %g", key,
                        STRETCH_LEAST, STRETCH_MOST);
        }
    }
    if (curve->times.count && curve->times.count != curve->keys.count) {
        return FAIL(error, "%s.times: there are %d times for %d keys", key, curve->times.count,
                    curve->keys.count);
    }
    for (int i = 1; i < curve->times.count; i++) {
        if (curve->times.items[i] <= curve->times.items[i - 1]) {
            return FAIL(error, "%s.times: each must be later than the one before", key);
        }
    }
    return true;
}

static bool check_track(const Track *track, const Part *part, const char *key, Arena *arena,
                        Error *error)
{
    for (const Param *param = track_params; param->fields == curve_params; param++) {
        const Curve *curve = (const void *)((const char *)track + param->offset);
        if (!check_curve(curve, string_printf(arena, "%s.%s", key, param->name),
                         curve == &track->stretch || curve == &track->scale, error)) {
            return false;
        }
    }
    for (int i = 0; part_shares_stretch(part) && i < track->stretch.keys.count; i++) {
        if (track->stretch.keys.items[i] != 0 || track->stretch.wave != 0 ||
            track->stretch.sweep != 0) {
            return FAIL(error,
                        "%s.stretch: paint, a cut, a patch, a line or a joined part stretches with "
                        "its parent",
                        key);
        }
    }
    int pictures = part->shape == PART_MARK  ? part->pictures.count
                   : part->shape == PART_EYE ? 2
                                             : 1;
    for (int i = 0; i < track->picture.count; i++) {
        if (track->picture.items[i] >= pictures) {
            return FAIL(error, "%s.picture: the part has no picture %d; they count from 0", key,
                        track->picture.items[i]);
        }
    }
    return true;
}

/* Gives the track to the bone of that name, or to both of a pair unless a side has its own. */
static const Part *assign_track(LinkedMove *linked, const Rig *rig, const char *name,
                                const Track *track)
{
    static const Part root = {.shape = PART_JOINT};
    const Part *part = NULL;
    for (int i = 0; i < rig->named; i++) {
        const Bone *bone = &rig->bones[i];
        bool own = word_equal(bone->name, name);
        if (own || word_equal(bone->key, name)) {
            part = bone->part;
            linked->tracks[i] = own || !linked->tracks[i] ? track : linked->tracks[i];
        }
    }
    if (!part && word_equal(name, "root")) {
        linked->tracks[rig->named] = track;
        return &root;
    }
    return part;
}

bool move_link(LinkedMove *linked, const Rig *rig, Arena *arena, Error *error)
{
    const Move *move = linked->move;
    linked->tracks = ARENA_ARRAY(arena, const Track *, rig->named + 1);
    for (int i = 0; i < move->parts.count; i++) {
        const char *name = move->parts.keys[i];
        const char *key = string_printf(arena, "moves.%s.parts.%s", linked->name, name);
        const Part *part = assign_track(linked, rig, name, &move->parts.items[i]);
        if (!part && !rig_lacks(rig, name)) {
            return FAIL(error, "%s: %s A new creature needs its own \"moves\", or {} for none.",
                        key, rig_no_such_part(rig, name, arena));
        }
        if (part && !check_track(&move->parts.items[i], part, key, arena, error)) {
            return false;
        }
    }
    return true;
}
