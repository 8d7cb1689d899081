/* Fits the sprites of a stage into less room and better rows. */
#pragma once

#include "view/staged.h"

/* How many clips belong in a row, when their names come in equal runs that start alike, as
 * "walk_south" and "walk_east" do. Otherwise 0. */
int tidy_columns(const Stage *stage);

/* Cuts off the edges that are clear in every cel. Neighbours of one height in a row are cut alike,
 * so they stay in line, and clips that tile are left whole. */
void tidy_trim(Stage *stage);
