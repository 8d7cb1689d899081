#include "gen/sky/cloud.h"

double cloud_roll(Cloud *cloud, double low, double high)
{
    return random_real(cloud->stream, cloud->rolls++, 0, low, high);
}

void cloud_add_puff(Cloud *cloud, Ellipse shape, double tone, double contrast, Swing swing)
{
    *ARENA_PUSH(cloud->arena, cloud->puffs, cloud->count) =
        (CloudPuff){shape, {.tone = (float)tone, .contrast = (float)contrast}, swing};
}

/* Stretches the cloud to its frame, less the room that its puffs need to swing. */
static void fit_frame(Cloud *cloud)
{
    int width = cloud->spec.width;
    int height = cloud->spec.height;
    Point low = {DBL_MAX, DBL_MAX};
    Point high = {-DBL_MAX, -DBL_MAX};
    Swing room = {0};
    CloudPuff *end = cloud->puffs + cloud->count;
    for (CloudPuff *puff = cloud->puffs; puff < end; puff++) {
        low = point_min(low, point_sub(puff->shape.centre, puff->shape.radius));
        high = point_max(high, point_add(puff->shape.centre, puff->shape.radius));
        puff->swing.right = min_int(puff->swing.right, width / 6);
        puff->swing.up = min_int(puff->swing.up, height / 6);
        room.right = max_int(room.right, puff->swing.right);
        room.up = max_int(room.up, puff->swing.up);
    }
    high.y = min_real(high.y, cloud->base);
    Point scale = {(width - room.right) / (high.x - low.x), (height - room.up) / (high.y - low.y)};
    for (CloudPuff *puff = cloud->puffs; puff < end; puff++) {
        Point centre = point_times(point_sub(puff->shape.centre, low), scale);
        Point size = point_times(point_scale(puff->shape.radius, 2), scale);
        Rect *box = &puff->ball.box;
        box->width = max_int(1, round_int(size.x));
        box->height = clamp_int(round_int(size.y), 1, BALL_HEIGHT_MAX);
        box->x = room.right / 2 - puff->swing.right / 2 + round_int(centre.x - box->width / 2.0);
        box->y = room.up + round_int(centre.y - box->height / 2.0);
    }
}

const Cloud *cloud_build(Arena *arena, Stream stream, CloudSpec spec)
{
    Cloud *cloud = ARENA_NEW(arena, Cloud);
    *cloud = (Cloud){.spec = spec, .base = DBL_MAX, .arena = arena, .stream = stream};
    (spec.kind == CLOUD_CIRRUS ? cloud_add_wisps : cloud_add_heap)(cloud);
    fit_frame(cloud);
    return cloud;
}

void cloud_paint(const Cloud *cloud, double phase, const Brush *brush)
{
    Ink inks[CLOUD_TONES];
    for (int tone = 0; tone < CLOUD_TONES; tone++) {
        inks[tone] = ink_of(RAMP_CLOUD, cloud->spec.steps[max_int(tone, cloud->darkest)]);
    }
    for (const CloudPuff *own = cloud->puffs; own < cloud->puffs + cloud->count; own++) {
        Ball ball = own->ball;
        if (own->swing.right || own->swing.up) {
            double swung = (1 - cos_turns(phase + own->swing.phase)) / 2;
            ball.box = rect_moved(ball.box, round_int(own->swing.right * swung),
                                  -round_int(own->swing.up * swung));
        }
        ball_draw(brush, ball, inks, CLOUD_TONES);
    }
}
