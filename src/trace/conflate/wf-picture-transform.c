#include "trace/conflate/wf-picture-transform.h"

#include "base/wf-array.h"

static WfFloorPicture
complete_placement (const WfFloorPicture *placement, const WfPictureInfo *own)
{
  WfFloorPicture complete = *placement;

  /* With no size given, a floor unit is one stored pixel, even if the pixels are not square. The nodes were
   * traced in those units. */
  if (isnan (complete.width))
    complete.width = isnan (complete.height) ? own->stored_width
                                             : complete.height * own->stored_width / own->stored_height;
  if (isnan (complete.height))
    complete.height = complete.width * own->stored_height / own->stored_width;
  return complete;
}

WfFloorPicture
wf_placement_complete (const WfFloorPicture *placement, const WfPicture *picture)
{
  return picture != NULL ? complete_placement (placement, wf_picture_get_info (picture)) : *placement;
}

WfPictureTransform
wf_picture_transform_make (const WfFloorPicture *placement, const WfPictureInfo *own)
{
  const WfFloorPicture complete = complete_placement (placement, own);

  return (WfPictureTransform){ complete.corner,
                               { complete.width / own->width, complete.height / own->height },
                               complete.rotation_deg };
}

WfPoint
wf_picture_transform_to_floor (const WfPictureTransform *self, WfPoint in_picture)
{
  const WfPoint scaled = { in_picture.x * self->scale.x, in_picture.y * self->scale.y };

  return wf_point_add (self->corner, wf_point_rotate (scaled, self->rotation_deg));
}

WfPoint
wf_picture_transform_to_picture (const WfPictureTransform *self, WfPoint on_floor)
{
  const WfPoint scaled = wf_point_rotate (wf_point_subtract (on_floor, self->corner), -self->rotation_deg);

  return (WfPoint){ scaled.x / self->scale.x, scaled.y / self->scale.y };
}

double
wf_picture_transform_get_scale (const WfPictureTransform *self)
{
  return sqrt (self->scale.x * self->scale.y);
}

void
wf_picture_transform_move_to_floor (const WfPictureTransform *self, GArray *points)
{
  WF_ARRAY_FOREACH (WfPoint, point, points)
    *point = wf_picture_transform_to_floor (self, *point);
}

WfProposal *
wf_picture_transform_proposal_to_floor (const WfPictureTransform *self, const WfProposal *in_picture)
{
  WfProposal *copy = wf_proposal_copy (in_picture);

  copy->path_width *= wf_picture_transform_get_scale (self);
  wf_picture_transform_move_to_floor (self, copy->points);
  for (guint i = 0; i < copy->plazas->len; i++) {
    const GPtrArray *rings = copy->plazas->pdata[i];

    for (guint k = 0; k < rings->len; k++)
      wf_picture_transform_move_to_floor (self, rings->pdata[k]);
  }
  return copy;
}
