#pragma once

/* Where a picture lies on its floor. */

#include "picture/wf-picture.h"
#include "venue/model/wf-items.h"

/* Returns @placement with any missing width or height taken from @picture, which may be NULL. */
WfFloorPicture wf_placement_complete (const WfFloorPicture *placement, const WfPicture *picture);

/* Maps the units of @picture to those of the floor. @placement must have its size. */
cairo_matrix_t wf_placement_get_matrix (const WfFloorPicture *placement, const WfPicture *picture);
