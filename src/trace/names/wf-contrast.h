#pragma once

/* How far each pixel of a picture stands out from what is round it, by a morphological top-hat. Text on any
 * background, dark or light, then looks alike. */

#include "picture/wf-picture.h"
#include "trace/pixels/wf-leptonica.h"

typedef enum {
  WF_POLARITY_DARK_ON_LIGHT,
  WF_POLARITY_LIGHT_ON_DARK,
} WfPolarity;

#define WF_N_POLARITIES 2

typedef struct {
  PIX *grey;    /* The picture, inverted for light on dark, so that ink is always the darker. */
  PIX *ink;     /* From 0 for the background to 255 for black on it. */
  double scale; /* Pixels per unit of the picture. */
} WfContrast;

/* Fills one for each polarity. */
gboolean wf_contrasts_init (WfContrast contrasts[WF_N_POLARITIES], WfPicture *picture, WfProgress *progress,
                            GError **error);
void wf_contrast_clear (WfContrast *self);
