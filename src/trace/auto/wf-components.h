#pragma once

/* The connected components of a skeleton, with the length and mean width of each, found by depth-first
 * search. They are not updated when the skeleton changes. */

#include "trace/auto/wf-skeleton.h"

typedef struct {
  float length; /* Of all its lines together, in cells. */
  float area;   /* Of the paths round those lines, in square cells. */
} WfComponent;

typedef struct {
  guint32 *of_vertex; /* For each vertex, the index of its component. */
  GArray *components; /* Of WfComponent. */
} WfComponents;

void wf_components_init (WfComponents *self, const WfSkeleton *skeleton);
void wf_components_clear (WfComponents *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WfComponents, wf_components_clear)

static inline const WfComponent *
wf_components_get (const WfComponents *self, guint32 vertex)
{
  return &g_array_index (self->components, WfComponent, self->of_vertex[vertex]);
}

static inline double
wf_component_get_width (const WfComponent *self)
{
  return self->area / self->length;
}
