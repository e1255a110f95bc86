#include "venue/file/wf-list-cursor.h"

#include <glib/gi18n-lib.h>

#include "base/wf-number.h"
#include "base/wf-text.h"

#define MAX_QUOTED_CHARS 60

gboolean
wf_list_cursor_next (WfListCursor *self, guint index)
{
  if (self->json->error != NULL)
    return FALSE;
  self->item_start = NULL;
  if (!wf_json_scanner_next_element (self->json))
    return FALSE;
  self->item_start = self->json->at;
  self->index = index;
  return (index + 1) % WF_ITEMS_BETWEEN_REPORTS != 0 ||
         !wf_progress_cancelled (self->progress, &self->json->error);
}

/* The current item's id as a message shows it, or NULL if it has none that can be read. */
static char *
dup_id (const WfListCursor *self)
{
  g_auto (WfJsonScanner) json = { 0 };
  g_autofree char *id = NULL;
  const char *key = NULL;

  wf_json_scanner_init (&json, self->item_start, (gsize) (self->json->end - self->item_start));
  if (wf_json_scanner_peek (&json) == WF_JSON_OBJECT) {
    wf_json_scanner_enter (&json);
    while ((key = wf_json_scanner_next_key (&json)) != NULL && !g_str_equal (key, "id"))
      wf_json_scanner_copy (&json, NULL);
  }

  const WfJsonType type = key != NULL ? wf_json_scanner_peek (&json) : WF_JSON_NONE;

  if (type == WF_JSON_TEXT) {
    g_autofree char *abridged = wf_text_abridge (wf_json_scanner_read_text (&json), MAX_QUOTED_CHARS);

    id = g_strdup_printf ("“%s”", abridged);
  } else if (type == WF_JSON_NUMBER) {
    id = wf_number_to_text (wf_json_scanner_read_number (&json));
  }
  return json.error == NULL ? g_steal_pointer (&id) : NULL;
}

/* An item beyond a limit goes by its index, as in "nodes[3]", since it could take long to find its id. */
static void
name_item (const WfListCursor *self, GError **error)
{
  const WfSchema *schema = wf_schema_get (self->type);
  g_autofree char *id = (*error)->code != WF_ERROR_TOO_LARGE ? dup_id (self) : NULL;

  if (id != NULL)
    g_prefix_error (error, "%s %s: ", _ (schema->noun), id);
  else
    g_prefix_error (error, "%s[%u]: ", schema->list_key, self->index);
}

void
wf_list_cursor_propagate_error (WfListCursor *self, GError **error)
{
  WfJsonScanner *json = self->json;

  if (json->error->domain == WF_ERROR) {
    if (self->item_start != NULL)
      name_item (self, &json->error);
    g_prefix_error (&json->error, _ ("line %u: "), wf_json_scanner_get_error_line (json));
  }
  g_propagate_error (error, g_steal_pointer (&json->error));
}
