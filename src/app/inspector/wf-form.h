#pragma once

/* A titled list of fields that edits any number of items of one type at once. */

#include <adwaita.h>

#include "app/editor/wf-editor.h"
#include "app/inspector/wf-property.h"

#define WF_TYPE_FORM (wf_form_get_type ())
G_DECLARE_FINAL_TYPE (WfForm, wf_form, WF, FORM, AdwBin)

/* The texts are to be translated. */
typedef struct {
  const char *key;
  const char *label;
  WfQuantity quantity;
  const char *placeholder;
  const char *tooltip;
  const char *const *choices; /* By value. Kinds need none, and a boolean without any is a switch. */
} WfFormField;

/* @fields ends with one whose key is NULL. Their labels join @labels. */
WfForm *wf_form_new (WfEditor *editor, WfItemType type, const WfFormField *fields, GtkSizeGroup *labels);

/* Shows the items with these WfIds, or hides the form if there are none. */
void wf_form_show (WfForm *self, const char *title, const GArray *ids);

/* Applies any text that is being typed. Call it before showing other items. */
void wf_form_apply (WfForm *self);

/* Adds a widget under the fields. */
void wf_form_append (WfForm *self, GtkWidget *widget);
