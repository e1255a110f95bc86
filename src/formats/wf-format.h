#pragma once

#include "route/wf-request.h"

/* The formats that other programs read. One table serves the editor's dialogs and the command line. */

typedef struct {
  const WfRequest *request; /* Says what each link costs, and which are closed. */
  gboolean collapsed;       /* One arc for each corridor, rather than for each link. */
} WfExportOptions;

typedef struct WfExport WfExport;

typedef struct {
  const char *id;
  const char *label;           /* To be translated. */
  const char *const *suffixes; /* With the dot; the first is the default. */
  void (*write) (WfExport *self);
  const char *const *companions; /* Nullable. Files beside the main one: "nodes" for NAME-nodes.SUFFIX. */
} WfFormat;

/* NULL-terminated. */
const WfFormat *const *wf_format_list (void);

/* These give NULL if there is none. A suffix matches in any case. */
const WfFormat *wf_format_find (const char *id);
const WfFormat *wf_format_for_path (const char *path);

/* The files that an export to @path would replace, starting with @path itself. */
GStrv wf_format_list_paths (const WfFormat *format, const char *path);

/* Saves all of the format's files or none. @notes gets sentences for the user, which it owns: the files
 * written, if there are several, and what the format could not hold. */
gboolean wf_format_export (const WfFormat *format, const WfVenue *venue, const WfExportOptions *options,
                           const char *path, GPtrArray *notes, GError **error);
