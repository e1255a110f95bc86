#include "app/read-plan/wf-plan-review.h"

#include <glib/gi18n.h>

#include "base/wf-array.h"
#include "base/wf-number.h"
#include "trace/conflate/wf-conflate-plan.h"
#include "trace/conflate/wf-plan-walls.h"
#include "venue/model/wf-floor.h"
#include "venue/model/wf-query.h"

/* Of the time for a floor, the plan takes about this share, and the names the rest. */
#define PLAN_SHARE 0.35

/* It is shared with the worker, which alone touches the readings until it is done. */
typedef struct {
  GPtrArray *readings; /* Of WfFloorReading. */
  WfProgress *stages;  /* Two for each. */
} Work;

struct WfPlanReview {
  WfEditor *editor;
  WfJob *job;
  Work *work;
  GArray *names;
  guint position;
  guint n_known, n_corrections;
};

static void
work_clear (gpointer data)
{
  Work *work = data;

  g_ptr_array_unref (work->readings);
  g_free (work->stages);
}

static void
work_release (gpointer work)
{
  g_atomic_rc_box_release_full (work, work_clear);
}

static gboolean
read_run (gpointer data, WfProgress *progress, GError **error)
{
  Work *work = data;

  for (gsize i = 0; i < work->readings->len; i++) {
    WfProgress *stages = &work->stages[2 * i];

    stages[0].cancellable = stages[1].cancellable = wf_progress_get_cancellable (progress);
    wf_floor_reading_run (work->readings->pdata[i], stages);
    if (wf_progress_cancelled (progress, error))
      return FALSE;
  }
  return TRUE;
}

static int
compare_confidences (gconstpointer a, gconstpointer b)
{
  return wf_number_compare (&((const WfReviewedName *) a)->place->confidence,
                            &((const WfReviewedName *) b)->place->confidence);
}

/* The names on a picture that is no plan are offered only if there are paths to tie them to. */
static gboolean
offers_names (const WfPlanReview *self, const WfFloorReading *reading)
{
  return reading->plan != NULL ||
         wf_query_count (wf_editor_get_venue (self->editor), WF_ITEM_LINK, reading->floor, WF_BOX_ALL) > 0;
}

static void
list_new_names (WfPlanReview *self, const WfFloorReading *reading)
{
  const WfVenue *venue = wf_editor_get_venue (self->editor);
  const WfFloor *floor = wf_floor_reading_find_floor (reading, venue);

  for (guint i = 0; floor != NULL && i < reading->places->len; i++) {
    const WfPictureTransform transform = wf_picture_transform_make (&floor->picture, &reading->info);
    WfProposedPlace *place = &g_array_index (reading->places, WfProposedPlace, i);

    if (wf_conflate_has_place (venue, floor->id, place, reading->plan, &transform))
      self->n_known++;
    else
      g_array_append_vals (self->names, &(WfReviewedName){ reading, place, reading->cut_outs->pdata[i] }, 1);
  }
}

static void
read_done (gpointer owner, gpointer work, const GError *error)
{
  WfPlanReview *self = owner;

  for (guint i = 0; i < self->work->readings->len; i++) {
    const WfFloorReading *reading = self->work->readings->pdata[i];

    if (!offers_names (self, reading))
      g_array_set_size (reading->places, 0);
    list_new_names (self, reading);
  }
  g_array_sort (self->names, compare_confidences);
  wf_plan_review_go_to (self, 0);
}

static const WfJobOps read_ops = { read_run, read_done, work_release };

WfPlanReview *
wf_plan_review_new (WfEditor *editor, WfIds floors)
{
  WfPlanReview *self = g_new (WfPlanReview, 1);

  *self = (WfPlanReview){ editor, wf_job_new (&read_ops, self), g_atomic_rc_box_new (Work),
                          WF_ARRAY_NEW (WfReviewedName) };
  *self->work =
      (Work){ g_ptr_array_new_with_free_func (wf_floor_reading_free), g_new0 (WfProgress, 2 * floors.n + 1) };
  for (gsize i = 0; i < floors.n; i++) {
    const WfFloor *floor = wf_venue_get_floor (wf_editor_get_venue (editor), floors.ids[i]);

    if (floor->picture.path != NULL)
      g_ptr_array_add (self->work->readings, wf_floor_reading_new (editor, floor));
  }
  wf_job_submit (self->job, g_atomic_rc_box_acquire (self->work));
  return self;
}

void
wf_plan_review_free (WfPlanReview *self)
{
  wf_job_close (self->job);
  work_release (self->work);
  g_array_unref (self->names);
  g_free (self);
}

gboolean
wf_plan_review_is_reading (const WfPlanReview *self)
{
  return wf_job_is_busy (self->job);
}

double
wf_plan_review_get_progress (const WfPlanReview *self)
{
  const guint n = self->work->readings->len;
  double done = 0;

  for (gsize i = 0; i < n; i++)
    done += PLAN_SHARE * wf_progress_get (&self->work->stages[2 * i]) +
            (1 - PLAN_SHARE) * wf_progress_get (&self->work->stages[2 * i + 1]);
  return done / MAX (n, 1);
}

/* How many readings the main thread may look at. */
static guint
count_readings (const WfPlanReview *self)
{
  return wf_plan_review_is_reading (self) ? 0 : self->work->readings->len;
}

const GArray *
wf_plan_review_get_names (const WfPlanReview *self)
{
  return self->names;
}

WfReviewCounts
wf_plan_review_count (const WfPlanReview *self)
{
  WfReviewCounts counts = { count_readings (self), .n_known = self->n_known,
                            .n_corrections = self->n_corrections };

  for (guint i = 0; i < counts.n_floors; i++) {
    const WfPlan *plan = ((const WfFloorReading *) self->work->readings->pdata[i])->plan;

    counts.n_plans += plan != NULL;
    counts.n_rooms += plan != NULL ? plan->rooms->len : 0;
  }
  WF_ARRAY_FOREACH (const WfReviewedName, name, self->names)
    counts.n_names += !name->place->is_dropped;
  return counts;
}

const WfFloorReading *
wf_plan_review_find_reading (const WfPlanReview *self, WfId floor)
{
  for (guint i = 0; i < count_readings (self); i++) {
    const WfFloorReading *reading = self->work->readings->pdata[i];

    if (reading->floor == floor &&
        wf_floor_reading_find_floor (reading, wf_editor_get_venue (self->editor)) != NULL)
      return reading;
  }
  return NULL;
}

char *
wf_plan_review_dup_problem (const WfPlanReview *self)
{
  for (guint i = 0; i < count_readings (self); i++) {
    const WfFloorReading *reading = self->work->readings->pdata[i];
    const WfFloor *floor = wf_floor_reading_find_floor (reading, wf_editor_get_venue (self->editor));

    if (reading->problem != NULL && floor != NULL)
      return count_readings (self) > 1
                 ? g_strdup_printf ("%s: %s", wf_floor_get_label (floor), reading->problem->message)
                 : g_strdup (reading->problem->message);
  }
  return NULL;
}

guint
wf_plan_review_get_position (const WfPlanReview *self)
{
  return self->position;
}

void
wf_plan_review_go_to (WfPlanReview *self, guint position)
{
  self->position = MIN (position, self->names->len);
  wf_editor_queue_redraw (self->editor);
  if (self->position == self->names->len)
    return;

  const WfReviewedName *name = &g_array_index (self->names, WfReviewedName, position);
  const WfFloor *floor = wf_floor_reading_find_floor (name->reading, wf_editor_get_venue (self->editor));

  if (floor != NULL) {
    const WfPictureTransform transform = wf_picture_transform_make (&floor->picture, &name->reading->info);

    wf_view_reveal (wf_editor_get_view (self->editor), floor->id,
                    wf_box_around (wf_picture_transform_to_floor (&transform, name->place->at), 0));
  }
}

static WfReviewedName *
get_name_in_hand (const WfPlanReview *self)
{
  return self->position < self->names->len ? &g_array_index (self->names, WfReviewedName, self->position)
                                           : NULL;
}

void
wf_plan_review_correct (WfPlanReview *self, const char *text)
{
  WfReviewedName *name = get_name_in_hand (self);
  g_autofree char *typed = g_strstrip (g_strdup (text));

  if (name == NULL || *typed == '\0' || g_str_equal (typed, name->place->text))
    return;
  g_free (name->place->text);
  name->place->text = g_steal_pointer (&typed);
  name->place->is_dropped = FALSE;
  name->is_checked = TRUE;
  self->n_corrections++;
}

static void
decide (WfPlanReview *self, gboolean is_dropped)
{
  WfReviewedName *name = get_name_in_hand (self);

  if (name == NULL)
    return;
  self->n_corrections += is_dropped != name->place->is_dropped;
  name->is_checked = TRUE;
  name->place->is_dropped = is_dropped;
  wf_plan_review_go_to (self, self->position + 1);
}

void
wf_plan_review_keep (WfPlanReview *self)
{
  decide (self, FALSE);
}

void
wf_plan_review_drop (WfPlanReview *self)
{
  decide (self, TRUE);
}

gboolean
wf_plan_review_can_accept (const WfPlanReview *self)
{
  const WfReviewCounts counts = wf_plan_review_count (self);

  return counts.n_plans + counts.n_names > 0;
}

/* The editor may not have loaded the other floors, so it would not know their walls. */
static void
set_walls (const WfPlanReview *self)
{
  g_autoptr (GPtrArray) walls = wf_pictures_dup_walls (wf_editor_get_pictures (self->editor));

  for (guint i = 0; i < count_readings (self); i++) {
    const WfFloorReading *reading = self->work->readings->pdata[i];

    if (reading->plan != NULL)
      wf_plan_walls_add (walls, reading->plan, reading->path, reading->page);
  }
  wf_document_set_drawn_walls (wf_editor_get_document (self->editor), walls);
}

void
wf_plan_review_accept (WfPlanReview *self)
{
  WfVenue *venue = wf_editor_begin (self->editor, _ ("Read Floor Plan"));
  guint n_links = 0, n_places = 0;

  set_walls (self);
  for (guint i = 0; i < count_readings (self); i++) {
    const WfFloorReading *reading = self->work->readings->pdata[i];
    const WfFloor *floor = wf_floor_reading_find_floor (reading, venue);

    if (floor == NULL || (reading->plan == NULL && reading->places->len == 0))
      continue;

    const WfPictureTransform transform = wf_picture_transform_make (&floor->picture, &reading->info);

    if (reading->plan != NULL)
      n_links += wf_conflate_plan (venue, reading->floor, reading->plan, &transform);
    n_places += wf_conflate_places (venue, reading->floor, reading->places, reading->plan, &transform);
  }

  g_autofree char *places = g_strdup_printf (ngettext ("%u place", "%u places", n_places), n_places);
  g_autofree char *links = g_strdup_printf (ngettext ("%u link", "%u links", n_links), n_links);

  if (wf_editor_commit (self->editor))
    wf_editor_report (self->editor, _ ("%s and %s added"), places, links);
  else
    wf_editor_say (self->editor, _ ("All of this is in the venue already"));
}
