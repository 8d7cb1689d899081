/* A planned scene: its tracks, and the frames that are painted from them. */
#pragma once

#include "gen/compose/track.h"

/* A frame of the sheet: a run of tracks at one moment. */
typedef struct {
    int first_track, track_count;
    int moment;
} Shot;

typedef struct {
    Stage stage;
    Color background;
    bool flat; /* a shot holds every track, and not those of one layer */
    Track *tracks;
    int track_count;
    Shot *shots;
    int shot_count;
    Mixer mixer; /* holds every colour of an indexed scene */
} Film;

/* Draws the cels and settles the plan's palette. Fails if no shot shows anything. */
bool film_develop(Film *film, Plan *plan, Error *error);

/* Offers a run of tracks, or with none the background, as a layer among the facts of a flat scene
 * that has its frames. */
void film_add_layer(const Film *film, Plan *plan, const char *name, int first_track,
                    int track_count);

DrawFunction film_draw;
