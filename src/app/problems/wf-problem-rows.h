#pragma once

/* The checker's problems as the rows of a list. Several problems of one kind fold under a heading, whose
 * buttons act on them all. */

#include "app/editor/wf-editor.h"
#include "app/widgets/wf-list.h"

typedef struct WfProblemRows WfProblemRows;

/* Their owner is a WfProblemRows. */
extern const WfListOps wf_problem_rows_ops;

typedef struct {
  /* @hint says what to do about the problem that was last clicked. */
  void (*rows_changed) (gpointer owner, guint n_rows, const char *hint);
  void (*problem_shown) (gpointer owner); /* On the map, after a click on its row. Optional. */
} WfProblemRowsListener;

WfProblemRows *wf_problem_rows_new (WfEditor *editor, const WfProblemRowsListener *listener, gpointer owner);
void wf_problem_rows_free (WfProblemRows *self);

/* @problems are those of the snapshot @venue. */
void wf_problem_rows_show (WfProblemRows *self, const WfVenue *venue, GPtrArray *problems);
