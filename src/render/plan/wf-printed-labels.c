#include "render/plan/wf-printed-labels.h"

#include "base/wf-array.h"
#include "trace/conflate/wf-picture-transform.h"
#include "trace/names/wf-label-cache.h"

/* Descenders, accents and the blur of a scan reach beyond a label's box, by this share of its height. */
#define MARGIN_SHARE 0.35

static void
label_clear (gpointer label)
{
  g_free ((char *) ((WfPrintedLabel *) label)->text);
}

GArray *
wf_printed_labels_place (const GArray *labels, const WfFloorPicture *placement, const WfPicture *picture)
{
  const WfPictureTransform transform = wf_picture_transform_make (placement, wf_picture_get_info (picture));
  GArray *printed = WF_ARRAY_NEW (WfPrintedLabel);

  g_array_set_clear_func (printed, label_clear);
  WF_ARRAY_FOREACH (const WfLabel, label, labels) {
    WfPrintedLabel placed = { g_strdup (label->text), .box = WF_BOX_EMPTY,
                              .height = label->height * transform.scale.y, .confidence = label->confidence };

    wf_box_get_corners (wf_box_grow (label->box, label->height * MARGIN_SHARE), placed.corners);
    for (gsize i = 0; i < G_N_ELEMENTS (placed.corners); i++) {
      placed.corners[i] = wf_picture_transform_to_floor (&transform, placed.corners[i]);
      placed.box = wf_box_include (placed.box, placed.corners[i]);
    }
    g_array_append_val (printed, placed);
  }
  return printed;
}

GArray *
wf_printed_labels_read (const WfFloorPicture *placement, WfPicture *picture, const WfProgress *progress)
{
  WfProgress reading = { .cancellable = wf_progress_get_cancellable (progress) };
  g_autoptr (GArray) labels = wf_label_cache_read (picture, &reading, NULL);

  return labels != NULL ? wf_printed_labels_place (labels, placement, picture)
                        : WF_ARRAY_NEW (WfPrintedLabel);
}
