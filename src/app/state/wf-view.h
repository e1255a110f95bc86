#pragma once

/* What part of the venue the canvas shows, and how: the floor, the viewport and what lies under the network.
 *
 * Signals:
 *   leaving-floor: the floor is about to change.
 *   floor-changed
 *   viewport-changed
 *   base-layer-changed: the picture's opacity, its stand-in, or whether the floor below shows. */

#include "app/state/wf-pictures.h"
#include "render/map/wf-declutter.h"
#include "route/search/wf-route.h"
#include "venue/edit/wf-document.h"

#define WF_TYPE_VIEW (wf_view_get_type ())
G_DECLARE_FINAL_TYPE (WfView, wf_view, WF, VIEW, GObject)

typedef enum {
  WF_REVEAL_NOT,
  WF_REVEAL_GENTLY,  /* Stays on this floor if the route passes through it, and moves as little as it can. */
  WF_REVEAL_CLOSELY, /* Goes to the route's first floor, and zooms in on a small route. */
} WfReveal;

/* It starts fitted to the ground floor. */
WfView *wf_view_new (WfDocument *document, WfPictures *pictures);

/* Call it after each change to the venue. It leaves a floor that has been deleted. */
void wf_view_follow_edits (WfView *self);

WfId wf_view_get_floor (const WfView *self);

/* Keeps the same part of the building in view if the two floors allow that. */
void wf_view_set_floor (WfView *self, WfId floor);

const WfViewport *wf_view_get_viewport (const WfView *self);
void wf_view_set_viewport (WfView *self, WfViewport viewport);

/* Whether the floor fills the canvas and follows its size, as it does until the next pan or zoom. */
gboolean wf_view_is_fitted (const WfView *self);

void wf_view_resize (WfView *self, double width_px, double height_px);
void wf_view_fit (WfView *self);
void wf_view_pan (WfView *self, WfPoint offset_px);
void wf_view_zoom_at (WfView *self, WfPoint pixel, double factor);
void wf_view_zoom (WfView *self, double factor);

/* Goes to @floor and brings @box into view, moving as little as it can. */
void wf_view_reveal (WfView *self, WfId floor, WfBox box);
void wf_view_reveal_route (WfView *self, const WfRoute *route, WfReveal how);

/* Goes to @floor and zooms in on @box. */
void wf_view_focus (WfView *self, WfId floor, WfBox box);

double wf_view_get_picture_opacity (const WfView *self);
void wf_view_set_picture_opacity (WfView *self, double opacity);

gboolean wf_view_get_shows_floor_below (const WfView *self);
void wf_view_set_shows_floor_below (WfView *self, gboolean shows);

/* Shows the floor below until wf_view_end_preview(). If the user has it on anyway, it stays on. */
void wf_view_preview_floor_below (WfView *self);
void wf_view_end_preview (WfView *self);

/* Shows @picture in place of the floor's own, until it is set to NULL. It is borrowed meanwhile. */
void wf_view_set_stand_in (WfView *self, const WfFloorPicture *picture, gboolean hides_graph);
const WfFloorPicture *wf_view_get_stand_in (const WfView *self);
gboolean wf_view_get_hides_graph (const WfView *self);

/* Which places the canvas last drew, so that only those can be picked. It is borrowed, and NULL without a
 * canvas. */
void wf_view_set_declutter (WfView *self, const WfDeclutter *declutter);
const WfDeclutter *wf_view_get_declutter (const WfView *self);
