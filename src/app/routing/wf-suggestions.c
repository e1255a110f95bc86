#include "app/routing/wf-suggestions.h"

#include "base/wf-array.h"
#include "base/wf-text.h"

static void
add_categories (GArray *stops, const WfVenue *venue, const WfGazetteer *gazetteer, const char *text,
                gboolean may_go_first)
{
  g_autoptr (GPtrArray) categories = wf_gazetteer_list_categories (gazetteer);
  g_autofree char *typed = wf_text_fold (text);
  g_autofree char *best = stops->len > 0 ? wf_stop_describe (WF_ARRAY_DATA (WfStop, stops), venue) : NULL;
  g_autofree char *folded_best = wf_text_fold (best != NULL ? best : "");
  const gboolean goes_first = may_go_first && *typed != '\0' && !g_str_has_prefix (folded_best, typed);

  for (guint i = 0; i < categories->len; i++) {
    const WfStop stop = { WF_STOP_CATEGORY, WF_NO_ID, .category = categories->pdata[i] };
    g_autofree char *whole = wf_stop_describe (&stop, venue);
    g_autofree char *folded_whole = wf_text_fold (whole);
    g_autofree char *folded_label = wf_text_fold (wf_category_get_label (stop.category));

    /* "toil" means the nearest toilet, unless a place's name starts so. */

    if (g_str_has_prefix (folded_whole, typed) || g_str_has_prefix (folded_label, typed))
      g_array_insert_val (stops, goes_first ? 0 : stops->len, stop);
  }
}

void
wf_suggestions_fill (GArray *stops, WfEditor *editor, guint index, const char *text, GError **error)
{
  const WfGazetteer *gazetteer = wf_editor_get_gazetteer (editor);
  g_autoptr (GArray) places = wf_gazetteer_search (gazetteer, text);
  WfStop parsed;

  g_array_set_size (stops, places->len);
  for (guint i = 0; i < places->len; i++)
    g_array_index (stops, WfStop, i) = (WfStop){ WF_STOP_PLACE, g_array_index (places, WfId, i) };
  add_categories (stops, wf_editor_get_venue (editor), gazetteer, text, index > 0);
  if (stops->len == 0 && wf_gazetteer_parse (gazetteer, text, &parsed, error))
    g_array_append_val (stops, parsed);
}
