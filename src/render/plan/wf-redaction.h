#pragma once

/* The opaque patches that hide what is private on a floor's picture: the rooms and printed labels of private
 * places, and private areas. Public rooms and labels inside a patch are spared. Public paths are drawn anew
 * over it, since a spared strip could run through a private name. */

#include "render/drawing/wf-viewport.h"
#include "render/plan/wf-printed-names.h"

#define WF_COLOUR_PATCH 0xd9dadcU

typedef struct WfRedaction WfRedaction;

typedef struct {
  /* The corners of the room that the picture draws round @at, or an empty array. */
  GArray *(*dup_outline_at) (gpointer data, WfPoint at);
  gpointer data;
} WfRoomFinder;

/* What is in @whole but not in @public is private. @names is matched to @whole, and @picture_box is what the
 * picture covers. The venues and @names must outlive it. NULL if there is nothing to paint over. */
WfRedaction *wf_redaction_new (const WfVenue *whole, const WfVenue *public, WfId floor,
                               const WfPrintedNames *names, const WfRoomFinder *rooms, WfBox picture_box);
void wf_redaction_free (WfRedaction *self);

/* Whether a patch hides the middle of this label. */
gboolean wf_redaction_hides (const WfRedaction *self, const WfPrintedLabel *label);

/* @cr must draw on an image, because a document would keep what lies under the patches. */
void wf_redaction_paint (const WfRedaction *self, cairo_t *cr, const WfViewport *viewport);
