/* Infers floors' scales and walking speeds from the lengths and times of an imported graph. */

#include <glib/gi18n-lib.h>

#include "base/wf-array.h"
#include "base/wf-number.h"
#include "formats/graph/wf-graph-builder.h"

/* One link's evidence for a floor's scale or a kind's speed. */
typedef struct {
  int subject;
  double rate;
} Sample;

typedef struct {
  int subject;
  double rate; /* The commonest, or the median if no two agree. */
  guint n_agreeing;
} Estimate;

/* Division leaves noise in the last digits, and 13 are still enough to give the length back. */
static void
add_sample (GArray *samples, int subject, double amount, double divisor)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  if (!(divisor > 0 && amount > 0))
    return;

  const Sample sample = {
    subject, g_ascii_strtod (g_ascii_formatd (digits, sizeof digits, "%.13g", amount / divisor), NULL)
  };

  if (wf_field_check_number (WF_FIELD_POSITIVE, sample.rate) == NULL)
    g_array_append_val (samples, sample);
}

static int
compare_samples (gconstpointer a, gconstpointer b)
{
  const Sample *first = a;
  const Sample *second = b;

  if (first->subject != second->subject)
    return first->subject - second->subject;
  return wf_number_compare (&first->rate, &second->rate);
}

static Estimate
judge (const Sample *sorted, guint n)
{
  Estimate estimate = { sorted->subject, sorted[(n - 1) / 2].rate, 1 };

  for (guint i = 1, run = 1; i < n; i++) {
    run = sorted[i].rate == sorted[i - 1].rate ? run + 1 : 1;
    if (run > estimate.n_agreeing)
      estimate = (Estimate){ sorted->subject, sorted[i].rate, run };
  }
  return estimate;
}

/* One for each subject. */
static GArray *
list_estimates (GArray *samples)
{
  GArray *estimates = WF_ARRAY_NEW (Estimate);

  g_array_sort (samples, compare_samples);

  const Sample *sorted = WF_ARRAY_DATA (Sample, samples);

  for (guint start = 0, stop = 1; start < samples->len; stop++) {
    if (stop == samples->len || sorted[stop].subject != sorted[start].subject) {
      const Estimate estimate = judge (sorted + start, stop - start);

      g_array_append_val (estimates, estimate);
      start = stop;
    }
  }
  return estimates;
}

void
wf_graph_builder_infer_scales (WfGraphBuilder *self)
{
  g_autoptr (GArray) samples = WF_ARRAY_NEW (Sample);
  gboolean has_positions = FALSE;

  if (self->source->parts[WF_GRAPH_FLOORS].is_given || self->is_on_earth)
    return;
  WF_ARRAY_FOREACH (const WfPendingNode, pending, self->nodes)
    has_positions = has_positions || pending->is_positioned;
  WF_ARRAY_FOREACH (const WfPendingLink, pending, self->links) {
    const WfPendingNode *from = wf_graph_builder_get_node (self, pending->link.from);
    const WfPendingNode *to = wf_graph_builder_get_node (self, pending->link.to);

    if (from->node.floor == to->node.floor && (!has_positions || (from->is_positioned && to->is_positioned)))
      add_sample (samples, from->node.floor, pending->link.length_m,
                  wf_point_distance (from->node.at, to->node.at));
  }

  g_autoptr (GArray) estimates = list_estimates (samples);

  WF_ARRAY_FOREACH (const Estimate, estimate, estimates)
    g_array_index (self->floors, WfFloor, estimate->subject).scale = estimate->rate;
  if (estimates->len > 0 && has_positions)
    wf_import_note (self->source->import, _ ("The scale was worked out from the lengths of the edges."));
}

/* A lift's time includes the wait, so it says nothing certain about its speed. */
void
wf_graph_builder_infer_speeds (WfGraphBuilder *self)
{
  g_autoptr (GArray) samples = WF_ARRAY_NEW (Sample);
  WfHeader header = *wf_venue_get_header (self->venue);

  if (wf_graph_builder_get_graph_text (self, "walk_speed") != NULL)
    return;
  WF_ARRAY_FOREACH (const WfPendingLink, pending, self->links) {
    if (pending->link.kind != WF_KIND_LIFT)
      add_sample (samples, (int) pending->link.kind, pending->link.length_m, pending->link.seconds);
  }

  g_autoptr (GArray) estimates = list_estimates (samples);

  WF_ARRAY_FOREACH (const Estimate, estimate, estimates) {
    if (estimate->n_agreeing > 1)
      header.speeds.metres_per_second[estimate->subject] = estimate->rate;
  }
  wf_venue_put (self->venue, WF_ITEM_HEADER, &header);
}
