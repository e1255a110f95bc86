#pragma once

#include "picture/wf-picture.h"
#include "route/directions/wf-units.h"
#include "route/trip/wf-trip.h"

/* A page to hand to a visitor: the route on each of its floors, and its directions. Without a route, one
 * floor. */
typedef struct WfHandout WfHandout;

typedef struct {
  const WfVenue *venue;
  const WfRequest *request;
  const WfTrip *trip;   /* Nullable. */
  WfId floor;           /* Shown when there is no route. */
  GHashTable *pictures; /* From a floor's WfId to its WfPicture; a floor without one shows its paths. */
  WfUnits units;
} WfHandoutOptions;

/* The WfIds of the floors that it will show. `pictures` is not needed yet. */
GArray *wf_handout_list_floors (const WfHandoutOptions *options);

/* Lays it out for pages of this printable size, in points. What @options points to must outlive it. */
WfHandout *wf_handout_new (const WfHandoutOptions *options, double width_pt, double height_pt);
void wf_handout_free (WfHandout *self);

guint wf_handout_get_n_pages (const WfHandout *self);
void wf_handout_paint (const WfHandout *self, cairo_t *cr, guint page);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfHandout, wf_handout_free)
