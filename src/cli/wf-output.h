#pragma once

/* Refuses to replace a file that the user would not want to lose. With --force, these checks pass. */

#include "cli/wf-command.h"
#include "formats/wf-formats.h"

/* Fails if @path is any venue, the first operand, or a picture of @venue, which may be NULL. */
gboolean wf_output_check (const WfArguments *arguments, const WfVenue *venue, const char *path,
                          GError **error);

/* The same for an import, which has read @inputs and may replace the venue at @into_path. That may be NULL.
 */
gboolean wf_output_check_import (const WfArguments *arguments, const WfVenue *venue,
                                 const WfImportInputs *inputs, const char *into_path, GError **error);

/* The same for every file of an export. Those that were not named must also be our own, and unedited. */
gboolean wf_output_check_export (const WfArguments *arguments, const WfVenue *venue, const WfFormat *format,
                                 GError **error);

/* Fails if the output, which is to be a venue, is named like a picture. --force does not lift this one. */
gboolean wf_output_check_venue_name (const WfArguments *arguments, GError **error);
