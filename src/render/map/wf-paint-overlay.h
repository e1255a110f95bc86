#pragma once

#include "crowd/wf-crowd.h"
#include "render/map/wf-declutter.h"
#include "render/map/wf-paint-route.h"
#include "render/map/wf-pins.h"

/* What lies over the network. Any of it may be missing. */
typedef struct {
  const WfRoute *route;
  const char *summary;
  const GArray *pins; /* Of WfPin. */
  WfIds favoured;     /* Places that are marked and named whatever is in the way. */
  gboolean hides_ties;
  const WfCrowd *group;  /* The route fades, so that they stand out. */
  const GArray *holdups; /* The group's, as wf_paint_holdups() takes them. */
  WfDeclutter *thinning; /* As the last frame left it. */
} WfOverlay;

/* The route, places, floor changes, pins and labels, laid out so that they keep clear of each other. */
void wf_paint_overlay (cairo_t *cr, const WfScene *scene, const WfOverlay *overlay);
