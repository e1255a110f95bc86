#pragma once

#include "render/wf-scene.h"

/* Nothing of a link or a node is drawn farther from it than this. */
#define WF_NETWORK_REACH_PX 16

/* Whether so many links are in view that they are drawn as hairlines, without nodes. */
gboolean wf_scene_is_dense (const WfScene *scene);

/* Areas, links and nodes, as far as the clip shows them. */
void wf_paint_network (cairo_t *cr, const WfScene *scene);
