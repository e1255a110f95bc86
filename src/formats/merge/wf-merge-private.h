#pragma once

/* What the parts of a merge share. "Old" is the venue that is imported into, as it was. */

#include "formats/merge/wf-fingerprints.h"
#include "venue/model/wf-item-mapping.h"

typedef struct {
  WfImport *import;
  const WfVenue *source;
  const WfVenue *old;
  WfVenue *target;
  gboolean on_earth;      /* Both have an origin. */
  gboolean has_no_record; /* The old venue does not say what was imported into it. */
  const WfImportRecord *record;
  WfItemSet *recorded; /* The source's items that an earlier import had. */
  WfItemSet *added;    /* The source's items that are new. */
  GHashTable *floors;  /* From the source's ids to the target's, like the next. */
  GHashTable *nodes;
  guint n_known;    /* Items that the venue has already. */
  guint n_removed;  /* Items that it had, and has no longer or not in the same place. */
  guint n_stricter; /* Links that the file closes or gives steps, and the venue does not. */
  WfId first_stricter;
} WfMerge;

/* From a point on one of the source's floors to the target's. */
WfPoint wf_merge_carry (const WfMerge *self, WfId floor, WfPoint at);

/* In units of one of the target's floors: how near two points must be to be the same. */
double wf_merge_get_reach (const WfMerge *self, WfId floor);

/* The same for something that the file may have redrawn. */
double wf_merge_get_redrawn_reach (const WfMerge *self, WfId floor);

/* Finds the old node for each of the source's that has one. */
void wf_merge_match_nodes (WfMerge *self);

/* Chooses the links that are new. */
void wf_merge_match_links (WfMerge *self);

/* Adds the nodes that new items need, and then the new links. The new places and areas must have been chosen.
 */
void wf_merge_add_network (WfMerge *self);
