/* What walls and roofs are made of. Each gives the ramp steps to add at a place. */
#pragma once

#include "gen/building/facade.h"

/* The ink that a wall's steps are added to. */
Ink walling_ink(const Facade *facade, Walling walling);
Ink walling_shaded(const Facade *facade, Walling walling); /* the same on a flank */
int walling_relief(const Facade *facade, Walling walling, int x, int y);

/* The pixels from one course of the roof to the next. */
int roofing_course(const Facade *facade);

/* `along` runs with the courses, and `up` from 0 at the eaves. Courses are lighter toward the
 * ridge, which is `height` up. */
int roofing_relief(const Facade *facade, int along, int up, int height);

/* The pixels that are missing from the lowest course there. */
int roofing_notch(const Facade *facade, int along);
