#pragma once

#include <glib/gi18n-lib.h>

#include "base/wf-error.h"

/* The failures that every format shares. Like wf_fail(), they return FALSE. */

/* @detail is the decoding library's own account, or NULL. */
gboolean wf_picture_fail_damaged (GError **error, const char *format_name, const char *detail);
gboolean wf_picture_fail_errno (GError **error, int number);

gboolean wf_picture_check_page (int page, int n_pages, GError **error);
gboolean wf_picture_check_pixels (guint32 width, guint32 height, GError **error);
