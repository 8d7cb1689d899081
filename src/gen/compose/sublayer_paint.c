/* Painting a sublayer's images into a frame of the scene. */
#include "gen/compose/sublayer.h"

enum {
    BLIT_WORK = 32, /* what starting a blit costs, in pixels */
};

double sublayer_work(const Sublayer *sublayer)
{
    const Frame *frames = sublayer->import->source->frames + sublayer->span.first;
    int width = 0;
    int height = 0;
    for (int i = 0; i < sublayer->span.count; i++) {
        width = max_int(width, frames[i].width);
        height = max_int(height, frames[i].height);
    }
    Rect window = sublayer->window;
    double across = sublayer->period.x > 0 ? (window.width + width) / sublayer->period.x : 1;
    double down = sublayer->period.y > 0 ? (window.height + height) / sublayer->period.y : 1;
    double extension = sublayer->layer->extend ? window.height * (BLIT_WORK + (double)width) : 0;
    double blit = BLIT_WORK + (double)min_int(width, window.width) * min_int(height, window.height);
    return layer_copy_count(sublayer->layer) * across * (extension + down * blit);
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

static void paint_across(const Sublayer *sublayer, LayerPose pose, const Canvas *picture, int y,
                         const Canvas *window, Blender *blender)
{
    Repeats across = repeats_within(pose.corner.x + pose.image->x - sublayer->window.x,
                                    picture->width, sublayer->period.x, window->width);
    for (int column = 0; column < across.count; column++) {
        int x = round_int(across.start + column * sublayer->period.x);
        if (pose.image->mixes) {
            blender_blit(blender, window, picture, x, y);
        } else {
            canvas_blit(window, picture, x, y);
        }
    }
}

static void paint_pose(const Sublayer *sublayer, LayerPose pose, const Canvas *window,
                       Blender *blender)
{
    const LayerImage *image = pose.image;
    Repeats down = repeats_within(pose.corner.y + image->y - sublayer->window.y,
                                  image->pixels.height, sublayer->period.y, window->height);
    for (int row = 0; row < down.count; row++) {
        paint_across(sublayer, pose, &image->pixels,
                     round_int(down.start + row * sublayer->period.y), window, blender);
    }
    if (image->edge.width) {
        bool up = sublayer->layer->extend == EXTEND_UP;
        int top = round_int(down.start);
        int end = up ? min_int(top, window->height) : window->height;
        for (int y = up ? 0 : max_int(0, top + image->pixels.height); y < end; y++) {
            paint_across(sublayer, pose, &image->edge, y, window, blender);
        }
    }
}

void sublayer_paint(const Sublayer *sublayer, int frame, const Canvas *canvas, Mixer *mixer,
                    Arena *scratch)
{
    Canvas window = canvas_window(canvas, sublayer->window);
    Blender blender = {sublayer->blend, mixer, scratch, {0}};
    int copies = layer_copy_count(sublayer->layer);
    for (int copy = 0; copy < copies; copy++) {
        paint_pose(sublayer, sublayer->poses[frame * copies + copy], &window, &blender);
    }
}
