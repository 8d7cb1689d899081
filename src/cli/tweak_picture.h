/* What `tweak` shows of a preset. A slow one comes as a still, and plays once its other frames are
 * drawn on another thread, so that no key waits for them. */
#pragma once

#include "cli/preview_load.h"
#include "cli/terminal.h"

typedef struct {
    const Invocation *invocation;
    Request request;
    Preview first;   /* has no batch until something was loaded */
    Preview playing; /* has no batch until it is ready, or if `first` plays */
    bool lacks_frames;
    bool is_quick; /* the last preset took too little time to need a still */
    int loads;
    struct Background *background;

    int page;   /* the first clip or sheet on show */
    int listed; /* how many are on show, */
    int total;  /* and out of how many */
    int zoom;   /* 0 fits */
    Arena *board_arena;
    Board board; /* has no stages until it is laid out */
} TweakPicture;

/* Keeps the last picture if no sheet can be drawn. The request's lists must outlive the picture. */
bool tweak_picture_load(TweakPicture *picture, Request request, bool stays_still, Error *error);

/* Call it while no key is pressed. True when the picture has begun to play. */
bool tweak_picture_advance(TweakPicture *picture);

/* As many clips or sheets from `page` on as fit `pane`, of which `chosen` is marked unless -1. */
void tweak_picture_lay_out(TweakPicture *picture, Window pane, int chosen);

/* How many sheets a pane holds. */
int tweak_picture_sheets(Window pane);

void tweak_picture_free(TweakPicture *picture);
