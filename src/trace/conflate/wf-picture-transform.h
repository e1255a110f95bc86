#pragma once

#include "trace/auto/wf-proposal.h"

/* Between a picture's own units and those of the floor that it lies on. */
typedef struct {
  WfPoint corner;
  WfPoint scale;
  double rotation_deg;
} WfPlacing;

/* @placement must have its size, as wf_placement_complete() gives it. */
WfPlacing wf_placing_make (const WfFloorPicture *placement, const WfPicture *picture);

WfPoint wf_placing_to_floor (const WfPlacing *self, WfPoint in_picture);
WfPoint wf_placing_to_picture (const WfPlacing *self, WfPoint on_floor);

/* Floor units for each of the picture's; the mean, if it is stretched. */
double wf_placing_get_scale (const WfPlacing *self);

/* A copy in floor units. */
WfProposal *wf_placing_carry_proposal (const WfPlacing *self, const WfProposal *in_picture);
