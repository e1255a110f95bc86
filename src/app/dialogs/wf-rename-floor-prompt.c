#include "app/dialogs/wf-rename-floor-prompt.h"

#include <glib/gi18n.h>

#include "app/dialogs/wf-prompt.h"
#include "venue/model/wf-floor.h"

typedef struct {
  WfId floor;
  GtkEditable *entry;
} Renaming;

static gboolean
rename_cb (gpointer data, WfVenue *venue, GError **error)
{
  const Renaming *renaming = data;
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (renaming->entry)));
  WfFloor floor = *wf_venue_get_floor (venue, renaming->floor);

  floor.name = name;
  return *name != '\0' && wf_venue_put (venue, WF_ITEM_FLOOR, &floor) != WF_NO_ID;
}

void
wf_rename_floor_prompt_run (GtkWindow *parent, WfEditor *editor)
{
  Renaming *renaming = g_new (Renaming, 1);
  WfPrompt *prompt = wf_prompt_new (
      parent, editor, &(WfPromptSpec){ _ ("Rename Floor"), NULL, _ ("_Rename"), rename_cb }, renaming);

  *renaming = (Renaming){ wf_editor_get_floor_id (editor), wf_prompt_add_entry (prompt, _ ("Name"), NULL) };
  gtk_editable_set_text (renaming->entry, wf_floor_get_label (wf_editor_get_floor (editor)));
  wf_prompt_run (prompt);
}
