#pragma once

/* Reads one floor or several in the background, and holds their names while the user goes through them. The
 * venue is untouched until the review is accepted. Each change has the editor redraw. */

#include "app/read-plan/wf-floor-reading.h"

typedef struct WfPlanReview WfPlanReview;

typedef struct {
  const WfFloorReading *reading;
  WfProposedPlace *place;
  cairo_surface_t *cut_out;
  gboolean is_checked; /* The user has accepted or corrected it. */
} WfReviewedName;

typedef struct {
  guint n_floors, n_plans, n_rooms;
  guint n_names; /* That are not dropped. */
  guint n_known; /* The names that are places already, and so are not reviewed. */
  guint n_corrections;
} WfReviewCounts;

/* Begins to read those of @floors that have a picture. */
WfPlanReview *wf_plan_review_new (WfEditor *editor, WfIds floors);
void wf_plan_review_free (WfPlanReview *self);

gboolean wf_plan_review_is_reading (const WfPlanReview *self);
double wf_plan_review_get_progress (const WfPlanReview *self);

/* These are empty while it reads. The names are WfReviewedNames, the least certain first. */
const GArray *wf_plan_review_get_names (const WfPlanReview *self);
WfReviewCounts wf_plan_review_count (const WfPlanReview *self);
const WfFloorReading *wf_plan_review_find_reading (const WfPlanReview *self, WfId floor);

/* Why something was not read, or NULL. */
char *wf_plan_review_dup_problem (const WfPlanReview *self);

/* The index of the name in hand. It is their number once the user has been through them all. */
guint wf_plan_review_get_position (const WfPlanReview *self);

/* Takes that name in hand, and shows its place. */
void wf_plan_review_go_to (WfPlanReview *self, guint position);

/* Changes the name in hand, unless @text is blank. */
void wf_plan_review_correct (WfPlanReview *self, const char *text);

/* These act on the name in hand, and go on to the next. */
void wf_plan_review_keep (WfPlanReview *self);
void wf_plan_review_drop (WfPlanReview *self);

gboolean wf_plan_review_can_accept (const WfPlanReview *self);

/* Adds the networks, and the names that are not dropped, as one step. */
void wf_plan_review_accept (WfPlanReview *self);
