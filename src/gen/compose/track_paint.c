/* Painting a track's cels into a frame of the scene. */
#include "gen/compose/track.h"

enum {
    BLIT_WORK = 32, /* what starting a blit costs, in pixels */
};

double track_work(const Track *track)
{
    const Frame *frames = track->import->source->frames + track->span.first;
    int width = 0;
    int height = 0;
    for (int i = 0; i < track->span.count; i++) {
        width = max_int(width, frames[i].width);
        height = max_int(height, frames[i].height);
    }
    Rect window = track->window;
    double across = track->period.x > 0 ? (window.width + width) / track->period.x : 1;
    double down = track->period.y > 0 ? (window.height + height) / track->period.y : 1;
    double extension = track->layer->extend ? window.height * (BLIT_WORK + (double)width) : 0;
    double blit = BLIT_WORK + (double)min_int(width, window.width) * min_int(height, window.height);
    return layer_copy_count(track->layer) * across * (extension + down * blit);
}

/* The repeats along one axis that reach into a window: the first lies at `start`. */
typedef struct {
    double start;
    int count;
} Repeats;

static Repeats repeats_within(double at, int size, double period, int length)
{
    if (period == 0) {
        return (Repeats){at, round_int(at) + size > 0 && round_int(at) < length};
    }
    double start = at + period * ceil((0.5 - size - at) / period);
    return (Repeats){start, max_int(0, ceil_int((length - 0.5 - start) / period))};
}

static Repeats repeats_across(const Track *track, Cue cue)
{
    return repeats_within(cue.corner.x + cue.cel->x - track->window.x, cue.cel->pixels.width,
                          track->period.x, track->window.width);
}

static Repeats repeats_down(const Track *track, Cue cue)
{
    return repeats_within(cue.corner.y + cue.cel->y - track->window.y, cue.cel->pixels.height,
                          track->period.y, track->window.height);
}

static void paint_across(const Track *track, Cue cue, const Canvas *picture, int y,
                         const Canvas *window, Blender *blender)
{
    Repeats across = repeats_across(track, cue);
    for (int column = 0; column < across.count; column++) {
        int x = round_int(across.start + column * track->period.x);
        if (cue.cel->mixes) {
            blender_blit(blender, window, picture, x, y);
        } else {
            canvas_blit(window, picture, x, y);
        }
    }
}

static void paint_cue(const Track *track, Cue cue, const Canvas *window, Blender *blender)
{
    const Cel *cel = cue.cel;
    Repeats down = repeats_down(track, cue);
    for (int row = 0; row < down.count; row++) {
        paint_across(track, cue, &cel->pixels, round_int(down.start + row * track->period.y),
                     window, blender);
    }
    if (cel->edge.width) {
        bool up = track->layer->extend == EXTEND_UP;
        int top = round_int(down.start);
        int end = up ? min_int(top, window->height) : window->height;
        for (int y = up ? 0 : max_int(0, top + cel->pixels.height); y < end; y++) {
            paint_across(track, cue, &cel->edge, y, window, blender);
        }
    }
}

void track_paint(const Track *track, int frame, const Canvas *canvas, Mixer *mixer, Arena *scratch)
{
    Canvas window = canvas_window(canvas, track->window);
    Blender blender = {track->blend, mixer, scratch, {0}};
    int copies = layer_copy_count(track->layer);
    for (int copy = 0; copy < copies; copy++) {
        paint_cue(track, track->cues[frame * copies + copy], &window, &blender);
    }
}
