#pragma once

/* The slow part of one move or click of the Magnetic tool, which a worker does: it finds the paths in the
 * picture, and the line along them. */

#include "app/editor/wf-pick.h"
#include "app/tools/wf-trace-inputs.h"
#include "trace/conflate/wf-conflate.h"
#include "trace/conflate/wf-picture-transform.h"
#include "trace/follow/wf-follow.h"

/* The colour samples that mark paths, and the walkable mask and the follower that are made from them. */
typedef struct {
  GArray *samples;       /* Of WfPoint, in the picture's units. */
  WfTraceInputs *taught; /* What the auto-tracer was given for this picture, or NULL. */
  WfWalkable *walkable;  /* This and the next are NULL until a worker has made them. */
  WfFollower *follower;
} WfPathColours;

WfPathColours *wf_path_colours_copy (const WfPathColours *self);

/* It has the first @n of @samples. @taught may be NULL. */
WfPathColours *wf_path_colours_new (const GArray *samples, guint n, const WfTraceInputs *taught);
void wf_path_colours_free (WfPathColours *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfPathColours, wf_path_colours_free)

typedef enum {
  WF_MAGNETIC_FOLLOWED,
  WF_MAGNETIC_STRAIGHT, /* The user held Shift. */
  WF_MAGNETIC_NO_PATH,
  WF_MAGNETIC_OFF_PATH,
  WF_MAGNETIC_ON_BACKGROUND, /* The click was on the colour beside the paths, which is not sampled. */
} WfMagneticOutcome;

/* Positions are in floor units. */
typedef struct {
  WfPicture *picture;
  WfPictureTransform transform;
  WfPathColours *colours; /* A click may replace it with one that has another colour. */
  WfId anchor;            /* Or WF_NO_ID. */
  WfPoint from;           /* The anchor's position. */
  WfSnap aim;
  double pick_radius;
  gboolean is_click;
  gboolean is_straight;

  WfMagneticOutcome outcome;
  gboolean took_colour;

  /* Of WfPoint. It has corners only if a path was followed, and is a single point if there is no anchor. */
  GArray *line;
  WfMatchOptions joining; /* It refers to this work. */
} WfMagneticWork;

/* A copy of the question and its answer, which outlasts the job. */
WfMagneticWork *wf_magnetic_work_copy (const WfMagneticWork *self);

gboolean wf_magnetic_work_run (gpointer work, WfProgress *progress, GError **error);
void wf_magnetic_work_free (gpointer work);
