/* The shapes that are drawn as nested copies of themselves, from the darkest and widest. */
#include "gen/effect/effect.h"
#include "paint/oval.h"

enum {
    BLADE_CORNERS = 12, /* on each side */
    STAR_CORNERS = 6,   /* for each point */
    BOLT_JOINTS = 11,
    BOLT_FORKS = 3
};

enum {
    ROLL_LENGTH,
    ROLL_TURN,
    ROLL_JOINT,
    ROLL_FORK
};

static const double SPARK_WIDEST = 0.72, SPIKE_WIDEST = 0.2, SHARD_WIDEST = 0.68; /* along each */
static const double STAR_HOLLOW = 0.3; /* how far a star's sides curve in */
static const double STAR_WAIST = 2;    /* the least, in pixels, so that a small star has a heart */
static const double BOLT_ZIGZAG = 0.085, BOLT_CRAWL = 0.012; /* of its length */
static const double BOLT_LEAST = 2.6; /* pixels of zigzag, or a short bolt would be a stick */
static const double FORK_LENGTH = 0.42, FORK_TURN = 0.1, FORK_THICKNESS = 0.45;

/* A point of the mark, in pixels along its heading and clockwise from that. */
static Point mark_point(const EffectMark *mark, double along, double across)
{
    return point_add(mark->centre, point_turn((Point){along, across}, mark->heading));
}

/* Pointed at both ends. However thin, its outermost tone stays unbroken. */
static void draw_blade(const Brush *brush, Bezier spine, double radius, double widest, double share)
{
    Point corners[2 * BLADE_CORNERS];
    Point before = spine.from;
    for (int i = 0; i < BLADE_CORNERS; i++) {
        double t = (double)i / (BLADE_CORNERS - 1);
        double along = lerp(widest, t, lerp(share, 1, 0.4));
        Point at = bezier_at(spine, along);
        Point way = point_sub(point_lerp(spine.bend, spine.to, along),
                              point_lerp(spine.from, spine.bend, along));
        double swell = t < widest ? t / widest : (1 - t) / (1 - widest);
        double half = radius * share * lerp(swell, ease_out(swell), 0.4) /
                      max_real(1e-6, length_of(way.x, way.y));
        corners[i] = point_add(at, (Point){-way.y * half, way.x * half});
        corners[2 * BLADE_CORNERS - 1 - i] = point_sub(at, (Point){-way.y * half, way.x * half});
        if (share == 1 && i == BLADE_CORNERS - 1 && radius < 1.2) {
            line_draw(brush, before, at);
        }
    }
    polygon_draw(brush, corners, COUNT_OF(corners));
}

static void draw_spark(const Brush *brush, const EffectMark *mark, double share)
{
    Bezier spine = {mark_point(mark, -mark->size, 0), mark_point(mark, -mark->size / 2, 0),
                    mark->centre};
    draw_blade(brush, spine, mark->thickness / 2, SPARK_WIDEST, share);
}

static void draw_spike(const Brush *brush, const EffectMark *mark, double share)
{
    Bezier spine = {mark->centre, mark_point(mark, mark->size * 0.6, 0),
                    mark_point(mark, mark->size, 0)};
    spine.to.y += mark->layer->bend * mark->size * fabs(mark->heading.x);
    draw_blade(brush, spine, mark->thickness / 2, SPIKE_WIDEST, share);
}

/* A crystal. Each further tone is a facet nearer to the light. */
static void draw_shard(const Brush *brush, const EffectMark *mark, int tone)
{
    static const double facets[][2] = {{-1, 1}, {-1, 0.35}, {-1, -0.3}, {-0.55, -0.3}};
    double half = mark->thickness / 2 * (mark->heading.y < mark->heading.x ? 1 : -1);
    double lit = half * facets[tone][0];
    double dark = half * facets[tone][1];
    double shoulder = mark->size * SHARD_WIDEST;
    const Point corners[] = {mark_point(mark, 0, lit / 2), mark_point(mark, shoulder, lit),
                             mark_point(mark, mark->size, 0), mark_point(mark, shoulder, dark),
                             mark_point(mark, 0, dark / 2)};
    polygon_draw(brush, corners, COUNT_OF(corners));
}

static void draw_star(const Brush *brush, const EffectMark *mark, double share)
{
    int points = mark->layer->points;
    double variety = mark->layer->variety * (points > 4);
    double waist = max_real(mark->thickness / 2, min_real(STAR_WAIST, mark->size / 4)) * share;
    Point centre = {floor(mark->centre.x) + 0.5, floor(mark->centre.y) + 0.5};
    double first = angle_turns(mark->heading.x, mark->heading.y);
    Point corners[16 * STAR_CORNERS];
    for (int i = 0; i < points; i++) {
        double turn =
            first + (i + variety * random_real(mark->stream, i, ROLL_TURN, -0.4, 0.4)) / points;
        double cut = lerp(i % 2, random_unit(mark->stream, i, ROLL_LENGTH), 0.5);
        double length = mark->size / 2 * (1 - variety * cut) * lerp(share, 1, 0.1);
        Point tip = point_toward(centre, turn, length);
        Point inner = point_toward(centre, turn, lerp(length, waist, 0.5 + STAR_HOLLOW) * 0.9);
        for (int side = 0; side < 2; side++) {
            Point notch = point_toward(centre, first + (i + side - 0.5) / points, waist);
            Point bend = point_lerp(inner, point_lerp(notch, tip, 0.3), 0.55);
            for (int j = 0; j < STAR_CORNERS / 2; j++) {
                double t = 2.0 * j / STAR_CORNERS;
                corners[i * STAR_CORNERS + side * STAR_CORNERS / 2 + j] =
                    bezier_at((Bezier){notch, bend, tip}, side ? 1 - t : t);
            }
        }
        if (share == 1 || points <= 4) {
            line_draw(brush, centre, point_toward(centre, turn, max_real(0, length - 0.5)));
        }
    }
    polygon_draw(brush, corners, points * STAR_CORNERS);
}

static void draw_flash(const Brush *brush, const EffectMark *mark, double share)
{
    Point corners[POLYGON_CORNERS_MAX / 4];
    double radius = mark->size / 2 * lerp(share, 1, 0.5);
    for (int i = 0; i < COUNT_OF(corners); i++) {
        Point way = point_scale(heading_of((double)i / COUNT_OF(corners)), radius);
        corners[i] = point_add(mark->centre, point_add(point_scale(mark->along, way.x),
                                                       point_scale(mark->across, way.y)));
    }
    polygon_draw(brush, corners, COUNT_OF(corners));
}

/* Upright and in whole pixels, so that its arms are equal. */
static void draw_cross(const Brush *brush, const EffectMark *mark, int tone)
{
    int width = max_int(1, round_int(mark->thickness));
    int arm = max_int(1, round_int((mark->size - width) / 2));
    Rect middle = disc_box(mark->centre, width);
    int inset = min_int(tone * max_int(1, width / 5), (width - 1) / 2);
    int shorter = max_int(inset, min_int(tone, arm));
    brush_box(brush, (Rect){middle.x - arm + shorter, middle.y + inset, width + 2 * (arm - shorter),
                            width - 2 * inset});
    brush_box(brush, (Rect){middle.x + inset, middle.y - arm + shorter, width - 2 * inset,
                            width + 2 * (arm - shorter)});
}

/* The bolt keeps its path, and crawls a little from frame to frame. Both ends stay put. */
static Point bolt_joint(const EffectMark *mark, int joint)
{
    double loose = joint > 0 && joint < BOLT_JOINTS;
    double along =
        (joint + loose * random_real(mark->stream, joint, ROLL_LENGTH, -0.42, 0.42)) / BOLT_JOINTS;
    double side = (joint % 2 ? 1 : -1) * random_real(mark->stream, joint, ROLL_JOINT, -0.2, 0.9) +
                  sin_turns(along + random_unit(mark->stream, 0, ROLL_TURN)) * ease_arch(along);
    double zigzag = max_real(mark->size * BOLT_ZIGZAG, min_real(BOLT_LEAST, mark->size / 4));
    double crawl = sin_turns(mark->spent * 2 + GOLDEN * joint);
    return mark_point(mark, along * mark->size,
                      loose * (zigzag * side + mark->size * BOLT_CRAWL * crawl));
}

static void draw_zigzag(const Brush *brush, const EffectMark *mark, double share, double tip,
                        int stride)
{
    for (int joint = 0; joint < BOLT_JOINTS; joint += stride) {
        int next = min_int(joint + stride, BOLT_JOINTS);
        Point from = bolt_joint(mark, joint);
        Point to = bolt_joint(mark, next);
        double radius = mark->thickness / 2 * share * lerp(1, tip, (double)joint / BOLT_JOINTS);
        double swell = joint / stride % 2 ? 1.15 : 0.6;
        if (share == 1 || radius > 0.3) {
            taper_draw(brush, (Taper){{from, point_lerp(from, to, 0.5), to},
                                      radius * swell,
                                      radius * (1.75 - swell)});
        }
    }
}

static void draw_bolt(const Brush *brush, const EffectMark *mark, double share)
{
    const double finest = 40; /* pixels of length that have room for every joint */
    draw_zigzag(brush, mark, share, 0.55, mark->size < finest / 2 ? 3 : 1);
    for (int i = 0; i < BOLT_FORKS && mark->size > finest / 2 * (1 + i * 0.4); i++) {
        EffectMark fork = *mark;
        fork.stream = stream_branch(mark->stream, i);
        fork.centre = bolt_joint(mark, 2 + 2 * i + random_int(mark->stream, i, ROLL_FORK, 0, 1));
        fork.heading = point_turn(mark->heading, heading_of(i % 2 ? FORK_TURN : -FORK_TURN));
        fork.size *= FORK_LENGTH * random_real(fork.stream, 0, ROLL_FORK, 0.6, 1);
        fork.thickness *= FORK_THICKNESS;
        draw_zigzag(brush, &fork, share, 0.1, fork.size < finest ? 3 : 1);
    }
}

static void draw_tone(const Brush *brush, const EffectMark *mark, int tone, double share)
{
    static void (*const nested[])(const Brush *, const EffectMark *,
                                  double) = {[MARK_FLASH] = draw_flash,
                                             [MARK_STAR] = draw_star,
                                             [MARK_BOLT] = draw_bolt,
                                             [MARK_SPARKS] = draw_spark,
                                             [MARK_SPIKE] = draw_spike};
    if (mark->layer->shape == MARK_SHARD) {
        draw_shard(brush, mark, tone);
    } else if (mark->layer->shape == MARK_CROSS) {
        draw_cross(brush, mark, tone);
    } else {
        nested[mark->layer->shape](brush, mark, share);
    }
}

bool mark_erodes_itself(const EffectMark *mark)
{
    MarkShape shape = mark->layer->shape;
    return shape == MARK_RING || shape == MARK_ARC || shape == MARK_BEAM || shape == MARK_PUFFS;
}

void mark_draw(const Brush *brush, const EffectMark *mark, Arena *scratch)
{
    if (mark_erodes_itself(mark)) {
        mark->layer->shape == MARK_PUFFS ? billow_draw(brush, mark)
                                         : band_draw(brush, mark, scratch);
        return;
    }
    /* A streak too thin to nest its tones keeps the brightest. */
    bool is_streak = mark->layer->shape == MARK_SPARKS || mark->layer->shape == MARK_SPIKE ||
                     mark->layer->shape == MARK_BOLT;
    int tones = mark->layer->tones;
    tones = is_streak ? clamp_int(round_int(mark->thickness / 1.5), 1, tones) : tones;
    Brush pen = *brush;
    for (int tone = 0; tone < (brush->mode == BRUSH_MEASURE ? 1 : tones); tone++) {
        pen.ink = mark_ink(mark->ramp, mark->shade - (tones - 1 - tone));
        draw_tone(&pen, mark, tone, 1 - tone / (tones + 0.6));
        pen.mode = BRUSH_WITHIN;
    }
}
