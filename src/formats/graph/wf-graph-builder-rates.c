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
} Verdict;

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

static Verdict
judge (const Sample *sorted, guint n)
{
  Verdict verdict = { sorted->subject, sorted[(n - 1) / 2].rate, 1 };

  for (guint i = 1, run = 1; i < n; i++) {
    run = sorted[i].rate == sorted[i - 1].rate ? run + 1 : 1;
    if (run > verdict.n_agreeing)
      verdict = (Verdict){ sorted->subject, sorted[i].rate, run };
  }
  return verdict;
}

/* One for each subject. */
static GArray *
list_verdicts (GArray *samples)
{
  GArray *verdicts = WF_ARRAY_NEW (Verdict);

  g_array_sort (samples, compare_samples);

  const Sample *sorted = WF_ARRAY_DATA (Sample, samples);

  for (guint start = 0, stop = 1; start < samples->len; stop++) {
    if (stop == samples->len || sorted[stop].subject != sorted[start].subject) {
      const Verdict verdict = judge (sorted + start, stop - start);

      g_array_append_val (verdicts, verdict);
      start = stop;
    }
  }
  return verdicts;
}

void
wf_assembly_infer_scales (WfAssembly *self)
{
  g_autoptr (GArray) samples = WF_ARRAY_NEW (Sample);
  gboolean has_positions = FALSE;

  if (self->source->parts[WF_GRAPH_FLOORS].is_given || self->is_on_earth)
    return;
  WF_ARRAY_FOREACH (const WfDraftNode, draft, self->nodes)
    has_positions = has_positions || draft->is_positioned;
  WF_ARRAY_FOREACH (const WfDraftLink, draft, self->links) {
    const WfDraftNode *from = wf_assembly_get_node (self, draft->link.from);
    const WfDraftNode *to = wf_assembly_get_node (self, draft->link.to);

    if (from->node.floor == to->node.floor && (!has_positions || (from->is_positioned && to->is_positioned)))
      add_sample (samples, from->node.floor, draft->link.length_m,
                  wf_point_distance (from->node.at, to->node.at));
  }

  g_autoptr (GArray) verdicts = list_verdicts (samples);

  WF_ARRAY_FOREACH (const Verdict, verdict, verdicts)
    g_array_index (self->floors, WfFloor, verdict->subject).scale = verdict->rate;
  if (verdicts->len > 0 && has_positions)
    wf_import_note (self->source->import, _ ("The scale was worked out from the lengths of the edges."));
}

/* A lift's time includes the wait, so it says nothing certain about its speed. */
void
wf_assembly_infer_speeds (WfAssembly *self)
{
  g_autoptr (GArray) samples = WF_ARRAY_NEW (Sample);
  WfHeader header = *wf_venue_get_header (self->venue);

  if (wf_assembly_get_graph_text (self, "walk_speed") != NULL)
    return;
  WF_ARRAY_FOREACH (const WfDraftLink, draft, self->links) {
    if (draft->link.kind != WF_KIND_LIFT)
      add_sample (samples, (int) draft->link.kind, draft->link.length_m, draft->link.seconds);
  }

  g_autoptr (GArray) verdicts = list_verdicts (samples);

  WF_ARRAY_FOREACH (const Verdict, verdict, verdicts) {
    if (verdict->n_agreeing > 1)
      header.speeds.metres_per_second[verdict->subject] = verdict->rate;
  }
  wf_venue_put (self->venue, WF_ITEM_HEADER, &header);
}
