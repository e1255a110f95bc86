#pragma once

#include <glib.h>

/* The venues that were opened or saved lately, newest first. Those that have gone are left out. */
GStrv wf_recent_list (void);
void wf_recent_add (const char *path);

/* The folder of @path for people, with ~ for the home folder. */
char *wf_describe_folder_of (const char *path);
