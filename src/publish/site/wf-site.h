#pragma once

/* Publishes the visitor page. In code this is the site: a folder of static files that gives directions in a
 * browser. */

#include "base/wf-progress.h"
#include "publish/site/wf-site-folder.h"
#include "route/directions/wf-units.h"
#include "route/graph/wf-request.h"

typedef struct {
  const WfVenue *venue;
  const WfRequest *request; /* Its `step_free` has no effect: visitors have a switch of their own. */
  WfUnits units;
  const char *venue_path;  /* NULL if it has never been saved. */
  gboolean force;          /* Publish beside the venue's own files, and replace files that are not ours. */
  gboolean knows_warnings; /* The user has seen those of wf-publish-warnings.h already. */
} WfSiteOptions;

typedef struct {
  GPtrArray *warnings; /* Each is a sentence. */
  guint n_floors, n_places, n_pictures;
  gsize size; /* Of all the files, in bytes. */
} WfSiteReport;

/* Makes @folder, or replaces the site that is in it; other files there stay. A failure leaves it as it was.
 * A refusal that `force` would lift is G_IO_ERROR_EXISTS. Slow: call it off the main thread. */
WfSiteReport *wf_site_publish (const WfSiteOptions *options, const char *folder, WfProgress *progress,
                               GError **error);
void wf_site_report_free (WfSiteReport *self);

/* @title as a part of a web address: in lower case, without accents, and with hyphens between its words. */
char *wf_site_name_folder (const char *title);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfSiteReport, wf_site_report_free)
