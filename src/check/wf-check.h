#pragma once

/* The checker, which finds mistakes in a venue by running each rule in turn, and the fixes for what it
 * finds. */

#include "base/wf-progress.h"
#include "check/problems/wf-problem.h"
#include "route/directions/wf-units.h"
#include "venue/model/wf-venue.h"

/* Of WfProblem: errors, then warnings, then intended warnings. NULL only if it is cancelled. */
GPtrArray *wf_check (const WfVenue *venue, WfUnits units, WfProgress *progress, GError **error);

typedef struct {
  guint n_errors, n_warnings;
  guint n_intended; /* These are not among the warnings. */
} WfProblemCount;

WfProblemCount wf_problems_count (const GPtrArray *problems);

/* For a button, translated: "Join". */
const char *wf_fix_get_label (WfFix fix);

/* Mends a problem that was found in @venue as it now is. */
void wf_problem_fix (const WfProblem *self, WfVenue *venue);

/* Mends up to @limit problems with @code and @fix, checking afresh after each, and skips those that are
 * intended. Returns how many it mended. It stops early if it is cancelled. */
guint wf_problems_fix_all (const char *code, WfFix fix, guint limit, WfVenue *venue, WfProgress *progress);
