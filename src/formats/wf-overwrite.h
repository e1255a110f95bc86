#pragma once

/* Finds out what a write would destroy. The command line refuses it without --force, and the editor asks. */

#include "formats/wf-formats.h"

typedef enum {
  WF_LOSS_NONE,
  WF_LOSS_VENUE,
  WF_LOSS_FOREIGN, /* A file that the user did not name, and that is not our export. */
  WF_LOSS_EDITS,   /* One that was our export, and has been edited. */
  WF_LOSS_MEMBERS, /* An archive that holds more than the export would, such as a timetable. */
} WfLoss;

/* Whether the file is a venue, by its content. One that is damaged or of a later version counts. */
gboolean wf_overwrite_is_venue (const char *path);

/* A WfLoss for each of wf_format_list_paths(), for an export to @path. */
GArray *wf_overwrite_list_losses (const WfFormat *format, const char *path);
