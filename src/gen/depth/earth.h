/* The soil under turf. */
#pragma once

#include "gen/depth/wall.h"

void earth_paint(Wall *wall);
