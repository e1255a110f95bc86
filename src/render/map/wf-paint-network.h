#pragma once

#include "render/map/wf-scene.h"

/* Whether so many links are in view that they are best drawn as hairlines. @was may be NULL. */
gboolean wf_scene_is_dense (const WfScene *scene, const gboolean *was);

/* Areas, links and nodes, as far as the clip shows them. */
void wf_paint_network (cairo_t *cr, const WfScene *scene);
