#pragma once

#include "trace/auto/wf-proposal.h"

/* Between a picture's own units and those of the floor that it lies on. */
typedef struct {
  WfPoint corner;
  WfPoint scale;
  double rotation_deg;
} WfPictureTransform;

/* @placement must have its size, as wf_placement_complete() gives it. */
WfPictureTransform wf_picture_transform_make (const WfFloorPicture *placement, const WfPicture *picture);

WfPoint wf_picture_transform_to_floor (const WfPictureTransform *self, WfPoint in_picture);
WfPoint wf_picture_transform_to_picture (const WfPictureTransform *self, WfPoint on_floor);

/* Floor units for each of the picture's; the mean, if it is stretched. */
double wf_picture_transform_get_scale (const WfPictureTransform *self);

/* A copy in floor units. */
WfProposal *wf_picture_transform_carry_proposal (const WfPictureTransform *self,
                                                 const WfProposal *in_picture);
