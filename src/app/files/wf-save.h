#pragma once

/* The Save commands, and the question about unsaved changes. */

#include "app/files/wf-host.h"

/* What to do once the open venue is saved or may be discarded. */
typedef struct {
  void (*func) (WfHost *host, gpointer data);
  gpointer data;
  GDestroyNotify free_data;

  /* It opens the venue's own file again, so the question does not offer to save over that. */
  gboolean reloads;
} WfContinuation;

void wf_save (WfHost *host);
void wf_save_as (WfHost *host);

/* Runs @then at once if nothing is unsaved, and otherwise once the user has saved or discarded it. */
void wf_save_guard_unsaved (WfHost *host, WfContinuation then);
