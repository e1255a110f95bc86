#pragma once

/* Scores a traced network against the true one. */

#include "trace/auto/wf-proposal.h"

/* "Near" is within 12 pixels. */
typedef struct {
  double found;  /* The share of the true length that is near a traced link. */
  double real;   /* The share of the traced length that is near a true link. */
  double routes; /* The share of routes whose traced length is within 10%, or 36 pixels, of the true one. */
  double nodes;  /* Traced points for each true one. */
} Score;

Score score_proposal (const WfProposal *truth, const WfProposal *proposal);
