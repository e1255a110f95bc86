/* Times the lists of places as text is typed into them. */

#include "app/places/wf-places-panel.h"
#include "app/routing/wf-stops-editor.h"
#include "base/wf-array.h"
#include "bench/editor/rig.h"

#define TARGET_MS 16
#define N_SCROLL_STEPS 60
#define SCROLL_STEP_PX 90
#define ON "20,000 places"

static void
finish_step (const Rig *rig, GArray *samples, double start)
{
  const double handling = bench_now () - start;
  const double ms = handling + rig_await_frame (rig);

  g_array_append_val (samples, ms);
}

/* Types each text and rubs it out again. The last is misspelt. */
static void
type_into (const Rig *rig, GtkEditable *entry, const char *what)
{
  static const char *const texts[] = { "harbour cl", "1234", "toilet", "lindn yard" };
  g_autoptr (GArray) samples = WF_ARRAY_NEW (double);

  gtk_editable_set_text (entry, "");
  rig_await_frame (rig);
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    const int length = (int) strlen (texts[i]);

    for (int key = 0; key < 2 * length; key++) {
      const double start = bench_now ();

      if (key < length)
        gtk_editable_insert_text (entry, texts[i] + key, 1, &(int){ key });
      else
        gtk_editable_delete_text (entry, 2 * length - key - 1, -1);
      finish_step (rig, samples, start);
    }
  }
  bench_report (what, ON, bench_percentile (samples, 95), "ms", BENCH_AT_MOST, TARGET_MS);
}

static void
scroll (const Rig *rig, GtkScrollable *list)
{
  GtkAdjustment *position = gtk_scrollable_get_vadjustment (list);
  g_autoptr (GArray) samples = WF_ARRAY_NEW (double);

  for (int i = 0; i < N_SCROLL_STEPS; i++) {
    const double start = bench_now ();

    gtk_adjustment_set_value (position, gtk_adjustment_get_value (position) + SCROLL_STEP_PX);
    finish_step (rig, samples, start);
  }
  bench_report ("Scroll the places, with the frame (95th percentile)", ON, bench_percentile (samples, 95),
                "ms", BENCH_AT_MOST, TARGET_MS);
}

void
bench_lists (const Rig *rig)
{
  GtkWidget *places = rig_find (rig->window, WF_TYPE_PLACES_PANEL);
  GtkStack *panels = GTK_STACK (gtk_widget_get_parent (places));

  type_into (rig, rig_find (places, GTK_TYPE_SEARCH_ENTRY),
             "Filter the places, with the frame (95th percentile)");
  scroll (rig, rig_find (places, GTK_TYPE_LIST_VIEW));
  gtk_stack_set_visible_child_name (panels, "route");
  type_into (rig, rig_find (rig_find (rig->window, WF_TYPE_STOPS_EDITOR), GTK_TYPE_ENTRY),
             "Complete a stop, with the frame (95th percentile)");
  gtk_stack_set_visible_child (panels, places);
}
