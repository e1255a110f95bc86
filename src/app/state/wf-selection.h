#pragma once

#include "app/editor/wf-editor.h"

/* Ways to change what is selected. */

void wf_selection_toggle (WfEditor *editor, WfRef item);

/* Adds the nodes and places in @box, and the links and areas that are wholly in it. */
void wf_selection_add_box (WfEditor *editor, WfBox box);
void wf_selection_take_all (WfEditor *editor);

/* Selects the run of links through a node or link, from junction to junction. */
void wf_selection_take_corridor (WfEditor *editor, WfRef item);

/* WF_NO_ID unless the selection is one node and nothing else. */
WfId wf_selection_get_lone_node (const WfEditor *editor);

/* The WfIds of the selected links; or, for a single node, of the whole lift or stairs that it belongs to. */
GArray *wf_selection_list_links (const WfEditor *editor);
gboolean wf_selection_has_oneway_link (const WfEditor *editor);

/* A link of that lift or stairs, or NULL. */
const WfLink *wf_selection_get_connector (const WfEditor *editor);
