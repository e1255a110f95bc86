#pragma once

/* Converts between picture units and the units of the floor that the picture is placed on. */

#include "trace/auto/wf-proposal.h"

typedef struct {
  WfPoint corner;
  WfPoint scale;
  double rotation_deg;
} WfPictureTransform;

/* Returns @placement with any missing width or height taken from @picture, which may be NULL. */
WfFloorPicture wf_placement_complete (const WfFloorPicture *placement, const WfPicture *picture);

WfPictureTransform wf_picture_transform_make (const WfFloorPicture *placement, const WfPictureInfo *own);

WfPoint wf_picture_transform_to_floor (const WfPictureTransform *self, WfPoint in_picture);
WfPoint wf_picture_transform_to_picture (const WfPictureTransform *self, WfPoint on_floor);

/* Returns the floor units for each picture unit. If the picture is stretched, this is the geometric mean of
 * the two scales. */
double wf_picture_transform_get_scale (const WfPictureTransform *self);

/* Converts a GArray of WfPoint in place. */
void wf_picture_transform_move_to_floor (const WfPictureTransform *self, GArray *points);

/* Returns a copy of the proposal in floor units. */
WfProposal *wf_picture_transform_proposal_to_floor (const WfPictureTransform *self,
                                                    const WfProposal *in_picture);
