#pragma once

#include "trace/auto/wf-skeleton.h"

/* Joints that are linked, however indirectly. */
typedef struct {
  float length;
  float area;
} WfComponent;

typedef struct {
  guint32 *of_vertex;
  GArray *components;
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
