#pragma once

/* Paints a floor's areas, links and nodes. When very many are in view, links become hairlines and nodes are
 * left out. */

#include "render/map/wf-scene.h"

/* Whether so many links or nodes are in view that links are best drawn as hairlines. @was is the previous
 * answer, or NULL; see wf_exceeds_with_hysteresis(). */
gboolean wf_scene_is_dense (const WfScene *scene, const gboolean *was);

/* Only the items that may show in the clip of @cr are visited. */
void wf_paint_network (cairo_t *cr, const WfScene *scene);
