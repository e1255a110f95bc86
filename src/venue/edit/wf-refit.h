#pragma once

/* Lays a new picture under a floor's graph. Each takes the new picture at its own size and gives its
 * placement. */

#include "venue/model/wf-items.h"

/* Whether it looks like the same picture at another resolution. */
gboolean wf_refit_has_same_shape (const WfFloorPicture *fresh, const WfFloorPicture *old);

/* Exactly where @old was. */
WfFloorPicture wf_refit_over (const WfFloorPicture *fresh, const WfFloorPicture *old);

/* Upright, as large as fits in the middle of @box. */
WfFloorPicture wf_refit_within (const WfFloorPicture *fresh, WfBox box);

/* Moves, turns and scales @placed so that what now lies at @features lies at @targets; all in floor units. */
gboolean wf_refit_by_points (WfFloorPicture *placed, const WfPoint features[2], const WfPoint targets[2],
                             GError **error);
