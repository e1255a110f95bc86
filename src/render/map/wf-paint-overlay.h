#pragma once

/* Paints all that lies over the network: the route, the crowd, places, floor changes, pins and labels. They
 * share one label space, so that they keep clear of each other. */

#include "crowd/wf-crowd.h"
#include "render/map/wf-declutter.h"
#include "render/map/wf-paint-route.h"
#include "render/map/wf-pins.h"

/* Any member may be NULL or empty. */
typedef struct {
  const WfRoute *route;
  const char *summary;    /* Shown beside the route, or beside the last pin if there is no route. */
  const GArray *pins;     /* Of WfPin. */
  WfIds favoured;         /* Places that get a marker and a label even where there is no room. */
  gboolean hides_ties;    /* Leaves out places' outlines, and the dotted lines to their access nodes. */
  const WfCrowd *group;   /* With a crowd, the route is faded so that the people stand out. */
  const GArray *holdups;  /* The crowd's, as wf_paint_holdups() takes them. */
  WfDeclutter *declutter; /* The state that the last frame left, which is updated. */
} WfOverlay;

void wf_paint_overlay (cairo_t *cr, const WfScene *scene, const WfOverlay *overlay);
