#include "trace/names/wf-labels.h"

#include "base/wf-array.h"

static void
clear_label (gpointer data)
{
  g_free (((WfLabel *) data)->text);
}

GArray *
wf_labels_read (WfPicture *picture, const char *language, WfProgress *progress, GError **error)
{
  g_autoptr (GArray) lines = wf_picture_list_text (picture);

  if (wf_progress_cancelled (progress, error))
    return NULL;

  GArray *labels = WF_ARRAY_NEW (WfLabel);

  g_array_set_clear_func (labels, clear_label);
  WF_ARRAY_FOREACH (WfTextLine, line, lines) {
    const WfLabel label = { g_strdup (line->text), line->at,     wf_text_line_get_box (line),
                            line->angle_deg,       line->height, line->confidence };

    g_array_append_val (labels, label);
  }
  wf_progress_set (progress, 1);
  return labels;
}
