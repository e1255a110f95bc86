#pragma once

/* The labels that are printed on a floor's picture, in floor units. */

#include "picture/wf-picture.h"
#include "venue/model/wf-items.h"

typedef struct {
  const char *text;
  WfPoint corners[4]; /* Round all of it. */
  WfBox box;          /* Round the corners. */
  double height;      /* Of its capital letters. */
  double confidence;
} WfPrintedLabel;

/* From an array of the picture's WfLabels to one of WfPrintedLabel. */
GArray *wf_printed_labels_place (const GArray *labels, const WfFloorPicture *placement,
                                 const WfPicture *picture);

/* The same, reading them first: all of them, legends and doubtful ones too. The array is empty if the picture
 * cannot be read here, or if cancelled. */
GArray *wf_printed_labels_read (const WfFloorPicture *placement, WfPicture *picture,
                                const WfProgress *progress);
