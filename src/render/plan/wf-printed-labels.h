#pragma once

/* The labels that are printed on a floor's picture, in floor units. Reading them takes seconds, so those of
 * the latest pictures are cached. */

#include "picture/wf-picture.h"
#include "venue/model/wf-items.h"

typedef struct {
  const char *text;
  WfPoint corners[4]; /* Round all of it. */
  WfBox box;          /* Round the corners. */
  double height;      /* Of its capital letters. */
} WfPrintedLabel;

/* From an array of the picture's WfLabels to one of WfPrintedLabel. */
GArray *wf_printed_labels_place (const GArray *labels, const WfFloorPicture *placement,
                                 const WfPicture *picture);

/* The same, reading them first. The array is empty if the picture cannot be read here, or if cancelled. */
GArray *wf_printed_labels_read (const WfFloorPicture *placement, WfPicture *picture,
                                const WfProgress *progress);
