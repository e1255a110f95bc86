#include "app/publish/wf-publish-notes.h"

#include <glib/gi18n.h>

#include "base/wf-text.h"
#include "check/problems/wf-problem.h"
#include "publish/site/wf-site-reader.h"

#define MAX_NAMED 5
#define MAX_NAME_CHARS 40

static void
add_to_list (GString *list, const char *item)
{
  g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", item);
}

static GString *
name_places (const GPtrArray *places)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < MIN (places->len, MAX_NAMED); i++) {
    g_autofree char *name = wf_text_abridge (wf_place_get_label (places->pdata[i]), MAX_NAME_CHARS);
    g_autofree char *quoted = g_strdup_printf (_ ("“%s”"), name);

    add_to_list (list, quoted);
  }
  if (places->len > MAX_NAMED) {
    const guint n = places->len - MAX_NAMED;
    g_autofree char *others = g_strdup_printf (ngettext ("%u more place", "%u more places", n), n);

    add_to_list (list, others);
  }
  return list;
}

char *
wf_publish_notes_describe_closed (const WfVenue *venue, const WfRequest *request)
{
  g_autoptr (GPtrArray) places = g_ptr_array_new ();
  guint n_links = 0, n_areas = 0;

  WF_FOREACH (WfPlace, place, venue, WF_ITEM_PLACE) {
    if (!wf_request_admits_place (request, venue, place))
      g_ptr_array_add (places, (gpointer) place);
  }
  WF_FOREACH (WfLink, link, venue, WF_ITEM_LINK)
    n_links += wf_request_find_closing_tag (request, venue, link->tags) != NULL;
  WF_FOREACH (WfArea, area, venue, WF_ITEM_AREA)
    n_areas += wf_request_find_closing_tag (request, venue, area->tags) != NULL;

  g_autoptr (GString) list = name_places (places);
  g_autofree char *links = g_strdup_printf (ngettext ("%u\u00a0link", "%u\u00a0links", n_links), n_links);
  g_autofree char *areas = g_strdup_printf (ngettext ("%u\u00a0area", "%u\u00a0areas", n_areas), n_areas);

  if (n_links > 0)
    add_to_list (list, links);
  if (n_areas > 0)
    add_to_list (list, areas);
  return list->len > 0 ? g_strdup_printf (_ ("Left out as closed to visitors: %s."), list->str) : NULL;
}

char *
wf_publish_notes_describe_errors (const GPtrArray *problems)
{
  gboolean has_more = FALSE;
  guint n = 0;

  for (guint i = 0; i < problems->len; i++) {
    const WfProblem *problem = problems->pdata[i];

    if (problem->severity != WF_SEVERITY_ERROR)
      continue;
    if (g_str_equal (problem->code, WF_NOT_LISTED))
      has_more = TRUE;
    else
      n++;
  }
  if (n == 0)
    return NULL;

  g_autofree char *count = g_strdup_printf ("%u%s", n, has_more ? "+" : "");

  return g_strdup_printf (ngettext ("The venue has %s error, so visitors may find no route. See Problems.",
                                    "The venue has %s errors, so visitors may find no route. See Problems.",
                                    n),
                          count);
}

char *
wf_publish_notes_describe_unpublished (const WfVenue *venue, WfIds places, const char *folder)
{
  g_autoptr (GHashTable) published = folder != NULL ? wf_site_read_places (folder) : NULL;
  g_autoptr (GPtrArray) missing = g_ptr_array_new ();

  if (published == NULL)
    return g_strdup (_ ("No published page was found. Publish one first."));
  for (gsize i = 0; i < places.n; i++) {
    const WfPlace *place = wf_venue_get_place (venue, places.ids[i]);

    if (!g_hash_table_contains (published, place->text_id))
      g_ptr_array_add (missing, (gpointer) place);
  }
  if (missing->len == 0)
    return NULL;

  g_autofree char *name = wf_text_abridge (wf_place_get_label (missing->pdata[0]), MAX_NAME_CHARS);

  if (missing->len == 1)
    return g_strdup_printf (_ ("The published page lacks “%s”. Publish again."), name);
  return g_strdup_printf (ngettext ("The published page lacks %u of these places. Publish again.",
                                    "The published page lacks %u of these places. Publish again.",
                                    missing->len),
                          missing->len);
}
