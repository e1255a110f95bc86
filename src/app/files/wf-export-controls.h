#pragma once

/* The options in export-dialog.ui. They start from the venue's own rules, whatever the Route panel says. */

#include <adwaita.h>

#include "route/graph/wf-request.h"

typedef struct {
  GtkToggleButton *by_distance;
  GtkSwitch *step_free;
  AdwExpanderRow *tags;
  GtkSwitch *collapse;
} WfExportControls;

/* Adds a switch for each tag of @venue. The widgets are the dialog's, so g_free() frees this. */
WfExportControls *wf_export_controls_new (GtkBuilder *builder, const WfVenue *venue);

WfRequest *wf_export_controls_dup_request (const WfExportControls *self);
