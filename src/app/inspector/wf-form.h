#pragma once

/* A titled list of fields that edits any number of items of one type at once. */

#include <adwaita.h>

#include "app/editor/wf-editor.h"
#include "app/inspector/wf-property.h"

#define WF_TYPE_FORM (wf_form_get_type ())
G_DECLARE_FINAL_TYPE (WfForm, wf_form, WF, FORM, AdwBin)

/* Has the fields that wf_property_list() gives. Their labels join @labels. */
WfForm *wf_form_new (WfEditor *editor, WfItemType type, const char *object_key, GtkSizeGroup *labels);

/* Shows the items with these WfIds, or hides the form if there are none. */
void wf_form_show (WfForm *self, const char *title, const GArray *ids);

/* Applies any text that is being typed. Call it before showing other items. */
void wf_form_apply (WfForm *self);

/* Adds a widget under the fields. */
void wf_form_append (WfForm *self, GtkWidget *widget);
