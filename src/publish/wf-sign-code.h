#pragma once

#include "render/wf-pen.h"

/* The address on a sign, and its QR code. */

/* Beyond this a code's squares are under half a millimetre, which a phone cannot be trusted to read. */
#define WF_SIGN_MAX_ADDRESS 600

/* The address of the visitor page as a code will hold it, in ASCII; NULL if @text will not do. */
char *wf_sign_read_url (const char *text, GError **error);

/* URL#from=ID, given what wf_sign_read_url() made. NULL if that is too long. */
char *wf_sign_make_address (const char *url, const WfPlace *place, gboolean step_free, GError **error);

/* Fills the square @box, quiet zone included. */
void wf_sign_paint_code (cairo_t *cr, const char *address, WfBox box);
