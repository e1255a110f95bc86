#include "trace/pixels/wf-cell.h"

#include "base/wf-array.h"

gsize
wf_cells_flood (guint8 *cells, gssize width, gsize start, guint8 from, guint8 to, GArray *changed)
{
  const gssize steps[] = { -1, 1, -width, width };
  g_autoptr (GArray) pending = WF_ARRAY_NEW (gsize);
  gsize n = 0;

  if (cells[start] == from) {
    cells[start] = to;
    g_array_append_val (pending, start);
  }
  for (; pending->len > 0; n++) {
    const gsize cell = WF_ARRAY_LAST (gsize, pending);

    pending->len--;
    if (changed != NULL)
      g_array_append_val (changed, cell);
    for (gsize i = 0; i < G_N_ELEMENTS (steps); i++) {
      const gsize next = cell + steps[i];

      if (cells[next] == from) {
        cells[next] = to;
        g_array_append_val (pending, next);
      }
    }
  }
  return n;
}
