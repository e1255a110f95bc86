#pragma once

/* Reads a photograph's orientation from its EXIF block. */

#include <glib.h>

/* How the stored pixels must be turned to be upright. The values are those of EXIF and TIFF. */
typedef enum {
  WF_ORIENTATION_UPRIGHT = 1,
  WF_ORIENTATION_MIRROR,
  WF_ORIENTATION_HALF_TURN,
  WF_ORIENTATION_FLIP,
  WF_ORIENTATION_TRANSPOSE,
  WF_ORIENTATION_CLOCKWISE,
  WF_ORIENTATION_TRANSVERSE,
  WF_ORIENTATION_ANTICLOCKWISE,
} WfOrientation;

/* Upright if the block is damaged or does not say. */
WfOrientation wf_exif_orientation (const guint8 *data, gsize size);
