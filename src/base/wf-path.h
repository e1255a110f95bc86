#pragma once

/* Resolves, compares and describes file paths. */

#include <glib.h>

/* The absolute path with symbolic links followed, as far as it exists. */
char *wf_path_resolve (const char *path);

/* Like wf_path_resolve(), but the file itself may remain a link. */
char *wf_path_resolve_folder (const char *path);

/* The folder that the file really is in. */
char *wf_path_get_real_folder (const char *path);

/* Whether both exist and are one file, also by a symbolic or a hard link. */
gboolean wf_path_is_same_file (const char *a, const char *b);

/* The absolute and canonical form of a @path that starts from the absolute @folder. */
char *wf_path_locate (const char *folder, const char *path);

/* @path relative to @folder. Both are absolute and canonical. */
char *wf_path_relative (const char *folder, const char *path);

/* The file's name, for people, without its folder or extension. */
char *wf_path_get_stem (const char *path);

/* The folder of @path, for people: "~/Maps", or "Home". */
char *wf_path_describe_folder (const char *path);

/* The length of @path, less a final ".gz" in any case. */
gsize wf_path_measure_without_gz (const char *path);

/* Whether it is a folder, or ends in a slash. */
gboolean wf_path_names_folder (const char *path);
