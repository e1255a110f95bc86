#include "trace/names/wf-labels.h"

#include "base/wf-error.h"
#include "trace/names/wf-label-filter.h"
#include "trace/names/wf-label-joining.h"
#include "trace/names/wf-language-pack.h"
#include "trace/names/wf-ocr.h"

GArray *
wf_labels_read_all (WfPicture *picture, const char *language, WfProgress *progress, GError **error)
{
  g_autofree char *pack = wf_language_pack_from_tag (language != NULL ? language : "en", error);

  if (pack == NULL || wf_progress_cancelled (progress, error))
    return NULL;

  g_autoptr (GArray) lines = wf_picture_list_text (picture);
  g_autoptr (GError) cause = NULL;

  /* A drawing with text of its own may have more in outlines or in a scan, but is of use without that. */
  if (!wf_ocr_add_lines (lines, picture, pack, progress, &cause) &&
      (lines->len == 0 || !g_error_matches (cause, WF_ERROR, WF_ERROR_UNSUPPORTED))) {
    g_propagate_error (error, g_steal_pointer (&cause));
    return NULL;
  }

  GArray *labels = wf_label_join_lines (lines);

  wf_progress_set (progress, 1);
  return labels;
}

GArray *
wf_labels_read (WfPicture *picture, const char *language, WfProgress *progress, GError **error)
{
  g_autoptr (GArray) all = wf_labels_read_all (picture, language, progress, error);

  return all != NULL ? wf_labels_select_names (all) : NULL;
}
