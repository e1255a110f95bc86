#pragma once

#include <adwaita.h>

#include "route/graph/wf-request.h"

/* The options in export-dialog.ui. They start as the venue's own, whatever the Route panel says. */
typedef struct {
  GtkToggleButton *by_distance;
  GtkSwitch *step_free;
  AdwExpanderRow *tags;
  GtkSwitch *collapse;
} WfExportControls;

/* Adds a switch for each tag of @venue. The widgets are the dialog's, so g_free() frees this. */
WfExportControls *wf_export_controls_new (GtkBuilder *builder, const WfVenue *venue);

WfRequest *wf_export_controls_dup_request (const WfExportControls *self);
