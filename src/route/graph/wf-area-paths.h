#pragma once

#include "base/wf-progress.h"
#include "venue/model/wf-items.h"

/* Beyond these, finding the lines would take minutes. */
#define WF_AREA_MAX_CORNERS 2000
#define WF_AREA_MAX_DOORS 300

/* All that the paths depend on, besides the doors. It is in floor units. */
typedef struct {
  WfRing outline;
  WfRings holes;
  double clearance;
} WfAreaShape;

typedef struct {
  guint from, to; /* Among the points. */
} WfLine;

/* The shortest walks across an area between every two of its doors, with what they share listed once. */
typedef struct {
  GArray *points;          /* Of WfPoint: the doors, and then the bends. */
  GArray *lines;           /* Of WfLine. */
  gboolean is_divided;     /* Some two doors have no walk between them. */
  gboolean is_too_complex; /* There are no lines, as it is beyond the limits. */
} WfAreaPaths;

/* A door that is outside the area is joined to the nearest point of its edge. NULL if cancelled. */
WfAreaPaths *wf_area_paths_new (const WfAreaShape *shape, const WfPoint *doors, guint n_doors,
                                const WfProgress *progress);
WfAreaPaths *wf_area_paths_ref (WfAreaPaths *self);
void wf_area_paths_unref (WfAreaPaths *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfAreaPaths, wf_area_paths_unref)
