#pragma once

#include "route/graph/wf-area-paths.h"
#include "venue/model/wf-venue.h"

/* A venue as routes see it: each area is replaced by plain links along the shortest lines between its access
 * nodes, with the area's tags, and by nodes where those bend. None of these has the id of one that is drawn.
 */
typedef struct {
  WfVenue *drawn; /* A snapshot. */
  WfVenue *paved; /* The same one if it has no areas. */
  GHashTable *areas;
} WfPaving;

/* The lines of @previous, which may be NULL, are kept for the areas that have not changed. */
WfPaving *wf_paving_new (const WfVenue *venue, const WfPaving *previous);
void wf_paving_free (WfPaving *self);

/* For one of the drawn venue's areas. Its doors are the access nodes on its own floor. */
const WfLines *wf_paving_get_lines (const WfPaving *self, WfId area);
guint wf_paving_count_doors (const WfPaving *self, WfId area);

/* Whether a node or a link of the paved venue is one of those that stand for an area. */
static inline gboolean
wf_paving_made (const WfPaving *self, WfItemType type, WfId id)
{
  return self->paved != self->drawn && wf_venue_get (self->drawn, type, id) == NULL;
}

/* Takes those out of an array of WfId. */
void wf_paving_keep_drawn (const WfPaving *self, WfItemType type, GArray *ids);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfPaving, wf_paving_free)
