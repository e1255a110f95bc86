#pragma once

#include "check/network/wf-main-component.h"
#include "check/rules/wf-findings.h"

/* The parts of the checker. Each adds the problems of its own codes. */

typedef struct {
  WfInventory *inventory;
  WfFindings *findings;
  const WfMainComponent *main; /* With every tag allowed. */
  const WfPublicNodes *public_nodes;
  const WfMainComponent
      *visitors;       /* Under the venue's own `avoid`, in each public zone of the main network. */
  gboolean *is_joined; /* By floor, to that of the main network; wf_check_floors() fills it in. */
} WfChecker;

/* Whether the place is open, but only closed paths meet at its access nodes. */
gboolean wf_checker_is_on_closed_path (const WfChecker *self, const WfPlace *place);

void wf_check_access (const WfChecker *self);
void wf_check_reachability (const WfChecker *self);
void wf_check_visitors (const WfChecker *self);
void wf_check_floors (const WfChecker *self);
void wf_check_alignment (const WfChecker *self);
void wf_check_duplicate_nodes (const WfChecker *self);
void wf_check_duplicate_links (const WfChecker *self);
void wf_check_duplicate_names (const WfChecker *self);
void wf_check_crossings (const WfChecker *self);
void wf_check_near_misses (const WfChecker *self);
void wf_check_gaps (const WfChecker *self);
void wf_check_islands (const WfChecker *self);
void wf_check_areas (const WfChecker *self);
void wf_check_step_free (const WfChecker *self);
