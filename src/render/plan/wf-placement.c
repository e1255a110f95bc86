#include "render/plan/wf-placement.h"

WfFloorPicture
wf_placement_complete (const WfFloorPicture *placement, const WfPicture *picture)
{
  WfFloorPicture complete = *placement;

  if (picture == NULL)
    return complete;

  const WfPictureInfo *own = wf_picture_get_info (picture);

  /* With no size given, a floor unit is one stored pixel, even if the pixels are not square. The nodes were
   * traced in those units. */
  if (isnan (complete.width))
    complete.width = isnan (complete.height) ? own->stored_width
                                             : complete.height * own->stored_width / own->stored_height;
  if (isnan (complete.height))
    complete.height = complete.width * own->stored_height / own->stored_width;
  return complete;
}

cairo_matrix_t
wf_placement_get_matrix (const WfFloorPicture *placement, const WfPicture *picture)
{
  const WfPictureInfo *own = wf_picture_get_info (picture);
  cairo_matrix_t matrix;

  cairo_matrix_init_translate (&matrix, placement->corner.x, placement->corner.y);
  cairo_matrix_rotate (&matrix, placement->rotation_deg * WF_DEGREE);
  cairo_matrix_scale (&matrix, placement->width / own->width, placement->height / own->height);
  return matrix;
}
