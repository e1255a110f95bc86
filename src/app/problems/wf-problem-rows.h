#pragma once

#include "app/editor/wf-editor.h"
#include "app/widgets/wf-list.h"

/* A check as the rows of a list. Several problems of one kind fold under a heading, whose buttons deal with
 * them all. */
typedef struct WfProblemRows WfProblemRows;

/* Their owner is a WfProblemRows. */
extern const WfListOps wf_problem_rows_ops;

/* It keeps @list refreshed, and in @hint what to do about the problem that was clicked. Both may be NULL. */
WfProblemRows *wf_problem_rows_new (WfEditor *editor, WfList *list, GtkLabel *hint);
void wf_problem_rows_free (WfProblemRows *self);

/* @problems are those of the snapshot @venue. */
void wf_problem_rows_show (WfProblemRows *self, const WfVenue *venue, GPtrArray *problems);
guint wf_problem_rows_count (const WfProblemRows *self);
