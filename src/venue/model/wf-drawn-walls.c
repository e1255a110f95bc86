#include "venue/model/wf-drawn-walls.h"

#include "venue/model/wf-venue-private.h"

void
wf_venue_set_drawn_walls (WfVenue *self, GPtrArray *walls)
{
  g_ptr_array_ref (walls);
  g_clear_pointer (&self->drawn_walls, g_ptr_array_unref);
  self->drawn_walls = walls;
}

const WfDrawnWalls *
wf_venue_get_drawn_walls (const WfVenue *self, WfId floor)
{
  for (guint i = 0; self->drawn_walls != NULL && i < self->drawn_walls->len; i++) {
    const WfFloorPicture *placement = &wf_venue_get_floor (self, floor)->picture;
    const WfDrawnWalls *walls = self->drawn_walls->pdata[i];

    if (walls->page == placement->page && g_strcmp0 (walls->path, placement->path) == 0)
      return walls;
  }
  return NULL;
}
