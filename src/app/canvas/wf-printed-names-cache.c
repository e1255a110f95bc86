#include "app/canvas/wf-printed-names-cache.h"

#include "venue/model/wf-query.h"

/* Matching takes time in proportion to the labels times the places, and is done between frames. */
#define MAX_PAIRS 1000000

static gboolean
found_cb (const void *place, gpointer has_room)
{
  *(gboolean *) has_room = TRUE;
  return FALSE;
}

const WfPrintedNames *
wf_printed_names_cache_get (WfPrintedNamesCache *self, WfEditor *editor)
{
  const WfVenue *venue = wf_editor_get_venue (editor);
  const WfFloor *floor = wf_editor_get_floor (editor);
  const guint state = wf_document_get_state (wf_editor_get_document (editor));
  gboolean has_room = FALSE;

  wf_query_visit_rooms (venue, floor->id, WF_BOX_ALL, found_cb, &has_room);

  GArray *labels = has_room ? wf_picture_reading_fetch_labels (wf_editor_get_reading (editor)) : NULL;

  if (labels == self->labels && floor->id == self->floor && state == self->state)
    return self->names;
  wf_printed_names_cache_clear (self);
  *self = (WfPrintedNamesCache){ NULL, labels != NULL ? g_array_ref (labels) : NULL, floor->id, state };
  if (labels != NULL &&
      (guint64) labels->len * wf_query_count (venue, WF_ITEM_PLACE, floor->id, WF_BOX_ALL) <= MAX_PAIRS)
    self->names = wf_printed_names_new (
        venue, floor->id, wf_printed_labels_place (labels, &floor->picture, wf_editor_peek_picture (editor)));
  return self->names;
}

void
wf_printed_names_cache_clear (WfPrintedNamesCache *self)
{
  g_clear_pointer (&self->names, wf_printed_names_unref);
  g_clear_pointer (&self->labels, g_array_unref);
}
