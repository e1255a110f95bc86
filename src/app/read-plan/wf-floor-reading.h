#pragma once

/* All that is read from one floor's picture for the user to review: its plan, and its names as proposed
 * places. */

#include "app/editor/wf-editor.h"
#include "trace/conflate/wf-proposed-place.h"

#define WF_CUT_OUT_WIDTH_PX 232
#define WF_CUT_OUT_HEIGHT_PX 64

typedef struct {
  WfId floor;
  char *path;
  int page;
  WfPicture *picture; /* This and the next are kept only until it has been read. */
  GArray *labels;

  WfPictureInfo info;
  WfPlan *plan;        /* NULL if the picture is none. */
  GArray *places;      /* Of WfProposedPlace. */
  GPtrArray *cut_outs; /* For each of those, an image of its label, turned level. */
  GError *problem;     /* What the user should know: why the picture, the plan or the names were not read. */
  WfVenue *venue;      /* As it was when the reading began. */
} WfFloorReading;

/* It takes over what the editor has read already. @floor must have a picture. */
WfFloorReading *wf_floor_reading_new (const WfEditor *editor, const WfFloor *floor);
void wf_floor_reading_free (gpointer data);

/* Slow. It counts as the first half of the work that the plan is read, and as the second that the names are.
 */
void wf_floor_reading_run (WfFloorReading *self, WfProgress stages[2]);

/* The floor, or NULL if it has gone or has another picture now. */
const WfFloor *wf_floor_reading_find_floor (const WfFloorReading *self, const WfVenue *venue);
