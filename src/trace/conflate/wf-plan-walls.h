#pragma once

/* Gives a venue the walls of the plans that its floors have as pictures; see wf-drawn-walls.h. */

#include "trace/plan/wf-plan.h"
#include "venue/model/wf-drawn-walls.h"

/* An empty array for wf_venue_set_drawn_walls(). */
GPtrArray *wf_plan_walls_new (void);

/* Adds those of @plan, which was read from that page of that file. */
void wf_plan_walls_add (GPtrArray *walls, const WfPlan *plan, const char *path, int page);

/* Loads and reads every floor's picture, passing over those that are missing or are no plan. Slow. */
void wf_plan_walls_read (WfVenue *venue);
