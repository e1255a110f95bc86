#pragma once

/* The errors that every picture format shares. Like wf_fail(), these functions return FALSE when they set
 * one. */

#include <glib/gi18n-lib.h>

#include "base/wf-error.h"

/* @detail is the decoding library's own message, or NULL. */
gboolean wf_picture_fail_damaged (GError **error, const char *format_name, const char *detail);
gboolean wf_picture_fail_errno (GError **error, int number);

gboolean wf_picture_check_page (int page, int n_pages, GError **error);
gboolean wf_picture_check_pixels (guint32 width, guint32 height, GError **error);
