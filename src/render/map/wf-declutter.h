#pragma once

#include "render/map/wf-scene.h"

#define WF_SIDE_UNTRIED (-2)

/* A place that has a full marker. */
typedef struct {
  WfId place;
  int side; /* Of its label, as wf_label_space_find_side() gives it; or WF_SIDE_UNTRIED. */
  WfPoint label_size;
} WfMarker;

/* Which of the places in view are marked and named. Kept from frame to frame, it lets those that were shown
 * stay as they were, so that nothing flickers while the view moves. It starts as all zeros. */
typedef struct {
  GArray *markers; /* Of WfMarker, the first with the best claim to room. */
  GArray *dots;    /* The WfIds of places with no room for a marker. */
  double zoom;
  gboolean is_crowded;
  gboolean is_thronged; /* So crowded that places without a marker are left out. */

  /* Set by the owner: a frame adds only a few labels, as each is slow to draw the first time. */
  gboolean is_gradual;
  gboolean is_unfinished; /* Another frame would add more. */
} WfDeclutter;

void wf_declutter_clear (WfDeclutter *self);

/* Chooses the markers and dots for @scene. */
void wf_declutter_update (WfDeclutter *self, const WfScene *scene, WfIds favoured);

gboolean wf_declutter_marks (const WfDeclutter *self, WfId place);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WfDeclutter, wf_declutter_clear)
