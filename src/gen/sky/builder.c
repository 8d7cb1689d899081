#include "gen/sky/builder.h"

enum {
    USUAL_PUFFS = 32 /* in one billow */
};

double builder_roll(Builder *builder, double low, double high)
{
    return random_real(builder->stream, builder->rolls++, 0, low, high);
}

Billow *builder_start_billow(Builder *builder, double base, int tone)
{
    Billow *billow =
        ARENA_PUSH(builder->arena, builder->cloud->billows, builder->cloud->billow_count);
    *billow = (Billow){.base = base, .steps = {builder->steps[tone]}};
    builder->room = 0;
    return billow;
}

static Puff *next_puff(Builder *builder, Billow *billow)
{
    if (billow->puff_count == builder->room) {
        builder->room = max_int(2 * builder->room, USUAL_PUFFS);
        Puff *puffs = ARENA_ARRAY(builder->arena, Puff, builder->room);
        for (int i = 0; i < billow->puff_count; i++) {
            puffs[i] = billow->puffs[i];
        }
        billow->puffs = puffs;
    }
    return &billow->puffs[billow->puff_count++];
}

void builder_add_puff(Builder *builder, Billow *billow, Puff puff)
{
    *next_puff(builder, billow) = puff;
}

/* The billowing passes through the cloud from left to right. A lobe keeps to a line, level, upright
 * or diagonal: round a curve it would step across and up by turns, and blink. */
void builder_add_lobe(Builder *builder, Billow *billow, Oval oval, int light)
{
    Puff *puff = next_puff(builder, billow);
    puff->oval = oval;
    puff->light = light;
    int roll = builder->rolls++;
    if (builder->style.sway > 0) {
        double reach = builder->style.sway * (0.6 + min_real(oval.radius_y, 24) / 6);
        double stretch = oval.radius_x / oval.radius_y;
        int way = stretch > 1.8 ? 0 : roll % 3;
        double lag = random_real(builder->stream, roll, 0, 0, 0.3);
        puff->travel_x = way == 1 ? 0 : ceil_int(reach * (way == 0 ? min_real(stretch, 3) : 1));
        puff->travel_y = way == 0 ? 0 : ceil_int(reach);
        puff->phase = heading_of(lag - oval.x / builder->cloud->width);
    }
}

static const Extent NOWHERE = {DBL_MAX, DBL_MAX, -DBL_MAX, -DBL_MAX};

static Extent extent_union(Extent a, Extent b)
{
    return (Extent){min_real(a.left, b.left), min_real(a.top, b.top), max_real(a.right, b.right),
                    max_real(a.bottom, b.bottom)};
}

Extent billow_extent(const Billow *billow)
{
    Extent extent = NOWHERE;
    for (int i = 0; i < billow->puff_count && billow->puffs[i].light == 0; i++) {
        Oval oval = billow->puffs[i].oval;
        extent = extent_union(extent, (Extent){oval.x - oval.radius_x, oval.y - oval.radius_y,
                                               oval.x + oval.radius_x, oval.y + oval.radius_y});
    }
    extent.bottom = min_real(extent.bottom, billow->base);
    return extent;
}

void builder_fit_frame(const Builder *builder)
{
    Cloud *cloud = builder->cloud;
    Extent extent = NOWHERE;
    int room_x = 0;
    int room_y = 0;
    for (int i = 0; i < cloud->billow_count && !cloud->billows[i].is_shadow; i++) {
        const Billow *billow = &cloud->billows[i];
        extent = extent_union(extent, billow_extent(billow));
        for (int j = 0; j < billow->puff_count && billow->puffs[j].light == 0; j++) {
            room_x = max_int(room_x, min_int(billow->puffs[j].travel_x, cloud->width / 6));
            room_y = max_int(room_y, min_int(billow->puffs[j].travel_y, cloud->height / 6));
        }
    }
    Point scale = {(cloud->width - room_x) / (extent.right - extent.left),
                   (cloud->height - room_y) / (extent.bottom - extent.top)};
    for (int i = 0; i < cloud->billow_count; i++) {
        Billow *billow = &cloud->billows[i];
        billow->base = room_y + (billow->base - extent.top) * scale.y;
        for (int j = 0; j < billow->puff_count; j++) {
            Puff *puff = &billow->puffs[j];
            puff->travel_x = min_int(puff->travel_x, room_x);
            puff->travel_y = min_int(puff->travel_y, room_y);
            int centred_x = room_x / 2 - puff->travel_x / 2;
            Oval oval = puff->oval;
            int width = max_int(1, (int)(2 * oval.radius_x * scale.x + 0.5));
            int height = max_int(1, (int)(2 * oval.radius_y * scale.y + 0.5));
            puff->box = (Rect){
                centred_x + round_int((oval.x - extent.left) * scale.x - width / 2.0),
                room_y + round_int((oval.y - extent.top) * scale.y - height / 2.0), width, height};
        }
    }
}
