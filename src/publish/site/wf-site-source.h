#pragma once

#include <glib.h>

/* The parts of the visitor page that are the same for every venue, from ui/site. */

typedef struct {
  const char *style, *script, *content;
} WfSiteParts;

GString *wf_site_source_build_style (void);
GString *wf_site_source_build_script (void);
GString *wf_site_source_build_index (const char *title, const WfSiteParts *files);
