#pragma once

#include "base/wf-progress.h"
#include "route/directions/wf-units.h"
#include "venue/model/wf-venue.h"

typedef enum {
  WF_SEVERITY_ERROR,
  WF_SEVERITY_WARNING,
} WfSeverity;

typedef enum {
  WF_FIX_NONE,
  WF_FIX_JOIN,
  WF_FIX_SPLIT,
  WF_FIX_MERGE,
  WF_FIX_TIE,
  WF_FIX_DELETE,
} WfFix;

typedef struct {
  const char *code; /* Programs switch on it: "no-access". */
  WfSeverity severity;
  char *message;
  const char *hint;                       /* What to do about it, translated; or NULL. */
  GArray *nodes, *links, *places, *areas; /* The WfIds of what it is about. */

  WfId floor; /* Where to look; WF_NO_ID for nowhere. */
  WfBox box;  /* Empty if it is about the whole floor. */

  WfFix fix;
  double snap; /* The fix takes a node this near rather than make another. */
  struct {
    WfId node, link;
    WfPoint at;
  } join; /* From the node to that point of the link. */
  struct {
    WfRef on;
    WfPoint at;
  } tie;

  char *key;         /* Names it in the venue's list of intended warnings. */
  gboolean intended; /* Only a warning can be. */
} WfProblem;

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

/* Mends up to @limit problems with @code and @fix, checking afresh after each, and spares those that are
 * intended. Gives how many. If it is cancelled, it stops early. */
guint wf_problems_fix_all (const char *code, WfFix fix, guint limit, WfVenue *venue, WfProgress *progress);

/* For @n warnings from @first. @all is a whole check, so that marks of problems that have gone can be
 * dropped. */
void wf_problems_set_intended (const GPtrArray *all, guint first, guint n, WfVenue *venue, gboolean intended);
