#pragma once

/* Evens out the light on a photograph. As in Land's retinex, a gradual change of brightness is put down to
 * the light and a sharp one to the ink, so filled rooms and painted lawns keep their shades. Leptonica's own
 * background normalisation would take them for paper. */

#include "trace/pixels/wf-leptonica.h"

/* Changes a 32-bit image in place. */
void wf_lighting_even_out (PIX *photo);
