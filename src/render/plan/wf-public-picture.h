#pragma once

/* A floor's picture as visitors may see it, with what is private painted over. Such a picture is always given
 * as pixels, because a drawing would keep its text under the patches. */

#include "render/plan/wf-printed-names.h"

typedef struct WfPublicPicture WfPublicPicture;

/* What is in @whole but not in @public is private. Slow, since it reads the
 * picture's labels if a place on the floor is private or has an outline. Do not use the result if @progress
 * was cancelled. */
WfPublicPicture *wf_public_picture_new (const WfVenue *whole, const WfVenue *public, WfId floor,
                                        WfPicture *picture, const WfProgress *progress);
void wf_public_picture_free (WfPublicPicture *self);

/* The picture as it is drawn, for its size. NULL if @self is. */
const WfPicture *wf_public_picture_get_source (const WfPublicPicture *self);

/* The names that can still be read on it. NULL if @self is. */
const WfPrintedNames *wf_public_picture_get_names (const WfPublicPicture *self);

/* All of it, not rotated, on an image of at most this size. A raster is not enlarged. */
cairo_surface_t *wf_public_picture_rasterise (const WfPublicPicture *self, double max_side_px,
                                              double max_pixels);

/* Like wf_picture_paint_exact(). It paints nothing if there is no memory for the pixels. */
void wf_public_picture_paint (WfPublicPicture *self, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfPublicPicture, wf_public_picture_free)
