#pragma once

/* An editor under observation, and its state as text to compare. Each text is lent until the next call. */

#include <string.h>

#include "app/commands/wf-toolbox.h"
#include "support/wf-test-venue.h"

/* On a venue as from wf_test_sketch(), at one pixel for each unit. */
WfEditor *watch_new_editor (const WfToolOps *tool, const char *nodes, const char *links, const char *more);
WfEditor *watch_new_editor_on (const WfToolOps *tool, const WfVenue *venue);

/* Exactly, and beyond the limits that the user has. The origin stays. */
void watch_set_zoom (WfEditor *editor, double zoom);

/* "1:0,0 2:100,0" */
const char *watch_nodes (WfEditor *editor);

/* As from wf_test_show_links(). */
const char *watch_links (WfEditor *editor);

/* "n1 n2 l1 p1 a1": nodes, links, places and areas. */
const char *watch_selection (WfEditor *editor);

/* As from wf_test_show_route(). */
const char *watch_route (WfEditor *editor);

/* What the editor last said, if it has spoken since the previous call; otherwise "". */
const char *watch_message (WfEditor *editor);

/* Counts the steps by undoing them all, and redoes them. Asserts that the venue is valid, and is the same to
 * the byte at each end of the history. */
guint watch_count_steps (WfEditor *editor);

#define watch_assert_hint(editor, words) \
  g_assert_nonnull (strstr (wf_editor_get_tool (editor)->ops->hint (wf_editor_get_tool (editor)), (words)))
