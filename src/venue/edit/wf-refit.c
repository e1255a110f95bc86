#include "venue/edit/wf-refit.h"

#include <glib/gi18n-lib.h>

#include "base/wf-error.h"
#include "venue/edit/wf-edit.h"
#include "venue/model/wf-fields.h"

/* Resampling rounds each side to a whole pixel. */
#define ROUNDING_PX 1.0

gboolean
wf_refit_has_same_shape (const WfFloorPicture *fresh, const WfFloorPicture *old)
{
  const double slack = ROUNDING_PX / MIN (MIN (fresh->width, fresh->height), MIN (old->width, old->height));

  return fabs (fresh->width / fresh->height * old->height / old->width - 1) <= MIN (slack, 0.01);
}

WfFloorPicture
wf_refit_over (const WfFloorPicture *fresh, const WfFloorPicture *old)
{
  WfFloorPicture placed = *old;

  placed.path = fresh->path;
  placed.page = fresh->page;
  return placed;
}

WfFloorPicture
wf_refit_within (const WfFloorPicture *fresh, WfBox box)
{
  const double factor = MIN ((box.x1 - box.x0) / fresh->width, (box.y1 - box.y0) / fresh->height);
  WfFloorPicture placed = *fresh;

  placed.width *= factor;
  placed.height *= factor;
  placed.corner = wf_point_subtract (wf_box_centre (box), (WfPoint){ placed.width / 2, placed.height / 2 });
  return placed;
}

gboolean
wf_refit_by_points (WfFloorPicture *placed, const WfPoint features[2], const WfPoint targets[2],
                    GError **error)
{
  const double factor =
      wf_point_distance (targets[0], targets[1]) / wf_point_distance (features[0], features[1]);
  const double turn_deg =
      (wf_point_heading (targets[0], targets[1]) - wf_point_heading (features[0], features[1])) / WF_DEGREE;
  const WfPoint size = wf_point_round ((WfPoint){ placed->width * factor, placed->height * factor });

  if (wf_field_check_number (WF_FIELD_POSITIVE, size.x) != NULL ||
      wf_field_check_number (WF_FIELD_POSITIVE, size.y) != NULL)
    return wf_fail (error, WF_ERROR_INVALID,
                    _ ("The two points are the same spot; pick two that are far apart"));

  const WfPoint to_corner = wf_point_rotate (wf_point_subtract (placed->corner, features[0]), turn_deg);

  placed->corner = wf_edit_position (wf_point_add (targets[0], wf_point_scale (to_corner, factor)));
  placed->rotation_deg = round (remainder (placed->rotation_deg + turn_deg, 360) * 1e4) / 1e4 + 0.0;
  placed->width = size.x;
  placed->height = size.y;
  return TRUE;
}
