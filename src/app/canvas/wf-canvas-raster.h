#pragma once

#include "app/canvas/wf-backdrop.h"
#include "app/state/wf-route-query.h"

/* The slow part of the canvas as pixels: a backdrop, the network, reach or the search, and a large selection.
 * It is made and freed on the main thread, and any one thread may fill it. */
typedef struct {
  WfBackdrop *backdrop;
  WfVenue *venue; /* The snapshot that the pixels show. */
  WfRequest *request;
  gboolean is_dense;
  gboolean hides_graph;
  gboolean shows_search;
  WfPlan *plan;          /* NULL unless some of it shows here. */
  WfItemSet **selection; /* A counted box; or NULL. */

  cairo_surface_t *surface; /* NULL until it is filled. */
  double fill_ms;
} WfPlate;

/* A copy that plates can share. Release it with wf_plate_release_selection(). */
WfItemSet **wf_plate_copy_selection (const WfItemSet *selection);
void wf_plate_release_selection (WfItemSet **selection);

/* The editor's plan if a plate would show some of it, or else NULL. */
WfPlan *wf_plate_find_plan (const WfEditor *editor);

/* Takes @backdrop, which need not be filled yet. @selection may be NULL. */
WfPlate *wf_plate_new (WfEditor *editor, WfBackdrop *backdrop, gboolean is_dense, WfItemSet **selection);
void wf_plate_free (WfPlate *self);

void wf_plate_fill (WfPlate *self);

/* The whole pixels that would differ in @venue, where only the @edited WfRefs do; or an empty box. */
WfBox wf_plate_find_damage (const WfPlate *self, const WfVenue *venue, const GArray *edited);

/* Whether painting @damage again fits in a frame. */
gboolean wf_plate_is_quick_to_mend (const WfPlate *self, const WfVenue *venue, WfBox damage);

/* Moves on to the snapshot @venue, painting only @damage again. */
void wf_plate_mend (WfPlate *self, const WfVenue *venue, WfBox damage, WfMarks *marks);
