/* The part of plan_derive() that carries extras, each by its unit. */
#pragma once

#include "sheet/derivation.h"

/* Where a point of the source's frame lies in the derived `frame`. */
Point derive_point(const Derivation *derivation, int frame, Point point);

Extras derive_frame_extras(const Derivation *derivation, int frame);

/* `plan` has its frames already. */
Extras derive_plan_extras(const Derivation *derivation, const Plan *plan);
