#pragma once

/* The state of WfFindings, which its two source files share. */

#include "check/rules/wf-findings.h"

typedef struct {
  GPtrArray *listed;
  guint n_unlisted;
  gboolean given_up;
} Tally;

struct WfFindings {
  const WfInventory *inventory;
  WfUnits units;
  GHashTable *marks;
  Tally tallies[WF_N_CODES];
  GPtrArray *intended;
};
