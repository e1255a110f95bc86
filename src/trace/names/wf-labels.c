#include "trace/names/wf-labels.h"

#include "base/wf-array.h"
#include "base/wf-error.h"
#include "trace/names/wf-key.h"
#include "trace/names/wf-label-filter.h"
#include "trace/names/wf-label-joining.h"
#include "trace/names/wf-language-pack.h"
#include "trace/names/wf-leader.h"
#include "trace/names/wf-ocr.h"

#define MAX_THUMBNAIL_CELLS 4e6
#define MIN_LEADER_CONFIDENCE 0.7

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

  g_auto (WfThumbnail) thumbnail = { 0 };

  wf_thumbnail_init (&thumbnail, picture, wf_picture_get_info (picture)->vector ? 0 : 1, MAX_THUMBNAIL_CELLS);

  GArray *labels = wf_key_take_rows (lines, &thumbnail);

  wf_label_join_lines (lines, labels);
  WF_ARRAY_FOREACH (WfLabel, label, labels) {
    if (label->pointer == WF_LABEL_NONE && label->confidence >= MIN_LEADER_CONFIDENCE &&
        !wf_progress_cancelled (progress, NULL))
      wf_leader_follow (&thumbnail, label);
  }
  if (wf_progress_cancelled (progress, error))
    g_clear_pointer (&labels, g_array_unref);
  wf_progress_set (progress, 1);
  return labels;
}

GArray *
wf_labels_read (WfPicture *picture, const char *language, WfProgress *progress, GError **error)
{
  g_autoptr (GArray) all = wf_labels_read_all (picture, language, progress, error);

  return all != NULL ? wf_labels_select_names (all) : NULL;
}
