#pragma once

/* What the Place tool fills in for a new place: what is printed under the click, or else the next number and
 * the category of the last place. */

#include "app/editor/wf-editor.h"
#include "trace/names/wf-label.h"

typedef struct {
  char *name; /* Each may be NULL. */
  char *code;
  const char *category;
} WfPlaceSuggestion;

/* The label of the current floor's picture at that point of the floor, or else in its room. NULL if there is
 * none, or if the labels are still being read. */
const WfLabel *wf_place_suggestion_find_label (WfEditor *editor, WfPoint at);

/* The WfPoints of the outline of the plan's room there. It is empty if there is none, or a place has it
 * already. */
GArray *wf_place_suggestion_dup_outline (const WfEditor *editor, WfPoint at);

/* @last is the place that was added before, or NULL. */
void wf_place_suggestion_init (WfPlaceSuggestion *self, WfEditor *editor, WfPoint at, const WfPlace *last);
void wf_place_suggestion_clear (WfPlaceSuggestion *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WfPlaceSuggestion, wf_place_suggestion_clear)
