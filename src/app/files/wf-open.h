#pragma once

/* The Open and New commands: they open a venue, or start one from a picture or a file that can be imported.
 */

#include "app/files/wf-host.h"

/* Asks first if that would discard unsaved work. */
void wf_open_path (WfHost *host, const char *path);

/* These two ask for the file. */
void wf_open_choose_file (WfHost *host);
void wf_open_choose_picture (WfHost *host);

void wf_open_reload (WfHost *host);

/* Whether a file, a picture or an import is loading. */
gboolean wf_open_is_busy (WfHost *host);
