#pragma once

#include "cli/wf-command.h"

/* The venue that is a command's first operand. */

/* Warns of unknown keys, and of tags in the request that nothing has. */
WfVenue *wf_input_load (const WfArguments *arguments, GError **error);

/* Fails if writing to @path would replace the venue's file or one of its pictures. */
gboolean wf_input_protect (const WfArguments *arguments, const WfVenue *venue, const char *path,
                           GError **error);

/* Fails if @path, where a venue is to be written, is named like a picture. */
gboolean wf_input_check_venue_name (const char *path, GError **error);
