#include "trace/auto/wf-cost-field.h"

#include "base/wf-heap.h"

#define MAX_CELLS 6e5
#define CELLS_PER_PATH_WIDTH 3

/* Returns the rate of a square of the skeleton's cells. */
static float
measure_rate (const WfWalkable *walkable, int left, int top, int side)
{
  double sum = 0;
  int n = 0;

  for (int y = top; y < MIN (top + side, walkable->height); y++) {
    for (int x = left; x < MIN (left + side, walkable->width); x++, n++) {
      const gsize cell = (gsize) y * walkable->width + x;

      if (walkable->cells[cell] == WF_CELL_FORBIDDEN)
        return INFINITY;
      sum += wf_walkable_get_likelihood (walkable, cell);
    }
  }
  return (float) wf_likelihood_to_rate (sum / n);
}

static void
relax_neighbours (WfCostField *self, WfHeap *queue, guint32 cell, double budget)
{
  for (int i = 0; i < 9; i++) {
    const guint32 next = cell + (i / 3 - 1) * self->width + i % 3 - 1;
    const float cost = self->costs[cell] + (self->rates[cell] + self->rates[next]) *
                                               (float) (self->scale * (i % 2 == 0 ? M_SQRT1_2 : 0.5));

    if (cost < self->costs[next] && cost <= budget) {
      self->costs[next] = cost;
      self->sources[next] = self->sources[cell];
      self->next[next] = cell;
      wf_heap_push (queue, cost, next);
    }
  }
}

void
wf_cost_field_init (WfCostField *self, const WfSkeleton *skeleton, double budget)
{
  const WfWalkable *walkable = skeleton->walkable;
  const int scale = (int) MAX (ceil (sqrt (walkable->width * (walkable->height / MAX_CELLS))),
                               skeleton->path_width / CELLS_PER_PATH_WIDTH);

  /* A forbidden border spares the search any test of bounds. */
  const int width = (walkable->width - 1) / scale + 3, height = (walkable->height - 1) / scale + 3;
  const gsize n = (gsize) width * height;
  g_auto (WfHeap) queue = { 0 };

  *self = (WfCostField){
    width, height, scale, g_new (float, n), g_new (float, n), g_new0 (guint32, n), g_new0 (guint32, n)
  };
  for (int y = 0; y < height; y++) {
    for (int x = 0; x < width; x++) {
      const gboolean is_border = x == 0 || y == 0 || x == width - 1 || y == height - 1;

      self->rates[y * width + x] =
          is_border ? INFINITY : measure_rate (walkable, (x - 1) * scale, (y - 1) * scale, scale);
      self->costs[y * width + x] = INFINITY;
    }
  }
  for (guint32 i = 0; i < skeleton->vertices->len; i++) {
    const WfVertex *vertex = wf_skeleton_get (skeleton, i);
    const guint32 cell = wf_cost_field_find (self, wf_vertex_get_point (vertex));

    if (vertex->degree > 0 && vertex->degree < WF_VERTEX_MAX_DEGREE - 1 && self->costs[cell] != 0) {
      self->costs[cell] = 0;
      self->sources[cell] = i;
      self->next[cell] = cell;
      wf_heap_push (&queue, 0, cell);
    }
  }
  for (guint round = 0; queue.length > 0 && (round % 4096 != 0 || !wf_skeleton_is_cancelled (skeleton));
       round++) {
    const WfHeapEntry popped = wf_heap_pop (&queue);

    if (popped.key <= self->costs[popped.item])
      relax_neighbours (self, &queue, popped.item, MIN (budget, G_MAXFLOAT));
  }
}

void
wf_cost_field_clear (WfCostField *self)
{
  g_clear_pointer (&self->rates, g_free);
  g_clear_pointer (&self->costs, g_free);
  g_clear_pointer (&self->sources, g_free);
  g_clear_pointer (&self->next, g_free);
}

guint32
wf_cost_field_find (const WfCostField *self, WfPoint at)
{
  return (guint32) CLAMP (at.y / self->scale + 1, 1, self->height - 2) * self->width +
         (guint32) CLAMP (at.x / self->scale + 1, 1, self->width - 2);
}

WfPoint
wf_cost_field_get_centre (const WfCostField *self, guint32 cell)
{
  const div_t position = div ((int) cell, self->width);

  /* The last row and column may be cut short, so this is the middle of the first of the skeleton's cells that
   * is sure to be there. */
  const int across = position.rem < self->width - 2 ? self->scale / 2 : 0,
            down = position.quot < self->height - 2 ? self->scale / 2 : 0;

  return (WfPoint){ (position.rem - 1) * self->scale + across + 0.5,
                    (position.quot - 1) * self->scale + down + 0.5 };
}
