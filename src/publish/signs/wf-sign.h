#pragma once

#include "publish/signs/wf-sign-facilities.h"
#include "render/drawing/wf-marks.h"
#include "route/directions/wf-units.h"

/* As on the page that the code opens. */
#define WF_COLOUR_HERE WF_COLOUR_START
#define WF_HERE_RADIUS_PX 23.0 /* With the ring that sets it off from grass. */

/* What one page says. */
typedef struct {
  const WfPlace *place;
  char *address;
  GArray *facilities;  /* Of WfFacility. */
  WfViewport viewport; /* Of its map. */
} WfSign;

/* What the pages have in common. */
typedef struct {
  WfVenue *venue; /* With only its public links, places and areas. */
  const WfRequest *request;
  const char *url;
  gboolean names_floors;
  WfUnits units;
  WfPoint size_pt;
  WfMarks *marks;
} WfSignSeries;
