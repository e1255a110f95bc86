#pragma once

/* What the settings remember of venues: the recent files, and choices made for each. */

#include "app/editor/wf-editor.h"

/* The venues that were opened or saved lately, newest first. Those that have gone are left out. */
GStrv wf_recent_list (void);
void wf_recent_add (const char *path);

/* What was last chosen for this venue under a @key of the settings, or NULL. For a venue without a file, it
 * lasts as long as the editor. */
char *wf_recent_recall (WfEditor *editor, const char *key);
void wf_recent_remember (WfEditor *editor, const char *key, const char *choice);
