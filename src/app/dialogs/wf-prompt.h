#pragma once

/* A dialog that asks for the details of one edit. While they are being entered the edit is tried on a copy of
 * the venue, so that it can say what is wrong before it is accepted. */

#include <gtk/gtk.h>

#include "app/editor/wf-editor.h"

typedef struct WfPrompt WfPrompt;

/* Makes the edit in @venue. It fails without an error while a field is still empty. An error set on success
 * is shown as a warning. */
typedef gboolean (*WfPromptFunc) (gpointer data, WfVenue *venue, GError **error);

typedef struct {
  const char *heading; /* Also names the step. */
  const char *body;
  const char *accept_label;
  WfPromptFunc apply;
  void (*closed) (WfEditor *editor, gpointer data, gboolean applied); /* Optional. */
  GDestroyNotify clear; /* Optional: frees what the data holds. */
} WfPromptSpec;

/* Takes @data, which is freed with g_free(). */
WfPrompt *wf_prompt_new (GtkWindow *parent, WfEditor *editor, const WfPromptSpec *spec, gpointer data);

/* Adds a line with a label, which may be NULL, and @widget. Returns the line, for further widgets. */
GtkBox *wf_prompt_add (WfPrompt *self, const char *label, GtkWidget *widget);
GtkEditable *wf_prompt_add_entry (WfPrompt *self, const char *label, const char *placeholder);

/* Tries the edit again whenever @control emits @signal. */
void wf_prompt_watch (WfPrompt *self, gpointer control, const char *signal);

/* Shows it; it frees itself. */
void wf_prompt_run (WfPrompt *self);
