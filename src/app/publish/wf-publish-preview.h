#pragma once

/* Shows the floors' pictures as visitors will get them, where something private is painted over. */

#include <gtk/gtk.h>

#include "base/wf-progress.h"
#include "route/graph/wf-request.h"

/* An array of those pictures, which is empty if nothing is painted over. Slow: call it off the main thread.
 */
GArray *wf_publish_preview_make (const WfVenue *venue, const WfRequest *request, const WfProgress *progress);

/* Small pictures, each of which opens large. */
GtkWidget *wf_publish_preview_widget_new (const GArray *previews);
