#pragma once

/* Checks the visitor page's URL, and makes the address that a sign's QR code holds. */

#include "venue/model/wf-items.h"

/* Puts https:// before what starts with the name of a host, as a browser does. */
char *wf_sign_complete_url (const char *text);

/* The address of the visitor page as a code will hold it, in ASCII; NULL if @text will not do. */
char *wf_sign_read_url (const char *text, GError **error);

/* URL#from=ID, given what wf_sign_read_url() made. NULL if that is too long. */
char *wf_sign_make_address (const char *url, const WfPlace *place, gboolean step_free, GError **error);
