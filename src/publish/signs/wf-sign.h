#pragma once

/* The data of one sign and of a series of them, which the modules that lay them out share. */

#include "publish/signs/wf-sign-facilities.h"
#include "render/drawing/wf-marks.h"
#include "route/directions/wf-units.h"

/* The visitor page marks the start in the same colour. */
#define WF_COLOUR_HERE WF_COLOUR_START
#define WF_HERE_RADIUS_PX 23.0 /* This includes the ring round the marker. */

/* What one page says. */
typedef struct {
  const WfPlace *place;
  char *address;
  GArray *facilities;  /* Of WfFacility. */
  WfViewport viewport; /* The part of the floor that its map shows. */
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
