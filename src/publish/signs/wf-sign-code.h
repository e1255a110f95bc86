#pragma once

/* Paints a QR code, with libqrencode. */

#include "render/drawing/wf-pen.h"

/* Fills the square @box with the QR code of @address, quiet zone included. */
void wf_sign_paint_code (cairo_t *cr, const char *address, WfBox box);
