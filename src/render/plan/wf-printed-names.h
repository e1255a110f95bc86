#pragma once

/* Matches the labels that are printed on a floor's picture to the floor's places. A label belongs to the
 * nearest place whose name, alias or code it says, allowing for a few misread letters. */

#include "render/plan/wf-printed-labels.h"
#include "venue/model/wf-venue.h"

typedef struct {
  GArray *labels;       /* Of WfPrintedLabel. */
  GArray *owners;       /* For each label, the WfId of its place, or WF_NO_ID. */
  GHashTable *by_place; /* The WfPrintedLabel at a place that says its name. */
} WfPrintedNames;

/* Takes @labels. */
WfPrintedNames *wf_printed_names_new (const WfVenue *venue, WfId floor, GArray *labels);
WfPrintedNames *wf_printed_names_ref (const WfPrintedNames *self);
void wf_printed_names_unref (WfPrintedNames *self);

/* The label that prints the place's name at the place, or NULL. @self may be NULL. */
const WfPrintedLabel *wf_printed_names_lookup (const WfPrintedNames *self, WfId place);
