#pragma once

/* Reads a floor plan that is drawn as walls, with no click.
 *
 * In: a picture.
 * Out: its rooms, and a network that enters each by its doors.
 *
 * The stages, each in its own module, are:
 * 1. wf-walls.h tells the walls from text, furniture and the frame.
 * 2. wf-interior.h tells the building from the rest of the sheet.
 * 3. wf-hairlines.h erases the furniture that touches the walls.
 * 4. wf-swings.h opens the doors that are drawn as swings.
 * 5. wf-spaces.h divides it at its doorways, before and after wf-furniture.h erases what is drawn like walls.
 * 6. wf-plan-likeness.h refuses a picture that is no plan.
 * 7. wf-circulation.h picks out the corridors and halls, and guesses the doors that are not drawn.
 * 8. wf-plan-network.h draws the links. */

#include "picture/wf-picture.h"
#include "trace/plan/wf-plan.h"

/* The @samples, of which there may be none, are points on corridors. It fails with WF_ERROR_NOT_FOUND if the
 * picture is no floor plan. */
WfPlan *wf_plan_read (const WfPicture *picture, const WfPoint *samples, guint n_samples, WfProgress *progress,
                      GError **error);
