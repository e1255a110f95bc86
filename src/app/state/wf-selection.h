#pragma once

/* The selected items, all on one floor, and the marks that go with them: the hovered item, the chosen corner
 * or hole of a selected area or room, and the beacon.
 *
 * Signals:
 *   changed: the set of selected items.
 *   marks-changed */

#include "venue/edit/wf-document.h"
#include "venue/model/wf-item-set.h"

#define WF_TYPE_SELECTION (wf_selection_get_type ())
G_DECLARE_FINAL_TYPE (WfSelection, wf_selection, WF, SELECTION, GObject)

typedef enum {
  WF_PART_NONE,
  WF_PART_CORNER,
  WF_PART_EDGE, /* The edge that starts at the corner. */
  WF_PART_HOLE,
} WfAreaPartKind;

typedef struct {
  WfAreaPartKind kind;
  gsize ring, corner;
  WfPoint at;
} WfAreaPart;

#define WF_NO_PART ((WfAreaPart){ WF_PART_NONE })

WfSelection *wf_selection_new (WfDocument *document);

/* Call it after each change to the venue. It forgets items that have been deleted. */
void wf_selection_follow_edits (WfSelection *self, const WfChange *changes, guint n_changes);

const WfItemSet *wf_selection_get_items (const WfSelection *self);

/* Takes @items. Like the other ways to select, it clears the part and the beacon. */
void wf_selection_set_items (WfSelection *self, WfItemSet *items);
void wf_selection_toggle (WfSelection *self, WfRef item);

/* Adds the nodes and places in @box, and the links and areas that are wholly in it. */
void wf_selection_add_box (WfSelection *self, WfId floor, WfBox box);
void wf_selection_take_all (WfSelection *self, WfId floor);

/* Selects the run of links through a node or link, from junction to junction. */
void wf_selection_take_corridor (WfSelection *self, WfId floor, WfRef item);

/* WF_NO_ID unless the selection is one node and nothing else. */
WfId wf_selection_get_lone_node (const WfSelection *self);

/* The WfIds of the selected links; or, for a single node, of the whole lift or stairs that it belongs to. */
GArray *wf_selection_list_links (const WfSelection *self);
gboolean wf_selection_has_oneway_link (const WfSelection *self);
gboolean wf_selection_has_guessed_link (const WfSelection *self);

/* A link of the lift or stairs at the one selected node, or NULL. */
const WfLink *wf_selection_get_connector (const WfSelection *self);

WfRef wf_selection_get_hover (const WfSelection *self);
void wf_selection_set_hover (WfSelection *self, WfRef item);

/* It lasts until the selection or the venue changes. */
WfAreaPart wf_selection_get_part (const WfSelection *self);
void wf_selection_set_part (WfSelection *self, WfAreaPart part);

/* A spot that the canvas rings so that the user finds it, or an empty box. It lasts as the part does. */
WfBox wf_selection_get_beacon (const WfSelection *self);
void wf_selection_set_beacon (WfSelection *self, WfBox box);
