#include "publish/wf-page-rows.h"

#include "base/wf-number.h"
#include "formats/wf-json-writer.h"
#include "route/wf-landmark.h"

double
wf_page_arc_get_number (WfPageArc arc, const WfPublic *public)
{
  return 2.0 * wf_public_get_rank (public, WF_ITEM_LINK, arc.link->id) + (arc.tail != arc.link->from);
}

gboolean
wf_page_arc_is_level (WfPageArc arc, const WfVenue *venue)
{
  return arc.link->kind != WF_KIND_LIFT &&
         wf_venue_get_node (venue, arc.tail)->floor == wf_venue_get_node (venue, arc.head)->floor;
}

gboolean
wf_page_arc_is_walk (WfPageArc arc, const WfVenue *venue)
{
  return arc.link->kind == WF_KIND_WALK && wf_page_arc_is_level (arc, venue);
}

const WfPlace *
wf_page_find_landmark (const WfPublic *public, WfId node)
{
  const WfNode *spot = wf_venue_get_node (public->graph->venue, node);
  const WfPlace *place = wf_landmark_find (public->graph, spot->floor, spot->at);

  return place != NULL && wf_public_has (public, WF_ITEM_PLACE, place->id) ? place : NULL;
}

void
wf_page_append_row (GString *out, const double *numbers, gsize n)
{
  g_string_append (out, out->str[out->len - 1] == '[' ? "[" : ",[");
  for (gsize i = 0; i < n; i++) {
    wf_number_append (out, numbers[i]);
    g_string_append_c (out, i + 1 < n ? ',' : ']');
  }
}

void
wf_page_table_init (WfPageTable *self)
{
  *self = (WfPageTable){ g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL), g_string_new ("[") };
}

void
wf_page_table_clear (WfPageTable *self)
{
  g_hash_table_unref (self->numbers);
  g_string_free (self->json, TRUE);
}

guint
wf_page_table_add (WfPageTable *self, const char *value)
{
  gpointer number = NULL;

  if (!g_hash_table_lookup_extended (self->numbers, value, NULL, &number)) {
    number = GUINT_TO_POINTER (g_hash_table_size (self->numbers));
    g_hash_table_insert (self->numbers, g_strdup (value), number);
    wf_json_begin_element (self->json);
    g_string_append (self->json, value);
  }
  return GPOINTER_TO_UINT (number);
}

void
wf_page_table_append (const WfPageTable *self, GString *out, const char *key)
{
  wf_json_begin_member (out, key);
  g_string_append_printf (out, "%s]", self->json->str);
}
